//! A deadly pattern in words: first why it must be escaped, then what follows.

use super::pattern::{Escape, EscapedPattern, Pattern, Subset};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, Digit, DigitSet, House};
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Deduction, Eureka, LinkKind, Reason, Role, Telling};
use crate::techniques::patterns::shared::{candidates_in, in_words};

impl Reason for EscapedPattern {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let (pattern, position) = (&self.pattern, eureka.position);
        let extras = |(guard, pair)| (position.candidates(guard) - pair).in_cell(guard);
        let guardians = eureka.options(&pattern.guard_pairs().flat_map(extras).collect::<Vec<_>>());
        let deadly = match pattern.technique {
            Technique::Bug => "BUG".to_owned(),
            _ => eureka.set(pattern.pair(), pattern.cells()),
        };
        let confined = |house, digit| {
            let places = position.places_in(house, digit).iter();
            places
                .map(|cell| eureka.candidate(Candidate::new(cell, digit)))
                .collect::<Vec<_>>()
                .join(" = ")
        };
        let rest = match self.escape {
            Escape::Lone | Escape::OneDigit => Vec::new(),
            Escape::Locked { house, digit } => vec![confined(house, digit)],
            Escape::Naked(subset) | Escape::Hidden(subset) => {
                vec![eureka.set(subset.digits, subset.cells)]
            }
            Escape::Diagonal { lines, digit } | Escape::Cornered { lines, digit, .. } => {
                lines.map(|line| confined(line, digit)).to_vec()
            }
        };
        [vec![format!("{deadly}[{guardians}]")], rest].concat().join(", ")
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let pattern = &self.pattern;
        self.summarise(telling);
        match pattern.technique {
            Technique::Bug => pattern.tell_grave(telling),
            _ => pattern.tell_swap(telling),
        }
        pattern.draw(telling);
        telling.text.paragraph();
        match self.escape {
            Escape::Lone => pattern.tell_lone(&mut telling.text),
            Escape::OneDigit => pattern.tell_one_digit(&mut telling.text),
            Escape::Locked { house, digit } => pattern.tell_locked(telling, house, digit),
            Escape::Naked(subset) => pattern.tell_naked(telling, subset),
            Escape::Hidden(subset) => pattern.tell_hidden(telling, subset),
            Escape::Diagonal { lines, digit } => pattern.tell_diagonal(telling, lines, digit),
            Escape::Cornered { corner, lines, digit } => {
                pattern.tell_cornered(telling, corner, lines, digit);
            }
        }
        telling.text.conclude(telling.deduction);
    }
}

impl EscapedPattern {
    fn summarise(&self, telling: &mut Telling<'_>) {
        let Pattern { technique, guards, .. } = self.pattern;
        let is_aligned = telling.position.geometry().houses_holding(guards).next().is_some();
        let kind = match self.escape {
            Escape::OneDigit if technique == Technique::UniqueRectangle && !is_aligned => 5,
            escape => usize::from(escape.kind()),
        };
        let summary = &mut telling.summary;
        say!(summary, en: "{name}", pt_br: "{name}", name = technique.label());
        if technique != Technique::Bug {
            say!(summary, en: "on {pair}", pt_br: "em {pair}", pair = self.pattern.pair());
        }
        if technique != Technique::HiddenRectangle {
            say!(summary, en: ", type {kind}", pt_br: ", tipo {kind}", kind);
        }
    }
}

impl Pattern {
    /// The two digits of a rectangle or a loop.
    fn pair(&self) -> DigitSet {
        self.pairs[0].1
    }

    fn draw(&self, telling: &mut Telling<'_>) {
        let (position, drawing) = (telling.position, &mut telling.drawing);
        if self.technique == Technique::Bug {
            drawing.cells(Role::Extra, self.guards);
        } else {
            drawing.cells(Role::Base, self.cells());
            drawing.candidates(Role::Base, self.candidates().filter(|&c| position.has(c)));
        }
        for (guard, pair) in self.guard_pairs() {
            drawing.candidates(Role::Extra, (position.candidates(guard) - pair).in_cell(guard));
        }
    }

