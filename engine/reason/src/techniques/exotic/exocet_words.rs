//! How an exocet is told: digit by digit to the targets, and then what follows.

use super::exocet::{Exocet, Fish, Target};
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House};
use crate::position::Position;
use crate::prose::{Arg, IntoArg, Prose, say};
use crate::step::{Deduction, Drawing, Eureka, Reason, Role, Telling};
use crate::techniques::chains::add_conclusion;

const TARGET: Role = Role::Alternate;

impl Reason for Exocet {
    fn notate(&self, eureka: Eureka<'_>, deduction: &Deduction) -> String {
        let [first, second] = self.targets.map(|target| eureka.cells(target.cells));
        let fish = |fish: &Fish| {
            let [lines, covers] =
                [&fish.lines, &fish.covers].map(|houses| eureka.houses(houses.iter().copied()));
            let sign = if covers.is_empty() { "" } else { "\\" };
            format!("({}){lines}{sign}{covers}", eureka.digits([fish.digit]))
        };
        let mut parts: Vec<_> = self.fish.iter().map(fish).collect();
        // The rest are the locked digits and the boxes of the mirror cells.
        let told = self.base.len() + self.fish.iter().map(|fish| fish.lines.len()).sum::<usize>();
        parts.extend(deduction.truths[told..].chunks(1).map(|truth| eureka.truths(truth)));
        format!("{}, {first}, {second}; {}", eureka.set(self.digits, self.base), parts.join(", "))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let position = telling.position;
        say!(telling.summary, en: "Junior exocet on {digits}", pt_br: "Exocet júnior {digits em}",
            digits = self.digits);
        self.introduce(&mut telling.text, &mut telling.drawing);
        say!(telling.text,
            en: "Whichever digit the base holds, {lines} cannot all get that digit without using one of the targets, {targets}.",
            pt_br: "Seja qual for o dígito que a base tenha, {lines o} não conseguem todas receber esse dígito sem usar um dos alvos, {targets}.",
            lines = self.lines().role(Role::Cover), targets = self.target_cells().role(TARGET));
        self.targets.iter().for_each(|target| say_lock(&mut telling.text, target));
        say!(telling.text, en: "The two digits of the base are therefore repeated in the targets.",
            pt_br: "Os dois dígitos da base, portanto, se repetem nos alvos.");
        for fish in &self.fish {
            telling
                .drawing
                .candidates(Role::Cover, self.outside(position, fish).holding(fish.digit));
        }
        let sequels = self.sequels(position);
        if !sequels.is_empty() {
            telling.text.paragraph();
        }
        for &sequel in &sequels {
            self.say_sequel(&mut telling.text, &mut telling.drawing, sequel, position);
        }
        telling.text.conclude(telling.deduction);
        self.add_proof(telling);
        for sequel in sequels {
            let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
            self.say_sequel(&mut prose, &mut drawing, sequel, position);
            telling.frame(0, prose, drawing);
        }
        add_conclusion(telling);
    }
}

/// What follows once the targets are known to repeat the base.
#[derive(Clone, Copy)]
enum Sequel<'a> {
    Misfit(usize, Digit),
    Narrowed,
    Mirror(usize),
    Certain(&'a Fish),
}

impl Exocet {
    pub(super) fn target_cells(&self) -> CellSet {
        self.targets[0].cells | self.targets[1].cells
    }

