//! What the page asks, between the browser's decoding and a person's corrections.

use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_board::grid::Geometry;
use whydoku_scan::{MAX_BYTES, Picture, Scan, ScanError, WORKING_SIDE};

use crate::{refusal, to_js};

/// In pixels.
const STRAIGHTENED_SIDE: usize = 640;

#[wasm_bindgen(typescript_custom_section)]
const SIGHTING: &str = "/** A scan, with its grid straightened into a square of RGBA pixels. */
export interface Sighting { scan: Scan; side: number; pixels: Uint8Array }";

/// What the page needs to decode a file.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Decoding {
    /// The longest side that is of any use.
    working_side: u32,
    /// What to say if the browser cannot.
    if_undecodable: String,
}

/// Refuses a file that is too long to be worth reading.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(
    length: f64,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
) -> Result<(), JsValue> {
    match length > MAX_BYTES as f64 {
        true => Err(refusal(&ScanError::TooLong, from_value(language)?)),
        false => Ok(()),
    }
}

/// Refuses a file that is no picture, is cut short, or has too many pixels.
#[wasm_bindgen(unchecked_return_type = "Decoding")]
pub fn inspect(
    file: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
) -> Result<JsValue, JsValue> {
    let language = from_value(language)?;
    let format = whydoku_scan::inspect(file).map_err(|error| refusal(&error, language))?;
    let if_undecodable = whydoku_scan::undecodable(format).message(language);
    Ok(to_js(&Decoding { working_side: WORKING_SIDE, if_undecodable })?)
}

/// A decoded picture.
#[wasm_bindgen]
pub struct Photo(Picture);

#[wasm_bindgen]
impl Photo {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self(Picture::from_rgba(width, height, pixels)?))
    }

    /// The largest grid, without waiting for the others.
    #[wasm_bindgen(js_name = scanLargest, unchecked_return_type = "Sighting[]")]
    pub fn scan_largest(&self) -> Result<Array, JsValue> {
        self.0.scan_largest().iter().map(|scan| self.sighting(scan)).collect()
    }

    /// Every grid that can be found, the largest first.
    #[wasm_bindgen(unchecked_return_type = "Sighting[]")]
    pub fn scan(&self) -> Result<Array, JsValue> {
        self.0.scan().unwrap_or_default().iter().map(|scan| self.sighting(scan)).collect()
    }

    #[wasm_bindgen(js_name = scanWithin, unchecked_return_type = "Sighting")]
    pub fn scan_within(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Corners")] corners: JsValue,
        size: Option<usize>,
        #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
    ) -> Result<JsValue, JsValue> {
        let size = size.map(Geometry::new).transpose().map_err(JsError::from)?;
        let (scan, language) =
            (self.0.scan_within(from_value(corners)?, size), from_value(language)?);
        self.sighting(&scan.map_err(|error| refusal(&error, language))?)
    }

    fn sighting(&self, scan: &Scan) -> Result<JsValue, JsValue> {
        let pixels = Uint8Array::from(&self.0.straighten(scan, STRAIGHTENED_SIDE)[..]);
        let sighting = Object::new().into();
        Reflect::set(&sighting, &"scan".into(), &to_js(scan)?)?;
        Reflect::set(&sighting, &"side".into(), &STRAIGHTENED_SIDE.into())?;
        Reflect::set(&sighting, &"pixels".into(), &pixels)?;
        Ok(sighting)
    }
}
