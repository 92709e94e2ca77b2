"""Compiles the tables of British and Canadian spellings and of misspellings."""

import re
from pathlib import Path

import sources
from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS
from word_lists import WordLists

from nlpkit.english.inflection import gerund, past, third_person
from normalizer_data.lexicon import NAME, RARE, VERB, WORD, Entry

TO_AMERICAN = (
    *(("is(?=[eai])", "iz"), ("ys(?=[ei])", "yz"), ("our", "or"), ("ll(?=[eio])", "l")),
    *(("(?<=[tb])re(?=s?$)", "er"), ("[ao]e(?=[a-z]{2})", "e"), ("ence", "ense"), ("sulph", "sulf")),
)
# Usual in American writing too, or with another meaning there.
KEPT = re.compile(
    "tonnes?|dis[ck]s?|.*logues?|analyses|paralyses|glamour|louvre|groynes?|philtres?|storeys?|ombre|caesars?|prise[ds]?"
)
ALWAYS = {"axe": "ax", "cheque": "check", "cheques": "checks", "grey": "gray", "catalogue": "catalog"}


def british(scowl: Path, lists: WordLists) -> dict[str, str]:
    """Only pairs from a spelling that SCOWL lacks as American to one that it has: the lists hold "buses > busses"."""
    pairs = {word: fixes[0] for word, fixes in sources.codespell("dictionary_en-GB_to_en-US").items()}
    pairs |= BRITISH_ENGLISH_SPELLINGS
    american = sources.scowl(scowl, "american-words", 70)
    for word in sources.scowl(scowl, "(british|canadian)-words", 70):
        forms = {word}
        for pattern, spelling in TO_AMERICAN:
            forms |= {
                form[: m.start()] + spelling + form[m.end() :] for form in forms for m in re.finditer(pattern, form)
            }
        if len(found := forms & american - {word}) == 1 and (len(word) > 6 or found <= lists.american):
            pairs[word] = found.pop()
    american |= lists.american
    return ALWAYS | {
        word: spelling
        for word, spelling in pairs.items()
        if word not in american
        and spelling in american
        and not KEPT.fullmatch(word)
        and _ending(word) == _ending(spelling)
    }


def _ending(word: str) -> str:
    return next((ending for ending in ("ing", "ed", "ly") if word.endswith(ending)), "")


def misspellings(lists: WordLists) -> dict[str, str]:
    """Codespell's entries with one clear correction, less those that could be a word, a name or an abbreviation."""
    targets = {word.lower(): word for word in lists.targets}
    table = _misinflections(lists)
    for typo, fixes in sources.codespell("dictionary").items():
        ranked = sorted((lists.entries.get(fix.lower(), Entry(9)).frequency, fix) for fix in fixes)
        *others, (top, fix) = ranked
        if others and (len(typo) < 7 or top == 9 or top - others[-1][0] < 1):
            continue
        known, parts = lists.entries.get(typo, Entry()), fix.lower().split()
        if known.flags & (WORD | NAME | RARE) or not all(part in targets or part == "a" for part in parts):
            continue
        meant = min(lists.entries[part].frequency for part in parts)
        if known.frequency:
            is_safe = meant - known.frequency >= {3: 3.2, 4: 2.2}.get(len(typo), 0.6) and len(typo) > 2
            is_safe = is_safe and (known.frequency < 2.5 or len(typo) > 7)  # "dota" and "ambien" are listed too
        else:
            is_safe = meant >= {5: 4.5, 6: 4.0}.get(len(typo), 3.5) and len(typo) > 4
        if is_safe:
            table[typo] = " ".join(targets.get(part, part) for part in parts)
    return table


def _misinflections(lists: WordLists) -> dict[str, str]:
    """Common verbs with an ending added against the rules, such as "takeing", "takin", "studyed" and "teached"."""
    table = {}
    for verb, entry in sorted(lists.entries.items(), key=lambda item: item[1].frequency):
        if entry.flags & VERB and entry.frequency >= 4 and len(verb) > 2:
            naive = {
                verb + "ing": gerund(verb),
                gerund(verb)[:-1]: gerund(verb),
                verb.removesuffix("e") + "ed": past(verb),
                verb + "s": third_person(verb),
            }
            for typed, meant in naive.items():
                is_free = not lists.entries.get(typed, Entry()).flags & (WORD | NAME) and len(typed) > 4
                if is_free and meant in lists.targets and lists.entries[meant].frequency >= 3.8:
                    table[typed] = meant
    return table
