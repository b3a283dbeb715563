//! What holds for the words of every technique, tried on the steps open in the lessons' positions.

use std::sync::LazyLock;

use super::example::examples;
use super::lesson;
use crate::catalogue::{Language, Technique};
use crate::grid::{Alphabet, Candidate, Geometry, Grid};
use crate::position::Position;
use crate::prose::{Notation, Voice};
use crate::step::{LinkKind, Step};
use crate::{ExplainOptions, HintOptions, Solver, explain, hints};

const LANGUAGES: [Language; 2] = [Language::English, Language::BrazilianPortuguese];

fn voice(language: Language) -> Voice {
    Voice { notation: Notation::Eureka, ..Voice::new(language, Alphabet::Standard) }
}

fn listed(position: &Position, technique: Technique, language: Language) -> Vec<Step> {
    let (technique, most_per_technique) = (Some(technique), Some(12));
    let options = HintOptions { technique, most_per_technique, ..Default::default() };
    hints(position, &HintOptions { voice: voice(language), ..options }).steps
}

/// Each technique's steps in its own positions and in a crowded one, by language.
static STEPS: LazyLock<[Vec<Step>; 2]> = LazyLock::new(|| {
    let crowded = examples(Technique::AlsXz).remove(0);
    LANGUAGES.map(|language| {
        let mut steps = Vec::new();
        for technique in Technique::catalogue() {
            let count = if technique == Technique::NestedForcingChain { 0 } else { usize::MAX };
            for position in examples(technique).iter().chain([&crowded]).take(count) {
                steps.extend(listed(position, technique, language));
            }
            steps.extend(
                lesson(technique, voice(language)).into_iter().flat_map(|l| l.example.steps),
            );
        }
        for solver in [Solver::BruteForce, Solver::Stack] {
            let options = ExplainOptions {
                solver,
                voice: voice(language),
                max_steps: 200,
                ..Default::default()
            };
            steps.extend(explain(&crowded, &options).steps);
        }
        steps
    })
});

fn texts(step: &Step) -> impl Iterator<Item = &str> {
    [&step.summary, &step.text]
        .into_iter()
        .chain(step.frames.iter().map(|f| &f.text))
        .map(String::as_str)
}

fn example(technique: Technique) -> Step {
    lesson(technique, voice(Language::English)).unwrap().example.steps.remove(0)
}

#[test]
fn no_sentence_leans_on_a_pronoun_or_on_earlier_steps() {
    let vague = [
        "it, its, they, them, their, whatever clashes, earlier",
        "ele, ela, eles, elas, dele, dela, deles, delas, lo, la, los, lhes, anteriores",
    ];
    for ((language, steps), vague) in LANGUAGES.into_iter().zip(&*STEPS).zip(vague) {
        let lessons = Technique::catalogue().flat_map(|it| [it.lesson(), it.spotting()]).flatten();
        let lessons = lessons.map(|text| text.get(language));
        for text in steps.iter().flat_map(texts).chain(lessons) {
            let words =
                format!(" {} ", text.to_lowercase().replace(|c: char| !c.is_alphabetic(), " "));
            assert!(!vague.split(", ").any(|word| words.contains(&format!(" {word} "))), "{text}");
        }
    }
}

#[test]
fn sue_de_coq_says_nothing_twice_but_its_conclusion() {
    let step = example(Technique::SueDeCoq);
    let (_, argument) = step.frames.split_last().unwrap();
    assert!(argument.iter().all(|frame| !step.text.contains(&frame.text)));
}

#[test]
fn a_chains_paragraph_tells_its_weak_links() {
    for technique in [Technique::XChain, Technique::XyChain, Technique::Aic, Technique::AlsChain] {
        let step = example(technique);
        let weak = step.drawing.links.iter().filter(|link| link.kind == LinkKind::Weak).count();
        let closing = usize::from(step.summary.contains("loop"));
        assert_eq!(step.text.matches("; so ").count(), weak - closing, "{}", step.text);
    }
}

