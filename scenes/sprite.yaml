# A sprite sheet with two animations. Space changes between them.
version: 1
camera: {position: [0, 0, 5], orthographic: 4, control: none}
background: "#283050"
input:
  actions: {change: [space, pad_a]}

entities:
  - name: slime
    scale: 2
    sprite:
      image: {file: parts/slime.png, filter: nearest}
      grid: [4, 2]
      animations: {rest: {frames: [0, 1, 2, 3], fps: 5}, hop: {frames: [4, 5, 6, 7], fps: 8}}
      animation: rest
    script: |
      function on_update(self)
        if pressed("change") then self.sprite.animation = self.sprite.animation == "rest" and "hop" or "rest" end
      end
  - {position: [0, 54, 0], text: {string: "Press Space · Leertaste drücken · Нажмите пробел", anchor: bottom}}
