// The emulator, as the page sees it. player.py is the other side, and describes each message.

import { fromUtf8, startPython, unpack, utf8 } from "./runtime.js";

const PINS = 128;
const NOTHING = new Uint8Array();

/** @typedef {Record<string, (value: any) => Uint8Array | void>} Handlers */

export class Machine {
  /** @param {Handlers} handlers for the messages that the emulator sends, by name */
  static async open(handlers) {
    /** @param {Uint8Array} message */
    function answer(message) {
      const [name, json] = fromUtf8.decode(message).split("\n");
      return handlers[name](JSON.parse(json)) ?? NOTHING;
    }
    return new Machine(...(await Promise.all([startPython(answer), unpack("carts")])));
  }

  /**
   * @param {(message: Uint8Array) => Uint8Array} call
   * @param {Uint8Array} carts
   */
  constructor(call, carts) {
    this.call = call;
    const levels = this.send("open", carts);
    const opaque = Array.from({ length: 32 }, (_, n) => [...levels.slice(3 * n, 3 * n + 3), 255]);
    this.colours = new Uint32Array(Uint8Array.from(opaque.flat()).buffer);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} data
   */
  send(name, data = NOTHING) {
    const message = new Uint8Array(name.length + 1 + data.length);
    utf8.encodeInto(`${name}\n`, message);
    message.set(data, name.length + 1);
    return this.call(message);
  }

  restart() {
    const options = [Math.random() * 32768, Date.now() / 1000, -new Date().getTimezoneOffset()];
    this.send("restart", utf8.encode(JSON.stringify(options)));
  }

  /** Run 1/60 s of the cart, or as much of it as there is time for. */
  tick() {
    const pins = Uint8Array.from({ length: PINS }, (_, pin) => window.pico8_gpio[pin]);
    const answer = this.send("tick", pins);
    // Only those that the cart changed are set, since scripts listen to them with setters.
    pins.forEach((old, pin) => {
      if (answer[2 + pin] !== old) window.pico8_gpio[pin] = answer[2 + pin];
    });
    const [finished, changed, paused, ended] = [1, 2, 4, 8].map((bit) => (answer[0] & bit) !== 0);
    const samples = new Int16Array(answer.slice(2 + PINS).buffer);
    return { finished, changed, paused, ended, devkit: answer[1], samples };
  }

  /** @param {ImageData} image */
  draw(image) {
    const [pixels, indexes] = [new Uint32Array(image.data.buffer), this.send("picture")];
    for (let n = 0; n < indexes.length; n++) pixels[n] = this.colours[indexes[n]];
  }
}
