//! A general rule: each two successive cells of a line hold one of some pairs of digits.

use std::collections::BTreeSet;

use crate::rules::own;
use crate::rules::prelude::*;

pub(super) const PAIR_TABLE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines, Kind::Dots],
        phrases: &[
            "line & adjacent|join & consecutive|double|ratio & \
                !not|set|order|3|sum|odd|differ|low|box",
            "line & adjacent|pair & sum .. or & !differ|3|centre|segment|box|group",
            "line & adjacent & sum & !differ|3|centre|segment|box|group|same|least|most",
            "!line & differ .. least & join|dot",
            "!line & odd & even & join|dot",
            "!line & differ|different parity",
            "!line & consecutive or & ratio|double",
        ],
        allows: "either",
        clues: Some(stated_pairs),
        ..Cues::NONE
    },
    detail: own::detail,
    draw: |sketch, clue| sketch.own_or(clue, |sketch| draw_plain(sketch, clue)),
    examples: &[[
        r#"11 12 13 + {"pairs":[[1,2],[2,3]]}"#,
        r#"12 11 + {"pairs":[[1,2],[2,3],[5,1],[3,6]]}"#,
    ]],
    ..define!("pairtable", Lines, pair_table_name, pair_table_rule, pair_table_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    own::check_shapes(lowering.size(), clue)?;
    if clue.pairs.is_empty() {
        return Err(missing("pairs"));
    }
    digit_set(lowering.size(), clue.pairs.as_flattened())?;
    let pairs = BTreeSet::from_iter(clue.pairs.iter().map(|pair| pair.map(usize::from)));
    for line in lowering.lines(clue)? {
        let fit =
            |cells: &[Cell]| lowering.pair([cells[0], cells[1]], |a, b| pairs.contains(&[a, b]));
        let (fits, cells): (Vec<_>, _) = (line.windows(2).map(fit).collect(), lit(&line));
        let words = match own::text(clue) {
            Some(text) => message!(own_clue, cells, text),
            None => {
                let pair = |&[first, second]: &[usize; 2]| message!(ordered_pair, first, second);
                message!(pair_table_clue, cells, pairs = Vec::from_iter(pairs.iter().map(pair)))
            }
        };
        lowering.require(Statement::at(line[0], words), fits)?;
    }
    Ok(())
}

/// An arrowhead shows which way the pairs are read.
fn draw_plain(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 2.0 * THIN, Ink::Brown);
    for pair in clue.lines.iter().flat_map(|line| line.windows(2)) {
        let [from, to] = [pair[0], pair[1]].map(centre);
        sketch.arrowhead(from, towards(middle(pair), to, 0.08), 0.16, Ink::Brown);
    }
}

/// The pairs that have any of the relations that prose names.
fn stated_pairs(size: usize, words: &[String]) -> Vec<Clue> {
    let says = |some: &[&str]| words.iter().any(|word| some.contains(&word.as_str()));
    // Totals end the clause: "two neighbours sum to 7 or 9".
    let last = words.iter().rev().filter(|it| *it != "or" && says(&["sum"]));
    let totals: Vec<usize> = last.map_while(|it| it.parse().ok()).collect();
    let gaps = numbers_after("least", words);
    let fits = |&[a, b]: &[usize; 2]| {
        says(&["consecutive"]) && a.abs_diff(b) == 1
            || says(&["double", "ratio"]) && a.max(b) == 2 * a.min(b)
            || says(&["odd", "parity"]) && a % 2 != b % 2
            || totals.contains(&(a + b))
            || gaps.first().is_some_and(|&gap| a.abs_diff(b) >= gap)
    };
    let pairs = (0..size * size).map(|at| [at / size + 1, at % size + 1]).filter(fits);
    vec![Clue { pairs: pairs.map(|pair| pair.map(|it| it as u8)).collect(), ..Clue::default() }]
}
