"""A run's window opens before anything else, since the driver takes longest."""

import argparse
import gc
import importlib
import os
import sys
import threading
from typing import TYPE_CHECKING

from console.cli.terminal import as_typed
from console.desktop.display import open_window
from console.errors import Gate8Error, print_warning
from console.host import bundled
from console.studio.notices import Notices
from console.studio.settings import Overrides, Settings

if TYPE_CHECKING:
    from console.desktop.window import Window


class Opening:
    """It opens in this thread, as macOS demands, while the rest is imported in another."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.notices = Notices(print_warning)
        self.settings = Settings(options.home, self.notices.warn, _overrides(options))
        self._outcome: Window | Gate8Error
        importer = threading.Thread(target=_import_the_rest, args=[options])
        advice = options.advice or _headless_advice(options)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's would spin as they start
        gc.disable()
        usual = sys.getswitchinterval()
        sys.setswitchinterval(usual / 25)  # the window waits so long after each call to the driver
        try:
            self._outcome = open_window(self.settings, advice, importer.start)
        except Gate8Error as error:
            self._outcome = error
        finally:
            sys.setswitchinterval(usual)
            if importer.is_alive():
                importer.join()
            gc.freeze()  # or each full collection would go through all that has been imported
            gc.enable()

    def window(self) -> "Window":
        """If there is none, this is where to say so: a cart's fault comes before the display's."""
        if isinstance(self._outcome, Gate8Error):
            raise self._outcome
        return self._outcome


def _import_the_rest(options: argparse.Namespace) -> None:
    """All that the first frame needs. Only a menu or a panel needs numpy, which is slow."""
    modules = ["console.cli.playing", "console.cli.windowed", "console.studio.scene"]
    for name in modules + ["numpy"] * bool(options.shelf or options.overlay):
        importlib.import_module(name)


def _overrides(options: argparse.Namespace) -> Overrides:
    return Overrides(
        scale=options.scale,
        width=options.width,
        height=options.height,
        full_screen=None if options.windowed is None else not options.windowed,
        volume=options.volume,
        display=options.display,
        first_pad=options.joystick or 0,
        fills=options.pixel_perfect == 0,
        box=options.draw_rect,
        shows_meter=options.show_fps == 1,
    )


def _headless_advice(options: argparse.Namespace) -> str:
    named = ["CART"] if options.shelf else [str(options.cart)] * (options.cart != bundled.GATES)
    command = ["gate8", "run", *named, "--headless", "--frames", "60", "--screenshot", "out.png"]
    return f"to run without one: {as_typed(command)}"
