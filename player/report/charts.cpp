#include "player/report/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "player/report/wording.h"

namespace helio {
namespace {

constexpr double kWidth = 520;
constexpr double kHeight = 230;
constexpr double kLeft = 48;
constexpr double kRight = kWidth - 24;
constexpr double kTop = 16;
constexpr double kBottom = kHeight - 38;

/// Maps values to pixels, with its ends widened to round numbers.
class Axis {
public:
    Axis(double least, double most, double first_pixel, double last_pixel, double finest_step = 0)
        : first_(first_pixel), last_(last_pixel) {
        const double rough = std::max((most > least ? most - least : 1) / 5, finest_step);
        const double power = std::pow(10, std::floor(std::log10(rough)));
        for (const double factor : {10, 5, 2, 1}) {
            if (factor * power >= rough) step_ = factor * power;
        }
        least_ = std::floor(least / step_) * step_;
        steps_ = std::max(1, static_cast<int>(std::ceil((most - least_) / step_ - 1e-9)));
    }

    double operator()(double value) const { return first_ + (value - least_) / (step_ * steps_) * (last_ - first_); }

    std::vector<double> ticks() const {
        std::vector<double> values;
        for (int i = 0; i <= steps_; ++i) values.push_back(std::round(least_ / step_ + i) * step_ + 0.0);
        return values;
    }

private:
    double first_;
    double last_;
    double least_ = 0;
    double step_ = 1;
    int steps_ = 1;
};

std::string text_at(double x, double y, std::string_view style, std::string_view text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" class="{}">{}</text>)", x, y, style, escape_markup(text));
}

std::string segment(double x1, double y1, double x2, double y2, std::string_view style) {
    return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" class="{}"/>)", x1, y1, x2, y2, style);
}

std::string box(double x, double y, double width, double height, std::string_view style) {
    return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" class="{}"/>)", x, y, width,
                       height, style);
}

std::string dot(double x, double y, std::string_view style) {
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3" class="{}"/>)", x, y, style);
}

std::string in_figure(const std::string& title, const std::string& legend, double height, const std::string& shapes) {
    return fmt::format(
        R"(<figure><figcaption>{0}{1}</figcaption><svg viewBox="0 0 {2} {3}" role="img" aria-label="{0}">{4}</svg></figure>)"
        "\n",
        escape_markup(title), legend, kWidth, height, shapes);
}

std::string axes(const Axis& x, const Axis& y, const std::string& x_label, const std::vector<std::string>& x_names) {
    std::string shapes = text_at((kLeft + kRight) / 2, kHeight - 4, "middle", x_label);
    for (const double tick : y.ticks())
        shapes += segment(kLeft, y(tick), kRight, y(tick), "grid") +
                  text_at(kLeft - 6, y(tick) + 4, "end", fmt::format("{:g}", tick));
    for (const double tick : x.ticks()) {
        const auto index = static_cast<std::size_t>(std::max(tick, 0.0));
        if (x_names.empty()) shapes += text_at(x(tick), kBottom + 16, "middle", fmt::format("{:g}", tick));
        if (index < x_names.size())
            shapes += text_at(x(tick), kBottom + 16, "middle", fmt::format("{:.8}", x_names[index]));
    }
    return shapes;
}

std::string curve(const Line& line, const Axis& x, const Axis& y, std::size_t colour) {
    constexpr std::size_t kMostDots = 60;
    std::string points;
    std::string dots;
    for (std::size_t first = 0, end = 0; first < line.x.size(); first = end) {
        while (end < line.x.size() && std::floor(x(line.x[end])) <= std::floor(x(line.x[first]))) ++end;
        const auto [low, high] = std::minmax_element(&line.y[first], &line.y[end - 1] + 1);
        points += fmt::format("{:.1f},{:.1f} ", x(line.x[first]), y(*std::min(low, high)));
        if (low != high) points += fmt::format("{:.1f},{:.1f} ", x(line.x[first]), y(*std::max(low, high)));
        if (line.x.size() <= kMostDots) dots += dot(x(line.x[first]), y(*high), fmt::format("c{}", colour));
    }
    return fmt::format(R"(<polyline points="{}" class="c{}"/>{})", points, colour, dots);
}

}  // namespace

