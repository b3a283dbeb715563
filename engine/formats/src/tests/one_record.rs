//! Whatever looks like a puzzle gives exactly one record, and leaves the others as they were.

use whydoku_board::random::Random;

use super::*;

type Form = fn(&str) -> String;

const FORMS: [Form; 20] = [
    |a| a.to_owned(),
    |a| a.replace('.', "0") + " # hard",
    |a| rows(a).join("\n"),
    |a| rows(a).join("\n").replace('.', "?"),
    |a| fields(a, " ", ".").join("\n"),
    |a| fields(a, ",", "0").join("\n"),
    |a| fields(a, " ", "-1").join("\n"),
    |a| dressed(fields(a, " ", "."), "Row #: @"),
    |a| dressed(fields(a, " ", "0"), "#. @"),
    |a| dressed(fields(a, " | ", " "), "| @ |"),
    |a| nested(a, "None"),
    |a| format!("array({})", nested(a, "0").replace("], ", "],\n  ")),
    |a| format!("[[\"{}\"]]", fields(a, "\",\"", "").join("\"],[\"")),
    |a| indented(&format!("{{\"puzzle\": [[\"{}\"]]}}", fields(a, "\",\"", "0").join("\"],[\""))),
    |a| format!("{{\"id\": 7, \"puzzle\": \"{a}\"}}"),
    |a| format!("<opensudoku><game data=\"{a}\"/></opensudoku>"),
    |a| {
        format!("<table>\n{}\n</table>", dressed(fields(a, "</td><td>", ""), "<tr><td>@</td></tr>"))
    },
    |a| format!("https://www.sudokuwiki.org/sudoku.htm?bd={a}"),
    |a| format!("Here is a puzzle: {a}"),
    |a| format!("{}\n{}", &a[..72], &a[72..]),
];

/// A puzzle's text with a given changed, lost or doubled, or with a row lost.
fn spoiled(form: Form, a: &str, random: &mut Random) -> String {
    let given = a.match_indices(|c: char| c != '.').nth(random.below(17)).unwrap().0;
    let text = form(&format!("{}Z{}", &a[..given], &a[given + 1..]));
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() == 9 && !text.contains('[') && random.below(4) == 0 {
        lines.remove(random.below(9));
    }
    lines.join("\n").replace('Z', ["Z", "", "77", "%", "é", "zz"][random.below(6)])
}

#[test]
fn in_a_mixed_file() {
    for seed in 0..400 {
        let random = &mut Random::new(seed, 4);
        let puzzles = [0, 10, 20].map(|first| line(9, first + random.below(10) as u64));
        let forms = [(); 3].map(|()| FORMS[random.below(FORMS.len())]);
        let mut texts = [0, 1, 2].map(|n| forms[n](&puzzles[n]));
        let at = random.below(3);
        texts[at] = spoiled(forms[at], &puzzles[at], random);
        let text = texts.join(["\n\n", "\n\nPuzzle 2\n", "\n\n# next\n"][random.below(3)]);
        assert_one_each(&text, &puzzles, at, seed);
    }
}

#[test]
fn in_a_document() {
    let puzzles = [1, 2, 3].map(|seed| line(9, seed));
    let documents = [
        ("[", "\"@\"", ", ", "]"),
        ("[", "{\"puzzle\": \"@\", \"level\": 2}", ",\n", "]"),
        ("", "{\"id\": 5, \"grid\": \"@\"}", "\n", ""),
        ("<puzzles>", "<item>@</item>", "\n", "</puzzles>"),
        ("<opensudoku>", "<game data='@'/>", "", "</opensudoku>"),
        ("id,puzzle,name\n", "7,@,\"one\ntwo\"", "\n", ""),
    ];
    for (head, member, separator, foot) in documents {
        for at in 0..3 {
            for spoiled in [
                "",
                "lost",
                &puzzles[at][..80],
                &puzzles[at][..20],
                &puzzles[at].replacen('.', "Z", 1),
            ] {
                let members = [0, 1, 2]
                    .map(|n| member.replace('@', if n == at { spoiled } else { &puzzles[n] }));
                assert_one_each(
                    &format!("{head}{}{foot}", members.join(separator)),
                    &puzzles,
                    at,
                    0,
                );
            }
        }
    }
}

#[track_caller]
fn assert_one_each(text: &str, puzzles: &[String; 3], spoiled: usize, seed: u64) {
    let found = outcomes(text);
    assert_eq!(found.len(), 3, "seed {seed}: {found:?}\n{text}");
    for at in (0..3).filter(|&at| at != spoiled) {
        assert_eq!(found[at], puzzles[at], "seed {seed}\n{text}");
    }
    if let Some(quoted) = found[spoiled].split_once('"').and_then(|(_, rest)| rest.rsplit_once('"'))
    {
        assert!(
            text.replace('\n', " ").contains(quoted.0.trim_end_matches('…')),
            "seed {seed}: {found:?}\n{text}"
        );
    }
}