    fn tell_swap(&self, telling: &mut Telling<'_>) {
        let (text, cells) = (&mut telling.text, self.cells().role(Role::Base));
        match self.technique {
            Technique::UniqueLoop => say!(text,
                en: "{cells} form a loop: every row, column and box on the way has two of these cells.",
                pt_br: "{cells} formam um laço: cada linha, coluna e bloco do caminho tem duas dessas casas.", cells),
            Technique::AvoidableRectangle => say!(text,
                en: "{cells} form a rectangle across two boxes, and no corner is a given.",
                pt_br: "{cells} formam um retângulo em dois blocos, e nenhum dos cantos é uma pista.",
                cells),
            _ => say!(text, en: "{cells} form a rectangle across two boxes.",
                pt_br: "{cells} formam um retângulo em dois blocos.", cells),
        }
        say!(text,
            en: "If these cells held only {pair s}, the two digits could swap places and give a second \
                 solution. The puzzle has just one solution, so one of these cells holds another digit.",
            pt_br: "Se essas casas tivessem só {pair}, os dois dígitos poderiam trocar de lugar e dar uma \
                    segunda solução. Como a solução é única, uma dessas casas tem outro dígito.",
            pair = self.pair().role(Role::Base));
    }

    fn tell_grave(&self, telling: &mut Telling<'_>) {
        let text = &mut telling.text;
        say!(text, en: "Without", pt_br: "Sem");
        for (at, (guard, pair)) in self.guard_pairs().enumerate() {
            match at {
                0 => {}
                _ if at + 1 == self.guards.len() => say!(text, en: "and", pt_br: "e"),
                _ => say!(text, en: ",", pt_br: ","),
            }
            let extras = telling.position.candidates(guard) - pair;
            say!(text, en: "the {extras} in {guard}", pt_br: "{extras o} de {guard}",
                extras = extras.role(Role::Extra), guard = guard.role(Role::Extra));
        }
        say!(text,
            en: ", every empty cell would have two candidates, and every missing digit two places \
                 in each row, column and box. Switching every cell to the other candidate would then turn \
                 any solution into a second one. The puzzle has just one, so some cell holds an \
                 extra digit.",
            pt_br: ", toda casa vazia teria dois candidatos, e todo dígito que falta, dois lugares \
                    em cada linha, coluna e bloco. Trocar cada casa pelo outro candidato \
                    transformaria qualquer solução em uma segunda. Como a solução é única, alguma \
                    casa tem um dígito extra.");
    }

    fn tell_lone(&self, text: &mut Prose) {
        say!(text, en: "Only {guard} has such a digit, so {guard} must be {extras or}.",
            pt_br: "Só {guard} tem um dígito assim, então {guard} precisa ser {extras or}.",
            guard = self.guards.role(Role::Extra), extras = self.extras.role(Role::Extra));
    }

    /// Starts a sentence that the caller ends.
    fn tell_way_out(&self, text: &mut Prose) {
        say!(text, en: "The only way out is {extras or a} in {guards or}",
            pt_br: "A única saída é {extras or o} {guards or em}",
            guards = self.guards.role(Role::Extra), extras = self.extras.role(Role::Extra));
    }

    fn tell_one_digit(&self, text: &mut Prose) {
        self.tell_way_out(text);
        say!(text, en: ", so a cell that sees {guards} cannot be {extras}.",
            pt_br: ", então uma casa que veja {guards} não pode ser {extras}.",
            guards = self.guards.role(Role::Extra), extras = self.extras);
    }

    fn tell_locked(&self, telling: &mut Telling<'_>, house: House, digit: Digit) {
        self.tell_way_out(&mut telling.text);
        say!(telling.text,
            en: ". But {guards} are also the only places for {digit a} in {house}. One of the two cells is the {digit}, and the other must be the way out.",
            pt_br: ". Mas {guards} também são os únicos lugares para o {digit} {house em}. Uma das duas casas é o {digit}, e a outra precisa ser a saída.",
            guards = self.guards.role(Role::Extra),
            digit = digit.role(Role::Cover), house = house.role(Role::Cover));
        draw_confined(telling, &[house], digit);
    }

