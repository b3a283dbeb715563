//! Every sentence of Whydoku, in every language: the Fluent files of `locales`, checked and compiled
//! when building, and what writes them out. `docs/languages.md` says how to use them.

mod arg;
mod code;
mod language;
mod message;
mod names;
mod reader;
mod role;
#[cfg(test)]
mod tests;
mod writer;

pub use arg::{Arg, IntoArg, Thing};
pub use language::Language;
#[doc(hidden)]
pub use language::ids;
pub use message::{Entry, Label, Message};
pub use names::UnknownName;
pub use role::Role;
pub use writer::{Board, Mark, Writer};
