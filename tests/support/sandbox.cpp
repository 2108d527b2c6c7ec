#include "tests/support/sandbox.h"

#include "engine/core/child_process.h"
#include "engine/core/files.h"

namespace helio {

Sandbox::Sandbox() {
    std::string name = std::filesystem::temp_directory_path() / "heliodor-test-XXXXXX";
    folder_ = ::mkdtemp(name.data());
}

Sandbox::~Sandbox() {
    std::filesystem::remove_all(folder_);
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
    write_file(path(name), bytes);
}

std::string Sandbox::read(const std::string& name) const {
    return read_file(path(name));
}

Outcome Sandbox::shell(const std::string& script) const {
    const char* const preamble =
        R"(cd "$1"; export PATH="$2:$PATH" SOURCE="$3"; unset DISPLAY WAYLAND_DISPLAY; exec >.out 2>.err; eval "$4")";
    const ChildProcess::Exit exit =
        ChildProcess({"bash", "-c", preamble, "bash", folder_, PROGRAM_DIR, SOURCE_DIR, script}).wait();
    return {exit.signal != 0 ? 128 + exit.signal : exit.status, read(".out"), read(".err")};
}

std::string Sandbox::succeed(const std::string& script) const {
    const Outcome outcome = shell("set -e; " + script);
    EXPECT_EQ(outcome.status, 0) << script << "\n" << outcome.out << outcome.err;
    EXPECT_THAT(outcome.err, Not(HasSubstr("warning: OpenGL:")));
    return outcome.out;
}

std::string Sandbox::on_display(const std::string& script) const {
    return succeed(R"(
        rm -f .display; mkfifo .display
        Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>.display 2>/dev/null &
        trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
        export DISPLAY=:$(cat .display | head -1)
        eventually() { for _ in $(seq 300); do "$@" && return; sleep 0.1; done; echo "never: $*" >&2; false; }
    )" + script);
}

std::string Sandbox::fail(int status, const std::string& script) const {
    const Outcome outcome = shell(script);
    EXPECT_EQ(outcome.status, status) << script << "\n" << outcome.out << outcome.err;
    return outcome.err;
}

Image Sandbox::render(const std::string& scene, const std::string& options) const {
    write("scene.yaml", scene);
    const Outcome outcome = shell("player render scene.yaml -o picture.png --size 64x64 " + options);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    return load_image(path("picture.png"));
}

glm::ivec3 rgb(const Image& image, int x, int y) {
    return image.at(x, y);
}

int srgb_level(double light) {
    light = std::min(light, 1.0);
    return static_cast<int>(
        std::lround(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055)));
}

}  // namespace helio
