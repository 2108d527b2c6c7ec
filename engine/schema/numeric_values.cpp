// The value types that are made of numbers, and so may be written as {random: {min: A, max: B}}.

#include <cmath>

#include "engine/core/random.h"
#include "engine/schema/numbers.h"
#include "engine/schema/values.h"

namespace helio {
namespace {

struct NumericForm {
    std::function<std::optional<Numbers>(Reader&, const Node&, const Range&)> parse;
    void (*store)(const Numbers&, void* value);
    std::size_t size;
    bool whole;
    bool has_axes;  ///< It is three floats, of which a change may name some.
};

Hash& add_to(Hash& hash, const Numbers& numbers) {
    return hash.add(numbers[0]).add(numbers[1]).add(numbers[2]);
}

/// Whole numbers include both ends. Two single numbers give one draw, so a random `scale` keeps its shape.
Numbers draw_between(const Numbers& min, const Numbers& max, bool whole, Random random) {
    Numbers drawn{.count = std::max(min.count, max.count)};
    for (std::size_t i = 0; i < drawn.count; ++i) {
        const double low = std::min(min[i], max[i]);
        const double span = std::abs(max[i] - min[i]);
        drawn.values[i] = low + (whole ? std::floor(random.unit() * (span + 1)) : random.unit() * span);
    }
    return drawn;
}

void read_random(const NumericForm& form, Reader& reader, const Node& node, void* value, const Range& range) {
    const Node* bounds = node.find("random");
    reader.read_fields({.name = "random value"}, node, nullptr, {"random"});
    if (bounds == nullptr) return;
    reader.read_fields({.name = "random"}, *bounds, nullptr, {"min", "max"});
    const Node* min_node = bounds->find("min");
    const Node* max_node = bounds->find("max");
    if (min_node == nullptr || max_node == nullptr)
        return reader.error(bounds->key_where, "'random' needs both 'min' and 'max'");

    const std::optional<Numbers> min = form.parse(reader, *min_node, range);
    const std::optional<Numbers> max = form.parse(reader, *max_node, range);
    if (!min || !max) return;
    Hash meaning;
    reader.note_random(value, form.size, add_to(add_to(meaning, *min), *max),
                       [store = form.store, whole = form.whole, low = *min, high = *max, stream = reader.new_stream()](
                           void* target, std::uint64_t copy) {
                           store(draw_between(low, high, whole, Random::at(stream, copy)), target);
                       });
}

/// 3 or more if the key names none.
std::size_t axis_named(const Node& value) {
    const std::size_t place =
        value.key.size() == 1 ? std::string_view("xyz012").find(value.key[0]) : std::string_view::npos;
    return place < 6 ? place % 3 : place;
}

void read_numeric(const NumericForm& form, Reader& reader, const Node& node, void* value, const Range& range) {
    const auto is_axis = [](const Node& given) { return axis_named(given) < 3; };
    if (node.is_map() && !node.children.empty() && std::all_of(node.children.begin(), node.children.end(), is_axis)) {
        if (!form.has_axes || !reader.is_changing())
            return reader.error(node.where, "write all of its numbers as a list in brackets, as in [0, 2, 0]");
        for (const Node& given : node.children) {
            const Reader::Scope scope(reader, std::to_string(axis_named(given)));
            reader.read(given, static_cast<float*>(value)[axis_named(given)], range);
        }
        return;
    }
    if (node.is_map() && !node.children.empty() && node.find("r") == nullptr)
        return read_random(form, reader, node, value, range);
    if (const std::optional<Numbers> numbers = form.parse(reader, node, range)) {
        form.store(*numbers, value);
        Hash meaning;
        reader.note_value(value, form.size, add_to(meaning, *numbers));
    }
}

template <class T>
T between(const T& from, const T& to, float share) {
    if constexpr (std::is_integral_v<T>)
        return from + static_cast<T>(std::round(static_cast<double>(to - from) * share));
    else
        return glm::mix(from, to, share);
}

Quat between(const Quat& from, const Quat& to, float share) {
    return glm::normalize(glm::slerp(from, to, share));
}
Factors between(const Factors& from, const Factors& to, float share) {
    return {between(from.value, to.value, share)};
}
Duration between(const Duration& from, const Duration& to, float share) {
    return {between(from.seconds, to.seconds, share)};
}
Color between(const Color& from, const Color& to, float share) {
    return {between(from.srgb, to.srgb, share)};
}
LinearColor between(const LinearColor& from, const LinearColor& to, float share) {
    return {between(from.rgb, to.rgb, share)};
}
Size between(const Size& from, const Size& to, float share) {
    return {between(from.width, to.width, share), between(from.height, to.height, share)};
}

Numbers numbers_of(double number) {
    return {{number}, 1};
}
Numbers numbers_of(const Vec2& v) {
    return {{v.x, v.y}, 2};
}
Numbers numbers_of(const Vec3& v) {
    return {{v.x, v.y, v.z}, 3};
}
Numbers numbers_of(const Quat& rotation) {
    return numbers_of(degrees_of(rotation));
}
Numbers numbers_of(const Factors& factors) {
    return numbers_of(factors.value);
}
Numbers numbers_of(const Duration& time) {
    return numbers_of(time.seconds);
}
Numbers numbers_of(const Color& color) {
    return numbers_of(color.srgb);
}
Numbers numbers_of(const LinearColor& color) {
    return numbers_of(color.rgb);
}
Numbers numbers_of(const Size& size) {
    return numbers_of(Vec2(size.width, size.height));
}

template <class T, T (*convert)(const Numbers&)>
Type numeric(std::string name, std::string json, decltype(NumericForm::parse) parse, std::string (*show)(const T&)) {
    const NumericForm form{std::move(parse),
                           [](const Numbers& numbers, void* value) { *static_cast<T*>(value) = convert(numbers); },
                           sizeof(T), std::is_integral_v<T> || std::is_same_v<T, Size>,
                           std::is_same_v<T, Vec3> || std::is_same_v<T, Factors>};
    return {
        .name = std::move(name),
        .size = sizeof(T),
        .json = std::move(json),
        .can_be_random = true,
        .read = [form](Reader& reader, const Node& node, void* value,
                       const Range& range) { read_numeric(form, reader, node, value, range); },
        .show = [show](const void* value) { return show(*static_cast<const T*>(value)); },
        .mix =
            [](const void* from, const void* to, float share, void* value) {
                *static_cast<T*>(value) = between(*static_cast<const T*>(from), *static_cast<const T*>(to), share);
            },
        .load = [](const void* value) { return numbers_of(*static_cast<const T*>(value)); },
        .store = form.store,
        .numbers = numbers_of(T{}).count,
        .is_whole = form.whole,
        .takes_one_number = numbers_of(T{}).count == 1 || std::is_same_v<T, Factors> || std::is_same_v<T, LinearColor>};
}

template <class T>
T to_scalar(const Numbers& numbers) {
    return static_cast<T>(numbers[0]);
}

Vec2 to_vec2(const Numbers& numbers) {
    return {numbers[0], numbers[1]};
}
Vec3 to_vec3(const Numbers& numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}
Quat to_rotation(const Numbers& numbers) {
    return rotation_from_degrees(to_vec3(numbers));
}
Factors to_factors(const Numbers& numbers) {
    return {to_vec3(numbers)};
}
Size to_size(const Numbers& numbers) {
    return {static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
}
Duration to_duration(const Numbers& numbers) {
    return {numbers[0]};
}
Color to_color(const Numbers& numbers) {
    return {to_vec3(numbers)};
}
LinearColor to_linear_color(const Numbers& numbers) {
    return {to_vec3(numbers)};
}

template <class T>
std::string show_scalar(const T& value) {
    return fmt::format("{}", value);
}

std::string show_vec3(const Vec3& v) {
    return fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
}
std::string show_uniform(const Vec3& v) {
    return v == Vec3(v.x) ? show_scalar(v.x) : show_vec3(v);
}

std::string show_color(const Color& color) {
    const glm::ivec3 level(glm::round(color.srgb * 255.0f));
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", level.r, level.g, level.b);
}

template <std::size_t count>
std::optional<Numbers> parse_vector_of(Reader& reader, const Node& node, const Range& range) {
    return parse_vector(reader, node, range, count);
}

std::optional<Numbers> parse_factors(Reader& reader, const Node& node, const Range& range) {
    return node.is_list() ? parse_vector(reader, node, range, 3) : parse_number(reader, node, range);
}

std::optional<Numbers> parse_linear_color(Reader& reader, const Node& node, const Range& /*range*/) {
    if (node.text.find_first_of("0123456789+-.") == 0) return parse_number(reader, node, {.least = 0});
    const std::optional<Numbers> srgb = parse_color(reader, node);
    if (!srgb) return std::nullopt;
    const Vec3 linear = to_color(*srgb).linear();
    return Numbers{{linear.x, linear.y, linear.z}, 3};
}

std::string vector_json(int count) {
    return fmt::format(R"({{"type": "array", "minItems": {0}, "maxItems": {0},
                           "items": {{"anyOf": [{{"type": "number"}}, {{"$ref": "#/definitions/parameter"}}]}}}})",
                       count);
}

