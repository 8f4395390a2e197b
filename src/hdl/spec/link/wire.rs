//! How a struct lies on the wire: its fields in order, from the lowest bit of the first byte.
//!
//! The host goes by [`Wire::to_bytes`] and [`Wire::from_bytes`], and the gates by
//! [`Recast`](crate::link::recast::Recast).

use std::ops::Range;

use rust_hdl::prelude::*;

/// Where one number, flag or code lies.
pub struct Slot {
    /// Its bits on the wire. Any beyond its `width` are sent as zeros, and passed over unless it is a code.
    pub bits: Range<usize>,
    /// Its width in gates.
    pub width: usize,
    /// For a code, how many there are.
    pub codes: Option<usize>,
}

/// A type that has a layout on the wire. `fields!` gives a struct one, and `codes!` an enum.
pub trait Wire: Synth {
    /// In bits.
    const WIDTH: usize = Self::BITS;
    const BYTES: usize = Self::WIDTH.div_ceil(8);

    /// Sets the bits of `bytes` from `at` on, which were zero.
    fn write(self, bytes: &mut [u8], at: usize);

    /// A code that has no name reads as the first, and sets `unnamed`.
    fn read(bytes: &[u8], bits: Range<usize>, unnamed: &mut bool) -> Self;

    /// Where its parts lie, if it has these `bits`.
    fn slots(bits: Range<usize>) -> Vec<Slot> {
        let (width, codes) = (Self::BITS, None);
        vec![Slot { bits, width, codes }]
    }

    fn to_bytes(self) -> Vec<u8> {
        let mut bytes = vec![0; Self::BYTES];
        self.write(&mut bytes, 0);
        bytes
    }

    /// Passes over any bytes beyond its own. Fails if there are too few, or a code has no name.
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut unnamed = false;
        let value = Self::read(bytes.get(..Self::BYTES)?, 0..Self::WIDTH, &mut unnamed);
        (!unnamed).then_some(value)
    }

    /// Its bits on the wire, cut or padded with zeros, as a `To`. A code with no name reads as the first.
    fn recast<To: Wire>(self) -> To {
        recast(self, &mut false)
    }
}

/// [`Wire::recast`], which also sets `unnamed` for a code with no name.
pub(crate) fn recast<To: Wire>(value: impl Wire, unnamed: &mut bool) -> To {
    let mut bytes = value.to_bytes();
    bytes.resize(To::BYTES, 0);
    To::read(&bytes, 0..To::WIDTH, unnamed)
}

fn is_set(bytes: &[u8], place: usize) -> bool {
    bytes[place / 8] >> (place % 8) & 1 == 1
}

impl Wire for Bit {
    fn write(self, bytes: &mut [u8], at: usize) {
        bytes[at / 8] |= u8::from(self) << (at % 8);
    }

    fn read(bytes: &[u8], bits: Range<usize>, _: &mut bool) -> Self {
        is_set(bytes, bits.start)
    }
}

impl<const N: usize> Wire for Bits<N> {
    fn write(self, bytes: &mut [u8], at: usize) {
        (0..N).for_each(|bit| self.get_bit(bit).write(bytes, at + bit));
    }

    fn read(bytes: &[u8], bits: Range<usize>, _: &mut bool) -> Self {
        let ones = (0..N).filter(|bit| is_set(bytes, bits.start + bit));
        ones.fold(Self::default(), |value, bit| value.replace_bit(bit, true))
    }
}

/// The one of `all` whose place is the number in `bits`.
pub(crate) fn read_code<T: Copy>(all: &[T], bytes: &[u8], bits: Range<usize>) -> Option<T> {
    let append = |code: usize, place| code << 1 | usize::from(is_set(bytes, place));
    all.get(bits.rev().fold(0, append)).copied()
}

/// Declares an enum for gates and host alike. Its codes count from 0, in order.
macro_rules! codes {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)+ }) => {
        #[derive(LogicState, Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        pub enum $name { $($(#[$doc])* $variant,)+ }

        const _: () = {
            use std::ops::Range;
            use $crate::spec::link::wire::{Slot, Wire, read_code};

            const ALL: &[$name] = &[$($name::$variant),+];

            impl Wire for $name {
                fn write(self, bytes: &mut [u8], at: usize) {
                    Into::<Bits<{ Self::BITS }>>::into(self).write(bytes, at);
                }

                fn read(bytes: &[u8], bits: Range<usize>, unnamed: &mut bool) -> Self {
                    let named = read_code(ALL, bytes, bits);
                    *unnamed |= named.is_none();
                    named.unwrap_or_default()
                }

                fn slots(bits: Range<usize>) -> Vec<Slot> {
                    vec![Slot { bits, width: Self::BITS, codes: Some(ALL.len()) }]
                }
            }
        };
    };
}
pub(crate) use codes;

/// Declares structs for gates and host alike. `#[bits(N)]` pads a field to `N` bits on the wire.
macro_rules! fields {
    (@width $type:ty) => { <$type as Wire>::WIDTH };
    (@width $type:ty, $bits:literal) => { $bits };
    ($($(#[$meta:meta])* pub struct $name:ident {
        $($(#[doc = $doc:literal])* $(#[bits($bits:literal)])? pub $field:ident: $type:ty,)+
    })+) => {$(
        $(#[$meta])*
        #[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
        pub struct $name { $($(#[doc = $doc])* pub $field: $type,)+ }

        const _: () = {
            use std::ops::Range;
            use $crate::spec::link::wire::{Slot, Wire, consecutive};

            impl Wire for $name {
                const WIDTH: usize = 0 $(+ fields!(@width $type $(, $bits)?))+;

                fn write(self, bytes: &mut [u8], at: usize) {
                    let mut next = consecutive(at);
                    $(self.$field.write(bytes, next(fields!(@width $type $(, $bits)?)).start);)+
                }

                fn read(bytes: &[u8], bits: Range<usize>, unnamed: &mut bool) -> Self {
                    let mut next = consecutive(bits.start);
                    Self {
                        $($field: Wire::read(bytes, next(fields!(@width $type $(, $bits)?)), unnamed),)+
                    }
                }

                fn slots(bits: Range<usize>) -> Vec<Slot> {
                    let mut next = consecutive(bits.start);
                    let each = [$(<$type>::slots(next(fields!(@width $type $(, $bits)?)))),+];
                    each.into_iter().flatten().collect()
                }
            }
        };
    )+};
}
pub(crate) use fields;

/// Hands out runs of bits of the widths asked for, from `at` on.
pub(crate) fn consecutive(mut at: usize) -> impl FnMut(usize) -> Range<usize> {
    move |width| {
        at += width;
        at - width..at
    }
}
