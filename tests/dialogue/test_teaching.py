import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlpkit import Bot, InputError, ScriptError
from nlpkit.dialogue.memories import correct_memory, forget_memory, list_memories
from nlpkit.dialogue.teaching import Lesson, Teacher, lessons_from_dialogue

SCRIPT_SYNTAX = [*"\\*(){}[]|~<>^/$#!\"'%+-@?,;\n ", "<cap>", "^get(x)", "{@secret}", "\n+ *\n- owned", "< pre", "word"]
HOSTILE = st.lists(st.sampled_from(SCRIPT_SYNTAX), max_size=6).map(lambda parts: f"a {''.join(parts)} z")


@pytest.fixture
def teacher(tmp_path):
    bot = Bot([])
    bot.load_text("+ hello\n- Hi.\n+ shop\n- Welcome.{topic=shop}\n> topic shop\n+ *\n- Hm.\n< topic", "rive")
    return Teacher(bot, tmp_path / "taught.ss")


def replies(bot, *texts):
    return [bot.reply(text).text for text in texts]


def test_a_lesson_beats_rules_and_reasoners_and_the_newest_wins(teacher):
    teacher.teach([Lesson("hello", "Ahoy."), Lesson("What is 2 + 2?", "Plenty.")])
    teacher.teach([Lesson("Hello!", "Good day.")])
    assert replies(teacher.bot, "hello", "hello", "what is 2 + 2") == ["Good day.", "Good day.", "Plenty."]
    assert "Ahoy" not in teacher.file.read_text()
    assert teacher.bot.reply("What is 2 * 2?").answer == "4"


def test_a_lesson_can_be_tied_to_the_last_reply_or_to_a_topic(teacher):
    teacher.teach([Lesson("why", "Manners.", after="Hi."), Lesson("why", "To sell.", topic="shop")])
    teacher.teach([Lesson("why", "Why not?")])
    said = replies(teacher.bot, "why", "hello", "why", "why", "shop", "why")
    assert said == ["Why not?", "Hi.", "Manners.", "Why not?", "Welcome.", "To sell."]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(said=HOSTILE, reply=HOSTILE)
def test_what_is_taught_stays_text(tmp_path_factory, said, reply):
    bot = Bot([], reasoners=[])
    lessons = [Lesson(said, reply), Lesson("go on", "Tied.", after=reply)]
    Teacher(bot, tmp_path_factory.mktemp("taught") / "taught.ss").teach(lessons)
    assert bot.reply(said).text.endswith(reply)
    assert bot.reply("go on").text == "Tied."
    assert bot.reply("something else").source == "fallback"


def test_the_authors_own_edits_are_kept_and_a_broken_script_loses_nothing(teacher):
    teacher.teach([Lesson("one", "1")])
    teacher.file.write_text(teacher.file.read_text() + "\n+ mine\n- Kept.\n")
    teacher.teach([Lesson("two", "2")])
    assert replies(teacher.bot, "one", "two", "mine") == ["1", "2", "Kept."]
    broken = teacher.file.read_text() + "\n+ (unclosed\n- x\n"
    teacher.file.write_text(broken)
    with pytest.raises(ScriptError, match=r"taught\.ss:"):
        teacher.teach([Lesson("three", "3")])
    teacher.catch_up()
    assert (teacher.file.read_text(), replies(teacher.bot, "two")) == (broken, ["2"])


@pytest.mark.parametrize(
    "dialogue",
    [
        "Open today?\nYes: until six.\nThanks\nAny time.",
        "A title\r\n\r\nCustomer: Open today?\r\nShop: Yes: until six.\r\n\r\nCUSTOMER: Thanks\r\nshop: Any time.",
        "Bot: Welcome.\nAnn: Open today?\nBot: Yes: until\nsix.\nAnn: Thanks\nBot: Any\nBot: time.\nAnn: Bye",
        'you> "Open today?"\nbot> "Yes: until six."\nyou> Thanks\nbot> Any time.',
    ],
)
def test_a_dialogue_is_read_however_it_is_laid_out(dialogue):
    assert lessons_from_dialogue(dialogue) == [Lesson("Open today?", "Yes: until six."), Lesson("Thanks", "Any time.")]
    assert lessons_from_dialogue(dialogue, in_order=True)[1].after == "Yes: until six."


@pytest.mark.parametrize("dialogue", ["", "Hello", "A: hi\nB: hello\nC: hey"])
def test_what_is_no_dialogue_is_refused(dialogue):
    with pytest.raises(InputError, match="dialogue"):
        lessons_from_dialogue(dialogue)


def test_a_name_is_corrected_and_forgotten_everywhere():
    bot = Bot([])
    bot.reply("My name is Ada.")
    [memory] = list_memories(bot, "default")
    with pytest.raises(InputError, match="no fact could be read"):
        correct_memory(bot, "default", memory.id, "???")
    correct_memory(bot, "default", memory.id, memory.text.replace("Ada", "Eve"))
    assert (bot.reply("What is my name?").answer, bot.variables()["name"]) == ("Eve", "Eve")
    forget_memory(bot, "default", list_memories(bot, "default")[0].id)
    assert (bot.reply("What is my name?").answer, list_memories(bot, "default")) == (None, [])
