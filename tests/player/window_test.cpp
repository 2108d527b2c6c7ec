#include "tests/support/sandbox.h"

namespace helio {
namespace {

using InWindow = Sandbox;

TEST_F(InWindow, KeysMoveTheCameraAndThePictureFillsAResizedWindow) {
    write("scene.yaml", R"(
window: {size: 200x100, title: Probe}
render: {tonemap: none}
background: "#204080"
camera: {position: [0, 0, 3]}
entities: [{mesh: quad, position: [0, 0.5, 0], material: {shading: unlit, color: "#c08040"}}])");
    on_display(R"(
        player run scene.yaml & player=$!
        eventually xdotool search --onlyvisible --name 'Probe - [0-9]+ FPS, [0-9]+ UPS' >id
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

TEST_F(InWindow, PongIsPlayedWithKeysAndItsReplayEndsTheSame) {
    on_display(R"(
        export ALSOFT_DRIVERS=null
        player run pong --size 320x180 --set speed=16 --record game.jsonl >played 2>scores & player=$!
        eventually xdotool search --onlyvisible --name 'pong' >id
        xdotool windowfocus --sync $(cat id) keydown w keydown Down
        eventually grep -q '2 : 0\|0 : 2\|1 : 1' scores
        xdotool keyup w keyup Down key Escape
        wait $player
        grep -q '"w":1' game.jsonl
        player run pong --size 64x36 --set speed=16 --replay game.jsonl 2>again | cmp - played
        cmp scores again
        bench() { jq -r .state_hash $(player bench pong --quiet --warmup 0 --frames $(cut -d' ' -f4 played) --size 16x9 --set speed=16 "$@")/summary.json; }
        test $(bench --replay game.jsonl) = $(cut -d' ' -f2 played)
        test $(bench) != $(cut -d' ' -f2 played))");
}

TEST_F(InWindow, TheOverlayOpensPausesStepsAndSavesAPictureWithoutItself) {
    write("scene.yaml", R"(
window: {size: 400x300, title: Probe}
background: "#204080"
entities: [{sound: {synth: hum}, script: "function on_update() log('tick') end"}])");
    on_display(R"(
        ALSOFT_DRIVERS=none player run scene.yaml 2>log & player=$!
        eventually xdotool search --onlyvisible --name Probe >id
        covered() { ! import -window $(cat id) -depth 8 -crop 1x1+20+280 txt:- | grep -qi '#204080'; }
        eventually grep -q tick log
        xdotool windowfocus --sync $(cat id) key F2 key F1
        eventually covered
        ticks=$(grep -c tick log)
        xdotool key F3
        stepped() { test $(grep -c tick log) = $((ticks + 1)); }
        eventually stepped
        xdotool key F12
        eventually test -f screenshot-1.png
        xdotool key Escape
        wait $player
        stepped
        test $(grep -c 'no audio device' log) = 1)");
    EXPECT_THAT(rgb(load_image(path("screenshot-1.png")), 20, 280), IsColor(0x20, 0x40, 0x80, 0));
}

TEST_F(InWindow, WatchFollowsASaveByRenamingAndOutlivesBrokenEdits) {
    write("scene.yaml", "window: {size: 300x200, title: Probe}\ninclude: part.yaml");
    write("part.yaml", "background: '#204080'");
    on_display(R"sh(
        player run --watch scene.yaml 2>log & player=$!
        eventually xdotool search --onlyvisible --name Probe >id
        shows() { import -window $(cat id) -depth 8 -crop 1x1+$1+$2 txt:- | grep -qi $3; }
        save() { echo "$1" >part.new; mv part.new part.yaml; }
        eventually shows 290 20 '#204080'
        save "backgrond: red"
        eventually shows 290 195 '#781010'
        shows 290 20 '#204080'
        save "entities: [{script: 'function on_update() error(1) end'}]"
        eventually grep -q 'part.yaml:1: error: 1' log
        save "background: '#408020'"
        eventually shows 290 195 '#408020'
        xdotool windowfocus --sync $(cat id) key Escape
        wait $player)sh");
}

TEST_F(InWindow, WithoutADisplayRunNamesWhatStillWorks) {
    EXPECT_THAT(fail(3, "player run shapes"), HasSubstr("`player bench` and `player render` work without one"));
}

}  // namespace
}  // namespace helio
