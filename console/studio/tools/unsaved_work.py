"""Guarding unsaved edits: the journal, its offer after a crash, and the question at closing."""

import functools
from collections.abc import Callable

from console.errors import FileError
from console.overlay.editors.dialog import Answers, Dialog, nothing
from console.overlay.editors.panel import Editors
from console.studio.game import Game
from console.workshop.edits import MAIN, Edits
from console.workshop.recovery import CrashJournal, Leftover
from console.workshop.saving import describe_clashes


class UnsavedWork:
    """`reset` starts the game again, so that its _init sees edits that were taken back."""

    def __init__(self, game: Game, editors: Editors, reset: Callable[[], object]) -> None:
        home = game.emulator.host.home
        assert home is not None
        self._notices, self._editors, self._reset = game.notices, editors, reset
        self._document, self._edits = editors.document, editors.edits
        self._journal = CrashJournal(home, self._document)
        self._is_kept_for_later = False
        self._leftovers = self._journal.leftovers()
        for leftover in self._leftovers:
            self._offer(leftover)

    def update(self) -> None:
        """Keep the journal up to the last whole stroke."""
        if not self._edits.in_stroke:
            self._try(self._journal.update)

    def close(self) -> None:
        self._journal.close()
        for leftover in self._leftovers:
            leftover.leave()

    def may_close(self, try_again: Callable[[], object]) -> bool:
        """Whether the cart may be left. If not, the author is asked, and `try_again` may follow."""
        if self._is_kept_for_later:
            return True
        self._document.refresh()
        if not self._edits.is_unsaved:
            return True

        def keep() -> None:
            self._is_kept_for_later = self._try(self._journal.flush)
            if self._is_kept_for_later:
                try_again()

        def discard() -> None:
            self._edits.discard()
            try_again()

        text = f"{self._document.path.name} has edits that are not saved."
        answers: Answers = {
            "Save": lambda: self._editors.save() and try_again(),
            "Discard": discard,
            "Cancel": nothing,
        }
        if doubt := self._doubt():
            text += f" {doubt} Edits that you keep for later are offered when you next open it."
            answers = {"Keep for later": keep, **answers}
        self._editors.show_reports()
        self._editors.ask(Dialog(text, answers))
        return False

    def _doubt(self) -> str:
        """Say why saving should not be the default, if it should not."""
        document = self._document
        if fault := document.files[MAIN].fault:
            return f"{fault}."
        if what := describe_clashes(document) or "the code" * bool(self._edits.code_clashes):
            return f"Since you made them, another program, such as git, has changed {what} too."
        return ""

    def _offer(self, leftover: Leftover) -> None:
        if self._is_in_file(leftover):  # it was killed between saving and deleting its journal
            leftover.delete()
            return
        name = "an untitled cart" if self._document.is_untitled else self._document.path.name
        answers: Answers = {
            "Take them back": functools.partial(self._take_back, leftover),
            "Discard": leftover.delete,
            "Ask next time": leftover.leave,
        }
        text = f"Edits to {name} from {leftover.time:%d %B, %H:%M} were never saved."
        self._editors.ask(Dialog(text, answers))

    def _is_in_file(self, leftover: Leftover) -> bool:
        self._document.code_files()
        trial = Edits(self._edits.in_file)
        if leftover.patch.after.code.keys() <= trial.code.keys():
            trial.apply(leftover.patch)
            return not trial.is_unsaved
        return False

    def _take_back(self, leftover: Leftover) -> None:
        """The old journal goes only when the new one has its edits."""
        self._document.apply(leftover.patch)
        if self._try(self._journal.flush):
            leftover.delete()
        self._reset()

    def _try(self, write_journal: Callable[[], None]) -> bool:
        try:
            write_journal()
        except FileError as error:
            self._notices.warn(f"unsaved edits would not outlive a crash: {error}")
            return False
        return True
