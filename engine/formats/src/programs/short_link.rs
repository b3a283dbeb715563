//! SudokuPad's short links, which hold only an id. Nothing is fetched here.

use crate::error::ReadCause;

/// `js/short-links.mjs` has the same address, and takes the same ids.
const PUZZLES: &str = "https://sudokupad.app/api/puzzle/";
const LONGEST_ID: usize = 200;

/// Says where the puzzle is kept, unless the id could lead anywhere else.
pub fn cause(path: &str) -> ReadCause {
    let folders = ["api/puzzle/", "webapp/"];
    let id = folders.iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(path);
    let id = id.trim_end_matches(['/', '.', ',', '!']);
    let is_name = |part: &str| {
        part.starts_with(|letter| letter != '.')
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.~".contains(&byte))
    };
    match id.len() <= LONGEST_ID && id.split('/').all(is_name) {
        true => ReadCause::ShortLink { address: format!("{PUZZLES}{id}") },
        false => ReadCause::OnlyAnId,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_link_gives_the_address_of_its_puzzle_and_no_other() {
        let cause = |link: &str| crate::read_one(link).unwrap_err().cause;
        for (link, id) in [
            ("https://sudokupad.app/abc123", "abc123"),
            ("sudokupad.app/a-setter/my_no.2/?setting-nogrid=1#top", "a-setter/my_no.2"),
            ("https://sudokupad.app/a-setter%2Fmine.", "a-setter/mine"),
            ("https://app.crackingthecryptic.com/sudoku/Ab3dEf", "Ab3dEf"),
            ("https://app.crackingthecryptic.com/webapp/Ab3dEf", "Ab3dEf"),
            ("https://sudokupad.app/?puzzleid=Ab3dEf", "Ab3dEf"),
            ("https://sudokupad.app/api/puzzle/abc123", "abc123"),
        ] {
            assert_eq!(cause(link), ReadCause::ShortLink { address: format!("{PUZZLES}{id}") });
        }
        let long = "a".repeat(LONGEST_ID + 1);
        for id in ["../admin", "a/%2e%2e/b", "a//b", "a%252Fb", "a%5Cb", "a@b", "a%0Ab", &long] {
            assert_eq!(cause(&format!("https://sudokupad.app/{id}")), ReadCause::OnlyAnId, "{id}");
        }
    }
}
