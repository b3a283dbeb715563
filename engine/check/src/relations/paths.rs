//! The paths through a layered graph, whose states are small numbers.

/// States run from 0 to just below this.
pub(super) const STATES: usize = 1 << 16;

struct Node {
    state: usize,
    /// A bit for each label below 16 that is on every path here.
    always: u16,
    leads_on: bool,
}

struct Edge {
    from: u32,
    to: u32,
    layer: u16,
    label: u16,
}

/// A graph that is built a layer at a time. Its memory serves one graph after another.
#[derive(Default)]
pub(super) struct Paths {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// By state, its latest node. A stale entry shows, so none is ever cleared.
    latest: Vec<u32>,
    /// Where the last full layer lies among the nodes.
    last: std::ops::Range<usize>,
    layers: u16,
    pub work: u64,
}

impl Paths {
    pub fn start(&mut self, state: usize) {
        self.nodes.clear();
        self.edges.clear();
        self.nodes.push(Node { state, always: 0, leads_on: false });
        (self.last, self.layers) = (0..1, 0);
    }

    /// Adds a layer, in which each of `labels` may lead from a state to another.
    pub fn extend(
        &mut self,
        labels: impl Iterator<Item = usize> + Clone,
        step: impl Fn(usize, usize) -> Option<usize>,
    ) {
        let first = self.nodes.len();
        for from in self.last.clone() {
            let Node { state, always, .. } = self.nodes[from];
            for label in labels.clone() {
                self.work += 1;
                let Some(next) = step(state, label) else { continue };
                if next >= self.latest.len() {
                    self.latest.resize(next + 1, 0);
                }
                let mut to = self.latest[next] as usize;
                if to < first || self.nodes.get(to).is_none_or(|node| node.state != next) {
                    to = self.nodes.len();
                    self.latest[next] = to as u32;
                    self.nodes.push(Node { state: next, always: u16::MAX, leads_on: false });
                }
                self.nodes[to].always &= always | 1_u16.checked_shl(label as u32).unwrap_or(0);
                let (from, to) = (from as u32, to as u32);
                self.edges.push(Edge { from, to, layer: self.layers, label: label as u16 });
            }
        }
        (self.last, self.layers) = (first..self.nodes.len(), self.layers + 1);
    }

    /// The states in which the paths end.
    pub fn ends(&self) -> impl Iterator<Item = usize> {
        self.nodes[self.last.clone()].iter().map(|node| node.state)
    }

    /// Shows `keep` the layer and label of each edge on a path that ends accepted. Returns the
    /// labels that all such paths have, or `None` if there is no such path.
    pub fn finish(
        &mut self,
        accepts: impl Fn(usize) -> bool,
        mut keep: impl FnMut(usize, usize),
    ) -> Option<u16> {
        let mut always = None;
        for node in self.nodes[self.last.clone()].iter_mut().filter(|node| accepts(node.state)) {
            node.leads_on = true;
            *always.get_or_insert(u16::MAX) &= node.always;
        }
        for edge in self.edges.iter().rev() {
            if self.nodes[edge.to as usize].leads_on {
                self.nodes[edge.from as usize].leads_on = true;
                keep(edge.layer.into(), edge.label.into());
            }
        }
        always
    }
}
