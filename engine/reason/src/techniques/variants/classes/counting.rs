//! What follows for teams: from one member, or from counting the digits of a class in a house.

use super::teams::Teams;
use super::{Class, Scheme};
use crate::budget::{Budget, Flow};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::position::Position;
use crate::premises::{Marks, Unit};
use crate::step::{Deduction, Reason, Telling, Truth};
use crate::techniques::Findings;
use crate::techniques::variants::ties::Tie;
use crate::techniques::variants::{MOST_TRUTHS, citing, fresh};

/// Every choice of a house's shares is tried, so they must be few.
const MOST_SHARES: usize = 7;

/// Some cells of a house, of which at least so many hold a digit of the class.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub cells: CellSet,
    pub least: usize,
    /// The teams that make it so, by their place in a list; none for a cell that has no other digit.
    pub by: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Count {
    pub unit: Unit,
    pub class: Class,
    pub shares: Vec<Share>,
    /// Those of the class that the shares can hold.
    pub digits: DigitSet,
}

pub(super) enum Finding {
    /// A cell has only some classes left, and so has its team.
    Member(Cell, Vec<Class>),
    /// With the team of the first share in the class, there would be too few of its digits.
    TooMany(Count),
    /// The shares use up the digits of a class.
    UsedUp(Vec<Count>),
}

pub(super) struct Sorted {
    pub scheme: Scheme,
    /// The first are those that a finding on one team is about.
    pub teams: Vec<Teams>,
    pub finding: Finding,
}

pub(in crate::techniques::variants) fn find(
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let (ties, mut found) = (Tie::all(position.model()), Vec::new());
    for scheme in Scheme::ALL {
        found.extend(Search::run(position, scheme, ties.iter(), findings.budget));
    }
    findings.budget.spend(16 * ties.len() as u64)?;
    fresh(found).into_iter().try_for_each(|step| findings.report(step))
}

struct Search<'a> {
    position: &'a Position,
    marks: Marks,
    scheme: Scheme,
    classes: Vec<Class>,
    teams: Vec<Teams>,
    found: Vec<Deduction>,
    work: usize,
}

