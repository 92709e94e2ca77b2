"""Each transcript runs on the same bot written in both languages."""

import pytest

from nlpkit.testing import run_transcript

TOP = """
topic: ~garden (garden plant rose weed)
t: I spent all morning in the garden.
t: ^STALE() My knees still hurt from it.
t: I grow beans on the balcony. ^context('$beans)
  a: (~why) They need little room.
t: What is your favorite flower?
  a: (tulip) Tulips are tidy.
  a: DAISY (daisy) Daisies are the ones for me.
  a: (flower) Any flower will do.
t: That is all about my garden.
?: (YOU_FAVORITE(flower)) ^reuse(DAISY)
?: ($beans << you like >>) Beans are a joy.
?: (<< when you grow bean >>) All summer.

topic: ~pets (pet animal)
t: Do you keep any pets?
  a: (~why) Only out of curiosity.
  a: (~noanswer) A quiet house, then.
  a: (~yesanswer) Which sort?
    b: (_~animals) A fine choice, the _0.
  a: (!not I * _~animals) I admire a good '_0.
t: Where do you walk?
  a: () Noted.
t: I would keep a goat.

topic: ~answers keep repeat ()
?: (do you keep any pets) Only fleas.
?: (<< you ~like olive >>) Olives are too salty.
?: (what be your name) I am Moss.
?: (<< you ~like [parrot parrots] >>) Parrots talk back.
?: (<< you know Greta >>) Greta and I go way back.
?: (<< you be Lisbon >>) Lisbon is lovely.
u: (parrot) Squawk.
u: (< ping >) Pong.
"""
SS = """
> topic garden (garden plant rose weed)
  t: I spent all morning in the garden.
  t: {stale} My knees still hurt from it.
  t: I grow beans on the balcony. ^context(beans)
    ++ ~why *
    - They need little room.
  t: What is your favorite flower?
    ++ * tulip *
    - Tulips are tidy.
    ++ {label=daisy} * daisy *
    - Daisies are the ones for me.
    ++ * flower *
    - Any flower will do.
  t: That is all about my garden.
  ? << your favorite flower >>
  - ^reuse(daisy)
  ? {^inContext(beans)} << you like >>
  - Beans are a joy.
  ? << when you grow bean >>
  - All summer.
< topic

> topic pets (pet animal)
  t: Do you keep any pets?
    ++ ~why *
    - Only out of curiosity.
    ++ ~no
    - A quiet house, then.
    ++ ~yes
    - Which sort?
      +++ * ~animals *
      - A fine choice, the <cap>.
    ++ !not i * ~animals *
    - I admire a good <cap>.
  t: Where do you walk?
    ++ *
    - Noted.
  t: I would keep a goat.
< topic

? do you keep any pets
- Only fleas.
? << you ~like olive >>
- Olives are too salty.
? what is your name
- I am Moss.
? << you ~like parrot >>
- Parrots talk back.
? << you know greta >>
- Greta and I go way back.
? << you lisbon >>
- Lisbon is lovely.
+ {anywhere} parrot
- Squawk.
+ ping
- Pong.
"""
TO_THE_BEANS = "> Let's talk about gardens\n> ok\n> ok\n< beans"
TO_THE_FLOWER = f"{TO_THE_BEANS}\n> ok\n< favorite flower"
TO_THE_PETS = "> Can we talk about pets?\n< ^Do you keep any pets"

