"""Reads the output of a ChatScript rule."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice, product

from nlpkit.script.book import Script, check_length
from nlpkit.script.diagnostics import Malformed
from nlpkit.script.evaluator import Part, Template, Test, joined
from nlpkit.script.languages.chatscript.conditions import (
    SCOPES,
    SYSTEM_VALUES,
    VARIABLE,
    Combined,
    operand,
    read_test,
)
from nlpkit.script.languages.chatscript.model import Unsupported
from nlpkit.script.languages.chatscript.parts import (
    FLAGS,
    FUNCTIONS,
    Block,
    ChatCall,
    Computation,
    Option,
    Options,
    tidy,
    topic_name,
)
from nlpkit.script.languages.chatscript.statements import Expander
from nlpkit.script.languages.chatscript.stock import LEFT_OUT
from nlpkit.script.languages.superscript.cursor import Cursor
from nlpkit.script.templates import Assign, Cases, Variable

MAX_WORDINGS = 32

NAMED = rf"{VARIABLE}|'?_\d+\b|%(?i:{'|'.join(SYSTEM_VALUES)})\b"
PROSE = re.compile(r"""(?:[^\W_]+(?![\w(:@]|\s*\()|[ .,?!;-]|'(?!_))+""")
PLAIN = re.compile(r"\\(.)|(\w+://[^\s\]]+|[\w.-]+@\w[\w.-]*)|(\w+|.)")
CALL = re.compile(r"\^(\w+)\s*\(|(\w+)\(")
ARGUMENT = re.compile(r"""\s*((?:\^?"[^"]*"|[^\s()\[\]{}",])+)[\s,]*""")
VALUE = re.compile(rf"""\s*({NAMED}|"[^"]*"|-?\d+(?:\.\d+)?\b|[^\s\[\]{{}}]+)""")
OPERATOR = re.compile(r" ([-+*/%]) (?=[$_'%\d^-])")
LETTER = re.compile(r"\s*([a-q]):")
GUARD = re.compile(rf"\s*(!?{VARIABLE})(?![\w-])(?!\s*[-+*/]?=)(?=\s)")
CONDITION = re.compile(r"\s*\(([^()]*)\)")
ELSE = re.compile(r"\s*\^?else\b(\s+\^?if\b)?")


class OutputReader(Cursor):
    def __init__(self, text: str, script: Script, macros: Expander, topic: str) -> None:
        super().__init__(text, script)
        self.macros, self.topic = macros, topic
        self.flags: list[str] = []
        self.letters: list[str] = []  # of the rejoinders that its choices select

    def template(self, *stops: str) -> Template:
        parts: list[str | Part] = []
        while not self.done and not self.sees(*stops):
            parts += self.piece()
        return joined(parts)

    def piece(self) -> Template:
        if prose := self.take(PROSE):
            return (prose[0],)
        for token, build in PIECES:
            if found := self.take(token):
                return build(self, found)
        if call := self.call():
            return call
        plain = self.take(PLAIN)
        assert plain
        if plain[0] == "]":
            raise Malformed("']' closes nothing", "remove it, or write \\] for the character")
        return (plain[2] or (plain[3] or "").replace("_", " ") or {"n": "\n"}.get(plain[1], plain[1]),)

    def inner(self, text: str) -> Template:
        reader = OutputReader(text, self.script, self.macros, self.topic)
        reader.flags, reader.letters, reader.depth = self.flags, self.letters, self.depth
        reader.open()
        return reader.template()

    def options(self, found: re.Match[str]) -> Template:
        options = [self.option()]
        while self.sees("[", " [") and self.skip("["):
            options.append(self.option())
        return (Options(tuple(options)),)

    def option(self) -> Option:
        self.open()
        letter, guard = self.take(LETTER), self.take(GUARD)
        body = self.template("]")
        self.close("]", "[")
        if guard and body in ((), (" ",)):  # nothing but the variable, which is then the text
            body = operand(guard[1].lstrip("!"))
        self.letters += [letter[1]] if letter else []
        return Option(body, read_test(guard[1], self.script) if guard else None, letter[1] if letter else "")

    def assignment(self, found: re.Match[str]) -> Template:
        name, scope = (found[2].casefold(),), SCOPES[found[1] or ""]
        value, steps = self.value(), []
        while operator := self.take(OPERATOR):
            value = (Computation(value, operator[1], self.value()),)
            steps.append(operator)
            check_length(steps)
        if found[3]:
            value = (Computation((Variable(name, scope),), found[3], value),)
        if name[0].startswith("cs_"):
            raise Unsupported(f"the engine's variable ${found[2]} is not supported: the turn is not a script")
        return (Assign(name, value, scope=scope),)

    def value(self) -> Template:
        self.skip("")
        if self.sees('^"') and (quoted := self.take(FORMAT)):
            return self.inner(quoted[1])
        if call := self.call():
            return call
        if not (found := self.take(VALUE)):
            raise Malformed("the assignment has no value", "write it as $name = value")
        return operand(found[1])

    def branches(self, found: re.Match[str]) -> Template:
        branches: list[tuple[Test | None, Template]] = [(self.condition(), (Block(self.block()),))]
        while other := self.take(ELSE):
            branches.append((self.condition() if other[1] else None, (Block(self.block()),)))
        return (Cases(tuple(branches)),)

    def condition(self) -> Test:
        if not (found := self.take(CONDITION)):
            raise Unsupported("an if that calls a function or holds a pattern is not supported")
        alternatives = [re.split(r"(?i) and ", part) for part in re.split(r"(?i) or ", found[1])]
        if not all(test.strip() for tests in alternatives for test in tests):
            raise Malformed("the if has no condition", "write it as if ($pet) { ... }")
        groups = [Combined(tuple(read_test(test.strip(), self.script) for test in tests)) for tests in alternatives]
        return Combined(tuple(groups), any_of=True)

    def block(self) -> Template:
        if not self.skip("{"):
            raise Malformed("a block in braces must follow", "write it as if ($pet) { ... }")
        self.open()
        body = self.template("}")
        self.close("}", "{")
        return body

    def call(self) -> Template:
        """A function of ours or a macro needs no `^` before it."""
        found = CALL.match(self.text, self.at)
        written = (found[1] or found[2]) if found else ""
        name = written.casefold()
        if not found or not (found[1] or name in FUNCTIONS or name in FLAGS or name in self.macros.macros):
            return ()
        self.at = found.end()
        self.open()
        arguments = self.arguments()
        self.close(")", f"^{written}(")
        if name in self.macros.macros:
            return (Block(self.inner(self.macros.expand(name, arguments, self.depth))),)
        if name in FLAGS:
            self.flags.append(FLAGS[name])
            return ("",)
        self.check(written, arguments)
        return (ChatCall(written, tuple(map(self.argument, arguments))),)

    def arguments(self) -> list[str]:
        arguments = []
        while not self.skip("") or not self.sees(")"):
            start = self.at
            if CALL.match(self.text, self.at) and self.skip_call():
                arguments.append(self.text[start : self.at])
            elif found := self.take(ARGUMENT):
                arguments.append(found[1])
            else:
                break
        return arguments

    def skip_call(self) -> bool:
        depth = 0
        for end in range(self.at, len(self.text)):
            depth += {"(": 1, ")": -1}.get(self.text[end], 0)
            if self.text[end] == ")" and not depth:
                self.at = end + 1
                return True
        return False

    def argument(self, written: str) -> Template:
        if written.startswith("'$"):  # the variable's name, not its value
            return (written[2:],)
        return self.inner(written) if written[0] == "^" or written[-1] == ")" else operand(written)

    def check(self, written: str, arguments: list[str]) -> None:
        name = written.casefold()
        if name not in FUNCTIONS:
            if area := next((area for area, names in LEFT_OUT.items() if re.fullmatch(names, name)), None):
                raise Unsupported(f"^{written} is not supported: nlpkit leaves out {area}")
            self.script.refer("function", written)
            return
        code = FUNCTIONS[name].__code__
        if not 0 <= code.co_argcount - 1 - len(arguments) <= len(FUNCTIONS[name].__defaults__ or ()):
            raise Malformed(
                f"^{written} is given {len(arguments)} arguments",
                f"write ^{name}({' '.join(code.co_varnames[1 : code.co_argcount])})",
            )
        if arguments and arguments[0][0] not in "$^_'%":
            if name == "reuse":
                self.script.refer("label", label_key(arguments[0], self.topic))
            elif name in ("respond", "gambit") and arguments[0] != "~":
                self.script.refer("topic" if name == "gambit" else "called topic", topic_name(arguments[0]))
            elif name == "pick":
                self.script.refer("concept", topic_name(arguments[0]))

    def concept(self, found: re.Match[str]) -> Template:
        self.script.refer("concept", found[1].casefold())
        return (ChatCall("pick", ((found[1],),)),)


def _fact_set(reader: OutputReader, found: re.Match[str]) -> Template:
    raise Unsupported(f"{found[0]} is not supported: nlpkit leaves out the fact query language")


def label_key(written: str, topic: str) -> str:
    """`topic.label`, from a label with or without its topic."""
    name = topic_name(written)
    return name if "." in name else f"{topic}.{name}"


def wordings(template: Template) -> tuple[str, ...]:
    """The ways in which an output may read, with "something" for what is not known until it is given."""
    options: list[list[str]] = []
    for part in template:
        if isinstance(part, Options):
            options.append([text for option in part.options for text in wordings(option.body)])
        elif not isinstance(part, Assign | ChatCall | Cases | Block):
            options.append([part if isinstance(part, str) else "something"])
    return tuple(tidy("".join(texts)) for texts in islice(product(*options), MAX_WORDINGS))


FORMAT = re.compile(r'\^"([^"]*)"')
Build = Callable[[OutputReader, re.Match[str]], Template]
_SPELLINGS: dict[str, Build] = {
    r"\[": OutputReader.options,
    rf"{VARIABLE}\s*([-+*/])?=(?!=)": OutputReader.assignment,
    NAMED: lambda reader, found: operand(found[0]),
    r"(?<![\w/])~([^\W\d]\w*)": OutputReader.concept,
    r"\^if\b|if(?=\s*\(\s*[$!_'%^]|\s*\([^()]*\)\s*\{)": OutputReader.branches,
    r"\^?loop\s*\(\s*([^()\s]+)\s*\)(?=\s*\{)": lambda reader, found: (Block(reader.block(), operand(found[1])),),
    FORMAT.pattern: lambda reader, found: reader.inner(found[1]),
    r"(?<!\w)@\d+\w*": _fact_set,
}
PIECES = [(re.compile(spelling), build) for spelling, build in _SPELLINGS.items()]
