/* Spares HarfBuzz work on each new string, and changes no result. */
#include "text/opentype/face.h"

#include <hb-ot.h>

#define COMPOSITION HB_TAG('c', 'c', 'm', 'p')

/* HarfBuzz passes arrays as a first item and a stride in bytes. */
#define ITEM(type, first, stride, index) (*(type *)((char *)(first) + (size_t)(stride) * (index)))

static unsigned get_glyphs(hb_font_t *font, void *font_data, unsigned count, const hb_codepoint_t *codes,
                           unsigned code_stride, hb_codepoint_t *glyphs, unsigned glyph_stride, void *user_data) {
    (void)user_data;
    s2di_face *face = font_data;
    for (unsigned i = 0; i < count; i++) {
        const hb_codepoint_t code = ITEM(const hb_codepoint_t, codes, code_stride, i);
        s2di_known_value *known = &face->glyphs[code % S2DI_KNOWN_VALUES];
        if (known->key != code + 1) {
            hb_codepoint_t glyph = 0;
            if (!hb_font_get_nominal_glyph(hb_font_get_parent(font), code, &glyph))
                return i;
            *known = (s2di_known_value){code + 1, (int32_t)glyph};
        }
        ITEM(hb_codepoint_t, glyphs, glyph_stride, i) = (hb_codepoint_t)known->value;
    }
    return count;
}

static void get_advances(hb_font_t *font, void *font_data, unsigned count, const hb_codepoint_t *glyphs,
                         unsigned glyph_stride, hb_position_t *advances, unsigned advance_stride, void *user_data) {
    (void)user_data;
    s2di_face *face = font_data;
    for (unsigned i = 0; i < count; i++) {
        const hb_codepoint_t glyph = ITEM(const hb_codepoint_t, glyphs, glyph_stride, i);
        s2di_known_value *known = &face->advances[glyph % S2DI_KNOWN_VALUES];
        if (known->key != glyph + 1)
            *known = (s2di_known_value){glyph + 1, hb_font_get_glyph_h_advance(hb_font_get_parent(font), glyph)};
        ITEM(hb_position_t, advances, advance_stride, i) = known->value;
    }
}

/* Puts a font that remembers glyphs and advances in front of the one that searches the tables. */
static void cache_lookups(s2di_face *face) {
    hb_font_t *child = hb_font_create_sub_font(face->shaper);
    hb_font_funcs_t *functions = hb_font_funcs_create();
    if (child != hb_font_get_empty() && functions != hb_font_funcs_get_empty()) {
        hb_font_funcs_set_nominal_glyphs_func(functions, get_glyphs, NULL, NULL);
        hb_font_funcs_set_glyph_h_advances_func(functions, get_advances, NULL, NULL);
        hb_font_set_funcs(child, functions, face, NULL);
        hb_font_destroy(face->shaper);
        face->shaper = child;
    }
    hb_font_funcs_destroy(functions);
}

/* Every glyph that shaping can make of ASCII, with letters in it or without. */
static bool find_ascii_glyphs(const s2di_face *face, hb_set_t *glyphs) {
    const hb_script_t scripts[] = {HB_SCRIPT_LATIN, HB_SCRIPT_COMMON};
    hb_buffer_t *buffer = hb_buffer_create();
    for (hb_codepoint_t code = 1; code <= S2DI_LAST_ASCII; code++)
        hb_buffer_add(buffer, code, code);
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
    hb_set_add(glyphs, 0);
    for (size_t i = 0; i < S2DI_COUNT(scripts); i++) {
        const hb_segment_properties_t properties = {
            .direction = HB_DIRECTION_LTR, .script = scripts[i], .language = face->language};
        hb_buffer_set_segment_properties(buffer, &properties);
        hb_ot_shape_glyphs_closure(face->shaper, buffer, face->features, face->feature_count, glyphs);
    }
    const bool complete = hb_buffer_allocation_successful(buffer) && hb_set_allocation_successful(glyphs);
    hb_buffer_destroy(buffer);
    return complete;
}

/* Trying the rules that compose marks is a fifth of shaping. They never apply to ASCII if it leads to nothing that they
 * make. */
static bool ascii_needs_composition(const s2di_face *face) {
    hb_face_t *tables = hb_font_get_face(face->shaper);
    const hb_tag_t features[] = {COMPOSITION, 0};
    unsigned axis_count = 0;
    hb_font_get_var_coords_normalized(face->shaper, &axis_count);
    if (axis_count > 0) /* variations can bring in rules that a closure does not see */
        return true;
    hb_set_t *lookups = hb_set_create();
    hb_set_t *composed = hb_set_create();
    hb_set_t *ascii = hb_set_create();
    hb_ot_layout_collect_lookups(tables, HB_OT_TAG_GPOS, NULL, NULL, features, lookups);
    const bool positions = !hb_set_is_empty(lookups);
    hb_ot_layout_collect_lookups(tables, HB_OT_TAG_GSUB, NULL, NULL, features, lookups);
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups, &lookup);)
        hb_ot_layout_lookup_collect_glyphs(tables, HB_OT_TAG_GSUB, lookup, NULL, NULL, NULL, composed);
    const bool known = hb_set_allocation_successful(lookups) && hb_set_allocation_successful(composed) &&
                       find_ascii_glyphs(face, ascii);
    hb_set_intersect(ascii, composed);
    const bool needed = !known || positions || !hb_set_is_empty(ascii);
    hb_set_destroy(lookups);
    hb_set_destroy(composed);
    hb_set_destroy(ascii);
    return needed;
}

void s2di_opentype_add_shortcuts(s2di_face *face) {
    face->ascii_feature_count = face->feature_count;
    if (!ascii_needs_composition(face))
        face->features[face->ascii_feature_count++] =
            (hb_feature_t){COMPOSITION, 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    cache_lookups(face);
}
