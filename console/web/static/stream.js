// Turns the console's samples, which come in bursts, into a steady stream at the speaker's rate.

const RATE = 22050;
const TICK = RATE / 60;
const RING = 1 << 15;
const [TAPS, PHASES] = [32, 1024];
const [FIRST_RESERVE, MOST_RESERVE, MOST_EXTRA] = [3 * TICK, 10 * TICK, 10 * TICK];
const MOST_BEND = 0.003; // of the pitch, to follow the page's clock: a twentieth of a semitone
const FADE = 1 / 128; // in each sample, into and out of a gap

/** A windowed sinc for each place between two samples. A plain blend of two of them would buzz. */
function filterTable() {
  return Float32Array.from({ length: PHASES * TAPS }, (_, index) => {
    const distance = (index % TAPS) - (TAPS / 2 - 1) - Math.floor(index / TAPS) / PHASES;
    const [angle, turn] = [Math.PI * distance, (2 * Math.PI * distance) / TAPS];
    const blackman = 0.42 + 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn);
    return distance === 0 ? 1 : (Math.sin(angle) / angle) * blackman;
  });
}

export class Stream {
  filter = filterTable();
  ring = new Float32Array(RING);
  written = 0;
  position = 0;
  reserve = FIRST_RESERVE; // the samples to keep in hand, which grows with each gap
  level = 0; // those that are in hand, on average
  isPlaying = false;
  volume = 0;
  last = 0;

  /** @param {number} outputRate */
  constructor(outputRate) {
    this.step = RATE / outputRate;
  }

  /** @param {Int16Array} samples */
  add(samples) {
    for (const sample of samples) this.ring[this.written++ % RING] = sample / 32768;
    if (this.written - this.position > this.reserve + MOST_EXTRA) {
      this.position = this.written - this.reserve; // the speaker was stopped, and must not lag
      this.volume = 0;
    }
  }

  /** @param {Float32Array} output */
  fill(output) {
    const inHand = this.written - this.position;
    if (!this.isPlaying && inHand >= this.reserve) [this.isPlaying, this.level] = [true, inHand];
    this.level += (inHand - this.level) * Math.min((output.length * this.step) / RATE, 1);
    const bend = Math.max(-1, Math.min((this.level - this.reserve) / (2 * TICK), 1)) * MOST_BEND;
    for (let index = 0; index < output.length; index++) {
      if (this.isPlaying && this.position + TAPS > this.written) {
        this.isPlaying = false;
        this.reserve = Math.min(this.reserve + TICK, MOST_RESERVE);
      }
      if (this.isPlaying) {
        this.last = this.sampleAt(this.position);
        this.position += this.step * (1 + bend);
      }
      this.volume = Math.max(0, Math.min(this.volume + (this.isPlaying ? FADE : -FADE), 1));
      output[index] = this.last * this.volume;
    }
  }

  /** @param {number} position */
  sampleAt(position) {
    const first = Math.floor(position);
    const row = Math.floor((position - first) * PHASES) * TAPS;
    let sum = 0;
    for (let tap = 0; tap < TAPS; tap++) {
      sum += this.ring[(first + tap) & (RING - 1)] * this.filter[row + tap];
    }
    return sum;
  }
}
