//! Shows a raster, stretched over the cells in view.

use std::rc::Rc;

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{HtmlCanvasElement, ImageData};
use yew::prelude::*;

use crate::platform::files::context;
use crate::scene::{Raster, Viewport};

pub fn layer(raster: Raster, viewport: &Viewport) -> Html {
    super::positioned(
        "layer",
        viewport.place(&viewport.window()),
        html! { <Canvas raster={Rc::new(raster)} /> },
    )
}

#[derive(Properties)]
struct Props {
    raster: Rc<Raster>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.raster, &other.raster)
    }
}

#[component]
fn Canvas(props: &Props) -> Html {
    let node = use_node_ref();
    let (canvas, raster) = (node.clone(), props.raster.clone());
    use_effect(move || _ = canvas.cast().map(|canvas| paint(&canvas, &raster)));
    html! { <canvas ref={node} /> }
}

fn paint(canvas: &HtmlCanvasElement, raster: &Raster) -> Result<(), JsValue> {
    let width = u32::try_from(raster.width()).unwrap_or(0);
    let image = ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), width)?;
    if (canvas.width(), canvas.height()) != (width, image.height()) {
        canvas.set_width(width);
        canvas.set_height(image.height());
    }
    context(canvas)?.put_image_data(&image, 0.0, 0.0)
}
