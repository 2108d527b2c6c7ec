# Cubes that are each moved by a script in every tick.
version: 1
params: {count: 10000}
render: {msaa: 1}
camera: {position: [0, 60, 130], look_at: [0, 0, 0]}

entities:
  - light: {direction: [-1, -2, -3], shadows: false}
  - count: $count
    mesh: cube
    material: {shading: phong, color: orange}
    position: {random: {min: [-80, 0, -80], max: [80, 0, 80]}}
    script: |
      function on_start(self) self.phase = self.position:length() / 8 end

      function on_update(self, dt)
        self.phase = self.phase - 2 * dt
        self.position.y = 4 * math.sin(self.phase)
      end
