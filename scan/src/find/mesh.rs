//! The crossings of a grid's lines, each free to follow a curved page.

use super::edge::{Edge, FAINTEST, certainty};
use crate::picture::Picture;
use crate::plane::{Perspective, Point, Quad, point};

/// The square of the distance, in cells, over which a crossing pulls on the others.
const SUPPLE: f32 = 2.0;
const STIFF: f32 = 40.0;

#[derive(Clone, Copy)]
struct Node {
    at: Point,
    /// How surely lines cross there.
    weight: f32,
}

/// Rows of crossings. Whatever is done to one side or direction is done to the others by turning.
#[derive(Clone)]
pub struct Mesh(Vec<Vec<Node>>);

impl Mesh {
    /// A flat grid of `size` cells a side.
    pub fn over(quad: &Quad, size: usize) -> Self {
        let view = Perspective::onto(quad);
        let node = |row: usize, column: usize| {
            let at = view.apply(point(column as f32, row as f32) * (1.0 / size as f32));
            Node { at, weight: 1.0 }
        };
        Self((0..=size).map(|row| (0..=size).map(|column| node(row, column)).collect()).collect())
    }

    pub fn rows(&self) -> usize {
        self.0.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.0[0].len() - 1
    }

    fn at(&self, row: usize, column: usize) -> Point {
        self.0[row][column].at
    }

    fn quad(&self, top: usize, left: usize, bottom: usize, right: usize) -> Quad {
        let (top, bottom) = (&self.0[top], &self.0[bottom]);
        Quad([top[left].at, top[right].at, bottom[right].at, bottom[left].at])
    }

