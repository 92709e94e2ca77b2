"""Input on which backtracking or redirects would never end. The work is counted, not timed."""

import pytest

from nlpkit.script import index, matcher

WORDS = 200


def aiml(pattern, template):
    return f"<aiml><category><pattern>{pattern}</pattern><template>{template}</template></category></aiml>"


@pytest.fixture
def steps(monkeypatch):
    taken = []
    for owner, name in ((matcher.Rest, "accepts"), (index._Walk, "visit")):
        method = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments, method=method: taken.append(1) or method(*arguments))
    return taken


@pytest.mark.parametrize(
    ("language", "script"),
    [
        ("ss", f"+ {'(*) cat ' * 8} (dog|hen) *1 *1\n- never"),
        ("ss", f"+ {'* [cat] ' * 8} <input>\n- never"),
        ("rive", f"+ {'* cat ' * 8} #\n- never"),
        ("rive", f"+ {'[*] ' * 8} #\n- never"),
        ("rive", f"+ {'*a' * 8}*z\n- never"),
        ("aiml", aiml(f"{'* ' * 8} DOG", "never")),
        ("aiml", aiml(f"{'^ CAT # ' * 4} <set>number</set>", "never")),
    ],
)
def test_many_wildcards_cost_no_more_than_pattern_times_words(bot_of, steps, language, script):
    assert bot_of(script, language).reply("cat " * WORDS).source == "fallback"
    assert len(steps) < 50 * WORDS


@pytest.mark.parametrize(
    ("language", "script"),
    [
        ("ss", "+ go *\n- {@go *} {@go *}"),
        ("ss", "+ go (*)\n- ^respond(random) ^respond(random)"),
        ("rive", "+ go *\n- {@go <star>} {@go <star>}"),
        ("rive", "! array a = (@a)(@a)|@a\n+ go *\n- (@a)"),
        ("aiml", aiml("GO *", "<srai>GO <star/> <star/></srai>")),
        ("aiml", aiml("GO * ^", "<srai>GO <star index='2'/></srai>" * 2)),
        ("aiml", aiml("GO *", "<condition name='a'><li>more <loop/></li></condition>")),
        (
            "aiml",
            aiml(
                "GO *",
                "<condition name='a'><li><set name='a'>x<get name='a'/><get name='a'/></set><loop/></li></condition>",
            ),
        ),
    ],
)
def test_a_loop_ends_with_its_cause_in_the_trace(bot_of, language, script):
    reply = bot_of(script, language).reply("go " + "on " * 40)
    assert (reply.source, reply.trace[-1].kind) == ("fallback", "error")
    assert len(reply.trace) < 4000


@pytest.mark.parametrize(
    ("language", "script"),
    [("ss", "+ *\n- {@__a}\n+ __a\n- ok"), ("rive", "+ *\n- {@a}\n+ a\n- ok"), ("aiml", aiml("*", "ok"))],
)
def test_a_long_input_of_many_sentences_is_answered(bot_of, language, script):
    assert set(bot_of(script, language).reply("It rains today. " * 300).text.split()) == {"ok"}
