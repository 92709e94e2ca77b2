import pytest

ANSWERS = [
    ("Which is larger, an apple or a watermelon?", "watermelon"),
    ("which is bigger cat or dog", "dog"),
    ("Which is larger, a pineapple or a pine tree?", "pine tree"),
    ("Which is bigger, a balloon or an apple?", "balloon"),
    ("Which is bigger, a rope or a car?", "car"),
    ("Which is longer, a rope or a car?", "rope"),
    ("What weighs less, a spoon or a piano?", "spoon"),
    ("Which goes faster, a snail or a rocket?", "rocket"),
    ("Which animal is the heaviest: a cow, a goat or a hippo?", "hippo"),
    ("Which is the larger animal, a cat or a horse?", "horse"),
    ("Which of these is the smallest: car, ant, house?", "ant"),
    ("Of a bus, a bike and a rocket, which is the slowest?", "bike"),
    ("Is a truck or a bicycle bigger?", "truck"),
    ("Could you tell me which is lighter, a feather or a brick?", "feather"),
    ("Which do you think is taller, a man or a house?", "house"),
    ("Which is faster, light or sound?", "light"),
    ("what's hotter, the sun or ice cream", "sun"),
    ("Which is longer, a yard or a meter?", "meter"),
    ("Which is shorter, an hour or a minute?", "minute"),
    ("Which is bigger, Jupiter or Saturn?", "Jupiter"),
    ("Which is bigger, a chimp or a skink?", "chimp"),
    ("Which is heavier, a kitchen table or a car key?", "kitchen table"),
    ("Which is heavier, a pound of feathers or a pound of lead?", "neither"),
    ("Is a mouse taller than a giraffe?", "no"),
    ("Do elephants weigh more than cars?", "yes"),
    ("Is an ant as big as a horse?", "no"),
    ("Can a cheetah run faster than a man?", "yes"),
    ("Is the sun bigger or smaller than the moon?", "bigger"),
    ("Would an elephant fit in a car?", "no"),
    ("Will a coin fit inside a pocket?", "yes"),
    ("Can you fit a piano in a shoebox?", "no"),
    ("Can a child lift a car?", "no"),
    ("Could a man carry a book?", "yes"),
    ("How tall is a giraffe?", "5.3 meters"),
    ("How many pounds does a cat weigh?", "9.9"),
    ("How tall is the Eiffel Tower in feet?", "1083"),
    ("How fast can a cheetah run?", "110 km/h"),
    ("What is the average weight of a man?", "80 kilograms"),
    ("What is the world's tallest mountain?", "Mount Everest"),
    ("Which animal is the fastest on land?", "cheetah"),
]
DECLINED = [
    "Which brain is bigger, a cow or a human?",
    "Which is larger, a florbin or a snarp?",
    "Which is bigger, a man or a woman?",
    "Which is bigger, an animal or a dog?",
    "Which is heavier, a toy elephant or a cat?",
    "Which is heavier, a small dog or a large cat?",
    "Which is heavier, an elephant or a billion cats?",
    "Which is heavier, an elephant ear or a human ear?",
    "Which is bigger, my dog or a cat?",
    "Who is taller, Mark or Bill?",
    "Is a house not bigger than a cat?",
    "Why is a horse bigger than a cat?",
    "A horse is bigger than a cat.",
    "Would a cow fit in a car?",
    "How tall is the president?",
    "How tall are you?",
    "how tall is mike tyson",
    "How big is the house?",
    "How long does a dog live?",
    "How fast can a pig fly?",
    "What is the tallest mountain in Spain?",
    "the size of a house",
]
SENTENCES = [
    ("Is a mouse taller than a giraffe?", "No, a mouse is shorter than a giraffe."),
    ("Which are heavier, mice or horses?", "Horses are heavier than mice."),
    ("How much does an elephant weigh?", "An elephant typically weighs about 5 tonnes (11,000 pounds)."),
]


@pytest.mark.parametrize(("question", "answer"), ANSWERS)
def test_answers(ask, question, answer):
    assert ask(question).answer == answer


@pytest.mark.parametrize("line", DECLINED)
def test_declines(ask, line):
    assert ask(line).source == "fallback"


@pytest.mark.parametrize(("question", "sentence"), SENTENCES)
def test_sentences(ask, question, sentence):
    assert ask(question).text == sentence
