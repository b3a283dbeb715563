use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Drawing, Eureka, Frame, Look, Step, Truth};
use crate::budget::Budget;
use crate::catalogue::{Rating, Role, Technique};
use crate::grid::{Candidate, CellSet};
use crate::position::Position;
use crate::prose::{Label, Message, Notation, Prose, Told, Voice};

/// A step with more truths than this must be told in frames.
pub const MOST_TRUTHS: usize = 8;

/// A step as a solver finds it: the change and its proof, with no words yet.
#[derive(Clone)]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Option<Rating>,
    pub truths: Vec<Truth>,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    pub reason: Arc<dyn Reason>,
}

/// The pattern behind a deduction, which knows how to explain itself.
pub trait Reason: Any + Send + Sync + RefUnwindSafe {
    /// Writes the summary, the text, the causes to light and any frames. The conclusions are
    /// drawn by the caller.
    fn tell(&self, telling: &mut Telling<'_>);

    /// The argument in Eureka notation, without its conclusions.
    fn notate(&self, eureka: Eureka<'_>, deduction: &Deduction) -> String {
        eureka.truths(&deduction.truths)
    }

    /// Whether it is a chain with a link that ends in `candidate`.
    fn runs_through(&self, _candidate: Candidate) -> bool {
        false
    }

    /// What the same argument shows in another position of the puzzle, if it can be made there.
    fn again(&self, _position: &Position, _budget: &mut Budget) -> Option<Deduction> {
        None
    }

    /// About how many frames that takes, where they can far outnumber the truths.
    fn frames(&self) -> usize {
        0
    }

    /// Whether it only brings the pencil marks of one clue up to date.
    fn is_bookkeeping(&self) -> bool {
        false
    }
}

/// A step being put into words and marks.
pub struct Telling<'a> {
    /// The position before the step.
    pub position: &'a Position,
    pub deduction: &'a Deduction,
    /// A few words with no full stop; the technique's name if left empty.
    pub summary: Prose,
    pub text: Prose,
    pub drawing: Drawing,
    frames: Vec<Frame>,
}

impl Telling<'_> {
    /// A blank text in the reader's language, for a frame.
    pub fn prose(&self) -> Prose {
        self.text.blank()
    }

    /// The name of the step's technique.
    pub fn name(&self) -> Label {
        self.deduction.technique.label()
    }

    /// Adds a frame that follows from what is supposed so far; depth 0 is outside all suppositions.
    pub fn frame(&mut self, depth: u8, prose: Prose, drawing: Drawing) {
        self.push_frame(depth, false, prose, drawing);
    }

    /// The same for a frame of one message. Returns its drawing, which is blank.
    pub fn frame_saying(&mut self, depth: u8, message: Message) -> &mut Drawing {
        let (mut prose, at) = (self.prose(), self.frames.len());
        prose.say(&message);
        self.frame(depth, prose, Drawing::default());
        &mut self.frames[at].drawing
    }

    /// Adds the last frame of an argument: what changes.
    pub fn add_conclusion(&mut self) {
        let (mut prose, mut drawing) = (self.prose(), Drawing::default());
        prose.conclude_with(self.deduction.facts(Some(self.position)));
        drawing.candidates(Role::Eliminated, self.deduction.eliminate.iter().copied());
        drawing.candidates(Role::Placed, self.deduction.place.iter().copied());
        self.frame(0, prose, drawing);
    }

    /// Adds a frame that opens the `depth`-th supposition, ending any earlier one as deep.
    pub fn suppose(&mut self, depth: u8, prose: Prose, drawing: Drawing) {
        self.push_frame(depth, true, prose, drawing);
    }

    fn push_frame(&mut self, depth: u8, supposes: bool, prose: Prose, drawing: Drawing) {
        let (text, spans) = prose.finish();
        self.frames.push(Frame { text, spans, depth, supposes, drawing });
    }
}

impl Deduction {
    /// A deduction at its technique's usual rating, with nothing concluded yet.
    pub fn new(
        technique: Technique,
        truths: impl IntoIterator<Item = Truth>,
        reason: impl Reason + 'static,
    ) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            truths: truths.into_iter().collect(),
            place: Vec::new(),
            eliminate: Vec::new(),
            reason: Arc::new(reason),
        }
    }

    pub fn placing(mut self, candidate: Candidate) -> Self {
        self.place.push(candidate);
        self
    }

    pub fn eliminating(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.eliminate.extend(candidates);
        self.eliminate.sort();
        self.eliminate.dedup();
        self
    }

    pub fn rated(mut self, rating: Rating) -> Self {
        self.rating = Some(rating);
        self
    }

    /// Raises the rating for a chain of so many nodes.
    pub fn with_length(self, nodes: usize) -> Self {
        Self { rating: self.rating.map(|lowest| lowest.with_length(nodes)), ..self }
    }

    /// The cells that lose a candidate.
    pub fn victim_cells(&self) -> CellSet {
        self.eliminate.iter().map(|victim| victim.cell).collect()
    }

    /// How much there is to tell, in frames.
    pub fn size(&self) -> u64 {
        self.truths.len().max(self.reason.frames()) as u64
    }

    pub fn concludes_the_same_as(&self, other: &Self) -> bool {
        self.place == other.place && self.eliminate == other.eliminate
    }

    pub fn apply(&self, position: &mut Position) {
        self.eliminate.iter().for_each(|&candidate| position.eliminate(candidate));
        self.place.iter().for_each(|&candidate| position.place(candidate));
    }

    fn to_eureka(&self, position: &Position, voice: Voice) -> String {
        let eureka = Eureka { position, alphabet: voice.alphabet };
        let mut parts = vec![
            self.reason.notate(eureka, self),
            eureka.conclusions(&self.place, &self.eliminate),
        ];
        parts.retain(|part| !part.is_empty());
        format!("{}: {}", self.technique.name(voice.language), parts.join(" => "))
    }

    /// The step as `voice` tells it, from the position before it.
    pub fn to_step(&self, position: &Position, voice: Voice) -> Step {
        self.to_step_after(&mut Told::default(), position, voice)
    }

    /// The same for a reader of earlier steps.
    pub fn to_step_after(&self, told: &mut Told, position: &Position, voice: Voice) -> Step {
        let text = Prose::under(position.model(), voice);
        text.swap_told(told);
        let mut telling = Telling {
            position,
            deduction: self,
            summary: text.blank(),
            text,
            drawing: Drawing::default(),
            frames: Vec::new(),
        };
        self.reason.tell(&mut telling);
        let Telling { summary, text, mut drawing, frames, .. } = telling;
        text.swap_told(told);
        let placed = if self.technique == Technique::Guess { Role::Supposed } else { Role::Placed };
        drawing.candidates(Role::Eliminated, self.eliminate.iter().copied());
        drawing.candidates(placed, self.place.iter().copied());
        let name = self.technique.name(voice.language);
        let summary = summary.into_text();
        let (blank, (text, spans)) = (text.blank(), text.finish());
        let mut step = Step {
            technique: self.technique,
            name,
            summary: if summary.is_empty() { name.to_owned() } else { summary },
            rating: self.rating,
            unlocks: None,
            cracks: false,
            bookkeeping: self.reason.is_bookkeeping(),
            look: None,
            truths: self.truths.clone(),
            place: self.place.clone(),
            eliminate: self.eliminate.clone(),
            text,
            eureka: (voice.notation == Notation::Eureka).then(|| self.to_eureka(position, voice)),
            spans,
            drawing,
            frames,
        };
        if !position.model().is_classic() {
            step.look = Look::of(&step, position.model(), blank);
        }
        step
    }
}
