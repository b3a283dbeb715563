//! How a tridagon is told: once round the four boxes, and then what its guardians do.

use super::tridagon::{Diagonal, Guarded, Tridagon};
use crate::grid::{Candidate, CellSet, Digit, DigitSet, Geometry};
use crate::position::Position;
use crate::prose::{IntoArg, Phrase, Prose, say};
use crate::step::{Deduction, Drawing, Eureka, Reason, Role, Telling};
use crate::techniques::chains::add_conclusion;

const DOWNWARDS: Phrase = Phrase { en: "from top to bottom", pt_br: "de cima para baixo" };
const RIGHTWARDS: Phrase = Phrase { en: "from left to right", pt_br: "da esquerda para a direita" };

impl Reason for Guarded {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let Tridagon { digits, diagonals } = self.pattern;
        let cells = diagonals.map(|diagonal| eureka.cells(diagonal.cells.into_iter().collect()));
        let guardians = eureka.options(&self.pattern.guardians(eureka.position));
        let chains = self.sequel.as_ref().map(|sequel| format!(", {}", sequel.notate(eureka)));
        format!(
            "({}){}[{guardians}]{}",
            eureka.digits(digits),
            cells.join(","),
            chains.unwrap_or_default()
        )
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (position, pattern) = (telling.position, &self.pattern);
        let (digits, guardians) = (pattern.digits, pattern.guardians(position));
        match &self.sequel {
            None => {
                say!(telling.summary, en: "Tridagon on {digits}", pt_br: "Tridagon {digits em}", digits)
            }
            Some(_) => say!(telling.summary, en: "Tridagon on {digits}, with {count} guardians",
                pt_br: "Tridagon {digits em}, com {count} guardiões", digits, count = guardians.len()),
        }
        pattern.introduce(&mut telling.text, &mut telling.drawing, position);
        let rising = pattern.diagonals.iter().filter(|diagonal| diagonal.is_rising);
        let rising: Vec<_> = rising.map(|diagonal| diagonal.block).collect();
        say!(telling.text,
            en: "\nSuppose all twelve are {digits or}. Neighbouring boxes must then cycle through the three in the same order, or a digit would repeat in a line. A rising diagonal reverses the order, and that happens an odd number of times around the rectangle: in {rising}. So the first box would need both orders at once.",
            pt_br: "\nSuponha que as doze sejam {digits or}. Blocos vizinhos precisam então percorrer os três na mesma ordem, ou um dígito se repetiria em uma linha ou coluna. Uma diagonal que sobe inverte a ordem, e isso ocorre um número ímpar de vezes na volta pelo retângulo: {rising em}. Logo, o primeiro bloco precisaria das duas ordens ao mesmo tempo.",
            digits, rising = &rising);
        say_guardians(&mut telling.text, &guardians);
        pattern.add_proof(telling);
        let mut prose = telling.prose();
        say!(prose, en: "So {digits} cannot fill all twelve cells.",
            pt_br: "Logo, {digits} não conseguem preencher as doze casas.", digits);
        say_guardians(&mut prose, &guardians);
        telling.frame(0, prose, Drawing::default());
        if let Some(sequel) = &self.sequel {
            sequel.tell(telling, &guardians);
        }
        telling.text.conclude(telling.deduction);
        add_conclusion(telling);
    }
}

fn say_guardians(prose: &mut Prose, guardians: &[Candidate]) {
    let cells: CellSet = guardians.iter().map(|guardian| guardian.cell).collect();
    let digits_of = |cell| -> DigitSet {
        guardians.iter().filter(|guardian| guardian.cell == cell).map(|g| g.digit).collect()
    };
    if let Some(cell) = cells.single() {
        return say!(prose, en: "Only {cell} has anything else to offer, and must be {digits or}.",
            pt_br: "Só {cell} tem outra opção, e precisa ser {digits or}.",
            cell = cell.role(Role::Extra), digits = digits_of(cell));
    }
    say!(prose, en: "At least one other candidate of those cells, a guardian, is true:",
        pt_br: "Pelo menos um dos outros candidatos dessas casas, os guardiões, é verdadeiro:");
    for (at, cell) in cells.iter().enumerate() {
        if at > 0 {
            say!(prose, en: ", or", pt_br: ", ou");
        }
        say!(prose, en: "{cell} is {digits or}", pt_br: "{cell} é {digits or}",
            cell = cell.role(Role::Extra), digits = digits_of(cell));
    }
    say!(prose, en: ".", pt_br: ".");
}

impl Tridagon {
    fn introduce(&self, prose: &mut Prose, drawing: &mut Drawing, position: &Position) {
        let cells = self.cells();
        say!(prose,
            en: "{boxes} form a rectangle, and each has three cells, on different rows and columns, with few candidates besides {digits}: {cells}.",
            pt_br: "{boxes o} formam um retângulo, e cada um tem três casas, em linhas e colunas diferentes, com poucos candidatos além de {digits}: {cells}.",
            boxes = self.diagonals.map(|diagonal| diagonal.block), digits = self.digits, cells = cells.role(Role::Base));
        let own = |cell| (position.candidates(cell) & self.digits).in_cell(cell);
        drawing.cells(Role::Base, cells).candidates(Role::Base, cells.iter().flat_map(own));
        drawing.candidates(Role::Extra, self.guardians(position));
    }