std::string line_chart(const LineChart& chart) {
    constexpr std::size_t kColours = 6;
    constexpr std::size_t kMostMarkers = 24;

    double least_x = std::numeric_limits<double>::infinity();
    double most_x = 0;
    double most_y = 0;
    bool whole = true;
    for (const Line& line : chart.lines) {
        for (std::size_t i = 0; i < line.x.size(); ++i) {
            least_x = std::min(least_x, line.x[i]);
            most_x = std::max(most_x, line.x[i]);
            most_y = std::max(most_y, line.y[i]);
            whole = whole && line.x[i] == std::floor(line.x[i]);
        }
    }
    if (std::isinf(least_x)) return "";
    const Axis x(least_x, most_x, kLeft, kRight, whole ? 1 : 0);
    const Axis y(0, most_y, kBottom, kTop);
    std::string shapes = axes(x, y, chart.x_label, chart.x_names);
    for (std::size_t i = 0; i < std::min(chart.markers.size(), kMostMarkers); ++i) {
        const double at = x(chart.markers[i].x);
        const bool leftwards = at > kRight - 80;
        shapes += segment(at, kTop, at, kBottom, "marker") +
                  text_at(at + (leftwards ? -4 : 4), kBottom - 6 - 13 * static_cast<double>(i % 3),
                          leftwards ? "end" : "start", fmt::format("{:.14}", chart.markers[i].label));
    }
    std::string legend;
    for (std::size_t i = 0; i < chart.lines.size(); ++i) {
        shapes += curve(chart.lines[i], x, y, i % kColours);
        if (chart.lines.size() > 1)
            legend += fmt::format(R"( <span class="c{}">{}</span>)", i % kColours, escape_markup(chart.lines[i].name));
    }
    return in_figure(chart.title, legend, kHeight, shapes);
}

std::string histogram(const std::string& title, const std::string& x_label, const std::vector<double>& values) {
    constexpr std::size_t kBins = 64;
    constexpr double kBinWidth = (kRight - kLeft) / kBins;

    if (values.empty()) return "";
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    const Axis x(*least, *most, kLeft, kRight);
    std::vector<double> counts(kBins);
    for (const double value : values)
        ++counts[std::min(kBins - 1, static_cast<std::size_t>(std::max(0.0, x(value) - kLeft) / kBinWidth))];
    const Axis y(0, *std::max_element(counts.begin(), counts.end()), kBottom, kTop, 1);
    std::string shapes = axes(x, y, x_label, {});
    for (std::size_t bin = 0; bin < kBins; ++bin) {
        const double height = std::max(kBottom - y(counts[bin]), 2.0);  // one slow frame among thousands still shows
        if (counts[bin] > 0)
            shapes += box(kLeft + static_cast<double>(bin) * kBinWidth, kBottom - height, kBinWidth - 1, height, "c0");
    }
    return in_figure(title, "", kHeight, shapes);
}

std::string bar_chart(const std::string& title, const std::vector<Bar>& bars) {
    constexpr double kRow = 19;
    constexpr double kStart = 150;

    double most = 1e-9;
    for (const Bar& bar : bars) most = std::max(most, bar.value);
    std::string shapes;
    double top = 4;
    for (const Bar& bar : bars) {
        const double length = std::max(1.0, bar.value / most * (kWidth - kStart - 56));
        shapes += text_at(kStart - 6, top + 12, "end", fmt::format("{:.26}", bar.label)) +
                  box(kStart, top, length, kRow - 4, fmt::format("c{}", bar.colour)) +
                  text_at(kStart + length + 5, top + 12, "start", figure(bar.value));
        top += kRow;
    }
    return in_figure(title, "", top, shapes);
}

std::string interval_chart(const std::string& title, double estimate, double low, double high, double threshold) {
    const Axis x(std::min(low, -threshold) * 110, std::max(high, threshold) * 110, kLeft, kRight);
    std::string shapes = box(x(-threshold * 100), 8, x(threshold * 100) - x(-threshold * 100), 56, "band") +
                         segment(x(0), 8, x(0), 64, "marker");
    for (const double tick : x.ticks()) shapes += text_at(x(tick), 82, "middle", fmt::format("{:+g}%", tick));
    shapes += segment(x(low * 100), 36, x(high * 100), 36, "interval") + dot(x(estimate * 100), 36, "estimate");
    return in_figure(title, "", 90, shapes);
}

}  // namespace helio
