#include "engine/features/physics/collider.h"

#include "engine/features/physics/physics_world.h"

namespace helio {

static Type describe(Tag<ColliderShape>) {
    return choice<ColliderShape>("collider shape", {"box", "sphere", "capsule", "plane", "triangle", "quad", "mesh",
                                                    "terrain", "circle", "rectangle"});
}

static Type describe(Tag<LayerSet>) {
    return indirect<LayerSet>(type_of<std::vector<int>>(), [](Reader& reader, const Node& node, LayerSet& set) {
        std::vector<int> layers;
        reader.read(node, layers, {1, 32});
        set.bits = 0;
        for (const int layer : layers) set.bits |= 1u << std::max(layer - 1, 0);
        reader.note_place(&set, sizeof set);
    });
}

static Type describe(Tag<Corners>) {
    return indirect<Corners>(type_of<std::vector<Vec3>>(), [](Reader& reader, const Node& node, Corners& corners) {
        if (!node.is_list() || node.children.size() != 3) return reader.expected(node, "three corners");
        for (std::size_t i = 0; i < 3; ++i) reader.read(node.children[i], corners.points[i]);
    });
}

static Type describe(Tag<Collider>) {
    return record<Collider>("collider",
                            field("shape", &Collider::shape,
                                  "As large as the built-in mesh of its name. A `plane` has no edges. `mesh` and "
                                  "`terrain` are the entity's own. `circle` and `rectangle` are for 2D."),
                            field("size", &Collider::size, "Multiplies that, as the entity's scale does.").above(0),
                            field("center", &Collider::center, "Moves it within the entity."),
                            field("corners", &Collider::corners, "Of a `triangle`."),
                            field("layers", &Collider::layers, "What it is, as numbers from 1 to 32. 1 if left out."),
                            field("mask", &Collider::mask,
                                  "The layers that it meets. All if left out. Each side must accept the other."),
                            field("trigger", &Collider::trigger, "It reports what touches it, and stops nothing."))
        .with_shorthand("shape");
}

static Type describe(Tag<Body>) {
    return record<Body>(
               "body", field("mass", &Body::mass, "Kilograms. With 0 nothing can push it.").between(0, 1e12),
               field("velocity", &Body::velocity, "Metres a second.").between(-1e6, 1e6),
               field("angular_velocity", &Body::angular_velocity, "Degrees a second about the world's axes.")
                   .between(-1e6, 1e6),
               field("gravity", &Body::gravity, "Metres a second squared.").between(-1e6, 1e6),
               field("friction", &Body::friction, "Two that touch have the geometric mean of theirs.").at_least(0),
               field("bounce", &Body::bounce,
                     "The share of its speed that it keeps. Two that meet have the larger of theirs.")
                   .between(0, 2),
               field("drag", &Body::drag, "The share of its speed that it loses in a second.").between(0, 1),
               field("upright", &Body::upright, "Collisions don't turn it."))
        .with_shorthand("mass");
}

void add_physics(Registry& registry) {
    registry.add_component<Collider>("collider",
                                     "A shape that touches others. Without a `body` it stays where it is put.");
    registry.add_component<Body>("body", "Lets gravity and collisions move the entity.");
    const auto start = [](World& world) {
        world.resources.get<ColliderQueries>() = {
            [](World& in, const Ray& ray) { return in.resources.get<PhysicsWorld>().cast(in, ray); },
            [](World& in) { return in.resources.get<PhysicsWorld>().outlines(in); }};
    };
    registry.add_system({.name = "physics", .start = start, .run = [](World& world) {
                             world.resources.get<PhysicsWorld>().step(world);
                         }});
}

}  // namespace helio
