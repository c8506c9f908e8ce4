//! Files in and out, and the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Url,
};

use super::{document, settled, window};
use crate::api;
use crate::format::read;
use crate::session::{Action, Notice};

/// Sharp on dense screens, and still a reasonable file.
const PNG_SCALE: u32 = 2;

/// The action that opens the file's boards, or says why not.
pub async fn open(file: File) -> Action {
    let name = file.name();
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    let read = match read::check_length(file.size() as usize) {
        Err(too_long) => Err(too_long),
        Ok(()) => match bytes_of(&file).await {
            Ok(bytes) => api::read_bytes(&bytes),
            Err(_) => return Action::Notify(Notice::UnopenableFile { name }),
        },
    };
    Action::OpenRead { name: Some(name), read }
}

async fn bytes_of(blob: &Blob) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&settled(blob.array_buffer()).await?))
}

fn object_url(bytes: &[u8], media_type: &str) -> Result<String, JsValue> {
    /// Long enough for a download or an image to have taken hold of it.
    const LIFE_MS: u32 = 60_000;
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(bytes)),
        &options,
    )?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let expiring = url.clone();
    Timeout::new(LIFE_MS, move || _ = Url::revoke_object_url(&expiring)).forget();
    Ok(url)
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&object_url(bytes, media_type)?);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

pub async fn png_of(svg: &str) -> Result<Vec<u8>, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&object_url(svg.as_bytes(), "image/svg+xml")?);
    settled(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let (width, height) = (image.width() * PNG_SCALE, image.height() * PNG_SCALE);
    canvas.set_width(width);
    canvas.set_height(height);
    context(&canvas)?.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    let encoded = js_sys::Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    Ok(bytes_of(&settled(encoded).await?.dyn_into()?).await?.to_vec())
}

pub fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// There is no clipboard on a page served over plain HTTP, and the user may refuse it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && settled(clipboard.write_text(text)).await.is_ok()
}
