/* Reads a BMFont's description. A line of the text form says what an element of the XML form does. */
#include <stdlib.h>

#include "base/parse/decimal.h"
#include "base/parse/encoding.h"
#include "base/parse/xml.h"
#include "text/bmfont/bmfont.h"
#include "text/unicode/utf8.h"

enum { MAX_ATTRIBUTES = 32, MAX_LENGTH = 1 << 16 };

#define BLANKS " \t"
#define REQUIRED NAN

typedef struct {
    s2di_env *env;
    const char *call, *path;
    s2di_bmfont *font;
    const s2di_xml_element *element;
    bool failed;
} bmfont_reader;

/* Through a byte order mark, blank lines, and the zeros of UTF-16. */
static bool starts_with(const uint8_t *bytes, size_t count, const char *word) {
    size_t at = 0;
    while (at < count && (bytes[at] > S2DI_LAST_ASCII || bytes[at] == 0 || strchr(BLANKS "\r\n", bytes[at])))
        at++;
    for (; at < count && *word && (bytes[at] == 0 || bytes[at] == (uint8_t)*word); at++)
        word += bytes[at] != 0;
    return *word == 0;
}

bool s2di_is_bmfont(const uint8_t *bytes, size_t count) {
    static const char *const starts[] = {"info", "common", "#", "<?xml", "<!--", "<font", "BMF"};
    for (size_t i = 0; i < S2DI_COUNT(starts); i++)
        if (starts_with(bytes, count, starts[i]))
            return true;
    return false;
}

/* After a failure, which is reported once, it gives `low`. */
static float number(bmfont_reader *reader, const char *name, float low, float high, float fallback) {
    const s2di_xml_element *element = reader->element;
    const char *text = s2di_xml_attribute(element, name);
    const double value = text && *text ? s2di_decimal_of(text) : (double)fallback;
    if (value >= (double)low && value <= (double)high)
        return (float)value;
    if (!reader->failed && !text)
        s2di_report(reader->env, S2D_ERROR_FILE, reader->call,
                    "\"%s\", line %zu: this %s has no %s. Export the font again.", reader->path, element->line,
                    element->name, name);
    else if (!reader->failed)
        s2di_report(reader->env, S2D_ERROR_FILE, reader->call,
                    "\"%s\", line %zu: %s is \"%.40s\". Give it a number from %.0f to %.0f.", reader->path,
                    element->line, name, text, (double)low, (double)high);
    reader->failed = true;
    return low;
}

static int whole_number(bmfont_reader *reader, const char *name, int low, int high, float fallback) {
    return (int)roundf(number(reader, name, (float)low, (float)high, fallback));
}

static float length(bmfont_reader *reader, const char *name, float fallback) {
    return number(reader, name, -MAX_LENGTH, MAX_LENGTH, fallback);
}

/* -1 is the picture for a missing character, which no text asks for. */
static uint32_t code_point(bmfont_reader *reader, const char *name) {
    return (uint32_t)whole_number(reader, name, -1, S2DI_LAST_CODE, REQUIRED);
}

static s2di_bmfont_entry entry_of(const bmfont_reader *reader, uint64_t key, size_t order) {
    return (s2di_bmfont_entry){key, (uint32_t)reader->element->line, (uint32_t)order};
}

static bool read_page(bmfont_reader *reader) {
    s2di_bmfont_page *page = &reader->font->pages[whole_number(reader, "id", 0, S2DI_MAX_BMFONT_PAGES - 1, 0)];
    const char *file = s2di_xml_attribute(reader->element, "file");
    if (reader->failed)
        return false;
    if (!file || !*file || page->file)
        return S2DI_FAIL(reader->env, S2D_ERROR_FILE, reader->call, "\"%s\", line %zu: this page %s.", reader->path,
                         reader->element->line,
                         page->file ? "has the id of an earlier one. Number them apart"
                                    : "has no file. Name its image");
    page->file = s2di_copy_string(reader->env, reader->call, file);
    return page->file != NULL;
}

static bool read_glyph(bmfont_reader *reader) {
    s2di_bmfont *font = reader->font;
    s2di_bmfont_glyph glyph = {.entry = entry_of(reader, code_point(reader, "id"), font->glyphs.count)};
    glyph.box.x0 = whole_number(reader, "x", 0, MAX_LENGTH, REQUIRED);
    glyph.box.y0 = whole_number(reader, "y", 0, MAX_LENGTH, REQUIRED);
    glyph.box.x1 = glyph.box.x0 + whole_number(reader, "width", 0, MAX_LENGTH, REQUIRED);
    glyph.box.y1 = glyph.box.y0 + whole_number(reader, "height", 0, MAX_LENGTH, REQUIRED);
    glyph.offset.x = length(reader, "xoffset", 0);
    glyph.offset.y = length(reader, "yoffset", 0);
    glyph.advance = length(reader, "xadvance", REQUIRED);
    glyph.page = whole_number(reader, "page", 0, S2DI_MAX_BMFONT_PAGES - 1, 0);
    glyph.channels = font->is_packed ? whole_number(reader, "chnl", 0, 15, 15) : 0;
    if (font->glyphs.count == S2DI_MAX_BMFONT_GLYPHS)
        return S2DI_FAIL(reader->env, S2D_ERROR_LIMIT, reader->call,
                         "\"%s\" has over %d glyphs. Split it, and chain the parts as fallbacks.", reader->path,
                         S2DI_MAX_BMFONT_GLYPHS);
    return S2DI_PUSH(reader->env, reader->call, font->glyphs, glyph);
}

