use std::array;

use rust_hdl::prelude::*;

/// The tree XORs its numbers in pairs, and then the pairs in pairs.
///
/// It is purely combinational, and one gate deeper for each doubling of the leaves.
///
/// ```
/// use parlor_hdl::XorTree;
/// use rust_hdl::prelude::*;
///
/// let mut tree = XorTree::<4, 8>::default();
/// tree.connect_all();
/// for (leaf, number) in tree.leaves.iter_mut().zip([1, 3, 5, 8]) {
///     leaf.next = number.into();
/// }
/// assert!(simulate(&mut tree, 100));
/// assert_eq!(tree.root.val(), 1 ^ 3 ^ 5 ^ 8);
/// ```
#[derive(LogicBlock)]
pub struct XorTree<const LEAVES: usize, const WIDTH: usize> {
    /// The leaves are the numbers.
    pub leaves: [Signal<In, Bits<WIDTH>>; LEAVES],
    /// The nodes go a level at a time, from the leaves to the root.
    pub nodes: Vec<Signal<Out, Bits<WIDTH>>>,
    /// The root is the XOR of them all.
    pub root: Signal<Out, Bits<WIDTH>>,
}

impl<const LEAVES: usize, const WIDTH: usize> Default for XorTree<LEAVES, WIDTH> {
    fn default() -> Self {
        const { assert!(LEAVES >= 1 && WIDTH >= 1) };
        Self {
            leaves: array::from_fn(|_| Signal::default()),
            nodes: (1..2 * LEAVES).map(|_| Signal::default()).collect(),
            root: Signal::default(),
        }
    }
}

impl<const LEAVES: usize, const WIDTH: usize> Logic for XorTree<LEAVES, WIDTH> {
    #[hdl_gen]
    fn update(&mut self) {
        for leaf in 0..LEAVES {
            self.nodes[leaf].next = self.leaves[leaf].val();
        }
        // An index may name only loop variables, so a loop of one turn gives `LEAVES` such a name.
        for count in LEAVES..(LEAVES + 1) {
            for gate in 0..(LEAVES - 1) {
                self.nodes[count + gate].next =
                    self.nodes[2 * gate].val() ^ self.nodes[2 * gate + 1].val();
            }
            self.root.next = self.nodes[2 * count - 2].val();
        }
    }
}
