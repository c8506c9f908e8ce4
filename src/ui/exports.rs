//! Carries out the Share menu's items.

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::message::{Export, Message};
use crate::format::export::{self, picture};
use crate::format::saved_file;
use crate::platform::{Keeper, files};
use crate::session::{Action, Session, Toast};
use crate::solver::cheapest_route;

/// It solves afresh, since the solution on show may be waiting for the worker.
pub fn perform(what: Export, session: &Session, send: &Callback<Message>) {
    let (puzzle, board) = (session.puzzle(), session.puzzle().board());
    let toast = send.reform(|toast| Message::Act(Action::Toast(Some(toast))));
    let stem = format!("racetrack-{}x{}", board.rows(), board.columns());
    let save = |extension: &str, media_type: &str, text: &str| {
        files::download(&format!("{stem}.{extension}"), media_type, text.as_bytes())
            .map_err(|_| Toast::CannotSave)
    };
    let copy = |text: String| {
        let (toast, name) = (toast.clone(), format!("{stem}.txt"));
        spawn_local(async move {
            let saved_instead = || {
                files::download(&name, "text/plain", text.as_bytes())
                    .map_or(Toast::CannotSave, |()| Toast::CannotCopy)
            };
            toast.emit(if files::copy(&text).await { Toast::Copied } else { saved_instead() });
        });
        Ok(())
    };
    let table = || export::table_csv(puzzle).ok_or(Toast::TooLargeForCsv);
    let svg = || picture_of(session);
    let done = match what {
        Export::Link => Keeper::link(session).ok_or(Toast::TooLargeForLink).and_then(copy),
        Export::Literal(syntax) => copy(export::literal(board, syntax)),
        Export::AsciiMaze => copy(export::ascii_maze(puzzle)),
        Export::Coordinates => cheapest_route(puzzle)
            .ok_or(Toast::NoRoute)
            .and_then(|route| copy(export::coordinates(&route))),
        Export::Table => table().and_then(copy),
        Export::Text(text) => copy(text),
        Export::SavedFile => save("txt", "text/plain", &saved_file::write(puzzle)),
        Export::TableFile => table().and_then(|csv| save("csv", "text/csv", &csv)),
        Export::Svg => save("svg", "image/svg+xml", &svg()),
        Export::Png => {
            let (svg, puzzle, name, toast) =
                (svg(), puzzle.clone(), format!("{stem}.png"), toast.clone());
            spawn_local(async move {
                let png = files::png_of(&svg)
                    .await
                    .ok()
                    .and_then(|png| picture::with_link(&png, &puzzle));
                if png.and_then(|png| files::download(&name, "image/png", &png).ok()).is_none() {
                    toast.emit(Toast::CannotSave);
                }
            });
            Ok(())
        }
    };
    if let Err(failure) = done {
        toast.emit(failure);
    }
}

/// While Watch mode shows a mistake, so does the picture.
fn picture_of(session: &Session) -> String {
    let (puzzle, say) = (session.puzzle(), session.language);
    if let Some((mistake, wrong)) =
        session.shown_mistake().zip(session.watched().and_then(|run| run.route.as_deref()))
    {
        let name = say.algorithm_name(session.watch.algorithm);
        let caption = format!(
            "{name}: {} · {}: {}",
            say.amount(wrong.cost()),
            say.right_answer(),
            say.amount(mistake.lost.total)
        );
        return picture::svg(puzzle, Some(&mistake.better), Some((wrong, mistake.cell)), &caption);
    }
    let route = cheapest_route(puzzle);
    picture::svg(puzzle, route.as_ref(), None, &say.sum(route.as_ref()))
}
