//! Noticing that a grid has more on it than digits: cages, regions, lines, dots, shapes or shading.
//! None of it is read.

mod cells;
mod sides;
mod strip;

use whydoku_board::grid::Geometry;

use crate::find::{Lines, Mesh};
use crate::picture::Picture;
use cells::Inks;
use strip::{Strip, quantile};

/// The faintest drawing that is seen, in greys of 255, and as a multiple of the picture's noise.
const FAINTEST: f32 = 14.0;
const ABOVE_NOISE: f32 = 9.0;

/// What a cell seems to hold, before its drawings are known.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Empty,
    Print,
    Handwriting,
}

pub struct Drawings {
    /// Whether there is any.
    pub any: bool,
    /// Whether heavy lines or outlines go round cages or irregular regions.
    pub has_outlines: bool,
    /// Whether it has regions in place of boxes.
    pub is_irregular: bool,
    /// The cells that a line may run through.
    pub crossed: Vec<usize>,
    /// 1 if the grid's lines are lighter than its cells, and -1 if they are darker.
    pub sign: f32,
    /// The depth of its heavy lines.
    pub ink: f32,
}

/// A side that two cells share.
struct Side {
    strip: Strip,
    cells: [usize; 2],
    /// Which line it is on.
    line: usize,
    is_upright: bool,
}

struct Survey<'a> {
    inks: Inks<'a>,
    mesh: &'a Mesh,
    contents: &'a [Content],
    sides: Vec<Side>,
    /// The least depth that is ink.
    least: f32,
}

impl Drawings {
    pub fn of(picture: &Picture, mesh: &Mesh, contents: &[Content]) -> Self {
        let survey = Survey::new(picture, mesh, contents);
        let crossings = survey.crossings();
        // A pen strays over a line now and then.
        let has_lines =
            crossings.len() >= if contents.contains(&Content::Handwriting) { 4 } else { 2 };
        let is_crossword = survey.is_chequered();
        let (has_cages, has_regions) =
            (!is_crossword && survey.has_cages(), !is_crossword && survey.has_regions());
        let has_outlines = has_cages || has_regions;
        let any = has_lines
            || has_outlines
            || survey.has_shapes()
            || survey.has_shading()
            || survey.has_outer_clues();
        let is_irregular = has_regions && !has_cages && !Lines::of(picture, mesh).has_boxes();
        let crossed = if has_lines { crossings.concat() } else { Vec::new() };
        Self { any, has_outlines, is_irregular, crossed, sign: survey.inks.sign, ink: survey.ink() }
    }
}

impl<'a> Survey<'a> {
    fn new(picture: &'a Picture, mesh: &'a Mesh, contents: &'a [Content]) -> Self {
        let size = mesh.rows();
        let side = |(is_upright, line, along): (bool, usize, usize)| {
            let (row, column) = if is_upright { (along, line) } else { (line, along) };
            let [from, right, _, below] = mesh.cell(row, column).0;
            let (to, next, back) =
                if is_upright { (below, right, 1) } else { (right, below, size) };
            let cell = row * size + column;
            let strip = Strip::cut(picture, from, to, next - from);
            Side { strip, cells: [cell - back, cell], line, is_upright }
        };
        let places = |way| (1..size).flat_map(move |line| (0..size).map(move |at| (way, line, at)));
        let mut sides: Vec<Side> = places(false).chain(places(true)).map(side).collect();
        let sign = sides.iter().map(|side| side.strip.depth()).sum::<f32>().signum();
        sides.iter_mut().for_each(|side| side.strip.scale(sign));
        let noise = quantile(sides.iter().map(|side| side.strip.noise()), 0.4);
        let least = FAINTEST.max(ABOVE_NOISE * noise);
        Self { inks: Inks { picture, sign }, mesh, contents, sides, least }
    }

    fn size(&self) -> usize {
        self.mesh.rows()
    }

    fn ink(&self) -> f32 {
        quantile(self.sides.iter().map(|side| side.strip.depth()), 0.9)
    }

