// field_scene COUNT: writes the field workload for the player into the working directory.
#include <fstream>

#include "field.h"

using namespace field;

static std::ostream& operator<<(std::ostream& out, Vec3 v) {
    return out << '[' << v.x << ", " << v.y << ", " << v.z << ']';
}

static bool writeModel() {
    const Mesh mesh = boulderMesh();
    std::ofstream out("boulder.obj");
    for (const Vec3& v : mesh.positions) out << "v " << v.x << ' ' << v.y << ' ' << v.z << '\n';
    for (const Vec3& v : mesh.normals) out << "vn " << v.x << ' ' << v.y << ' ' << v.z << '\n';
    for (size_t i = 0; i < mesh.indices.size(); ++i)
        out << (i % 3 ? " " : "\nf ") << mesh.indices[i] + 1 << "//" << mesh.indices[i] + 1;
    return bool(out << std::endl);
}

static bool writeScene(int count) {
    std::ofstream out("field.yaml");
    out << "window: {size: [" << kWidth << ", " << kHeight << "]}\n"
        << "render: {msaa: 1, tonemap: none, shadows: {cascades: " << kCascades << ", size: " << kShadowSize
        << ", distance: " << kShadowDistance << ", split_blend: " << kSplitBlend << "}}\n"
        << "camera: {position: " << kEye << ", look_at: " << kTarget << ", fov: " << kFovDegrees << ", near: " << kNear
        << ", far: " << kFar << ", move: " << kVelocity << "}\n"
        << "background: " << kSky << "\nambient: " << kAmbient << "\nmaterials:\n"
        << "  grass: {shading: phong, specular: 0, casts_shadows: false, color: " << kGrass << "}\n"
        << "  stone: {shading: phong, specular: 0, color: " << kStone << "}\nentities:\n"
        << "  - light: {direction: " << kLightDirection << "}\n"
        << "  - {mesh: plane, material: grass, scale: " << 2 * kHalfExtent << "}\n";
    for (const Boulder& boulder : boulders(count)) {
        out << "  - {mesh: boulder.obj, material: stone, position: " << boulder.position
            << ", rotation: " << Vec3{0, boulder.yawDegrees, 0} << ", scale: " << boulder.scale << "}\n";
    }
    return bool(out.flush());
}

int main(int argc, char** argv) {
    if (argc == 2 && std::atoi(argv[1]) > 0) return writeModel() && writeScene(std::atoi(argv[1])) ? 0 : 3;
    std::fputs("usage: field_scene COUNT\n", stderr);
    return 2;
}
