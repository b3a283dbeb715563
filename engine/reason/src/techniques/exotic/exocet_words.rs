//! How an exocet is told: digit by digit to the targets, and then what follows.

use super::exocet::{Exocet, Fish, Target};
use crate::grid::{Candidate, CellSet, Digit, House};
use crate::position::Position;
use crate::prose::{Arg, IntoArg, Prose, message, say};
use crate::step::{Deduction, Drawing, Eureka, Reason, Role, Telling};

impl Reason for Exocet {
    fn notate(&self, eureka: Eureka<'_>, deduction: &Deduction) -> String {
        let [first, second] = self.targets.map(|target| eureka.cells(target.cells));
        let fish = |fish: &Fish| {
            let [lines, covers] =
                [&fish.lines, &fish.covers].map(|houses| eureka.houses(houses.iter().copied()));
            let sign = if covers.is_empty() { "" } else { "\\" };
            format!("({}){lines}{sign}{covers}", eureka.digits([fish.digit]))
        };
        let mut parts: Vec<_> = self.fish.iter().map(fish).collect();
        // The rest are the locked digits and the boxes of the mirror cells.
        let told = self.base.len() + self.fish.iter().map(|fish| fish.lines.len()).sum::<usize>();
        parts.extend(deduction.truths[told..].chunks(1).map(|truth| eureka.truths(truth)));
        format!("{}, {first}, {second}; {}", eureka.set(self.digits, self.base), parts.join(", "))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let position = telling.position;
        say!(telling.summary, summary_on_digits, name = telling.name(), digits = self.digits);
        self.introduce(&mut telling.text, &mut telling.drawing);
        let (lines, targets) = (self.lines(), self.target_cells());
        say!(telling.text, exocet, lines as Cover, targets as Alternate);
        self.targets.iter().for_each(|target| say_lock(&mut telling.text, target));
        say!(telling.text, exocet_repeated);
        for fish in &self.fish {
            let outside = self.outside(position, fish).holding(fish.digit);
            telling.drawing.candidates(Role::Cover, outside);
        }
        let sequels = self.sequels(position);
        if !sequels.is_empty() {
            telling.text.paragraph();
        }
        for &sequel in &sequels {
            self.say_sequel(&mut telling.text, &mut telling.drawing, sequel, position);
        }
        telling.text.conclude(telling.deduction);
        self.add_proof(telling);
        for sequel in sequels {
            let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
            self.say_sequel(&mut prose, &mut drawing, sequel, position);
            telling.frame(0, prose, drawing);
        }
        telling.add_conclusion();
    }
}

/// What follows once the targets are known to repeat the base.
#[derive(Clone, Copy)]
enum Sequel<'a> {
    Misfit(usize, Digit),
    Narrowed,
    Mirror(usize),
    Certain(&'a Fish),
}

impl Exocet {
    fn target_cells(&self) -> CellSet {
        self.targets[0].cells | self.targets[1].cells
    }

