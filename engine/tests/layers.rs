//! The engine's imports point down the layers of docs/architecture.md, and form no cycle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the top. A module may import from its own layer and those below.
const LAYERS: &[&[&str]] = &[
    &["why", "hints", "explain", "lessons", "draw", "distinct", "idle"],
    &["path", "slice", "diagnose", "generate"],
    &["logic", "search", "rating"],
    &["techniques", "dead_end", "proof"],
    &["implications", "links"],
    &["trace", "step", "prose", "formats", "layout", "reading", "kernel"],
    &["position", "rules", "canonical"],
    &["catalogue", "grid", "budget", "random"],
];

/// Imports that point down and still must not be.
const FORBIDDEN: &[(&str, &[&str])] = &[
    ("proof", &["techniques", "dead_end", "implications", "links"]),
    ("formats", &["trace", "step"]),
    ("kernel", &["trace", "step", "prose", "formats"]),
];

type Name = Vec<String>;
type Imports = BTreeSet<(Name, Name)>;

/// The paths that one file names, as written.
#[derive(Default)]
struct Source {
    paths: Vec<Name>,
    /// Each name that a `use` brings in, with where it comes from.
    aliases: BTreeMap<String, Name>,
}

impl Source {
    /// Leaves out tests, visibilities and `pub use`, which depends on nothing by itself.
    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let (mut rest, mut is_public) = (&tokens[..], false);
        while let [token, after @ ..] = rest {
            rest = after;
            match token {
                TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                    rest = &rest[rest.iter().position(ends_item).map_or(0, |end| end + 1)..];
                }
                TokenTree::Group(_) if is_public => continue,
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Ident(word) if word == "use" => {
                    for path in read_paths(&[], &mut rest) {
                        self.aliases.extend(path.last().map(|name| (name.clone(), path.clone())));
                        self.paths.extend((!is_public).then_some(path));
                    }
                }
                TokenTree::Ident(word) if is_punct(rest, ':') && is_punct(&rest[1..], ':') => {
                    self.paths.extend(read_paths(&[word.to_string()], &mut rest));
                }
                TokenTree::Ident(word) => self.paths.extend(
                    self.aliases.get(&word.to_string()).filter(|path| path.len() > 1).cloned(),
                ),
                _ => {}
            }
            is_public = matches!(token, TokenTree::Ident(word) if word == "pub");
        }
    }
}

fn is_punct(tokens: &[TokenTree], wanted: char) -> bool {
    matches!(tokens.first(), Some(TokenTree::Punct(mark)) if mark.as_char() == wanted)
}

fn ends_item(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
        || is_punct(std::slice::from_ref(token), ';')
}

/// Reads the rest of a path that starts with `prefix`; braces make it several.
fn read_paths(prefix: &[String], rest: &mut &[TokenTree]) -> Vec<Name> {
    let (mut path, mut goes_on) = (prefix.to_vec(), true);
    while let [token, after @ ..] = *rest {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => goes_on = true,
            TokenTree::Ident(word) if goes_on => {
                path.extend((word != "self").then(|| word.to_string()));
                goes_on = false;
            }
            TokenTree::Group(group) if goes_on && group.delimiter() == Delimiter::Brace => {
                *rest = after;
                let inner: Vec<_> = group.stream().into_iter().collect();
                let parts = inner.split(|token| is_punct(std::slice::from_ref(token), ','));
                let parts = parts.filter(|part| !part.is_empty());
                return parts.flat_map(|mut part| read_paths(&path, &mut part)).collect();
            }
            _ => break,
        }
        *rest = after;
    }
    vec![path]
}

struct Engine(BTreeMap<Name, Source>);

impl Engine {
    /// Reads `module`, and the modules that it declares outside tests.
    fn read(&mut self, module: Name) {
        let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
        let files = [stem.with_extension("rs"), stem.join("mod.rs"), stem.join("lib.rs")];
        let text = files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap();
        let mut source = Source::default();
        source.scan(text.parse().unwrap());
        for (before, line) in [""].into_iter().chain(text.lines()).zip(text.lines()) {
            if let [.., "mod", child] = line.split(' ').collect::<Vec<_>>()[..]
                && let Some(child) = child.strip_suffix(';')
                && !before.contains("cfg(test)")
            {
                self.read([&module[..], &[child.to_owned()]].concat());
            }
        }
        self.0.insert(module, source);
    }

    /// The module that defines what `path` names inside `module`, through any re-exports.
    fn home(&self, module: &[String], path: &[String]) -> Name {
        let [first, rest @ ..] = path else { return module.to_vec() };
        let child = [module, std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0[module].aliases.get(first)) {
            ("crate", _) => self.home(&[], rest),
            ("super", _) => self.home(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child)
                && (!rest.is_empty() || !self.renames(module, first)) =>
            {
                self.home(&child, rest)
            }
            (_, Some(alias)) if alias[0] != *first || self.0.contains_key(&child) => {
                self.home(module, &[alias, rest].concat())
            }
            _ => module.to_vec(),
        }
    }

    /// Whether a function has the name of a module, as `why` has.
    fn renames(&self, module: &[String], name: &str) -> bool {
        self.0[module].aliases.get(name).is_some_and(|alias| alias.len() > 1)
    }
}

/// Each file, with a file that defines something that it names.
fn imports() -> Imports {
    let mut engine = Engine(BTreeMap::new());
    engine.read(Name::new());
    let named =
        engine.0.iter().flat_map(|(from, source)| source.paths.iter().map(move |p| (from, p)));
    let imports = named.map(|(from, path)| (from.clone(), engine.home(from, path)));
    imports.filter(|(from, to)| from != to && !from.is_empty() && !to.is_empty()).collect()
}

/// The imports that lie on a cycle or between two: what is left when sources and sinks are gone.
fn cycles(mut imports: Imports) -> Vec<String> {
    loop {
        let (froms, tos): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| tos.contains(from) && froms.contains(to));
        if imports.len() == before {
            return imports
                .iter()
                .map(|(a, b)| format!("{} -> {}", a.join("/"), b.join("/")))
                .collect();
        }
    }
}

#[test]
fn imports_point_down() {
    let layer = |module: &str| {
        let layer = LAYERS.iter().position(|layer| layer.contains(&module));
        layer.unwrap_or_else(|| panic!("`{module}` needs a place in LAYERS"))
    };
    let imports = imports();
    assert!(imports.iter().any(|(from, to)| from[0] == "logic" && to[..] == ["grid", "givens"]));
    for (from, to) in imports {
        let is_forbidden = |&(module, others): &(&str, &[&str])| {
            module == from[0] && others.contains(&to[0].as_str())
        };
        let is_allowed = layer(&from[0]) <= layer(&to[0]) && !FORBIDDEN.iter().any(is_forbidden);
        assert!(is_allowed, "{} imports {}", from.join("/"), to.join("/"));
    }
}

#[test]
fn no_file_is_in_a_cycle() {
    let cycles = cycles(imports());
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn no_folder_is_in_a_cycle_at_any_depth() {
    let between_siblings = imports().into_iter().filter_map(|(from, to)| {
        let parting = from.iter().zip(&to).position(|(a, b)| a != b)?;
        Some((from[..=parting].to_vec(), to[..=parting].to_vec()))
    });
    let cycles = cycles(between_siblings.collect());
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn a_cycle_would_be_found() {
    let import = |from: &str, to: &str| (vec![from.to_owned()], vec![to.to_owned()]);
    let imports = [import("a", "b"), import("b", "c"), import("c", "b"), import("c", "d")];
    assert_eq!(cycles(imports.into()), ["b -> c", "c -> b"]);
}
