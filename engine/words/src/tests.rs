use crate::{Arg, IntoArg, Language, Thing, UnknownName, label, message};

#[test]
fn a_message_is_worded_later_in_any_language() {
    let fault = UnknownName::new("level", "odd", ["easy", "hard"]);
    assert_eq!(fault.to_string(), r#"there is no level "odd"; the choices are easy, hard"#);
    let portuguese = fault.message(Language::BrazilianPortuguese);
    assert_eq!(portuguese, r#"não existe o nível "odd"; as opções são easy, hard"#);
}

#[test]
fn arguments_come_in_any_order() {
    let (base, cover, digit) = (Thing::Row(0), Thing::Box(1), Thing::Digit(7));
    let message = message!(claiming_summary, base, cover, digit);
    assert_eq!(message, message!(claiming_summary, digit, base, cover));
    assert_eq!(message.to_string(), "row 1 claims the 8 of box 2");
}

#[test]
fn a_list_chooses_its_verb_and_takes_its_preposition_once() {
    let cells = |count| (0..count).map(|column| Thing::CellAt(0, column)).collect::<Arg>();
    let digits = [Thing::Digit(0), Thing::Digit(1)].into_arg();
    let text = |count| {
        message!(cell_cannot_be, cells = cells(count), digits = &digits)
            .text(Language::BrazilianPortuguese)
    };
    assert_eq!(text(1), "r1c1 não pode ser 1 nem 2");
    assert_eq!(text(3), "r1c1, r1c2 e r1c3 não podem ser 1 nem 2");
    let summary =
        message!(subset_summary, name = label!(name_naked_pair), digits, houses = cells(2));
    assert_eq!(summary.text(Language::BrazilianPortuguese), "Par nu 1 e 2 em r1c1 e r1c2");
}

#[test]
fn plurals_follow_each_language() {
    let plurals = |language: Language| [0, 1, 2, 101].map(|n| language.grammar().plural(n));
    assert_eq!(plurals(Language::English), ["other", "one", "other", "other"]);
    assert_eq!(plurals(Language::BrazilianPortuguese), ["one", "one", "other", "other"]);
}

#[test]
fn a_tag_is_read_in_any_case() {
    for language in Language::ALL {
        assert_eq!(language.tag().to_uppercase().parse(), Ok(language));
    }
    assert!("tlh".parse::<Language>().is_err());
}
