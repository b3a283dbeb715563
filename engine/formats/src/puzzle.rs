//! A puzzle with what its file said about it.

use whydoku_board::grid::{Alphabet, Candidate, Grid};
use whydoku_board::position::Position;
use whydoku_board::rules::{Model, Preface, Rules};

use crate::error::{ReadCause, ReadError};
use crate::kept_model::KeptModel;
use crate::text;

/// What the reader makes of one puzzle's text.
pub type Record = Result<Puzzle, ReadError>;

/// A record whose line is not known yet.
pub(crate) type Found = Result<Puzzle, ReadCause>;

/// The record of what was found on `line`.
pub(crate) fn record_at(found: Found, line: u64) -> Record {
    found.map(|puzzle| Puzzle { line, ..puzzle }).map_err(|cause| cause.at(line))
}

/// A puzzle as it was stored: its givens, any moves made since, its alphabet and its title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) givens: Grid,
    pub(crate) model: KeptModel,
    pub(crate) placed: Vec<Candidate>,
    pub(crate) eliminated: Vec<Candidate>,
    pub(crate) alphabet: Alphabet,
    pub(crate) title: Option<String>,
    pub(crate) line: u64,
    pub(crate) has_stated_boxes: bool,
    /// Its digits were written from 0, on a board that usually has them from 1.
    pub(crate) is_from_zero: bool,
}

impl Puzzle {
    /// A position to be written with its digits in `alphabet`.
    pub fn new(position: &Position, alphabet: Alphabet) -> Self {
        Self {
            placed: position.placed().collect(),
            eliminated: position.eliminated().collect(),
            title: position.model().preface().title.clone(),
            alphabet,
            ..Self::of(position.givens()).under(position.model().clone())
        }
    }

    /// A classic with no moves made.
    pub(crate) fn of(givens: Grid) -> Self {
        let model = KeptModel::Compiled(Model::classic(givens.geometry()));
        let (placed, eliminated, alphabet, title, has_stated_boxes, is_from_zero) =
            Default::default();
        Self {
            givens,
            model,
            placed,
            eliminated,
            alphabet,
            title,
            line: 1,
            has_stated_boxes,
            is_from_zero,
        }
    }

    /// The same puzzle with a title, cut to one line of at most 200 printable characters.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: text::title(title), ..self }
    }

    /// The same givens after other moves, of which any that lie off the board are passed over.
    pub(crate) fn with_moves(self, placed: &[Candidate], eliminated: &[Candidate]) -> Self {
        let position = Position::under(&self.model.get(), &self.givens, placed, eliminated);
        let Ok(position) = position else { return self };
        let (placed, eliminated) = (position.placed().collect(), position.eliminated().collect());
        Self { placed, eliminated, ..self }
    }

    /// The same givens under the rules of a model of their board.
    pub(crate) fn under(self, model: Model) -> Self {
        Self { model: KeptModel::Compiled(model), ..self }
    }

    /// The same givens under rules that its form states, boxes and all.
    pub(crate) fn ruled(self, rules: Rules) -> Found {
        let model = Model::new(self.givens.geometry(), rules).map_err(ReadCause::Rules)?;
        Ok(self.under(model).with_stated_boxes())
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
        let givens = &self.givens;
        #[cfg(test)]
        let givens = &crate::tests::timing::unless_timing(givens);
        let model = whydoku_kernel::prefaced(self.model(), givens, preface);
        Self { title, ..self.under(model) }
    }

    /// The same puzzle, with the rules as read taken to be all its rules.
    #[must_use]
    pub fn as_read(self) -> Self {
        let Some(model) = self.is_partly_read().then(|| self.model().as_read()) else {
            return self;
        };
        self.under(model)
    }

    /// The same puzzle in little room, for a long list.
    pub(crate) fn shelved(self) -> Self {
        Self { model: self.model.shelved(), ..self }
    }

    /// Notes that its file or the caller said which boxes it has, if there was any doubt.
    pub(crate) fn with_stated_boxes(self) -> Self {
        let geometry = self.givens.geometry();
        Self { has_stated_boxes: geometry.box_height() != geometry.box_width(), ..self }
    }

    /// The givens, placed digits and candidates.
    pub fn position(&self) -> Position {
        Position::under(&self.model.get(), &self.givens, &self.placed, &self.eliminated)
            .expect("a puzzle's moves lie on its board")
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.givens.values().contains(&0)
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
    pub(crate) fn boxes(&self) -> Option<(usize, usize)> {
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
