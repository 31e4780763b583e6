// Game pads. Each takes the first free player, and unplugging one moves no other.

const DEAD_ZONE = 0.4; // just over sin(22.5°), so that each of eight directions has an equal share

/** For left, right, up, down, O, X and pause, their buttons on a standard pad. */
const PAD_BUTTONS = [[14], [15], [12], [13], [0, 3], [1, 2], [9]];

/** @type {(number | undefined)[]} for each player, the index of a pad */
const seats = Array(8).fill(undefined);

function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad ? [pad] : []));
  } catch {
    return []; // a frame may be refused them
  }
}

/** @param {Gamepad} pad */
function buttonsOf(pad) {
  const [x = 0, y = 0] = pad.axes;
  const leans = [-x, x, -y, y];
  return PAD_BUTTONS.reduce((mask, buttons, bit) => {
    const isDown = leans[bit] > DEAD_ZONE || buttons.some((button) => pad.buttons[button]?.pressed);
    return mask | (Number(isDown) << bit);
  }, 0);
}

/** Each player's buttons. */
export function readPads() {
  const pads = connectedPads();
  seats.forEach((index, player) => {
    if (!pads.some((pad) => pad.index === index)) seats[player] = undefined;
  });
  for (const pad of pads) {
    if (!seats.includes(pad.index) && seats.includes(undefined)) {
      seats[seats.indexOf(undefined)] = pad.index;
    }
  }
  return seats.map((index) => {
    const pad = pads.find((each) => each.index === index);
    return pad ? buttonsOf(pad) : 0;
  });
}
