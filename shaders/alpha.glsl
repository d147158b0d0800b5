// Between the straight alpha that users' shaders see and the premultiplied alpha that textures hold.

// Additive light in a target has more colour than alpha, which straight alpha cannot say. It is shown as the colour
// that was added, and these sums of stored and of shown alpha let the result be added in turn. `xy` are for the texture
// being drawn, and `zw` for the shader's own, which count only if it never samples the first.
vec4 s2d_alpha_sums = vec4(0.0);

vec4 s2d_premultiply(vec4 color) {
    float alpha = clamp(color.a, 0.0, 1.0);
    return vec4(color.rgb * alpha, alpha);
}

// A texel with straight alpha.
vec4 s2d_show(vec4 texel, bool is_premultiplied, bool is_drawn) {
    float brightest = min(max(texel.r, max(texel.g, texel.b)), 1.0), alpha = texel.a;
    float rounding = alpha > 0.0 ? 1.5 / 255.0 : 0.0;
    if (is_premultiplied && brightest > alpha + rounding)
        alpha += 1.0 - alpha / brightest;
    vec2 alphas = (is_premultiplied ? vec2(texel.a, alpha) : vec2(0.0)) + 1e-12;
    s2d_alpha_sums += is_drawn ? vec4(alphas, 0.0, 0.0) : vec4(0.0, 0.0, alphas);
    return !is_premultiplied ? texel : alpha > 0.0 ? vec4(texel.rgb / alpha, alpha) : vec4(0.0);
}

// What the user's code gave, ready to be blended.
vec4 s2d_finish(vec4 color) {
#if !S2D_PREMULTIPLIED
    vec2 sums = s2d_alpha_sums.y > 0.0 ? s2d_alpha_sums.xy : s2d_alpha_sums.zw;
    color = s2d_premultiply(color);
    color.a *= sums.x < sums.y ? sums.x / sums.y : 1.0;
#endif
    return color;
}
