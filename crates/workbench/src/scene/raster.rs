//! Pixels for cells that are too small to be elements. There are never more than the screen has.

use racetrack_solver::board::{Board, Cell, Heading, Window};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::Route;

use super::{Colour, Palette, Shading, Source, Viewport};

/// The lowest and highest cost in view.
pub type HeatRange = Option<(u64, u64)>;

/// A pixel where each of these rows and columns cross.
pub struct Raster {
    rows: Vec<usize>,
    columns: Vec<usize>,
    pub pixels: Vec<Colour>,
}

const NO_COST: u64 = u64::MAX;
const SHADES: u64 = 64;

/// A road with so many corners in view is painted on the canvas, and not drawn as shapes.
pub fn is_too_winding(route: &Route, window: &Window) -> bool {
    const MAX_DRAWN_CORNERS: usize = 10_000;
    route.corners().min(window.area()) > MAX_DRAWN_CORNERS
}

impl Raster {
    /// A sample covers at least `grain` pixels each way.
    pub fn new(viewport: &Viewport, grain: f64) -> Self {
        let window = viewport.window();
        let (rows, columns) =
            (viewport.samples(window.rows, grain), viewport.samples(window.columns, grain));
        Self { pixels: Vec::with_capacity(rows.len() * columns.len()), rows, columns }
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn paint_board(&mut self, board: &Board, shading: &Shading, palette: &Palette) {
        for &row in &self.rows {
            let colour = |&column: &usize| {
                palette.tints[shading.tint(board, Cell::new(row, column)) as usize]
            };
            self.pixels.extend(self.columns.iter().map(colour));
        }
    }

    /// For a road with too many corners to draw as shapes.
    pub fn paint_route(&mut self, route: &Route, palette: &Palette) {
        let (rows, columns) = (nearest_samples(&self.rows), nearest_samples(&self.columns));
        for step in route.walk() {
            if let (Some(Some(row)), Some(Some(column))) =
                (rows.get(step.from.row), columns.get(step.from.column))
            {
                let turns = step.turned_from().is_some();
                self.pixels[row * self.columns.len() + column] =
                    if turns { palette.corner } else { palette.straight };
            }
        }
    }

    /// Shades costs from the lowest in view to the highest.
    pub fn paint_heat(
        &mut self,
        source: &Source,
        shown: Option<Heading>,
        theme: &Palette,
    ) -> HeatRange {
        let board = source.puzzle().board();
        let empty = if source.is_complete() { theme.unreachable } else { theme.pending };
        let costs = self.costs(source, shown);
        let (mut low, mut high) = (NO_COST, 0);
        for &cost in costs.iter().filter(|&&cost| cost != NO_COST) {
            (low, high) = (low.min(cost), high.max(cost));
        }
        let shades: Vec<Colour> = (0..SHADES).map(|shade| blend(theme.heat, shade)).collect();
        // A multiplication and a shift, since a division for each pixel would show.
        let per_cost = ((SHADES << 50) - 1) / high.saturating_sub(low).max(1);
        // Lookups rather than branches, which would be guessed wrong at every other wall.
        let palette = [shades.as_slice(), &[empty, theme.table_wall]].concat();
        // Where cells are skipped, thin walls would only make a moiré, so they take a neighbour's shade.
        let hidden_run =
            if self.columns.windows(2).any(|pair| pair[1] - pair[0] > 1) { 3 } else { 0 };
        for (&row, costs) in self.rows.iter().zip(costs.chunks(self.columns.len())) {
            let walls = &board.walls()[board.index(Cell::new(row, 0))..];
            let above = &board.walls()[board.index(Cell::new(row.saturating_sub(1), 0))..];
            let shade_of =
                |cost| if cost == NO_COST { SHADES } else { ((cost - low) * per_cost) >> 50 };
            let first_cost = costs.iter().copied().find(|&cost| cost != NO_COST);
            let (mut shade, mut run) = (first_cost.map_or(SHADES, shade_of), 0);
            self.pixels.extend(self.columns.iter().zip(costs).map(|(&column, &cost)| {
                let is_thick = walls[column] && (hidden_run == 0 || above[column]);
                shade = if walls[column] { shade } else { shade_of(cost) };
                run = if is_thick { run + 1 } else { 0 };
                palette[if run > hidden_run {
                    palette.len() - 1
                } else {
                    usize::from(shade.to_le_bytes()[0])
                }]
            }));
        }
        (low <= high).then_some((low, high))
    }

    fn costs(&self, source: &Source, shown: Option<Heading>) -> Vec<u64> {
        let mut costs = vec![NO_COST; self.rows.len() * self.columns.len()];
        if let (Source::Solved(solution), Some(heading)) = (source, shown) {
            solution
                .field
                .sweep(&self.rows, &self.columns, heading, |index, cost| costs[index] = cost);
            return costs;
        }
        for (&row, costs) in self.rows.iter().zip(costs.chunks_mut(self.columns.len())) {
            match source {
                Source::Unsolved(_) => {}
                Source::Solved(solution) => {
                    solution
                        .field
                        .costs_in_row(row, &self.columns, |position, cost| costs[position] = cost);
                }
                Source::Searching(_) => {
                    for (&column, cost) in self.columns.iter().zip(costs) {
                        let entries = source.entries(Cell::new(row, column));
                        let best = || entries.into_iter().flatten().min();
                        *cost = shown
                            .map_or_else(best, |heading| entries[heading.index()])
                            .unwrap_or(NO_COST);
                    }
                }
            }
        }
        costs
    }
}

/// For each line up to the last sample, the first sample at or after it; `None` before the view.
fn nearest_samples(samples: &[usize]) -> Vec<Option<usize>> {
    let mut nearest = vec![None; samples[0]];
    for (position, &line) in samples.iter().enumerate() {
        nearest.resize(line + 1, Some(position));
    }
    nearest
}

fn blend([low, middle, high]: [Colour; 3], shade: u64) -> Colour {
    let half = SHADES / 2;
    let (from, to, weight) =
        if shade < half { (low, middle, shade) } else { (middle, high, shade - half) };
    let mix = |channel: usize| {
        (u64::from(from[channel]) * (half - weight) + u64::from(to[channel]) * weight) / half
    };
    [0, 1, 2, 3].map(|channel| mix(channel).to_le_bytes()[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use racetrack_testing::puzzle;

    #[test]
    fn heat_runs_from_the_lowest_cost_to_the_highest() {
        let puzzle = puzzle("00010");
        let mut raster = Raster::new(&Viewport::new(puzzle.board()), 1.0);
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
            [0, 31, 63, 255, 200]
        );
    }
}
