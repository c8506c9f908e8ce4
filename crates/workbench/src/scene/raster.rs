//! Pixels for cells that are too small to be elements. There are never more than the screen has.

use racetrack_solver::board::{Board, Cell, Heading, Window};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::Route;

use super::tint::Tint;
use super::{Colour, Palette, Shading, Source, Viewport};

/// The lowest and highest cost in view.
pub type HeatRange = Option<(u64, u64)>;

/// A pixel for each block of cells in view. Every cell counts towards its block.
pub struct Raster {
    window: Window,
    block: usize,
    pub pixels: Vec<Colour>,
}

const NO_COST: u64 = u64::MAX;
/// The steps from one colour to another.
const STEPS: usize = 32;

/// A road with so many corners in view is painted on the canvas, and not drawn as shapes.
pub fn is_too_winding(route: &Route, window: &Window) -> bool {
    const MAX_DRAWN_CORNERS: usize = 10_000;
    route.corners().min(window.area()) > MAX_DRAWN_CORNERS
}

impl Raster {
    pub fn new(viewport: &Viewport) -> Self {
        Self { window: viewport.window(), block: viewport.block(), pixels: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.window.columns.len().div_ceil(self.block)
    }

    pub fn paint_board(&mut self, board: &Board, shading: &Shading, palette: &Palette) {
        let colour = |tint: Tint| palette.tints[tint as usize];
        // The tints that lie behind text are too faint for a few pixels.
        let strong = |tint| match tint {
            Tint::Cheapest => palette.straight,
            Tint::Rises => palette.corner,
            other => colour(other),
        };
        let greys = ramp(colour(Tint::Open), colour(Tint::Wall));
        self.pixels = self.wall_shares(board).into_iter().map(|share| greys[share]).collect();
        shading.for_each_tinted(board, &self.window.clone(), |cell, tint| {
            self.paint(cell, strong(tint));
        });
    }

    /// For a road with too many corners to draw as shapes.
    pub fn paint_route(&mut self, route: &Route, palette: &Palette) {
        for step in route.walk() {
            self.paint(
                step.from,
                if step.turned_from().is_some() { palette.corner } else { palette.straight },
            );
        }
    }

    /// Shades each block by its lowest cost. The range is that of all the cells in view.
    pub fn paint_heat(
        &mut self,
        source: &Source,
        shown: Option<Heading>,
        palette: &Palette,
    ) -> HeatRange {
        let shares = self.wall_shares(source.puzzle().board());
        let mut lowest = vec![NO_COST; shares.len()];
        let (mut low, mut high) = (NO_COST, 0);
        let (width, block) = (self.width(), self.block);
        for_each_cost(source, &self.window, shown, |down, across, cost| {
            let pixel = &mut lowest[down / block * width + across / block];
            *pixel = cost.min(*pixel);
            low = low.min(cost);
            high = high.max(cost);
        });

        let [cold, middle, hot] = palette.heat;
        let heat: Vec<Colour> = [ramp(cold, middle), ramp(middle, hot)].concat();
        // A multiplication and a shift, since a division for each pixel would show.
        let per_cost = (((heat.len() as u64) << 50) - 1) / high.saturating_sub(low).max(1);
        let empty = if source.is_complete() { palette.unreachable } else { palette.pending };
        let blanks = ramp(empty, palette.table_wall);
        let colour = |(cost, share): (u64, usize)| match cost {
            NO_COST => blanks[share],
            _ => heat[usize::try_from(((cost - low) * per_cost) >> 50).unwrap_or(0)],
        };
        self.pixels = lowest.into_iter().zip(shares).map(colour).collect();
        (low <= high).then_some((low, high))
    }

    fn paint(&mut self, cell: Cell, colour: Colour) {
        if self.window.contains(cell) {
            let (down, across) =
                (cell.row - self.window.rows.start, cell.column - self.window.columns.start);
            let index = down / self.block * self.width() + across / self.block;
            self.pixels[index] = colour;
        }
    }

    /// For each block, how much of it is wall, from 0 to [`STEPS`].
    fn wall_shares(&self, board: &Board) -> Vec<usize> {
        let Window { rows, columns } = &self.window;
        let mut shares = Vec::with_capacity(self.width() * rows.len().div_ceil(self.block));
        let mut counts = vec![0_u8; columns.len()];
        for top in rows.clone().step_by(self.block) {
            let band = top..rows.end.min(top + self.block);
            counts.fill(0);
            for row in band.clone() {
                let walls = &board.walls()[board.index(Cell::new(row, columns.start))..];
                for (count, &wall) in counts.iter_mut().zip(walls) {
                    *count = count.wrapping_add(wall.into());
                }
            }
            for block in counts.chunks(self.block) {
                let walls: usize = block.iter().map(|&count| usize::from(count)).sum();
                shares.push(walls * STEPS / (block.len() * band.len()));
            }
        }
        shares
    }
}

/// Reports each cost in the window, with its row and column counted from the window's corner.
fn for_each_cost(
    source: &Source,
    window: &Window,
    shown: Option<Heading>,
    mut report: impl FnMut(usize, usize, u64),
) {
    let rows: Vec<usize> = window.rows.clone().collect();
    let columns: Vec<usize> = window.columns.clone().collect();
    match (source, shown) {
        (Source::Unsolved(_), _) => {}
        (Source::Solved(solution), Some(heading)) => {
            solution.field.sweep(&rows, &columns, heading, |index, cost| {
                report(index / columns.len(), index % columns.len(), cost);
            });
        }
        (Source::Solved(solution), None) => {
            for (down, &row) in rows.iter().enumerate() {
                solution
                    .field
                    .costs_in_row(row, &columns, |across, cost| report(down, across, cost));
            }
        }
        (Source::Searching(_) | Source::Replaying(_) | Source::Attempt(_), _) => {
            for cell in window.clone().cells() {
                let entries = source.entries(cell);
                let cost = shown.map_or_else(
                    || entries.into_iter().flatten().min(),
                    |heading| entries[heading.index()],
                );
                if let Some(cost) = cost {
                    report(cell.row - window.rows.start, cell.column - window.columns.start, cost);
                }
            }
        }
    }
}

/// From one colour to the other, both included.
fn ramp(from: Colour, to: Colour) -> [Colour; STEPS + 1] {
    std::array::from_fn(|step| {
        let mix = |channel: usize| {
            (usize::from(from[channel]) * (STEPS - step) + usize::from(to[channel]) * step) / STEPS
        };
        [0, 1, 2, 3].map(|channel| mix(channel).to_le_bytes()[0])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use racetrack_testing::puzzle;

    #[test]
    fn heat_runs_from_the_lowest_cost_to_the_highest() {
        let puzzle = puzzle("00010");
        let mut raster = Raster::new(&Viewport::new(puzzle.board()));
        let palette = Palette {
            heat: [[0; 4], [32; 4], [64; 4]],
            unreachable: [200; 4],
            table_wall: [255; 4],
            ..Palette::default()
        };
        let range = raster.paint_heat(&Source::solving(&puzzle), None, &palette);
        assert_eq!(range, Some((0, 200)));
        assert_eq!(
            raster.pixels.iter().map(|pixel| pixel[0]).collect::<Vec<_>>(),
            [0, 32, 64, 255, 200]
        );
    }

    #[test]
    fn far_out_a_regular_pattern_is_an_even_grey_and_the_range_is_exact() {
        let pillars = Board::new(1024, 1024)
            .unwrap()
            .redrawn(|cell| cell.row % 2 == 1 && cell.column % 2 == 0);
        let puzzle = racetrack_solver::board::Puzzle::standard(pillars);
        let palette = Palette {
            tints: Tint::ALL.map(|tint| [if tint == Tint::Wall { 200 } else { 0 }; 4]),
            ..Palette::default()
        };
        let source = Source::solving(&puzzle);
        let field = racetrack_solver::solver::CostField::of(&puzzle);
        let highest = puzzle.board().cells().filter_map(|cell| field.cost_to(cell)).max();
        for side in [333.0, 640.0, 1100.0] {
            let mut viewport = Viewport::new(puzzle.board());
            viewport.set_stage(crate::scene::Point { x: side, y: side });
            let mut raster = Raster::new(&viewport);
            raster.paint_board(puzzle.board(), &Shading::Plain, &palette);
            assert!(raster.pixels.iter().all(|&pixel| pixel == [50; 4]), "{side}");
            assert_eq!(raster.paint_heat(&source, None, &palette), Some(0).zip(highest));
        }
    }
}
