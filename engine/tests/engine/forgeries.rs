//! Each thing that a trace asserts, made false in a trace that is otherwise honest.

use serde_json::{Value, json};
use whydoku_engine::*;
use whydoku_kernel::samples::puzzle;
use whydoku_reason::lesson;

use crate::checker::checked;

type Forgery = (&'static str, fn(&mut Value));

/// The trace, and if a variant could have it, the same under a rule that forbids nothing new.
fn of_both_kinds(trace: &Value) -> Vec<Value> {
    let mut traces = vec![trace.clone()];
    let is_unique_to_classics =
        trace["solver"] != "logic" || trace.to_string().contains("\"deadly\"");
    if trace["version"] == 1 && !is_unique_to_classics {
        let mut variant = trace.clone();
        variant["version"] = json!(2);
        variant["rules"] = json!({"extraregion": [{"cells": ["R1C1", "R1C2"]}]});
        traces.push(variant);
    }
    traces
}

#[track_caller]
fn assert_all_fail(genuine: &Value, forgeries: &[Forgery]) {
    for genuine in of_both_kinds(genuine) {
        assert_eq!(checked(genuine.clone()), Ok(()));
        for (flaw, forge) in forgeries {
            let mut forged = genuine.clone();
            forge(&mut forged);
            let verdict = checked(forged);
            assert!(verdict.as_ref().is_err_and(|it| it.contains(flaw)), "{flaw}: {verdict:?}");
        }
    }
}

fn explained(grid: Grid, solver: Solver, max_steps: u64) -> Value {
    let mut options = crate::by(solver);
    options.max_steps = max_steps;
    json!(explain(&grid.into(), &options))
}

fn example(technique: Technique) -> Option<Value> {
    lesson(technique, Voice::default()).map(|lesson| json!(lesson.example))
}

fn steps(trace: &mut Value) -> &mut Vec<Value> {
    trace["steps"].as_array_mut().unwrap()
}

fn next_digit(digit: &mut Value) {
    *digit = json!(digit.as_u64().unwrap() % 4 + 1);
}

/// The first member of a list that has this field.
fn first_with<'a>(list: &'a mut Value, field: &str) -> &'a mut Value {
    list.as_array_mut().unwrap().iter_mut().find(|item| item.get(field).is_some()).unwrap()
}

#[test]
fn false_starts_and_endings_fail() {
    let unique: Grid = "1.3..4.22.4..3.1".parse().unwrap();
    assert_all_fail(
        &explained(unique.clone(), Solver::Logic, 2),
        &[
            ("several solutions", |t| t["stop"] = json!("multiple")),
            ("a slice has a `why`", |t| t["stop"] = json!("slice")),
            ("only a partial trace", |t| t["result"] = json!("solved")),
            ("only a partial trace", |t| t["result"] = json!("none")),
            ("only `logic`", |t| (t["solver"], t["stop"]) = (json!("stack"), json!("stuck"))),
            ("wrong length", |t| t["size"] = json!(9)),
            ("filled twice", |t| t["placed"] = json!([{"cell": 0, "digit": 2}])),
        ],
    );
    assert_all_fail(
        &explained(unique.clone(), Solver::Logic, 99),
        &[
            ("only a partial trace", |t| t["stop"] = json!("multiple")),
            ("called unfinished", |t| {
                (t["result"], t["stop"]) = (json!("partial"), json!("stuck"))
            }),
        ],
    );
    assert_all_fail(
        &json!(hints(&unique.into(), &HintOptions::default())),
        &[
            ("`none` was not shown", |t| t["result"] = json!("none")),
            ("removes a given", |t| t["eliminated"] = json!([{"cell": 0, "digit": 1}])),
            ("or a placed digit", |t| {
                t["placed"] = json!([{"cell": 1, "digit": 2}]);
                t["eliminated"] = t["placed"].clone();
            }),
            ("no explanation", |t| t["steps"][1]["text"] = json!("")),
            ("must be a deduction", |t| t["steps"][1]["technique"] = json!("dead-end")),
        ],
    );
    let open = explained("12..34..........".parse().unwrap(), Solver::Logic, 99);
    assert_eq!(open["stop"], "multiple");
    let closed: Forgery = ("several solutions", |t| t["placed"] = json!([{"cell": 2, "digit": 1}]));
    assert_all_fail(&open, &[closed]);
}

