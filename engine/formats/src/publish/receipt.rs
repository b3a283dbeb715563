//! What was changed in a puzzle for the sake of other programs, so that it reads back as it was.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use whydoku_board::rules::{Rule, Rules};

use super::{items, push};

const KEY: &str = "whydoku";
/// What a twin has as its `fromConstraint`.
pub const MAKER: &str = "Whydoku";
/// Among what was added, the `cells` of little killers.
pub const DIAGONALS: &str = "diagonals";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Receipt {
    /// What the puzzle did not have: `ruleset`, `solution` or [`DIAGONALS`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<String>,
    /// Rules that are only drawn, since those programs would get their keys wrong.
    #[serde(skip_serializing_if = "Rules::is_empty")]
    pub rules: Rules,
    /// A checksum of the `ruleset`. Words that were changed since may tell of other rules.
    words: u32,
}

fn checksum(object: &Value) -> u32 {
    let bytes = object["ruleset"].as_str().unwrap_or_default().bytes();
    bytes.fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

impl Receipt {
    pub fn attach(self, object: &mut Value) {
        object[KEY] = json!(Self { words: checksum(object), ..self });
    }
}

/// Undoes what a receipt notes, and says whether the object's words are still those that were
/// written. A receipt that cannot be read stays, as an unknown key.
pub fn redeem(object: &mut Value) -> bool {
    let Some(receipt) = object.get(KEY).and_then(|it| Receipt::deserialize(it).ok()) else {
        return false;
    };
    let is_unchanged = receipt.words == checksum(object);
    object[KEY] = Value::Null;
    for name in &receipt.added {
        match name.as_str() {
            "ruleset" | "solution" if is_unchanged => object[name] = Value::Null,
            DIAGONALS => items(object, Rule::LittleKiller.key())
                .filter_map(Value::as_object_mut)
                .for_each(|clue| drop(clue.remove("cells"))),
            _ => {}
        }
    }
    for key in ["line", "rectangle", "circle", "text", "cage"] {
        if let Some(Value::Array(cosmetics)) = object.get_mut(key) {
            cosmetics.retain(|item| item["fromConstraint"] != MAKER);
        }
    }
    for (key, value) in json!(receipt.rules).as_object().into_iter().flatten() {
        match value {
            Value::Array(clues) => clues.iter().for_each(|it| push(object, key, it.clone())),
            switch => object[key] = switch.clone(),
        }
    }
    is_unchanged
}
