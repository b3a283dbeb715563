//! Slow thermometers: digits never fall from the bulb on.

use super::thermometer::bulbs;
use crate::rules::prelude::*;

pub(super) const SLOW_THERMOMETER: Definition = Definition {
    cues: Cues {
        on: &[Kind::Bulbs],
        names: &["slow thermo"],
        phrases: &["increase .. stay|remain", "stay|remain .. increase", "not decrease"],
        allows: "same either move moving but",
        instead_of: "thermometer",
        ..Cues::NONE
    },
    noun: |count| message!(slow_thermometer_noun, count),
    technique: Some(Technique::LeastAndMost),
    called: &["thermo", "thermometer", "termômetro"],
    look: Some(label!(slow_look)),
    draw,
    examples: &[["11 24 25", "12 11"]],
    ..define!("slowthermometer", Lines, slow_name, slow_rule, slow_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)? {
        lowering.check_once(&line)?;
        let rises = line.windows(2).map(|pair| lowering.pair([pair[0], pair[1]], |a, b| a <= b));
        let rises: Vec<_> = rises.collect();
        let words = message!(slow_clue, bulb = lit(&line[..1]), rest = lit(&line[1..]));
        lowering.require(Statement::at(line[0], words), rises)?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    for (width, radius, ink) in [(0.3, 0.4, Ink::Grey), (0.14, 0.32, Ink::Paper)] {
        sketch.lines(clue, width, ink);
        bulbs(clue).for_each(|bulb| sketch.circle(bulb, radius, ink, None));
    }
}
