//! Teams and counts in words.

use super::counting::{Count, Finding, Sorted, cells_of, sure_cells};
use super::{Class, Scheme};
use crate::catalogue::Role;
use crate::grid::CellSet;
use crate::prose::{Arg, IntoArg, Message, message, say};
use crate::step::Telling;
use crate::techniques::variants::named;

const COLOURS: [Role; 3] = [Role::Base, Role::Alternate, Role::Extra];

impl Class {
    /// "a low digit"
    fn one(self) -> Message {
        message!(class_one, class = self.name, digits = self.digits)
    }

    /// "low digits"
    fn many(self) -> Message {
        message!(class_many, class = self.name, digits = self.digits)
    }

    fn range(self) -> Message {
        message!(class_range, first = self.digits.first(), last = self.digits.iter().last())
    }
}

impl Sorted {
    pub(super) fn narrate(&self, telling: &mut Telling<'_>) {
        let model = telling.position.model();
        let (classes, clues) =
            (self.scheme.classes(model.geometry().digits()), named(model, &self.clues()));
        let (prose, [one, two]) = (&mut telling.text, [classes[0], classes[1]]);
        match self.scheme {
            Scheme::Height => say!(prose, classes_by_height, low = one.range(), high = two.range()),
            Scheme::Parity => say!(prose, classes_by_parity),
            Scheme::Thirds => {
                say!(
                    prose,
                    classes_by_thirds,
                    low = one.range(),
                    middle = two.range(),
                    high = classes[2].range()
                )
            }
            Scheme::Remainders => {
                say!(
                    prose,
                    classes_by_remainders,
                    classes = Arg::from_iter(classes.iter().map(|it| it.digits))
                )
            }
        }
        let keeps = self.teams.iter().flat_map(|it| &it.links).any(|link| link.is_same);
        match classes.len() {
            2 => say!(
                prose,
                classes_alternate,
                clues = &clues,
                keeps,
                one = one.one(),
                other = two.one()
            ),
            _ => say!(prose, classes_repeat, clues = &clues),
        }
        for teams in &self.teams {
            teams
                .teams
                .iter()
                .zip(COLOURS)
                .for_each(|(&team, role)| _ = telling.drawing.cells(role, team));
        }
        let victims = telling.deduction.victim_cells();
        match &self.finding {
            Finding::Member(member, own) => {
                let kinds = Arg::from_iter(own.iter().map(|class| class.one()));
                say!(telling.summary, classes_member_summary, clues, member, kinds = &kinds);
                self.tell_teams(telling, 0, victims.with(*member));
                say!(telling.text, classes_member, member, kinds);
            }
            Finding::TooMany(count) => {
                let Count { unit, class, digits, ref shares } = *count;
                say!(telling.summary, classes_too_many_summary, clues, unit, kind = class.many());
                self.tell_teams(telling, 0, victims | shares[0].cells);
                self.tell_shares(telling, count, 1);
                let (cells, total) =
                    (shares[0].cells, shares.iter().map(|it| it.least).sum::<usize>());
                say!(
                    telling.text,
                    classes_too_many,
                    cells,
                    unit as Cover,
                    total,
                    digits,
                    kind = class.many()
                );
                let others = classes.iter().filter(|&&other| other != class).map(|it| it.one());
                say!(telling.text, classes_verdict, kinds = Arg::from_iter(others));
            }
            Finding::UsedUp(counts) => {
                let kinds = Arg::from_iter(counts.iter().map(|count| count.class.many()));
                say!(telling.summary, classes_used_up_summary, clues, unit = counts[0].unit, kinds);
                for count in counts {
                    self.tell_shares(telling, count, 0);
                    let Count { unit, digits, .. } = *count;
                    say!(telling.text, classes_used_up, unit as Cover, digits);
                }
            }
        }
        telling.conclude();
    }

    /// Which of some cells go together.
    fn tell_teams(&self, telling: &mut Telling<'_>, at: usize, cells: CellSet) {
        let teams = self.teams[at].teams.iter().map(|&team| team & cells).zip(COLOURS);
        let sets = teams.filter(|it| !it.0.is_empty()).map(|(team, role)| team.role(role));
        say!(telling.text, classes_teams, sets = Arg::from_iter(sets));
    }

    /// How many digits of the class each share holds, from one share on.
    fn tell_shares(&self, telling: &mut Telling<'_>, count: &Count, from: usize) {
        let (shares, sure) = (&count.shares[from..], sure_cells(&count.shares));
        let marks = cells_of(&count.shares).iter();
        let marks =
            marks.flat_map(|it| (telling.position.candidates(it) & count.digits).in_cell(it));
        count.unit.light(&mut telling.drawing, Role::Cover);
        telling.drawing.cells(Role::Extra, sure).candidates(Role::Cover, marks);
        let linked = shares.iter().filter(|share| share.by.is_some());
        let linked = Vec::from_iter(
            linked.map(|it| message!(class_share, least = it.least, cells = it.cells)),
        );
        if !linked.is_empty() {
            say!(telling.text, classes_shares, kind = count.class.many(), shares = linked);
        }
        if !sure.is_empty() {
            say!(telling.text, classes_sure, cells as Extra = sure, kind = count.class.one());
        }
    }
}
