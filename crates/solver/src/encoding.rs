//! How these types cross from one thread to another. They are public API, and so do not derive
//! serde's traits.

use crate::board::{Cell, Heading};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell")]
pub struct CellFields {
    row: usize,
    column: usize,
}

/// A route without its puzzle.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moves(#[serde(with = "moves")] pub Vec<Heading>);

pub mod shared_bytes {
    use std::rc::Rc;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytes)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Rc<Vec<u8>>, D::Error> {
        Ok(Rc::new(<&[u8]>::deserialize(deserializer)?.to_vec()))
    }
}

pub mod board {
    use crate::board::Board;
    use crate::prelude::*;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    /// Bytes, which are copied whole where a list would be written an item at a time.
    struct Cells(Vec<u8>);

    impl Serialize for Cells {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_bytes(&self.0)
        }
    }

    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = Cells(board.walls().iter().map(|&wall| wall.into()).collect());
        (board.rows(), board.columns(), cells).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        let (rows, columns, cells) = <(usize, usize, &[u8])>::deserialize(deserializer)?;
        Board::from_flat(rows, columns, cells).map_err(|_| D::Error::custom(""))
    }
}

pub mod heading {
    use crate::board::Heading;
    use crate::prelude::*;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

/// As runs, since a route may have millions of steps.
pub mod moves {
    use crate::board::{Heading, MAX_SIDE};
    use crate::prelude::*;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(moves: &[Heading], serializer: S) -> Result<S::Ok, S::Error> {
        let runs = moves.chunk_by(Heading::eq).map(|run| run.len() * 4 + run[0].index());
        runs.collect::<Vec<usize>>().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<Heading>, D::Error> {
        let mut moves = Vec::new();
        for run in Vec::<usize>::deserialize(deserializer)? {
            moves.resize(moves.len() + MAX_SIDE.min(run / 4), Heading::ALL[run % 4]);
        }
        Ok(moves)
    }
}
