//! Clues for the tests of every crate.

use serde_json::{Value, json};

use super::{Model, RuleError, Rules};
use crate::grid::Geometry;

/// A full classic grid, for clues to be true or false of.
pub const SIX: &str = "123456456123231564564231312645645312";

pub fn model(size: usize, rules: Value) -> Result<Model, RuleError> {
    Model::new(Geometry::any(size).unwrap(), Rules::try_from(&rules)?)
}

pub fn cells(names: &str) -> Vec<String> {
    names.split(' ').map(|name| format!("R{}C{}", &name[..1], &name[1..])).collect()
}

pub fn on(key: &str, names: &str, value: &str) -> Value {
    json!({ key: [{ "cells": cells(names), "value": value }] })
}

pub fn along(key: &str, names: &str) -> Value {
    json!({ key: [{ "lines": [cells(names)] }] })
}

pub fn at(key: &str, name: &str, value: &str) -> Value {
    json!({ key: [{ "cell": cells(name)[0], "value": value, "direction": "DR" }] })
}

/// For each kind of clue, one that is true of `SIX` and one that is false.
pub fn true_and_false() -> Vec<[Value; 2]> {
    let arrow = |bulb, line| json!({ "arrow": [{ "cells": cells(bulb), "lines": [cells(line)] }] });
    let clone =
        |one, twin| json!({ "clone": [{ "cells": cells(one), "cloneCells": cells(twin) }] });
    let quadruple = |v| json!({ "quadruple": [{ "cells": cells("13 14 23 24"), "values": v }] });
    vec![
        [on("killercage", "11 12 21", "7"), on("killercage", "11 12 21", "8")],
        [on("killercage", "11 12", "0"), on("killercage", "11 24", "")],
        [on("extraregion", "11 22 13", ""), on("extraregion", "11 33", "")],
        [on("difference", "11 12", ""), on("difference", "11 12", "3")],
        [on("ratio", "13 23", ""), on("ratio", "13 23", "3")],
        [on("xv", "11 21", "V"), on("xv", "11 21", "X")],
        [along("thermometer", "11 12 22"), along("thermometer", "11 22 12")],
        [along("palindrome", "13 23 32"), along("palindrome", "13 23 33")],
        [along("renban", "13 12 21 13"), along("renban", "11 12 21")],
        [along("whispers", "11 21"), along("whispers", "11 21 31")],
        [along("regionsumline", "23 24 25 26"), along("regionsumline", "13 14")],
        [along("regionsumline", "11 14 24 21 11"), along("regionsumline", "21 14 24 22 21")],
        [along("whispers", "11 22 12 23 11"), along("whispers", "11 22 12 11")],
        [along("palindrome", "11 13 23 32 11"), along("palindrome", "11 13 23 33 11")],
        [arrow("13", "13 12 11 13"), arrow("14", "14 13 12 14")],
        [along("betweenline", "22 13 12 11"), along("betweenline", "11 22 13")],
        [arrow("13", "13 12 11"), arrow("14", "14 13 12")],
        [arrow("11 12", "12 13 14 15"), arrow("12 11", "12 13 14 15 16")],
        [clone("11 12", "24 25"), clone("11 12", "25 24")],
        [quadruple(json!([1, "6"])), quadruple(json!([1, 1]))],
        [at("odd", "11", ""), at("odd", "12", "")],
        [at("even", "12", ""), at("even", "11", "")],
        [at("minimum", "24", ""), at("minimum", "25", "")],
        [at("maximum", "23", ""), at("maximum", "22", "")],
        [at("littlekillersum", "04", "8"), at("littlekillersum", "04", "9")],
        [at("sandwichsum", "10", "14"), at("sandwichsum", "10", "9")],
        [at("sandwichsum", "03", "0"), at("sandwichsum", "03", "2")],
    ]
}
