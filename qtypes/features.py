"""The features from which a question's type is told.

Those that start with a role in ROLES name one word, and training extends them to words that it never saw.
"""

from itertools import pairwise

from qtypes.focus import Focus
from qtypes.lexicon import Wording

ROLES = ("head", "modifier", "about", "verb", "word")
WORD_LIMIT = 24


def type_features(wording: Wording, start: int, focus: Focus, lemmas: dict[str, str]) -> list[str]:
    opening = max(start - (WORD_LIMIT if focus.frame in ("echo", "polar") or start < 3 else 1), 0)
    words = wording.words[opening : start + WORD_LIMIT]
    stems = [lemmas.get(word, word) for word in words]
    classes = wording.classes
    features = ["word " + stem for stem in stems]
    if "#" in classes and not classes[start : start + WORD_LIMIT].strip("WHQB#-,IG"):
        features.append("only numbers")
    if focus.frame == "polar":  # no wh-word shapes the answer, so the subject matter is all there is
        return [*features, "polar"]
    wh = wording.words[start].replace("which", "what")
    frame = f"{wh} {focus.frame}"
    second = wording.words[start + 1] if start + 1 < len(classes) else ""
    features += map(" + ".join, pairwise(stems))
    features += (
        "bias",
        frame,
        f"{wh} > {second}",
        f"{frame} ends {stems[-1]}",
        f"{frame} ends {classes[-2:]}",
        f"{wh} > {classes[start + 1 : start + 5]}",
    )
    if focus.verb >= 0:
        verb = wording.words[focus.verb]
        verb = lemmas.get(verb, verb)
        features += (f"{frame} verb {verb}", f"{wh} > {second} verb {verb}")
        if focus.frame == "degree" or focus.head < 0 or _is_stranded(classes, focus):
            features.append("verb " + verb)
    if focus.head >= 0:
        features += _head_features(wording, focus, frame, lemmas)
    if focus.frame == "degree":
        features += (f"head {second}", f"{wh} > {' '.join(wording.words[start + 1 : start + 3])}")
    elif focus.frame in ("object", "copula") and 2 < (length := len(classes) - start) < 6:
        topic = wording.typed[start + 2]
        if len(topic) > 1 and topic.isupper():
            features += (f"{frame} acronym", f"{frame} acronym {length}")
        if classes[start + 2] == "p":
            features.append(f"{frame} unknown {length} {min(len(topic), 5)}")
    return features


def _head_features(wording: Wording, focus: Focus, frame: str, lemmas: dict[str, str]) -> list[str]:
    words, classes = wording.words, wording.classes
    head = lemmas.get(words[focus.head], words[focus.head])
    phrase = classes[focus.first : focus.stop]
    determiner = "K" if "K" in phrase else phrase[0] if phrase[:1] in ("A", "D", "S", "Q") else ""
    follower = classes[focus.stop : focus.stop + 1]
    shape = f"{frame} {determiner}{'t' * ('t' in phrase)}{'F' * (focus.outer >= 0)}/{follower}"
    features = [shape, f"{shape} {classes[focus.head]}"]
    if wording.typed[focus.head][0].isupper():
        features.append(f"{shape} capital")
    bare = focus.frame == "copula" and focus.outer < 0 and "t" not in phrase
    if bare and determiner in ("", "A") and not follower:
        features.append("defined " + head)  # "what is a river" does not ask for a river
    elif focus.frame == "amount":
        features.append(f"{words[focus.first - 1]} {head}")
    elif focus.frame == "degree" or _is_stranded(classes, focus):
        features.append("about " + head)
    else:
        features += ("head " + head, f"{frame} head {head}", f"head+ {head} {words[focus.stop] if follower else ''}")
        if focus.head > focus.first:
            features += (f"{words[focus.head - 1]} +head {head}", "modifier " + words[focus.head - 1])
    if focus.outer >= 0:
        features.append("outer " + words[focus.outer])
    return features


def _is_stranded(classes: str, focus: Focus) -> bool:
    """Whether the wh-word belongs at the end, as in "what is glass made of", so that the noun is not asked for."""
    return focus.frame == "copula" and focus.stop < len(classes) <= focus.stop + 3 and classes[-1] in "IFG"
