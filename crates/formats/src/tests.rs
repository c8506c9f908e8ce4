//! Round trips, damage, and the pinned bytes of each stored format.

use super::export::{self, Syntax, picture};
use super::link::{self, Bookmark, CRC32, LinkError};
use super::packing::write_number;
use super::read::parse;
use super::saved_file;
use crate::board::{Board, Cell, Heading, MAX_PRICE, Puzzle, Rules};
use crate::generate::{Random, scatter, serpentine};
use crate::solver::CostField;
use crate::testing::{board, random_puzzle};

fn pinned_puzzle() -> Puzzle {
    let rules =
        Rules { straight: 7, corner: 1000, start_heading: Some(Heading::Left), u_turn_corners: 2 };
    Puzzle::new(board("00010/01010/01000"), Cell::new(2, 0), Cell::new(0, 4), rules).unwrap()
}

// Users hold these. A new format gets a new version number and new tests; these stay.
const LINK_V1_BITS: &str = "v=1&board=AgAABAMH6AcCAwUASAnmAk44";
const LINK_V1_RUNS: &str = "v=1&board=AAAExwEAZPQDAQXIAQHIAccBygHHAcgBxNYm0Q";
const FILE_V1: &str = "racetrack-file 1\nsize 3 5\nstart 2 0\ngoal 0 4\nstraight 7\ncorner 1000\n\
    start-heading left\nu-turn-corners 2\nboard\n...#.\n.#.#.\n.#...\n";

#[test]
fn version_1_of_the_link_is_pinned() {
    let winding = Puzzle::standard(serpentine(&Board::new(5, 200).unwrap()));
    for (text, puzzle) in [(LINK_V1_BITS, pinned_puzzle()), (LINK_V1_RUNS, winding)] {
        assert_eq!(link::encode(&puzzle), text);
        assert_eq!(link::decode(text).unwrap().puzzle, puzzle);
    }
    let bookmark = Bookmark { algorithm: "dijkstra".into(), step: 12 };
    assert_eq!(bookmark.encode(), "&watch=dijkstra&step=12");
    let watched = link::decode(&format!("{LINK_V1_BITS}&watch=dijkstra&step=12&later=1"));
    assert_eq!(watched.unwrap().bookmark, Some(bookmark));
}

#[test]
fn version_1_of_the_file_is_pinned() {
    assert_eq!(saved_file::write(&pinned_puzzle()), FILE_V1);
    assert_eq!(saved_file::read(FILE_V1), Some(Ok(pinned_puzzle())));
}

#[test]
fn newer_versions_are_named() {
    assert_eq!(link::decode("v=2&anything"), Err(LinkError::Newer { version: 2 }));
    assert!(parse("racetrack-file 2\nanything").unwrap_err().to_string().contains("newer version"));
}

#[test]
fn the_longest_25x25_link_fits_in_200_characters() {
    let walls = scatter(&Board::new(25, 25).unwrap(), 50, &mut Random::new(1));
    let rules = Rules { straight: MAX_PRICE, corner: MAX_PRICE, ..Rules::default() };
    let bookmark = Bookmark { algorithm: "x".repeat(24), step: 999_999 };
    let text =
        link::encode(&Puzzle::standard(walls).with_rules(rules).unwrap()) + &bookmark.encode();
    assert!(text.len() <= 200, "{}", text.len());
}

#[test]
fn a_link_that_would_inflate_enormously_is_refused() {
    use base64::Engine;
    let forged = |numbers: &[usize]| {
        let mut bytes = vec![0, 0, 0, 0, 0, 1, 1, 1];
        for &number in numbers {
            write_number(number, &mut bytes);
        }
        bytes.extend(CRC32.checksum(&bytes).to_be_bytes());
        link::decode(&format!(
            "v=1&board={}",
            base64::prelude::BASE64_URL_SAFE_NO_PAD.encode(bytes)
        ))
    };
    assert!(forged(&[2, 2, 1, 4]).is_ok());
    assert_eq!(
        forged(&[100_000, 100_000, 1, 200_000_000]),
        Err(LinkError::Size { rows: 100_000, columns: 100_000 })
    );
    assert_eq!(forged(&[2, 2, 1, 200_000_000]), Err(LinkError::Damaged));
}

