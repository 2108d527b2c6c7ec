#include "engine/render/grouping.h"

#include <algorithm>
#include <numeric>

namespace helio {
namespace {

constexpr std::size_t kBands = 16;
constexpr std::size_t kBandsInLevel = 4;
constexpr std::size_t kLevels = 64;

class Grouper {
public:
    Grouper(const Meshes& meshes, std::span<const LookId> looks, VisibleRows& visible)
        : meshes_(meshes),
          looks_(looks),
          visible_(visible),
          chunk_(*visible.chunk),
          unsorted_(visible.rows),
          rows_(unsorted_.data(), visible.count) {
        if (chunk_->has<MaterialRef>()) materials_ = chunk_->read<MaterialRef>();
    }

    void run() {
        const std::array<CoarseDepth, kChunkRows>& depths = visible_.depths;
        CoarseDepth least = depths[rows_[0]];
        CoarseDepth most = least;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const CoarseDepth depth = depths[rows_.size() == chunk_->size() ? i : rows_[i]];
            least = std::min(least, depth);
            most = std::max(most, depth);
        }
        const bool is_uniform = differs_only_in_level();
        // Bands are as narrow as this chunk's spread of depths allows. Levels already cut it into many runs.
        const int bands = is_uniform && visible_.has_levels ? kBandsInLevel : kBands;
        while ((most >> shift_) - (least >> shift_) >= bands) ++shift_;

        if (!is_uniform) return sort_by_key();
        if (!visible_.has_levels) return count_into<kBands>([&](std::size_t row) { return band_of(row); });
        count_into<kLevels * kBandsInLevel>(
            [&](std::size_t row) { return visible_.levels[row] * kBandsInLevel + band_of(row) % kBandsInLevel; });
    }

private:
    /// The bands are consecutive, so their remainders tell them apart.
    std::size_t band_of(std::size_t row) const { return (visible_.depths[row] >> shift_) % kBands; }

    bool mirrors(std::size_t row) const {
        if (chunk_->has<WorldTransform>()) return chunk_->read<WorldTransform>()[row].matrix.mirrors();
        const Vec3& scale = chunk_->read<Scale>()[row].value;
        return scale.x * scale.y * scale.z < 0;
    }

    LookId look_of(std::size_t row) const {
        if (!materials_.empty()) return looks_[materials_[row].id];
        return meshes_[chunk_.mesh(row)].first_material ? Looks::kOwn : looks_[0];
    }

    DrawKey key_of(std::size_t row) const {
        return {look_of(row), visible_.may_mirror && mirrors(row), visible_.levels[row], chunk_.mesh(row).id};
    }

    bool differs_only_in_level() const {
        const LookId first = look_of(rows_[0]);
        return visible_.has_one_mesh && !visible_.may_mirror &&
               (materials_.empty() || std::all_of(rows_.begin(), rows_.end(), [&](std::size_t row) {
                    return looks_[materials_[row].id] == first;
                }));
    }

    void add_run(std::size_t first, std::uint32_t count) {
        const std::size_t row = visible_.rows[first];
        const auto middle_of_band =
            static_cast<CoarseDepth>((visible_.depths[row] >> shift_ << shift_) + (1 << shift_) / 2);
        visible_.runs.push_back({key_of(row), middle_of_band, static_cast<std::uint16_t>(first), count});
    }

    void sort_by_key() {
        constexpr int kRowBits = std::bit_width(kChunkRows - 1);
        std::array<std::uint64_t, kChunkRows> sorted;
        for (std::size_t i = 0; i < rows_.size(); ++i)
            sorted[i] = (key_of(rows_[i]).order() * kBands + band_of(rows_[i])) << kRowBits | rows_[i];
        std::sort(sorted.begin(), sorted.begin() + rows_.size());
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            visible_.rows[i] = sorted[i] % kChunkRows;
            if (i == 0 || sorted[i] >> kRowBits != sorted[i - 1] >> kRowBits) add_run(i, 0);
            ++visible_.runs.back().count;
        }
    }

    /// A counting sort.
    template <std::size_t buckets, class BucketOf>
    void count_into(const BucketOf& bucket_of) {
        std::array<std::uint32_t, buckets> counts{};
        for (const std::uint16_t row : rows_) ++counts[bucket_of(row)];
        std::array<std::uint32_t, buckets> ends{};
        std::exclusive_scan(counts.begin(), counts.end(), ends.begin(), 0u);
        for (const std::uint16_t row : rows_) visible_.rows[ends[bucket_of(row)]++] = row;
        for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
            if (counts[bucket] > 0) add_run(ends[bucket] - counts[bucket], counts[bucket]);
        }
    }

    const Meshes& meshes_;
    std::span<const LookId> looks_;
    VisibleRows& visible_;
    const DrawableChunk& chunk_;
    const std::array<std::uint16_t, kChunkRows> unsorted_;
    std::span<const std::uint16_t> rows_;
    std::span<const MaterialRef> materials_;
    int shift_ = 0;
};

}  // namespace

void group_rows(const Meshes& meshes, std::span<const LookId> looks, VisibleRows& visible) {
    if (visible.count > 0) Grouper(meshes, looks, visible).run();
}

}  // namespace helio
