#include "engine/render/texture_reader.h"

#include "engine/assets/patterns.h"
#include "engine/render/material.h"
#include "engine/world/generated.h"
#include "engine/world/loading.h"

namespace helio {

namespace gpu {
static Type describe(Tag<Wrap>) {
    return choice<Wrap>("wrap", {"repeat", "clamp", "mirror"});
}
}  // namespace gpu

static Type describe(Tag<Filter>) {
    return choice<Filter>("filter", {"smooth", "nearest"});
}

static Type describe(Tag<PatternKind>) {
    return choice<PatternKind>("pattern", {"checker", "stripes", "dots", "bricks", "noise"});
}

static Type describe(Tag<Pattern>) {
    return record<Pattern>("pattern", field("kind", &Pattern::kind, "What it shows."),
                           field("color", &Pattern::color, "One of its colours."),
                           field("second_color", &Pattern::second_color, "The other."),
                           field("cells", &Pattern::cells, "How many squares, stripes, dots or rows fit across it.")
                               .between(1, 1024),
                           field("pixels", &Pattern::pixels, "Its width and height.").between(1, 4096))
        .with_shorthand("kind");
}

namespace {

void read_file_image(Reader& reader, const Node& node, std::uint32_t& image) {
    FileName file;
    reader.read(node, file);
    if (!file) return;
    image = reader.resources().get<Materials>().add_image(
        require(reader, file.where, request_image(reader.resources().get<Loader>(), file.path)));
    reader.note_value(&image, sizeof image, Hash().add(image));
}

/// With random values, each copy gets a picture of its own.
void read_pattern_image(Reader& reader, const Node& node, std::uint32_t& image) {
    constexpr double kMostPictures = 4096;
    constexpr double kWhenUnbounded = 256;

    Patch patch = Patch::of(Pattern{});
    reader.read(type_of<Pattern>(), node, patch);
    const double copies = std::isfinite(reader.copies()) ? std::min(reader.copies(), kMostPictures) : kWhenUnbounded;
    std::vector<std::uint32_t> images(patch.is_random() ? static_cast<std::size_t>(copies) : 1);
    std::vector<std::pair<Pattern, Hash>> patterns;

    for (std::size_t copy = 0; copy < images.size(); ++copy) {
        auto& [pattern, key] = patterns.emplace_back(patch.make<Pattern>(copy), Hash());
        type_of<Pattern>().hash(&pattern, key);
        if (!admit_generated(reader, node.where, key.text(), 4.0 * pattern.pixels * pattern.pixels)) return;
    }

    for (std::size_t copy = 0; copy < images.size(); ++copy) {
        const auto& [pattern, key] = patterns[copy];
        const auto draw = [pattern = pattern](const Loader::Cancelled&) {
            return Hashed<Image>{draw_pattern(pattern)};
        };
        images[copy] =
            reader.resources().get<Materials>().add_image(reader.resources().get<Loader>().load<Hashed<Image>>(
                "pattern " + key.text(), Loader::Priority::normal, draw));
    }
    image = images.front();
    if (images.size() == 1) return reader.note_value(&image, sizeof image, {});
    reader.note_random(&image, sizeof image, {}, [images](void* value, std::uint64_t copy) {
        *static_cast<std::uint32_t*>(value) = images[copy % images.size()];
    });
}

void read_wraps(Reader& reader, const Node& node, std::array<gpu::Wrap, 2>& wraps) {
    const std::span<const Node> items = items_of(node);
    if (items.empty() || items.size() > 2) return reader.expected(node, "one way to wrap, or one for each direction");
    reader.read(items.front(), wraps[0]);
    reader.read(items.back(), wraps[1]);
}

std::optional<Conflict> check_map(const TextureMap& map) {
    if (map.image != 0) return std::nullopt;
    return Conflict{"file", "a texture needs a 'file' or a 'pattern'"};
}

}  // namespace

Type describe(Tag<TextureMap>) {
    static const Type file = custom("path", R"({"type": "string"})", read_file_image);
    static const Type wraps =
        custom("`repeat`, `clamp`, `mirror`, or a pair of those", R"({"type": ["string", "array"]})", read_wraps);
    static const Type pattern = indirect(type_of<Pattern>(), read_pattern_image);
    const Type type = record<TextureMap>(
        "texture", Field{"file", "A PNG, JPEG, BMP, TGA or GIF file.", &file, offsetof(TextureMap, image)},
        Field{"pattern", "A generated picture instead.", &pattern, offsetof(TextureMap, image)},
        Field{"wrap", "What lies beyond its edges. `repeat` if left out.", &wraps, offsetof(TextureMap, wrap)},
        field("filter", &TextureMap::filter, "`nearest` keeps its pixels sharp."),
        field("scale", &TextureMap::scale, "How often it repeats across and down."),
        field("rotation", &TextureMap::rotation, "Turns its coordinates anticlockwise, after `scale`."),
        field("offset", &TextureMap::offset, "Moves its coordinates, last."),
        field("uv", &TextureMap::uv_set, "Which of a mesh's sets of coordinates it uses.").between(0, 1));
    return checked(type, check_map).with_shorthand("file");
}

}  // namespace helio
