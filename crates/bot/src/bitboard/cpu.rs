//! Runs the search with the best instructions that this processor has.
//!
//! The program is built for any processor of its kind. Work given to [`Cpu::run`] is compiled again for
//! each size of vector. All come from the same code, so they give equal results.

/// Which compilation to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    has_avx2: bool,
    has_avx512: bool,
}

/// Makes a function that runs work with some features, and one that says whether they are there.
macro_rules! compilation {
    ($run:ident, $detect:ident: $($feature:tt),+) => {
        #[cfg(target_arch = "x86_64")]
        $(#[target_feature(enable = $feature)])+
        #[inline(never)]
        fn $run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        fn $detect() -> bool {
            cfg_select! {
                target_arch = "x86_64" => $(is_x86_feature_detected!($feature))&&+,
                _ => false,
            }
        }
    };
}

compilation!(with_avx2, has_avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
compilation!(with_avx512, has_avx512: "avx512bw", "avx512cd", "avx512dq", "avx512vl", "avx512vpopcntdq", "bmi1", "bmi2", "lzcnt", "popcnt");

/// Every browser has had WebAssembly's vectors since Safari 16.4.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
#[inline(never)]
fn plainly<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Cpu {
    /// What every processor can run.
    pub const BASELINE: Self = Self { has_avx2: false, has_avx512: false };

    pub fn best() -> Self {
        Self { has_avx2: has_avx2(), has_avx512: has_avx512() }
    }

    /// Each that this processor can run, the best last.
    pub fn all() -> [Self; 3] {
        [Self::BASELINE, Self { has_avx512: false, ..Self::best() }, Self::best()]
    }

    /// Only what is inlined into `work` gains, so mark it and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        if self.has_avx2 { self.run_with_vectors(work) } else { plainly(work) }
    }

    /// Likewise for `work` that gains from the widest vectors too.
    #[inline(always)]
    pub(super) fn run_widest<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx512 {
            // SAFETY: only `best` sets it, once it has found every feature that this needs.
            #[allow(unsafe_code)]
            return unsafe { with_avx512(work) };
        }
        self.run(work)
    }

    pub(super) fn has_vectors(self) -> bool {
        self.has_avx2 || cfg!(target_arch = "aarch64")
    }

    /// Likewise for `work` that pays only if it [has vectors](Self::has_vectors), and so is compiled once.
    #[inline(always)]
    pub(super) fn run_with_vectors<T>(self, work: impl FnOnce() -> T) -> T {
        assert!(self.has_vectors());
        cfg_select! {
            // SAFETY: only `best` sets `has_avx2`, once it has found every feature that this needs.
            target_arch = "x86_64" => {
                #[allow(unsafe_code)]
                unsafe { with_avx2(work) }
            }
            _ => plainly(work),
        }
    }
}
