#include "engine/render/batching.h"

#include <algorithm>

namespace helio {
namespace {

struct PlacedRun {
    std::uint64_t order;
    VisibleRows::Run* run;
    const VisibleRows* rows;
};

/// Near to far in slabs that each reach a fifth farther, and by key within those.
std::uint64_t order_of(const VisibleRows::Run& run) {
    constexpr int kSlabBits = 5;
    return (std::uint64_t{run.depth} >> kSlabBits << DrawKey::kBits | run.key.order()) << kSlabBits |
           run.depth % (1u << kSlabBits);
}

class Batcher {
public:
    Batcher(World& world, const View& view, const BatchRules& rules)
        : meshes_(world.resources.get<Meshes>()), looks_(world.resources.get<Looks>()), view_(view), rules_(rules) {}

    /// The runs have one key, and their instances follow each other.
    void add(std::span<const PlacedRun> runs, std::uint32_t instances) {
        const DrawKey& key = runs.front().run->key;
        const Mesh& mesh = meshes_[{key.mesh}];
        const bool slotted = key.look == Looks::kOwn;
        for (const MeshPart& part : mesh.data->parts(key.level)) {
            const Look& look = looks_.all()[slotted ? looks_.ids()[*mesh.first_material + part.slot] : key.look];
            std::optional<Variant> variant = Variant::of(look, part, mesh.is_posed(), slotted, rules_.purpose);
            if (!variant) continue;
            variant->mirrored = key.mirrored;
            if (rules_.bindless) variant = variant->without_groups();
            const gpu::DrawCommand command{part.index_count, instances, mesh.data->first_index + part.first_index,
                                           mesh.data->first_vertex, runs.front().run->first_instance};
            for (const Variant& step : variant->steps())
                look.alpha == Alpha::blend ? add_blended(runs, part, step, command) : opaque_[step].push_back(command);
        }
    }

    void finish(Batches& made) {
        for (auto& [variant, commands] : opaque_) made.opaque.push_back({variant, std::move(commands)});
        std::stable_sort(blended_.begin(), blended_.end(),
                         [](const Blended& a, const Blended& b) { return a.distance > b.distance; });
        for (const Blended& item : blended_) {
            Variant variant = blended_variants_[item.variant];
            // The inside of something two-sided goes before its outside. A single face has no inside.
            if (variant.cull == gpu::Cull::none && item.command.index_count > 6) {
                variant.cull = gpu::Cull::front;
                append(made.blended, variant, item.command);
                variant.cull = gpu::Cull::back;
            }
            append(made.blended, variant, item.command);
        }
    }

private:
    struct Blended {
        float distance;
        std::size_t variant;
        gpu::DrawCommand command;
    };

    void add_blended(std::span<const PlacedRun> runs, const MeshPart& part, const Variant& variant,
                     gpu::DrawCommand command) {
        const Vec3 forward = view_.forward();
        command.instance_count = 1;
        for (const PlacedRun& placed : runs) {
            for (std::size_t i = 0; i < placed.run->count; ++i, ++command.first_instance) {
                const Vec3 center = placed.rows->chunk->matrix(placed.rows->rows[placed.run->first_row + i])
                                        .transform_point(part.center);
                blended_.push_back({glm::dot(center - view_.eye, forward), blended_variants_.size(), command});
            }
        }
        blended_variants_.push_back(variant);
    }

    static void append(std::vector<Batch>& batches, const Variant& variant, const gpu::DrawCommand& command) {
        if (batches.empty() || batches.back().variant != variant) batches.push_back({variant});
        batches.back().commands.push_back(command);
    }

    const Meshes& meshes_;
    const Looks& looks_;
    const View& view_;
    BatchRules rules_;
    std::map<Variant, std::vector<gpu::DrawCommand>> opaque_;
    std::vector<Blended> blended_;
    std::vector<Variant> blended_variants_;
};

}  // namespace

Batches make_batches(World& world, VisibleSet& visible, const View& view, const BatchRules& rules) {
    std::vector<PlacedRun> runs;
    for (VisibleRows& rows : visible) {
        for (VisibleRows::Run& run : rows.runs) runs.push_back({order_of(run), &run, &rows});
    }
    std::stable_sort(runs.begin(), runs.end(),
                     [](const PlacedRun& a, const PlacedRun& b) { return a.order < b.order; });

    Batcher batcher(world, view, rules);
    std::uint32_t instances = 0;
    for (auto first = runs.begin(), next = first; first != runs.end(); first = next) {
        for (; next != runs.end() && next->run->key == first->run->key; ++next)
            next->run->first_instance = std::exchange(instances, instances + next->run->count);
        batcher.add({first, next}, instances - first->run->first_instance);
    }
    Batches made{.instances = instances};
    batcher.finish(made);
    return made;
}

std::uint64_t triangles_in(const Batch& batch) {
    std::uint64_t total = 0;
    for (const gpu::DrawCommand& command : batch.commands)
        total += std::uint64_t{command.instance_count} * (command.index_count / 3);
    return batch.variant.topology == gpu::Topology::triangles ? total : 0;
}

void cut_into_parts(std::vector<Batch>& batches) {
    constexpr std::uint64_t kParts = 4;
    constexpr std::uint64_t kFewestTriangles = 10'000;
    std::uint64_t triangles = 0;
    for (const Batch& batch : batches) triangles += triangles_in(batch);
    const std::uint64_t part_size = std::max(triangles / kParts + 1, kFewestTriangles);

    std::uint64_t in_part = 0;
    for (Batch& whole : std::exchange(batches, {})) {
        if (whole.variant.topology != gpu::Topology::triangles) {
            batches.push_back(std::move(whole));
            continue;
        }
        bool is_open = false;
        for (gpu::DrawCommand rest : whole.commands) {
            const std::uint64_t each = std::max(rest.index_count / 3, 1u);
            while (rest.instance_count > 0) {
                if (!is_open) batches.push_back({whole.variant});
                Batch& batch = batches.back();
                const auto taken = static_cast<std::uint32_t>(
                    std::min<std::uint64_t>(rest.instance_count, (part_size - in_part + each - 1) / each));
                batch.commands.emplace_back(rest).instance_count = taken;
                rest.first_instance += taken;
                rest.instance_count -= taken;
                in_part += taken * each;
                batch.kick = in_part >= part_size;
                is_open = !batch.kick;
                if (batch.kick) in_part = 0;
            }
        }
    }
}

}  // namespace helio
