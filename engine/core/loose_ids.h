#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace helio {

/// The numbers of things that only components refer to. Those that no component has any more are used again.
class LooseIds {
public:
    void add(std::uint32_t id) {
        is_loose_.resize(std::max<std::size_t>(is_loose_.size(), id + 1));
        is_loose_[id] = true;
        ++added_;
    }

    bool has(std::uint32_t id) const { return id < is_loose_.size() && is_loose_[id]; }

    /// From now on it lasts.
    void keep(std::uint32_t id) {
        if (id < is_loose_.size()) is_loose_[id] = false;
    }

    std::optional<std::uint32_t> take_free() {
        if (free_.empty()) return std::nullopt;
        const std::uint32_t id = free_.back();
        free_.pop_back();
        return id;
    }

    /// A sweep takes time for each that is in use, so it waits for as many new ones.
    bool is_sweep_due() const { return added_ >= std::max<std::size_t>(1024, in_use_); }

    /// Frees those that are not in `used`, and returns them.
    std::vector<std::uint32_t> sweep(const std::vector<std::uint32_t>& used) {
        std::vector<bool> is_unused = is_loose_;
        for (const std::uint32_t id : used) {
            if (id < is_unused.size()) is_unused[id] = false;
        }
        std::vector<std::uint32_t> freed;
        for (std::uint32_t id = 0; id < is_unused.size(); ++id) {
            if (is_unused[id]) is_loose_[freed.emplace_back(id)] = false;
        }
        free_.insert(free_.end(), freed.rbegin(), freed.rend());
        added_ = 0;
        in_use_ = used.size();
        return freed;
    }

private:
    std::vector<bool> is_loose_;
    std::vector<std::uint32_t> free_;
    std::size_t added_ = 0;
    std::size_t in_use_ = 0;
};

}  // namespace helio
