// Runs a Verilated design for parlor's grader, and keeps it within a limit of processor time.
//
// A request on standard input is two 64-bit words: the inputs, and the cycles to run with them.
// No cycles means a fresh power-up. The answer is a word for each change of the outputs, with the
// half-cycles since power-up above its 24 bits, and then a word of ones.

#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <new>

#include "Vrig.h"

namespace {

enum Exit { done = 0, broken_pipe = 10, too_slow = 11, finished = 12, too_large = 13 };

// In seconds of this process's own time, so that a busy machine fails nobody.
constexpr double patience = 10;
constexpr double slowest_cycles_a_second = 100000;

struct Request {
    std::uint64_t inputs;
    std::uint64_t cycles;
};

std::FILE *answers;

void send(std::uint64_t word) {
    if (std::fwrite(&word, sizeof word, 1, answers) != 1) {
        _exit(broken_pipe);
    }
}

void allow_time_for(std::uint64_t cycles) {
    static double earned = patience;
    earned += cycles / slowest_cycles_a_second;
    const double spent = double(std::clock()) / CLOCKS_PER_SEC;
    const long microseconds = 1e6 * std::clamp(earned - spent, 1e-3, patience);
    const itimerval timer{{}, {microseconds / 1000000, int(microseconds % 1000000)}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

// The grader has limited our memory, and the length of the log.
void heed_limits() {
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPROF, [](int) { _exit(too_slow); });
    std::set_new_handler([] { _exit(too_large); });
}

// Serves requests until one for a power-up, and says whether there was one.
bool serve() {
    VerilatedContext context;
    context.threads(1);
    context.fatalOnError(false);
    Vrig rig{&context};
    std::uint64_t half_cycle = 0;
    std::uint32_t outputs = 0;
    Request request;
    while (std::fread(&request, sizeof request, 1, stdin) == 1) {
        allow_time_for(request.cycles);
        if (request.cycles == 0) {
            return true;
        }
        rig.inputs = request.inputs;
        for (const auto end = half_cycle + 2 * request.cycles; half_cycle < end; ++half_cycle) {
            rig.clock = half_cycle % 2;
            rig.eval();
            if (rig.outputs != outputs) {
                outputs = rig.outputs;
                send(half_cycle << 24 | outputs);
            }
            if (context.gotFinish()) {
                _exit(finished);
            }
        }
        send(UINT64_MAX);
        std::fflush(answers);
    }
    return false;
}

} // namespace

int main() {
    // What the design prints goes to the log, and not among the answers.
    answers = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    heed_limits();
    allow_time_for(0);
    while (serve()) {
    }
    return done;
}
