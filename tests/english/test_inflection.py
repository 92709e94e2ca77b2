import pytest

from nlpkit.english import inflection


def rows(text):
    return [tuple(row.strip().split("/")) for row in text.split(",")]


NOUNS = rows("""
    cat/cats, box/boxes, berry/berries, day/days, knife/knives, pocketknife/pocketknives, fireman/firemen, human/humans,
    child/children, tomato/tomatoes, shoe/shoes, piano/pianos, bus/buses, glass/glasses, house/houses, horse/horses,
    cookie/cookies, pie/pies, peach/peaches, headache/headaches, sheep/sheep, scissors/scissors, olive/olives,
    pine tree/pine trees, cup of tea/cups of tea, mother-in-law/mothers-in-law, Mouse/Mice, DVD/DVDs, glove/gloves,
    flamingo/flamingos, kiwi/kiwis, cactus/cacti, specimen/specimens, iPhone/iPhones, blouse/blouses, toe/toes
""")
VERBS = rows("""
    walk/walks/walked/walked/walking, go/goes/went/gone/going, be/is/was/been/being, try/tries/tried/tried/trying,
    stop/stops/stopped/stopped/stopping, open/opens/opened/opened/opening, die/dies/died/died/dying,
    prefer/prefers/preferred/preferred/preferring, see/sees/saw/seen/seeing, fix/fixes/fixed/fixed/fixing,
    pick up/picks up/picked up/picked up/picking up, make/makes/made/made/making, play/plays/played/played/playing,
    panic/panics/panicked/panicked/panicking, agree/agrees/agreed/agreed/agreeing, can/can/can/can/can
""")
ADJECTIVES = rows("""
    tall/taller/tallest, big/bigger/biggest, large/larger/largest, heavy/heavier/heaviest, good/better/best,
    expensive/more expensive/most expensive, clever/cleverer/cleverest, small/smaller/smallest, wide/wider/widest,
    far/farther/farthest, simple/simpler/simplest, red/redder/reddest, fine/finer/finest, green/greener/greenest,
    pale/paler/palest, honest/more honest/most honest
""")


@pytest.mark.parametrize(("one", "many"), NOUNS)
def test_nouns(one, many):
    assert (inflection.plural(one), inflection.singular(many), inflection.singular(one)) == (many, one, one)


@pytest.mark.parametrize("forms", VERBS)
def test_verbs(forms):
    changes = inflection.third_person, inflection.past, inflection.participle, inflection.gerund
    assert tuple(change(forms[0]) for change in changes) == forms[1:]


@pytest.mark.parametrize(("plain", "more", "most"), ADJECTIVES)
def test_adjectives(plain, more, most):
    assert (inflection.comparative(plain), inflection.superlative(plain)) == (more, most)
    assert {inflection.positive(form) for form in (plain, more, most)} == {plain}


@pytest.mark.parametrize("text", ["", " ", "s", "er", "é", "İs", "42", " of "])
def test_odd_text_gives_text(text):
    for name in [
        "plural",
        "singular",
        "past",
        "participle",
        "gerund",
        "third_person",
        "comparative",
        "superlative",
        "positive",
    ]:
        assert isinstance(getattr(inflection, name)(text), str)
