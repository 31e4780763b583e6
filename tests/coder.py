"""Someone at the code editor, whose keys and clicks go through the whole studio."""

from console.hardware import p8scii
from console.studio.tools.editor import EditorTool, open_document

_NAMES = {"\n": "enter", "\t": "tab", " ": "space"}


def editor_tool(game):
    return EditorTool(game, open_document(game))


class Coder:
    """`shown` and `put` write the cursor as ‸, and the other end of a selection as ⁁."""

    def __init__(self, studio):
        self.studio, self.events = studio, studio.events
        studio.window.size = 1366, 768
        studio.window.copy = lambda text: setattr(studio.window, "clipboard", text)
        studio.run()
        self.panel.has_focus = True

    tool = property(lambda self: self.studio.game.tool(EditorTool))
    panel = property(lambda self: self.studio.game.panel)
    state = property(lambda self: self.tool.editors.code)
    cursor = property(lambda self: self.state.cursor)
    code = property(lambda self: self.tool.document.edits.code[""])
    view = property(lambda self: getattr(self.panel.page, "view", None) or self.panel.page.code)

    @property
    def shown(self):
        """The tab that the cursor is in."""
        self.state.catch_up()
        cursor, (start, stop) = self.cursor, self.cursor.tab
        marks = {cursor.anchor: "⁁", cursor.offset: "‸"}
        code = cursor.text.code[:stop]
        letters = (
            marks.get(n, "") + p8scii.decode(code[n : n + 1]) for n in range(start, stop + 1)
        )
        return "".join(letters)

    def put(self, sample):
        self.keys("ctrl-a backspace")
        self.state.editing.insert(p8scii.encode(sample.replace("‸", "").replace("⁁", "")))
        self.tool.document.edits.end_stroke()
        self.cursor.move(sample.replace("⁁", "").index("‸"))
        if "⁁" in sample:
            self.cursor.anchor = sample.replace("‸", "").index("⁁")

    def keys(self, chords):
        for chord in chords.split():
            held = [f"l{each}" for each in chord.split("-")[:-1]]
            for each in held:
                self.studio.hold(each)
            self.studio.tap(chord)
            for each in held:
                self.events.release(each)
            self.studio.window.clipboard = (
                self.studio.game.take_copied() or self.studio.window.clipboard
            )

    def type(self, text):
        for character in text:
            if character.isupper():
                self.studio.hold("lshift")
            self.studio.tap(
                _NAMES.get(character, character.lower() if character.isalnum() else "sign")
            )
            self.events.text(character)
            self.events.release("lshift")

    def read(self):
        """All the text on the panel, once the checker has caught up."""
        self.panel.draw()
        return " ".join(" ".join(self.panel.sheet.written).split())

    def checked(self):
        self.state.checker.poll(wait=True)
        return self.read()

    def place_of(self, text):
        """In the panel's pixels, of the first character of some text in the code."""
        self.panel.draw()
        box = self.view.pane.box_of(self.state, self.cursor.text.code.index(text.encode()))
        return self.panel.sheet.to_pixels(box.x + 2), self.panel.sheet.to_pixels(box.y + 6)

    def point_at(self, text):
        self.panel.mouse_move(*self.place_of(text))
        self.studio.run(20)
        return self.read()

    def point_at_pixel(self, x, y):
        game = self.studio.layout().game
        self.events.mouse_move(game.left + x * game.scale, game.top + y * game.scale, 0, 0)
