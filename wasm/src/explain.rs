use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{
    self as engine, Alphabet, Conclusion, Ending, Language, Notation, Path, Position, Solver, Step,
    Technique, Voice,
};
use whydoku_words::text;

use crate::boundary::{self, Answer, only_keys, puzzle_as, refuse, to_js};
use crate::idle::none_idle;
use crate::keys;

/// A longer trace could fill JavaScript's heap, which ends the whole program.
const MOST_STEPS: u64 = 500_000;

const FOR_HINTS: [&str; 4] = ["technique", "mostPerTechnique", "distinct", "best"];

/// Who explains and how. Only `hints` takes `technique`, `mostPerTechnique`, `distinct` and `best`;
/// it takes no `maxSteps`. Only `explain` and `draw` take `solver`.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ExplainOptions {
    /// `logic` by default.
    solver: Solver,
    /// The way that `logic` takes; `simplest` by default. With `short`, `hints` lists its next step first.
    path: Path,
    /// `en` by default.
    lang: Language,
    /// How digits are written in sentences; by default, as in the puzzle.
    alphabet: Option<Alphabet>,
    /// With `eureka`, each step also has that one line, as forums write it.
    notation: Notation,
    /// Past this many steps the trace is partial; 100,000 by default, and 500,000 at most.
    max_steps: Option<u64>,
    /// Techniques that `logic` leaves out.
    without: Vec<Technique>,
    /// `false` leaves out the techniques that rest on there being one solution.
    uniqueness: Option<bool>,
    /// The work allowed to `logic`, in units of roughly one inference.
    budget: Option<u64>,
    /// Lists only this technique's steps.
    technique: Option<Technique>,
    /// Lists at most this many steps of each technique.
    most_per_technique: Option<usize>,
    /// Leaves out of the list a step that concludes just what a simpler one does.
    distinct: bool,
    /// Lists the most helpful steps first, each with `unlocks`.
    best: bool,
    /// Explains a partly read puzzle as if the rules that were read were all its rules.
    as_read: bool,
}

impl ExplainOptions {
    fn for_engine(&self, typed: Alphabet) -> engine::ExplainOptions {
        let mut options = engine::ExplainOptions::default();
        (options.solver, options.path) = (self.solver, self.path);
        options.voice = Voice::new(self.lang, self.alphabet.unwrap_or(typed));
        options.voice.notation = self.notation;
        options.max_steps = self.max_steps.unwrap_or(options.max_steps);
        options.logic = logic_options(&self.without, self.uniqueness, self.budget);
        options
    }
}

pub fn logic_options(
    without: &[Technique],
    uniqueness: Option<bool>,
    budget: Option<u64>,
) -> engine::LogicOptions {
    let mut logic = engine::LogicOptions::default();
    (logic.without, logic.uniqueness) = (without.to_vec(), uniqueness.unwrap_or(true));
    logic.budget = budget.unwrap_or(logic.budget);
    logic
}

/// The keys of `ExplainOptions`, less those that a function has no use for.
fn keys_but(unused: &[&str]) -> Vec<&'static str> {
    keys::of::<ExplainOptions>().iter().copied().filter(|key| !unused.contains(key)).collect()
}

/// The same for a function that follows one path, and so lists no hints.
pub fn path_keys_but(unused: &[&str]) -> Vec<&'static str> {
    keys_but(&[&FOR_HINTS, unused].concat())
}

/// A `PuzzleInput` and its `ExplainOptions`, as the engine takes them.
pub fn request(
    input: JsValue,
    options: JsValue,
) -> Result<(Position, engine::ExplainOptions), JsError> {
    let asked: ExplainOptions = boundary::some_options(options)?;
    let (position, alphabet) = puzzle_as(input, asked.as_read, asked.lang)?;
    let options = asked.for_engine(alphabet);
    if !options.solver.takes(position.model()) && !position.model().is_partly_read() {
        return Err(refuse(text!(asked.lang, only_classics, what = options.solver.id())));
    }
    Ok((position, options))
}