    /// The pairs of cells that something joins, over a side or a corner.
    fn crossings(&self) -> Vec<[usize; 2]> {
        let size = self.size();
        let over_sides = self.sides.iter().filter(|it| sides::is_crossed(&it.strip, self.least));
        let slants = |cell: usize, corner: usize| {
            self.inks
                .has_slant(&self.mesh.cell(cell / size, cell % size).turned(corner), self.least)
        };
        let over_corners = (0..size * (size - 1)).filter(|cell| cell % size > 0).flat_map(|cell| {
            let falling = slants(cell - 1, 2) && slants(cell + size, 0);
            let rising = slants(cell, 3) && slants(cell + size - 1, 1);
            [falling.then_some([cell - 1, cell + size]), rising.then_some([cell, cell + size - 1])]
        });
        over_sides.map(|side| side.cells).chain(over_corners.flatten()).collect()
    }

    /// Whether it has black cells, as a crossword has.
    fn is_chequered(&self) -> bool {
        let least = 0.6 * self.ink();
        self.sides.iter().filter(|it| sides::is_shade_edge(&it.strip, least)).count() > self.size()
    }

    /// More sides are lined than a selected cell's, but not all, as those of tiles are.
    fn has_cages(&self) -> bool {
        let lined =
            [(false, 1), (false, -1), (true, 1), (true, -1)].map(|(is_upright, inwards)| {
                let sides = self.sides.iter().filter(|side| side.is_upright == is_upright);
                sides.filter(|it| sides::is_lined(&it.strip, inwards, 0.6 * self.least)).count()
            });
        let all = self.sides.len() / 2;
        let is_mixed = |&&count: &&usize| 4 * count > all && 10 * count < 9 * all;
        (lined.iter().all(|&count| 20 * count < 19 * all)
            || lined.iter().filter(is_mixed).count() > 1)
            && lined.iter().filter(|&&count| count > 0).count() > 2
            && lined.iter().sum::<usize>() > 6
    }

    /// A classic's lines keep their weight from end to end, but around a selected cell.
    fn has_regions(&self) -> bool {
        let weights: Vec<f32> = self.sides.iter().map(|side| sides::weight(&side.strip)).collect();
        let heavy = quantile(weights.iter().copied(), 0.9).max(4.0 * self.least);
        let jumps = weights.chunks(self.size()).flat_map(|line| line.windows(2)).filter(|pair| {
            let (less, more) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            more > 1.5 * less && more - less > 0.33 * heavy
        });
        jumps.count() > (2 * self.size() - 4).max(6)
    }

    /// An app may put its givens, or one digit, on discs; and one cell is the selected one.
    fn has_shapes(&self) -> bool {
        let cells = self.mesh.cells().zip(self.contents);
        let empty: Vec<_> = cells.filter(|(_, content)| **content == Content::Empty).collect();
        let shapes = empty.iter().filter(|(cell, _)| self.inks.has_shape(cell, self.least)).count();
        shapes > 1 && 10 * shapes < 9 * empty.len()
    }

    /// Shading between empty cells that is not of boxes, nor of a selected cell's row and column.
    fn has_shading(&self) -> bool {
        let size = self.size();
        let Ok(geometry) = Geometry::new(size) else { return false };
        let is_edge = |side: &&Side| {
            side.cells.iter().all(|&cell| self.contents[cell] == Content::Empty)
                && sides::is_shade_edge(&side.strip, self.least)
        };
        let edges: Vec<&Side> = self.sides.iter().filter(is_edge).collect();
        let (short, long) = (geometry.box_height(), geometry.box_width());
        let unexplained = |boxes: [usize; 2], selected: usize| {
            let is_explained = |side: &Side| {
                let way = usize::from(side.is_upright);
                let at = [selected / size, selected % size][way];
                side.line.is_multiple_of(boxes[way]) || (at..=at + 1).contains(&side.line)
            };
            edges.iter().filter(|side| !is_explained(side)).count()
        };
        let counts = (0..size * size).flat_map(|selected| {
            [[short, long], [long, short]].map(|boxes| unexplained(boxes, selected))
        });
        counts.min().is_some_and(|count| count > 2)
    }

    fn has_outer_clues(&self) -> bool {
        let least = (0.3 * self.ink()).max(2.0 * self.least);
        let has_clues = |turns: &usize| self.inks.has_clues_below(&self.mesh.turned(*turns), least);
        (0..4).filter(has_clues).count() > 1
    }
}
