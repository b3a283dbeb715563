//! One Fluent pattern into [code](crate::code). What it refers to is written into it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::Result;
use crate::code::*;
use crate::folder::{Folder, key};

type Inline = InlineExpression<String>;
/// The literals that a term was called with.
type Bound = BTreeMap<String, String>;

const DEEPEST: usize = 16;

#[derive(Default)]
pub struct Compiled {
    pub code: String,
    /// The names of its arguments, by slot.
    pub takes: Vec<String>,
    pub printed: BTreeSet<String>,
    pub tested: BTreeSet<String>,
    /// Arguments with the cases that it tells apart, but for numbers and plurals.
    pub keys: BTreeSet<(String, String)>,
    /// Whether it is one piece of text when no form is asked for.
    pub is_label: bool,
}

pub struct Compiler<'a> {
    folder: &'a Folder,
    made: Compiled,
    is_term: bool,
    /// Whether any variable is an argument, as in English.
    is_source: bool,
    depth: usize,
}

/// Code being written, in which neighbouring texts become one.
#[derive(Default)]
struct Code {
    done: String,
    text: String,
    instructions: usize,
    /// Whether the last instruction chooses by form, with one piece of text as its default.
    ends_in_label: bool,
}

impl<'a> Compiler<'a> {
    pub fn run(folder: &'a Folder, id: &str, takes: Option<&[&str]>) -> Result<Compiled> {
        let (is_term, is_source) = (id.starts_with('-'), takes.is_none());
        let takes = takes.unwrap_or_default().iter().map(|&name| name.to_owned()).collect();
        let made = Compiled { takes, ..Compiled::default() };
        let mut compiler = Self { folder, made, is_term, is_source, depth: 0 };
        let (pattern, mut code) = (folder.pattern(id)?, Code::default());
        compiler.pattern(pattern, &Bound::new(), &mut code).map_err(|it| folder.fault(id, it))?;
        Ok(Compiled { is_label: code.is_label(), code: code.finish(), ..compiler.made })
    }

