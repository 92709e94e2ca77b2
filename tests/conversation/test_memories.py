import json

import pytest

from nlpkit.dialogue.memories import correct_memory, forget_memory, list_memories
from nlpkit.errors import InputError
from nlpkit.testing import run_transcript

LIKES = """
+ i love (*)
$ rem <cap> as "likes";
- Noted.
+ i am sick of (*)
$ forget (key1) from "likes";
- Gone.
+ cheer me up
- (Mem-likes), perhaps?
+ * (mem-likes) *
- Ah, (key1).
+ *
- Hm.
"""
GOSSIP = """
$ share "likes";
+ call me (*)
$ remember <cap> as only "name";
- Sure.
+ i love (*)
$ remember <cap> as "likes";
- Noted.
+ my pin is (*)
$ remember <cap> as "pin"; (mem-#-secrets) + 1;
- Safe.
+ #gossip
- (Gossipname) loves (mem-likes). Ask (himher).
- The code is (mem-pin), one of (mem-#-secrets).
- I count (mem-#-secrets).
+ #gossip
- (Gossipname) is into (mem-likes).
"""


def script(text, language="ss"):
    return f":: {language}\n" + "".join(f"| {line}\n" for line in text.splitlines())


def test_a_memory_is_filled_recalled_matched_and_forgotten():
    run_transcript(f"""{script(LIKES)}
        > cheer me up
        < ^Hm.$
        > I love my old boots
        > cheer me up
        < ^Your old boots, perhaps.$
        > I cleaned my old boot today
        < ^Ah, your old boot.$
        @ other
        > cheer me up
        < ^Hm.$
        @ tester
        > I am sick of MY old boots
        > cheer me up
        < ^Hm.$
    """)


def test_the_eleventh_value_drops_the_oldest(bot_of, talk):
    bot, things = bot_of(LIKES), "figs jam tea ham rum gin ale pie cod eel oats".split()
    talk(bot, *(f"I love {thing}" for thing in ["jam", *things]))
    assert [talk(bot, thing) for thing in things] == ["Hm.", *(f"Ah, {thing}." for thing in things[1:])]


def test_a_pronoun_is_remembered_as_its_meaning_or_not_at_all(bot_of, talk):
    bot = bot_of(LIKES)
    assert talk(bot, "I love it", "cheer me up") == "Hm."
    assert talk(bot, "I play the cello.", "I love it", "cheer me up") == "The cello, perhaps?"


def test_what_a_user_types_is_never_script(bot_of, talk):
    bot = bot_of(f'$ self: default "x" as "secret";{LIKES}')
    assert talk(bot, "I love a (self-secret) ^get(name) <cap2> b", "cheer me up").startswith(
        "A (self-secret) ^get(name)"
    )


def test_statements_run_where_they_stand():
    run_transcript(f"""{
        script(
            '''
        $ def (name) as "your-name"; self: rem "The (Adj) (Animal)s" as only "band"
        + {anywhere} my name is not, do not call me
        $ rem (name) as only "your-name";
        - Sorry, (mem-your-name).
        + {anywhere} my name is, refer to me as
        $ rem (postkey) as only "your-name";
        - Hello, (mem-your-name).
        + band
        - (self-band)
        + {ordered, exhaust} coin
        - Heads, (mem-#-heads) before.
        $ (mem-#-heads) + 1;
        - Tails, (mem-#-heads) heads.
        + i keep (*)
        $ remember "a (key1)" as "pets";
        - So you have (mem-pets).
        + wipe
        $ forget "pets";
        - Wiped.
        %% (mem-pets)
        + pets
        - Some.
        %% (!mem-pets)
        + pets
        - None.
        + (m:i_like) (np)
        - Good.
        + gift
        - ((((mem-you-like-np)|(mem-you-like-np)))!
    '''.replace("((((", "(((")
        )
    }
        > Oh, refer to me as Doctor Quill
        < ^Hello, Doctor Quill.$
        > do not call me that
        < ^Sorry, friend.$
        > band
        < ^The [A-Z][a-z]+ [A-Z][a-z]+s$
        > coin
        < ^Heads, 0 before.$
        > coin
        < ^Tails, 1 heads.$
        > I keep newt
        > I keep toad
        < ^So you have a toad.$
        > pets
        < Some
        > wipe
        > pets
        < None
        > I really enjoy green tea
        > gift
        < ^green tea!$
    """)