    fn lines(&self) -> Vec<House> {
        let mut lines: Vec<House> = self.fish.iter().flat_map(|fish| fish.lines.clone()).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The places of a digit in its cross lines, outside the band.
    fn outside(&self, position: &Position, fish: &Fish) -> CellSet {
        let places = |houses: &[House]| {
            houses.iter().fold(CellSet::EMPTY, |all, &h| all | position.places_in(h, fish.digit))
        };
        places(&fish.lines) & places(&fish.covers)
    }

    fn introduce(&self, prose: &mut Prose, drawing: &mut Drawing) {
        say!(prose, exocet_base, base as Base = self.base, digits = self.digits);
        drawing.houses(Role::Cover, self.lines());
        drawing.cells(Role::Base, self.base).cells(Role::Alternate, self.target_cells());
    }

    fn add_proof(&self, telling: &mut Telling<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        self.introduce(&mut prose, &mut drawing);
        let (lines, targets) = (self.lines(), self.target_cells());
        say!(prose, exocet_targets, targets as Alternate, lines as Cover);
        telling.frame(0, prose, drawing);
        self.fish.iter().for_each(|fish| self.add_fish(telling, fish));
        let mut prose = telling.prose();
        self.targets.iter().for_each(|target| say_lock(&mut prose, target));
        say!(prose, exocet_targets_full);
        telling.frame(0, prose, Drawing::default());
    }

    fn add_fish(&self, telling: &mut Telling<'_>, fish: &Fish) {
        let (position, digit) = (telling.position, fish.digit);
        let places = position.places(digit);
        let Fish { lines, covers, .. } = fish;
        let in_lines = |all, &line| all | position.places_in(line, digit);
        let all = fish.lines.iter().fold(CellSet::EMPTY, in_lines);
        let (outside, targets) = (self.outside(position, fish), all & self.target_cells());
        let blocked = all - outside - targets;

        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, suppose_is, cells as Supposed = self.base & places, digit);
        if !blocked.is_empty() {
            say!(prose, exocet_blocked, digit, blocked as Off);
        }
        drawing.candidates(Role::Supposed, (self.base & places).holding(digit));
        drawing.candidates(Role::Off, blocked.holding(digit));
        telling.suppose(1, prose, drawing);

        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        if fish.covers.is_empty() {
            say!(prose, exocet_no_place, lines as Cover, digit);
        } else {
            say!(prose, exocet_too_few, lines as Cover, digit, covers);
        }
        if targets.is_empty() {
            say!(prose, exocet_no_target, digit);
        } else {
            say!(prose, so_fact, fact = message!(cell_is, cells as On = targets, digits = digit));
        }
        drawing.candidates(Role::Cover, outside.holding(digit));
        drawing.candidates(Role::On, targets.holding(digit));
        telling.frame(1, prose, drawing);
    }

    fn sequels(&self, position: &Position) -> Vec<Sequel<'_>> {
        let mut sequels: Vec<_> =
            self.misfits.iter().map(|&(at, d)| Sequel::Misfit(at, d)).collect();
        let is_untold = |victim: &Candidate| {
            let is_in = |at: usize| self.targets[at].cells.contains(victim.cell);
            self.digits.contains(victim.digit)
                && !self.misfits.iter().any(|&(at, digit)| digit == victim.digit && is_in(at))
        };
        let certain = self.fish.iter().filter(|fish| {
            self.certain().contains(fish.digit) && !self.certain_victims(position, fish).is_empty()
        });
        let victims = [self.target_victims(position), self.base_victims(position)].concat();
        if victims.iter().any(is_untold) || certain.clone().next().is_some() {
            sequels.push(Sequel::Narrowed);
        }
        sequels.extend((0..2).filter(|&at| self.mirrors[at].is_some()).map(Sequel::Mirror));
        sequels.extend(certain.map(Sequel::Certain));
        sequels
    }

    fn target(&self, at: usize) -> Arg {
        self.targets[at].cells.role(Role::Alternate)
    }

    fn say_sequel(
        &self,
        prose: &mut Prose,
        drawing: &mut Drawing,
        sequel: Sequel<'_>,
        position: &Position,
    ) {
        match sequel {
            Sequel::Misfit(at, digit) => {
                let (own, other) = (self.target(at), self.target(1 - at));
                say!(prose, exocet_misfit, digit, own, other, block = self.targets[1 - at].block);
                let cells = self.targets[at].cells & position.places(digit);
                drawing.candidates(Role::Eliminated, cells.holding(digit));
            }
            Sequel::Narrowed => {
                let [firsts, seconds] = [0, 1].map(|at| self.options(at));
                let ([first, second], left) = ([0, 1].map(|at| self.target(at)), firsts | seconds);
                say!(prose, exocet_narrowed, left, firsts, first, seconds, second);
            }
            Sequel::Mirror(at) => {
                let mirror: CellSet = self.mirrors[at].into_iter().collect();
                let (own, block) = (self.target(at), self.targets[1 - at].block);
                say!(prose, exocet_mirror, own, block, mirror as Extra, digits = self.options(at));
                drawing.cells(Role::Extra, mirror);
            }
            Sequel::Certain(fish) => {
                let (digit, victims) = (fish.digit, self.certain_victims(position, fish));
                let Fish { lines, covers, .. } = fish;
                say!(prose, exocet_certain, digit, lines as Cover, covers, victims as Eliminated);
                drawing.candidates(Role::Eliminated, victims.holding(digit));
            }
        }
    }
}

fn say_lock(prose: &mut Prose, target: &Target) {
    if let Some((house, digit)) = target.lock {
        say!(prose, exocet_lock, cells as Alternate = target.cells, digit, house);
    }
}
