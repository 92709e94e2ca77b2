import pytest

import nlpkit
from nlpkit.dialogue.rooms import Room, addressed
from nlpkit.testing import NOW


@pytest.fixture
def room():
    bot = nlpkit.Bot([], persona=nlpkit.Persona("Kit"), clock=lambda: NOW)
    bot.load_text("+ quiz\n- Do you like tea?\n\n+ yes\n% do you like tea\n- So do I.\n\n+ again\n- <input>", "ss")
    room = Room(bot)
    room.join("Ann")
    room.join("Bob")
    return room


def replies(events):
    return " ".join(event.text for event in events if event.speaker == "Kit")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Kit, hello", "hello"),
        ("kit what time is it", "what time is it"),
        ("How old are you Kit?", "How old are you?"),
        ("What is 2 + 2, kit?", "What is 2 + 2?"),
        ("hi Kit!", "hi"),
        ("tell me @Kit the time", "tell me the time"),
        ("Kit is a bot.", None),
        ("Kit's cat is gray.", None),
        ("I bought a repair kit.", None),
        ("Kitchen is ready", None),
    ],
)
def test_who_is_addressed(line, said):
    assert addressed(line, "Kit") == said


def test_it_answers_when_addressed_or_awaiting_an_answer_or_alone(room):
    assert replies(room.say("Ann", "What is 2 + 2?")) == ""
    assert replies(room.say("Ann", "Kit, quiz")) == "Ann: Do you like tea?"
    assert replies(room.say("Bob", "yes")) == ""
    assert replies(room.say("Ann", "yes")) == "Ann: So do I."
    room.leave("Bob")
    assert "4" in replies(room.say("Ann", "What is 2 + 2?"))


def test_speakers_share_the_conversation_but_not_their_selves(room):
    room.say("Ann", "Kit, what is 5 + 10?")
    assert "30" in replies(room.say("Bob", "Kit, plus 15 more?"))
    room.say("Ann", "I live in York. I have a dog called Rex.")
    room.say("Bob", "I live in Bath.")
    assert "Rex" in replies(room.say("Bob", "Kit, what is Ann's dog called?"))
    assert "Bath" in replies(room.say("Bob", "Kit, where do I live?"))
    assert "Your name is Ann" in replies(room.say("Ann", "Kit, what is my name?"))
    room.say("Ann", "I live in Leeds now.")
    assert replies(room.say("Bob", "Kit, where does Ann live?")) == "Bob: Ann lives in Leeds."


def test_a_whisper_and_what_it_taught_stay_private(room):
    room.say("Bob", "I live in Bath.")
    events = room.whisper("Ann", "I live in York. A wug is a bird.")
    assert not any(event.reaches("Bob") for event in events) and all(event.reaches("Ann") for event in events)
    assert "York" in replies(room.whisper("Ann", "Where do I live?"))
    assert "Bath" in replies(room.whisper("Ann", "Where does Bob live?"))
    for line in ("Where do I live?", "Where does Ann live?", "What is a wug?", "What did I say?", "again", "Repeat"):
        heard = [room.say("Ann", f"Kit, {line}"), room.say("Bob", f"Kit, {line}"), room.whisper("Bob", line)]
        assert not any(secret in replies(events) for events in heard for secret in ("York", "bird"))
    assert [event.to for event in room.whisper("Ann", "psst", to="bob")] == ["Bob"]


def test_a_name_gives_nobodys_memories(room):
    room.bot.reply("I live in Rome.", "Cy")
    room.say("Ann", "I live in York.")
    room.whisper("Ann", "My dog is called Rex.")
    room.leave("Ann")
    for name in ("Ann", "Cy"):
        room.join(name)
        said = replies(room.whisper(name, "Where do I live? Where does Ann live? What is my dog called?"))
        assert not any(secret in said for secret in ("York", "Rome", "Rex"))
    assert room.bot.store.users() == ["Cy"]


@pytest.mark.parametrize("name", ["ann", "KIT", "you", "visitor:1", "A", "Änn", "Ann\n", "x" * 21])
def test_a_taken_or_malformed_name_is_refused(room, name):
    with pytest.raises(nlpkit.InputError):
        room.join(name)
