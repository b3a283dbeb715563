//! A deadly pattern in words: first why it must be escaped, then what follows.

use super::pattern::{Escape, EscapedPattern, Pattern, Subset};
use crate::catalogue::Technique;
use crate::grid::{Digit, DigitSet, House};
use crate::prose::{Arg, IntoArg, message, say};
use crate::step::{Deduction, Eureka, LinkKind, Reason, Role, Telling};
use crate::techniques::patterns::shared::candidates_in;

impl Reason for EscapedPattern {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let (pattern, position) = (&self.pattern, eureka.position);
        let extras = |(guard, pair)| (position.candidates(guard) - pair).in_cell(guard);
        let guardians = eureka.options(&pattern.guard_pairs().flat_map(extras).collect::<Vec<_>>());
        let deadly = match pattern.technique {
            Technique::Bug => "BUG".to_owned(),
            _ => eureka.set(pattern.pair(), pattern.cells()),
        };
        let confined = |house, digit| {
            let places = position.places_in(house, digit).holding(digit);
            Vec::from_iter(places.map(|place| eureka.candidate(place))).join(" = ")
        };
        let rest = match self.escape {
            Escape::Lone | Escape::OneDigit => Vec::new(),
            Escape::Locked { house, digit } => vec![confined(house, digit)],
            Escape::Naked(subset) | Escape::Hidden(subset) => {
                vec![eureka.set(subset.digits, subset.cells)]
            }
            Escape::Diagonal { lines, digit } | Escape::Cornered { lines, digit, .. } => {
                lines.map(|line| confined(line, digit)).to_vec()
            }
        };
        [vec![format!("{deadly}[{guardians}]")], rest].concat().join(", ")
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let pattern = &self.pattern;
        self.summarise(telling);
        match pattern.technique {
            Technique::Bug => pattern.tell_grave(telling),
            _ => pattern.tell_swap(telling),
        }
        pattern.draw(telling);
        telling.text.paragraph();
        self.tell_escape(telling);
        telling.text.conclude(telling.deduction);
    }
}

impl EscapedPattern {
    fn summarise(&self, telling: &mut Telling<'_>) {
        let Pattern { technique, guards, .. } = self.pattern;
        let is_aligned = telling.position.geometry().houses_holding(guards).next().is_some();
        let kind = match self.escape {
            Escape::OneDigit if technique == Technique::UniqueRectangle && !is_aligned => 5,
            escape => usize::from(escape.kind()),
        };
        let (summary, name) = (&mut telling.summary, technique.label());
        match technique {
            Technique::Bug => say!(summary, deadly_summary_grave, name, kind),
            Technique::HiddenRectangle => {
                say!(summary, deadly_summary_hidden, name, pair = self.pattern.pair())
            }
            _ => say!(summary, deadly_summary, name, kind, pair = self.pattern.pair()),
        }
    }

    fn tell_escape(&self, telling: &mut Telling<'_>) {
        let (&Pattern { guards, extras, .. }, text) = (&self.pattern, &mut telling.text);
        if !matches!(self.escape, Escape::Lone | Escape::OneDigit | Escape::Cornered { .. }) {
            say!(text, deadly_way_out, guards as Extra, extras as Extra);
        }
        match self.escape {
            Escape::Lone => say!(text, deadly_lone, guard as Extra = guards, extras as Extra),
            Escape::OneDigit => {
                say!(text, deadly_one_digit, guards as Extra, extras as Extra, digit = extras)
            }
            Escape::Locked { house, digit } => {
                say!(text, deadly_locked, guards as Extra, digit as Cover, house as Cover);
                draw_confined(telling, &[house], digit);
            }
            Escape::Naked(subset @ Subset { house, cells, digits }) => {
                say!(text, deadly_naked, house as Cover, cells as Alternate, digits as Alternate);
                draw_subset(telling, subset);
            }
            Escape::Hidden(subset @ Subset { house, cells, digits }) => {
                say!(text, deadly_hidden, house as Cover, cells as Alternate, digits as Alternate);
                draw_subset(telling, subset);
            }
            Escape::Diagonal { lines, digit } => {
                say!(text, deadly_diagonal, lines as Cover, digit as Cover, guards as Extra);
                draw_confined(telling, &lines, digit);
            }
            Escape::Cornered { corner, lines, digit } => {
                let [row, column] = lines.map(|line| telling.position.geometry().cells_of(line));
                let (cells, other) = (self.pattern.cells(), self.pattern.pair().without(digit));
                let (sides, opposite) =
                    ((cells & (row | column)).without(corner), cells - row - column);
                say!(
                    text,
                    deadly_cornered,
                    lines as Cover,
                    digit as Cover,
                    corner,
                    other,
                    sides,
                    opposite
                );
                draw_confined(telling, &lines, digit);
            }
        }
    }
}

impl Pattern {
    /// The two digits of a rectangle or a loop.
    fn pair(&self) -> DigitSet {
        self.pairs[0].1
    }

    fn draw(&self, telling: &mut Telling<'_>) {
        let (position, drawing) = (telling.position, &mut telling.drawing);
        if self.technique == Technique::Bug {
            drawing.cells(Role::Extra, self.guards);
        } else {
            drawing.cells(Role::Base, self.cells());
            drawing.candidates(Role::Base, self.candidates().filter(|&c| position.has(c)));
        }
        for (guard, pair) in self.guard_pairs() {
            drawing.candidates(Role::Extra, (position.candidates(guard) - pair).in_cell(guard));
        }
    }

    fn tell_swap(&self, telling: &mut Telling<'_>) {
        let (text, cells) = (&mut telling.text, self.cells().role(Role::Base));
        match self.technique {
            Technique::UniqueLoop => say!(text, deadly_loop, cells),
            Technique::AvoidableRectangle => say!(text, deadly_avoidable, cells),
            _ => say!(text, deadly_rectangle, cells),
        }
        say!(text, deadly_swap, pair as Base = self.pair());
    }

    fn tell_grave(&self, telling: &mut Telling<'_>) {
        let position = telling.position;
        let extras = self.guard_pairs().map(|(guard, pair)| {
            let extras = position.candidates(guard) - pair;
            message!(extras_in_cell, extras as Extra, guard as Extra)
        });
        say!(telling.text, deadly_grave, extras = extras.collect::<Arg>());
    }
}

/// Lights houses in which `digit` has at most two places, and links those.
fn draw_confined(telling: &mut Telling<'_>, houses: &[House], digit: Digit) {
    for &house in houses {
        let places: Vec<_> = telling.position.places_in(house, digit).holding(digit).collect();
        if let [near, far] = places[..] {
            telling.drawing.line(LinkKind::Strong, &[near], &[far]);
        }
        telling.drawing.houses(Role::Cover, [house]).candidates(Role::Cover, places);
    }
}

fn draw_subset(telling: &mut Telling<'_>, Subset { house, cells, digits }: Subset) {
    telling.drawing.houses(Role::Cover, [house]).cells(Role::Alternate, cells);
    telling.drawing.candidates(Role::Alternate, candidates_in(telling.position, cells, digits));
}
