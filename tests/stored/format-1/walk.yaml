input: {axes: {walk: {positive: d, negative: a}}}
entities:
  - script: |
      function on_update(self) self.position.x = self.position.x + axis("walk") end
      function on_event(self, event) log(event.name, event.value, self.position.x, find("camera").position.z > 5.99) end
