//! The reader, which the first screen does not need. `js/reader-loader.js` loads it.

use racetrack_formats::read::wire;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(settings: &[u8], input: &[u8]) -> Vec<u8> {
    wire::answer(settings, input, racetrack_js::read)
}

fn main() {}
