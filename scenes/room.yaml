# A room lit by a lamp and a swinging spot light, with textures, glass and shadows.
version: 1
camera: {position: [2.2, 1.7, 3.6], look_at: [-0.3, 0.9, -1], fov: 55}
ambient: "#5c5a64"

materials:
  wall: {roughness: 0.9, texture: {pattern: {kind: bricks, color: "#b8745a", second_color: "#cfc6b8", cells: 8}, scale: [6, 3]}}
  floor: {roughness: 0.35, texture: {pattern: {kind: checker, color: "#d8d4c8", second_color: "#40444c", cells: 2}, scale: [6, 6]}}
  wood: {shading: phong, specular: 0.1, texture: {pattern: {kind: noise, color: "#a06c3c", second_color: "#6c4424"}, scale: [1, 6]}}
  glass: {color: lightcyan, opacity: 0.3, roughness: 0.05, two_sided: true}
  bulb: {shading: unlit, emissive: 4, casts_shadows: false}

prefabs:
  leg: {mesh: cube, material: wood, scale: [0.08, 0.76, 0.08]}

entities:
  - {mesh: plane, material: floor, scale: 8}
  - {mesh: plane, material: {color: linen, roughness: 1}, position: [0, 3.2, 0], rotation: [180, 0, 0], scale: 8}
  - {mesh: quad, material: wall, position: [0, 1.6, -3], scale: [8, 3.2, 1]}
  - {mesh: quad, material: wall, position: [-3, 1.6, 0], rotation: [0, 90, 0], scale: [8, 3.2, 1]}
  - {mesh: quad, material: wall, position: [3, 1.6, 0], rotation: [0, -90, 0], scale: [8, 3.2, 1]}
  - name: table
    position: [-0.3, 0.38, -0.6]
    children:
      - {mesh: cube, material: wood, position: [0, 0.41, 0], scale: [2, 0.06, 1.1]}
      - {prefab: leg, position: [-0.9, 0, -0.45]}
      - {prefab: leg, position: [0.9, 0, -0.45]}
      - {prefab: leg, position: [-0.9, 0, 0.45]}
      - {prefab: leg, position: [0.9, 0, 0.45]}
      - {mesh: sphere, material: {color: gold, metallic: 1, roughness: 0.35}, position: [-0.5, 0.64, 0], scale: 0.4}
      - {mesh: cube, material: {color: royalblue}, position: [0.1, 0.57, -0.1], scale: 0.26, spin: 30}
      - {mesh: cylinder, material: glass, position: [0.55, 0.65, 0.3], scale: [0.28, 0.4, 0.28]}
  - {model: {plant: bush}, position: [-2.2, 0.5, -2.2], scale: [0.7, 1.1, 0.7]}
  - {mesh: cylinder, material: {color: sienna}, position: [-2.2, 0.25, -2.2], scale: 0.5}
  - name: lamp
    position: [0, 2.6, -0.2]
    light: {type: point, color: "#ffe2b8", intensity: 4, shadows: true}
    children: [{mesh: sphere, material: bulb, scale: 0.14}]
  - name: spot
    position: [1.8, 3, -1.4]
    spin: 50
    light: {type: spot, color: "#80b0ff", intensity: 14, direction: [-0.5, -1, 0], angle: 36, shadows: true}