impl<'a> Search<'a> {
    fn run<'t>(
        position: &'a Position,
        scheme: Scheme,
        ties: impl Iterator<Item = &'t Tie>,
        budget: &mut Budget,
    ) -> Vec<Deduction> {
        let (model, marks, all) =
            (position.model(), Marks::of(position), position.geometry().digits());
        let (classes, links) = (scheme.classes(all), scheme.links(all, ties, &marks));
        let (mut teams, work) = (Teams::all(&links, classes.len()), links.len().pow(2) / 4);
        teams.retain(|it| it.cells().meets(marks.open));
        let mut search = Self { position, marks, scheme, classes, teams, found: Vec::new(), work };
        (0..search.teams.len()).for_each(|at| search.follow_members(at));
        let is_open = |it: &Teams| it.cells().iter().all(|cell| search.classes_of(cell).len() > 1);
        search.teams = search.teams.iter().filter(|it| is_open(it)).cloned().collect();
        if !search.teams.is_empty() {
            Unit::houses(model).chain(Unit::groups(model)).for_each(|unit| search.count_in(unit));
        }
        let _ = budget.spend(search.work as u64);
        search.found
    }

    fn classes_of(&self, cell: Cell) -> Vec<Class> {
        self.classes.iter().copied().filter(|class| class.digits.meets(self.marks[cell])).collect()
    }

    /// What goes once the team of `member` is in one of some classes.
    fn victims(&self, teams: &Teams, member: Cell, classes: &[Class]) -> Vec<Candidate> {
        let kept = classes.iter().fold(DigitSet::EMPTY, |all, class| all | class.digits);
        let lost = |team: CellSet, cell: Cell| match (team.contains(member), classes) {
            (true, _) => self.marks[cell] - kept,
            (false, [_]) => self.marks[cell] & kept,
            _ => DigitSet::EMPTY,
        };
        let cells = teams.teams.iter().flat_map(|&team| team.iter().map(move |cell| (team, cell)));
        let open = cells.filter(|it| self.marks.open.contains(it.1));
        open.flat_map(|(team, cell)| lost(team, cell).in_cell(cell)).collect()
    }

    fn follow_members(&mut self, at: usize) {
        let teams = self.teams[at].clone();
        let known = teams.cells().iter().map(|cell| (cell, self.classes_of(cell)));
        let known = known.filter(|(_, classes)| (1..self.classes.len()).contains(&classes.len()));
        let gains =
            known.map(|(cell, classes)| (self.victims(&teams, cell, &classes), cell, classes));
        let Some((victims, member, classes)) = gains.max_by_key(|it| it.0.len()) else { return };
        if victims.is_empty() {
            return;
        }
        let teams = self.cut(at, victims.iter().map(|it| it.cell).chain([member]).collect());
        // Along one line of two classes, this is what the line allows by itself.
        if teams.clues().len() > 1 || self.classes.len() > 2 {
            self.keep(vec![teams], CellSet::EMPTY, Finding::Member(member, classes), victims);
        }
    }

    fn cut(&mut self, at: usize, cells: CellSet) -> Teams {
        self.work += self.teams[at].clues().len() * self.teams[at].links.len().pow(2) / 4;
        self.teams[at].cut_to(cells)
    }

    fn count_in(&mut self, unit: Unit) {
        let open = unit.cells & self.marks.open;
        let share = |(at, it): (usize, &Teams)| {
            let least = it.teams.iter().map(|&team| (team & open).len()).min()?;
            Some(Share { cells: it.cells() & open, least, by: Some(at) })
                .filter(|it| it.cells.len() > 1)
        };
        let linked = Vec::from_iter(self.teams.iter().enumerate().filter_map(share));
        self.work += 4 + self.teams.len();
        for class in if linked.is_empty() { Vec::new() } else { self.classes.clone() } {
            let sure = open.iter().filter(|&cell| self.marks[cell].is_subset(class.digits));
            let sure = sure.map(|cell| Share { cells: CellSet::of(cell), least: 1, by: None });
            let all = Vec::from_iter(linked.iter().copied().chain(sure).take(MOST_SHARES));
            for choice in 1..1_usize << all.len() {
                let chosen = all.iter().enumerate().filter(|(at, _)| choice >> at & 1 == 1);
                let shares = Vec::from_iter(chosen.map(|it| *it.1));
                self.work += 8;
                if shares[0].by.is_some() {
                    self.weigh(unit, class, &shares);
                }
            }
        }
    }

    /// The count of some shares, and by how many digits it is short; `None` if it is not tight.
    fn count(&self, unit: Unit, class: Class, shares: &[Share]) -> Option<(Count, usize)> {
        let cells = cells_of(shares);
        let are_apart = shares.iter().map(|it| it.cells.len()).sum::<usize>() == cells.len();
        let digits = self.marks.digits_in(cells) & class.digits;
        let short = shares.iter().map(|it| it.least).sum::<usize>().checked_sub(digits.len())?;
        let all_count = are_apart && !digits.is_empty() && shares.iter().all(|it| it.least > 0);
        all_count.then(|| (Count { unit, class, shares: shares.to_vec(), digits }, short))
    }

    fn weigh(&mut self, unit: Unit, class: Class, shares: &[Share]) {
        if matches!(self.count(unit, class, shares), Some((_, 0))) {
            self.use_up(unit, class, shares);
        }
        for (at, share) in shares.iter().enumerate() {
            for team in share.by.map_or(Vec::new(), |by| self.teams[by].teams.clone()) {
                let (cells, mut shares) = (team & share.cells, shares.to_vec());
                shares[at] = Share { cells, least: cells.len(), ..*share };
                shares.swap(0, at);
                if let (Some((mut count, 1..)), Some(member)) =
                    (self.count(unit, class, &shares), cells.first())
                {
                    let teams = self.cite(&mut count);
                    let others =
                        Vec::from_iter(self.classes.iter().copied().filter(|&it| it != class));
                    let victims = self.victims(&teams[0], member, &others);
                    self.keep(teams, sure_cells(&shares), Finding::TooMany(count), victims);
                }
            }
        }
    }

    /// Shares that are all of teams count for every class at once.
    fn use_up(&mut self, unit: Unit, class: Class, shares: &[Share]) {
        let (cells, sure) = (cells_of(shares), sure_cells(shares));
        let victims_of = |count: &Count| {
            let seeing =
                |digit| self.position.houses().common_peers(self.marks.places(cells, digit));
            let victims =
                |digit| ((seeing(digit) - cells) & self.position.places(digit)).holding(digit);
            Vec::from_iter(count.digits.iter().flat_map(victims))
        };
        let classes = self.classes.iter().filter(|&&other| sure.is_empty() || other == class);
        let counts = classes.filter_map(|&class| self.count(unit, class, shares));
        let counts = counts.filter(|(count, short)| *short == 0 && !victims_of(count).is_empty());
        let mut counts = Vec::from_iter(counts.map(|it| it.0));
        let victims = Vec::from_iter(counts.iter().flat_map(victims_of));
        if let Some(teams) = counts.iter_mut().map(|count| self.cite(count)).last() {
            self.keep(teams, sure, Finding::UsedUp(counts), victims);
        }
    }

    /// The teams that a count needs, to which its shares then refer.
    fn cite(&mut self, count: &mut Count) -> Vec<Teams> {
        let mut teams = Vec::new();
        for share in &mut count.shares {
            if let Some(by) = &mut share.by {
                teams.push(self.cut(*by, share.cells));
                *by = teams.len() - 1;
            }
        }
        teams
    }

    fn keep(
        &mut self,
        teams: Vec<Teams>,
        sure: CellSet,
        finding: Finding,
        victims: Vec<Candidate>,
    ) {
        let (model, sorted) =
            (self.position.model(), Sorted { scheme: self.scheme, teams, finding });
        let mut truths = citing(model, &sorted.clues());
        truths.extend(sure.iter().map(Truth::cell));
        if truths.len() <= MOST_TRUTHS && !victims.is_empty() {
            self.found
                .push(Deduction::new(Technique::DigitClasses, truths, sorted).eliminating(victims));
        }
    }
}

pub(super) fn cells_of(shares: &[Share]) -> CellSet {
    shares.iter().fold(CellSet::EMPTY, |all, share| all | share.cells)
}

pub(super) fn sure_cells(shares: &[Share]) -> CellSet {
    shares.iter().filter(|share| share.by.is_none()).flat_map(|share| share.cells).collect()
}

impl Sorted {
    pub fn clues(&self) -> Vec<usize> {
        self.teams.iter().flat_map(Teams::clues).collect()
    }
}

impl Reason for Sorted {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let ties = Tie::of_clues(position.model(), self.clues());
        let found = Search::run(position, self.scheme, ties.iter(), budget);
        fresh(found).into_iter().max_by_key(|step| step.eliminate.len())
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        self.narrate(telling);
    }
}
