# Sprites that fly about, in four layers.
version: 1
params: {count: 100000}
render: {msaa: 1}
camera: {position: [0, 0, 10], orthographic: 180}

entities:
  - count: $count
    position: {random: {min: [-160, -90, 0], max: [160, 90, 0]}}
    move: {velocity: {random: {min: [-20, -20, 0], max: [20, 20, 0]}}, within: [160, 90, 0]}
    sprite:
      image: {file: parts/slime.png, filter: nearest}
      grid: [4, 2]
      frame: {random: {min: 0, max: 7}}
      layer: {random: {min: 0, max: 3}}
      color: {random: {min: gray, max: white}}
