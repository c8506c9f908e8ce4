//! A program against every public item of release 80439f7. It must go on compiling unchanged.
//! `tests/browser/packages.spec.js` builds it outside the checkout.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use racetrack::{
    Board, Cell, CostField, CostTable, End, Error, Heading, Options, ParseError, ParsedBoard,
    Route, cost_table, parse, solve,
};

fn is_value<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_comparable<T: Eq>() {}
fn is_key<T: Copy + Ord + Hash>() {}
fn is_copied<T: Copy>() {}
fn is_error<T: std::error::Error + Display>() {}

fn traits() {
    macro_rules! each {
        ($check:ident: $($type:ty),*) => { $($check::<$type>();)* };
    }
    each!(is_value: Board, Cell, CostField, CostTable, End, Error, Heading, Options, ParseError, ParsedBoard, Route);
    each!(is_comparable: Board, Cell, CostTable, End, Error, Heading, Options, ParseError, ParsedBoard, Route);
    each!(is_key: Cell, Heading);
    each!(is_copied: End);
    each!(is_error: Error, ParseError);
}

fn places() {
    const CELL: Cell = Cell::new(2, 4);
    const HEADINGS: [Heading; 4] = Heading::ALL;
    assert_eq!(CELL, Cell { row: 2_usize, column: 4_usize });
    assert_eq!([CELL, Cell::default()].map(|cell| cell.to_string()), ["(2, 4)", "(0, 0)"]);
    assert_eq!(HEADINGS, [Heading::Up, Heading::Down, Heading::Left, Heading::Right]);
    assert_eq!(HEADINGS.map(|heading| heading as u8), [0, 1, 2, 3]);
}

fn boards() -> Result<(), Error> {
    let mut board: Board = Board::new(2_usize, 3_usize)?;
    assert!(board.set_wall(Cell::new(0, 1), true) && !board.is_open(Cell::new(0, 1)));
    assert_eq!((board.rows(), board.columns()), (2_usize, 3_usize));
    assert_eq!(board, Board::from_rows(&[vec![0_u8, 1, 0], vec![0, 0, 0]])?);
    assert_eq!(board, Board::from_flat(2, 3, &[0_u8, 1, 0, 0, 0, 0])?);
    assert_eq!(format!("{board:?}"), "010/000");
    Ok(())
}

fn solving() -> Result<(), Error> {
    let board = Board::new(1, 3)?;
    let (start, goal) = (Cell::new(0, 2), Cell::new(0, 0));
    let options: Options = Options::default()
        .straight(1_u32)
        .corner(1000_u32)
        .start(start)
        .goal(goal)
        .start_heading(Heading::Right)
        .u_turn_corners(2_u32);
    let route: Route = solve(&board, &options)?.ok_or(Error::NoCost)?;
    assert_eq!((route.cost(), route.steps(), route.corners()), (2002_u64, 2_usize, 2_usize));
    let headings: &[Heading] = route.headings();
    assert_eq!(headings, [Heading::Left; 2]);
    assert!(route.cells().eq([start, Cell::new(0, 1), goal]));

    let field: CostField = CostField::new(&board, &options)?;
    assert_eq!((field.cost_to(goal), field.route()), (Some(2002_u64), Some(route)));
    let table: CostTable = cost_table(&board, &options)?;
    assert_eq!(table.get(goal, Heading::Left), Some(2002_u64));
    assert_eq!(field.table(), table);
    Ok(())
}

fn errors() {
    let (cell, last) = (Cell::new(0, 9), Cell::new(0, 1));
    for (error, words) in [
        (Error::Size { rows: 0_usize, columns: 1_usize }, "0×1"),
        (Error::Ragged { row: 1_usize, length: 2_usize, expected: 3_usize }, "row 1 has 2 cells"),
        (Error::CellCount { length: 2_usize, expected: 3_usize }, "length 2"),
        (Error::CellValue { cell, value: 2_u8 }, "2 at row 0, column 9"),
        (Error::EndOutside { end: End::Start, cell, last }, "start (0, 9)"),
        (Error::EndOnWall { end: End::Goal, cell }, "goal (0, 9)"),
        (Error::Straight(u32::MAX), "straight cost"),
        (Error::Corner(u32::MAX), "corner cost"),
        (Error::NoCost, "both be 0"),
        (Error::UTurnCorners(3_u32), "not 3"),
    ] {
        assert!(error.to_string().contains(words), "{error}");
        assert!(ParseError::from(error).to_string().contains(words));
    }
}

fn reading() -> Result<(), ParseError> {
    let found: Vec<ParsedBoard> = parse("assert solution([[0, 1], [0, 0]]) == 700")?;
    let (board, options): (&Board, Options) = (found[0].board(), found[0].options());
    assert_eq!((found[0].start(), found[0].goal()), (Cell::new(0, 0), Cell::new(1, 1)));
    assert_eq!(found[0].expected(), Some(700_u64));
    assert_eq!(solve(board, &options)?.map(|route| route.cost()), Some(700));
    assert!(parse(b"01\n00").is_ok() && parse(String::new()).is_err());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    traits();
    places();
    boards()?;
    solving()?;
    errors();
    reading()?;
    println!("every item works");
    Ok(())
}
