//! A deadly pattern in words: first why it must be escaped, then what follows.

use super::pattern::{Escape, EscapedPattern, Pattern, Subset};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, Digit, DigitSet, House};
use crate::prose::{Arg, IntoArg, Prose, message, say};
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
            let places = position.places_in(house, digit).iter();
            places
                .map(|cell| eureka.candidate(Candidate::new(cell, digit)))
                .collect::<Vec<_>>()
                .join(" = ")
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
        match self.escape {
            Escape::Lone => pattern.tell_lone(&mut telling.text),
            Escape::OneDigit => pattern.tell_one_digit(&mut telling.text),
            Escape::Locked { house, digit } => pattern.tell_locked(telling, house, digit),
            Escape::Naked(subset) => pattern.tell_naked(telling, subset),
            Escape::Hidden(subset) => pattern.tell_hidden(telling, subset),
            Escape::Diagonal { lines, digit } => pattern.tell_diagonal(telling, lines, digit),
            Escape::Cornered { corner, lines, digit } => {
                pattern.tell_cornered(telling, corner, lines, digit);
            }
        }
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
        say!(text, deadly_swap, pair = self.pair().role(Role::Base));
    }

    fn tell_grave(&self, telling: &mut Telling<'_>) {
        let position = telling.position;
        let extras = self.guard_pairs().map(|(guard, pair)| {
            let extras = (position.candidates(guard) - pair).role(Role::Extra);
            message!(extras_in_cell, extras, guard = guard.role(Role::Extra))
        });
        let text = &mut telling.text;
        say!(text, deadly_grave, extras = extras.collect::<Arg>());
    }

    fn tell_lone(&self, text: &mut Prose) {
        say!(
            text,
            deadly_lone,
            guard = self.guards.role(Role::Extra),
            extras = self.extras.role(Role::Extra)
        );
    }

    fn tell_way_out(&self, text: &mut Prose) {
        say!(
            text,
            deadly_way_out,
            guards = self.guards.role(Role::Extra),
            extras = self.extras.role(Role::Extra)
        );
    }

    fn tell_one_digit(&self, text: &mut Prose) {
        say!(
            text,
            deadly_one_digit,
            guards = self.guards.role(Role::Extra),
            extras = self.extras.role(Role::Extra),
            digit = self.extras
        );
    }

    fn tell_locked(&self, telling: &mut Telling<'_>, house: House, digit: Digit) {
        self.tell_way_out(&mut telling.text);
        say!(
            telling.text,
            deadly_locked,
            guards = self.guards.role(Role::Extra),
            digit = digit.role(Role::Cover),
            house = house.role(Role::Cover)
        );
        draw_confined(telling, &[house], digit);
    }

    fn tell_naked(&self, telling: &mut Telling<'_>, subset: Subset) {
        let Subset { house, cells, digits } = subset;
        self.tell_way_out(&mut telling.text);
        say!(
            telling.text,
            deadly_naked,
            house = house.role(Role::Cover),
            cells = cells.role(Role::Alternate),
            digits = digits.role(Role::Alternate)
        );
        draw_subset(telling, subset);
    }

    fn tell_hidden(&self, telling: &mut Telling<'_>, subset: Subset) {
        let Subset { house, cells, digits } = subset;
        self.tell_way_out(&mut telling.text);
        say!(
            telling.text,
            deadly_hidden,
            house = house.role(Role::Cover),
            cells = cells.role(Role::Alternate),
            digits = digits.role(Role::Alternate)
        );
        draw_subset(telling, subset);
    }

    fn tell_diagonal(&self, telling: &mut Telling<'_>, lines: [House; 2], digit: Digit) {
        self.tell_way_out(&mut telling.text);
        say!(
            telling.text,
            deadly_diagonal,
            lines = lines.role(Role::Cover),
            digit = digit.role(Role::Cover),
            guards = self.guards.role(Role::Extra)
        );
        draw_confined(telling, &lines, digit);
    }

    fn tell_cornered(
        &self,
        telling: &mut Telling<'_>,
        corner: Cell,
        lines: [House; 2],
        digit: Digit,
    ) {
        let geometry = telling.position.geometry();
        let crossed = geometry.cells_of(lines[0]) | geometry.cells_of(lines[1]);
        let (sides, opposite) = ((self.cells() & crossed).without(corner), self.cells() - crossed);
        say!(
            telling.text,
            deadly_cornered,
            lines = lines.role(Role::Cover),
            digit = digit.role(Role::Cover),
            corner,
            other = self.pair().without(digit),
            sides,
            opposite
        );
        draw_confined(telling, &lines, digit);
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
