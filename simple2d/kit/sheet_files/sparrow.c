/* Sparrow and Starling XML: a <TextureAtlas> of <SubTexture> elements. */
#include "base/parse/decimal.h"
#include "base/parse/xml.h"
#include "kit/sheet_files/loader.h"

typedef struct {
    s2di_loader *load;
    const s2di_xml_element *element;
    bool failed;
    s2di_name pivot_series; /* Adobe Animate gives a pivot only with the first frame of each symbol */
    s2d_vec2 pivot;
} reading;

static void reject(reading *in, const char *attribute, const char *wanted) {
    in->failed =
        in->failed || !S2DI_BAD_SHEET(in->load, ", line %zu: %s must be %s.", in->element->line, attribute, wanted);
}

static float read_number(reading *in, const char *attribute, s2di_number_range range) {
    const double number = s2di_decimal_of(s2di_xml_attribute(in->element, attribute));
    const char *fault = s2di_number_fault(number, range);
    if (fault)
        reject(in, attribute, fault);
    return fault ? 0 : (float)number;
}

static bool has(const reading *in, const char *attribute) {
    const char *value = s2di_xml_attribute(in->element, attribute);
    return value && *value;
}

static float read_optional(reading *in, const char *attribute, s2di_number_range range) {
    return has(in, attribute) ? read_number(in, attribute, range) : 0;
}

static bool read_flag(reading *in, const char *attribute) {
    static const char *const words[] = {"false", "true", "False", "True", "FALSE", "TRUE", "0", "1"};
    if (!has(in, attribute))
        return false;
    for (size_t i = 0; i < S2DI_COUNT(words); i++)
        if (strcmp(s2di_xml_attribute(in->element, attribute), words[i]) == 0)
            return i % 2;
    reject(in, attribute, "true or false");
    return false;
}

static bool read_frame(reading *in) {
    s2di_packed_frame packed = {.name = has(in, "name") ? s2di_xml_attribute(in->element, "name") : ""};
    packed.quarter_turns = read_flag(in, "rotated");
    packed.corner.x = read_number(in, "x", S2DI_SIZE);
    packed.corner.y = read_number(in, "y", S2DI_SIZE);
    packed.trim.w = read_number(in, packed.quarter_turns ? "height" : "width", S2DI_SIZE);
    packed.trim.h = read_number(in, packed.quarter_turns ? "width" : "height", S2DI_SIZE);
    packed.size.x = read_optional(in, "frameWidth", S2DI_SIZE);
    packed.size.y = read_optional(in, "frameHeight", S2DI_SIZE);
    if (packed.size.x > 0 && packed.size.y > 0) {
        packed.trim.x = 0 - read_optional(in, "frameX", S2DI_ANY_NUMBER);
        packed.trim.y = 0 - read_optional(in, "frameY", S2DI_ANY_NUMBER);
    } else {
        packed.size = (s2d_vec2){packed.trim.w, packed.trim.h};
    }
    if (has(in, "pivotX") || has(in, "pivotY")) {
        in->pivot.x = read_optional(in, "pivotX", S2DI_ANY_NUMBER);
        in->pivot.y = read_optional(in, "pivotY", S2DI_ANY_NUMBER);
    } else if (!s2di_names_equal(s2di_split_name(packed.name).stem, in->pivot_series)) {
        in->pivot = (s2d_vec2){0, 0};
    }
    packed.origin = s2di_origin_at(in->pivot, packed.size);
    const s2d_frame *frame = in->failed ? NULL : s2di_loader_add_frame(in->load, &packed);
    if (frame)
        in->pivot_series = s2di_split_name(frame->name).stem;
    return frame && s2di_loader_number_by_name(in->load, frame);
}

static bool refuse_root(const s2di_loader *load, const char *root) {
    static const char *const kinds[][3] = {
        {"plist", "a property list, as Cocos2d uses", NULL},
        {"font", "a BMFont font", "Load it with s2d_font_load."},
        {"tileset", "a Tiled tile set", "Load its image, and use s2d_sheet_from_grid."},
        {"map", "a Tiled map", NULL},
        {"svg", "an SVG drawing", NULL},
        {"html", "a web page", "Download the raw file."},
    };
    for (size_t i = 0; i < S2DI_COUNT(kinds); i++)
        if (strcmp(root, kinds[i][0]) == 0)
            return s2di_loader_refuse(load, kinds[i][1], kinds[i][2]);
    return S2DI_BAD_SHEET(
        load, " is XML with <%.100s> for its root, not <TextureAtlas>. Export it for Sparrow or Starling.", root);
}

static bool visit(void *user, const s2di_xml_element *element) {
    reading *in = user;
    in->element = element;
    if (strcmp(element->name, "TextureAtlas") == 0) {
        /* Kenney's files often name "sheet.png", whatever the image is called. */
        const s2di_page_desc page = {
            .image = s2di_xml_attribute(element, "imagePath"), .image_is_a_guess = true, .scale = 1};
        return s2di_loader_add_page(in->load, &page);
    }
    if (element->depth == 0)
        return refuse_root(in->load, element->name);
    if (strcmp(element->name, "sprite") == 0)
        return s2di_loader_refuse(in->load, "TexturePacker's generic XML", NULL);
    return strcmp(element->name, "SubTexture") != 0 || read_frame(in);
}

bool s2di_read_sparrow_xml(s2di_loader *load, const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    if (strncmp(start, "<!DOCTYPE html", 14) == 0 || strncmp(start, "<!doctype html", 14) == 0)
        return refuse_root(load, "html");
    reading in = {.load = load};
    return s2di_xml_read(load->env, load->call, load->path, text, strlen(text), visit, &in) &&
           (load->sheet->frames.count > 0 || s2di_loader_refuse(load, "XML with no <SubTexture>", NULL));
}
