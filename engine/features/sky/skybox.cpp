#include "engine/features/sky/skybox.h"

#include "engine/core/text.h"
#include "engine/features/sky/sky_feature.h"
#include "engine/render/settings.h"

namespace helio {

void PanoramaFile::settle(Reader& reader) {
    panorama = require(reader, file.where, request_panorama(reader.resources().get<Loader>(), file.path));
}

void Faces::settle(Reader& reader) {
    const std::array files{&px, &nx, &py, &ny, &pz, &nz};
    for (std::size_t i = 0; i < files.size(); ++i) {
        const FileName& file = *files[i];
        images[i] = require(reader, file.where, request_image(reader.resources().get<Loader>(), file.path));
    }
}

static Type describe(Tag<PanoramaFile>) {
    return type_of<FileName>();  // its first member
}

static std::optional<Conflict> check_faces(const Faces& faces) {
    if (faces.px && faces.nx && faces.py && faces.ny && faces.pz && faces.nz) return std::nullopt;
    return Conflict{"", "a skybox needs all six faces: px, nx, py, ny, pz and nz"};
}

static Type describe(Tag<Faces>) {
    return checked(record<Faces>("faces", field("px", &Faces::px, "Seen toward +X."),
                                 field("nx", &Faces::nx, "Toward -X."), field("py", &Faces::py, "Above."),
                                 field("ny", &Faces::ny, "Below."), field("pz", &Faces::pz, "Toward +Z."),
                                 field("nz", &Faces::nz, "Toward -Z, where a camera looks at first.")),
                   check_faces);
}

static Type describe(Tag<SkyPreset>) {
    return choice<SkyPreset>("sky preset", {"none", "studio", "atmosphere"});
}

static std::optional<Conflict> check_source(const SkySource& sky) {
    const std::array given{static_cast<bool>(sky.hdr), static_cast<bool>(sky.faces), sky.preset != SkyPreset::none};
    if (std::count(given.begin(), given.end(), true) <= 1) return std::nullopt;
    return Conflict{"preset", "a sky has only one of 'hdr', 'faces' and 'preset'"};
}

/// A word alone is a preset, and a path alone a panorama.
template <class T>
static Type with_short_form(Type type) {
    type.json = R"({"type": "string"})";
    type.read = [](Reader& reader, const Node& node, void* value, const Range&) {
        const Node* lone = node.is_scalar() ? &node : node.find(Node::kLoneValue);
        if (lone == nullptr) return reader.read_fields(type_of<T>(), node, value);
        Node spelt_out = node;
        std::erase_if(spelt_out.children, [](const Node& given) { return given.key == Node::kLoneValue; });
        Node& source = spelt_out.ensure(lone->text.find('.') == std::string::npos ? "preset" : "hdr", node.where);
        if (source.is_null()) source.assign(*lone);
        reader.read_fields(type_of<T>(), spelt_out, value);
    };
    return type;
}

static Type describe(Tag<SkySource>) {
    return with_short_form<SkySource>(
        checked(record<SkySource>(
                    "sky",
                    field("hdr", &SkySource::hdr,
                          "A panorama: Radiance HDR, OpenEXR or an ordinary picture. A path alone stands for this.")
                        .fixed(),
                    field("faces", &SkySource::faces, "Six pictures instead, laid out as an OpenGL cube map.").fixed(),
                    field("preset", &SkySource::preset,
                          "A generated sky instead. An `atmosphere` follows the first directional light, and reddens "
                          "it. A word alone stands for this.")
                        .fixed(),
                    field("intensity", &SkySource::intensity, "Multiplies its light.").at_least(0),
                    field("haze", &SkySource::haze, "In an atmosphere: 1 is a clear day.").between(0, 50),
                    field("clouds", &SkySource::clouds, "In an atmosphere: how much of it they cover.").between(0, 1),
                    field("wind", &SkySource::wind, "In an atmosphere: how fast the clouds drift."),
                    field("ground", &SkySource::ground, "In an atmosphere: the land below the horizon.")),
                check_source));
}

static std::optional<Conflict> check_skybox(const Skybox& skybox) {
    if (!skybox.sky.exists() && skybox.next.exists()) return Conflict{"next", "'next' needs a first sky to fade from"};
    if (skybox.fade > 0 && !skybox.next.exists())
        return Conflict{"fade", "'fade' needs a 'next' sky in the scene's skybox"};
    return check_source(skybox.sky);
}

static Type describe(Tag<Skybox>) {
    const Type type = record<Skybox>(
        "skybox", field("visible", &Skybox::visible, "If not, it only gives light, and `background` shows."),
        field("rotation", &Skybox::rotation, "Degrees about Y. An atmosphere does not turn."),
        field("next", &Skybox::next, "A second sky."),
        field("fade", &Skybox::fade, "How far the first has given way to it.").between(0, 1));
    return with_short_form<Skybox>(checked(type.with_fields_of(&Skybox::sky), check_skybox));
}

void add_sky(Registry& registry) {
    Section section = setting_section<Skybox>("skybox", "What lies all around. It lights the scene too.");
    section.read = [read = section.read](Reader& reader, const Node& node) {
        const bool is_read = reader.succeeds([&] { read(reader, node); });
        if (reader.resources().get<Skybox>().sky.exists()) {
            reader.resources().get<Ambient>() = {LinearColor()};
        } else if (node.is_map() && node.find("preset") == nullptr && is_read) {
            reader.error(node.where, "a skybox needs one of 'hdr', 'faces' and 'preset'");
        }
    };
    registry.add_section(section);
    add_render_feature<SkyFeature>(registry);
}

}  // namespace helio
