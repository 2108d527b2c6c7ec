#include "tests/support/sandbox.h"

namespace helio {
namespace {

class InWindow : public Sandbox {
protected:
    /// Runs a script on a display of its own. `eventually` repeats a command until it succeeds.
    std::string on_display(const std::string& script) {
        return succeed(R"(
            mkfifo display
            Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp 3>display 2>/dev/null &
            trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
            export DISPLAY=:$(cat display | head -1)
            eventually() { for _ in $(seq 300); do "$@" && return; sleep 0.1; done; echo "never: $*" >&2; false; }
        )" + script);
    }
};

TEST_F(InWindow, KeysMoveTheCameraAndThePictureFillsAResizedWindow) {
    write("scene.yaml", R"(
window: {size: 200x100, title: Probe}
render: {tonemap: none}
background: "#204080"
camera: {position: [0, 0, 3]}
entities: [{mesh: quad, position: [0, 0.5, 0], material: {shading: unlit, color: "#c08040"}}])");
    on_display(R"(
        player run scene.yaml & player=$!
        eventually xdotool search --name 'Probe - [0-9]+ FPS, [0-9]+ UPS' >id
        window=$(cat id)
        shows() { import -window $window -depth 8 -crop 1x1+$1+$2 txt:- | grep -qi $3; }
        eventually shows 100 40 '#c08040'
        shows 100 60 '#204080'

        xdotool windowsize $window 500 400
        eventually shows 499 399 '#204080'
        eventually shows 250 160 '#c08040'

        xdotool windowfocus --sync $window keydown d
        eventually shows 250 160 '#204080'
        xdotool keyup d key Escape
        wait $player)");
}

TEST_F(InWindow, RunEndsAfterItsFramesAndBenchDrawsWhatItDoesOffScreen) {
    on_display(R"(
        player run shapes --frames 3 --size 64x64
        for where in --window ''; do player bench shapes --quiet --frames 2 --warmup 0 --size 64x64 --out out $where; done >folders
        grep -q '"window": true' $(head -1 folders)/summary.json
        cmp $(sed 's|$|/picture.png|' folders))");
}

TEST_F(InWindow, WithoutADisplayRunNamesWhatStillWorks) {
    EXPECT_THAT(fail(3, "player run shapes"), HasSubstr("`player bench` and `player render` work without one"));
}

}  // namespace
}  // namespace helio
