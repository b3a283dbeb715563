//! XY-, XYZ- and W-Wings: two cells of two candidates, tied so that one holds the digit they share.

use super::shared::candidates_in;
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::position::Position;
use crate::prose::say;
use crate::step::{Deduction, Eureka, LinkKind, Reason, Role, Telling, Truth};
use crate::techniques::{Findings, Flow, GO_ON};

/// A pivot that sees two pincers. Each of its digits is `digit`, or forces a pincer to be.
#[derive(Clone, Copy)]
struct PivotWing {
    pivot: Cell,
    /// Each pincer, with the digit that it shares with the pivot alone.
    pincers: [Candidate; 2],
    digit: Digit,
}

/// Two cells with the same two candidates, which cannot both be `tie`: `house` would lose it.
#[derive(Clone, Copy)]
struct WWing {
    twins: [Cell; 2],
    house: House,
    tie: Digit,
    digit: Digit,
}

/// XY-Wings if the pivot has two candidates, XYZ-Wings if it has three.
pub(super) fn find_pivoted(size: usize, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let layout = position.houses();
    let technique = if size == 2 { Technique::XyWing } else { Technique::XyzWing };
    let bivalue = position.cells_with(2);
    for pivot in position.cells_with(size) {
        let shared = |cell| position.candidates(cell) & position.candidates(pivot);
        let near = (bivalue & layout.peers(pivot)).iter();
        let mut pincers = near.filter(|&cell| shared(cell).len() == size - 1);
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                let Some(wing) = PivotWing::new(position, pivot, [first, second]) else { continue };
                let cells = CellSet::from_iter([pivot, first, second]);
                let places = position.places(wing.digit);
                let victims = layout.common_peers(cells & places) & places;
                if !victims.is_empty() && layout.houses_holding(cells).next().is_none() {
                    let deduction = Deduction::new(technique, cells.iter().map(Truth::cell), wing);
                    findings.report(deduction.eliminating(victims.holding(wing.digit)))?;
                }
            }
        }
    }
    GO_ON
}

pub(super) fn find_w(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let layout = position.houses();
    let mut bivalue = position.cells_with(2).iter();
    while let Some(first) = bivalue.next() {
        let pair = position.candidates(first);
        let Some((low, high)) = pair.pair() else { continue };
        let is_twin = |&cell: &Cell| position.candidates(cell) == pair && !layout.sees(first, cell);
        for second in bivalue.clone().filter(is_twin) {
            for (tie, digit) in [(low, high), (high, low)] {
                let twins = [first, second];
                let victims = layout.peers(first) & layout.peers(second) & position.places(digit);
                if victims.is_empty() {
                    continue;
                }
                let Some(house) = tying_house(position, twins, tie) else { continue };
                let truths = [Truth::cell(first), Truth::house(house, tie), Truth::cell(second)];
                let wing = WWing { twins, house, tie, digit };
                let deduction = Deduction::new(Technique::WWing, truths, wing);
                findings.report(deduction.eliminating(victims.holding(digit)))?;
            }
        }
    }
    GO_ON
}

/// The house with the fewest places for `tie`, all seen by the twins but not all by one.
fn tying_house(position: &Position, twins: [Cell; 2], tie: Digit) -> Option<House> {
    let layout = position.houses();
    let [first, second] = twins.map(|twin| layout.peers(twin));
    let ties = |&house: &House| {
        let places = position.places_in(house, tie);
        places.is_subset(first | second) && !places.is_subset(first) && !places.is_subset(second)
    };
    let houses = layout.houses().iter().copied();
    houses.filter(ties).min_by_key(|&house| position.slots(house, tie).len())
}