#[test]
fn a_false_why_fails() {
    let grid = puzzle(9, 5);
    let ask = |cell: Cell| json!(why(&grid.clone().into(), cell, &ExplainOptions::default()));
    let empty = (grid.geometry().cells() - grid.filled()).first().unwrap();
    assert_all_fail(
        &ask(empty),
        &[
            ("does not place", |t| next_digit(&mut t["why"]["digit"])),
            ("no step places", |t| steps(t).clear()),
            ("must give the digit", |t| t["why"]["digit"] = Value::Null),
            ("another cell", |t| t["why"]["cell"] = json!(80)),
            ("off the board", |t| t["why"]["cell"] = json!(81)),
            ("no text", |t| t["why"]["text"] = json!("")),
            ("only a slice", |t| t["stop"] = json!("budget")),
            ("has no steps", |t| (t["stop"], t["why"]["digit"]) = (json!("stuck"), Value::Null)),
        ],
    );
    assert_all_fail(
        &ask(grid.filled().first().unwrap()),
        &[
            ("wrong digit", |t| next_digit(&mut t["why"]["digit"])),
            ("is filled", |t| (t["stop"], t["why"]["digit"]) = (json!("stuck"), Value::Null)),
        ],
    );
}

#[test]
fn false_words_and_marks_fail() {
    fn step(trace: &mut Value) -> &mut Value {
        &mut trace["steps"][0]
    }
    assert_all_fail(
        &example(Technique::XWing).unwrap(),
        &[
            ("no such technique", |t| step(t)["technique"] = json!("magic-wing")),
            ("its name", |t| step(t)["name"] = json!("Swordfish")),
            ("its name", |t| step(t)["name"] = json!(" ")),
            ("summary", |t| step(t)["summary"] = json!("")),
            ("its rating", |t| step(t)["rating"] = json!(1.0)),
            ("its rating", |t| step(t)["rating"] = json!(9.9)),
            ("not its text", |t| step(t)["text"] = json!("Trust me.")),
            ("a span names", |t| first_with(&mut step(t)["spans"], "cell")["cell"] = json!(80)),
            ("a span names", |t| first_with(&mut step(t)["spans"], "index")["index"] = json!(6)),
            ("off the board", |t| first_with(&mut step(t)["spans"], "digit")["digit"] = json!(10)),
            ("off the board", |t| step(t)["drawing"]["houses"][0]["index"] = json!(9)),
            ("does not reach", |t| step(t)["drawing"]["candidates"][0]["role"] = json!("placed")),
        ],
    );
    let mut kite = example(Technique::TwoStringKite).unwrap();
    assert_eq!(step(&mut kite)["drawing"]["links"][1]["kind"], "weak");
    assert_all_fail(
        &kite,
        &[
            ("a strong link", |t| step(t)["drawing"]["links"][1]["kind"] = json!("strong")),
            ("a weak link", |t| {
                next_digit(&mut step(t)["drawing"]["links"][1]["to"][0]["digit"]);
            }),
        ],
    );
    assert_all_fail(
        &example(Technique::NestedForcingChain).unwrap(),
        &[
            ("wrong depth", |t| step(t)["frames"][1]["depth"] = json!(7)),
            ("no explanation", |t| step(t)["frames"][1] = json!({"depth": 1})),
            ("a frame for every three", |t| step(t)["frames"] = json!([])),
        ],
    );
}

