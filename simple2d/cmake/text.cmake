# Fonts from files. Without them the debug font and the overlay still work, and loading a font reports how to turn it on.
if(SIMPLE2D_TEXT)
  simple2d_add_dependency(freetype FIND_ONLY TARGETS Freetype::Freetype freetype PACKAGE Freetype PKG_CONFIG freetype2
    DEBIAN libfreetype-dev)
  simple2d_add_dependency(harfbuzz FIND_ONLY TARGETS harfbuzz::harfbuzz harfbuzz PKG_CONFIG harfbuzz
    DEBIAN libharfbuzz-dev)
  simple2d_add_dependency(fribidi FIND_ONLY TARGETS fribidi::fribidi fribidi PKG_CONFIG fribidi DEBIAN libfribidi-dev)
endif()

file(GLOB opentype_sources CONFIGURE_DEPENDS text/opentype/*.c)
if(SIMPLE2D_TEXT AND freetype_FOUND AND harfbuzz_FOUND AND fribidi_FOUND)
  set(text opentype)
  list(FILTER opentype_sources EXCLUDE REGEX "/off\\.c$")
  foreach(name freetype harfbuzz fribidi)
    simple2d_link_dependency(${name})
  endforeach()
else()
  set(text off)
  set(opentype_sources text/opentype/off.c)
endif()
target_sources(simple2d PRIVATE ${opentype_sources})
set_target_properties(simple2d PROPERTIES S2DI_TEXT ${text})

message(STATUS "simple2d: text: ${text}")
if(SIMPLE2D_TEXT AND text STREQUAL off)
  message(WARNING "simple2d is being built with only its debug font, because FreeType, HarfBuzz or FriBidi was not "
    "found. Install them (on Debian, libfreetype-dev, libharfbuzz-dev and libfribidi-dev), or pass -DSIMPLE2D_TEXT=OFF "
    "if this is what you want.")
endif()
