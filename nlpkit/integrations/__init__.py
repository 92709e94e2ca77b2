"""nlpkit inside other libraries."""
