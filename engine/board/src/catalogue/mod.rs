//! The names that every layer shares: techniques, ratings, roles and languages.

mod rating;
mod technique;

pub use rating::{Level, Rating};
pub use technique::{Technique, Track};
pub use whydoku_words::{Language, Role, UnknownName, choices};
