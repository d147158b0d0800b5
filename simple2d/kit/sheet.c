#include "kit/sheet.h"

#include "texture/texture.h"

static void release_sheet(s2d_context *gc, void *object) {
    s2di_sheet *sheet = object;
    s2di_env *env = s2di_env_of(gc);
    for (size_t i = 0; i < sheet->owned_textures.count; i++) {
        /* Frames show their texture's handle, so the user may have destroyed it, or be drawing into it. */
        s2di_texture *texture = s2di_texture_find(gc, sheet->owned_textures.items[i].id);
        if (texture && !texture->is_pushed)
            s2di_texture_destroy(gc, texture);
    }
    for (size_t i = 0; i < sheet->owned_names.count; i++)
        s2di_free(env, sheet->owned_names.items[i]);
    s2di_free(env, sheet->frames.items);
    s2di_free(env, sheet->frame_names.entries);
    s2di_free(env, sheet->animation_names.entries);
    s2di_free(env, sheet->owned_names.items);
    s2di_free(env, sheet->owned_textures.items);
    s2di_free(env, sheet->animations.items);
    s2di_free(env, sheet->steps.items);
    s2di_free(env, sheet->marks.items);
    s2di_free(env, sheet->cutouts.items);
    s2di_free(env, sheet);
}

const s2di_object_type s2di_sheet_type = {"sheet", release_sheet};

s2di_sheet *s2di_sheet_create(s2d_context *gc, const char *call) {
    return s2di_object_create(gc, call, &s2di_sheet_type, sizeof(s2di_sheet));
}

void s2d_sheet_destroy(s2d_context *gc, s2d_sheet sheet) {
    s2di_object_destroy_by_id(gc, __func__, &s2di_sheet_type, sheet.id);
}

static size_t cells_along(float texels, int cell, const s2d_grid_desc *grid) {
    const int64_t room = (int64_t)texels - grid->margin + grid->spacing;
    return room > 0 ? (size_t)(room / ((int64_t)cell + grid->spacing)) : 0;
}

/* 0, with a report, if the grid is no good. */
static size_t count_grid_frames(s2di_env *env, const char *call, const s2d_grid_desc *grid, s2d_vec2 texels) {
    if (grid->frame_width <= 0 || grid->frame_height <= 0 || grid->margin < 0 || grid->spacing < 0)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "the frame size %dx%d must be positive, and margin %d and spacing %d not negative.",
                         grid->frame_width, grid->frame_height, grid->margin, grid->spacing);
    if (!s2di_vec2_is_finite(grid->origin) || !s2di_is_size(grid->frame_seconds))
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "origin (%g, %g) and frame_seconds %g must be finite, and the time not negative.",
                         (double)grid->origin.x, (double)grid->origin.y, (double)grid->frame_seconds);
    const size_t room =
        cells_along(texels.x, grid->frame_width, grid) * cells_along(texels.y, grid->frame_height, grid);
    const size_t count = grid->frame_count ? grid->frame_count : room;
    if (room == 0 || count > room)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "%zu frames of %dx%d fit in the %gx%g texture. Ask for fewer or smaller ones.", room,
                         grid->frame_width, grid->frame_height, (double)texels.x, (double)texels.y);
    if (count > S2DI_MAX_FRAMES)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "the grid has %zu frames. A sheet holds at most %d.", count,
                         S2DI_MAX_FRAMES);
    return count;
}

s2d_sheet s2d_sheet_from_grid(s2d_context *gc, s2d_texture texture, const s2d_grid_desc *desc) {
    if (!s2di_texture_get(gc, __func__, texture) || !S2DI_REQUIRE(s2di_env_of(gc), __func__, desc))
        return (s2d_sheet){0};
    const s2d_vec2 texels = s2d_texture_size(gc, texture);
    const size_t count = count_grid_frames(s2di_env_of(gc), __func__, desc, texels);
    s2di_sheet *sheet = count ? s2di_sheet_create(gc, __func__) : NULL;
    if (!sheet)
        return (s2d_sheet){0};
    if (!S2DI_RESERVE(s2di_env_of(gc), __func__, sheet->frames, count)) {
        s2di_object_destroy(gc, sheet);
        return (s2d_sheet){0};
    }
    const size_t columns = cells_along(texels.x, desc->frame_width, desc);
    const s2d_vec2 size = {(float)desc->frame_width, (float)desc->frame_height};
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns;
        sheet->frames.items[i] = (s2d_frame){
            .index = i,
            .name = "",
            .texture = texture,
            .source = {(float)desc->margin + (float)(i % columns) * (size.x + (float)desc->spacing),
                       (float)desc->margin + (float)row * (size.y + (float)desc->spacing), size.x, size.y},
            .size = size,
            .trim = {0, 0, size.x, size.y},
            .origin = desc->origin,
            .seconds = desc->frame_seconds > 0 ? desc->frame_seconds : S2DI_DEFAULT_FRAME_SECONDS,
        };
    }
    sheet->frames.count = count;
    return (s2d_sheet){sheet->object.id};
}

