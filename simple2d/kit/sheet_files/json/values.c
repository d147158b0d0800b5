#include "kit/sheet_files/json/values.h"

#include "base/parse/decimal.h"

void s2di_json_reject(s2di_json_entry *in, const char *group, const char *key, const char *wanted) {
    in->failed = in->failed || !S2DI_BAD_SHEET(in->load, ", %s \"%.200s\": %s%s%s must be %s.", in->noun, in->name,
                                               group, *group ? "." : "", key, wanted);
}

json_t *s2di_json_member(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

const char *s2di_json_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

float s2di_json_number(s2di_json_entry *in, const json_t *object, const char *group, const char *key,
                       s2di_number_range range) {
    /* Exporters write some numbers as strings. */
    const json_t *value = json_object_get(object, key);
    const double number = json_is_number(value) ? json_number_value(value) : s2di_decimal_of(json_string_value(value));
    const char *fault = s2di_number_fault(number, range);
    if (fault)
        s2di_json_reject(in, group, key, fault);
    return fault ? 1 : (float)number;
}

float s2di_json_optional(s2di_json_entry *in, const json_t *object, const char *key, s2di_number_range range,
                         float fallback) {
    return s2di_json_member(object, key) ? s2di_json_number(in, object, "", key, range) : fallback;
}

s2d_vec2 s2di_json_pair(s2di_json_entry *in, const json_t *object, const char *group, const char *x, const char *y,
                        s2di_number_range range) {
    const json_t *pair = json_object_get(object, group);
    const float first = s2di_json_number(in, pair, group, x, range);
    return (s2d_vec2){first, s2di_json_number(in, pair, group, y, range)};
}

s2d_rect s2di_json_rect(s2di_json_entry *in, const json_t *object, const char *group, s2di_number_range corner_range) {
    const s2d_vec2 corner = s2di_json_pair(in, object, group, "x", "y", corner_range);
    const s2d_vec2 size = s2di_json_pair(in, object, group, "w", "h", S2DI_SIZE);
    return (s2d_rect){corner.x, corner.y, size.x, size.y};
}
