//! Variant puzzles, at the levels that `rate` gives them.

mod aim;
mod draft;
mod setter;
mod shapes;

use whydoku_words::message;

use super::kind::Variant;
use super::options::{GenerateError, GenerateOptions, Generated};
use super::symmetry::Symmetry;
use crate::budget::Budget;
use crate::catalogue::Level;
use crate::grid::Geometry;
use crate::kernel::Verdict;
use crate::random::Random;
use aim::Aim;
use draft::Draft;
use setter::Setter;

pub(super) fn puzzle(
    variant: Variant,
    geometry: Geometry,
    options: &GenerateOptions,
    random: &mut Random,
) -> Result<Generated, GenerateError> {
    check(variant, geometry, options)?;
    let &GenerateOptions { level, symmetry, budget, .. } = options;
    let budget = &mut Budget(budget);
    while !budget.is_spent() {
        let level = level.unwrap_or_else(|| {
            let offered = Level::offered(geometry);
            offered[random.below(offered.len().min(Level::Hard as usize + 1))]
        });
        let aim = Aim { variant, geometry, symmetry, level };
        if let Some(draft) = (Setter { aim, budget, random }).attempt() {
            let (rules, Draft { givens: puzzle, solution, .. }) = (draft.rules(), draft);
            let (verdict, level) = (Verdict::Unique, Some(level));
            return Ok(Generated { puzzle, solution, verdict, rules, level });
        }
    }
    Err(GenerateError::GaveUp)
}

fn check(
    variant: Variant,
    geometry: Geometry,
    options: &GenerateOptions,
) -> Result<(), GenerateError> {
    let for_classics = [
        ("minimal", options.minimal),
        ("fill", options.fill.is_some()),
        ("technique", options.technique.is_some()),
        ("needs-level", options.needs_level),
        ("rating", options.rating.is_some()),
        ("givens", options.givens.is_some()),
    ];
    if let Some((name, _)) = for_classics.into_iter().find(|&(_, is_set)| is_set) {
        return Err(GenerateError::Conflict("variant", name));
    }
    let size = geometry.size();
    let only_as = |variant: String, sizes: &[usize]| {
        let sizes = Vec::from_iter(sizes.iter().map(|size| format!("{size}x{size}")));
        Err(GenerateError::Impossible(message!(generate_variant_size, variant, sizes)))
    };
    if !variant.sizes().contains(&size) {
        return only_as(variant.to_string(), variant.sizes());
    }
    // Under every symmetry at once, a small board has too few patterns of cages.
    if (variant, options.symmetry) == (Variant::Killer, Symmetry::Full) {
        match options.level {
            Some(level) if level > Level::Medium && size < 9 => {
                return only_as(format!("killer (symmetry full, level {level})"), &[9]);
            }
            _ if size < 6 => return only_as("killer (symmetry full)".to_owned(), &[6, 9]),
            _ => {}
        }
    }
    match options.level {
        Some(level) if !Level::offered(geometry).contains(&level) => {
            Err(GenerateError::Level { size, level })
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests;
