//! One language's files, parsed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

use crate::Result;
use crate::compile::literal;

#[derive(Default)]
pub struct Folder {
    pub tag: String,
    /// Messages and terms by id, each with its file. A term's id starts with `-`.
    pub patterns: BTreeMap<String, (Pattern<String>, PathBuf)>,
    /// The ids of the terms that join lists, with the usual one first.
    pub joins: Vec<String>,
    /// The forms that some term has.
    pub forms: BTreeSet<String>,
}

impl Folder {
    /// English first.
    pub fn read_all(locales: &Path) -> Result<Vec<Self>> {
        let mut paths = listing(locales)?;
        paths.sort_by_key(|path| !path.ends_with("en"));
        paths.iter().filter(|path| path.is_dir()).map(|path| Self::read(path)).collect()
    }

    fn read(path: &Path) -> Result<Self> {
        let tag = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut folder = Self { tag, ..Self::default() };
        for file in listing(path)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                let text = fs::read_to_string(&file)?;
                folder.add(&file, &text).map_err(|fault| format!("{}: {fault}", file.display()))?;
            }
        }
        let joins = folder.patterns.keys().filter(|id| id.starts_with("-join-"));
        folder.joins = ["-join-and".to_owned()].into();
        folder.joins.extend(joins.filter(|&id| id != "-join-and").cloned());
        Ok(folder)
    }

    pub fn add(&mut self, file: &Path, text: &str) -> Result<()> {
        let text = text.replace("\r\n", "\n");
        let resource = parser::parse(text.clone()).map_err(|(_, faults)| {
            let before = text.bytes().take(faults[0].pos.start);
            format!("line {}: {}", before.filter(|&byte| byte == b'\n').count() + 1, faults[0])
        })?;
        for entry in resource.body {
            let (id, pattern, attributes) = match entry {
                Entry::Message(it) => (it.id.name, it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                _ => continue,
            };
            let pattern = pattern.filter(|_| attributes.is_empty());
            let pattern = pattern.ok_or(format!("{id}: only the page's files have attributes"))?;
            self.note_forms(&pattern);
            if let Some((_, other)) = self.patterns.insert(id.clone(), (pattern, file.into())) {
                return Err(format!("{id} is also in {}", other.display()).into());
            }
        }
        Ok(())
    }

    fn note_forms(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let Expression::Select { selector, variants } = expression else { continue };
            for variant in variants {
                if matches!(selector, InlineExpression::VariableReference { id } if id.name == "form")
                {
                    self.forms.insert(key(&variant.key).to_owned());
                }
                self.note_forms(&variant.value);
            }
        }
    }

    pub fn pattern(&self, id: &str) -> Result<&Pattern<String>> {
        Ok(&self.patterns.get(id).ok_or_else(|| format!("locales/{} lacks {id}", self.tag))?.0)
    }

    /// A term that is one piece of text.
    pub fn setting(&self, id: &str) -> Result<String> {
        let text = match &self.pattern(id)?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value.clone()),
            [PatternElement::Placeable { expression: Expression::Inline(inline) }] => {
                literal(inline)
            }
            _ => None,
        };
        Ok(text.ok_or_else(|| self.fault(id, "it must be plain text"))?)
    }

    /// What is wrong with an entry that exists, and where it is.
    pub fn fault(&self, id: &str, fault: impl Display) -> String {
        format!("{}: {id}: {fault}", self.patterns[id].1.display())
    }
}

pub fn key(key: &VariantKey<String>) -> &str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = key;
    key
}

fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