std::string vector_or(std::string_view other, int count) {
    return fmt::format(R"({{"anyOf": [{{"type": {}}}, {}]}})", other, vector_json(count));
}

}  // namespace

Type describe(Tag<int>) {
    const auto parse = [](Reader& reader, const Node& node, const Range& range) {
        constexpr double kLargestInt = std::numeric_limits<int>::max();
        return parse_whole_number(
            reader, node,
            {std::max(range.least, -kLargestInt), std::min(range.most, kLargestInt), range.excludes_least});
    };
    return numeric<int, to_scalar>("whole number", R"({"type": "integer"})", parse, show_scalar);
}

Type describe(Tag<std::int64_t>) {
    return numeric<std::int64_t, to_scalar>("whole number", R"({"type": "integer"})", parse_whole_number, show_scalar);
}

Type describe(Tag<float>) {
    return numeric<float, to_scalar>("number", R"({"type": "number"})", parse_number, show_scalar);
}

Type describe(Tag<Vec2>) {
    return numeric<Vec2, to_vec2>("pair", vector_json(2), parse_vector_of<2>,
                                  [](const Vec2& v) { return fmt::format("[{}, {}]", v.x, v.y); });
}

Type describe(Tag<Vec3>) {
    return numeric<Vec3, to_vec3>("vector", vector_json(3), parse_vector_of<3>, show_vec3);
}

