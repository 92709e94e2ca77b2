"""Small pieces of sentence building.

>>> with_article("hour"), with_article("milk"), join_list(["tea", "milk", "jam"])
('an hour', 'milk', 'tea, milk and jam')
>>> swap_person("I was sure that you are my friend")
'you were sure that I am your friend'
"""

import re
from collections.abc import Iterable

from nlpkit.english.inflection import is_plural

MASS_NOUNS = frozenset("""
    advice air alcohol aluminum anger art asparagus asphalt bacon baggage bamboo barley beauty beef beer blood brass
    bread broccoli bronze butter carbon cardboard cash cauliflower celery cement cereal chalk chaos charcoal cheese
    chemistry chess chocolate cider cinnamon clay cloth clothing coal cocoa coffee concrete copper corn cotton courage
    cream cutlery darkness denim detergent dew diesel dirt dough dust education electricity energy entertainment
    equipment evidence exercise fear flesh flour foam fog food freedom frost fuel fun fur furniture garbage garlic
    gasoline ginger glue gold golf granite grass gravel gravity gravy grease gum hail hair ham happiness hay health heat
    helium help history homework honesty honey hunger hydrogen ice information ink intelligence ivory ivy jam jazz jelly
    jewelry joy juice kale ketchup knowledge laughter laundry lava lead leather lemonade lettuce lightning linen
    literature livestock love luck luggage lumber machinery mail margarine mathematics mayonnaise meat medicine metal
    milk mist money moss mud music mustard mutton nature news nitrogen nylon oatmeal oil oxygen paint paper parsley
    pasta patience peace petrol physics plastic poetry pollen pollution popcorn pork porridge poultry pulp rain research
    rice rubber rubbish rust sadness safety saliva salt sand sauce scenery seafood seaweed shampoo silk silver sleep
    smoke snow soap soccer software soil soup spaghetti spinach steam steel stuff sugar sunlight sunshine sushi sweat
    syrup tar tea tennis thunder timber tofu toast toothpaste traffic transport transportation trash underwear vinegar
    violence vodka warmth water wax wealth weather wheat whiskey wildlife wine wisdom wood wool work yarn yeast yogurt
    zinc
""".split())  # fmt: skip
DETERMINERS = frozenset("""
    a an the my your his her its our their this that these those some any no every each another
    something someone somebody anything anyone everything everyone nothing nobody
""".split())  # fmt: skip
VOWEL_SOUND = r"(?!eu|ewe|once|one\b|uni(?![nmd])|u[bcfklrstv][aeiou])[aeiou]|hour|honest|honor|heir|x-|8|1[18]\b"

SWAPS = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "am": "are",
    "your": "my", "yours": "mine", "yourself": "myself",
    "i'm": "you're", "i've": "you've", "i'll": "you'll", "i'd": "you'd",
    "you're": "I'm", "you've": "I've", "you'll": "I'll", "you'd": "I'd",
}  # fmt: skip
AGREEMENT = {("i", "was"): "were", ("you", "were"): "was", ("you", "are"): "am"}
SWAPPED = frozenset({"you", *SWAPS, *(verb for _, verb in AGREEMENT)})
WORD = re.compile(r"(\w+(?:['’]\w+)?)")
AUXILIARIES = frozenset("am are was were do did have had can could will would shall should may might must".split())
BEFORE_SUBJECT = AUXILIARIES | frozenset("""
    and but or so if that because when while where what why how who which whether since until unless although though
    then now maybe think thought believe hope guess know knew said say suppose wish bet sure glad
""".split())  # fmt: skip


def is_mass_noun(noun: str) -> bool:
    """Whether the noun is usually uncounted, as "water" and "orange juice" are."""
    head = noun.lower().partition(" of ")[0].rpartition(" ")[2]
    return head in MASS_NOUNS or (head.endswith(("ness", "ology")) and head not in ("witness", "harness", "business"))


def with_article(noun: str) -> str:
    """Puts "a" or "an" before a noun, unless it is plural, uncounted or has a determiner."""
    first = noun.partition(" ")[0]
    if not first or first.lower() in DETERMINERS or is_mass_noun(noun) or is_plural(noun):
        return noun
    return f"{indefinite_article(noun)} {noun}"


def indefinite_article(phrase: str) -> str:
    """ "a" or "an", by the first sound."""
    first = phrase.partition(" ")[0]
    if first.isalpha() and first.isupper() and len(first) <= 3:
        return "an" if first[0] in "AEFHILMNORSX" else "a"
    return "an" if re.match(VOWEL_SOUND, first.lower()) else "a"


def join_list(items: Iterable[str], conjunction: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def capitalize_sentence(text: str) -> str:
    """Makes the first letter a capital and leaves the rest alone."""
    return text[:1].upper() + text[1:]


def swap_person(text: str) -> str:
    """Turns the speaker into the hearer and back, with the verb "be" in agreement."""
    if text.replace(" ", "").isalnum() and SWAPPED.isdisjoint(text.lower().split()):
        return text
    pieces = WORD.split(text)
    words = [piece.lower().replace("’", "'") for piece in pieces[1::2]]
    for index, word in enumerate(words):
        if word not in SWAPPED:
            continue
        gap = pieces[2 * index]
        before = words[index - 1] if index and not gap.strip() else ""
        after = words[index + 1] if index + 1 < len(words) else ""
        if word == "you":
            is_subject = after in AUXILIARIES or (before in BEFORE_SUBJECT and after) or before in ("are", "were")
            swapped = "I" if is_subject or (not before and (after or not index)) else "me"
        elif word == "am" and "i" not in (before, after):
            continue
        else:
            swapped = AGREEMENT.get((before, word)) or SWAPS.get(word) or ""
            if not swapped and before in ("", "what", "why", "how", "who", "where", "when"):
                swapped = AGREEMENT.get((after, word), "")
        if swapped:
            was_capital = pieces[2 * index + 1][0].isupper() and word.partition("'")[0] != "i"
            pieces[2 * index + 1] = capitalize_sentence(swapped) if was_capital else swapped
    return "".join(pieces)
