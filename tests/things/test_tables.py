import pytest

from nlpkit.reasoning.things import catalog
from nlpkit.reasoning.things.dimensions import compare
from nlpkit.reasoning.things.rows import described
from nlpkit.reasoning.things.thing import Thing


def test_every_row_is_understood_and_consistent():
    things = [thing for name in catalog.names() for thing in catalog.senses(name)]
    assert len(things) > 3000
    assert [thing.name for thing in things if thing.height and thing.height > thing.size] == []


def test_nothing_of_everyday_size_is_denser_than_metal():
    solid = (thing for thing in catalog.everything() if thing.size and thing.weight and 1e-4 < thing.size < 1000)
    assert [thing.name for thing in solid if thing.weight / thing.size**3 > 8000] == []


def test_only_the_table_of_second_senses_repeats_a_name():
    assert {thing.table for name in catalog.names() for thing in catalog.senses(name)[1:]} == {"senses"}


@pytest.mark.parametrize("dimension", ["size", "weight"])
def test_a_ladder_of_things_is_in_order(dimension):
    ladder = [catalog.lookup(name) for name in ("ant", "grape", "apple", "cat", "horse", "house", "mountain", "moon")]
    for position, lesser in enumerate(ladder):
        for greater in ladder[position + 1 :]:
            assert (compare(lesser, greater, dimension), compare(greater, lesser, dimension)) == (-1, 1)


def test_a_misspelled_value_is_refused():
    with pytest.raises(ValueError, match="'gren'"):
        described(Thing("pea"), "8mm gren")
