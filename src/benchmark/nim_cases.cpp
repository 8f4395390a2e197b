// The baseline for `parlor nim --cases`: the loop that a contestant would write.
#include <cstdio>

int main() {
    long long cases, heaps, heap;
    if (std::scanf("%lld", &cases) != 1) {
        return 1;
    }
    while (cases-- > 0 && std::scanf("%lld", &heaps) == 1) {
        long long nim_sum = 0;
        while (heaps-- > 0 && std::scanf("%lld", &heap) == 1) {
            nim_sum ^= heap;
        }
        std::puts(nim_sum != 0 ? "First" : "Second");
    }
}
