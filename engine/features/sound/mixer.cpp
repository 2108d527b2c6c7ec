#include "engine/features/sound/mixer.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <fcntl.h>
#include <unistd.h>

#include "engine/core/log.h"
#include "engine/world/camera.h"
#include "engine/world/hierarchy.h"
#include "engine/world/transform.h"

namespace helio {
namespace {

/// The sound systems under OpenAL print pages of their own when there is no device.
ALCdevice* open_quietly() {
    const int saved = ::dup(STDERR_FILENO);
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    ::dup2(nowhere, STDERR_FILENO);
    ALCdevice* device = alcOpenDevice(nullptr);
    ::dup2(saved, STDERR_FILENO);
    for (const int descriptor : {saved, nowhere}) ::close(descriptor);
    return device;
}

/// A jump is no movement, and must not be heard as one.
Vec3 velocity_between(const Vec3& before, const Vec3& now) {
    constexpr float kFastest = 250;
    const Vec3 velocity = (now - before) / kTickSeconds;
    return glm::length(velocity) < kFastest ? velocity : Vec3(0);
}

}  // namespace

struct Mixer::Audible {
    Entity entity;
    Sound sound;
    Vec3 position;
    Vec3 direction;
    float loudness;
};

Mixer::Mixer(Output output) {
    ALCdevice* device = output == Output::speakers ? open_quietly() : alcLoopbackOpenDeviceSOFT(nullptr);
    const std::array format{ALC_FORMAT_CHANNELS_SOFT,
                            ALC_STEREO_SOFT,
                            ALC_FORMAT_TYPE_SOFT,
                            ALC_FLOAT_SOFT,
                            ALC_FREQUENCY,
                            kRate,
                            ALC_HRTF_SOFT,
                            ALC_FALSE,
                            0};
    ALCcontext* context =
        device == nullptr ? nullptr : alcCreateContext(device, output == Output::memory ? format.data() : nullptr);
    if (context == nullptr) {
        if (device != nullptr) alcCloseDevice(device);
        if (output == Output::memory) throw MachineError("OpenAL can't mix into memory");
        log::warning("there is no audio device, so the scene is silent");
        return;
    }
    alcMakeContextCurrent(context);
    device_ = device;
}

Mixer::~Mixer() {
    if (device_ == nullptr) return;
    reset();
    ALCcontext* context = alcGetCurrentContext();
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
    alcCloseDevice(static_cast<ALCdevice*>(device_));
}

void Mixer::reset() {
    for (const auto& [entity, voice] : std::exchange(voices_, {})) alDeleteSources(1, &voice.source);
    for (const auto& [clip, buffer] : std::exchange(buffers_, {})) alDeleteBuffers(1, &buffer);
    listener_.reset();
}

void Mixer::follow(World& world) {
    if (device_ == nullptr) return;
    place_listener(world);
    for (const Audible& audible : loudest(world)) play(world, audible);
    for (auto entry = voices_.begin(); entry != voices_.end();) {
        const bool keep = std::exchange(entry->second.is_wanted, false);
        if (!keep) alDeleteSources(1, &entry->second.source);
        entry = keep ? std::next(entry) : voices_.erase(entry);
    }
}

void Mixer::place_listener(World& world) {
    const Entity camera = active_camera(world);
    const Vec3 position = camera ? world_transform(world.entities, camera).translation() : Vec3(0);
    const Quat rotation = world_rotation(world.entities, camera);
    const Vec3 velocity =
        listener_ && listener_->first == camera ? velocity_between(listener_->second, position) : Vec3(0);
    const std::array facing{rotation * Vec3(0, 0, -1), rotation * Vec3(0, 1, 0)};
    alListenerfv(AL_POSITION, &position.x);
    alListenerfv(AL_VELOCITY, &velocity.x);
    alListenerfv(AL_ORIENTATION, &facing[0].x);
    listener_ = {camera, position};
}

std::vector<Mixer::Audible> Mixer::loudest(World& world) const {
    std::vector<Audible> all;
    for (const Chunk& chunk : world.entities.chunks(Query::with<Sound, Position, Rotation, Scale>())) {
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            const Sound& sound = chunk.read<Sound>()[i];
            if (!sound.playing || !sound.clip) continue;
            const Entity entity = chunk.entities()[i];
            const Vec3 position = world_transform(world.entities, entity).translation();
            const Vec3 direction = world_rotation(world.entities, entity) * Vec3(0, 0, -1);
            const Vec3 way = sound.positional ? listener_->second - position : Vec3(0);
            const bool is_behind =
                glm::dot(way, direction) < glm::length(way) * std::cos(glm::radians(std::min(sound.cone, 180.0f)));
            const float kept =
                sound.near / (sound.near + sound.rolloff * std::max(glm::length(way) - sound.near, 0.0f));
            all.push_back(
                {entity, sound, position, direction, sound.volume * kept * (is_behind ? sound.outside_volume : 1)});
        }
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Audible& a, const Audible& b) { return a.loudness > b.loudness; });
    all.resize(std::min(all.size(), kVoices));
    return all;
}

