//! The rules' examples as clues: for the tests of every crate, and for tools to learn their fields from.

use serde_json::{Map, Value, json};

use super::{Clue, Form, Model, Rule, RuleError, Rules};
use crate::grid::Geometry;

/// A full classic grid, for clues to be true or false of.
pub const SIX: &str = "123456456123231564564231312645645312";

pub(super) const SIZE: usize = 6;

/// The board of `SIX`.
pub(super) fn geometry() -> Geometry {
    Geometry::any(SIZE).unwrap()
}

pub fn model(size: usize, rules: Value) -> Result<Model, RuleError> {
    Model::new(Geometry::any(size).unwrap(), Rules::try_from(&rules)?)
}

pub fn cells(names: &str) -> Vec<String> {
    names.split_whitespace().map(|name| format!("R{}C{}", &name[..1], &name[1..])).collect()
}

pub fn along(key: &str, names: &str) -> Value {
    json!({ key: [{ "lines": [cells(names)] }] })
}

/// The rules that hold just one of a rule's examples.
pub fn example(rule: Rule, text: &str) -> Value {
    let (text, more) = text.split_once("+ ").unwrap_or((text, "{}"));
    let (places, value) = text.split_once(" = ").unwrap_or((text, ""));
    let (first, second) = places.split_once(" / ").unwrap_or((places, places));
    let (first, second) = (cells(first), cells(second));
    let mut clue = match rule.form() {
        Form::Switch | Form::Board => json!({}),
        Form::Cells | Form::Edge => json!({ "cells": first }),
        Form::Cell | Form::Outside => json!({ "cell": first[0] }),
        Form::Diagonal => json!({ "cell": first[0], "direction": "DR" }),
        Form::Corner => json!({ "cells": first, "values": Vec::from_iter(value.split(' ')) }),
        Form::Lines if first == second => json!({ "lines": [first] }),
        Form::Lines => json!({ "lines": [first, second] }),
        Form::Branches => json!({ "cells": first, "lines": [second] }),
        Form::Twins => json!({ "cells": first, "cloneCells": second }),
    };
    if rule.form() != Form::Corner {
        clue["value"] = json!(value);
    }
    let more: Map<String, Value> = serde_json::from_str(more).unwrap();
    more.into_iter().for_each(|(key, value)| clue[key] = value);
    json!({ rule.key(): [clue] })
}

/// One of a rule's clues, from which others can take the fields that are no places.
pub fn template(rule: Rule) -> Clue {
    rule.definition().examples.first().map_or_else(Clue::default, |[_, text]| clue(rule, text))
}

/// All of a rule's examples, true and false.
pub(super) fn clues_of(rule: Rule) -> Vec<Clue> {
    let texts = rule.definition().examples.as_flattened().iter().filter(|text| !text.is_empty());
    texts.map(|text| clue(rule, text)).collect()
}

fn clue(rule: Rule, text: &str) -> Clue {
    Rules::try_from(&example(rule, text)).unwrap().remove(rule).remove(0)
}

/// The same for a board of another size than `SIX`. A number past its digits stays as far past them.
pub fn template_of_size(rule: Rule, size: usize) -> Clue {
    let clue = template(rule);
    match clue.value.as_ref().and_then(|value| value.parse::<usize>().ok()) {
        Some(total @ 7..) => clue.with_value(total - 6 + size),
        _ => clue,
    }
}

/// For each kind of clue, some that are true of `SIX`, each with one that is false.
pub fn true_and_false() -> Vec<[Value; 2]> {
    let of = |&rule: &Rule| {
        let examples = rule.definition().examples.iter().filter(|it| !it[0].is_empty());
        examples.map(move |it| it.map(|it| example(rule, it)))
    };
    Rule::ALL.iter().flat_map(of).collect()
}
