use crate::catalogue::Technique::{self, Exocet, Msls, SkLoop, Tridagon};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, Grid};
use crate::logic::Logic;
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::{Budget, Findings};
use crate::testing::{assert_sound, puzzle, start_of, steps_of, walk};
use crate::{
    ExplainOptions, GenerateOptions, HintOptions, Voice, explain, generate, hints, practice, verify,
};

const ALL: [Technique; 4] = [Tridagon, SkLoop, Msls, Exocet];

fn found(technique: Technique, position: &Position) -> Vec<Deduction> {
    let steps = steps_of(technique, position, usize::MAX);
    steps.iter().for_each(|step| assert_sound(position, step));
    steps
}

/// An empty board whose pencil marks are drawn by hand. Rows and columns count from 1.
struct Sketch(Position);

impl Sketch {
    fn new(size: usize) -> Self {
        Self(Position::new(&Grid::empty(Geometry::new(size).unwrap())))
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        self.0.geometry().cell_at(row - 1, column - 1)
    }

    fn without(&mut self, row: usize, column: usize, lost: DigitSet) {
        lost.in_cell(self.cell(row, column)).for_each(|candidate| self.0.eliminate(candidate));
    }

    fn only(&mut self, row: usize, column: usize, kept: &str) {
        self.without(row, column, self.0.geometry().digits() - digits(kept));
    }

    fn has_gone(&self, step: &Deduction, row: usize, column: usize, lost: &str) -> bool {
        let cell = self.cell(row, column);
        step.eliminate.iter().filter(|c| c.cell == cell).map(|c| c.digit).eq(digits(lost))
    }
}

fn digits(text: &str) -> DigitSet {
    text.bytes().filter_map(|symbol| Digit::new(symbol - b'0')).collect()
}

/// Three falling diagonals and a fourth with these columns; the first cells have `guardians`.
fn diagonals(size: usize, last: [usize; 3], guardians: &[&str]) -> Sketch {
    let mut sketch = Sketch::new(size);
    let (high, wide) = (sketch.0.geometry().box_height(), sketch.0.geometry().box_width());
    let cells = (1..=3)
        .flat_map(|n| [(n, n), (n, wide + n), (high + n, n), (high + n, wide + last[n - 1])]);
    for (at, (row, column)) in cells.enumerate() {
        sketch.only(row, column, &format!("123{}", guardians.get(at).unwrap_or(&"")));
    }
    sketch
}

#[test]
fn a_tridagon_needs_one_diagonal_against_the_others() {
    for size in [9, 12, 16] {
        for rising in [[3, 2, 1], [1, 3, 2], [2, 1, 3]] {
            let sketch = diagonals(size, rising, &["45"]);
            let [step] = &found(Tridagon, &sketch.0)[..] else { panic!("{size} {rising:?}") };
            assert_eq!((step.truths.len(), step.eliminate.len()), (11, 3));
            assert!(sketch.has_gone(step, 1, 1, "123"));
        }
        for falling in [[1, 2, 3], [2, 3, 1], [3, 1, 2]] {
            assert!(found(Tridagon, &diagonals(size, falling, &["45"]).0).is_empty());
        }
    }
}

#[test]
fn several_guardians_remove_only_what_each_rules_out() {
    let sketch = diagonals(9, [3, 2, 1], &["4", "4"]);
    let step = &found(Tridagon, &sketch.0)[0];
    assert_eq!((step.truths.len(), step.eliminate.len()), (12, 7));
    assert!(sketch.has_gone(step, 1, 9, "4"));

    let mut sketch = diagonals(9, [3, 2, 1], &["4", "5"]);
    assert!(found(Tridagon, &sketch.0).is_empty());
    sketch.only(1, 9, "45");
    let step = &found(Tridagon, &sketch.0)[0];
    assert_eq!(step.truths.len(), 13);
    assert!(sketch.has_gone(step, 1, 7, "45"));
}

/// A loop round r2c2, r2c8, r8c2 and r8c8, with `stray` digits added to r2c1.
fn ring(stray: &str) -> Sketch {
    let mut sketch = Sketch::new(9);
    for (row, column, pivot, shared) in
        [(2, 2, 9, "12"), (2, 8, 8, "34"), (8, 8, 9, "12"), (8, 2, 8, "34")]
    {
        let pivot = Candidate::new(sketch.cell(row, column), Digit::new(pivot).unwrap());
        sketch.0.place(pivot);
        for (r, c) in [(row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)] {
            let own = if r == row { "56" } else { "67" };
            sketch.only(
                r,
                c,
                &format!("{shared}{own}{}", if (r, c) == (2, 1) { stray } else { "" }),
            );
        }
    }
    sketch
}

#[test]
fn an_sk_loop_needs_as_many_links_as_cells() {
    let sketch = ring("");
    let [step] = &found(SkLoop, &sketch.0)[..] else { panic!() };
    assert_eq!(step.truths.len(), 16);
    assert!(sketch.has_gone(step, 2, 5, "56") && sketch.has_gone(step, 5, 8, "67"));
    assert!(sketch.has_gone(step, 1, 3, "12") || sketch.has_gone(step, 1, 3, "126"));
    assert!(found(SkLoop, &ring("3").0).is_empty());
}

/// Four rows with two of 1 to 4 each, across four columns with two of 5 to 8.
fn crossing(size: usize, stray: &str) -> Sketch {
    let mut sketch = Sketch::new(size);
    let lines = [1, 2, 5, 9];
    for (row, ours) in lines.into_iter().zip(["12", "34", "13", "24"]) {
        for (column, theirs) in lines.into_iter().zip(["56", "78", "57", "68"]) {
            let stray = if (row, column) == (9, 9) { stray } else { "" };
            sketch.only(row, column, &format!("{ours}{theirs}{stray}"));
        }
    }
    sketch
}

