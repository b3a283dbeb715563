//! What the build refuses in a translation.
#![allow(dead_code, reason = "only a part of the build script is tried")]

#[path = "../src/code.rs"]
mod code;
#[path = "../build/compile.rs"]
mod compile;
#[path = "../build/entries.rs"]
mod entries;
#[path = "../build/folder.rs"]
mod folder;

use folder::Folder;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const ENGLISH: &str = "\
holds = { $kind ->
    [cage] The cage at { $cell } holds { $digit }.
   *[other] { $cell } holds { $digit }.
}
";

fn check(translation: &str) -> Result<String> {
    let mut folders = [Folder::default(), Folder { tag: "xx".into(), ..Folder::default() }];
    folders[0].add("en.ftl".as_ref(), ENGLISH)?;
    folders[1].add("xx.ftl".as_ref(), translation)?;
    entries::entries(&folders)
}

#[test]
fn a_translation_may_merge_cases_and_add_its_own_terms() {
    check("-in = in\nholds = { $digit } { -in } { $cell }").unwrap();
}

#[test]
fn each_fault_is_named() {
    for (translation, fault) in [
        ("", "locales/xx lacks holds"),
        ("holds = { $cell }", "xx.ftl: holds: it leaves out $digit"),
        ("holds = { $cell } { $digit } { $house }", "there is no argument $house"),
        ("holds = { $cell } { $digit }\nmore = more", "more: English has no such message"),
        ("holds = { $cell } { $digit }\nholds = again", "holds is also in xx.ftl"),
        ("holds = { $cell } { FORM($digit, \"dative\") }", "no term has the form \"dative\""),
        ("holds = { $cell } { EITHER($digit) }", "EITHER() needs the term -join-either"),
        ("holds = { $kind ->\n *[gaiola] { $cell } { $digit }\n}", "English has no [gaiola]"),
        ("holds = { holds }", "it refers to itself"),
        ("\nholds = { $cell", "line 2"),
    ] {
        let found = check(translation).unwrap_err().to_string();
        assert!(found.contains(fault), "{found}");
    }
}
