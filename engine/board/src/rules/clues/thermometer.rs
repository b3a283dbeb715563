//! Thermometers: digits rise from the bulb.

use crate::rules::prelude::*;

pub(super) const THERMOMETER: Definition = Definition {
    cues: Cues {
        on: &[Kind::Bulbs],
        usual: &[(Kind::Bulbs, "", None)],
        names: &["thermo"],
        phrases: &["increase", "greater .. bulb"],
        unless: "slow stay remain bulbless",
        allows: "round moving move consecutively",
        ..Cues::NONE
    },
    noun: |count| message!(thermometer_noun, count),
    technique: Some(Technique::LeastAndMost),
    called: &["thermo", "thermometer", "termômetro"],
    draw,
    examples: &[["11 12 22", "11 22 12"]],
    ..define!("thermometer", Lines, thermometer_name, thermometer_rule, thermometer_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)? {
        lowering.check_once(&line)?;
        if line.len() > lowering.size() {
            return Err(impossible());
        }
        let rises = line.windows(2).map(|pair| lowering.pair([pair[0], pair[1]], |a, b| a < b));
        let rises: Vec<_> = rises.collect();
        let words = message!(thermometer_clue, bulb = lit(&line[..1]), rest = lit(&line[1..]));
        lowering.require(Statement::at(line[0], words).argued(Gist::Rising(line)), rises)?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 0.28, Ink::Grey);
    bulbs(clue).for_each(|bulb| sketch.circle(bulb, 0.4, Ink::Grey, None));
}

/// A branch that starts part of the way up has no bulb of its own.
pub(super) fn bulbs(clue: &Clue) -> impl Iterator<Item = Point> {
    let is_bulb = |spot: &Spot| !clue.lines.iter().any(|line| line[1..].contains(spot));
    clue.lines.iter().map(|line| line[0]).filter(is_bulb).map(centre)
}
