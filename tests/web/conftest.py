"""The runtime, built once and kept in pytest's cache folder, and a browser to play pages in."""

import functools
import http.server
import importlib.util
import shutil
import threading

import pytest
from support import skip_for

from console.cli import main
from console.web.runtime import cached, store

# Chromium is to talk to nothing but the tests' own servers.
FLAGS = ["--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1"]


@pytest.fixture(scope="session")
def runtime_cache(pytestconfig):
    """What XDG_CACHE_HOME must be for the runtime to be found."""
    skip_for([name for name in cached.EXTRA if not importlib.util.find_spec(name)])
    return pytestconfig.cache.mkdir("web")


@pytest.fixture(scope="module")
def runtime(runtime_cache):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "folder", lambda: runtime_cache / "gate8" / "web")
        yield cached.get_runtime(print)


@pytest.fixture
def export(runtime, cart, tmp_path):
    """Export a cart with this code, and give the page's path."""

    def export(code, name="page.html", *options):
        page = tmp_path / name
        page.parent.mkdir(exist_ok=True)
        assert main(["export", str(cart(code)), str(page), *options]) == 0
        return page

    return export


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")
    skip_for(
        ["Chromium"] * (not path) + ["playwright"] * (not importlib.util.find_spec("playwright"))
    )
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def serve(tmp_path):
    """Serve the test's folder on loopback, and give the port. Each call is another origin."""
    servers = []

    def serve(handler=None):
        handler = handler or functools.partial(QuietHandler, directory=tmp_path)
        servers.append(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=servers[-1].serve_forever, args=[0.02]).start()
        return servers[-1].server_port

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()
