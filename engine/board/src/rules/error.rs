//! Why rules are refused.

use whydoku_words::{Arg, IntoArg, Language, Message, message};

use super::clue::Spot;

/// Rules that are not understood, or cannot be right. Its message names the rule or the clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words())]
pub struct RuleError {
    pub(super) reason: Message,
    /// The clue at fault: its rule's key, its index, and the first place that it names.
    pub(super) clue: Option<(&'static str, usize, Option<Spot>)>,
}

/// A [`RuleError`] from a message and its arguments.
macro_rules! fault {
    ($($message:tt)*) => {
        $crate::rules::error::RuleError { reason: whydoku_words::message!($($message)*), clue: None }
    };
}
pub(super) use fault;

pub(super) type Checked<T = ()> = Result<T, RuleError>;

/// As much of a file's own text as a message repeats.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(100).collect()
}

pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", excerpt(text))
}

impl RuleError {
    /// The refusal of a rule that is not known, by its name in the input.
    pub fn unknown(name: &str) -> Self {
        fault!(rule_unknown, name = quoted(name))
    }

    /// The same fault, said of one clue.
    pub(super) fn in_clue(self, key: &'static str, index: usize, spot: Option<Spot>) -> Self {
        Self { clue: Some((key, index, spot)), ..self }
    }

    /// What is wrong, for a reader who knows which clue is meant.
    pub fn reason(&self) -> &Message {
        &self.reason
    }

    fn words(&self) -> Message {
        let fault = self.reason.clone();
        let Some((key, index, spot)) = self.clue else { return fault };
        message!(rule_fault_in_clue, key, number = index + 1, spot, fault)
    }

    /// The message that a reader sees.
    pub fn message(&self, language: Language) -> String {
        self.words().text(language)
    }
}

impl IntoArg for RuleError {
    fn into_arg(self) -> Arg {
        self.words().into_arg()
    }
}
