# Small point lights that circle over a field of pillars.
version: 1
params: {lights: 1000}
render: {msaa: 1}
camera: {position: [0, 26, 44], look_at: [0, 0, 4], fov: 45}
background: black
ambient: 0.02

entities:
  - {mesh: plane, material: {color: lightgray, roughness: 0.6}, scale: 100}
  - mesh: cube
    count: 500
    material: {color: silver}
    position: {random: {min: [-40, 0.5, -40], max: [40, 0.5, 40]}}
    scale: {random: {min: [0.5, 1, 0.5], max: [1, 4, 1]}}
  - count: $lights
    position: {random: {min: [-40, 0.6, -40], max: [40, 1, 40]}}
    spin: {speed: {random: {min: -90, max: 90}}}
    children:
      - position: [1.5, 0, 0]
        light: {type: point, range: 2, intensity: 1.2, color: {random: {min: "#202020", max: white}}}