#[test]
fn hints_list_no_chain_through_what_it_removes() {
    use Technique::*;
    let crowded =
        [Pointing, Claiming, NakedPair, XWing].map(|technique| examples(technique).remove(0));
    let mut chains = 0;
    for technique in
        [XChain, XyChain, Aic, GroupedAic, AlsXyWing, AlsChain, CellForcingChain, HouseForcingChain]
    {
        for step in
            crowded.iter().flat_map(|position| listed(position, technique, Language::English))
        {
            let links = step.frames.iter().flat_map(|frame| &frame.drawing.links);
            let strong = links.filter(|link| link.kind == LinkKind::Strong);
            let ends: Vec<&Candidate> =
                strong.flat_map(|link| link.from.iter().chain(&link.to)).collect();
            assert!(step.eliminate.iter().all(|victim| !ends.contains(&victim)), "{}", step.text);
            chains += 1;
        }
    }
    assert!(chains > 100);
}

#[test]
fn every_step_has_a_line_of_eureka_with_what_it_concludes() {
    let geometry = Geometry::new(9).unwrap();
    for step in &STEPS[0] {
        let line = step.eureka.as_deref().unwrap();
        assert!(line.starts_with(&format!("{}: ", step.name)) && !line.contains('\n'), "{line}");
        for [open, close] in [['(', ')'], ['[', ']']] {
            assert_eq!(line.matches(open).count(), line.matches(close).count(), "{line}");
        }
        assert!(!line.contains("()") && !line.contains("(=") && !line.ends_with(' '), "{line}");
        let mut lost = Vec::new();
        let (_, conclusions) = line.rsplit_once(" => ").or(line.split_once(": ")).unwrap();
        for (cells, digits) in conclusions.split(", ").filter_map(|part| part.split_once("<>")) {
            let numbers =
                |text: &str| text.bytes().map(|b| usize::from(b - b'1')).collect::<Vec<_>>();
            for group in cells.split(',') {
                let (firsts, seconds) = group[1..].split_once(['c', 'p']).unwrap();
                for (a, b) in numbers(firsts)
                    .into_iter()
                    .flat_map(|a| numbers(seconds).into_iter().map(move |b| (a, b)))
                {
                    let (row, column) = if group.starts_with('b') {
                        (a / 3 * 3 + b / 3, a % 3 * 3 + b % 3)
                    } else {
                        (a, b)
                    };
                    lost.extend(
                        numbers(digits)
                            .into_iter()
                            .map(|digit| (geometry.cell_at(row, column), digit)),
                    );
                }
            }
        }
        lost.sort_unstable();
        assert!(
            lost.into_iter().eq(step.eliminate.iter().map(|c| (c.cell, c.digit.index()))),
            "{line}"
        );
    }
}

#[test]
fn the_links_of_a_chain_alternate_in_eureka() {
    use Technique::*;
    let chains = [
        Skyscraper,
        TwoStringKite,
        XyWing,
        XyzWing,
        WWing,
        XChain,
        XyChain,
        Aic,
        GroupedAic,
        AlsXz,
        AlsChain,
        SkLoop,
    ];
    for step in STEPS[0].iter().filter(|step| chains.contains(&step.technique)) {
        let (_, line) = step.eureka.as_deref().unwrap().split_once(": ").unwrap();
        let chain = line.split(" => ").next().unwrap().trim_end_matches(" - loop");
        let signs: String = chain.matches(['=', '-']).collect();
        assert_eq!(signs, "=-".repeat(signs.len() / 2) + "=", "{line}");
    }
}

#[test]
fn eureka_keeps_the_numbers_of_a_large_board_apart() {
    let geometry = Geometry::new(16).unwrap();
    let mut position = Position::new(&Grid::empty(geometry));
    for cell in [geometry.cell_at(0, 0), geometry.cell_at(0, 11)] {
        let others = geometry.digits().iter().filter(|digit| ![1, 12].contains(&digit.value()));
        others.for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
    }
    let voice = Voice { alphabet: Alphabet::Numbers, ..voice(Language::English) };
    let options =
        HintOptions { technique: Some(Technique::NakedPair), voice, ..Default::default() };
    let line = hints(&position, &options).steps.remove(0).eureka.unwrap();
    assert_eq!(line, "Naked pair: (1,12)r1c{1,12} => r1c{2,3,4,5,6,7,8,9,10,11,13,14,15,16}<>1,12");
}
