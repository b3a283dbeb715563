use super::drill::{drill_within, hunt, start_within};
use super::example::{examples, next_move};
use super::*;
use crate::catalogue::Track;
use crate::grid::Alphabet;
use crate::kernel::count;
use crate::prose::Language;
use crate::rules::Model;
use crate::testing::{assert_holds, assert_sound};
use crate::{JudgeOptions, Move, MoveVerdict, judge};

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

fn position_of(trace: &Trace) -> Position {
    let model = Model::new(trace.puzzle.geometry(), trace.rules.clone().unwrap_or_default());
    Position::under(&model.unwrap(), &trace.puzzle, &trace.placed, &trace.eliminated).unwrap()
}

/// Makes the move that a drill's hint shows, which must count, and then its opposite, which must not.
#[track_caller]
fn assert_hint_finishes(technique: Technique, Exercise { trace, .. }: &Exercise) {
    assert_holds(trace);
    let (position, hint) = (position_of(trace), &trace.steps[0]);
    assert_eq!((hint.technique, count(&position, 2)), (technique, Some(1)));
    let [shown, opposite] = match (hint.place.first(), hint.eliminate.last()) {
        (Some(&digit), _) => [Move::Place(digit), Move::Remove(digit)],
        (_, victim) => [Move::Remove, Move::Place].map(|made| made(*victim.unwrap())),
    };
    let options = JudgeOptions { technique: Some(technique), easiest: true, ..Default::default() };
    let [shown, opposite] = [shown, opposite].map(|it| judge(&position, it, &options).unwrap());
    assert_eq!((shown.verdict, shown.technique), (MoveVerdict::Next, Some(technique)));
    assert_eq!(opposite.verdict, MoveVerdict::Wrong);
}

#[test]
fn every_techniques_drill_is_done_by_its_hint() {
    for (seed, technique) in (0..).zip(course()) {
        // Easing a forcing chain's position takes all of its budget.
        let is_slow = technique.rating() >= Technique::Nishio.rating();
        let stage = if is_slow { 2 } else { seed as usize % 3 };
        let drill = drill_within(0, technique, stage, seed, Voice::default()).unwrap();
        assert!(drill.is_stored);
        assert_hint_finishes(technique, &drill);
    }
}

#[test]
fn common_techniques_get_new_drills_that_grow_harder() {
    use Technique::*;
    for technique in [FullHouse, HiddenSingle, Pointing, XyWing, CageCombination, GroupSingle] {
        let drills = [0, 2].map(|stage| drill(technique, stage, 1, Voice::default()).unwrap());
        drills.iter().for_each(|drill| assert_hint_finishes(technique, drill));
        let [first, last] = drills.each_ref().map(|it| position_of(&it.trace).empty_cells().len());
        assert!(first < last && !drills[0].is_stored, "{technique}: {first}, {last}");
        assert!(!technique.is_single() || drills[0].trace.eliminated.is_empty());
    }
}

#[test]
fn a_whole_puzzle_needs_its_technique() {
    let is_quick =
        |it: &Technique| it.is_for_variants() || it.rating() < Technique::Nishio.rating();
    let quick = course().into_iter().filter(is_quick);
    let stored = quick.map(|technique| (technique, start_within(0, technique, 0).unwrap().0));
    let fresh = [Technique::NakedPair, Technique::LeastAndMost].map(|technique| {
        let made = puzzle_needing(technique, 1).unwrap();
        assert!(!made.is_stored);
        (technique, position_of(&made.trace))
    });
    for (technique, start) in stored.chain(fresh) {
        assert!(hunt(technique, 0).is_needed_by(&start), "{technique}");
        assert_eq!((count(&start, 2), start.placed().count()), (Some(1), 0));
    }
}

#[test]
fn the_course_starts_with_singles_and_fills_every_track() {
    let course = course();
    assert!(course[..3].iter().all(|technique| technique.is_single()));
    let mut tracks = Vec::from_iter(course.iter().filter_map(|technique| technique.track()));
    tracks.dedup();
    assert_eq!(tracks, Track::ALL);
    assert!(course.iter().all(|it| it.is_for_variants() != (it.track() == Some(Track::Classic))));
}
