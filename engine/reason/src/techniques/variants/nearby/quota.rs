//! Two or three digits of a house, counted over the clues that can hold them. If clues must take them
//! all, no other cell has one; if clues can only just supply them, each gives all that it can.

use super::knots::Rival;
use super::listing_words::introduce;
use super::scene::Scene;
use crate::budget::Budget;
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::position::Position;
use crate::premises::{Marks, Unit, classes};
use crate::prose::{message, say};
use crate::step::{Deduction, Reason, Telling, Truth};
use crate::techniques::variants::{MOST_TRUTHS, citing, named};

const MOST_DIGITS: usize = 3;

#[derive(Clone)]
struct Quota {
    start: Marks,
    unit: Unit,
    digits: DigitSet,
    /// Whether the counts are the most that can be supplied, or the least that is taken.
    is_most: bool,
    rivals: Vec<(Rival, usize)>,
    /// Cells on no such clue, which count one each.
    loose: CellSet,
}

/// `whole` are the rivals that have all the cells of their pieces, wherever those lie.
pub(super) fn find(
    scene: &mut Scene<'_>,
    by_unit: &[(Unit, Vec<Rival>)],
    whole: &[Rival],
) -> Vec<Deduction> {
    let mut steps = Vec::new();
    for &(unit, ref inside) in by_unit {
        let open = unit.cells & scene.start.open;
        let mut crossing = Vec::from_iter(whole.iter().filter(|it| it.cells.meets(open)).cloned());
        crossing.retain(|_| unit.cells.len() == scene.model.geometry().size());
        if inside.is_empty() && crossing.is_empty() {
            continue;
        }
        for digits in choices(scene.start.digits_in(open), MOST_DIGITS).filter(|it| it.len() > 1) {
            scene.work(2 + 2 * (inside.len() + crossing.len()));
            steps.extend(taken(scene, unit, digits, inside));
            steps.extend(supplied(scene, unit, digits, &crossing));
        }
    }
    steps
}

/// The sets of up to so many of some digits.
fn choices(digits: DigitSet, most: usize) -> impl Iterator<Item = DigitSet> {
    let mut sets = vec![DigitSet::EMPTY];
    for digit in digits {
        sets.extend(Vec::from_iter(
            sets.iter().filter(|it| it.len() < most).map(|it| it.with(digit)),
        ));
    }
    sets.into_iter()
}

fn counts(rival: &Rival, digits: DigitSet) -> impl Iterator<Item = usize> {
    rival.sets.iter().map(move |&set| (set & digits).len())
}

fn taken(scene: &Scene<'_>, unit: Unit, digits: DigitSet, rivals: &[Rival]) -> Option<Deduction> {
    let (marks, mut left, mut chosen) = (&scene.start, unit.cells & scene.start.open, Vec::new());
    for rival in rivals {
        let least = counts(rival, digits).min()?;
        let is_bare = rival.cells.iter().filter(|&it| marks[it].is_subset(digits)).count() >= least;
        if !is_bare && rival.cells.is_subset(left) {
            left -= rival.cells;
            chosen.push((rival, least));
        }
    }
    let loose: CellSet = left.iter().filter(|&cell| marks[cell].is_subset(digits)).collect();
    let victims = (left - loose).iter().flat_map(|cell| (marks[cell] & digits).in_cell(cell));
    Quota::step(scene, (unit, digits, false), &chosen, loose, victims)
}

fn supplied(
    scene: &Scene<'_>,
    unit: Unit,
    digits: DigitSet,
    rivals: &[Rival],
) -> Option<Deduction> {
    let (marks, mut chosen) = (&scene.start, Vec::new());
    let mut loose: CellSet = unit.cells.iter().filter(|&it| marks[it].meets(digits)).collect();
    let offers = rivals.iter().filter_map(|rival| Some((rival, counts(rival, digits).max()?)));
    let saving = |loose: CellSet, (rival, most): &(&Rival, usize)| {
        (rival.cells & loose).len().saturating_sub(*most)
    };
    while let Some(best) =
        offers.clone().max_by_key(|it| saving(loose, it)).filter(|it| saving(loose, it) > 0)
    {
        loose -= best.0.cells;
        chosen.push(best);
    }
    // A rival that covers one place saves nothing, but has no such digit to spare elsewhere.
    for (rival, most) in offers.filter(|it| it.1 == 1 && !it.0.cells.is_subset(unit.cells)) {
        let spares = marks.digits_in(rival.cells - unit.cells).meets(digits);
        if spares && rival.cells.meets(loose) && !chosen.is_empty() {
            loose -= rival.cells;
            chosen.push((rival, most));
        }
    }
    let on_rivals = chosen.iter().flat_map(|&(rival, most)| {
        let full = rival.sets.iter().filter(move |&&set| (set & digits).len() == most);
        let kept: DigitSet = full.copied().flatten().collect();
        let kept = move |cell| if unit.cells.contains(cell) { kept } else { kept - digits };
        rival.cells.iter().flat_map(move |cell| (marks[cell] - kept(cell)).in_cell(cell))
    });
    let victims =
        loose.iter().flat_map(|cell| (marks[cell] - digits).in_cell(cell)).chain(on_rivals);
    Quota::step(scene, (unit, digits, true), &chosen, loose, victims)
}

