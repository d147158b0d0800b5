/* In most ASCII, all that a font does is to kern pairs. So HarfBuzz is asked once about each pair, and a run in which
 * no pair does more is put together from the answers, in a fraction of the time. */
#include "text/opentype/face.h"

#include <hb-aat.h>
#include <hb-ot.h>

enum { FIRST = ' ', COUNT = '~' - ' ' + 1, END = COUNT };

/* Values of `kerning` that are no amount. */
enum { UNASKED = INT16_MIN, INTRICATE = INT16_MIN + 1 };

struct s2di_ascii_pairs {
    uint16_t ids[COUNT];
    hb_position_t advances[COUNT];     /* with nothing after it */
    int16_t kerning[COUNT][COUNT + 1]; /* in the font's units; the last is for the end of a run */
};

#if HB_VERSION_ATLEAST(5, 3, 0)
/* The flags that tell of a rule which looks further cannot be read while kerning is on, since that sets them all over.
 * So kerning must have no such rules. Apple's tables are state machines, which can look any distance. */
bool s2di_has_plain_pairs(const s2di_face *face) {
    hb_face_t *tables = hb_font_get_face(face->shaper);
    hb_set_t *lookups = hb_set_create();
    hb_set_t *context = hb_set_create();
    hb_ot_layout_collect_lookups(tables, HB_OT_TAG_GPOS, NULL, NULL, (const hb_tag_t[]){HB_TAG('k', 'e', 'r', 'n'), 0},
                                 lookups);
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups, &lookup);)
        hb_ot_layout_lookup_collect_glyphs(tables, HB_OT_TAG_GPOS, lookup, context, NULL, context, NULL);
    bool is_plain = hb_set_allocation_successful(lookups) && hb_set_allocation_successful(context) &&
                    !hb_aat_layout_has_substitution(tables) && !hb_aat_layout_has_positioning(tables) &&
                    !hb_aat_layout_has_tracking(tables);
    for (hb_codepoint_t code = FIRST, glyph = 0; code < FIRST + COUNT; code++)
        is_plain &= !hb_font_get_nominal_glyph(face->shaper, code, &glyph) || !hb_set_has(context, glyph);
    for (unsigned i = 0; i < face->feature_count; i++)
        is_plain &= face->features[i].start == HB_FEATURE_GLOBAL_START &&
                    face->features[i].end == HB_FEATURE_GLOBAL_END &&
                    face->features[i].tag != HB_TAG('r', 'a', 'n', 'd');
    hb_set_destroy(lookups);
    hb_set_destroy(context);
    return is_plain;
}
#define TELL_OF_ATTEMPTS HB_BUFFER_FLAG_PRODUCE_UNSAFE_TO_CONCAT
#else
bool s2di_has_plain_pairs(const s2di_face *face) {
    (void)face;
    return false;
}
#define TELL_OF_ATTEMPTS HB_BUFFER_FLAG_DEFAULT
#endif

typedef struct {
    const s2di_face *face;
    hb_buffer_t *buffer;
    hb_segment_properties_t properties;
    s2di_ascii_pairs *pairs;
} questioner;

