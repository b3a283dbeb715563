//! Bad input names its line and cause, and takes exactly one record's place.

use whydoku_board::catalogue::Language;

use super::*;

#[test]
fn a_bad_line_keeps_its_place_in_a_list() {
    let (a, b) = (line(9, 1), line(9, 2));
    let symbol = |text| {
        format!("line 2 has \"{text}\" in r1c1, which is neither a digit of a 9x9 nor a blank")
    };
    for (bad, message) in [
        (a[..80].to_owned(), "line 2 has 80 cells; a 9x9 needs 81".to_owned()),
        (format!("{a}1"), "line 2 has 82 cells; a 9x9 needs 81".to_owned()),
        ("12345".to_owned(), "line 2 has 5 cells; a 9x9 needs 81".to_owned()),
        (a[..9].to_owned(), "line 2 has 9 cells; a 9x9 needs 81".to_owned()),
        (format!("{},{}", &a[1..], solution(&a)), "line 2 has 80 cells; a 9x9 needs 81".to_owned()),
        (format!("Z{}", &a[1..]), symbol("Z")),
        (format!("é{}", &a[1..]), symbol("é")),
        (format!("#{}", &a[1..]), symbol("#")),
        (format!("\u{1}{}", &a[1..]), symbol("\\u{1}")),
        ("not a puzzle".to_owned(), "line 2 holds no puzzle: \"not a puzzle\"".to_owned()),
        ("???".to_owned(), "line 2 holds no puzzle: \"???\"".to_owned()),
        ("-\tnone".to_owned(), "line 2 holds no puzzle: \"- none\"".to_owned()),
        (
            format!(":0000:1:{a}:190::"),
            "line 2 has \"190\", which names no candidate on the board".to_owned(),
        ),
        (
            "123456789".repeat(80) + "12345678",
            "line 2 has 728 symbols; a 9x9 Sukaku needs 729".to_owned(),
        ),
        ("1".repeat(Reader::MAX_LINE + 1), "line 2 is too long: the limit is 1 MiB".to_owned()),
    ] {
        assert_eq!(outcomes(format!("{a}\n{bad}\n{b}\n")), [&a, &message, &b].map(String::as_str));
    }
}

#[test]
fn a_bad_grid_keeps_its_place_whatever_parts_the_grids() {
    let (a, b) = (line(9, 1), line(9, 2));
    let edited = |edit: fn(&mut Vec<String>)| {
        let mut rows = rows(&a);
        edit(&mut rows);
        rows.join("\n")
    };
    for (bad, message) in [
        (edited(|rows| drop(rows.remove(4))), "the grid at line 11 has 8 rows; a 9x9 needs 9"),
        (edited(|rows| rows.truncate(6)), "the grid at line 11 has 6 rows; a 9x9 needs 9"),
        (
            edited(|rows| rows.push(rows[0].clone())),
            "the grid at line 11 has 10 rows; a 9x9 needs 9",
        ),
        (edited(|rows| rows[0].truncate(8)), "line 11 has 8 cells; a row of a 9x9 needs 9"),
        (edited(|rows| rows[2].push('.')), "line 13 has 10 cells; a row of a 9x9 needs 9"),
    ] {
        for gap in ["\n\n", "\nGrid 02\n", "\n# next\n"] {
            let text = [rows(&a).join("\n"), bad.clone(), rows(&b).join("\n")].join(gap);
            assert_reads(&text, &[&a, message, &b]);
        }
    }
}

#[test]
fn what_a_spreadsheet_has_spoiled_is_named() {
    let cause = |text: String| read(text).remove(0).unwrap_err().cause;
    let a = line(9, 1);
    assert_eq!(
        cause("4.30021E+78,8.64371E+80".into()),
        ReadCause::Rounded { text: "4.30021E+78".into() }
    );
    assert!(matches!(
        cause(format!("puzzle,solution\n,{}", solution(&a))),
        ReadCause::NotAPuzzle { .. }
    ));
    assert!(matches!(cause(format!("quizzes\nlost\n{a}")), ReadCause::NotAPuzzle { .. }));

    let mut cells = fields(&a.replacen(|_| true, ".", 1), ",", "");
    cells[0].insert_str(0, "#N/A");
    assert_eq!(
        cause(cells.join("\n")),
        ReadCause::Symbol { text: "#N/A".into(), cell: 0, size: 9 }
    );

    cells[0] = cells[0].replace("#N/A", "NaN");
    assert_eq!(cause(cells.join("\n")), ReadCause::Symbol { text: "NaN".into(), cell: 0, size: 9 });

    let first_row_empty = fields(&(".".repeat(9) + &a[9..]), ",", "");
    assert_eq!(cause(first_row_empty.join("\n") + "\n,,,,,,,,"), ReadCause::AmbiguousEdges);
}

#[test]
fn a_cut_xml_tag_spoils_only_its_game() {
    let a = line(9, 1);
    let text = format!("<opensudoku>\n<game data='{a}/>\n<game data='{a}'/>\n<game data='12");
    let unclosed = |line| format!("the XML tag at line {line} is never closed");
    assert_reads(&text, &[&unclosed(2), &a, &unclosed(4)]);
}

#[test]
fn input_without_puzzles_gives_one_error_at_most() {
    assert_eq!(read(" \n\r\n"), []);
    assert_eq!(read("\nDear diary,\nno luck today\n"), [Err(ReadCause::NoPuzzle.at(2))]);
    assert_eq!(read(b"PK\x03\x04\x14\0 zipped"), [Err(ReadCause::NotText.at(1))]);
    assert_eq!(read(vec![b'\n'; Reader::MAX_INPUT + 1]), [Err(ReadCause::InputTooLong.at(1))]);
    let many = read(line(9, 1) + &"\n?".repeat(Reader::MAX_RECORDS + 5000));
    assert!(matches!(many[..], [Err(ReadError { cause: ReadCause::TooManyRecords, .. })]));
    assert_eq!(read_one(format!("{0}\n{0}", line(9, 1))), Err(ReadCause::SecondPuzzle.at(2)));
}

#[test]
fn endless_binary_data_is_given_up_on() {
    let mut random = whydoku_board::random::Random::new(1, 0);
    let noise: Vec<u8> = (0..1 << 17).map(|_| random.below(256) as u8).collect();
    for bytes in [noise, vec![0; 100]] {
        let mut reader = Reader::new();
        let records = reader.push(&bytes);
        assert!(reader.has_given_up());
        assert!(matches!(records[..], [Err(ReadError { cause: ReadCause::NotText, .. })]));
    }
}

#[test]
fn messages_are_translated() {
    let error = read_one(&line(9, 1)[1..]).unwrap_err();
    assert_eq!(
        error.message(Language::BrazilianPortuguese),
        "a linha 1 tem 80 casas; um 9x9 precisa de 81"
    );
}

#[test]
fn rules_that_are_not_understood_are_refused_by_name() {
    let a = line(9, 1);
    for text in [
        format!(r#"{{"version":2,"puzzle":"{a}","rules":{{"fogofwar":true}}}}"#),
        format!(r#"{{"puzzle":"{a}","rules":{{"fogofwar":true}}}}"#),
        format!("https://example.org/#puzzle={a}&rules=fogofwar"),
    ] {
        assert!(read_one(&text).unwrap_err().to_string().contains("fogofwar"), "{text}");
    }
}
