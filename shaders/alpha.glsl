// Between the straight alpha that users' shaders see and the premultiplied alpha that textures hold.

vec4 s2d_premultiply(vec4 color) {
    float alpha = clamp(color.a, 0.0, 1.0);
    return vec4(color.rgb * alpha, alpha);
}

vec4 s2d_unpremultiply(vec4 color) {
    // Additive light in a target has colour and no alpha. An alpha too faint to see lets it make the round trip.
    float alpha = color.a > 0.0 || color.rgb == vec3(0.0) ? color.a : 1.0 / 1024.0;
    return alpha > 0.0 ? vec4(color.rgb / alpha, alpha) : vec4(0.0);
}
