//! The choice of algorithm, and the player's controls.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::lessons::Algorithm;
use crate::session::{Action, Playback, SPEEDS};
use crate::text::Grouped;
use crate::ui::icons::Icon;
use crate::ui::message::Message;
use crate::ui::page::Page;
use crate::ui::widgets::{Button, Select, block, option, paragraph, section, span, value_of};

impl Page<'_> {
    pub fn player(self) -> Html {
        let (say, watch) = (self.say, &self.session.watch);
        let (step, last, play) = (
            watch.step,
            watch.last_step(),
            self.send.reform(|playback| Message::Act(Action::Playback(playback))),
        );
        let options = |label: &'static str, algorithms: &[Algorithm]| {
            let options: Html = algorithms
                .iter()
                .map(|&algorithm| option(say.algorithm_name(algorithm), Some(algorithm.slug())))
                .collect();
            html! { <optgroup {label}>{ options }</optgroup> }
        };
        let on_algorithm = play.reform(|index| {
            Playback::Choose(Algorithm::all().nth(index).unwrap_or(Algorithm::Queue))
        });
        let on_scrub =
            play.reform(|event: InputEvent| Playback::Seek(value_of(&event).parse().unwrap_or(0)));
        let speeds: Html =
            SPEEDS.iter().map(|&speed| option(say.steps_a_second(speed.into()), None)).collect();
        let (icon, name) =
            if watch.is_playing { (Icon::Pause, say.pause()) } else { (Icon::Play, say.play()) };
        let buttons = vec![
            Button::of_icon(Icon::First, say.first_step()).on(self.on_play(Playback::Seek(0))),
            Button::of_icon(Icon::Back, say.previous_step()).on(self.on_play(Playback::Back)),
            Button::of_icon(icon, name)
                .class("icon-button primary")
                .idle(last == 0)
                .on(self.on_play(Playback::TogglePlay)),
            Button::of_icon(Icon::Forward, say.next_step()).on(self.on_play(Playback::Forward)),
            Button::of_icon(Icon::Last, say.last_step())
                .test_id("watch-end")
                .on(self.on_play(Playback::Seek(usize::MAX))),
        ];
        let mut parts = vec![
            html! {
                <Select label={say.algorithm()} test_id="algorithm" chosen={watch.algorithm as usize} on_choose={on_algorithm}>
                    { options(say.exact_algorithms(), &Algorithm::EXACT) }
                    { options(say.wrong_algorithms(), &Algorithm::WRONG) }
                </Select>
            },
            block("transport", buttons),
            html! { <Scrubber label={say.step()} {step} {last} {on_scrub} /> },
            span("position", format!("{} / {}", Grouped::from(step), Grouped::from(last))),
            html! { <Select label={say.speed()} chosen={watch.speed} on_choose={play.reform(Playback::SetSpeed)}>{ speeds }</Select> },
        ];
        // Where the panel is out of sight, its sentence stands here instead.
        parts.extend(
            watch.current().map(|run| paragraph("caption", say.sentence(&run.recording, step))),
        );
        section("player", say.player(), parts)
    }
}

#[derive(Properties, PartialEq)]
struct ScrubberProps {
    label: &'static str,
    step: usize,
    last: usize,
    on_scrub: Callback<InputEvent>,
}

/// Yew would set the value before the maximum, and the old maximum would cut it short.
#[component]
fn Scrubber(props: &ScrubberProps) -> Html {
    let node = use_node_ref();
    let (input, step) = (node.clone(), props.step);
    use_effect(move || {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&step.to_string());
        }
    });
    html! { <input ref={node} type="range" aria-label={props.label} max={props.last.to_string()} oninput={&props.on_scrub} /> }
}
