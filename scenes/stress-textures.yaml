# Spinning cubes, each with a texture of its own, in many sizes.
version: 1
params: {count: 1000}
render: {msaa: 1}
camera: {position: [0, 0, 34], look_at: [0, 0, 0], fov: 45}
ambient: 0.4

entities:
  - light: {direction: [-1, -1, -2], shadows: false}
  - mesh: cube
    count: $count
    position: {random: {min: [-22, -12, -4], max: [22, 12, 4]}}
    rotation: {random: {min: [0, 0, 0], max: [360, 360, 0]}}
    spin: 30
    material:
      shading: phong
      texture:
        pattern:
          kind: dots
          color: {random: {min: black, max: white}}
          second_color: {random: {min: black, max: white}}
          cells: {random: {min: 1, max: 5}}
          pixels: {random: {min: 24, max: 128}}
