/* Decodes a text, and gives each of its characters a script and a font. */
#include "text/opentype/face.h"

enum {
    FIRST_MARK = 0x300,
    ZERO_WIDTH_NON_JOINER = 0x200C,
    ZERO_WIDTH_JOINER = 0x200D,
    AS_TEXT = 0xFE0E,
    AS_EMOJI = 0xFE0F,
    MAX_MARKS = 32,
};

static bool is_flag_letter(uint32_t code) {
    return s2di_is_between(code, 0x1F1E6, 0x1F1FF);
}

static bool is_skin_tone(uint32_t code) {
    return s2di_is_between(code, 0x1F3FB, 0x1F3FF);
}

static bool is_emoji_tag(uint32_t code) {
    return s2di_is_between(code, 0xE0020, 0xE007F);
}

/* The vowel or the final consonant of a decomposed syllable. */
static bool is_later_jamo(uint32_t code) {
    return s2di_is_between(code, 0x1160, 0x11FF);
}

static bool is_variation_selector(uint32_t code) {
    return s2di_is_between(code, 0xFE00, 0xFE0F) || s2di_is_between(code, 0xE0100, 0xE01EF);
}

/* The emoji blocks, and the older symbols that have Unicode's Emoji_Presentation property. */
bool s2di_is_emoji(uint32_t code) {
    static const uint16_t symbols[][2] = {
        {0x231A, 0x231B}, {0x23E9, 0x23EC}, {0x23F0, 0x23F0}, {0x23F3, 0x23F3}, {0x25FD, 0x25FE}, {0x2614, 0x2615},
        {0x2648, 0x2653}, {0x267F, 0x267F}, {0x2693, 0x2693}, {0x26A1, 0x26A1}, {0x26AA, 0x26AB}, {0x26BD, 0x26BE},
        {0x26C4, 0x26C5}, {0x26CE, 0x26CE}, {0x26D4, 0x26D4}, {0x26EA, 0x26EA}, {0x26F2, 0x26F3}, {0x26F5, 0x26F5},
        {0x26FA, 0x26FA}, {0x26FD, 0x26FD}, {0x2705, 0x2705}, {0x270A, 0x270B}, {0x2728, 0x2728}, {0x274C, 0x274C},
        {0x274E, 0x274E}, {0x2753, 0x2755}, {0x2757, 0x2757}, {0x2795, 0x2797}, {0x27B0, 0x27B0}, {0x27BF, 0x27BF},
        {0x2B1B, 0x2B1C}, {0x2B50, 0x2B50}, {0x2B55, 0x2B55}};
    if (!s2di_is_between(code, symbols[0][0], symbols[S2DI_COUNT(symbols) - 1][1]))
        return s2di_is_between(code, 0x1F000, 0x1FAFF);
    size_t i = 0;
    while (symbols[i][1] < code)
        i++;
    return code >= symbols[i][0];
}

/* The rules of UAX #29 that follow from a general category, and those for emoji. `flag_letters` counts the run of them
 * before this one. */
static bool continues(hb_unicode_funcs_t *unicode, uint32_t previous, uint32_t code, size_t flag_letters) {
    if (code < FIRST_MARK || previous < ' ')
        return false;
    const hb_unicode_general_category_t category = hb_unicode_general_category(unicode, code);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
           s2di_is_between(code, ZERO_WIDTH_NON_JOINER, ZERO_WIDTH_JOINER) || is_skin_tone(code) ||
           is_emoji_tag(code) || is_later_jamo(code) || (is_flag_letter(code) && flag_letters % 2 == 1) ||
           (previous == ZERO_WIDTH_JOINER &&
            (category == HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL ||
             category == HB_UNICODE_GENERAL_CATEGORY_MATH_SYMBOL || s2di_is_emoji(code)));
}

/* Not yet assigned, but set aside for characters that are invisible. */
static bool is_reserved_invisible(uint32_t code) {
    return code == 0x2065 || s2di_is_between(code, 0xFFF0, 0xFFF8) || s2di_is_between(code, 0xE0000, 0xE0FFF);
}

