//! The houses worth adding up, or setting against each other, as the clues and digits suggest them.
//!
//! Every few lines of one direction are tried. Against them go the regions, and then the lines
//! across, that leave the fewest open cells which no clue accounts for. That finds Phistomefel's
//! ring and its relatives where a setter has built on one.

use std::collections::{BTreeMap, BTreeSet};

use super::addend::Addend;
use super::scale::{Picks, Scale};
use crate::grid::{CellSet, HouseKind, Slots};
use crate::premises::marks::Marks;
use crate::rules::Model;

/// The most houses on a side, up to a 9x9. A larger board has too many ways to choose so many.
const MOST_HOUSES: usize = 4;
const MOST_ON_A_LARGE_BOARD: usize = 2;
/// The most open cells in a total that is worked out exactly.
const MOST_CELLS: usize = 4;
/// How many clues are joined with no house, and how many more cells there may be on the way.
const MOST_JOINED: usize = 4;
const CELLS_A_CLUE: usize = 2;
/// The work allowed for joining clues.
const MOST_WORK: u64 = 150_000;

/// Some houses, the clues that cancel much of what is left of them, and how many cells then remain.
pub(crate) struct Overlay {
    pub houses: Picks,
    pub clues: Picks,
    left: usize,
}

impl Overlay {
    pub fn picks(&self) -> impl Iterator<Item = (usize, i32)> {
        self.houses.iter().chain(&self.clues).copied()
    }
}

/// All that stays the same until a cell is filled.
pub(crate) struct Overlays {
    pub addends: Vec<Addend>,
    /// Those that leave least come first.
    pub all: Vec<Overlay>,
    /// The tallies that leave few cells, the shortest first.
    pub small: Vec<Picks>,
    pub work: u64,
}

impl Overlays {
    pub fn new(model: &Model, marks: &Marks) -> Self {
        let addends = Addend::exact(model, marks);
        let mut scale = Scale::new(&addends);
        let all = overlays(&mut scale, model);
        let work = std::mem::take(&mut scale.work);
        let small = small_tallies(&mut scale, &all);
        let work = work + scale.work;
        Self { addends, all, small, work }
    }
}

/// The load, less what each clue could take off it.
fn left(scale: &mut Scale<'_>) -> i32 {
    scale.work += scale.addends.len() as u64 / 6;
    scale.load - scale.touching().map(|at| scale.relief(at).0.max(0)).sum::<i32>()
}

/// Each choice of up to `most` of these.
fn choices(among: &[usize], most: usize) -> impl Iterator<Item = Picks> {
    let sets =
        (1..1_u32 << among.len().min(16)).filter(move |set| set.count_ones() as usize <= most);
    sets.map(|set| Slots::from_bits(set as u16).iter().map(|slot| (among[slot], 1)).collect())
}

fn overlays(scale: &mut Scale<'_>, model: &Model) -> Vec<Overlay> {
    let of_kind = |wanted: Option<HouseKind>| -> Vec<usize> {
        let is_wanted = |at: &usize| {
            scale.addends[*at].unit().is_some_and(|it| it.as_house().map(|it| it.kind) == wanted)
        };
        (0..scale.addends.len()).filter(is_wanted).collect()
    };
    let [rows, columns, boxes] =
        [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|it| of_kind(Some(it)));
    let groups = of_kind(None);
    let regions = [&boxes[..], &groups].concat();
    let most = if model.geometry().size() <= 9 { MOST_HOUSES } else { MOST_ON_A_LARGE_BOARD };
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    let mut note = |scale: &mut Scale<'_>| {
        let [one, other] = scale.sides;
        if !scale.cells().is_empty() && seen.insert([one.min(other), one.max(other)]) {
            let houses = scale.picks.clone();
            scale.absorb_clues();
            let (clues, left) = (scale.picks[houses.len()..].to_vec(), scale.cells().len());
            clues.iter().for_each(|&(clue, sign)| scale.add(clue, -sign));
            found.push(Overlay { houses, clues, left });
        }
    };
    for houses in choices(&boxes, most).chain(choices(&groups, 1)) {
        scale.set(houses);
        note(scale);
    }
    for (along, across) in [(&rows, &columns), (&columns, &rows)] {
        for lines in choices(along, most) {
            let count = lines.len();
            scale.set(lines.iter().copied());
            note(scale);
            take_away_the_best(scale, across, count);
            note(scale);
            scale.set(lines);
            let (mut least, mut room) = (left(scale), count);
            for &region in &regions {
                let inside = (scale.addends[region].cells & scale.sides[0]).len();
                if room > 0 && 3 * inside > scale.addends[region].cells.len() {
                    let without = scale.trying(region, -1, left);
                    if without < least {
                        scale.add(region, -1);
                        (least, room) = (without, room - 1);
                    }
                }
            }
            note(scale);
            if (1..count).contains(&room) {
                take_away_the_best(scale, across, room);
                note(scale);
            }
        }
    }
    found.sort_by_key(|overlay| (overlay.left, overlay.houses.len()));
    found
}

fn take_away_the_best(scale: &mut Scale<'_>, lines: &[usize], count: usize) {
    let mut ranked = Vec::from_iter(lines.iter().map(|&line| (scale.trying(line, -1, left), line)));
    ranked.sort_unstable();
    ranked.into_iter().take(count).for_each(|(_, line)| scale.add(line, -1));
}

/// By the cells left on each side, the shortest tally that leaves them.
type Shortest = BTreeMap<[CellSet; 2], Picks>;

fn small_tallies(scale: &mut Scale<'_>, overlays: &[Overlay]) -> Vec<Picks> {
    let mut found = Shortest::new();
    let near = overlays.iter().take_while(|it| it.left <= MOST_CELLS + 2 * CELLS_A_CLUE);
    for clue in (0..scale.addends.len())
        .filter(|&at| scale.addends[at].unit().is_none())
        .collect::<Vec<_>>()
    {
        scale.set([(clue, 1)]);
        join_clues(scale, MOST_JOINED - 1, &mut found);
    }
    for overlay in near.filter(|overlay| !overlay.clues.is_empty()) {
        scale.set(overlay.picks());
        join_clues(scale, 1, &mut found);
    }
    let mut found = Vec::from_iter(found.into_values().filter(|picks| picks.len() > 1));
    found.sort_by_key(Vec::len);
    found
}

/// Notes the tally if it is small, and each that up to so many `more` clues make of it.
fn join_clues(scale: &mut Scale<'_>, more: usize, found: &mut Shortest) {
    let (count, [one, other]) = (scale.cells().len(), scale.sides);
    if (1..=MOST_CELLS).contains(&count) {
        let known =
            found.entry([one.min(other), one.max(other)]).or_insert_with(|| scale.picks.clone());
        if known.len() > scale.picks.len() {
            known.clone_from(&scale.picks);
        }
    }
    if more == 0 || scale.work > MOST_WORK {
        return;
    }
    scale.work += scale.addends.len() as u64 / 4;
    for clue in scale.touching().collect::<Vec<_>>() {
        scale.trying(clue, scale.relief(clue).1, |scale| {
            if (1..=MOST_CELLS + CELLS_A_CLUE * (more - 1)).contains(&scale.cells().len()) {
                join_clues(scale, more - 1, found);
            }
        });
    }
}
