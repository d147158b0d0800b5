/* Decodes a block, and gives each of its characters a span, a script and a font. */
#include "text/opentype/opentype.h"
#include "text/unicode/breaks.h"
#include "text/unicode/utf8.h"

enum {
    ELLIPSIS = 0x2026,
    AS_TEXT = 0xFE0E,
    AS_EMOJI = 0xFE0F,
    OBJECT_REPLACEMENT = 0xFFFC,
    MAX_MARKS = 32,
    MAX_HELD = 4,
    SPARE_CODES = 2 + S2DI_MAX_ELLIPSIS_CODES, /* an end each for the block and its ellipsis */
};

static bool is_newline(s2di_properties properties) {
    return properties.line == S2DI_LINE_BK || properties.line == S2DI_LINE_CR || properties.line == S2DI_LINE_LF;
}

static bool is_mark(s2di_properties properties) {
    return properties.grapheme == S2DI_GRAPHEME_EXTEND || properties.grapheme == S2DI_GRAPHEME_SPACING_MARK;
}

static bool covers(const s2di_font *font, const uint32_t *codes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!font->engine->has_code(font, codes[i]) && !(s2di_properties_of(codes[i]).flags & S2DI_INVISIBLE))
            return false;
    return true;
}

static bool wants_emoji(const uint32_t *codes, size_t count) {
    const uint32_t next = count > 1 ? codes[1] : 0;
    return next == AS_EMOJI || s2di_properties_of(next).line == S2DI_LINE_EM ||
           (s2di_properties_of(codes[0]).flags & S2DI_EMOJI && next != AS_TEXT);
}

/* A whole character comes from one font, or its marks would be misplaced. Text fonts have a few plain emoji, which a
 * colour font later in the chain overrules. */
static uint8_t choose_font(const s2di_font *font, const uint32_t *codes, size_t count) {
    if (font->chain_count == 1 || (count == 1 && codes[0] <= S2DI_LAST_ASCII && font->covers_ascii))
        return 0;
    if (wants_emoji(codes, count))
        for (uint8_t i = 0; i < font->chain_count; i++)
            if (font->chain[i]->has_emoji && covers(font->chain[i], codes, count))
                return i;
    for (uint8_t i = 0; i < font->chain_count; i++)
        if (covers(font->chain[i], codes, count))
            return i;
    for (uint8_t i = 0; i < font->chain_count && count > 1; i++)
        if (covers(font->chain[i], codes, 1))
            return i;
    return 0;
}

static void assign_fonts(const s2di_passage *passage) {
    const s2di_typesetter *text = passage->text;
    s2di_character *characters = text->characters.items;
    for (size_t start = 0, end = 1; start < text->codes.count; start = end++) {
        while (characters[end].continues)
            end++;
        const uint8_t chosen =
            choose_font(passage->spans[characters[start].span].font, text->codes.items + start, end - start);
        for (size_t i = start; i < end; i++)
            characters[i].font = chosen;
    }
}

static bool reserve_codes(s2di_typesetter *text, size_t count) {
    return S2DI_TEXT_RESERVE(text, text->codes, count + SPARE_CODES) &&
           S2DI_TEXT_RESERVE(text, text->characters, count + SPARE_CODES);
}

/* The last span also holds the end of the text. */
static uint32_t span_at(const s2di_passage *passage, uint32_t span, size_t offset) {
    while (span + 1 < passage->span_count && passage->spans[span].end <= offset)
        span++;
    return span;
}

static void end_block(const s2di_passage *passage, size_t count, size_t end, uint32_t span) {
    s2di_typesetter *text = passage->text;
    const char *utf8 = passage->string.utf8;
    text->codes.count = count;
    text->characters.items[count] = (s2di_character){.offset = (uint32_t)end, .span = span_at(passage, span, end)};
    text->block.is_last = end == passage->string.bytes;
    if (!text->block.is_last && s2di_take_code(utf8, &end) == '\r' && utf8[end] == '\n')
        end++;
    text->block.next_offset = end;
}

