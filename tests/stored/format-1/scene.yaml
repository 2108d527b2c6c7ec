# The headline stress test: spinning cubes, a thousand of them replaced ten times a second.
version: 1
name: cubes
seed: 1
params:
  count: 200
  churn: 10

window: {size: [1280, 720]}
render: {msaa: 1, tonemap: none}
camera: {position: [150, 150, -400], look_at: [150, 150, 150], fov: 45, near: 1, far: 2000}
background: "#1a1a26"
ambient: 0.1

materials:
  paint:
    count: 20
    shading: phong
    color: {random: {min: black, max: white}}
    shininess: 32

prefabs:
  cube:
    tags: [cube]
    mesh: cube
    material: paint
    scale: 2
    position: {random: {min: [0, 0, 0], max: [300, 300, 300]}}
    rotation: {random: {min: [0, 0, 0], max: [0, 360, 0]}}
    spin: {axis: [0, 1, 0], speed: 57.3}   # degrees a second

entities:
  - name: sun
    light: {type: directional, direction: [0.3, -0.5, 0.8], shadows: false}
  - prefab: cube
    count: $count

timeline:
  - every: 100ms
    destroy: {tag: cube, count: $churn}    # chosen at random
    spawn: {prefab: cube, count: $churn}

bench: {warmup: 1s, duration: 10s}
