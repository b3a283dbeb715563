//! All that is particular to one rule. No default here says anything of a rule that could be false.

use std::collections::BTreeSet;

use whydoku_words::{Label, Message};

use super::clue::Clue;
use super::cues::Cues;
use super::error::Checked;
use super::lowering::{Lowering, number};
use super::sketch::Sketch;
use crate::catalogue::Technique;

/// Where a rule's clues lie, and so which fields of a [`Clue`] it reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// It has none, and is lowered and drawn once, with a blank clue.
    Switch,
    /// Nowhere: each holds all over the board, with its own `value` or `groups`.
    Board,
    /// In one `cell`.
    Cell,
    /// On any `cells`.
    Cells,
    /// Between two `cells`.
    Edge,
    /// Amid four `cells`, with `values`.
    Corner,
    /// Along `lines`.
    Lines,
    /// Along `lines` that leave from `cells`.
    Branches,
    /// On `cells` and as many `cloneCells`.
    Twins,
    /// In a `cell` just outside a row or a column.
    Outside,
    /// In a `cell` just outside the board, with a `direction`.
    Diagonal,
}

/// What a clue's `value` is.
#[derive(Clone, Copy)]
pub enum Meaning {
    /// Nothing that others need know.
    Private,
    /// A total, which diagnosis may mend to any other.
    Total {
        /// A lower one stands for none.
        least: u32,
    },
    /// A number in the rule's sentence. A clue that has none takes this, by the board's size.
    Usually(fn(usize) -> usize),
    /// One of these.
    Letter(&'static [&'static str]),
}

/// What a rule's sentence may mention.
pub(super) struct Particulars {
    /// The largest digit.
    pub size: usize,
    /// The value of its clues, if they all have the same.
    pub value: Option<usize>,
    /// All the values of its clues, in rising order.
    pub values: Vec<usize>,
}

pub(super) struct Definition {
    /// Its key in f-puzzles' JSON.
    pub key: &'static str,
    pub form: Form,
    pub name: Label,
    pub sentence: fn(Particulars) -> Message,
    /// What one of its clues adds to that sentence, on a board of some size.
    pub detail: fn(usize, &Clue) -> Option<Message>,
    /// How its drawing is known, where the sentence does not say.
    pub look: Option<Label>,
    /// What follows from it at once, and where to start.
    pub lesson: Label,
    pub lower: fn(&mut Lowering<'_>, &Clue) -> Checked,
    pub value: Meaning,
    /// The keys of the rules whose clues change what it means, as dots make exceptions to a switch.
    /// It may be among them, and is shown no others.
    pub reads: &'static [&'static str],
    /// Whether it speaks of the regions, and means nothing without them.
    pub needs_regions: bool,
    /// The name of a step on one clue, unless its relations are to give it.
    pub technique: Option<Technique>,
    /// What steps call so many of its clues.
    pub noun: fn(usize) -> Message,
    /// What headings and notes call it: one word with no final s, or two words, in small letters.
    pub called: &'static [&'static str],
    /// How setters draw it and word it.
    pub cues: Cues,
    pub draw: fn(&mut Sketch<'_>, &Clue),
    /// Whether it is painted over the grid's lines.
    pub is_on_top: bool,
    /// Whether two of its lines that share a cell would say something else if read as one, as any do
    /// whose values differ.
    pub has_lanes: bool,
    /// Clues that are true, and false, of the tests' grid `SIX`: `row column … / more … = value`,
    /// and after `+ ` any other fields, in JSON. The first is blank if none is true.
    pub examples: &'static [[&'static str; 2]],
}

impl Definition {
    /// Its sentence, and what its clues add. `value` is the one that they share.
    pub fn stated(&self, size: usize, value: Option<usize>, clues: &[Clue]) -> Vec<Message> {
        let values = BTreeSet::from_iter(clues.iter().filter_map(|clue| number(clue).ok()?));
        let values = values.into_iter().collect();
        let mut stated = vec![(self.sentence)(Particulars { size, value, values })];
        for detail in clues.iter().filter_map(|clue| (self.detail)(size, clue)) {
            if !stated.contains(&detail) {
                stated.push(detail);
            }
        }
        stated
    }
}

/// A [`Definition`] from what every rule has: its key, its [`Form`], the ids of its name, of its
/// sentence, with any of the [`Particulars`] in brackets, and of its lesson, and its lowering.
macro_rules! define {
    (
        $key:literal, $form:ident, $name:ident, $sentence:ident $(($($told:ident),*))?,
        $lesson:ident, $lower:expr
    ) => {
        Definition {
            key: $key,
            form: Form::$form,
            name: label!($name),
            sentence: |Particulars { $($($told,)*)? .. }| message!($sentence $($(, $told)*)?),
            detail: |_, _| None,
            look: None,
            lesson: label!($lesson),
            lower: $lower,
            value: Meaning::Private,
            reads: &[],
            needs_regions: false,
            technique: None,
            noun: |count| message!(clue_noun, count),
            called: &[],
            cues: Cues::NONE,
            draw: |_, _| {},
            is_on_top: false,
            has_lanes: false,
            examples: &[],
        }
    };
}
pub(super) use define;