impl PivotWing {
    fn new(position: &Position, pivot: Cell, pincers: [Cell; 2]) -> Option<Self> {
        let [first, second] = pincers.map(|pincer| position.candidates(pincer));
        let digit = (first & second).single()?;
        let (x, y) = (first.without(digit).single()?, second.without(digit).single()?);
        let pincers = [Candidate::new(pincers[0], x), Candidate::new(pincers[1], y)];
        let fits = position.candidates(pivot).without(digit) == DigitSet::of(x).with(y);
        fits.then_some(Self { pivot, pincers, digit })
    }
}

impl Reason for PivotWing {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let Self { pivot, pincers: [first, second], digit } = *self;
        let link = |cells, off, on| eureka.within(cells, DigitSet::of(off), DigitSet::of(on));
        let mut links = vec![link(CellSet::of(first.cell), digit, first.digit)];
        if eureka.position.candidates(pivot).contains(digit) {
            links.push(link(CellSet::of(pivot).with(second.cell), first.digit, digit));
        } else {
            links.push(link(CellSet::of(pivot), first.digit, second.digit));
            links.push(link(CellSet::of(second.cell), second.digit, digit));
        }
        eureka.chain(links)
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { pivot, pincers, digit } = *self;
        let options = telling.position.candidates(pivot);
        say!(telling.summary, wing_summary, name = telling.name(), digit, pivot);
        let (text, drawing) = (&mut telling.text, &mut telling.drawing);
        say!(text, wing_pivot, pivot as Base, options);
        drawing.cells(Role::Base, [pivot]).candidates(Role::Base, options.in_cell(pivot));
        for pincer in pincers {
            let Candidate { cell, digit: shared } = pincer;
            say!(
                text,
                wing_pincer,
                pivot as Base,
                shared as Base,
                cell as Cover,
                digit as Alternate
            );
            drawing.cells(Role::Cover, [cell]).candidates(Role::Base, [pincer]);
            drawing.line(LinkKind::Weak, &[Candidate::new(pivot, shared)], &[pincer]);
        }
        let cells = CellSet::from_iter([pivot, pincers[0].cell, pincers[1].cell]);
        let holders = cells & telling.position.places(digit);
        drawing.candidates(Role::Alternate, holders.holding(digit));
        if options.contains(digit) {
            say!(text, wing_three_holders, holders, digit as Alternate);
        } else {
            say!(text, wing_two_holders, holders as Cover, digit as Alternate);
        }
        text.conclude(telling.deduction);
    }
}

impl Reason for WWing {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let Self { twins, house, tie, digit } = *self;
        let places = eureka.position.places_in(house, tie);
        let seen = places & eureka.position.houses().peers(twins[0]);
        let [first, last] = twins.map(CellSet::of);
        eureka.chain([
            eureka.link((digit, first), (tie, first)),
            eureka.link((tie, seen), (tie, places - seen)),
            eureka.link((tie, last), (digit, last)),
        ])
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { twins, house, tie, digit } = *self;
        let position = telling.position;
        let (pair, places) = (position.candidates(twins[0]), position.places_in(house, tie));
        say!(telling.summary, w_wing_summary, pair);
        say!(
            telling.text,
            w_wing,
            twins as Base,
            pair,
            tie as Cover,
            places as Cover,
            house as Cover,
            digit as Alternate
        );
        telling.text.conclude(telling.deduction);

        let seen = places & position.houses().peers(twins[0]);
        let ends = [seen, places - seen].map(|end| candidates_in(position, end, DigitSet::of(tie)));
        let drawing = &mut telling.drawing;
        drawing.houses(Role::Cover, [house]).cells(Role::Base, twins);
        drawing.candidates(Role::Cover, places.holding(tie));
        drawing.line(LinkKind::Strong, &ends[0], &ends[1]);
        for (twin, end) in twins.into_iter().zip(&ends) {
            drawing
                .candidates(Role::Cover, [Candidate::new(twin, tie)])
                .candidates(Role::Alternate, [Candidate::new(twin, digit)])
                .line(LinkKind::Weak, &[Candidate::new(twin, tie)], end);
        }
    }
}
