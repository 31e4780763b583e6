"""The prompt: a line that is Lua or a command, with history and completion.

The console's screen and the debugger each show it, through a `PromptField` of their own.
"""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from console.api import reference
from console.debug import live_values, prompt
from console.debug.inspector import cart_globals
from console.errors import Gate8Error
from console.hardware import p8scii
from console.lua.faults import LuaSyntaxError
from console.lua.vm.frames import Frame
from console.machine.machine import Machine
from console.overlay.widgets.field import Field
from console.workshop.code.completion import complete
from console.workshop.code.lexing import KEYWORDS
from console.workshop.merging import shared_ends
from console.workshop.shell import Command, Shell

_COMMAND = re.compile(
    r"""(?P<name>\w+|\.)
    (?: \s* \( \s* (?: (?P<quote>["']) (?P<called>.*) (?P=quote) )? \s* \)
      | \s* (?P<mark>["']) (?P<quoted>.*) (?P=mark)
      | \s+ (?! [-+*/%^|&\\.<>~!]* = | , ) (?P<bare>.*)
    )?""",
    re.VERBOSE,
)
_FILE_COMMAND = re.compile(r"(?i)(?:ls|dir|cd|load|save|import|export)\s+(?:-l\s+)?(?![=(\"'])(.*)")
_SHORT_NAMES = ("r", "dir")  # which carts often use for variables
_MOST_LISTED = 24  # completions


class Style(Enum):
    TYPED = auto()
    OUTPUT = auto()
    WARNING = auto()


class PromptScreen(Protocol):
    """Where a prompt is shown."""

    columns: int
    prefers_variables: bool  # whether a bare name is the cart's variable sooner than a command

    def write(self, text: str, style: Style) -> None: ...

    def evaluate(self, lua: str) -> str:
        """Run a line, and describe its values. Raises one of `prompt.EVALUATION_ERRORS`."""

    def scope(self) -> tuple[Machine, Frame | None]:
        """The machine, and the call whose locals can be seen."""


class Prompt:
    """What a game's prompts share. Only `gate8 edit` gives it a shell."""

    def __init__(self) -> None:
        self.history: list[str] = []
        self.shell: Shell | None = None


class CommandLine(NamedTuple):
    name: str
    argument: str
    is_call: bool


def parse_command(line: str) -> CommandLine | None:
    """Read a line as a command, whose brackets and quotes may be left out."""
    if found := _COMMAND.fullmatch(line):
        argument = found["called"] or found["quoted"] or found["bare"] or ""
        return CommandLine(found["name"].lower(), argument, line.endswith(")"))
    return None


class PromptField(Field):
    """Enter runs the line, Up and Down go through the history, and Tab completes."""

    def __init__(self, screen: PromptScreen, shared: Prompt) -> None:
        super().__init__(">", self._run, stays=True)
        self._screen = screen
        self.share(shared)

    def share(self, shared: Prompt) -> None:
        self.shared, self._entered = shared, shared.history
        self._recalled = self._known_lines = len(shared.history)

    @property
    def is_empty(self) -> bool:
        return not (self.before or self.after)

    def key(self, name: str) -> None:
        if self._known_lines != len(self._entered):  # the other prompt has been used
            self._recalled = self._known_lines = len(self._entered)
        shell = self.shared.shell
        if name == "tab":
            self._complete()
        elif name == "enter" and shell and (on_yes := shell.on_yes):
            answer, shell.on_yes = self.before + self.after, None
            self.before = self.after = ""
            self._screen.write(f"> {answer}", Style.TYPED)
            is_yes = answer.strip().lower() in ("y", "yes")
            self._attempt(on_yes if is_yes else lambda: shell.say("nothing was written"))
        else:
            super().key(name)

    def _run(self, line: str) -> None:
        self._screen.write(f"> {line}", Style.TYPED)
        if not line:
            return
        line = _in_lower_case(line)
        if found := self._command(line):
            command, argument = found
            self._attempt(lambda: command(argument))
            return
        try:
            if result := self._screen.evaluate(line):
                self._say(result)
        except prompt.EVALUATION_ERRORS as error:
            self._warn(prompt.explained(error))

    def _attempt(self, command: Callable[[], object]) -> None:
        if shell := self.shared.shell:
            shell.say, shell.warn = self._say, self._warn
        try:
            command()
        except Gate8Error as error:
            self._warn(str(error))
        except LuaSyntaxError as error:  # in the argument of cls
            self._warn(prompt.explained(error))

    def _say(self, text: str) -> None:
        self._screen.write(text, Style.OUTPUT)

    def _warn(self, text: str) -> None:
        self._screen.write(text, Style.WARNING)

    def _commands(self) -> dict[str, Command]:
        def show_help(name: str) -> None:
            self._say(reference.help_text(name, self._screen.columns))

        return {"help": show_help, **(self.shared.shell.commands if self.shared.shell else {})}

    def _command(self, line: str) -> tuple[Command, str] | None:
        """The command that a line means, if it is not Lua that uses a name of the cart's."""
        parsed, commands = parse_command(line), self._commands()
        if parsed is None or parsed.name not in commands:
            return None
        may_be_lua = parsed.is_call or parsed.argument or self._screen.prefers_variables
        if (may_be_lua or parsed.name in _SHORT_NAMES) and parsed.name in self._variables():
            try:
                prompt.is_expression(p8scii.encode(line))
            except LuaSyntaxError:
                pass
            else:
                return None
        return commands[parsed.name], parsed.argument

    def _variables(self) -> dict[str, int]:
        """The cart's own globals, and the locals in view."""
        machine, frame = self._screen.scope()
        own = {each.name: each.value for each in cart_globals(machine.call.vm)}
        return own | prompt.visible_variables(machine, frame)

    def _complete(self) -> None:
        """Add what all the completions agree on. If that is nothing, list them."""
        start, words = self._completions()
        if words:
            agreed = words[0][: min(shared_ends(words[0], word)[0] for word in words)]
            if len(agreed) > len(self.before) - start:
                self.before = self.before[:start] + agreed
            elif len(words) > 1:
                self._say(" ".join(words[:_MOST_LISTED]) + " ..." * (len(words) > _MOST_LISTED))

    def _completions(self) -> tuple[int, list[str]]:
        if self.shared.shell and (found := _FILE_COMMAND.fullmatch(self.before)):
            return found.start(1), self.shared.shell.file_names(found[1])
        vm, variables = self._screen.scope()[0].call.vm, self._variables()

        def fields(path: list[bytes]) -> list[bytes]:
            owner = variables.get(p8scii.printable(path[0])) if path else None
            if owner is None:
                return []
            return live_values.field_names(vm, live_values.follow(vm, owner, path[1:]))

        is_help = self.before.lower().startswith("help ")
        known = [name for name, entry in reference.entries().items() if is_help or entry.signatures]
        names = [*map(p8scii.encode, [*known, *variables, *self._commands()]), *KEYWORDS]
        before = p8scii.encode(self.before)
        start, words = complete(before, names, fields)
        return len(self.before) - len(p8scii.decode(before[start:])), [*map(p8scii.decode, words)]


def _in_lower_case(line: str) -> str:
    """PICO-8's manual and tutorials print their examples in capitals, and mean ordinary letters."""
    if not line.isupper():
        return line
    words = set(re.findall(r"\w{2,}|\?", line.lower()))
    known = {*reference.entries(), *(word.decode() for word in KEYWORDS), "resume", "?"}
    return line.lower() if words & known else line
