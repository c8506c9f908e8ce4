//! Yew components. They draw the session and send it actions, and decide nothing themselves.

mod app;
mod check;
mod edit;
mod exports;
mod grid;
mod header;
mod icons;
mod listeners;
mod menus;
mod message;
mod notices;
mod page;
mod tools;
mod watch;
mod widgets;

use crate::platform;

/// Draws the page, or, in a worker, solves for it.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    if web_sys::window().is_none() {
        return platform::worker::serve();
    }
    yew::Renderer::<app::App>::new().render();
    platform::publish_api();
}
