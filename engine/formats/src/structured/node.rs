//! A value of a JSON, XML or HTML document.

use std::borrow::Cow;

use super::json;
use super::markup::Element;
use crate::error::{ReadCause, ReadError};
use crate::text;

pub struct Node<'a> {
    /// Its key or tag; empty in a JSON list.
    pub name: String,
    pub line: u64,
    body: Body<'a>,
}

#[derive(Clone, Copy)]
enum Body<'a> {
    /// Taken apart only when asked, so that a large document is never all in memory twice.
    Json(&'a str),
    Markup(&'a Element),
}

/// A value with its members: an object's, a list's, or an element's attributes and children.
pub struct Branch<'a> {
    pub node: &'a Node<'a>,
    pub members: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn of_markup(element: &'a Element) -> Self {
        Self { name: element.name.clone(), line: element.line, body: Body::Markup(element) }
    }

    pub fn of_json(line: u64, json: &'a str) -> Self {
        Self { name: String::new(), line, body: Body::Json(json) }
    }

    /// Whether it has one of the space-separated `names`, however its words are joined.
    pub fn is_named(&self, names: &str) -> bool {
        let letters = self.name.bytes().filter(|byte| !b"_- ".contains(byte));
        let letters = letters.map(|byte| byte.to_ascii_lowercase());
        !self.name.is_empty() && names.split(' ').any(|name| name.bytes().eq(letters.clone()))
    }

    pub fn json(&self) -> Option<&'a str> {
        match self.body {
            Body::Json(json) => Some(json),
            Body::Markup(_) => None,
        }
    }

    /// What it says, if it is no list or object.
    pub fn text(&self) -> Option<Cow<'a, str>> {
        match self.body {
            Body::Json(json) if json.starts_with(['[', '{']) => None,
            Body::Json(json) if json.starts_with('"') => {
                serde_json::from_str::<String>(json).ok().map(Cow::Owned)
            }
            Body::Json(json) => Some(json.into()),
            Body::Markup(element) => element.text().map(Cow::Borrowed),
        }
    }

    pub fn is_object(&self) -> bool {
        self.json().is_none_or(|json| json.starts_with('{'))
    }

    /// Whether it is an element with nothing inside.
    pub fn is_empty_element(&self) -> bool {
        matches!(self.body, Body::Markup(element) if element.children.is_empty() && element.text.trim().is_empty())
    }

    pub fn is_number(&self) -> bool {
        self.json().is_some_and(|json| json.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
    }

    /// Whether it is neither empty nor false.
    pub fn is_set(&self) -> bool {
        match self.text() {
            Some(text) => !matches!(text.trim(), "" | "0" | "false" | "null"),
            None => self.open().is_ok_and(|branch| !branch.members.is_empty()),
        }
    }

    pub fn open(&self) -> Result<Branch<'_>, ReadError> {
        let members = match self.body {
            Body::Markup(element) => {
                element.attributes.iter().chain(&element.children).map(Node::of_markup).collect()
            }
            Body::Json(json) => {
                let members = json::members(json, self.line);
                let node = |(name, line, json)| Node { name, line, body: Body::Json(json) };
                members
                    .ok_or(ReadCause::TooManyRecords.at(self.line))?
                    .into_iter()
                    .map(node)
                    .collect()
            }
        };
        Ok(Branch { node: self, members })
    }

    /// How it starts, as the file has it.
    pub fn excerpt(&self) -> String {
        text::excerpt(match self.body {
            Body::Json(json) => json,
            Body::Markup(it) => {
                it.text().filter(|text| !text.trim().is_empty()).unwrap_or(&it.source)
            }
        })
    }

    pub fn no_puzzle(&self) -> ReadError {
        ReadCause::NotAPuzzle { text: self.excerpt() }.at(self.line)
    }
}

impl<'a> Branch<'a> {
    pub fn get(&self, names: &str) -> Option<&Node<'a>> {
        self.members.iter().find(|member| member.is_named(names))
    }

    pub fn text_of(&self, names: &str) -> Option<Cow<'a, str>> {
        self.get(names).filter(|member| member.json() != Some("null"))?.text()
    }

    /// The members that may be rows or cells.
    pub fn items(&self) -> Vec<&Node<'a>> {
        let is_item = |member: &&Node| match self.node.body {
            Body::Json(json) => json.starts_with('['),
            Body::Markup(_) => member.is_named("tr td th row line cell r c"),
        };
        self.members.iter().filter(is_item).collect()
    }
}
