#include "engine/features/sprites/sprite_feature.h"

#include <numeric>

#include "engine/world/transform.h"

namespace helio {

constexpr std::size_t kGroupsInPage = 8;

void SpriteFeature::prepare() {
    context_.profiler.measure(Work::prepare, "sprites", [&] {
        if (!atlas_ && scene_has<Text>(context_.world)) atlas_.emplace(context_.device);
        find_pictures();
        calls_.clear();
        if (!context_.priming) return make_quads(), upload_quads();
        for (QuadKey page = 0; page * kGroupsInPage <= groups_.size(); ++page) {
            for (const QuadKey key : {page, page | kOnScreen}) add_call(key, context_.uniforms.push_one(Quad{}), 0, 1);
        }
    });
}

void SpriteFeature::find_pictures() {
    Resources& resources = context_.world.resources;
    const auto& images = resources.get<Shelf<SpriteImage>>();
    while (pictures_.size() <= images.size()) {
        const TextureMap& map = images[pictures_.size() - 1].map;
        const TextureLayout::Place place = resources.get<Looks>().textures().place(TextureLayout::Use::of(map, true));
        const auto number =
            static_cast<std::size_t>(std::find(groups_.begin(), groups_.end(), place.group) - groups_.begin());
        if (number == groups_.size()) groups_.push_back(place.group);
        const Size size = resources.get<Materials>().image(map.image).size;
        const Vec2 pixels(size.width, size.height);
        pictures_.push_back({{SPRITE_FIRST_GROUP + number % kGroupsInPage, place.layer},
                             static_cast<std::uint8_t>(number / kGroupsInPage),
                             pixels,
                             (map.filter == Filter::nearest ? 0.05f : 0.5f) / pixels});
    }
}

void SpriteFeature::make_quads() {
    World& world = context_.world;
    const QuadMaker maker(*context_.view, pictures_);
    const std::vector<Chunk> chunks = world.entities.chunks(Query::with<Sprite, Position, Rotation, Scale>());
    parts_.resize(chunks.size() + 1);
    for (Quads& part : parts_) {
        part.quads.clear();
        part.keys.clear();
    }
    world.jobs.for_each(chunks.size(), [&](std::size_t i) { maker.add_sprites(chunks[i], parts_[i]); });
    for (const Chunk& chunk : world.entities.chunks(Query::with<Text, Position, Rotation, Scale>()))
        maker.add_texts(chunk, *atlas_, world.resources, parts_.back());
}

void SpriteFeature::upload_quads() {
    keys_.clear();
    std::vector<std::size_t> firsts;
    for (const Quads& part : parts_) {
        firsts.push_back(keys_.size());
        keys_.insert(keys_.end(), part.keys.begin(), part.keys.end());
    }
    sorted_.sort(keys_);

    const gpu::UploadRing::Allocation memory = context_.uniforms.allocate(keys_.size() * sizeof(Quad));
    auto* const quads = reinterpret_cast<Quad*>(memory.memory);
    context_.world.jobs.for_each(parts_.size(), [&](std::size_t part) {
        const std::vector<Quad>& own = parts_[part].quads;
        for (std::size_t i = 0; i < own.size(); ++i) quads[sorted_.places[firsts[part] + i]] = own[i];
    });

    const auto call_of = [&](std::size_t i) { return keys_[sorted_.order[i]] & kCallBits; };
    for (std::size_t first = 0, next = 0; first < keys_.size(); first = next) {
        if (sorted_.takes_one_call) next = keys_.size();
        while (next < keys_.size() && call_of(next) == call_of(first)) ++next;
        add_call(call_of(first), memory.range, first, next - first);
    }
}

void SpriteFeature::add_call(QuadKey key, const gpu::BufferRange& quads, std::size_t first, std::size_t count) {
    const bool on_screen = key >= kOnScreen;
    const std::size_t first_group = (key & 255) * kGroupsInPage;
    const int groups = static_cast<int>(std::min(groups_.size() - first_group, kGroupsInPage));
    const auto describe = [&](const Defines& /*scene*/) {
        using enum gpu::AttributeType;
        const Defines defines{{"ON_SCREEN", on_screen}, {"GROUPS", groups}, {"GLYPHS", atlas_.has_value()}};
        return gpu::PipelineDesc{.vertex = shader_source("sprite.vert", defines),
                                 .fragment = shader_source("sprite.frag", defines),
                                 .streams = {{sizeof(Quad), true}},
                                 .attributes = {{0, 0, float32, 3, offsetof(Quad, center)},
                                                {1, 0, float32, 3, offsetof(Quad, right)},
                                                {2, 0, float32, 3, offsetof(Quad, up)},
                                                {3, 0, unorm16, 4, offsetof(Quad, area)},
                                                {4, 0, unorm8, 4, offsetof(Quad, color)},
                                                {5, 0, uint16, 2, offsetof(Quad, picture)}},
                                 .depth_test = !on_screen,
                                 .blend = gpu::Blend::premultiplied};
    };
    DrawCall& call = calls_.emplace_back(DrawCall{
        .pipeline = context_.pipeline(fmt::format("sprites {} {} {}", on_screen, groups, atlas_.has_value()), describe),
        .vertices = 6,
        .instances = static_cast<int>(count),
        .triangles = 2 * count});
    call.input.streams[0] = {quads.buffer, quads.offset + first * sizeof(Quad)};
    if (atlas_) call.textures.push_back(atlas_->texture().at(SLOT_OWN));
    for (int i = 0; i < groups; ++i)
        call.textures.push_back(
            context_.materials.group(groups_[first_group + static_cast<std::size_t>(i)], SLOT_OWN + 1 + i));
}

void SpriteFeature::draw(Layer layer, RenderTarget& /*target*/) {
    if (layer != Layer::sprites || calls_.empty()) return;
    context_.counts.visible += keys_.size();
    context_.timed("sprites", [&] {
        for (const DrawCall& call : calls_) context_.submit(call);
    });
}

}  // namespace helio