/// Each export, and whether it holds the ends and the rules.
fn exports(puzzle: &Puzzle) -> Vec<(Vec<u8>, bool, bool)> {
    let field = CostField::of(puzzle);
    let literals = Syntax::ALL.map(|syntax| export::literal(puzzle.board(), syntax));
    let walls =
        literals.into_iter().chain([export::json(puzzle.board())]).map(|text| (text, false, false));
    let ends = [export::ascii_maze(puzzle), export::table_csv(puzzle).unwrap()]
        .map(|text| (text, true, false));
    let address = format!("https://example.com/racetrack/#{}", link::encode(puzzle));
    let whole = [
        saved_file::write(puzzle),
        address,
        picture::svg(puzzle, field.route().as_ref(), None, "a < b"),
    ];
    let texts = walls.chain(ends).chain(whole.map(|text| (text, true, true)));
    let png = picture::with_link(b"\x89PNG\r\n\x1a\n\0\0\0\0IEND\xaeB`\x82", puzzle).unwrap();
    texts
        .map(|(text, ends, rules)| (text.into_bytes(), ends, rules))
        .chain([(png, true, true)])
        .collect()
}

#[test]
fn every_export_reads_back() {
    let mut random = Random::new(2);
    for round in 0..1500 {
        let puzzle = random_puzzle(&mut random, [3, 8, 40][round % 3]);
        for (bytes, holds_ends, holds_rules) in exports(&puzzle) {
            let text = String::from_utf8_lossy(&bytes);
            let found = parse(&bytes).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(found.len(), 1, "{text}");
            assert_eq!(found[0].board(), puzzle.board(), "{text}");
            assert_eq!(found[0].rules, holds_rules.then_some(puzzle.rules()), "{text}");
            if holds_ends {
                assert_eq!(
                    (found[0].start(), found[0].goal()),
                    (puzzle.start(), puzzle.goal()),
                    "{text}"
                );
            }
        }
    }
}

fn damaged(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    let troublemakers = "[]{}(),;*+-|#/\"'\n\t 0129x.=é원".as_bytes();
    for _ in 0..=random.below(4) {
        let at = random.below(bytes.len() + 1);
        let end = (at + random.below(4)).min(bytes.len());
        match random.below(8) {
            0 => bytes.truncate(at),
            1 => drop(bytes.splice(at..at, bytes[..end].to_vec())),
            2..5 => drop(bytes.drain(at..end)),
            _ => drop(bytes.splice(at..end, [troublemakers[random.below(troublemakers.len())]])),
        }
    }
    bytes
}

/// A panic fails these too.
fn assert_solvable_or_explained(bytes: &[u8]) {
    match parse(bytes) {
        Ok(found) => assert!(
            found.iter().all(|b| b.options().puzzle(b.board()).is_ok()) && !found.is_empty()
        ),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

#[test]
fn damaged_input_is_solvable_or_explained() {
    let mut random = Random::new(3);
    let samples = std::fs::read_dir("tests/cases/paste").unwrap();
    let mut inputs: Vec<Vec<u8>> =
        samples.map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    inputs.sort();
    inputs.extend(exports(&pinned_puzzle()).into_iter().map(|(bytes, ..)| bytes));
    for input in inputs.iter().cycle().take(100_000) {
        assert_solvable_or_explained(&damaged(input.clone(), &mut random));
    }
}

#[test]
fn arbitrary_input_is_solvable_or_explained() {
    let mut random = Random::new(4);
    let pieces: Vec<&str> = "[~]~{~}~(~)~,~;~*~+~0~1~2~0 1~\n~\n\n~ ~\t~+-+~|~#~.~S~E~C~\"~/*~//~for~정답~é~=~x~4294967296".split('~').collect();
    for _ in 0..100_000 {
        let length = random.below(24);
        let bytes: Vec<u8> = (0..length).map(|_| random.below(256).to_le_bytes()[0]).collect();
        assert_solvable_or_explained(&bytes);
        let text: String = (0..length).map(|_| pieces[random.below(pieces.len())]).collect();
        assert_solvable_or_explained(text.as_bytes());
    }
}

#[test]
fn a_damaged_link_never_opens_as_another_board() {
    let mut random = Random::new(5);
    for _ in 0..20_000 {
        let puzzle = random_puzzle(&mut random, 12);
        let text = damaged(link::encode(&puzzle).into_bytes(), &mut random);
        if let Ok(link) = link::decode(&String::from_utf8_lossy(&text)) {
            assert_eq!(link.puzzle, puzzle);
        }
    }
}
