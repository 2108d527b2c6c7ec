#include "player/measure/machine.h"

#include <fstream>

namespace helio {

/// The value of a "key: value" line.
static std::string proc_value(const char* path, std::string_view key) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(key)) return line.substr(std::min(line.size(), line.find(':') + 2));
    }
    return "";
}

static double status_mb(std::string_view key) {
    return static_cast<double>(std::strtoll(proc_value("/proc/self/status", key).c_str(), nullptr, 10)) / 1024;
}

std::string cpu_name() {
    const std::string name = proc_value("/proc/cpuinfo", "model name");
    return name.empty() ? "unknown" : name;
}

double resident_mb() {
    return status_mb("VmRSS:");
}

double peak_resident_mb() {
    return status_mb("VmHWM:");  // getrusage would count the peak of the program that started this one
}

}  // namespace helio
