use super::*;
use crate::grid::{CellSet, DigitSet, House};

fn written(language: Language) -> (String, Vec<Span>) {
    let voice = Voice::new(language, Alphabet::Standard);
    let mut prose = Prose::new(Geometry::new(9).unwrap(), voice);
    let (row, block) = (House::new(HouseKind::Row, 1), House::new(HouseKind::Box, 2));
    let digit = Digit::new(8).unwrap();
    say!(prose, claiming_summary, base = row.role(Role::Base), cover = block, digit);
    let (cells, digits) = (CellSet::from_iter([0, 1, 31].map(Cell::new)), DigitSet::of(digit));
    prose.paragraph();
    say!(prose, conclusion, facts = message!(cell_cannot_be, cells, digits));
    prose.finish()
}

#[test]
fn english_has_lists_and_capitals() {
    let (text, _) = written(Language::English);
    assert_eq!(text, "Row 2 claims the 8 of box 3 So r1c1, r1c2 and r4c5 cannot be 8.");
}

#[test]
fn portuguese_contracts_by_gender() {
    let (text, spans) = written(Language::BrazilianPortuguese);
    assert_eq!(
        text,
        "A linha 2 prende o 8 do bloco 3 Portanto, r1c1, r1c2 e r4c5 não podem ser 8."
    );
    assert_eq!([&spans[0].text, &spans[1].text], ["A ", "linha 2"]);
}

#[test]
fn spans_spell_the_text_and_name_their_things() {
    let (text, spans) = written(Language::English);
    assert_eq!(spans.iter().map(|span| span.text.replace('\n', " ")).collect::<String>(), text);
    assert_eq!(spans[0].text, "Row 2");
    assert_eq!((spans[0].house, spans[0].index), (Some(HouseKind::Row), Some(1)));
    assert_eq!(spans[0].role, Some(Role::Base));
    assert_eq!(spans.iter().filter(|span| span.text == PARAGRAPH_BREAK).count(), 1);
}
