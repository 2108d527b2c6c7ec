#include "engine/core/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <system_error>
#include <tuple>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace helio {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail_to_write(const fs::path& path, const std::error_code& cause) {
    throw MachineError("cannot write {}: {}", path.string(), cause.message());
}

/// Standard output or error, if the path leads to the same file, as /dev/stdout does.
std::optional<int> standard_stream(const fs::path& path) {
    struct stat named {};
    struct stat open {};
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (::stat(path.c_str(), &named) == 0 && ::fstat(stream, &open) == 0 && named.st_dev == open.st_dev &&
            named.st_ino == open.st_ino)
            return stream;
    }
    return std::nullopt;
}

/// These are written to, and never replaced.
bool is_stream(const fs::path& path) {
    std::error_code unknown;
    return fs::is_other(path, unknown) || standard_stream(path);
}

int open_to_append(const fs::path& path, const fs::path& name_in_errors) {
    if (const std::optional<int> stream = standard_stream(path)) return ::fcntl(*stream, F_DUPFD_CLOEXEC, 0);
    create_folders(path.parent_path());
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor < 0) fail_to_write(name_in_errors, last_error());
    return descriptor;
}

/// On failure takes back what it wrote.
std::error_code append_whole(int descriptor, std::string_view bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t written = ::write(descriptor, bytes.data() + done, bytes.size() - done);
        if (written < 0) {
            const std::error_code cause = last_error();
            std::ignore = ::ftruncate(descriptor, ::lseek(descriptor, 0, SEEK_END) - static_cast<off_t>(done));
            return cause;
        }
        done += static_cast<std::size_t>(written);
    }
    return {};
}

/// Renaming over a link would replace it instead of writing to it.
fs::path behind_link(fs::path path) {
    constexpr int kMostLinks = 40;  // as in Linux
    std::error_code unknown;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, unknown); ++links)
        path = path.parent_path() / fs::read_symlink(path, unknown);
    return path;
}

}  // namespace

std::string read_file(const fs::path& path, const ReadRules& rules) {
    const auto failure = [&](const std::string& cause) {
        return InputError("cannot read {}: {}", path.string(), cause);
    };
    const auto check_size = [&](std::uintmax_t size) {
        if (size > static_cast<std::uintmax_t>(rules.most_megabytes) * 1'000'000)
            throw failure(fmt::format("it is larger than the limit of {} MB", rules.most_megabytes));
    };
    std::error_code unknown;
    const fs::file_status status = fs::status(path, unknown);
    if (fs::is_other(status) && !(rules.may_be_pipe && fs::is_fifo(status)))
        throw failure("it is not an ordinary file");
    const std::uintmax_t size = fs::is_regular_file(status) ? fs::file_size(path, unknown) : 0;
    check_size(size);

    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), &std::fclose);
    std::string bytes;
    bytes.reserve(size);
    std::array<char, 1 << 16> block;
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0)
        check_size(bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get())).size());
    if (!file || std::ferror(file.get()) != 0) throw failure(last_error().message());
    return bytes;
}

std::string read_text(const fs::path& path, const ReadRules& rules) {
    return replace_all(replace_all(without_byte_order_mark(read_file(path, rules)), "\r\n", "\n"), "\r", "\n");
}

void create_folders(const fs::path& folder) {
    std::error_code cause;
    if (!folder.empty()) fs::create_directories(folder, cause);
    if (cause) fail_to_write(folder, cause);
}

void check_writable(const fs::path& path) {
    create_folders(path.parent_path());
    std::error_code unknown;
    if (fs::is_directory(path, unknown)) fail_to_write(path, std::make_error_code(std::errc::is_a_directory));
    if (standard_stream(path)) return;
    const fs::path changed = is_stream(path) ? path : fs::absolute(path).parent_path();
    if (::access(changed.c_str(), W_OK) != 0) fail_to_write(path, last_error());
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code unknown;
    if (is_stream(path)) return AppendFile(path).append(bytes);
    const fs::path target = behind_link(path);

    const fs::path draft = target.parent_path() / fmt::format(".heliodor-{}.tmp", ::getpid());
    fs::remove(draft, unknown);
    const int descriptor = open_to_append(draft, path);
    std::error_code cause = append_whole(descriptor, bytes);
    if (::close(descriptor) != 0 && !cause) cause = last_error();
    if (!cause) fs::rename(draft, target, cause);
    if (cause) {
        fs::remove(draft, unknown);
        fail_to_write(path, cause);
    }
}

DraftFolder::DraftFolder(fs::path target) : target_(std::move(target)) {
    check_writable(target_);
    const fs::path parent = is_stream(target_) ? fs::temp_directory_path() : behind_link(target_).parent_path();
    std::string name = fs::absolute(parent / ".heliodor-XXXXXX");
    if (::mkdtemp(name.data()) == nullptr) fail_to_write(target_, last_error());
    folder_ = name;
}

DraftFolder::~DraftFolder() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void DraftFolder::publish(std::string_view name) const {
    if (is_stream(target_)) return write_file(target_, read_file(folder_ / name));
    std::error_code cause;
    fs::rename(folder_ / name, behind_link(target_), cause);
    if (cause) fail_to_write(target_, cause);
}

AppendFile::AppendFile(fs::path path) : path_(std::move(path)), descriptor_(open_to_append(path_, path_)) {}

AppendFile::~AppendFile() {
    ::close(descriptor_);
}

void AppendFile::lock() {
    if (::flock(descriptor_, LOCK_EX) != 0) fail_to_write(path_, last_error());
}

void AppendFile::append(std::string_view record) {
    if (const std::error_code cause = append_whole(descriptor_, record)) fail_to_write(path_, cause);
}

}  // namespace helio
