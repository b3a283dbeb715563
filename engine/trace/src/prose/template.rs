//! `say!` for sentences that are not in a catalogue yet.

pub use whydoku_words::say as say_message;

/// Appends a sentence, or part of one, to a [`Prose`]; the module's docs show how.
#[macro_export]
macro_rules! say {
    ($prose:expr, en: $en:literal, pt_br: $pt_br:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        const _: () = $crate::prose::check_template($en, NAMES);
        const _: () = $crate::prose::check_template($pt_br, NAMES);
        let terms = [$($crate::prose::IntoArg::into_arg($crate::prose::say!(@value $name $($value)?))),*];
        $prose.fill(&$crate::prose::Phrase { en: $en, pt_br: $pt_br }, NAMES, &terms)
    }};
    ($prose:expr, $id:ident $(, $($args:tt)*)?) => { $crate::prose::say_message!($prose, $id $(, $($args)*)?) };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub use say;

/// Stops the build when a hole names no term.
pub const fn check_template(template: &str, names: &[&str]) {
    let mut rest = template.as_bytes();
    while let [first, after @ ..] = rest {
        assert!(*first != b'{' || names_a_term(after, names), "a hole names no term");
        rest = after;
    }
}

const fn names_a_term(hole: &[u8], mut names: &[&str]) -> bool {
    while let [name, others @ ..] = names {
        let name = name.as_bytes();
        let mut at = 0;
        while at < name.len() && at < hole.len() && name[at] == hole[at] {
            at += 1;
        }
        if at == name.len() && at < hole.len() && matches!(hole[at], b' ' | b'}') {
            return true;
        }
        names = others;
    }
    false
}
