#include <float.h>
#include <stdio.h>

#include "kit/sheet.h"

/* Steps of one length take a mark each. Others take enough that few marks have a step start within them. */
enum { MARKS_PER_STEP = 16, MAX_UNEVEN_MARKS = 512 };
enum { MAX_ANIMATIONS = S2DI_MAX_FRAMES, MAX_STEPS = 1 << 20, LISTED_NAME_BYTES = 512 };

/* Durations are floats, which are a little off the decimals that they stand for. Without this share of slack, a time
 * exactly on a boundary could show the frame before it. */
static const double slack = 1e-7;
static const double phases_per_cycle = 4294967296.0;
static const double most_phases = 9e18; /* that int64_t holds */

static bool check_desc(s2di_env *env, const char *call, const s2d_animation_desc *desc, size_t frame_count) {
    if ((unsigned)desc->playback > S2D_PLAY_PING_PONG_REVERSE)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "playback is %d. Use an S2D_PLAY_ value.", (int)desc->playback);
    if (!s2di_is_size(desc->frame_seconds))
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "frame_seconds is %g. It must be finite and not negative.",
                         (double)desc->frame_seconds);
    if (!desc->frames)
        return (desc->first < frame_count && desc->count <= frame_count - desc->first) ||
               S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "%zu frames from frame %zu do not fit. The sheet has %zu.",
                         desc->count, desc->first, frame_count);
    for (size_t i = 0; i < desc->count && desc->count <= MAX_STEPS; i++)
        if (desc->frames[i] >= frame_count)
            return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "frames[%zu] is %zu. The sheet has frames 0 to %zu.", i,
                             desc->frames[i], frame_count - 1);
    return desc->count > 0 || S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "count is 0. Give the length of `frames`.");
}

static void mark_steps(s2di_step *steps, size_t count, s2di_mark *marks, size_t mark_count) {
    for (size_t i = 0; i < count; i++)
        steps[i].last_phase =
            (uint32_t)fmax(steps[i].end_seconds / steps[count - 1].end_seconds * phases_per_cycle - 1, 0);
    const s2di_step *step = steps;
    for (size_t i = 0; i < mark_count; i++) {
        while (step->last_phase < (((uint64_t)i << 32) + mark_count - 1) / mark_count)
            step++;
        marks[i] = (s2di_mark){step->frame, step->last_phase};
    }
}

