//! `window.racetrack`.

use js_sys::{Object, Reflect};
use racetrack_js as api;
use wasm_bindgen::prelude::*;

use super::browser::window;

pub fn publish() {
    type Call = fn(&JsValue, &JsValue) -> Result<JsValue, JsError>;
    let calls: [(&str, Call); 3] = [
        ("solve", api::solve),
        ("costTable", api::cost_table),
        ("parse", |input, _| api::parse(input)),
    ];
    let object = Object::new();
    for (name, call) in calls {
        let function =
            Closure::<dyn Fn(JsValue, JsValue) -> Result<JsValue, JsValue>>::new(move |a, b| {
                Ok(call(&a, &b)?)
            });
        _ = Reflect::set(&object, &name.into(), &function.into_js_value());
    }
    _ = Reflect::set(&window(), &"racetrack".into(), &object);
}
