//! Any bytes read without a panic, the same in pieces as whole, and what they hold reads back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use whydoku_engine::{Format, Language, Reader, Record, read_one};
use whydoku_formats::read;

fuzz_target!(|bytes: &[u8]| {
    let records = read(bytes);

    let mut reader = Reader::new();
    let pieces = bytes.chunks(1 + bytes.len() % 61);
    let mut in_pieces: Vec<Record> = pieces.flat_map(|piece| reader.push(piece)).collect();
    in_pieces.extend(reader.finish());
    assert_eq!(in_pieces, records);

    let format = Format::ALL[bytes.len() % Format::ALL.len()];
    for record in records.iter().take(3) {
        match record {
            Ok(puzzle) => {
                assert!(!puzzle.title().unwrap_or_default().contains(char::is_control));
                puzzle.warning(Language::English);
                // Only f-puzzles' JSON says what size an 8x8 or a 10x10 is, and holds rules.
                let format = if puzzle.model().is_classic() { format } else { Format::FPuzzles };
                let text = format.write(std::slice::from_ref(puzzle));
                // A Sukaku without a single candidate is only a dotted rule.
                if format == Format::Sukaku && !text.contains(char::is_alphanumeric) {
                    continue;
                }
                let again = read_one(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
                assert_eq!(again.givens(), puzzle.givens(), "in\n{text}");
            }
            Err(error) => assert!(!error.message(Language::English).contains(char::is_control)),
        }
    }
});
