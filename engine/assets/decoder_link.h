#pragma once

#include "engine/assets/decoder_format.h"
#include "engine/assets/loader.h"

namespace helio {

/// Where the decoder is if it is not beside the running program. engine/heliodor.h sets it.
inline const char* other_decoder = nullptr;

/// The path of the program that decodes files.
std::string decoder_program();

/// Decodes in another process, which has limits on time and memory, so a damaged file can neither crash nor hang this
/// one. Each thread keeps its process until the thread ends. Throws an InputError that names `name` and the cause.
void decode(Content kind, std::string_view request, const std::string& name, const Loader::Cancelled& cancelled,
            const std::function<void(ByteStream&)>& read);

template <class T>
T decode(Content kind, std::string_view request, const std::string& name, const Loader::Cancelled& cancelled = {}) {
    T result;
    decode(kind, request, name, cancelled, [&](ByteStream& reader) { reader(result); });
    return result;
}

}  // namespace helio
