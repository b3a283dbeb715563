//! One killer, one jigsaw and one X, in every form that holds them.

use serde_json::json;
use whydoku_board::catalogue::Language;
use whydoku_board::rules::{Rule, Rules};

use super::programs::{in_base, run_lengths};
use super::*;

/// Each row is cut into three cages of three.
fn totals() -> Vec<usize> {
    let digits = values(&solution(&line(9, 1)));
    (0..81)
        .map(|cell| if cell % 3 == 0 { digits[cell..cell + 3].iter().sum() } else { 0 })
        .collect()
}

fn killer() -> Rules {
    let cage = |first: usize| {
        let cells: Vec<_> =
            (first..first + 3).map(|cell| format!("R{}C{}", cell / 9 + 1, cell % 9 + 1)).collect();
        json!({"cells": cells, "value": totals()[first].to_string()})
    };
    serde_json::from_value(json!({"killercage": (0..81).step_by(3).map(cage).collect::<Vec<_>>()}))
        .unwrap()
}

/// The usual boxes, but for two cells that change sides.
fn regions() -> Vec<usize> {
    let mut regions: Vec<usize> = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect();
    regions.swap(3, 20);
    regions
}

fn walls(groups: &[usize]) -> String {
    let across = (0..72).map(|n| n / 8 * 9 + n % 8).map(|cell| groups[cell] == groups[cell + 1]);
    let down = (0..72).map(|n| n % 8 * 9 + n / 8).map(|cell| groups[cell] == groups[cell + 9]);
    let is_open: Vec<bool> = across.chain(down).collect();
    is_open.split(|is_open| !is_open).map(|run| b"_abcdefgh"[run.len()] as char).collect()
}

