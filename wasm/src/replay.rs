use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{Candidate, Counts, Grid, Outcome, Replay, Search, Voice};
use whydoku_words::text;

use crate::boundary::{Answer, refuse, to_js, whole_number};
use crate::explain::request;

/// How far a search has come.
#[derive(Serialize, Tsify)]
struct SearchProgress {
    counts: Counts,
    /// Present once the search has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

/// The board at one moment of a search.
#[derive(Serialize, Tsify)]
struct SearchBoard {
    /// Givens and placed digits.
    grid: Grid,
    /// For each cell, a mask with digit 1 in bit 0.
    candidates: Vec<u16>,
    /// The open guesses, the earliest first.
    guesses: Vec<Candidate>,
}

fn progress(search: &Search) -> Answer {
    to_js(&SearchProgress { counts: search.counts(), outcome: search.outcome() })
}

/// A teaching solver's search, which can be wound to any step in bounded memory.
#[wasm_bindgen]
pub struct SearchReplay {
    replay: Replay,
    /// The same search with recording off, for timing.
    unrecorded: Search,
    start: Search,
    voice: Voice,
}

#[wasm_bindgen]
impl SearchReplay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ExplainOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        let (position, options) = request(input, options)?;
        let start = Search::new(&position, options.solver)
            .ok_or_else(|| refuse(text!(options.voice.language, js_logic_does_not_search)))?;
        Ok(Self {
            replay: Replay::new(&start),
            unrecorded: start.clone(),
            start,
            voice: options.voice,
        })
    }

    /// Winds towards the moment after `goal` steps (`Infinity` for the end), running at most
    /// `budget` steps. Returns whether it arrived or the search ended; if not, call it again.
    pub fn seek(&mut self, goal: f64, budget: f64) -> Result<bool, JsError> {
        Ok(self.replay.seek(whole_number("step", goal)?, whole_number("budget", budget)?))
    }

    /// The number of steps after which the search counts as hopeless.
    pub fn budget(&self) -> f64 {
        self.start.budget() as f64
    }

    #[wasm_bindgen(unchecked_return_type = "SearchProgress")]
    pub fn now(&self) -> Answer {
        progress(self.replay.now())
    }

    /// The latest moment ever reached: with an outcome, its steps are the replay's length.
    #[wasm_bindgen(unchecked_return_type = "SearchProgress")]
    pub fn furthest(&self) -> Answer {
        progress(self.replay.furthest())
    }

    #[wasm_bindgen(unchecked_return_type = "SearchBoard")]
    pub fn board(&self) -> Answer {
        let position = self.replay.now().position();
        let cells = position.geometry().cells().iter();
        to_js(&SearchBoard {
            candidates: cells.map(|cell| position.candidates(cell).bits()).collect(),
            grid: position.grid().clone(),
            guesses: self.replay.now().open_guesses(),
        })
    }

    /// Up to `most` steps that follow the current moment, which does not move.
    #[wasm_bindgen(unchecked_return_type = "Step[]")]
    pub fn steps(&self, most: usize) -> Answer {
        to_js(&self.replay.steps(self.voice).take(most).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
    pub fn tree(&self) -> Answer {
        to_js(&self.replay.tree())
    }

    /// Runs up to `budget` more steps with recording off, starting again after each end.
    /// Returns whether the search ended.
    #[wasm_bindgen(js_name = runUnrecorded)]
    pub fn run_unrecorded(&mut self, budget: f64) -> Result<bool, JsError> {
        if self.unrecorded.outcome().is_some() {
            self.unrecorded.clone_from(&self.start);
        }
        self.unrecorded.run(whole_number("budget", budget)?);
        Ok(self.unrecorded.outcome().is_some())
    }
}
