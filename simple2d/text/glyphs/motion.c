#include "base/hash.h"
#include "context/batch.h"
#include "text/module.h"

enum { SEARCH_BACK = 8, SEARCH_AHEAD = 24, MAX_POSES = 1 << 16 };

/* Beyond these, a change from one frame to the next is a jump, or another text. */
#define MAX_STEP_PIXELS 64.0F
#define MAX_SCALE_RATIO 1.25F
#define MAX_SIZE_RATIO 1.03F

/* A larger step may be a notch of a mouse wheel, after which no frame need follow. It starts a zoom only if repeated.
 */
#define MAX_FIRST_SCALE_RATIO 1.06F

#define UNRELATED INFINITY

static float ratio_of(float a, float b) {
    return a > b ? a / b : b / a;
}

/* Turning a transform rounds its scale differently. */
static bool has_same_pixels(const s2di_pose *a, const s2di_pose *b) {
    return a->size == b->size && ratio_of(a->scale, b->scale) < 1 + 1e-6F;
}

static float step_between(const s2di_pose *a, const s2di_pose *b) {
    return fabsf(a->offset.x - b->offset.x) + fabsf(a->offset.y - b->offset.y);
}

/* A move of any length is a likelier story than a zoom. */
static float unlikeness(const s2di_pose *a, const s2di_pose *b) {
    if (a->target != b->target)
        return UNRELATED;
    if (has_same_pixels(a, b))
        return S2DI_MIN(step_between(a, b), MAX_STEP_PIXELS);
    const float scale_ratio = ratio_of(a->scale, b->scale);
    const float size_ratio = ratio_of(a->size, b->size);
    return scale_ratio < MAX_SCALE_RATIO && size_ratio < MAX_SIZE_RATIO ? MAX_STEP_PIXELS + scale_ratio * size_ratio
                                                                        : UNRELATED;
}

static const s2di_motion *find_forerunner(s2di_motion_tracker *tracker, const s2di_pose *pose) {
    const size_t expected = tracker->expected++;
    if (expected < tracker->last.count && s2di_pose_equals(&tracker->last.items[expected].pose, pose))
        return &tracker->last.items[expected];
    const s2di_motion *best = NULL;
    float least = UNRELATED;
    const size_t end = S2DI_MIN(expected + SEARCH_AHEAD, tracker->last.count);
    for (size_t i = end > SEARCH_BACK + SEARCH_AHEAD ? end - SEARCH_BACK - SEARCH_AHEAD : 0; i < end; i++) {
        const float value = unlikeness(&tracker->last.items[i].pose, pose);
        if (value < least || (value == least && i == expected && best)) {
            least = value;
            best = &tracker->last.items[i];
        }
    }
    if (least < MAX_STEP_PIXELS)
        tracker->expected = (size_t)(best - tracker->last.items) + 1;
    return best;
}

/* It is gentle, and keeps some point near the clip nearly still. */
static bool starts_zoom(const s2d_context *gc, const s2di_pose *before, const s2di_pose *now) {
    const s2di_box clip = s2di_clip_of(gc);
    const float ratio = now->scale / before->scale;
    const s2di_pose about_corner = {.offset = {before->offset.x * ratio, before->offset.y * ratio}};
    return ratio_of(now->scale, before->scale) < MAX_FIRST_SCALE_RATIO &&
           step_between(&about_corner, now) < MAX_STEP_PIXELS / 4 + fabsf(ratio - 1) * (float)(clip.x1 + clip.y1);
}

static void start_frame(s2di_motion_tracker *tracker, uint64_t frame) {
    const s2di_motions spare = tracker->last;
    tracker->last = tracker->now;
    tracker->now = spare;
    tracker->now.count = tracker->expected = 0;
    if (frame != tracker->frame + 1)
        tracker->last.count = 0;
    tracker->frame = frame;
    memset(tracker->positions[frame % 2], 0, sizeof tracker->positions[0]);
}

static bool is_whole_pixels(s2d_vec2 from, s2d_vec2 to) {
    const s2d_vec2 step = {to.x - from.x, to.y - from.y};
    return step.x == s2di_round(step.x) && step.y == s2di_round(step.y);
}

s2di_motion s2di_track_motion(s2di_typesetter *text, const s2di_pose *pose) {
    s2di_motion_tracker *tracker = &text->motion;
    const uint64_t frame = s2di_frame_number(text->gc);
    if (tracker->frame != frame)
        start_frame(tracker, frame);
    if (tracker->now.count > 0 && s2di_pose_equals(&tracker->now.items[tracker->now.count - 1].pose, pose))
        return tracker->now.items[tracker->now.count - 1];
    s2di_motion motion = {.pose = *pose, .rest_offset = pose->offset};
    const s2di_motion *before = find_forerunner(tracker, pose);
    const float step = before ? step_between(&before->pose, pose) : 0;
    motion.was_resized = before && !has_same_pixels(&before->pose, pose);
    if (motion.was_resized && (before->was_resized || starts_zoom(text->gc, &before->pose, pose)))
        motion.rest_pixels = before->rest_pixels > 0 ? before->rest_pixels : before->pose.scale * before->pose.size;
    else if (!motion.was_resized && step > 0 && step < MAX_STEP_PIXELS) {
        motion.rest_offset = before->rest_offset;
        motion.is_gliding = before->is_gliding || !is_whole_pixels(before->pose.offset, pose->offset);
    }
    if (motion.rest_pixels > 0 || motion.is_gliding)
        s2di_resources_of(text->gc)->unsettled_frame = frame;
    if (tracker->now.count < MAX_POSES)
        (void)S2DI_TEXT_PUSH(text, tracker->now, motion);
    return motion;
}

bool s2di_track_position(s2di_motion_tracker *tracker, s2d_vec2 position) {
    const uint64_t hash = s2di_hash_bytes(&position, sizeof position);
    const size_t word = (size_t)(hash % S2DI_COUNT(tracker->positions[0]));
    const uint64_t bits = (uint64_t)1 << (hash >> 58) | (uint64_t)1 << (hash >> 52 & 63);
    tracker->positions[tracker->frame % 2][word] |= bits;
    return (tracker->positions[(tracker->frame + 1) % 2][word] & bits) != bits;
}
