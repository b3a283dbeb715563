//! An aligned exclusion, told case by case.

use crate::grid::{Candidate, Cell, CellSet};
use crate::position::Position;
use crate::prose::{IntoArg, message, say};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling};
use crate::techniques::chains::suppose_candidate;

pub(super) struct Exclusion {
    pub victim: Candidate,
    pub tried: CellSet,
    pub watchers: CellSet,
    pub cases: Vec<Case>,
}

/// The victim and a digit for one or two more cells.
pub(super) struct Case {
    pub chosen: Vec<Candidate>,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// The last digit is already in a cell that its cell sees.
    Repeats,
    Empties(Cell),
    /// It is the next cell that cannot be filled.
    Open,
}

impl Case {
    fn option(&self) -> Candidate {
        self.chosen[self.chosen.len() - 1]
    }

    /// The earlier choice whose digit the last one repeats.
    fn twin(&self, position: &Position) -> Candidate {
        let option = self.option();
        let is_twin =
            |c: &Candidate| c.digit == option.digit && position.houses().sees(c.cell, option.cell);
        self.chosen.iter().copied().find(is_twin).unwrap_or(option)
    }

    fn add_frame(&self, telling: &mut Telling<'_>) {
        let (option, depth) = (self.option(), self.chosen.len() as u8);
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let (cell, digit) = (option.cell.role(Role::Supposed), option.digit);
        drawing.candidates(Role::Supposed, [option]);
        match self.fate {
            Fate::Open => say!(prose, try_digit_in_cell, cell, digit),
            Fate::Repeats => {
                let twin = self.twin(telling.position);
                say!(prose, aligned_repeats, cell, digit, twin as Clash = twin.cell);
                drawing
                    .line(LinkKind::Weak, &[twin], &[option])
                    .candidates(Role::Clash, [twin, option]);
            }
            Fate::Empties(watcher) => {
                let digits = telling.position.candidates(watcher);
                say!(prose, aligned_empties, cell, digit, watcher as Clash, digits);
                for &rival in self.chosen.iter().filter(|rival| digits.contains(rival.digit)) {
                    let taken = Candidate::new(watcher, rival.digit);
                    drawing.arrow(LinkKind::Weak, &[rival], &[taken]);
                }
                drawing
                    .cells(Role::Clash, [watcher])
                    .candidates(Role::Off, digits.in_cell(watcher));
            }
        }
        telling.suppose(depth, prose, drawing);
    }
}

impl Reason for Exclusion {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let case = |case: &Case| {
            let chosen: Vec<_> = case.chosen[1..].iter().map(|&c| eureka.candidate(c)).collect();
            let chosen = chosen.join("&");
            let clash = match case.fate {
                Fate::Open => return None,
                Fate::Repeats => eureka.candidate(case.twin(eureka.position)),
                Fate::Empties(cell) => {
                    eureka.set(eureka.position.candidates(cell), CellSet::of(cell))
                }
            };
            Some(format!("{chosen} - {clash}"))
        };
        let cases: Vec<_> = self.cases.iter().filter_map(case).collect();
        format!("{} & [{}]", eureka.candidate(self.victim), cases.join(" || "))
    }

    fn frames(&self) -> usize {
        self.cases.len()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Candidate { cell, digit } = self.victim;
        let group = self.tried.with(cell);
        say!(telling.summary, aligned_summary, name = telling.name(), group);
        let repeats = self.cases.iter().any(|case| case.fate == Fate::Repeats);
        let [lit, tried] = [group, self.tried].map(|cells| cells.role(Role::Base));
        let (cell, watchers) = (cell.role(Role::Base), self.watchers.role(Role::Cover));
        say!(telling.text, aligned, group = lit, digit, cell, tried, repeats, watchers);
        telling.text.conclude(telling.deduction);
        telling.drawing.cells(Role::Base, group).cells(Role::Cover, self.watchers);
        let position = telling.position;
        let own = |cell| position.candidates(cell).in_cell(cell);
        telling.drawing.candidates(Role::Cover, self.watchers.iter().flat_map(own));

        suppose_candidate(telling, 1, self.victim);
        self.cases.iter().for_each(|case| case.add_frame(telling));
        let stuck = self.cases[0].option().cell;
        let drawing = telling.frame_saying(1, message!(aligned_stuck, stuck as Clash));
        drawing.cells(Role::Clash, [stuck]).candidates(Role::Off, own(stuck));
        telling.add_conclusion();
    }
}
