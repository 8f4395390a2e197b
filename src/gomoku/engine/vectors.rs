//! The network's arithmetic on all channels at once: with AVX2 where the processor has it, and
//! plainly elsewhere. Both give the same numbers.

use std::array;

/// How many numbers describe a cell as one side sees it.
pub const CHANNELS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Bytes(pub [i8; CHANNELS]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Words(pub [i16; CHANNELS]);

/// The methods' own bodies are the plain way.
pub trait Vectors: Copy {
    /// Sums stop at the ends of the range.
    #[inline(always)]
    fn add_bytes(self, a: Bytes, b: Bytes) -> Bytes {
        Bytes(array::from_fn(|at| a.0[at].saturating_add(b.0[at])))
    }

    #[inline(always)]
    fn rectify(self, a: Bytes) -> Bytes {
        Bytes(a.0.map(|value| value.max(0)))
    }

    #[inline(always)]
    fn widen(self, a: Bytes) -> Words {
        Words(a.0.map(i16::from))
    }

    /// Neither has a negative channel.
    #[inline(always)]
    fn widen_sum(self, a: Bytes, b: Bytes) -> Words {
        Words(array::from_fn(|at| i16::from(a.0[at]) + i16::from(b.0[at])))
    }

    /// Neither `old` nor `new` has a negative channel. The total wraps round.
    #[inline(always)]
    fn replace(self, total: Words, old: Bytes, new: Bytes) -> Words {
        let change = |at: usize| i16::from(new.0[at]) - i16::from(old.0[at]);
        Words(array::from_fn(|at| total.0[at].wrapping_add(change(at))))
    }

    /// Sums stop at the ends of the range.
    #[inline(always)]
    fn add(self, a: Words, b: Words) -> Words {
        Words(array::from_fn(|at| a.0[at].saturating_add(b.0[at])))
    }

    #[inline(always)]
    fn multiply(self, a: Words, b: Words) -> Words {
        Words(array::from_fn(|at| a.0[at].wrapping_mul(b.0[at])))
    }

    /// To between 0 and `most`.
    #[inline(always)]
    fn clip(self, a: Words, most: i16) -> Words {
        Words(a.0.map(|value| value.max(0).min(most)))
    }

    /// The sum of all products.
    #[inline(always)]
    fn dot(self, a: &[Words; 4], b: &[Words; 4]) -> i32 {
        let rows = a.iter().zip(b).flat_map(|(a, b)| a.0.iter().zip(&b.0));
        rows.fold(0, |sum, (&a, &b)| {
            sum.wrapping_add(i32::from(a) * i32::from(b))
        })
    }
}

#[derive(Clone, Copy)]
pub struct Plain;

impl Vectors for Plain {}

/// Having one proves that the processor has the instructions.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return is_x86_feature_detected!("avx2").then_some(Self(()));
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    /// What is inlined into `work` is compiled for AVX2.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves it.
        unsafe { enabled(work) }
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Vectors for Avx2 {}

// SAFETY, throughout: `self` proves that the instructions are there, and each transmutation is
// between integers of the same size.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Avx2, Bytes, Vectors, Words};

    #[inline(always)]
    fn whole(a: Bytes) -> __m256i {
        unsafe { transmute::<Bytes, __m256i>(a) }
    }

    #[inline(always)]
    fn bytes(a: __m256i) -> Bytes {
        unsafe { transmute::<__m256i, Bytes>(a) }
    }

    #[inline(always)]
    fn halves(a: Words) -> [__m256i; 2] {
        unsafe { transmute::<Words, [__m256i; 2]>(a) }
    }

    #[inline(always)]
    fn words(low: __m256i, high: __m256i) -> Words {
        unsafe { transmute::<[__m256i; 2], Words>([low, high]) }
    }

    /// An instruction, on both halves of two `Words`.
    macro_rules! on_halves {
        ($instruction:ident, $a:expr, $b:expr) => {{
            let (a, b) = (halves($a), halves($b));
            unsafe { words($instruction(a[0], b[0]), $instruction(a[1], b[1])) }
        }};
    }

    impl Vectors for Avx2 {
        #[inline(always)]
        fn add_bytes(self, a: Bytes, b: Bytes) -> Bytes {
            unsafe { bytes(_mm256_adds_epi8(whole(a), whole(b))) }
        }

        #[inline(always)]
        fn rectify(self, a: Bytes) -> Bytes {
            unsafe { bytes(_mm256_max_epi8(whole(a), _mm256_setzero_si256())) }
        }

        #[inline(always)]
        fn widen(self, a: Bytes) -> Words {
            unsafe {
                let low = _mm256_cvtepi8_epi16(_mm256_castsi256_si128(whole(a)));
                words(
                    low,
                    _mm256_cvtepi8_epi16(_mm256_extracti128_si256::<1>(whole(a))),
                )
            }
        }

        #[inline(always)]
        fn widen_sum(self, a: Bytes, b: Bytes) -> Words {
            unsafe {
                let sum = _mm256_add_epi8(whole(a), whole(b));
                let low = _mm256_cvtepu8_epi16(_mm256_castsi256_si128(sum));
                words(
                    low,
                    _mm256_cvtepu8_epi16(_mm256_extracti128_si256::<1>(sum)),
                )
            }
        }

        #[inline(always)]
        fn replace(self, total: Words, old: Bytes, new: Bytes) -> Words {
            let change = unsafe { bytes(_mm256_sub_epi8(whole(new), whole(old))) };
            on_halves!(_mm256_add_epi16, total, self.widen(change))
        }

        #[inline(always)]
        fn add(self, a: Words, b: Words) -> Words {
            on_halves!(_mm256_adds_epi16, a, b)
        }

        #[inline(always)]
        fn multiply(self, a: Words, b: Words) -> Words {
            on_halves!(_mm256_mullo_epi16, a, b)
        }

        #[inline(always)]
        fn clip(self, a: Words, most: i16) -> Words {
            let (zero, most) = unsafe { (_mm256_setzero_si256(), _mm256_set1_epi16(most)) };
            let raised = on_halves!(_mm256_max_epi16, a, words(zero, zero));
            on_halves!(_mm256_min_epi16, raised, words(most, most))
        }

        #[inline(always)]
        fn dot(self, a: &[Words; 4], b: &[Words; 4]) -> i32 {
            let mut sums = unsafe { _mm256_setzero_si256() };
            for row in 0..4 {
                let [low, high] = halves(on_halves!(_mm256_madd_epi16, a[row], b[row]));
                sums = unsafe { _mm256_add_epi32(sums, _mm256_add_epi32(low, high)) };
            }
            let sums = unsafe { transmute::<__m256i, [i32; 8]>(sums) };
            sums.into_iter().fold(0, i32::wrapping_add)
        }
    }
}
