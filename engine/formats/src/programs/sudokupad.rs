//! SudokuPad's links, and what its server answers for a short one.

use serde_json::Value;

use super::{fpuzzles, lz_string, scl};
use crate::cells::Expected;
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::{Branch, Link, spelled_out};
use crate::text;

const SITES: [&str; 3] = ["sudokupad.app/", "sudokupad.com/", "app.crackingthecryptic.com/"];
/// How a payload starts once `{` is packed, by which it is known on any other site.
const PAYLOADS: [&str; 4] = ["fpuzzlesN4", "fpuzN4", "sclN4", "ctcN4"];

pub fn link(link: &Link, _: Expected) -> Option<Found> {
    let address = &link.decoded;
    let path = SITES.iter().find_map(|site| Some(address.split_once(site)?.1));
    let payload = || {
        let starts = PAYLOADS.iter().filter_map(|start| address.find(start)).min();
        starts.filter(|&at| address[..at].ends_with(['/', '=', '#'])).map(|at| &address[at..])
    };
    let is_packed = |id: &&str| id.starts_with("fpuz") || path.is_some();
    let in_address = || text::split(payload().or(path)?, "?&#").next();
    let id = link.parameter("puzzleid").filter(is_packed).or_else(in_address)?;
    let id = id.strip_prefix("sudoku/").unwrap_or(id);
    // Short names may start with the same letters.
    let after = |kinds: [&str; 2]| {
        kinds.iter().find_map(|kind| id.strip_prefix(kind)).filter(|packed| packed.len() > 30)
    };
    if let Some(packed) = after(["fpuzzles", "fpuz"]) {
        Some(fpuzzles::packed(packed))
    } else if let Some(packed) = after(["scl", "ctc"]) {
        Some(lz_string::unpack(packed, "SudokuPad", parse).and_then(|it| scl::read(&it)))
    } else if after(["scf"; 2]).is_some() {
        Some(Err(ReadCause::UnknownForm { text: "scf".to_owned() }))
    } else {
        (link.is_alone && !id.is_empty()).then(|| Err(super::short_link::cause(id)))
    }
}

/// A payload with no address before it.
pub fn line(line: &str, expected: Expected) -> Option<Found> {
    let is_payload = PAYLOADS.iter().any(|start| line.starts_with(start));
    let address = is_payload.then(|| format!("{}{line}", SITES[0]))?;
    link(&Link::all_in(&address).next()?, expected)
}

/// Whether a line is the unpacked shorthand, whose holes no other literal has.
pub fn is_shorthand(line: &str) -> bool {
    line.trim_start_matches(['\u{feff}', ' ']).starts_with('{')
        && ["{ce:[[", ",ce:[["].iter().any(|key| line.contains(key))
}

pub fn shorthand(line: &str) -> Option<Found> {
    let object = is_shorthand(line).then(|| parse(line.trim_start_matches('\u{feff}')))?;
    Some(object.ok_or_else(|| ReadCause::damaged("SudokuPad")).and_then(|it| scl::read(&it)))
}

/// Its JSON. Other programs have `cells` too, but not these beside them.
pub fn object(object: &Branch, _: Expected) -> Option<Found> {
    object.get("cells").and(object.get("regions cellsize underlays overlays"))?;
    let value: Value = serde_json::from_str(object.node.json()?).ok()?;
    let has_places = value["regions"][0].is_null() || value["regions"][0][0].is_array();
    (value["cells"][0][0].is_object() && has_places).then(|| scl::read(&value))
}

/// The value of JSON, or of SudokuPad's shorthand for it.
fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&spelled_out(text, true))).ok()
}
