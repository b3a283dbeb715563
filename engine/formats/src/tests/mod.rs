mod artwork;
mod boxes;
mod documents;
mod drawing;
mod errors;
mod layouts;
mod one_record;
mod pasted;
mod programs;
mod properties;
mod prose;
mod publish;
mod sudokumaker;
pub mod timing;
mod unread;
mod variants;

use std::sync::OnceLock;

use whydoku_board::grid::{Alphabet, Grid};

use super::*;
/// A generated puzzle, made only once for all the tests.
fn puzzle(size: usize, seed: u64) -> Grid {
    static MADE: [[OnceLock<Grid>; 30]; 17] = [const { [const { OnceLock::new() }; 30] }; 17];
    MADE[size][seed as usize].get_or_init(|| whydoku_kernel::samples::puzzle(size, seed)).clone()
}

/// A generated puzzle in the line form.
fn line(size: usize, seed: u64) -> String {
    puzzle(size, seed).to_string()
}

fn solution(line: &str) -> String {
    whydoku_kernel::first(&line.parse::<Grid>().unwrap()).unwrap().to_string()
}

fn rows(line: &str) -> Vec<String> {
    let size = line.len().isqrt();
    (0..size).map(|row| line[row * size..][..size].to_owned()).collect()
}

/// Rows with `separator` between the cells and `blank` in the empty ones.
fn fields(line: &str, separator: &str, blank: &str) -> Vec<String> {
    let cell = |symbol: char| if symbol == '.' { blank.to_owned() } else { symbol.to_string() };
    rows(line).iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(separator)).collect()
}

/// Each record's givens in the line form, or its error.
fn outcomes(input: impl AsRef<[u8]>) -> Vec<String> {
    let outcome =
        |record: Record| record.map_or_else(|e| e.to_string(), |p| p.givens().to_string());
    read(input).into_iter().map(outcome).collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(outcomes(text), expected, "reading\n{text}");
}

/// The puzzle as a JSON list of rows, on one line.
fn nested(line: &str, blank: &str) -> String {
    format!("[[{}]]", fields(line, ", ", blank).join("], ["))
}

fn indented(json: &str) -> String {
    serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(json).unwrap()).unwrap()
}

/// Each row in a template, where `@` is the row and `#` its number.
fn dressed(rows: Vec<String>, template: &str) -> String {
    let row = |(number, row): (usize, String)| {
        template.replace('#', &number.to_string()).replace('@', &row)
    };
    (1..).zip(rows).map(row).collect::<Vec<_>>().join("\n")
}

fn values(line: &str) -> Vec<usize> {
    line.chars().map(|symbol| symbol.to_digit(17).unwrap_or(0) as usize).collect()
}

/// The cause of the one record, which must be an error.
#[track_caller]
fn cause(text: &str) -> ReadCause {
    match &read(text)[..] {
        [Err(error)] => error.cause.clone(),
        _ => panic!("{:?} from\n{text}", outcomes(text)),
    }
}
