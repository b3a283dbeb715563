//! Checks the folders of `locales` against English, and compiles them into `catalogue.rs`.

#[path = "../src/code.rs"]
mod code;
mod compile;
mod folder;
mod plurals;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use compile::{Compiled, Compiler};
use folder::Folder;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The terms that the writer itself calls, with the arguments that it gives them.
const NAMES: [(&str, &[&str]); 6] = [
    ("-cell", &["row", "column"]),
    ("-digit", &["symbol"]),
    ("-row", &["number"]),
    ("-column", &["number"]),
    ("-box", &["number"]),
    ("-number", &["number"]),
];

fn main() {
    if let Err(fault) = build() {
        fault.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Result<()> {
    let folders = Folder::read_all(Path::new("locales"))?;
    let rust = languages(&folders)? + &entries(&folders)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), rust)?)
}

/// `Language`, and the grammar of each.
fn languages(folders: &[Folder]) -> Result<String> {
    let [mut variants, mut all, mut grammars] = [const { String::new() }; 3];
    for folder in folders {
        let tag = &folder.tag;
        let variant = folder.setting("-language-in-english")?.replace([' ', '-'], "");
        writeln!(variants, "/// `{tag}`\n#[serde(rename = {tag:?})] {variant},")?;
        write!(all, "Self::{variant},")?;
        let code = |id, takes| Compiler::run(folder, id, Some(takes)).map(|it| it.code);
        let names = NAMES.iter().map(|&(id, takes)| code(id, takes));
        let joins = folder.joins.iter().map(|id| code(id, &["count", "next"]));
        writeln!(
            grammars,
            "Grammar {{ tag: {tag:?}, name: {:?}, space: {:?}, capital_after: &{:?}, plurals: {:?}, names: {:?}, joins: &{:?} }},",
            folder.setting("-language")?,
            folder.setting("-language-space")?,
            Vec::from_iter(folder.setting("-language-capital-after")?.chars()),
            plurals::table(tag)?,
            names.collect::<Result<Vec<_>>>()?,
            joins.collect::<Result<Vec<_>>>()?,
        )?;
    }
    let count = folders.len();
    Ok(format!(
        "/// A language that Whydoku speaks. It serialises as its tag.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = \"typescript\", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum Language {{ #[default] {variants} }}
        impl Language {{ /// English, and then the others by their tags.
        pub const ALL: [Self; {count}] = [{all}]; }}
        pub(crate) static GRAMMARS: [Grammar; {count}] = [{grammars}];\n"
    ))
}

/// For each message and term, a static with its code, which the linker drops if nothing says it;
/// and a struct with a field for each argument, which the macros fill to have them checked.
fn entries(folders: &[Folder]) -> Result<String> {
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
