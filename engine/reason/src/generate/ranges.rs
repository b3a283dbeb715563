//! The ratings and numbers of givens that were asked for, less those that no puzzle can have.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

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
        return refuse(format!("no puzzle rates {asked}: the scale has no step there"));
    };
    if !Level::offered(geometry).contains(&easiest.level()) {
        return refuse(format!("no {size}x{size} puzzle rates {asked}: singles solve them all"));
    }
    match options.level.zip(band) {
        None => Ok(Some(least..=most)),
        Some((_, band)) if on_scale.iter().any(|rating| band.contains(rating)) => {
            Ok(Some(least.max(*band.start())..=most.min(*band.end())))
        }
        Some((level, _)) => refuse(format!("no {level} puzzle rates {asked}")),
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
        return refuse(format!("no {size}x{size} with under {fewest} givens has one solution"));
    }
    if least > cells {
        return refuse(format!("a {size}x{size} has only {cells} cells"));
    }
    let mut totals = BTreeSet::from([0]);
    for orbit in options.symmetry.orbits(geometry) {
        totals.extend(Vec::from_iter(totals.iter().map(|total| total + orbit.len())));
    }
    let allowed = Vec::from_iter(totals.range(least.max(fewest)..=most).copied());
    if allowed.is_empty() {
        let symmetry = options.symmetry;
        return refuse(format!("no {size}x{size} with {symmetry} symmetry has {asked} givens"));
    }
    Ok(Some(allowed))
}

fn span<T: Ord + ToString>(what: &str, least: T, most: T) -> Result<String, GenerateError> {
    let [from, to] = [&least, &most].map(T::to_string);
    if least > most {
        return refuse(format!("the {what} range runs backwards, from {from} to {to}"));
    }
    Ok(if least == most { from } else { format!("{from} to {to}") })
}

fn refuse<T>(reason: String) -> Result<T, GenerateError> {
    Err(GenerateError::Impossible(reason))
}

#[cfg(test)]
mod tests;
