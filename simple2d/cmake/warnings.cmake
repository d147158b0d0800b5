# Strict C11 and strict warnings, for the library, the samples and the tests alike.
function(simple2d_set_warnings target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${SIMPLE2D_WARNINGS_AS_ERRORS}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2
      "$<$<COMPILE_LANGUAGE:C>:-Wvla;-Wstrict-prototypes;-Wmissing-prototypes>"
      $<$<BOOL:${SIMPLE2D_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  # Whole constants are enumerators here, and newer versions warn of every sum of one and a float.
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:C,Clang,AppleClang>:-Wno-enum-float-conversion>)
  if(MINGW) # its isfinite narrows a double, in a branch that is never taken
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
endfunction()

# For source files that are mostly other people's code.
function(simple2d_silence_warnings)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -w)
endfunction()
