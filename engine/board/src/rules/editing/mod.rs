//! Drawing clues by hand. Each rule's tool follows from its definition, so an editor names no rule.

mod change;
mod draft;
mod erasing;
mod field;
#[cfg(test)]
mod tests;
mod tool;

pub use change::Unfinished;
pub use draft::ClueDraft;
pub use tool::ClueTool;

/// The key of the tool that draws regions, which are no rule's clues.
const REGIONS: &str = "regions";
