use wasm_bindgen::prelude::*;
use whydoku_engine::{DistinctPuzzles, GenerateError, GenerateOptions, Generated};
use whydoku_words::message;

use crate::boundary::{self, Answer, to_js};

/// The whole list is held in memory; the command streams longer ones.
const MOST_DISTINCT: u64 = 100_000;

/// Makes a puzzle. The same options always give the same one.
#[wasm_bindgen(unchecked_return_type = "Generated")]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: JsValue,
) -> Answer {
    let options: GenerateOptions = boundary::options(options)?;
    to_js(&whydoku_engine::generate(&options)?)
}

/// The first `count` puzzles of a seed's list, passing over any that is an earlier one in disguise
/// or has its solution. The list is shorter if there are no more.
#[wasm_bindgen(js_name = generateDistinct, unchecked_return_type = "Generated[]")]
pub fn generate_distinct(
    #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: JsValue,
) -> Answer {
    let count = boundary::whole_number("count", count)?;
    if count > MOST_DISTINCT {
        return Err(message!(js_count_too_large, most = MOST_DISTINCT).into());
    }
    let list = DistinctPuzzles::new(&boundary::options(options)?).take(count as usize);
    to_js(&list.take_while(|made| !is_the_end(made)).collect::<Result<Vec<_>, _>>()?)
}

fn is_the_end(made: &Result<Generated, GenerateError>) -> bool {
    matches!(made, Err(GenerateError::NoMore { .. }))
}

/// The same list a puzzle at a time, so that a worker can report each and be stopped between them.
#[wasm_bindgen]
pub struct DistinctStream(DistinctPuzzles);

#[wasm_bindgen]
impl DistinctStream {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "GenerateOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(DistinctPuzzles::new(&boundary::options(options)?)))
    }

    /// Goes on with another list, and repeats nothing of this one.
    #[wasm_bindgen(js_name = goOnWith)]
    pub fn go_on_with(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GenerateOptions")] options: JsValue,
    ) -> Result<(), JsError> {
        self.0.go_on_with(&boundary::options(options)?);
        Ok(())
    }

    /// From here on, passes over equivalent puzzles only.
    #[wasm_bindgen(js_name = letSolutionsRepeat)]
    pub fn let_solutions_repeat(&mut self) {
        self.0.let_solutions_repeat();
    }

    /// The next puzzle, or `null` if there are no more.
    #[wasm_bindgen(unchecked_return_type = "Generated | null")]
    pub fn advance(&mut self) -> Answer {
        to_js(&self.0.next().filter(|made| !is_the_end(made)).transpose()?)
    }
}
