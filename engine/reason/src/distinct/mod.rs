//! A seed's list, less the puzzles that repeat an earlier one or its solution.

mod variant;

use std::collections::BTreeSet;

use crate::generate::{GenerateError, GenerateOptions, Generated, generate};
use crate::kernel::canonical;

/// After this many repeats in a row, the list is taken to have run out.
const PATIENCE: u32 = 20_000;
/// The solutions are taken to be used up after this many repeats in a row for each one used.
const TRIES_A_SOLUTION: usize = 30;

/// The puzzles of a seed's list from `options.index` on, with no two equivalent, and no solution
/// twice until a small board has no other. Variants are equivalent when moving cells and renaming
/// digits turns one into the other, rules and all.
///
/// A puzzle that gave up is an error in its place. Any other error is the last item; it is
/// [`GenerateError::NoMore`] when the options have no other puzzle to give.
pub struct DistinctPuzzles {
    /// For the next puzzle; none after the end.
    options: Option<GenerateOptions>,
    forms: BTreeSet<String>,
    /// None if they may repeat.
    solutions: Option<BTreeSet<String>>,
}

impl DistinctPuzzles {
    /// The list that `options` name.
    pub fn new(options: &GenerateOptions) -> Self {
        let (forms, solutions) = Default::default();
        Self { options: Some(options.clone()), forms, solutions: Some(solutions) }
    }

    /// Goes on with another list, such as a book's next level, and repeats nothing of this one.
    pub fn go_on_with(&mut self, options: &GenerateOptions) {
        self.options = Some(options.clone());
    }

    /// From here on, passes over equivalent puzzles only.
    pub fn let_solutions_repeat(&mut self) {
        self.solutions = None;
    }

    /// Notes the solution as used, unless it was and others may remain.
    fn takes_solution(&mut self, made: &Generated, repeats: usize) -> bool {
        let Some(used) = &mut self.solutions else { return true };
        if repeats > TRIES_A_SOLUTION * used.len() {
            used.clear();
        }
        used.insert(made.solution.to_string())
    }
}

fn form(made: &Generated) -> String {
    if made.rules.is_empty() {
        return canonical(&made.puzzle).to_string();
    }
    variant::form(made).to_string()
}

impl Iterator for DistinctPuzzles {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut options = self.options.take()?;
        let (mut repeated_forms, mut repeated_solutions) = (0, 0);
        while repeated_forms < PATIENCE {
            let made = generate(&options);
            options.index = options.index.wrapping_add(1);
            match &made {
                Ok(made) => {
                    let form = form(made);
                    if self.forms.contains(&form) {
                        repeated_forms += 1;
                        continue;
                    }
                    if !self.takes_solution(made, repeated_solutions) {
                        (repeated_forms, repeated_solutions) = (0, repeated_solutions + 1);
                        continue;
                    }
                    self.forms.insert(form);
                }
                Err(error) if !error.is_giving_up() => return Some(made),
                Err(_) => {}
            }
            self.options = Some(options);
            return Some(made);
        }
        Some(Err(GenerateError::NoMore { size: options.size, found: self.forms.len() }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::rules::Rules;
    use crate::testing::asked;

    fn solutions(list: &mut DistinctPuzzles, count: usize) -> Vec<String> {
        list.take(count).map(|made| made.unwrap().solution.to_string()).collect()
    }

    #[test]
    fn all_288_solutions_of_a_4x4_come_before_any_comes_again() {
        let mut list = DistinctPuzzles::new(&asked(r#"{"size": 4, "fill": 45}"#));
        let mut book = solutions(&mut list, 144);
        list.go_on_with(&asked(r#"{"size": 4, "fill": 55}"#));
        book.extend(solutions(&mut list, 144));
        assert_eq!(BTreeSet::from_iter(book).len(), 288);
        assert_eq!(BTreeSet::from_iter(solutions(&mut list, 40)).len(), 40);
    }

    /// The puzzle upside down, with each digit counted from the other end if `reverses`.
    fn flipped(made: &Generated, reverses: bool) -> Generated {
        let grid = |grid: &Grid| {
            let digits = grid.values().chunks(6).rev().flatten();
            let digits = digits.map(|&it| if reverses && it > 0 { 7 - it } else { it });
            Grid::from_values(grid.geometry(), &Vec::from_iter(digits))
        };
        let mut json = serde_json::to_string(&made.rules).unwrap();
        for row in 1..=6 {
            json = json.replace(&format!("\"R{row}C"), &format!("\"#{}C", 7 - row));
        }
        let rules: Rules = serde_json::from_str(&json.replace('#', "R")).unwrap();
        Generated { puzzle: grid(&made.puzzle), solution: grid(&made.solution), rules, ..*made }
    }

    #[test]
    fn a_variant_in_disguise_has_its_form_and_another_has_not() {
        for (variant, may_reverse) in [
            ("killer", true),
            ("x", true),
            ("anti-knight", true),
            ("whispers", true),
            ("renban", true),
            ("arrow", false),
            ("kropki", false),
        ] {
            let options =
                asked(&format!(r#"{{"size": 6, "level": "easy", "variant": "{variant}"}}"#));
            let made = generate(&options).unwrap();
            assert_eq!(form(&flipped(&made, false)), form(&made), "{variant}");
            assert_eq!(form(&flipped(&made, true)) == form(&made), may_reverse, "{variant}");
            let fuller = Generated { puzzle: made.solution.clone(), ..made.clone() };
            let other = generate(&GenerateOptions { index: 1, ..options }).unwrap();
            assert!(form(&other) != form(&made) && form(&fuller) != form(&made), "{variant}");
        }
    }

    #[test]
    fn a_variants_list_repeats_no_solution() {
        let mut list = DistinctPuzzles::new(&asked(r#"{"size": 4, "variant": "x"}"#));
        assert_eq!(BTreeSet::from_iter(solutions(&mut list, 30)).len(), 30);
    }
}
