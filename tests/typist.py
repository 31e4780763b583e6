"""Someone at the prompt of `gate8 edit`, with no window."""

from pathlib import Path

from window_rigs import StudioRig

from console.studio.input.keys import Key
from console.studio.tools.editor import EditorTool, first_version, open_document
from console.studio.tools.prompt import PromptTool


class Typist(StudioRig):
    def __init__(self, path, home):
        self.pages = []  # that were exported
        tools = [
            lambda game: EditorTool(game, open_document(game)),
            lambda game: PromptTool(game, lambda *arguments: self.pages.append(arguments)),
        ]
        super().__init__(path, home, tools=tools, hot=True)
        self.run(4)

    prompt = property(lambda self: self.game.tool(PromptTool))
    editors = property(lambda self: self.game.tool(EditorTool).editors)
    edits = property(lambda self: self.editors.edits)
    screen = property(lambda self: self.prompt.picture())

    def _new_emulator(self, cart):
        return super()._new_emulator(first_version(cart, None) if isinstance(cart, Path) else cart)

    def type(self, text):
        for letter in text:
            name = letter.lower() if letter.isalnum() else "space"
            self.events.press(Key(name, name, shift=letter.isupper()))
            self.events.text(letter)
            self.events.release(name)

    def enter(self, line, ticks=2):
        """Returns what the prompt wrote in answer."""
        self.type(line)
        transcript = self.prompt.terminal.transcript
        transcript.clear()
        self.tap("enter")
        self.run(ticks)
        return "\n".join(list(transcript)[1:])

    def write_code(self, code):
        self.edits.replace("", 0, len(self.edits.code[""]), code.encode())
        self.edits.end_stroke()
