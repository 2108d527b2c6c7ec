#include "engine/gpu_gl/gl_frames.h"

#include "engine/gpu_gl/gl_errors.h"

namespace helio::gpu {

GlFrames::GlFrames() {
    GLint bits = 0;
    glGetQueryiv(GL_TIMESTAMP, GL_QUERY_COUNTER_BITS, &bits);
    has_timers_ = bits > 0;
    if (has_timers_) glGetInteger64v(GL_TIMESTAMP, &device_epoch_ns_);
    host_epoch_ms_ = now_ms();
}

void GlFrames::mark(std::string_view name) {
    if (!has_timers_) return;
    if (spare_queries_.empty()) glCreateQueries(GL_TIMESTAMP, 1, &spare_queries_.emplace_back());
    open_.marks.push_back({spare_queries_.back(), name});
    spare_queries_.pop_back();
    glQueryCounter(open_.marks.back().query, GL_TIMESTAMP);
    glFlush();  // a driver that works tile by tile would otherwise stamp all marks of a batch at its last tile
}

void GlFrames::end() {
    open_.fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    ended_.push_back(std::exchange(open_, {}));
}

std::vector<Zone> GlFrames::finish_oldest() {
    constexpr GLuint64 kSecondInNs = 1'000'000'000;

    const Frame frame = std::move(ended_.front());
    ended_.pop_front();
    while (glClientWaitSync(frame.fence, 0, kSecondInNs) == GL_TIMEOUT_EXPIRED) {
    }
    glDeleteSync(frame.fence);

    std::vector<Zone> zones;
    double previous_ms = 0;
    for (const Mark& mark : frame.marks) {
        GLint64 stamp_ns = 0;
        glGetQueryObjecti64v(mark.query, GL_QUERY_RESULT, &stamp_ns);
        spare_queries_.push_back(mark.query);
        const double stamp_ms =
            std::max(previous_ms, host_epoch_ms_ + static_cast<double>(stamp_ns - device_epoch_ns_) / 1e6);
        if (!mark.name.empty() && previous_ms > 0)
            zones.push_back({Work::gpu, mark.name, previous_ms, stamp_ms - previous_ms});
        previous_ms = stamp_ms;
    }
    check_gl("draw the frame");
    return zones;
}

}  // namespace helio::gpu
