#pragma once

#include "engine/features/sound/sound.h"

namespace helio {

/// Makes a world's sounds heard, through OpenAL Soft. At most one exists at a time.
class Mixer {
public:
    static constexpr int kRate = 48'000;
    static constexpr std::size_t kVoices = 64;

    enum class Output {
        speakers,  ///< Without any, it warns once and stays silent.
        memory,    ///< For `mix_tick`.
    };

    explicit Mixer(Output output);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// After each tick. If more sounds play than there are voices, the loudest get them.
    void follow(World& world);

    /// Stops all voices, and forgets the world's clips. Sounds that still play come back with the next `follow`.
    void reset();

    /// Appends the next sixtieth of a second in stereo.
    void mix_tick(std::vector<float>& samples);

private:
    struct Audible;
    struct Voice {
        unsigned source = 0;
        unsigned buffer = 0;
        double time = 0;
        Vec3 position{0};

        bool is_wanted = false;
    };

    void place_listener(World& world);
    std::vector<Audible> loudest(World& world) const;
    void play(World& world, const Audible& audible);
    unsigned buffer_of(World& world, const Sound& sound);

    void* device_ = nullptr;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Voice> voices_;  // by entity
    std::map<std::pair<std::uint32_t, bool>, unsigned> buffers_;       // by clip, and whether in stereo
    std::optional<std::pair<Entity, Vec3>> listener_;
};

/// Stereo samples at Mixer::kRate as a WAV file of 16 bits.
void write_wav(const std::filesystem::path& path, const std::vector<float>& samples);

}  // namespace helio
