"""Where the keys of a QWERTY keyboard are."""

from math import dist

ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./")
STAGGER = (0.0, 0.5, 0.75, 1.25)  # of each row, in key widths
FINGERS = (0, 1, 2, 3, 3, 4, 4, 5, 6, 7, 7, 7)  # by column, from the left little finger
SHIFTED = dict(zip('!@#$%^&*()_+{}:"<>?', "1234567890-=[];',./", strict=True))
PLACES = {key: (column + STAGGER[row], row) for row, keys in enumerate(ROWS) for column, key in enumerate(keys)}
FINGER_OF = {key: FINGERS[column] for keys in ROWS for column, key in enumerate(keys)}
REACH = 1.5  # key widths


def key_of(character: str) -> str:
    return SHIFTED.get(character) or character.lower()


def neighbors(letter: str) -> dict[str, float]:
    """The letters that a finger may hit instead, the nearer the likelier."""
    if letter not in PLACES:
        return {}
    distances = {key: dist(PLACES[letter], place) for key, place in PLACES.items() if key.isalpha() and key != letter}
    return {key: distance**-4 for key, distance in distances.items() if distance <= REACH}


def effort(before: str, character: str) -> float:
    """How long a keystroke takes after another, against an average one. The factors are estimates, not measurements."""
    first, second = key_of(before), key_of(character)
    factor = 1.5 if character != second else 1.0
    if before in (".", "?", "!", ","):
        return 2 * factor
    if first not in PLACES or second not in PLACES:
        return factor * (1.2 if before == " " else 0.9 if character == " " else 1.3)
    if first != second and FINGER_OF[first] == FINGER_OF[second]:
        return factor * (1 + 0.25 * dist(PLACES[first], PLACES[second]))
    return factor * (0.8 if (FINGER_OF[first] < 4) != (FINGER_OF[second] < 4) else 1.0)
