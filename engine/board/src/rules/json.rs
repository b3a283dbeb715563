//! [`Rules`] as the rule keys of f-puzzles' JSON, with `regions`.

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::clue::{Clue, written};
use super::error::{Checked, RuleError, excerpt, fault};
use super::rule::{NEGATIVE, Rule};
use super::set::Rules;

const REGIONS: &str = "regions";
/// Among the negative rules, it only says that all the board starts under fog.
const UNLIT: &str = "foglight";

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const RULES: &str = "/** A cage, a line, a dot or any other clue. Cells are named like `R1C1`. */
export interface Clue {
    cell?: string;
    cells?: string[];
    cloneCells?: string[];
    lines?: string[][];
    direction?: \"UL\" | \"UR\" | \"DL\" | \"DR\";
    value?: string | number;
    values?: number[];
    groups?: number[][];
    modulus?: number;
    unique?: boolean;
    wraps?: boolean;
    pairs?: [number, number][];
    weights?: number[];
    text?: string;
    shapes?: object[];
}

/** The rule keys of f-puzzles' JSON, and a region a cell. Empty for classic Sudoku. */
export interface Rules {
    regions?: number[];
    negative?: string[];
    [rule: string]: boolean | Clue[] | number[] | string[] | undefined;
}";

/// Whether a key's value asks for anything: editors also write the rules that are off.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::String(text) => !text.trim().is_empty(),
        _ => true,
    }
}

fn list<'a>(key: &str, value: &'a Value) -> Checked<&'a Vec<Value>> {
    let fault = || fault!(rule_not_a_list, key);
    value.as_array().ok_or_else(fault)
}

impl Rules {
    /// Whether this is one of the keys that they are written with.
    pub fn has_key(key: &str) -> bool {
        key == NEGATIVE || key == REGIONS || Rule::with_key(key).is_some()
    }

    /// Takes in one key of an object.
    pub(super) fn read_key(&mut self, key: &str, value: &Value) -> Checked {
        match Rule::with_key(key).filter(|rule| rule.negated().is_none()) {
            _ if !is_set(value) => {}
            Some(rule) if rule.is_switch() && value == true => self.switch_on(rule),
            Some(rule) if rule.is_switch() => {
                return Err(fault!(rule_not_a_switch, key));
            }
            Some(rule) => self.read_clues(rule, list(key, value)?)?,
            None if key == NEGATIVE => {
                for item in list(key, value)?.iter().filter_map(written).filter(|it| it != UNLIT) {
                    let name = format!("{NEGATIVE} {item}");
                    self.switch_on(Rule::with_key(&name).ok_or(RuleError::unknown(&name))?);
                }
            }
            None if key == REGIONS => {
                self.set_regions(Vec::deserialize(value).map_err(|_| fault!(regions_not_a_list))?);
            }
            None => return Err(RuleError::unknown(key)),
        }
        Ok(())
    }

    fn read_clues(&mut self, rule: Rule, clues: &[Value]) -> Checked {
        for (index, clue) in clues.iter().enumerate() {
            let clue = Clue::deserialize(clue).map_err(|error| {
                let cause = excerpt(&error.to_string());
                fault!(clue_unreadable, cause).in_clue(rule.key(), index, None)
            })?;
            self.add(rule, clue);
        }
        Ok(())
    }

    /// Writes every key but `regions`, which f-puzzles keeps in the cells.
    pub(super) fn write_keys<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        for rule in self.in_force().filter(|rule| rule.negated().is_none()) {
            match rule.is_switch() {
                true => object.serialize_entry(rule.key(), &true)?,
                false => object.serialize_entry(rule.key(), self.clues(rule))?,
            }
        }
        let negative: Vec<_> = self.in_force().filter_map(Rule::negated).collect();
        if negative.is_empty() { Ok(()) } else { object.serialize_entry(NEGATIVE, &negative) }
    }
}

impl TryFrom<&Value> for Rules {
    type Error = RuleError;

    fn try_from(value: &Value) -> Checked<Self> {
        let mut rules = Self::default();
        match value {
            Value::Null => {}
            Value::Object(keys) => keys.iter().try_for_each(|(key, v)| rules.read_key(key, v))?,
            other => {
                let found = excerpt(&other.to_string());
                return Err(fault!(rules_not_an_object, found));
            }
        }
        Ok(rules)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(regions) = self.regions() {
            object.serialize_entry(REGIONS, regions)?;
        }
        self.write_keys(&mut object)?;
        object.end()
    }
}
