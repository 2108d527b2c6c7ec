#include "engine/features/sprites/sprite.h"

#include "engine/core/files.h"
#include "engine/features/sprites/font.h"
#include "engine/features/sprites/sprite_feature.h"
#include "engine/render/texture_reader.h"

namespace helio {

static Type describe(Tag<Anchor>) {
    return choice<Anchor>("anchor", {"world", "center", "left", "right", "top", "bottom", "top_left", "top_right",
                                     "bottom_left", "bottom_right"});
}

static Type describe(Tag<Flat>) {
    return record<Flat>(
        "flat", field("color", &Flat::color, "Multiplies its colours."),
        field("opacity", &Flat::opacity, "Multiplies its alpha.").between(0, 1),
        field("layer", &Flat::layer, "Higher layers cover lower ones. Within one, the nearer covers the farther.")
            .between(-32768, 32767),
        field("anchor", &Flat::anchor,
              "Puts it on the screen, with `position` counting from this place. The screen is 720 high there."),
        field("faces_camera", &Flat::faces_camera, "In the world, it always shows its front."));
}

void SpriteImage::settle(Reader& reader) const {
    reader.resources().get<Materials>().foreseen_pictures.push_back(map);
}

static Type describe(Tag<SpriteImage>) {
    return written_as(&SpriteImage::map);
}

static std::optional<Conflict> check_animation(const SpriteAnimation& animation) {
    if (!animation.frames.empty()) return std::nullopt;
    return Conflict{"frames", "an animation needs 'frames'"};
}

static Type describe(Tag<SpriteAnimation>) {
    return checked(
               record<SpriteAnimation>(
                   "animation",
                   field("frames", &SpriteAnimation::frames, "Cells of the grid, in the order they show.").at_least(0),
                   field("fps", &SpriteAnimation::fps, "Frames a second.").between(0, 1000),
                   field("loop", &SpriteAnimation::loop, "If not, the last frame stays.")),
               check_animation)
        .with_shorthand("frames");
}

static Type describe(Tag<SpriteAnimations>) {
    return indirect<SpriteAnimations>(map_of(type_of<SpriteAnimation>()), [](Reader& reader, const Node& node,
                                                                             SpriteAnimations& animations) {
        for (const Node& entry : reader.expect_map(node, "animation name") ? node.children : std::span<const Node>()) {
            const Reader::Scope scope(reader, entry.key);
            reader.read(
                entry,
                animations.emplace_back(reader.resources().get<Labels>().intern(entry.key), SpriteAnimation()).second);
        }
    });
}

static void check_sheet(Reader& reader, const Node& node, const Sprite& sprite) {
    const auto& labels = reader.resources().get<Labels>();
    std::vector<std::string_view> known;
    int last = sprite.frame;
    for (const auto& [name, animation] :
         sprite.animations ? sprite.animations.in(reader.resources()) : SpriteAnimations()) {
        known.emplace_back(labels[name]);
        last = std::max(last, *std::max_element(animation.frames.begin(), animation.frames.end()));
    }
    if (static_cast<std::size_t>(last) >= sprite.grid.area())
        reader.error(node.where, "the frame {} is beyond the grid's {} cells, which count from 0", last,
                     sprite.grid.area());
    if (sprite.animation && std::find(known.begin(), known.end(), labels[sprite.animation]) == known.end())
        reader.unknown(place_of(node, "animation"), "animation", labels[sprite.animation], known);
}

static Type describe(Tag<Sprite>) {
    Type type = record<Sprite>(
        "sprite",
        field("image", &Sprite::image,
              "Its `file` or `pattern`, and its `filter`, count. Without one it is a plain rectangle."),
        field("size", &Sprite::size, "Width and height. With 0, one metre high, or its own pixels on the screen.")
            .at_least(0),
        field("grid", &Sprite::grid, "Cuts the image into this many columns and rows.").between(1, 4096),
        field("frame", &Sprite::frame, "The cell to show, counting from 0 at the top left.").at_least(0),
        field("animations", &Sprite::animations, "Sequences of cells."),
        field("animation", &Sprite::animation, "The one that plays. It starts when this changes."));
    type.read = [](Reader& reader, const Node& node, void* value, const Range&) {
        if (reader.succeeds([&] { reader.read_fields(type_of<Sprite>(), node, value); }))
            check_sheet(reader, node, *static_cast<Sprite*>(value));
    };
    return type.with_fields_of(&Sprite::flat).with_shorthand("image");
}

void FontFile::settle(Reader& reader) {
    try {
        bytes = read_file(file.path);
        const Font readable(bytes, file.path);
        reader.note_value(nullptr, 0, Hash().add(bytes));
    } catch (const InputError& failure) {
        reader.error(file.where, "{}", failure.what());
    }
}

static Type describe(Tag<FontFile>) {
    return type_of<FileName>();  // its first member
}

static Type describe(Tag<Align>) {
    return choice<Align>("alignment", {"auto", "center", "left", "right"});
}

static Type describe(Tag<Text>) {
    return record<Text>(
               "text", field("string", &Text::string, "What it says. It may have several lines."),
               field("size", &Text::size, "The height of a line. With 0, one metre, or 32 on the screen.").at_least(0),
               field("align", &Text::align,
                     "Which part of each line is at the entity. `auto` is the side of its `anchor`."),
               field("font", &Text::font, "A TrueType or OpenType file. DejaVu Sans if left out."))
        .with_fields_of(&Text::flat)
        .with_shorthand("string");
}

static void animate_sprites(World& world) {
    const auto& sets = world.resources.get<Shelf<SpriteAnimations>>();
    if (sets.empty()) return;
    world.each_chunk(Query::with<Sprite>(), [&](const Chunk& chunk) {
        for (Sprite& sprite : chunk.write<Sprite>()) {
            if (!sprite.animations) continue;
            sprite.ticks = std::exchange(sprite.playing, sprite.animation) == sprite.animation ? sprite.ticks + 1 : 0;
            for (const auto& [name, animation] : sets[sprite.animations.id - 1]) {
                if (name != sprite.animation) continue;
                const auto step = static_cast<std::size_t>(sprite.ticks * double{animation.fps} / kTicksPerSecond);
                sprite.frame = animation.frames[animation.loop ? step % animation.frames.size()
                                                               : std::min(step, animation.frames.size() - 1)];
            }
        }
    });
}

void add_sprites(Registry& registry) {
    registry.add_component<Sprite>("sprite", "A flat picture in the entity's XY plane.");
    registry.add_component<Text>("text", "Letters in the entity's XY plane.");
    registry.add_system(
        {.name = "sprites", .stage = Stage::end_of_update, .start = animate_sprites, .run = animate_sprites});
    add_render_feature<SpriteFeature>(registry);
}

}  // namespace helio