static bool read_pair(bmfont_reader *reader) {
    const uint64_t first = code_point(reader, "first");
    s2di_bmfont_pair pair = {entry_of(reader, first << 32 | code_point(reader, "second"), reader->font->pairs.count),
                             0};
    pair.amount = length(reader, "amount", REQUIRED);
    return S2DI_PUSH(reader->env, reader->call, reader->font->pairs, pair);
}

static bool read_element(void *user, const s2di_xml_element *element) {
    bmfont_reader own = *(const bmfont_reader *)user;
    bmfont_reader *reader = &own;
    s2di_bmfont *font = reader->font;
    reader->element = element;
    if (strcmp(element->name, "char") == 0)
        return read_glyph(reader) && !reader->failed;
    if (strcmp(element->name, "kerning") == 0)
        return read_pair(reader) && !reader->failed;
    if (strcmp(element->name, "page") == 0)
        return read_page(reader);
    if (strcmp(element->name, "distanceField") == 0)
        return S2DI_FAIL(reader->env, S2D_ERROR_FILE, reader->call,
                         "\"%s\" holds distance fields, not pictures. Load the TTF that it was made from.",
                         reader->path);
    if (strcmp(element->name, "info") == 0)
        font->size = fabsf(length(reader, "size", 0)); /* negative if it is the letters' height, not the cell's */
    if (strcmp(element->name, "common") == 0) {
        font->line_height = number(reader, "lineHeight", 1, MAX_LENGTH, REQUIRED);
        font->base = length(reader, "base", font->line_height);
        font->is_packed = number(reader, "packed", 0, 1, 0) != 0;
    }
    return !reader->failed;
}

/* Ends the text at `end`, and returns what follows. */
static char *split_at(char *end) {
    const bool is_last = *end == 0;
    *end = 0;
    return end + !is_last;
}

/* Nothing is escaped, so the quote that ends a value is the first with a blank after it: letter=""" is a quote. */
static char *end_of_quoted(char *value) {
    while (*value && !(value[0] == '"' && (value[1] == 0 || strchr(BLANKS, value[1]))))
        value++;
    return value;
}

static bool read_line(bmfont_reader *reader, char *line, size_t line_number) {
    const char *attributes[2 * MAX_ATTRIBUTES + 1] = {0};
    line += strspn(line, BLANKS);
    const s2di_xml_element element = {.name = line, .attributes = attributes, .line = line_number};
    line = split_at(line + strcspn(line, BLANKS));
    for (size_t count = 0; *line && count + 1 < S2DI_COUNT(attributes);) {
        char *name = line + strspn(line, BLANKS);
        char *sign = name + strcspn(name, BLANKS "=");
        const bool has_value = *sign == '='; /* or it is the rest of a name that has no quotes */
        line = split_at(sign);
        if (!has_value)
            continue;
        const bool is_quoted = *line == '"';
        attributes[count++] = name;
        attributes[count++] = line + is_quoted;
        line = split_at(is_quoted ? end_of_quoted(line + 1) : line + strcspn(line, BLANKS));
    }
    return read_element(reader, &element);
}

static bool read_lines(bmfont_reader *reader, char *text) {
    for (size_t line_number = 1; *text; line_number++) {
        char *line = text;
        char *end = line + strcspn(line, "\r\n");
        const bool is_crlf = end[0] == '\r' && end[1] == '\n';
        text = split_at(end) + is_crlf;
        if (!read_line(reader, line, line_number))
            return false;
    }
    return true;
}

static int compare_entries(const void *left, const void *right) {
    const s2di_bmfont_entry *a = left;
    const s2di_bmfont_entry *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : (a->order > b->order) - (a->order < b->order);
}

bool s2di_bmfont_read(s2di_env *env, const char *call, const char *path, const uint8_t *bytes, size_t count,
                      s2di_bmfont *out) {
    if (starts_with(bytes, count, "BMF"))
        return S2DI_FAIL(env, S2D_ERROR_FILE, call, "\"%s\" is a binary BMFont. Export it as text or XML.", path);
    bmfont_reader reader = {.env = env, .call = call, .path = path, .font = out};
    char *text = s2di_decode_text(env, call, path, bytes, count);
    char *start = text ? text + strspn(text, BLANKS "\r\n") : NULL;
    const bool read =
        start && (*start == '<' ? s2di_xml_read(env, call, path, text, strlen(text), read_element, &reader)
                                : read_lines(&reader, text));
    s2di_free(env, text);
    if (!read)
        return false;
    if (out->line_height == 0 || out->glyphs.count == 0)
        return S2DI_FAIL(
            env, S2D_ERROR_FILE, call,
            "\"%s\" is not a font: it has no \"%s\" as a BMFont does. Load a TTF, OTF, TTC or BMFont file.", path,
            out->line_height == 0 ? "common" : "char");
    if (out->size < out->line_height / 4) /* some tools write nothing, or 1 */
        out->size = out->line_height;
    qsort(out->glyphs.items, out->glyphs.count, sizeof *out->glyphs.items, compare_entries);
    if (out->pairs.count > 0)
        qsort(out->pairs.items, out->pairs.count, sizeof *out->pairs.items, compare_entries);
    return true;
}
