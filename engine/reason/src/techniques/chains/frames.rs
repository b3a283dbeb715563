//! A chain told one inference at a time.

use super::chain::Chain;
use crate::grid::Candidate;
use crate::links::{Als, Bond, Node, StrongLink};
use crate::position::Position;
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Drawing, LinkKind, Role, Telling};

/// The colors that tell the sets of one step apart, by their place in it.
pub(crate) const SET_ROLES: [Role; 4] = [Role::Base, Role::Alternate, Role::Cover, Role::Extra];

impl Node {
    /// "r1c2 is 3", or "r1c2 or r1c3 is 3".
    pub(super) fn affirm(&self, prose: &mut Prose, role: Role) {
        say!(prose, en: "{cells or} is {digit}", pt_br: "{cells or} é {digit}",
            cells = self.cells.role(role), digit = self.digit);
    }

    /// "r1c2 is not 3", or "r1c2 and r1c3 are not 3".
    pub(super) fn deny(&self, prose: &mut Prose, role: Role) {
        let (cells, digit) = (self.cells.role(role), self.digit);
        if self.cells.len() == 1 {
            say!(prose, en: "{cells} is not {digit}", pt_br: "{cells} não é {digit}", cells, digit);
        } else {
            say!(prose, en: "{cells} are not {digit}", pt_br: "{cells} não são {digit}", cells, digit);
        }
    }
}

impl Chain {
    /// One victim is supposed true and meets a clash. Several share an argument about both ends.
    pub(super) fn add_frames(&self, telling: &mut Telling<'_>) {
        let victim = match telling.deduction.eliminate[..] {
            [victim] if !self.is_loop => Some(victim),
            _ => None,
        };
        let mut cause = victim.map(|victim| suppose_candidate(telling, 1, victim));
        for (at, link) in self.links.iter().enumerate() {
            follow_link(telling, cause.as_ref(), link, SET_ROLES[at % SET_ROLES.len()]);
            cause = Some(link.on);
        }
        match victim {
            Some(victim) => add_clash(telling, self.end(), victim),
            None if self.is_loop => self.close_loop(telling),
            None => self.join_ends(telling),
        }
        add_conclusion(telling);
    }

    fn join_ends(&self, telling: &mut Telling<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, en: "The only other case is that", pt_br: "No único outro caso,");
        self.start().affirm(&mut prose, Role::On);
        say!(prose, en: ".", pt_br: ".");
        self.say_either_end(&mut prose, &telling.deduction.eliminate);
        for end in [self.start(), self.end()] {
            drawing.candidates(Role::On, end.candidates());
            for &victim in &telling.deduction.eliminate {
                drawing.arrow(LinkKind::Weak, &end.candidates(), &[victim]);
            }
        }
        telling.frame(0, prose, drawing);
    }

    fn close_loop(&self, telling: &mut Telling<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, en: "That brings us back to the start, where", pt_br: "Isso nos traz de volta ao início, onde");
        self.start().deny(&mut prose, Role::Off);
        say!(prose, en: ": the chain is a loop.", pt_br: ": a cadeia é um laço.");
        drawing.arrow(LinkKind::Weak, &self.end().candidates(), &self.start().candidates());
        telling.frame(1, prose, drawing);

        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, en: "If instead", pt_br: "Se, ao contrário,");
        self.start().affirm(&mut prose, Role::Off);
        say!(prose, en: ", the loop runs the other way around, and each true candidate on the loop swaps with a false one.",
            pt_br: ", o laço corre no outro sentido e os candidatos verdadeiros e falsos do laço trocam de papel.");
        self.say_what_loop_fixes(&mut prose, telling);
        self.draw(&mut drawing);
        telling.frame(0, prose, drawing);
    }
}

/// "Suppose r1c4 is 3."
pub(crate) fn suppose_candidate(telling: &mut Telling<'_>, depth: u8, supposed: Candidate) -> Node {
    let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
    say!(prose, en: "Suppose {cell} is {digit}.", pt_br: "Suponha que {cell} seja {digit}.",
        cell = supposed.cell.role(Role::Supposed), digit = supposed.digit);
    drawing.candidates(Role::Supposed, [supposed]);
    telling.suppose(depth, prose, drawing);
    Node::of(telling.position, supposed)
}

/// Tells how `cause` makes one end of a link false and so the other true. With no cause, the
/// first end is supposed false. A set is tinted in `role`.
pub(crate) fn follow_link(
    telling: &mut Telling<'_>,
    cause: Option<&Node>,
    link: &StrongLink,
    role: Role,
) {
    let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
    let (off, on) = (link.off.candidates(), link.on.candidates());
    drawing.candidates(Role::Off, off.iter().copied());
    if let Some(cause) = cause {
        say!(prose, en: "Then", pt_br: "Então");
        link.off.deny(&mut prose, Role::Off);
        drawing.arrow(LinkKind::Weak, &cause.candidates(), &off);
    } else {
        suppose_false(telling, &link.off, std::mem::take(&mut drawing));
    }
    if let Some(set) = link.bond.set() {
        if cause.is_some() {
            say!(prose, en: ".", pt_br: ".");
            telling.frame(1, prose, std::mem::take(&mut drawing));
        }
        add_locked_set(telling, set, link, role);
        prose = telling.prose();
        say!(prose, en: "So", pt_br: "Logo,");
    } else if cause.is_some() {
        say!(prose, en: ", so", pt_br: ", logo");
    } else {
        say!(prose, en: "Then", pt_br: "Então");
    }
    say_result(&mut prose, link, telling.position, &mut drawing);
    drawing.arrow(LinkKind::Strong, &off, &on).candidates(Role::On, on);
    telling.frame(1, prose, drawing);
}

