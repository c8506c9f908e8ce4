//! The per-direction cost table.

use std::rc::Rc;

use racetrack_solver::board::{Cell, Heading};
use racetrack_solver::prelude::*;
use racetrack_solver::wording::Grouped;
use racetrack_workbench::scene::{
    Detail, HeatRange, Palette, Raster, Scene, Sheet, Source, Standing, Viewport,
};
use racetrack_workbench::shared::Shared;
use racetrack_workbench::state::{Cursor, GridAction, Pane};
use racetrack_workbench::text::Language;
use yew::prelude::*;

use super::canvas::Canvas;
use super::cells;
use super::cells::{Cells, Look};
use super::stage::Stage;
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Button, block, element, group, heading, section, span};

/// Once cells are smaller than pixels, a quarter of the pixels show the costs as well as all.
const HEAT_GRAIN: f64 = 2.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub say: Language,
    pub send: Dispatch,
    pub scene: Scene,
    pub viewport: Viewport,
    pub cursor: Cursor,
    pub palette: Palette,
    /// `None` for each cell's best.
    pub shown: Option<Heading>,
}

#[component]
pub fn TablePane(props: &Props) -> Html {
    let &Props { say, ref send, ref scene, viewport, cursor, palette, shown } = props;
    let (puzzle, source, selected) = (&scene.board.puzzle, &scene.source, cursor.selected());
    let size = (puzzle.board().rows(), puzzle.board().columns());
    let (detail, rows) = &*use_memo(
        (
            scene.board.clone(),
            source.clone(),
            viewport.element_window(selected),
            shown,
            viewport.cell_pixels(),
        ),
        |(board, source, window, shown, pixels)| {
            let sheet = Sheet::new(board.puzzle.board(), source, window.clone(), *shown, *pixels);
            (sheet.detail, Rc::new(cells::rows(window, &|cell| look(&sheet, cell))))
        },
    );
    let heat = use_memo(
        (*detail == Detail::Heat, source.clone(), viewport, shown, palette),
        |(is_heat, source, viewport, shown, palette)| {
            is_heat.then(|| heat_map(source, viewport, *shown, palette))
        },
    );
    let (raster, range) = (*heat).clone().unzip();
    let class = match detail {
        Detail::Four { is_tight: false } => "cells four",
        Detail::Four { is_tight: true } => "cells four tight",
        Detail::One { is_tight: true, .. } => "cells one tight",
        Detail::One { .. } if viewport.cell_pixels() >= 44 => "cells one roomy",
        Detail::One { .. } => "cells one",
        Detail::Heat => "cells cursor-only",
    };
    let description = say.cell_costs(puzzle, source, selected);
    let stage = html! {
        <Stage {send} pane={Pane::Table} label={say.table_label()} {viewport} {cursor} {size}>
            if let Some(raster) = raster {
                <Canvas {raster} {viewport} />
            }
            <Cells {say} pane={Pane::Table} {class} {rows} {viewport} {selected} {description} />
        </Stage>
    };
    let class = if scene.is_stale { "pane table stale" } else { "pane table" };
    section(class, say.costs(), vec![pane_heading(props, *detail, range.flatten()), stage])
}

fn look(sheet: &Sheet, cell: Cell) -> Look {
    let slot = sheet.slot(cell);
    let class = match slot.standing {
        Standing::Wall => "wall",
        Standing::Unreachable => "unreachable",
        Standing::NotYetComputed => "pending",
        Standing::Reached => "open",
        Standing::OnRoute => "on-route",
    };
    Look { class, is_wall: slot.standing == Standing::Wall, figures: slot.figures }
}

fn heat_map(
    source: &Source,
    viewport: &Viewport,
    shown: Option<Heading>,
    palette: &Palette,
) -> (Shared<Raster>, HeatRange) {
    let mut raster = Raster::new(viewport, if viewport.cell() < 1.0 { HEAT_GRAIN } else { 1.0 });
    let range = raster.paint_heat(source, shown, palette);
    (Shared::new(raster), range)
}

fn pane_heading(
    &Props { say, ref send, shown, .. }: &Props,
    detail: Detail,
    range: HeatRange,
) -> Html {
    let amount = |cost| span("", Grouped(cost).to_string());
    let key = match (detail, range) {
        (Detail::Heat, Some((low, high))) => {
            block("hint", vec![amount(low), element("i", "ramp", Vec::new()), amount(high)])
        }
        _ => span("hint", say.table_hint()),
    };
    let scale = match detail {
        Detail::One { scale: scale @ 2.., .. } => span("chip", format!("×{}", Grouped(scale))),
        _ => Html::default(),
    };
    let choice = |heading: Option<Heading>| {
        let button = heading.map_or(Button::new(say.best()), |heading| {
            Button::new(heading.arrow()).label(say.heading(heading))
        });
        button.pressed(shown == heading).on(send.on(GridAction::ShowHeading(heading)))
    };
    let choices = [None].into_iter().chain(Heading::CLOCKWISE.map(Some)).map(choice).collect();
    block(
        "pane-heading",
        vec![heading(say.costs()), scale, key, group("segments", say.shown_heading(), choices)],
    )
}
