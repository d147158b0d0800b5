/* Shaping for fonts that have one glyph for each code point, and at most pairs of them that kern. */
#include "text/module.h"
#include "text/unicode/properties.h"

enum { NO_BREAK_SPACE = 0xA0 };

static uint32_t mirrored(uint32_t code) {
    static const char pairs[] = "()<>[]{}";
    const char *found = code < 0x80 ? memchr(pairs, (int)code, sizeof pairs - 1) : NULL;
    return found ? (uint32_t)pairs[(found - pairs) ^ 1] : code;
}

/* What stands in for a code point that the font lacks. A character gets one box, however many marks it has. */
static s2di_run_glyph substitute(const s2di_font *font, uint32_t code, bool continues) {
    if (s2di_is_space(code) || code == NO_BREAK_SPACE)
        return (s2di_run_glyph){.id = S2DI_SPACE_GLYPH, .advance = font->space_advance};
    if (continues || s2di_properties_of(code).flags & S2DI_INVISIBLE)
        return (s2di_run_glyph){.id = S2DI_SPACE_GLYPH};
    return (s2di_run_glyph){.advance = S2DI_BOX_ADVANCE};
}

bool s2di_shape_plainly(s2di_typesetter *text, const s2di_text_run *run, const s2di_plain_shaper *shaper) {
    const size_t count = run->codes.end - run->codes.start;
    if (!S2DI_TEXT_RESERVE(text, text->run_glyphs, count))
        return false;
    text->run_glyphs.count = count;
    size_t cluster = run->codes.start;
    uint32_t previous = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t index = run->codes.start + i;
        const bool continues = i > 0 && text->characters.items[index].continues;
        const uint32_t code = run->right_to_left ? mirrored(text->codes.items[index]) : text->codes.items[index];
        s2di_run_glyph *glyph = &text->run_glyphs.items[run->right_to_left ? count - 1 - i : i];
        *glyph = (s2di_run_glyph){0};
        if (code != S2DI_SOFT_HYPHEN) /* which fonts draw, though it should not show */
            glyph->id = shaper->find_glyph(run->font, code, &glyph->advance);
        if (glyph->id == 0)
            *glyph = substitute(run->font, code, continues);
        cluster = continues ? cluster : index;
        glyph->cluster = (uint32_t)cluster;
        if (shaper->kerning && i > 0 && run->right_to_left)
            glyph->advance += shaper->kerning(run->font, code, previous);
        else if (shaper->kerning && i > 0)
            glyph[-1].advance += shaper->kerning(run->font, previous, code);
        previous = code;
    }
    return true;
}
