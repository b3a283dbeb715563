//! Lists of clues for tests. "11 12" is r1c1 and r1c2.

use serde_json::{Value, json};

use crate::rules::samples::cells;

pub fn lines(lists: &[&str]) -> Value {
    lists.iter().map(|line| json!({ "lines": [cells(line)] })).collect()
}

pub fn dots(lists: &[&str]) -> Value {
    lists.iter().map(|pair| json!({ "cells": cells(pair) })).collect()
}

/// Each from its circle.
pub fn arrows(lists: &[&str]) -> Value {
    lists.iter().map(|it| json!({ "cells": cells(&it[..2]), "lines": [cells(it)] })).collect()
}

pub fn cages(list: &[(&str, u8)]) -> Value {
    list.iter().map(|&(cage, value)| json!({ "cells": cells(cage), "value": value })).collect()
}
