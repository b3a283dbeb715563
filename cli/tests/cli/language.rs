//! `--lang` governs all that the command says.

use whydoku_words::Language;

use crate::{output, run};

#[test]
fn no_line_of_any_help_is_left_in_english() {
    let overview = output("--help", "");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands =
        listed.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help");
    for command in commands.chain([""]) {
        let english = output(&format!("{command} --help"), "");
        for language in &Language::ALL[1..] {
            let help = output(&format!("--lang {language} {command} --help"), "");
            // An example, or an option with its help on the next line, has no words to translate.
            let has_words = |line: &&str| {
                line.ends_with(':')
                    || line.matches(' ').count() > 10
                        && !line.contains("whydoku ")
                        && line.ends_with(char::is_alphabetic)
            };
            let kept =
                help.lines().filter(has_words).find(|line| english.lines().any(|it| it == *line));
            assert_eq!(kept, None, "{command}");
            assert!(!help.contains("[default") && !help.contains("[possible"), "{help}");
        }
    }
}

#[test]
fn a_wrong_call_is_refused_in_the_language_asked_for() {
    for (arguments, english, portuguese) in [
        ("solve --solver quick", "the choices are fast, ", "as opções são fast, "),
        ("solve --threads 0", "from 1 to 1024", "de 1 a 1024"),
        ("solve --budget much", "a whole number, 0 or more", "um número inteiro"),
        ("solve --jsno", "Did you mean --json?", "Você quis dizer --json?"),
        ("solve --json --json", "more than once", "mais de uma vez"),
        ("solve --json=3", "unexpected value '3'", "valor inesperado '3'"),
        ("solve --size", "a value is required", "falta um valor"),
        ("slove", "no command 'slove'", "o comando 'slove'"),
        ("convert", "needs --to <FORMAT>", "precisa de --to <FORMATO>"),
        ("draw --marks --no-marks", "cannot be used with --no-marks", "não pode ser usado com"),
        ("solve missing.txt", "no such file", "não existe esse arquivo"),
        ("generate --size 4 --level hard", "no 4x4 puzzle", "nenhum jogo 4x4"),
    ] {
        for (option, words) in [("", english), ("--lang=pt-br", portuguese)] {
            let ran = run(&format!("{option} {arguments}"), "");
            assert!(ran.status == 2 && ran.stderr.contains(words), "{arguments}: {}", ran.stderr);
        }
    }
}
