// The touch controls. Each thumb has its whole side of the page, and may slide without lifting.

import { element, page } from "./elements.js";
import { Switches } from "./switches.js";

const [LEFT, RIGHT, UP, DOWN, O, X] = [1, 2, 4, 8, 16, 32];
const RESTING = 0.08; // of the cross's width, around its middle
const LEAST_LEAN = 0.5; // sin(30°): a straight direction gets twice the share of a diagonal

/**
 * Where a finger is from the middle of an element, in that element's widths.
 * @param {PointerEvent} event
 * @param {string} id
 */
function offsetFrom(event, id) {
  const { left, top, width, height } = element(id).getBoundingClientRect();
  return [(event.clientX - left) / width - 0.5, (event.clientY - top - height / 2) / width];
}

/** @param {PointerEvent} event */
function directions(event) {
  const [x, y] = offsetFrom(event, "cross");
  const distance = Math.hypot(x, y);
  const lean = distance < RESTING ? Infinity : LEAST_LEAN * distance;
  return (x < -lean ? LEFT : x > lean ? RIGHT : 0) | (y < -lean ? UP : y > lean ? DOWN : 0);
}

/**
 * The nearer button, or both for a thumb that lies between them.
 * @param {PointerEvent} event
 */
function actions(event) {
  const [toO, toX] = ["o", "x"].map((id) => Math.hypot(...offsetFrom(event, id)));
  if (Math.max(toO, toX) < 0.85) return O | X;
  return toO < toX ? O : X;
}

export class TouchControls {
  /** @type {Map<number, number>} the buttons under each finger */
  fingers = new Map();
  buttons = new Switches();

  listen() {
    this.listenTo(element("left-thumb"), directions);
    this.listenTo(element("right-thumb"), actions);
  }

  /**
   * @param {HTMLElement} side
   * @param {(event: PointerEvent) => number} buttonsAt
   */
  listenTo(side, buttonsAt) {
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.type === "pointerdown" || this.fingers.has(event.pointerId)) {
        this.fingers.set(event.pointerId, buttonsAt(event));
        this.update();
      }
    };
    /** @param {PointerEvent} event */
    const lift = (event) => {
      this.fingers.delete(event.pointerId);
      this.update();
    };
    side.addEventListener("pointerdown", follow);
    side.addEventListener("pointermove", follow);
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", lift);
    // Without this, iOS zooms at a double tap and shows a magnifier at a long press.
    side.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  update() {
    const held = [...this.fingers.values()].reduce((mask, buttons) => mask | buttons, 0);
    for (const control of page.querySelectorAll("[data-bit]")) {
      const bit = Number(control.getAttribute("data-bit"));
      this.buttons.set(bit, control.classList.toggle("down", (held & bit) !== 0));
    }
  }

  read() {
    return this.buttons.read().reduce((mask, bit) => mask | bit, 0);
  }
}
