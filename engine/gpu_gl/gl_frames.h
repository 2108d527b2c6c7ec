#pragma once

#include <glad/gl.h>

#include <deque>
#include <vector>

#include "engine/core/profiler.h"

namespace helio::gpu {

/// The fences and timer queries of the frames in flight.
class GlFrames {
public:
    GlFrames();

    void begin() { mark({}); }
    void mark(std::string_view name);
    void end();
    std::size_t in_flight() const { return ended_.size(); }
    std::vector<Zone> finish_oldest();

private:
    struct Mark {
        GLuint query;
        std::string_view name;
    };

    struct Frame {
        std::vector<Mark> marks;
        GLsync fence = nullptr;
    };

    bool has_timers_ = false;
    GLint64 device_epoch_ns_ = 0;
    double host_epoch_ms_ = 0;
    Frame open_;
    std::deque<Frame> ended_;
    std::vector<GLuint> spare_queries_;
};

}  // namespace helio::gpu
