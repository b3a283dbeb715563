//! The packing of f-puzzles' and SudokuPad's links.

use crate::error::ReadCause;
use crate::limits;

const BASE_64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// How many places are tried for a `//` that a server made one `/`.
const MAX_REPAIRS: usize = 32;

/// What `parse` makes of a packed text from `program`.
pub fn unpack<T>(
    packed: &str,
    program: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, ReadCause> {
    let slashes = packed.match_indices('/').take(MAX_REPAIRS);
    let repaired = slashes.map(|(at, _)| format!("{}/{}", &packed[..at], &packed[at..]));
    for packed in std::iter::once(packed.to_owned()).chain(repaired) {
        // The library reads one figure ahead, and links often lack their padding.
        let packed = packed.trim_end_matches('=').to_owned() + "A";
        match unpacked_length(&packed) {
            Some(length) if length > limits::UNPACKED => return Err(ReadCause::UnpacksTooLarge),
            Some(_) => {}
            None => continue,
        }
        let text =
            lz_str::decompress_from_base64(&packed).map(|units| String::from_utf16_lossy(&units));
        if let Some(parsed) = text.and_then(|text| parse(&text)) {
            return Ok(parsed);
        }
    }
    Err(ReadCause::damaged(program))
}

/// How long the text will be, counted no further than the limit, unless it is unsound.
///
/// A text can grow with the square of its packed length, and the library has no limit. Each code
/// names a new character or an earlier phrase, and adds a phrase one longer than the last: so
/// lengths alone tell the size.
fn unpacked_length(packed: &str) -> Option<usize> {
    let mut values = [None; 256];
    (0_usize..).zip(BASE_64).for_each(|(value, &figure)| values[usize::from(figure)] = Some(value));
    let figures = packed.bytes().map_while(|byte| values[usize::from(byte)]);
    let mut bits = figures.flat_map(|figure| (0..6).rev().map(move |bit| figure >> bit & 1));
    let mut read =
        |width: u32| (0..width).try_fold(0, |code, bit| Some(code | bits.next()? << bit));
    // The first three codes announce a short character, a long one, and the end.
    let (mut phrases, mut last, mut total) = (vec![0_usize; 3], None::<usize>, 0);
    while total <= limits::UNPACKED {
        let length = match read(phrases.len().ilog2() + 1)? {
            kind @ (0 | 1) => {
                read(8 << kind)?;
                phrases.push(1);
                1
            }
            2 => break,
            code if code == phrases.len() => last? + 1,
            code => *phrases.get(code)?,
        };
        phrases.extend(last.replace(length).map(|last| last + 1));
        total += length;
    }
    Some(total)
}
