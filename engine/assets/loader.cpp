#include "engine/assets/loader.h"

#include "engine/core/jobs.h"
#include "engine/core/log.h"

namespace helio {

Loader::Loader() : Loader(Jobs::cores()) {}

Loader::~Loader() {
    ending_ = true;
    for (std::thread& thread : threads_) thread.join();
}

void Loader::enqueue(Priority priority, Task task) {
    const std::lock_guard lock(mutex_);
    queue_.emplace(priority, std::move(task));
    ++asked_;
    if (working_ == 0) {
        for (std::thread& finished : std::exchange(threads_, {})) finished.join();
    }
    if (working_ == most_threads_) return;
    ++working_;
    threads_.emplace_back([this] { work(); });
}

void Loader::work() {
    std::unique_lock lock(mutex_);
    while (!queue_.empty()) {
        {
            const Task task = std::move(queue_.extract(queue_.begin()).mapped());
            lock.unlock();
            const Cancelled cancelled = [&] { return ending_ || task.wanted.expired(); };
            if (!cancelled()) task.run(cancelled);
        }
        lock.lock();
        ++done_;
    }
    --working_;
    idle_.notify_all();
}

void Loader::wait() {
    std::unique_lock lock(mutex_);
    while (!idle_.wait_for(lock, std::chrono::seconds(2), [this] { return working_ == 0; })) {
        log::info("loading: {} of {} assets", done_, asked_);
    }
}

}  // namespace helio
