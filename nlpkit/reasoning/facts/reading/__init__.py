"""From a parsed sentence to clauses: words, phrases, verbs, complements, clauses, questions, sentences."""
