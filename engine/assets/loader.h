#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <typeindex>

namespace helio {

/// Something that is loading or has loaded. Copies share it. With the last copy it is freed, or its loading cancelled.
template <class T>
class Asset {
public:
    Asset() = default;

    /// One that needs no loading.
    explicit Asset(T value) {
        std::promise<T> ready;
        ready.set_value(std::move(value));
        result_ = std::make_shared<std::shared_future<T>>(ready.get_future());
    }

    explicit operator bool() const { return result_ != nullptr; }
    bool operator==(const Asset&) const = default;

    /// Waits for it. Throws what its loading threw.
    const T& get() const { return result_->get(); }

private:
    friend class Loader;
    std::shared_ptr<std::shared_future<T>> result_;
};

/// Loads assets on background threads, which exist only while there is work. Call it from one thread.
class Loader {
public:
    /// Whether nobody wants the result any more. Long work should ask now and then.
    using Cancelled = std::function<bool()>;

    enum class Priority {
        high,  ///< For what leads to more loading, as a model does.
        normal,
    };

    Loader();
    explicit Loader(int most_threads) : most_threads_(most_threads) {}
    ~Loader();

    /// The asset of this type and key. `make` runs only if no one holds it yet.
    template <class T>
    Asset<T> load(const std::string& key, Priority priority, std::function<T(const Cancelled&)> make) {
        std::weak_ptr<void>& cached = cache_[{typeid(T), key}];
        Asset<T> asset;
        asset.result_ = std::static_pointer_cast<std::shared_future<T>>(cached.lock());
        if (asset) return asset;
        auto work = std::make_shared<std::packaged_task<T(const Cancelled&)>>(std::move(make));
        cached = asset.result_ = std::make_shared<std::shared_future<T>>(work->get_future());
        enqueue(priority, {cached, [work](const Cancelled& cancelled) { (*work)(cancelled); }});
        return asset;
    }

    /// Waits until nothing is loading. If that takes long, it logs the progress.
    void wait();

private:
    struct Task {
        std::weak_ptr<void> wanted;
        std::function<void(const Cancelled&)> run;
    };

    void enqueue(Priority priority, Task task);
    void work();

    int most_threads_;
    std::map<std::pair<std::type_index, std::string>, std::weak_ptr<void>> cache_;
    std::vector<std::thread> threads_;
    std::atomic<bool> ending_ = false;

    std::mutex mutex_;  // guards the rest
    std::condition_variable idle_;
    std::multimap<Priority, Task> queue_;
    int working_ = 0;
    std::size_t asked_ = 0;
    std::size_t done_ = 0;
};

}  // namespace helio
