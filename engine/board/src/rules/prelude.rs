//! What a clue's file is written with.

pub(super) use whydoku_words::{Message, label, message};

pub(super) use super::clue::{Clue, Spot};
pub(super) use super::cues::{Cues, Joining, divisors, numbers_after};
pub(super) use super::definition::{Definition, Form, Meaning, Particulars, define};
pub(super) use super::error::{Checked, fault};
pub(super) use super::lowering::{
    Lowering, as_loop, check_total, each_once, impossible, missing, number, parsed, unrolled,
};
pub(super) use super::motif::Kind;
pub(super) use super::patterns::{classes_by, digit_set, groups_of, has, listed, thirds};
pub(super) use super::relation::Relation;
pub(super) use super::shape::{Ink, Point};
pub(super) use super::sketch::{Sketch, THIN, centre, line_ends, middle, towards};
pub(super) use super::statement::{Gist, Grouping, Statement, lit};
pub(super) use crate::catalogue::Technique;
pub(super) use crate::grid::{Cell, DigitSet, Geometry, HouseKind};
