//! Telling handwriting from print, with the help of the whole board.

use super::board::{Rules, Seen};
use super::groups::{Group, average, is_screenshot};
use super::style::{Style, distance};
use crate::picture::brightness;

/// Lets the digits whose hand is plain show what the pen's ink and the printer's look like.
pub fn learn_the_pen(board: &mut [Seen], filled: &[usize]) {
    let sure = |sign: f32| -> Group {
        filled.iter().copied().filter(|&cell| sign * board[cell].written > 2.0).collect()
    };
    let (pen, print) = (sure(1.0), sure(-1.0));
    if pen.len().min(print.len()) < 3 {
        return;
    }
    let measures: [fn(&Style) -> f32; 2] = [|style| brightness(style.ink), Style::colourfulness];
    let mut odds = vec![0.0f32; board.len()];
    for (measure, least_spread) in measures.into_iter().zip([10.0f32, 5.0]) {
        let [pen, print] = [&pen, &print].map(|cells| {
            let mean = average(board, cells, measure);
            (mean, average(board, cells, |style| (measure(style) - mean).powi(2)))
        });
        let variance = f32::midpoint(pen.1, print.1).max(least_spread * least_spread);
        for &cell in filled {
            let lead = measure(&board[cell].style) - f32::midpoint(pen.0, print.0);
            odds[cell] += ((pen.0 - print.0) * lead / variance).clamp(-3.0, 3.0);
        }
    }
    board.iter_mut().zip(odds).for_each(|(seen, odds)| seen.written += odds);
}

/// A digit much fainter than the rest of the handwriting may have been rubbed out.
pub fn doubt_the_faint(board: &mut [Seen], filled: &[usize]) {
    let strength = |seen: &Seen| distance(seen.style.ink, [255.0; 3]);
    let written: Group = filled.iter().copied().filter(|&it| board[it].written > 0.0).collect();
    let mut strengths: Vec<f32> = written.iter().map(|&cell| strength(&board[cell])).collect();
    strengths.sort_unstable_by(f32::total_cmp);
    for cell in written {
        board[cell].is_doubtful |= strength(&board[cell]) < 0.5 * strengths[strengths.len() / 2];
    }
}

/// Adds what the rest of the board says to the network's view of each digit's hand.
pub fn weigh_handwriting(board: &mut [Seen], filled: &[usize], rules: Rules) {
    let count =
        |holds: fn(f32) -> bool| filled.iter().filter(|&&it| holds(board[it].written)).count();
    let (written, printed) = (count(|odds| odds > 3.0), count(|odds| odds < 0.0));
    let shift = match (written, printed) {
        // A puzzle copied out by hand, or set in a font like a hand's, has givens all the same.
        (_, printed)
            if !rules.has_drawings && 2 * printed < rules.fewest_givens() && written > printed =>
        {
            -100.0
        }
        (0, _) => -3.0,
        (1, _) => -1.5,
        _ => 0.0,
    };
    let shift = if is_screenshot(board) { shift - 4.0 } else { shift };
    board.iter_mut().for_each(|seen| seen.written += shift);
}
