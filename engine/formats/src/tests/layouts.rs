//! Each way that people store a puzzle gives that puzzle.

use whydoku_board::grid::{Candidate, Cell, Digit, Geometry};

use super::*;

fn candidate(cell: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::new(cell), Digit::new(digit).unwrap())
}

#[test]
fn a_line_is_found_among_other_words() {
    for size in Geometry::SIZES {
        let (a, full) = (line(size, 1), solution(&line(size, 1)));
        for text in [
            format!("  {a}  "),
            format!("{a}\t7.2\thard"),
            format!("{a} # ED=2.3/1.2/1.2"),
            format!("{a}#7"),
            format!("00ab5097c6c3 {a}  7.2"),
            format!("d41d8cd98f00b204e9800998ecf8427e {a}"),
            format!("Puzzle 12: {a}"),
            format!("17,\"{a}\",{full}"),
            format!("{full};{a}"),
            format!("{a}\n{full}"),
            format!("id,solution,Puzzle\n1,{full},{a}"),
            format!("{{\"puzzle\": \"{a}\", \"solution\": \"{full}\"}}"),
            format!("```text\n{a}\n```"),
            format!("> {a}"),
            format!("2024-03-01\n{a}"),
            format!("49151\n{a}"),
            format!("{{'board': [[{}]]}}", fields(&a, ",", "0").join("],[")),
            rows(&a).join("/"),
            rows(&a).join(" "),
            fields(&a, ",", "").join(","),
            fields(&a, " ", ".").join(" "),
            format!("[[{}]]", fields(&a, ", ", "0").join("], [")),
        ] {
            assert_reads(&text, &[&a]);
        }
        for blank in ["0", "x", "X", "*", "_", "-", "·"] {
            assert_reads(&a.replace('.', blank), &[&a]);
        }
    }
}

#[test]
fn a_grid_is_found_in_any_drawing() {
    for size in Geometry::SIZES {
        let a = line(size, 2);
        let framed = |rows: Vec<String>, left: &str, right: &str| {
            rows.iter().map(|row| format!("{left}{row}{right}\n")).collect::<String>()
        };
        let numbered = |rows: Vec<String>, gap: &str| -> String {
            (1..).zip(rows).map(|(number, row)| format!("{number}{gap}{row}\n")).collect()
        };
        let boxed = Format::Grid.record(&read_one(&a).unwrap());
        let columns = (1..=size).map(|column| column.to_string()).collect::<Vec<_>>();
        for text in [
            rows(&a).join("\r"),
            rows(&a).join("\n\n"),
            format!("Daily Sudoku\n12.05.2023\n{}\nPage 3", rows(&a).join("\n")),
            format!("Média\n=========\n{}\n---------", rows(&a).join("\n")),
            boxed.replace('|', "│").replace('-', "─").replace('+', "┼"),
            boxed.replace(' ', "\u{a0}"),
            boxed.replace(' ', "").replace(['|', '+'], "!"),
            format!("[[{}]]", fields(&a, " ", "0").join("]\n [")),
            boxed.replace('.', "-"),
            format!("{size}x{size}\n{}", rows(&a).join("\n")),
            numbered(fields(&a, ",", ""), ",").lines().map(|row| format!("Row {row}\n")).collect(),
            framed(fields(&a, " ", "."), "| ", " |").replacen("|\n", "| <-- look here\n", 1),
            boxed.replace('.', "0").replace(['-', '+'], "."),
            boxed.replace('5', "\u{1b}[1;32m5\u{1b}[0m"),
            framed(fields(&a, ",", ""), "", ","),
            framed(fields(&a, "\",\"", ""), "\"", "\""),
            framed(fields(&a, "\t", ""), "", ""),
            framed(fields(&a, "\t", "0"), "\t", ""),
            framed(fields(&a, " | ", " "), "| ", " |"),
            format!("board = [\n{}]", framed(fields(&a, ", ", "0"), "    [", "],")),
            format!("{}\n{}", columns.join(" "), fields(&a, " ", ".").join("\n")),
            format!(";{}\n{}", columns.join(";"), numbered(fields(&a, ";", ""), ";")),
            format!("   {}\n{}", columns.join(" "), numbered(fields(&a, " ", "."), " | ")),
        ] {
            assert_reads(&text, &[&a]);
        }
    }
}

