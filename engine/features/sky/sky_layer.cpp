#include "engine/features/sky/sky_layer.h"

#include "engine/features/sky/atmosphere.h"
#include "engine/features/sky/panoramas.h"

namespace helio {

// Floats of 32 bits throughout, since a sun can be brighter than 16 bits hold.
constexpr gpu::Format kLight = gpu::Format::rgba32f;
constexpr gpu::SamplerDesc kAround{.wrap_u = gpu::Wrap::repeat, .mipmaps = true};

SkyLayer::SkyLayer(RenderContext& context, const SkySource& source, int light_slot)
    : context_(context), source_(source) {
    gpu::Device& device = context.device;
    Resources& resources = context.world.resources;
    if (source.hdr) picture_ = {device, source.hdr.in(resources).panorama.get().content, kLight, kAround};
    if (source.faces) upload_faces(source.faces.in(resources));
    if (source.preset == SkyPreset::studio) picture_ = {device, draw_studio(), kLight, kAround};
    if (is_atmosphere()) clouds_ = {device, draw_cloud_noise(), gpu::Format::rgba8, kRepeating};

    // An atmosphere is smooth, and is blurred again whenever its sun moves.
    const int side =
        is_atmosphere() ? 64 : std::clamp(picture_.size().width / (source.faces ? 1 : 4), 128, 256) / 128 * 128;
    sharp_ = {device,
              {.format = kLight, .size = {side, side}, .shape = gpu::Shape::cube, .levels = levels_for({side, side})},
              {.mipmaps = true}};
    blurred_ = {device,
                {.format = kLight, .size = {side, side}, .shape = gpu::Shape::cube, .levels = SKY_LEVELS},
                {.mipmaps = true}};
    context.share(blurred_.at(light_slot));
}

void SkyLayer::upload_faces(const Faces& faces) {
    int side = 1;
    for (const auto& face : faces.images)
        side = std::max({side, face.get().content.size.width, face.get().content.size.height});
    const Size size{side, side};
    picture_ = {
        context_.device, {.size = size, .shape = gpu::Shape::cube, .levels = levels_for(size)}, {.mipmaps = true}};
    for (int layer = 0; layer < 6; ++layer) {
        const Image& given = faces.images.at(layer).get().content;
        const Image fitted = given.size == size ? Image() : resized(given, size, true);
        context_.device.write({*picture_, 0, layer},
                              std::as_bytes(std::span((given.size == size ? given : fitted).pixels)));
    }
    context_.device.make_mipmaps(*picture_);
}

void SkyLayer::update_atmosphere(const PlacedLight& sun) {
    const Vec3 to_sun = -sun.light.direction;
    data_.amounts.x *= sun.light.intensity;
    data_.amounts.z = source_.clouds;
    data_.sun = Vec4(to_sun, 0);
    // Clouds are high, and see the sun for longer.
    data_.sunlight = Vec4(sun_transmittance(glm::normalize(to_sun + Vec3(0, 0.03f, 0)), source_.haze),
                          0.3f * glm::smoothstep(0.05f, 0.2f, -to_sun.y));
    data_.wind = Vec4(glm::fract(Vec2(0.003f, 0.001f) * source_.wind * context_.lighting.clock.x), 0, 0);

    const std::tuple wanted(to_sun, source_.haze, source_.clouds, source_.ground.srgb);
    if (std::exchange(atmosphere_, wanted) == wanted) return;
    picture_ = {context_.device,
                draw_atmosphere(to_sun, source_.haze, source_.ground.linear()),
                kLight,
                {.wrap_u = gpu::Wrap::repeat}};
    stale_ = true;
}

Vec3 SkyLayer::prepare(const PlacedLight& sun, float opacity) {
    data_.amounts = Vec4(source_.intensity, opacity, 0, 0);
    if (is_atmosphere()) update_atmosphere(sun);
    const bool is_first = &source_ == &context_.world.resources.get<Skybox>().sky;
    backdrop_ = {.pipeline = pipeline("sky.frag", static_cast<bool>(source_.faces),
                                      is_first ? gpu::Blend::none : gpu::Blend::premultiplied),
                 .textures = {picture_.at(SLOT_OWN), clouds_.at(SLOT_OWN + 1)},
                 .object = context_.uniforms.push_one(data_)};
    return is_atmosphere() ? sun_transmittance(-sun.light.direction, source_.haze) : Vec3(1);
}

gpu::Pipeline SkyLayer::pipeline(const std::string& fragment, bool from_faces, std::optional<gpu::Blend> backdrop) {
    const std::string name =
        fmt::format("{} {} {} {}", fragment, from_faces, is_atmosphere(), backdrop == gpu::Blend::premultiplied);
    return context_.pipeline(name, [&](Defines defines) {
        if (!backdrop) defines.clear();
        defines.insert({{"FROM_FACES", from_faces}, {"ATMOSPHERE", is_atmosphere()}});
        return backdrop ? backdrop_pipeline_desc(fragment, defines, *backdrop)
                        : screen_pipeline_desc(fragment, defines);
    });
}

void SkyLayer::draw_cube(DrawCall call, const SampledTexture& cube, int level, shader::SkyData data) {
    for (int face = 0; face < 6; ++face) {
        data.face.x = static_cast<float>(face);
        data.face.y = static_cast<float>(cube.size().width >> level);
        call.object = context_.uniforms.push_one(data);
        context_.begin_pass({.color = {*cube, level, face}});
        context_.submit(call);
        context_.device.end_pass();
    }
}

void SkyLayer::draw_light() {
    if (!std::exchange(stale_, false)) return;
    context_.timed("sky light", [&] {
        shader::SkyData data = data_;
        data.wind = Vec4(0);  // the light must not depend on when it was last drawn
        const int pixels_across = picture_.size().width / (source_.faces ? 1 : 4);
        data.amounts.w =
            std::max(0.0f, std::log2(static_cast<float>(pixels_across) / static_cast<float>(sharp_.size().width)));
        const DrawCall capture{.pipeline = pipeline("sky_capture.frag", static_cast<bool>(source_.faces)),
                               .textures = backdrop_.textures};
        draw_cube(capture, sharp_, 0, data);
        context_.device.make_mipmaps(*sharp_);
        for (int face = 0; face < 6; ++face) context_.device.copy({*sharp_, 0, face}, {*blurred_, 0, face});

        const DrawCall blur{.pipeline = pipeline("sky_blur.frag", true), .textures = {sharp_.at(SLOT_OWN)}};
        for (int level = 1; level < SKY_LEVELS; ++level) {
            data.face.z =
                std::pow(static_cast<float>(level) / (SKY_LEVELS - 1), static_cast<float>(1 / SKY_LEVEL_CURVE));
            data.face.w =
                static_cast<float>(std::min((is_atmosphere() ? 2 : 6) << 2 * level, is_atmosphere() ? 128 : 2048));
            draw_cube(blur, blurred_, level, data);
        }
    });
}

}  // namespace helio
