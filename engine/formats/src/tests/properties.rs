//! Seeded properties of the reader and the writers together.

use whydoku_board::grid::{Candidate, Cell, Geometry};
use whydoku_board::position::Position;
use whydoku_board::random::Random;

use super::*;

const ALPHABETS: [Alphabet; 4] =
    [Alphabet::Standard, Alphabet::Hexadecimal, Alphabet::Letters, Alphabet::Numbers];
const TITLES: [&str; 8] = [
    "",
    "Monday's \"hard\" one, no. 3; 1234",
    "=HYPERLINK(\"x\")",
    "'-1",
    "</game><b>&amp;",
    "1.3..4.22.4..3.1",
    "# [Puzzle] https://sudoku.example/?s=1",
    "Ｆácil — 難しい",
];

/// A puzzle with any share of its givens, sometimes with a clash, some moves and a title.
fn any_puzzle(random: &mut Random, sizes: &[usize]) -> Puzzle {
    let size = sizes[random.below(sizes.len())];
    let mut givens = puzzle(size, random.below(8) as u64);
    let geometry = givens.geometry();
    let full = whydoku_kernel::first(&givens).unwrap();
    let true_at = |cell: Cell| Candidate::new(cell, full.get(cell).unwrap());
    let mut some_cells = |share: usize| -> Vec<Cell> {
        let share = [0, 0, 1, share][random.below(4)];
        geometry.cells().iter().filter(|_| random.below(16) < share).collect()
    };
    let kept = givens.filled().first();
    some_cells(16)
        .into_iter()
        .filter(|&cell| Some(cell) != kept)
        .for_each(|cell| givens.set(cell, None));
    let placed: Vec<Candidate> = some_cells(12).into_iter().map(true_at).collect();
    let any_digit = |cell: Cell| Candidate::new(cell, true_at(Cell::new(cell.index() / 2)).digit);
    let eliminated: Vec<Candidate> = some_cells(16).into_iter().map(any_digit).collect();
    if random.below(8) == 0 && placed.is_empty() {
        let wrong = any_digit(Cell::new(random.below(size * size)));
        givens.set(wrong.cell, Some(wrong.digit));
    }
    let alphabet =
        if size > 9 { ALPHABETS[random.below(4)] } else { ALPHABETS[random.below(8) / 7 * 2] };
    let position = Position::after(&givens, &placed, &eliminated).unwrap();
    Puzzle::new(&position, alphabet).with_title(TITLES[random.below(TITLES.len())])
}

/// Any but the canonical form, which writes another puzzle, and links, which solve it.
fn any_format(random: &mut Random) -> Format {
    let is_plain = |it: &&Format| **it != Format::Canonical && it.site().is_none();
    let formats = Vec::from_iter(Format::ALL.iter().filter(is_plain));
    *formats[random.below(formats.len())]
}

fn any_file(random: &mut Random) -> (Format, Vec<Puzzle>) {
    let format = any_format(random);
    let one_size = [Geometry::SIZES[random.below(5)]];
    let sizes = if random.below(2) == 0 { &one_size[..] } else { &Geometry::SIZES };
    (format, (0..=random.below(6)).map(|_| any_puzzle(random, sizes)).collect())
}

#[test]
fn every_format_reads_back_the_same() {
    for seed in 0..800 {
        let (format, puzzles) = any_file(&mut Random::new(seed, 0));
        let text = format.write(&puzzles);
        let records = read(&text);
        assert_eq!(records.len(), puzzles.len(), "seed {seed}: {records:?}\n{text}");
        for (written, record) in puzzles.iter().zip(records) {
            let read = record.unwrap_or_else(|error| panic!("seed {seed}: {error}\n{text}"));
            assert_eq!(read.givens(), written.givens(), "seed {seed}\n{text}");
            if !matches!(format, Format::Line | Format::Sukaku) {
                assert_eq!(read.title(), written.title(), "seed {seed}\n{text}");
            }
            if format == Format::Sukaku {
                let placed = Position::after(read.givens(), written.placed(), read.eliminated());
                assert_eq!(placed.unwrap(), written.position(), "seed {seed}\n{text}");
            } else if format.keeps_moves() {
                assert_eq!(read.position(), written.position(), "seed {seed}\n{text}");
            }
        }
    }
}

