#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace helio {

struct ReadRules {
    int most_megabytes = 2000;
    bool may_be_pipe = false;  ///< Only for what the user names: a pipe that a scene names could block for ever.
};

/// For scenes, scripts and shaders.
inline constexpr ReadRules kSourceText{.most_megabytes = 64};

/// A file's bytes. Throws an InputError that names the file and the cause.
std::string read_file(const std::filesystem::path& path, const ReadRules& rules = {});

/// As `read_file`, without a byte-order mark, and with every line ending in a line feed.
std::string read_text(const std::filesystem::path& path, const ReadRules& rules = {});

// Everything that writes throws a MachineError that names the path and the cause.

void create_folders(const std::filesystem::path& folder);

/// Finds out early whether `write_file` could work. It makes the file's folder, and leaves the file as it is.
void check_writable(const std::filesystem::path& path);

/// Makes or replaces a file, and its folder. A reader, or a crash, sees the old content or the new, never a part.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A hidden folder beside a file, for a library or a program that has to write the file by name. It is removed, with
/// all that it holds, when this object ends.
class DraftFolder {
public:
    /// Throws at once if the file could not be written.
    explicit DraftFolder(std::filesystem::path target);
    ~DraftFolder();

    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;

    std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }

    /// The draft of this name becomes the file, as with `write_file`.
    void publish(std::string_view name) const;

private:
    std::filesystem::path target_;
    std::filesystem::path folder_;
};

/// A file that grows by whole records. Nothing is buffered, so a killed process loses none of them.
class AppendFile {
public:
    /// Makes the file and its folder if they are missing.
    explicit AppendFile(std::filesystem::path path);
    ~AppendFile();
    AppendFile(const AppendFile&) = delete;
    AppendFile& operator=(const AppendFile&) = delete;

    /// Waits until no other process holds the file's lock, then holds it until this object ends.
    void lock();

    /// Adds all of `record`, or, if the disk is full, none of it.
    void append(std::string_view record);

private:
    std::filesystem::path path_;
    int descriptor_;
};

}  // namespace helio