    fn tell_naked(&self, telling: &mut Telling<'_>, subset: Subset) {
        let Subset { house, cells, digits } = subset;
        self.tell_way_out(&mut telling.text);
        say!(telling.text,
            en: ". In {house}, {cells} can hold only {digits or}. Together with the way out, that \
                 makes {count} cells for those {count} digits, which leaves none for the rest of {house}.",
            pt_br: ". {house em}, só há {digits} {cells em}. Contando a saída, são tantas casas \
                    quanto dígitos, e não sobra nenhum desses dígitos para o resto {house de}.",
            house = house.role(Role::Cover), cells = cells.role(Role::Alternate),
            digits = digits.role(Role::Alternate), count = in_words(digits.len()));
        draw_subset(telling, subset);
    }

    fn tell_hidden(&self, telling: &mut Telling<'_>, subset: Subset) {
        let Subset { house, cells, digits } = subset;
        self.tell_way_out(&mut telling.text);
        say!(telling.text,
            en: ". So those cells take at most one of {digits}. Elsewhere in {house}, these {count} \
                 digits fit only in {cells}, which leaves no room there for another digit.",
            pt_br: ". Assim, essas casas ficam com no máximo um dígito entre {digits}. No resto {house de}, \
                    esses {count} dígitos só cabem {cells em}, onde não sobra lugar para outro dígito.",
            house = house.role(Role::Cover), cells = cells.role(Role::Alternate),
            digits = digits.role(Role::Alternate), count = in_words(digits.len()));
        draw_subset(telling, subset);
    }

    fn tell_diagonal(&self, telling: &mut Telling<'_>, lines: [House; 2], digit: Digit) {
        self.tell_way_out(&mut telling.text);
        say!(telling.text,
            en: ". In {lines}, {digit a} fits only in the rectangle, so two opposite corners are {digit}. If {guards} were both {digit}, there would be no way out.",
            pt_br: ". {lines em}, o {digit} só cabe no retângulo, então dois cantos opostos são {digit}. Se {guards} fossem {digit}, não haveria saída.",
            lines = lines.role(Role::Cover), digit = digit.role(Role::Cover),
            guards = self.guards.role(Role::Extra));
        draw_confined(telling, &lines, digit);
    }

    fn tell_cornered(
        &self,
        telling: &mut Telling<'_>,
        corner: Cell,
        lines: [House; 2],
        digit: Digit,
    ) {
        let geometry = telling.position.geometry();
        let crossed = geometry.cells_of(lines[0]) | geometry.cells_of(lines[1]);
        let (sides, opposite) = ((self.cells() & crossed).without(corner), self.cells() - crossed);
        say!(telling.text,
            en: "In {lines}, {digit a} fits only in the rectangle. If {corner} were {other}, then \
                 {sides} would both be {digit} and {opposite} would be {other}: \
                 no cell would hold another digit.",
            pt_br: "{lines em}, o {digit} só cabe no retângulo. Se {corner} fosse {other}, {sides} \
                    seriam {digit} e {opposite} seria {other}: nenhuma casa teria outro dígito.",
            lines = lines.role(Role::Cover), digit = digit.role(Role::Cover), corner,
            other = self.pair().without(digit), sides, opposite);
        draw_confined(telling, &lines, digit);
    }
}

/// Lights houses in which `digit` has at most two places, and links those.
fn draw_confined(telling: &mut Telling<'_>, houses: &[House], digit: Digit) {
    for &house in houses {
        let places: Vec<_> = telling.position.places_in(house, digit).holding(digit).collect();
        if let [near, far] = places[..] {
            telling.drawing.line(LinkKind::Strong, &[near], &[far]);
        }
        telling.drawing.houses(Role::Cover, [house]).candidates(Role::Cover, places);
    }
}

fn draw_subset(telling: &mut Telling<'_>, Subset { house, cells, digits }: Subset) {
    telling.drawing.houses(Role::Cover, [house]).cells(Role::Alternate, cells);
    telling.drawing.candidates(Role::Alternate, candidates_in(telling.position, cells, digits));
}
