//! Checks the folders of `locales` against English, and compiles them into `catalogue.rs`.

#[path = "../src/code.rs"]
mod code;
mod compile;
mod entries;
mod folder;
mod plurals;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use compile::Compiler;
use entries::{NAMES, entries};
use folder::Folder;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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
        let joins = folder.joins.iter().map(|id| code(id, &["next"]));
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
