//! Clues named in a few words, where their rule goes without saying.

use whydoku_words::{Arg, Message, message};

use super::constraint::Constraint;
use super::model::Model;
use crate::grid::CellSet;

/// More clues of a rule than this are counted.
const MOST_LOCATED: usize = 4;

impl Constraint {
    /// "the white dot"
    pub fn noun(&self) -> Message {
        self.citation.rule().noun(1)
    }
}

impl Model {
    /// A list by rule: "the arrows at r1c1 and r4c4", "five of the cages", "the thermometers".
    pub fn named<'a>(&self, constraints: impl IntoIterator<Item = &'a Constraint>) -> Arg {
        let mut clues: Vec<&Constraint> = Vec::new();
        for clue in constraints {
            if clues.iter().all(|known| known.citation != clue.citation) {
                clues.push(clue);
            }
        }
        let mut names = Vec::new();
        while let Some(rule) = clues.first().map(|first| first.citation.rule()) {
            let own = Vec::from_iter(clues.extract_if(.., |clue| clue.citation.rule() == rule));
            let (count, noun) = (own.len(), rule.noun(own.len()));
            let cells: CellSet = own.iter().map(|clue| clue.statement.at).collect();
            names.push(match count {
                ..=MOST_LOCATED => message!(clues_at, noun, cells),
                _ if count == self.rules().clues(rule).len() => noun,
                _ => message!(clues_some, count, noun),
            });
        }
        names.into_iter().collect()
    }
}
