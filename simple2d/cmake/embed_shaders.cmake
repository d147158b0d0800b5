# Writes OUTPUT, a C table of every file in FOLDER, without comments or indentation. Bytes, because compilers limit the
# length of a string.
file(GLOB names RELATIVE "${FOLDER}" "${FOLDER}/*.vert" "${FOLDER}/*.frag" "${FOLDER}/*.glsl")
set(texts "")
set(table "")
foreach(name IN LISTS names)
  string(MAKE_C_IDENTIFIER "${name}" symbol)
  file(READ "${FOLDER}/${name}" text)
  string(REGEX REPLACE " *//[^\n]*" "" text "${text}") # every line keeps its number, for messages
  string(REGEX REPLACE "\n +" "\n" text "${text}")
  string(HEX "${text}" bytes)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND texts "static const char ${symbol}[] = {${bytes}0};\n")
  string(APPEND table "    {\"${name}\", ${symbol}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"glsl/embedded_shaders.h\"\n\n${texts}
const s2di_embedded_shader s2di_embedded_shaders[] = {\n${table}    {0, 0},\n};\n")
