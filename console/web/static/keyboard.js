// The keyboard: the players' buttons, and the keys and text that a cart may ask for.

import { Switches } from "./switches.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NUMBERS = [..."1234567890"];

/** SDL's scancodes, in runs from the first of each. */
const RUNS = {
  4: [...LETTERS.map((key) => `Key${key}`), ...NUMBERS.map((key) => `Digit${key}`)].join(" "),
  40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
  51: "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12",
  70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown",
  79: "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract",
  87: `NumpadAdd NumpadEnter ${NUMBERS.map((key) => `Numpad${key}`).join(" ")} NumpadDecimal`,
  224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};
const SCANCODES = new Map(
  Object.entries(RUNS).flatMap(([first, run]) =>
    run.split(" ").map((code, index) => [code, Number(first) + index]),
  ),
);

/** For two players, the keys of left, right, up, down, O, X and pause. */
const BINDINGS = [
  "ArrowLeft,ArrowRight,ArrowUp,ArrowDown,KeyZ KeyC KeyN,KeyX KeyV KeyM,Enter NumpadEnter KeyP",
  "KeyS,KeyF,KeyE,KeyD,ShiftLeft Tab KeyW,KeyQ KeyA",
].map((row) => row.split(",").map((codes) => codes.split(" ").map((code) => SCANCODES.get(code))));

/** @type {Record<string, number>} */
const CONTROL_CODES = { Backspace: 8, Tab: 9, Enter: 13 };
const FIRST_WITH_CTRL = 192; // Ctrl-A types this code, Ctrl-B the next

export class Keyboard {
  keys = new Switches();
  buttonKeys = new Switches(); // the same, without those that were pressed with Ctrl or Alt
  /** @type {(string | number)[]} text, and the codes of keys that have none */
  typed = [];
  pasted = "";

  listen() {
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => {
      if (event.key === "Meta") this.releaseAll(); // macOS reports no release while it is held
      for (const each of [this.keys, this.buttonKeys])
        each.set(SCANCODES.get(event.code) ?? 0, false);
    });
    addEventListener("blur", () => this.releaseAll());
    addEventListener("paste", (event) => {
      this.pasted = event.clipboardData?.getData("text").replaceAll("\r\n", "\n") ?? "";
    });
  }

  releaseAll() {
    this.keys.held.clear();
    this.buttonKeys.held.clear();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isInField =
      event.target instanceof Element && event.target.matches("input, textarea, select");
    if (event.defaultPrevented || isInField) return;
    const hasCtrl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isPlain = !hasCtrl && !event.altKey;
    const scancode = SCANCODES.get(event.code);
    // The key that started the game may still be repeating.
    if (scancode && !event.repeat) {
      this.keys.set(scancode, true);
      if (isPlain) this.buttonKeys.set(scancode, true);
    }
    if (!hasCtrl && [...event.key].length === 1) this.typed.push(event.key);
    else if (hasCtrl && /^[a-z]$/i.test(event.key)) {
      this.typed.push(FIRST_WITH_CTRL + LETTERS.indexOf(event.key.toUpperCase()));
    } else if (isPlain && event.key in CONTROL_CODES) this.typed.push(CONTROL_CODES[event.key]);
    // The browser keeps its shortcuts, and the page around this one must not scroll.
    if (isPlain && !/^(F\d+|Escape)$/.test(event.key)) event.preventDefault();
  }

  read() {
    const down = this.buttonKeys.read();
    const buttons = BINDINGS.map((row) =>
      row.reduce(
        (mask, keys, bit) => mask | (Number(down.some((key) => keys.includes(key))) << bit),
        0,
      ),
    );
    const { typed, pasted } = this;
    [this.typed, this.pasted] = [[], ""];
    return { buttons, keys: this.keys.read(), typed, pasted };
  }
}
