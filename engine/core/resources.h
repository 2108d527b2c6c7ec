#pragma once

#include <memory>
#include <typeindex>
#include <unordered_map>

namespace helio {

/// At most one object of each type: how a higher floor keeps its data in something that a lower floor owns.
class Resources {
public:
    Resources() = default;
    Resources(Resources&&) = default;
    Resources& operator=(Resources&&) = default;

    /// The one T, made with its defaults on first use, so never first from parallel code. It stays where it is
    /// for as long as it exists, also when the Resources are moved.
    template <class T>
    T& get() {
        std::shared_ptr<void>& slot = objects_[typeid(T)];
        if (!slot) slot = std::make_shared<T>();
        return *static_cast<T*>(slot.get());
    }

private:
    std::unordered_map<std::type_index, std::shared_ptr<void>> objects_;
};

}  // namespace helio
