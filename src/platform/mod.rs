//! The browser: storage, the address bar, files, the worker and the sandbox.

pub mod files;
mod keeper;
pub mod sandbox;
mod storage;
pub mod worker;

pub use keeper::{Keeper, address};
pub use storage::BrowserStorage;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, Window};

use crate::api;
use crate::scene::Colour;
use crate::session::Storage;
use crate::text::Language;

const LANGUAGE: &str = "racetrack.language";

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Sets `window.racetrack`.
pub fn publish_api() {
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

/// The visitor's own choice, or else the first of the browser's languages that the page speaks.
pub fn preferred_language() -> Language {
    let chosen = BrowserStorage::Lasting.get(LANGUAGE).ok().flatten();
    let navigator = window().navigator();
    let browser = navigator
        .language()
        .into_iter()
        .chain(navigator.languages().into_iter().filter_map(|tag| tag.as_string()));
    chosen
        .into_iter()
        .chain(browser)
        .find_map(|tag| Language::from_tag(&tag))
        .unwrap_or(Language::English)
}

/// If storage fails, the autosave says so.
pub fn remember_language(language: Language) {
    _ = BrowserStorage::Lasting.set(LANGUAGE, language.tag());
}

pub fn declare_language(language: Language) {
    document().set_title(language.page_title());
    document().document_element().inspect(|root| _ = root.set_attribute("lang", language.tag()));
}

/// The present value of a `#rrggbb` custom property, so that canvases follow the stylesheet.
pub fn theme_colour(name: &str) -> Colour {
    let value = || {
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        u32::from_str_radix(
            style.get_property_value(&format!("--{name}")).ok()?.trim().strip_prefix('#')?,
            16,
        )
        .ok()
    };
    (value().unwrap_or(0) << 8 | 0xff).to_be_bytes()
}

/// Short enough to read out or retype.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is below a million"
)]
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

/// Lets a long computation give way to painting and input now and then.
pub struct Breather(f64);

impl Breather {
    const SLICE_MS: f64 = 10.0;

    pub fn new() -> Self {
        Self(js_sys::Date::now())
    }

    pub async fn breathe(&mut self) {
        if js_sys::Date::now() - self.0 > Self::SLICE_MS {
            gloo_timers::future::TimeoutFuture::new(0).await;
            *self = Self::new();
        }
    }
}

async fn settled(promise: js_sys::Promise) -> Result<JsValue, JsValue> {
    JsFuture::from(promise).await
}
