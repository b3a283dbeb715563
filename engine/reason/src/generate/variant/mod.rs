//! Variant puzzles, at the levels that `rate` gives them.

mod aim;
mod draft;
mod setter;
mod shapes;

use whydoku_words::message;

use super::kind::Variant;
use super::options::{GenerateError, GenerateOptions, Generated};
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
        let aim = Aim::new(variant, geometry, level);
        if let Some(draft) = (Setter { aim, geometry, symmetry, budget, random }).attempt() {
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
    if !variant.sizes().contains(&size) {
        let sizes = Vec::from_iter(variant.sizes().iter().map(|size| format!("{size}x{size}")));
        let message = message!(generate_variant_size, variant = variant.id(), sizes);
        return Err(GenerateError::Impossible(message));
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