static bool read_unicode(const s2di_passage *passage, uint32_t span) {
    s2di_typesetter *text = passage->text;
    s2di_grapheme_reader reader = {0};
    size_t offset = text->block.next_offset;
    size_t count = 0;
    size_t pile = 0;
    uint32_t all_codes = 0;
    bool after_sprite = false;
    for (size_t next = offset; reserve_codes(text, count + 1); offset = next, count++) {
        span = span_at(passage, span, offset);
        const bool at_end = offset == passage->string.bytes;
        const bool is_sprite = !at_end && passage->spans[span].sprite;
        const uint32_t written = at_end ? '\n' : s2di_take_code(passage->string.utf8, &next);
        const uint32_t code = is_sprite ? OBJECT_REPLACEMENT : written;
        const s2di_properties properties = s2di_properties_of(code);
        if (is_newline(properties)) {
            end_block(passage, count, offset, span);
            text->block.is_ascii = all_codes <= S2DI_LAST_ASCII;
            return true;
        }
        /* HarfBuzz searches back from each mark for its letter: quadratic time, on a pile that no language has. */
        const bool continues = s2di_continues_grapheme(&reader, properties);
        pile = continues || is_mark(properties) || properties.flags & S2DI_INVISIBLE ? pile + 1 : 0;
        const bool apart = is_sprite || after_sprite || pile == MAX_MARKS;
        s2di_character *character = &text->characters.items[count];
        *character = (s2di_character){.offset = (uint32_t)offset,
                                      .span = continues && !apart ? character[-1].span : span,
                                      .continues = continues && !apart,
                                      .starts_run = apart};
        all_codes |= text->codes.items[count] = code;
        pile %= MAX_MARKS;
        after_sprite = is_sprite;
    }
    return false;
}

/* Printable ASCII needs none of the look-ups above. */
static bool read_printable(const s2di_passage *passage, uint32_t span, size_t count, bool has_letters) {
    s2di_typesetter *text = passage->text;
    const size_t start = text->block.next_offset;
    if (!reserve_codes(text, count))
        return false;
    const uint32_t script = has_letters ? S2DI_SCRIPT('L', 'a', 't', 'n') : S2DI_SCRIPT('Z', 'y', 'y', 'y');
    for (size_t i = 0; i < count; i++) {
        span = span_at(passage, span, start + i);
        text->codes.items[i] = (uint8_t)passage->string.utf8[start + i];
        text->characters.items[i] = (s2di_character){.offset = (uint32_t)(start + i), .span = span, .script = script};
    }
    end_block(passage, count, start + count, span);
    text->block.is_ascii = true;
    return true;
}

bool s2di_read_block(const s2di_passage *passage, uint32_t span) {
    s2di_typesetter *text = passage->text;
    const char *start = passage->string.utf8 + text->block.next_offset;
    const char *end = start;
    bool has_letters = false;
    for (; *end >= ' ' && *end <= '~'; end++)
        has_letters |= (unsigned)((*end | ('a' - 'A')) - 'a') <= 'z' - 'a';
    const bool is_printable = *end == '\n' || *end == '\r' || end == passage->string.utf8 + passage->string.bytes;
    if (!(is_printable ? read_printable(passage, span, (size_t)(end - start), has_letters)
                       : read_unicode(passage, span)))
        return false;
    if (!is_printable)
        s2di_assign_scripts(text);
    const s2di_font *font = passage->spans->font;
    text->block.is_one_run = is_printable && passage->span_count == 1 && (font->covers_ascii || font->chain_count == 1);
    if (!text->block.is_one_run)
        assign_fonts(passage);
    return s2di_find_directions(text, (s2d_text_direction)passage->key.direction);
}

/* The vowels that Thai and Lao write after a consonant, on the line. Unicode gives them no property of their own. */
static bool is_following_vowel(uint32_t code) {
    return code == 0xE30 || code == 0xE32 || code == 0xE45 || code == 0xEB0 || code == 0xEB2;
}

void s2di_find_line_breaks(s2di_typesetter *text) {
    const uint32_t *codes = text->codes.items;
    s2di_line_reader reader = {0};
    bool after_leading_vowel = false;
    size_t held = 0;
    for (size_t i = 0; i < text->codes.count; i++) {
        s2di_character *character = &text->characters.items[i];
        character->may_start_line = s2di_may_start_line(&reader, codes + i, codes + text->codes.count);
        if (text->block.is_ascii || character->continues)
            continue;
        held = (after_leading_vowel || is_following_vowel(codes[i])) && held < MAX_HELD ? held + 1 : 0;
        character->is_held = held > 0 && !character->may_start_line;
        after_leading_vowel = (s2di_properties_of(codes[i]).flags & S2DI_LEADING_VOWEL) != 0;
    }
}

s2di_range s2di_add_ellipsis(const s2di_passage *passage, size_t beside) {
    s2di_typesetter *text = passage->text;
    const s2di_character neighbour = text->characters.items[beside];
    const s2di_font *font = passage->spans[neighbour.span].font;
    const uint32_t code = font->engine->has_code(font, ELLIPSIS) ? ELLIPSIS : '.';
    const size_t start = text->codes.count + 1;
    const size_t end = start + (code == '.' ? S2DI_MAX_ELLIPSIS_CODES : 1);
    for (size_t i = start; i <= end; i++) {
        text->codes.items[i] = code;
        text->characters.items[i] = (s2di_character){.offset = neighbour.offset,
                                                     .span = neighbour.span,
                                                     .script = S2DI_SCRIPT('Z', 'y', 'y', 'y'),
                                                     .font = choose_font(font, &code, 1)};
    }
    return (s2di_range){start, end};
}
