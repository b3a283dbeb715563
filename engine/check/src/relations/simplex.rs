//! Numbers of at least 0 that keep some limits, or the weights that show there are none: the dual
//! simplex method, to which rows can be added as it goes.
//!
//! It works in floating point, so its answer is a suggestion that the caller must check.

const TINY: f64 = 1e-7;

/// The unknown that it gives is `value`, less its `rates` times the unknowns that are at 0.
#[derive(Clone)]
struct Row {
    unknown: usize,
    value: f64,
    rates: Vec<f64>,
}

/// The unknowns are the numbers, and then how far each limit is from being reached.
#[derive(Clone)]
pub(super) struct Simplex {
    rows: Vec<Row>,
    /// By column, the unknown that is at 0, and what raising it costs.
    columns: Vec<usize>,
    costs: Vec<f64>,
}

pub(super) enum Outcome {
    /// The numbers.
    Met(Vec<f64>),
    /// A weight for each limit.
    Impossible(Vec<f64>),
}

fn add_times(to: &mut [f64], times: f64, row: &[f64]) {
    to.iter_mut().zip(row).for_each(|(to, rate)| *to += times * rate);
}

impl Simplex {
    pub fn new(count: usize) -> Self {
        // Costs that all differ keep it from going round in circles.
        let costs = (0..count).map(|at| 1.0 + (at as f64 * 0.618_033_988_749).fract()).collect();
        Self { rows: Vec::new(), columns: (0..count).collect(), costs }
    }

    /// The numbers, each times its weight, make at most `most`.
    pub fn add_row(&mut self, weights: &[f64], most: f64) {
        let weight = |unknown: usize| weights.get(unknown).copied().unwrap_or(0.0);
        let rates = self.columns.iter().map(|&unknown| weight(unknown)).collect();
        let mut new = Row { unknown: self.columns.len() + self.rows.len(), value: most, rates };
        for row in self.rows.iter().filter(|row| weight(row.unknown) != 0.0) {
            new.value -= weight(row.unknown) * row.value;
            add_times(&mut new.rates, -weight(row.unknown), &row.rates);
        }
        self.rows.push(new);
    }

    /// `None` if the work runs out.
    pub fn solve(&mut self, work: &mut u64, most_work: u64) -> Option<Outcome> {
        let count = self.columns.len();
        while *work < most_work {
            let below = (0..self.rows.len()).filter(|&at| self.rows[at].value < -TINY);
            let steepness = |&at: &usize| {
                let Row { value, rates, .. } = &self.rows[at];
                (at, value * value / (1.0 + rates.iter().map(|it| it * it).sum::<f64>()))
            };
            let below = Vec::from_iter(below);
            *work += (count * (1 + below.len())) as u64 / 8;
            let Some((at, _)) = below.iter().map(steepness).max_by(|a, b| a.1.total_cmp(&b.1))
            else {
                let mut numbers = vec![0.0; count];
                self.rows
                    .iter()
                    .filter(|it| it.unknown < count)
                    .for_each(|it| numbers[it.unknown] = it.value);
                return Some(Outcome::Met(numbers));
            };
            let Row { unknown, ref rates, .. } = self.rows[at];
            let price = |column: &usize| self.costs[*column] / -rates[*column];
            let raising = (0..count).filter(|&column| rates[column] < -TINY);
            let Some(column) = raising.min_by(|a, b| price(a).total_cmp(&price(b))) else {
                let mut weights = vec![0.0; count + self.rows.len()];
                self.columns.iter().zip(rates).for_each(|(&it, &rate)| weights[it] = rate);
                weights[unknown] = 1.0;
                return Some(Outcome::Impossible(weights.split_off(count)));
            };
            *work += self.pivot(at, column);
        }
        None
    }

    /// Lets a row give the unknown of a column, and returns the work.
    fn pivot(&mut self, at: usize, column: usize) -> u64 {
        let row = &mut self.rows[at];
        let rate = std::mem::replace(&mut row.rates[column], 1.0);
        std::mem::swap(&mut row.unknown, &mut self.columns[column]);
        row.value /= rate;
        row.rates.iter_mut().for_each(|it| *it /= rate);
        let (row, mut changed) = (row.clone(), 1);
        let cost = std::mem::take(&mut self.costs[column]);
        add_times(&mut self.costs, -cost, &row.rates);
        for other in self.rows.iter_mut().filter(|other| other.unknown != row.unknown) {
            let times = std::mem::take(&mut other.rates[column]);
            if times.abs() > TINY * TINY {
                other.value -= times * row.value;
                add_times(&mut other.rates, -times, &row.rates);
                changed += 1;
            }
        }
        changed * row.rates.len() as u64 / 8
    }
}
