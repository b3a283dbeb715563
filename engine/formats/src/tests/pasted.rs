//! What people paste from programs, chats and papers.

use whydoku_board::catalogue::Language;

use super::*;

/// Alone, and between other puzzles.
#[track_caller]
fn assert_pasted(text: &str, line_form: &str) {
    let other = line(9, 20);
    assert_reads(text, &[line_form]);
    assert_reads(&format!("{other}\n\n{text}\n\n{other}\n"), &[&other, line_form, &other]);
}

#[test]
fn a_programs_literal_is_read_in_any_language() {
    for (size, seed) in [(4, 1), (6, 1), (9, 1), (9, 2), (9, 3)] {
        let a = line(size, seed);
        let floats = |suffix: &str| -> Vec<String> {
            let row = |row: &String| {
                values(row).iter().map(|n| format!("{n}{suffix}")).collect::<Vec<_>>().join(" ")
            };
            rows(&a).iter().map(row).collect()
        };
        let list = nested(&a, "0");
        let broken = list.replace("], ", "],\n       ");
        for text in [
            nested(&a, "-1"),
            nested(&a, "None"),
            nested(&a, "null"),
            nested(&a, "np.nan").replace("], ", "],\n "),
            fields(&a, " ", "-1").join("\n"),
            fields(&a, ",", "-1").join("\n"),
            fields(&a, "\t", "NaN").join("\n"),
            fields(&a, " ", "-1").join(" "),
            format!("array({broken})"),
            format!("array({broken}, dtype=int8)"),
            format!("board = np.array({list})"),
            format!("tensor({broken}, dtype=torch.int32)"),
            format!("[[{}]]", floats(".").join("]\n [")),
            floats(".0").join("\n"),
            floats(".000000000000000000e+00").join("\n"),
            list.replace('[', "(").replace(']', ")"),
            format!("int grid[9][9] = {};", broken.replace('[', "{").replace(']', "}")),
            format!(
                "let grid = vec![\n{}\n];",
                dressed(fields(&a, ", ", "0"), "    vec![@], // row #")
            ),
            format!("val grid = listOf(\n{}\n)", dressed(fields(&a, ", ", "0"), "    listOf(@),")),
            dressed(fields(&a, ", ", "0"), "row# = [@]"),
            format!("A = [{}];", fields(&a, " ", "0").join("; ")),
            format!("A = [{}];", fields(&a, " ", "0").join(";\n")),
            format!("{{'solution': {}, 'puzzle': {list}}}", nested(&solution(&a), "0")),
            format!("[['{}']]", fields(&a, "', '", "").join("'], ['")),
        ] {
            assert_pasted(&text, &a);
        }
    }
}

#[test]
fn labels_bullets_and_tables_are_taken_off() {
    for seed in 1..6 {
        let a = line(9, seed);
        let mut reddit = fields(&a, "|", " ");
        reddit.insert(1, [":-:"; 9].join("|"));
        for text in [
            dressed(fields(&a, " ", "."), "Row #: @"),
            dressed(rows(&a), "Linha #: @"),
            dressed(rows(&a), "Row #: @")
                .replace("\nRow 4", "\n\nRow 4")
                .replace("\nRow 7", "\n\nRow 7"),
            dressed(fields(&a, ",", "0"), "line # = @"),
            dressed(rows(&a.replace('.', "0")), "#. @"),
            dressed(fields(&a, " ", "."), "#) @"),
            dressed(fields(&a, " ", "0"), "- @"),
            dressed(fields(&a, " ", "."), "• @"),
            dressed(fields(&a, " ", "-"), "- @"),
            reddit.join("\n"),
            reddit
                .iter()
                .map(|row| row.trim_end().replace(":-:", "-"))
                .collect::<Vec<_>>()
                .join("\n"),
            format!(
                "\\begin{{sudoku}}\n{}\n\\end{{sudoku}}",
                dressed(fields(&a, "|", " "), "|@|.")
            ),
            dressed(fields(&a, " & ", ""), "@ \\\\ \\hline"),
            format!("Here is the puzzle: {}.", a.replace('.', "0")),
            format!("Can you solve {a}? Thanks"),
            format!("Try this one, **{a}**"),
        ] {
            assert_pasted(&text, &a);
        }
    }
}

#[test]
fn any_one_mark_may_be_the_blank_and_any_script_the_digits() {
    let a = line(9, 4);
    for blank in ["?", "O", "o", "⬜", "ø"] {
        assert_pasted(&a.replace('.', blank), &a);
        assert_pasted(&rows(&a).join("\n").replace('.', blank), &a);
        assert_pasted(&fields(&a, " ", blank).join("\n"), &a);
    }
    for zero in ['٠', '۰', '०'] {
        let digit = |c: char| {
            c.to_digit(10).and_then(|digit| char::from_u32(zero as u32 + digit)).unwrap_or(c)
        };
        assert_pasted(&a.replace('.', "0").chars().map(digit).collect::<String>(), &a);
    }
    let keycap =
        |c: char| if c.is_ascii_digit() { format!("{c}\u{fe0f}\u{20e3}") } else { c.to_string() };
    assert_pasted(&rows(&a).join("\n").chars().map(keycap).collect::<String>(), &a);
    assert!(matches!(cause(&a.replacen('.', "?", 1)), ReadCause::Symbol { .. }));
}

