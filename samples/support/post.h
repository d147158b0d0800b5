/* Bloom and a vignette, for whatever is drawn between post_begin and post_end.
 *
 * The bright parts of the scene are halved in size five times, then grown back, each level over the one before. That
 * sums blurs of five widths for less work than two passes over the whole scene. */
#ifndef SAMPLES_POST_H
#define SAMPLES_POST_H

#include <math.h>

#include <simple2d/simple2d.h>

enum { POST_LEVELS = 5 };

typedef struct {
    float threshold; /* brightness, from 0 to 1, above which things glow */
    float bloom;     /* how strongly */
    float vignette;  /* how dark the corners get, from 0 to 1 */

    s2d_texture scene, levels[POST_LEVELS]; /* each level is half the size of the one before */
    s2d_effect extract, shrink, grow, combine;
} post_chain;

static const char post_extract_source[] = "uniform float threshold;\n"
                                          "vec4 effect(vec4 color, vec2 uv) {\n"
                                          "    vec3 light = s2d_texel(uv).rgb;\n"
                                          "    float brightness = max(light.r, max(light.g, light.b));\n"
                                          "    return vec4(light * smoothstep(threshold, 1.0, brightness), 1.0);\n"
                                          "}\n";

/* Four samples that each fall between texels, so the filter averages sixteen. When growing,
 * the opacity is the share that the wider blurs get. */
static const char post_blur_source[] = "uniform float spread, opacity;\n"
                                       "vec4 effect(vec4 color, vec2 uv) {\n"
                                       "    vec2 a = spread / s2d_texture_size, b = vec2(a.x, -a.y);\n"
                                       "    vec4 sum = s2d_texel(uv + a) + s2d_texel(uv - a);\n"
                                       "    sum += s2d_texel(uv + b) + s2d_texel(uv - b);\n"
                                       "    return vec4(sum.rgb / 4.0, opacity);\n"
                                       "}\n";

/* The glow is screened on, so that it never clips. */
static const char post_combine_source[] =
    "uniform sampler2D glow;\n"
    "uniform float bloom, vignette;\n"
    "vec4 effect(vec4 color, vec2 uv) {\n"
    "    vec3 dark = (1.0 - s2d_texel(uv).rgb) * exp(-bloom * texture(glow, uv).rgb);\n"
    "    float shade = vignette * smoothstep(0.3, 0.75, length(uv - 0.5));\n"
    "    return vec4((1.0 - dark) * (1.0 - shade), 1.0);\n"
    "}\n";

static inline s2d_program post_program(s2d_context *gc, const char *label, const char *source) {
    return s2d_program_create(gc, &(s2d_program_desc){.effect_source = source, .label = label});
}

static inline s2d_effect post_blur(s2d_context *gc, s2d_program program, float spread, float opacity) {
    const s2d_effect effect = s2d_effect_create(gc, program);
    s2d_effect_set_float(gc, effect, "spread", spread);
    s2d_effect_set_float(gc, effect, "opacity", opacity);
    return effect;
}

/* The context owns all that this makes. */
static inline post_chain post_create(s2d_context *gc) {
    post_chain post = {.threshold = 0.6F, .bloom = 4.5F, .vignette = 0.55F};
    s2d_texture_desc target = {.width = 1, .height = 1, .render_target = true};
    post.scene = s2d_texture_create(gc, &target);
    target.format = S2D_PIXEL_RGBA16F; /* in bytes, a faint glow would show bands */
    for (int i = 0; i < POST_LEVELS; i++)
        post.levels[i] = s2d_texture_create(gc, &target);

    const s2d_program blur = post_program(gc, "blur", post_blur_source);
    post.shrink = post_blur(gc, blur, 1, 1);
    post.grow = post_blur(gc, blur, 0.6F, 0.75F);
    post.extract = s2d_effect_create(gc, post_program(gc, "extract", post_extract_source));
    post.combine = s2d_effect_create(gc, post_program(gc, "combine", post_combine_source));
    s2d_effect_set_texture(gc, post.combine, "glow", post.levels[0]);
    return post;
}

static inline void post_fit(s2d_context *gc, s2d_texture target, s2d_vec2 size, float scale) {
    s2d_texture_resize(gc, target, (int)fmaxf(roundf(size.x * scale), 1), (int)fmaxf(roundf(size.y * scale), 1));
}

/* The scene is drawn at one unit to a device pixel, so draw it through a camera that has a size. */
static inline void post_begin(s2d_context *gc, const post_chain *post, float pixel_ratio) {
    const s2d_vec2 size = s2d_viewport_size(gc);
    post_fit(gc, post->scene, size, pixel_ratio);
    for (int i = 0; i < POST_LEVELS; i++)
        post_fit(gc, post->levels[i], size, 1.0F / (float)(2 << i));
    s2d_push_target(gc, post->scene);
}

static inline void post_end(s2d_context *gc, const post_chain *post) {
    const s2d_texture current_target = {0};
    s2d_pop_target(gc);
    s2d_effect_set_float(gc, post->extract, "threshold", post->threshold);
    s2d_effect_set_float(gc, post->combine, "bloom", post->bloom);
    s2d_effect_set_float(gc, post->combine, "vignette", post->vignette);

    s2d_run_effect(gc, post->extract, post->scene, post->levels[0]);
    for (int i = 1; i < POST_LEVELS; i++)
        s2d_run_effect(gc, post->shrink, post->levels[i - 1], post->levels[i]);
    for (int i = POST_LEVELS - 1; i > 0; i--) {
        s2d_push_target(gc, post->levels[i - 1]);
        s2d_run_effect(gc, post->grow, post->levels[i], current_target);
        s2d_pop_target(gc);
    }
    s2d_run_effect(gc, post->combine, post->scene, current_target);
}

#endif
