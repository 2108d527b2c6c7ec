#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace helio {

/// A team of threads, the caller's among them.
class Jobs {
public:
    explicit Jobs(int threads);
    ~Jobs();

    /// The cores that this process may run on.
    static int cores();

    int threads() const { return threads_; }

    /// Calls `work(i)` for each i below `count`, in no fixed order, and returns when all are done. An exception
    /// from `work` reaches the caller. Up to `grain` items are not worth waking another thread for.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& work, std::size_t grain = 8);

private:
    struct Arena;
    int threads_;
    std::unique_ptr<Arena> arena_;
};

}  // namespace helio
