"""The page, in real Chromium. A cart tells what it sees by printh() and by its GPIO pins."""

import contextlib
import io
import math

import numpy as np
import pytest
from PIL import Image
from support import PATIENCE

from console import CartError, Console
from console.hardware.palette import COLOURS
from console.studio.input import bindings, keys

pytestmark = pytest.mark.slow

ITCH = {"viewport": {"width": 750, "height": 680}}
PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 3}
# Pin 0 and pin 1 are the two players' buttons, and pins 2 and 3 count the frames.
BUTTONS = """n=0 function _update60() n+=1
poke(0x5f30,1) poke2(0x5f80,btn()) poke2(0x5f82,n) end"""
FRAMES = "pico8_gpio[2] + 256 * pico8_gpio[3]"


class Tab:
    """`frame` holds the game: it is the page, or an iframe in it."""

    def __init__(self, context, address, script=None):
        self.page = self.frame = context.new_page()
        self.printed, self.errors, self.requests = [], [], []
        self.page.set_default_timeout(1000 * PATIENCE)
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.requests.append(request.url))
        if script:
            self.page.add_init_script(script)
        self.page.goto(address if isinstance(address, str) else address.as_uri())

    def _hear(self, message):
        if not message.text.startswith("Canvas2D"):  # Chromium's advice about `pixels`
            self.printed.append(message.text)

    def start(self):
        self.frame.click("canvas")
        self.frame.wait_for_selector("[data-state=playing], [data-state=ended]")
        return self

    def until(self, condition):
        self.frame.wait_for_function(condition)

    def until_printed(self, line):
        for _ in range(50 * PATIENCE):
            if line in self.printed:
                return
            self.page.wait_for_timeout(20)
        raise AssertionError(f"{line!r} is not in {self.printed}")

    def pixels(self):
        flat = self.frame.evaluate(
            "document.querySelector('canvas').getContext('2d').getImageData(0,0,128,128).data.join()"
        )
        return np.array(flat.split(","), np.uint8).reshape(128, 128, 4)[..., :3]

    def box(self, selector):
        return self.frame.locator(selector).bounding_box()

    def point(self, selector, x=0.5, y=0.5):
        box = self.box(selector)
        return {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}


@pytest.fixture
def tab(chromium):
    """Open an address or a file. A test's tabs share their storage. None may raise an error."""
    contexts, tabs = [], []

    def tab(address, script=None, **options):
        if not contexts:
            contexts.append(chromium.new_context(**ITCH | options))
        tabs.append(Tab(contexts[0], address, script))
        return tabs[-1]

    yield tab
    contexts[0].close()
    assert [error for each in tabs for error in each.errors] == []


def test_it_opens_on_the_label_and_a_click_starts_it_with_no_request(export, tab):
    label = "\n__label__\n" + ("8" * 64 + "c" * 64 + "\n") * 128
    game = tab(export("printh'on' function _draw() cls(3) pset(1,2,10) end" + label))
    game.frame.wait_for_selector("[data-state=ready]")
    assert game.box("canvas") == {"x": 55, "y": 0, "width": 640, "height": 640}
    shown = Image.open(io.BytesIO(game.page.screenshot())).convert("RGB")
    assert [shown.getpixel((55 + x, 9)) for x in (319, 320)] == [COLOURS[8], COLOURS[12]]
    assert game.frame.get_by_label("Play", exact=True).is_visible()
    assert game.printed == []
    game.start().until(
        "document.querySelector('canvas').getContext('2d').getImageData(0,0,1,1).data[1]"
    )
    shown = np.array(Image.open(io.BytesIO(game.page.screenshot())).convert("RGB"))[:640, 55:695]
    assert (shown == game.pixels().repeat(5, 0).repeat(5, 1)).all()
    assert tuple(shown[10, 5]) == COLOURS[10]
    assert (game.printed, game.requests) == (["on"], [game.page.url])


def browser_code(name):
    """What a browser calls the key that has this name on the desktop."""
    special = {"num_enter": "NumpadEnter", "lshift": "ShiftLeft", "grave": "Backquote"}
    arrow = "Arrow" * (name in ("left", "right", "up", "down"))
    return special.get(name) or ("Key" if len(name) == 1 else arrow) + name.capitalize()


