# The forest under the moon, with lamps on the shore and a torch on the camera.
version: 1
include: parts/forest.yaml
skybox: {intensity: 0.5, clouds: 0.25}
fog: {color: "#1c2640"}
render: {tonemap: aces}
camera:
  children:
    - name: torch
      position: [0.3, -0.3, 0]
      light: {type: spot, direction: [0, -0.25, -1], color: "#fff4e0", intensity: 120, range: 50, angle: 34, softness: 0.6, shadows: true}

entities:
  - {name: sun, light: {direction: [0.5, -0.5, 0.7], color: "#9db8ff", intensity: 0.3}}
  - name: lamps
    count: 40
    scatter: {terrain: ground, min_height: 11.4, max_height: 12.5}
    children:
      - {mesh: cylinder, material: {color: "#202020"}, position: [0, 1.3, 0], scale: [0.1, 2.6, 0.1]}
      - {mesh: sphere, material: {shading: unlit, color: "#ffc878", emissive: "#ffb050"}, position: [0, 2.8, 0], scale: 0.45}
      - {light: {type: point, color: "#ffb060", intensity: 14, range: 14}, position: [0, 2.8, 0]}
