#pragma once

#include "tests/support/sandbox.h"

namespace helio {

/// For tests on other people's assets, which are linked into the folder as `corpus`.
class WithCorpus : public Sandbox {
protected:
    void SetUp() override {
        const char* corpus = std::getenv("HELIODOR_CORPUS");
        if (corpus == nullptr || !std::filesystem::exists(corpus)) GTEST_SKIP() << "HELIODOR_CORPUS names no folder";
        std::filesystem::create_directory_symlink(corpus, path("corpus"));
    }
};

}  // namespace helio
