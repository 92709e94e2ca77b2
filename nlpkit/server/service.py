"""What the routes share: the bot, who may use it, and the lessons that any worker may have added."""

from pathlib import Path
from typing import Annotated

from fastapi import Depends
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from nlpkit.dialogue.bot import Bot
from nlpkit.dialogue.teaching import Teacher
from nlpkit.message import MAX_CHARACTERS
from nlpkit.server.access import Access
from nlpkit.server.settings import Settings


class Service:
    def __init__(self, bot: Bot, settings: Settings) -> None:
        self._bot, self.settings, self.access = bot, settings, Access(settings)
        self.teacher = Teacher(bot, Path(settings.taught_file)) if settings.taught_file else None

    @property
    def bot(self) -> Bot:
        if self.teacher:
            self.teacher.catch_up()
        return self._bot


async def _service(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]


def within_limit(text: str, limit: int = MAX_CHARACTERS) -> str:
    if len(text) > limit:
        raise HTTPException(413, f"the text has {len(text):,} characters; the limit is {limit:,}")
    return text
