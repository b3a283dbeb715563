//! Any solver's steps on a puzzle, whole or one at a time.

use crate::logic::{Logic, LogicOptions};
use crate::path::{Outline, ShortPath};
use crate::position::Position;
use crate::prose::{Told, Voice};
use crate::search::Search;
use crate::step::{Deduction, Step};
use crate::techniques::forcing::{is_refutation, joined};
use crate::trace::{Ending, Idea, Path, Solver, Stop, Trace};

/// Who explains, in what words, and for how long.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// The solver; `logic` by default.
    pub solver: Solver,
    /// The way that `logic` takes; the simplest by default. Other solvers have only one.
    pub path: Path,
    /// How the steps are worded.
    pub voice: Voice,
    /// The trace is partial if it needs more steps than this; 100,000 by default.
    pub max_steps: u64,
    /// Settings that only `logic` reads.
    pub logic: LogicOptions,
}

impl Default for ExplainOptions {
    fn default() -> Self {
        let (solver, path, voice, logic) = Default::default();
        Self { solver, path, voice, max_steps: 100_000, logic }
    }
}

/// Solves a position step by step, and returns the whole trace.
pub fn explain(position: &Position, options: &ExplainOptions) -> Trace {
    let mut explainer = Explainer::new(position, options);
    let steps = explainer.by_ref().collect();
    Trace { steps, ..explainer.heading() }
}

/// Yields a solver's steps as they are found, keeping none.
pub struct Explainer {
    start: Position,
    options: ExplainOptions,
    run: Run,
    taken: u64,
    told: Told,
}

enum Run {
    /// With a step that has been looked at, and not yet taken.
    Logic(Box<Logic>, Option<Deduction>),
    Short(Box<ShortPath>),
    Search(Search),
    Refused,
}

impl Explainer {
    /// A run that has taken no step yet.
    pub fn new(position: &Position, options: &ExplainOptions) -> Self {
        let run = match Search::new(position, options.solver) {
            Some(search) => Run::Search(search),
            None if !position.may_be_reasoned_from() => Run::Refused,
            None if !options.solver.takes(position.model()) => Run::Refused,
            None if options.path == Path::Short => {
                Run::Short(Box::new(ShortPath::new(position, &options.logic)))
            }
            None => Run::Logic(Box::new(Logic::new(position, &options.logic)), None),
        };
        Self {
            start: position.clone(),
            options: options.clone(),
            run,
            taken: 0,
            told: Told::default(),
        }
    }

    /// Plans for about this much `work`, in the units of the [budget](LogicOptions::budget), and
    /// says whether the next step is settled. Only the short path plans, and how the work is
    /// sliced does not change it.
    pub fn prepare(&mut self, work: u64) -> bool {
        match &mut self.run {
            Run::Short(path) if self.taken < self.options.max_steps => path.prepare(work),
            _ => true,
        }
    }

    /// While the short path is being planned: a valid next step, from the best plan so far. The
    /// settled step may be another.
    pub fn draft(&self) -> Option<Step> {
        let Run::Short(path) = &self.run else { return None };
        Some(path.draft()?.to_step(path.now(), self.options.voice))
    }

    /// The length and the key moves of the short path, once it is planned.
    pub fn outline(&self) -> Option<&Outline> {
        let Run::Short(path) = &self.run else { return None };
        path.outline()
    }

    /// The few steps that carry the short path, once it is planned.
    pub fn ideas(&self) -> Vec<Idea> {
        let Run::Short(path) = &self.run else { return Vec::new() };
        let mut ideas = path.ideas(self.options.voice);
        ideas.retain(|idea| (idea.step as u64) < self.options.max_steps);
        ideas
    }

    /// How the trace ends if it stops here.
    pub fn ending(&self) -> Ending {
        match &self.run {
            Run::Refused if self.start.model().is_partly_read() => Ending::partial(Stop::Unread),
            Run::Logic(logic, _) => logic.ending().unwrap_or(Ending::partial(Stop::Budget)),
            Run::Short(path) => path.ending().unwrap_or(Ending::partial(Stop::Budget)),
            Run::Search(search) => search.ending(),
            Run::Refused => Ending::partial(Stop::Variant),
        }
    }

    /// The trace with its steps left out, ending as [`Self::ending`] says.
    pub fn heading(&self) -> Trace {
        let path = (self.options.solver == Solver::Logic).then_some(self.options.path);
        let trace = Trace::new(&self.start, self.options.solver, Vec::new(), self.ending());
        Trace { path, ideas: self.ideas(), ..trace }
    }
}

impl Iterator for Explainer {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.taken == self.options.max_steps {
            return None;
        }
        let step = match &mut self.run {
            Run::Refused => return None,
            Run::Search(search) => search.next_step(self.options.voice)?,
            Run::Short(path) => {
                let before = path.now().clone();
                path.next()?.to_step_after(&mut self.told, &before, self.options.voice)
            }
            Run::Logic(logic, ahead) => {
                let mut deduction = ahead.take().or_else(|| logic.look())?;
                if !is_refutation(&deduction) || logic.now().model().is_classic() {
                    let step =
                        deduction.to_step_after(&mut self.told, logic.now(), self.options.voice);
                    logic.apply(&deduction);
                    step
                } else {
                    // The chains that follow on the same cell belong to this step.
                    let before = logic.now().clone();
                    logic.apply(&deduction);
                    *ahead = logic.look();
                    while let Some(both) =
                        ahead.as_ref().and_then(|it| joined(&deduction, it, &before))
                    {
                        logic.apply(&both);
                        (deduction, *ahead) = (both, logic.look());
                    }
                    deduction.to_step_after(&mut self.told, &before, self.options.voice)
                }
            }
        };
        self.taken += 1;
        Some(step)
    }
}
