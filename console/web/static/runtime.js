// Unpacks and starts the WebAssembly runtime. runtime/start.c is the other side.

import { element } from "./elements.js";

// Python's Base85, with "." for "<". See packing.py.
const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";
const NOT_IMPLEMENTED = 52; // WASI's error number
const PAGE = 1 << 16; // WebAssembly's memory grows by this many bytes

export const utf8 = new TextEncoder();
export const fromUtf8 = new TextDecoder();

/**
 * What is packed in the element with this id, as it is inflated.
 * @param {string} id
 */
function inflated(id) {
  const values = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
  const text = utf8.encode(element(id).textContent?.trim());
  const packed = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let from = 0, to = 0; from < text.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) {
      word = (Math.imul(word, 85) + (from < text.length ? values[text[from]] : 84)) | 0;
    }
    packed.setInt32(to, word);
  }
  // Not a Blob, which Chromium would send to another process and back.
  const gzip = new Response(new Uint8Array(packed.buffer, 0, Math.floor((text.length * 4) / 5)));
  const stream = gzip.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": `application/${id}` } });
}

/** @param {string} id of an element, whose bytes are wanted */
export async function unpack(id) {
  return new Uint8Array(await inflated(id).arrayBuffer());
}

/**
 * The little of WASI that Python needs when it has no files: a clock, and somewhere to complain.
 * @param {() => DataView} memory
 * @returns {Record<string, (...parameters: any[]) => number>}
 */
function systemCalls(memory) {
  let complaint = "";
  return {
    clock_time_get(_clock, _precision, result) {
      memory().setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    fd_write(_file, pieces, _count, result) {
      const [start, size] = [0, 4].map((offset) => memory().getUint32(pieces + offset, true));
      complaint += fromUtf8.decode(new Uint8Array(memory().buffer, start, size));
      queueMicrotask(() => {
        if (complaint) console.error(complaint); // a whole traceback at once
        complaint = "";
      });
      memory().setUint32(result, size, true);
      return 0;
    },
  };
}

/**
 * Put the memory as the build left it. See `snapshot` in runtime/embedded.py.
 * @param {WebAssembly.Memory} memory
 * @param {Uint8Array} snapshot
 */
function restore(memory, snapshot) {
  const first = new Int32Array(memory.buffer);
  const wanted = new Int32Array(snapshot.buffer);
  for (let n = 0; n < first.length; n++) wanted[n] ^= first[n];
  memory.grow((snapshot.length - first.byteLength) / PAGE);
  new Int32Array(memory.buffer).set(wanted);
}

/**
 * Start Python, with the player's `receive` or with that of another program.
 * @param {(message: Uint8Array) => Uint8Array} answer takes the messages that Python sends
 * @param {string} [program]
 * @returns {Promise<(message: Uint8Array) => Uint8Array>} a function that calls `receive`
 */
export async function startPython(answer, program) {
  const [code, snapshot] = await Promise.all([
    WebAssembly.compileStreaming(inflated("wasm")),
    unpack("snapshot"),
  ]);
  const calls = systemCalls(() => new DataView(python.memory.buffer));
  const instance = await WebAssembly.instantiate(code, {
    wasi_snapshot_preview1: new Proxy(calls, {
      get: (_, name) => calls[String(name)] ?? (() => NOT_IMPLEMENTED),
    }),
    page: { send: (/** @type {number[]} */ ...span) => put(answer(read(span[0], span[1]))) },
  });
  const python = /** @type {{memory: WebAssembly.Memory} & Record<string, Function>} */ (
    instance.exports
  );

  /** @type {(address: number, size: number) => Uint8Array} */
  const read = (address, size) => new Uint8Array(python.memory.buffer, address, size).slice();

  /** @param {Uint8Array} bytes */
  function put(bytes) {
    const address = python.reserve(bytes.length); // which may replace memory.buffer
    new Uint8Array(python.memory.buffer).set(bytes, address);
    return bytes.length;
  }

  /** @param {number} result */
  function checked(result) {
    if (result < 0) throw new Error("the emulator failed");
    return result;
  }

  restore(python.memory, snapshot);
  if (program) {
    put(utf8.encode(program));
    checked(python.run());
  }
  return (message) => {
    const size = checked(python.call(put(message)));
    return read(python.buffer(), size);
  };
}
