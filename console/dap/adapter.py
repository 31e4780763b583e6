"""The debug adapter: it serves one editor's requests, from `initialize` to `disconnect`."""

import traceback
from collections.abc import Callable

from console.dap.breakpoints import Breakpoints
from console.dap.debuggee import THREAD, Debuggee, Launch
from console.dap.hover import hovered_value
from console.dap.messages import Fields, Json, Request, RequestError
from console.dap.sources import Sources
from console.dap.values import Values, evaluated
from console.dap.wire import Wire
from console.debug import prompt, tracer
from console.debug.timeline import Timeline
from console.debug.watching.names import parse_target
from console.debug.watching.targets import TargetError
from console.errors import Gate8Error

_SUPPORTED = """ConfigurationDoneRequest ConditionalBreakpoints HitConditionalBreakpoints LogPoints
    DataBreakpoints DataBreakpointBytes EvaluateForHovers SetVariable StepBack ExceptionInfoRequest
    DelayedStackTraceLoading TerminateRequest"""


class Adapter:
    """Answers requests and sends events, for a front end that runs the cart.

    The front end takes `next_launch`, makes a timeline for it, and calls `poll` between the
    timeline's advances until `is_over`. Then it calls `end`, or `abandon` if the launch failed.
    """

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._is_initialized = self._is_configured = False
        self._launching: tuple[Request, Launch] | None = None  # until it has had its reply
        self._debuggee: Debuggee | None = None
        self._handlers: dict[str, Callable[[Fields], Json | None]] = {
            "initialize": self._initialize,
            "configurationDone": self._finish_configuration,
            "terminate": self._terminate,
            "disconnect": self._terminate,
            "setBreakpoints": lambda given: self._breakpoints.set_lines(given),
            "setExceptionBreakpoints": lambda given: None,  # an error always stops
            "dataBreakpointInfo": self._data_breakpoint_info,
            "setDataBreakpoints": lambda given: self._breakpoints.set_data(given),
            "threads": lambda given: {"threads": [{"id": THREAD, "name": "cart"}]},
            "pause": lambda given: self._thread(given).pause(),
            "continue": self._continue,
            "next": lambda given: self._thread(given).go(tracer.OVER),
            "stepIn": lambda given: self._thread(given).go(tracer.INTO),
            "stepOut": lambda given: self._thread(given).go(tracer.OUT),
            "stepBack": lambda given: self._thread(given).go_back(tracer.OVER),
            "reverseContinue": lambda given: self._thread(given).go_back(tracer.NO_STEP),
            "stackTrace": self._stack_trace,
            "scopes": lambda given: self._values.scopes(given),
            "variables": lambda given: self._values.variables(given),
            "setVariable": lambda given: self._values.set_variable(given),
            "evaluate": self._evaluate,
            "exceptionInfo": self._exception_info,
            "source": lambda given: self._sources.content(given),
        }

    # For the front end.

    def next_launch(self) -> Launch | None:
        """Serve until there is one. None means that the client has gone."""
        while self._launching is None and (request := self._wire.receive(wait=True)):
            self._serve(request)
        return self._launching and self._launching[1]

    def poll(self, timeline: Timeline, wait: bool = False) -> None:
        """Report, and serve what has come. With `wait` it returns only when the cart may run."""
        debuggee = self._debuggee_of(timeline)
        debuggee.report()
        while not self.is_over and (request := self._wire.receive(wait and debuggee.is_halted)):
            self._serve(request)
            debuggee.report()

    @property
    def is_over(self) -> bool:
        return not self._wire.is_open or (self._debuggee is not None and self._debuggee.is_over)

    def end(self, status: int) -> None:
        if self._debuggee:
            self._debuggee.report_end(status)

    def abandon(self, error: Gate8Error) -> None:
        """A launch that has had no reply is refused, and the client may try another."""
        self._wire.output(f"{error}\n", "stderr")
        if self._launching:
            self._wire.refuse(self._launching[0], str(error))
        self._launching = None
        self.end(error.status)

    def _debuggee_of(self, timeline: Timeline) -> Debuggee:
        if self._launching:
            (request, launch), self._launching = self._launching, None
            self._wire.reply(request)
            self._debuggee = Debuggee(launch, self._wire, self._breakpoints)
            self._debuggee.attach(timeline)
            self._start_if_ready()
        assert self._debuggee is not None
        if self._debuggee.timeline is not timeline:
            self._debuggee.attach(timeline)
        return self._debuggee

    # Requests.

    def _serve(self, request: Request) -> None:
        try:
            self._obey(request)
        except Gate8Error as error:
            self._wire.refuse(request, str(error))
        except Exception as error:  # a fault of ours should not cost the author their session
            traceback.print_exc()
            self._wire.refuse(request, f"a fault in gate8: {error!r}")

    def _obey(self, request: Request) -> None:
        command = request.command
        if request.fault:
            raise RequestError(request.fault)
        if command != "launch" and command not in self._handlers:
            raise RequestError(f"{command[:60]!r} is not supported")
        if not self._is_initialized and command not in ("initialize", "disconnect"):
            raise RequestError("initialize must come first")
        if command == "launch":
            self._launch(request)
            return
        self._wire.reply(request, self._handlers[command](request.arguments))
        if command == "initialize":
            self._wire.event("initialized")
        self._wire.is_open &= command != "disconnect"

    def _initialize(self, arguments: Fields) -> Json:
        if self._is_initialized:
            raise RequestError("initialize may come only once")
        self._sources = Sources(arguments)
        self._breakpoints = Breakpoints(self._wire, self._sources)
        self._is_initialized = True
        return {f"supports{name}": True for name in _SUPPORTED.split()}

    def _launch(self, request: Request) -> None:
        if self._debuggee:
            raise RequestError("a session launches one cart")
        launch = Launch.of(request.arguments, self._sources)
        self._sources.note_program(launch.program)
        self._launching = request, launch

    def _finish_configuration(self, arguments: Fields) -> None:
        self._is_configured = True
        self._start_if_ready()

    def _start_if_ready(self) -> None:
        if self._is_configured and self._debuggee and not self._debuggee.has_started:
            self._debuggee.start()

    def _terminate(self, arguments: Fields) -> None:
        if self._debuggee:
            self._debuggee.is_over = True

    @property
    def _live_debuggee(self) -> Debuggee:
        if self._debuggee is None or self._debuggee.is_over:
            raise RequestError("no cart is running")
        return self._debuggee

    @property
    def _values(self) -> Values:
        return self._live_debuggee.stopped_values()

    def _thread(self, arguments: Fields) -> Debuggee:
        if (number := arguments.need("threadId", int)) != THREAD:
            raise RequestError(f"there is no thread {number}")
        return self._live_debuggee

    def _continue(self, arguments: Fields) -> Json:
        self._thread(arguments).go(tracer.NO_STEP)
        return {"allThreadsContinued": True}

    def _stack_trace(self, arguments: Fields) -> Json:
        return self._thread(arguments).stopped_values().stack_trace(arguments, self._sources)

    def _evaluate(self, arguments: Fields) -> Json:
        """While the cart runs it sees the globals, and its tables do not unfold."""
        debuggee = self._live_debuggee
        if debuggee.values or arguments.get("frameId", int) is not None:
            return debuggee.stopped_values().evaluate(arguments)
        text, machine = arguments.need("expression", str), debuggee.timeline.emulator.machine
        if arguments.text("context") == "hover":
            found = [hovered_value(machine, None, text)]
        else:
            found = evaluated(debuggee.timeline, None, text)
        result = prompt.described(machine, found)
        return {"result": result, "variablesReference": 0}

    def _exception_info(self, arguments: Fields) -> Json:
        if not (error := self._thread(arguments).timeline.emulator.machine.error):
            raise RequestError("the cart has not failed")
        return {"exceptionId": "error", "description": error.message, "breakMode": "unhandled"}

    def _data_breakpoint_info(self, arguments: Fields) -> Json:
        """Of a variable at this stop, or else of whatever --trace takes."""
        name, size = arguments.need("name", str), arguments.natural("bytes")
        is_scoped = arguments.get("variablesReference", int) or arguments.get("frameId", int)
        try:
            if is_scoped and (target := self._values.target(arguments)):
                data_id, name = self._breakpoints.data_id(target), target.name
            else:
                data_id = name = f"{name}+{size}" if size and size > 1 else name
                if self._debuggee:  # before the launch, the name is checked when the cart is read
                    parse_target(name, self._live_debuggee.timeline.emulator.machine.cart)
        except TargetError as error:
            return {"dataId": None, "description": str(error)}
        told = {"accessTypes": ["write"], "canPersist": data_id == name}
        return {"dataId": data_id, "description": name} | told