#[test]
fn a_9x9_may_use_spaces_stars_and_fields_in_unusual_ways() {
    let a = line(9, 1);
    let starred =
        Format::Grid.record(&read_one(&a).unwrap()).replace('.', "0").replace(['|', '+', '-'], "*");
    let wide = fields(&a, ",", "").join(",,,\n") + ",,,";
    for text in [
        a.replace('.', " "),
        starred,
        wide,
        format!("7,\"{}\",hard", fields(&a, ",", "0").join(",")),
    ] {
        assert_reads(&text, &[&a]);
    }
}

#[test]
fn grids_follow_each_other_with_any_gap_or_none() {
    let lines: Vec<String> = (0..30).map(|seed| line(9, seed)).collect();
    let expected: Vec<&str> = lines.iter().map(String::as_str).collect();
    for gap in ["\n", "\n\n", "\nGrid 07\n", "\n========\n", "\n# next\n", "\n-----------\n"] {
        assert_reads(
            &lines.iter().map(|a| rows(a).join("\n")).collect::<Vec<_>>().join(gap),
            &expected,
        );
    }
    let sheets: Vec<String> = lines.iter().map(|a| fields(a, ",", "").join("\n")).collect();
    for gap in ["\n", "\n,,,,,,,,\n", "\nNext one,,,,,,,,\n"] {
        assert_reads(&sheets.join(gap), &expected);
    }
}

#[test]
fn empty_rows_of_a_spreadsheet_are_told_from_its_margins() {
    let a = line(9, 3);
    for a in [".".repeat(9) + &a[9..], a[..72].to_owned() + &".".repeat(9), a] {
        let sheet = fields(&a, "\t", "");
        assert_reads(&(sheet.join("\n") + "\n"), &[&a]);
        assert_reads(
            &format!("Title;;;;;;;;\n;;;;;;;;\n{}", fields(&a, ";", "").join("\n")),
            &[&a],
        );
    }
    let a = line(9, 4);
    let on_large_sheet = |row: &String| format!("{row}{}\n", ",".repeat(17));
    let sheet: String = fields(&a, ",", "").iter().map(on_large_sheet).collect();
    assert_reads(&(sheet + &on_large_sheet(&",".repeat(8)).repeat(1000)), &[&a]);
    let trimmed: Vec<String> =
        fields(&a, "\t", "").iter().map(|row| row.trim_end().into()).collect();
    assert_reads(&trimmed.join("\n"), &[&a]);
}

#[test]
fn every_encoding_reads_the_same() {
    let a = line(9, 5);
    let text = format!("# Fácil 🧩\r\n{}\r\n", rows(&a).join("\r\n"));
    let marked = format!("\u{feff}{text}");
    let wide = |letter: char| char::from_u32(letter as u32 + 0xfee0).unwrap();
    for bytes in [
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("# Fácil 🧩\n{}", a.chars().map(wide).collect::<String>()).into_bytes(),
    ] {
        let read = read_one(bytes).unwrap();
        assert_eq!((read.givens().to_string(), read.title()), (a.clone(), Some("Fácil 🧩")));
    }
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into()
}