/* HarfBuzz hides those that a font lacks. */
static bool needs_glyph(hb_unicode_funcs_t *unicode, uint32_t code) {
    return !is_variation_selector(code) && !is_reserved_invisible(code) &&
           hb_unicode_general_category(unicode, code) != HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

static bool covers(const s2di_typesetter *text, const s2di_font *font, s2di_range range) {
    hb_codepoint_t glyph = 0;
    for (size_t i = range.start; i < range.end; i++)
        if (!hb_font_get_nominal_glyph(font->face->shaper, text->codes.items[i], &glyph) &&
            needs_glyph(text->opentype->unicode, text->codes.items[i]))
            return false;
    return true;
}

static bool wants_color(const uint32_t *codes, s2di_range character) {
    const uint32_t next = character.end - character.start > 1 ? codes[character.start + 1] : 0;
    return next == AS_EMOJI || is_skin_tone(next) || (s2di_is_emoji(codes[character.start]) && next != AS_TEXT);
}

/* A whole character comes from one font, or its marks would be misplaced. Text fonts have a few plain emoji, which a
 * colour font later in the chain overrules. */
static uint8_t choose_font(const s2di_typesetter *text, const s2di_font *font, s2di_range character) {
    if (wants_color(text->codes.items, character))
        for (uint8_t i = 0; i < font->chain_count; i++)
            if (font->chain[i]->face->has_color && covers(text, font->chain[i], character))
                return i;
    for (uint8_t i = 0; i < font->chain_count; i++)
        if (covers(text, font->chain[i], character))
            return i;
    for (uint8_t i = 0; i < font->chain_count && character.end - character.start > 1; i++)
        if (covers(text, font->chain[i], (s2di_range){character.start, character.start + 1}))
            return i;
    return 0;
}

static void assign_fonts(s2di_typesetter *text, const s2di_font *font) {
    s2di_character *characters = text->characters.items;
    for (s2di_range range = {0, 1}; range.start < text->codes.count; range = (s2di_range){range.end, range.end + 1}) {
        while (range.end < text->codes.count && characters[range.end].continues)
            range.end++;
        const uint8_t chosen = choose_font(text, font, range);
        for (size_t i = range.start; i < range.end; i++)
            characters[i].font = chosen;
    }
}

/* Spaces, digits and punctuation take the script before them, or at the start the one after. */
static void assign_scripts(s2di_typesetter *text) {
    s2di_character *characters = text->characters.items;
    hb_script_t current = HB_SCRIPT_COMMON;
    for (size_t i = 0; i < text->codes.count; i++) {
        const hb_script_t own = hb_unicode_script(text->opentype->unicode, text->codes.items[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN &&
            !characters[i].continues) {
            for (size_t j = 0; j < i && current == HB_SCRIPT_COMMON; j++)
                characters[j].script = own;
            current = own;
        }
        characters[i].script = current;
    }
}

/* HarfBuzz searches back from each mark for its letter, which takes quadratic time on a pile that no language has. */
static void split_piles(s2di_typesetter *text) {
    size_t pile = 0;
    for (size_t i = 0; i < text->codes.count; i++) {
        s2di_character *character = &text->characters.items[i];
        pile = character->continues || !needs_glyph(text->opentype->unicode, text->codes.items[i]) ? pile + 1 : 0;
        if (pile == MAX_MARKS) {
            *character = (s2di_character){.offset = character->offset, .starts_run = true};
            pile = 0;
        }
    }
}

static bool read_unicode(s2di_typesetter *text, const char *utf8, size_t bytes) {
    hb_buffer_t *buffer = text->opentype->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, utf8, (int)bytes, 0, (int)bytes); /* invalid bytes become U+FFFD */
    if (!hb_buffer_allocation_successful(buffer))
        return s2di_opentype_report_memory(text);
    unsigned count = 0;
    const hb_glyph_info_t *decoded = hb_buffer_get_glyph_infos(buffer, &count);
    size_t flag_letters = 0;
    for (unsigned i = 0; i < count; i++) {
        const uint32_t code = text->codes.items[i] = decoded[i].codepoint;
        const uint32_t previous = i > 0 ? decoded[i - 1].codepoint : 0;
        text->characters.items[i] =
            (s2di_character){.offset = decoded[i].cluster,
                             .continues = continues(text->opentype->unicode, previous, code, flag_letters)};
        flag_letters = is_flag_letter(code) ? flag_letters + 1 : 0;
    }
    text->codes.count = count;
    split_piles(text);
    assign_scripts(text);
    return true;
}

/* False unless it is all ASCII, which needs none of the look-ups above. */
static bool read_ascii(s2di_typesetter *text, const char *utf8, size_t bytes) {
    bool has_letters = false;
    for (size_t i = 0; i < bytes; i++) {
        const uint32_t code = text->codes.items[i] = (uint8_t)utf8[i];
        if (code > S2DI_LAST_ASCII)
            return false;
        has_letters |= s2di_is_between(code | ('a' - 'A'), 'a', 'z');
    }
    for (size_t i = 0; i < bytes; i++)
        text->characters.items[i] =
            (s2di_character){.offset = (uint32_t)i, .script = has_letters ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON};
    text->codes.count = bytes;
    return true;
}

bool s2di_opentype_read(s2di_typesetter *text, const s2di_font *font, const char *utf8, size_t bytes) {
    const bool is_ascii = text->opentype->is_ascii = read_ascii(text, utf8, bytes);
    if (!is_ascii && !read_unicode(text, utf8, bytes))
        return false;
    if (font->chain_count > 1 && !(is_ascii && font->face->covers_ascii))
        assign_fonts(text, font);
    return true;
}
