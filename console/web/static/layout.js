// Sizes the game to its frame, and picks where the bar and the touch controls go.

import { page } from "./elements.js";

const PIXELS = 128;
const BAR = 40; // as in page.css
const [LEAST_THUMB, MOST_THUMB, THUMB_MARGIN] = [124, 190, 24];
const LEAST_FILL = 0.9;

let isTouched = matchMedia("(pointer: coarse)").matches;

/**
 * The game's side. Its pixels are all of one size, unless that would waste much of the room.
 * @param {number} room
 */
function sideIn(room) {
  const step = PIXELS / devicePixelRatio;
  const even = Math.floor(room / step + 0.001) * step;
  return even >= LEAST_FILL * room ? even : Math.max(Math.floor(room), 0);
}

function layOut() {
  const { width, height } = page.getBoundingClientRect();
  const thumb = LEAST_THUMB + THUMB_MARGIN;
  /** @type {Record<string, number>} */
  const rooms = isTouched
    ? {
        upright: Math.min(width, height - BAR - thumb),
        sideways: Math.min(width - 2 * thumb, height),
      }
    : { under: Math.min(width, height - BAR), beside: Math.min(width - BAR, height) };
  const [first, second] = Object.keys(rooms);
  const layout = sideIn(rooms[second]) > sideIn(rooms[first]) ? second : first;
  const side = sideIn(rooms[layout]);
  const thumbRoom =
    layout === "upright"
      ? Math.min(width / 2, height - side - BAR)
      : Math.min((width - side) / 2, height - BAR);
  page.dataset.layout = layout;
  page.style.setProperty("--side", `${side}px`);
  page.style.setProperty("--thumb", `${Math.min(thumbRoom - THUMB_MARGIN, MOST_THUMB)}px`);
}

export function keepLaidOut() {
  layOut();
  new ResizeObserver(layOut).observe(page);
  // A laptop with a touch screen gets the controls once it is touched. They wait for the click, or
  // they would move the game from under the finger.
  let lastPointer = "";
  addEventListener("pointerdown", (event) => (lastPointer = event.pointerType));
  addEventListener("click", () => {
    isTouched ||= lastPointer === "touch";
    layOut();
  });
}
