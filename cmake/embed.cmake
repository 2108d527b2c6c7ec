# Run by helio_embed at build time.
set(rows "")
foreach(path IN LISTS FILES)
  file(READ ${path} text)
  cmake_path(GET path FILENAME file_name)
  string(APPEND rows "    {\"${file_name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"engine/core/embedded.h\"

namespace helio::embedded {
static constexpr EmbeddedFile kFiles[] = {
${rows}};
extern const EmbeddedFiles ${NAME}{kFiles};
}
")
