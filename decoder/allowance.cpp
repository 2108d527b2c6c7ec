#include "decoder/allowance.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "engine/core/clock.h"

namespace helio {

static void limit(int resource, rlim_t most) {
    rlimit limits{};
    ::getrlimit(resource, &limits);
    limits.rlim_cur = std::min(most, limits.rlim_max);
    ::setrlimit(resource, &limits);
}

void allow_for(std::size_t input_bytes) {
    static const double start_ms = now_ms();
    static std::size_t total = 0;
    total += input_bytes;
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_AS, (rlim_t{3} << 30) + 100 * total);
    ::alarm(static_cast<unsigned>(std::max(1.0, 15 + static_cast<double>(total) / 1e6 - (now_ms() - start_ms) / 1000)));
}

}  // namespace helio
