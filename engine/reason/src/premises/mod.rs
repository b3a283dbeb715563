//! What a variant's clues, totals and groups allow, and why: the ground under its techniques, and
//! what a forcing chain can pass through besides houses and peers.

mod bond;
mod fitter;
mod marks;
mod net;
mod premise;
mod source;
mod sum;
mod tallies;
mod totals;
mod unit;
mod words;

pub(crate) use bond::{barred, is_pairs};
pub(crate) use fitter::Fitter;
pub(crate) use marks::Marks;
pub(crate) use net::Net;
pub(crate) use premise::{Origin, Premise};
pub(crate) use source::Source;
pub(crate) use tallies::{Addend, Basis, Bounder, Overlays, Picks, Scale, Squeeze, Tally};
pub(crate) use unit::{Name, Unit};
pub(crate) use words::{PremiseTeller, Remark, SourceTeller, classes};
