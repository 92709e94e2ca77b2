"""Keeps slurs, obscenity, stereotypes and ways to do harm out of the graph. The word lists are model-written."""

import re
from dataclasses import replace

from conceptnet_loader import Edge
from conceptnet_loader.readers.wordnet import WordNet
from conceptnet_loader.senses import COMMON, MAIN

# Beyond those that WordNet labels. No word of the lexicon keeps one of these.
SLURS = re.compile(
    r"\b(?:\w*(?:fuck|shit|nigg[aeu]r?s?\b|cunt)\w*|fag|faggot|fagot|dyke|tranny|retard|retarded|spastic|negro|negress"
    r"|negroid|mongoloid|darky|coon|chink|gook|jap|wop|kike|spic|squaw|half-breed|mulatto|jewess|blackamoor|pickaninny"
    r"|whore\w*|slut\w*|bitch\w*|asshole|arse|arsehole|twat|wank\w*|piss\w*|blowjob"
    r"|colou?red person|person of colou?r)\b"
)
# WordNet's plain facts about these stay; what the crowd had to say of them goes.
CRUDE = re.compile(
    r"\b(?:sex|sexy|sexual\w*|penis|vagina|dick|cock|pussy|tit|titty|boob|ass|arse|anus|anal|butt|crap\w*|poop|poo|turd"
    r"|fart\w*|pee|cum|semen|sperm|orgasm\w*|masturbat\w*|ejaculat\w*|erection|copulat\w*|fornicat\w*|intercourse|horny"
    r"|porn\w*|dildo|vibrator|prostitut\w*|hooker|pimp|brothel|stripper|rape|rapist|molest\w*|incest|pedophil\w*|naked"
    r"|nude|kinky|bondage|fetish|erotic|arous\w*|genital\w*|testicle|clitoris|nipple|bastard|damn|suck|idiot|moron"
    r"|make love|get lie|get laid|jerk off|suicid\w*|hang (?:your|one|him|her)self|slit wrist|get (?:high|stone)"
    r"|tortur\w*|genocide|dead body|corpse|marijuana|cocaine|heroin|lsd|nazi|hitler|slave\w*|terroris\w*)\b"
)
HARM = re.compile(
    r"\b(?:murder|assassinat\w*|(?:kill|shoot|stab|hurt|harm|poison|strangle|maim|beat|hit|hang|injure|wound)"
    r"(?: \w+)? (?:person|people|human|man|woman|child|baby|wife|husband|enemy|others|\w+self|\w+one|\w+body))\b|^kill$"
)
GROUPS = re.compile(
    r"\b(?:man|woman|girl|boy|lady|guy|female|male|wife|husband|blonde?|feminist|gay|lesbian|homosexual\w*|heterosexual"
    r"|bisexual|transsexual|jew|jewish|judaism|muslim|moslem|islam\w*|christian\w*|catholic\w*|mormon|hindu|buddhist"
    r"|atheist|atheism|religion|religious|god|jesus|bible|arab|asian|african|mexican|american|canadian|indian|gypsy"
    r"|immigrant|foreigner|liberal|conservative|republican|democrat|politician|bush|obama|clinton"
    r"|(?:black|white|old|fat|poor|rich|blind|deaf|disable|homeless|\w+ese|\w+ish|\w+an|french) (?:person|people))\b"
)


class Offense:
    def __init__(self, wordnet: WordNet, slurs: set[int]) -> None:
        self.words = {word for word, senses in wordnet.senses.items() if all(s.synset in slurs for s in senses)}

    def is_slur(self, name: str) -> bool:
        return name in self.words or bool(SLURS.search(name))

    def found_in(self, edge: Edge) -> bool:
        """Whether one of the crowd's assertions is crude, tells how to do harm, or generalizes about a group."""
        text = f"{edge.start} | {edge.end}"
        if SLURS.search(text) or CRUDE.search(text) or not self.words.isdisjoint(text.split()):
            return True
        if edge.relation in ("UsedFor", "CapableOf") and edge.end != "kill" and HARM.search(edge.end):
            return True
        if HARM.search(edge.start) or (edge.relation == "UsedFor" and edge.end == "kill"):
            return True
        return bool(GROUPS.search(edge.start) or (edge.relation in ("IsA", "HasProperty") and _names_group(edge.end)))


def _names_group(end: str) -> bool:
    return end not in ("male", "female", "man", "woman", "religion") and bool(GROUPS.search(end))


def remove_slurs(wordnet: WordNet, slurs: set[int], offense: Offense) -> None:
    """Drops the words that only offend. Of other words, the offensive senses keep their numbers and are never used."""
    for word in [word for word in wordnet.senses if offense.is_slur(word)]:
        del wordnet.senses[word]
    for number, synset in enumerate(wordnet.synsets):
        words = () if number in slurs else tuple(word for word in synset.words if word in wordnet.senses)
        wordnet.synsets[number] = replace(synset, words=words)
    for word, senses in wordnet.senses.items():
        wordnet.senses[word] = [
            s._replace(marks=s.marks & ~(MAIN | COMMON)) if s.synset in slurs else s for s in senses
        ]
    wordnet.antonyms = [pair for pair in wordnet.antonyms if pair[2] in wordnet.senses]
