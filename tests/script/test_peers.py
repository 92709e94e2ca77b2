"""Seeded comparisons with rivescript-python and python-aiml, on generated scripts and input."""

import random
import warnings

import pytest

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import aiml
    from rivescript import RiveScript

WORDS = ["ant", "bee", "cow", "doe", "elk"]
SEEDS = range(25)


def line(rng, extra=()):
    return " ".join(rng.choices([*WORDS, *extra], k=rng.randint(1, 5)))


def rive_pattern(rng):
    def piece():
        one, other = rng.sample(WORDS, 2)
        return rng.choice([one, one, one, "*", "*", "#", "_", f"({one}|{other})", f"({one} {other}|{one})", "(@herd)"])

    pieces = [piece() for _ in range(rng.randint(1, 3))]
    # rivescript-python lets a wildcard beside an optional take part of a word, or a space.
    edge = rng.choice([0, len(pieces)])
    if rng.random() < 0.3 and pieces[min(edge, len(pieces) - 1)] in WORDS:
        pieces.insert(edge, rng.choice(["[*]", f"[{rng.choice(WORDS)}]"]))
    return " ".join(pieces)


def rive_reply(rng, number):
    tags = ["<star>", "<formal>", "<person>", "<get v>", "<set v=<star>>", "<add n=2><get n>", "<input>", "<bot name>"]
    tags += ["{topic=random}", "{topic=barn}", "{topic=field}", "{@where}", "{uppercase}<star>{/uppercase}"]
    return f"r{number} {' '.join(rng.sample(tags, 3))} {rng.choice(WORDS)}"


def rive_script(rng):
    lines = [
        "! var name = Kit",
        "! array herd = cow elk",
        "! person ant = bee",
        "! person bee = ant",
        "! sub calf = cow",
    ]
    heading = {"random": "", "barn": "includes field inherits random", "field": rng.choice(["", "inherits random"])}
    for topic, relations in heading.items():
        lines += [f"> topic {topic} {relations}", "+ where", f"- {topic} <get v>"]
        for pattern in dict.fromkeys(rive_pattern(rng) for _ in range(12)):
            lines.append(
                f"+ {pattern}" + (f"{{weight={rng.randint(1, 3)}}}" if pattern != "*" and rng.random() < 0.1 else "")
            )
            if rng.random() < 0.2:
                lines.append(f"* <get n> > {rng.randint(0, 9)} => {rive_reply(rng, len(lines))}")
            lines.append(f"- {rive_reply(rng, len(lines))}")
        lines += [f"+ {rng.choice(WORDS)} *", f"% * {rng.choice(WORDS)}", f"- p{len(lines)} <botstar>", "< topic"]
    return "\n".join(lines)


@pytest.mark.parametrize("seed", SEEDS)
def test_rivescript_replies_agree(bot_of, seed):
    rng = random.Random(seed)
    script, peer = rive_script(rng), RiveScript()
    peer.stream(script)
    peer.sort_replies()
    bot = bot_of(script, "rive", fallback="[ERR: No Reply Matched]")
    for _ in range(40):
        said = line(rng, ["7", "calf"])
        ours, theirs = bot.reply(said), peer.reply("default", said)
        if "Deep recursion" in theirs:  # the two give up at different points, so their variables now differ
            assert "redirects went more than 50 deep" in ours.trace[-1].detail
            break
        assert ours.text.split() == theirs.split(), said


def aiml_pattern(rng):
    return " ".join(rng.choices([*map(str.upper, WORDS), "*", "*", "_"], k=rng.randint(1, 3)))


def aiml_script(rng):
    categories = ["<category><pattern>*</pattern><template>none</template></category>"]
    for number in range(60):
        pattern, word = aiml_pattern(rng), rng.choice(WORDS)
        that = f"<that>{aiml_pattern(rng)}</that>" if rng.random() < 0.3 else ""
        tags = ['<get name="v"/>', f'<set name="v">{word}</set>', f'<think><set name="topic">{word}</set></think>']
        tags += [f'<condition name="v"><li value="{word}">same</li><li>other</li></condition>', "<srai>FIXED</srai>"]
        template = f"r{number} {' '.join(rng.sample(tags, 2))} {line(rng)}"
        category = f"<category><pattern>{pattern}</pattern>{that}<template>{template}</template></category>"
        if pattern.strip("_ ") or that:
            categories.append(f'<topic name="{word.upper()}">{category}</topic>' if rng.random() < 0.2 else category)
    categories = [category for category in categories if "<pattern>_</pattern>" not in category]
    fixed = "<category><pattern>FIXED</pattern><template>fixed</template></category>"
    return f'<aiml version="1.0.1">{fixed}{"".join(categories)}</aiml>'


@pytest.mark.parametrize("seed", SEEDS)
def test_aiml_replies_agree(bot_of, tmp_path, seed):
    rng = random.Random(seed)
    script, peer = aiml_script(rng), aiml.Kernel()
    (tmp_path / "bot.aiml").write_text(script)
    peer.verbose(False)
    peer.learn(str(tmp_path / "bot.aiml"))
    bot = bot_of(script, "aiml")
    for _ in range(60):
        said = line(rng)
        assert bot.reply(said).text.split() == peer.respond(said).split(), said
