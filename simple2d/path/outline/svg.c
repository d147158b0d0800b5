/* SVG path data, by the grammar of SVG 1.1, section 8.3. */
#include <float.h>
#include <string.h>

#include "base/parse/decimal.h"
#include "path/outline/commands.h"

enum { MOST_ARGUMENTS = 7 };

typedef struct {
    s2di_commands *commands;
    s2di_job *job;
    const char *text, *at;
    s2di_point control; /* the last one of the curve before */
    char previous;      /* 'c' or 'q' after a curve of that kind */
} reader;

static void skip_blanks(reader *read) {
    read->at += strspn(read->at, " \t\n\r\f");
}

static bool expected(const reader *read, const char *what) {
    return S2DI_JOB_FAIL(read->job, S2D_ERROR_ARGUMENT,
                         "the path data needs %s at byte %zu, where it has \"%.16s\". Pass the d of an SVG <path>.",
                         what, (size_t)(read->at - read->text), read->at);
}

/* A letter for each argument: a number, a flag, or an x or a y that may be relative. NULL for no command. */
static const char *arguments_of(char command) {
    static const char letters[] = "mlhvcsqtaz";
    static const char *const arguments[] = {"xy", "xy", "x", "y", "xyxyxy", "xyxy", "xyxy", "xy", "nnnffxy", ""};
    const char *found = command != 0 ? strchr(letters, command) : NULL;
    return found ? arguments[found - letters] : NULL;
}

static bool read_arguments(reader *read, const char *kinds, s2di_point origin, double *values) {
    for (size_t i = 0; kinds[i] != 0; i++) {
        skip_blanks(read);
        if (i > 0 && *read->at == ',') {
            read->at++;
            skip_blanks(read);
        }
        if (kinds[i] == 'f') {
            if (*read->at != '0' && *read->at != '1')
                return expected(read, "a flag of 0 or 1");
            values[i] = *read->at++ == '1';
            continue;
        }
        const char *end = s2di_read_decimal(read->at, &values[i]);
        if (!end)
            return expected(read, "a number");
        values[i] += kinds[i] == 'x' ? origin.x : kinds[i] == 'y' ? origin.y : 0;
        if (!(fabs(values[i]) <= (double)FLT_MAX))
            return expected(read, "a smaller number");
        read->at = end;
    }
    return true;
}

/* Seen through the ellipse's axes, the arc is part of a unit circle, with its centre off the middle of the chord. */
static void add_arc(const reader *read, const double *values) {
    const s2di_point from = read->commands->current;
    const s2di_point to = {values[5], values[6]};
    const double radians = fmod(values[2], 360) * (S2DI_FULL_TURN / 360);
    s2di_affine axes = {fabs(values[0]) * cos(radians),
                        fabs(values[0]) * sin(radians),
                        -fabs(values[1]) * sin(radians),
                        fabs(values[1]) * cos(radians),
                        0,
                        0};
    const s2di_affine to_circle = s2di_affine_invert(&axes);
    s2di_point half = s2di_affine_direction(&to_circle, s2di_point_times(s2di_point_sub(to, from), 0.5));
    const double sine = s2di_point_length(half);
    if (s2di_point_equals(from, to))
        return;
    if (!(sine > 0 && sine < HUGE_VAL)) {
        s2di_commands_line(read->commands, read->job, to);
        return;
    }
    if (sine > 1) { /* radii that are too short to reach are stretched until they do */
        axes = s2di_affine_multiply(axes, (s2di_affine){sine, 0, 0, sine, 0, 0});
        half = s2di_point_times(half, 1 / sine);
    }
    const bool is_large = values[3] != 0;
    const double way = values[4] != 0 ? 1 : -1;
    const double aside = sqrt(fmax(1 - sine * sine, 0)) * (is_large ? -way : way);
    const s2di_point start =
        s2di_point_step(s2di_point_times(half, -1), s2di_point_right(s2di_point_unit(half)), -aside);
    const double small_sweep = 2 * asin(fmin(sine, 1));
    const s2di_point u = s2di_affine_direction(&axes, start);
    const s2di_arc arc = {s2di_point_sub(from, u), u,
                          s2di_affine_direction(&axes, s2di_point_times(s2di_point_right(start), way)),
                          is_large ? S2DI_FULL_TURN - small_sweep : small_sweep};
    const double straightest = 1e-7; /* past that, its centre is too far away to be of use */
    if (arc.sweep < straightest)
        s2di_commands_line(read->commands, read->job, to);
    else
        s2di_commands_arc(read->commands, read->job, &arc, to);
}

