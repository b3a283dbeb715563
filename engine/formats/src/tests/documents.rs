//! Puzzles among the values of JSON, XML and CSV.

use super::*;

#[test]
fn json_is_read_however_it_is_nested_and_indented() {
    for size in [4, 6, 9, 16] {
        let (a, b) = (line(size, 1), line(size, 2));
        let as_text = |line: &str| format!("\"{line}\"");
        let as_rows = |line: &str| format!("{:?}", rows(line));
        let as_flat = |line: &str| format!("{:?}", values(line));
        let as_lists = |line: &str| format!("{:?}", values(line).chunks(size).collect::<Vec<_>>());
        let as_drawn = |line: &str| format!("{:?}", Format::Grid.record(&read_one(line).unwrap()));
        let forms: [&dyn Fn(&str) -> String; 5] =
            [&as_text, &as_rows, &as_flat, &as_lists, &as_drawn];
        for form in forms {
            let [first, second, answer] = [&a, &b, &solution(&a)].map(|line| form(line));
            for json in [
                format!("[{first}, {second}]"),
                format!(
                    r#"[{{"id": 17000000001234567, "solution": {answer}, "puzzle": {first}}}, {{"puzzle": {second}}}]"#
                ),
                format!(
                    r#"{{"easy": {{"data": {{"full": {answer}, "start": {first}}}}}, "hard": {{"data": {{"start": {second}}}}}}}"#
                ),
                format!(
                    r#"{{"puzzles": [{first}, {second}], "solutions": [{answer}], "times": [61, 72, 83, 94], "uid": "0000000000000000"}}"#
                ),
            ] {
                assert_reads(&json, &[&a, &b]);
                assert_reads(&format!("```json\n{}\n```", indented(&json)), &[&a, &b]);
            }
        }
    }
}

#[test]
fn cells_may_be_objects_in_order_or_with_their_places() {
    let a = line(9, 1);
    let cells = values(&a);
    let in_order: Vec<_> =
        cells.iter().map(|&n| serde_json::json!({"value": (n > 0).then_some(n)})).collect();
    assert_reads(
        &serde_json::json!({"board": in_order.chunks(9).collect::<Vec<_>>()}).to_string(),
        &[&a],
    );
    for first in [0, 1] {
        let place = |at: usize| {
            format!(
                r#"{{"row": {}, "col": {}, "value": {}}}"#,
                at / 9 + first,
                at % 9 + first,
                cells[at]
            )
        };
        let listed: Vec<_> = (0..81).filter(|&at| cells[at] > 0).map(place).collect();
        assert_reads(&format!("[{}]", listed.join(",\n")), &[&a]);
    }
}

#[test]
fn json_records_have_their_lines_and_titles() {
    let (a, b) = (line(9, 1), line(9, 2));
    let text = format!(
        "window.data = {{\n\"easy\": {{\"puzzle\": \"{a}\"}},\n\"x\": {{\"name\": \"Caf\\u00e9\",\n\"puzzle\": \"{b}\"}}}};"
    );
    let found: Vec<_> = read(text)
        .into_iter()
        .flatten()
        .map(|p| (p.line(), p.title().unwrap().to_owned()))
        .collect();
    assert_eq!(found, [(2, "easy".to_owned()), (4, "Café".to_owned())]);
}

#[test]
fn broken_json_says_where_it_breaks() {
    let (a, b) = (line(9, 1), line(9, 2));
    assert_reads(
        &format!("{{\n\"solution\": \"{}\",\n\"puzzle\": \"{a}\",\n}}\n{b}", solution(&a)),
        &["the JSON is broken or cut short at line 4", &b],
    );
    let cut = format!("[\"{a}\", \"{b}\", \"{}", &a[..9]);
    assert_reads(&cut, &[&a, &b, "the JSON is broken or cut short at line 1"]);
    let whole = indented(&format!(r#"{{"puzzle": {}}}"#, nested(&a, "0")));
    let cut: Vec<&str> = whole.lines().take(50).collect();
    assert_reads(&cut.join("\n"), &["the JSON is broken or cut short at line 50"]);
    let slipped = whole.replacen(&cut[..6].join("\n"), &(cut[..6].join("\n") + ","), 1);
    assert_reads(&format!("{slipped}\n\n{b}"), &["the JSON is broken or cut short at line 6", &b]);
}

#[test]
fn json_past_the_limit_is_read_member_by_member() {
    let (a, padding) = (line(9, 1), " ".repeat(Reader::MAX_LINE / 2));
    let members = vec![format!("{{\"id\": 1,\n\"puzzle\": \"{a}\"{padding}}}"); 40].join(",\n");
    let mut reader = Reader::new();
    let mut records = reader.push(format!("{{\n\"all\": [\n{members}\n]\n}}").as_bytes());
    records.extend(reader.finish());
    let givens: Vec<_> = records.into_iter().map(|it| it.unwrap().givens().to_string()).collect();
    assert_eq!(givens, vec![a; 40]);
}

#[test]
fn a_variant_in_unknown_json_is_not_taken_for_a_classic() {
    let a = line(9, 1);
    let killer = format!(r#"{{"puzzle": "{}", "cages": [{{"sum": 3}}]}}"#, ".".repeat(81));
    assert_eq!(read_one(killer).unwrap().preface().unread, ["cages"]);
    assert_reads(&format!(r#"{{"puzzle": "{a}", "cages": [], "rules": "The usual"}}"#), &[&a]);
}

#[test]
fn xml_and_html_are_read_by_their_values() {
    let (a, b) = (line(9, 1), line(9, 2));
    let table = |line: &str, cell: &str| {
        format!(
            "<table>\n<tbody>{}</tbody></table>",
            dressed(fields(line, cell, "&nbsp;"), "<tr><td>@</tr>")
        )
    };
    for text in [
        format!("<?xml version='1.0'?>\n<all><sudoku data='{a}'/>\n<sudoku data='{b}'></all>"),
        format!(
            "<puzzles><item><solution>{}</solution><grid>{a}</grid></item><item grid='{b}'/></puzzles>",
            solution(&a)
        ),
        format!(
            "<sudoku>\n{}\n</sudoku>\n<sudoku>\n{}\n</sudoku>",
            dressed(rows(&a), "<row n='#'>@</row>"),
            rows(&b).join("\n")
        ),
        format!("{}\n{}", table(&a, "</td><td class=x>"), table(&b, "<b></b><td>")),
        format!("<game data='{a}'></game>\n{b}"),
        format!(
            "<x:Sudoku>\n<puzzle><![CDATA[{a}]]></puzzle>\n<puzzle><!-- <a>\n{a} -->{b}</puzzle>"
        ),
        format!("<puzzle 1>\n{a}\n<puzzle 2>\n{b}"),
    ] {
        assert_reads(&text, &[&a, &b]);
    }
}

#[test]
fn a_quoted_field_may_hold_lines() {
    let (a, b, c) = (line(9, 1), line(9, 2), line(9, 3));
    for text in [
        format!("puzzle,comment\r\n{a},\"look at\n1 2 3 4\n{c}\n\"\"first\"\"\"\r\n{b},done"),
        format!("{a};\"see\n\n1 2 3 4\"\n{b};done"),
        format!("name,grid\none,\"{}\"\ntwo,\"{}\"", rows(&a).join("\n"), nested(&b, "0")),
        format!("puzzle,title\n{a},\"a stray quote\n{b},\"next\""),
    ] {
        assert_reads(&text, &[&a, &b]);
    }
}
