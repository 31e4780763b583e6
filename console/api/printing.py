"""print(), which P8SCII can make wait for frames in the middle of its text."""

from console.api.call import Call, builtin
from console.api.draw_state import take_colour
from console.api.help import describe
from console.hardware import costs
from console.hardware.video.printer import FINISHED, Printer

describe("text", """
    print(text, [x], [y], [colour])
    print(text, [colour])

    Draws text, a number or any other value. With no position it goes at the cursor, and the
    screen scrolls when it is full. It returns the x where the text ended, which measures its
    width. A line that starts with ? is short for print. See also p8scii.

    w=print("hello",0,-20)
    print("hello",64-w/2,60,7)
""")  # fmt: skip


@builtin("print", cost=costs.PRINT)
def print_text(call: Call) -> None:
    if call.count == 0 or call.defer_to_tostring():
        return
    printer = call.video.printer
    if call.count >= 3:
        take_colour(call, 3)
        printer.start(call.shown(0), call.integer(1), call.integer(2))
    else:
        take_colour(call, 1)
        printer.start_at_cursor(call.shown(0))
    _run(call, printer)


@builtin("_print_more", hidden=True)
def print_more(call: Call) -> None:
    """The BIOS comes back here when it has let the frames pass."""
    printer = call.video.waiting
    if printer is not None:
        call.video.waiting = None
        _run(call, printer)


def _run(call: Call, printer: Printer) -> None:
    frames = printer.run()
    call.charge(printer.cycles)
    if frames != FINISHED:
        call.video.set_aside(printer)
        call.forward(b"print_slowly")
        call.give_integer(frames)
    elif not printer.waited:  # after a delay the console returns nothing
        call.give_integer(printer.furthest_x)
        call.give_integer(printer.furthest_y)
