//! Fields that let a block derive `Default`, in place of the kinds that have none: a [`Constant`],
//! and an array of generic length. Each has the Verilog of what it stands for.

use std::array;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use rust_hdl::prelude::*;

/// A constant with its value in its type, as in `blank: Parameter<Symbol, BLANK>`. As with
/// Verilog's `parameter`, a constructor may give it another.
pub type Parameter<T, const DEFAULT: u64> = Defaulted<Number<T, DEFAULT>>;

/// A constant of all zeros, to tie an input off.
pub type Zero<T> = Defaulted<Constant<T>>;

/// `[T; N]`, where `N` is generic.
pub type Array<T, const N: usize> = Defaulted<[T; N]>;

/// How a [`Defaulted`] field is made.
pub trait Recipe {
    type Field: Block;

    fn make() -> Self::Field;
}

/// A field that `R` makes by default.
pub struct Defaulted<R: Recipe>(pub R::Field);

impl<R: Recipe> Default for Defaulted<R> {
    fn default() -> Self {
        Self(R::make())
    }
}

impl<R: Recipe> Deref for Defaulted<R> {
    type Target = R::Field;

    fn deref(&self) -> &R::Field {
        &self.0
    }
}

impl<R: Recipe> DerefMut for Defaulted<R> {
    fn deref_mut(&mut self) -> &mut R::Field {
        &mut self.0
    }
}

impl<R: Recipe> Logic for Defaulted<R> {
    fn update(&mut self) {}
}

impl<R: Recipe> Block for Defaulted<R> {
    fn connect_all(&mut self) {
        self.0.connect_all();
    }

    fn update_all(&mut self) {
        self.0.update_all();
    }

    fn has_changed(&self) -> bool {
        self.0.has_changed()
    }

    fn accept(&self, name: &str, probe: &mut dyn Probe) {
        self.0.accept(name, probe);
    }
}

impl<T: Synth> Recipe for Constant<T> {
    type Field = Self;

    fn make() -> Self {
        Self::new(T::default())
    }
}

impl<T: Block + Default, const N: usize> Recipe for [T; N] {
    type Field = Self;

    fn make() -> Self {
        array::from_fn(|_| T::default())
    }
}

/// The recipe of a [`Parameter`].
pub struct Number<T, const VALUE: u64>(PhantomData<T>);

impl<T: Synth + From<u64>, const VALUE: u64> Recipe for Number<T, VALUE> {
    type Field = Constant<T>;

    fn make() -> Constant<T> {
        Constant::new(VALUE.into())
    }
}

impl<T: Synth + From<u64>, const DEFAULT: u64> Parameter<T, DEFAULT> {
    /// Panics if `value` does not fit.
    pub fn new(value: u64) -> Self {
        Self(Constant::new(value.into()))
    }
}

/// Keeps a block from being made, when it is compiled, unless `LEAST <= SIZE <= MOST`. Begin the
/// field's name with `_`, so that rust-hdl leaves it out of the circuit.
pub struct Within<const SIZE: usize, const LEAST: usize, const MOST: usize>;

impl<const SIZE: usize, const LEAST: usize, const MOST: usize> Default
    for Within<SIZE, LEAST, MOST>
{
    fn default() -> Self {
        const { assert!(LEAST <= SIZE && SIZE <= MOST, "the block has no such size") };
        Self
    }
}
