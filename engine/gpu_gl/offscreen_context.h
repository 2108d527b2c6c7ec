#pragma once

namespace helio::gpu {

/// An OpenGL 4.5 context through EGL, current on the thread that made it: on a GPU if one works, and else on Mesa's
/// software renderer.
class OffscreenContext {
public:
    using Function = void (*)();

    OffscreenContext();
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

    static Function find_function(const char* name);

private:
    bool open(void* display);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace helio::gpu
