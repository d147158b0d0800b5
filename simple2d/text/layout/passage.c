/* The checks that every call makes of its text and style. */
#include "base/hash.h"
#include "text/module.h"

#define MAX_VALUE 1e9F

bool s2di_check_text_number(s2di_typesetter *text, const char *name, float value, bool may_be_negative) {
    const float low = may_be_negative ? -MAX_VALUE : 0;
    return (value >= low && value <= MAX_VALUE) ||
           S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call, "%s is %g. Give it a value from %g to %g.", name,
                     (double)value, (double)low, (double)MAX_VALUE);
}

static bool check_choice(s2di_typesetter *text, const char *name, unsigned value, unsigned last) {
    return value <= last || S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call,
                                      "the style's %s is %d. Use an s2d_text_%s.", name, (int)value, name);
}

S2DI_NOINLINE static bool check_each_number(s2di_typesetter *text, const s2d_text_style *style) {
#define CHECK(field, may_be_negative) s2di_check_text_number(text, "the style's " #field, style->field, may_be_negative)
    return CHECK(size, false) && CHECK(wrap_width, false) && CHECK(line_spacing, false) &&
           CHECK(outline_width, false) && CHECK(tab_width, false) && CHECK(letter_spacing, true) &&
           CHECK(origin.x, true) && CHECK(origin.y, true) && CHECK(shadow_offset.x, true) &&
           CHECK(shadow_offset.y, true);
#undef CHECK
}

/* All at once, which is quicker. A NaN spoils the sum. */
static bool numbers_are_plainly_good(const s2d_text_style *style) {
    const float lengths = style->size + style->wrap_width + style->line_spacing + style->outline_width;
    const float offsets =
        fabsf(style->origin.x) + fabsf(style->origin.y) + fabsf(style->shadow_offset.x) + fabsf(style->shadow_offset.y);
    const float least = S2DI_MIN(S2DI_MIN(style->size, style->wrap_width),
                                 S2DI_MIN(S2DI_MIN(style->line_spacing, style->outline_width), style->tab_width));
    return least >= 0 && lengths + offsets + (style->tab_width + fabsf(style->letter_spacing)) < MAX_VALUE;
}

const s2d_text_style *s2di_checked_style(s2di_typesetter *text, const s2d_text_style *style) {
    static const s2d_text_style plain = {.size = 20, .color = {255, 255, 255, 255}};
    if (!style)
        return &plain;
    const bool good = (numbers_are_plainly_good(style) || check_each_number(text, style)) &&
                      check_choice(text, "align", (unsigned)style->align, S2D_ALIGN_RIGHT) &&
                      check_choice(text, "direction", (unsigned)style->direction, S2D_DIRECTION_RIGHT_TO_LEFT) &&
                      check_choice(text, "anchor", (unsigned)style->anchor, S2D_ANCHOR_BASELINE) &&
                      (style->max_lines >= 0 ||
                       S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call,
                                 "the style's max_lines is %d. Give it a count, or 0 for no limit.", style->max_lines));
    return good ? style : NULL;
}

bool s2di_check_text_bytes(s2di_typesetter *text, size_t bytes) {
    return bytes <= S2DI_MAX_TEXT_BYTES ||
           S2DI_FAIL(text->env, S2D_ERROR_LIMIT, text->call,
                     "the text has %zu bytes, over the limit of %d. Use s2d_paragraph_create, or pass less at a time.",
                     bytes, S2DI_MAX_TEXT_BYTES);
}

/* Zero stays zero, and nothing else becomes it. */
static float to_ems(float length, float size) {
    if (length == 0 || size == 0)
        return 0;
    return copysignf(s2di_clamp(fabsf(length) / size, 1 / MAX_VALUE, MAX_VALUE), length);
}

s2di_layout_key s2di_layout_key_of(const s2d_text_style *style, float size) {
    return (s2di_layout_key){.wrap_width = to_ems(style->wrap_width, size),
                             .letter_spacing = to_ems(style->letter_spacing, size),
                             .tab_width = to_ems(style->tab_width, size),
                             .line_spacing = style->line_spacing > 0 ? style->line_spacing : 1,
                             .max_lines = (uint32_t)style->max_lines,
                             .direction = (uint16_t)style->direction};
}

bool s2di_passage_open(s2d_context *gc, const char *call, const char *utf8, const s2d_text_style *style,
                       s2di_passage *passage) {
    s2di_typesetter *text = s2di_text_enter(gc, call);
    style = text && S2DI_REQUIRE(text->env, call, utf8) ? s2di_checked_style(text, style) : NULL;
    const s2di_font *font = style ? s2di_font_get(text, style->font) : NULL;
    if (!font)
        return false;
    const size_t bytes = strlen(utf8);
    if (!s2di_check_text_bytes(text, bytes))
        return false;
    passage->text = text;
    passage->string = (s2di_string){utf8, bytes, s2di_hash_bytes(utf8, bytes)};
    passage->style = style;
    passage->size = style->size;
    passage->spans = &passage->base_span;
    passage->span_count = 1;
    passage->base_span = (s2di_span){.font = font, .end = (uint32_t)bytes, .scale = 1, .color = style->color};
    passage->key = s2di_layout_key_of(style, style->size);
    passage->key.chain_hash = font->chain_hash;
    return true;
}
