#include "engine/assets/decoder_link.h"

#include <csignal>

#include "engine/core/child_process.h"
#include "engine/core/clock.h"

namespace helio {

std::string decoder_program() {
    const std::filesystem::path beside = std::filesystem::path(this_program()).parent_path() / "heliodor-decoder";
    return other_decoder == nullptr || std::filesystem::exists(beside) ? beside.string() : other_decoder;
}

static std::unique_ptr<ChildProcess> start_decoder() {
    try {
        return std::make_unique<ChildProcess>(std::vector{decoder_program(), std::string("serve")});
    } catch (const InputError& failure) {
        throw MachineError("{}; a program that is copied needs its decoder beside it", failure.what());
    }
}

static std::string cause_of_end(ChildProcess& decoder) {
    const ChildProcess::Exit exit = decoder.wait();
    return exit.signal == SIGPROF ? "decoding it ran out of time; the file may be damaged"
                                  : fmt::format("its decoder {}; the file may be damaged", exit.text());
}

void decode(Content kind, std::string_view request, const std::string& name, const Loader::Cancelled& cancelled,
            const std::function<void(ByteStream&)>& read) {
    const auto failure = [&](const std::string& cause) {
        constexpr std::array kNouns{"model", "sound", "panorama", "image", "image", "heightmap"};
        return InputError("cannot read the {} {}: {}", kNouns.at(static_cast<std::size_t>(kind)), name, cause);
    };

    // A process that has met a bad file is not used again.
    thread_local std::unique_ptr<ChildProcess> idle;
    std::unique_ptr<ChildProcess> decoder = idle ? std::move(idle) : start_decoder();
    decoder->send(fmt::format("{} {}\n", static_cast<int>(kind), request.size()));
    decoder->send(request);

    std::optional<std::string> line;
    while (!line && !decoder->output_ended()) {
        if (cancelled && cancelled()) throw failure("it is no longer wanted");
        line = decoder->read_line(now_ms() + 50);
    }
    if (!line) throw failure(cause_of_end(*decoder));
    const std::string error = decoder_version() + " error ";
    if (line->starts_with(error)) throw failure(line->substr(error.size()));
    if (line != decoder_version() + " ok")
        throw MachineError("{} is from another build; keep each player beside its own", decoder_program());

    ByteStream reader{[&](std::span<std::byte> bytes) {
        if (!decoder->read_into(bytes)) throw failure(cause_of_end(*decoder));
    }};
    read(reader);
    idle = std::move(decoder);
}

}  // namespace helio
