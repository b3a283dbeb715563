//! Forcing chains that pass through clues: a candidate is supposed, and followed through singles,
//! clues and totals until something cannot hold.

mod line;
mod net;
mod search;
mod slice;
mod telling;

pub(super) use search::{find, find_nested};
