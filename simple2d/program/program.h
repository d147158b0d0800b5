/* Shader programs and ProgramEffects, as the rest of the library sees them. */
#ifndef S2DI_PROGRAM_H
#define S2DI_PROGRAM_H

#include <simple2d/effect.h>

#include "gl/draw.h"
#include "gl/program.h"
#include "texture/texture.h"

enum { S2DI_MAX_VARIANTS = 22 };

#define S2DI_DEFAULT_MVP_NAME "s2d_mvp"

/* A fragment stage alone is an effect. */
typedef enum { S2DI_PROGRAM_SPRITE, S2DI_PROGRAM_EFFECT, S2DI_PROGRAM_GEOMETRY, S2DI_PROGRAM_WHOLE } s2di_program_kind;

/* One of the user's uniforms. It keeps its place in the table for the life of the program. */
typedef struct {
    char name[S2DI_NAME_BYTES];
    char glsl_name[S2DI_NAME_BYTES]; /* if it is active */
    s2d_uniform_type type;           /* 0: one that the library cannot set, so only its name is known */
    size_t count;
    size_t first_word;            /* in an effect's values */
    size_t active_count;          /* how many elements the compiler kept */
    const s2di_constant *initial; /* while it is being built, if the driver is not given its initializer */
    bool declared;                /* false once a reload has dropped it */
    bool open_ended;              /* the array may be longer than `count`, in elements that nothing reads */
} s2di_uniform;

/* How a user's code reads the texture on one unit, by the bits of shaders/user_code.glsl. */
enum { S2DI_READ_PREMULTIPLIED = 1, S2DI_READ_DRAWN = 2, S2DI_READ_COVERAGE = 8 };

typedef struct {
    int location;
    int32_t value; /* that GL holds */
} s2di_reading;

typedef struct {
    int location;
    uint64_t revision; /* of the value that GL holds */
} s2di_upload;

/* One linked form of a program, and what its uniforms hold now. */
typedef struct {
    uint32_t name; /* 0 until a batch needs it */
    uint32_t slots, features;
    int mvp, half_surface, to_screen, to_world, slot_info, surface; /* locations */
    bool has_readings;
    uint64_t matrix_revision, effect_revision;
    s2di_upload *uploads;
    s2di_v4 slot_infos[S2DI_SLOTS];
    s2di_reading readings[S2DI_TEXTURE_UNITS];
} s2di_variant;

/* All that compiling gives, and that a reload replaces. */
typedef struct {
    s2di_gl_layout layout;
    uint8_t cheapest[S2DI_FEATURE_COMBINATIONS][S2DI_SLOTS + 1]; /* the variant for these features and slots */
    uint32_t slot_limit;
    uint32_t extras; /* of its sprite vertex */
    bool reads_world, displaces;
    bool takes_copies;       /* it can be given an atlas page in place of a texture */
    bool sees_textures;      /* it has samplers for those that are drawn */
    s2di_shader_files files; /* that it was built from */
    S2DI_ARRAY(s2di_uniform) uniforms;
    uint32_t *initial_words;
    size_t word_count;
    size_t sampler_count, variant_count;
    size_t sampler_words[S2DI_TEXTURE_UNITS]; /* of its own samplers, whose units count down from the last */
    s2di_variant variants[S2DI_MAX_VARIANTS];
} s2di_build;

struct s2di_program {
    s2di_object object;
    s2di_program_kind kind;
    bool takes_sprites;
    bool has_texindex, texindex_is_float;
    size_t texindex_offset;
    s2di_effect *default_effect;
    s2di_build build;
    s2d_program_desc desc;           /* its `stride` is the one that users append */
    char *strings;                   /* what `desc` points at */
    char *folder;                    /* the working one when it was created */
    s2di_shader_files watched_files; /* of the last try */
};

typedef struct {
    uint32_t *words;
    uint64_t *revisions; /* of each uniform's latest change; 0 if it has had none */
} s2di_values;

struct s2di_effect {
    s2di_object object;
    s2di_program *program;
    uint64_t revision; /* the latest of its uniforms' */
    s2di_values values, next_values;
};

extern const s2di_object_type s2di_program_type, s2di_effect_type;

