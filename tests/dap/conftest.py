import os
import subprocess
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

import pytest
from dap_client import Client
from support import PATIENCE

from console.cli.dap import serve
from console.dap.adapter import Adapter
from console.dap.wire import Wire


def pipe():
    reader, writer = os.pipe()
    return os.fdopen(reader, "rb"), os.fdopen(writer, "wb")


@pytest.fixture
def new_client():
    """Of an adapter on a thread, which must end without a fault when its input does."""
    (incoming, to_adapter), (from_adapter, outgoing) = pipe(), pipe()
    options = Namespace(home=None, root=None, no_limits=False)
    with incoming, outgoing, ThreadPoolExecutor() as pool:
        served = pool.submit(serve, Adapter(Wire(incoming, outgoing)), options)
        served.add_done_callback(lambda _: outgoing.close())
        with to_adapter:
            yield Client(to_adapter, from_adapter)
        served.result(PATIENCE)


@pytest.fixture
def client(new_client):
    return new_client.initialize()


@pytest.fixture
def command(tmp_path):
    """A client of `gate8 dap` itself."""
    started = []

    def start(*options):
        words, pipe = [sys.executable, "-m", "console", "dap", *options], subprocess.PIPE
        started.append(subprocess.Popen(words, cwd=tmp_path, stdin=pipe, stdout=pipe))
        client = Client(started[-1].stdin, started[-1].stdout)
        client.process = started[-1]
        return client.initialize()

    yield start
    for process in started:
        process.kill()
        process.wait()
        process.stdin.close()
