//! The lessons of the techniques that only variants have.
//!
//! Each line of `variants.jsonl` is a generated puzzle. Its `steps` give, for some techniques, the
//! numbers of steps of `logic` after which to look for that technique.
//! To make new ones: `cargo test -p whydoku-reason --lib refresh_variant_examples -- --ignored`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::budget::Budget;
use crate::catalogue::{Phrase, Technique};
use crate::grid::Grid;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::rules::{Model, Rules};
use crate::step::Deduction;
use crate::techniques::Findings;

#[derive(Deserialize)]
struct Stored {
    puzzle: Grid,
    rules: Rules,
    steps: BTreeMap<Technique, Vec<usize>>,
}

/// One of a technique's positions, which are counted round and round, and its step there.
pub(super) fn example(technique: Technique, number: u64) -> Option<(Position, Deduction)> {
    let lines = include_str!("variants.jsonl").lines();
    let stored: Vec<Stored> = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
    let places = stored
        .iter()
        .flat_map(|it| it.steps.get(&technique).into_iter().flatten().map(move |&n| (it, n)));
    let places: Vec<_> = places.collect();
    let (stored, steps) = places[number.checked_rem(places.len() as u64)? as usize];
    let model = Model::new(stored.puzzle.geometry(), stored.rules.clone()).ok()?;
    let options = LogicOptions::default();
    let mut logic = Logic::new(&Position::under(&model, &stored.puzzle, &[], &[]).ok()?, &options);
    logic.by_ref().take(steps).for_each(drop);
    loop {
        let budget = &mut Budget(options.budget);
        let mut findings = Findings::new(1, budget).knowing(&logic.solutions);
        if let Some(found) = findings.find([technique], logic.now()).pop() {
            return Some((logic.now().clone(), found));
        }
        logic.next()?;
    }
}

