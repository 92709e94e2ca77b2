import pytest

import nlpkit

SCRIPTS = {
    "top": "topic: ~sea (sea)\n{}t: I dive.\nt: Do you swim?\n a: (~yes) {}\nt: I row.\nu: (ping) Pong.\n",
    "ss": "> topic sea (sea)\n{}t: I dive.\nt: Do you swim?\n++ ~yes\n- {}\nt: I row.\n+ ping\n- Pong.\n< topic\n",
}
ADDED = {"top": "u: (new) New.\n", "ss": "+ new\n- New.\n"}


@pytest.fixture
def say(tmp_path, clock):
    """Each line is answered by a new bot, on the script as it is then."""

    def restart_and_say(name, script, line, user="default"):
        (tmp_path / name).write_text(script)
        with nlpkit.Bot(tmp_path / name, reasoners=[], store=tmp_path / "bot.db", clock=clock) as bot:
            return bot.reply(line, user).text

    return restart_and_say


@pytest.mark.parametrize("language", SCRIPTS)
def test_a_story_and_its_open_question_survive_restarts_and_edits(say, language):
    name, before = f"a.{language}", SCRIPTS[language].format("", "Good.")
    after = SCRIPTS[language].format(ADDED[language], "Splendid.")
    assert [say(name, before, line) for line in ("the sea", "ping", "ok")] == ["I dive.", "Pong.", "Do you swim?"]
    assert [say(name, after, line) for line in ("yes", "ok")] == ["Splendid.", "I row."]


@pytest.mark.parametrize(("language", "other"), [("top", "topic: ~b ()\nu: (yes) What?"), ("ss", "t: What?")])
def test_state_that_names_removed_rules_does_no_harm(say, language, other):
    for line in ("the sea", "ok"):
        say(f"a.{language}", SCRIPTS[language].format("", "Good."), line)
    assert say(f"a.{language}", other, "yes") == "What?"


def test_memories_and_activation_survive_and_new_limits_apply(say):
    script = """
        $ default "n" = 0 {LIMITS};
        + up
        $ (mem-#-n) + 8;
        - (mem-#-n)
        + show *
        - (mem-#-n) (topic-food-simple-last)
        > node soup
        p: 1 *soup*
        r: Soup again.
        < node
    """
    wide, narrow = script.replace("LIMITS", "-10, 10"), script.replace("LIMITS", "0, 5")
    assert say("a.ss", wide, "I baked a cake. Up!") == "8"
    assert say("a.ss", narrow, "show me soup") == "5 cake"
    assert say("a.ss", f"> node other\nr: Hi.\n< node{narrow}", "well") == "Soup again."


def test_a_memory_that_is_no_longer_shared_is_no_longer_gossiped(say):
    script = '+ i love (*)\n$ remember <cap> as "likes";\n- Noted.\n+ #gossip\n- (gossipname) loves (mem-likes).'
    say("a.ss", f'$ share "likes";\n{script}', "I love tubas", "ann")
    assert say("a.ss", f'$ share "likes";\n{script}', "ok", "ben") == "someone loves tubas."
    assert "tubas" not in say("a.ss", script, "ok", "cat")
