# A flight through the forest, as a benchmark with named phases.
version: 1
include: parts/forest.yaml
bench: {warmup: 0, frames: 360}

timeline:
  - {at: 0, phase: lake, over: 2s, ease: linear, fly: {path: [[-36.5, 14.2, 51.5], [-20, 13, 20], [-10, 16, -10]]}}
  - at: 2s
    phase: treetops
    over: 2s
    ease: linear
    fly: {path: [[-10, 16, -10], [-40, 40, -60], [-100, 60, -70]], look_at: [[-20, 16, -60], [-80, 24, -60], [-20, 10, 0]]}
  - at: 4s
    phase: sunset
    over: 2s
    fly: {path: [[-100, 60, -70], [0, 70, -90], [90, 60, 0]], look_at: [[-20, 10, 0], [-60, 30, 0]]}
    set: {entities.sun.light.direction: [0.9, -0.1, -0.2], fog.density: 0.005, fog.color: "#b89888"}