pub(super) fn text(technique: Technique) -> Option<Phrase> {
    use Technique::*;
    let (en, pt_br) = match technique {
        GroupSingle => (
            "A diagonal, a shaded region or any other group with a cell for each digit holds every digit, just as a row does. If a digit has one place left in it, it goes there.",
            "Uma diagonal, uma região sombreada ou qualquer outro grupo com uma casa para cada dígito tem todos os dígitos, como uma linha. Se sobrar um só lugar para um dígito nele, o dígito vai ali.",
        ),
        ClueLimit => (
            "Take one dot, line or mark, and try each candidate of its cells. A candidate that has no partner among the candidates of the other cells can go. A black dot never touches a 5, a 7 or a 9, for instance.",
            "Pegue um ponto, uma linha ou uma marca, e teste cada candidato das suas casas. Um candidato que não tem par entre os candidatos das outras casas pode sair. Um ponto preto nunca toca um 5, um 7 nem um 9, por exemplo.",
        ),
        CageCombination => (
            "List the sets of different digits that make a cage's total: 17 in two cells is only 8 + 9. Cross out the sets that the cage's candidates cannot hold. A digit in no set that is left can go.",
            "Liste os conjuntos de dígitos diferentes que dão a soma de uma gaiola: 17 em duas casas é só 8 + 9. Risque os que os candidatos da gaiola não comportam. Um dígito que não está em nenhum dos que sobram pode sair.",
        ),
        RequiredDigit => (
            "When every way to fill a cage or another clue uses the same digit, one of its cells holds that digit. A cell outside that sees all the digit's places there cannot have it.",
            "Quando todo jeito de preencher uma gaiola ou outra pista usa um mesmo dígito, uma das suas casas tem esse dígito. Uma casa de fora que vê todos os lugares dele ali não pode tê-lo.",
        ),
        Innies => (
            "The digits 1 to 9 add up to 45, so every row, column and box does, and two of them make 90. Take away the cages that lie wholly inside. What is left is the total of the cells that those cages miss: the innies.",
            "Os dígitos de 1 a 9 somam 45, então toda linha, coluna e bloco soma 45, e dois deles somam 90. Tire as gaiolas que ficam inteiras ali dentro. O que sobra é a soma das casas que essas gaiolas não cobrem: as casas de dentro.",
        ),
        Outies => (
            "Add up the cages that cover some rows, columns or boxes. Those houses make 45 each, so the excess is the total of the cells that stick out: the outies.",
            "Some as gaiolas que cobrem algumas linhas, colunas ou blocos. Cada um desses soma 45, então o excesso é a soma das casas que sobram para fora: as casas de fora.",
        ),
        Leftovers => (
            "In a jigsaw, two rows hold the same digits as two regions. Take away the cells that they share, and what is left of the rows holds just the digits of what is left of the regions. A digit that one side cannot have leaves the other. It works for more lines too.",
            "Com regiões irregulares, duas linhas têm os mesmos dígitos que duas regiões. Tire as casas em comum, e a sobra das linhas tem exatamente os dígitos da sobra das regiões. Um dígito que um lado não pode ter sai do outro. Vale também para mais linhas.",
        ),
        LeastAndMost => (
            "On a thermometer, each cell must leave room for those below and above it. In an arrow or another sum, give the other cells their least, and see the most that is left for one cell; then give them their most.",
            "Em um termômetro, cada casa precisa deixar espaço para as de baixo e as de cima. Em uma seta ou outra soma, dê às outras casas o mínimo, e veja o máximo que sobra para uma delas; depois dê a elas o máximo.",
        ),
        GroupPointing => (
            "A diagonal, a cage or a knight's move makes more cells see each other. If a cell sees every place that a house or a full group has for a digit, in whatever way, it cannot hold that digit.",
            "Uma diagonal, uma gaiola ou um salto de cavalo faz mais casas se verem. Se uma casa vê todos os lugares que um grupo completo tem para um dígito, seja como for, ela não pode ter esse dígito.",
        ),
        GroupSubset => (
            "Pairs, triples and quads work in any group that repeats no digit. Two cells of a diagonal or a cage with the same two candidates use up both, for every cell that sees the two.",
            "Pares, trios e quadras valem em qualquer grupo que não repete dígitos. Duas casas de uma diagonal ou de uma gaiola com os mesmos dois candidatos usam os dois, para toda casa que veja as duas.",
        ),
        HiddenCage => (
            "Three or more innies, or outies, have a known total too. Treat them as a cage that is not drawn, and list its combinations. Its digits may repeat where its cells do not see each other.",
            "Três ou mais casas de dentro, ou de fora, também têm soma conhecida. Trate-as como uma gaiola que não foi desenhada, e liste suas combinações. Os dígitos podem se repetir onde as casas não se veem.",
        ),
        InniesAndOuties => (
            "When cages miss some cells of a few houses and stick out at others, the rule of 45 gives the difference between the two. If an innie is 6 more than an outie, the innie is at least 7 and the outie at most 3.",
            "Quando as gaiolas deixam de cobrir algumas casas e sobram para fora em outras, a regra do 45 dá a diferença entre as duas partes. Se uma casa de dentro vale 6 a mais que uma de fora, a de dentro é no mínimo 7 e a de fora no máximo 3.",
        ),
        ClueChain => (
            "Suppose a candidate is true, and follow it through singles, cages, lines and totals. If a cell or a house runs out, or a clue cannot be met, the candidate is false.",
            "Suponha que um candidato seja verdadeiro, e siga-o por casas únicas, gaiolas, linhas e somas. Se uma casa ou um grupo ficar sem opções, ou uma pista não puder ser cumprida, o candidato é falso.",
        ),
        NestedClueChain => (
            "When a chain through clues stalls, make a second supposition inside it. If that one fails, its candidate is false for as long as the first stands, and the first can go on to a failure of its own.",
            "Quando uma cadeia pelas pistas empaca, faça uma segunda suposição dentro dela. Se essa falhar, seu candidato é falso enquanto a primeira valer, e a primeira pode seguir até a sua própria falha.",
        ),
        _ => return None,
    };
    Some(Phrase { en, pt_br })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prose::Voice;
    use crate::rules::Rule;
    use crate::techniques::variants::samples::sample;
    use crate::testing::assert_sound;

    #[test]
    fn every_technique_of_variants_has_a_lesson_that_holds() {
        for technique in Technique::of_variants() {
            let lesson = crate::lesson(technique, Voice::default()).unwrap();
            assert_eq!((lesson.example.version, lesson.example.steps[0].technique), (2, technique));
            let (position, step) = example(technique, 1).unwrap();
            assert_sound(&position, &step);
        }
    }

    /// Keeps each sample that has a technique with too few examples, before its first chain.
    #[test]
    #[ignore = "rewrites variants.jsonl"]
    fn refresh_variant_examples() {
        use Rule::*;
        const EXAMPLES: usize = 3;
        let mixes: [&[Rule]; 5] = [
            &[KillerCage],
            &[DiagonalUp, DiagonalDown],
            &[],
            &[Difference, Ratio],
            &[Arrow, Thermometer],
        ];
        let (mut counts, mut file) = (BTreeMap::<Technique, usize>::new(), String::new());
        for (seed, kinds) in (0..12).flat_map(|seed| mixes.map(|kinds| (seed, kinds))) {
            let (position, mut steps) = (sample(9, seed, kinds), BTreeMap::<_, Vec<_>>::new());
            let mut note = |technique: Technique, number: usize| {
                let count = counts.entry(technique).or_default();
                if technique.is_for_variants() && *count < EXAMPLES {
                    *count += 1;
                    steps.entry(technique).or_default().push(number);
                }
            };
            let mut logic = Logic::new(&position, &LogicOptions::default());
            for number in 0.. {
                let Some(step) = logic.look() else { break };
                note(step.technique, number);
                if step.technique >= Technique::ClueChain {
                    let nested = logic.all_of(Technique::NestedClueChain, Some(1));
                    nested.iter().for_each(|step| note(step.technique, number));
                    break;
                }
                logic.apply(&step);
            }
            if !steps.is_empty() {
                let (puzzle, rules) = (position.givens(), position.model().rules());
                file += &format!(
                    "{}\n",
                    serde_json::json!({ "puzzle": puzzle, "rules": rules, "steps": steps })
                );
            }
        }
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/lessons/variants.jsonl"), file)
            .unwrap();
    }
}