#[test]
fn titles_stay_text() {
    let titled = |title| read_one(line(4, 1)).unwrap().with_title(title);
    assert!(Format::Csv.record(&titled("=1+\"2\"")).ends_with(",\"'=1+\"\"2\"\"\"\n"));
    assert!(
        Format::OpenSudoku
            .record(&titled("\"/><b>&"))
            .ends_with("note=\"&quot;/&gt;&lt;b&gt;&amp;\"/>\n")
    );
    assert_eq!(titled("a\n\u{1b}]0;b\u{7}\u{9b}c").title(), Some("a  c"));
}

#[test]
fn a_slip_in_one_puzzle_leaves_the_others_as_they_were() {
    for seed in 0..800 {
        let random = &mut Random::new(seed, 1);
        let format = any_format(random);
        let size = Geometry::SIZES[random.below(5)];
        let puzzles =
            [0, 1, 2].map(|n| Puzzle::new(&puzzle(size, seed % 8 + n).into(), Alphabet::Standard));
        let mut records = puzzles.clone().map(|puzzle| format.record(&puzzle));
        let slipped = random.below(3);
        let cells: Vec<usize> =
            records[slipped].match_indices(['.', '0', '1', '2']).map(|(at, _)| at).collect();
        let at = cells[random.below(cells.len())];
        let slip = ["", "..", "Z", "o", "?", "é"][random.below(6)];
        records[slipped].replace_range(at..=at, slip);
        let text = [format.header(), &records.join(format.separator()), format.footer()].concat();
        let found = outcomes(&text);
        assert_eq!(found.len(), 3, "seed {seed}: {found:?}\n{text}");
        for index in (0..3).filter(|&index| index != slipped) {
            assert_eq!(found[index], puzzles[index].givens().to_string(), "seed {seed}\n{text}");
        }
    }
}

/// Files of every format run together, with some bytes lost, doubled or changed.
fn damaged_text(random: &mut Random) -> Vec<u8> {
    const STRAYS: &[u8] = b"\n\n\r\t ,;|\"'#<>[]+-.0159AG:={}\xC3\xA9";
    let mut bytes = Vec::new();
    for _ in 0..3 {
        let (format, puzzles) = any_file(random);
        bytes.extend(format.write(&puzzles).bytes());
        bytes.extend(
            (0..random.below(4)).flat_map(|seed| (line(9, seed as u64) + "\n").into_bytes()),
        );
    }
    for _ in 0..random.below(20) {
        let at = random.below(bytes.len());
        let end = bytes.len().min(at + random.below(3) * random.below(30));
        bytes.splice(at..end, [STRAYS[random.below(STRAYS.len())]]);
    }
    bytes
}

#[test]
fn the_records_do_not_depend_on_how_the_bytes_arrive() {
    for seed in 0..150 {
        let random = &mut Random::new(seed, 2);
        let bytes = damaged_text(random);
        let mut reader = Reader::new();
        let mut records: Vec<Record> =
            bytes.chunks(1 + random.below(90)).flat_map(|b| reader.push(b)).collect();
        records.extend(reader.finish());
        assert_eq!(records, read(&bytes), "seed {seed}");
    }
}

#[test]
fn the_short_cut_finds_the_same_puzzles() {
    let mut skipped = 0;
    for seed in 0..150 {
        let bytes = damaged_text(&mut Random::new(seed, 3));
        let outcome = |record: Record| record.map(|puzzle| puzzle.givens().to_string());
        let (mut reader, mut found) = (Reader::new(), Vec::new());
        for text in bytes.split_inclusive(|&byte| byte == b'\n') {
            let plain = |at: usize| {
                found.push(Ok(str::from_utf8(&text[at..][..81]).unwrap().replace('0', ".")))
            };
            match reader.skip_plain_lines(text, plain) {
                0 => found.extend(reader.push(text).into_iter().map(outcome)),
                _ => skipped += 1,
            }
        }
        found.extend(reader.finish().into_iter().map(outcome));
        assert_eq!(found, read(&bytes).into_iter().map(outcome).collect::<Vec<_>>(), "seed {seed}");
    }
    assert!(skipped > 150);
}
