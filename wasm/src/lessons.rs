use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_board::catalogue::Track;
use whydoku_engine::{Alphabet, Level, Rating, Technique, Voice};
use whydoku_words::text;

use crate::boundary::{self, Answer, from_js, refuse, to_js, whole_number};

/// A row of the catalogue.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TechniqueEntry {
    id: Technique,
    name: &'static str,
    /// The lowest rating that its steps have.
    rating: Rating,
    level: Level,
    /// Whether it holds only in a puzzle known to have one solution.
    needs_uniqueness: bool,
    /// The part of the course that teaches it.
    track: Track,
    /// Whether it is seen without pencil marks.
    is_single: bool,
    /// Whether it is a large pattern that the simplest path never takes.
    is_exotic: bool,
    /// Whether it is a forcing chain.
    is_forcing: bool,
}

fn voice(lang: JsValue) -> Result<Voice, JsError> {
    Ok(Voice::new(boundary::language(lang)?, Alphabet::Standard))
}

fn no_example(technique: Technique, voice: Voice) -> JsError {
    refuse(text!(voice.language, js_no_example, technique = technique.id()))
}

/// Every technique, in the order in which `logic` tries them.
#[wasm_bindgen(unchecked_return_type = "TechniqueEntry[]")]
pub fn techniques(
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    entries(Technique::catalogue(), lang)
}

/// The techniques that only variants have, the simplest first.
#[wasm_bindgen(js_name = variantTechniques, unchecked_return_type = "TechniqueEntry[]")]
pub fn variant_techniques(
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    entries(Technique::of_variants(), lang)
}

/// The techniques that hold under a puzzle's rules, in the order in which `logic` tries them.
#[wasm_bindgen(js_name = techniquesUnder, unchecked_return_type = "TechniqueEntry[]")]
pub fn techniques_under(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    let (position, _) = boundary::puzzle(input, boundary::language(lang.clone())?)?;
    entries(Technique::under(position.model()).into_iter(), lang)
}

/// Every technique, track by track, in the order in which to learn them.
#[wasm_bindgen(unchecked_return_type = "TechniqueEntry[]")]
pub fn course(#[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue) -> Answer {
    entries(whydoku_reason::course().into_iter(), lang)
}

fn entries(techniques: impl Iterator<Item = Technique>, lang: JsValue) -> Answer {
    let language = voice(lang)?.language;
    let entry = |id: Technique| {
        let (name, rating, needs_uniqueness) =
            (id.name(language), id.rating()?, id.needs_uniqueness());
        let (level, track, is_single, is_exotic) =
            (rating.level(), id.track()?, id.is_single(), id.is_exotic());
        Some(TechniqueEntry {
            id,
            name,
            rating,
            level,
            needs_uniqueness,
            track,
            is_single,
            is_exotic,
            is_forcing: id.is_forcing(),
        })
    };
    to_js(&techniques.filter_map(entry).collect::<Vec<_>>())
}

/// How a technique works, with an example.
#[wasm_bindgen(unchecked_return_type = "Lesson")]
pub fn lesson(
    #[wasm_bindgen(unchecked_param_type = "Technique")] id: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    let voice = voice(lang)?;
    let technique = from_js("technique", id, voice.language)?;
    to_js(&whydoku_reason::lesson(technique, voice).ok_or_else(|| no_example(technique, voice))?)
}

/// A position, chosen by `seed`, in which a technique is the next move. The one step is the answer.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn practice(
    #[wasm_bindgen(unchecked_param_type = "Technique")] id: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    let voice = voice(lang)?;
    let technique = from_js("technique", id, voice.language)?;
    let trace = whydoku_reason::practice(technique, whole_number("seed", seed)?, voice);
    to_js(&trace.ok_or_else(|| no_example(technique, voice))?)
}

/// A drill of stage 0, 1 or 2, the easiest first.
#[wasm_bindgen(unchecked_return_type = "Exercise")]
pub fn drill(
    #[wasm_bindgen(unchecked_param_type = "Technique")] id: JsValue,
    stage: usize,
    seed: u32,
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    let voice = voice(lang)?;
    let technique = from_js("technique", id, voice.language)?;
    let drill = whydoku_reason::drill(technique, stage, seed.into(), voice);
    to_js(&drill.ok_or_else(|| no_example(technique, voice))?)
}

/// A whole puzzle that needs a technique.
#[wasm_bindgen(js_name = puzzleNeeding, unchecked_return_type = "Exercise")]
pub fn puzzle_needing(
    #[wasm_bindgen(unchecked_param_type = "Technique")] id: JsValue,
    seed: u32,
) -> Answer {
    let technique = from_js("technique", id, Default::default())?;
    let puzzle = whydoku_reason::puzzle_needing(technique, seed.into());
    to_js(&puzzle.ok_or_else(|| no_example(technique, Voice::default()))?)
}
