#include "engine/core/jobs.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <future>

#include "engine/core/error.h"

namespace helio {

struct Jobs::Arena {
    explicit Arena(int threads)
        : limit(tbb::global_control::max_allowed_parallelism, std::max(threads, cores())), tasks(threads) {}

    tbb::global_control limit;  // without it oneTBB starts no more threads than there are cores
    tbb::task_arena tasks;
};

Jobs::Jobs(int threads) : threads_(threads) {
    HELIO_ASSERT(threads >= 1);
    if (threads > 1) arena_ = std::make_unique<Arena>(threads);
}

Jobs::~Jobs() = default;

int Jobs::cores() {
    return tbb::info::default_concurrency();
}

void Jobs::for_each(std::size_t count, const std::function<void(std::size_t)>& work, std::size_t grain) {
    if (!arena_ || count <= grain) {
        for (std::size_t i = 0; i < count; ++i) work(i);
        return;
    }
#ifdef __SANITIZE_THREAD__
    // The sanitizer can't see how oneTBB's own library orders its threads, so it is given plain ones.
    const auto share = [&](std::size_t first) {
        for (std::size_t i = first; i < count; i += static_cast<std::size_t>(threads_)) work(i);
    };
    std::vector<std::future<void>> shares;
    for (int thread = 0; thread < threads_; ++thread) shares.push_back(std::async(std::launch::async, share, thread));
    for (std::future<void>& done : shares) done.get();
#else
    arena_->tasks.execute([&] { tbb::parallel_for(std::size_t{0}, count, work); });
#endif
}

}  // namespace helio
