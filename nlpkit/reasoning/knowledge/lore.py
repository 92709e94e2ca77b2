"""Names that only a table can give: what an animal's young is called, and who first made a thing."""

from __future__ import annotations

from nlpkit.english.phrasing import with_article
from nlpkit.reasoning.interface import Answer
from nlpkit.reasoning.knowledge.inquiry import Inquiry, answer
from nlpkit.reasoning.knowledge.written import thing_key

NAMING_WORDS = frozenset("what is are do you we call called the name of for a an word".split())
YOUNG = ("baby", "young", "newborn")
MAKERS = {"invented": "InventedBy", "discovered": "DiscoveredBy"}
MAKERS |= dict.fromkeys(("wrote", "painted", "composed"), "WorkOf")


def young(words: list[str], inquiry: Inquiry) -> Answer | None:
    """ "What do you call a baby goat?"."""
    match [word for word in words if word not in NAMING_WORDS]:
        case [age, animal] if age in YOUNG and words[0] == "what":
            name = thing_key(animal)
            found = inquiry.best_inherited(name, "Young", lambda fact: fact.wording)[:1]
            return answer(f"{with_article(f'{age} {name}')} is called", found)
    return None


def maker(words: list[str], inquiry: Inquiry) -> Answer | None:
    """ "Who invented the radio?", "Do you know who wrote Hamlet?"."""
    match words[3:] if words[:3] == ["do", "you", "know"] else words:
        case ["who", verb, *thing] if verb in MAKERS and thing and thing[0] not in ("my", "your", "our"):
            facts = inquiry.layers.written(thing_key(" ".join(thing)), MAKERS[verb])
            found = inquiry.best(facts, lambda fact: fact.wording)
            return answer("", found, f"{verb} {facts[0].subject}") if facts else None
    return None
