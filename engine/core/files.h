#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace helio {

/// A file's bytes. Throws an InputError that names the file and the cause.
std::string read_file(const std::filesystem::path& path);

// Everything that writes throws a MachineError that names the path and the cause.

void create_folders(const std::filesystem::path& folder);

/// Finds out early whether `write_file` could work. It makes the file's folder, and leaves the file as it is.
void check_writable(const std::filesystem::path& path);

/// Makes or replaces a file, and its folder. A reader, or a crash, sees the old content or the new, never a part.
void write_file(const std::filesystem::path& path, std::string_view bytes);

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
