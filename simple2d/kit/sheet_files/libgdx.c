/* The atlas of libGDX and Spine, in its old form and its new. Each page and each region is a line with its name, and
 * then lines of "key: values". */
#include <stdio.h>

#include "base/parse/decimal.h"
#include "kit/sheet_files/loader.h"

typedef enum {
    XY,
    BOUNDS,
    OFFSET,
    OFFSETS,
    ORIG,
    ROTATE,
    INDEX,
    SPLIT,
    PAD,
    SIZE, /* the keys before it belong to regions, and those after it to pages */
    FORMAT,
    FILTER,
    REPEAT,
    PMA,
    SCALE,
    OTHER_KEY,
    NO_KEY
} field_key;

static const char *const key_names[] = {"xy",  "bounds", "offset", "offsets", "orig",   "rotate", "index", "split",
                                        "pad", "size",   "format", "filter",  "repeat", "pma",    "scale"};

enum {
    POSITION_KEYS = 1 << XY | 1 << BOUNDS,
    REGION_KEYS = (1 << SIZE) - 1,
    PAGE_KEYS = (1 << OTHER_KEY) - (2 << SIZE)
};

/* One that is not blank, without the blanks around it. At the end of the file it has no text. */
typedef struct {
    s2di_name text;
    size_t number;
    bool follows_a_blank;
    field_key key;
    const char *values;
} line;

typedef struct {
    s2di_loader *load;
    line name, fields[OTHER_KEY];
    unsigned keys; /* a bit for each field that it has */
    bool failed;
} entry;

static const char *after_blanks(const char *text) {
    return text + strspn(text, " \t");
}

static s2di_name without_end_blanks(const char *text, size_t length) {
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    return (s2di_name){text, length};
}

static line line_after(const line *previous) {
    line next = {.number = previous->number, .key = NO_KEY};
    const char *at = previous->text.text + previous->text.length;
    for (; *at && strchr(" \t\r\n", *at); at++)
        next.number += *at == '\n' || (*at == '\r' && at[1] != '\n');
    next.follows_a_blank = next.number > previous->number + 1 || previous->text.length == 0;
    next.text = without_end_blanks(at, strcspn(at, "\r\n"));
    const char *colon = memchr(at, ':', next.text.length);
    if (!colon)
        return next;
    const s2di_name key = without_end_blanks(at, (size_t)(colon - at));
    for (next.key = 0; next.key < OTHER_KEY && !s2di_names_equal(key, s2di_name_of(key_names[next.key]));)
        next.key++;
    next.values = after_blanks(colon + 1);
    return next;
}

static line first_line(const char *text) {
    return line_after(&(line){.text = {text, 0}, .number = 1});
}

bool s2di_is_libgdx_atlas(const char *text) {
    for (line at = first_line(text); at.text.length > 0; at = line_after(&at))
        if (at.key == XY || at.key == BOUNDS || at.key == FILTER)
            return true;
    return false;
}

/* A line with a colon may be a name, or a field of somebody's own. It is a name if the fields after it start anew. */
static bool is_name(const line *candidate, unsigned keys_so_far) {
    if (candidate->key != OTHER_KEY)
        return candidate->key == NO_KEY;
    if ((keys_so_far & REGION_KEYS) && !(keys_so_far & POSITION_KEYS))
        return false;
    line next = line_after(candidate);
    if (candidate->follows_a_blank && next.key >= SIZE && next.key < OTHER_KEY)
        return true;
    while (next.key < OTHER_KEY && next.key != XY && next.key != BOUNDS)
        next = line_after(&next);
    return next.key < OTHER_KEY;
}

static void reject(entry *in, field_key key, const char *wanted) {
    in->failed = in->failed || !S2DI_BAD_SHEET(in->load, ", line %zu: %s must be %s.", in->fields[key].number,
                                               key_names[key], wanted);
}

static bool has(const entry *in, field_key key) {
    return in->keys & 1U << key;
}

static bool starts_with(const char *values, const char *word) {
    return strncmp(values, word, strlen(word)) == 0;
}

static bool is(const entry *in, field_key key, const char *word) {
    const line *field = &in->fields[key];
    return has(in, key) && starts_with(field->values, word) &&
           field->values + strlen(word) == field->text.text + field->text.length;
}

/* Leaves `out` alone if the entry has no such field. */
static void read_numbers(entry *in, field_key key, s2di_number_range range, float *out, size_t count) {
    static const char *const forms[] = {"one number", "two numbers", NULL, "four numbers"};
    const char *at = in->fields[key].values;
    for (size_t i = 0; has(in, key) && !in->failed && i < count; i++) {
        double number = 0;
        at = s2di_read_decimal(after_blanks(at), &number);
        at = at ? after_blanks(at) : NULL;
        const bool is_separated = at && (i + 1 < count ? *at++ == ',' : strchr("\r\n", *at) != NULL);
        const char *fault = is_separated ? s2di_number_fault(number, range) : forms[count - 1];
        if (fault)
            reject(in, key, fault);
        else
            out[i] = (float)number;
    }
}

/* The file counts degrees anticlockwise. */
static unsigned read_quarter_turns(entry *in) {
    static const char *const words[] = {"0", "270", "180", "90", "false", "-90", "-180", "true"};
    for (unsigned i = 0; i < S2DI_COUNT(words); i++)
        if (is(in, ROTATE, words[i]))
            return i % 4;
    if (has(in, ROTATE))
        reject(in, ROTATE, "true, false, 0, 90, 180 or 270");
    return 0;
}