TRANSCRIPTS = {
    "a keyword starts a topic, whose story is told once": r"""
        > Good evening.
        < don't know
        > The weeds are winning. It is hopeless.
        < ^I spent all morning in the garden\.$
        > So did my aunt.
        < ^My knees
        > I bought a plant.
        < ^I grow beans on the balcony\.$
    """,
    "nods of any length give one gambit each": """
        > I would like to discuss roses
        < all morning
        > Oh, OK. That's cool!
        < ^My knees still hurt from it.$
        > How interesting!
        < ^I grow beans on the balcony.$
        > uh huh, go on
        < ^What is your favorite flower.$
    """,
    "a nod beside a question is passed over": """
        > Let's talk about roses
        > Okay. What's your name?
        < ^I am Moss.$
    """,
    "a nod at the end of a story starts another": f"{TO_THE_FLOWER}\n> ok\n< That is all\n> I see\n< any pets",
    "a topic is found by the kind of thing asked for": "> lets talk about hamsters\n< any pets",
    "an unknown topic starts no other": "> Let's talk about taxes\n! garden|pets",
    "boredom drops a topic until it is asked for": """
        > Let's talk about roses
        > I'm bored. This is so dull. Let's talk about something else.
        < ^Do you keep any pets.$
        > A rose is a rose.
        ! knees|beans
        > Let's talk about the garden
        < knees|beans
    """,
    "refusing a subject drops its topic": "> I don't want to talk about weeds\n< any pets\n> a rose\n! garden",
    "a default rejoinder gives way to a change of topic": f"""
        {TO_THE_PETS}
        > no
        > ok
        < Where do you walk
        > Let's talk about roses
        < all morning
    """,
    "a stale gambit is dropped for good": """
        > Let's talk about roses
        > ping
        > ping
        > ping
        > Back to the garden.
        < ^I grow beans
    """,
    "a fresh gambit outlasts a short detour": "> Let's talk about roses\n> ping\n> ok\n< knees",
    "a context lasts five turns": f"{TO_THE_BEANS}\n" + "> ping\n" * 4 + "> You like?\n< a joy",
    "and no longer": f"{TO_THE_BEANS}\n" + "> ping\n" * 5 + "> You like?\n! a joy",
    "a tag question asks the bot's question back": f"""
        {TO_THE_FLOWER}
        > Tulips, I think. How about you?
        < ^Tulips are tidy. Daisies are the ones for me.$
    """,
    "in the same sentence": f"{TO_THE_FLOWER}\n> i like tulips and you?\n< ^Tulips are tidy. Daisies are",
    "or a turn later": f"{TO_THE_FLOWER}\n> tulips\n> Yours?\n< ^Daisies are the ones for me.$",
    "or before the answer": f"{TO_THE_FLOWER}\n> what about you\n< ^Daisies\n> Mine is the tulip\n< tidy",
    "or after a no": f"{TO_THE_PETS}\n> No, do you?\n< ^A quiet house, then. Only fleas.$",
    "with no question open, it asks the user's statement back": """
        > I really love olives, what about you?
        < ^Olives are too salty.$
        > My name is Ann. And yours?
        < ^I am Moss.$
        > I don't like parrots
        > And you?
        < ^Parrots talk back.$
    """,
    "a closing you is not always a tag": f"{TO_THE_FLOWER}\n> Should I tell you?\n! Daisies",
    "a question stays open over a why": f"""
        {TO_THE_PETS}
        > Why do you want to know?
        < ^Only out of curiosity.$
        > We, I mean I, have a rabbit
        > ping
        @ other
        {TO_THE_PETS}
        > why
        > nope
        < ^A quiet house
    """,
    "and over nothing else": f"{TO_THE_PETS}\n> ping\n> nope\n! quiet",
    "rejoinders nest": f"{TO_THE_PETS}\n> Yeah.\n< ^Which sort.$\n> a ferret\n< ^A fine choice, the ferret.$",
    "a compound answer skips to the fuller rejoinder": f"""
        {TO_THE_PETS}
        > Yes. I own a tortoise.
        < ^I admire a good tortoise.$
        @ comma
        {TO_THE_PETS}
        > yep, I keep a goose
        < ^I admire a good goose.$
        @ bare
        {TO_THE_PETS}
        > yes i have a cat
        < ^I admire a good cat.$
    """,
    "a yes with no fuller rejoinder is still a yes": f"{TO_THE_PETS}\n> Yes, too many to count\n< ^Which sort.$",
    "a short answer is a yes or a no": f"{TO_THE_PETS}\n> I don't.\n< quiet\n@ b\n{TO_THE_PETS}\n> I do\n< Which sort",
    "no is not always an answer": f"{TO_THE_PETS}\n> No landlord allows it\n! quiet",
    "a pronoun is read as what it means": """
        > My neighbor bought a parrot.
        > Do you like it?
        < ^Parrots talk back.$
        > Greta moved to Lisbon.
        > Do you know her?
        < way back
        > Have you been there?
        < lovely
    """,
    "also in the same input": "> I had some olives. Do you like them?\n< too salty",
    "but not when it means nothing": """
        > I saw a parrot.
        > Do you like it in the city?
        ! Parrots
        > I saw a parrot.
        > Do you like it when it rains?
        ! Parrots
    """,
    "a pronoun does not fire a mere keyword again": "> I saw a parrot.\n< Squawk\n> It was green.\n! Squawk",
    "a short question is about the bot's last statement": f"{TO_THE_BEANS}\n> When?\n< ^All summer.$",
    "a rejoinder has it first": f"{TO_THE_BEANS}\n> How come?\n< little room",
    "what about asks the last question again": """
        > Do you like olives?
        > What about parrots?
        < ^Parrots talk back.$
        > And olives?
        < too salty
    """,
    "one user's conversation is not another's": f"{TO_THE_PETS}\n@ other\n> yes\n! Which sort\n{TO_THE_PETS}",
}


