//! The progress bar, shown only when standard error is a terminal.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use crate::language::words;

/// How far one job takes a run.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    pub records: usize,
    /// In the unit of the run's length: bytes of input, or puzzles to make.
    pub distance: u64,
}

#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    shares_terminal: bool,
    records: AtomicU64,
}

impl Progress {
    pub fn hidden() -> Self {
        Self::default()
    }

    /// A bar for a run of this length, or a counter if the length is unknown.
    pub fn new(length: impl FnOnce() -> Option<u64>) -> Self {
        if !io::stderr().is_terminal() {
            return Self::hidden();
        }
        let (bar, template) = match length() {
            Some(length) => {
                let words = words!(progress_with_end, done = "{msg}", time = "{eta}");
                (ProgressBar::new(length), format!("{{wide_bar}} {{percent:>3}}% {words}"))
            }
            None => {
                let words = words!(progress_without_end, done = "{msg}", time = "{elapsed}");
                (ProgressBar::new_spinner(), format!("{{spinner}} {words}"))
            }
        };
        bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
        Self { bar: Some(bar), shares_terminal: io::stdout().is_terminal(), ..Self::default() }
    }

    pub fn advance(&self, Stride { records, distance }: Stride) {
        if let Some(bar) = &self.bar {
            let records =
                self.records.fetch_add(records as u64, Ordering::Relaxed) + records as u64;
            bar.set_message(records.to_string());
            bar.inc(distance);
        }
    }

    /// Takes the bar off the terminal while `write` puts something else there.
    pub fn around_output(&self, has_messages: bool, write: impl FnOnce()) {
        match &self.bar {
            Some(bar) if self.shares_terminal || has_messages => bar.suspend(write),
            _ => write(),
        }
    }

    pub fn finish(&self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
