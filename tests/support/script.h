/* Random programs of public calls, and a stage to run them on. Any part of a script is a script too, so one can shrink.
 */
#ifndef S2D_TEST_SCRIPT_H
#define S2D_TEST_SCRIPT_H

#include "support/harness.h"

enum { SCRIPT_MAX_STEPS = 40, STAGE_SIZE = 16, STAGE_TEXTURES = 6, STAGE_PROGRAMS = 7, STAGE_EFFECTS = 8 };

/* A call, and the values from which it makes its arguments. */
typedef struct {
    size_t call;
    unsigned i, j;
    s2d_rect rect;
    s2d_color color;
    float amount; /* 0 to 1 */
} script_step;

typedef struct {
    size_t count;
    script_step steps[SCRIPT_MAX_STEPS];
} script;

/* All that a user could see of a run: each step's error, and the pixels read during it and after it, premultiplied. */
typedef struct {
    s2d_error_code errors[SCRIPT_MAX_STEPS];
    size_t pixel_count;
    s2d_color pixels[(SCRIPT_MAX_STEPS + STAGE_TEXTURES + 1) * STAGE_SIZE * STAGE_SIZE];
} script_result;

typedef struct stage stage;
typedef void (*stage_action)(stage *s, const script_step *a);

/* A context, and what a script finds in it. Each run starts from the same things. */
struct stage {
    s2d_context *gc;
    bool flush_every_call;
    char shader_path[64];
    s2d_program programs[STAGE_PROGRAMS]; /* the last is in `shader_path` */
    bool shader_is_edited;
    s2d_font font;

    s2d_texture textures[STAGE_TEXTURES];
    s2d_effect effects[STAGE_EFFECTS], last_effect;
    s2d_mesh mesh;
    s2d_particles particles;
    s2d_sprite_list list;
    stage_action closers[SCRIPT_MAX_STEPS]; /* the pop for each open push */
    size_t depth;
    script_result *result;
};

/* `name` keeps its files apart from those of other stages. `desc` may be NULL. */
stage open_stage(const char *name, const s2d_context_desc *desc);

script random_script(uint64_t seed);
void run_script(stage *s, const script *program, script_result *result);
void print_script(const script *program);

/* The largest difference in a pixel, or 256 if the errors or the amounts read differ. */
int result_distance(const script_result *a, const script_result *b);

/* ---- Between script.c and script_calls.c ---- */

typedef enum {
    CALLS_ALWAYS,
    CALLS_STATE,
    CALLS_TRANSFORM,
    CALLS_EFFECT,
    CALLS_APPEND,
    CALLS_TEXTURE,
    CALLS_TARGET,
    CALLS_CLIP,
    CALLS_MESH,
    CALLS_FRAME,
    CALLS_SHAPE,
    CALLS_TEXT,
    CALLS_KIT,
    CALLS_OUT_OF_TURN,
    CALL_FAMILY_COUNT
} call_family;

typedef struct {
    call_family family;
    int weight;
    const char *text;
    stage_action run;
} script_call;

extern const script_call script_calls[];
extern const size_t script_call_count;

void stage_make_texture(stage *s, size_t slot, unsigned kind);
void stage_make_program(stage *s, size_t slot);
void stage_make_effect(stage *s, size_t slot);
void stage_load_font(stage *s);
void stage_write_shader(stage *s, bool edited);
void stage_begin_frame(stage *s, int pixel_ratio);

/* Adds the top left of a texture to the result, or of the current target for "none". */
void stage_observe(stage *s, s2d_texture texture);

#endif
