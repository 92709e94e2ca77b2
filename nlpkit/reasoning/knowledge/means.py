"""How a thing is done, what to do about a need, and what an animal's young is called."""

from __future__ import annotations

from nlpkit.english.inflection import third_person
from nlpkit.english.phrasing import with_article
from nlpkit.reasoning.interface import Answer
from nlpkit.reasoning.knowledge.clauses import ANYONE, Action, Clause
from nlpkit.reasoning.knowledge.inquiry import CONCRETE, Inquiry, answer
from nlpkit.reasoning.knowledge.phrases import AUXILIARIES
from nlpkit.reasoning.knowledge.uses import is_tool, to_hearer
from nlpkit.reasoning.knowledge.written import PREPOSITIONS, Fact, action_key, thing_key

NAMING_WORDS = frozenset("what is are do you we call called the name of for a an word".split())
YOUNG = ("baby", "young", "newborn")
# A job with one of these in it is not the job that its other words name.
QUALIFYING = frozenset("not without instead if when but besides except other than and or".split())


def means(clause: Clause, inquiry: Inquiry) -> Answer | None:
    """ "How do fish breathe?", "What do you do when you are thirsty?"."""
    subject, action = clause.subject, clause.action
    if subject is None or action is None or clause.negated or clause.kind or action.preposition:
        return None
    if action.then:
        return _remedy(clause, action, action.then, inquiry) if subject.is_anyone else None
    if clause.asks != "how" or action.passive or not (inquiry.is_general(subject) or subject.name == "we"):
        return None
    name = "person" if subject.is_anyone else subject.name
    opening = f"{action.text} "

    def say(fact: Fact) -> str | None:
        whose = "our" if subject.name == "we" else "their" if subject.plural else "its"
        return fact.wording.removeprefix(opening).replace("their", whose) if fact.wording.startswith(opening) else None

    able = inquiry.check(name, "CapableOf", action.verb, written_only=True)
    ways = inquiry.best_inherited(name, "Manner", say) if action.is_bare and (able is None or able.holds) else []
    return answer(subject.agreeing(third_person(action.verb), action.verb), ways[:1])


def _remedy(clause: Clause, action: Action, state: Action, inquiry: Inquiry) -> Answer | None:
    need = state.object if state.verb == "be" and not state.preposition and not action.object else None
    if need is None or clause.asks != ("where" if action.verb == "go" else "what"):
        return None
    facts = inquiry.layers.written(need.name, "CausesDesire")
    fitting = [fact for fact in facts if action.verb == "do" or fact.wording.startswith(f"{action.verb} ")]
    found = inquiry.best(fitting, lambda fact: fact.wording)
    return answer(f"When people are {need.said}, they", found, conjunction="or")


def tool_for_job(words: list[str], inquiry: Inquiry) -> Answer | None:
    """For a job in more words than the grammar reads, the tool whose written use has its verb and most of its nouns."""
    match [word for at, word in enumerate(words) if (at, word) != (1, "tool")]:
        case ["what" | "which", modal, who, "use", "to", *job] if modal in AUXILIARIES and who in {*ANYONE, "people"}:
            uses = _uses(job, inquiry) if job and QUALIFYING.isdisjoint(job) else []
            tools = [tool for tool in inquiry.starts(uses, None, 3) if is_tool(tool, inquiry)]
            tools = [tool for tool in tools if inquiry.graph.category(tool.value) != "body"]
            return answer("You can use", tools[:1], f"to {to_hearer(' '.join(job))}")
    return None


def _uses(job: list[str], inquiry: Inquiry) -> list[Fact]:
    """The most particular of the uses that fit. "Weigh things" fits the weighing of any physical thing."""
    verb, *nouns = action_key(" ".join(job)).split()
    kinds = {kind for noun in nouns[-2:] for kind in inquiry.layers.lineage(noun)}
    is_physical = any(inquiry.graph.category(noun) in CONCRETE for noun in nouns)
    ranked: dict[tuple[int, int], list[Fact]] = {}
    for fact in filter(inquiry.layers.stands, inquiry.layers.with_word("UsedFor", verb)):
        first, *wanted = fact.end.split()
        is_open = "things" in fact.wording.split()
        if first != verb or fact.negated or fact.start in nouns or fact.wording.rpartition(" ")[2] in PREPOSITIONS:
            continue
        if (is_physical if is_open else bool(wanted)) and set(wanted) <= {*nouns, *kinds}:
            ranked.setdefault((len(set(wanted) & set(nouns)), len(wanted)), []).append(fact)
    return ranked[max(ranked)] if ranked else []


def young(words: list[str], inquiry: Inquiry) -> Answer | None:
    """ "What do you call a baby goat?"."""
    match [word for word in words if word not in NAMING_WORDS]:
        case [age, animal] if age in YOUNG and words[0] == "what":
            name = thing_key(animal)
            found = inquiry.best_inherited(name, "Young", lambda fact: fact.wording)[:1]
            return answer(f"{with_article(f'{age} {name}')} is called", found)
    return None
