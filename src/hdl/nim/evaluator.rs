use std::array;

use rust_hdl::prelude::*;

use super::xor_tree::XorTree;

/// The evaluator judges a Nim position of 1 to 32 heaps.
///
/// The player to move wins exactly when the nim-sum, the root of the [`XorTree`], is not zero, by
/// lowering a heap to the XOR of the others. Of several such moves, this gives the one on
/// the lowest-numbered heap.
///
/// It is purely combinational, so it has no clock and no latency.
///
/// ```
/// use parlor_hdl::NimEvaluator;
/// use rust_hdl::prelude::*;
///
/// let mut nim = NimEvaluator::<3, 4>::default();
/// nim.connect_all();
/// for (heap, stones) in nim.heaps.iter_mut().zip([3, 4, 5]) {
///     heap.next = stones.into();
/// }
/// assert!(simulate(&mut nim, 100));
/// assert!(nim.winning.val());
/// assert_eq!(nim.move_heap.val(), 0b001);
/// assert_eq!(nim.move_take.val(), 2);
/// ```
#[derive(LogicBlock)]
pub struct NimEvaluator<const HEAPS: usize, const WIDTH: usize> {
    /// These count the stones in each heap.
    pub heaps: [Signal<In, Bits<WIDTH>>; HEAPS],
    /// The nim-sum is the XOR of all the heaps.
    pub nim_sum: Signal<Out, Bits<WIDTH>>,
    /// The player to move wins.
    pub winning: Signal<Out, Bit>,
    /// One bit marks the heap to take from. In a lost position, none does.
    pub move_heap: Signal<Out, Bits<HEAPS>>,
    /// So many stones are to be taken. In a lost position, it is zero.
    pub move_take: Signal<Out, Bits<WIDTH>>,
    tree: XorTree<HEAPS, WIDTH>,
    /// This has every bit below the nim-sum's highest.
    below_top: Signal<Local, Bits<WIDTH>>,
    /// This is the nim-sum's highest bit. Only a heap that has it can be lowered to the XOR of the
    /// others.
    top_bit: Signal<Local, Bits<WIDTH>>,
}

impl<const HEAPS: usize, const WIDTH: usize> Default for NimEvaluator<HEAPS, WIDTH> {
    fn default() -> Self {
        const { assert!(HEAPS >= 1 && HEAPS <= 32 && WIDTH >= 1) };
        Self {
            heaps: array::from_fn(|_| Signal::default()),
            tree: XorTree::default(),
            nim_sum: Signal::default(),
            winning: Signal::default(),
            move_heap: Signal::default(),
            move_take: Signal::default(),
            below_top: Signal::default(),
            top_bit: Signal::default(),
        }
    }
}

impl<const HEAPS: usize, const WIDTH: usize> Logic for NimEvaluator<HEAPS, WIDTH> {
    #[hdl_gen]
    fn update(&mut self) {
        for heap in 0..HEAPS {
            self.tree.leaves[heap].next = self.heaps[heap].val();
        }
        self.nim_sum.next = self.tree.root.val();
        self.winning.next = self.nim_sum.val().any();

        self.below_top.next = self.nim_sum.val() >> 1;
        for _bit in 1..WIDTH {
            self.below_top.next = self.below_top.val() | (self.below_top.val() >> 1);
        }
        self.top_bit.next = self.nim_sum.val() & !self.below_top.val();

        self.move_heap.next = 0.into();
        self.move_take.next = 0.into();
        for heap in 0..HEAPS {
            if (self.heaps[heap].val() & self.top_bit.val()).any() && !self.move_heap.val().any() {
                self.move_heap.next = self.move_heap.val().replace_bit(heap, true);
                self.move_take.next = self.move_take.val()
                    | (self.heaps[heap].val() - (self.heaps[heap].val() ^ self.nim_sum.val()));
            }
        }
    }
}
