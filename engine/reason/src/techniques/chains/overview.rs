//! A chain seen whole: its summary, its text and its drawing.

use super::chain::Chain;
use super::frames::SET_ROLES;
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, DigitSet, House};
use crate::links::{Bond, Node, StrongLink};
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling};

impl Reason for Chain {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let chain = eureka.chain(self.links.iter().map(|link| link.notate(eureka)));
        if self.is_loop { chain + " - loop" } else { chain }
    }

    fn runs_through(&self, Candidate { cell, digit }: Candidate) -> bool {
        let mut ends = self.links.iter().flat_map(|link| [link.off, link.on]);
        ends.any(|end| end.digit == digit && end.cells.contains(cell))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let deduction = telling.deduction;
        let mut text = telling.prose();
        match self.links[..] {
            [first, second] if is_made_of_sets(deduction.technique) => {
                self.say_two_sets(&mut text, &first, &second);
            }
            _ => {
                self.say_links(&mut text, deduction.technique);
                self.say_inferences(&mut text);
            }
        }
        if self.is_loop {
            self.say_what_loop_fixes(&mut text, telling);
        } else {
            self.say_either_end(&mut text, &deduction.eliminate);
        }
        text.conclude(deduction);
        telling.text = text;
        self.summarise(telling);
        self.draw(&mut telling.drawing);
        self.add_frames(telling);
    }
}

fn is_made_of_sets(technique: Technique) -> bool {
    use Technique::{Aic, GroupedAic, XChain, XyChain};
    !matches!(technique, XChain | XyChain | Aic | GroupedAic)
}

impl Chain {
    fn has_sets(&self) -> bool {
        self.links.iter().any(|link| link.bond.set().is_some())
    }

    fn summarise(&self, telling: &mut Telling<'_>) {
        let name = telling.deduction.technique.label();
        let digits: DigitSet = telling.deduction.eliminate.iter().map(|c| c.digit).collect();
        let count = self.links.len();
        match (self.is_loop, is_made_of_sets(telling.deduction.technique)) {
            (true, true) if count == 2 => say!(telling.summary, en: "{name}, doubly linked",
                pt_br: "{name} com ligação dupla", name),
            (true, _) => say!(telling.summary, en: "{name}: a loop of {count} strong links",
                pt_br: "{name}: um laço de {count} ligações fortes", name, count),
            (false, true) => say!(telling.summary, en: "{name} on {digits}",
                pt_br: "{name} {digits em}", name, digits),
            (false, false) => {
                say!(telling.summary, en: "{name} on {digits} ({count} strong links)",
                pt_br: "{name} {digits em} ({count} ligações fortes)", name, digits, count)
            }
        }
    }

    fn say_two_sets(&self, text: &mut Prose, first: &StrongLink, second: &StrongLink) {
        say_set(text, first, SET_ROLES[0]);
        say_set(text, second, SET_ROLES[1]);
        let (x, z) = (first.on.digit, first.off.digit);
        if self.is_loop {
            say!(text,
                en: "\nEvery {x} of one set sees every {x} of the other, and the same goes for the {z s}. Each set can spare only one digit, so one set holds the {x} and the other holds the {z}.",
                pt_br: "\nCada {x} de um conjunto vê cada {x} do outro, e o mesmo vale para o {z}. Cada conjunto só pode perder um dígito, então um conjunto fica com o {x} e o outro com o {z}.",
                x, z);
        } else if let (Bond::Cell(cell), Bond::Set(set)) = (first.bond, second.bond) {
            say!(text,
                en: "\nSuppose {cell} is {x} rather than {z}. Then {cells} have only {left} to share, so {holders or} is {z}.",
                pt_br: "\nSuponha que {cell} seja {x}, e não {z}. Então só restam {left} para {cells}, logo {holders or} é {z}.",
                cells = set.cells.role(SET_ROLES[1]), left = set.digits.without(x), holders = second.on.cells,
                cell = cell.role(SET_ROLES[0]), x, z);
        } else {
            say!(text,
                en: "\nEach set can spare only one digit. Every {x} of one sees every {x} of the other, so one set goes without {x a} and must hold {z a}.",
                pt_br: "\nCada conjunto só pode perder um dígito. Cada {x} de um vê cada {x} do outro, então um dos conjuntos fica sem o {x} e precisa ter o {z}.",
                x, z);
        }
    }

