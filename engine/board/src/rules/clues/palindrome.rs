//! Palindromes: a line reads the same from either end.

use crate::rules::prelude::*;

pub(super) const PALINDROME: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "grey", None)],
        names: &["palindrome"],
        phrases: &["read .. same", "same .. read|backward|forward"],
        allows: "either reversed sequence",
        ..Cues::NONE
    },
    noun: |count| message!(palindrome_noun, count),
    called: &["palindrome", "palíndromo"],
    look: Some(label!(palindrome_look)),
    draw,
    has_lanes: true,
    examples: &[["13 23 32", "13 23 33"], ["11 13 23 32 11", "11 13 23 33 11"]],
    ..define!("palindrome", Lines, palindrome_name, palindrome_rule, palindrome_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)? {
        let pairs = line.iter().zip(line.iter().rev()).take(line.len() / 2);
        for (&near, &far) in pairs.filter(|(near, far)| near != far) {
            let words = message!(palindrome_clue, cells = lit(&[near, far]));
            lowering.require_pair([near, far], words, |a, b| a == b)?;
        }
    }
    Ok(())
}

/// A loop is left a little open, since it is read from where its ends meet.
fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    for (at, line) in clue.lines.iter().enumerate() {
        let mut points: Vec<_> = line.iter().copied().map(centre).collect();
        if let Some(last) = as_loop(line).map(<[_]>::len) {
            points[0] = towards(points[0], points[1], 0.3);
            points[last] = towards(points[last], points[last - 1], 0.3);
        }
        sketch.line(at, points, 0.18, Ink::Grey);
    }
}
