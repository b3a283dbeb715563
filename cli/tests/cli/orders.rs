//! Puzzles made to order, and records as JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{output, run};

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    run(arguments, input).lines().iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn ranges_are_met_or_refused_with_the_reason() {
    let made = output("generate --seed 1 --count 3 --rating 2.6-2.8 --givens 30-34", "");
    for rated in objects("rate --json", &made) {
        let givens = rated["puzzle"].as_str().unwrap().replace('.', "").len();
        assert!((2.6..=2.8).contains(&rated["rating"].as_f64().unwrap()), "{rated}");
        assert!((30..=34).contains(&givens) && rated["effort"].as_u64() > Some(0), "{rated}");
    }
    for (arguments, reason) in [
        ("--givens 16", "under 17 givens"),
        ("--size 16 --givens 20", "at least 76 givens"),
        ("--rating hard", "hyphen"),
    ] {
        let ran = run(&format!("generate {arguments}"), "");
        assert!(ran.status == 2 && ran.stderr.contains(reason), "{}", ran.stderr);
    }
}

#[test]
fn a_distinct_list_has_no_two_forms_alike_and_says_when_it_runs_out() {
    let ran = run("generate --size 4 --seed 1 --symmetry full --distinct --count 50", "");
    assert!(ran.status == 1 && ran.stderr.contains("no more"), "{}", ran.stderr);
    let forms = output("convert --to canonical", &ran.stdout);
    assert_eq!(BTreeSet::from_iter(forms.lines()).len(), ran.lines().len());
    assert_eq!(output("convert --to canonical", &forms), forms);
}

#[test]
fn a_graded_list_of_variants_rises_in_the_levels_and_efforts_that_rate_gives() {
    let call = "generate --variant renban --size 6 --seed 1 --count 6 --graded --json";
    let (made, rated) = (objects(call, ""), objects("rate --json", &output(call, "")));
    for (made, rated) in made.iter().zip(&rated) {
        assert!(made["level"].is_string() && made["level"] == rated["level"], "{made}");
        assert_eq!([made.get("rating"), rated.get("rating")], [Some(&Value::Null); 2]);
    }
    assert!(rated.iter().map(|it| it["effort"].as_u64().unwrap()).is_sorted());
    let line = output("rate", &made[0].to_string());
    assert!(line.contains(&format!("\t-\t{}\t", made[0]["level"].as_str().unwrap())), "{line}");
}

#[test]
fn an_option_that_would_do_nothing_is_refused_by_name() {
    for (arguments, named) in [
        ("generate --variant x --level easy --needs-level", "needs-level"),
        ("solve --solver stack --first", "--first"),
        ("explain --solver stack --without x-wing", "--without"),
        ("explain --solver smart --no-uniqueness", "--no-uniqueness"),
        ("hints --technique x-wing --without x-wing", "--without leaves out"),
        ("hints --technique x-wing --without swordfish", "--without does nothing"),
        ("hints --technique unique-rectangle --no-uniqueness", "--no-uniqueness leaves out"),
        ("draw --path short", "--path"),
        ("draw --solver stack", "--solver"),
        ("draw --solution --without x-wing", "--without"),
        ("draw --solution --marks", "--marks"),
        ("draw --solution --no-marks", "--no-marks"),
        ("draw --step 0 --why r1c1", "--why"),
        ("draw --step 1 --solver stack --no-uniqueness", "--no-uniqueness"),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{arguments}");
        assert!(ran.stderr.contains(named), "{arguments}: {}", ran.stderr);
    }
}

#[test]
fn json_has_one_object_a_record() {
    let made = objects("generate --size 4 --seed 1 --json", "").remove(0);
    let (open, clashing) = (".".repeat(16), format!("11{}", ".".repeat(14)));
    let input = format!("{}\n{open}\n{clashing}\n", made["puzzle"].as_str().unwrap());
    let solved = objects("solve --json", &input);
    assert!(["puzzle", "solution", "verdict"].iter().all(|key| solved[0][key] == made[key]));
    assert_eq!(solved[1]["verdict"], "multiple");
    assert_eq!(solved[2], json!({ "puzzle": clashing, "verdict": "none", "solution": null }));
    let counted = objects("count --json --limit 5", &input);
    assert_eq!(counted[1], json!({ "puzzle": open, "count": 5, "complete": false }));
    let rated = objects("rate --json", &input);
    assert_eq!([&rated[0]["effort"], &rated[1]["rating"]], [&json!(0), &Value::Null]);
    assert_eq!([&made["level"], &made["rating"]], [&rated[0]["level"], &rated[0]["rating"]]);
    assert!(objects("solve --json", &".".repeat(80))[0]["error"].is_string());
}