Type describe(Tag<Quat>) {
    return numeric<Quat, to_rotation>("rotation", vector_json(3), parse_vector_of<3>, [](const Quat& q) {
        return std::string(q == Quat(1, 0, 0, 0) ? "[0, 0, 0]" : "");
    });
}

Type describe(Tag<Factors>) {
    return numeric<Factors, to_factors>("scale", vector_or(R"("number")", 3), parse_factors,
                                        [](const Factors& factors) { return show_uniform(factors.value); });
}

Type describe(Tag<Size>) {
    return numeric<Size, to_size>("size", vector_or(R"("string")", 2), parse_size,
                                  [](const Size& size) { return fmt::format("[{}, {}]", size.width, size.height); });
}

Type describe(Tag<Duration>) {
    return numeric<Duration, to_duration>(
        "time", R"json({"type": ["number", "string"], "pattern": "^[0-9._eE+-]+ *(ms|s|min)?$"})json", parse_time,
        [](const Duration& time) { return fmt::format("{}s", time.seconds); });
}

Type describe(Tag<Color>) {
    const auto parse = [](Reader& reader, const Node& node, const Range&) { return parse_color(reader, node); };
    return numeric<Color, to_color>("colour", vector_or(R"("string")", 3), parse, show_color);
}

Type describe(Tag<LinearColor>) {
    return numeric<LinearColor, to_linear_color>("number or colour", vector_or(R"(["number", "string"])", 3),
                                                 parse_linear_color,
                                                 [](const LinearColor& color) { return show_uniform(color.rgb); });
}

}  // namespace helio
