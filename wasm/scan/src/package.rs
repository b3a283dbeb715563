//! The package's `scan`.

use js_sys::{Array, Reflect, Uint8Array};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_board::grid::Geometry;
use whydoku_scan::{Choice, Corners, MAX_BYTES, MAX_PIXELS, Picture, ScanError};
use whydoku_words::{Language, message, text};

use crate::complaint::{bad, complaint, language_of};
use crate::{keys, refusal, to_js};

/// Which grid to read, and how to word a refusal.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
struct ScanOptions {
    /// Which of several grids, from 1 for the largest.
    grid: Option<usize>,
    /// Where the grid is, if it is not found.
    corners: Option<Corners>,
    /// The cells in a row, if the lines mislead.
    size: Option<usize>,
    lang: Option<Language>,
}

#[derive(Deserialize)]
struct Extent {
    width: u32,
    height: u32,
}

fn from_js<T: DeserializeOwned>(
    what: &str,
    value: JsValue,
    language: Language,
) -> Result<T, JsError> {
    if Array::is_array(&value) {
        return Err(bad(what, message!(js_list_for_object), language));
    }
    let value = serde_wasm_bindgen::Deserializer::from(value);
    serde_path_to_error::deserialize(value).map_err(|error| bad(what, complaint(&error), language))
}

/// Past a limit, it refuses before anything is copied.
fn picture(input: &JsValue, language: Language) -> Result<Result<Picture, ScanError>, JsError> {
    if let Some(file) = input.dyn_ref::<Uint8Array>() {
        let is_too_long = file.length() as usize > MAX_BYTES;
        return Ok(if is_too_long {
            Err(ScanError::TooLong)
        } else {
            Picture::decode(&file.to_vec())
        });
    }
    let data = input.is_object().then(|| Reflect::get(input, &"data".into()).ok()).flatten();
    let Some(data) = data.and_then(|data| data.dyn_into::<Uint8Array>().ok()) else {
        return Err(JsError::new(&text!(language, js_not_a_picture)));
    };
    let Extent { width, height } = from_js("picture", input.clone(), language)?;
    let (pixels, length) = (u64::from(width) * u64::from(height), data.length() as usize);
    Ok(if pixels > MAX_PIXELS {
        Err(ScanError::TooLarge { width: width.into(), height: height.into() })
    } else if 4 * pixels != length as u64 {
        Err(ScanError::Pixels { width, height, length })
    } else {
        Picture::from_rgba(width, height, data.to_vec())
    })
}

/// Reads the puzzle in a picture, with the player's digits.
#[wasm_bindgen(unchecked_return_type = "Scan")]
pub fn scan(
    #[wasm_bindgen(unchecked_param_type = "unknown")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ScanOptions | undefined")] options: JsValue,
) -> Result<JsValue, JsValue> {
    keys::check(&options, keys::of::<ScanOptions>())?;
    let language = language_of(&options);
    let ScanOptions { grid, corners, size, lang } =
        from_js::<Option<_>>("options", options, language)?.unwrap_or_default();
    if grid.is_some() && corners.is_some() {
        return Err(bad("options", message!(js_grid_beside_corners), language).into());
    }
    let mut choice = Choice::default();
    choice.size =
        size.map(Geometry::new).transpose().map_err(|it| JsError::new(&it.message(language)))?;
    (choice.grid, choice.corners) = (grid, corners);
    let scan = picture(&input, language)?.and_then(|picture| picture.scan_one(&choice));
    Ok(to_js(&scan.map_err(|error| refusal(&error, lang.unwrap_or_default()))?)?)
}