const char *s2di_sheet_keep_name(s2di_env *env, const char *call, s2di_sheet *sheet, s2di_name name) {
    char *copy = S2DI_RESERVE(env, call, sheet->owned_names, sheet->owned_names.count + 1)
                     ? s2di_allocate(env, call, name.length + 1, 1)
                     : NULL;
    return copy ? sheet->owned_names.items[sheet->owned_names.count++] = memcpy(copy, name.text, name.length) : NULL;
}

bool s2di_sheet_name_frame(s2di_env *env, const char *call, s2di_sheet *sheet, const char *name, size_t frame) {
    const char *kept = s2di_sheet_keep_name(env, call, sheet, s2di_name_of(name));
    return kept && s2di_names_add(env, call, &sheet->frame_names, s2di_name_of(kept), frame);
}

const s2d_frame *s2di_sheet_add_frame(s2di_env *env, const char *call, const char *origin, s2di_sheet *sheet,
                                      const s2d_frame *frame) {
    const size_t index = sheet->frames.count;
    if (index == S2DI_MAX_FRAMES) {
        s2di_report(env, S2D_ERROR_LIMIT, call, "\"%s\" takes the sheet over %d frames. Split it.", origin,
                    S2DI_MAX_FRAMES);
        return NULL;
    }
    const char *name = s2di_sheet_keep_name(env, call, sheet, s2di_name_of(frame->name));
    s2di_name_entry *entry = name ? s2di_names_add(env, call, &sheet->frame_names, s2di_name_of(name), index) : NULL;
    if (!entry || !S2DI_PUSH(env, call, sheet->frames, *frame))
        return NULL;
    s2d_frame *added = &sheet->frames.items[index];
    added->index = index;
    added->name = name;
    if (strcmp(sheet->frames.items[entry->number].name, name) != 0) /* it was only another's second name */
        entry->number = index;
    return added;
}

/* The first of those that have the most in common with the start of `name`. */
static const char *nearest_name(const s2di_sheet *sheet, const char *name) {
    const char *nearest = sheet->frames.items[0].name;
    size_t most = 0;
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const char *other = sheet->frames.items[i].name;
        size_t shared = 0;
        while (name[shared] && name[shared] == other[shared])
            shared++;
        nearest = shared > most ? other : nearest;
        most = S2DI_MAX(most, shared);
    }
    return nearest;
}

size_t s2d_sheet_frame_count(s2d_context *gc, s2d_sheet sheet) {
    const s2di_sheet *self = s2di_sheet_get(gc, __func__, sheet);
    return self ? self->frames.count - self->slice_count : 0;
}

s2d_frame s2d_sheet_frame(s2d_context *gc, s2d_sheet sheet, size_t index) {
    const s2di_sheet *self = s2di_sheet_get(gc, __func__, sheet);
    if (self && index < self->frames.count)
        return self->frames.items[index];
    if (self)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__, "index is %zu. The sheet has frames 0 to %zu.",
                    index, self->frames.count - self->slice_count - 1);
    return (s2d_frame){0};
}

s2d_frame s2d_sheet_find_frame(s2d_context *gc, s2d_sheet sheet, const char *name) {
    const s2di_sheet *self = s2di_sheet_get(gc, __func__, sheet);
    if (!self || !S2DI_REQUIRE(s2di_env_of(gc), __func__, name))
        return (s2d_frame){0};
    const s2di_name_entry *found = s2di_names_find(&self->frame_names, s2di_name_of(name));
    if (found)
        return self->frames.items[found->number];
    if (self->frame_names.count)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "no frame is named \"%.200s\". The nearest is \"%.200s\".", name, nearest_name(self, name));
    else
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "no frame is named \"%.200s\". A grid has no names, so use s2d_sheet_frame.", name);
    return (s2d_frame){0};
}
