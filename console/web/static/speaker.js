// Sound output.

import { element, notify } from "./elements.js";
import { Stream } from "./stream.js";

const EARLY_TICKS = 5;

export class Speaker {
  /** @type {AudioContext | undefined} */
  context;
  /** @type {GainNode | undefined} */
  gain;
  /** @type {(samples: Int16Array) => void} */
  play = (samples) => {
    this.early = [...this.early.slice(-EARLY_TICKS), samples];
  };
  /** @type {Int16Array[]} what was played while the speaker was being connected */
  early = [];
  isMuted = false;

  /** Call this inside a click, tap or key press: iOS stays silent otherwise. */
  wake() {
    try {
      this.context ??= new AudioContext();
      this.context.resume().catch(() => {}); // it is tried again at the next gesture
    } catch {
      // connect() says so.
    }
  }

  sleep() {
    this.context?.suspend();
  }

  async connect() {
    try {
      const context = /** @type {AudioContext} */ (this.context);
      const source = await (context.audioWorklet ? this.worklet(context) : this.processor(context));
      this.gain = new GainNode(context, { gain: Number(!this.isMuted) });
      source.connect(this.gain).connect(context.destination);
      this.early.splice(0).forEach(this.play);
    } catch {
      notify("This browser is not letting the game make sound. You can still play.");
    }
  }

  /** @param {AudioContext} context */
  async worklet(context) {
    // Chromium refuses a blob: address in a page that was opened from disk.
    const source = encodeURIComponent(element("worklet").textContent ?? "");
    await context.audioWorklet.addModule(`data:text/javascript,${source}`);
    const options = { numberOfInputs: 0, outputChannelCount: [1] };
    const node = new AudioWorkletNode(context, "speaker", options);
    this.play = (samples) => node.port.postMessage(samples, [samples.buffer]);
    return node;
  }

  /**
   * Browsers give no AudioWorklet to a page that came by plain http, as from a laptop to a phone.
   * @param {AudioContext} context
   */
  processor(context) {
    const [node, stream] = [
      context.createScriptProcessor(1024, 0, 1),
      new Stream(context.sampleRate),
    ];
    node.onaudioprocess = (event) => stream.fill(event.outputBuffer.getChannelData(0));
    this.play = (samples) => stream.add(samples);
    return node;
  }

  toggleMute() {
    this.isMuted = !this.isMuted;
    this.gain?.gain.setTargetAtTime(Number(!this.isMuted), this.gain.context.currentTime, 0.005);
  }
}
