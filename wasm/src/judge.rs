use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{self as engine, Alphabet, Language, Move, MoveVerdict, Technique, Voice};

use crate::boundary::{self, Answer, from_js, puzzle_as, refuse, to_js};
use crate::explain::logic_options;
use crate::idle::none_idle;
use crate::reading::with_cause;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct JudgeOptions {
    /// The technique to try first.
    technique: Option<Technique>,
    /// Prefers several steps to a harder one that is above the hard level.
    easiest: bool,
    /// Gives the steps that prove the move, or that lead from it to a dead end.
    trace: bool,
    /// `en` by default.
    lang: Language,
    /// How digits are written in the move and in sentences; by default, as in the puzzle.
    alphabet: Option<Alphabet>,
    /// Techniques to leave out.
    without: Vec<Technique>,
    /// `false` leaves out the techniques that rest on there being one solution.
    uniqueness: Option<bool>,
    /// The work allowed to `logic`, in units of roughly one inference.
    budget: Option<u64>,
    /// Judges a partly read puzzle as if the rules that were read were all its rules.
    as_read: bool,
}

/// Whether a move is true, and what it takes to prove it. `r4c5=7` places, and `r4c5-7` removes.
#[wasm_bindgen(unchecked_return_type = "Judgement & Unknown")]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] made: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "JudgeOptions")] options: JsValue,
) -> Answer {
    let asked: JudgeOptions = boundary::options(options)?;
    let (position, typed) = puzzle_as(input, asked.as_read, asked.lang)?;
    let mut options = engine::JudgeOptions::default();
    (options.technique, options.easiest, options.trace) =
        (asked.technique, asked.easiest, asked.trace);
    options.voice = Voice::new(asked.lang, asked.alphabet.unwrap_or(typed));
    options.logic = logic_options(&asked.without, asked.uniqueness, asked.budget);
    none_idle(options.check(), asked.lang)?;
    let text: String = from_js("move", made, asked.lang)?;
    let made = Move::read(&text, position.geometry(), options.voice.alphabet);
    let judged = made.and_then(|made| engine::judge(&position, made, &options));
    let judgement = judged.map_err(|error| refuse(error.message(asked.lang)))?;
    if judgement.verdict == MoveVerdict::Unknown {
        with_cause(&judgement, &position)
    } else {
        to_js(&judgement)
    }
}
