/* The checks that every call makes of its text and style. */
#include "base/hash.h"
#include "text/module.h"

#define MAX_VALUE 1e9F

/* False for NaN too. */
static bool is_within(float value, float low) {
    return value >= low && value <= MAX_VALUE;
}

static bool check_number(s2di_typesetter *text, const char *name, float value, float low) {
    return is_within(value, low) ||
           S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call, "the style's %s is %g. Give it a value from %g to %g.",
                     name, (double)value, (double)low, (double)MAX_VALUE);
}

static bool check_choice(s2di_typesetter *text, const char *name, unsigned value, unsigned last) {
    return value <= last || S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call,
                                      "the style's %s is %d. Use an s2d_text_%s.", name, (int)value, name);
}

static bool check_style(s2di_typesetter *text, const s2d_text_style *style) {
#define CHECK(field, low) check_number(text, #field, style->field, low)
    return CHECK(size, 0) && CHECK(wrap_width, 0) && CHECK(line_spacing, 0) && CHECK(outline_width, 0) &&
           CHECK(origin.x, -MAX_VALUE) && CHECK(origin.y, -MAX_VALUE) && CHECK(shadow_offset.x, -MAX_VALUE) &&
           CHECK(shadow_offset.y, -MAX_VALUE) && check_choice(text, "align", (unsigned)style->align, S2D_ALIGN_RIGHT) &&
           check_choice(text, "direction", (unsigned)style->direction, S2D_DIRECTION_RIGHT_TO_LEFT);
#undef CHECK
}

bool s2di_check_text_bytes(s2di_typesetter *text, size_t bytes) {
    return bytes <= S2DI_MAX_TEXT_BYTES ||
           S2DI_FAIL(text->env, S2D_ERROR_LIMIT, text->call,
                     "the text has %zu bytes, over the limit of %d. Pass a few paragraphs at a time.", bytes,
                     S2DI_MAX_TEXT_BYTES);
}

bool s2di_passage_open(s2d_context *gc, const char *call, const char *utf8, const s2d_text_style *style,
                       s2di_passage *passage) {
    static const s2d_text_style plain = {.size = 20, .color = {255, 255, 255, 255}};
    style = style ? style : &plain;
    s2di_typesetter *text = s2di_text_enter(gc, call);
    if (!text || !S2DI_REQUIRE(text->env, call, utf8) || !check_style(text, style))
        return false;
    s2di_font *font = style->font.id ? s2di_object_get(gc, call, &s2di_font_type, style->font.id) : &text->debug_font;
    if (!font)
        return false;
    const size_t bytes = strlen(utf8);
    if (!s2di_check_text_bytes(text, bytes))
        return false;
    const bool wraps = style->wrap_width > 0 && style->size > 0;
    const float wrap_width = wraps ? s2di_clamp(style->wrap_width / style->size, 1 / MAX_VALUE, MAX_VALUE) : 0;
    *passage = (s2di_passage){.text = text,
                              .string = {utf8, bytes, s2di_hash_bytes(utf8, bytes)},
                              .style = style,
                              .font = font,
                              .key = {font->serial, text->font_revision, wrap_width, (uint16_t)style->direction, 0}};
    return true;
}
