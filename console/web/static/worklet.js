// Runs on the browser's audio thread.

import { Stream } from "./stream.js";

registerProcessor(
  "speaker",
  class extends AudioWorkletProcessor {
    stream = new Stream(sampleRate);

    constructor() {
      super();
      this.port.onmessage = (event) => this.stream.add(event.data);
    }

    /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
    process(_inputs, outputs) {
      this.stream.fill(outputs[0][0]);
      return true;
    }
  },
);
