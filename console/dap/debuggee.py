"""A launched cart: making it go, and telling the client whenever it stops, goes on or ends.

That is read off the timeline, and not off the requests, since the window's keys move it too.
"""

import itertools
from pathlib import Path
from typing import NamedTuple

from console.dap.breakpoints import Breakpoints
from console.dap.messages import Fields, Json, RequestError
from console.dap.sources import Sources
from console.dap.values import Values
from console.dap.wire import Wire
from console.debug import tracer
from console.debug.timeline import Timeline
from console.hardware import p8scii

THREAD = 1  # coroutines are not threads: they show as one stack, with whatever resumed them
_REASONS = {"step": "step", "breakpoint": "breakpoint", "change": "data breakpoint"}
_PAUSE_PATIENCE = 10  # turns to wait for a line of the cart's, which runs none under a menu


class Launch(NamedTuple):
    """The arguments of a `launch` request."""

    program: Path
    headless: bool
    edit: bool
    stop_on_entry: bool
    no_debug: bool
    input: Path | None
    seed: float | None
    param: str | None
    frames: int | None

    @classmethod
    def of(cls, arguments: Fields, sources: Sources) -> "Launch":
        folder = Path(sources.path(arguments.text("cwd"))).absolute()
        replay = arguments.text("input")
        return cls(
            folder / sources.path(arguments.need("program", str)),
            bool(arguments.get("headless", bool)),
            bool(arguments.get("edit", bool)),
            bool(arguments.get("stopOnEntry", bool)),
            bool(arguments.get("noDebug", bool)),
            folder / sources.path(replay) if replay else None,
            arguments.get("seed", float),
            arguments.get("param", str),
            arguments.natural("frames"),
        )


class Debuggee:
    """The cart that the editor is debugging."""

    def __init__(self, launch: Launch, wire: Wire, breakpoints: Breakpoints) -> None:
        self.launch = launch
        self.values: Values | None = None  # while the client knows it to be stopped
        self.has_started = False
        self.is_over = False
        self._wire = wire
        self._breakpoints = breakpoints
        self._numbers = itertools.count(1)
        self._halt: object = None  # the one that the client was told of
        self._failure: object = None  # likewise
        self._awaited = ""  # the reason for the next stop, if a request has given it one
        self._patience = 0

    def attach(self, timeline: Timeline) -> None:
        """Again whenever the window has restarted the cart."""
        self.timeline = timeline
        host, wire = timeline.emulator.host, self._wire
        notify = host.notify

        def warn(text: str) -> None:
            notify(text)
            wire.output(f"gate8: {text}\n")

        host.output = lambda text: wire.output(text, "stdout")
        host.notify = warn
        timeline.debugger.logs.append(lambda text: wire.output(f"{text}\n"))
        timeline.paused = not self.has_started
        if not self.launch.no_debug:
            self._breakpoints.attach(timeline.debugger)
            self._breakpoints.follow_program()

    def start(self) -> None:
        self.has_started, self.timeline.paused = True, False
        if self.launch.stop_on_entry and not self.launch.no_debug:
            self._awaited = "entry"
            self.timeline.step_line(tracer.ANYWHERE)

    @property
    def is_halted(self) -> bool:
        timeline = self.timeline
        is_held = timeline.paused or timeline.emulator.machine.error is not None
        return is_held and not (timeline.is_searching or timeline.is_moving)

    # Requests.

    def pause(self) -> None:
        if self.values or not self.has_started:
            return
        self._awaited, self._patience = "pause", _PAUSE_PATIENCE
        self.timeline.step_line(tracer.ANYWHERE)  # which also calls off a search

    def go(self, step: int) -> None:
        self._leave_stop()
        self.is_over |= self.timeline.emulator.machine.error is not None
        if step == tracer.NO_STEP:
            self.timeline.paused = False
        else:
            self.timeline.step_line(step)

    def go_back(self, step: int) -> None:
        self._leave_stop()
        self._awaited = "step"  # if it finds nothing
        if step == tracer.NO_STEP:
            self.timeline.continue_back()
        else:
            self.timeline.step_line_back(step)

    def stopped_values(self) -> Values:
        if self.values is None:
            raise RequestError("the cart is not stopped")
        return self.values

    def _leave_stop(self) -> None:
        self.stopped_values()
        self.values = self._halt = None

    # Events.

    def report(self) -> None:
        """Call this after each request, and each advance of the timeline."""
        if self.is_over or not self.has_started:
            return
        self._breakpoints.follow_program()
        self._report_failure()
        self._wait_for_pause()
        halt = self._place_in_time() if self.is_halted and not self.is_over else None
        if halt != self._halt:
            if self.values:
                self._wire.event("continued", threadId=THREAD, allThreadsContinued=True)
            self._halt, self.values = halt, None
            if halt:
                self._report_stop()

    def report_end(self, status: int) -> None:
        self.is_over, self.values = True, None
        if message := self.timeline.emulator.machine.message:
            self._wire.output(f"gate8: stopped: {p8scii.printable(message[:300])}\n")
        self._wire.event("exited", exitCode=status)
        self._wire.event("terminated")

    def _report_failure(self) -> None:
        error = self.timeline.emulator.machine.error
        if error is not None and error is not self._failure:
            self._failure = error
            self._wire.output(f"{error}\n", "stderr")
            self.is_over |= self.launch.no_debug

    def _wait_for_pause(self) -> None:
        if self._awaited == "pause" and not self.is_halted:
            self._patience -= 1
            if self._patience < 0:
                self.timeline.debugger.tracer.step = tracer.NO_STEP
                self.timeline.paused = True

    def _place_in_time(self) -> object:
        """In the window the clock goes on after an error."""
        machine = self.timeline.emulator.machine
        vm = machine.call.vm
        return machine.error or (vm, machine.clock.ticks, vm.cycles(), vm.thread.pc)

    def _report_stop(self) -> None:
        timeline = self.timeline
        self.values = Values(timeline, self._numbers)
        body, self._awaited = self._why_stopped(), ""
        if timeline.remark:
            self._wire.output(f"gate8: {timeline.remark}\n")
            body, timeline.remark = {"reason": "step", "description": timeline.remark}, ""
        self._wire.event("stopped", threadId=THREAD, allThreadsStopped=True, **body)

    def _why_stopped(self) -> Json:
        debugger = self.timeline.debugger
        if error := debugger.emulator.machine.error:
            return {
                "reason": "exception",
                "description": "Stopped on an error",
                "text": error.message,
            }
        stop = debugger.stop
        if stop is None or stop.kind == "step" or self._awaited == "entry":
            return {"reason": self._awaited or ("step" if stop else "pause")}
        numbers = [
            n for top in debugger.stack()[:1] for n in self._breakpoints.numbers_at(stop, top)
        ]
        if stop.reason != "at a breakpoint" and not self.timeline.remark:  # few editors show it
            self._wire.output(f"gate8: stopped {stop.reason}\n")
        told = {"description": f"Stopped {stop.reason}", "hitBreakpointIds": numbers}
        return {"reason": _REASONS[stop.kind]} | told
