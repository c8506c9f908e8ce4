//! The page that Trunk builds. In a worker, the same program solves large boards for it.

mod platform;
mod ui;

fn main() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    if web_sys::window().is_some() {
        wasm_bindgen_futures::spawn_local(async {
            let runtime = platform::Runtime::start().await;
            yew::Renderer::<ui::App>::with_props(ui::Props { runtime }).render();
            platform::api::publish();
        });
    } else {
        platform::worker::serve();
    }
}
