"""An example plug-in. Its reasoner reads the message, and falls back on what the user has told the bot."""

from nlpkit import Answer, Context, Message, Plugin

# The sign that begins in each month, and the day on which it does.
SIGNS = [
    *[("Aquarius", 20), ("Pisces", 19), ("Aries", 21), ("Taurus", 20), ("Gemini", 21), ("Cancer", 21)],
    *[("Leo", 23), ("Virgo", 23), ("Libra", 23), ("Scorpio", 23), ("Sagittarius", 22), ("Capricorn", 22)],
]


def star_sign(message: Message, context: Context) -> Answer | None:
    words = {word.lower() for word in message.words}
    if not (message.is_question and "sign" in words and words & {"star", "zodiac"}):
        return None
    dates = message.dates
    if not dates and "my" in words and (birthday := context.facts.lookup("my birthday")):
        dates = context.parse(birthday).dates
    if not dates:
        return None
    day = dates[0]
    sign, _ = SIGNS[day.month - 1 if day.day >= SIGNS[day.month - 1][1] else day.month - 2]
    return Answer(f"That would be {sign}.", sign, (f"{day:%B} {day.day} falls in {sign}",))


plugin = Plugin("zodiac", reasoners=[star_sign])
