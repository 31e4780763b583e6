// The mouse, for carts that read it. A finger on the game is its left button.

import { canvas } from "./elements.js";
import { Switches } from "./switches.js";

const [DEVKIT_ON, POINTER_LOCK] = [1, 4];
const WHEEL_STEP = [100, 3, 1]; // in a wheel event's pixels, lines and pages

export class Mouse {
  devkit = 0; // the cart's flags at 0x5f2d
  position = [0, 0];
  clicks = new Switches();
  movement = [0, 0, 0]; // the wheel, and x and y while the pointer is locked

  listen() {
    canvas.addEventListener("pointerdown", (event) => {
      if (this.devkit & POINTER_LOCK && event.pointerType === "mouse") {
        Promise.resolve(canvas.requestPointerLock()).catch(() => {}); // a frame may not allow it
      } else if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    });
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.follow(/** @type {PointerEvent} */ (event)));
    }
    canvas.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
  }

  /** @param {number} flags */
  setDevkit(flags) {
    this.devkit = flags;
    canvas.classList.toggle("has-own-pointer", (flags & DEVKIT_ON) !== 0);
    if (!(flags & POINTER_LOCK) && document.pointerLockElement) document.exitPointerLock();
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const isOnGame = event.target === canvas;
    if (!isOnGame && event.pointerType !== "mouse") return; // a thumb on the touch controls
    for (const bit of [1, 2, 4]) this.clicks.set(bit, isOnGame && (event.buttons & bit) !== 0);
    if (document.pointerLockElement) {
      this.movement[1] += event.movementX;
      this.movement[2] += event.movementY;
    } else if (event.type !== "pointercancel") {
      const { left, top, width } = canvas.getBoundingClientRect();
      const offsets = [event.clientX - left, event.clientY - top];
      this.position = offsets.map((offset) => Math.floor((offset * canvas.width) / width));
    }
  }

  /** @param {WheelEvent} event */
  scroll(event) {
    if (!(this.devkit & DEVKIT_ON) || event.ctrlKey) return;
    event.preventDefault();
    this.movement[0] -= Math.max(-1, Math.min(event.deltaY / WHEEL_STEP[event.deltaMode], 1));
  }

  /** The fields of the emulator's Mouse. Fractions of movement are kept until they add up. */
  read() {
    const whole = this.movement.map(Math.trunc);
    this.movement = this.movement.map((amount) => amount % 1);
    return [...this.position, this.clicks.read().reduce((mask, bit) => mask | bit, 0), ...whole];
  }
}
