//! Numbers and amounts as people write them.

use std::fmt;

use super::Language;

/// Displays with commas between thousands, as both languages do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl Grouped {
    /// Reads a whole number, with or without its commas.
    pub fn parse(text: &str) -> Option<u32> {
        let is_grouped_right = text.trim().split(',').skip(1).all(|group| group.len() == 3);
        text.trim().replace(',', "").parse().ok().filter(|_| is_grouped_right)
    }
}

impl From<usize> for Grouped {
    fn from(count: usize) -> Self {
        Self(count as u64)
    }
}

impl From<u32> for Grouped {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

impl fmt::Display for Grouped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(formatter, "{small}"),
            large => write!(formatter, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

impl Language {
    /// A cost: `3,800`, or `3,800원`.
    pub fn amount(self, cost: u64) -> String {
        format!("{}{}", Grouped(cost), self.pick("", "원"))
    }

    /// A count with its noun: `1 corner`, `4 corners`, `코너 4개`. The English plural adds an s.
    pub(super) fn counted(self, count: usize, english: &str, korean: &str) -> String {
        let (number, plural) = (Grouped::from(count), if count == 1 { "" } else { "s" });
        self.pick(format!("{number} {english}{plural}"), format!("{korean} {number}개"))
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{English, Korean};

    #[test]
    fn a_decimal_comma_is_not_read_as_a_separator() {
        assert_eq!(
            [" 1,000 ", "7", "1,5", "-1", "1.5", ""].map(super::Grouped::parse),
            [Some(1000), Some(7), None, None, None, None]
        );
    }

    #[test]
    fn amounts_are_grouped_in_thousands() {
        assert_eq!(
            [0, 999, 1000, 3_000_050].map(|n| English.amount(n)),
            ["0", "999", "1,000", "3,000,050"]
        );
        assert_eq!(Korean.amount(3800), "3,800원");
    }
}
