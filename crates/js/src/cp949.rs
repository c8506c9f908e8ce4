//! The runtime decodes CP949, so that the wasm need not carry its tables.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;
    #[wasm_bindgen(constructor, catch)]
    fn new(label: &str) -> Result<TextDecoder, JsValue>;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

/// A Node built without its encodings still reads the ASCII, which is where boards are.
pub fn decode_cp949(bytes: &[u8]) -> String {
    TextDecoder::new("euc-kr").map_or_else(
        |_| String::from_utf8_lossy(bytes).into_owned(),
        |decoder| decoder.decode(bytes),
    )
}
