// What tsc cannot know: the page's own globals, and those of an AudioWorklet.

interface Window {
  pico8_gpio: number[];
  pico8_buttons: number[];
}

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
