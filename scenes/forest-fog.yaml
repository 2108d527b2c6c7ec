# The forest at dawn, with mist on the lake.
version: 1
include: parts/forest.yaml
skybox: {haze: 4, clouds: 0.55}
fog: {color: "#d8cfc8", density: 0.012, falloff: 0.09, height: 11}

entities:
  - {name: sun, light: {direction: [0.85, -0.26, 0.5]}}
