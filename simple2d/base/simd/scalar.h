/* The back end in plain C, for little-endian machines. Include simd.h, not this. */
#ifndef S2DI_SIMD_SCALAR_H
#define S2DI_SIMD_SCALAR_H

#include <math.h>

typedef union {
    float f[4];
    uint32_t u[4];
    uint8_t bytes[16];
    uint64_t halves[2];
} s2di_v4;

#define S2DI_V4_SHUFFLE(a, b, i, j, k, l) ((s2di_v4){.u = {(a).u[i], (a).u[j], (b).u[k], (b).u[l]}})

#define S2DI_EACH_LANE(member, expression)                                                                             \
    s2di_v4 result;                                                                                                    \
    for (int i = 0; i < 4; i++)                                                                                        \
        result.member[i] = (expression);                                                                               \
    return result

S2DI_INLINE s2di_v4 s2di_v4_load(const void *from) {
    s2di_v4 v;
    memcpy(&v, from, sizeof v);
    return v;
}

S2DI_INLINE void s2di_v4_store(void *to, s2di_v4 v) {
    memcpy(to, &v, sizeof v);
}

S2DI_INLINE s2di_v4 s2di_v4_load_low(const void *from) {
    s2di_v4 v = {.u = {0}};
    memcpy(&v, from, sizeof v / 2);
    return v;
}

S2DI_INLINE s2di_v4 s2di_v4_set(float x, float y, float z, float w) {
    return (s2di_v4){.f = {x, y, z, w}};
}

S2DI_INLINE s2di_v4 s2di_v4_load_argument(const void *from) {
    return s2di_v4_load(from);
}

S2DI_INLINE s2di_v4 s2di_v4_load_one(const float *from) {
    return s2di_v4_set(*from, 0, 0, 0);
}

S2DI_INLINE s2di_v4 s2di_v4_splat(float value) {
    return s2di_v4_set(value, value, value, value);
}

S2DI_INLINE s2di_v4 s2di_v4_from_halves(uint64_t low, uint64_t high) {
    return (s2di_v4){.halves = {low, high}};
}

S2DI_INLINE float s2di_v4_first(s2di_v4 v) {
    return v.f[0];
}

S2DI_INLINE uint32_t s2di_v4_first_bits(s2di_v4 v) {
    return v.u[0];
}

S2DI_INLINE s2di_v4 s2di_v4_add(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(f, a.f[i] + b.f[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_sub(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(f, a.f[i] - b.f[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_mul(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(f, a.f[i] * b.f[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_div(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(f, a.f[i] / b.f[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_sqrt(s2di_v4 v) {
    S2DI_EACH_LANE(f, sqrtf(v.f[i]));
}

S2DI_INLINE s2di_v4 s2di_v4_min(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(f, a.f[i] < b.f[i] ? a.f[i] : b.f[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_max(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(f, a.f[i] > b.f[i] ? a.f[i] : b.f[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_and(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(u, a.u[i] & b.u[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_or(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(u, a.u[i] | b.u[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_xor(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(u, a.u[i] ^ b.u[i]);
}

S2DI_INLINE int s2di_v4_signs(s2di_v4 v) {
    return (int)(v.u[0] >> 31 | v.u[1] >> 31 << 1 | v.u[2] >> 31 << 2 | v.u[3] >> 31 << 3);
}

S2DI_INLINE s2di_v4 s2di_v4_where_less(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(u, a.f[i] < b.f[i] ? UINT32_MAX : 0);
}

S2DI_INLINE s2di_v4 s2di_v4_where_equal(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(u, a.f[i] == b.f[i] ? UINT32_MAX : 0);
}

S2DI_INLINE s2di_v4 s2di_v4_truncate(s2di_v4 v) {
    S2DI_EACH_LANE(u, (uint32_t)(int32_t)v.f[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_to_float(s2di_v4 v) {
    S2DI_EACH_LANE(f, (float)(int32_t)v.u[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_add_int(s2di_v4 a, s2di_v4 b) {
    S2DI_EACH_LANE(u, a.u[i] + b.u[i]);
}

S2DI_INLINE s2di_v4 s2di_v4_top_byte(s2di_v4 v) {
    S2DI_EACH_LANE(u, v.u[i] >> 24);
}

S2DI_INLINE s2di_v4 s2di_v4_scale_bytes(s2di_v4 v, s2di_v4 shares) {
    for (size_t i = 0; i < sizeof v.bytes; i++)
        v.bytes[i] = (uint8_t)((v.bytes[i] * shares.u[i / 4] + 127) / 255);
    return v;
}

S2DI_INLINE s2di_v4 s2di_v4_narrow(s2di_v4 v) {
    S2DI_EACH_LANE(u, (v.u[i * 2 % 4] & 0xFFFF) | v.u[i * 2 % 4 + 1] << 16);
}

S2DI_INLINE s2di_v4 s2di_v4_zip_low(s2di_v4 a, s2di_v4 b) {
    return (s2di_v4){.u = {a.u[0], b.u[0], a.u[1], b.u[1]}};
}

S2DI_INLINE s2di_v4 s2di_v4_zip_high(s2di_v4 a, s2di_v4 b) {
    return (s2di_v4){.u = {a.u[2], b.u[2], a.u[3], b.u[3]}};
}

#endif
