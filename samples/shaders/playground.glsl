// Edit this while the playground runs, and save. Each of these uniforms is set if you declare it.
uniform float time;      // seconds
uniform vec2 resolution; // the window's size
uniform vec2 mouse;      // in the same units as s2d_screen_position

vec4 effect(vec4 color, vec2 uv) {
    vec2 place = (s2d_screen_position - resolution / 2.0) / resolution.y * 4.0;
    for (float octave = 1.0; octave < 6.0; octave++)
        place += 0.7 / octave * sin(octave * place.yx + time * 0.4 + vec2(1.7, 0.3) * octave);

    float height = place.x + place.y + 2.0 * exp(-distance(s2d_screen_position, mouse) / 90.0);
    float band = floor(height * 2.5) / 2.5;
    vec3 paint = vec3(0.55, 0.42, 0.55) + vec3(0.45, 0.38, 0.25) * cos(band * 0.9 + vec3(0.0, 0.9, 2.6));
    float shade = mix(0.65, 1.0, sqrt(fract(height * 2.5)));
    return vec4(paint * shade, 1.0);
}
