# A million cubes that stand still, of which a turning camera sees about one in a hundred.
version: 1
params: {count: 1000000}
render: {msaa: 1}
camera: {position: [0, 30, 0], far: 200, fov: 50, spin: 20}

entities:
  - light: {direction: [-1, -2, -3], shadows: false}
  - count: $count
    mesh: cube
    material: {shading: phong, color: tan}
    position: {random: {min: [-900, 0, -900], max: [900, 4, 900]}}