    pub(super) fn lines(&self) -> Vec<House> {
        let mut lines: Vec<House> = self.fish.iter().flat_map(|fish| fish.lines.clone()).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The places of a digit in its cross lines, outside the band.
    fn outside(&self, position: &Position, fish: &Fish) -> CellSet {
        let places = |houses: &[House]| {
            houses.iter().fold(CellSet::EMPTY, |all, &h| all | position.places_in(h, fish.digit))
        };
        places(&fish.lines) & places(&fish.covers)
    }

    fn introduce(&self, prose: &mut Prose, drawing: &mut Drawing) {
        say!(prose, en: "The base, {base}, holds two of {digits}.",
            pt_br: "A base, {base}, tem dois dígitos entre {digits}.",
            base = self.base.role(Role::Base), digits = self.digits);
        drawing.houses(Role::Cover, self.lines());
        drawing.cells(Role::Base, self.base).cells(TARGET, self.target_cells());
    }

    fn add_proof(&self, telling: &mut Telling<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        self.introduce(&mut prose, &mut drawing);
        say!(prose, en: "The targets are {targets}. Follow each digit of the base through {lines}.",
            pt_br: "Os alvos são {targets}. Vamos seguir cada dígito da base {lines em}.",
            targets = self.target_cells().role(TARGET), lines = self.lines().role(Role::Cover));
        telling.frame(0, prose, drawing);
        self.fish.iter().for_each(|fish| self.add_fish(telling, fish));
        let mut prose = telling.prose();
        self.targets.iter().for_each(|target| say_lock(&mut prose, target));
        say!(prose,
            en: "The base holds two different digits, and each of the two needs a target. So the targets hold those two digits, with no room for any other.",
            pt_br: "A base tem dois dígitos diferentes, e cada um dos dois precisa de um alvo. Logo, os alvos ficam com esses dois dígitos, sem lugar para mais nenhum.");
        telling.frame(0, prose, Drawing::default());
    }

    fn add_fish(&self, telling: &mut Telling<'_>, fish: &Fish) {
        let (position, digit) = (telling.position, fish.digit);
        let places = position.places(digit);
        let lines = || (&fish.lines).role(Role::Cover);
        let in_lines = |all, &line| all | position.places_in(line, digit);
        let all = fish.lines.iter().fold(CellSet::EMPTY, in_lines);
        let (outside, targets) = (self.outside(position, fish), all & self.target_cells());
        let blocked = all - outside - targets;

        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, en: "Suppose {base or} is {digit}.", pt_br: "Suponha que {base or} seja {digit}.",
            base = (self.base & places).role(Role::Supposed), digit);
        if !blocked.is_empty() {
            say!(prose, en: "Then there is no {digit} in {blocked or}.",
                pt_br: "Então não há {digit} {blocked nor em}.", digit, blocked = blocked.role(Role::Off));
        }
        drawing.candidates(Role::Supposed, (self.base & places).holding(digit));
        drawing.candidates(Role::Off, blocked.holding(digit));
        telling.suppose(1, prose, drawing);

        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        if fish.covers.is_empty() {
            say!(prose, en: "Outside the targets, {lines} has no place left for {digit a}.",
                pt_br: "Fora dos alvos, {lines o} fica sem lugar para {digit o}.", lines = lines(), digit);
        } else {
            say!(prose,
                en: "{lines} each need {digit a}. Outside the targets, the only places lie in {covers}: one line too few.",
                pt_br: "{lines o} precisam, cada uma, de um {digit}. Fora dos alvos, só há lugar {covers em}, o que deixa faltando um {digit}.",
                lines = lines(), digit, covers = &fish.covers);
        }
        if targets.is_empty() {
            say!(prose, en: "No target can make up for that, so the base has no {digit}.",
                pt_br: "Nenhum alvo pode suprir a falta, logo a base não tem o {digit}.", digit);
        } else {
            say!(prose, en: "So {targets or} is {digit}.", pt_br: "Logo, {targets or} é {digit}.",
                targets = targets.role(Role::On), digit);
        }
        drawing.candidates(Role::Cover, outside.holding(digit));
        drawing.candidates(Role::On, targets.holding(digit));
        telling.frame(1, prose, drawing);
    }