    fn say_links(&self, text: &mut Prose, technique: Technique) {
        let count = self.links.len();
        match technique {
            Technique::XChain => say!(text,
                en: "{houses} each have only two places for {digit a}, and an end of each pair sees an end of the next.",
                pt_br: "{houses em}, o {digit} só tem dois lugares, e uma ponta de cada par vê uma ponta do seguinte.",
                houses = &self.links.iter().filter_map(|link| house_of(link.bond)).collect::<Vec<_>>(),
                digit = self.start().digit),
            Technique::XyChain => say!(text,
                en: "{cells} have two candidates each, and each cell sees the next and shares a digit with that next cell.",
                pt_br: "{cells} têm dois candidatos cada, e cada casa vê a seguinte e tem um dígito em comum com essa casa.",
                cells = &self.links.iter().filter_map(|link| link.on.cells.first()).collect::<Vec<_>>()),
            Technique::Aic | Technique::GroupedAic => say!(text,
                en: "Follow {count} strong links (if one end is false, the other is true), joined by weak links (if one end is true, the other is false).",
                pt_br: "Siga {count} ligações fortes (se uma ponta é falsa, a outra é verdadeira), unidas por ligações fracas (se uma ponta é verdadeira, a outra é falsa).", count),
            _ => {
                for (at, link) in self.links.iter().enumerate() {
                    say_set(text, link, SET_ROLES[at % SET_ROLES.len()]);
                }
                say!(text, en: "\nEach set can spare only one digit. A set that loses one digit needs all the others, and so takes a digit from the next set.\n",
                    pt_br: "\nCada conjunto só pode perder um dígito. O conjunto que perde um dígito precisa de todos os outros, e assim tira um dígito do conjunto seguinte.\n");
            }
        }
    }

    fn say_inferences(&self, text: &mut Prose) {
        const MOST_SPELLED_OUT: usize = 8;
        say!(text, en: "If", pt_br: "Se");
        self.start().deny(text, Role::Off);
        if self.links.len() > MOST_SPELLED_OUT {
            say!(text, en: ", then by strong and weak links in turn,",
                pt_br: ", então, por ligações fortes e fracas alternadas,");
        } else {
            say!(text, en: ", then", pt_br: ", então");
            for (on, off) in self.weak_links() {
                on.affirm(text, Role::On);
                say!(text, en: "; so", pt_br: "; logo,");
                off.deny(text, Role::Off);
                say!(text, en: ", and", pt_br: ", e");
            }
        }
        self.end().affirm(text, Role::On);
        if self.is_loop {
            say!(text, en: ". The two ends of the chain cannot both be true, so the chain closes into a loop that runs one way or the other.",
                pt_br: ". As duas pontas da cadeia não podem ser ambas verdadeiras, então a cadeia se fecha em um laço, que corre em um sentido ou no outro.");
        } else {
            say!(text, en: ".", pt_br: ".");
        }
    }

