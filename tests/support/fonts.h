/* The fonts that the text tests use, from Debian's packages, and ways to look at drawn text. */
#ifndef S2D_TEST_FONTS_H
#define S2D_TEST_FONTS_H

#include "support/harness.h"

#define LATIN_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define CJK_FONT "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
#define EMOJI_FONT "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"
#define DEVANAGARI_FONT "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf"
#define VARIABLE_FONT "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf"

/* Skips the test if the font is not installed, or the build cannot load fonts. `desc` may be NULL. */
s2d_font load_font(s2d_context *gc, const char *path, const s2d_font_desc *desc);

/* Latin, falling back on CJK and emoji. */
s2d_font load_font_chain(s2d_context *gc);

s2d_text_style white_text(s2d_font font, float size);

/* `start`, then `piece` as often as fits into `bytes`. Free it with free. */
char *repeated(const char *start, const char *piece, size_t bytes);

/* What is not black in the current target. */
typedef struct {
    int left, top, right, bottom; /* the last two are just past it */
    double area;                  /* the sum of the green channel, in pixels */
    int grey_pixels, colored_pixels;
} ink_summary;

ink_summary find_ink(s2d_context *gc);

s2d_image take_and_clear(s2d_context *gc);

/* Checks that the current picture has ink and equals one that was taken earlier, and frees that. */
void expect_picture(s2d_context *gc, s2d_image expected, int tolerance);

/* Of all the textures that hold glyphs, those of meshes included. */
size_t glyph_texture_bytes(s2d_context *gc);

/* How much rasterizing this frame has done, in the cache's own units. */
size_t glyph_work(s2d_context *gc);

#define expect_near(actual, expected, tolerance) assert_float_equal((actual), (expected), (tolerance))

#endif