#[test]
fn an_old_code_page_gives_the_puzzles_that_are_plain_ascii() {
    let (a, b) = (line(9, 5), line(9, 6));
    let [first, second] = [&a, &b].map(|line| rows(line).join("\r\n"));
    for text in [
        format!("Fácil\n{a}\nMédio\n{b}"),
        format!("{a} é fácil\n# “Difícil”\n{b}"),
        format!("Fácil\r\n{first}\r\n\r\nMédio\r\n{second}\r\n"),
        format!("title;puzzle\nFácil;{a}\n\"Café – 2\";{b}"),
        format!(
            "<opensudoku><name>Coleção</name><game data='{a}'/><game data='{b}'/></opensudoku>"
        ),
        format!(r#"[{{"name": "Fácil", "puzzle": "{a}"}}, {{"puzzle": "{b}"}}]"#),
    ] {
        assert_eq!(outcomes(windows_1252(&text)), [a.as_str(), &b], "{text}");
    }
}

#[test]
fn text_that_another_encoding_makes_unreadable_is_one_error() {
    let text = [5, 6].map(|seed| fields(&line(9, seed), " ", ".").join("\n")).join("\n\n");
    for bytes in [
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{text}").chars().flat_map(|it| u32::from(it).to_le_bytes()).collect(),
        windows_1252(&text.replace(' ', "\u{a0}")),
        windows_1252("Não há jogos aqui"),
    ] {
        assert_eq!(read(bytes), [Err(ReadCause::NotText.at(1))]);
    }
}

#[test]
fn the_alphabet_is_found_from_the_symbols() {
    for size in [12, 16] {
        let grid = puzzle(size, 1);
        for alphabet in
            [Alphabet::Standard, Alphabet::Hexadecimal, Alphabet::Letters, Alphabet::Numbers]
        {
            let text = grid.to_line(alphabet);
            let mut texts = vec![text.to_lowercase(), text.replace('.', "*"), text.clone()];
            texts.extend((alphabet == Alphabet::Numbers).then(|| text.replace('.', "--")));
            texts.extend((alphabet != Alphabet::Hexadecimal).then(|| text.replace('.', "0")));
            for text in texts {
                let read = read_one(&text).unwrap();
                assert_eq!((read.givens(), read.alphabet()), (&grid, alphabet), "{text}");
            }
        }
    }
    let without_g = line(16, 1).replace('G', ".");
    assert_reads(&without_g.replace('.', "0"), &[&without_g]);

    let without_zero = line(16, 1).replace('1', ".");
    let hexadecimal = rows(&without_zero.parse::<Grid>().unwrap().to_line(Alphabet::Hexadecimal));
    assert_reads(&format!("0123456789ABCDEF\n{}", hexadecimal.join("\n")), &[&without_zero]);
}

#[test]
fn a_first_row_that_counts_up_is_a_row_when_none_is_spare() {
    let a = "123456789".to_owned() + &".".repeat(72);
    assert_reads(&rows(&a).join("\n"), &[&a]);
    assert_reads(&format!("{0}\n\n{0}", rows(&a).join("\n\n")), &[&a, &a]);
}

#[test]
fn sixteen_lines_of_sixteen_are_settled_by_their_symbols_or_the_size() {
    let small: Vec<String> = (0..16).map(|seed| line(4, seed)).collect();
    assert_eq!(outcomes(small.join("\n")), small);

    let unsettled = rows(&("1".to_owned() + &".".repeat(255))).join("\n");
    assert_eq!(read_one(&unsettled).unwrap_err().cause, ReadCause::AmbiguousSize);
    for (size, count) in [(4, 16), (16, 1)] {
        let records = Reader::with_size(Geometry::new(size).unwrap()).read(unsettled.as_bytes());
        assert_eq!(records.iter().flatten().count(), count);
    }
}

#[test]
fn a_full_grid_is_an_answer_only_to_a_real_puzzle() {
    let (a, empty) = (line(9, 1), ".".repeat(81));
    let (full, other) = (solution(&a), solution(&line(9, 2)));
    assert_reads(&format!("{a}\n{full}\n{full}\n"), &[&a, &full]);
    assert_reads(&format!("{a}\n{other}\n{empty}\n{full}\n"), &[&a, &other, &empty, &full]);
}

#[test]
fn positions_keep_their_moves() {
    let blanks = ".".repeat(79);
    let packed = format!("01{}0o{}", "0b", "00".repeat(78));
    let texts = [
        format!(":0100:5:1+2{blanks}:413 513 613 713 813 913:::"),
        format!(
            "https://example.org/#view=play&puzzle=1.{blanks}&placed=.2{blanks}&eliminated=r1c3-456789"
        ),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{packed}"),
        format!(
            r#"{{"version":1,"puzzle":"1.{blanks}","placed":[{{"cell":1,"digit":2}}],"eliminated":[{}]}}"#,
            (4..=9)
                .map(|digit| format!(r#"{{"cell":2,"digit":{digit}}}"#))
                .collect::<Vec<_>>()
                .join(",")
        ),
    ];
    for text in texts {
        let read = read_one(&text).unwrap();
        assert_eq!(read.givens().to_string(), format!("1.{blanks}"));
        assert_eq!(read.placed(), [candidate(1, 2)]);
        assert_eq!(read.eliminated(), (4..=9).map(|digit| candidate(2, digit)).collect::<Vec<_>>());
    }
}

#[test]
fn a_lone_candidate_is_filled_in_unless_a_peer_lists_it() {
    let read = read_one(
        "| 1 2 | 234 34 |\n| 34 34 | 12 12 |\n| 234 134 | 1234 1234 |\n| 234 134 | 1234 1234 |",
    );
    let read = read.unwrap();
    assert_eq!(read.givens().to_string(), "1...............");
    assert_eq!(
        read.eliminated(),
        [
            candidate(1, 3),
            candidate(1, 4),
            candidate(3, 2),
            candidate(4, 2),
            candidate(5, 2),
            candidate(6, 3),
            candidate(6, 4),
            candidate(7, 3),
            candidate(7, 4),
            candidate(9, 2),
            candidate(13, 2)
        ]
    );
}

#[test]
fn a_sukaku_may_be_cut_into_rows_and_cells() {
    let original = read_one(line(9, 6)).unwrap();
    let text = Format::Sukaku.record(&original).replace('0', ".");
    let cut =
        |width: usize| (0..729 / width).map(|n| &text[n * width..][..width]).collect::<Vec<_>>();
    let by_cells: Vec<String> = cut(9).chunks(9).map(|row| row.join(" ")).collect();
    for form in
        [cut(81).join("\n"), by_cells.join("\n"), by_cells.join(" "), text.replace('.', "0")]
    {
        assert_eq!(read_one(&form), read_one(&text), "{form}");
    }
}

#[test]
fn fewer_than_nine_lines_that_look_like_a_sukaku_are_puzzles() {
    let clashing = "123456789".repeat(9);
    assert_reads(&clashing, &[&clashing]);
    assert_reads(&format!("{clashing}\n{clashing}"), &[&clashing, &clashing]);
}

#[test]
fn only_full_pencil_marks_of_an_sdk_file_rule_anything_out() {
    let sdk = |marks| {
        format!(
            "[Puzzle]\n1.3.\n.4.2\n2.4.\n.3.1\n[PencilMarks]\n{marks}\n[Colours]\n..1.\n....\n....\n...."
        )
    };
    assert_eq!(read_one(sdk(",3,,\n,,,\n,,,\n,,,")).unwrap().eliminated(), []);
    assert_eq!(
        read_one(sdk(",3,,4\n3,,1,\n,1,,3\n4,,2,")).unwrap().eliminated(),
        [candidate(1, 2)]
    );
}

#[test]
fn opensudoku_is_read_as_xml() {
    let (a, b) = (line(9, 1), line(9, 2));
    let text = format!(
        "<?xml version='1.0'?><opensudoku version=\"2\"><!-- <game data='{b}'/> -->\n\
         <folder name='A > B'><game note='R&amp;D &#60;1&#x3e;'\n data = \"{a}\"></game></folder></opensudoku>\n{b}"
    );
    assert_reads(&text, &[&a, &b]);
    assert_eq!(read(&text)[0].as_ref().unwrap().title(), Some("R&D <1>"));

    let saved = format!("<game data='version: 1&#10;1|-|0|2|-|1|{}'/>", "0|1,2,|1|".repeat(79));
    assert_eq!(read_one(saved).unwrap().placed(), [candidate(1, 2)]);
}

#[test]
fn titles_come_from_headings_labels_and_columns() {
    let (a, grid) = (line(9, 1), rows(&line(9, 1)).join("\n"));
    for text in [
        format!("My title\n{grid}"),
        format!("#A someone\n#D My title\n#B 01/02/2020\n{grid}"),
        format!("# My title\n# more words\n{grid}"),
        format!("{a} # My title"),
        format!("name;puzzle\nMy title;{a}"),
        format!("My \u{1b}[31mtitle\u{202e}\n{a}"),
    ] {
        assert_eq!(read_one(&text).unwrap().title(), Some("My title"), "{text}");
    }
    assert_reads(&format!("First\n{a}\nSecond\n{a}\n\nThird\n{a}"), &[&a, &a, &a]);
}
