import pytest

import nlpkit
from conceptnet_loader import build_graph
from nlpkit.reasoning.knowledge.layers import Knowledge

FACTS = """\
start,relation,end
zorb,IsA,tool
zorb,used for,polishing lenses
zorb,AtLocation,aisle 4
zorb,HasA,battery
hammer,UsedFor,to crack nuts
jaguar,IsA,car
duck,NotCapableOf,swim
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "facts.csv"
    path.write_text(FACTS)
    return nlpkit.Bot([], facts=path)


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("What is a zorb?", "A zorb is a tool used for polishing lenses."),
        ("What do I use to polish lenses?", "You can use a zorb to polish lenses."),
        ("Where can I find a zorb?", "You would find a zorb in aisle 4."),
        ("What does a zorb have?", "A zorb has a battery."),
        ("Name a tool", "A zorb is a tool."),
        ("What is a hammer for?", "A hammer is used for cracking nuts."),
        ("Can a duck swim?", "No, a duck cannot swim."),
        ("Does a jaguar have wheels?", "Yes, a jaguar has wheels."),
    ],
)
def test_the_authors_facts_come_before_the_graph(shop, question, sentence):
    assert shop.reply(question).text == sentence


def test_what_a_user_said_comes_first_and_is_theirs_alone(shop):
    for statement in ("A quillet is a kind of boat.", "A wug is a duck.", "Ducks can swim."):
        shop.reply(statement, user="ann")
    assert shop.reply("Can a quillet float?", user="ann").answer == "yes"
    assert shop.reply("Is a quillet an animal?", user="ann").answer == "no"
    assert shop.reply("Can a wug swim?", user="ann").answer == "yes"
    assert shop.reply("Can a quillet float?", user="bob").answer is None


def test_kinds_chain_through_the_layers():
    knowledge = Knowledge([("quillet", "IsA", "boat"), ("dog", "IsA", "product")])
    assert knowledge.is_a("quillet", "vehicle") and knowledge.is_a("dog", "animal") and knowledge.knows("quillet")
    assert not knowledge.is_a("quillet", "animal")


@pytest.mark.parametrize(
    ("facts", "message"),
    [("missing.csv", "No such file"), ([("a", "IsA")], "a start, a relation and an end"), ([("a", "", "b")], "text")],
)
def test_bad_facts(facts, message):
    with pytest.raises(nlpkit.NlpkitError, match=message):
        Knowledge(facts)


def test_a_bots_graph_needs_wordnet(tmp_path):
    with pytest.raises(nlpkit.NlpkitError, match="--wordnet"):
        Knowledge(build_graph(tmp_path / "own.graph", [("a", "IsA", "b")]).path)


def test_a_remark_on_people_does_not_say_what_friends_do(shop):
    shop.reply("People deserve higher pay.", user="cy")
    assert shop.reply("What do friends do?", user="cy").source != "reasoner:common_sense"
