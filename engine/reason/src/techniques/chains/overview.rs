//! A chain seen whole: its summary, its text and its drawing.

use super::chain::Chain;
use super::frames::SET_ROLES;
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, DigitSet, House};
use crate::links::{Bond, StrongLink};
use crate::prose::{Arg, IntoArg, Prose, message, say};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling};

impl Reason for Chain {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let chain = eureka.chain(self.links.iter().map(|link| link.notate(eureka)));
        if self.is_loop { chain + " - loop" } else { chain }
    }

    fn runs_through(&self, Candidate { cell, digit }: Candidate) -> bool {
        let mut ends = self.links.iter().flat_map(|link| [link.off, link.on]);
        ends.any(|end| end.digit == digit && end.cells.contains(cell))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let deduction = telling.deduction;
        let mut text = telling.prose();
        match self.links[..] {
            [first, second] if is_made_of_sets(deduction.technique) => {
                self.say_two_sets(&mut text, &first, &second);
            }
            _ => {
                self.say_links(&mut text, deduction.technique);
                self.say_inferences(&mut text);
            }
        }
        if self.is_loop {
            self.say_what_loop_fixes(&mut text, telling);
        } else {
            self.say_either_end(&mut text, &deduction.eliminate);
        }
        text.conclude(deduction);
        telling.text = text;
        self.summarise(telling);
        self.draw(&mut telling.drawing);
        self.add_frames(telling);
    }
}

fn is_made_of_sets(technique: Technique) -> bool {
    use Technique::{Aic, GroupedAic, XChain, XyChain};
    !matches!(technique, XChain | XyChain | Aic | GroupedAic)
}

impl Chain {
    fn has_sets(&self) -> bool {
        self.links.iter().any(|link| link.bond.set().is_some())
    }

    fn summarise(&self, telling: &mut Telling<'_>) {
        let name = telling.name();
        let digits: DigitSet = telling.deduction.eliminate.iter().map(|c| c.digit).collect();
        let count = self.links.len();
        match (self.is_loop, is_made_of_sets(telling.deduction.technique)) {
            (true, true) if count == 2 => say!(telling.summary, links_summary_double, name),
            (true, _) => say!(telling.summary, links_summary_loop, name, count),
            (false, true) => say!(telling.summary, summary_on_digits, name, digits),
            (false, false) => say!(telling.summary, links_summary, name, digits, count),
        }
    }

    fn say_two_sets(&self, text: &mut Prose, first: &StrongLink, second: &StrongLink) {
        say_set(text, first, SET_ROLES[0]);
        say_set(text, second, SET_ROLES[1]);
        text.paragraph();
        let (x, z) = (first.on.digit, first.off.digit);
        if self.is_loop {
            say!(text, links_sets_loop, x, z);
        } else if let (Bond::Cell(cell), Bond::Set(set)) = (first.bond, second.bond) {
            let (cell, cells) = (cell.role(SET_ROLES[0]), set.cells.role(SET_ROLES[1]));
            let (left, holders) = (set.digits.without(x), second.on.cells);
            say!(text, links_cell_and_set, cells, left, holders, cell, x, z);
        } else {
            say!(text, links_two_sets, x, z);
        }
    }

    fn say_links(&self, text: &mut Prose, technique: Technique) {
        let count = self.links.len();
        match technique {
            Technique::XChain => {
                let houses: Arg = self.links.iter().filter_map(|it| house_of(it.bond)).collect();
                say!(text, links_of_one_digit, houses, digit = self.start().digit)
            }
            Technique::XyChain => {
                let cells: Arg = self.links.iter().filter_map(|it| it.on.cells.first()).collect();
                say!(text, links_of_cells, cells)
            }
            Technique::Aic | Technique::GroupedAic => say!(text, links_alternating, count),
            _ => {
                for (at, link) in self.links.iter().enumerate() {
                    say_set(text, link, SET_ROLES[at % SET_ROLES.len()]);
                }
                text.paragraph();
                say!(text, links_of_sets);
                text.paragraph();
            }
        }
    }

