//! The programming languages that boards are written in, and that solutions are checked in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Syntax {
    Python,
    JavaScript,
    Java,
    Cpp,
}

impl Syntax {
    pub const ALL: [Self; 4] = [Self::Python, Self::JavaScript, Self::Java, Self::Cpp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }
}
