"""Bad messages get an error reply, and nothing else reaches the protocol's streams."""

import random

import jsonschema
import pytest
from dap_client import check_schema, framed
from spoiling import FUZZ
from support import PATIENCE

BAD = {
    "not JSON": framed(b"{nope"),
    "not JSON: 'utf-8'": framed(b'"\xff"'),
    "not JSON: Expecting": framed(b""),
    "recursion": framed(b"[" * 200_000),
    "must be an object": framed([1]),
    "seq is missing": framed({}),
    "seq must be a whole number": framed({"seq": True}),
    "seq is out of range": framed({"seq": 1 << 70}),
    "command must be a string": framed({"seq": 900, "type": "request", "command": 5}),
    "type must be request": framed({"seq": 900, "type": "event", "command": "threads"}),
    "arguments must be": framed({"seq": 900, "type": "request", "command": "next", "arguments": 1}),
    "no Content-Length": b'Length: 2\r\n\r\n{"seq":1}',
    "that is a number": b"Content-Length: -5\r\n\r\n{}",
    "bytes at most": b"Content-Length: 99999999999999999999\r\n\r\n{}",
    "at most": framed(b" " * ((1 << 20) + 1020)),
    "JSON: Unterminated": b'Content-Length: 3\r\n\r\n{"seq":1}',
}


@pytest.mark.parametrize("reason", BAD)
def test_a_bad_message(client, reason):
    client.write(BAD[reason])
    assert reason in client.take(success=False)["message"]
    assert client.ask("threads")["threads"] == [{"id": 1, "name": "cart"}]
    assert sum(each.get("success") is False for each in client.heard) == 1


def test_headers_as_clients_vary_them(client):
    body = b'{"seq":900,"type":"request","command":"threads"}'
    for byte in b"\r\ncontent-length:%d\nContent-Type: application/json\n\n%s" % (len(body), body):
        client.write(bytes([byte]))
    assert client.take(request_seq=900)["success"]


def test_requests_out_of_place(new_client):
    client = new_client
    assert client.refusal("threads") == "initialize must come first"
    client.initialize()
    assert client.refusal("initialize") == "initialize may come only once"
    assert client.refusal("attach") == "'attach' is not supported"
    assert client.refusal("stackTrace", threadId=1) == "no cart is running"
    assert client.refusal("launch") == "program is missing"
    assert client.refusal("launch", program="a.p8", frames="9") == "frames must be a whole number"
    assert client.refusal("launch", program="a.p8", seed=float("nan")) == "seed is out of range"
    assert client.refusal("launch", program="file://[") == "'file://[' is not a file's URI"
    assert client.refusal("launch", program="\ud800") == "program is not Unicode"


def test_any_arguments_get_a_proper_reply(client, cart):
    path, chance = cart("t={{}}\nfunction _draw()\n local u=t\nend"), random.Random(8)
    client.launch(path, 6).stopped()
    reference = client.evaluate("t")["variablesReference"]
    source, watch = {"path": str(path)}, {"dataId": "t", "condition": "1"}
    sound = {
        "setBreakpoints": {"source": source, "breakpoints": [{"line": 6}], "lines": [6]},
        "dataBreakpointInfo": {"name": "[1]", "variablesReference": reference, "bytes": 1},
        "setDataBreakpoints": {"breakpoints": [watch]},
        "stackTrace": {"threadId": 1, "startFrame": 0, "levels": 1},
        "scopes": {"frameId": client.stack[0]["id"]},
        "variables": {"variablesReference": reference, "filter": "named", "start": 0, "count": 1},
        "setVariable": {"variablesReference": reference, "name": "[1]", "value": "{}"},
        "evaluate": {"expression": "t", "frameId": client.stack[0]["id"]},
        "source": {"source": source, "sourceReference": 1},
    }
    odd = [None, True, -1, 0, 2.5, 1 << 31, "", "\0", "file://[", "é" * 300, [], [None], {}]

    def spoilt(value):
        if chance.random() < 0.25:
            return chance.choice(odd)
        if isinstance(value, dict):
            return {name: spoilt(each) for name, each in value.items()}
        return [*map(spoilt, value)] if isinstance(value, list) else value

    for command in [*sound] * 25 * FUZZ:
        reply = client.reply_to(command, **{k: spoilt(v) for k, v in sound[command].items()})
        assert "fault in gate8" not in reply.get("message", "")


def test_the_schema_can_fail():
    with pytest.raises(jsonschema.ValidationError, match="reason"):
        check_schema({"seq": 1, "type": "event", "event": "stopped", "body": {}})


@pytest.mark.slow
def test_a_cart_neither_writes_nor_reads_the_protocol(command, cart):
    code = """printh("Content-Length: 1\\r\\n") poke(0x4300,255,65) serial(0x805,0x4300,2)
    function _update() got=(got or 0)+serial(0x804,0x4300,64) end"""
    client = command().launch(cart(code))
    client.wait_for_output("Content-Length: 1\r\n\n?A")
    client.go("pause")
    client.go("next")
    assert client.value("got") == "0"
    client.ask("disconnect")
    assert client.process.wait(PATIENCE) == 0


@pytest.mark.slow
@pytest.mark.parametrize("last", [b"", b"Content-Length: 50\r\n\r\n{"])
def test_the_end_of_input_ends_it_with_data_saved(command, cart, tmp_path, last):
    client = command("--home", "home")
    client.launch(cart("cartdata('mine') dset(0,1) printh('go') ::a:: goto a")).wait_for_output(
        "go"
    )
    client.write(last)
    client.to_adapter.close()
    assert client.process.wait(PATIENCE) == 0
    assert (tmp_path / "home/cdata/mine.p8d.txt").read_text().startswith("00010000")


@pytest.mark.slow
def test_with_no_display_the_launch_fails(command, cart, monkeypatch):
    monkeypatch.setenv("DISPLAY", "")
    client = command()
    assert 'no window; to run without one, launch with "headless": true' in client.refusal(
        "launch", program=str(cart("x=1"))
    )
    assert client.launch(cart("x=1")).ended() == 0
