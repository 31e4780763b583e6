// A cart's saved data, in localStorage.
//
// Format 1: each slot has a key of its own, "gate8:1:ID:SLOT", and its value is the slot's 32 bits
// as eight hex digits. So two tabs cannot undo each other's writes to other slots. The page's
// address is no part of a key, because itch.io gives each upload a new one.
//
// A cart that cstore() wrote is under "gate8:1:cstore/GAME:NAME", as a JSON pair: the CRC-32 of the
// data that it was exported with (0 for a new cart), and its data in hex. page_host.py makes GAME.

import { notify } from "./elements.js";

const PREFIX = "gate8:1:";
const SLOTS = 64;

/** @type {Map<string, string>} what the browser refused to keep, which lasts while the page does */
const unsaved = new Map();
let hasSaidRefused = false;

function sayRefused() {
  if (!hasSaidRefused) notify("This browser is not letting the game save. You can still play.");
  hasSaidRefused = true;
}

/** @param {string} key */
function stored(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    sayRefused();
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function keep(key, value) {
  try {
    localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    sayRefused();
  }
}

/**
 * The 256 bytes that are kept under a cartdata() id, if any are.
 * @param {string} id
 */
export function readSavedData(id) {
  const slots = Array.from({ length: SLOTS }, (_, slot) => stored(`${PREFIX}${id}:${slot}`));
  const data = new DataView(new ArrayBuffer(slots.some(Boolean) ? 4 * SLOTS : 0));
  slots.forEach((hex, slot) => {
    if (hex) data.setUint32(4 * slot, Number.parseInt(hex, 16), true);
  });
  return new Uint8Array(data.buffer);
}

/** @param {[string, Record<string, string>]} written an id, and the slots that the cart wrote */
export function writeSavedData([id, slots]) {
  for (const [slot, hex] of Object.entries(slots)) keep(`${PREFIX}${id}:${slot}`, hex);
}

/**
 * The carts that cstore() has written, by name.
 * @param {number} game
 */
export function readStoredCarts(game) {
  const start = `${PREFIX}cstore/${game}:`;
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
    return Object.fromEntries(
      entries.map(([key, json]) => [key.slice(start.length), JSON.parse(json)]),
    );
  } catch {
    return {}; // the player is told only if the cart tries to save
  }
}

/** @param {[number, string, unknown]} written a game, a cart's name, and its data */
export function writeStoredCart([game, name, cart]) {
  keep(`${PREFIX}cstore/${game}:${name}`, JSON.stringify(cart));
}
