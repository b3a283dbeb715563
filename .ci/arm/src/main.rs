//! The classic kernels alone, which build for another processor far sooner than the engine does.

#[path = "../../../engine/kernel/src/budget.rs"]
mod budget;
#[path = "../../../engine/kernel/src/general/mod.rs"]
mod general;
#[path = "../../../engine/board/src/grid/mod.rs"]
mod grid;
mod kernel;
#[path = "../../../engine/kernel/src/nine/mod.rs"]
mod nine;
#[path = "../../../engine/kernel/src/simd.rs"]
mod simd;

fn main() {
    // Unoptimised vector code has very large frames.
    let worker = std::thread::Builder::new().stack_size(1 << 30).spawn(kernel::compare);
    worker.expect("a thread starts").join().expect("every search agrees");
}
