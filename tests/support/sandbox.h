#pragma once

#include <gmock/gmock.h>

#include <filesystem>

#include "engine/assets/image.h"

namespace helio {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The start of a scene that is two metres across, seen along -Z.
inline const std::string kFlatView =
    "render: {tonemap: none, msaa: 1}\nbackground: black\ncamera: {position: [0, 0, 5], orthographic: 2}\n";

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// A test with a folder of its own, in which it runs the real programs.
class Sandbox : public testing::Test {
protected:
    Sandbox();
    ~Sandbox() override;

    std::filesystem::path path(const std::string& name) const { return folder_ / name; }
    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

    /// Runs bash in the folder, with no display. `player` is on the path, and $SOURCE is the source tree.
    Outcome shell(const std::string& script) const;

    /// Its standard output. The test fails unless it exits with 0, and the driver has reported no error.
    std::string succeed(const std::string& script) const;

    /// Its standard error. The test fails unless it exits with `status`.
    std::string fail(int status, const std::string& script) const;

    /// As `succeed`, on a display of its own. `eventually` repeats a command until it succeeds.
    std::string on_display(const std::string& script) const;

    /// A scene's picture, 64x64 unless `options` say otherwise.
    Image render(const std::string& scene, const std::string& options = "") const;

private:
    std::filesystem::path folder_;
};

/// Red, green and blue of a pixel.
glm::ivec3 rgb(const Image& image, int x, int y);

/// The level in a PNG of an amount of light.
int srgb_level(double light);

MATCHER_P4(IsColor, red, green, blue, tolerance, "") {
    *result_listener << "which is (" << arg.r << ", " << arg.g << ", " << arg.b << ")";
    return std::abs(arg.r - red) <= tolerance && std::abs(arg.g - green) <= tolerance &&
           std::abs(arg.b - blue) <= tolerance;
}

}  // namespace helio
