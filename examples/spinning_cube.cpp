#include "engine/heliodor.h"

struct Tumble {
    float speed = 30;

    void update(helio::Self self) const {
        self.rotation() *= helio::rotation_from_degrees(helio::Vec3(speed * helio::kTickSeconds));
    }
};

helio::Type describe(helio::Tag<Tumble>) {
    return helio::record<Tumble>("tumble", helio::field("speed", &Tumble::speed, "Degrees a second."));
}

int main() {
    helio::Registry registry = helio::standard_registry();
    helio::add_behaviour<Tumble>(registry, "tumble", "Turns the entity about all its axes.");

    const char* const scene = R"(
        camera: {position: [0, 0, 3]}
        skybox: atmosphere
        entities:
          - light: {direction: [-1, -2, -2], intensity: 2.5}
          - {mesh: cube, material: {color: tomato}, tumble: {speed: 50}})";
    helio::Engine(helio::load_scene({.path = "cube", .text = scene}, registry), registry).run();
}
