// Mipmaps for a part of a texture. Call a texel of a smaller level a cell. A cell that lies across the region's edge has
// the neighbours mixed in, so it is moved inside the region, and averaged afresh from a finer level.
// Loops test at their ends, because llvmpipe runs the body of any other once more than it needs to.

vec2 s2d_level_size(int level) {
    return vec2(max(ivec2(s2d_v_slot.xy) >> level, 1));
}

// The box of a level's cells that are made of the region's texels alone. Halving an odd size takes in a third texel, so
// cell i is made of the texels from i * 2^level up to (i + 1) * 2^level + size % 2^level.
vec4 s2d_pure_cells(int level) {
    ivec4 size = ivec4(s2d_v_slot.xyxy), count = max(size >> level, 1);
    ivec4 laps = ivec4((s2d_v_data + 0.5) / s2d_v_slot.xyxy); // only where the texture wraps, or at its far edge
    int last = (1 << level) - 1;
    ivec4 edges = ivec4(s2d_v_data) - laps * size + ivec4(last, last, -(size.xy & last));
    vec2 open = 1e6 * s2d_open_axes();
    return vec4(laps * count + min(max(edges, 0) >> level, count)) + vec4(-open, open);
}

// The mean of a box of cells, with a tap between each two where the filter is linear.
vec4 s2d_mean_of_cells(int level, vec2 corner, vec2 extent) {
    const float most_taps = 64.0; // on an axis; only a very thin region asks for over 4
    vec2 stride = max(vec2(s2d_filter_in_use() == S2D_NEAREST ? 1.0 : 2.0), ceil(extent / most_taps));
    vec2 size = s2d_level_size(level);
    vec4 sum = vec4(0.0);
    vec2 done = vec2(0.0);
    do {
        vec2 taken = min(stride, extent - done);
        sum += s2d_fetch(s2d_v_ids.x, (corner + done + taken / 2.0) / size, float(level)) * taken.x * taken.y;
        done = done.x + stride.x < extent.x ? vec2(done.x + stride.x, done.y) : vec2(0.0, done.y + stride.y);
    } while (done.y < extent.y);
    return sum / (extent.x * extent.y);
}

// One level's filter, over the four cells around `uv`.
vec4 s2d_filter_level(int level, int coarsest_fine_level, vec2 uv) {
    int fine_level = clamp(level - 2, 0, coarsest_fine_level);
    vec2 size = s2d_level_size(level), fine_to_a_cell = s2d_level_size(fine_level) / size;
    vec4 fine = s2d_pure_cells(fine_level), pure = s2d_pure_cells(level) + vec4(0.499, 0.499, -0.499, -0.499);

    // The centres of the cells before and after the place, once they are inside.
    vec2 place = uv * size;
    vec4 room = fine / fine_to_a_cell.xyxy;
    vec2 first = room.xy + min(room.zw - room.xy, 1.0) / 2.0, last = max(room.zw - 0.5, first);
    vec4 centres = clamp(floor(place - 0.5).xyxy + vec4(0.5, 0.5, 1.5, 1.5), first.xyxy, last.xyxy);
    vec2 gap = centres.zw - centres.xy, share = clamp(place - centres.xy, vec2(0.0), gap) / max(gap, 1e-4);
    if (s2d_filter_in_use() == S2D_NEAREST) {
        centres = mix(centres.xy, centres.zw, step(0.5, share)).xyxy;
        share = vec2(0.0);
    }
    bool all_are_pure = all(lessThan(vec4(pure.xy, centres.zw), vec4(centres.xy, pure.zw)));

    vec2 extent = min(round(fine_to_a_cell), fine.zw - fine.xy);
    vec4 sum = vec4(0.0);
    int i = 0;
    do {
        vec2 after = all_are_pure ? share : vec2(i & 1, i >> 1);
        vec2 weights = all_are_pure ? vec2(1.0) : mix(1.0 - share, share, after);
        vec2 centre = mix(centres.xy, centres.zw, after);
        bool is_pure = all(lessThan(vec4(pure.xy, centre), vec4(centre, pure.zw)));
        vec2 corner = clamp(round(centre * fine_to_a_cell - extent / 2.0), fine.xy, fine.zw - extent);
        sum += weights.x * weights.y * s2d_mean_of_cells(is_pure ? level : fine_level, is_pure ? centre - 0.5 : corner,
                                                         is_pure ? vec2(1.0) : extent);
        i += share.x == 0.0 ? 2 : 1;
    } while (!all_are_pure && i < (share.y == 0.0 ? 2 : 4));
    return sum;
}

vec4 s2d_shrunk_texel(vec2 uv) {
    vec2 sides = s2d_v_data.zw - s2d_v_data.xy + 1e6 * s2d_open_axes();
    // At least four cells of the fine level span the region, so that some are pure.
    int coarsest_fine_level = int(max(log2(min(sides.x, sides.y) + 0.5) - 2.0, 0.0));
    float level = min(s2d_level, ceil(log2(max(sides.x, sides.y))));
    vec4 sum = vec4(0.0);
    float whole = floor(level);
    do
        sum += s2d_filter_level(int(whole), coarsest_fine_level, uv) * (1.0 - abs(whole - level));
    while (whole++ < level);
    return sum;
}