@pytest.mark.parametrize(("language", "script"), [("top", TOP), ("ss", SS)], ids=["top", "ss"])
@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_habit(name, language, script):
    lines = "".join(f"| {line}\n" for line in script.splitlines())
    run_transcript(f":: {language}\n{lines}{TRANSCRIPTS[name]}")


@pytest.fixture(params=[("top", TOP), ("ss", SS)], ids=["top", "ss"])
def bot(request, bot_of):
    return bot_of(request.param[1], request.param[0])


def test_rewrites_are_traced_and_the_original_is_kept(bot):
    bot.reply("I saw a parrot.")
    assert "Do you like it? -> Do you like a parrot? (in context)" in str(bot.reply("Do you like it?").trace)
    assert "-> I love olives | Do you love olives? (tag question)" in str(bot.reply("I love olives, and you?").trace)
    assert [turn["said"] for turn in bot.export_user("default")["turns"]][1:] == [
        "Do you like it?",
        "I love olives, and you?",
    ]


def test_the_bot_speaks_first_until_it_has_nothing_to_say(bot):
    bot.reply("Let's talk about pets")
    lines = [reply.text for reply in iter(bot.speak_first, None)]
    assert lines[:3] == ["Where do you walk?", "I would keep a goat.", "I spent all morning in the garden."]
    turns = bot.export_user("default")["turns"]
    assert [turn["said"] for turn in turns[1:]] == [""] * len(lines) and len(lines) == 7


def test_the_answer_to_an_unprompted_question_finds_its_rejoinder(bot, talk):
    talk(bot, "Let's talk about gardens", "ok", "ok")
    assert bot.speak_first().text == "What is your favorite flower?"
    assert talk(bot, "tulips") == "Tulips are tidy."


@pytest.mark.parametrize(("script", "language"), [("+ hi\n- Hi.", "ss"), ("+ hi\n- Hi.", "rive")])
def test_a_bot_of_plain_triggers_stays_silent_and_stores_nothing(bot_of, script, language):
    bot = bot_of(script, language)
    assert bot.speak_first("ann") is None
    assert bot.store.users() == []
    bot.reply("hi", "ann")
    assert bot.export_user("ann")["conversation"] == bot.export_user("ann")["memory"] == {}


def test_a_long_absence_starts_a_new_conversation(bot, clock, talk):
    talk(bot, "Let's talk about pets")
    clock.wait(hours=2)
    assert talk(bot, "yes") == talk(bot, "And you?") == bot.fallback
    assert talk(bot, "I like animals") == "Where do you walk?"


def test_an_empty_line_is_a_nod_only_if_the_script_says_so(bot, bot_of, talk):
    assert talk(bot, "Let's talk about pets", "no", "") == bot.fallback
    assert talk(bot_of("t: One.\nt: Two.\n+ *~0\n- ^gambit()"), "", "") == "Two."
    assert talk(bot_of("topic: ~a ()\nt: One.\nt: Two.\nu: (%length=0) ^gambit()", "top"), "", "") == "Two."


def test_a_scripts_own_rule_comes_before_a_habit():
    run_transcript("""
        :: ss
        | t: How are you?
        | t: Second.
        | + ok
        | - Okay yourself.
        | + * and you
        | - Mustn't grumble.
        | + how are you
        | - Fine.
        > hello
        < How are you
        > good, and you?
        < ^Mustn't grumble.$
        > ok
        < ^Okay yourself.$
    """)


def test_the_languages_share_one_conversation(bot_of, talk):
    bot = bot_of(TOP, "top")
    bot.load_text("+ {^inTopic(pets)} where are we\n- With the pets.\n> topic tea (tea)\nt: I brew.\n< topic", "ss")
    bot.load_text("+ rive\n- Rive here.", "rive")
    bot.load_text("<aiml><category><pattern>AIML</pattern><template>Here.</template></category></aiml>", "aiml")
    assert talk(bot, "Let's talk about pets", "where are we") == "With the pets."
    assert [talk(bot, line) for line in ("rive", "ok", "aiml")] == ["Rive here.", "Where do you walk?", "Noted."]
    assert talk(bot, "Let's talk about tea") == "I brew."
    assert talk(bot, "where are we") != "With the pets."


def test_reasoners_answer_before_a_gambit_and_see_a_tag_question_split(bot_of, talk):
    bot = bot_of(SS, reasoners=None)
    talk(bot, "Let's talk about gardens")
    assert bot.reply("What is 6 times 7?").answer == "42"
    assert talk(bot, "My name is Ann, and yours?").endswith("I am Moss.")
    assert bot.reply("What is my name?").answer == "Ann"
