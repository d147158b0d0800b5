/* Where the user's code starts, and what to tell someone whose shader starts where another engine's does. */
#include "glsl/passes.h"

/* The name of one of the user's functions, where it is defined. */
static const s2di_token *find_function(const s2di_stage *stage, const char *name) {
    for (const s2di_token *token = stage->tokens.items; !s2di_is_end(token); token = s2di_after(token))
        if (!token->is_library && s2di_is(token, name) && s2di_is(token + 1, "(") &&
            s2di_is(s2di_after(token + 1), "{"))
            return token;
    return NULL;
}

/* Whether it returns the first type, and takes the other two. `name` may be NULL. */
static bool has_signature(const s2di_token *name, const char *result, const char *first, const char *second) {
    if (!name || !s2di_is(name - 1, result))
        return false;
    const s2di_token *comma = s2di_expression_end(name + 2);
    return s2di_is(s2di_read_type(name + 2).type, first) && s2di_is(comma, ",") &&
           s2di_is(s2di_read_type(comma + 1).type, second) && s2di_is(s2di_expression_end(comma + 1), ")");
}

static void explain(const s2di_stage *stage) {
    static const struct {
        const char *function, *also, *cure;
    } entries[] = {
        {"mainImage", "void",
         "mainImage is Shadertoy's entry point. Give it as effect_source, declare the uniforms that it reads, such as "
         "iTime and iResolution, and add `vec4 effect(vec4 color, vec2 uv) { mainImage(color, vec2(uv.x, 1.0 - uv.y) "
         "* iResolution.xy); return vec4(color.rgb, 1.0); }`."},
        {"fragment", "void",
         "fragment() is Godot's entry point. Give it as effect_source, make it `vec4 effect(vec4 color, vec2 uv)` and "
         "return COLOR. UV is uv, and texture(TEXTURE, UV) is s2d_texel(uv). Remove shader_type and the hints."},
        {"vertex", "shader_type",
         "vertex() is Godot's entry point. Give it as effect_source, and make it `vec2 displace(vec2 world_position, "
         "vec2 sprite_uv)`. Remove shader_type and the hints."},
        {"effect", "Image",
         "this is L\xC3\x96VE's entry point. Give it as effect_source, and make it `vec4 effect(vec4 color, vec2 uv)`. "
         "Texel(tex, uv) is s2d_texel(uv), the screen's coordinates are s2d_screen_position, and extern is uniform."},
        {"position", "transform_projection",
         "position() is L\xC3\x96VE's entry point. Give it as effect_source, and make it `vec2 displace(vec2 "
         "world_position, vec2 sprite_uv)`."},
        {"main", "void",
         "there is no `vec4 effect(vec4 color, vec2 uv)`. A stage with its own main, as raylib's have, runs as it is: "
         "give it as fragment_source or fragment_path."},
        {"effect", "effect", "this is an effect, with no main. Give it as effect_source or effect_path."},
    };
    s2di_reader *reader = stage->reader;
    for (size_t i = 0; i < S2DI_COUNT(entries); i++) {
        const s2di_token *found = find_function(stage, entries[i].function);
        if (found && s2di_stage_mentions(stage, entries[i].also))
            s2di_reader_fail(reader, S2D_ERROR_SHADER, found, "%s", entries[i].cure);
    }
    if (!reader->failed)
        s2di_report(reader->env, S2D_ERROR_SHADER, reader->call, "%s: there is no `%s`. Add it.",
                    stage->desc.sources[2]->name,
                    stage->desc.form == S2DI_FORM_EFFECT ? "vec4 effect(vec4 color, vec2 uv)" : "void main()");
    reader->failed = true;
}

void s2di_check_entry(s2di_stage *stage) {
    for (const s2di_token *token = stage->tokens.items; !s2di_is_end(token); token++)
        token->word->meaning.uses += !token->is_library;
    if (stage->desc.form != S2DI_FORM_EFFECT) {
        if (!find_function(stage, "main"))
            explain(stage);
        return;
    }
    /* One that `effect` calls is a helper that happens to have the name. */
    const s2di_token *displace = find_function(stage, "displace");
    const bool moves_vertices = displace && !s2di_reaches(stage, "effect", "displace");
    stage->has_displace = moves_vertices && has_signature(displace, "vec2", "vec2", "vec2");
    const s2di_token *effect = find_function(stage, "effect");
    if (effect ? s2di_stage_mentions(stage, "Image") && !has_signature(effect, "vec4", "vec4", "vec2")
               : !stage->has_displace)
        explain(stage);
    else if (moves_vertices && !stage->has_displace && displace->word->meaning.uses == 1)
        s2di_reader_fail(stage->reader, S2D_ERROR_SHADER, displace,
                         "nothing calls this. To move vertices, write it as `vec2 displace(vec2 world_position, vec2 "
                         "sprite_uv)`.");
}
