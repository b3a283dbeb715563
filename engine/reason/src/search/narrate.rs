//! The events of a search, in words and marks.

use super::Search;
use super::machine::Event;
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet};
use crate::position::Position;
use crate::prose::{IntoArg, Voice, say};
use crate::step::{Deduction, Eureka, Reason, Role, Step, Telling};
use crate::techniques::patterns::singles::{hidden_single, naked_single};
use crate::trace::Solver;

impl Search {
    /// Takes one step and tells it.
    pub(crate) fn next_step(&mut self, voice: Voice) -> Option<Step> {
        let before = self.position();
        let is_retry = self.progress.has_just_backtracked;
        let mut taken = None;
        self.run_observed(1, |event| taken = Some(event));
        Some(self.deduction(taken?, &before, is_retry).to_step(&before, voice))
    }

    fn deduction(&self, event: Event, before: &Position, is_retry: bool) -> Deduction {
        match event {
            Event::Sole(single) => naked_single(single),
            Event::Unique(single, house) => hidden_single(house, single),
            Event::Guess(guess) => {
                let is_first = self.counts().guesses == 1;
                let reason = Guess { guess, solver: self.solver, is_retry, is_first };
                Deduction::new(Technique::Guess, [], reason).placing(guess)
            }
            Event::Clash(tried) => Deduction::new(Technique::Clash, [], Clash(tried)),
            Event::DeadEnd(dead_end) => dead_end.deduction(self.outcome().is_none()),
            Event::Backtrack(guess) => {
                let undone = self.position().empty_cells() - before.empty_cells();
                let reason = Backtrack { guess, followers: undone.without(guess.cell) };
                Deduction::new(Technique::Backtrack, [], reason).eliminating([guess])
            }
        }
    }
}

struct Guess {
    guess: Candidate,
    solver: Solver,
    is_retry: bool,
    is_first: bool,
}

impl Reason for Guess {
    fn tell(&self, telling: &mut Telling<'_>) {
        let Candidate { cell, digit } = self.guess;
        let options = telling.position.candidates(cell);
        telling.drawing.cells(Role::Supposed, [cell]).candidates(Role::Base, options.in_cell(cell));
        say!(telling.summary, search_guess_summary, digit, cell);
        let (cell, digit) = (cell.role(Role::Supposed), digit.role(Role::Supposed));
        let text = &mut telling.text;
        if self.solver == Solver::BruteForce {
            return say!(text, search_guess_first_cell, cell, digit);
        }
        if self.solver == Solver::Stack || (self.solver == Solver::Smart && self.is_first) {
            say!(text, search_nothing_follows);
        } else if options.len() > 1 {
            say!(text, search_guess);
        }
        if options.len() == 1 {
            say!(text, search_guess_last, cell, digit);
        } else if self.is_retry && self.solver != Solver::Stack {
            say!(text, search_guess_again, cell, options as Base, digit);
        } else {
            say!(text, search_guess_fewest, cell, options as Base, digit);
        }
    }
}

struct Clash(Candidate);

impl Reason for Clash {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let Candidate { cell, digit } = self.0;
        let mut peers = eureka.position.geometry().peers(cell).iter();
        let twin = peers.find(|&peer| eureka.position.value(peer) == Some(digit));
        let held = CellSet::from_iter(twin).holding(digit);
        eureka.chain([self.0].into_iter().chain(held).map(|it| eureka.candidate(it)))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Candidate { cell, digit } = self.0;
        let (position, geometry) = (telling.position, telling.position.geometry());
        let twin = geometry.houses_of(cell).into_iter().find_map(|house| {
            let mut members = geometry.members(house).iter();
            Some((house, *members.find(|&&other| position.value(other) == Some(digit))?))
        });
        telling.drawing.cells(Role::Clash, [cell]).candidates(Role::Clash, [self.0]);
        say!(telling.summary, search_clash_summary, digit, cell);
        let (tried, cell) = (digit.role(Role::Clash), cell.role(Role::Clash));
        let Some((house, twin)) = twin else {
            return say!(telling.text, search_clash_at_start, tried, cell);
        };
        telling.drawing.houses(Role::Base, [house]).cells(Role::Cover, [twin]);
        say!(telling.text, search_clash, tried, cell, house as Base, digit, twin as Cover);
    }
}

struct Backtrack {
    guess: Candidate,
    /// The cells that were filled because of the guess.
    followers: CellSet,
}

impl Reason for Backtrack {
    fn tell(&self, telling: &mut Telling<'_>) {
        const MOST_NAMED: usize = 6;
        let Candidate { cell, digit } = self.guess;
        telling.drawing.cells(Role::Off, self.followers).cells(Role::Eliminated, [cell]);
        say!(telling.summary, search_backtrack_summary, digit, cell);
        let (cell, cells) = (cell.role(Role::Eliminated), self.followers.role(Role::Off));
        let are_named = self.followers.len() <= MOST_NAMED;
        say!(telling.text, search_backtrack, digit, cell, cells, are_named);
    }
}
