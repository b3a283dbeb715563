//! A puzzle with what its file said about it.

use super::error::{ReadCause, ReadError};
use super::kept_model::KeptModel;
use super::text;
use crate::grid::{Alphabet, Candidate, Grid};
use crate::position::Position;
use crate::rules::{Model, Preface, Rules};

/// What the reader makes of one puzzle's text.
pub type Record = Result<Puzzle, ReadError>;

/// A record whose line is not known yet.
pub(super) type Found = Result<Puzzle, ReadCause>;

/// The record of what was found on `line`.
pub(super) fn record_at(found: Found, line: u64) -> Record {
    found.map(|puzzle| Puzzle { line, ..puzzle }).map_err(|cause| cause.at(line))
}

/// A puzzle as it was stored: its givens, any moves made since, its alphabet and its title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) givens: Grid,
    pub(super) model: KeptModel,
    pub(super) placed: Vec<Candidate>,
    pub(super) eliminated: Vec<Candidate>,
    pub(super) alphabet: Alphabet,
    pub(super) title: Option<String>,
    pub(super) line: u64,
    pub(super) has_stated_boxes: bool,
    /// Its digits were written from 0, on a board that usually has them from 1.
    pub(super) is_from_zero: bool,
}

impl Puzzle {
    /// A position to be written with its digits in `alphabet`.
    pub fn new(position: &Position, alphabet: Alphabet) -> Self {
        let (placed, eliminated) = (position.placed().collect(), position.eliminated().collect());
        Self {
            placed,
            eliminated,
            model: KeptModel::Compiled(position.model().clone()),
            title: position.model().preface().title.clone(),
            ..Self::unplayed(position.givens(), alphabet)
        }
    }

    pub(super) fn unplayed(givens: Grid, alphabet: Alphabet) -> Self {
        let model = KeptModel::Compiled(Model::classic(givens.geometry()));
        Self {
            givens,
            model,
            placed: Vec::new(),
            eliminated: Vec::new(),
            alphabet,
            title: None,
            line: 1,
            has_stated_boxes: false,
            is_from_zero: false,
        }
    }

    /// The same puzzle with a title, cut to one line of at most 200 printable characters.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: text::title(title), ..self }
    }

    /// The same givens after other moves, of which any that lie off the board are passed over.
    pub(super) fn with_moves(self, placed: &[Candidate], eliminated: &[Candidate]) -> Self {
        let Ok(position) = Position::under(&self.model.get(), &self.givens, placed, eliminated)
        else {
            return self;
        };
        Self {
            placed: position.placed().collect(),
            eliminated: position.eliminated().collect(),
            ..self
        }
    }

    /// The same givens under the rules of a model of their board.
    pub(super) fn under(self, model: Model) -> Self {
        Self { model: KeptModel::Compiled(model), ..self }
    }

    /// The same puzzle from a source that says this of it, and so perhaps only partly read.
    #[must_use]
    pub fn prefaced(self, mut preface: Preface) -> Self {
        let title =
            preface.title.take().and_then(|title| text::title(&title)).or(self.title.clone());
        // A title alone is the puzzle's, and need not follow it into every trace.
        if preface != Preface::default() {
            preface.title.clone_from(&title);
        }
        let model = crate::kernel::prefaced(self.model(), &self.givens, preface);
        Self { title, ..self.under(model) }
    }

    /// The same puzzle, with the rules as read taken to be all its rules.
    #[must_use]
    pub fn as_read(self) -> Self {
        if !self.is_partly_read() {
            return self;
        }
        let model = self.model().as_read();
        self.under(model)
    }

    /// Notes that its file or the caller said which boxes it has, if there was any doubt.
    pub(super) fn with_stated_boxes(self) -> Self {
        let geometry = self.givens.geometry();
        Self { has_stated_boxes: geometry.box_height() != geometry.box_width(), ..self }
    }

    /// The givens, placed digits and candidates.
    pub fn position(&self) -> Position {
        Position::under(&self.model.get(), &self.givens, &self.placed, &self.eliminated)
            .expect("a puzzle's moves lie on its board")
    }

    /// The givens alone.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its board and its rules.
    pub fn model(&self) -> Model {
        self.model.get().into_owned()
    }

    /// Its rules, unless it is a classic.
    pub fn rules(&self) -> Option<&Rules> {
        (!self.model.is_classic()).then(|| self.model.rules())
    }

    /// What its source said besides, and what of that was not read.
    pub fn preface(&self) -> &Preface {
        self.model.preface()
    }

    /// Whether it [may have rules that were not read](Model::is_partly_read).
    pub fn is_partly_read(&self) -> bool {
        !self.preface().unread.is_empty()
    }

    /// The rows and columns of its boxes, if it has no other rules than boxes.
    pub(super) fn boxes(&self) -> Option<(usize, usize)> {
        let (geometry, rules) = (self.givens.geometry(), self.model.rules());
        let (height, width) = (geometry.box_height(), geometry.box_width());
        match rules.is_empty() {
            true => Some((height, width)).filter(|_| height > 1),
            false => Some((width, height))
                .filter(|_| height > 1 && *rules == Rules::with_boxes(width, height)),
        }
    }

    /// The digits placed since the start.
    pub fn placed(&self) -> &[Candidate] {
        &self.placed
    }

    /// The candidates that are gone although no digit on the board rules them out.
    pub fn eliminated(&self) -> &[Candidate] {
        &self.eliminated
    }

    /// How its digits were written.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The heading, label or comment that came with it. It holds no control character.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}