    fn add_proof(&self, telling: &mut Telling<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        self.introduce(&mut prose, &mut drawing, telling.position);
        telling.frame(0, prose, drawing);

        let digits: Vec<Digit> = self.digits.iter().collect();
        let [first, ..] = self.diagonals;
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose,
            en: "Suppose all twelve cells are {digits or}. Read as a cycle, three digits run either forwards ({a}-{b}-{c}-{a}) or backwards ({c}-{b}-{a}-{c}). Say that {block} runs forwards from left to right; the other case is the same with the two words swapped.",
            pt_br: "Suponha que as doze casas sejam {digits or}. Lidos em ciclo, três dígitos correm para a frente ({a}-{b}-{c}-{a}) ou para trás ({c}-{b}-{a}-{c}). Digamos que {block o} corra para a frente da esquerda para a direita; o outro caso é igual, com os dois sentidos trocados.",
            digits = self.digits, a = digits[0], b = digits[1], c = digits[2], block = first.block.role(Role::Supposed));
        let is_backwards = first.is_rising;
        say_turn(&mut prose, telling.position.geometry(), &first, is_backwards, DOWNWARDS);
        drawing.cells(Role::Supposed, first.cells);
        telling.suppose(1, prose, drawing);
        (1..=4).fold(is_backwards, |is_backwards, at| self.add_passage(telling, at, is_backwards));
    }

    /// Tells how the order passes into the box at `at`, and gives the order in which it leaves.
    fn add_passage(&self, telling: &mut Telling<'_>, at: usize, is_backwards: bool) -> bool {
        let (from, to) = (self.diagonals[at - 1], self.diagonals[at % 4]);
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let (lines, reading, next_reading) = if at % 2 == 1 {
            (Phrase { en: "rows", pt_br: "linhas" }, DOWNWARDS, RIGHTWARDS)
        } else {
            (Phrase { en: "columns", pt_br: "colunas" }, RIGHTWARDS, DOWNWARDS)
        };
        let role = if at == 4 { Role::Clash } else { Role::On };
        say!(prose, en: "{to} shares three {lines} with {from}", pt_br: "{to o} divide três {lines} com {from o}",
            to = to.block.role(role), lines, from = from.block);
        if at == 1 {
            say!(prose, en: ". Reversing a cycle always leaves one digit in place, which would repeat in a row",
                pt_br: ". Inverter um ciclo sempre deixa um dígito no lugar, e esse dígito se repetiria em uma linha");
        }
        say!(prose, en: ", so {to} also runs {way} {reading}.", pt_br: ", então {to o} também corre {way} {reading}.",
            to = to.block, way = way(is_backwards), reading);
        let leaves_backwards = is_backwards ^ to.is_rising;
        if at == 4 {
            say!(prose, en: "But we began with {to} running forwards.",
                pt_br: "Mas começamos com {to o} correndo para a frente.", to = to.block);
        } else {
            say_turn(&mut prose, telling.position.geometry(), &to, leaves_backwards, next_reading);
        }
        drawing.cells(role, to.cells);
        telling.frame(1, prose, drawing);
        leaves_backwards
    }
}

/// How a box runs when it is read the other way.
fn say_turn(
    prose: &mut Prose,
    geometry: Geometry,
    diagonal: &Diagonal,
    is_backwards: bool,
    reading: Phrase,
) {
    let (cells, way) = (diagonal.cells, way(is_backwards));
    let wrapped = if diagonal.is_straight(geometry) {
        Phrase { en: "", pt_br: "" }
    } else {
        Phrase { en: " (wrapping around the box)", pt_br: " (dando a volta pela borda do bloco)" }
    };
    if diagonal.is_rising {
        say!(prose, en: "{cells} lie on a rising diagonal{wrapped}, which reverses the cycle: {reading}, the digits run {way}.",
            pt_br: "{cells} ficam em uma diagonal que sobe{wrapped}, o que inverte o ciclo: {reading}, os dígitos correm {way}.",
            cells, wrapped, reading, way);
    } else {
        say!(prose, en: "{cells} lie on a falling diagonal{wrapped}, which keeps the cycle: {reading}, the digits run {way} too.",
            pt_br: "{cells} ficam em uma diagonal que desce{wrapped}, o que mantém o ciclo: {reading}, os dígitos também correm {way}.",
            cells, wrapped, reading, way);
    }
}

fn way(is_backwards: bool) -> Phrase {
    if is_backwards {
        Phrase { en: "backwards", pt_br: "para trás" }
    } else {
        Phrase { en: "forwards", pt_br: "para a frente" }
    }
}
