//! The names that every layer shares: techniques, ratings, roles and languages.

mod language;
mod names;
mod rating;
mod role;
mod technique;

pub use language::Language;
pub use language::Phrase;
pub use names::UnknownName;
pub use rating::{Level, Rating};
pub use role::Role;
pub use technique::Technique;
