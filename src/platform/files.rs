//! Files in and out, and the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use racetrack_check::{MAX_SOURCE, looks_like_code, looks_like_output};
use racetrack_formats::export::picture;
use racetrack_formats::read;
use racetrack_solver::board::Puzzle;
use racetrack_workbench::action::Action;
use racetrack_workbench::notice::{Notice, Toast};
use racetrack_workbench::opening::Open;
use racetrack_workbench::state::CheckAction;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Url,
};
use yew::Callback;

use super::browser::{document, window};

/// Sharp on dense screens, and still a reasonable file.
const PNG_SCALE: u32 = 2;

/// Output goes to Check, and so does a solution if `takes_code`. Anything else is opened as boards.
pub fn open(file: File, takes_code: bool, send: Callback<Action>) {
    wasm_bindgen_futures::spawn_local(async move {
        let action = match read_text(&file).await {
            Some(text) if looks_like_output(&text) => CheckAction::ReadOutput(text).into(),
            Some(text) if takes_code && looks_like_code(&text) => CheckAction::Open(text).into(),
            _ => read_boards(file).await,
        };
        send.emit(action);
    });
}

async fn read_text(file: &File) -> Option<String> {
    if file.size() > f64::from(u32::try_from(MAX_SOURCE).ok()?) {
        return None;
    }
    JsFuture::from(file.text()).await.ok()?.as_string()
}

async fn read_boards(file: File) -> Action {
    let name = file.name();
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    let read = match read::check_length(file.size() as usize) {
        Err(too_long) => Err(too_long),
        Ok(()) => match bytes_of(&file).await {
            Ok(bytes) => read::read(&bytes.to_vec(), racetrack_js::decode_cp949),
            Err(_) => return Action::Notify(Notice::UnopenableFile { name }),
        },
    };
    Action::Open(Open::File { name, read })
}

async fn bytes_of(blob: &Blob) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?))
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

pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), Toast> {
    click_download_link(name, media_type, bytes).map_err(|_| Toast::CannotSave)
}

pub async fn download_png(name: &str, svg: &str, puzzle: &Puzzle) -> Result<(), Toast> {
    let png = png_of(svg).await.map_err(|_| Toast::CannotSave)?;
    download(name, "image/png", &picture::with_link(&png, puzzle).ok_or(Toast::CannotSave)?)
}

fn click_download_link(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&object_url(bytes, media_type)?);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

async fn png_of(svg: &str) -> Result<Vec<u8>, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&object_url(svg.as_bytes(), "image/svg+xml")?);
    JsFuture::from(image.decode()).await?;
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
    Ok(bytes_of(&JsFuture::from(encoded).await?.dyn_into()?).await?.to_vec())
}

pub fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// Plain HTTP has no clipboard, and the user may refuse it. The text is then saved as a file.
pub async fn copy(text: &str, file_name: &str) -> Toast {
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok() {
        return Toast::Copied;
    }
    match download(file_name, "text/plain", text.as_bytes()) {
        Ok(()) => Toast::CannotCopy,
        Err(failure) => failure,
    }
}
