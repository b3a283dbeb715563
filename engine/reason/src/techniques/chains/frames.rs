//! A chain told one inference at a time.

use super::chain::Chain;
use crate::grid::Candidate;
use crate::links::{Als, Bond, Node, StrongLink};
use crate::position::Position;
use crate::prose::{IntoArg, Message, message, say};
use crate::step::{Drawing, LinkKind, Role, Telling};

/// The colors that tell the sets of one step apart, by their place in it.
pub(crate) const SET_ROLES: [Role; 4] = [Role::Base, Role::Alternate, Role::Cover, Role::Extra];

impl Node {
    /// "r1c2 is 3", or "r1c2 or r1c3 is 3".
    pub(super) fn affirmed(&self, role: Role) -> Message {
        message!(cell_is, cells = self.cells.role(role), digits = self.digit)
    }

    /// "r1c2 is not 3", or "r1c2 and r1c3 are not 3".
    pub(super) fn denied(&self, role: Role) -> Message {
        message!(cell_is_not, cells = self.cells.role(role), digit = self.digit)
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
        telling.add_conclusion();
    }

    fn join_ends(&self, telling: &mut Telling<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, links_other_case, start = self.start().affirmed(Role::On));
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
        let back = message!(links_back_at_start, start = self.start().denied(Role::Off));
        let [end, start] = [self.end(), self.start()].map(Node::candidates);
        telling.frame_saying(1, back).arrow(LinkKind::Weak, &end, &start);

        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, links_other_way_round, start = self.start().affirmed(Role::Off));
        self.say_what_loop_fixes(&mut prose, telling);
        self.draw(&mut drawing);
        telling.frame(0, prose, drawing);
    }
}

/// "Suppose r1c4 is 3."
pub(crate) fn suppose_candidate(telling: &mut Telling<'_>, depth: u8, supposed: Candidate) -> Node {
    let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
    say!(prose, suppose_is, cells as Supposed = supposed.cell, digit = supposed.digit);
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
    match cause {
        Some(cause) => _ = drawing.arrow(LinkKind::Weak, &cause.candidates(), &off),
        None => {
            let (mut prose, Node { cells, digit, .. }) = (telling.prose(), link.off);
            say!(prose, links_suppose_not, cells as Off, digit);
            telling.suppose(1, prose, std::mem::take(&mut drawing));
        }
    }
    let denial = cause.map(|_| link.off.denied(Role::Off));
    if let Some(set) = link.bond.set() {
        if let Some(fact) = denial {
            *telling.frame_saying(1, message!(then_fact, fact)) = std::mem::take(&mut drawing);
        }
        add_locked_set(telling, set, link, role);
        say!(prose, so_fact, fact = result(link, telling.position, &mut drawing));
    } else {
        say!(prose, links_then, denial, result = result(link, telling.position, &mut drawing));
    }
    drawing.arrow(LinkKind::Strong, &off, &on).candidates(Role::On, on);
    telling.frame(1, prose, drawing);
}

/// What a link makes true, which it also draws.
fn result(link: &StrongLink, position: &Position, drawing: &mut Drawing) -> Message {
    let (cells, digit) = (link.on.cells.role(Role::On), link.on.digit);
    match link.bond {
        Bond::Cell(_) => message!(cell_is, cells = link.on.cells, digits as On = digit),
        Bond::House(house) => {
            drawing.houses(Role::Base, [house]);
            message!(links_in_house, digit, house as Base, cells)
        }
        Bond::Bent(_, cell) if link.on.cells.contains(cell) => {
            let lost = position.candidates(cell).without(digit);
            drawing.candidates(Role::Off, lost.in_cell(cell));
            message!(links_loses_to_set, cells, lost, digit)
        }
        Bond::Set(_) | Bond::Bent(..) => message!(links_in_set, digit, cells),
    }
}

fn add_locked_set(telling: &mut Telling<'_>, set: Als, link: &StrongLink, role: Role) {
    let (house, cells) = (set.house, set.cells.role(role));
    let locked = if let Some(outside) = (link.off.cells - set.cells).first() {
        let digits = telling.position.candidates(outside).without(link.off.digit);
        message!(links_bent_set, outside, house, cells, digits)
    } else {
        message!(links_locked_set, house, cells, digits = set.digits.without(link.off.digit))
    };
    telling.frame_saying(1, locked).cells(role, set.cells);
}

fn add_clash(telling: &mut Telling<'_>, end: &Node, victim: Candidate) {
    let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
    let (cell, digit) = (victim.cell.role(Role::Clash), victim.digit);
    let others = end.cells.role(Role::Clash);
    let house = telling.position.houses().houses_holding(end.cells.with(victim.cell)).next();
    if end.digit != digit {
        say!(prose, links_clash_in_cell, cell, digit, other = end.digit);
    } else if let Some(house) = house {
        say!(prose, links_clash_in_house, house as Clash, digit, cell, others);
        drawing.houses(Role::Clash, [house]);
    } else {
        say!(prose, links_clash_in_sight, cell, others, digit);
    }
    drawing.arrow(LinkKind::Weak, &end.candidates(), &[victim]);
    drawing.candidates(Role::Clash, end.candidates()).candidates(Role::Clash, [victim]);
    telling.frame(1, prose, drawing);
}
