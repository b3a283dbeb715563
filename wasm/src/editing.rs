//! The page's way to draw clues.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_board::rules::{Artwork, ClueDraft, ClueTool, Model, Unfinished};
use whydoku_engine::{Language, Rules};

use crate::boundary::{Answer, Setup, from_js, language, refuse, to_js};

/// A tool for each rule, on a puzzle's board. The first is the commonest.
#[wasm_bindgen(js_name = clueTools, unchecked_return_type = "ClueTool[]")]
pub fn clue_tools(
    #[wasm_bindgen(unchecked_param_type = "Setup")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Language")] lang: JsValue,
) -> Answer {
    let language = language(lang)?;
    let Setup { puzzle, .. } = from_js("puzzle", input, language)?;
    to_js(&ClueTool::all(puzzle.geometry(), language))
}

/// A puzzle's clues, as their tools hold them.
#[wasm_bindgen(js_name = clueDrafts, unchecked_return_type = "ClueDraft[]")]
pub fn clue_drafts(#[wasm_bindgen(unchecked_param_type = "Setup")] input: JsValue) -> Answer {
    let Setup { puzzle, rules, .. } = from_js("puzzle", input, Language::default())?;
    to_js(&ClueDraft::all(puzzle.geometry(), &rules))
}

/// What a change to one clue makes of a puzzle.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Redrawn<'a> {
    rules: &'a Rules,
    #[tsify(type = "object")]
    artwork: &'a Artwork,
    keeps_solution: bool,
}

/// Why the change cannot be made yet.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ClueFault {
    reason: String,
    /// Otherwise it only wants more.
    is_wrong: bool,
}

/// Puts a clue among a puzzle's rules, or takes it out.
#[wasm_bindgen(unchecked_return_type = "Redrawn | ClueFault")]
pub fn redraw(
    #[wasm_bindgen(unchecked_param_type = "Setup")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ClueDraft")] clue: JsValue,
    removes: bool,
    #[wasm_bindgen(unchecked_param_type = "Language")] lang: JsValue,
) -> Answer {
    let language = language(lang)?;
    // Weighing the preface could take seconds, and would set clues aside.
    let preface = from_js("puzzle", input.clone(), language)?;
    let Setup { puzzle, rules, .. } = from_js("puzzle", input, language)?;
    let model = Model::new(puzzle.geometry(), rules).map_err(|it| refuse(it.message(language)))?;
    let (model, clue) =
        (model.with_preface(preface), from_js::<ClueDraft>("options", clue, language)?);
    let changed = match removes {
        true => model.without_clue(&clue.key, clue.index.unwrap_or(usize::MAX)),
        false => model.with_clue(&clue),
    };
    match &changed {
        Ok(model) => to_js(&Redrawn {
            rules: model.rules(),
            artwork: model.preface().artwork.as_deref().unwrap_or(&Artwork::default()),
            keeps_solution: model.preface().solution.is_some(),
        }),
        Err(why @ (Unfinished::Wanting(reason) | Unfinished::Wrong(reason))) => to_js(&ClueFault {
            reason: reason.text(language),
            is_wrong: matches!(why, Unfinished::Wrong(_)),
        }),
    }
}