    /// Why the victims of an open chain go, whichever end is true.
    pub(super) fn say_either_end(&self, prose: &mut Prose, victims: &[Candidate]) {
        let (start, end) = (self.start(), self.end());
        let targets: CellSet = victims.iter().map(|victim| victim.cell).collect();
        say!(prose, en: "Either way,", pt_br: "De um jeito ou de outro,");
        if start.digit != end.digit && start.cells == end.cells && start.cells.len() == 1 {
            return say!(prose, en: "{cell} is {digits or}.", pt_br: "{cell} é {digits or}.",
                cell = start.cells.role(Role::On), digits = [start.digit, end.digit]);
        }
        if start.digit != end.digit {
            start.affirm(prose, Role::On);
            say!(prose, en: ", or else", pt_br: ", ou então");
            end.affirm(prose, Role::On);
            say!(prose, en: ".", pt_br: ".");
            for &Candidate { cell, digit } in victims {
                say!(prose, en: "Neither case allows {digit a} in {cell}.",
                    pt_br: "Nenhum dos dois casos permite um {digit} em {cell}.",
                    digit, cell = cell.role(Role::Eliminated));
            }
            return;
        }
        let either = Node { cells: start.cells | end.cells, ..*start };
        either.affirm(prose, Role::On);
        let is_plural = targets.len() > 1;
        let targets = targets.role(Role::Eliminated);
        match (either.cells.len(), is_plural) {
            (1, _) => say!(prose, en: ".", pt_br: "."),
            (2, false) => {
                say!(prose, en: ", and {targets} sees both cells.", pt_br: ", e {targets} vê as duas casas.", targets)
            }
            (2, true) => {
                say!(prose, en: "; {targets} see both cells.", pt_br: "; {targets} veem as duas casas.", targets)
            }
            (_, false) => {
                say!(prose, en: ", and {targets} sees all those cells.", pt_br: ", e {targets} vê todas essas casas.", targets)
            }
            (_, true) => {
                say!(prose, en: "; {targets} see all those cells.", pt_br: "; {targets} veem todas essas casas.", targets)
            }
        }
    }

    /// What holds whichever way a loop runs, as far as it removes something.
    pub(super) fn say_what_loop_fixes(&self, prose: &mut Prose, telling: &Telling<'_>) {
        let position = telling.position;
        let locked = self.locked_digits(position);
        let facts = self.weak_links().chain([(self.end(), self.start())]);
        let facts = facts.chain(locked.iter().map(|node| (node, node)));
        let mut unexplained = telling.deduction.eliminate.clone();
        say!(prose, en: "Either way,", pt_br: "De um jeito ou de outro,");
        for (a, b) in facts {
            let count = unexplained.len();
            unexplained.retain(|&victim| !(a.rules_out(victim) && b.rules_out(victim)));
            if unexplained.len() == count {
                continue;
            }
            say!(prose, en: "{cells or} is {digits or}", pt_br: "{cells or} é {digits or}",
                cells = (a.cells | b.cells).role(Role::On), digits = DigitSet::of(a.digit).with(b.digit));
            if unexplained.is_empty() {
                say!(prose, en: ".", pt_br: ".");
            } else {
                say!(prose, en: ";", pt_br: ";");
            }
        }
    }

    pub(super) fn draw(&self, drawing: &mut Drawing) {
        for (at, link) in self.links.iter().enumerate() {
            let role = SET_ROLES[at % SET_ROLES.len()];
            match link.bond {
                Bond::Set(set) => drawing.cells(role, set.cells),
                Bond::Bent(set, cell) => drawing.cells(role, set.cells.with(cell)),
                Bond::Cell(cell) if self.has_sets() => drawing.cells(role, [cell]),
                _ => drawing,
            };
            let (off, on) = (link.off.candidates(), link.on.candidates());
            drawing.arrow(LinkKind::Strong, &off, &on);
            drawing.candidates(Role::Off, off).candidates(Role::On, on);
        }
        let closing = self.is_loop.then(|| (self.end(), self.start()));
        for (on, off) in self.weak_links().chain(closing) {
            drawing.arrow(LinkKind::Weak, &on.candidates(), &off.candidates());
        }
    }
}

fn house_of(bond: Bond) -> Option<House> {
    if let Bond::House(house) = bond { Some(house) } else { None }
}

fn say_set(text: &mut Prose, link: &StrongLink, role: Role) {
    if let Bond::Set(set) = link.bond {
        say!(text, en: "In {house}, {cells} have only {digits}.",
            pt_br: "{house em}, {cells} só têm {digits}.",
            house = set.house, cells = set.cells.role(role), digits = set.digits);
    } else {
        say!(text, en: "{cell} is {digits or}.", pt_br: "{cell} é {digits or}.",
            cell = link.on.cells.role(role), digits = DigitSet::of(link.off.digit).with(link.on.digit));
    }
}
