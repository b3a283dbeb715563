//! New puzzles, from a seed.

mod dig;
mod fill;
mod goal;
mod kind;
mod level;
mod options;
mod ranges;
mod reach;
mod singles;
mod symmetry;
mod variant;

use crate::grid::Geometry;
use crate::kernel::is_minimal;
use crate::random::Random;
use crate::solution::random_solution;
pub(crate) use dig::Dig;
pub use kind::Variant;
pub use options::{GenerateError, GenerateOptions, Generated};
pub use symmetry::Symmetry;

/// Makes a puzzle.
pub fn generate(options: &GenerateOptions) -> Result<Generated, GenerateError> {
    let geometry = options.geometry()?;
    let random = &mut Random::new(options.seed ^ options.seed_mask(), options.index);
    if let Some(kind) = options.variant {
        variant::puzzle(kind, geometry, options, random)
    } else if let Some(percent) = options.fill {
        Ok(fill::board(geometry, options.symmetry, percent, random))
    } else if options.level.is_some() || options.technique.is_some() || options.has_range() {
        Ok(Generated { level: options.level, ..level::puzzle(geometry, options, random)? })
    } else {
        Ok(any_level(geometry, options, random).into())
    }
}

/// A puzzle of whatever level comes up. Large boards dug to the end are too hard for people, so
/// unless they must be minimal they stop where singles do.
fn any_level(geometry: Geometry, options: &GenerateOptions, random: &mut Random) -> Dig {
    let is_large = geometry.size() > 9;
    let mut attempts = 0;
    loop {
        let mut dig = Dig::new(geometry, options.symmetry, random);
        if is_large {
            dig.keep_singles();
        }
        if options.minimal || !is_large {
            dig.keep_unique();
        }
        attempts += 1;
        if attempts >= options.strict_attempts() || is_minimal(&dig.puzzle) {
            return dig;
        }
    }
}

#[cfg(test)]
mod tests;
