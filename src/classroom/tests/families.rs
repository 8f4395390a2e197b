//! The export suits any vendor's FPGA.

use parlor_kit::flow::families::Family;
use tempfile::tempdir;

use super::export;

#[test]
#[ignore = "needs Yosys"]
fn export_is_synthesised_for_four_families_with_ice40_tools() {
    let verilog = export(12_000_000, 2, 20).verilog();
    for family in Family::ALL {
        let size = family
            .size(tempdir().unwrap().path(), &verilog, "buzzer")
            .unwrap();
        assert!(
            size.luts > 100 && (150..400).contains(&size.flops),
            "{}: {size:?}",
            family.name
        );
    }
}
