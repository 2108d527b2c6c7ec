# A walk through the forest. W, A, S and D walk; drag or use the arrow keys to look around.
version: 1
include: parts/forest.yaml
input:
  axes:
    ahead: {positive: [w, pad_left_y], negative: s}
    aside: {positive: [d, pad_left_x], negative: a}
    turn: {positive: [right, pad_right_x], negative: left}
    tilt: {positive: [up, pad_right_y], negative: down}

camera:
  control: none
  script: |
    function on_start(self)
      self.look_at = nil
      self.yaw, self.pitch = self.rotation.y, 0
    end

    function on_update(self, dt)
      local drag = held("mouse_left") and 0.25 or 0
      self.yaw = self.yaw - axis("turn") * 90 * dt - axis("mouse_dx") * drag
      self.pitch = math.max(-80, math.min(80, self.pitch + axis("tilt") * 60 * dt + axis("mouse_dy") * drag))
      self.rotation = vec(self.pitch, self.yaw, 0)

      local way = (self.forward * vec(1, 0, 1)):unit() * axis("ahead") + self.right * axis("aside")
      local goal = self.position + way * (held("left_shift") and 12 or 4) * dt
      local height = ground_under(find("ground"), goal)
      if height and height > find("lake").position.y - 0.8 then self.position = vec(goal.x, height + 1.7, goal.z) end
    end
