//! SudokuPad's shorthand for JSON.

use serde_json::Value;

/// The value of JSON, or of its shorthand.
pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&spelled_out(text))).ok()
}

/// The shorthand as JSON. It has bare words, single quotes, and nothing at all for an empty cell.
fn spelled_out(short: &str) -> String {
    let (mut json, mut letters) = (String::new(), short.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter {
            '\'' | '"' => {
                json.push('"');
                while let Some(inner) = letters.next().filter(|&inner| inner != letter) {
                    match (inner, letters.next_if(|_| inner == '\\')) {
                        (_, Some('\'')) => json.push('\''),
                        ('"', _) => json += "\\\"",
                        (_, escaped) => json.extend([inner].into_iter().chain(escaped)),
                    }
                }
                json.push('"');
            }
            ',' | ']' if json.ends_with([',', '[']) => json.extend(['{', '}', letter]),
            ',' | ':' | '[' | ']' | '{' | '}' => json.push(letter),
            _ if letter.is_whitespace() => {}
            _ => {
                json.extend(['"', letter]);
                json.extend(std::iter::from_fn(|| {
                    letters.next_if(|&next| !",:]} ".contains(next))
                }));
                json.push('"');
            }
        }
    }
    json
}