void Mixer::play(World& world, const Audible& audible) {
    const Sound& sound = audible.sound;
    const auto [entry, is_new] =
        voices_.try_emplace({audible.entity.index, audible.entity.generation}, Voice{.position = audible.position});
    Voice& voice = entry->second;
    if (is_new) alGenSources(1, &voice.source);

    const Vec3 position = sound.positional ? audible.position : Vec3(0);
    const Vec3 velocity = sound.positional ? velocity_between(voice.position, audible.position) : Vec3(0);
    alSourcefv(voice.source, AL_POSITION, &position.x);
    alSourcefv(voice.source, AL_VELOCITY, &velocity.x);
    alSourcefv(voice.source, AL_DIRECTION, &audible.direction.x);
    alSourcei(voice.source, AL_SOURCE_RELATIVE, sound.positional ? AL_FALSE : AL_TRUE);
    alSourcei(voice.source, AL_LOOPING, sound.loop ? AL_TRUE : AL_FALSE);
    const float cone = sound.positional ? sound.cone : 360;
    for (const auto& [key, value] : {std::pair{AL_GAIN, sound.volume},
                                     {AL_MAX_GAIN, std::max(sound.volume, 1.0f)},
                                     {AL_PITCH, sound.pitch},
                                     {AL_REFERENCE_DISTANCE, sound.near},
                                     {AL_ROLLOFF_FACTOR, sound.rolloff},
                                     {AL_CONE_INNER_ANGLE, cone},
                                     {AL_CONE_OUTER_ANGLE, std::min(2 * cone, 360.0f)},
                                     {AL_CONE_OUTER_GAIN, sound.outside_volume}}) {
        alSourcef(voice.source, key, value);
    }

    // It starts again when its clip or its time was set. Doppler alone lets it run ahead of its time, or behind.
    const unsigned buffer = buffer_of(world, sound);
    const double length = sound.clip.in(world.resources).get().content.seconds();
    if (buffer != voice.buffer ||
        std::abs(std::remainder(sound.time.seconds - voice.time - double{sound.pitch} / kTicksPerSecond, length)) >
            0.5 / kTicksPerSecond) {
        alSourceStop(voice.source);
        alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(buffer));
        alSourcef(voice.source, AL_SEC_OFFSET, static_cast<float>(sound.time.seconds));
        alSourcePlay(voice.source);
    }
    voice = {voice.source, buffer, sound.time.seconds, audible.position, true};
}

/// OpenAL gives only mono a position.
unsigned Mixer::buffer_of(World& world, const Sound& sound) {
    const Clip& clip = sound.clip.in(world.resources).get().content;
    const bool stereo = clip.channels == 2 && !sound.positional;
    unsigned& buffer = buffers_[{sound.clip.id, stereo}];
    if (buffer != 0) return buffer;
    const auto channels = static_cast<std::size_t>(clip.channels);
    std::vector<float> mono(stereo ? 0 : clip.samples.size() / channels);
    for (std::size_t i = 0; i < mono.size() * channels; ++i)
        mono[i / channels] += clip.samples[i] / static_cast<float>(channels);
    const std::vector<float>& samples = stereo ? clip.samples : mono;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, stereo ? AL_FORMAT_STEREO_FLOAT32 : AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(float)), clip.rate);
    return buffer;
}

void Mixer::mix_tick(std::vector<float>& samples) {
    constexpr std::size_t kMoments = kRate / kTicksPerSecond;
    samples.resize(samples.size() + 2 * kMoments);
    alcRenderSamplesSOFT(static_cast<ALCdevice*>(device_), &samples[samples.size() - 2 * kMoments], kMoments);
}

}  // namespace helio
