//! Runs the search with the best instructions that this processor has.
//!
//! The program is built for any processor of its kind. Work given to [`Cpu::run`] is compiled a second
//! time with vectors and bit counting. Both come from the same integer code, so they give equal results.

/// Which of the two compilations to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    has_avx2: bool,
}

impl Cpu {
    /// What every processor can run.
    pub const BASELINE: Self = Self { has_avx2: false };

    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            return Self { has_avx2: true };
        }
        Self::BASELINE
    }

    /// Only what is inlined into `work` gains, so mark it and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        if self.has_avx2 { self.run_with_vectors(work) } else { plainly(work) }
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

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn plainly<T>(work: impl FnOnce() -> T) -> T {
    work()
}
