//! The user's table beside the true one.

use racetrack_check::replay::{Coverage, Layout};
use racetrack_workbench::own_run::OwnRun;
use racetrack_workbench::scene::{Slot, Standing, TablePair};
use racetrack_workbench::shared::Shared;
use racetrack_workbench::text::Language;
use yew::prelude::*;

use crate::ui::grid::figure;
use crate::ui::widgets::{block, element, paragraph, when};

pub fn tables(say: Language, run: &Shared<OwnRun>) -> Html {
    let replay = &run.replay;
    if replay.coverage == Coverage::Nothing {
        return Html::default();
    }
    let pair = TablePair::of(run);
    let theirs = if pair.marked.is_some() { say.your_table_then() } else { say.your_table() };
    let parts = [
        block(
            "tables",
            vec![table(theirs, &pair, &pair.theirs), table(say.true_table(), &pair, &pair.truth)],
        ),
        when(replay.layout == Layout::NoTable, || paragraph("quiet", say.no_table())),
        when(!replay.conversion.is_empty(), || {
            paragraph("quiet", say.converted(&replay.conversion))
        }),
    ];
    parts.into_iter().collect()
}

fn table(
    title: &'static str,
    TablePair { window, marked, .. }: &TablePair,
    slots: &[Slot],
) -> Html {
    let label = |index: usize| element("th", "", vec![index.to_string().into()]);
    let mut rows = vec![element(
        "tr",
        "",
        [element("td", "axes", Vec::new())]
            .into_iter()
            .chain(window.columns.clone().map(label))
            .collect(),
    )];
    let mut cells = window.clone().cells().zip(slots).map(|(cell, slot)| {
        let class = match slot.standing {
            _ if Some(cell) == *marked => "marked",
            Standing::Wall => "wall",
            _ => "",
        };
        element("td", class, slot.figures.iter().map(figure).collect())
    });
    for row in window.rows.clone() {
        rows.push(element(
            "tr",
            "",
            [label(row)].into_iter().chain(cells.by_ref().take(window.columns.len())).collect(),
        ));
    }
    element(
        "table",
        "",
        vec![element("caption", "", vec![title.into()]), element("tbody", "", rows)],
    )
}