    fn pattern(&mut self, pattern: &Pattern<String>, bound: &Bound, code: &mut Code) -> Result<()> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err("it refers to itself".into());
        }
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => code.words(value),
                PatternElement::Placeable { expression } => {
                    self.placeable(expression, bound, code)?
                }
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn placeable(&mut self, it: &Expression<String>, bound: &Bound, code: &mut Code) -> Result<()> {
        let inline = match it {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                return self.select(selector, variants, bound, code);
            }
        };
        if let Some(text) = constant(inline, bound) {
            code.words(&text);
            return Ok(());
        }
        match inline {
            Inline::VariableReference { .. } => {
                code.op(PUT).number(self.printed(inline)?).number(0).string("");
            }
            Inline::MessageReference { id, attribute: None } => {
                self.pattern(self.folder.pattern(&id.name)?, bound, code)?;
            }
            Inline::TermReference { id, attribute: None, arguments } => {
                let mut bound = bound.clone();
                let named = arguments.iter().flat_map(|arguments| &arguments.named);
                bound.extend(
                    named.filter_map(|it| Some((it.name.name.clone(), literal(&it.value)?))),
                );
                self.pattern(self.folder.pattern(&format!("-{}", id.name))?, &bound, code)?;
            }
            Inline::Placeable { expression } => self.placeable(expression, bound, code)?,
            _ => match self.call(inline, bound)? {
                ("VERBATIM", text, _) => {
                    code.op(VERBATIM).string(&literal(text).ok_or("VERBATIM takes a string")?);
                }
                ("COUNT", list, form) => {
                    code.op(COUNT).number(self.printed(list)?).string(&form);
                }
                (function, list, form) => {
                    let join = if function == "FORM" { "AND" } else { function };
                    let id = format!("-join-{}", join.to_lowercase().replace('_', "-"));
                    let join = self.folder.joins.iter().position(|known| *known == id);
                    let join = join.ok_or(format!("{function}() needs the term {id}"))?;
                    code.op(PUT).number(self.printed(list)?).number(join).string(&form);
                }
            },
        }
        Ok(())
    }

    /// A function's name, its subject, and the form that it asks for.
    fn call<'i>(&self, call: &'i Inline, bound: &Bound) -> Result<(&'i str, &'i Inline, String)> {
        let Inline::FunctionReference { id, arguments } = call else {
            return Err("only the page's files have attributes".into());
        };
        let misuse = || format!("{}() takes an argument, and perhaps a form", id.name);
        let (subject, form) = match (&arguments.positional[..], arguments.named.len()) {
            ([subject], 0) => return Ok((&id.name, subject, String::new())),
            ([subject, form], 0) => (subject, form),
            _ => return Err(misuse().into()),
        };
        match constant(form, bound) {
            Some(form) if self.folder.forms.contains(&form) => Ok((&id.name, subject, form)),
            Some(form) => Err(format!("no term has the form \"{form}\"").into()),
            None if variable(form) == Some("form") => Ok((&id.name, subject, SAME_FORM.into())),
            None => Err(misuse().into()),
        }
    }

    fn select(
        &mut self,
        selector: &Inline,
        variants: &[Variant<String>],
        bound: &Bound,
        code: &mut Code,
    ) -> Result<()> {
        let default = variants.iter().find(|variant| variant.default).ok_or("no default")?;
        if let Some(value) = constant(selector, bound) {
            let chosen = variants.iter().find(|variant| key(&variant.key) == value);
            return self.pattern(&chosen.unwrap_or(default).value, bound, code);
        }
        let (subject, asked) = match selector {
            Inline::VariableReference { .. } => (selector, String::new()),
            _ => match self.call(selector, bound)? {
                ("ASK", subject, form) => (subject, form),
                _ => return Err("a selector is an argument, or ASK()".into()),
            },
        };
        let (name, slot) = self.slot(subject)?;
        self.made.tested.insert(name.to_owned());
        let (mut cases, mut usual, mut is_label) = (Code::default(), String::new(), false);
        for (at, variant) in variants.iter().enumerate() {
            let (key, mut case) = (key(&variant.key), Code::default());
            let is_any = PLURALS.contains(&key) || key.parse::<u64>().is_ok();
            let is_any = is_any || ["true", "false", "none"].contains(&key);
            if slot < FORM && asked.is_empty() && !is_any {
                self.made.keys.insert((name.to_owned(), key.to_owned()));
            }
            self.pattern(&variant.value, bound, &mut case)?;
            let (is_plain, case) = (case.is_label(), case.finish());
            if !variant.default || at + 1 < variants.len() {
                cases.string(key).string(&case);
            }
            if variant.default {
                (usual, is_label) = (case, is_plain);
            }
        }
        code.op(SELECT).number(slot).string(&asked).string(&usual).string(&cases.done);
        code.ends_in_label = slot == FORM && is_label;
        Ok(())
    }

    fn printed(&mut self, subject: &Inline) -> Result<usize> {
        let (name, slot) = self.slot(subject)?;
        self.made.printed.insert(name.to_owned());
        if slot < FORM { Ok(slot) } else { Err(format!("${name} is only for selectors").into()) }
    }

    fn slot<'i>(&mut self, subject: &'i Inline) -> Result<(&'i str, usize)> {
        let name = variable(subject).ok_or("a function takes an argument first")?;
        let takes = &mut self.made.takes;
        let slot = match (name, takes.iter().position(|known| known == name)) {
            ("form", _) => FORM,
            ("order", _) if self.is_term => ORDER,
            (_, Some(slot)) => slot,
            _ if self.is_source && !name.contains('-') => {
                takes.push(name.to_owned());
                takes.len() - 1
            }
            _ => return Err(format!("there is no argument ${name}").into()),
        };
        Ok((name, slot))
    }
}

fn variable(inline: &Inline) -> Option<&str> {
    if let Inline::VariableReference { id } = inline { Some(&id.name) } else { None }
}

pub fn literal(inline: &Inline) -> Option<String> {
    match inline {
        Inline::StringLiteral { value } => Some(unescape_unicode_to_string(value).into_owned()),
        Inline::NumberLiteral { value } => Some(value.clone()),
        _ => None,
    }
}

fn constant(inline: &Inline, bound: &Bound) -> Option<String> {
    literal(inline).or_else(|| bound.get(variable(inline)?).cloned())
}

impl Code {
    fn words(&mut self, words: &str) {
        for (marker, op) in [("\n", BREAK), ("<span>", OPEN), ("</span>", CLOSE)] {
            if let Some((before, after)) = words.split_once(marker) {
                self.words(before);
                return self.op(op).words(after);
            }
        }
        self.text.push_str(words);
    }

    fn op(&mut self, op: char) -> &mut Self {
        self.flush();
        self.done.push(op);
        (self.instructions, self.ends_in_label) = (self.instructions + 1, false);
        self
    }

    fn flush(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.is_empty() {
            self.op(TEXT).string(&text);
        }
    }

    fn number(&mut self, number: usize) -> &mut Self {
        self.done.push(char::from_u32(number as u32).expect("a message is under 55 kB"));
        self
    }

    fn string(&mut self, string: &str) -> &mut Self {
        self.number(string.len()).done.push_str(string);
        self
    }

    fn is_label(&self) -> bool {
        if self.text.is_empty() {
            self.instructions == 1 && self.ends_in_label
        } else {
            self.instructions == 0
        }
    }

    fn finish(mut self) -> String {
        self.flush();
        self.done
    }
}
