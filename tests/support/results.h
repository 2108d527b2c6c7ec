#pragma once

#include "engine/core/text.h"
#include "player/measure/json.h"
#include "tests/support/sandbox.h"

namespace helio {

/// For tests of the commands that measure.
class Results : public Sandbox {
protected:
    /// A scene and options that take milliseconds.
    inline static const std::string kSmall =
        " stress --set count=300 --set churn=10 --set render.occlusion=false --size 64x36 ";

    /// The folders that it made.
    std::vector<std::string> bench(const std::string& arguments) const {
        std::vector<std::string> folders = split(succeed("player bench --quiet " + arguments), '\n');
        folders.pop_back();
        return folders;
    }

    Json json(const std::string& name) const { return Json::parse(read(name)); }
    Json summary(const std::string& folder) const { return json(folder + "/summary.json"); }

    /// Stores a copy of a run with some of its summary replaced.
    void store_copy(const std::string& folder, const std::string& copy, const Json& changes) const {
        Json changed = summary(folder);
        changed.merge_patch(changes);
        changed["id"] = copy;
        write(copy + "/summary.json", changed.dump());
        for (const char* file : {"/picture.png", "/frames.csv", "/seconds.csv"})
            write(copy + file, read(folder + file));
    }
};

}  // namespace helio
