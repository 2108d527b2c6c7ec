// The engine's stages without a driver. Each case takes a number of entities and a number of threads.

#include <benchmark/benchmark.h>

#include "engine/app/features.h"
#include "engine/render/batching.h"
#include "engine/world/hierarchy.h"
#include "engine/world/simulation.h"

namespace helio {
namespace {

Scene cubes(std::int64_t count) {
    return load_scene({SCENES "/stress.yaml", {fmt::format("count={}", count), "timeline=[]"}}, standard_registry());
}

Simulation simulate(Scene scene, const benchmark::State& state) {
    return {std::move(scene), standard_registry(), static_cast<int>(state.range(1))};
}

template <class Work>
void repeat(benchmark::State& state, const Work& work) {
    while (state.KeepRunning()) work();
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

void tick(Simulation& simulation) {
    Profiler profiler;
    simulation.tick(profiler);
}

void spawn_and_destroy(benchmark::State& state) {
    Scene scene = cubes(state.range(0));
    World world(static_cast<int>(state.range(1)), std::move(scene.resources));
    repeat(state, [&] {
        spawn(world, scene.entities.back());
        std::vector<Entity> all;
        for (const Chunk& chunk : world.entities.chunks({}))
            all.insert(all.end(), chunk.entities().begin(), chunk.entities().end());
        for (const Entity entity : all) world.entities.destroy(entity);
    });
}

void iterate(benchmark::State& state) {
    Simulation simulation = simulate(cubes(state.range(0)), state);
    repeat(state, [&] {
        simulation.world().each_chunk(Query::with<Position>(), [](const Chunk& chunk) {
            for (Position& position : chunk.write<Position>()) position.value.y += 0.01f;
        });
    });
}

void spin(benchmark::State& state) {
    Simulation simulation = simulate(cubes(state.range(0)), state);
    repeat(state, [&] { tick(simulation); });
}

/// Families of ten, three deep, whose roots all turn.
void transform_hierarchy(benchmark::State& state) {
    const std::string text = fmt::format(
        "entities: [{{count: {}, spin: 90, children: [{{count: 3, children: [{{count: 2}}]}}]}}]", state.range(0) / 10);
    Simulation simulation = simulate(load_scene({.text = text}, standard_registry()), state);
    repeat(state, [&] { tick(simulation); });
}

std::vector<DrawableChunk> ready_to_draw(World& world) {
    world.resources.get<Looks>().update(world.resources.get<Materials>());
    world.resources.get<Meshes>().settle(world.jobs, true);
    return find_drawables(world);
}

void cull_view(benchmark::State& state) {
    Simulation simulation = simulate(cubes(state.range(0)), state);
    const View view = *main_view(simulation.world(), {1280, 720});
    VisibleSet visible;
    const std::vector<DrawableChunk> drawables = ready_to_draw(simulation.world());
    repeat(state, [&] { cull(simulation.world(), drawables, view, visible); });
}

void batch(benchmark::State& state) {
    Simulation simulation = simulate(cubes(state.range(0)), state);
    World& world = simulation.world();
    VisibleSet visible;
    const View view = *main_view(world, {1280, 720});
    const std::vector<DrawableChunk> drawables = ready_to_draw(world);
    cull(world, drawables, view, visible);
    const std::size_t count = world.entities.size();
    std::vector<Vec4> rows(count * 3);
    std::vector<std::uint32_t> materials(count);
    repeat(state, [&] {
        make_batches(world, visible, view, {});
        write_instances(world, visible, {{rows.data(), &rows[count], &rows[2 * count]}, materials.data()});
    });
}

void load_counted(benchmark::State& state) {
    repeat(state, [&] { simulate(cubes(state.range(0)), state); });
}

void load_listed(benchmark::State& state) {
    std::string text = "entities:\n";
    for (std::int64_t i = 0; i < state.range(0); ++i)
        text += fmt::format("  - {{mesh: cube, position: [{}, 0.5, {}]}}\n", i % 1000, i / 1000);
    repeat(state, [&] { simulate(load_scene({.text = text}, standard_registry()), state); });
}

void sizes(benchmark::internal::Benchmark* cases) {
    cases->ArgsProduct({benchmark::CreateRange(1'000, 1'000'000, 10), benchmark::CreateRange(1, Jobs::cores(), 2)});
    cases->ArgNames({"entities", "threads"})->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(spawn_and_destroy)->Apply(sizes);
BENCHMARK(iterate)->Apply(sizes);
BENCHMARK(spin)->Apply(sizes);
BENCHMARK(transform_hierarchy)->Apply(sizes);
BENCHMARK(cull_view)->Apply(sizes);
BENCHMARK(batch)->Apply(sizes);
BENCHMARK(load_counted)->Apply(sizes);
BENCHMARK(load_listed)->Apply(sizes);

}  // namespace
}  // namespace helio
