//! Text in and out, links and saved files. `docs/formats.md` describes each format.

#[cfg(any(feature = "page", test))]
pub mod export;
pub mod link;
pub mod packing;
pub mod read;
pub mod saved_file;
#[cfg(test)]
mod tests;
