//! Every message, in English and Korean.
//!
//! A message is a method of [`Language`], so one that lacks a translation or an argument does
//! not compile.

/// Declares messages as `name => "English", "한국어";`, or with arguments for the two strings to
/// use, as `name(count: usize) => "{count} cells", "{count}칸";`.
macro_rules! messages {
    ($($name:ident $(($($argument:ident: $type:ty),*))? => $english:literal, $korean:literal;)*) => {
        impl $crate::text::Language {
            $(messages!(@one $name $(($($argument: $type),*))? => $english, $korean);)*
        }
    };
    (@one $name:ident => $english:literal, $korean:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($english, $korean)
        }
    };
    (@one $name:ident($($argument:ident: $type:ty),*) => $english:literal, $korean:literal) => {
        pub fn $name(self, $($argument: $type),*) -> String {
            std::fmt::format(self.pick(format_args!($english), format_args!($korean)))
        }
    };
}

mod board;
#[cfg(feature = "page")]
mod check;
#[cfg(feature = "page")]
mod lessons;
#[cfg(feature = "page")]
mod menus;
mod numbers;
#[cfg(feature = "page")]
mod page;
mod reader;

pub use numbers::Grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

impl Language {
    /// The language of a tag such as `ko-KR`, if the page speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        [Self::English, Self::Korean].into_iter().find(|l| l.tag().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "ko")
    }

    pub fn other(self) -> Self {
        self.pick(Self::Korean, Self::English)
    }

    fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}
