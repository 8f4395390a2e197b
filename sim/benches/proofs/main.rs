//! Every proof, as a test of the same name.

mod fails_with_ice40_tools;

use parlor_hdl::proofs::PROOFS;
use parlor_kit::proof::Proof;

fn shipped(name: &str) -> Proof<'static> {
    *PROOFS.iter().find(|proof| proof.name == name).unwrap()
}

macro_rules! holds {
    ($($name:ident)+) => {
        mod holds_with_ice40_tools {
            $(#[test]
            #[ignore = "needs Yosys"]
            fn $name() {
                let report = super::shipped(stringify!($name)).run(tempfile::tempdir().unwrap().path());
                assert!(report.passed, "{report:#?}");
            })+
        }

        #[test]
        fn every_proof_has_a_test() {
            assert_eq!(Vec::from_iter(PROOFS.iter().map(|proof| proof.name)), [$(stringify!($name)),+]);
        }
    };
}

holds! {
    priority_latch round bcd_counter limit seven_segment contact_filter timebase timebase_short
    nim_4x4 nim_8x8 core pad_ring contest uart link core_linked rest rest_short
}
