"""Reads clauses as facts.

The reader follows word order, since a small parser's tree is often wrong on chat. It turns to the tree where order
leaves a choice: which word is the verb, and what a preposition hangs from.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import product
from math import prod

from nlpkit.reasoning.facts import lexicon, verbs
from nlpkit.reasoning.facts.meaning import SOMEONE, Fact, Tense, Term
from nlpkit.reasoning.facts.phrases import PHRASE_STARTS, PhraseReader, Unreadable
from nlpkit.reasoning.facts.words import OPEN_KINDS, Word, verb_reading

MOST_FACTS_IN_A_CLAUSE = 40
MODALS = {"can": "can", "could": "can", "must": "must", "should": "should"}
CLAUSE_ENDS = frozenset({"end", "comma", "conjunction", "subordinator", "question", "verb", "auxiliary"})


@dataclass(slots=True)
class Draft:
    """A clause as it is read. Each place holds a list, for "Tom and Ann"."""

    subjects: list[Term] = field(default_factory=list)
    verb: str = ""
    roles: list[tuple[str, list[Term]]] = field(default_factory=list)
    tense: Tense = "present"
    aspect: str = ""
    modal: str = ""
    stance: str = ""
    negated: bool = False
    doubted: bool = False
    is_passive: bool = False
    is_choice: bool = False
    is_supposed: bool = False  # "would"
    is_additional: bool = False  # "too", "also"
    participle: str = ""  # of a passive, as said
    filler: Term | None = None  # a question word or a relative clause's noun that still needs its place

    def facts(self) -> list[Fact]:
        places = [self.subjects, *(terms for _, terms in self.roles)]
        if prod(map(len, places)) > MOST_FACTS_IN_A_CLAUSE:
            raise Unreadable
        labels = [label for label, _ in self.roles]
        doubted = self.doubted or (self.is_choice and not self.negated)
        mood = (self.tense, self.aspect, self.modal, self.stance, self.negated, doubted)
        facts = [Fact(s, self.verb, tuple(zip(labels, terms, strict=True)), *mood) for s, *terms in product(*places)]
        return [self._active(fact) for fact in facts] if self.is_passive else facts

    def _active(self, fact: Fact) -> Fact:
        if fact.verb in verbs.NAMING or fact.verb in ("locate", "situate"):
            return fact._replace(verb="name" if fact.verb in verbs.NAMING else "be")
        agent = fact.role("by")
        if not agent and not verbs.verb_class(fact.verb):
            quality = Term(self.participle, self.participle, "quality")
            return fact._replace(verb="be", roles=(("quality", quality), *fact.roles))
        passed = ("to" if fact.object else "object", fact.subject)  # "Tom was given a book"
        return fact._replace(subject=agent or SOMEONE, roles=(passed, *fact.without("by").roles))


class ClauseReader(PhraseReader):
    def clause(self, shared: Draft | None = None) -> Draft:
        """Reads a statement. After "and" it may lack a subject and share that of the clause before."""
        draft = Draft()
        fronted = self._fronted(draft)
        if shared and self.word.is_verb:
            draft.subjects = shared.subjects
        elif self.word.lower == "there" and self.following.kind == "auxiliary":
            self.at += 1
            self.verb_group(draft)
            draft.subjects = self.terms(draft)
        else:
            self.subjects(draft)
        if not draft.verb:
            self.verb_group(draft)
        self.complements(draft)
        draft.roles += fronted
        return draft

    def _fronted(self, draft: Draft) -> list[tuple[str, list[Term]]]:
        """Reads what comes before the subject: "Then", "Yesterday", "In the garden,"."""
        front = Draft()
        while True:
            word, after = self.word, self.following
            if word.kind == "time" and after.kind != "'s" and after.lemma != "be":
                front.roles.append(("when", [self.noun_phrase()]))
            elif word.kind == "preposition" and (after.kind == "time" or word.lower in lexicon.PLACE_PREPOSITIONS):
                self._prepositional(front, coordinated=False)
            elif word.kind == "adverb" and word.lower != "there" and not (after.is_verb and after.tag == "VBZ"):
                self._adverb(draft)
            elif word.lower in ("next", "first") and (after.is_name or after.kind in ("comma", "pronoun")):
                self.at += 1
            else:
                return front.roles
            self.skip(",")

    def subjects(self, draft: Draft) -> None:
        """Reads up to the verb. Where no verb follows, one of the supposed nouns was it."""
        mark, names, relatives = self.at, len(self.names), len(self.relatives)
        self._subjects(draft)
        if self.verb_is_next():
            return
        self.find_verb(mark + 1, self.at + 1).make_verb()
        self.at = mark
        del self.names[names:], self.relatives[relatives:]
        self._subjects(draft)

    def _subjects(self, draft: Draft) -> None:
        if self.word.kind in ("verb", "other") and self.following.is_verb:
            self.word.kind = "noun"  # "Swimming is fun"
        draft.negated |= self.skip("neither")
        self.skip("either")
        draft.subjects = self.terms(draft, is_subject=True)
        term = draft.subjects[-1]
        if self.word.lower in ("except", "but") and term.determiner == "all":
            self.at += 1
            draft.roles.append(("except", self.terms(draft, is_subject=True)))
        elif self.word.kind == "preposition" and self.word.lower not in ("to", "like") and term.sort == "thing":
            self._noun_complement(term)
        self.skip("both", "all")

    def _noun_complement(self, term: Term) -> None:
        """Reads the middle of "the man in the garden is tall", if a verb does follow it."""
        mark, aside = self.at, Draft([term], "be")
        try:
            self._prepositional(aside, coordinated=False)
        except Unreadable:
            aside.roles.clear()
        if aside.roles and self.verb_is_next():
            self.relatives += [(term, fact) for fact in aside.facts()]
        else:
            self.at = mark

    def verb_is_next(self) -> bool:
        at = self.at
        while self.words[at].kind in ("adverb", "not"):
            at += 1
        return self.words[at].is_verb

    def find_verb(self, first: int, stop: int) -> Word:
        """The likeliest verb among words that were not tagged as one."""
        best, best_score = None, 0
        for word in self.words[first:stop]:
            if word.kind not in ("noun", "adjective", "other", "adverb") and word.lower != "like":
                continue
            if (reading := verb_reading(word.lower)) and not (word.is_name and word.text[0].isupper()):
                score = 1 + 2 * (reading[0] in verbs.COMMON) + word.is_root + (reading[1] in ("VBZ", "VBD"))
                if score > best_score:
                    best, best_score = word, score
        if best is None:
            raise Unreadable
        return best

    def terms(self, draft: Draft, is_subject: bool = False) -> list[Term]:
        """Reads a list of noun phrases, and stops short of one that begins a new clause."""
        terms = [self.term(is_subject)]
        joined, closed = False, (1, self.at)
        while self.word.lower in (",", "and", "or", "nor") and not (joined and self.word.kind == "comma"):
            mark, names, relatives = self.at, len(self.names), len(self.relatives)
            self.skip(",")
            joint = self.word.lower if self.skip("and", "or", "nor") else ""
            term = self._listed_term(is_subject)
            if term is None:
                self.at = mark
                del self.names[names:], self.relatives[relatives:]
                break
            terms.append(term)
            if joint:
                joined, closed = True, (len(terms), self.at)
                draft.is_choice |= joint == "or"
        count, self.at = closed  # commas with no "and" after them made no list
        return terms[:count]

    def _listed_term(self, is_subject: bool) -> Term | None:
        if self.word.kind not in PHRASE_STARTS or self.at_quality():
            return None
        start = self.at
        try:
            term = self.term(is_subject)
        except Unreadable:
            return None
        if is_subject:
            return term
        last = self.words[self.at - 1]
        reading = verb_reading(last.lower) if self.at > start + 1 and self.words[self.at - 2].kind == "noun" else None
        hidden_verb = reading is not None and reading[0] in verbs.COMMON and self.word.kind != "end"
        return None if self.verb_is_next() or hidden_verb or term.head == "you" else term

    def term(self, is_subject: bool = False) -> Term:
        """A noun phrase with the name and the relative clause that may follow it."""
        term = self.noun_phrase()
        if term.sort in ("pronoun", "time", "amount"):
            return term
        described = term.owner if term.owner and term.text.endswith(f" of {term.owner.text}") else term
        if self.word.lower in ("named", "called") and term.sort == "thing" and self.following.kind != "determiner":
            self.at += 1
            names = [self.name()]
            while term.plural and self.word.lower in (",", "and") and self.following.kind == "noun":
                self.at += 1
                names.append(self.name())
            self.names += [(term, name) for name in names]
            described = names[-1]
        self._relative_clause(described, is_subject)
        return term

    def _relative_clause(self, term: Term, is_subject: bool) -> None:
        at = self.at + (self.word.kind == "comma")
        word, after = self.words[at], self.words[at + 1]
        draft = Draft()
        if word.lower in ("who", "which", "that", "whom"):
            if after.kind == "noun" and after.lower.endswith("s") and not after.is_name and verb_reading(after.lower):
                after.make_verb()
            if word.lower == "that" and not after.is_verb and after.kind != "pronoun" and not after.is_name:
                return
            self.at = at + 1
        elif word.lower == "whose" and after.kind == "noun":
            self.at = at + 2
            draft.subjects = [Term(f"{term.text}'s {after.text}", after.lower, owner=term, determiner="the")]
        elif not (at == self.at and word.lower in ("i", "we", "he", "she", "they") and term.determiner == "the"):
            return
        if not draft.subjects and self.verb_is_next():
            draft.subjects = [term]
        elif not draft.subjects:
            self.subjects(draft)
            draft.filler = term
        self.verb_group(draft)
        self.complements(draft)
        if draft.filler:
            draft.roles.insert(0, ("object", [draft.filler]))
        self.relatives += [(term, fact) for fact in draft.facts()]
        if self.word.lower == "and" and self.following.tag == "VBZ" and (is_subject or draft.subjects == [term]):
            self.at += 1
            self.relatives += [(term, fact) for fact in self.clause(shared=draft).facts()]
        if is_subject:
            self.skip(",")

    def verb_group(self, draft: Draft, auxiliary: Word | None = None) -> None:
        """Reads auxiliaries, the verb, and the verbs that it takes. A question has read its `auxiliary` already."""
        verb = auxiliary or self._next_verb(draft)
        draft.tense = "past" if verb.tag in ("VBD", "VBN") or verb.lower in ("did", "had") else draft.tense
        while verb.kind == "auxiliary" and (main := self._verb_after(verb, draft)):
            self._apply_auxiliary(verb, main, draft)
            verb = main
        if verb.lower in lexicon.MODALS:
            raise Unreadable
        while main := self._chained_verb(verb, draft):
            verb = main
        draft.verb = verb.lemma
        particle = self.word.lower if self.word.lower in lexicon.PARTICLES and verb.lemma != "be" else ""
        if particle and (particle != "over" or verbs.verb_class(f"{verb.lemma} over")):
            draft.verb += " " + self.take().lower
        elif verb.lemma == "let" and self.word.lower == "go":
            draft.verb, self.at = "let go", self.at + 1 + (self.following.lower == "of")

    def _next_verb(self, draft: Draft) -> Word:
        while self.word.kind in ("adverb", "not"):
            self._adverb(draft)
        if not self.word.is_verb:
            raise Unreadable
        return self.take()

    def _verb_after(self, auxiliary: Word, draft: Draft) -> Word | None:
        """The verb that an auxiliary goes with, if it is not the main verb itself."""
        at = self.at
        while self.words[at].kind in ("adverb", "not"):
            at += 1
        word = self.words[at]
        needs_verb = auxiliary.lower in lexicon.MODALS or (auxiliary.lemma == "do" and self.word.kind == "not")
        if not word.is_verb and (needs_verb or word.lower in ("called", "named")) and verb_reading(word.lower):
            word.make_verb()
        if not word.is_verb or (auxiliary.lemma == "be" and word.lower in ("is", "are", "was", "were")):
            return None
        if auxiliary.lemma == "be" and word.tag in ("VB", "VBP", "VBZ") and self.words[at + 1].lower != "by":
            word.kind = "noun" if word.kind == "verb" else word.kind  # no such verb can follow "is"
            return None
        return self._next_verb(draft)

    @staticmethod
    def _apply_auxiliary(auxiliary: Word, main: Word, draft: Draft) -> None:
        lower = auxiliary.lower
        if auxiliary.lemma == "be" and main.lower.endswith("ing"):
            draft.aspect = "progressive"
        elif auxiliary.lemma == "be":
            draft.is_passive, draft.participle = True, main.lower
        elif auxiliary.lemma == "have" and main.lower == "got" and lower != "had":
            main.lemma = "have"
        elif auxiliary.lemma == "have":
            draft.aspect = "perfect"
        elif lower in ("will", "shall"):
            draft.tense = "future"
        elif lower in ("may", "might"):
            draft.doubted = True
        elif lower == "would" and main.lemma in ("like", "love"):
            main.lemma = "want"
        elif lower in lexicon.MODALS:
            draft.modal, draft.is_supposed = MODALS.get(lower, ""), lower == "would"
            if lower == "could":
                draft.tense, draft.doubted = "past", draft.doubted or (main.lemma == "be" and not draft.negated)

    def _chained_verb(self, verb: Word, draft: Draft) -> Word | None:
        """Reads the second verb of "likes to play", "enjoys playing" or "used to live"."""
        word, after = self.word, self.following
        if draft.stance or not (verb.lemma in verbs.STANCES or verb.lower in ("used", "going", "have", "has")):
            return None
        if word.lower.endswith("ing") and verb.lemma in verbs.STANCES and not word.is_name and word.kind != "pronoun":
            if not verb_reading(word.lower) or (word.kind != "verb" and after.kind == "noun"):
                return None
            word.make_verb()
            draft.stance = verb.lemma
            return self.take()
        if word.lower != "to" or after.is_name or not (after.is_verb or verb_reading(after.lower)):
            return None
        if verb.lower == "going" and not after.is_verb:
            return None
        if after.kind != "auxiliary":
            after.make_verb()
        self.at += 1
        if verb.lower in ("used", "going"):
            draft.tense, draft.aspect = "past" if verb.lower == "used" else "future", ""
        elif verb.lemma == "have":
            draft.modal = "must"
        else:
            draft.stance = f"{verb.lemma} to"
        return self.take()

    def _adverb(self, draft: Draft) -> None:
        word = self.take()
        if word.kind == "not":
            draft.negated = not draft.negated
        elif word.lower in lexicon.DOUBTS:
            draft.doubted = True
            self.skip("that")
        elif word.lower in lexicon.PRESENT_ADVERBS and draft.verb in verbs.STATES:
            draft.tense = "present"
        elif word.lower in lexicon.PLACE_ADVERBS:
            sort = "pronoun" if word.lower in ("here", "there") else "thing"
            draft.roles.append(("at", [Term(word.lower, word.lower, sort)]))  # type: ignore[arg-type]
        elif word.lower in ("too", "also", "as well"):
            draft.is_additional = True
        elif word.lower in ("hardly", "barely", "rarely", "seldom", "almost", "nearly") and not draft.verb:
            raise Unreadable  # neither a yes nor a no
        elif word.lower not in lexicon.FILLERS and draft.verb:
            draft.roles.append(("how", [Term(word.text, word.lower, "wording")]))

    def complements(self, draft: Draft) -> None:
        """Reads all that follows the verb."""
        while True:
            word = self.word
            if draft.verb in verbs.NAMING and draft.is_passive and not draft.roles and word.kind in OPEN_KINDS:
                word.kind, word.is_name = "noun", word.lower not in lexicon.FILLERS
            if word.kind in CLAUSE_ENDS and not self._is_participle(word, draft):
                if not self._conjoined_preposition(draft):
                    return
            elif self.at_quality() or word.kind == "verb":
                self._qualities(draft)
            elif word.lower in lexicon.PARTICLES and self._is_particle(draft):
                draft.verb += " " + self.take().lower
            elif word.kind == "preposition":
                self._prepositional(draft)
            elif word.kind in ("adverb", "not"):
                self._adverb(draft)
            elif word.kind == "time":
                draft.roles.append(("when", self.terms(draft)))
            elif word.kind == "pronoun" and word.lower in ("i", "he", "she", "we", "they") and draft.roles:
                return  # a new clause with no stop before it
            else:
                self._object(draft)

    def _is_participle(self, word: Word, draft: Draft) -> bool:
        return word.kind == "verb" and word.tag == "VBN" and draft.verb in ("get", "feel", "seem") and not draft.roles

    def _is_particle(self, draft: Draft) -> bool:
        takes_one = " " not in draft.verb and draft.verb != "be" and bool(draft.roles)
        return takes_one and self.following.kind not in PHRASE_STARTS

    def _conjoined_preposition(self, draft: Draft) -> bool:
        """Reads the end of "in the garden or in the shed"."""
        joint, after = self.word.lower, self.following
        if joint not in ("and", "or") or not draft.roles:
            return False
        if after.kind == "preposition" and draft.verb == "be":
            last = draft.roles[-1]
            self.at += 1
            self._prepositional(draft)
            if joint == "or" and draft.roles[-1][0] == last[0]:
                last[1].extend(draft.roles.pop()[1])
            draft.is_choice |= joint == "or"
            return True
        return False

    def _qualities(self, draft: Draft) -> None:
        terms = [self.quality()]
        while self.word.lower in (",", "and", "or", "but"):
            mark, joint = self.at, self.take().lower
            self.skip("and")
            if not self.at_quality() or self.words[self.at + 1].is_verb:
                self.at = mark
                break
            terms.append(self.quality())
            draft.is_choice |= joint == "or"
        draft.roles.append(("quality", terms))

    def _prepositional(self, draft: Draft, coordinated: bool = True) -> None:
        start, word = self.at, self.take()
        label, after = lexicon.PREPOSITION_SYNONYMS.get(word.lower, word.lower), self.word
        if (
            word.lower in ("into", "onto")
            and draft.verb != "fit"
            and verbs.verb_class(draft.verb) not in ("put", "drop")
        ):
            label = "to"
        if after.kind == "time":
            self.at += 1
            draft.roles.append(("when", [Term(self.text_from(start), after.lower, "time", value=after.value)]))
        elif after.is_verb and (label == "to" or after.tag == "VBG") and not self._is_bare_place(label, draft):
            while self.word.kind not in ("end", "comma", "conjunction", "subordinator"):
                self.at += 1
            text = self.text_from(start)
            draft.roles.append(
                ({"to": "why", "by": "how"}.get(label, "wording"), [Term(text, text.lower(), "wording")])
            )
        elif after.lower in lexicon.PLACE_ADVERBS and after.kind == "adverb":
            draft.roles.append((label, [Term(self.take().lower, after.lower, "pronoun")]))
        elif after.kind in PHRASE_STARTS or after.lower == "either":
            self.skip("either")
            terms = self.terms(draft) if coordinated else [self.noun_phrase()]
            self._attach(draft, label, terms, word)
        elif draft.filler:
            draft.roles.append((label, [draft.filler]))
            draft.filler = None
        elif word.lower != "before":  # "Where did I live before?"
            raise Unreadable

    def _is_bare_place(self, label: str, draft: Draft) -> bool:
        """As in "went to work", which the tagger may take for a verb."""
        if label == "to" and verbs.verb_class(draft.verb) == "go" and self.word.lower in ("work", "school", "bed"):
            self.word.kind = "noun"
        return self.word.kind == "noun"

    def _attach(self, draft: Draft, label: str, terms: list[Term], preposition: Word) -> None:
        draft.roles.append((label, terms))
        if label in lexicon.PLACE_PREPOSITIONS and draft.verb == "have" and len(draft.roles) == 2 and not draft.negated:
            governor = next((word for word in self.words if word.start == preposition.governor), preposition)
            if draft.roles[0][0] == "object" and governor.kind == "noun":  # "I have a friend in Oslo"
                thing = draft.roles[0][1][-1]
                self.relatives += [(thing, Fact(thing, "be", ((label, term),), draft.tense)) for term in terms]

    def _object(self, draft: Draft) -> None:
        terms = self.terms(draft)
        if terms[-1].sort == "amount" and self.at_quality():
            draft.roles.append(("quality", [self.measured_quality(terms[-1])]))
            return
        earlier = [index for index, (label, _) in enumerate(draft.roles) if label == "object"]
        if not earlier:
            draft.roles.append(("object", terms))
        elif terms[0].sort == "amount":
            draft.roles.append(("how", terms))  # "twice a week", "$3 a pound"
        elif draft.verb in verbs.NAMING:
            draft.subjects, draft.verb = draft.roles.pop(earlier[0])[1], "name"
            draft.roles.append(("object", terms))
        elif draft.verb != "be" and earlier == [len(draft.roles) - 1]:
            draft.roles[-1:] = [("object", terms), ("to", draft.roles[-1][1])]  # "gave Tom a book"
        else:
            raise Unreadable
