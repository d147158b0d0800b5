/* A slice is a named rectangle of a sprite, with keys that move it from some frame on. Its pivot and its nine-slice
 * centre count from its own corner. */
#include "kit/packing.h"
#include "kit/sheet_files/json/aseprite.h"

typedef struct {
    size_t frame;
    s2d_rect bounds, center;
    s2d_vec2 pivot;
    bool has_pivot;
} slice_key;

typedef struct {
    const char *name;
    size_t sprite;
    size_t first_key, key_count;
} slice;

/* What a sprite's frames take after. */
typedef struct {
    const slice *pivot, *center;
} choice;

typedef struct {
    const s2di_timeline *timeline;
    S2DI_ARRAY(slice) slices;
    S2DI_ARRAY(slice_key) keys;
    s2di_names last_sprites; /* that each name was seen in */
    bool is_unclear;         /* which sprite some slice belongs to */
} reading;

static bool read_key(reading *in, s2di_json_entry *entry, const json_t *json, bool is_first) {
    slice_key key = {.frame = (size_t)s2di_json_optional(entry, json, "frame", S2DI_WHOLE, 0)};
    if (!is_first && key.frame < in->keys.items[in->keys.count - 1].frame)
        s2di_json_reject(entry, "", "keys", "in the order of their frames");
    key.bounds = s2di_json_rect(entry, json, "bounds", S2DI_ANY_NUMBER);
    if (s2di_json_member(json, "center"))
        key.center = s2di_json_rect(entry, json, "center", S2DI_ANY_NUMBER);
    key.has_pivot = s2di_json_member(json, "pivot") != NULL;
    if (key.has_pivot)
        key.pivot = s2di_json_pair(entry, json, "pivot", "x", "y", S2DI_ANY_NUMBER);
    return !entry->failed && S2DI_PUSH(entry->load->env, entry->load->call, in->keys, key);
}

/* Slices are listed a sprite at a time, so one that is not named for its sprite starts the next by repeating a name. */
static bool read_slice(reading *in, const json_t *json) {
    const s2di_loader *load = in->timeline->load;
    s2di_json_entry entry = {load, "slice", s2di_json_text(json, "name"), false};
    const json_t *keys = json_object_get(json, "keys");
    slice added = {entry.name, 0, in->keys.count, json_array_size(keys)};
    if (in->timeline->sprites.count > 1) {
        const size_t previous = in->slices.count ? in->slices.items[in->slices.count - 1].sprite : 0;
        s2di_name_entry *seen =
            s2di_names_add(load->env, load->call, &in->last_sprites, s2di_name_of(entry.name), SIZE_MAX);
        if (!seen)
            return false;
        const size_t named = s2di_sprite_named_by(in->timeline, entry.name);
        added.sprite = seen->number = named != SIZE_MAX ? named : previous + (seen->number == previous);
        in->is_unclear |= named == SIZE_MAX;
    }
    for (size_t i = 0; i < added.key_count; i++)
        if (!read_key(in, &entry, json_array_get(keys, i), i == 0))
            return false;
    return added.key_count == 0 || S2DI_PUSH(load->env, load->call, in->slices, added);
}

/* NULL if the slice is not there in this frame. */
static const slice_key *key_at(const reading *in, const slice *of, size_t number) {
    if (!of)
        return NULL;
    const slice_key *key = &in->keys.items[of->first_key];
    for (size_t count = of->key_count; count > 1; count -= count / 2)
        key += key[count / 2].frame <= number ? count / 2 : 0;
    return key->frame <= number && key->bounds.w > 0 ? key : NULL;
}

static float texels_per_unit(const s2d_frame *frame) {
    return frame->trim.w > 0 ? (frame->rotated ? frame->source.h : frame->source.w) / frame->trim.w : 1;
}

static void apply_to_strip(const reading *in, const s2di_strip *strip, const choice *chosen) {
    const s2di_timeline *timeline = in->timeline;
    for (size_t i = strip->first; i < strip->first + strip->count; i++) {
        s2d_frame *frame = &timeline->load->sheet->frames.items[timeline->first_frame + i];
        const s2d_vec2 size = {frame->size.x * texels_per_unit(frame), frame->size.y * texels_per_unit(frame)};
        const slice_key *key = key_at(in, chosen->pivot, timeline->numbers[i]);
        if (key && key->has_pivot)
            frame->origin =
                s2di_origin_at((s2d_vec2){key->bounds.x + key->pivot.x, key->bounds.y + key->pivot.y}, size);
        key = key_at(in, chosen->center, timeline->numbers[i]);
        if (key && key->center.w > 0)
            frame->borders = s2di_borders_around(
                (s2d_rect){key->bounds.x + key->center.x, key->bounds.y + key->center.y, key->center.w, key->center.h},
                size);
    }
}

