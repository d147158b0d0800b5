/* Paragraphs: spans of text, each with a look of its own, that are laid out once and kept.
 *
 * Offsets count bytes through all the spans' texts in order, and a sprite counts as one byte. Only drawing needs a
 * frame. Every call that takes a paragraph can fail with S2D_ERROR_HANDLE (it, or one of its fonts, was destroyed), and
 * then returns zero. */
#ifndef S2D_PARAGRAPH_H
#define S2D_PARAGRAPH_H

#include <simple2d/sprite.h>
#include <simple2d/text.h>

/* A zero font, size or colour is the paragraph's. */
typedef struct {
    const char *text;
    size_t byte_count; /* 0: up to the terminator */
    s2d_font font;
    float size;
    s2d_color color;
    bool underline, strikethrough;
    /* In place of text: one character, centred on the letters beside it. It keeps its own colour, and its size unless
     * the span's `size` gives it a height. Its position and origin are not used. */
    const s2d_sprite *sprite;
} s2d_span;

typedef struct {
    uint64_t id;
} s2d_paragraph;

/* All that it is given is copied, and `style` may be NULL. It follows later changes to its fonts' fallbacks. Errors:
 * S2D_ERROR_ARGUMENT (a span with neither text nor sprite; a size or style that s2d_draw_text would refuse),
 * S2D_ERROR_HANDLE, S2D_ERROR_LIMIT (over 64 MiB of text, or 2^24 spans). */
S2D_API s2d_paragraph s2d_paragraph_create(s2d_context *gc, const s2d_span *spans, size_t count,
                                           const s2d_text_style *style);

/* What is already drawn or recorded stays. Does not flush. */
S2D_API void s2d_paragraph_destroy(s2d_context *gc, s2d_paragraph paragraph);

/* As s2d_draw_text. Only the lines in the clip cost anything. */
S2D_API void s2d_draw_paragraph(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 position);

/* A character that is about to be drawn: a letter with its marks, an emoji, a space, a newline or a sprite. */
typedef struct {
    size_t index, offset, span;
    s2d_vec2 position; /* of its caret on the baseline, from the paragraph's position */
    /* These two may be changed. */
    s2d_vec2 shift;  /* starts at zero; one that is not finite hides it */
    s2d_color color; /* starts as its span's; a lower alpha fades its outline and shadow too */
} s2d_character;

/* It must not draw or change the drawing state. Text calls from it fail with S2D_ERROR_STATE. */
typedef void s2d_character_adjuster(s2d_character *character, void *user_data);

#define S2D_ALL_CHARACTERS SIZE_MAX

/* Draws the first `character_count` characters, each where it is in the whole. `adjust` may be NULL, or is called in
 * order for each of those whose line is within the clip's own size of the clip. A ligature goes with its first
 * character. */
S2D_API void s2d_draw_paragraph_with(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 position,
                                     size_t character_count, s2d_character_adjuster *adjust, void *user_data);

/* Without those that `max_lines` cut off. */
S2D_API size_t s2d_paragraph_character_count(s2d_context *gc, s2d_paragraph paragraph);

/* As s2d_measure_text, s2d_text_lines, s2d_text_caret, s2d_text_offset_at, s2d_text_step and s2d_text_selection. */
S2D_API s2d_vec2 s2d_paragraph_size(s2d_context *gc, s2d_paragraph paragraph);
S2D_API size_t s2d_paragraph_lines(s2d_context *gc, s2d_paragraph paragraph, s2d_text_line *lines, size_t capacity);
S2D_API s2d_rect s2d_paragraph_caret(s2d_context *gc, s2d_paragraph paragraph, size_t offset);
S2D_API size_t s2d_paragraph_offset_at(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 point);
S2D_API size_t s2d_paragraph_step(s2d_context *gc, s2d_paragraph paragraph, size_t offset, int steps);
S2D_API size_t s2d_paragraph_selection(s2d_context *gc, s2d_paragraph paragraph, size_t from, size_t to,
                                       s2d_rect *rects, size_t capacity);

#define S2D_NO_SPAN SIZE_MAX

/* The index of the span that has a character under `point`. S2D_NO_SPAN if there is none, and on failure. */
S2D_API size_t s2d_paragraph_span_at(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 point);

#endif
