/* Text in any language. Glyphs are sprites in the same batch, so blends, effects, clips and meshes apply to them.
 *
 * Text is zero-terminated UTF-8, and offsets count its bytes. Only drawing needs a frame. Every call that takes text
 * can fail with S2D_ERROR_ARGUMENT (NULL text; a style with a negative size, width or count, or a number that is not
 * finite or is over a billion), S2D_ERROR_LIMIT (over 1 MiB of text) and S2D_ERROR_MEMORY, and then returns zero. */
#ifndef S2D_TEXT_H
#define S2D_TEXT_H

#include <simple2d/types.h>

#if defined(__GNUC__) && !defined(__MINGW32__)
#define S2D_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define S2D_PRINTF(format_index)
#endif

/* ---- Fonts. "None" is the built-in debug font, which draws ASCII and needs no FreeType. ---- */

typedef struct {
    uint64_t id;
} s2d_font;

typedef struct {
    int index;              /* which font of a collection (.ttc); above 16 bits, a named instance, as in Fontconfig */
    const char *language;   /* a BCP 47 tag such as "ja", which picks a language's own forms of shared letters */
    const char *features;   /* OpenType features, such as "tnum,-liga"; at most 32 */
    const char *variations; /* axes of a variable font, such as "wght=700"; at most 32 */
} s2d_font_desc;

/* TTF, OTF, TTC, or BMFont as text or XML, told apart by content. The bytes are copied, and `desc` may be NULL. A
 * BMFont takes nothing from `desc`; its pages are loaded from beside it, or from the working folder if it is in memory.
 * Errors: S2D_ERROR_FILE (not such a font), S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT (over 256 MiB), S2D_ERROR_PLATFORM
 * (built without SIMPLE2D_TEXT for the first three, or without SIMPLE2D_XML for XML). */
S2D_API s2d_font s2d_font_load(s2d_context *gc, const char *utf8_path);
S2D_API s2d_font s2d_font_load_with(s2d_context *gc, const char *utf8_path, const s2d_font_desc *desc);
S2D_API s2d_font s2d_font_load_memory(s2d_context *gc, const void *bytes, size_t byte_count, const s2d_font_desc *desc);

/* What `font` lacks comes from its fallbacks, in the order added, each followed by its own. A destroyed fallback drops
 * out. Errors: S2D_ERROR_ARGUMENT (the font itself), S2D_ERROR_LIMIT (a chain of over 32 fonts). */
S2D_API void s2d_font_add_fallback(s2d_context *gc, s2d_font font, s2d_font fallback);

/* Text that is already drawn or recorded stays. Does not flush. */
S2D_API void s2d_font_destroy(s2d_context *gc, s2d_font font);

typedef struct {
    float ascent;      /* from the top of a line down to its baseline */
    float descent;     /* from the baseline down to the lowest letters */
    float line_height; /* both, and the font's gap between lines */
} s2d_font_metrics;

/* Errors: S2D_ERROR_ARGUMENT (a size that no style could have). */
S2D_API s2d_font_metrics s2d_font_get_metrics(s2d_context *gc, s2d_font font, float size);

/* The size at which a bitmap font is drawn texel for pixel; 0 for a font of outlines. */
S2D_API float s2d_font_native_size(s2d_context *gc, s2d_font font);

/* ---- Drawing and measuring ---- */

typedef enum {
    S2D_ALIGN_START, /* left, or right in right-to-left text */
    S2D_ALIGN_LEFT,
    S2D_ALIGN_CENTER,
    S2D_ALIGN_RIGHT,
} s2d_text_align;

typedef enum {
    S2D_DIRECTION_AUTO, /* the text after each newline takes the direction of its first letter */
    S2D_DIRECTION_LEFT_TO_RIGHT,
    S2D_DIRECTION_RIGHT_TO_LEFT,
} s2d_text_direction;

typedef enum {
    S2D_ANCHOR_BOX,      /* `origin` places the box */
    S2D_ANCHOR_BASELINE, /* the first line's baseline is at the position; `origin.y` is not used */
} s2d_text_anchor;

