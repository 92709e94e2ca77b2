"""The English names of numbers."""

SMALL = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
POWERS = ["thousand", "million", "billion", "trillion", "quadrillion", "quintillion"]
IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
LARGEST_NAMED = 1000 ** (len(POWERS) + 1) - 1


def _ordinal_word(word: str) -> str:
    return IRREGULAR_ORDINALS.get(word) or (f"{word[:-1]}ieth" if word.endswith("y") else f"{word}th")


CARDINALS = {word: value for value, word in enumerate(SMALL)} | {word: 10 * tens for tens, word in enumerate(TENS, 2)}
SCALES = {"hundred": 100} | {word: 1000**power for power, word in enumerate(POWERS, 1)}
ORDINALS = {_ordinal_word(word): value for word, value in (CARDINALS | SCALES).items()}
DENOMINATORS = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4} | {
    word + ending: value for word, value in ORDINALS.items() if value > 2 for ending in ("", "s")
}


def in_words(number: int) -> str:
    """A whole number up to `LARGEST_NAMED`, as it is said.

    >>> in_words(-2021)
    'minus two thousand twenty-one'
    """
    if number < 0:
        return f"minus {in_words(-number)}"
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + (f"-{SMALL[number % 10]}" if number % 10 else "")
    name = max((name for name in SCALES if SCALES[name] <= number), key=SCALES.__getitem__)
    count, rest = divmod(number, SCALES[name])
    return f"{in_words(count)} {name}" + (f" {in_words(rest)}" if rest else "")


def with_suffix(number: int) -> str:
    """An ordinal in digits.

    >>> [with_suffix(number) for number in (1, 12, 23)]
    ['1st', '12th', '23rd']
    """
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