bool s2di_sheet_add_animation(s2di_env *env, const char *call, const char *origin, s2di_sheet *sheet, s2di_name name,
                              const s2d_animation_desc *desc) {
    const size_t frame_count = sheet->frames.count - (desc->count ? 0 : sheet->slice_count);
    if (!check_desc(env, call, desc, frame_count))
        return false;
    const size_t count = desc->count ? desc->count : frame_count - desc->first;
    const bool is_reversed = desc->playback == S2D_PLAY_REVERSE || desc->playback == S2D_PLAY_PING_PONG_REVERSE;
    const bool is_ping_pong = desc->playback >= S2D_PLAY_PING_PONG && count > 1;
    const size_t cycle = is_ping_pong ? 2 * count - 2 : count;
    if (sheet->animations.count == MAX_ANIMATIONS || count > MAX_STEPS || cycle > MAX_STEPS - sheet->steps.count)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call,
                         "%s has too many animations. The limit is %d, with %d steps in all.", origin, MAX_ANIMATIONS,
                         MAX_STEPS);
    const size_t most_marks = S2DI_MAX(cycle, S2DI_MIN(cycle * MARKS_PER_STEP, (size_t)MAX_UNEVEN_MARKS));
    if (!S2DI_RESERVE(env, call, sheet->steps, sheet->steps.count + cycle) ||
        !S2DI_RESERVE(env, call, sheet->marks, sheet->marks.count + most_marks) ||
        !S2DI_RESERVE(env, call, sheet->cutouts, sheet->frames.count) ||
        !S2DI_RESERVE(env, call, sheet->animations, sheet->animations.count + 1))
        return false;
    name.text = s2di_sheet_keep_name(env, call, sheet, name);
    if (!name.text || !s2di_names_add(env, call, &sheet->animation_names, name, sheet->animations.count))
        return false;

    while (sheet->cutouts.count < sheet->frames.count) {
        sheet->has_packed_frames |= s2di_frame_is_packed(&sheet->frames.items[sheet->cutouts.count]);
        sheet->cutouts.items[sheet->cutouts.count++] = (s2di_cutout){0};
    }
    s2di_step *steps = &sheet->steps.items[sheet->steps.count];
    double seconds = 0;
    bool is_even = true;
    for (size_t i = 0; i < cycle; i++) {
        const size_t along = i < count ? i : cycle - i;
        const size_t place = is_reversed ? count - 1 - along : along;
        const size_t frame = desc->frames ? desc->frames[place] : desc->first + place;
        const double length =
            (double)(desc->frame_seconds > 0 ? desc->frame_seconds : sheet->frames.items[frame].seconds);
        seconds += length;
        steps[i] = (s2di_step){.frame = (uint32_t)frame, .end_seconds = seconds};
        is_even &= length == steps[0].end_seconds;
    }
    const size_t mark_count = is_even ? cycle : most_marks;
    mark_steps(steps, cycle, &sheet->marks.items[sheet->marks.count], mark_count);
    sheet->animations.items[sheet->animations.count++] = (s2di_animation){
        .name = name.text,
        .first_step = sheet->steps.count,
        .first_mark = sheet->marks.count,
        .pass_steps = count,
        .cycle_steps = cycle,
        .phases_per_second = phases_per_cycle * (1 + slack) / seconds,
        .repeats = desc->repeats,
        .mark_count = (uint32_t)mark_count,
        .is_ping_pong = is_ping_pong,
    };
    sheet->steps.count += cycle;
    sheet->marks.count += mark_count;
    return true;
}

static s2d_animation describe(const s2di_sheet *sheet, size_t index) {
    const s2di_animation *animation = &sheet->animations.items[index];
    return (s2d_animation){{sheet->object.id}, index, animation->name, animation->repeats};
}

/* NULL, with a report, unless the sheet has an animation of this index. */
static s2di_sheet *get_with_animation(s2d_context *gc, const char *call, s2d_sheet handle, size_t index) {
    s2di_sheet *sheet = s2di_sheet_get(gc, call, handle);
    if (!sheet || index < sheet->animations.count)
        return sheet;
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "index is %zu, but the sheet has %zu animations.", index,
                sheet->animations.count);
    return NULL;
}

s2d_animation s2d_sheet_add_animation(s2d_context *gc, s2d_sheet sheet, const s2d_animation_desc *desc) {
    s2di_sheet *self = s2di_sheet_get(gc, __func__, sheet);
    const s2di_name name = s2di_name_of(desc && desc->name ? desc->name : "");
    if (!self || !s2di_sheet_add_animation(s2di_env_of(gc), __func__, "the sheet", self, name,
                                           desc ? desc : &(s2d_animation_desc){0}))
        return (s2d_animation){0};
    return describe(self, self->animations.count - 1);
}

size_t s2d_sheet_animation_count(s2d_context *gc, s2d_sheet sheet) {
    const s2di_sheet *self = s2di_sheet_get(gc, __func__, sheet);
    return self ? self->animations.count : 0;
}

s2d_animation s2d_sheet_animation(s2d_context *gc, s2d_sheet sheet, size_t index) {
    const s2di_sheet *self = get_with_animation(gc, __func__, sheet, index);
    return self ? describe(self, index) : (s2d_animation){0};
}