    fn sequels(&self, position: &Position) -> Vec<Sequel<'_>> {
        let mut sequels: Vec<_> =
            self.misfits.iter().map(|&(at, d)| Sequel::Misfit(at, d)).collect();
        let is_untold = |victim: &Candidate| {
            let is_in = |at: usize| self.targets[at].cells.contains(victim.cell);
            self.digits.contains(victim.digit)
                && !self.misfits.iter().any(|&(at, digit)| digit == victim.digit && is_in(at))
        };
        let certain = self.fish.iter().filter(|fish| {
            self.certain().contains(fish.digit) && !self.certain_victims(position, fish).is_empty()
        });
        let victims = [self.target_victims(position), self.base_victims(position)].concat();
        if victims.iter().any(is_untold) || certain.clone().next().is_some() {
            sequels.push(Sequel::Narrowed);
        }
        sequels.extend((0..2).filter(|&at| self.mirrors[at].is_some()).map(Sequel::Mirror));
        sequels.extend(certain.map(Sequel::Certain));
        sequels
    }

    fn target(&self, at: usize) -> Arg {
        self.targets[at].cells.role(TARGET)
    }

    fn say_sequel(
        &self,
        prose: &mut Prose,
        drawing: &mut Drawing,
        sequel: Sequel<'_>,
        position: &Position,
    ) {
        match sequel {
            Sequel::Misfit(at, digit) => {
                say!(prose,
                    en: "With {digit} in the base and in {own or}, and the base's other digit in {other or}, {block} would have no place for {digit a}.",
                    pt_br: "Com o {digit} na base e {own or em}, e o outro dígito da base {other or em}, {block o} ficaria sem lugar para {digit o}.",
                    digit, own = self.target(at), other = self.target(1 - at), block = self.targets[1 - at].block);
                let cells = self.targets[at].cells & position.places(digit);
                drawing.candidates(Role::Eliminated, cells.holding(digit));
            }
            Sequel::Narrowed => {
                let left: DigitSet = self.options(0) | self.options(1);
                say!(prose,
                    en: "The base and the targets can now only agree on two of {left}, with {firsts or} in {first or}, and {seconds or} in {second or}.",
                    pt_br: "Agora a base e os alvos só podem coincidir em dois dígitos entre {left}, com {firsts or} {first or em}, e {seconds or} {second or em}.",
                    left, firsts = self.options(0), first = self.target(0),
                    seconds = self.options(1), second = self.target(1));
            }
            Sequel::Mirror(at) => {
                let mirror: CellSet = self.mirrors[at].into_iter().collect();
                say!(prose,
                    en: "Whichever base digit goes in {own or}, {block} has only {mirror} left for that digit, so {mirror} is {digits or}.",
                    pt_br: "Seja qual for o dígito da base que fique {own or em}, {block em} só resta {mirror} para esse dígito, logo {mirror} é {digits or}.",
                    own = self.target(at), block = self.targets[1 - at].block,
                    mirror = mirror.role(Role::Extra), digits = self.options(at));
                drawing.cells(Role::Extra, mirror);
            }
            Sequel::Certain(fish) => {
                let (digit, victims) = (fish.digit, self.certain_victims(position, fish));
                say!(prose, en: "In every case the base and one target hold {digit a}",
                    pt_br: "Em todos os casos, a base e um dos alvos têm {digit o}", digit);
                if !fish.covers.is_empty() {
                    say!(prose, en: ", and {lines} use up the {digit} of {covers}",
                        pt_br: ", e {lines o} esgotam {digit o} {covers de}",
                        lines = (&fish.lines).role(Role::Cover), digit, covers = &fish.covers);
                }
                say!(prose, en: ", which leaves no {digit} for {victims or}.",
                    pt_br: ", de modo que não sobra {digit} para {victims nor}.",
                    digit, victims = victims.role(Role::Eliminated));
                drawing.candidates(Role::Eliminated, victims.holding(digit));
            }
        }
    }
}

fn say_lock(prose: &mut Prose, target: &Target) {
    if let Some((house, digit)) = target.lock {
        say!(prose, en: "{cells} count as one target, since one of the two holds the {digit} of {house}.",
            pt_br: "{cells} contam como um só alvo, pois uma das duas fica com {digit o} {house de}.",
            cells = target.cells.role(TARGET), digit, house);
    }
}
