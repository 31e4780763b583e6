// Puts the page together: the play button, the bar, and the loop that runs the game.
//
// The page's data-state goes from "loading" to "ready", or to "waiting" if the player is first,
// then to "playing" and perhaps "ended". It is "failed" if the browser cannot run the game.

import { canvas, element, notify, page } from "./elements.js";
import { Keyboard } from "./keyboard.js";
import { keepLaidOut } from "./layout.js";
import { Machine } from "./machine.js";
import { Mouse } from "./mouse.js";
import { Pacer } from "./pacer.js";
import { readPads } from "./pads.js";
import { utf8 } from "./runtime.js";
import { readSavedData, readStoredCarts, writeSavedData, writeStoredCart } from "./saves.js";
import { Speaker } from "./speaker.js";
import { TouchControls } from "./touch.js";

const LONGEST_WORK = 50; // milliseconds for one picture; a slower computer plays in slow motion
const STARTING_KEYS = /^(Enter|NumpadEnter|Space|Key[ZXCVNM])$/;
const STARTING_BUTTONS = 0x70; // O, X and pause

const [keyboard, mouse, touch] = [new Keyboard(), new Mouse(), new TouchControls()];
const [speaker, pacer] = [new Speaker(), new Pacer()];
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const image = context.createImageData(canvas.width, canvas.height);

function readInput() {
  const { buttons, keys, typed, pasted } = keyboard.read();
  const [thumbs, pointer] = [touch.read(), mouse.read()];
  const masks = readPads().map(
    (pad, player) =>
      (pad | buttons[player] | window.pico8_buttons[player] | (player ? 0 : thumbs)) & 127,
  );
  // As on the desktop, only a cart that asks for the mouse and keyboard is given them.
  const devkit = mouse.devkit ? [pointer, keys, typed] : [[], [], []];
  return utf8.encode(JSON.stringify([masks, ...devkit, pasted]));
}

/** @type {import("./machine.js").Handlers} */
const HANDLERS = {
  input: readInput,
  read: readSavedData,
  write: writeSavedData,
  stored: (game) => utf8.encode(JSON.stringify(readStoredCarts(game))),
  store: writeStoredCart,
  print: (text) => {
    for (const line of text.replace(/\n$/, "").split("\n")) console.log(line);
  },
  warn: (text) => console.warn(text),
  error: (text) => console.error(text),
  copy: (text) => void navigator.clipboard?.writeText(text).catch(() => {}),
  title: (text) => {
    document.title = text;
  },
};

/**
 * @param {string} id of a button
 * @param {boolean} isOn
 */
function showPressed(id, isOn) {
  if (element(id).getAttribute("aria-pressed") !== String(isOn)) {
    element(id).setAttribute("aria-pressed", String(isOn));
  }
}

/**
 * @param {string} id of a button
 * @param {() => void} action
 */
function onClick(id, action) {
  element(id).addEventListener("click", () => {
    action();
    canvas.focus({ preventScroll: true }); // or Space and Enter would press the button again
  });
}

function toggleMute() {
  speaker.toggleMute();
  showPressed("mute", speaker.isMuted);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

function setUpPage() {
  keepLaidOut();
  onClick("mute", toggleMute);
  onClick("full", toggleFullScreen);
  element("full").hidden = !document.fullscreenEnabled; // as on an iPhone, and in some frames
  addEventListener("fullscreenchange", () => showPressed("full", !!document.fullscreenElement));
  page.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.altKey && event.key === "Enter") toggleFullScreen();
    else if (event.ctrlKey && event.key === "m") toggleMute();
    else return;
    event.preventDefault();
  });
}

/** Resolves when the player asks to play, with a click, a tap, a key or a pad. */
function playIsPressed() {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const start = () => {
      listening.abort();
      speaker.wake();
      canvas.focus({ preventScroll: true });
      if (page.dataset.state === "loading") page.dataset.state = "waiting";
      resolve(undefined);
    };
    /** @param {KeyboardEvent} event */
    const startByKey = (event) => {
      const isOnBar = event.target instanceof Element && event.target.closest("#bar");
      if (!STARTING_KEYS.test(event.code) || event.defaultPrevented || isOnBar) return;
      event.preventDefault();
      start();
    };
    // When the button is let go, so that the cart does not get that press too.
    const startByPad = (wasDown = false) => {
      const isDown = readPads().some((buttons) => buttons & STARTING_BUTTONS);
      if (listening.signal.aborted) return;
      if (wasDown && !isDown) start();
      else requestAnimationFrame(() => startByPad(isDown));
    };
    for (const id of ["stage", "left-thumb", "right-thumb"]) {
      element(id).addEventListener("click", start, options);
    }
    addEventListener("keydown", startByKey, options);
    startByPad();
  });
}

/**
 * Run the ticks that are due, and show the picture.
 * @param {Machine} machine
 * @param {number} time
 */
function advance(machine, time) {
  const deadline = performance.now() + LONGEST_WORK;
  let isChanged = false;
  for (let due = pacer.ticksAt(time); due > 0 && performance.now() < deadline; ) {
    const { finished, changed, paused, ended, devkit, samples } = machine.tick();
    due -= Number(finished);
    isChanged ||= changed;
    speaker.play(samples);
    mouse.setDevkit(ended ? 0 : devkit);
    showPressed("pause", paused);
    const state = ended ? "ended" : "playing";
    if (page.dataset.state !== state) page.dataset.state = state;
  }
  if (isChanged) {
    machine.draw(image);
    context.putImageData(image, 0, 0);
  }
}

/** @param {Machine} machine */
async function play(machine) {
  for (const device of [keyboard, mouse, touch]) device.listen();
  onClick("pause", () => machine.send("pause"));
  onClick("again", () => machine.restart());
  // A phone takes the sound away for a call, and a pad's button does not count as a gesture.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => speaker.wake());
  addEventListener("pagehide", () => machine.send("flush"));
  document.addEventListener("visibilitychange", () => {
    pacer.stop();
    machine.send("flush");
    if (document.hidden) speaker.sleep();
    else speaker.wake();
  });
  machine.restart();
  for (let time = performance.now(); ; time = await new Promise(requestAnimationFrame)) {
    if (!document.hidden) advance(machine, time);
  }
}

async function load() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const machine = await Machine.open(HANDLERS);
  if (page.dataset.state === "loading") page.dataset.state = "ready";
  return machine;
}

async function main() {
  setUpPage();
  if (page.dataset.state === "failed") return; // first.js has said why
  const [machine] = await Promise.all([load(), playIsPressed()]);
  speaker.connect(); // the game does not wait, since a computer may have no sound device
  await play(machine);
}

main().catch((error) => {
  page.dataset.state = "failed";
  notify(`The game cannot run in this browser (${error.message}).`, true);
  console.error(error);
});
