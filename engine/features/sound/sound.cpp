#include "engine/features/sound/sound.h"

#include "engine/features/sound/synth.h"
#include "engine/world/generated.h"

namespace helio {

static Type describe(Tag<SynthKind>) {
    return choice<SynthKind>("synth", {"beep", "hum", "wind", "waves", "birds"});
}

static Type describe(Tag<Synth>) {
    return record<Synth>("synth", field("kind", &Synth::kind, "What it sounds like."),
                         field("frequency", &Synth::frequency, "Of a beep or a hum, in hertz.").between(10, 10'000),
                         field("duration", &Synth::duration, "With 0, what suits its kind.").between(0, 600))
        .with_shorthand("kind");
}

static void read_clip(Reader& reader, const Node& node, Kept<ClipAsset>& clip) {
    FileName file;
    reader.read(node, file);
    if (file) keep_once(reader, file.where, request_clip(reader.resources().get<Loader>(), file.path), clip);
}

static void read_synth(Reader& reader, const Node& node, Kept<ClipAsset>& clip) {
    Synth synth;
    reader.read(node, synth);
    Hash key;
    type_of<Synth>().hash(&synth, key);
    // Mixing keeps a second copy.
    if (!admit_generated(reader, node.where, key.text(), 8.0 * static_cast<double>(samples_in(synth)))) return;
    const auto make = [synth](const Loader::Cancelled&) { return Hashed<Clip>{synthesize(synth)}; };
    keep_once(
        reader, node.where,
        reader.resources().get<Loader>().load<Hashed<Clip>>("synth " + key.text(), Loader::Priority::normal, make),
        clip);
}

static std::optional<Conflict> check_sound(const Sound& sound) {
    if (sound.clip) return std::nullopt;
    return Conflict{"", "a sound needs a 'clip' or a 'synth'"};
}

static Type describe(Tag<Sound>) {
    static const Type clip = custom("path", R"({"type": "string"})", read_clip);
    static const Type synth = indirect(type_of<Synth>(), read_synth);
    return checked(
               record<Sound>(
                   "sound", Field{"clip", "A WAV, Ogg, FLAC or MP3 file.", &clip, offsetof(Sound, clip)},
                   Field{"synth", "A generated sound instead.", &synth, offsetof(Sound, clip)},
                   field("autoplay", &Sound::playing, "It starts as soon as the entity exists."),
                   field("playing", &Sound::playing,
                         "The same, for the timeline and scripts. It turns false at the clip's end."),
                   field("time", &Sound::time, "How far it has played."),
                   field("loop", &Sound::loop, "Starts again at its end."),
                   field("volume", &Sound::volume, "Multiplies its amplitude.").at_least(0),
                   field("pitch", &Sound::pitch, "Multiplies its speed.").between(0.01, 16),
                   field("positional", &Sound::positional,
                         "It comes from the entity, in mono. If not, it is the same everywhere."),
                   field("near", &Sound::near, "Within this distance it is at full volume.").above(0),
                   field("rolloff", &Sound::rolloff, "At 1, twice the distance is half the amplitude.").at_least(0),
                   field("cone", &Sound::cone, "The degrees around the entity's -Z in which it is at full volume.")
                       .between(0, 360),
                   field("outside_volume", &Sound::outside_volume, "Its share of the volume from twice that angle on.")
                       .between(0, 1)),
               check_sound)
        .with_shorthand("clip");
}

static void advance_sounds(World& world) {
    const auto& clips = world.resources.get<Shelf<ClipAsset>>();
    world.each_chunk(Query::with<Sound>(), [&](const Chunk& chunk) {
        for (Sound& sound : chunk.write<Sound>()) {
            if (!sound.playing || !sound.clip) continue;
            const double length = clips[sound.clip.id - 1].get().content.seconds();
            double& time = sound.time.seconds;
            time += double{sound.pitch} / kTicksPerSecond;
            if (time < length) continue;
            sound.playing = sound.loop;
            time = sound.loop ? std::fmod(time, length) : 0;
        }
    });
}

void add_sounds(Registry& registry) {
    registry.add_component<Sound>("sound", "Makes the entity sound. The camera listens.");
    registry.add_system({.name = "sound", .run = advance_sounds});
}

}  // namespace helio