fn suppose_false(telling: &mut Telling<'_>, node: &Node, drawing: Drawing) {
    let mut prose = telling.prose();
    let (cells, digit) = (node.cells.role(Role::Off), node.digit);
    if node.cells.len() == 1 {
        say!(prose, en: "Suppose {cells} is not {digit}.",
            pt_br: "Suponha que {cells} não seja {digit}.", cells, digit);
    } else {
        say!(prose, en: "Suppose {cells} are not {digit}.",
            pt_br: "Suponha que {cells} não sejam {digit}.", cells, digit);
    }
    telling.suppose(1, prose, drawing);
}

fn say_result(prose: &mut Prose, link: &StrongLink, position: &Position, drawing: &mut Drawing) {
    let (cells, digit) = (link.on.cells.role(Role::On), link.on.digit);
    match link.bond {
        Bond::Cell(_) => {
            say!(prose, en: "{cell} is {digit}.", pt_br: "{cell} é {digit}.",
                cell = link.on.cells, digit = digit.role(Role::On))
        }
        Bond::House(house) => {
            say!(prose, en: "the {digit} of {house} is in {cells or}.",
                pt_br: "o {digit} {house de} fica em {cells or}.",
                digit, house = house.role(Role::Base), cells);
            drawing.houses(Role::Base, [house]);
        }
        Bond::Bent(_, cell) if link.on.cells.contains(cell) => {
            let lost = position.candidates(cell).without(digit);
            say!(prose, en: "{cells} loses {lost} to that set, and is {digit}.",
                pt_br: "{cells} perde {lost} para esse conjunto, e é {digit}.", cells, lost, digit);
            drawing.candidates(Role::Off, lost.in_cell(cell));
        }
        Bond::Set(_) | Bond::Bent(..) => {
            say!(prose, en: "the {digit} of that set is in {cells or}.",
            pt_br: "o {digit} desse conjunto fica em {cells or}.", digit, cells)
        }
    }
}

fn add_locked_set(telling: &mut Telling<'_>, set: Als, link: &StrongLink, role: Role) {
    let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
    let (house, cells) = (set.house, set.cells.role(role));
    if let Some(outside) = (link.off.cells - set.cells).first() {
        say!(prose,
            en: "That leaves {outside} with {digits or}. Whichever digit {outside} takes is lost to {cells} in {house}, a set that then needs all the rest.",
            pt_br: "Isso deixa {outside} com {digits or}. O dígito que ficar em {outside} sai de {cells} {house em}, um conjunto que então precisa de todos os outros.",
            outside,
            house, cells, digits = telling.position.candidates(outside).without(link.off.digit));
    } else {
        say!(prose,
            en: "In {house}, that leaves {cells} with only {digits}: as many digits as cells, so each digit is used.",
            pt_br: "{house em}, isso deixa {cells} só com {digits}: tantos dígitos quanto casas, então todos os dígitos são usados.",
            house, cells, digits = set.digits.without(link.off.digit));
    }
    drawing.cells(role, set.cells);
    telling.frame(1, prose, drawing);
}

fn add_clash(telling: &mut Telling<'_>, end: &Node, victim: Candidate) {
    let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
    let (cell, digit) = (victim.cell.role(Role::Clash), victim.digit);
    let others = end.cells.role(Role::Clash);
    let house = telling.position.houses().houses_holding(end.cells.with(victim.cell)).next();
    if end.digit != digit {
        say!(prose, en: "Now {cell} is both {digit} and {other}.",
            pt_br: "Agora {cell} é {digit} e {other} ao mesmo tempo.", cell, digit, other = end.digit);
    } else if let Some(house) = house {
        say!(prose, en: "Now {house} has two {digit s}: one in {cell} and one in {others or}.",
            pt_br: "Agora {house o} tem o {digit} duas vezes: em {cell} e em {others or}.",
            house = house.role(Role::Clash), digit, cell, others);
        drawing.houses(Role::Clash, [house]);
    } else {
        say!(prose, en: "But {cell} sees each of {others}, so two {digit s} now share a house.",
            pt_br: "Mas {cell} vê {others}, então o {digit} agora se repete em um grupo.", cell, others, digit);
    }
    drawing.arrow(LinkKind::Weak, &end.candidates(), &[victim]);
    drawing.candidates(Role::Clash, end.candidates()).candidates(Role::Clash, [victim]);
    telling.frame(1, prose, drawing);
}

/// The last frame of an argument: what changes.
pub(crate) fn add_conclusion(telling: &mut Telling<'_>) {
    let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
    prose.conclude(telling.deduction);
    drawing.candidates(Role::Eliminated, telling.deduction.eliminate.iter().copied());
    telling.frame(0, prose, drawing);
}
