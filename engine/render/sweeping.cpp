#include "engine/render/sweeping.h"

#include "engine/render/material_reader.h"
#include "engine/world/label.h"

namespace helio {

static void find_offsets(const Type& within, const Type& wanted, std::size_t start, std::vector<std::size_t>& found) {
    if (&within == &wanted) return found.push_back(start);
    if (within.is_indirect) return;
    for (const Field& field : within.fields) {
        if (field.offset != Field::kElsewhere) find_offsets(*field.type, wanted, start + field.offset, found);
    }
}

/// Of every T in any component, enabled or not.
template <class T>
static std::vector<std::uint32_t> ids_in_use(World& world) {
    std::vector<std::uint32_t> ids;
    for (const ComponentKey& component : world.resources.get<Registry>().components()) {
        std::vector<std::size_t> offsets;
        find_offsets(*component.type, type_of<T>(), 0, offsets);
        if (offsets.empty()) continue;
        for (const Chunk& chunk : world.entities.chunks({})) {
            const std::byte* column = world.entities.find(chunk.entities().front(), component.id);
            for (std::size_t row = 0; column != nullptr && row < chunk.size(); ++row) {
                for (const std::size_t offset : offsets)
                    ids.push_back(reinterpret_cast<const T*>(column + row * component.type->size + offset)->id);
            }
        }
    }
    return ids;
}

bool is_swept(const ComponentKey& component) {
    std::vector<std::size_t> offsets;
    for (const Type* swept : {&type_of<Label>(), &type_of<MaterialRef>()})
        find_offsets(*component.type, *swept, 0, offsets);
    return !offsets.empty();
}

static void sweep_unused(World& world) {
    auto& labels = world.resources.get<Labels>();
    if (labels.is_sweep_due()) labels.sweep(ids_in_use<Label>(world));
    LooseIds& materials = world.resources.get<Materials>().loose;
    if (materials.is_sweep_due()) materials.sweep(ids_in_use<MaterialRef>(world));
}

void add_sweeping(Registry& registry) {
    registry.add_system({.name = "sweep", .stage = Stage::end_of_update, .run = sweep_unused});
}

}  // namespace helio
