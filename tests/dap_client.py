"""An editor's end of the Debug Adapter Protocol. It holds all that it hears to the schema."""

import functools
import itertools
import json
import os
import queue
import threading
from importlib.metadata import distribution
from pathlib import Path

import jsonschema
from support import PATIENCE

# debugpy's wheel has a copy of debugAdapterProtocol.json. DAP_SCHEMA may name a newer one.
_IN_DEBUGPY = "debugpy/_vendored/pydevd/_pydevd_bundle/_debug_adapter/debugProtocol.json"


@functools.cache
def _definitions():
    path = os.environ.get("DAP_SCHEMA") or distribution("debugpy").locate_file(_IN_DEBUGPY)
    return json.loads(Path(path).read_bytes())["definitions"]


def check_schema(message):
    name = message.get("event") or (message["command"] if message["success"] else "error")
    kind = name[0].upper() + name[1:] + message["type"].title()
    schema = {"$ref": f"#/definitions/{kind}", "definitions": _definitions()}
    jsonschema.Draft4Validator(schema).validate(message)


def framed(body):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(data), data)


class Client:
    def __init__(self, to_adapter, from_adapter):
        self.to_adapter = to_adapter
        self.heard = []
        self._untaken = []
        self._numbers = itertools.count(1)
        self._bodies = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[from_adapter], daemon=True).start()

    def _listen(self, stream):
        """Anything but a message ends it."""
        with stream:
            while (line := stream.readline()).startswith(b"Content-Length: "):
                self._bodies.put(stream.read(2 + int(line[16:]))[2:])
        self._bodies.put(line)

    def write(self, data):
        self.to_adapter.write(data)
        self.to_adapter.flush()

    def take(self, **wanted):
        """The first message with these fields that has not been taken yet."""
        while not (found := [each for each in self._untaken if wanted.items() <= each.items()]):
            body = self._bodies.get(timeout=PATIENCE)
            assert body.startswith(b"{"), (body, wanted, self._untaken)
            message = json.loads(body.decode())
            check_schema(message)
            assert message["seq"] == len(self.heard) + 1
            self.heard.append(message)
            self._untaken.append(message)
        self._untaken.remove(found[0])
        return found[0]

    def send(self, command, **arguments):
        seq = next(self._numbers)
        self.write(
            framed({"seq": seq, "type": "request", "command": command, "arguments": arguments})
        )
        return seq

    def reply_to(self, command, **arguments):
        return self.take(request_seq=self.send(command, **arguments), command=command)

    def ask(self, command, **arguments):
        reply = self.reply_to(command, **arguments)
        assert reply["success"], reply["message"]
        return reply["body"]

    def refusal(self, command, **arguments):
        reply = self.reply_to(command, **arguments)
        assert not reply["success"], reply
        assert "fault in gate8" not in reply["message"]
        return reply["message"]

    def event(self, name):
        return self.take(event=name)["body"]

    def events(self, name):
        """All so far."""
        return [each["body"] for each in self.heard if each.get("event") == name]

    def output(self, category="stdout"):
        return "".join(e["output"] for e in self.events("output") if e["category"] == category)

    def wait_for_output(self, text):
        while text not in self.output():
            self.event("output")

    # As an author would put it.

    def initialize(self, **arguments):
        self.ask("initialize", adapterID="gate8", **arguments)
        self.event("initialized")
        return self

    def launch(self, program, *breakpoints, headless=True, **arguments):
        self.ask("launch", program=str(program), headless=headless, **arguments)
        if breakpoints:
            self.break_at(program, *breakpoints)
        self.ask("configurationDone")
        return self

    def break_at(self, path, *lines):
        asked = [line if isinstance(line, dict) else {"line": line} for line in lines]
        return self.ask("setBreakpoints", source={"path": str(path)}, breakpoints=asked)[
            "breakpoints"
        ]

    def watch(self, condition="", **asked):
        data_id = self.ask("dataBreakpointInfo", **asked)["dataId"]
        watches = [{"dataId": data_id, "condition": condition}]
        return self.ask("setDataBreakpoints", breakpoints=watches)["breakpoints"][0]

    def stopped(self):
        """Why, and at which line."""
        self.stop = self.event("stopped")
        self.stack = self.ask("stackTrace", threadId=1)["stackFrames"]
        return self.stop["reason"], self.stack[0]["line"]

    def go(self, command="continue"):
        self.ask(command, threadId=1)
        return self.stopped()

    def ended(self):
        self.event("terminated")
        return self.event("exited")["exitCode"]

    def evaluate(self, expression, frame=0):
        return self.ask("evaluate", expression=expression, frameId=self.stack[frame]["id"])

    def value(self, expression, frame=0):
        return self.evaluate(expression, frame)["result"]

    def scope(self, name, frame=0):
        scopes = self.ask("scopes", frameId=self.stack[frame]["id"])["scopes"]
        return next(each for each in scopes if each["name"] == name)

    def unfold(self, parent, **more):
        body = self.ask("variables", variablesReference=parent["variablesReference"], **more)
        return {each["name"]: each for each in body["variables"]}

    def shown(self, parent, **more):
        return {name: each["value"] for name, each in self.unfold(parent, **more).items()}

    def set(self, parent, name, value):
        reference = parent["variablesReference"]
        return self.ask("setVariable", variablesReference=reference, name=name, value=value)
