//! The surface that a grid stands on. It turns the browser's events into actions.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, ResizeObserver};
use yew::prelude::*;

use crate::platform::window;
use crate::scene::{Point, Rect};
use crate::session::{Action, Key, Pane, Phase, Pointer};
use crate::ui::message::Message;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pane: Pane,
    pub label: String,
    pub send: Callback<Message>,
    pub frame: Rect,
    /// Rows and columns.
    pub size: (usize, usize),
    /// The id of the cursor's cell.
    pub active: Option<String>,
    /// Otherwise a plain wheel scrolls the page.
    pub takes_wheel: bool,
    pub is_zoomed: bool,
    pub axes: Html,
    pub children: Html,
}

pub enum Input {
    Pointer(PointerEvent),
    Key(KeyboardEvent),
    Blur,
    Wheel(WheelEvent),
    Resized,
}

#[derive(Default)]
pub struct Stage {
    surface: NodeRef,
    grid: NodeRef,
    watchers: Option<(ResizeObserver, EventListener)>,
}

#[wasm_bindgen]
extern "C" {
    /// `web-sys` rounds a pointer's position to whole pixels, and a cell may be smaller than one.
    type Located;
    #[wasm_bindgen(method, getter = clientX)]
    fn x(this: &Located) -> f64;
    #[wasm_bindgen(method, getter = clientY)]
    fn y(this: &Located) -> f64;
}

impl Component for Stage {
    type Message = Input;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        let action = self.surface.cast::<Element>().and_then(|stage| match input {
            Input::Pointer(event) => self.pointer(&event, point(&stage, &event), props.pane),
            Input::Key(event) => key(&event).map(|key| Action::Key(key, props.pane)),
            Input::Blur => Some(Action::Key(Key::StopPainting, props.pane)),
            Input::Wheel(event) => wheel(&event, point(&stage, &event), props.takes_wheel),
            // The pane behind the other tab has no size.
            Input::Resized => (stage.client_width() > 0).then(|| {
                Action::Measured(Point {
                    x: stage.client_width().into(),
                    y: stage.client_height().into(),
                })
            }),
        });
        if let Some(action) = action {
            props.send.emit(Message::Act(action));
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (on_pointer, on_key) = (link.callback(Input::Pointer), link.callback(Input::Key));
        let is_board = props.pane == Pane::Board;
        html! {
            <div class="stage" ref={&self.surface}>
                <div class="frame" style={super::style(props.frame)}>
                    { props.axes.clone() }
                    <div
                        ref={&self.grid}
                        class={if props.is_zoomed { "grid zoomed" } else { "grid" }}
                        data-testid={if is_board { "board" } else { "cost-table" }}
                        role="grid"
                        tabindex="0"
                        aria-label={props.label.clone()}
                        aria-describedby={is_board.then_some("board-keys")}
                        aria-readonly={(!is_board).then_some("true")}
                        aria-rowcount={props.size.0.to_string()}
                        aria-colcount={props.size.1.to_string()}
                        aria-activedescendant={props.active.clone()}
                        onpointerdown={&on_pointer}
                        onpointermove={&on_pointer}
                        onpointerup={&on_pointer}
                        onpointercancel={&on_pointer}
                        onpointerout={&on_pointer}
                        onlostpointercapture={on_pointer}
                        onkeydown={&on_key}
                        onkeyup={on_key}
                        onfocusout={link.callback(|_| Input::Blur)}
                    >
                        { props.children.clone() }
                    </div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some((stage, grid)) =
            self.surface.cast::<Element>().zip(self.grid.cast::<Element>()).filter(|_| is_first)
        else {
            return;
        };
        let (on_resize, on_wheel) =
            (context.link().callback(|()| Input::Resized), context.link().callback(Input::Wheel));
        on_resize.emit(());
        let on_resize = Closure::<dyn Fn()>::new(move || on_resize.emit(())).into_js_value();
        let Ok(observer) = ResizeObserver::new(on_resize.unchecked_ref()) else { return };
        observer.observe(&stage);
        // Yew's own wheel listener is passive, and could not stop the page from scrolling. One on
        // the grid itself would have the browser track a rectangle for every cell, at every frame.
        let options = EventListenerOptions::enable_prevent_default();
        let wheel = EventListener::new_with_options(&window(), "wheel", options, move |event| {
            if contains(&grid, event.target().as_ref()) {
                on_wheel.emit(event.clone().unchecked_into());
            }
        });
        self.watchers = Some((observer, wheel));
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.watchers.take().inspect(|(observer, _)| observer.disconnect());
    }
}

impl Stage {
    fn pointer(&self, event: &PointerEvent, at: Point, pane: Pane) -> Option<Action> {
        let grid = self.grid.cast::<Element>()?;
        let phase = match (event.type_().as_str(), event.button()) {
            ("pointerdown", 0) => Phase::Press,
            ("pointerdown", 1) => Phase::Grab,
            ("pointermove", _) => Phase::Move,
            ("pointerup", _) => Phase::Release,
            ("pointercancel", _) => Phase::Cancel,
            ("lostpointercapture", _) if !grid.has_pointer_capture(event.pointer_id()) => {
                Phase::Cancel
            }
            ("pointerout", _) if !contains(&grid, event.related_target().as_ref()) => Phase::Leave,
            _ => return None,
        };
        if matches!(phase, Phase::Press | Phase::Grab) {
            // The stroke then ends properly even outside the window.
            _ = grid.set_pointer_capture(event.pointer_id());
        }
        Some(Action::Pointer(Pointer { id: event.pointer_id(), phase, at, pane }))
    }
}

fn contains(element: &Element, target: Option<&EventTarget>) -> bool {
    element.contains(target.and_then(JsCast::dyn_ref))
}

fn point(stage: &Element, event: &MouseEvent) -> Point {
    let (corner, located) = (stage.get_bounding_client_rect(), event.unchecked_ref::<Located>());
    Point { x: located.x() - corner.left(), y: located.y() - corner.top() }
}

fn key(event: &KeyboardEvent) -> Option<Key> {
    if event.type_() == "keyup" {
        return (event.key() == "Shift").then_some(Key::StopPainting);
    }
    let key = Key::from_event(
        &event.key(),
        &event.code(),
        event.shift_key(),
        event.ctrl_key() || event.meta_key(),
    );
    key.filter(|_| !event.alt_key()).inspect(|_| event.prevent_default())
}

/// A wheel zooms, and a sideways one pans. A pinch on a touchpad arrives as a wheel with Ctrl.
fn wheel(event: &WheelEvent, at: Point, takes_wheel: bool) -> Option<Action> {
    (takes_wheel || event.ctrl_key()).then(|| event.prevent_default())?;
    let pixels = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    let (across, down) = (event.delta_x() * pixels, event.delta_y() * pixels);
    Some(if event.shift_key() || across.abs() > down.abs() {
        Action::Pan(Point { x: -across, y: -down })
    } else {
        let per_pixel = if event.ctrl_key() && down.abs() < 50.0 { 0.012 } else { 0.003 };
        Action::Zoom {
            factor: js_sys::Math::exp((-down * per_pixel).clamp(-8.0, 8.0)),
            at: Some(at),
        }
    })
}
