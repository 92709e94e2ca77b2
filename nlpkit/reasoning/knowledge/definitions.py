"""Says what a thing is, from its kind and its use, or in WordNet's words where the user has them."""

from __future__ import annotations

from collections import Counter
from statistics import mode

from nlpkit.english.inflection import third_person
from nlpkit.english.phrasing import capitalize_sentence, is_mass_noun, join_list
from nlpkit.reasoning.interface import Answer
from nlpkit.reasoning.knowledge.clauses import Clause, Noun
from nlpkit.reasoning.knowledge.glosses import gloss_of
from nlpkit.reasoning.knowledge.inquiry import CONCRETE, Finding, Inquiry, answer, bare
from nlpkit.reasoning.knowledge.kinds import as_predicate, familiar_kind, is_familiar
from nlpkit.reasoning.knowledge.places import whereabouts
from nlpkit.reasoning.knowledge.uses import purposes
from nlpkit.reasoning.knowledge.written import GRAPH
from normalizer_data import is_first_name

# "What is time?" is rarely a request for a definition.
NOT_ASKED_FOR = frozenset(
    "time date day weather name age news today tomorrow yesterday tonight temperature score number address problem"
    " matter thing price cost answer sup point deal".split()
)
UNINFORMATIVE = frozenset(
    "person location area place device structure solid concept information representation substance material work"
    " creation organization food organ room energy word container animal".split()
) | {"body part", "natural object"}
USEFUL = ("artifact", "body", "communication", "group", None)


def definition(clause: Clause, inquiry: Inquiry) -> Answer | None:
    subject, action = clause.subject, clause.action
    if clause.asks != "what" or clause.kind or clause.negated or not subject or not action or not action.is_bare:
        return None
    is_word = action.verb == "mean" or (subject.name in ("meaning", "definition") and action.verb == "be")
    thing = subject.of if is_word and subject.of else subject
    if thing.of or (thing.is_anyone and thing.name != "person") or not (is_word or action.verb == "be"):
        return None
    if subject.determiner == "your" or (subject.name == "meaning" and thing.name in ("life", "universe")):
        return None
    if inquiry.layers.is_local(thing.name):
        return _describe(thing, inquiry) if inquiry.is_general(thing) else None
    if is_word and (thing.said.isupper() or inquiry.words.is_proper(thing.name)):
        return None  # it asks where a name comes from, or what letters stand for
    if not _is_asked_for(thing, inquiry, is_word):
        return None
    if thing.determiner == "" and not thing.plural and inquiry.graph.category(thing.name) != "food":
        said = thing.name if is_mass_noun(thing.name) else inquiry.words.one(thing.name)
        is_concrete = inquiry.graph.category(thing.name) in ("animal", "artifact", "person", "body", "object", "plant")
        thing = Noun(thing.name, said if is_concrete or not said.startswith(("a ", "an ")) else thing.said)
    return _describe(thing, inquiry)


def _is_asked_for(thing: Noun, inquiry: Inquiry, is_word: bool) -> bool:
    name = thing.name
    if thing.determiner not in ("", "a", "an"):
        return inquiry.is_general(thing) and name not in NOT_ASKED_FOR and inquiry.graph.category(name) == "object"
    if thing.determiner and len(name) > 1:
        return True
    is_name = is_first_name(name) and not thing.plural and inquiry.graph.category(name) == "person"
    uses = Counter[str]()
    for sense in inquiry.layers.lexicon.senses(name):
        uses[sense.pos] += sense.uses
    is_noun = thing.plural or (uses["n"] * 2 >= uses["v"] and uses["n"] >= uses["a"] + uses["r"])
    return is_noun and len(name) > 2 and not is_name and (is_word or name not in NOT_ASKED_FOR)


def _describe(thing: Noun, inquiry: Inquiry) -> Answer | None:
    name, is_it = thing.name, thing.agreeing("is", "are")
    if defined := inquiry.best(inquiry.layers.written(name, "DefinedAs"), inquiry.noun)[:1]:
        is_local = inquiry.layers.is_local(name)
        return answer(is_it if is_local or not thing.plural else f"{inquiry.words.one(name)} is", defined)
    kind = familiar_kind(name, inquiry)
    detail = _detail(thing, inquiry)
    if detail and kind is None:
        return answer(is_it, [Finding(f"something {detail.phrase}", detail.phrase, detail.facts)])
    # WordNet's accounts of countries and cities date from 2006, and some take sides.
    is_place = inquiry.words.is_proper(name) and inquiry.graph.category(name) == "location"
    needs_gloss = not (detail or is_place or (kind and inquiry.layers.is_local(name)))
    if needs_gloss and (gloss := gloss_of(inquiry.graph, name, "n")):
        one = inquiry.words.one(name) if thing.plural else thing.said
        text = f"{one} is {gloss}" if gloss.startswith(("a ", "an ", "the ", "any ")) else f"{name}: {gloss}"
        return Answer(
            f"{capitalize_sentence(text)}.", kind.value if kind else gloss, (f"{name}: WordNet's definition",)
        )
    if kind is None:
        return None
    kind = as_predicate(kind, thing, inquiry)
    if detail:
        phrase = f"{kind.phrase} {detail.phrase}"
        return answer(is_it, [Finding(phrase, bare(phrase), kind.facts + detail.facts)])
    if kind.facts[-1].source == GRAPH:
        if not _says_enough(name, kind.value, inquiry):
            return None
        if not inquiry.words.is_proper(name):
            kind = kind._replace(phrase=f"a kind of {kind.value}")
    return answer(is_it, [kind])


