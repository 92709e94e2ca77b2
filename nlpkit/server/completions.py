"""OpenAI's chat completions protocol, for the clients that already speak it."""

import re
import secrets
import time
from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import Response

from nlpkit.dialogue.replay import reply_to_dialogue
from nlpkit.dialogue.reply import Reply
from nlpkit.server.api import APPLICATION_ONLY
from nlpkit.server.responses import Json
from nlpkit.server.service import Served, within_limit
from nlpkit.state import to_json

MODEL = {"id": "nlpkit", "object": "model", "created": 0, "owned_by": "nlpkit"}
router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"], dependencies=APPLICATION_ONLY)


class ContentPart(BaseModel):
    type: str
    text: str = ""


class ChatMessage(BaseModel):
    role: str
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class StreamOptions(BaseModel):
    include_usage: bool | None = False


class CompletionRequest(BaseModel):
    """Sampling parameters are accepted and have no effect."""

    messages: list[ChatMessage] = Field(min_length=1)
    model: str = "nlpkit"
    user: str | None = Field(None, description="Whose memory to use. Without it, the bot knows only `messages`.")
    safety_identifier: str | None = Field(None, description="Stands in for `user`.")
    n: int | None = Field(1, ge=1, le=1)
    stream: bool | None = False
    stream_options: StreamOptions | None = None


@router.get("/models")
async def models() -> Json:
    return Json({"object": "list", "data": [MODEL]})


@router.get("/models/{model}")
async def model(model: str) -> Json:
    if model != MODEL["id"]:
        raise HTTPException(404, "the only model is 'nlpkit'")
    return Json(MODEL)


@router.post("/chat/completions")
async def completions(body: CompletionRequest, request: Request, service: Served) -> Response:
    """Answers the last message. The reply's answer, source and trace come under `nlpkit`."""
    if body.messages[-1].role != "user":
        raise HTTPException(400, "the last message must have the role 'user'")
    if isinstance(parts := body.messages[-1].content, list):
        for part in parts:
            if part.type != "text":
                raise HTTPException(400, f"the bot reads only text, not a part of type {part.type!r:.40}")
    said = [message.text for message in body.messages if message.role == "user"]
    text = within_limit(said[-1])
    if user := body.user or body.safety_identifier:
        reply = await service.bot.areply(text, service.access.application_user(user))
    else:
        service.access.count_anonymous(request)
        reply = await run_in_threadpool(reply_to_dialogue, service.bot, said)
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": MODEL["id"]}
    content, usage = reply.whole_text, _usage(text, reply)
    if body.stream:
        chunks = _chunks(content, usage if body.stream_options and body.stream_options.include_usage else None)
        events = [to_json({**head, "object": "chat.completion.chunk", **chunk}) for chunk in chunks]
        return Response("".join(f"data: {event}\n\n" for event in [*events, "[DONE]"]), media_type="text/event-stream")
    message = {"role": "assistant", "content": content, "refusal": None}
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": "stop"}
    return Json({**head, "object": "chat.completion", "choices": [choice], "usage": usage, "nlpkit": reply.to_dict()})


def _usage(text: str, reply: Reply) -> dict[str, int]:
    """Counted in words: there are no model tokens."""
    prompt, completion = len(text.split()), len(reply.whole_text.split())
    return {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": prompt + completion}


def _chunks(content: str, usage: dict[str, int] | None) -> Iterator[dict[str, Any]]:
    words = [{"content": word} for word in re.findall(r"\S+\s*|\s+", content)]
    for delta in ({"role": "assistant", "content": ""}, *words, {}):
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": None if delta else "stop"}
        yield {"choices": [choice]} | ({"usage": None} if usage else {})
    if usage:
        yield {"choices": [], "usage": usage}
