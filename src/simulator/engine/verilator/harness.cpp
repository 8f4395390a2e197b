// Runs a Verilated module `rig` for parlor, one cycle after another.
//
// A request on standard input is two 64-bit words: the inputs, and the cycle to stop in. The
// answer is a series of reports, each a cycle and its outputs: the present, every change, and the
// cycle to stop in.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "Vrig.h"

namespace {

// Reporting this often, change or not, is how a long run notices that its parent has gone.
constexpr std::uint64_t heartbeat_cycles = 1 << 18;

struct Request {
    std::uint64_t inputs;
    std::uint64_t until;
};

struct Report {
    std::uint64_t cycle;
    std::uint64_t outputs;
};

void send(Report report, bool flush) {
    if (std::fwrite(&report, sizeof report, 1, stdout) != 1 || (flush && std::fflush(stdout))) {
        std::exit(EXIT_FAILURE);
    }
}

} // namespace

int main() {
    VerilatedContext context;
    context.threads(1);
    Vrig rig{&context};
    rig.clock = 0;
    std::uint64_t now = 0;
    Request request;
    while (std::fread(&request, sizeof request, 1, stdin) == 1) {
        rig.inputs = request.inputs;
        rig.eval();
        send({now, rig.outputs}, now >= request.until);
        while (now < request.until) {
            const std::uint64_t before = rig.outputs;
            rig.clock = 1;
            rig.eval();
            rig.clock = 0;
            rig.eval();
            ++now;
            const bool due = now == request.until || now % heartbeat_cycles == 0;
            if (due || rig.outputs != before) {
                send({now, rig.outputs}, due);
            }
        }
    }
}
