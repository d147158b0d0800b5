# Writes OUTPUT: a line of CALL(name) for each function that the files in FOLDER call, and that HEADER declares.
file(READ "${HEADER}" declared)
file(GLOB sources "${FOLDER}/*.[ch]")
set(names glGetString) # the one that is called before there is a table
foreach(source IN LISTS sources)
  file(READ "${source}" text)
  string(REGEX MATCHALL "api(\\.|->)[A-Z][A-Za-z0-9]+" uses "${text}")
  list(APPEND names ${uses})
endforeach()
list(TRANSFORM names REPLACE "^api(\\.|->)" "gl")
list(REMOVE_DUPLICATES names)
list(REMOVE_ITEM names glMapBufferRange glUnmapBuffer glFenceSync glClientWaitSync) # WebGL maps nothing
set(lines "")
foreach(name IN LISTS names)
  if(declared MATCHES " ${name} ?\\(")
    string(APPEND lines "CALL(${name})\n")
  endif()
endforeach()
file(WRITE "${OUTPUT}" "${lines}")