impl Quota {
    fn step(
        scene: &Scene<'_>,
        (unit, digits, is_most): (Unit, DigitSet, bool),
        rivals: &[(&Rival, usize)],
        loose: CellSet,
        victims: impl Iterator<Item = Candidate>,
    ) -> Option<Deduction> {
        let count = rivals.iter().map(|it| it.1).sum::<usize>() + loose.len();
        let all_count = rivals.iter().all(|it| it.1 > 0) && rivals.len() + loose.len() > 1;
        if count != digits.len() || rivals.is_empty() || !all_count {
            return None;
        }
        let victims = Some(Vec::from_iter(victims)).filter(|it| !it.is_empty())?;
        let rivals = rivals.iter().map(|&(rival, count)| (rival.clone(), count)).collect();
        let quota = Self { start: scene.start.clone(), unit, digits, is_most, rivals, loose };
        let mut truths = citing(scene.model, &quota.clues());
        match is_most {
            true => truths.extend(digits.iter().map(|digit| unit.truth(Some(digit)))),
            false => truths.extend(loose.iter().map(Truth::cell)),
        }
        let is_short = truths.len() <= MOST_TRUTHS;
        is_short.then(|| Deduction::new(Technique::DigitCount, truths, quota).eliminating(victims))
    }

    fn clues(&self) -> Vec<usize> {
        self.rivals.iter().flat_map(|it| it.0.knot().clues()).collect()
    }
}

impl Reason for Quota {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let mut scene = Scene::new(position.model(), Marks::of(position));
        let open = scene.start.open;
        let renewed = self
            .rivals
            .iter()
            .filter_map(|(it, _)| Rival::of(&mut scene, &it.pieces, it.cells & open));
        let rivals = Vec::from_iter(renewed);
        let _ = scene.charge(budget);
        let is_unplaced = !scene.start.digits_in(self.unit.cells - open).meets(self.digits);
        let weigh = if self.is_most { supplied } else { taken };
        is_unplaced.then(|| weigh(&scene, self.unit, self.digits, &rivals))?
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (&Self { unit, digits, is_most, loose, .. }, model) = (self, telling.position.model());
        let knots = Vec::from_iter(self.rivals.iter().map(|it| it.0.knot()));
        let (clues, cells) = (named(model, &self.clues()), knots.iter().flat_map(|it| it.cells()));
        let marks = unit.cells.iter().flat_map(|cell| (self.start[cell] & digits).in_cell(cell));
        unit.light(&mut telling.drawing, Role::Cover);
        telling.drawing.cells(Role::Base, cells).cells(Role::Alternate, loose);
        telling.drawing.candidates(Role::Cover, marks);
        say!(telling.summary, quota_summary, clues = &clues, unit, digits, is_most);
        match is_most {
            true => {
                say!(telling.text, quota_needed, unit as Cover, digits, clues, loose as Alternate)
            }
            false => say!(telling.text, quota_counted, unit as Cover, digits, clues),
        }
        introduce(&mut Scene::new(model, self.start.clone()), &mut telling.text, &knots);
        let alike = classes::<_, _, Vec<_>>(&self.rivals, |it| it.1);
        match alike[..] {
            [(count, ref all)] => {
                say!(telling.text, quota_of_each, rivals = all.len(), is_most, count)
            }
            _ => {
                let counts = self.rivals.iter().map(|it| message!(quota_count, count = it.1));
                say!(telling.text, quota_in_turn, is_most, counts = Vec::from_iter(counts))
            }
        }
        match is_most {
            true => say!(telling.text, quota_just_enough, unit as Cover, loose as Alternate),
            false => say!(telling.text, quota_used_up, digits, loose as Alternate),
        }
        telling.conclude();
    }
}
