#include "player/replay_file.h"

#include "engine/core/log.h"
#include "engine/core/text.h"
#include "player/measure/json.h"

namespace helio {
namespace {

constexpr int kReplayFormat = 1;

struct Header {
    int format = kReplayFormat;
    std::string replay_of;
    std::string workload_hash;
};

void to_json(Json& json, const Header& header) {
    json = {{"replay_of", header.replay_of}, {"format", header.format}, {"workload_hash", header.workload_hash}};
}

void from_json(const Json& json, Header& header) {
    header = {json.at("format"), json.at("replay_of"), json.at("workload_hash")};
}

float finite(const Json& number) {
    if (!(std::abs(number.get<double>()) < 1e30)) throw InputError("a number is too large");
    return number;
}

TickInput read_input(const Json& line, std::int64_t after) {
    constexpr double kLastTick = 1e9;  // half a year
    if (!(line.at("tick").get<double>() <= kLastTick) || line.at("tick").get<double>() < static_cast<double>(after))
        throw InputError("its tick is out of order, or beyond {}", kLastTick);
    TickInput input{line.at("tick")};
    const Json controls = line.value("controls", Json::object());
    for (const auto& control : controls.items()) input.controls[control.key()] = finite(control.value());
    if (line.contains("camera")) {
        const auto at = [&](std::size_t i) { return finite(line["camera"].at(i)); };
        input.camera = {{at(0), at(1), at(2)}, {at(3), at(4), at(5), at(6)}, at(7)};
    }
    return input;
}

}  // namespace

ReplayWriter::ReplayWriter(const std::filesystem::path& path, const Scene& scene) {
    if (std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) > 0 &&
        read_file(path).find(R"({"replay_of")") > 3) {
        throw InputError("{} exists, and is not a replay", path.string());
    }
    write_file(path, json_text(Header{.replay_of = scene.name, .workload_hash = scene.workload.text()}, -1));
    file_.emplace(path);
}

void ReplayWriter::add(const TickInput& input) {
    Json line{{"tick", input.tick}};
    if (!input.controls.empty()) line["controls"] = input.controls;
    if (const std::optional<CameraPose>& pose = input.camera) {
        line["camera"] = {pose->position.x, pose->position.y, pose->position.z, pose->rotation.w,
                          pose->rotation.x, pose->rotation.y, pose->rotation.z, pose->orthographic};
    }
    file_->append(json_text(line, -1));
}

void ReplayWriter::finish(std::int64_t ticks, const Hash& state) {
    file_->append(json_text({{"tick", ticks}, {"state_hash", state.text()}}, -1));
}

void attach_replay(const std::filesystem::path& path, Scene& scene) {
    const std::vector<std::string> lines = split(read_text(path, {.may_be_pipe = true}), '\n');
    const auto header = parse_stored<Header>(lines.front(), path.string(), kReplayFormat);
    if (header.workload_hash != scene.workload.text())
        log::warning("{} was recorded with another scene or other settings, so it may play out differently",
                     path.string());

    auto& replay = scene.resources.get<Replay>();
    replay.ticks = 0;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (lines[i].find_first_not_of(" \r") == std::string::npos) continue;
        try {
            const Json line = Json::parse(lines[i]);
            replay.ticks = replay.inputs.emplace_back(read_input(line, *replay.ticks)).tick;
            scene.resources.get<RecordedState>().hash = line.value("state_hash", "");
            scene.workload.add(*replay.ticks)
                .add(line.value("controls", Json()).dump())
                .add(line.value("camera", Json()).dump());
        } catch (const std::exception& failure) {
            throw InputError("{}:{}: the replay is damaged: {}", path.string(), i + 1, printable(failure.what()));
        }
    }
}

}  // namespace helio