#[test]
fn a_multi_sector_set_has_no_digit_to_spare() {
    for size in [9, 12, 16] {
        let sketch = crossing(size, "");
        let step = &found(Msls, &sketch.0)[0];
        assert_eq!((step.truths.len(), step.eliminate.len()), (16, 16 * (size - 4)));
        assert!(sketch.has_gone(step, 5, 7, "13") && sketch.has_gone(step, 7, 9, "68"));
        assert!(found(Msls, &crossing(size, "9").0).is_empty());
    }
}

#[test]
fn a_multi_sector_set_takes_in_a_cell_that_makes_up_the_count() {
    let mut sketch = crossing(9, "9");
    sketch.only(9, 7, "29");
    let step = &found(Msls, &sketch.0)[0];
    assert_eq!(step.truths.len(), 17);
    assert!(sketch.has_gone(step, 9, 4, "249"));
}

/// The base r1c1 and r1c2, the targets r2c4 and r3c7, and base digits in the cells `spared`.
fn exocet(spared: &[(usize, usize)]) -> Sketch {
    let mut sketch = Sketch::new(9);
    (1..=2).for_each(|column| sketch.only(1, column, "123"));
    for (digit, covers) in [("1", [4, 7]), ("2", [5, 8]), ("3", [6, 9])] {
        let outside = (4..=9).filter(|row| !covers.contains(row));
        let cells = outside.flat_map(|row| [3, 4, 7].map(|column| (row, column)));
        for (row, column) in cells.chain([(3, 4), (2, 7)]).filter(|cell| !spared.contains(cell)) {
            sketch.without(row, column, digits(digit));
        }
    }
    sketch
}

#[test]
fn an_exocet_needs_two_cover_lines_and_clear_companions() {
    let sketch = exocet(&[]);
    let [step] = &found(Exocet, &sketch.0)[..] else { panic!() };
    assert_eq!((step.truths.len(), step.eliminate.len()), (11, 12));
    assert!(sketch.has_gone(step, 2, 4, "456789") && sketch.has_gone(step, 3, 7, "456789"));
    assert!(found(Exocet, &exocet(&[(5, 3)]).0).is_empty());
    assert!(found(Exocet, &exocet(&[(3, 4)]).0).is_empty());
}

#[test]
fn two_cells_with_a_locked_digit_are_one_target() {
    let mut sketch = exocet(&[(3, 4)]);
    [1, 4, 5, 6, 7, 8, 9].into_iter().for_each(|row| sketch.without(row, 4, digits("9")));
    let step = &found(Exocet, &sketch.0)[0];
    assert_eq!(step.truths.len(), 12);
    assert!(sketch.has_gone(step, 2, 4, "45678") && sketch.has_gone(step, 3, 4, "45678"));
}

#[test]
fn a_target_loses_what_its_mirror_cells_lack() {
    let mut sketch = exocet(&[]);
    (8..=9).for_each(|column| sketch.without(3, column, digits("1")));
    let steps = found(Exocet, &sketch.0);
    assert_eq!(steps.iter().map(|step| step.truths.len()).collect::<Vec<_>>(), [11, 12]);
    assert!(sketch.has_gone(&steps[1], 2, 4, "1456789"));
}

#[test]
fn the_examples_can_spare_no_truth_however_they_are_turned() {
    for (technique, seed) in ALL.into_iter().flat_map(|t| (0..3).map(move |seed| (t, seed))) {
        let trace = practice(technique, seed, Voice::default()).unwrap();
        assert!(!found(technique, &start_of(&trace)).is_empty());
        for at in 0..trace.steps[0].truths.len() {
            let mut lesser = trace.clone();
            lesser.steps[0].truths.remove(at);
            assert!(verify(&(&lesser).into()).is_err(), "{technique} {seed} {at}");
        }
    }
}

#[test]
fn steps_hold_all_through_ordinary_puzzles_of_every_size() {
    let mut steps = 0;
    for (size, seeds) in [(4, 2), (6, 6), (9, 8), (12, 1), (16, 1)] {
        for seed in 0..seeds {
            let mut logic = Logic::new(&puzzle(size, seed).into(), &Default::default());
            for (position, _) in walk(&mut logic).step_by(2 * size) {
                steps += ALL.iter().flat_map(|&technique| found(technique, &position)).count();
            }
        }
    }
    assert!(steps > 0);
}

#[test]
fn hints_list_them_and_the_simplest_path_does_not_take_them() {
    for technique in ALL {
        let position = start_of(&practice(technique, 0, Voice::default()).unwrap());
        let mut options = ExplainOptions::default();
        options.logic.without = vec![Technique::DynamicForcingChain, Technique::NestedForcingChain];
        assert!(explain(&position, &options).steps.iter().all(|s| !s.technique.is_exotic()));
        let options = HintOptions { logic: options.logic, ..HintOptions::default() };
        assert!(hints(&position, &options).steps.iter().any(|step| step.technique == technique));
        let refusal =
            generate(&GenerateOptions { technique: Some(technique), ..Default::default() });
        assert!(refusal.unwrap_err().to_string().ends_with("on its simplest path"));
    }
}

#[test]
fn a_spent_budget_stops_each_finder() {
    for technique in ALL {
        let position = start_of(&practice(technique, 0, Voice::default()).unwrap());
        let mut budget = Budget(1);
        assert!(Findings::new(usize::MAX, &mut budget).find([technique], &position).is_empty());
        assert!(budget.is_spent());
    }
}
