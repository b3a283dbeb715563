//! How long the links under `$SHARED` take to read, their search for a second solution aside.

use std::cell::Cell;
use std::path::Path;

use whydoku_board::grid::Grid;

use crate::read_one;

thread_local!(static IS_TIMING: Cell<bool> = const { Cell::new(false) });

/// While links are timed, givens that clash, and so end any search at once.
pub fn unless_timing(givens: &Grid) -> Grid {
    let geometry = givens.geometry();
    match IS_TIMING.get() {
        true => Grid::from_values(geometry, &vec![1; geometry.cell_count()]),
        false => givens.clone(),
    }
}

/// This thread's CPU time in milliseconds, which Linux brings up to date when it yields.
fn spent() -> f64 {
    std::thread::yield_now();
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    figures.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6
}

/// The least of some readings.
fn milliseconds(link: &str, readings: usize) -> f64 {
    let once = |_| {
        let start = spent();
        drop(read_one(link));
        spent() - start
    };
    (0..readings).map(once).fold(f64::MAX, f64::min)
}

#[test]
#[ignore = "a measurement, on links that are not in the repository"]
fn time_links() {
    IS_TIMING.set(true);
    let folder = Path::new(&std::env::var("SHARED").unwrap()).join("links");
    for file in ["sudokupad.tsv", "sudokumaker.txt"] {
        let text = std::fs::read_to_string(folder.join(file)).unwrap();
        let links = text.lines().map(|line| line.rsplit('\t').next().unwrap());
        let mut times =
            Vec::from_iter((1..).zip(links).map(|(at, it)| (milliseconds(it, 1), at, it)));
        times.sort_by(|a, b| b.0.total_cmp(&a.0));
        times[..20].iter_mut().for_each(|it| it.0 = milliseconds(it.2, 3));
        times.sort_by(|a, b| b.0.total_cmp(&a.0));
        println!("{file}: {} links, median {:.1} ms", times.len(), times[times.len() / 2].0);
        times[..6].iter().for_each(|(time, line, _)| println!("  line {line}: {time:.1} ms"));
    }
}