/// Solves a puzzle step by step, and returns the whole trace.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExplainOptions")] options: JsValue,
) -> Answer {
    only_keys(&options, &path_keys_but(&[]))?;
    let (position, mut options) = request(input, options)?;
    none_idle(options.check(), options.voice.language)?;
    options.max_steps = options.max_steps.min(MOST_STEPS);
    to_js(&engine::explain(&position, &options).with_layout(&position, options.voice.language))
}

/// Lists the steps available in a position, the simplest technique first.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn hints(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExplainOptions")] options: JsValue,
) -> Answer {
    only_keys(&options, &keys_but(&["solver", "maxSteps"]))?;
    let asked: ExplainOptions = boundary::options(options)?;
    let (position, alphabet) = puzzle_as(input, asked.as_read, asked.lang)?;
    let engine::ExplainOptions { voice, logic, .. } = asked.for_engine(alphabet);
    let mut options = engine::HintOptions::default();
    (options.technique, options.most_per_technique) = (asked.technique, asked.most_per_technique);
    (options.distinct, options.voice, options.logic) = (asked.distinct, voice, logic);
    (options.best, options.path) = (asked.best, asked.path);
    none_idle(options.check(), options.voice.language)?;
    to_js(&engine::hints(&position, &options).with_layout(&position, options.voice.language))
}

/// The step in a position that reaches a conclusion, or `undefined`. A `Step` is a conclusion too.
#[wasm_bindgen(js_name = findStep, unchecked_return_type = "Step | undefined")]
pub fn find_step(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Conclusion")] conclusion: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExplainOptions")] options: JsValue,
) -> Answer {
    only_keys(&options, &path_keys_but(&["solver", "path", "maxSteps"]))?;
    let (position, options) = request(input, options)?;
    let conclusion: Conclusion = boundary::some_options(conclusion)?;
    or_undefined(engine::find_step(&position, &conclusion, &options.logic, options.voice))
}

fn or_undefined(value: Option<impl Serialize>) -> Answer {
    value.map_or(Ok(JsValue::UNDEFINED), |value| to_js(&value))
}

/// The next step of a stream, or how it ended.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Streamed {
    Step(Box<Step>),
    Ending(Ending),
}

/// A solver's steps, one a call, so that a worker can report each and be stopped between them.
#[wasm_bindgen]
pub struct StepStream(engine::Explainer);

#[wasm_bindgen]
impl StepStream {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ExplainOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        let (position, options) = request(input, options)?;
        Ok(Self(engine::Explainer::new(&position, &options)))
    }

    /// Plans the short path for about this much `work`, of which 100,000 take some ten
    /// milliseconds, and says whether `advance` would now answer at once.
    pub fn prepare(&mut self, work: u32) -> bool {
        self.0.prepare(work.into())
    }

    /// While `prepare` says no: a valid next step. The settled one may be another.
    #[wasm_bindgen(unchecked_return_type = "Step | undefined")]
    pub fn draft(&self) -> Answer {
        or_undefined(self.0.draft())
    }

    /// The length and the key moves of the short path, once it is planned.
    #[wasm_bindgen(unchecked_return_type = "Outline | undefined")]
    pub fn outline(&self) -> Answer {
        or_undefined(self.0.outline())
    }

    /// The few steps that carry the short path, once it is planned.
    #[wasm_bindgen(unchecked_return_type = "Idea[]")]
    pub fn ideas(&self) -> Answer {
        to_js(&self.0.ideas())
    }

    #[wasm_bindgen(unchecked_return_type = "Streamed")]
    pub fn advance(&mut self) -> Answer {
        let step = self.0.next().map(|step| Streamed::Step(Box::new(step)));
        to_js(&step.unwrap_or_else(|| Streamed::Ending(self.0.ending())))
    }
}
