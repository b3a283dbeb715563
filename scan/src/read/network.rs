//! The classifier of cells: a small convolutional network, trained by `train/train.py`.

use std::sync::LazyLock;

pub const SIDE: usize = 32;
/// The first is a cell with no large symbol, whether it is empty or holds pencil marks.
pub const SYMBOLS: [&str; 32] = [
    "", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "A", "B", "C", "D", "E", "F", "G", "10",
    "11", "12", "13", "14", "15", "16", "H", "J", "K", "L", "M", "N", "P",
];
/// Every layer has a multiple of three or four times as many channels, which are summed together.
const LANES: usize = 8;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut file, mut inputs) = (&include_bytes!("../../model/cells.bin")[..], 1);
    let next = || {
        let layer = Layer::take(&mut file, inputs)?;
        inputs = layer.biases.len();
        Some(layer)
    };
    std::iter::from_fn(next).collect()
});

/// What the network makes of a patch, as log odds.
#[derive(Clone, Copy)]
pub struct Opinion {
    pub symbols: [f32; SYMBOLS.len()],
    pub written: f32,
    pub upright: f32,
}

impl Opinion {
    /// How far the likeliest symbol, or none, leads the next.
    pub fn lead(&self) -> f32 {
        let mut odds = self.symbols;
        odds.sort_unstable_by(|a, b| b.total_cmp(a));
        odds[0] - odds[1]
    }

    pub fn is_symbol(&self) -> bool {
        self.symbols[1..].iter().any(|&odds| odds > self.symbols[0])
    }
}

pub fn classify(patch: &[f32]) -> Opinion {
    let (mut values, mut side) = (patch.to_vec(), SIDE);
    for (depth, layer) in LAYERS.iter().enumerate() {
        if depth > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        (values, side) = layer.apply(&values, side);
    }
    let symbols = std::array::from_fn(|symbol| values[symbol]);
    Opinion { symbols, written: values[SYMBOLS.len()], upright: values[SYMBOLS.len() + 1] }
}

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<f32>,
    /// By row and column of the kernel, input, and output.
    weights: Vec<f32>,
}

impl Layer {
    fn take(file: &mut &[u8], inputs: usize) -> Option<Self> {
        let [outputs, kernel, stride, padding] = file.first_chunk::<4>()?.map(usize::from);
        let numbers = file.split_off(..4 + 8 * outputs)?[4..].as_chunks().0.iter();
        let mut scales: Vec<f32> = numbers.map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let biases = scales.split_off(outputs);
        let weights = (file.split_off(..kernel * kernel * inputs * outputs)?.iter())
            .zip(scales.iter().cycle())
            .map(|(&byte, scale)| f32::from(byte as i8) * scale);
        Some(Self { kernel, stride, padding, inputs, biases, weights: weights.collect() })
    }

    /// From values by row, column and channel to the same, with the new side.
    fn apply(&self, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let new_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let mut result = Vec::with_capacity(new_side * new_side * self.biases.len());
        // Each value under the kernel that is not zero, as most are, and where its weights start.
        let mut terms = vec![(0.0, 0); self.kernel * self.kernel * self.inputs + 1];
        for place in 0..new_side * new_side {
            let mut count = 0;
            for tap in 0..self.kernel * self.kernel {
                let y =
                    (place / new_side * self.stride + tap / self.kernel).wrapping_sub(self.padding);
                let x =
                    (place % new_side * self.stride + tap % self.kernel).wrapping_sub(self.padding);
                if x < side && y < side {
                    let channels = &values[(y * side + x) * self.inputs..][..self.inputs];
                    for (input, &value) in (tap * self.inputs..).zip(channels) {
                        terms[count] = (value, input * self.biases.len());
                        count += usize::from(value != 0.0);
                    }
                }
            }
            match self.biases.len() % (4 * LANES) {
                0 => self.sum::<{ 4 * LANES }>(&terms[..count], &mut result),
                _ => self.sum::<{ 3 * LANES }>(&terms[..count], &mut result),
            }
        }
        (result, new_side)
    }

    fn sum<const WIDTH: usize>(&self, terms: &[(f32, usize)], result: &mut Vec<f32>) {
        for (block, biases) in self.biases.as_chunks::<WIDTH>().0.iter().enumerate() {
            let mut sums = *biases;
            for &(value, start) in terms {
                let weights = &self.weights[start + block * WIDTH..][..WIDTH];
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
            }
            result.extend(sums);
        }
    }
}
