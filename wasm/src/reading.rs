//! Partly read puzzles, and what their setters drew.

use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_board::grid::Cell;
use whydoku_board::rules::{Meaning, Model, Motif, Rule, Sense};
use whydoku_engine::{Grid, Language, Position, Preface, Rules};

use crate::boundary::{Answer, from_js, language, puzzle, puzzle_as, refuse, to_js};

/// Why a verdict is `unknown`. No other verdict has these.
#[derive(Serialize, Tsify)]
pub struct Unknown<'a> {
    /// The names of what was not read.
    #[tsify(optional, type = "string[]")]
    unread: &'a [String],
    /// The same in a sentence.
    #[tsify(optional)]
    message: String,
}

/// An answer with a verdict, and its cause if that is `unknown`.
pub fn with_cause(answer: &impl Serialize, position: &Position) -> Answer {
    let (answer, preface) = (to_js(answer)?, position.model().preface());
    if let Some(message) = preface.notice(Language::default()) {
        let cause = to_js(&Unknown { unread: &preface.unread, message })?;
        Object::assign(answer.unchecked_ref::<Object>(), cause.unchecked_ref::<Object>());
    }
    Ok(answer)
}

/// A puzzle once its preface has been weighed against its rules.
#[derive(Serialize, Tsify)]
pub struct Weighed<'a> {
    puzzle: Grid,
    rules: &'a Rules,
    #[serde(flatten)]
    preface: &'a Preface,
    /// Each thing that was not read, in a few words, but for the setter's own words.
    words: Vec<String>,
    /// What each group of drawings means.
    senses: Vec<Sense>,
}

/// The page's way to learn whether a puzzle is whole as it now stands, or to take it as read.
#[wasm_bindgen(unchecked_return_type = "Weighed")]
pub fn weigh(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Language")] lang: JsValue,
    as_read: bool,
) -> Answer {
    let language = language(lang)?;
    let (position, _) = puzzle_as(input, as_read, language)?;
    weighed(position.model(), position.givens(), language)
}

fn weighed(model: &Model, puzzle: Grid, language: Language) -> Answer {
    let (rules, preface) = (model.rules(), model.preface());
    let mut unquoted = preface.clone();
    unquoted.unread.retain(|name| name != "ruleset");
    let senses = preface.motifs().iter().map(|motif| motif.sense).collect();
    to_js(&Weighed { puzzle, rules, preface, words: unquoted.unread_in_words(language), senses })
}

/// The page's way to give groups of drawings, by their indices, other meanings.
#[wasm_bindgen(js_name = withSenses, unchecked_return_type = "Weighed")]
pub fn with_senses(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "[number, Sense][]")] senses: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Language")] lang: JsValue,
) -> Answer {
    let language = language(lang)?;
    let (position, _) = puzzle(input, language)?;
    let (mut model, givens) = (position.model().clone(), position.givens());
    for (motif, sense) in from_js::<Vec<_>>("options", senses, language)? {
        let changed = whydoku_kernel::with_sense(&model, &givens, motif, sense);
        model = changed.map_err(|error| refuse(error.reason().text(language)))?;
    }
    weighed(&model, givens, language)
}

/// A rule that a group of drawings could stand for.
#[derive(Serialize, Tsify)]
pub struct RuleChoice {
    rule: Rule,
    name: &'static str,
    /// Its usual number, if it takes one.
    #[serde(skip_serializing_if = "Option::is_none")]
    usual: Option<usize>,
}

/// For each group of a setter's drawings, the rules that the page offers.
#[wasm_bindgen(js_name = ruleChoices, unchecked_return_type = "RuleChoice[][]")]
pub fn rule_choices(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Language")] lang: JsValue,
) -> Answer {
    let language = language(lang)?;
    let (position, _) = puzzle(input, language)?;
    let (model, size) = (position.model(), position.geometry().size());
    let choice = |rule: Rule| RuleChoice {
        rule,
        name: rule.label().get(language),
        usual: if let Meaning::Usually(of) = rule.value() { Some(of(size)) } else { None },
    };
    let choices = |(at, motif): (usize, &Motif)| {
        let mut rules = model.choices(at);
        if let Sense::Rule { rule, .. } = motif.sense
            && !rules.contains(&rule)
        {
            rules.push(rule);
        }
        Vec::from_iter(rules.into_iter().map(choice))
    };
    to_js(&Vec::from_iter(model.preface().motifs().iter().enumerate().map(choices)))
}

/// What a player under fog knows of a puzzle.
#[derive(Serialize, Tsify)]
pub struct Sight {
    /// The cells that are still under fog.
    #[tsify(type = "number[]")]
    fogged: Vec<Cell>,
    rules: Rules,
}

/// The page's way to lift fog, from the cells in which the player has placed the right digits.
#[wasm_bindgen(js_name = inSight, unchecked_return_type = "Sight")]
pub fn in_sight(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] right: JsValue,
) -> Answer {
    let language = Language::default();
    let (position, _) = puzzle(input, language)?;
    let (model, geometry) = (position.model(), position.geometry());
    let right: Vec<Cell> = from_js("options", right, language)?;
    let right = geometry.cells().iter().filter(|cell| right.contains(cell)).collect();
    let fog = model.preface().artwork.as_ref().and_then(|artwork| artwork.fog.as_ref());
    let lit = fog.map_or(geometry.cells(), |fog| fog.lit_by(geometry, right));
    let fogged = (geometry.cells() - lit).iter().collect();
    to_js(&Sight { fogged, rules: model.rules_in_sight(lit) })
}
