import pytest

from nlpkit.errors import ScriptError
from nlpkit.testing import run_transcript


@pytest.mark.parametrize(
    ("trigger", "taken", "refused"),
    [
        ("<< you ~like horse >>", ["Horses, do you love them?", "you liked my horse"], ["you like cows", "horse"]),
        ('<< "ice cream" (buy|sell) >>', ["I sold ice cream", "ice creams to buy"], ["buy cream ice"]),
        ("<< moth >>", ["two moths"], ["my mother"]),
        ("<< cat !dog >>", ["my cat"], ["dogs and a cat", "a cat and a dog"]),
        ("i * << red car >>", ["I want a car in red"], ["you want a red car"]),
        ("{anywhere} call me, my name is", ["well my name is Bo", "call me"], ["my name", "me call"]),
        ("!~qwords * you sing *", ["do you sing well"], ["what do you sing", "you sing where"]),
        ("!(not|hardly ever) i * swim", ["I often swim"], ["I don't swim", "I hardly ever swim"]),
        ("hello! there", ["hello there"], ["hello"]),
        ("(m:i_like) (np)", ["I just love old films", "I am fond of tea"], ["I love to run"]),
        ("(m:i_want) to (vp)", ["I would like to climb a hill"], ["I want to the shop"]),
        ("(m:i_am) (adj)", ["I'm so tired", "I feel happy"], ["I am a nurse", "I am not happy"]),
        ("(m:i_did) lose (prenoun) key", ["I lost my little key", "I did lose keys"], ["I lost a lock and key"]),
    ],
)
def test_patterns(bot_of, talk, trigger, taken, refused):
    bot = bot_of(f"+ {trigger}\n- yes\n+ *\n- no")
    assert {line: talk(bot, line) for line in taken + refused} == dict.fromkeys(taken, "yes") | dict.fromkeys(
        refused, "no"
    )


def test_captures_and_the_echo():
    run_transcript("""
        :: ss
        | + << (buy|sell) ~fruit >>
        | - To <cap> <cap2>.
        | + {anywhere} i think, i feel
        | - After "(prekey)", why think (postkey)?
        | + you (*)
        | - What makes you say I <echo>?
        | + say (*)
        | - ^swap(<cap>)
        > apples are what I sell
        < ^To sell apples.$
        > honestly I think you hate my cooking
        < ^After "honestly", why think I hate your cooking.$
        > You never listen to me
        < ^What makes you say I never listen to you.$
        > say I was wrong
        < ^you were wrong$
    """)


def test_gambits_take_conditions_wordings_and_labels():
    run_transcript("""
        :: ss
        | %% (rich == yes)
        | t: How is the yacht?
        | t: {label=boat}
        | - I have a dinghy.
        | - I own a dinghy.
        | ++ how big *
        | - Two meters.
        | t: {keep} Nice weather.
        | + i won the lottery
        | - {rich=yes} Well done.
        | + do you sail
        | - Yes. ^reuse(boat)
        > Do you sail?
        < ^Yes. I (have|own) a dinghy.$
        > How big is it?
        < Two meters
        > ok
        < Nice weather
        > ok
        ! weather|dinghy|yacht
        > I won the lottery
        > ok
        < yacht
    """)


def test_the_start_and_the_lull_have_their_own_lines(bot_of, clock):
    bot = bot_of("+ #start\n- Back after (last-met)? We met (first-met).\n+ #start\n- Hello.\n+ #lull\n- Anyone?")
    assert [reply.text for reply in iter(bot.speak_first, None)] == ["Hello.", "Anyone?"]
    clock.wait(days=20)
    bot.speak_first()
    clock.wait(days=3)
    assert bot.speak_first().text == "Back after 3 days ago? We met 3 weeks ago."


NETWORK = """
:: ss
| > node opener
|   a: 1.0
|   p: 1 *
|   r: Do you cook?
|   +: never, often
|   -: takeout
| < node
| > node never
|   a: 0.1
|   p: 1 NEG
|   r: What stops you?
| < node
| > node often
|   p: 1 ~yes
|   r: What is your best dish?
|   $ remember "yes" as "cooks";
| < node
| > node takeout
|   a: 0.4
|   p: 3 *order*in*
|   r: Takeout adds up.
| < node
| > node oven
|   p: 0.3 bak*
|   p: 0.1 << oven hot >>
|   r: I burn everything.
| < node
| > node spice
|   p: 2 * pepper *
|   r: I like it hot.
| < node
| + ping *
| - Pong.
| + *
| - Go on.
> hello
< ^Do you cook.$
"""


