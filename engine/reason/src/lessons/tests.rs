use super::example::{examples, next_move};
use super::*;
use crate::grid::Alphabet;
use crate::kernel::count;
use crate::prose::Language;
use crate::testing::assert_sound;

#[test]
fn every_technique_is_the_next_move_in_its_examples() {
    for technique in Technique::catalogue() {
        let advice = format!("{technique}: run refresh_examples, as lessons/refresh.rs says");
        let positions = examples(technique);
        assert!(!positions.is_empty(), "{advice}");
        for position in positions {
            assert_eq!(
                (count(&position.givens(), 2).unwrap(), count(&position, 2).unwrap()),
                (1, 1)
            );
            assert_sound(&position, &next_move(&position, technique).expect(&advice));
        }
    }
}

#[test]
fn a_lesson_is_in_the_readers_language() {
    let [english, portuguese] =
        [Language::English, Language::BrazilianPortuguese].map(|language| {
            lesson(Technique::NakedPair, Voice::new(language, Alphabet::Standard)).unwrap()
        });
    assert_eq!((english.name, portuguese.name), ("Naked pair", "Par nu"));
    assert_ne!(english.text, portuguese.text);
    assert_ne!(english.example.steps[0].text, portuguese.example.steps[0].text);
    assert_eq!(english.example.puzzle, portuguese.example.puzzle);
}

#[test]
fn each_seed_gives_its_own_exercise() {
    for technique in Technique::catalogue() {
        let [first, again, other] =
            [1, 1, 2].map(|seed| practice(technique, seed, Voice::default()).unwrap());
        assert_eq!(first, again);
        assert_ne!(first.puzzle, other.puzzle, "{technique}");
        assert_eq!(other.steps[0].technique, technique);
        assert_eq!(count(&other.puzzle, 2).unwrap(), 1);
    }
}

#[test]
fn the_events_of_a_search_have_no_lesson() {
    assert_eq!(lesson(Technique::Guess, Voice::default()), None);
    assert_eq!(practice(Technique::Backtrack, 1, Voice::default()), None);
}
