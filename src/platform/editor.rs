//! The code editor of `js/editor.js`, which is fetched when Check is first shown.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = "import")]
    fn import(url: &str) -> Promise;

    #[derive(Clone)]
    pub type Editor;
    /// Puts it into the element, and takes over from the plain box in there.
    #[wasm_bindgen(method)]
    pub fn mount(this: &Editor, parent: &Element, on_type: &JsValue);
    /// Another `opened` gets another undo history. A `line` of 0 marks none.
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, code: &str, opened: u32, language: &str, line: usize);
    #[wasm_bindgen(method)]
    pub fn describe(this: &Editor, label: &str, placeholder: &str);
}

impl Editor {
    /// `None` in a build that was made without Node.
    pub async fn load() -> Option<Self> {
        JsFuture::from(import("./editor/editor.js")).await.ok().map(JsCast::unchecked_into)
    }
}
