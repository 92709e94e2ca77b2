"""Questions with unknowns, which may lean on equations that were stated before."""

from __future__ import annotations

from nlpkit.english.phrasing import join_list
from nlpkit.english.word_lists import word_set
from nlpkit.expression import Expression
from nlpkit.message import Message
from nlpkit.phrases.arithmetic import WHAT
from nlpkit.phrases.calculations import ASK, CUES
from nlpkit.phrases.framing import core
from nlpkit.phrases.grammar import Reading
from nlpkit.phrases.operations import ARITHMETIC
from nlpkit.phrases.words import Words, mentions_any
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.maths.algebra import MAX_EQUATIONS, solve
from nlpkit.reasoning.maths.evaluation import evaluate
from nlpkit.reasoning.maths.results import RESULT_TURNS, question_grammar, remember, worded
from nlpkit.reasoning.requests import NotKnownError, attempt, consult, is_premise

STATED_KEY = "equations"
LONGEST_STATED = 300
ALGEBRA_CUES = word_set("= equals equal solve")
UNNAMED = word_set("what which number x y n")
System = tuple[Expression, ...]


def _system(words: Words, at: int) -> list[Reading]:
    """One or more equations with unknowns, every shorter list included."""
    readings: list[Reading] = []
    found: System = ()
    while len(found) <= MAX_EQUATIONS and (equations := ARITHMETIC.read("equation", words, at)):
        equation, at = equations[0]
        if not equation.unknowns or equation.is_half or WHAT in equation.operands:
            break
        found += (equation,)
        readings.insert(0, (found, at))
        at += words.text[at] in (",", ";")
        at += words.text[at] == "and"
    return readings


EQUATIONS = question_grammar(system=_system)
rule = EQUATIONS.rule
GIVEN = "(if|when|where|given [that]|suppose [that]|supposing|assume [that]|assuming|let|say)"
WANTED = f"(({ASK}|solve for) <value> [be|equal|equal to|is] | <value> (is|equals|=) [what])"
SOLVE = "(solve|find) [for <value>] [in] [the|this|these] [equation|equations|system]"


def equations(message: Message, context: Context) -> Answer | None:
    """Answers "if 3x + 4 = 19, what is x?" and "what times 7 is 42?"."""
    stated = context.conversation.get(STATED_KEY)
    is_fresh = stated and context.state.turns - stated[1] <= RESULT_TURNS
    has_sum = message.number_mentions and (
        mentions_any(message, ALGEBRA_CUES) or (mentions_any(message, UNNAMED) and mentions_any(message, CUES))
    )
    if not (is_fresh or has_sum or "=" in message.raw):
        return None
    if stated and not is_fresh:
        del context.conversation[STATED_KEY]
    words = _algebra(message)
    return consult(EQUATIONS, words, context) or attempt(lambda: _note(words, is_premise(message, context), context))


def _algebra(message: Message) -> Words:
    words = Words(message)
    words.letters_are_unknowns = True
    return words


def _stated(context: Context) -> System:
    texts = context.conversation.get(STATED_KEY, [[]])[0]
    readings = (_system(_algebra(context.parse(text)), 0) for text in texts)
    return tuple(reading[0][0][0] for reading in readings if reading)


def _keep(context: Context, system: System) -> System:
    """Adds equations to those stated before, which they replace if the two cannot both hold."""
    try:
        joined = (*_stated(context), *system)[-MAX_EQUATIONS:]
        system = joined if solve(joined) else system
    except NotKnownError:
        pass
    texts = [str(equation).replace("?", "the number") for equation in system]
    context.conversation[STATED_KEY] = [[text for text in texts if len(text) <= LONGEST_STATED], context.state.turns]
    return system


@rule("statement", f"[{GIVEN}] <system>")
def _statement(system: System) -> System:
    return system


def _note(words: Words, quietly: bool, context: Context) -> Answer | None:
    """Keeps a stated equation, and solves it unless a question about it follows."""
    stated: System | None = EQUATIONS.whole("statement", words, *core(words))
    if stated is None or ("=" not in words.text and not any(side.operands for side in stated[0].operands)):
        return None
    system = _keep(context, stated)
    if quietly and not {"what", "which"} & set(words.text):
        return None
    left, right = stated[0].operands
    if len(stated) == 1 and left.operator == "unknown" and not right.operands:
        return Answer(f"All right, {stated[0]}.")
    try:
        return _answer(context, system, None)
    except NotKnownError:
        return Answer(f"All right, {join_list(map(str, stated))}.") if "=" in words.text else None


@rule("question", f"({ASK}|solve for) <value> [be|equal|equal to|is]")
def _from_stated(context: Context, value: Expression) -> Answer | None:
    system = _stated(context) if value.unknowns else ()
    return _answer(context, system, value) if system else None


@rule(
    "question",
    f"[{SOLVE}|{GIVEN}] <system> [then] (for <value> | {WANTED})",
    f"{WANTED} ({GIVEN}|in [the equation]|for|from) <system>",
    f"{SOLVE} <system> [for <terms>]",
)
def _from_given(context: Context, system: System, value: Expression | None = None, terms: System = ()) -> Answer | None:
    if value is not None and not value.unknowns:
        return None
    joined = _keep(context, system)
    try:
        return _answer(context, system, value)
    except NotKnownError:
        return _answer(context, joined, value)


def _answer(context: Context, system: System, wanted: Expression | None) -> Answer:
    solutions, evidence = solve(system), tuple(map(str, system))
    if not solutions:
        return Answer("That has no real solution.", evidence=evidence)
    names = dict.fromkeys(name for equation in system for name in equation.unknowns)
    if len(names) == 1 and not solutions[0]:
        return Answer("Any number will do.", evidence=evidence)
    asked = [wanted] if wanted else [Expression("unknown", name=name) for name in names]
    values = [[evaluate(expression, solution) for solution in solutions] for expression in asked]
    if len(asked) == len(solutions) == 1:
        remember(context, values[0][0])
    bare = ", ".join(worded(value)[0] for options in values for value in dict.fromkeys(options))
    said = [
        f"{'It' if expression == WHAT else expression} is "
        + join_list([worded(value)[1] for value in dict.fromkeys(options)], "or")
        for expression, options in zip(asked, values, strict=True)
    ]
    return Answer(f"{join_list(said)}.", bare, evidence)
