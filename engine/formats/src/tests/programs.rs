//! Other programs' own forms of a classic puzzle.

use super::*;

/// Runs of blanks as letters from `one`, up to `z`, between the givens.
pub fn run_lengths(values: &[usize], one: u8, given: impl Fn(usize) -> String) -> String {
    let run = |run: &[usize]| match run[0] {
        0 => run
            .chunks(usize::from(b'z' - one) + 1)
            .map(|part| char::from(one + part.len() as u8 - 1))
            .collect(),
        value => given(value),
    };
    values.chunk_by(|a, b| a + b == 0).map(run).collect()
}

pub fn in_base(number: usize, radix: usize, width: u32) -> String {
    let figure = |place| char::from_digit((number / radix.pow(place) % radix) as u32, 36).unwrap();
    (0..width).rev().map(figure).collect()
}

#[test]
fn links_and_ids_give_their_puzzles() {
    for seed in 0..6 {
        let a = line(9, seed);
        let cells = values(&a);
        let short = |run: &[usize]| -> String {
            let letter = |part: &[usize]| {
                b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
                    [part[0] + 10 * (part.len() - 1)]
            };
            run.chunks(6).map(letter).map(char::from).collect()
        };
        let flagged =
            |&value: &usize| in_base(if value > 0 { 1 << value | 1 } else { 1022 }, 32, 2);
        let solo = run_lengths(&cells, b'a', |value| format!("{value}_"));
        let pair = |low: usize, high: usize| char::from((33 + low + 9 * high) as u8);
        let count = |digit| cells.iter().filter(|&&value| value == digit).count();
        let mut gnome: String = (0..5).map(|n| pair(count(2 * n + 1), count(2 * n + 2))).collect();
        for digit in 1..=9 {
            gnome.extend(
                (0..81).filter(|&cell| cells[cell] == digit).map(|cell| pair(cell / 9, cell % 9)),
            );
        }
        for text in [
            format!(
                "https://sudokuexchange.com/play/?s={}&d=2",
                cells.chunk_by(|_, &next| next == 0).map(short).collect::<String>()
            ),
            format!("https://sudokuexchange.com/play/?s={}", fields(&a, ",", "0").join(",")),
            format!("Try https://sudokuexchange.com/play/?s={}.", a.replace('.', "0")),
            format!(
                "https://www.sudokuwiki.org/sudoku.htm?bd={}",
                cells.iter().map(flagged).collect::<String>()
            ),
            format!(
                "https://puzz.link/p?sudoku/9/9/{}",
                run_lengths(&cells, b'g', |value| value.to_string())
            ),
            format!("3x3:{solo}"),
            format!("https://example.org/puzzles/js/solo.html#3x3%3A{solo}"),
            format!("#{gnome}"),
        ] {
            assert_reads(&text, &[&a]);
        }
        assert_eq!(
            cause(&format!("#{}", &gnome[..gnome.len() - 1])),
            ReadCause::damaged("GNOME Sudoku")
        );
    }
    let large = line(16, 1);
    let given = |value| if value == 16 { "-10".to_owned() } else { format!("{value:x}") };
    assert_reads(
        &format!("https://puzz.link/p?sudoku/16/16/{}", run_lengths(&values(&large), b'g', given)),
        &[&large],
    );
    assert!(matches!(
        cause("https://puzz.link/p?sudoku/4/4/1g.h2"),
        ReadCause::Symbol { cell: 2, .. }
    ));
    assert_eq!(
        cause("https://puzz.link/p?sudoku/25/25/1"),
        ReadCause::UnsupportedSize { found: 25 }
    );
    for text in ["https://f-puzzles.com/?id=abcdefgh", "3x3db#123456"] {
        assert_eq!(cause(text), ReadCause::OnlyAnId);
    }
}

#[test]
fn saved_games_keep_givens_apart_from_moves() {
    let a = line(9, 1);
    let (cells, at) = (values(&a), a.find('.').unwrap());
    let digit = values(&solution(&a))[at];
    let each = |write: &dyn Fn(usize, usize, bool) -> String| -> Vec<String> {
        (0..81)
            .map(|cell| write(cell, if cell == at { digit } else { cells[cell] }, cells[cell] > 0))
            .collect()
    };
    let open_sudoku = |version: u8, notes: &str| {
        let cells = each(&|_, value, is_given| format!("{value}|{notes}|{}|", u8::from(!is_given)));
        format!("<opensudoku><game data='version: {version}&#10;{}'/></opensudoku>", cells.concat())
    };
    let gnome = each(&|cell, value, is_given| {
        format!(
            r#"{{"position": [{}, {}], "value": {value}, "fixed": {is_given}, "earmarks": []}}"#,
            cell / 9,
            cell % 9
        )
    });
    let position = read_one(open_sudoku(1, "-")).unwrap();
    for text in [
        open_sudoku(2, "12|"),
        open_sudoku(2, "0"),
        open_sudoku(3, "12"),
        open_sudoku(4, "12|0"),
        indented(&format!(r#"{{"cells": [{}]}}"#, gnome.join(","))),
        format!(
            "*-----------*\n{}*-----------*\n\nI{at:02}{digit}\n",
            Format::Ss.record(&read_one(&a).unwrap())
        ),
    ] {
        let read = read_one(&text).unwrap();
        assert_eq!(
            (read.givens().to_string(), read.placed()),
            (a.clone(), position.placed()),
            "{text}"
        );
    }
    let marks = Format::PencilMarks.record(&position);
    let sudocue: Vec<_> = marks
        .lines()
        .filter(|row| row.starts_with('|'))
        .map(|row| row.replace('|', "").replace('+', "u"))
        .collect();
    assert_eq!(read_one(sudocue.join("\n")).unwrap().position(), position.position());
    assert_eq!(position.placed().len(), 1);
    assert_eq!(cause(&open_sudoku(5, "0")), ReadCause::damaged("OpenSudoku"));
}

#[test]
fn ksudoku_and_libresudoku_say_when_a_puzzle_is_no_classic() {
    let a = line(9, 1);
    let letter = |at: usize| b"_bcdefghij"[values(&a)[at % 9 * 9 + at / 9]] as char;
    let save = format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order='9' specific-type='Plain'/><values>{}</values></puzzle></game></ksudoku>",
        (0..81).map(letter).collect::<String>()
    );
    assert_reads(&save, &[&a]);
    assert_eq!(cause(&save.replace("Plain", "Samurai")), ReadCause::unknown_rule("Samurai"));

    let zeros = a.replace('.', "0");
    let backup = format!(
        r#"{{"boards":[{{"initialBoard":"{zeros}","type":"Default9x9"}}],"savedGames":[{{"currentBoard":"{zeros}"}}]}}"#
    );
    assert_reads(&backup, &[&a]);
    assert_eq!(cause(&backup.replace("Default", "Killer")), ReadCause::unknown_rule("Killer9x9"));
}
