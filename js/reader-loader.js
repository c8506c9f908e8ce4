// Loads crates/reader, which the first screen does not need.
//
// A paste and `window.racetrack.parse` take effect at once, so a call that comes before `prefetch`
// has finished waits for the module. Its file has no hash in its name, and so may not come from the
// cache unasked.

import { answer, draw, initSync } from "./reader.js";

const WASM = new URL("reader_bg.wasm", import.meta.url);
let isLoaded = false;

export async function prefetch() {
  if (isLoaded) return;
  try {
    const module = await WebAssembly.compile(await (await fetch(WASM, { cache: "no-cache" })).arrayBuffer());
    initSync({ module });
    isLoaded = true;
  } catch {
    // The first read tries again, and reports a failure.
  }
}

export function ask(/** @type {Uint8Array} */ settings, /** @type {Uint8Array} */ input) {
  loadNow();
  return answer(settings, input);
}

export function askToDraw(/** @type {Uint8Array} */ request) {
  loadNow();
  return draw(request);
}

function loadNow() {
  if (!isLoaded) initSync({ module: fetchedNow() });
  isLoaded = true;
}

function fetchedNow() {
  const request = new XMLHttpRequest();
  request.open("GET", WASM, false);
  request.setRequestHeader("Cache-Control", "no-cache");
  // A request that waits can return only text. This encoding gives a character for each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
