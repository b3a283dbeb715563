//! The ratings and numbers of givens that were asked for, less those that no puzzle can have.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use whydoku_words::{IntoArg, Message, message};

use super::options::{GenerateError, GenerateOptions};
use crate::catalogue::{Level, Rating};
use crate::grid::Geometry;
use crate::rating::is_on_the_scale;

/// The ratings that both `level` and `rating` allow.
pub(super) fn ratings(
    geometry: Geometry,
    options: &GenerateOptions,
) -> Result<Option<RangeInclusive<Rating>>, GenerateError> {
    let band = options.level.map(Level::ratings);
    let Some([least, most]) = options.rating else { return Ok(band) };
    let asked = span("rating", least, most)?;
    let tenths = least.tenths()..=most.tenths();
    let on_scale = Vec::from_iter(tenths.map(Rating::from_tenths).filter(|&r| is_on_the_scale(r)));
    let size = geometry.size();
    let Some(easiest) = on_scale.first() else {
        return refuse(message!(generate_off_the_scale, asked));
    };
    if !Level::offered(geometry).contains(&easiest.level()) {
        return refuse(message!(generate_only_singles, size, asked));
    }
    match options.level.zip(band) {
        None => Ok(Some(least..=most)),
        Some((_, band)) if on_scale.iter().any(|rating| band.contains(rating)) => {
            Ok(Some(least.max(*band.start())..=most.min(*band.end())))
        }
        Some((level, _)) => refuse(message!(generate_level_and_rating, level = level.id(), asked)),
    }
}

/// The numbers of givens that `givens` and the symmetry allow, in rising order.
pub(super) fn givens(
    geometry: Geometry,
    options: &GenerateOptions,
) -> Result<Option<Vec<usize>>, GenerateError> {
    let Some([least, most]) = options.givens else { return Ok(None) };
    let asked = span("givens", least, most)?;
    let (size, cells) = (geometry.size(), geometry.cell_count());
    // Proven for the three small boards; on any, at most one digit can be absent.
    let fewest =
        [(4, 4), (6, 8), (9, 17)].iter().find(|it| it.0 == size).map_or(size - 1, |it| it.1);
    if most < fewest {
        return refuse(message!(generate_too_few_givens, size, fewest));
    }
    if least > cells {
        return refuse(message!(generate_too_many_givens, size, cells));
    }
    let mut totals = BTreeSet::from([0]);
    for orbit in options.symmetry.orbits(geometry) {
        totals.extend(Vec::from_iter(totals.iter().map(|total| total + orbit.len())));
    }
    let allowed = Vec::from_iter(totals.range(least.max(fewest)..=most).copied());
    if allowed.is_empty() {
        let symmetry = options.symmetry.id();
        return refuse(message!(generate_symmetry_and_givens, size, symmetry, asked));
    }
    Ok(Some(allowed))
}

fn span<T: Ord + IntoArg>(what: &str, least: T, most: T) -> Result<Message, GenerateError> {
    if least > most {
        return refuse(message!(generate_backwards, what, least, most));
    }
    Ok(message!(range, is_one = least == most, least, most))
}

fn refuse<T>(reason: Message) -> Result<T, GenerateError> {
    Err(GenerateError::Impossible(reason))
}

#[cfg(test)]
mod tests;