s2d_animation s2d_sheet_find_animation(s2d_context *gc, s2d_sheet sheet, const char *name) {
    const s2di_sheet *self = s2di_sheet_get(gc, __func__, sheet);
    if (!self || !S2DI_REQUIRE(s2di_env_of(gc), __func__, name))
        return (s2d_animation){0};
    const s2di_name_entry *found = s2di_names_find(&self->animation_names, s2di_name_of(name));
    if (found)
        return describe(self, found->number);

    char names[LISTED_NAME_BYTES] = "none";
    for (size_t i = 0, used = 0; i < self->animations.count && used < sizeof names; i++)
        used += (size_t)snprintf(names + used, sizeof names - used, "%s\"%.100s\"", i ? ", " : "",
                                 self->animations.items[i].name);
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__, "no animation is named \"%.200s\". The sheet has %s.",
                name, names);
    return (s2d_animation){0};
}

/* Where a number of passes ends: after some whole cycles, and then on this step. */
typedef struct {
    uint32_t cycles;
    size_t step;
} ending;

S2DI_INLINE ending ending_of(const s2di_animation *animation, uint32_t repeats) {
    if (repeats == 0)
        return (ending){0, animation->cycle_steps - 1};
    if (!animation->is_ping_pong)
        return (ending){repeats - 1, animation->cycle_steps - 1};
    return (ending){repeats / 2, repeats % 2 ? animation->pass_steps - 1 : 0};
}

double s2d_animation_seconds(s2d_context *gc, s2d_animation animation) {
    const s2di_sheet *sheet = get_with_animation(gc, __func__, animation.sheet, animation.index);
    if (!sheet)
        return 0;
    const s2di_animation *self = &sheet->animations.items[animation.index];
    const s2di_step *steps = &sheet->steps.items[self->first_step];
    const ending end = ending_of(self, animation.repeats);
    return end.cycles * steps[self->cycle_steps - 1].end_seconds + steps[end.step].end_seconds;
}

/* Where it comes to rest, counted from its start. */
S2DI_INLINE uint64_t final_phase(const s2di_sheet *sheet, const s2di_animation *animation, uint32_t repeats) {
    const ending end = ending_of(animation, repeats);
    return (uint64_t)end.cycles << 32 | sheet->steps.items[animation->first_step + end.step].last_phase;
}

static size_t search_steps(const s2di_step *steps, size_t count, uint32_t phase) {
    size_t low = 0;
    size_t high = count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (steps[middle].last_phase < phase)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* False if it takes a search, of whose branches a crowd would miss half. */
S2DI_INLINE bool frame_by_mark(const s2di_sheet *sheet, const s2di_animation *animation, uint32_t phase,
                               size_t *frame) {
    const s2di_mark *mark =
        &sheet->marks.items[animation->first_mark] + ((uint64_t)phase * animation->mark_count >> 32);
    *frame = mark->frame;
    return phase <= mark->last_phase;
}

/* The sheet, and the index of its frame that shows. NULL, with a report, for a bad call. */
static s2di_sheet *find_frame_carefully(s2d_context *gc, const char *call, const s2d_animation *animation,
                                        double seconds, size_t *frame) {
    s2di_sheet *sheet = get_with_animation(gc, call, animation->sheet, animation->index);
    if (!sheet || !(isfinite(seconds) ||
                    S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "seconds is %g. It must be finite.", seconds)))
        return NULL;
    const s2di_animation *self = &sheet->animations.items[animation->index];
    const s2di_step *steps = &sheet->steps.items[self->first_step];
    const double phases = S2DI_MAX(seconds, 0) * self->phases_per_second;
    const uint64_t rest = final_phase(sheet, self, animation->repeats);
    const uint32_t phase = animation->repeats > 0 && phases >= (double)rest ? (uint32_t)rest
                           : phases < most_phases                           ? (uint32_t)(int64_t)phases
                                                  : (uint32_t)fmod(fmin(phases, DBL_MAX), phases_per_cycle);
    if (!frame_by_mark(sheet, self, phase, frame))
        *frame = steps[search_steps(steps, self->cycle_steps, phase)].frame;
    return sheet;
}

