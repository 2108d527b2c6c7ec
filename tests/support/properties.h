#pragma once

#include <gtest/gtest.h>
// It needs GoogleTest's header to come first.
#include <rapidcheck/gtest.h>
