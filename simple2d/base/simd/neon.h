/* The 64-bit NEON back end. Include simd.h, not this. */
#ifndef S2DI_SIMD_NEON_H
#define S2DI_SIMD_NEON_H

#include <arm_neon.h>

typedef float32x4_t s2di_v4;

#define S2DI_V4_SHUFFLE(a, b, i, j, k, l)                                                                              \
    s2di_v4_set(vgetq_lane_f32(a, i), vgetq_lane_f32(a, j), vgetq_lane_f32(b, k), vgetq_lane_f32(b, l))

S2DI_INLINE s2di_v4 s2di_v4_load(const void *from) {
    return vreinterpretq_f32_u8(vld1q_u8(from));
}

S2DI_INLINE void s2di_v4_store(void *to, s2di_v4 v) {
    vst1q_u8(to, vreinterpretq_u8_f32(v));
}

S2DI_INLINE s2di_v4 s2di_v4_load_low(const void *from) {
    return vreinterpretq_f32_u8(vcombine_u8(vld1_u8(from), vdup_n_u8(0)));
}

S2DI_INLINE s2di_v4 s2di_v4_set(float x, float y, float z, float w) {
    return vsetq_lane_f32(w, vsetq_lane_f32(z, vsetq_lane_f32(y, vdupq_n_f32(x), 1), 2), 3);
}

S2DI_INLINE s2di_v4 s2di_v4_load_argument(const void *from) {
    return s2di_v4_load(from);
}

S2DI_INLINE s2di_v4 s2di_v4_load_one(const float *from) {
    return s2di_v4_set(*from, 0, 0, 0);
}

S2DI_INLINE s2di_v4 s2di_v4_splat(float value) {
    return vdupq_n_f32(value);
}

S2DI_INLINE s2di_v4 s2di_v4_from_halves(uint64_t low, uint64_t high) {
    return vcombine_f32(vcreate_f32(low), vcreate_f32(high));
}

S2DI_INLINE float s2di_v4_first(s2di_v4 v) {
    return vgetq_lane_f32(v, 0);
}

S2DI_INLINE uint32_t s2di_v4_first_bits(s2di_v4 v) {
    return vgetq_lane_u32(vreinterpretq_u32_f32(v), 0);
}

S2DI_INLINE s2di_v4 s2di_v4_add(s2di_v4 a, s2di_v4 b) {
    return vaddq_f32(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_sub(s2di_v4 a, s2di_v4 b) {
    return vsubq_f32(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_mul(s2di_v4 a, s2di_v4 b) {
    return vmulq_f32(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_div(s2di_v4 a, s2di_v4 b) {
    return vdivq_f32(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_sqrt(s2di_v4 v) {
    return vsqrtq_f32(v);
}

S2DI_INLINE s2di_v4 s2di_v4_min(s2di_v4 a, s2di_v4 b) {
    return vminq_f32(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_max(s2di_v4 a, s2di_v4 b) {
    return vmaxq_f32(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_and(s2di_v4 a, s2di_v4 b) {
    return vreinterpretq_f32_u32(vandq_u32(vreinterpretq_u32_f32(a), vreinterpretq_u32_f32(b)));
}

S2DI_INLINE s2di_v4 s2di_v4_or(s2di_v4 a, s2di_v4 b) {
    return vreinterpretq_f32_u32(vorrq_u32(vreinterpretq_u32_f32(a), vreinterpretq_u32_f32(b)));
}

S2DI_INLINE s2di_v4 s2di_v4_xor(s2di_v4 a, s2di_v4 b) {
    return vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(a), vreinterpretq_u32_f32(b)));
}

S2DI_INLINE int s2di_v4_signs(s2di_v4 v) {
    static const int32_t places[4] = {0, 1, 2, 3};
    return (int)vaddvq_u32(vshlq_u32(vshrq_n_u32(vreinterpretq_u32_f32(v), 31), vld1q_s32(places)));
}

S2DI_INLINE s2di_v4 s2di_v4_where_less(s2di_v4 a, s2di_v4 b) {
    return vreinterpretq_f32_u32(vcltq_f32(a, b));
}

S2DI_INLINE s2di_v4 s2di_v4_where_equal(s2di_v4 a, s2di_v4 b) {
    return vreinterpretq_f32_u32(vceqq_f32(a, b));
}

S2DI_INLINE s2di_v4 s2di_v4_truncate(s2di_v4 v) {
    return vreinterpretq_f32_s32(vcvtq_s32_f32(v));
}

S2DI_INLINE s2di_v4 s2di_v4_to_float(s2di_v4 v) {
    return vcvtq_f32_s32(vreinterpretq_s32_f32(v));
}

S2DI_INLINE s2di_v4 s2di_v4_add_int(s2di_v4 a, s2di_v4 b) {
    return vreinterpretq_f32_u32(vaddq_u32(vreinterpretq_u32_f32(a), vreinterpretq_u32_f32(b)));
}

S2DI_INLINE s2di_v4 s2di_v4_top_byte(s2di_v4 v) {
    return vreinterpretq_f32_u32(vshrq_n_u32(vreinterpretq_u32_f32(v), 24));
}

S2DI_INLINE s2di_v4 s2di_v4_scale_bytes(s2di_v4 v, s2di_v4 shares) {
    const uint8x16_t bytes = vreinterpretq_u8_f32(v);
    const uint8x16_t spread = vreinterpretq_u8_u32(vmulq_n_u32(vreinterpretq_u32_f32(shares), 0x01010101));
    const uint16x8_t low = vmull_u8(vget_low_u8(bytes), vget_low_u8(spread)), high = vmull_high_u8(bytes, spread);
    return vreinterpretq_f32_u8(
        vcombine_u8(vraddhn_u16(low, vrshrq_n_u16(low, 8)), vraddhn_u16(high, vrshrq_n_u16(high, 8))));
}

S2DI_INLINE s2di_v4 s2di_v4_narrow(s2di_v4 v) {
    const uint16x4_t narrow = vmovn_u32(vreinterpretq_u32_f32(v));
    return vreinterpretq_f32_u16(vcombine_u16(narrow, narrow));
}

S2DI_INLINE s2di_v4 s2di_v4_zip_low(s2di_v4 a, s2di_v4 b) {
    return vzip1q_f32(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_zip_high(s2di_v4 a, s2di_v4 b) {
    return vzip2q_f32(a, b);
}

#endif
