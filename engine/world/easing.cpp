#include "engine/world/easing.h"

#include <cstring>

namespace helio {

static float eased(float share, Ease ease) {
    switch (ease) {
        case Ease::smooth: return share * share * (3 - 2 * share);
        case Ease::in: return share * share;
        case Ease::out: return share * (2 - share);
        default: return share;
    }
}

void Easing::start(const World& world, const Target& target, std::size_t offset,
                   std::function<void(World&, float)> step) {
    running_[key_of(target, offset)] = {world.tick, pace, std::move(step)};
}

void Easing::stop(const Target& target, std::size_t offset) {
    running_.erase(key_of(target, offset));
}

void Easing::advance(World& world) {
    for (auto entry = running_.begin(); entry != running_.end();) {
        const Running& running = entry->second;
        const std::int64_t done = world.tick - running.start;
        running.step(world,
                     eased(static_cast<float>(done) / static_cast<float>(running.pace.ticks), running.pace.ease));
        entry = done >= running.pace.ticks ? running_.erase(entry) : std::next(entry);
    }
}

void change_value(World& world, const Target& target, const Patch& patch, std::uint64_t copy) {
    using Bytes = std::vector<std::byte>;
    auto& easing = world.resources.get<Easing>();
    auto* value = static_cast<std::byte*>(target.find(world, target.entity));
    for (const Patch::Given& field : patch.given()) easing.stop(target, field.offset);
    if (easing.pace.ticks == 0) return patch.apply(value, copy);

    const Bytes before(value, value + patch.bytes().size());
    patch.apply(value, copy);
    for (const Patch::Given& field : patch.given()) {
        if (field.mix == nullptr) continue;
        const Bytes from(&before[field.offset], &before[field.offset] + field.size);
        const Bytes to(value + field.offset, value + field.offset + field.size);
        std::memcpy(value + field.offset, from.data(), field.size);
        easing.start(world, target, field.offset,
                     [target, from, to, offset = field.offset, mix = field.mix](World& in, float share) {
                         auto* current = static_cast<std::byte*>(target.find(in, target.entity));
                         if (current == nullptr) return;
                         share < 1 ? mix(from.data(), to.data(), share, current + offset)
                                   : void(std::memcpy(current + offset, to.data(), to.size()));
                     });
    }
}

}  // namespace helio
