# A hierarchy: each orbit is a parent that spins, and carries its planet, which carries its moon's orbit.
version: 1
camera: {position: [0, 9, 17], look_at: [0, -1, 0], fov: 45, control: orbit}
background: "#04050a"
ambient: 0.015

materials:
  star: {shading: unlit}
  rock: {roughness: 1, texture: {pattern: {kind: noise, color: "#c8c4bc", second_color: "#58544c"}}}

prefabs:
  moon: {spin: 140, children: [{mesh: sphere, material: rock, position: [1, 0, 0], scale: 0.25}]}

entities:
  - name: sun
    mesh: sphere
    scale: 2.6
    material: {shading: unlit, color: "#ffb040", emissive: "#ffa030"}
    light: {type: point, intensity: 60}
  - name: mercury
    spin: 47
    rotation: [0, 200, 0]
    children: [{mesh: sphere, material: rock, position: [2.6, 0, 0], scale: 0.4}]
  - name: earth
    spin: 24
    rotation: [0, 20, 0]
    children:
      - position: [5, 0, 0]
        children:
          - mesh: sphere
            spin: 200
            scale: 0.9
            material: {roughness: 0.6, texture: {pattern: {kind: noise, color: "#1848c0", second_color: "#58a048", cells: 4}}}
          - moon
  - name: giant
    spin: 9
    rotation: [0, 130, 0]
    children:
      - position: [9, 0, 0]
        rotation: [15, 0, 0]
        scale: 1.8
        children:
          - mesh: sphere
            material: {roughness: 1, texture: {pattern: {kind: stripes, color: "#e0c8a0", second_color: "#b08860", cells: 6}, rotation: 90}}
          - moon
          - {prefab: moon, spin: 75, rotation: [0, 160, 0], scale: 1.3}
  - name: asteroids
    count: 600
    spin: {speed: {random: {min: 12, max: 16}}}
    rotation: {random: {min: [0, 0, -1], max: [0, 360, 1]}}
    children:
      - {model: {plant: rock}, position: {random: {min: [6.6, 0, 0], max: [7.2, 0, 0]}}, scale: {random: {min: 0.03, max: 0.1}}}
  - name: stars
    count: 1500
    rotation: {random: {min: [-90, 0, 0], max: [90, 360, 0]}}
    children: [{mesh: quad, material: star, position: [0, 0, -300], scale: {random: {min: 0.15, max: 0.5}}}]
