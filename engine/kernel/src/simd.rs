//! The instruction sets that the kernels are compiled for.
//!
//! Whatever uses vectors is `#[inline(always)]`, and keeps them out of closures, so that it is
//! compiled inside the one function that enables the instructions.

use fearless_simd::{Level, Simd, SimdMask};

/// Whether some lane of a comparison is false.
#[inline(always)]
pub(super) fn any_false<S: Simd, M: SimdMask<S>>(mask: M) -> bool {
    // LLVM's WebAssembly back end crashes on some uses of the plain form.
    if cfg!(target_arch = "wasm32") {
        mask.to_bitmask() != (1 << M::LEN) - 1
    } else {
        mask.any_false()
    }
}

/// Work that is written once for every instruction set.
pub(super) trait Job {
    /// Runs with vectors of 128 bits.
    fn run<S: Simd>(&mut self, simd: S);

    /// Runs with vectors of 256 bits.
    #[inline(always)]
    #[cfg(target_arch = "x86_64")]
    fn run_wide<S: Simd>(&mut self, simd: S) {
        self.run(simd);
    }
}

/// Which instructions to run on. All give the same answers by the same path.
#[derive(Clone, Copy)]
pub(super) enum Instructions {
    Fastest,
    /// Plain integers, for tests to compare with. They are slow to compile, so x86 has SSE2 instead.
    #[cfg(any(test, compare_vectors))]
    Plainest,
}

impl Instructions {
    pub fn run(self, job: &mut impl Job) {
        match self {
            Self::Fastest => run_fastest(job),
            #[cfg(all(test, target_arch = "x86_64"))]
            Self::Plainest => run_baseline(job),
            #[cfg(all(any(test, compare_vectors), not(target_arch = "x86_64")))]
            Self::Plainest => job.run(fearless_simd::Fallback::new()),
        }
    }
}

/// Runs a job on AVX2 if the processor has it, and otherwise on what all of its kind have.
/// `dispatch!` would compile it four times on x86, for no gain.
fn run_fastest(job: &mut impl Job) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Level::new().as_avx2() {
        return avx2.vectorize(
            #[inline(always)]
            || job.run_wide(avx2),
        );
    }
    run_baseline(job);
}

fn run_baseline(job: &mut impl Job) {
    #[cfg(target_arch = "x86_64")]
    let simd = Level::baseline().as_sse2();
    #[cfg(target_arch = "aarch64")]
    let simd = Level::baseline().as_neon();
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let simd = Level::baseline().as_wasm_simd128();
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
    let simd = Some(fearless_simd::Fallback::new());
    let simd = simd.expect("the target promises these instructions");
    simd.vectorize(
        #[inline(always)]
        || job.run(simd),
    );
}
