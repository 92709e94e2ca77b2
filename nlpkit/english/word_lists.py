"""How the source writes a list of words."""


def word_set(text: str) -> frozenset[str]:
    """Words apart by spaces; an underscore joins the words of a phrase."""
    return frozenset(word.replace("_", " ") for word in text.split())
