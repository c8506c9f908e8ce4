//! The root component. It lays the bands out, and gives each its part of the session.

use std::rc::Rc;

use gloo_events::EventListener;
use racetrack_workbench::action::Mode;
use racetrack_workbench::scene::Palette;
use racetrack_workbench::session::Session;
use yew::prelude::*;

use super::check::{CodeBox, Report};
use super::dispatch::Dispatch;
use super::edit::{Inspector, Total};
use super::grid::{BoardPane, Panes, TablePane};
use super::header::Header;
use super::menus::Menus;
use super::notices::{Announcer, NoticeList, ToastBox};
use super::save_notices::SaveNotices;
use super::tools::Tools;
use super::watch::{CellHistory, JudgementCard, Player, SearchPanel};
use crate::platform::{Runtime, theme};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub runtime: Rc<Runtime>,
}

pub struct App {
    runtime: Rc<Runtime>,
    send: Dispatch,
    palette: Palette,
    _theme_listener: Option<EventListener>,
}

pub enum Changed {
    Session,
    Theme,
}

impl Component for App {
    type Message = Changed;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let runtime = context.props().runtime.clone();
        runtime.subscribe(link.callback(|()| Changed::Session));
        Self {
            send: Dispatch(runtime.sender()),
            runtime,
            palette: theme::palette(),
            _theme_listener: theme::on_change(move || link.send_message(Changed::Theme)),
        }
    }

    fn update(&mut self, _: &Context<Self>, changed: Changed) -> bool {
        if let Changed::Theme = changed {
            self.palette = theme::palette();
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (session, send) = (self.runtime.session(), &self.send);
        let (say, mode, puzzle) = (session.language(), session.mode(), session.puzzle());
        let (rules, notices) = (puzzle.rules(), session.notices());
        let saver = session.saver();
        let is_paused = mode == Mode::Watch && !session.watch().is_playing();
        html! {
            <>
                <Header {say} {send} {mode}>
                    <Menus
                        {say}
                        {send}
                        {rules}
                        rows={puzzle.board().rows()}
                        columns={puzzle.board().columns()}
                        boards={saver.boards()}
                        fits_in_link={saver.fits_in_link()}
                    />
                </Header>
                <main>
                    <div class="notices" aria-live="polite">
                        <SaveNotices {say} {send} {mode} status={saver.status()} code={session.check().code().clone()} />
                        <NoticeList {say} {send} {rules} notices={notices.shown().to_vec()} />
                    </div>
                    { if mode == Mode::Check { self.check(&session) } else { self.workspace(&session) } }
                    <div>
                        <Announcer
                            {say}
                            solution={session.solving().latest().filter(|_| mode == Mode::Edit).cloned()}
                            step={session.watch().step().filter(|_| is_paused).cloned()}
                        />
                        <ToastBox {say} {rules} toast={notices.toast().cloned()} />
                    </div>
                </main>
            </>
        }
    }
}

/// The bands around the two grids.
struct Bands {
    class: &'static str,
    bar: Html,
    aside: Html,
    foot: Html,
}

impl App {
    fn workspace(&self, session: &Session) -> Html {
        let (say, send, palette) = (session.language(), &self.send, self.palette);
        let (grids, editor, scene) = (session.grids(), session.editor(), session.scene());
        let (viewport, cursor, tool) = (grids.viewport(), grids.cursor(), grids.tool());
        let is_watching = session.mode() == Mode::Watch;
        let Bands { class, bar, aside, foot } =
            if is_watching { self.watch_bands(session) } else { self.edit_bands(session) };
        html! {
            <div {class}>
                <div class="bar">
                    { bar }
                    <Tools {say} {send} {tool} can_undo={editor.can_undo()} can_redo={editor.can_redo()} />
                </div>
                <Panes {say} {send} front={grids.front()}>
                    <BoardPane
                        {say} {send} {viewport} {cursor} {palette} {tool} {is_watching}
                        scene={scene.clone()}
                        shades_cheapest={session.solving().shades_cheapest()}
                        preview={session.inspection().preview()}
                    />
                    <TablePane {say} {send} {viewport} {cursor} {palette} {scene} shown={grids.shown_heading()} />
                </Panes>
                { aside }
                { foot }
            </div>
        }
    }

    fn edit_bands(&self, session: &Session) -> Bands {
        let (say, send) = (session.language(), &self.send);
        let (editor, solving, cursor) =
            (session.editor(), session.solving(), session.grids().cursor());
        Bands {
            class: "workspace",
            bar: html! {
                <Total
                    {say}
                    solution={solving.latest().cloned()}
                    is_stale={solving.current(editor.revision()).is_none()}
                    change={solving.change(editor.revision())}
                    stated={editor.document().stated}
                />
            },
            aside: Html::default(),
            foot: html! {
                <Inspector
                    {say}
                    {send}
                    scene={session.scene()}
                    cell={cursor.inspected()}
                    way={cursor.way().filter(|_| cursor.inspected() == cursor.selected())}
                />
            },
        }
    }

    fn watch_bands(&self, session: &Session) -> Bands {
        let (say, send, watch) = (session.language(), &self.send, session.watch());
        let (algorithm, step) = (watch.algorithm(), watch.step().cloned());
        let right_answer = session.solving().latest().and_then(|solution| solution.total());
        Bands {
            class: "workspace watching",
            bar: html! {
                <Player {say} {send} {algorithm} step={step.clone()} is_playing={watch.is_playing()} speed={watch.speed()} />
            },
            aside: html! {
                <SearchPanel {say} {send} {algorithm} {right_answer} step={step.clone()} comparison={watch.comparison().cloned()} />
            },
            foot: html! {
                <div class="lesson-band">
                    <JudgementCard
                        {say}
                        {send}
                        run={watch.step().map(|step| step.run.clone())}
                        refusal={watch.refusal()}
                        search={watch.counterexample_search()}
                    />
                    if let Some(step) = step {
                        <CellHistory {say} {send} {step} cell={session.grids().cursor().inspected()} />
                    }
                </div>
            },
        }
    }

    fn check(&self, session: &Session) -> Html {
        let (say, send, check) = (session.language(), &self.send, session.check());
        html! {
            <div class="check" key="check">
                <CodeBox
                    {say}
                    {send}
                    code={AttrValue::from(check.code().clone())}
                    detected={check.detected()}
                    chosen={check.chosen()}
                    solutions={session.saver().solutions()}
                    is_running={check.status().is_running()}
                />
                <Report {say} {send} status={check.status().clone()} offers_sample={check.code().trim().is_empty()} />
            </div>
        }
    }
}
