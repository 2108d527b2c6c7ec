#pragma once

#include <set>

#include "engine/world/registry.h"

namespace helio {

/// The resource that holds the input as the simulation sees it. It changes only between ticks.
///
/// A name is an action or an axis from the scene's `input`, or else a control such as "space" or "pad_left_x".
/// Actions and keys send the events `pressed` and `released`, with their name as the value.
class Inputs {
public:
    struct Binding {
        std::vector<std::string> positive;
        std::vector<std::string> negative;
        bool is_axis = false;
    };

    std::map<std::string, Binding, std::less<>> bindings;

    bool knows(std::string_view name) const;
    std::vector<std::string_view> names() const;

    /// From 0 to 1 for an action or a key, and from -1 to 1 for an axis.
    float value(std::string_view name) const;
    bool held(std::string_view name) const { return held_.contains(name); }
    bool pressed(std::string_view name) const { return pressed_.contains(name); }  ///< Since the last tick.

    /// Takes effect in the next tick.
    void set(const std::string& control, float value) { controls_[control] = value; }
    const std::map<std::string, float, std::less<>>& controls() const { return controls_; }

    /// Holds any name at a value, up to but not in the tick `until`.
    void force(const std::string& name, float value, std::int64_t until) { forced_[name] = {value, until}; }

    /// Once in each tick.
    void update(World& world);

private:
    float control(std::string_view name) const;

    std::map<std::string, float, std::less<>> controls_;
    std::map<std::string, std::pair<float, std::int64_t>, std::less<>> forced_;
    std::set<std::string, std::less<>> held_;
    std::set<std::string, std::less<>> pressed_;
};

/// For the timeline's `press`. A leading minus pushes an axis the other way.
Change read_press(Reader& reader, const Mention& name, std::int64_t ticks);

/// Add it between the timeline and the events.
void add_inputs(Registry& registry);

}  // namespace helio