#[test]
fn spaces_are_blanks_inside_a_frame() {
    for (size, seed) in (0..8).map(|seed| (9, seed)).chain([(4, 1), (6, 1), (12, 1)]) {
        let a = line(size, seed);
        let grid = Format::Grid.record(&read_one(&a).unwrap());
        let padded = dressed(grid.lines().map(str::to_owned).collect(), "| @ |").replace('.', " ");
        assert_pasted(&padded, &a);
        if size == 9 {
            assert_pasted(&padded.replace("| ", "|").replace(" |", "|"), &a);
        }
    }
}

#[test]
fn digits_from_zero_keep_their_zeros() {
    let a = line(9, 1);
    let lower =
        |c: char| c.to_digit(10).and_then(|digit| char::from_digit(digit - 1, 10)).unwrap_or(c);
    let from_zero: String = a.chars().map(lower).collect();
    for text in
        [from_zero.clone(), fields(&from_zero, " ", ".").join("\n"), nested(&from_zero, "-1")]
    {
        assert_pasted(&text, &a);
        assert!(
            read_one(&text).unwrap().warning(Language::English).unwrap().contains("start at 0")
        );
    }
    assert_pasted(&a.replacen('.', "0", 2), &a);
}

#[test]
fn a_wrapped_line_is_one_puzzle() {
    for (size, width) in [(9, 27), (9, 40), (9, 64), (9, 72), (9, 76), (9, 80), (16, 72), (12, 60)]
    {
        let a = line(size, 1);
        let lines: Vec<&str> =
            a.as_bytes().chunks(width).map(|part| str::from_utf8(part).unwrap()).collect();
        assert_pasted(&lines.join("\n"), &a);
    }
    assert_eq!(
        read(format!("{}\n{}", &line(9, 1)[..72], &line(9, 2)[..72]))
            .iter()
            .filter(|r| r.is_err())
            .count(),
        2
    );
}

#[test]
fn every_puzzle_on_a_line_is_read() {
    let [a, b, c] = [1, 2, 3].map(|seed| line(9, seed));
    for text in [
        format!("{a} {b} {c}"),
        format!("{a},{},{b},{};{c}", solution(&a), solution(&b)),
        format!("puzzles = ['{a}', '{b}', '{c}']"),
        format!("[{}, {}, {}]", nested(&a, "None"), nested(&b, "None"), nested(&c, "None")),
        format!(
            "see https://sudoku.example/?s={a} or https://sudoku.example/?s={b} or https://sudoku.example/?s={c}"
        ),
    ] {
        assert_reads(&text, &[&a, &b, &c]);
    }
    assert_reads(
        &format!("{a} {}", a.replacen('.', &solution(&a)[a.find('.').unwrap()..][..1], 1)),
        &[&a],
    );
}

#[test]
fn a_board_too_large_is_told_so() {
    let symbol = |cell: usize, symbols: &[String]| {
        if cell.is_multiple_of(3) { ".".to_owned() } else { symbols[cell * 7 % 25].clone() }
    };
    let letters: Vec<String> = ('A'..='Y').map(String::from).collect();
    let numbers: Vec<String> = (1..=25).map(|number| number.to_string()).collect();
    for (symbols, gap) in [(&letters, ""), (&letters, " "), (&numbers, " "), (&numbers, ",")] {
        let row = |row: usize| {
            (0..25).map(|column| symbol(row * 25 + column, symbols)).collect::<Vec<_>>().join(gap)
        };
        let rows: Vec<String> = (0..25).map(row).collect();
        let bands: Vec<String> = rows.chunks(5).map(|band| band.join("\n")).collect();
        for text in [rows.join(gap), rows.join("\n"), bands.join("\n\n")] {
            assert_eq!(cause(&text), ReadCause::UnsupportedSize { found: 25 }, "{text}");
        }
    }
    assert_eq!(cause(&["1.3.5"; 5].join("\n")), ReadCause::UnsupportedSize { found: 5 });
}

#[test]
fn a_grid_that_cannot_be_read_still_gives_a_record() {
    let a = line(9, 1);
    let text = dressed(fields(&a, "}\\cell{", "0"), "\\setrow{@}");
    let ReadCause::NotARow { text: quoted } = cause(&text) else { panic!("{text}") };
    assert!(text.contains(quoted.trim_end_matches('…')));
    assert_eq!(read(format!("{a}\n{text}\n{a}")).len(), 3);

    let log = dressed(rows(&a), "Hidden single: r#c# = #");
    assert_reads(&format!("{a}\n{log}\nSeed: 123456789\nTime: 0.0123\n{a}"), &[&a, &a]);
}