/* Text fills a box that is `wrap_width` wide, or else as wide as its widest line. A size or colour of zero draws
 * nothing. A NULL style is the debug font, white, at size 20. */
typedef struct {
    s2d_font font;
    float size;       /* of the em, in drawing units */
    s2d_color color;  /* colour emoji take only its alpha */
    s2d_vec2 origin;  /* the point of the box that sits at the position: (0,0) top left, (1,1) bottom right */
    float wrap_width; /* 0: lines end only at newlines */
    s2d_text_align align;
    s2d_text_direction direction;
    float line_spacing;  /* times the font's line height; 0 is 1 */
    float outline_width; /* in drawing units, outward from each glyph's edge */
    s2d_color outline_color;
    s2d_vec2 shadow_offset;
    s2d_color shadow_color;
    float letter_spacing; /* in drawing units, between characters; may be negative */
    float tab_width;      /* in drawing units, from one tab stop to the next; 0 is four spaces */
    s2d_text_anchor anchor;
    int max_lines; /* 0: any number. The last ends in an ellipsis if text is left out */
} s2d_text_style;

/* `position` is the box's top left, unless the style has an origin or an anchor. Errors: also S2D_ERROR_STATE (the
 * current program does not take sprite vertices), S2D_ERROR_FILE (a damaged glyph, which is drawn as a box). */
S2D_API void s2d_draw_text(s2d_context *gc, const char *utf8, s2d_vec2 position, const s2d_text_style *style);

/* The same, for what printf would make of `format`. Pass a user's text as an argument to "%s". */
S2D_API void s2d_draw_textf(s2d_context *gc, s2d_vec2 position, const s2d_text_style *style, const char *format, ...)
    S2D_PRINTF(4);

/* The width of the widest line and the height of all lines, without outline or shadow. Empty text has one line. */
S2D_API s2d_vec2 s2d_measure_text(s2d_context *gc, const char *utf8, const s2d_text_style *style);

/* Bounds the textures that hold glyphs: from 256 KiB to 256 MiB, or 0 for the default of 32 MiB. While frames use more
 * than that, up to 256 MiB, they keep it. A change empties the cache, and flushes if the pending batch has text.
 * Errors: S2D_ERROR_ARGUMENT. */
S2D_API void s2d_set_glyph_cache_bytes(s2d_context *gc, size_t bytes);

/* ---- Lines and carets. Places count from the position that the text is drawn at. An offset inside a character means
 * that character's start, and one past the end means the end. ---- */

typedef struct {
    size_t start, end; /* offsets; a newline belongs to neither line */
    s2d_rect rect;
    float baseline;
} s2d_text_line;

/* Returns how many lines there are, and writes the first `capacity` of them. */
S2D_API size_t s2d_text_lines(s2d_context *gc, const char *utf8, const s2d_text_style *style, s2d_text_line *lines,
                              size_t capacity);

/* The caret before the character at `offset`: no width, and the height of a line. */
S2D_API s2d_rect s2d_text_caret(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t offset);

/* The offset whose caret is nearest to `point`. */
S2D_API size_t s2d_text_offset_at(s2d_context *gc, const char *utf8, const s2d_text_style *style, s2d_vec2 point);

/* The offset `steps` characters later, or earlier if negative. A letter with its marks, or an emoji, is one step. */
S2D_API size_t s2d_text_step(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t offset, int steps);

/* The rectangles behind the characters between two offsets, given in either order. A line of mixed directions can need
 * several. Returns how many there are, and writes the first `capacity` of them. */
S2D_API size_t s2d_text_selection(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t from,
                                  size_t to, s2d_rect *rects, size_t capacity);

/* ---- The overlay ---- */

/* Shows a graph of frame times, this frame's statistics, and why its batches ended, at the top left of the viewport.
 * Call it last in each frame. It ignores the transform, blend and program, and leaves itself out of s2d_get_stats.
 * Flushes, which counts as the end of the frame. Errors: S2D_ERROR_STATE (a mesh is being recorded). */
S2D_API void s2d_draw_stats_overlay(s2d_context *gc);

#endif