def test_the_keys_are_those_of_the_desktop(export, tab):
    game = tab(export(BUTTONS))
    game.page.keyboard.press("Space")  # which starts it too
    game.until(FRAMES)
    for target in bindings.TARGETS:
        for key in (
            target.default if target.device == bindings.KEYS and target.button != "pause" else ()
        ):
            mask = 1 << bindings.BUTTONS.index(target.button)
            game.page.keyboard.down(browser_code(key))
            game.until(f"pico8_gpio[{target.player}] == {mask} && !pico8_gpio[{1 - target.player}]")
            game.page.keyboard.up(browser_code(key))
            game.until("!pico8_gpio[0] && !pico8_gpio[1]")


def test_a_cart_reads_the_mouse_and_the_keyboard(export, tab):
    game = tab(
        export("""poke(0x5f2d,1) function _update60() poke(0x5f30,1)
        while stat(30) do printh("typed "..ord(stat(31))) end
        for key=1,231 do if (stat(28,key)) printh("key "..key) end
        if (stat(34)>0) printh(stat(32)..","..stat(33).." "..stat(34))
        if (stat(36)!=0) printh("wheel "..stat(36))
        if (stat(4)!="") printh("pasted "..stat(4))
        end""")
    ).start()
    game.page.mouse.click(55 + 5 * 100 + 4, 5 * 20, button="right")
    game.until_printed("100,20 2")
    game.page.mouse.wheel(0, -120)
    game.until_printed("wheel 1")
    for name in ("k", "enter", "tab", "grave", "f2", "delete", "up", "num_enter", "lshift"):
        game.page.keyboard.press(browser_code(name))
        game.until_printed(f"key {keys.SCANCODES[name]}")
    game.page.keyboard.type("A")
    game.until_printed("typed 128")
    assert [line for line in game.printed if "typed" in line] == [
        f"typed {code}" for code in (*b"k\r\t`\r", 128)
    ]
    game.frame.evaluate("""const clipboardData = new DataTransfer();
        clipboardData.setData("text", "hello");
        dispatchEvent(new ClipboardEvent("paste", {clipboardData}))""")
    game.until_printed("pasted hello")
    assert not [line for line in game.printed if line.endswith(" 1") and "," in line]


