// What wasm-bindgen writes to reader.js for crates/reader.

export function initSync(source: { module: Uint8Array | WebAssembly.Module }): void;
export function answer(settings: Uint8Array, input: Uint8Array): Uint8Array;
export function draw(request: Uint8Array): string | undefined;
