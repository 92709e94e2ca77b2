"""`<system>`: a shell command, for trusted scripts only."""

from __future__ import annotations

from dataclasses import dataclass

from nlpkit.script.evaluator import Declined, Frame, Part, Template

TIMEOUT_SECONDS = 10
# How an argument is named in each state of quoting, so that it is always one word and never read as shell.
ARGUMENT = {"": '"${%d}"', '"': "${%d}", "'": "'\"${%d}\"'"}


@dataclass(frozen=True, slots=True)
class System(Part):
    """Only the author's text is the command. Whatever a tag inside it gives is passed beside it, as an argument."""

    body: Template

    def render(self, frame: Frame) -> str:
        if not frame.run.trusted:
            frame.run.scene.trace.add("note", f"{frame.source}: <system> runs only with trust_scripts=True")
            return ""
        import subprocess

        command, arguments = "", []
        for part in self.body:
            if not isinstance(part, str):
                arguments.append(part.render(frame).strip())
            command += part if isinstance(part, str) else ARGUMENT[_open_quote(command)] % len(arguments)
        try:
            return subprocess.run(
                ["sh", "-c", command, "sh", *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TIMEOUT_SECONDS,
            ).stdout.strip()
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            raise Declined(f"<system> failed: {error}") from None


def _open_quote(command: str) -> str:
    """The quote that is open at the end of a command. `$(` starts afresh, until its `)`."""
    quotes, escaped, last = [""], False, ""
    for character in command:
        if escaped or (character == "\\" and quotes[-1] != "'"):
            escaped = not escaped
        elif character in "'\"" and quotes[-1] in ("", character):
            quotes[-1] = "" if quotes[-1] else character
        elif last + character == "$(" and quotes[-1] != "'":
            quotes.append("")
        elif character == ")" and not quotes[-1] and len(quotes) > 1:
            quotes.pop()
        last = character
    return quotes[-1]
