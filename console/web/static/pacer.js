// Keeps the console's 60 ticks a second, whatever the monitor's rate.

const TICK_TIME = 1000 / 60;
const MOST_OWED = 15; // ticks; after a longer stall, the game goes on from where it was
const SLACK = 0.75;

export class Pacer {
  owed = 0;
  /** @type {number | undefined} */
  lastTime;

  /**
   * How many ticks to run before the picture that is drawn at this time.
   * @param {number} time in milliseconds
   */
  ticksAt(time) {
    const passed = this.lastTime === undefined ? 1 : (time - this.lastTime) / TICK_TIME;
    this.lastTime = time;
    this.owed = Math.min(this.owed + passed, MOST_OWED);
    // At 60 Hz, a timer's jitter must not turn a run of single ticks into none and then two.
    const steady = Math.round(passed);
    const isSteady = steady > 0 && Math.abs(this.owed - steady) < SLACK;
    const ticks = isSteady ? steady : Math.max(Math.round(this.owed), 0);
    this.owed -= ticks;
    return ticks;
  }

  /** Forget the time that passes until the next picture. */
  stop() {
    this.lastTime = undefined;
  }
}
