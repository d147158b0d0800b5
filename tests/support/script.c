#include "support/script.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "context/context.h"
#include "support/fixtures.h"
#include "support/fonts.h"

/* Every effect has all of these, so that any setter suits any of them. */
#define UNIFORMS                                                                                                       \
    "uniform vec4 tint; uniform float gain; uniform int steps; uniform bool on; uniform vec2 shift; uniform vec3 "     \
    "light;"                                                                                                           \
    "uniform mat3 m3; uniform mat4 m4; uniform float weights[2]; uniform sampler2D own;\n"

#define DISPLACE "\nvec2 displace(vec2 at, vec2 uv) { return at + shift * 16.0 + vec2(-3.0, 2.0); }"

static const char *const effect_sources[] = {
    EFFECT(UNIFORMS, "color * s2d_texel(uv) * vec4(1.0 - tint.rgb * 0.8, 1.0) * (on ? 0.5 : 1.0) +"
                     "vec4(light + m3[0] + m4[1].xyz + vec3(gain, float(steps) / 4.0, weights[1]), 0.0) / 4.0"),
    EFFECT(UNIFORMS, "color * s2d_texel(uv) * vec4(1.0 - s2d_params.rgb * s2d_sprite_uv.x, 1.0 - gain * 0.5)"),
    EFFECT(UNIFORMS, "vec4(color.rgb, 1.0) * texture(own, s2d_screen_position / 16.0 + shift) * s2d_texel(uv).a"),
    EFFECT(UNIFORMS, "vec4(clamp(vec3(s2d_world_position, s2d_screen_position.x) / 16.0, 0.0, 1.0), color.a)"),
};

void stage_write_shader(stage *s, bool edited) {
    s->shader_is_edited = edited;
    write_text_file(s->shader_path, edited ? EFFECT(UNIFORMS, "color.gbra * (1.0 - s2d_params.x * gain)")
                                           : EFFECT(UNIFORMS DISPLACE, "color * s2d_texel(uv).grba"));
}

void stage_make_program(stage *s, size_t slot) {
    s2d_program_desc desc = {.effect_path = s->shader_path, .disable_reload = true};
    if (slot < COUNT(effect_sources))
        desc = (s2d_program_desc){.effect_source = effect_sources[slot], .padding = slot == 3 ? 1.0F : 0.0F};
    else if (slot < STAGE_PROGRAMS - 1)
        desc = slot % 2 ? sampling_program_desc() : plain_program_desc(20);
    s->programs[slot] = s2d_program_create(s->gc, &desc);
}

void stage_make_effect(stage *s, size_t slot) {
    s->effects[slot] = s2d_effect_create(s->gc, s->programs[slot % STAGE_PROGRAMS]);
}

void stage_load_font(stage *s) {
    s->font = s2d_font_load(s->gc, LATIN_FONT); /* or "none", which is the debug font */
    s2d_take_error(s->gc);
}

void stage_make_texture(stage *s, size_t slot, unsigned kind) {
    static const s2d_texture_desc kinds[] = {
        {.width = 4, .height = 4},
        {.width = 5, .height = 3},
        {.width = 4, .height = 4, .filter = S2D_FILTER_NEAREST},
        {.width = 8, .height = 8, .mipmaps = true, .wrap = S2D_WRAP_REPEAT, .render_target = true},
        {.width = 8, .height = 8, .render_target = true},
        {.width = 12, .height = 10, .mipmaps = true, .render_target = true},
        {.width = 6, .height = 6, .render_target = true, .format = S2D_PIXEL_RGBA16F},
        {.width = 1, .height = 1},
        {.width = 5, .height = 4, .format = S2D_PIXEL_A8},
        {.width = 3, .height = 3, .format = S2D_PIXEL_A8, .mipmaps = true},
    };
    s->textures[slot] = noise_texture(s->gc, &(random_source){slot + kind}, kinds[kind % COUNT(kinds)]);
}

stage open_stage(const char *name, const s2d_context_desc *desc) {
    stage s = {.gc = open_context(desc)};
    snprintf(s.shader_path, sizeof s.shader_path, "%s.glsl", name);
    stage_write_shader(&s, false);
    stage_load_font(&s);
    for (size_t i = 0; i < STAGE_PROGRAMS; i++)
        stage_make_program(&s, i);
    expect_no_error(s.gc);
    return s;
}

void stage_begin_frame(stage *s, int pixel_ratio) {
    s->depth = 0;
    s2d_begin_frame(s->gc, STAGE_SIZE / pixel_ratio, STAGE_SIZE / pixel_ratio, (float)pixel_ratio);
    s2d_clear(s->gc, RGB(40, 80, 120));
}

void stage_observe(stage *s, s2d_texture texture) {
    const s2di_gl_surface *surface = &s->gc->canvas.surface;
    const s2d_vec2 size =
        texture.id ? s2d_texture_size(s->gc, texture) : VEC2((float)surface->width, (float)surface->height);
    const int width = (int)fminf(size.x, STAGE_SIZE);
    const int height = (int)fminf(size.y, STAGE_SIZE);
    s2d_color *pixels = s->result->pixels + s->result->pixel_count;
    if (texture.id ? !s2d_texture_read(s->gc, texture, 0, 0, width, height, pixels)
                   : !s2d_read_pixels(s->gc, 0, 0, width, height, pixels))
        return;
    for (s2d_color *p = pixels; p < pixels + (ptrdiff_t)width * height; p++, s->result->pixel_count++)
        *p = RGBA((uint8_t)((p->r * p->a + 127) / 255), (uint8_t)((p->g * p->a + 127) / 255),
                  (uint8_t)((p->b * p->a + 127) / 255), p->a);
}