    fn say_inferences(&self, text: &mut Prose) {
        const MOST_SPELLED_OUT: usize = 8;
        let start = self.start().denied(Role::Off);
        if self.links.len() > MOST_SPELLED_OUT {
            say!(text, links_in_turn, start, end = self.end().affirmed(Role::On));
        } else {
            let first = self.links[0].on.affirmed(Role::On);
            let rest = self.links[1..].iter().map(|link| {
                let (off, on) = (link.off.denied(Role::Off), link.on.affirmed(Role::On));
                message!(links_next, off, on)
            });
            say!(text, links_spelled_out, start, first, rest = rest.collect::<Arg>());
        }
        if self.is_loop {
            say!(text, links_close);
        }
    }

    /// Why the victims of an open chain go, whichever end is true.
    pub(super) fn say_either_end(&self, prose: &mut Prose, victims: &[Candidate]) {
        let (start, end) = (self.start(), self.end());
        if start.digit == end.digit {
            let targets: CellSet = victims.iter().map(|victim| victim.cell).collect();
            let (cells, digit) = (start.cells | end.cells, start.digit);
            say!(prose, links_ends_alike, cells as On, digit, targets as Eliminated);
        } else if start.cells == end.cells && start.cells.len() == 1 {
            let (cells, digits) = (start.cells.role(Role::On), [start.digit, end.digit]);
            say!(prose, links_either_way, facts = message!(cell_is, cells, digits));
        } else {
            let [start, end] = [start, end].map(|node| node.affirmed(Role::On));
            say!(prose, links_ends_differ, start, end);
            for &Candidate { cell, digit } in victims {
                say!(prose, links_neither, digit, cell as Eliminated);
            }
        }
    }

    /// What holds whichever way a loop runs, as far as it removes something.
    pub(super) fn say_what_loop_fixes(&self, prose: &mut Prose, telling: &Telling<'_>) {
        let locked = self.locked_digits(telling.position);
        let pairs = self.weak_links().chain([(self.end(), self.start())]);
        let pairs = pairs.chain(locked.iter().map(|node| (node, node)));
        let (mut unexplained, mut facts) = (telling.deduction.eliminate.clone(), Vec::new());
        for (a, b) in pairs {
            let count = unexplained.len();
            unexplained.retain(|&victim| !(a.rules_out(victim) && b.rules_out(victim)));
            if unexplained.len() < count {
                let (cells, digits) = (a.cells | b.cells, DigitSet::of(a.digit).with(b.digit));
                facts.push(message!(cell_is, cells as On, digits));
            }
        }
        say!(prose, links_either_way, facts);
    }

    pub(super) fn draw(&self, drawing: &mut Drawing) {
        for (at, link) in self.links.iter().enumerate() {
            let role = SET_ROLES[at % SET_ROLES.len()];
            match link.bond {
                Bond::Set(set) => drawing.cells(role, set.cells),
                Bond::Bent(set, cell) => drawing.cells(role, set.cells.with(cell)),
                Bond::Cell(cell) if self.has_sets() => drawing.cells(role, [cell]),
                _ => drawing,
            };
            let (off, on) = (link.off.candidates(), link.on.candidates());
            drawing.arrow(LinkKind::Strong, &off, &on);
            drawing.candidates(Role::Off, off).candidates(Role::On, on);
        }
        let closing = self.is_loop.then(|| (self.end(), self.start()));
        for (on, off) in self.weak_links().chain(closing) {
            drawing.arrow(LinkKind::Weak, &on.candidates(), &off.candidates());
        }
    }
}

fn house_of(bond: Bond) -> Option<House> {
    if let Bond::House(house) = bond { Some(house) } else { None }
}

fn say_set(text: &mut Prose, link: &StrongLink, role: Role) {
    if let Bond::Set(set) = link.bond {
        say!(text, links_set, house = set.house, cells = set.cells.role(role), digits = set.digits);
    } else {
        let digits = DigitSet::of(link.off.digit).with(link.on.digit);
        say!(text, fact, fact = message!(cell_is, cells = link.on.cells.role(role), digits));
    }
}