@pytest.mark.parametrize("size", [(390, 750), (844, 340)], ids=["upright", "sideways"])
def test_touch_takes_two_thumbs_and_diagonals_beside_the_game(export, tab, size):
    game = tab(export(BUTTONS), viewport={"width": size[0], "height": size[1]}, **PHONE)
    game.frame.tap("canvas")
    game.until(FRAMES)
    touch = game.page.context.new_cdp_session(game.page)

    def fingers(kind, *points):
        points = [point | {"id": number} for number, point in enumerate(points)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    fingers("touchStart", game.point("#cross", 0.1, 0.5), game.point("#o"))
    game.until("pico8_gpio[0] == 1 + 16")
    fingers("touchMove", game.point("#cross", 0.8, 0.2), game.point("#x"))
    game.until("pico8_gpio[0] == 2 + 4 + 32")
    fingers("touchMove", game.point("#cross", 0.55, 0.9), game.point("#pair"))
    game.until("pico8_gpio[0] == 8 + 16 + 32")
    fingers("touchEnd")
    game.until("pico8_gpio[0] == 0")

    assert game.box("canvas")["width"] >= 0.9 * min(size)
    for width, height in (size, (320, 480), (568, 260), (500, 500), (820, 1180)):
        game.page.set_viewport_size({"width": width, "height": height})
        game.frame.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        covered = np.zeros((height, width), int)
        for part in ("canvas", "#cross", "#o", "#x", "#mute", "#pause", "#full"):
            x, y, across, down = (
                round(game.box(part)[side]) for side in ("x", "y", "width", "height")
            )
            assert 0 <= x <= width - across and 0 <= y <= height - down, (part, width)  # noqa: PT018
            covered[y + 1 : y + down, x + 1 : x + across] += 1
        assert covered.max() == 1, (width, height)


def test_pads_take_players_and_keep_them(export, tab):
    stand_in = """window.pads = [];
    navigator.getGamepads = () => pads;
    window.plug = (index, axes, ...down) => { pads[index] = {index, axes,
        buttons: Array.from({length: 17}, (_, n) => ({pressed: down.includes(n)}))} }"""
    game = tab(export(BUTTONS), stand_in)
    game.frame.evaluate("""async () => { plug(1, [0, 0], 0);
        for (const _ of "123") await new Promise(requestAnimationFrame);
        plug(1, [0.3, -0.3]) }""")
    game.until(f"{FRAMES} && pico8_gpio[0] == 0")  # a pad starts the game
    game.frame.evaluate("plug(1, [-0.7, 0.7], 0); plug(3, [0, 0], 12, 15, 1)")
    game.until("pico8_gpio[0] == 1 + 8 + 16 && pico8_gpio[1] == 4 + 2 + 32")
    game.frame.evaluate("pads[1] = null; plug(3, [0, 0], 3)")
    game.until("pico8_gpio[0] == 0 && pico8_gpio[1] == 16")


def test_scripts_share_the_pins_and_press_buttons(export, tab):
    game = tab(export("function _update() poke(0x5fff,@0x5f80+1) poke(0x5f81,btn(5,7) and 9) end"))
    assert game.frame.evaluate("[pico8_gpio.length, pico8_buttons.length]") == [128, 8]
    game.frame.evaluate("pico8_gpio[0] = 41")
    game.start().until("pico8_gpio[127] == 42")
    game.frame.evaluate("pico8_gpio = Array(128); pico8_gpio[0] = 6; pico8_buttons[7] = 32")
    game.until("pico8_gpio[127] == 7 && pico8_gpio[1] == 9")


LISTENER = """const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    window.ear = new AnalyserNode(this.context, {fftSize: 8192});
    connect.call(this, ear);
  } else window.source = this.constructor.name;
  return connect.call(this, target);
};
window.heard = () => {
  const samples = new Float32Array(8192);
  window.ear?.getFloatTimeDomainData(samples);
  return [...samples];
}"""
# Sound 0 is a triangle wave at A2, which is 440 Hz, for ever.
TONE = (
    "for n=0,31 do poke2(0x3200+2*n,33|7<<9) end poke(0x3241,16,0,32) sfx(0) function _draw() end"
)


@pytest.mark.parametrize(
    ("host", "source"), [("127.0.0.1", "AudioWorkletNode"), ("plain.test", "ScriptProcessorNode")]
)
def test_it_plays_the_right_pitch_until_it_is_muted(export, tab, serve, host, source):
    game = tab(f"http://{host}:{serve()}/{export(TONE).name}", LISTENER).start()
    loud = "heard().filter(sample => Math.abs(sample) > 0.02).length > 7000 && heard()"
    samples = game.frame.wait_for_function(loud, polling=50).json_value()
    # The usual time between rising crossings, which a busy computer's gaps do not change.
    period = np.median(np.diff(np.flatnonzero(np.diff(np.sign(samples)) > 1)))
    assert game.frame.evaluate("ear.context.sampleRate") / period == pytest.approx(440, 0.02)
    assert game.frame.evaluate("source") == source
    game.frame.click("#mute")
    game.until("heard().every(sample => Math.abs(sample) < 1e-4)")
    game.frame.click("#mute")
    game.until(loud)


def test_the_stream_is_clean_and_follows_a_clock_that_drifts(chromium, tab, tmp_path):
    """A minute of a high note, from a page whose clock is 0.1% fast, in uneven bursts."""
    from console.web.page import script

    (tmp_path / "empty.html").touch()
    blank = tab(tmp_path / "empty.html")
    blank.page.add_script_tag(content=script("stream.js") + "window.S = Stream", type="module")
    gaps, in_hand, end = blank.frame.wait_for_function("""() => {
      if (!window.S) return;
      const stream = new S(48000), output = new Float32Array(48000 * 60);
      let made = 0, gaps = 0;
      for (let at = 0; at < output.length; at += 128) {
        while (at % 1024 == 0 && made < at / 48000 * 22050 * 1.001) {
          stream.add(Int16Array.from({length: 368}, () => 16384 * Math.sin(made++ * 1.5)));
        }
        stream.fill(output.subarray(at, at + 128));
        gaps += at > 9600 && stream.volume < 1;
      }
      return [gaps, stream.written - stream.position, [...output.subarray(-4096)]];
    }""").json_value()
    spectrum = np.abs(np.fft.rfft(end * np.kaiser(4096, 12)))
    note = round(1.5 / (2 * math.pi) * 22050 * 1.001 / 48000 * 4096)
    assert abs(spectrum.argmax() - note) <= 1
    assert np.delete(spectrum, range(note - 12, note + 13)).max() < spectrum.max() / 1000
    assert (gaps, in_hand < 0.1 * 22050) == (0, True)


# Pictures come when the test says, at the times that it gives.
MONITOR = """let waiting = [], time = 0;
window.takeOver = () => { window.requestAnimationFrame = (callback) => waiting.push(callback) };
window.isWaiting = () => waiting.length > 0;
window.show = async (count, rate) => {
  time ||= performance.now();
  performance.now = () => time;
  for (let n = 0; n < count; n++) {
    time += 1000 / rate;
    for (const callback of waiting.splice(0)) callback(time + Math.sin(n * n));
    await null;
  }
};
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_it_keeps_true_speed_at_any_refresh_rate_and_stops_when_hidden(export, tab):
    game = tab(export(BUTTONS), MONITOR).start()
    game.frame.evaluate("takeOver()")
    game.frame.wait_for_function("isWaiting()", polling=20)

    def frames_in(seconds, rate):
        before = game.frame.evaluate(FRAMES)
        game.frame.evaluate(f"show({round(seconds * rate)}, {rate})")
        return game.frame.evaluate(FRAMES) - before

    frames_in(1, 60)
    for rate in (24, 50, 60, 75, 144):
        assert frames_in(4, rate) == pytest.approx(240, abs=1), rate
    game.frame.evaluate("hide(true)")
    assert frames_in(4, 10) == 0
    game.frame.evaluate("hide(false)")
    assert frames_in(1, 60) == pytest.approx(60, abs=1)


def test_the_pause_menu_and_screen_modes_are_the_machines_own(export, tab, tmp_path):
    code = """poke(0x5f2c,133) poke(0x5f5f,0x10) poke(0x5f60,140) poke(0x5f70,0x55)
    menuitem(1,"say hi",function() printh"hi" end)
    function _draw() cls() print("mode",9,3,8) end"""
    game = tab(export(code)).start()
    console = Console.load(tmp_path / "test.p8")
    console.step(frames=3)
    console.step(64)
    game.page.keyboard.press("p")
    game.frame.wait_for_selector("#pause[aria-pressed=true]")
    assert (game.pixels() == console.screen).all()
    game.page.keyboard.press("ArrowDown", delay=80)
    game.page.keyboard.press("x")
    game.until_printed("hi")
    for is_open in ("false", "true", "false"):
        game.frame.wait_for_selector(f"#pause[aria-pressed={is_open}]")
        game.frame.click("#pause")
    assert game.printed == ["hi"]


def test_an_error_shows_the_machines_panel_and_the_game_can_start_again(export, tab, tmp_path):
    game = tab(export("printh'on' function _update()\nx=y.z end")).start()
    game.frame.wait_for_selector("[data-state=ended]")
    console = Console.load(tmp_path / "test.p8")
    with contextlib.suppress(CartError):
        console.step()
    assert (game.pixels() == console.screen).all()
    assert len(np.unique(game.pixels().reshape(-1, 3), axis=0)) > 3
    assert game.printed[1].startswith("test.p8:5: attempt to index")
    game.printed.clear()
    game.frame.get_by_label("Play again").click()
    game.until_printed("on")


def test_it_loads_and_reloads_bundled_carts(export, tab, cart, tmp_path):
    cart("reload(0,0,1,'art') printh(stat(6)..@0) load('level'..2)", "two.p8")
    cart("__gfx__\n70", "art.p8")
    cart("printh'last'", "level2.p8")
    page = export("load('two',nil,'got ')", "page.html", f"--with={tmp_path / 'level2.p8'}")
    game = tab(page).start()
    game.until_printed("last")
    assert game.printed == ["got 7", "last"]


# O writes slot 1 and X writes slot 2.
SAVER = """printh(tostr(cartdata"saver").." "..dget(1).." "..dget(2))
function _update60() if (btnp(4)) dset(1,dget(1)-1.5) printh"o"
if (btnp(5)) dset(2,dget(2)+7) printh"x"
end"""


def test_saved_data_survives_a_reload_a_new_upload_and_a_second_tab(export, tab, serve):
    export(SAVER, "1/index.html")
    export(SAVER + " --new", "2/index.html")
    site = f"http://127.0.0.1:{serve()}"
    one, two = tab(f"{site}/1/").start(), tab(f"{site}/1/").start()
    for game, key, line in ((one, "z", "o"), (two, "x", "x")):
        game.until_printed("false 0 0")
        game.page.keyboard.press(key)
        game.until_printed(line)
        game.page.reload()  # sooner than the machine would save by itself
    one.start().until_printed("true -1.5 7")
    tab(f"{site}/2/").start().until_printed("true -1.5 7")
    assert one.frame.evaluate("({...localStorage})") == {
        "gate8:1:saver:1": "fffe8000",
        "gate8:1:saver:2": "00070000",
    }


def test_what_cstore_wrote_is_kept_but_never_hides_new_art(export, tab):
    code = """reload(1,0,1,"save") printh(@0 .." "..@1)
    poke(0,@0+1,@1+1) cstore(0,0,1) cstore(0,1,1,"save") load"save"\n__gfx__\n"""
    for art, printed in (("10", "1 0"), ("10", "2 1"), ("70", "7 2")):
        game = tab(export(code + art)).start()
        game.frame.wait_for_selector("[data-state=ended]")
        assert printed in game.printed


@pytest.mark.parametrize(
    ("host", "sandbox"),
    [("127.0.0.1", "allow-same-origin"), ("localhost", "")],
    ids=["with storage", "without"],
)
def test_it_plays_in_an_iframe_of_another_origin(export, tab, serve, tmp_path, host, sandbox):
    export(SAVER + " menuitem(1,'again',run)")
    (tmp_path / "host.html").write_text(
        f"""<body style="height: 9000px"><iframe width=750 height=680 allowfullscreen
        sandbox="allow-scripts {sandbox}" src="http://127.0.0.1:{serve()}/page.html"></iframe>"""
    )
    game = tab(f"http://{host}:{serve()}/host.html", viewport={"width": 800, "height": 720})
    game.frame = game.page.frames[1]
    game.start()
    for key in ("ArrowDown", "Space", "PageDown", "Tab", "x"):
        game.page.keyboard.press(key)
    game.until_printed("x")
    assert ("not letting the game save" in game.frame.inner_text("#notice")) == (not sandbox)
    game.page.keyboard.press("Enter")
    game.frame.wait_for_selector("#pause[aria-pressed=true]")
    game.page.keyboard.press("ArrowDown", delay=80)
    game.page.keyboard.press("z")
    game.until_printed("true 0 7")
    assert game.page.evaluate("scrollY") == 0
    game.frame.click("#full")
    game.until("document.fullscreenElement")


def test_a_carts_words_stay_text(export, tab):
    words = "</title></script><img src=x onerror=a()>\"'$title&lt;"
    game = tab(export(f"--{words}\n--{words}\nprinth[[%c{words}]] x='<!--<script>'"))
    assert game.page.title() == words
    assert game.frame.text_content("h1") == f"{words} {words}"
    game.start().until_printed(f"%c{words}")
    assert game.frame.locator("img").count() == 0


@pytest.mark.parametrize(
    ("script", "options", "sentence"),
    [
        ("delete window.WebAssembly", {}, "It needs WebAssembly"),
        (
            "WebAssembly.compileStreaming = () => Promise.reject(Error('no'))",
            {},
            "cannot run in this",
        ),
        (None, {"java_script_enabled": False}, "needs JavaScript"),
    ],
)
def test_a_browser_that_cannot_run_it_gets_a_sentence(export, tab, script, options, sentence):
    game = tab(export(""), script, **options)
    if script:
        game.frame.wait_for_selector("[data-state=failed]")
    assert sentence in game.frame.locator("#stage p:visible").inner_text()
