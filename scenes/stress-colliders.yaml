# Colliders that fly through each other. 
version: 1
params: {count: 10000, low: [-40, -40, -40], high: [40, 40, 40]}
render: {msaa: 1}
camera: {position: [0, 0, 140]}

entities:
  - light: {direction: [-1, -2, -3], shadows: false}
  - count: $count
    mesh: {shape: sphere, segments: 8}
    material: {shading: phong, color: skyblue}
    collider: sphere
    position: {random: {min: $low, max: $high}}
    move: {velocity: {random: {min: [-5, -5, -5], max: [5, 5, 5]}}, within: $high}
