//! Messages and terms, held to English's and written as Rust.

use std::fmt::Write;

use crate::Result;
use crate::compile::{Compiled, Compiler};
use crate::folder::Folder;

/// The terms that the writer itself calls, with the arguments that it gives them.
pub const NAMES: [(&str, &[&str]); 7] = [
    ("-cell", &["row", "column"]),
    ("-digit", &["symbol"]),
    ("-row", &["number"]),
    ("-column", &["number"]),
    ("-box", &["number"]),
    ("-number", &["number"]),
    ("-region", &["row", "column"]),
];

/// For each message and term, a static with its code, which the linker drops if nothing says it;
/// and a struct with a field for each argument, which the macros fill to have them checked.
pub fn entries(folders: &[Folder]) -> Result<String> {
    let (english, others) = folders.split_first().ok_or("there is no language")?;
    let (mut entries, mut labels, mut faults) = (String::new(), String::new(), Vec::new());
    for folder in others {
        let ids = folder.patterns.keys().filter(|id| !id.starts_with('-'));
        let extra = ids.filter(|&id| !english.patterns.contains_key(id));
        faults.extend(extra.map(|id| folder.fault(id, "English has no such message")));
    }
    let is_grammar = |id: &str| {
        ["-language", "-join-"].iter().any(|start| id.starts_with(start))
            || NAMES.iter().any(|&(name, _)| name == id)
    };
    for id in english.patterns.keys().filter(|id| !is_grammar(id)) {
        let name = id.trim_start_matches('-').replace('-', "_");
        match versions(id, english, others) {
            Ok(versions) => {
                let codes = Vec::from_iter(versions.iter().map(|version| &version.code));
                let takes = &versions[0].takes;
                let fields = String::from_iter(takes.iter().map(|it| format!("pub r#{it}: u8,")));
                writeln!(entries, "pub static r#{name}: crate::Entry = crate::Entry({codes:?});")?;
                writeln!(entries, "#[repr(C)] pub struct r#{name} {{ {fields} }}")?;
                if takes.is_empty() && versions.iter().all(|version| version.is_label) {
                    write!(labels, "r#{name},")?;
                }
            }
            Err(fault) => faults.push(fault.to_string()),
        }
    }
    if !faults.is_empty() {
        return Err(faults.join("\n").into());
    }
    Ok(format!(
        "#[allow(non_upper_case_globals, non_camel_case_types, missing_docs)]
        pub mod ids {{ {entries} pub mod labels {{ pub use super::{{ {labels} }}; }} }}"
    ))
}

/// A message in every language. Each names all that English names, and knows only its cases.
fn versions(id: &str, english: &Folder, others: &[Folder]) -> Result<Vec<Compiled>> {
    let mut versions = vec![Compiler::run(english, id, None)?];
    for folder in others {
        let source = &versions[0];
        let takes = Vec::from_iter(source.takes.iter().map(String::as_str));
        let version = Compiler::run(folder, id, Some(&takes))?;
        let is_used = |name| version.printed.contains(name) || version.tested.contains(name);
        if let Some(name) = source.printed.iter().find(|&name| !is_used(name)) {
            return Err(folder.fault(id, format!("it leaves out ${name}")).into());
        }
        if let Some((name, key)) = version.keys.difference(&source.keys).next() {
            return Err(folder.fault(id, format!("English has no [{key}] for ${name}")).into());
        }
        versions.push(version);
    }
    Ok(versions)
}