#[test]
fn a_search_must_follow_its_solvers_method() {
    let empty = || Grid::empty(puzzle(4, 1).geometry());
    assert_all_fail(
        &explained(empty(), Solver::BruteForce, 3),
        &[
            ("next digit", |t| next_digit(&mut t["steps"][0]["place"][0]["digit"])),
            ("refuses fits", |t| t["steps"][1]["drawing"]["candidates"][0]["digit"] = json!(3)),
            ("no such step", |t| t["solver"] = json!("dynamic")),
            ("no rating", |t| t["steps"][0]["rating"] = json!(1.0)),
            ("proves nothing", |t| t["steps"][0]["truths"] = json!([{"cell": 0}])),
        ],
    );
    assert_all_fail(
        &explained(empty(), Solver::Dynamic, 4),
        &[
            ("fewer candidates", |t| t["steps"][1]["place"][0]["cell"] = json!(15)),
            ("needs no guess", |t| t["solver"] = json!("stack")),
        ],
    );
    let singles: Forgery = ("no such step", |t| t["solver"] = json!("smart"));
    assert_all_fail(&explained(empty(), Solver::Stack, 99), &[singles]);
}

#[test]
fn false_steps_on_clues_fail() {
    fn step(trace: &mut Value) -> &mut Value {
        &mut trace["steps"][0]
    }
    for technique in Technique::of_variants() {
        assert_all_fail(
            &example(technique).unwrap(),
            &[
                ("its rating", |t| step(t)["rating"] = json!(25.5)),
                ("its rating", |t| step(t)["rating"] = json!(1.0)),
                ("has no rules", |t| t["version"] = json!(1)),
                ("a strong link", |t| {
                    let conclusion = if step(t)["place"].is_null() { "eliminate" } else { "place" };
                    let mut end = step(t)[conclusion][0].clone();
                    if conclusion == "place" {
                        next_digit(&mut end["digit"]);
                    }
                    let link =
                        json!({"from": [end], "to": [end], "kind": "strong", "arrow": false});
                    step(t)["drawing"]["links"] = json!([link]);
                }),
                ("deadly pattern", |t| step(t)["truths"][0] = json!({"deadly": []})),
            ],
        );
    }
    let cage = json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]});
    let dead_end = json!({"technique": "dead-end", "text": "x",
        "truths": [{"clue": "killercage", "index": 0}]});
    assert_all_fail(
        &json!({"version": 2, "size": 4, "puzzle": "4...............", "rules": cage,
            "solver": "logic", "result": "none", "steps": [dead_end]}),
        &[
            ("no rating", |t| step(t)["rating"] = json!(5.0)),
            ("can all be met", |t| t["puzzle"] = json!("1...............")),
            ("not this pattern's", |t| {
                step(t)["truths"].as_array_mut().unwrap().push(json!({"cell": 15}));
            }),
        ],
    );
}

/// The techniques under whose name, with its rating, the example of `technique` passes too.
fn aliases(technique: Technique) -> Vec<Technique> {
    let of_trace = |genuine: &Value| -> Vec<_> {
        let passes = |&other: &Technique| {
            let mut forged = genuine.clone();
            let step = &mut forged["steps"][0];
            (step["technique"], step["rating"]) = (json!(other), json!(other.rating()));
            step["name"] = json!(other.name(Language::English));
            checked(forged).is_ok()
        };
        assert!(passes(&technique), "{technique}");
        let others = Technique::catalogue().chain(Technique::of_variants());
        others.filter(|&other| other != technique).filter(passes).collect()
    };
    let mut lists = of_both_kinds(&example(technique).unwrap()).into_iter().map(|it| of_trace(&it));
    let aliases = lists.next().unwrap();
    for mut as_a_variant in lists {
        as_a_variant.retain(|alias| !alias.is_for_variants());
        assert_eq!(as_a_variant, aliases, "{technique}");
    }
    aliases
}

