#version 330 core
// A texel of the next mipmap level: the mean of the area that it covers. Where a size is odd, that takes in three texels.

uniform sampler2D above;
out vec4 frag_color;

void main() {
    ivec2 size = textureSize(above, 0), texel = ivec2(gl_FragCoord.xy);
    vec2 span = vec2(size) / vec2(max(size / 2, 1));
    vec2 start = vec2(texel) * (span - 2.0); // from the first of the three
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 offset = ivec2(i % 3, i / 3);
        vec2 overlap = max(min(vec2(offset + 1), start + span) - max(vec2(offset), start), 0.0);
        sum += texelFetch(above, min(2 * texel + offset, size - 1), 0) * overlap.x * overlap.y;
    }
    frag_color = sum / (span.x * span.y);
}