/* Shapes one or two characters between two that no font has. NULL unless each of them gives one glyph. */
static const hb_glyph_info_t *shape_alone(const questioner *self, unsigned left, unsigned right, bool kerns) {
    const uint32_t nothing = 0xFFFF;
    const uint32_t codes[] = {nothing, FIRST + left, right == END ? nothing : FIRST + right, nothing};
    hb_feature_t features[S2DI_MAX_FONT_SETTINGS + 1];
    memcpy(features, self->face->features, sizeof self->face->features);
    features[self->face->feature_count] =
        (hb_feature_t){HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_buffer_clear_contents(self->buffer);
    hb_buffer_set_segment_properties(self->buffer, &self->properties);
    hb_buffer_set_flags(self->buffer, kerns ? HB_BUFFER_FLAG_DEFAULT : TELL_OF_ATTEMPTS);
    hb_buffer_add_codepoints(self->buffer, codes, S2DI_COUNT(codes), 0, S2DI_COUNT(codes));
    const bool shaped =
        hb_shape_full(self->face->shaper, self->buffer, features, self->face->feature_count + !kerns, NULL);
    hb_buffer_set_flags(self->buffer, HB_BUFFER_FLAG_DEFAULT);
    return shaped && hb_buffer_get_length(self->buffer) == S2DI_COUNT(codes)
               ? hb_buffer_get_glyph_infos(self->buffer, NULL)
               : NULL;
}

static bool is_flagged(const hb_glyph_info_t *glyph) {
    return hb_glyph_info_get_glyph_flags(glyph) != 0;
}

static bool is_moved(const hb_glyph_position_t *position) {
    return position->x_offset != 0 || position->y_offset != 0;
}

static int16_t ask_about_single(const questioner *self, unsigned index) {
    const hb_glyph_info_t *glyphs = shape_alone(self, index, END, true);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(self->buffer, NULL);
    if (!glyphs || glyphs[1].codepoint == 0 || is_moved(&positions[1]) || is_flagged(&glyphs[1]) ||
        is_flagged(&glyphs[2]))
        return INTRICATE;
    self->pairs->ids[index] = (uint16_t)glyphs[1].codepoint;
    self->pairs->advances[index] = positions[1].x_advance;
    return 0;
}

static bool is_plain_single(const questioner *self, unsigned index) {
    int16_t *answer = &self->pairs->kerning[index][END];
    if (*answer == UNASKED)
        *answer = ask_about_single(self, index);
    return *answer == 0;
}

/* HarfBuzz flags a glyph if a rule looked at both it and the one before. A rule that looked at the pair and beyond it
 * might match in a longer text. */
static int16_t ask_about_pair(const questioner *self, unsigned left, unsigned right) {
    const s2di_ascii_pairs *pairs = self->pairs;
    const bool are_plain = is_plain_single(self, left) && is_plain_single(self, right);
    const hb_glyph_info_t *glyphs = are_plain ? shape_alone(self, left, right, false) : NULL;
    if (!glyphs || (is_flagged(&glyphs[2]) && (is_flagged(&glyphs[1]) || is_flagged(&glyphs[3]))))
        return INTRICATE;
    glyphs = shape_alone(self, left, right, true);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(self->buffer, NULL);
    if (!glyphs || glyphs[1].codepoint != pairs->ids[left] || glyphs[2].codepoint != pairs->ids[right] ||
        is_flagged(&glyphs[3]) || is_moved(&positions[1]) || is_moved(&positions[2]) ||
        positions[2].x_advance != pairs->advances[right])
        return INTRICATE;
    const int64_t amount = (int64_t)positions[1].x_advance - pairs->advances[left];
    return (int16_t)(amount > INTRICATE && amount <= INT16_MAX ? amount : INTRICATE);
}

S2DI_NOINLINE static int16_t ask(const questioner *self, unsigned left, unsigned right) {
    if (right == END)
        return is_plain_single(self, left) ? 0 : INTRICATE;
    return self->pairs->kerning[left][right] = ask_about_pair(self, left, right);
}

/* ASCII with letters and without can have different rules. */
static s2di_ascii_pairs *pairs_for(s2di_typesetter *text, s2di_face *face, hb_script_t script) {
    s2di_ascii_pairs **pairs = &face->ascii_pairs[script == HB_SCRIPT_LATIN];
    if (*pairs || !(*pairs = s2di_allocate(text->env, text->call, 1, sizeof **pairs)))
        return *pairs;
    for (size_t left = 0; left < COUNT; left++)
        for (size_t right = 0; right <= END; right++)
            (*pairs)->kerning[left][right] = UNASKED;
    return *pairs;
}

bool s2di_shape_by_pairs(s2di_typesetter *text, const s2di_text_run *run, const hb_segment_properties_t *properties) {
    s2di_face *face = run->font->face;
    const size_t count = run->codes.end - run->codes.start;
    const questioner self = {face, text->opentype->buffer, *properties, pairs_for(text, face, properties->script)};
    if (!self.pairs || !S2DI_TEXT_RESERVE(text, text->run_glyphs, count))
        return false;
    const uint32_t *codes = text->codes.items + run->codes.start;
    s2di_run_glyph *out = text->run_glyphs.items;
    for (size_t i = 0; i < count; i++) {
        const unsigned left = codes[i] - FIRST;
        const unsigned right = i + 1 < count ? codes[i + 1] - FIRST : END;
        if (left >= COUNT || right > END)
            return false;
        int16_t amount = self.pairs->kerning[left][right];
        if (S2DI_UNLIKELY(amount == UNASKED))
            amount = ask(&self, left, right);
        if (amount == INTRICATE)
            return false;
        out[i] = (s2di_run_glyph){.cluster = (uint32_t)(run->codes.start + i),
                                  .advance = (float)((int64_t)self.pairs->advances[left] + amount) * face->unit,
                                  .id = self.pairs->ids[left]};
    }
    text->run_glyphs.count = count;
    return true;
}
