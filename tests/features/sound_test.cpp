#include <fmt/core.h>

#include "tests/support/corpus.h"

namespace helio {
namespace {

/// The middle of a second of stereo.
struct Heard {
    double left = 0;  ///< Root mean square.
    double right = 0;
    double hertz = 0;
};

template <class Base>
class Listening : public Base {
protected:
    using Base::read;
    using Base::succeed;
    using Base::write;

    Heard hear(const std::string& entities) const {
        constexpr std::size_t kHeader = 44;
        write("scene.yaml", "camera: {position: [0, 0, 0]}\nentities: [" + entities + "]");
        succeed("player render scene.yaml --time 1s -o out.wav");
        const std::string bytes = read("out.wav");
        EXPECT_EQ(bytes.size(), kHeader + 48'000 * 4);
        const auto sample = [&](std::size_t i) {
            return reinterpret_cast<const std::int16_t*>(&bytes[kHeader])[i] / 32768.0;
        };
        Heard heard;
        for (std::size_t i = 2 * 6'000; i < 2 * 30'000; i += 2) {
            heard.left += sample(i) * sample(i) / 24'000;
            heard.right += sample(i + 1) * sample(i + 1) / 24'000;
            heard.hertz += (sample(i) < 0) != (sample(i + 2) < 0) ? 1 : 0;
        }
        return {std::sqrt(heard.left), std::sqrt(heard.right), heard.hertz};
    }

    Heard hum(const std::string& entity, const std::string& sound = "") const {
        return hear(
            fmt::format("{{sound: {{synth: {{kind: hum, frequency: 1000}}, loop: true, {}}}, {}}}", sound, entity));
    }
};

using Sounds = Listening<Sandbox>;
using CorpusSounds = Listening<WithCorpus>;

TEST_F(Sounds, ComeFromTheirSideAndFadeWithDistanceAndAngle) {
    const Heard left = hum("position: [-5, 0, 0]");
    EXPECT_GT(left.left, 4 * left.right);
    const double ahead = hum("position: [0, 0, -5]").left;
    EXPECT_NEAR(hum("position: [0, 0, -20]").left / ahead, 0.25, 0.01);
    EXPECT_NEAR(hum("position: [0, 0, -5]", "cone: 60").left / ahead, 0.1, 0.01);
    const Heard everywhere = hum("position: [-500, 0, 0]", "positional: false");
    EXPECT_NEAR(everywhere.left, everywhere.right, 0.01);
    EXPECT_GT(everywhere.left, 0.1);
}

TEST_F(Sounds, AreHigherWhileTheyApproach) {
    EXPECT_NEAR(hum("position: [0, 0, -50], move: [0, 0, 34.33]").hertz, 1000 / 0.9, 5);
    EXPECT_NEAR(hum("position: [0, 0, -9], move: [0, 0, -34.33]").hertz, 1000 / 1.1, 5);
    EXPECT_NEAR(hum("position: [0, 0, -5]", "pitch: 1.5").hertz, 1500, 5);
}

TEST_F(Sounds, TheLoudestKeepTheirVoices) {
    EXPECT_NEAR(
        hear("{count: 500, sound: {synth: hum, volume: 0.00001}}, {sound: {synth: {kind: hum, frequency: 700}}}").hertz,
        700, 5);
}

TEST_F(Sounds, WaitUntilTheyArePlayed) {
    EXPECT_EQ(hum("", "autoplay: false").left, 0);
    EXPECT_GT(
        hum("script: 'function on_update(self) if time() == 0.25 then self:play_sound() end end'", "autoplay: false")
            .left,
        0.1);
}

TEST_F(CorpusSounds, AStereoFileHasAPositionAndADamagedOneIsNamed) {
    for (const char* file : {"Ding.wav", "coin.ogg"}) {
        const Heard heard =
            hear(fmt::format("{{position: [4, 0, 0], sound: {{clip: corpus/audio/{}, loop: true}}}}", file));
        EXPECT_GT(heard.right, 4 * heard.left);
    }
    write("broken.ogg", "OggS and no more");
    write("scene.yaml", "entities: [{sound: broken.ogg}]");
    EXPECT_THAT(fail(2, "player check scene.yaml"), HasSubstr("cannot read the sound broken.ogg"));
}

}  // namespace
}  // namespace helio