static void add_curve(reader *read, char command, const s2di_point *given) {
    const char kind = command == 'c' || command == 's' ? 'c' : 'q';
    const s2di_point current = read->commands->current;
    const s2di_point mirrored = read->previous == kind ? s2di_point_mix(read->control, current, 2) : current;
    const s2di_point first = command == kind ? *given++ : mirrored;
    read->control = kind == 'c' ? given[0] : first;
    read->previous = kind;
    if (kind == 'c')
        s2di_commands_cubic(read->commands, read->job, first, given[0], given[1]);
    else
        s2di_commands_quadratic(read->commands, read->job, first, given[0]);
}

static void add_command(reader *read, char command, const double *values) {
    const s2di_point current = read->commands->current;
    const s2di_point points[] = {{values[0], values[1]}, {values[2], values[3]}, {values[4], values[5]}};
    if (strchr("csqt", command)) {
        add_curve(read, command, points);
        return;
    }
    read->previous = 0;
    if (command == 'm')
        s2di_commands_move(read->commands, points[0]);
    else if (command == 'a')
        add_arc(read, values);
    else if (command == 'z')
        s2di_commands_close(read->commands, read->job);
    else
        s2di_commands_line(read->commands, read->job,
                           command == 'h'   ? (s2di_point){values[0], current.y}
                           : command == 'v' ? (s2di_point){current.x, values[0]}
                                            : points[0]);
}

/* A letter, and as many sets of arguments as follow it. */
static void read_command(reader *read, bool is_first) {
    const bool is_relative = *read->at >= 'a';
    char command = (char)(*read->at >= 'A' && *read->at <= 'Z' ? *read->at - 'A' + 'a' : *read->at);
    const char *kinds = arguments_of(command);
    if (is_first ? command != 'm' && !expected(read, "an M") : !kinds && !expected(read, "a command"))
        return;
    read->at++;
    for (bool has_more = true; has_more && !read->job->has_failed; is_first = false) {
        double values[MOST_ARGUMENTS] = {0};
        if (!read_arguments(read, kinds, is_relative && !is_first ? read->commands->current : (s2di_point){0, 0},
                            values))
            return;
        add_command(read, command, values);
        command = (char)(command == 'm' ? 'l' : command);
        skip_blanks(read);
        /* As in browsers, a comma may come before the next command too. */
        if (*read->at == ',' && *kinds != 0) {
            read->at++;
            skip_blanks(read);
        }
        has_more = *kinds != 0 && *read->at != 0 && strchr("0123456789+-.", *read->at);
    }
}

void s2di_read_path_data(s2di_commands *commands, s2di_job *job, const char *text) {
    s2di_commands before = *commands;
    reader read = {commands, job, text, text, {0, 0}, 0};
    skip_blanks(&read);
    if (strcmp(read.at, "none") == 0)
        return;
    for (bool is_first = true; *read.at != 0 && !job->has_failed; is_first = false)
        read_command(&read, is_first);
    if (job->has_failed) {
        before.verbs.items = commands->verbs.items, before.verbs.capacity = commands->verbs.capacity;
        before.points.items = commands->points.items, before.points.capacity = commands->points.capacity;
        *commands = before;
    }
}
