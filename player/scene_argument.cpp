#include "player/scene_argument.h"

#include <set>
#include "engine/core/child_process.h"

#include "engine/core/text.h"
#include "engine/schema/json.h"
#include "player/replay_file.h"

namespace helio {

namespace fs = std::filesystem;

fs::path shipped_scene_folder() {
    return fs::weakly_canonical(fs::path(this_program()).parent_path() / "../share/heliodor/scenes");
}

std::vector<fs::path> shipped_scenes() {
    std::error_code missing;
    std::vector<fs::path> files(fs::directory_iterator(shipped_scene_folder(), missing), {});
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".yaml"; });
    std::sort(files.begin(), files.end(), [](const fs::path& a, const fs::path& b) { return a.stem() < b.stem(); });
    return files;
}

static fs::path find_scene(const std::string& argument) {
    std::error_code unknown;
    if (fs::exists(argument, unknown) && !fs::is_directory(argument, unknown)) return argument;
    if (argument.find_first_of("/.") != std::string::npos) return argument;  // reading it says what is wrong

    std::vector<std::string> names;
    for (const fs::path& file : shipped_scenes()) {
        if (file.stem() == argument) return file;
        names.push_back(file.stem());
    }
    if (fs::exists(argument + ".yaml", unknown)) return argument + ".yaml";
    throw InputError("'{}' is neither a file nor a shipped scene{}", argument,
                     suggest(argument, {names.begin(), names.end()}));
}

std::vector<std::string> SceneOptions::arguments() const {
    std::vector<std::string> all;
    for (const std::string& assignment : set) all.push_back("--set=" + assignment);
    if (!size.empty()) all.push_back("--size=" + size);
    if (!threads.empty()) all.push_back("--threads=" + threads);
    if (!replay.empty()) all.push_back("--replay=" + replay);
    return all;
}

int SceneOptions::threads_asked() const {
    return threads.empty() ? Jobs::cores() : parse_argument<int>("--threads", threads, {1, 4096});
}

int SceneOptions::threads_used() const {
    return std::min(threads_asked(), Jobs::cores());
}

/// A scene that shows one model. Nothing if the file is not one, going by its ending.
static std::optional<std::string> scene_for_model(const fs::path& file) {
    const std::set<std::string> endings{".3ds",  ".blend",   ".dae", ".fbx", ".glb",
                                        ".gltf", ".md5mesh", ".obj", ".ply", ".stl"};
    if (!endings.contains(lowercase(file.extension().string()))) return std::nullopt;
    const std::string quoted = to_json({.kind = Node::Kind::scalar, .text = "./" + file.filename().string()});
    return fmt::format(
        "camera: {{framing: {{}}, fov: 40, control: orbit}}\nskybox: {{preset: studio, visible: false}}\nbackground: "
        "\"#3a3d44\"\n"
        "entities: [{{name: model, model: {{file: {}}}}}]\n",
        quoted);
}

Scene load_scene_argument(const std::string& argument, const SceneOptions& options, const Registry& registry,
                          Lacking lacking, const decltype(SceneSource::on_file)& on_file) {
    const fs::path file = find_scene(argument);
    SceneSource source{file, options.set, scene_for_model(file), lacking == Lacking::fails, on_file};
    if (!options.size.empty()) {
        const auto size = parse_argument<Size>("--size", options.size, {1, 32768});
        source.overrides.push_back(fmt::format("window.size=[{}, {}]", size.width, size.height));
    }
    Scene scene = load_scene(source, registry);
    if (!options.replay.empty()) attach_replay(options.replay, scene);
    return scene;
}

std::vector<std::size_t> items_of_shard(const std::string& shard, std::size_t count) {
    const std::vector<std::string> parts = split(shard.empty() ? "1/1" : shard, '/');
    if (parts.size() != 2) throw InputError("--shard takes I/N, such as 2/4, not '{}'", shard);
    const int shards = parse_argument<int>("--shard", parts[1], {.least = 1});
    const int own = parse_argument<int>("--shard", parts[0], {1, static_cast<double>(shards)});
    std::vector<std::size_t> items;
    for (auto item = static_cast<std::size_t>(own - 1); item < count; item += static_cast<std::size_t>(shards))
        items.push_back(item);
    return items;
}

}  // namespace helio
