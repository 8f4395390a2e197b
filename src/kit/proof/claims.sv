// What a *.props.sv file is written in. The instance's name is the label that is reported.

// In every cycle, `when` implies `holds`. Its cover is `when`, which some run must reach.
module claim (input wire when, input wire holds);
endmodule

// A further cover: some run must reach `when`.
module example (input wire when);
endmodule

// Only those runs count, for claims and covers alike, in which `holds` has never been false.
module assumption (input wire holds);
endmodule

// Leads the search for covers along runs in which `holds` has never been false. Claims ignore it.
module guide (input wire holds);
endmodule
