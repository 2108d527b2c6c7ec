#include "decoder/allowance.h"

#include <sys/resource.h>
#include <sys/time.h>

#include <algorithm>

#include "engine/core/error.h"

namespace helio {

static std::size_t bytes_allowed_for = 0;

static void limit(int resource, rlim_t most) {
    rlimit limits{};
    ::getrlimit(resource, &limits);
    limits.rlim_cur = std::min(most, limits.rlim_max);
    ::setrlimit(resource, &limits);
}

static void set_time_left(std::size_t microseconds) {
    const itimerval timer{
        {}, {static_cast<time_t>(microseconds / 1'000'000), static_cast<suseconds_t>(microseconds % 1'000'000)}};
    ::setitimer(ITIMER_PROF, &timer, nullptr);
}

void start_allowance(std::size_t seconds) {
    limit(RLIMIT_CORE, 0);
    set_time_left(seconds * 1'000'000);
    bytes_allowed_for = 0;
    allow_for(0);
}

void allow_for(std::size_t input_bytes) {
    bytes_allowed_for += input_bytes;
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // they reserve terabytes
    limit(RLIMIT_AS, (rlim_t{3} << 30) + 100 * bytes_allowed_for);
#endif
    itimerval timer{};
    ::getitimer(ITIMER_PROF, &timer);
    set_time_left(static_cast<std::size_t>(timer.it_value.tv_sec * 1'000'000 + timer.it_value.tv_usec) + input_bytes);
}

void allow_for_pixels(std::int64_t width, std::int64_t height) {
    constexpr std::int64_t kLongestSide = 16385;
    if (std::max(width, height) > kLongestSide)
        throw InputError("it has {}x{} pixels, and the limit is {} along a side", width, height, kLongestSide);
    allow_for(static_cast<std::size_t>(width * height / 16));
}

}  // namespace helio
