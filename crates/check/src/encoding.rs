//! How other crates' types cross the wire. They are public API, and so do not derive serde's traits.

use racetrack_solver::board::Cell;
use racetrack_solver::wording::Wording;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell")]
pub struct CellFields {
    row: usize,
    column: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Wording")]
pub struct WordingFields {
    english: String,
    korean: String,
}

pub mod board {
    use racetrack_solver::board::Board;
    use racetrack_solver::prelude::*;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        let cells: Vec<u8> = board.walls().iter().map(|&wall| wall.into()).collect();
        (board.rows(), cells).serialize(serializer)
    }

    /// The problem's boards are square.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let (side, cells) = <(usize, &[u8])>::deserialize(deserializer)?;
        Board::from_flat(side, side, cells).map_err(|_| D::Error::custom(""))
    }
}

pub mod heading {
    use racetrack_solver::board::Heading;
    use racetrack_solver::prelude::*;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[expect(clippy::ref_option, clippy::trivially_copy_pass_by_ref, reason = "serde passes it so")]
    pub fn serialize<S: Serializer>(
        heading: &Option<Heading>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        heading.map_or(Heading::ALL.len(), Heading::index).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Heading>, D::Error> {
        Ok(Heading::ALL.get(usize::deserialize(deserializer)?).copied())
    }
}

pub mod moves {
    use racetrack_solver::board::Heading;
    use racetrack_solver::prelude::*;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(moves: &[Heading], serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_seq(moves.iter().map(|heading| u8::try_from(heading.index()).unwrap_or(0)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<Heading>, D::Error> {
        Ok(<&[u8]>::deserialize(deserializer)?
            .iter()
            .map(|&index| Heading::ALL[usize::from(index) % 4])
            .collect())
    }
}
