#pragma once

// Charts as SVG inside a <figure>. Their size does not grow with the number of values. Colours come from report.css.

#include <string>
#include <vector>

namespace helio {

struct Line {
    std::string name;
    std::vector<double> x;  ///< Rising.
    std::vector<double> y;
};

struct Marker {
    double x = 0;
    std::string label;
};

struct LineChart {
    std::string title;
    std::string x_label;
    std::vector<Line> lines;
    std::vector<Marker> markers;
    std::vector<std::string> x_names;  ///< If given, these stand for x = 0, 1, 2 and so on.
};

struct Bar {
    std::string label;
    double value = 0;
    int colour = 0;
};

/// Where there are more values than pixels, each pixel keeps its lowest and highest, so no hitch is lost.
std::string line_chart(const LineChart& chart);

std::string histogram(const std::string& title, const std::string& x_label, const std::vector<double>& values);
std::string bar_chart(const std::string& title, const std::vector<Bar>& bars);

/// A change with its interval, against the band that the threshold allows. All are shares: 0.1 is 10%.
std::string interval_chart(const std::string& title, double estimate, double low, double high, double threshold);

}  // namespace helio