    pub fn cell(&self, row: usize, column: usize) -> Quad {
        self.quad(row, column, row + 1, column + 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = Quad> + '_ {
        (0..self.rows() * self.columns())
            .map(|at| self.cell(at / self.columns(), at % self.columns()))
    }

    pub fn outline(&self) -> Quad {
        self.quad(0, 0, self.rows(), self.columns())
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let (one, other) = (self.outline(), other.outline());
        one.contains(other.middle()) || other.contains(one.middle())
    }

    /// The side of an average cell.
    pub fn pitch(&self) -> f32 {
        self.outline().span() / ((self.rows() * self.columns()) as f32).sqrt()
    }

    /// The same crossings, with the top right corner as the top left, `turns` times over.
    pub fn turned(&self, turns: usize) -> Self {
        (0..turns % 4).fold(self.clone(), |mesh, _| {
            let column = |column: usize| mesh.0.iter().map(|row| row[column]).collect();
            Self((0..=mesh.columns()).rev().map(column).collect())
        })
    }

    pub fn part(&self, top: usize, left: usize, size: usize) -> Self {
        Self(self.0[top..=top + size].iter().map(|row| row[left..=left + size].to_vec()).collect())
    }

    /// Each side of a cell along the line above `row`.
    fn line(&self, picture: &Picture, row: usize) -> Vec<Edge> {
        (0..self.columns()).map(|column| self.top_edge(picture, row, column)).collect()
    }

    fn top_edge(&self, picture: &Picture, row: usize, column: usize) -> Edge {
        let across = self.down(row, column).towards(self.down(row, column + 1), 0.5);
        Edge::measure(picture, self.at(row, column), self.at(row, column + 1), across)
    }

    fn down(&self, row: usize, column: usize) -> Point {
        let row = row.min(self.rows() - 1);
        self.at(row + 1, column) - self.at(row, column)
    }

    /// The depth of each side of a cell, along each line that runs across.
    pub fn depths(&self, picture: &Picture) -> Vec<Vec<f32>> {
        let line = |row| self.line(picture, row).iter().map(Edge::depth).collect();
        (0..=self.rows()).map(line).collect()
    }

    /// How unevenly the lines lie, from 0 to 1. A mesh of the wrong size finds lines only by bending.
    pub fn roughness(&self) -> f32 {
        let kink = |nodes: &[Node]| {
            let bend = (nodes[0].at + nodes[2].at - nodes[1].at * 2.0).length();
            (bend / (0.075 * (nodes[2].at - nodes[0].at).length())).powi(2).min(1.0)
        };
        let turned = self.turned(1);
        let kinks = self.0.iter().chain(&turned.0).flat_map(|line| line.windows(3).map(kink));
        kinks.clone().sum::<f32>() / kinks.count().max(1) as f32
    }

    /// Moves a row of crossings up or down onto its line, and returns how sure each is.
    fn snap_row(&mut self, picture: &Picture, row: usize) -> Vec<f32> {
        let edges = self.line(picture, row);
        let snap = |column: usize| {
            let (offset, depth) =
                Edge::locate(&edges[column.saturating_sub(1)..edges.len().min(column + 1)]);
            let shift = self.down(row, column) * (offset * certainty(depth));
            self.0[row][column].at = self.at(row, column) + shift;
            certainty(depth)
        };
        (0..=edges.len()).map(snap).collect()
    }

    /// Moves every crossing onto its lines, and returns how sure they are on average.
    pub fn snap(&mut self, picture: &Picture) -> f32 {
        self.0.iter_mut().flatten().for_each(|node| node.weight = 1.0);
        let mut sum = 0.0;
        for turns in [1, 3] {
            for row in 0..=self.rows() {
                let certainties = self.snap_row(picture, row);
                for (node, certainty) in self.0[row].iter_mut().zip(certainties) {
                    node.weight *= certainty.max(0.1);
                    sum += certainty;
                }
            }
            *self = self.turned(turns);
        }
        sum / (2 * self.0.len() * self.0[0].len()) as f32
    }

    /// Where a crossing should be: in perspective, and as far off it as the crossings nearby.
    fn predictor(&self, stiffness: f32) -> impl Fn(usize, usize) -> Point + use<> {
        let pairs: Vec<(Point, Point, f32)> = (self.0.iter().enumerate())
            .flat_map(|(row, nodes)| {
                let place = move |column: usize| point(column as f32, row as f32);
                nodes.iter().enumerate().map(move |(at, node)| (place(at), node.at, node.weight))
            })
            .collect();
        let view = Perspective::fit(&pairs);
        let errors: Vec<_> =
            pairs.iter().map(|&(from, to, weight)| (from, to - view.apply(from), weight)).collect();
        move |row, column| {
            let place = point(column as f32, row as f32);
            let (mut sum, mut mass) = (Point::default(), 0.02);
            for &(from, error, weight) in &errors {
                let Point { x, y } = from - place;
                let weight = weight / (1.0 + (x * x + y * y) / stiffness).powi(3);
                (sum, mass) = (sum + error * weight, mass + weight);
            }
            view.apply(place) + sum * (1.0 / mass)
        }
    }

    /// Draws each crossing towards where its neighbours put it, the more so the less sure it is.
    pub fn smooth(&mut self) {
        let predict = self.predictor(SUPPLE);
        for (row, nodes) in self.0.iter_mut().enumerate() {
            for (column, node) in nodes.iter_mut().enumerate() {
                node.at = predict(row, column).towards(node.at, 0.3 * node.weight);
            }
        }
    }

    /// With only the page's broad curve left. Cages' outlines draw crossings off their lines, but
    /// to either side alike.
    pub fn stiffened(&self) -> Self {
        let (predict, mut mesh) = (self.predictor(STIFF), self.clone());
        for (row, nodes) in mesh.0.iter_mut().enumerate() {
            nodes.iter_mut().enumerate().for_each(|(column, node)| node.at = predict(row, column));
        }
        mesh
    }

    /// The depth of each line that runs down, for a cell's length from `out` cells below the mesh.
    pub fn rungs(&self, picture: &Picture, out: f32) -> Vec<f32> {
        let last = self.rows();
        let rung = |column: usize| {
            let (left, down) = (column.min(self.columns() - 1), self.down(last, column));
            let from = self.at(last, column) + down * out;
            let edge = Edge::measure(
                picture,
                from,
                from + down,
                self.at(last, left + 1) - self.at(last, left),
            );
            if picture.contains(from + down * 0.35) { Edge::locate(&[edge]).1 } else { 0.0 }
        };
        (0..=self.columns()).map(rung).collect()
    }

    /// With one more row of cells at the bottom, and how surely the grid goes on there.
    /// A line much fainter than `usual` does not count.
    pub fn extended(&self, picture: &Picture, usual: f32) -> (Self, f32) {
        let (predict, last, columns) = (self.predictor(SUPPLE), self.rows() + 1, self.columns());
        let mut mesh = self.clone();
        let guess = |column: usize| {
            // One cell says too little about perspective.
            let straight = self.at(last - 1, column) + self.down(last - 1, column);
            let at = if last == 2 { straight } else { predict(last, column) };
            Node { at, weight: 0.0 }
        };
        mesh.0.push((0..=columns).map(guess).collect());
        let is_sound = |cell: Quad| cell.is_squarish() && picture.contains(cell.at(0.5, 0.3));
        if 2 * (0..columns).filter(|&at| is_sound(mesh.cell(last - 1, at))).count() <= columns {
            return (mesh, -1.0);
        }
        let line = mesh.snap_row(picture, last);
        let mut rungs = 0.0;
        for (column, line) in line.iter().enumerate() {
            let left = column.min(columns - 1);
            let across = mesh.at(last - 1, left + 1) - mesh.at(last - 1, left);
            let (from, to) = (mesh.at(last - 1, column), mesh.at(last, column));
            let rung = Edge::measure(picture, from, to, across);
            let (offset, depth) = Edge::locate(&[rung]);
            let (at, weight) = (to + across * (offset * certainty(depth)), certainty(depth) * line);
            mesh.0[last][column] = Node { at, weight: weight.max(0.01) };
            rungs += certainty(rung.depth() * (FAINTEST / (0.25 * usual)).min(1.0));
        }
        // The lines that lead to the row count most, since some grids have no border.
        let support = (0.8 * rungs + 0.2 * line.iter().sum::<f32>()) / line.len() as f32;
        (mesh, support)
    }
}
