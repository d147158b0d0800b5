/* What the reader of each format builds a sheet with. */
#ifndef S2DI_SHEET_LOADER_H
#define S2DI_SHEET_LOADER_H

#include "kit/sheet.h"

/* A frame that is one of a numbered series, such as "walk" 0 to 7. */
typedef struct {
    size_t series; /* the index of its series' first frame in the file */
    size_t number, frame;
    s2di_name name; /* of the series */
} s2di_numbered_frame;

typedef struct {
    s2d_context *gc;
    s2di_env *env;
    const char *call;
    const char *path; /* of the file being read */
    bool has_folder;  /* false for a sheet in memory */
    s2d_sheet_desc desc;
    s2di_sheet *sheet;
    size_t page_count, byte_count;
    struct {
        s2d_texture texture;
        s2d_vec2 texels;
        float scale;
    } page; /* the last one added */
    S2DI_ARRAY(s2di_numbered_frame) numbered;
    s2di_names series;
} s2di_loader;

/* Reports a fault in the file being read, and is false. */
#define S2DI_BAD_SHEET(load, format, ...)                                                                              \
    S2DI_FAIL((load)->env, S2D_ERROR_FILE, (load)->call, "\"%s\"" format, (load)->path, __VA_ARGS__)

/* The text of a sheet's file, which counts towards the limit on its size. Free with s2di_free. */
char *s2di_loader_read(s2di_loader *load, const char *path);
char *s2di_loader_decode(s2di_loader *load, const char *path, const void *bytes, size_t count);

/* For a file that is no sheet. `cure` may be NULL. Always false. */
bool s2di_loader_refuse(const s2di_loader *load, const char *kind, const char *cure);

typedef enum { S2DI_ANY_NUMBER, S2DI_SIZE, S2DI_POSITIVE, S2DI_WHOLE } s2di_number_range;

/* NULL if the number is within the range, and otherwise words for what it must be. */
const char *s2di_number_fault(double number, s2di_number_range range);

typedef struct {
    const char *image;     /* NULL or empty: the file's own name, with .png */
    bool image_is_a_guess; /* take that too if `image` is not there */
    float scale;           /* texels to a unit */
    s2d_filter filter;     /* these three serve where the user's desc has the default */
    bool mipmaps;
    s2d_alpha alpha;
    bool alpha_is_unknown; /* the format allows premultiplied pages, and has no field that says so */
} s2di_page_desc;

bool s2di_loader_has_room_for_a_page(const s2di_loader *load);
bool s2di_loader_add_page(s2di_loader *load, const s2di_page_desc *desc);

/* All in texels, and but for `corner` of the upright picture. */
typedef struct {
    const char *name;
    s2d_vec2 corner; /* on the page */
    s2d_rect trim;
    s2d_vec2 size;
    s2d_vec2 origin; /* from 0 to 1 */
    s2d_rect middle; /* what a nine-slice stretches; all zero for none */
    unsigned quarter_turns;
    float seconds; /* 0: the default */
} s2di_packed_frame;

/* On the last page. The result lasts until the next frame is added; NULL on failure. */
const s2d_frame *s2di_loader_add_frame(s2di_loader *load, const s2di_packed_frame *packed);

/* Of a picture of `size` texels around `middle`. */
s2d_margins s2di_borders_around(s2d_rect middle, s2d_vec2 size);

/* A point of the picture as an origin. */
s2d_vec2 s2di_origin_at(s2d_vec2 pivot, s2d_vec2 size);

/* series.c */

/* A name such as "walk_07.png", taken apart. */
typedef struct {
    s2di_name stem; /* without the extension, the number and what separates them */
    size_t number;
    bool has_number;
} s2di_numbered_name;

/* The number has at most four digits, since Adobe Animate writes four straight after a name such as "enemy2". */
s2di_numbered_name s2di_split_name(const char *name);
s2di_name s2di_without_separators(s2di_name name);

/* `series` must last as long as the loader. */
bool s2di_loader_number_frame(s2di_loader *load, const s2d_frame *frame, s2di_name series, size_t number);

/* The same by the frame's own name, if that ends in a number. */
bool s2di_loader_number_by_name(s2di_loader *load, const s2d_frame *frame);

/* An animation for each series, in the order of its numbers. */
bool s2di_loader_animate_series(s2di_loader *load);

/* The formats. Each may write on `text`. */

bool s2di_is_libgdx_atlas(const char *text);
bool s2di_read_libgdx_atlas(s2di_loader *load, char *text);
bool s2di_read_sparrow_xml(s2di_loader *load, const char *text);
bool s2di_read_sheet_json(s2di_loader *load, const char *text);

#endif