@pytest.mark.parametrize(
    "transcript",
    [
        "> Not really\n< What stops you",
        "> yes\n< best dish",
        "> No, but I love pepper\n< What stops you\n> well\n< I like it hot",
        "> I order things in\n! Takeout\n> I ordered in again\n< Takeout",
        "> ping\n" * 6 + "> I bake\n< Go on\n> baking is fun\n< I burn",
        "> ping\n" * 6 + "> a kebak\n> a kebak\n< Go on",
        "> ping\n" * 6 + "> ping peppers\n< Pong\n> anyway\n< I like it hot\n> pepper\n< Go on",
        "> ping pepper\n" + "> ping\n" * 6 + "> anyway\n< Go on",
        "> How far is Mars?\n< Go on",
        "@ other\n> hi\n< Do you cook",
    ],
    ids=[
        *("enhancement", "the other branch", "the runner-up waits", "inhibition", "weak patterns build up"),
        *("a word's start", "it builds while a rule answers", "it fades", "no answer to a question", "each user's own"),
    ],
)
def test_the_activation_network(transcript):
    run_transcript(NETWORK + transcript)


def test_a_new_conversation_resets_the_network_and_replays_nothing(bot_of, clock, talk):
    bot = bot_of("\n".join(line[2:] for line in NETWORK.splitlines() if line.startswith("|")))
    talk(bot, "hello", "ping pepper")
    clock.wait(days=1)
    assert talk(bot, "hello") == "Go on."


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("+ a\n- ^reuse(aple)\n+ {label=apple} b\n- c", 2, "no label named 'aple'; did you mean 'apple'"),
        ("> node a\nr: Hi\n+: b\n< node", 3, "no node named 'b'"),
        ("> node a\nr: Hi\n< node\n> node a\nr: Ho\n< node", 4, "already has a node named 'a'"),
        ("> node a\na: 2\nr: Hi\n< node", 2, "from 0 to 1"),
        ("> node a\np: *cat*\nr: Hi\n< node", 2, "needs a weight"),
        ("> node a\nr: Hi\n+ hello\n- there", 3, "end the node above"),
        ("> node\nr: Hi\n< node", 1, "no name"),
        ("+ a\n- b\n< node", 3, "closes no node"),
        ("++ yes\n- b", 1, "no rule above it"),
        ("+ a\n- b\n+++ c\n- d", 3, "no rule above it"),
        ("+ << a b\n- c", 1, "'>>'"),
        ("+ (a|!b)\n- c\n+ ( !b)\n- c", 3, "inside brackets"),
        ("#!\n+ a\n- b", 1, "sample is empty"),
        ('+ a\n$ remembr "x" as "y";\n- b', 2, "did you mean 'remember'"),
        ('+ a\n$ remember "x";\n- b', 2, "not a remember statement"),
        ('$ default "x" as y;', 1, "names no memory"),
        ('$ default "n" = 0 {5, 1};', 1, "backwards"),
        ('$ default "x" as "y" default "a" as "b"', 1, "end each statement"),
        ("+ a\n$ (mem-#-n) + 1.5;\n- b", 2, "whole number"),
        ("+ a\n$ (mem-#-n) / 0;\n- b", 2, "divides by zero"),
        ("+ a\n- (topic-fod-main-last)", 2, "did you mean 'food'"),
        ("+ a\n- (last-him-too)", 2, "not a plug-in"),
        ("+ a\n- (gossipname)", 1, "under + #gossip"),
        ("%% (mem-n > many)\n+ a\n- b", 1, "not a condition"),
    ],
)
def test_errors_name_the_line(bot_of, script, line, cause):
    with pytest.raises(ScriptError) as raised:
        bot_of(script)
    assert (raised.value.file, raised.value.line) == ("<text>", line)
    assert cause in raised.value.cause
