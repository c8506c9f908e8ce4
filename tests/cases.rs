//! The public API against the recorded cases.

use racetrack::{Board, Cell, Heading, Options, cost_table, parse, solve};
use serde_json::{Value, json};

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn board(rows: &Value) -> Result<Board, racetrack::Error> {
    let digits = |row: &str| row.bytes().map(|digit| digit - b'0').collect::<Vec<_>>();
    Board::from_rows(&rows.as_str().unwrap_or_default().split('/').map(digits).collect::<Vec<_>>())
}

fn cell(pair: &Value) -> serde_json::Result<Cell> {
    serde_json::from_value(pair.clone()).map(|(row, column)| Cell::new(row, column))
}

fn options(given: &Value) -> serde_json::Result<Options> {
    given.as_object().into_iter().flatten().try_fold(
        Options::default(),
        |options, (name, value)| {
            let number = || serde_json::from_value(value.clone());
            Ok(match (name.as_str(), value.as_str()) {
                ("straight", _) => options.straight(number()?),
                ("corner", _) => options.corner(number()?),
                ("uTurnCorners", _) => options.u_turn_corners(number()?),
                ("start", _) => options.start(cell(value)?),
                ("goal", _) => options.goal(cell(value)?),
                ("startHeading", Some("right")) => options.start_heading(Heading::Right),
                unknown => panic!("{unknown:?}"),
            })
        },
    )
}

#[test]
fn every_board_has_its_recorded_answer() -> Outcome {
    let answers: Value = serde_json::from_str(include_str!("cases/answers.json"))?;
    for case in answers["boards"].as_array().ok_or("no boards")? {
        let route = solve(&board(&case["board"])?, &options(&case["options"])?)?;
        let found = route.map_or(json!([null, null, null]), |route| {
            json!([route.cost(), route.steps(), route.corners()])
        });
        assert_eq!(
            found,
            json!([case["cost"], case["steps"], case["corners"]]),
            "{}",
            case["name"]
        );
    }
    Ok(())
}

#[test]
fn the_table_of_the_empty_3x3_board() -> Outcome {
    let answers: Value = serde_json::from_str(include_str!("cases/answers.json"))?;
    let table = cost_table(&Board::new(3, 3)?, &Options::default())?;
    let found = [0, 1, 2].map(|row| {
        [0, 1, 2].map(|column| Heading::ALL.map(|h| table.get(Cell::new(row, column), h)))
    });
    assert_eq!(
        json!(found),
        answers["tablesOfTheEmpty3x3"]["default rules, and Dijkstra over cell and heading"]
    );
    Ok(())
}

#[test]
fn every_pasted_sample_gives_what_is_recorded() -> Outcome {
    let samples: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("cases/paste/expected.json"))?;
    assert_eq!(samples.len() + 1, std::fs::read_dir("tests/cases/paste")?.count());
    for (name, sample) in &samples {
        let read = parse(std::fs::read(format!("tests/cases/paste/{name}"))?);
        if let Some(cause) = sample["errorNames"].as_str() {
            let wording = match cause {
                "two starts, with their places" => "two starts, at (0, 0) and (0, 2)",
                "no board found, with an example of one" => {
                    "No board found. A board looks like [[0,0,0],"
                }
                verbatim => verbatim,
            };
            let message = read.err().ok_or(name.as_str())?.to_string();
            assert!(message.contains(wording), "{name}: {message}");
            continue;
        }
        let (found, expected) = (read?, sample["boards"].as_array().ok_or("no boards")?);
        assert_eq!(found.len(), expected.len(), "{name}");
        for (found, expected) in found.iter().zip(expected) {
            assert_eq!(found.board(), &board(&expected["board"])?, "{name}");
            assert_eq!(
                (found.start(), found.goal()),
                (cell(&expected["start"])?, cell(&expected["goal"])?),
                "{name}"
            );
            assert_eq!(found.expected(), expected["expected"].as_u64(), "{name}");
        }
    }
    Ok(())
}
