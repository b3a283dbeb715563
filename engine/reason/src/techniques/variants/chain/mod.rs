//! What a forcing chain can pass through besides houses and peers: clues, totals and groups.

mod net;
mod source;
mod telling;

pub(crate) use net::Net;
pub(crate) use source::Source;
pub(crate) use telling::SourceTeller;
