/* A path as it was given: moves, lines, curves and arcs, in the user's coordinates. */
#ifndef S2DI_COMMANDS_H
#define S2DI_COMMANDS_H

#include "path/outline/outline.h"

typedef enum {
    S2DI_VERB_MOVE,  /* to */
    S2DI_VERB_LINE,  /* to */
    S2DI_VERB_CUBIC, /* two controls, to */
    S2DI_VERB_ARC,   /* center, u, v, (sweep, 0), to */
    S2DI_VERB_CLOSE,
} s2di_verb;

enum { S2DI_MOST_VERB_POINTS = 5 };

static inline size_t s2di_verb_points(s2di_verb verb) {
    static const uint8_t counts[] = {1, 1, 3, S2DI_MOST_VERB_POINTS, 0};
    return counts[verb];
}

static inline s2di_arc s2di_arc_of_verb(const s2di_point *points) {
    return (s2di_arc){points[0], points[1], points[2], points[3].x};
}

static inline bool s2di_is_full_turn(float sweep) {
    const float rounding = 1e-5F;
    return fabsf(sweep) >= 2 * S2DI_PI - rounding;
}

/* Every contour starts with a move, and has more than that. */
typedef struct {
    S2DI_ARRAY(uint8_t) verbs;
    S2DI_ARRAY(s2di_point) points;
    s2di_point start, current;
    enum { S2DI_NOWHERE, S2DI_MOVED, S2DI_WITHIN_CONTOUR, S2DI_CLOSED } place;
} s2di_commands;

/* commands.c. Points are finite. With no current point, one of these starts where its first point is. */

void s2di_commands_clear(s2di_commands *commands);
void s2di_commands_release(s2di_commands *commands, s2di_env *env);
void s2di_commands_move(s2di_commands *commands, s2di_point to);
void s2di_commands_line(s2di_commands *commands, s2di_job *job, s2di_point to);
void s2di_commands_quadratic(s2di_commands *commands, s2di_job *job, s2di_point control, s2di_point to);
void s2di_commands_cubic(s2di_commands *commands, s2di_job *job, s2di_point first, s2di_point second, s2di_point to);
void s2di_commands_arc(s2di_commands *commands, s2di_job *job, const s2di_arc *arc, s2di_point to);

/* As s2d_path_arc and s2d_path_arc_to. */
void s2di_commands_upright_arc(s2di_commands *commands, s2di_job *job, s2d_vec2 center, s2d_vec2 radii, float start,
                               float sweep);
void s2di_commands_round_corner(s2di_commands *commands, s2di_job *job, s2di_point corner, s2di_point next,
                                double radius);

void s2di_commands_close(s2di_commands *commands, s2di_job *job);

/* Closed contours that go clockwise. The radius is limited to half of the shorter side. */
void s2di_commands_rounded_rect(s2di_commands *commands, s2di_job *job, s2di_bounds box, double radius);
void s2di_commands_ellipse(s2di_commands *commands, s2di_job *job, s2di_point center, s2di_point radii);

void s2di_trace_commands(const s2di_commands *commands, s2di_outline *outline);

/* bounds.c. Of the curves themselves, not of their controls. */
s2di_bounds s2di_commands_bounds(const s2di_commands *commands);

/* svg.c. On a failure, `commands` is left as it was. */
void s2di_read_path_data(s2di_commands *commands, s2di_job *job, const char *text);

#endif