static bool add_page(entry *in, const char *name) {
    s2di_page_desc page = {.image = name, .scale = 1};
    read_numbers(in, SCALE, S2DI_POSITIVE, &page.scale, 1);
    if (has(in, PMA) && !is(in, PMA, "true") && !is(in, PMA, "false"))
        reject(in, PMA, "true or false");
    page.alpha = is(in, PMA, "true") ? S2D_ALPHA_PREMULTIPLIED : S2D_ALPHA_STRAIGHT;
    page.alpha_is_unknown = has(in, FORMAT) && !has(in, PMA); /* the old form always has a format, and never pma */
    if (has(in, FILTER)) {                                    /* for shrinking, then for enlarging */
        const char *shrinking = in->fields[FILTER].values;
        const char *comma = shrinking + strcspn(shrinking, ",\r\n");
        page.mipmaps = starts_with(shrinking, "MipMap");
        page.filter = starts_with(*comma == ',' ? after_blanks(comma + 1) : shrinking, "Nearest") ? S2D_FILTER_NEAREST
                                                                                                  : S2D_FILTER_LINEAR;
    }
    return !in->failed && s2di_loader_add_page(in->load, &page);
}

/* The packer made "walk" with index 3 from a file named "walk_3", and that name finds it too. */
static bool add_to_series(s2di_loader *load, const s2d_frame *frame, size_t index) {
    const s2di_name series = s2di_name_of(frame->name);
    const size_t room = series.length + sizeof "_1000000";
    char *alias = s2di_allocate(load->env, load->call, room, 1);
    if (alias)
        snprintf(alias, room, "%s_%zu", frame->name, index);
    const bool ok = alias && s2di_sheet_name_frame(load->env, load->call, load->sheet, alias, frame->index) &&
                    s2di_loader_number_frame(load, frame, series, index);
    s2di_free(load->env, alias);
    return ok;
}

static bool add_region(entry *in, const char *name) {
    s2di_loader *load = in->load;
    if (!has(in, BOUNDS) && !(has(in, XY) && has(in, SIZE)))
        return S2DI_BAD_SHEET(load, ", line %zu: region \"%.200s\" needs bounds, or xy and size. Export it again.",
                              in->name.number, name);
    if (load->page_count == 0)
        return S2DI_BAD_SHEET(load, ", line %zu: region \"%.200s\" comes before any page. Export it again.",
                              in->name.number, name);
    float bounds[4] = {0};
    float offsets[4] = {0}; /* from the left and from the bottom, then the size before trimming */
    float split[4] = {0};   /* left, right, top, bottom */
    float index = -1;
    read_numbers(in, XY, S2DI_SIZE, bounds, 2);
    read_numbers(in, SIZE, S2DI_SIZE, bounds + 2, 2);
    read_numbers(in, BOUNDS, S2DI_SIZE, bounds, 4);
    read_numbers(in, OFFSET, S2DI_ANY_NUMBER, offsets, 2);
    read_numbers(in, ORIG, S2DI_SIZE, offsets + 2, 2);
    read_numbers(in, OFFSETS, S2DI_ANY_NUMBER, offsets, 4);
    read_numbers(in, SPLIT, S2DI_ANY_NUMBER, split, 4);
    if (!is(in, INDEX, "-1"))
        read_numbers(in, INDEX, S2DI_WHOLE, &index, 1);
    if (offsets[2] < 0 || offsets[3] < 0)
        reject(in, OFFSETS, "two offsets and a size that is not negative");
    const bool has_size = offsets[2] != 0 || offsets[3] != 0;
    const s2d_vec2 size = has_size ? (s2d_vec2){offsets[2], offsets[3]} : (s2d_vec2){bounds[2], bounds[3]};
    const s2di_packed_frame packed = {
        .name = name,
        .corner = {bounds[0], bounds[1]},
        .trim = {offsets[0], size.y - bounds[3] - offsets[1], bounds[2], bounds[3]},
        .size = size,
        .middle = {split[0], split[2], size.x - split[0] - split[1], size.y - split[2] - split[3]},
        .quarter_turns = read_quarter_turns(in),
    };
    const s2d_frame *frame = in->failed ? NULL : s2di_loader_add_frame(load, &packed);
    return frame && (index >= 0 ? add_to_series(load, frame, (size_t)index) : s2di_loader_number_by_name(load, frame));
}

/* A blank line should start a page, but editing by hand moves them, so the fields decide where they can. */
static bool is_page(const entry *in) {
    return !(in->keys & REGION_KEYS) && (in->name.follows_a_blank || (in->keys & PAGE_KEYS) || !in->load->page_count);
}

bool s2di_read_libgdx_atlas(s2di_loader *load, char *text) {
    line next = first_line(text);
    while (next.text.length > 0 && !is_name(&next, 0)) /* the new form allows fields before the first page */
        next = line_after(&next);
    while (next.text.length > 0) {
        entry in = {.load = load, .name = next};
        for (next = line_after(&next); !is_name(&next, in.keys); next = line_after(&next)) {
            if (next.key == OTHER_KEY)
                continue;
            if (has(&in, next.key))
                return S2DI_BAD_SHEET(load, ", line %zu: %s is given twice. Is a name missing above it?", next.number,
                                      key_names[next.key]);
            in.fields[next.key] = next;
            in.keys |= 1U << next.key;
        }
        char *name = text + (in.name.text.text - text);
        name[in.name.text.length] = '\0';
        if (!(is_page(&in) ? add_page(&in, name) : add_region(&in, name)))
            return false;
    }
    return load->sheet->frames.count > 0 || s2di_loader_refuse(load, "an atlas with no regions", "Export it again.");
}
