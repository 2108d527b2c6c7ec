#include "tests/support/sandbox.h"

namespace helio {
namespace {

class Video : public Sandbox {
protected:
    /// Blue and silent for half a second, and then orange with a hum.
    Video() {
        write("scene.yaml", R"(
window: {size: 65x33}
background: "#2040c0"
timeline: [{at: 0.5, set: {background: "#e08020"}, spawn: {sound: {synth: hum, positional: false}}}])");
    }

    glm::ivec3 middle_of(const std::string& picture) const { return rgb(load_image(path(picture)), 30, 15); }

    /// In decibels, over a fifth of a second.
    double loudness(const std::string& file, const std::string& start) const {
        return std::stod(succeed("ffmpeg -i " + file + " -af atrim=start=" + start +
                                 ":duration=0.2,volumedetect -f null - 2>&1 | grep -oP 'mean_volume: \\K\\S+'"));
    }
};

TEST_F(Video, EachFormatHasTheFramesTheColoursAndTheSound) {
    for (const std::string ending : {"mp4", "webm", "gif"}) {
        SCOPED_TRACE(ending);
        succeed("rm -f *.png; player render scene.yaml --duration 1s --fps 10 -o '-a:b %d/$x." + ending +
                "'; mv ./-a*/* out." + ending + "; rmdir ./-a*; ffmpeg -loglevel error -i out." + ending +
                " -vsync passthrough %d.png");
        EXPECT_EQ(succeed("ls *.png | wc -l"), "10\n");
        EXPECT_THAT(middle_of("5.png"), IsColor(0x20, 0x40, 0xc0, 4));
        EXPECT_THAT(middle_of("6.png"), IsColor(0xe0, 0x80, 0x20, 4));
        if (ending == "gif") continue;
        EXPECT_LT(loudness("out." + ending, "0.2"), -70);
        EXPECT_GT(loudness("out." + ending, "0.6"), -30);
    }
}

TEST_F(Video, PicturesAreNumberedAndStartAtTheGivenTime) {
    succeed("player render scene.yaml --time 0.4 --duration 0.2 --fps 20 -o shots/a.png");
    EXPECT_EQ(succeed("ls -A shots"), "a-0001.png\na-0002.png\na-0003.png\na-0004.png\n");
    EXPECT_THAT(middle_of("shots/a-0002.png"), IsColor(0x20, 0x40, 0xc0, 0));
    EXPECT_THAT(middle_of("shots/a-0003.png"), IsColor(0xe0, 0x80, 0x20, 0));
    EXPECT_EQ(succeed("player render scene.yaml --duration 1 --fps 2 -o more/%03d.png; ls -A more"),
              "001.png\n002.png\n");

    succeed("player render scene.yaml --time 0.5 --duration 0.25 -o late.wav");
    EXPECT_GT(loudness("late.wav", "0"), -30);
    EXPECT_EQ(read("late.wav").size(), 44 + 12'000 * 4);
}

TEST_F(Video, AFailedOrStoppedOneLeavesTheOldFileAndNothingElse) {
    write("out/a.mp4", "old");
    const std::string render = "player render scene.yaml -o out/a.mp4 --duration 60min";
    EXPECT_THAT(fail(3, "PATH=" PROGRAM_DIR " " + render), HasSubstr("cannot start ffmpeg"));
    EXPECT_THAT(fail(3, "mkdir bin; ln -s /bin/false bin/ffmpeg; PATH=bin:$PATH " + render),
                HasSubstr("ffmpeg exited with status 1"));
    fail(143, render + " & until test -e out/.heliodor-*/pictures; do sleep 0.05; done; kill $!; wait $!");
    EXPECT_EQ(succeed("ls -A out; cat out/a.mp4"), "a.mp4\nold");
}

TEST_F(Video, AFailedComparisonShowsWhere) {
    render(kFlatView);
    succeed(
        "mv picture.png reference.png; player render scene.yaml --size 64x64 --reference reference.png; test ! -e "
        "*.diff.png");
    write("scene.yaml", kFlatView + "entities: [{mesh: quad, position: [0.5, 0.5, 0], material: {shading: unlit}}]");
    const Outcome outcome = shell("player render scene.yaml --size 64x64 -o new/a.png --reference reference.png");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("25.00% of pixels changed; see new/a.diff.png"));
    const Image difference = load_image(path("new/a.diff.png"));
    EXPECT_THAT(rgb(difference, 48, 16), IsColor(255, 0, 0, 0));
    EXPECT_THAT(rgb(difference, 16, 16), IsColor(0, 0, 0, 0));
}

}  // namespace
}  // namespace helio
