#pragma once

#include <string>

namespace helio {

std::string cpu_name();

// Of this process, in MiB. Under a software renderer they include the driver's memory.
double resident_mb();
double peak_resident_mb();

}  // namespace helio
