/* Breaks a text into lines of shaped glyphs. Lengths are in ems of the passage's size, so one layout serves every size
 * and zoom. */
#ifndef S2DI_LAYOUT_H
#define S2DI_LAYOUT_H

#include <simple2d/sprite.h>

#include "text/font.h"
#include "text/memo.h"

enum { S2DI_MAX_TEXT_BYTES = 1 << 20 };

/* An s2d_span, with what it left to the paragraph filled in. */
typedef struct {
    const s2di_font *font;
    const s2d_sprite *sprite; /* NULL for text */
    uint32_t end;             /* an offset; it starts where the one before ends */
    float scale;              /* the size of its em */
    s2d_color color;
    bool underline, strikethrough;
} s2di_span;

/* All but the text that the layout of a plain text depends on. It has no padding. */
typedef struct {
    uint64_t chain_hash;
    float wrap_width, letter_spacing, tab_width, line_spacing;
    uint32_t max_lines;
    uint16_t direction, has_stops;
} s2di_layout_key;

/* A text and a style that passed their checks. */
typedef struct {
    s2di_typesetter *text;
    s2di_string string;
    const s2d_text_style *style;
    float size;             /* of the em, in drawing units */
    const s2di_span *spans; /* at least one */
    size_t span_count;
    s2di_span base_span; /* the style alone, which is all that a plain text has */
    s2di_layout_key key;
} s2di_passage;

typedef enum { S2DI_ROLE_LETTER, S2DI_ROLE_UNDERLINE, S2DI_ROLE_STRIKETHROUGH, S2DI_ROLE_SPRITE } s2di_role;

typedef struct {
    float x; /* from the left end of its line's baseline */
    union {
        float y;     /* of a letter */
        float width; /* of anything else */
    };
    uint32_t offset; /* of the first character that it stands for */
    uint32_t span;
    uint16_t id;
    uint8_t font; /* in its span's chain */
    uint8_t role;
} s2di_shaped_glyph;

typedef struct {
    double top;                   /* from that of the first line */
    uint32_t start, end;          /* offsets */
    uint32_t glyph_end, stop_end; /* its glyphs and stops start where those of the line before end */
    float width, ascent, height;
    bool right_to_left;
} s2di_line;

/* A place for the caret: before each character, and at the end of each block. */
typedef struct {
    uint32_t offset;
    float leading, trailing; /* the character's edges, from the left end of its line */
} s2di_stop;

typedef struct {
    S2DI_ARRAY(s2di_line) lines;
    S2DI_ARRAY(s2di_shaped_glyph) glyphs;
    S2DI_ARRAY(s2di_stop) stops;
} s2di_layout_arrays;

typedef struct {
    size_t line_count;
    float width; /* of the widest line */
    float reach; /* no ink is further than this above or below its line's top, or beside its pen */
} s2di_layout_summary;

typedef struct {
    const s2di_line *lines;
    const s2di_shaped_glyph *glyphs;
    const s2di_stop *stops;
    s2di_layout_summary summary;
    float height;
    s2d_rect box; /* from the drawing position */
    s2d_text_align align;
    bool is_new; /* it was not remembered */
} s2di_layout;

/* passage.c */

bool s2di_check_text_bytes(s2di_typesetter *text, size_t bytes);
bool s2di_check_text_number(s2di_typesetter *text, const char *name, float value, bool may_be_negative);

/* The style, or the default for NULL. NULL, with a report, if it is bad. */
const s2d_text_style *s2di_checked_style(s2di_typesetter *text, const s2d_text_style *style);

s2di_layout_key s2di_layout_key_of(const s2d_text_style *style, float size);

/* For a plain text. `gc` and `style` may be NULL. The passage must stay where it is. */
bool s2di_passage_open(s2d_context *gc, const char *call, const char *utf8, const s2d_text_style *style,
                       s2di_passage *passage);

/* lines.c. Fills the module's `made`. */
bool s2di_make_lines(const s2di_passage *passage);

/* layout.c */

void s2di_layout_arrays_release(s2di_layout_arrays *arrays, s2di_env *env);

/* The result points into `arrays`. */
s2di_layout s2di_layout_of(const s2di_passage *passage, const s2di_layout_arrays *arrays);

/* Of a plain text, which is remembered. The result lasts until the next is asked for. */
bool s2di_lay_out(const s2di_passage *passage, s2di_layout *layout);

/* The line's left end, from the drawing position. */
float s2di_line_left(const s2di_layout *layout, size_t line);

/* The lines whose tops lie between two heights, given from the drawing position. */
s2di_range s2di_lines_between(const s2di_layout *layout, double top, double bottom);

static inline size_t s2di_first_glyph(const s2di_layout *layout, size_t line) {
    return line > 0 ? layout->lines[line - 1].glyph_end : 0;
}

static inline size_t s2di_first_stop(const s2di_layout *layout, size_t line) {
    return line > 0 ? layout->lines[line - 1].stop_end : 0;
}

/* The size of the upright box around a sprite, in drawing units. */
static inline s2d_vec2 s2di_sprite_extent(const s2d_sprite *sprite) {
    const float along = fabsf(cosf(sprite->rotation));
    const float across = fabsf(sinf(sprite->rotation));
    const s2d_vec2 size = {fabsf(sprite->size.x), fabsf(sprite->size.y)};
    return (s2d_vec2){size.x * along + size.y * across, size.x * across + size.y * along};
}

/* How far above the baseline the middle of a span's sprite is: level with the middle of its font's letters. */
static inline float s2di_sprite_rise(const s2di_span *span) {
    return (span->font->metrics.ascent - span->font->metrics.descent) / 2 * span->scale;
}

#endif
