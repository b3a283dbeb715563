use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_draw::Scene;
use whydoku_engine::{self as engine, Language, Theme, Voice};

use crate::boundary::{self, from_js, only_keys, puzzle, refuse};
use crate::explain::{path_keys_but, request};
use crate::idle::none_idle;
use crate::keys;

/// Which moment of a puzzle to draw, and how.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct DrawOptions {
    /// The step of the explanation, from 1. By default it is 0, the position itself.
    step: u64,
    /// The frame of that step, from 1. By default it is 0, the step's overview.
    frame: usize,
    /// Draws the solution instead; of several, the first.
    solution: bool,
    /// Whether to pencil in the candidates. By default a step has them, and so has a position with moves made.
    marks: Option<bool>,
    /// `light` by default.
    theme: Theme,
    /// The puzzle's name, for the picture's title, which is not drawn.
    title: Option<String>,
    /// Counts only the steps that this cell needs, such as `r4c5`.
    why: Option<String>,
}

/// A position, its solution, or a step or frame of its explanation, as an SVG document.
#[wasm_bindgen]
pub fn draw(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DrawOptions & ExplainOptions")]
    options: JsValue,
) -> Result<String, JsError> {
    only_keys(&options, &[keys::of::<DrawOptions>(), &path_keys_but(&["notation"])].concat())?;
    let (position, explain) = request(input, options.clone())?;
    let asked: DrawOptions = boundary::some_options(options)?;
    let mut options = engine::DrawOptions::default();
    (options.step, options.frame, options.solution) = (asked.step, asked.frame, asked.solution);
    (options.marks, options.theme, options.title) = (asked.marks, asked.theme, asked.title);
    let language = explain.voice.language;
    let cell = asked.why.map(|name| position.geometry().cell_named(&name)).transpose();
    options.why = cell.map_err(|error| refuse(error.message(language)))?;
    options.explain = explain;
    none_idle(options.check(), language)?;
    engine::draw(&position, &options).map_err(|error| refuse(error.message(language)))
}

/// What the page's board is showing, as an SVG document.
#[wasm_bindgen(js_name = drawScene)]
pub fn draw_scene(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "object")] scene: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Theme")] theme: JsValue,
) -> Result<String, JsError> {
    let language = Language::default();
    let (position, alphabet) = puzzle(input, language)?;
    let scene: Scene = from_js("scene", scene, language)?;
    let theme = from_js("theme", theme, language)?;
    Ok(engine::draw_scene(position.model(), &scene, theme, Voice::new(language, alphabet)))
}