/* Those of doubles that are not negative are in the same order, and all others come after. */
S2DI_INLINE uint64_t bits_of(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* The same, but NULL, silently, unless all is usual. */
S2DI_INLINE const s2di_sheet *find_frame_quickly(s2d_context *gc, const s2d_animation *animation, double seconds,
                                                 size_t *frame) {
    const s2di_sheet *sheet = gc ? s2di_object_find(gc, &s2di_sheet_type, animation->sheet.id) : NULL;
    if (S2DI_UNLIKELY(!sheet || animation->index >= sheet->animations.count))
        return NULL;
    const s2di_animation *self = &sheet->animations.items[animation->index];
    const double phases = seconds * self->phases_per_second;
    if (S2DI_UNLIKELY(bits_of(phases) >= bits_of(most_phases)))
        return NULL;
    uint64_t phase = (uint64_t)(int64_t)phases;
    if (S2DI_UNLIKELY(animation->repeats > 0))
        phase = S2DI_MIN(phase, final_phase(sheet, self, animation->repeats));
    return S2DI_LIKELY(frame_by_mark(sheet, self, (uint32_t)phase, frame)) ? sheet : NULL;
}

s2d_frame s2d_animation_frame(s2d_context *gc, s2d_animation animation, double seconds) {
    size_t frame = 0;
    const s2di_sheet *sheet = find_frame_quickly(gc, &animation, seconds, &frame);
    if (S2DI_LIKELY(sheet))
        return sheet->frames.items[frame];
    size_t found = 0;
    sheet = find_frame_carefully(gc, __func__, &animation, seconds, &found);
    return sheet ? sheet->frames.items[found] : (s2d_frame){0};
}

/* It takes what s2d_draw_animation does, so that the way here is a jump. */
static S2DI_NOINLINE void draw_carefully(s2d_context *gc, s2d_animation animation, double seconds, s2d_vec2 position,
                                         s2d_vec2 scale, s2d_color color) {
    const char *call = "s2d_draw_animation";
    size_t index = 0;
    s2di_sheet *sheet = find_frame_carefully(gc, call, &animation, seconds, &index);
    if (!sheet)
        return;
    const s2d_frame *frame = &sheet->frames.items[index];
    s2di_cutout *cutout = &sheet->cutouts.items[index];
    const s2di_texture *texture = s2di_texture_find(gc, frame->texture.id);
    if (texture && (s2di_uses_sprite_program(gc) || (s2di_effect_takes_unpacked(gc) && !sheet->has_packed_frames)) &&
        (s2di_cutout_is_of(cutout, texture) || s2di_cut_out(frame, texture, cutout))) {
        sheet->admitted = s2di_admit_cutouts(gc, texture);
        sheet->admitted_stamp = sheet->admitted ? s2di_batch_stamp(gc) : 0;
        if (s2di_draw_cutout(gc, cutout, sheet->admitted, position, scale, color))
            return;
    }
    s2di_draw_frame_carefully(gc, call, frame, position, scale, color);
}

void s2d_draw_animation(s2d_context *gc, s2d_animation animation, double seconds, s2d_vec2 position, s2d_vec2 scale,
                        s2d_color color) {
    size_t frame = 0;
    const s2di_sheet *sheet = find_frame_quickly(gc, &animation, seconds, &frame);
    if (S2DI_UNLIKELY(!sheet || sheet->admitted_stamp != s2di_batch_stamp(gc) ||
                      !s2di_cutout_is_of(&sheet->cutouts.items[frame], sheet->admitted) ||
                      !s2di_draw_cutout(gc, &sheet->cutouts.items[frame], sheet->admitted, position, scale, color)))
        draw_carefully(gc, animation, seconds, position, scale, color);
}
