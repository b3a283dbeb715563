use super::*;
use crate::grid::House;

fn written(language: Language, write: impl Fn(&mut Prose)) -> (String, Vec<Span>) {
    let voice = Voice::new(language, Alphabet::Standard);
    let mut prose = Prose::new(Geometry::new(9).unwrap(), voice);
    write(&mut prose);
    prose.finish()
}

fn sample(prose: &mut Prose) {
    let houses = [House::new(HouseKind::Row, 1), House::new(HouseKind::Box, 2)];
    let digit = Digit::new(8).unwrap();
    say!(prose, en: "{houses} need {digit a}.\n{cells or} holds it.",
        pt_br: "{houses em} falta {digit o}.\nEle vai {cells or em}.",
        houses = houses.role(Role::Base), digit, cells = [0, 1, 31].map(Cell::new));
    say!(prose, en: "that is all.", pt_br: "é tudo.");
}

#[test]
fn english_has_articles_lists_and_capitals() {
    let (text, _) = written(Language::English, sample);
    assert_eq!(text, "Row 2 and box 3 need an 8. r1c1, r1c2 or r4c5 holds it. That is all.");
}

#[test]
fn portuguese_contracts_by_gender() {
    let (text, _) = written(Language::BrazilianPortuguese, sample);
    assert_eq!(text, "Na linha 2 e no bloco 3 falta o 8. Ele vai em r1c1, r1c2 ou r4c5. É tudo.");
}

#[test]
fn spans_spell_the_text_and_name_their_things() {
    let (text, spans) = written(Language::English, sample);
    assert_eq!(spans.iter().map(|span| span.text.replace('\n', " ")).collect::<String>(), text);
    assert_eq!(spans[0].text, "Row 2");
    assert_eq!((spans[0].house, spans[0].index), (Some(HouseKind::Row), Some(1)));
    assert_eq!(spans[0].role, Some(Role::Base));
}
