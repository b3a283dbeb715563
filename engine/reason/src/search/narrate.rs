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
        say!(telling.summary, en: "Guess {digit} in {cell}", pt_br: "Palpite: {digit} em {cell}", digit, cell);
        let (cell, digit) = (cell.role(Role::Supposed), digit.role(Role::Supposed));
        let text = &mut telling.text;
        if self.solver == Solver::BruteForce {
            return say!(text,
                en: "{cell} is the first empty cell, and {digit} breaks no rule there yet. That proves nothing, so this is a guess.",
                pt_br: "{cell} é a primeira casa vazia, e o {digit} ainda não quebra nenhuma regra ali. Isso não prova nada, então é um palpite.",
                cell, digit);
        }
        if self.solver == Solver::Stack || (self.solver == Solver::Smart && self.is_first) {
            say!(text, en: "Nothing more follows, so this is a guess.",
                pt_br: "Nada mais se deduz, então este é um palpite.");
        } else if options.len() > 1 {
            say!(text, en: "This is a guess.", pt_br: "Este é um palpite.");
        }
        let is_last_option = options.len() == 1;
        let options = options.role(Role::Base);
        if is_last_option {
            say!(text, en: "{cell} has one option left, so the guess there is {digit}.",
                pt_br: "{cell} só tem uma opção, então o palpite ali é {digit}.", cell, digit);
        } else if self.is_retry && self.solver != Solver::Stack {
            say!(text, en: "{cell} still has {options}: trying {digit}.",
                pt_br: "{cell} ainda tem {options}: tentando o {digit}.", cell, options, digit);
        } else {
            say!(text, en: "{cell} has the fewest options, {options}: trying {digit}.",
                pt_br: "{cell} tem o menor número de opções, {options}: tentando o {digit}.",
                cell, options, digit);
        }
    }
}

struct Clash(Candidate);

impl Reason for Clash {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let Candidate { cell, digit } = self.0;
        let mut peers = eureka.position.geometry().peers(cell).iter();
        let twin = peers.find(|&peer| eureka.position.value(peer) == Some(digit));
        eureka.chain(
            [cell]
                .into_iter()
                .chain(twin)
                .map(|cell| eureka.candidate(Candidate::new(cell, digit))),
        )
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Candidate { cell, digit } = self.0;
        let (position, geometry) = (telling.position, telling.position.geometry());
        let twin = geometry.houses_of(cell).into_iter().find_map(|house| {
            let mut members = geometry.members(house).iter();
            Some((house, *members.find(|&&other| position.value(other) == Some(digit))?))
        });
        telling.drawing.cells(Role::Clash, [cell]).candidates(Role::Clash, [self.0]);
        say!(telling.summary, en: "{digit} does not fit in {cell}", pt_br: "{digit} não cabe em {cell}", digit, cell);
        say!(telling.text, en: "Trying {digit} in {cell}:", pt_br: "Tentando o {digit} em {cell}:",
            digit = digit.role(Role::Clash), cell = cell.role(Role::Clash));
        let Some((house, twin)) = twin else {
            return say!(telling.text, en: "that digit was ruled out there from the start.",
                pt_br: "esse dígito já estava descartado ali desde o início.");
        };
        telling.drawing.houses(Role::Base, [house]).cells(Role::Cover, [twin]);
        say!(telling.text, en: "{house} already has {digit a}, in {twin}.",
            pt_br: "{house o} já tem um {digit}, em {twin}.",
            house = house.role(Role::Base), digit, twin = twin.role(Role::Cover));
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
        say!(telling.summary, en: "Undo {digit} in {cell}", pt_br: "Desfazer {digit} em {cell}", digit, cell);
        let (text, cell) = (&mut telling.text, cell.role(Role::Eliminated));
        say!(text, en: "The guess of {digit} in {cell} is taken back",
            pt_br: "O palpite de {digit} em {cell} é desfeito", digit, cell = cell.clone());
        match self.followers.len() {
            0 => say!(text, en: ".", pt_br: "."),
            1..=MOST_NAMED => say!(text, en: ", along with what followed in {cells}.",
                pt_br: ", junto com o que se deduziu depois {cells em}.", cells = self.followers.role(Role::Off)),
            count => say!(text, en: ", along with the {count} digits that followed.",
                pt_br: ", junto com os {count} dígitos deduzidos depois.", count),
        }
        say!(text, en: "\nFrom that position, {cell} cannot be {digit}.",
            pt_br: "\nA partir daquela posição, {cell} não pode ser {digit}.", cell, digit);
    }
}
