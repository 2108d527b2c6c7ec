# Every kind of thing comes and goes, and scripts write ever new texts and materials.
window: {size: 96x54}
render: {msaa: 1, shadows: {size: 128, lamp_size: 64}}
camera: {position: [0, 8, 25], look_at: [0, 0, 0], orbit: {speed: 20}}
skybox: studio
fog: 0.002
materials:
  paint: {count: 100, color: {random: {min: black, max: white}}, texture: {pattern: {pixels: 16}}}
scripts:
  flash: |
    function on_update(self)
      self.material = {color = {math.random(), 0, 0}}
      self.text.string = "at " .. time() .. " " .. math.random()
    end
prefabs:
  cube: {tags: [cube], mesh: cube, material: paint, spin: 50, position: {random: {min: [-9, 0, -9], max: [9, 9, 9]}}}
  family: {prefab: cube, children: [{mesh: cone, position: [0, 1, 0], children: [{sprite: {image: {pattern: dots}}}]}]}
  ball: {mesh: sphere, collider: sphere, body: {}, lifetime: 1, position: {random: {min: [-3, 1, -3], max: [3, 4, 3]}}}
entities:
  - light: {direction: [-1, -2, -1]}
  - {terrain: {noise: {samples: 17}, height: 1}, collider: terrain, position: [0, -2, 0]}
  - {water: {size: [20, 20]}, position: [0, -1, 0]}
  - {prefab: cube, count: 400}
  - script: "function on_update() spawn('ball') end"
timeline:
  - every: 100ms
    destroy: {tag: cube, count: 30}
    spawn: [{prefab: cube, count: 20}, {prefab: family, name: family, count: 10}]
  - every: 200ms
    spawn:
      - {mesh: cube, text: x, script: flash, lifetime: 0.5, count: 5}
      - {light: {type: spot, shadows: true}, sound: {synth: beep}, position: [0, 3, 0], lifetime: 0.3}
  - {every: 1s, over: 0.5s, set: {tags.cube.scale: {random: {min: 0.5, max: 1}}}, phase: again, send: ping}