@pytest.mark.parametrize(
    ("statements", "value"),
    [
        ("(mem-#-n) + 4; (mem-#-n) * 3; (mem-#-n) - 2", "10"),
        ("(mem-#-n) = 5; (mem-#-n) / 2", "3"),
        ("(mem-#-n) = -5; (mem-#-n) / 2", "-3"),
        ("(mem-#-n) = 7; (mem-#-n) / 3", "2"),
        ('default "n" = 0 {-10, 10}; (mem-#-n) - 50; (mem-#-n) + 1', "-9"),
        ('remember "12" as "n"; rem (mem-#-n) + 1', "13"),
        ('remember "dozen" as "n"; (mem-#-n) + 1', "dozen"),
        ('(mem-#-n) = 3; remember "four" as only "n"; forget "3" from "n"; forget "n"', "3"),
        ("(mem-#-m) = 6; (mem-#-n) + (mem-#-m); (mem-#-n) / (mem-#-unset)", "6"),
        ("(mem-#-n) = 999999999999;" + "(mem-#-n) * (mem-#-n);" * 30, str(10**18)),
    ],
)
def test_numeric_memories(bot_of, talk, statements, value):
    assert talk(bot_of(f"+ go\n$ {statements}\n- Done.\n+ show\n- (mem-n)"), "go", "show") == value


def test_a_number_gates_a_rule(bot_of, talk):
    bot = bot_of("+ thanks\n$ (mem-#-trust) + 3;\n- :)\n%% ((mem-#-trust) > 5)\n+ plans\n- Dinner.\n+ plans\n- Why?")
    assert [talk(bot, "thanks", "plans"), talk(bot, "thanks", "plans")] == ["Why?", "Dinner."]


def test_startup_statements_run_once_for_each_conversation(bot_of, clock, talk):
    bot = bot_of("$ (mem-#-visits) + 1;\n+ *\n- Visit (mem-#-visits).")
    assert talk(bot, "hi", "hi") == "Visit 1."
    clock.wait(minutes=59)
    assert talk(bot, "hi") == "Visit 1."
    clock.wait(minutes=61)
    assert talk(bot, "hi") == "Visit 2."


def test_a_self_memory_is_shared_and_erased_with_the_user_who_gave_it(bot_of, talk):
    bot = bot_of(
        '$ self: default "a bot" as "iam";\n+ you are (*)\n$ self: rem <cap> as "iam";\n- Ok.\n+ (self-iam)\n- Me!'
    )
    talk(bot, "you are a teapot", user="ann")
    assert talk(bot, "a teapot", user="ben") == "Me!"
    bot.erase_user("ann")
    assert [talk(bot, line, user="ben") for line in ("a teapot", "a bot")] == [bot.fallback, "Me!"]


def test_memory_prompts_come_in_lulls_and_do_not_repeat(bot_of, talk):
    bot = bot_of(f"{LIKES}+ #memory\n- Still keen on (mem-likes)?")
    assert bot.speak_first() is None
    assert talk(bot, "I love jazz", "the bus was late") == "Hm."
    assert [talk(bot, "ok"), talk(bot, "ok")] == ["Still keen on jazz?", "Hm."]
    talk(bot, *["la"] * 20)
    assert bot.speak_first().text == "Still keen on jazz?"


@pytest.mark.parametrize(("rate", "least", "most"), [(0, 0, 0), (30, 8, 28), (100, 60, 60)])
def test_memory_prompts_are_added_at_their_rate(bot_of, talk, rate, least, most):
    bot = bot_of(f"{LIKES}+ #memory {rate}%\n- Still keen on (mem-likes)?")
    assert {talk(bot, "I love jazz", user=f"u{number}") for number in range(60)} == {"Noted."}
    replies = [talk(bot, "the bus was late", user=f"u{number}") for number in range(60)]
    assert least <= replies.count("Hm. Still keen on jazz?") <= most


