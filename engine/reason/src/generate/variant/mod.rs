//! Variant puzzles, at levels set by the techniques that they need.

mod draft;
mod grade;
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
    let mut setter = Setter { variant, geometry, level, symmetry, budget: Budget(budget), random };
    while !setter.budget.is_spent() {
        if let Some(draft) = setter.attempt() {
            let (rules, Draft { givens: puzzle, solution, .. }) = (draft.rules(), draft);
            return Ok(Generated { puzzle, solution, verdict: Verdict::Unique, rules });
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
    if variant == Variant::Killer && options.symmetry != Symmetry::None {
        return Err(GenerateError::Impossible(message!(generate_killer_symmetry)));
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