#[test]
fn a_step_of_a_variant_passes_only_as_its_own_technique_or_a_wider_one() {
    use Technique::*;
    // These take clues together, and so include what one clue or one total does.
    let is_wide = |it: &Technique| {
        (CrowdedPartners..=SetEquivalence).contains(it)
            && ![ClueAndCell, ClueAndHouse, CompanionDigit].contains(it)
    };
    for technique in
        Technique::of_variants().filter(|it| !(CrowdedPartners..=SetEquivalence).contains(it))
    {
        let wider =
            if technique == GroupSubset { vec![WxyzWing, AlignedTripletExclusion] } else { vec![] };
        let aliases = aliases(technique).into_iter().filter(|alias| !is_wide(alias));
        assert_eq!(Vec::from_iter(aliases), wider, "{technique}");
    }
}

#[test]
fn a_step_on_clues_together_is_named_by_what_it_cites() {
    use Technique::*;
    let kinds = [LinkedCells, CompetingClues, ClueAndCell, ClueAndHouse, TwoHouses, ClueChain];
    for technique in &kinds[..5] {
        let aliases = aliases(*technique);
        assert!(!aliases.iter().any(|alias| kinds.contains(alias)), "{technique}: {aliases:?}");
    }
}

#[test]
fn a_step_passes_only_as_its_own_technique_or_a_wider_one() {
    use Technique::*;
    // Any technique up to here has a tight shape, so these are all the overlaps.
    let (last_tight, overlaps) = (
        SashimiSwordfish,
        [
            (FullHouse, HiddenSingle),
            (Skyscraper, FinnedXWing),
            (Skyscraper, SashimiXWing),
            (TurbotFish, EmptyRectangle),
            (SashimiXWing, FinnedXWing),
            (SashimiSwordfish, FinnedSwordfish),
        ],
    );
    for technique in Technique::catalogue() {
        for alias in aliases(technique) {
            let is_wider = alias > last_tight && technique > Claiming;
            let is_alike = alias.needs_uniqueness() == technique.needs_uniqueness();
            let is_allowed = (is_wider && is_alike) || overlaps.contains(&(technique, alias));
            assert!(is_allowed, "{technique} passes as {alias}");
        }
    }
    for technique in [Swordfish, HiddenTriple, Jellyfish, Bug, NestedForcingChain] {
        assert_eq!(aliases(technique), [], "{technique}");
    }
    assert_eq!(aliases(Nishio), [DynamicForcingChain, NestedForcingChain]);
}

#[test]
fn a_truth_that_only_pads_a_step_fails() {
    let step = json!({"technique": "xy-chain", "text": "x", "eliminate": [{"cell": 2, "digit": 1}],
        "truths": [{"cell": 0}, {"cell": 1}]});
    let gone = [0, 1, 15].map(|cell| [3, 4].map(|digit| json!({"cell": cell, "digit": digit})));
    let genuine = json!({"version": 1, "size": 4, "puzzle": "................", "solver": "logic",
        "eliminated": gone.concat(), "result": "partial", "steps": [step]});
    let padded: Forgery = ("not this pattern's", |t| {
        t["steps"][0]["truths"] = json!([{"cell": 0}, {"cell": 1}, {"cell": 15}]);
    });
    assert_all_fail(&genuine, &[padded]);
}

#[test]
fn a_name_in_other_words_passes() {
    let mut trace = example(Technique::NakedSingle).unwrap();
    trace["steps"][0]["name"] = json!("Único candidato");
    assert_eq!(checked(trace), Ok(()));
}

#[test]
fn a_partly_read_trace_says_no_more_than_its_solution_vouches_for() {
    let text = r#"{"puzzle":".23434..21434...","unread":["lines"],"solution":"1234341221434321"}"#;
    let position = read_one(text).unwrap().position();
    assert_all_fail(
        &json!(explain(&position, &ExplainOptions::default())),
        &[
            ("names nothing", |t| t["unread"] = json!([])),
            ("has no verdict", |t| t["stop"] = json!("multiple")),
            ("no stored solution", |t| t["solution"] = json!(null)),
            ("no stored solution", |t| t["solution"] = json!("2134342112434312")),
        ],
    );
}