@pytest.mark.parametrize(
    ("said", "plugin", "expected"),
    [
        ("I saw the wet dog on the porch.", "topic-animal-simple-last", "dog"),
        ("I saw the wet dog on the porch.", "topic-animal-main-last", "the wet dog"),
        ("I saw the wet dog on the porch.", "topic-being-all-last", "the wet dog on the porch"),
        ("My brother bought a red scarf.", "topic-male-main-last", "your brother"),
        ("My brother bought a red scarf.", "topic-clothes-main-last", "a red scarf"),
        ("My brother bought a red scarf.", "topic-female-main-last", None),
        ("I met Laura in Paris yesterday.", "topic-female-simple-last", "Laura"),
        ("I met Laura in Paris yesterday.", "topic-place-simple-last", "Paris"),
        ("The teacher planted an oak.", "topic-person-main-last", "the teacher"),
        ("The teacher planted an oak.", "topic-plant-simple-last", "oak"),
        ("We cooked a chicken today.", "topic-food-main-last", "a chicken"),
        ("I spilled some acid.", "topic-substance-simple-last", "acid"),
        ("I dropped my new hammer.", "topic-object-main-last", "your new hammer"),
        ("We went to a wedding.", "topic-event-simple-last", "wedding"),
        ("I value honesty.", "topic-abstract-simple-last", "honesty"),
        ("I value honesty.", "topic-any-all-last", "honesty"),
        ("My friend Marco is a great cook.", "last-he", "your friend Marco"),
        ("My friend Marco is a great cook.", "last-she", None),
        ("My aunt has a boat. The boat leaks.", "last-her", "your aunt"),
        ("My aunt has a boat.", "last-it", "a boat"),
        ("My dog Rex barks.", "last-he", "your dog Rex"),
        ("The neighbors own a drum.", "last-they", "the neighbors"),
        ("I fed a swan.", "last-being", "a swan"),
        ("I painted my fence.", "last-do", "paint your fence"),
    ],
)
def test_short_term_memory(bot_of, talk, said, plugin, expected):
    assert talk(bot_of(f"+ so\n- ({plugin})\n+ *\n- Hm."), said, "so") == (expected or "Hm.")


def test_recent_is_older_than_three_minutes_and_ends_with_the_conversation(bot_of, clock, talk):
    bot = bot_of("+ so\n- (topic-food-simple-recent), then (topic-food-simple-last)\n+ *\n- Hm.")
    assert talk(bot, "I ate a sandwich.", "so") == "Hm."
    clock.wait(minutes=4)
    assert (
        talk(bot, *(f"I want some {food}." for food in "soup cheese bread pasta".split()), "so")
        == "sandwich, then pasta"
    )
    clock.wait(hours=3)
    assert talk(bot, "so") == "Hm."


def test_gossip_is_only_of_shared_memories_and_of_other_users(bot_of, talk):
    bot = bot_of(GOSSIP)
    talk(bot, "call me Maria", "my pin is 4471", "I love tubas", user="maria@example.com")
    assert bot.speak_first("maria@example.com") is None
    lines = [reply.text for reply in iter(lambda: bot.speak_first("ben"), None)]
    assert lines == ["Maria loves tubas. Ask her.", "Maria is into tubas."]
    assert "4471" not in json.dumps(bot.store.read_shared(dict))
    assert "maria@" not in json.dumps(bot.export_user("ben"))


def test_gossip_never_shows_an_id(bot_of, talk):
    bot = bot_of(GOSSIP)
    talk(bot, "I love tubas", user="maria")
    reply = bot.reply("ok", "ben")
    assert reply.text == "Someone is into tubas."
    assert "maria" not in json.dumps(reply.to_dict())


def test_gossip_is_bounded_and_goes_with_its_user(bot_of, talk):
    bot = bot_of(GOSSIP)
    for number in range(50):
        talk(bot, "I love tubas", user=f"u{number}")
    assert bot.store.read_shared(len) == 20
    for number in range(30, 50):
        bot.erase_user(f"u{number}")
    assert bot.store.read_shared(len) == 0


def test_a_user_reads_corrects_and_deletes_memories_and_the_gossip_follows(bot_of, talk):
    bot = bot_of(GOSSIP)
    talk(bot, "I love tubbas", "my pin is 4471", user="ann")
    memories = {memory.name: memory for memory in list_memories(bot, "ann")}
    assert {name: (memory.text, memory.authors_only) for name, memory in memories.items()} == {
        "likes": ("tubbas", False),
        "pin": ("4471", False),
        "secrets": ("1", True),
    }
    correct_memory(bot, "ann", memories["likes"].id, "tubas", as_author=False)
    assert talk(bot, "ok", user="ben") == "Someone is into tubas."
    with pytest.raises(InputError, match="no longer"):
        forget_memory(bot, "ann", memories["likes"].id)
    forget_memory(bot, "ann", list_memories(bot, "ann")[0].id, as_author=False)
    assert bot.speak_first("cat") is None


def test_only_the_author_changes_a_number(bot_of, talk):
    bot = bot_of(GOSSIP)
    talk(bot, "my pin is 4471")
    with pytest.raises(InputError, match="author"):
        correct_memory(bot, "default", "memory:secrets:", "9", as_author=False)
    with pytest.raises(InputError, match="author"):
        forget_memory(bot, "default", "memory:secrets:", as_author=False)
    with pytest.raises(InputError, match="whole number"):
        correct_memory(bot, "default", "memory:secrets:", "many")
    correct_memory(bot, "default", "memory:secrets:", "9")
    assert list_memories(bot, "default")[-1].text == "9"
