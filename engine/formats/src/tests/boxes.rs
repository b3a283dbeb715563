//! Tall boxes, the rarer sizes, and the warnings of the writers.

use whydoku_board::catalogue::Language;
use whydoku_board::rules::Rules;

use super::*;

/// A puzzle for wide boxes, turned over.
fn tall(size: usize) -> String {
    let wide = line(size, 1);
    (0..size * size).map(|cell| wide.as_bytes()[cell % size * size + cell / size] as char).collect()
}

#[test]
fn tall_boxes_are_read_from_the_drawing_or_from_the_caller() {
    for (height, width) in [(3, 2), (4, 3)] {
        let a = tall(height * width);
        let reader = || Reader::new().with_boxes(height, width).unwrap();
        let asked = reader().read(a.as_bytes()).remove(0).unwrap();
        assert_eq!(asked.model().rules(), &Rules::with_boxes(height, width));
        let drawn = Format::Grid.record(&asked);
        let bands: Vec<String> = rows(&a).chunks(height).map(|band| band.join("\n")).collect();
        for text in [
            drawn.clone(),
            drawn.lines().filter(|row| row.contains('|')).collect::<Vec<_>>().join("\n"),
            drawn.replace(['|', '+', '-'], " "),
            bands.join("\n\n"),
            Format::Ss.record(&asked),
            Format::PencilMarks.record(&asked),
        ] {
            assert_eq!(read_one(&text).unwrap().position(), asked.position(), "{text}");
        }
        let sukaku = reader().read(Format::Sukaku.record(&asked).as_bytes()).remove(0);
        assert_eq!(sukaku.unwrap().position(), asked.position());

        let wide = Format::Grid.record(&read_one(&a).unwrap());
        assert!(reader().read(wide.as_bytes())[0].as_ref().unwrap().model().is_classic());
        assert_eq!(read_one(&wide).unwrap().better_boxes(), None);
        assert!(Format::Line.warning(&asked, Language::English).unwrap().contains("--box"));
        assert_eq!(Format::Grid.warning(&asked, Language::English), None);
    }
    assert!(Reader::new().with_boxes(5, 5).is_err() && Reader::new().with_boxes(1, 6).is_err());
}

#[test]
fn a_bare_line_that_needs_tall_boxes_says_so() {
    assert_eq!(read_one(tall(12)).unwrap().better_boxes(), Some((4, 3)));
    assert!(read_one(tall(6)).unwrap().warning(Language::English).unwrap().contains("--box 3x2"));
    assert_eq!(read_one(line(6, 1)).unwrap().warning(Language::English), None);
}

#[test]
fn an_8x8_or_10x10_is_told_from_a_slip() {
    for size in [8, 10] {
        let digit =
            |cell: usize| (cell / size * (size / 2) + cell / size / 2 + cell % size) % size + 1;
        let symbol = |cell: usize| {
            if cell.is_multiple_of(3) { '.' } else { b".123456789A"[digit(cell)] as char }
        };
        let a: String = (0..size * size).map(symbol).collect();
        for text in [a.clone(), rows(&a).join("\n"), Format::Grid.record(&read_one(&a).unwrap())] {
            assert_reads(&text, &[&a]);
        }
    }
    assert_eq!(cause(&line(9, 1)[..64]), ReadCause::Cells { found: 64, size: 9 });
}

#[test]
fn a_file_that_its_program_will_not_open_is_warned_of() {
    let warning = |format: Format, size, title| {
        format.warning(&read_one(line(size, 1)).unwrap().with_title(title), Language::English)
    };
    assert!(warning(Format::OpenSudoku, 6, "").unwrap().contains("only 9x9"));
    for (format, title) in
        [(Format::OpenSudoku, "No. 12"), (Format::Csv, "No. 12"), (Format::Grid, "No. 12")]
    {
        assert_eq!(warning(format, 9, title), None);
    }
}
