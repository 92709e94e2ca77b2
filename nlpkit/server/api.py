"""The API for a trusted application, which names the user."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, WebSocket
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from nlpkit.dialogue.reply import Reply
from nlpkit.server.live import Line
from nlpkit.server.responses import Json
from nlpkit.server.service import Served, within_limit

BEARER = Depends(HTTPBearer(auto_error=False))  # for the OpenAPI document; `Access` does the checking
QUICK_PARSE_CHARACTERS = 1_000  # a shorter text is parsed sooner than it is handed to a thread


async def _application(request: Request, service: Served, _: Annotated[object, BEARER]) -> None:
    service.access.application(request)


APPLICATION_ONLY = [Depends(_application)]
router = APIRouter(prefix="/v1", tags=["application"])


class ParseRequest(BaseModel):
    text: str = Field(examples=["What time did the train leave London?"])
    now: datetime | None = Field(None, description="Relative dates are resolved against it.")


class ReplyRequest(BaseModel):
    text: str = Field(examples=["What is 5 + 10?"])
    user: str = Field(description="Whose memory to use.", examples=["u-1042"])


class Step(BaseModel):
    kind: str
    detail: str


class DelayedLine(BaseModel):
    text: str
    seconds: float


class ReplyResponse(BaseModel):
    text: str
    answer: str | None
    source: str
    trace: list[Step]
    delayed: list[DelayedLine]
    extras: dict[str, Any]


@router.post("/parse", dependencies=APPLICATION_ONLY)
async def parse(body: ParseRequest, request: Request, service: Served) -> Json:
    """Every field of the message object."""
    service.access.count_anonymous(request)
    pipeline, text = service.bot.faculties.pipeline, within_limit(body.text)
    if len(text) <= QUICK_PARSE_CHARACTERS:
        return Json(pipeline(text, body.now).to_dict())
    return await run_in_threadpool(lambda: Json(pipeline(text, body.now).to_dict()))


@router.post("/reply", dependencies=APPLICATION_ONLY, response_model=ReplyResponse)
async def reply(body: ReplyRequest, service: Served) -> Json:
    """One turn. It is stored before the response is sent."""
    user = service.access.application_user(body.user)
    return Json((await service.bot.areply(within_limit(body.text), user)).to_dict())


@router.websocket("/live")
async def live(socket: WebSocket, user: str, service: Served) -> None:
    def admit(text: str = "") -> str:
        service.access.application(socket)
        within_limit(text)
        return service.access.application_user(user)

    await Line(socket, service, admit, Reply.to_dict).run()
