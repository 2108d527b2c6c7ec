#include "engine/app/overlay_painter.h"

#include <imgui.h>

#include "engine/render/shader_source.h"
#include "shaders/layout.h"

namespace helio {

OverlayPainter::OverlayPainter(gpu::Device& device) : device_(device), ring_(device) {
    using enum gpu::AttributeType;
    pipeline_ = {device, device.create_pipeline({.vertex = shader_source("overlay.vert", {}),
                                                 .fragment = shader_source("overlay.frag", {}),
                                                 .streams = {{sizeof(ImDrawVert)}},
                                                 .attributes = {{0, 0, float32, 2, offsetof(ImDrawVert, pos)},
                                                                {1, 0, float32, 2, offsetof(ImDrawVert, uv)},
                                                                {2, 0, unorm8, 4, offsetof(ImDrawVert, col)}},
                                                 .blend = gpu::Blend::premultiplied})};
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    unsigned char* pixels = nullptr;
    Size size;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    font_ = {device, {.format = gpu::Format::rgba8, .size = size}, {}};
    device.write({*font_}, std::as_bytes(std::span(pixels, size.area() * 4)));
}

OverlayPainter::~OverlayPainter() {
    ImGui::DestroyContext();
}

void OverlayPainter::begin(Size size) {
    ImGuiIO& io = ImGui::GetIO();
    const double now = now_ms();
    io.DeltaTime = std::clamp(static_cast<float>(now - std::exchange(last_ms_, now)) / 1000, 1e-4f, 1.0f);
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    ImGui::NewFrame();
}

void OverlayPainter::end(gpu::Texture picture) {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    ring_.turn();
    device_.begin_pass({.color = {picture}, .reads = {font_.at(SLOT_OWN)}});
    for (const ImDrawList* list : std::span(data.CmdLists, static_cast<std::size_t>(data.CmdListsCount))) {
        const std::vector<std::uint32_t> wide(list->IdxBuffer.begin(), list->IdxBuffer.end());
        const gpu::BufferRange indices = ring_.push(std::span(wide));
        device_.bind(*pipeline_,
                     {{ring_.push(std::span(list->VtxBuffer.begin(), list->VtxBuffer.end()))}, indices.buffer});
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            device_.bind_uniforms(SLOT_OBJECT,
                                  ring_.push_one(shader::OverlayData{{data.DisplaySize.x, data.DisplaySize.y, 0, 0},
                                                                     {clip.x, clip.y, clip.z, clip.w}}));
            const auto first_index =
                static_cast<std::uint32_t>(indices.offset / sizeof(std::uint32_t) + command.IdxOffset);
            device_.draw_indirect(
                ring_.push_one(gpu::DrawCommand{command.ElemCount, 1, first_index, command.VtxOffset}));
        }
    }
    device_.end_pass();
}

}  // namespace helio
