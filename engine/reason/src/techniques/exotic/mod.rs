//! The large patterns that experts use on the hardest puzzles. The simplest path takes none.

mod exocet;
mod exocet_words;
mod locked;
mod locked_words;
mod msls;
mod sk_loop;
#[cfg(test)]
mod tests;
mod tridagon;
mod tridagon_words;

use super::Finder;
use crate::catalogue::Technique;

pub(super) const FINDERS: &[(Technique, Finder)] = &[
    (Technique::Tridagon, tridagon::find),
    (Technique::SkLoop, sk_loop::find),
    (Technique::Msls, msls::find),
    (Technique::Exocet, exocet::find),
];
