"""Messages on a pair of byte streams: a Content-Length header, a blank line, and JSON."""

import contextlib
import itertools
import json
import os
import queue
import re
import threading
from collections.abc import Iterator
from typing import BinaryIO

from console.dap.messages import Json, Request

LONGEST_MESSAGE = 1 << 20
_LONGEST_LINE = 1024
# Not only at the start of a line: after a bad message, the next follows what is left of its body.
_LENGTH = re.compile(rb".*content-length:(.*)", re.IGNORECASE)


class Wire:
    """A thread reads, so that a cart can run while no request has come. Any thread may send."""

    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self.is_open = True
        self._outgoing = outgoing
        self._numbers = itertools.count(1)
        self._sending = threading.Lock()
        self._requests = queue.SimpleQueue[Request | None]()
        threading.Thread(target=self._read, args=[incoming], daemon=True).start()

    @classmethod
    def on_standard_streams(cls) -> "Wire":
        """It takes them for itself. Whatever else reads gets nothing, and writes go to stderr."""
        incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        return cls(incoming, outgoing)

    def receive(self, wait: bool) -> Request | None:
        """None if there is none yet, or no longer `is_open`."""
        if not self.is_open or (self._requests.empty() and not wait):
            return None
        request = self._requests.get()
        self.is_open &= request is not None
        return request

    def reply(self, request: Request, body: Json | None = None) -> None:
        self._send(_response(request) | {"success": True, "body": body or {}})

    def refuse(self, request: Request, reason: str) -> None:
        # In `format`, braces would name variables.
        error = {"id": 1, "format": reason}
        if "{" in reason:
            error = {"id": 1, "format": "{_reason}", "variables": {"_reason": reason}}
        failure = {"success": False, "message": reason, "body": {"error": error}}
        self._send(_response(request) | failure)

    def event(self, name: str, /, **body: object) -> None:
        self._send({"type": "event", "event": name, "body": body})

    def output(self, text: str, category: str = "console") -> None:
        self.event("output", category=category, output=text)

    def _send(self, message: Json) -> None:
        with self._sending:
            text = json.dumps({"seq": next(self._numbers)} | message, ensure_ascii=False)
            data = text.encode(errors="replace")  # serial() may write bytes that are no text
            try:
                self._outgoing.write(b"Content-Length: %d\r\n\r\n%s" % (len(data), data))
                self._outgoing.flush()
            except OSError:  # the client has gone
                self.is_open = False

    def _read(self, incoming: BinaryIO) -> None:
        with contextlib.suppress(OSError):
            for request in requests(incoming):
                self._requests.put(request)
        self._requests.put(None)


def _response(request: Request) -> Json:
    return {"type": "response", "request_seq": request.seq, "command": request.command}


def requests(stream: BinaryIO) -> Iterator[Request]:
    """A bad message comes as one with a `fault`."""
    for length in _lengths(stream):
        if not length.isdigit():
            yield Request(fault="the header has no Content-Length that is a number")
        elif int(length) > LONGEST_MESSAGE:
            yield Request(fault=f"a message may have {LONGEST_MESSAGE:,} bytes at most")
        elif len(body := stream.read(int(length))) == int(length):
            yield _parsed(body)


def _lengths(stream: BinaryIO) -> Iterator[bytes]:
    """What each header gives as the length, when the stream stands at the header's end."""
    length, line = None, b""
    while more := stream.readline(_LONGEST_LINE):
        line = line[-_LONGEST_LINE:] + more
        if not line.endswith(b"\n"):
            continue
        if found := _LENGTH.match(line):
            length = found[1].strip()
        elif line.strip():
            length = length or b""
        elif length is not None:
            yield length
            length = None
        line = b""


def _parsed(body: bytes) -> Request:
    try:
        return Request.of(json.loads(body))
    except (ValueError, RecursionError) as error:
        return Request(fault=f"the message is not JSON: {error}")