static void set_stage(stage *s) {
    for (unsigned i = 0; i < STAGE_TEXTURES; i++)
        stage_make_texture(s, i, i);
    for (size_t i = 0; i < STAGE_EFFECTS; i++)
        stage_make_effect(s, i);
    s->last_effect = s->effects[0];
    s->particles = s2d_particles_create(
        s->gc,
        &(s2d_particles_desc){.capacity = 8, .start_size = 6, .end_size = 2, .spin = 2, .texture = s->textures[1]});
    s2d_particles_burst(s->gc, s->particles, &(s2d_emitter){.position = {8, 8}, .position_variation = {6, 6}}, 3);
    s->list = s2d_sprite_list_create(s->gc, S2D_SORT_Y);
    stage_begin_frame(s, 1);
    s2d_begin_mesh(s->gc);
    draw_stretched(s->gc, s->textures[0], RECT(2, 2, 9, 9));
    s->mesh = s2d_end_mesh(s->gc);
}

static void clear_stage(stage *s) {
    for (size_t i = 0; i < STAGE_TEXTURES; i++) {
        stage_observe(s, s->textures[i]);
        s2d_texture_destroy(s->gc, s->textures[i]);
    }
    for (size_t i = 0; i < STAGE_EFFECTS; i++)
        s2d_effect_destroy(s->gc, s->effects[i]);
    s2d_mesh_destroy(s->gc, s->mesh);
    s2d_particles_destroy(s->gc, s->particles);
    s2d_sprite_list_destroy(s->gc, s->list);
    if (s->shader_is_edited) {
        stage_write_shader(s, false);
        s2d_program_reload(s->gc, s->programs[STAGE_PROGRAMS - 1]);
    }
}

void run_script(stage *s, const script *program, script_result *result) {
    memset(result->errors, 0, sizeof result->errors);
    result->pixel_count = 0;
    s->result = result;
    set_stage(s);
    expect_no_error(s->gc);
    for (size_t i = 0; i < program->count; i++) {
        script_calls[program->steps[i].call].run(s, &program->steps[i]);
        result->errors[i] = s2d_take_error(s->gc).code;
        if (s->flush_every_call && !s->gc->resources.in_raw_gl)
            s2d_flush(s->gc);
    }
    s2d_end_raw_gl(s->gc);
    while (s->depth > 0)
        s->closers[--s->depth](s, &(script_step){0});
    if (!s->gc->resources.in_frame)
        stage_begin_frame(s, 1);
    s2d_end_frame(s->gc);
    assert_true(s2di_renderer_is_empty(&s->gc->renderer)); /* reading would flush, and a host does not read */
    s2d_take_error(s->gc);
    stage_observe(s, (s2d_texture){0});
    clear_stage(s);
    expect_no_error(s->gc);
}

int result_distance(const script_result *a, const script_result *b) {
    if (a->pixel_count != b->pixel_count || memcmp(a->errors, b->errors, sizeof a->errors) != 0)
        return 256;
    int largest = 0;
    for (size_t i = 0; i < a->pixel_count; i++) {
        const int distance = color_distance(a->pixels[i], b->pixels[i]);
        largest = distance > largest ? distance : largest;
    }
    return largest;
}

static size_t random_call(random_source *random, uint32_t families) {
    for (;;) {
        const size_t call = random_bits(random) % script_call_count;
        if ((families >> script_calls[call].family & 1) && random_below(random, 100) < script_calls[call].weight)
            return call;
    }
}

/* Most fall on whole pixels or on quarters, where rounding is at its most delicate. */
static float random_length(random_source *random, float low, float high) {
    const float grains[] = {1, 1, 4, 1000};
    const float grain = grains[random_below(random, COUNT(grains))];
    return roundf(random_between(random, low, high) * grain) / grain;
}

script random_script(uint64_t seed) {
    random_source random = {seed * 0x2545F4914F6CDD1DU};
    /* Each script keeps to a few families of calls, so that those meet often. */
    uint32_t families = 1U << CALLS_ALWAYS;
    for (int i = 1 + random_below(&random, 6); i > 0; i--)
        families |= 1U << random_below(&random, CALL_FAMILY_COUNT);
    script program = {.count = 4 + (size_t)random_below(&random, SCRIPT_MAX_STEPS - 3)};
    for (script_step *step = program.steps; step < program.steps + program.count; step++) {
        step->call = random_call(&random, families);
        step->i = (unsigned)random_below(&random, 840);
        step->j = (unsigned)random_below(&random, 840);
        step->rect.x = random_length(&random, -2, 10);
        step->rect.y = random_length(&random, -2, 10);
        step->rect.w = random_length(&random, 1, 10);
        step->rect.h = random_length(&random, 1, 10);
        step->color = random_color(&random);
        step->color.a = random_below(&random, 2) ? 255 : step->color.a;
        step->amount = random_length(&random, 0, 1);
    }
    return program;
}

void print_script(const script *program) {
    for (const script_step *a = program->steps; a < program->steps + program->count; a++)
        printf("    %s;\n        /* a: i %u, j %u, rect {%g, %g, %g, %g}, color {%d, %d, %d, %d}, amount %g */\n",
               script_calls[a->call].text, a->i, a->j, (double)a->rect.x, (double)a->rect.y, (double)a->rect.w,
               (double)a->rect.h, a->color.r, a->color.g, a->color.b, a->color.a, (double)a->amount);
}
