#include "engine/app/overlay.h"

#include <imgui.h>

#include "engine/app/inspector.h"
#include "engine/core/files.h"
#include "engine/core/log.h"
#include "engine/render/view.h"
#include "engine/world/contacts.h"

namespace helio {

static void save_screenshot(const Image& picture) {
    std::string name;
    for (int number = 1; name.empty() || std::filesystem::exists(name); ++number)
        name = fmt::format("screenshot-{}.png", number);
    try {
        write_file(name, encode_png(picture));
        log::info("saved {}", name);
    } catch (const MachineError& failure) {
        log::failure(failure);  // no reason to end the game
    }
}

Input Overlay::take_input(const Input& input) {
    open_ ^= input.pressed.contains("f1");
    paused_ = (paused_ != input.pressed.contains("f2")) || input.pressed.contains("f3");
    steps_once_ |= input.pressed.contains("f3");
    outlines_ ^= input.pressed.contains("f4");
    wants_screenshot_ |= input.pressed.contains("f12");
    if (!painter_ || !open_) return input;

    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {input.pointer.x, input.pointer.y};
    io.MouseDown[0] = input.down("mouse_left");
    io.MouseWheel = input.scroll;
    if (!io.WantCaptureMouse) return input;
    Input rest{.held = input.held, .pressed = input.pressed, .changes = input.changes};
    for (Input::Keys* keys : {&rest.held, &rest.pressed})
        std::erase_if(*keys, [](const std::string& key) { return key.starts_with("mouse_"); });
    std::erase_if(rest.changes,
                  [](const auto& change) { return change.first.starts_with("mouse_") && change.second != 0; });
    return rest;
}

void Overlay::add(const FrameRecord& frame) {
    constexpr std::size_t kKept = 120;
    if (!open_) return;
    frames_.push_back(frame);
    if (frames_.size() > kKept) frames_.pop_front();
}

void Overlay::show_times() {
    std::vector<float> times;
    double total_ms = 1e-9;
    double ticks = 0;
    std::map<std::pair<Work, std::string_view>, double> parts;
    for (const FrameRecord& frame : frames_) {
        total_ms += times.emplace_back(frame.frame_ms);
        ticks += static_cast<double>(frame.tick_ms.size());
        for (const Zone& zone : frame.zones)
            parts[{zone.work, zone.name}] += zone.elapsed_ms / static_cast<double>(frames_.size());
    }
    ImGui::Text("%.0f FPS, %.0f UPS", static_cast<double>(times.size()) * 1000 / total_ms, ticks * 1000 / total_ms);
    ImGui::PlotHistogram("##frames", times.data(), static_cast<int>(times.size()), 0, "frame time", 0, FLT_MAX,
                         {ImGui::GetContentRegionAvail().x, 50});
    if (!ImGui::CollapsingHeader("Time in a frame", ImGuiTreeNodeFlags_DefaultOpen)) return;
    for (const auto& [part, mean_ms] : parts) {
        if (mean_ms >= 0.005)
            ImGui::TextUnformatted(
                fmt::format("{:8}{:12}{:8.2f} ms", work_name(part.first), part.second, mean_ms).c_str());
    }
}

void Overlay::show_outlines(World& world, Size size) {
    const std::optional<View> view = main_view(world, size);
    const auto& outlines = world.resources.get<ColliderQueries>().outlines;
    if (!view || !outlines) return;
    const Mat4 to_clip = view->view_projection();
    const auto pixel = [&](const Vec4& clip) {
        return ImVec2((1 + clip.x / clip.w) * static_cast<float>(size.width) / 2,
                      (1 - clip.y / clip.w) * static_cast<float>(size.height) / 2);
    };
    const std::vector<Vec3> ends = outlines(world);
    for (std::size_t i = 0; i < ends.size(); i += 2) {
        Vec4 near = to_clip * Vec4(ends[i], 1);
        Vec4 far = to_clip * Vec4(ends[i + 1], 1);
        if (near.w - near.z > far.w - far.z) std::swap(near, far);
        if (far.w <= far.z) continue;
        if (near.w < near.z) near = glm::mix(near, far, (near.z - near.w) / (near.z - near.w + far.w - far.z));
        ImGui::GetBackgroundDrawList()->AddLine(pixel(near), pixel(far), IM_COL32(60, 255, 90, 255));
    }
}

bool Overlay::draw(World& world, const RenderTarget& target) {
    if (std::exchange(wants_screenshot_, false)) save_screenshot(target.read());
    if (!open_ && !outlines_ && message.empty()) return false;
    if (!painter_) painter_.emplace(device_);
    painter_->begin(target.size());
    if (outlines_) show_outlines(world, target.size());

    bool changed = false;
    if (open_) {
        ImGui::SetNextWindowPos({8, 8}, ImGuiCond_Once);
        ImGui::SetNextWindowSize({330, static_cast<float>(target.size().height) - 16}, ImGuiCond_Once);
        ImGui::Begin("Heliodor (F1)", &open_);
        ImGui::Checkbox("Pause (F2)", &paused_);
        ImGui::SameLine();
        if (ImGui::Button("Step (F3)")) paused_ = steps_once_ = true;
        ImGui::Checkbox("Colliders (F4)", &outlines_);
        ImGui::SameLine();
        wants_screenshot_ = ImGui::Button("Screenshot (F12)");
        show_times();
        if (ImGui::CollapsingHeader("Entities", ImGuiTreeNodeFlags_DefaultOpen))
            changed = show_inspector(world, inspected_, can_edit);
        ImGui::End();
    }
    if (!message.empty()) {
        ImGui::SetNextWindowPos({0, static_cast<float>(target.size().height)}, ImGuiCond_Always, {0, 1});
        ImGui::SetNextWindowSize({static_cast<float>(target.size().width), 0});
        ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(120, 16, 16, 255));
        ImGui::Begin("message", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs);
        ImGui::TextWrapped("%.2000s", message.c_str());
        ImGui::End();
        ImGui::PopStyleColor();
    }
    painter_->end(*target.picture());
    return changed;
}

}  // namespace helio