fn packed(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

fn wiki(page: &str, head: &str, width: u32, cell: impl Fn(usize) -> usize) -> String {
    let cells: String = (0..81).map(|at| in_base(cell(at), 36, width)).collect();
    format!("https://www.sudokuwiki.org/{page}?bd={head}{cells}")
}

#[track_caller]
fn assert_rules(texts: &[String], givens: &str, rules: &Rules) {
    for text in texts {
        let read = read_one(text).unwrap_or_else(|error| panic!("{error}: {text}"));
        assert_eq!(
            (read.givens().to_string().as_str(), read.model().rules()),
            (givens, rules),
            "{text}"
        );
        assert_eq!(read.warning(Language::English), None, "{text}");
    }
}

fn sudokupad(more: &str) -> String {
    let places = |region| {
        (0..81)
            .filter(|cell| cell / 27 * 3 + cell % 9 / 3 == region)
            .map(|cell| [cell / 9, cell % 9])
            .collect::<Vec<_>>()
    };
    let short = format!(
        "{{ce:[{}],re:{:?},{more}}}",
        ["[,,,,,,,,]"; 9].join(","),
        (0..9).map(places).collect::<Vec<_>>()
    );
    format!("https://sudokupad.app/scl{}", packed(&short))
}

#[test]
fn a_killer_reads_the_same_from_every_form() {
    let (totals, empty) = (totals(), ".".repeat(81));
    let colour = |cell: usize| (cell / 9 + cell % 9 / 3) % 2;
    let long: String =
        (0..81).map(|cell| format!("{}:", totals[cell / 3 * 3] * 256 + cell / 3)).collect();
    let short: String = totals
        .iter()
        .map(|&total| if total > 0 { in_base(total, 36, 1).to_uppercase() } else { "<".into() })
        .collect();
    let cages: Vec<usize> = (0..81).map(|cell| cell / 3).collect();
    let pad = |cell: usize| {
        format!(
            "{{ce:{:?},v:{},unique:t,c:#0}}",
            [0, 1, 2].map(|n| [cell / 9, cell % 9 + n]),
            totals[cell]
        )
    };
    let pad = (0..81).step_by(3).map(pad).collect::<Vec<_>>().join(",");
    let object = Format::FPuzzles.record(&read_one(format!("3x3::k:{long}")).unwrap());
    let texts = [
        format!("3x3::k:{long}"),
        short,
        format!(
            "3x3k:zzzc,{},{}",
            walls(&cages),
            run_lengths(&totals, b'a', |total| total.to_string())
        ),
        wiki("killersudoku.aspx", "", 1, |cell| colour(cell) + 1)
            + ","
            + &totals.iter().map(|total| format!("{total:02}")).collect::<String>(),
        wiki("KillerSudoku.aspx", "L9B", 4, |cell| colour(cell) << 16 | totals[cell] << 10 | 529),
        sudokupad(&format!("ca:[{pad},{{v:'title: It\\'s mine'}}]")),
        format!(
            "https://example.org/#puzzle={empty}&rules={}",
            lz_str::compress_to_encoded_uri_component(
                serde_json::to_string(&killer()).unwrap().as_str()
            )
        ),
        indented(&object),
        format!("https://www.f-puzzles.com/?load={}", packed(&object)),
        format!(
            "https://sudokupad.app/fpuzzles{}?setting-nogrid=1",
            packed(&object).replace("//", "/")
        ),
        format!(
            "https://sudokupad.app/?puzzleid=fpuzzles{}",
            packed(&object).replace('/', "%2F").replace('+', "%2B")
        ),
    ];
    assert_rules(&texts, &empty, &killer());
    assert_eq!(read_one(&texts[5]).unwrap().title(), Some("It's mine"));
    assert_eq!(read(texts.join("\n")).iter().flatten().count(), texts.len());
    for text in &texts {
        assert!(matches!(read(&text[..text.len() * 9 / 10])[..], [Err(_)]), "{text}");
    }
}

#[test]
fn a_jigsaw_and_an_x_read_the_same_from_every_form() {
    let (a, regions) = (line(9, 1), regions());
    let (cells, mut rules) = (values(&a), Rules::default());
    let givens = run_lengths(&cells, b'a', |value| format!("{value}_"));
    rules.set_regions(regions.iter().map(|&region| region as u8).collect());
    let map: String = regions.iter().map(|region| (region + 1).to_string()).collect();
    let texts = [
        format!("9j:{givens},{}", walls(&regions)),
        wiki("jigsaw.aspx", "", 1, |cell| cells[cell]) + "&shape=33&jigmap=" + &map,
        wiki("Jigsaw_Sudoku_Player", "J9B", 3, |cell| regions[cell] * 1024 + cells[cell]),
    ];
    assert_rules(&texts, &a, &rules);
    assert!(matches!(
        cause(&(wiki("jigsaw.aspx", "", 1, |cell| cells[cell]) + "&shape=5")),
        ReadCause::StockShape { .. }
    ));

    let mut rules = Rules::default();
    [Rule::DiagonalUp, Rule::DiagonalDown].into_iter().for_each(|rule| rules.switch_on(rule));
    let texts = [
        format!("3x3x:{givens}"),
        wiki("SudokuX.aspx", "", 1, |cell| cells[cell]),
        wiki("x", "X9B", 2, |cell| cells[cell]),
    ];
    assert_rules(&texts, &a, &rules);
    assert_eq!(
        read_one(wiki("w", "W9B", 2, |_| 0))
            .unwrap()
            .model()
            .rules()
            .clues(Rule::ExtraRegion)
            .len(),
        4
    );
}

#[test]
fn a_bad_clue_is_named_unless_the_setter_may_mean_another_rule() {
    assert!(matches!(cause(&sudokupad("ca:[{ce:[[0,0]],v:30}]")), ReadCause::Rules(_)));
    let product = sudokupad("ca:[{ce:[[0,0],[0,1]],v:30},{v:'rules: Cages are products'}]");
    assert_eq!(read_one(product).unwrap().preface().unread, ["ruleset"]);
    assert_eq!(cause(&wiki("x", "K9B", 2, |_| 0)), ReadCause::unknown_rule("K9B"));
}

#[test]
fn a_link_that_would_unpack_to_gigabytes_is_refused() {
    // One character, and then each code names the phrase that it is itself defining.
    let mut bits = vec![0; 10];
    for code in 4..100_000_usize {
        bits.extend((0..=code.ilog2()).map(|bit| code >> bit & 1));
    }
    let figure = |bits: &[usize]| {
        b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
            [bits.iter().fold(0, |sum, bit| sum * 2 + bit)] as char
    };
    let bomb: String = bits.chunks(6).map(figure).collect();
    assert_eq!(cause(&format!("https://f-puzzles.com/?load={bomb}")), ReadCause::UnpacksTooLarge);
}
