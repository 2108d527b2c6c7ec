# The built-in meshes, and the three kinds of shading. Drag to orbit.
version: 1
camera: {position: [0, 3.2, 7], look_at: [0, 0.6, 0], fov: 40, control: orbit}
background: "#2b3040"
ambient: 0.25

materials:
  floor: {color: slategray, roughness: 0.9}

meshes:
  pyramid:
    vertices: [[-0.5, 0, 0.5], [0.5, 0, 0.5], [0.5, 0, -0.5], [-0.5, 0, -0.5], [0, 1, 0]]
    indices: [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]]

entities:
  - {name: sun, light: {direction: [-0.5, -0.8, -0.6]}}
  - {mesh: plane, material: floor, scale: [8, 1, 5]}
  - {mesh: cube, material: {color: tomato}, position: [-2.4, 0.5, 1], spin: 40}
  - {mesh: sphere, material: {color: gold, metallic: 1, roughness: 0.45}, position: [-0.8, 0.5, 1]}
  - {mesh: cylinder, material: {shading: phong, color: seagreen}, position: [0.8, 0.5, 1]}
  - {mesh: cone, material: {shading: phong, color: royalblue}, position: [2.4, 0.5, 1]}
  - {mesh: capsule, material: {color: orchid, roughness: 0.3}, position: [-1.7, 1, -1.2]}
  - {mesh: pyramid, material: {color: wheat}, position: [0, 0, -1.2], scale: 1.5, spin: -25}
  - {mesh: quad, material: {shading: unlit, color: turquoise, two_sided: true}, position: [1.9, 1.2, -1.2], spin: 90}
