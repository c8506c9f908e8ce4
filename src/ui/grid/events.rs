//! Turns the browser's events in a grid into actions.

use racetrack_workbench::scene::Point;
use racetrack_workbench::state::{GridAction, Key, Pane, Phase, Pointer};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `web-sys` rounds a pointer's position to whole pixels, and a cell may be smaller than one.
    type Located;
    #[wasm_bindgen(method, getter = clientX)]
    fn x(this: &Located) -> f64;
    #[wasm_bindgen(method, getter = clientY)]
    fn y(this: &Located) -> f64;
}

pub fn pointer(event: &PointerEvent, grid: &Element, at: Point, pane: Pane) -> Option<GridAction> {
    let phase = match (event.type_().as_str(), event.button()) {
        ("pointerdown", 0) => Phase::Press,
        ("pointerdown", 1) => Phase::Grab,
        ("pointermove", _) => Phase::Move,
        ("pointerup", _) => Phase::Release,
        ("pointercancel", _) => Phase::Cancel,
        ("lostpointercapture", _) if !grid.has_pointer_capture(event.pointer_id()) => Phase::Cancel,
        ("pointerout", _) if !contains(grid, event.related_target().as_ref()) => Phase::Leave,
        _ => return None,
    };
    if matches!(phase, Phase::Press | Phase::Grab) {
        // The stroke then ends properly even outside the window.
        _ = grid.set_pointer_capture(event.pointer_id());
    }
    Some(GridAction::Pointer(Pointer { id: event.pointer_id(), phase, at, pane }))
}

pub fn contains(element: &Element, target: Option<&EventTarget>) -> bool {
    element.contains(target.and_then(JsCast::dyn_ref))
}

pub fn point(stage: &Element, event: &MouseEvent) -> Point {
    let (corner, located) = (stage.get_bounding_client_rect(), event.unchecked_ref::<Located>());
    Point { x: located.x() - corner.left(), y: located.y() - corner.top() }
}

pub fn key(event: &KeyboardEvent) -> Option<Key> {
    if event.type_() == "keyup" {
        return (event.key() == "Shift").then_some(Key::StopPainting);
    }
    let key = Key::from_event(
        &event.key(),
        &event.code(),
        event.shift_key(),
        event.ctrl_key() || event.meta_key(),
    );
    if key.is_none() || event.alt_key() {
        return None;
    }
    event.prevent_default();
    key
}

/// A wheel zooms, and a sideways one pans. A pinch on a touchpad arrives as a wheel with Ctrl.
pub fn wheel(event: &WheelEvent, at: Point, takes_wheel: bool) -> Option<GridAction> {
    if !takes_wheel && !event.ctrl_key() {
        return None;
    }
    event.prevent_default();
    let pixels = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    let (across, down) = (event.delta_x() * pixels, event.delta_y() * pixels);
    Some(if event.shift_key() || across.abs() > down.abs() {
        GridAction::Pan(Point { x: -across, y: -down })
    } else {
        let per_pixel = if event.ctrl_key() && down.abs() < 50.0 { 0.012 } else { 0.003 };
        GridAction::Zoom {
            factor: js_sys::Math::exp((-down * per_pixel).clamp(-8.0, 8.0)),
            at: Some(at),
        }
    })
}