/* Whether it honours a sprite vertex's `mode` and `additive`. */
S2DI_INLINE bool s2di_program_knows_modes(const s2di_program *program) {
    return program->kind <= S2DI_PROGRAM_EFFECT;
}

/* What a frame starts with. */
S2DI_INLINE s2di_effect *s2di_sprite_effect(const s2d_context *gc) {
    return s2di_resources_of(gc)->sprite_program->default_effect;
}

/* program.c */

s2di_program *s2di_program_create(s2d_context *gc, const char *call, s2di_program_kind kind,
                                  const s2d_program_desc *desc);
void s2di_reload_changed_programs(s2d_context *gc, const char *call);

/* Links each again, on a new GL context. */
void s2di_restore_programs(s2d_context *gc, const char *call);

/* program_build.c */

/* Compiles the program's sources into `out`, which must be freed whether or not that works. It takes
 * `known_files`, unless that is NULL, in place of what is on disk. */
bool s2di_build_create(s2d_context *gc, const char *call, s2di_program *program, const s2di_shader_files *known_files,
                       s2di_build *out);
void s2di_build_free(s2d_context *gc, s2di_build *build);

/* For a batch that is being drawn. False, with a report, if it cannot be. */
bool s2di_link_late(s2d_context *gc, s2di_program *program, s2di_variant *variant);

/* program_layout.c */

/* Checks the layout by itself, and notes what follows from it. */
bool s2di_layout_check(s2di_env *env, const char *call, s2di_program *program);

/* Checks it against the linked shader's inputs. */
bool s2di_layout_match(s2di_env *env, const char *call, const s2di_program *program, const s2di_gl_variable *inputs,
                       size_t input_count, s2di_gl_layout *out);
void s2di_layout_standard(s2di_program_kind kind, uint32_t extras, s2di_gl_layout *out);

/* uniforms.c */

/* 32-bit words to an element. A texture is its handle. */
S2DI_INLINE size_t s2di_uniform_words(s2d_uniform_type type) {
    static const uint8_t words[] = {0, 1, 2, 3, 4, 1, 2, 3, 4, 1, 4, 9, 16, sizeof(s2d_texture) / sizeof(uint32_t)};
    return words[type];
}

/* NULL if the table has no such name. */
s2di_uniform *s2di_uniforms_find(const s2di_build *build, const char *name, size_t length);

/* The table is filled in three steps: from the last build, from the text, and from the linked program. */
bool s2di_uniforms_inherit(s2di_env *env, const char *call, s2di_build *build, const s2di_build *last);
bool s2di_uniforms_declare(const s2d_program_desc *desc, s2di_build *build, const s2di_stage *stage);
bool s2di_uniforms_activate(s2d_context *gc, const char *call, const s2d_program_desc *desc, s2di_build *build,
                            uint32_t linked);

/* Of the program's own, or NULL. */
const char *s2di_first_sampler_name(const s2di_build *build);

/* effect.c */

s2di_effect *s2di_effect_create(s2d_context *gc, const char *call, s2di_program *program);

/* Walks the program's effects: start `*position` at 0. NULL at the end. */
s2di_effect *s2di_next_effect(const s2d_context *gc, const s2di_program *program, size_t *position);

/* The two halves of moving an effect to a new build. The second cannot fail, and `last` may be NULL. */
bool s2di_effect_reserve(s2di_env *env, const char *call, s2di_effect *effect, const s2di_build *build);
void s2di_effect_adopt(s2di_env *env, s2di_effect *effect, const s2di_build *build, const s2di_build *last);

S2DI_INLINE uint64_t s2di_effect_texture_id(const s2di_effect *effect, size_t sampler) {
    uint64_t id = 0;
    memcpy(&id, effect->values.words + effect->program->build.sampler_words[sampler], sizeof id);
    return id;
}

/* The texture that its sampler reads: white, if it has none. */
S2DI_INLINE s2di_texture *s2di_effect_texture(const s2d_context *gc, const s2di_effect *effect, size_t sampler) {
    s2di_texture *texture = s2di_texture_find(gc, s2di_effect_texture_id(effect, sampler));
    return texture ? texture : s2di_resources_of(gc)->white;
}

#endif
