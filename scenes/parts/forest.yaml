# The land that the forest scenes share: hills around a lake, with a thousand trees.
version: 1
seed: 4
render: {exposure: 1.1, shadows: {distance: 220}}
camera: {position: [-36.5, 14.2, 51.5], look_at: [-26, 15, -50], fov: 44, near: 0.3, far: 1500}
skybox: {preset: atmosphere, clouds: 0.42}
fog: {color: "#b4c6dc", density: 0.001, falloff: 0.012}

materials:
  meadow: &ground
    shading: phong
    texture: {pattern: {kind: noise, color: "#748c3e", second_color: "#485f2c"}, scale: [0.03, 0.03]}
  sand: {<<: *ground, texture: {pattern: {kind: noise, color: "#9c9078", second_color: "#6c6250", cells: 32}, scale: [0.3, 0.3]}}
  cliff: {<<: *ground, texture: {pattern: {kind: noise, color: "#8f8a80", second_color: "#55524c"}, scale: [0.06, 0.06]}}

prefabs:
  plant:
    rotation: {random: {min: [-2, 0, -2], max: [2, 360, 2]}}
    scale: {random: {min: 0.75, max: 1.35}}
    scatter: {terrain: ground, min_height: 12, max_slope: 36}
  tree: {prefab: plant, tags: [tree], position: [-10, 0, -30], scatter: {radius: 150, clumps: 70}}

entities:
  - name: sun
    light: {direction: [0.8, -0.38, -0.2], color: "#fff1dc", intensity: 3}
  - name: ground
    material: meadow
    terrain:
      noise: {seed: 4, hills: 4, basin: 0.9, samples: 513}
      size: [560, 560]
      height: {min: 0, max: 85}
      layers:
        - {material: sand, max_height: 11.4, height_blend: 0.5}
        - {material: cliff, min_slope: 38}
  - name: lake
    position: [0, 11, 0]
    water: {size: [300, 300], waves: 0.12}
    sound: {synth: waves, loop: true, volume: 0.5, near: 40}
  - {name: wind, sound: {synth: wind, loop: true, volume: 0.3, positional: false}}
  - name: birds
    prefab: plant
    count: 8
    position: [0, 8, 0]
    scatter: {radius: 110}
    sound: {synth: birds, loop: true, near: 25, time: {random: {min: 0, max: 15}}, pitch: {random: {min: 0.8, max: 1.2}}}
  - {name: spruces, prefab: tree, count: 380, model: {plant: {kind: conifer, seed: 1}}}
  - {name: firs, prefab: tree, count: 320, model: {plant: {kind: conifer, seed: 2}, materials: {leaves: {color: "#4a7050"}}}}
  - {name: oaks, prefab: tree, count: 170, model: {plant: broadleaf}, scatter: {max_height: 30}}
  - {name: birches, prefab: tree, count: 100, model: {plant: birch}, scatter: {max_height: 18}}
  - {name: maples, prefab: tree, count: 30, model: {plant: {kind: broadleaf, seed: 3}, materials: {leaves: {color: "#d8a038"}}}, scatter: {max_height: 17}}
  - {name: bushes, prefab: plant, count: 300, model: {plant: bush}, scatter: {max_height: 16, clumps: 20}}
  - {name: rocks, prefab: plant, count: 200, model: {plant: rock}, scale: {random: {min: 0.4, max: 2.2}}, scatter: {min_height: 10.4, max_height: 12}}
  - {name: grass, prefab: plant, count: 900, model: {plant: grass}, position: [-40, 0, 34], scatter: {radius: 34, min_height: 11.3, align: true}}
  - name: reeds
    prefab: plant
    count: 70
    model: {plant: grass, materials: {leaves: {color: "#a8a858"}}}
    position: [-38, 0, 32]
    scale: {random: {min: [0.5, 1.4, 0.5], max: [0.9, 2.6, 0.9]}}
    scatter: {radius: 24, min_height: 10.8, max_height: 11.1, clumps: 6}
