/* AngelCode's BMFont: a text or XML file that says where each glyph is on some image files. Lengths are in texels. */
#ifndef S2DI_BMFONT_H
#define S2DI_BMFONT_H

#include "text/font.h"
#include "text/glyphs/resample.h"

enum { S2DI_MAX_BMFONT_PAGES = 256, S2DI_MAX_BMFONT_GLYPHS = S2DI_SPACE_GLYPH - 1 };

typedef struct {
    uint64_t key;  /* a glyph's code point, or those of a pair, the left one above */
    uint32_t line; /* in the file. Of two with one key, the later counts */
    uint32_t order;
} s2di_bmfont_entry;

typedef struct {
    s2di_bmfont_entry entry;
    s2di_box box;    /* on its page */
    s2d_vec2 offset; /* of that box, from the pen and the line's top */
    float advance;
    int page, channels;
} s2di_bmfont_glyph;

typedef struct {
    s2di_bmfont_entry entry;
    float amount;
} s2di_bmfont_pair;

typedef struct {
    char *file; /* NULL if there is no such page */
    uint8_t *texels;
    int width, height;
    s2di_bitmap_format format;
    bool is_pixel_art;
} s2di_bmfont_page;

struct s2di_bmfont {
    float size, line_height, base;
    bool is_packed; /* each glyph is in one channel */
    S2DI_ARRAY(s2di_bmfont_glyph) glyphs;
    S2DI_ARRAY(s2di_bmfont_pair) pairs; /* both in order of their keys */
    s2di_bmfont_page pages[S2DI_MAX_BMFONT_PAGES];
};

/* read.c */

bool s2di_is_bmfont(const uint8_t *bytes, size_t count);

/* All but the pages' texels, into a zeroed `out`. Close it even on failure. `path` is for messages. */
bool s2di_bmfont_read(s2di_env *env, const char *call, const char *path, const uint8_t *bytes, size_t count,
                      s2di_bmfont *out);

/* engine.c */

/* Gives a font that has only its bytes an engine, glyphs and metrics. Pages are looked for beside `path`. */
bool s2di_bmfont_open(s2di_typesetter *text, s2di_font *font, const char *path);
void s2di_bmfont_close(s2di_env *env, s2di_bmfont *bmfont);

#endif
