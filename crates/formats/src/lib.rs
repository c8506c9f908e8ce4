//! Text in and out, links and saved files. `docs/formats.md` describes each format.

pub mod drawing;
pub mod export;
pub mod link;
pub mod packing;
pub mod read;
pub mod saved_file;
pub mod syntax;
#[cfg(test)]
mod tests;
pub mod version;
