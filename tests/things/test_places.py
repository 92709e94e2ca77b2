import pytest

ANSWERS = [
    ("What is the capital of Australia?", "Canberra"),
    ("what is the capital of the us", "Washington, D.C."),
    ("What's France's capital?", "Paris"),
    ("capital of Italy?", "Rome"),
    ("What is the capital of Trinidad and Tobago?", "Port of Spain"),
    ("What is the capital of Texas?", "Austin"),
    ("Lima is the capital of which country?", "Peru"),
    ("Which country has Oslo as its capital?", "Norway"),
    ("Is Sydney the capital of Australia?", "no"),
    ("Which country is Lisbon in?", "Portugal"),
    ("what country is sao paulo in", "Brazil"),
    ("Which state is Houston in?", "Texas"),
    ("On which continent is Japan?", "Asia"),
    ("Where is Kenya?", "Africa"),
    ("In which city is Big Ben?", "London"),
    ("What country is the Taj Mahal in?", "India"),
    ("Is Paris in France?", "yes"),
    ("Is Egypt in Europe?", "no"),
    ("What currency do they use in Japan?", "yen"),
    ("What language is spoken in Brazil?", "Portuguese"),
    ("Does Spain border Portugal?", "yes"),
    ("How far is Paris from London?", "340 kilometers"),
    ("Which is bigger, Canada or France?", "Canada"),
    ("Is Turkey larger than Greece?", "yes"),
    ("What is the largest city in Canada?", "Toronto"),
    ("What is the largest country in Africa?", "Algeria"),
]
DECLINED = [
    "What is the capital of Finance?",
    "Where is Sandra?",
    "Where is the milk?",
    "Where is Springfield?",
    "where does jordan",
    "What country are you in?",
    "What was the capital of Germany?",
    "I live in the capital of France.",
]
SENTENCES = [
    ("Where is Chicago?", "Chicago is in Illinois, in the United States."),
    ("What is the capital of Holland?", "The capital of the Netherlands is Amsterdam."),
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
