# Pong. W and S move the left paddle. Up and Down take the right one over from the machine.
version: 1
params: {goal: 7, speed: 9}
camera: {position: [0, 0, 10], orthographic: 10, control: none}
background: "#101418"
input:
  axes:
    left_paddle: {positive: [w, pad_left_y], negative: s}
    right_paddle: {positive: [up, pad2_left_y], negative: down}

scripts:
  paddle: |
    function on_update(self, dt)
      local push = axis(self.control)
      self.machine = self.machine and push == 0
      if self.machine then push = math.max(-0.6, math.min(0.6, find("ball").position.y - self.position.y)) end
      self.position.y = math.max(-3.8, math.min(3.8, self.position.y + push * 9 * dt))
    end
  ball: |
    local function serve(self, side)
      self.position = vec(0, 0, 0)
      self.body.velocity = vec(side, math.random() - 0.5, 0):unit() * self.speed
    end

    function on_start(self) serve(self, 1) end

    function on_collision(self, other)
      if other:has_tag("goal") then
        send("point", other.position.x > 0 and "left" or "right")
        other:play_sound()
        return serve(self, other.position.x > 0 and 1 or -1)
      end
      self:play_sound()
      if other:has_tag("paddle") then   -- the farther from its middle, the steeper
        local aim = vec(other.position.x > 0 and -1 or 1, (self.position.y - other.position.y) * 0.8, 0)
        self.body.velocity = aim:unit() * math.min(self.body.velocity:length() * 1.06, self.speed * 3)
      end
    end
  score: |
    function on_event(self, event)
      if event.name ~= "point" then return end
      self[event.value .. "_points"] = self[event.value .. "_points"] + 1
      self.text.string = self.left_points .. " : " .. self.right_points
      log(self.text.string)
      if math.max(self.left_points, self.right_points) == self.goal then
        self.text.string = self.text.string .. ", " .. event.value .. " wins"
        self.left_points, self.right_points = 0, 0
      end
    end

prefabs:
  wall: {sprite: {color: "#506070"}, collider: rectangle, scale: [18, 0.4, 1]}
  paddle: {tags: [paddle], sprite: {}, collider: rectangle, scale: [0.3, 1.8, 1]}
  goal:
    tags: [goal]
    collider: {shape: rectangle, trigger: true}
    scale: [2, 14, 1]
    sound: {synth: {frequency: 160, duration: 0.4}, autoplay: false}

entities:
  - {prefab: wall, position: [0, 4.9, 0]}
  - {prefab: wall, position: [0, -4.9, 0]}
  - {prefab: goal, position: [-10.2, 0, 0]}
  - {prefab: goal, position: [10.2, 0, 0]}
  - {sprite: {color: "#283038", layer: -1}, scale: [0.08, 10, 1]}
  - {name: left, prefab: paddle, position: [-8, 0, 0], script: {use: paddle, values: {control: left_paddle}}}
  - {name: right, prefab: paddle, position: [8, 0, 0], script: {use: paddle, values: {control: right_paddle, machine: true}}}
  - name: ball
    sprite: {color: gold}
    scale: 0.3
    collider: circle
    body: {gravity: [0, 0, 0], bounce: 1, friction: 0, upright: true}
    sound: {synth: {frequency: 620, duration: 0.08}, autoplay: false}
    script: {use: ball, values: {speed: $speed}}
  - name: score
    position: [0, -44, 0]
    text: {string: "0 : 0", anchor: top, size: 72}
    script: {use: score, values: {left_points: 0, right_points: 0, goal: $goal}}
