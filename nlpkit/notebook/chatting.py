"""A chat widget."""

from __future__ import annotations

from collections import deque
from html import escape
from typing import Any

from nlpkit.dialogue.bot import Bot
from nlpkit.errors import NlpkitError

LINES_SHOWN = 200


class Chat:
    """Talks to a bot in a notebook cell. A click on a reply opens its trace."""

    def __init__(self, bot: Bot | None = None, user: str = "default") -> None:
        try:
            import ipywidgets
        except ImportError as error:
            raise NlpkitError("the chat widget needs nlpkit's 'notebook' extra") from error
        self.bot, self.user = bot or Bot(), user
        self._lines: deque[str] = deque(maxlen=LINES_SHOWN)
        self.log = ipywidgets.HTML()
        self.box = ipywidgets.Text(placeholder="Type a message and press Enter", continuous_update=False)
        self.box.layout.width = "98%"
        self.box.observe(self._on_entry, "value")
        self.widget = ipywidgets.VBox([self.log, self.box])

    def say(self, text: str) -> None:
        try:
            reply = self.bot.reply(text, self.user)
            answer = f"<details><summary><b>bot</b> {escape(reply.whole_text)}</summary>{reply._repr_html_()}</details>"
        except NlpkitError as error:
            answer = f"<div><i>{escape(str(error))}</i></div>"
        self._lines.append(f'<div style="opacity:.7"><b>you</b> {escape(text)}</div>{answer}')
        # A reversed column keeps the newest line in view.
        style = "max-height:24em;overflow-y:auto;display:flex;flex-direction:column-reverse;line-height:1.6"
        self.log.value = f'<div style="{style}"><div>{"".join(self._lines)}</div></div>'

    def _on_entry(self, change: dict[str, Any]) -> None:
        if change["new"].strip():
            self.box.value = ""
            self.say(change["new"])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self.widget._repr_mimebundle_(**options)
