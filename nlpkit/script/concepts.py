"""What `~word` stands for: a script's own concept, else a built-in one, else WordNet's synonyms and kinds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from nlpkit.script.words import flattened

YES = "yes|yeah|yep|yup|yea|ya|aye|sure|certainly|absolutely|definitely|indeed|of course|ok|okay|all right|alright"
NO = "no|nope|nah|never|not really|not at all|no way|of course not|certainly not|absolutely not|no thanks|no thank you"

# Model-written. Members are in the normalizer's spelling, so contractions are written out.
BUILT_IN = {
    "yes": YES,
    "yesanswer": YES,
    "no": NO,
    "noanswer": NO,
    "why": "why|why not|how come|how so|what for|why is that|why do you ask",
    "dunno": "dunno|i do not know|do not know|no idea|i have no idea|not sure|i am not sure|no clue|who knows",
    "like": "like|love|enjoy|prefer|adore|fancy|care for|be fond of|be keen on",
    "qwords": "who|whom|whose|what|which|when|where|why|how",
    "emohello": "hello|hi|hey|hiya|howdy|greetings|yo|hi there|hello there|good morning|good afternoon|good evening",
    "emogoodbye": "goodbye|good bye|bye|bye bye|farewell|see you|see you later|so long|good night|talk to you later",
    "emothanks": "thanks|thank you|thanks a lot|many thanks|thank you very much|thank you so much|cheers",
    "emoapology": "sorry|i am sorry|so sorry|my apologies|i apologize|excuse me|pardon me|my bad",
    "emohowzit": "how are you|how are you doing|how is it going|how do you do|how are things|what is up",
    "emolaugh": "ha|haha|ha ha|hahaha|hehe|heh|lol|lmao|rofl",
    "emomaybe": "maybe|perhaps|possibly|could be|i guess|i suppose",
    "emosurprise": "wow|whoa|oh my|no kidding|amazing|gosh",
    "emohappy": "yay|hooray|great|awesome|wonderful|cool|excellent",
    "emosad": "alas|oh no|oh dear|too bad|what a shame|what a pity",
    "emomisunderstand": "huh|what|pardon|come again|what do you mean|i do not understand",
}


def members(name: str, defined: Mapping[str, Sequence[str]]) -> list[str]:
    """A concept's words and phrases. One of a script's own may hold others, each written `~name`."""
    return flattened(name, lambda inner: _own_members(inner, defined), "~")


def alike(name: str, defined: Mapping[str, Sequence[str]]) -> list[str]:
    """What a reply may say for `~name`. From WordNet that is the word or a direct kind, never a remote one."""
    if name in defined or name in BUILT_IN:
        return [member for member in members(name, defined) if name in defined or not member.startswith("be ")]
    from conceptnet_loader import shipped_graph

    word = name.replace("_", " ")
    return [word, *shipped_graph().hyponyms(word)]


def _own_members(name: str, defined: Mapping[str, Sequence[str]]) -> Iterable[str]:
    if name in defined:
        return defined[name]
    if name in BUILT_IN:
        return BUILT_IN[name].split("|")
    from conceptnet_loader import shipped_graph

    graph, word = shipped_graph(), name.replace("_", " ")
    related = (word, *graph.synonyms(word), *graph.hyponyms(word, depth=None))
    return [member.replace("-", " ").replace("'s", " 's") for member in related]
