/* Checked values from a sheet's JSON. */
#ifndef S2DI_SHEET_JSON_VALUES_H
#define S2DI_SHEET_JSON_VALUES_H

#include <jansson.h>

#include "kit/sheet_files/loader.h"

/* One frame, tag or page of a file. It reports only its first fault, so a reader can go on and look at the end. */
typedef struct {
    const s2di_loader *load;
    const char *noun, *name;
    bool failed;
} s2di_json_entry;

void s2di_json_reject(s2di_json_entry *in, const char *group, const char *key, const char *wanted);

/* NULL if it is missing or null. */
json_t *s2di_json_member(const json_t *object, const char *key);

/* "" unless it is a string. */
const char *s2di_json_text(const json_t *object, const char *key);

/* `group` is the key of `object`, or "". */
float s2di_json_number(s2di_json_entry *in, const json_t *object, const char *group, const char *key,
                       s2di_number_range range);
float s2di_json_optional(s2di_json_entry *in, const json_t *object, const char *key, s2di_number_range range,
                         float fallback);

/* From a member such as {"w": 3, "h": 4}, or one with x, y, w and h. */
s2d_vec2 s2di_json_pair(s2di_json_entry *in, const json_t *object, const char *group, const char *x, const char *y,
                        s2di_number_range range);
s2d_rect s2di_json_rect(s2di_json_entry *in, const json_t *object, const char *group, s2di_number_range corner_range);

#endif