def _says_enough(name: str, kind: str, inquiry: Inquiry) -> bool:
    """That an anthropologist is a person tells nothing, and a distant kind of an abstract word misleads."""
    graph = inquiry.graph
    if kind in UNINFORMATIVE or kind in name.split() or not is_familiar(graph, kind):
        return False
    if not graph.parts_of_speech(kind).startswith("n"):
        return False
    stated = graph.edges(name, "IsA", kind, min_weight=graph.trusted_weight)
    if stated and stated[0].weight > graph.trusted_weight:
        return True  # the crowd said so too
    senses = graph.lexicon.meant(name, "n")
    if graph.category(name) in CONCRETE or inquiry.words.is_proper(name):
        return len({sense.category for sense in senses}) == 1
    return bool(stated) and len(senses) == 1


def _detail(thing: Noun, inquiry: Inquiry) -> Finding | None:
    """What sets the thing apart within its kind."""
    name, layers = thing.name, inquiry.layers
    if inquiry.is_a(name, "person"):
        deeds = inquiry.best(layers.written(name, "CapableOf"), inquiry.action)[:1]
        return next(
            (d._replace(phrase=f"who {d.phrase if thing.plural else third_person(d.phrase)}") for d in deeds), None
        )
    if inquiry.is_a(name, "animal"):
        opening, found = "found", whereabouts(name, inquiry, many=True, wild=True)
    elif inquiry.graph.category(name) in USEFUL or layers.written(name, "UsedFor"):
        opening, found = "used for", purposes(name, inquiry, limit=1)
    elif inquiry.graph.category(name) in ("food", "substance"):
        opening = "made from" if inquiry.graph.category(name) == "food" else "made of"
        found = inquiry.best(layers.written(name, "MadeOf"), inquiry.noun)
    else:
        return None
    found = [each for each in found if each.facts[-1].start == name]
    facts = tuple(fact for each in found for fact in each.facts)
    return Finding(f"{opening} {join_list(each.phrase for each in found)}", "", facts) if found else None


def meaning(words: list[str], inquiry: Inquiry) -> Answer | None:
    """ "What does enormous mean?", for a word that is not mainly a noun."""
    match words:
        case (
            ["define", word]
            | ["what", "does", word, "mean"]
            | ["what", "does", "the", "word", word, "mean"]
            | ["what", "is", "the", "meaning" | "definition", "of", word]
        ):
            asks_synonym = False
        case [*opening, "synonym" | "word", "for" | "of", word] if (
            opening[-1:] in (["a"], ["another"]) and len(opening) < 4
        ):
            asks_synonym = True
            if words[-3] == "word" and opening[-1] == "a":
                return None
        case _:
            return None
    graph = inquiry.graph
    senses = graph.lexicon.senses(word)
    is_counted = any(sense.uses for sense in senses)  # else the part of speech with most senses is the likeliest
    pos = graph.parts_of_speech(word)[:1] if is_counted or not senses else mode(sense.pos for sense in senses)
    sense = graph.lexicon.main(word, pos) if pos else None
    if sense is None or len(word) < 3 or word in ("that", "this", "one", "life") or (pos == "n" and not asks_synonym):
        return None
    alike = sorted(
        set(graph.lexicon.common_words(sense.synset)) - {word}, key=lambda other: (-graph.degree(other), other)
    )
    relation = "Synonym"
    if not alike and pos == "a":
        relation = "SimilarTo"
        alike = [edge.end for edge in graph.edges(word, relation)] or list(graph.hyponyms(word, "a"))
        alike.sort(key=lambda other: -graph.degree(other))
    to = "to " * (pos == "v")
    if not asks_synonym and (gloss := gloss_of(graph, word, pos)):
        return Answer(capitalize_sentence(f"{to}{word} means {to}{gloss}."), gloss, (f"{word}: WordNet's definition",))
    if not alike:
        return None
    text = f"another word for {word} is {alike[0]}" if asks_synonym else f"{to}{word} means {to}{alike[0]}"
    return Answer(f"{capitalize_sentence(text)}.", alike[0], (f"{word} {relation} {alike[0]} ({GRAPH})",))
