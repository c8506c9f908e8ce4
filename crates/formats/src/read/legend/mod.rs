//! Stage 3: what the symbols mean, by convention or by the user's choice.

mod choice;
mod conventions;
mod guess;
mod sheet;

use racetrack_solver::board::{Heading, Preset};
use racetrack_solver::wording::Wording;

pub use choice::{Legend, Marks};
pub use sheet::{Role, Sheet, Symbol};

use super::error::Fault;
use super::grid::{Grid, Layout};

pub struct Meaning {
    pub sheet: Sheet,
    /// With one, the sheet's roles are a guess.
    pub doubt: Option<Fault>,
    /// The user or the format has said what the symbols mean.
    pub is_fixed: bool,
    pub notes: Vec<Wording>,
    pub preset: Option<Preset>,
    pub start_heading: Option<Heading>,
}

pub fn interpret(grid: &Grid, legend: Option<&Legend>) -> Result<Meaning, Fault> {
    let is_own_format = matches!(grid.layout, Layout::SavedFile | Layout::CostTable);
    let legend = legend.filter(|_| !is_own_format);
    let mut sheet = match legend {
        Some(legend) => Sheet::of_grid(grid, &|symbol| legend.telling(symbol))?,
        None => Sheet::of_grid(grid, &|symbol| symbol)?,
    };
    let known = conventions::apply(&mut sheet, grid.layout);
    let mut meaning = Meaning {
        sheet,
        doubt: None,
        is_fixed: is_own_format || legend.is_some(),
        notes: Vec::new(),
        preset: known.preset,
        start_heading: known.start_heading,
    };
    if let Some(legend) = legend {
        legend.apply(&mut meaning.sheet).map_err(|cause| Fault::new(cause, grid.span.start))?;
    } else if let Some((cause, row)) = known.doubt {
        let doubt = Fault::new(cause, grid.rows[row].at);
        if is_own_format {
            return Err(doubt);
        }
        meaning.doubt = Some(doubt);
        guess::fill_in(&mut meaning.sheet, &known.unknown, grid.layout);
    } else {
        meaning.notes.extend(known.note);
    }
    Ok(meaning)
}
