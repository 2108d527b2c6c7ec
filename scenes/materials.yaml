# Metallic-roughness materials: mirror-smooth on the left, matte on the right. Drag to orbit.
version: 1
camera: {position: [0, 0, 12], look_at: [0, 0, 0], fov: 22, control: orbit}
skybox: {preset: studio, visible: false}

meshes:
  ball: {shape: sphere, segments: 64}

entities:
  # Metal
  - {mesh: ball, position: [-3, 1.2, 0], material: {color: "#f0c070", metallic: 1, roughness: 0}}
  - {mesh: ball, position: [-1.8, 1.2, 0], material: {color: "#f0c070", metallic: 1, roughness: 0.2}}
  - {mesh: ball, position: [-0.6, 1.2, 0], material: {color: "#f0c070", metallic: 1, roughness: 0.4}}
  - {mesh: ball, position: [0.6, 1.2, 0], material: {color: "#f0c070", metallic: 1, roughness: 0.6}}
  - {mesh: ball, position: [1.8, 1.2, 0], material: {color: "#f0c070", metallic: 1, roughness: 0.8}}
  - {mesh: ball, position: [3, 1.2, 0], material: {color: "#f0c070", metallic: 1, roughness: 1}}
  # Half metal
  - {mesh: ball, position: [-3, 0, 0], material: {color: "#70a0e0", metallic: 0.5, roughness: 0}}
  - {mesh: ball, position: [-1.8, 0, 0], material: {color: "#70a0e0", metallic: 0.5, roughness: 0.2}}
  - {mesh: ball, position: [-0.6, 0, 0], material: {color: "#70a0e0", metallic: 0.5, roughness: 0.4}}
  - {mesh: ball, position: [0.6, 0, 0], material: {color: "#70a0e0", metallic: 0.5, roughness: 0.6}}
  - {mesh: ball, position: [1.8, 0, 0], material: {color: "#70a0e0", metallic: 0.5, roughness: 0.8}}
  - {mesh: ball, position: [3, 0, 0], material: {color: "#70a0e0", metallic: 0.5, roughness: 1}}
  # Paint
  - {mesh: ball, position: [-3, -1.2, 0], material: {color: "#c03028", roughness: 0}}
  - {mesh: ball, position: [-1.8, -1.2, 0], material: {color: "#c03028", roughness: 0.2}}
  - {mesh: ball, position: [-0.6, -1.2, 0], material: {color: "#c03028", roughness: 0.4}}
  - {mesh: ball, position: [0.6, -1.2, 0], material: {color: "#c03028", roughness: 0.6}}
  - {mesh: ball, position: [1.8, -1.2, 0], material: {color: "#c03028", roughness: 0.8}}
  - {mesh: ball, position: [3, -1.2, 0], material: {color: "#c03028", roughness: 1}}