static bool apply_to_frames(const reading *in) {
    const s2di_timeline *timeline = in->timeline;
    choice *choices =
        s2di_allocate(timeline->load->env, timeline->load->call, timeline->sprites.count, sizeof *choices);
    if (!choices)
        return false;
    for (const slice *at = in->slices.items; at < in->slices.items + in->slices.count; at++) {
        choice *chosen = &choices[at->sprite];
        const bool is_preferred = strcmp(at->name, "pivot") == 0 || strcmp(at->name, "origin") == 0;
        for (const slice_key *key = &in->keys.items[at->first_key], *end = key + at->key_count; key < end; key++) {
            chosen->pivot = key->has_pivot && (is_preferred || !chosen->pivot) ? at : chosen->pivot;
            chosen->center = key->center.w > 0 && !chosen->center ? at : chosen->center;
        }
    }
    for (size_t i = 0; i < timeline->strips.count; i++)
        apply_to_strip(in, &timeline->strips.items[i], &choices[timeline->strips.items[i].sprite]);
    s2di_free(timeline->load->env, choices);
    return true;
}

/* Cuts the slice out of the first frame that has it. */
static bool add_as_frame(const reading *in, const slice *of) {
    const s2di_timeline *timeline = in->timeline;
    const s2di_loader *load = timeline->load;
    const s2di_strip *strip = &timeline->strips.items[timeline->sprites.items[of->sprite]];
    const size_t index = s2di_strip_seek(timeline, strip, in->keys.items[of->first_key].frame);
    const slice_key *key = index < strip->first + strip->count ? key_at(in, of, timeline->numbers[index]) : NULL;
    if (!key)
        return true;
    s2d_frame frame = load->sheet->frames.items[timeline->first_frame + index];
    const float scale = texels_per_unit(&frame);
    const s2d_rect bounds = key->bounds;
    const s2d_vec2 kept = {frame.trim.x * scale, frame.trim.y * scale};
    const float width = frame.rotated ? frame.source.h : frame.source.w;
    const float height = frame.rotated ? frame.source.w : frame.source.h;
    s2d_rect part = {s2di_clamp(bounds.x - kept.x, 0, width), s2di_clamp(bounds.y - kept.y, 0, height), 0, 0};
    part.w = s2di_clamp(bounds.x + bounds.w - kept.x, 0, width) - part.x;
    part.h = s2di_clamp(bounds.y + bounds.h - kept.y, 0, height) - part.y;
    frame.name = of->name;
    frame.source = s2di_packed_part(frame.source, s2di_quarter_turns_of(&frame), part);
    frame.trim = (s2d_rect){(kept.x + part.x - bounds.x) / scale, (kept.y + part.y - bounds.y) / scale, part.w / scale,
                            part.h / scale};
    frame.size = (s2d_vec2){bounds.w / scale, bounds.h / scale};
    frame.origin = s2di_origin_at(key->pivot, (s2d_vec2){bounds.w, bounds.h});
    frame.borders = s2di_borders_around(key->center, (s2d_vec2){bounds.w, bounds.h});
    const bool added = s2di_sheet_add_frame(load->env, load->call, load->path, load->sheet, &frame) != NULL;
    load->sheet->slice_count += added;
    return added;
}

/* Unnamed groups are only sure if each sprite has one. */
static bool has_known_sprites(const reading *in) {
    const size_t last_sprite = in->timeline->sprites.count - 1;
    for (size_t i = 0; i < in->slices.count; i++)
        if (in->slices.items[i].sprite > last_sprite)
            return false;
    return in->slices.count > 0 && (!in->is_unclear || in->slices.items[in->slices.count - 1].sprite == last_sprite);
}

bool s2di_read_aseprite_slices(const s2di_timeline *timeline, const json_t *slices) {
    reading in = {.timeline = timeline};
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(slices); i++)
        ok = read_slice(&in, json_array_get(slices, i));
    if (ok && has_known_sprites(&in)) {
        ok = apply_to_frames(&in);
        for (size_t i = 0; ok && i < in.slices.count; i++)
            ok = add_as_frame(&in, &in.slices.items[i]);
    }
    s2di_free(timeline->load->env, in.slices.items);
    s2di_free(timeline->load->env, in.keys.items);
    s2di_free(timeline->load->env, in.last_sprites.entries);
    return ok;
}
