# OpenType fonts. Without them the debug font and BMFont still work, and loading another says how to turn them on.
file(GLOB text_sources CONFIGURE_DEPENDS text/bmfont/*.c text/glyphs/*.c text/layout/*.c text/unicode/*.c)
target_sources(simple2d PRIVATE ${text_sources})

# FriBidi has no CMake build. Its release archive holds the generated tables, so its sources compile as they are.
function(_simple2d_build_fribidi)
  message(NOTICE "simple2d: FriBidi is not installed, so it is fetched and linked statically. Its licence is the LGPL.")
  if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
  endif()
  FetchContent_Declare(simple2d_fribidi
    URL https://github.com/fribidi/fribidi/releases/download/v1.0.16/fribidi-1.0.16.tar.xz
    URL_HASH SHA256=1b1cde5b235d40479e91be2f0e88a309e3214c8ab470ec8a2744d82a5a9ea05c)
  FetchContent_MakeAvailable(simple2d_fribidi)
  file(GLOB sources ${simple2d_fribidi_SOURCE_DIR}/lib/*.c)
  target_sources(simple2d PRIVATE ${sources})
  simple2d_silence_warnings(${sources})
  set_source_files_properties(${sources} PROPERTIES COMPILE_DEFINITIONS "HAVE_STDLIB_H;HAVE_STRING_H;HAVE_STRINGIZE")
  target_compile_definitions(simple2d PRIVATE DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC FRIBIDI_STATIC)
  target_include_directories(simple2d SYSTEM PRIVATE ${simple2d_fribidi_SOURCE_DIR}/lib)
endfunction()

simple2d_begin_part(TEXT)
if(SIMPLE2D_TEXT)
  # pkg-config comes first, since HarfBuzz's CMake package differs with the way it was built.
  set(harfbuzz_search FIND_ONLY TARGETS harfbuzz::harfbuzz harfbuzz PKG_CONFIG harfbuzz DEBIAN libharfbuzz-dev)
  simple2d_add_dependency(harfbuzz ${harfbuzz_search})
  if(NOT harfbuzz_FOUND)
    simple2d_add_dependency(harfbuzz ${harfbuzz_search} PACKAGE harfbuzz
      GIT https://github.com/harfbuzz/harfbuzz.git COMMIT 7b27c8edd46c674e01dd226fa9e1aa7549f5c436 # 10.2.0
      OPTIONS HB_BUILD_SUBSET=OFF HB_HAVE_CORETEXT=OFF)
    if(harfbuzz_FOUND) # its CMake package needs this, and does not look for it
      simple2d_add_dependency(threads TARGETS Threads::Threads PACKAGE Threads)
    endif()
  endif()

  # After HarfBuzz, which would otherwise link to it. Only its own CMake package knows what a static build needs.
  set(freetype_search FIND_ONLY TARGETS Freetype::Freetype freetype PKG_CONFIG freetype2 DEBIAN libfreetype-dev)
  simple2d_add_dependency(freetype ${freetype_search} PACKAGE Freetype)
  if(NOT freetype_FOUND)
    simple2d_add_dependency(freetype ${freetype_search} PACKAGE "Freetype;CONFIG"
      GIT https://github.com/freetype/freetype.git COMMIT 42608f77f20749dd6ddc9e0536788eaad70ea4b5 # 2.13.3
      OPTIONS FT_DISABLE_HARFBUZZ=ON FT_DISABLE_BROTLI=ON FT_DISABLE_BZIP2=ON FT_DISABLE_PNG=ON)
  endif()

  simple2d_add_dependency(fribidi FIND_ONLY TARGETS fribidi::fribidi fribidi PKG_CONFIG fribidi DEBIAN libfribidi-dev)
endif()

if(SIMPLE2D_TEXT AND freetype_FOUND AND harfbuzz_FOUND AND (fribidi_FOUND OR simple2d_part_is_required))
  file(GLOB opentype_sources CONFIGURE_DEPENDS text/opentype/*.c)
  list(FILTER opentype_sources EXCLUDE REGEX "/off\\.c$")
  target_sources(simple2d PRIVATE ${opentype_sources})
  simple2d_link_dependency(freetype)
  simple2d_link_dependency(harfbuzz)
  if(fribidi_FOUND)
    simple2d_link_dependency(fribidi)
  else()
    _simple2d_build_fribidi()
  endif()
  set_target_properties(simple2d PROPERTIES S2DI_TEXT ON)
else()
  target_sources(simple2d PRIVATE text/opentype/off.c)
  if(SIMPLE2D_TEXT)
    message(WARNING "simple2d is being built with only its debug font and BMFont, because FreeType, HarfBuzz or FriBidi was not "
      "found. Install them (on Debian, libfreetype-dev, libharfbuzz-dev and libfribidi-dev), or pass "
      "-DSIMPLE2D_TEXT=ON to fetch them, or -DSIMPLE2D_TEXT=OFF if this is what you want.")
  endif()
endif()
