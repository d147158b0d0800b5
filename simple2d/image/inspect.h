/* A look through an image file before anything is allocated for it. stb_image trusts what it is given: it reads past
 * the end of a short file as zeros, skips checksums and ignores orientation. This finds all that out first. */
#ifndef S2DI_INSPECT_H
#define S2DI_INSPECT_H

#include "base/maths.h"
#include "base/parse/file_kind.h"
#include "image/bytes.h"

typedef enum { S2DI_PNG, S2DI_JPEG, S2DI_GIF, S2DI_BMP, S2DI_TGA } s2di_image_format;

typedef struct {
    s2di_image_format format;
    uint32_t width, height;    /* as stored; set even with a fault, if the file says */
    bool deep;                 /* 16 bits to a channel */
    uint32_t orientation;      /* as EXIF numbers them; 0 and 1 are upright */
    s2di_box frame;            /* the part of a GIF that its first frame covers */
    bool alpha_is_doubtful;    /* the fourth channel is only padding if all of it is zero */
    s2di_file_kind other_kind; /* of a file that is none of these formats */
} s2di_image_facts;

/* Each returns NULL, or why the file cannot be decoded and what to do about it, to follow "cannot decode X: ". */
const char *s2di_inspect_image(s2di_bytes file, s2di_image_facts *facts);
const char *s2di_inspect_png(s2di_bytes file, s2di_image_facts *facts);
const char *s2di_inspect_jpeg(s2di_bytes file, s2di_image_facts *facts);
const char *s2di_inspect_bmp(s2di_bytes file, s2di_image_facts *facts);

#define S2DI_CUT_SHORT "the file is cut short. Copy or export it again."
#define S2DI_DAMAGED(part) "its " part " is damaged. Copy or export it again."
#define S2DI_UNSUPPORTED(form) "it is " form ", which is not supported. Save it as a PNG."

#endif
