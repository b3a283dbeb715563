//! The engine's face to JavaScript: one small file a feature, and no logic of its own.

mod boundary;
mod breach;
mod candidates;
mod combinations;
mod complaint;
mod diagnose;
mod draw;
mod editing;
mod explain;
#[cfg(feature = "formats")]
mod formats;
mod generate;
#[cfg(feature = "strict")]
mod guard;
mod idle;
mod judge;
mod keys;
mod layout;
mod lessons;
mod plain_line;
mod rate;
mod reading;
mod replay;
mod solve;
#[cfg(feature = "verify")]
mod verify;
mod why;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
