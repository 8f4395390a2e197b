use parlor_hdl::common::synchroniser::Synchroniser;
use parlor_hdl::on_bench;
use rust_hdl::prelude::*;

#[test]
fn input_comes_out_two_cycles_later() {
    let mut sync = on_bench!(Synchroniser::<Bits<8>>::default());
    let seen = [3, 0x80, 0xff, 0, 0].map(|value| {
        sync.raw.next = value.into();
        sync.step();
        sync.safe.val().to_u8()
    });
    assert_eq!(seen, [0, 3, 0x80, 0xff, 0]);
}
