/* The WebAssembly back end. Include simd.h, not this. */
#ifndef S2DI_SIMD_WASM_H
#define S2DI_SIMD_WASM_H

#include <wasm_simd128.h>

typedef v128_t s2di_v4;

#define S2DI_V4_SHUFFLE(a, b, i, j, k, l) wasm_i32x4_shuffle(a, b, i, j, (k) + 4, (l) + 4)

S2DI_INLINE s2di_v4 s2di_v4_load(const void *from) {
    return wasm_v128_load(from);
}

S2DI_INLINE void s2di_v4_store(void *to, s2di_v4 v) {
    wasm_v128_store(to, v);
}

S2DI_INLINE s2di_v4 s2di_v4_load_low(const void *from) {
    return wasm_v128_load64_zero(from);
}

S2DI_INLINE s2di_v4 s2di_v4_load_argument(const void *from) {
    return s2di_v4_load(from);
}

S2DI_INLINE s2di_v4 s2di_v4_load_one(const float *from) {
    return wasm_v128_load32_zero(from);
}

S2DI_INLINE s2di_v4 s2di_v4_set(float x, float y, float z, float w) {
    s2di_v4 v = wasm_f32x4_make(x, y, z, w);
#if __clang_major__ < 15 /* which can loop for ever over a product with a partly constant vector */
    if (!__builtin_constant_p(x + y + z + w))
        __asm__("" : "+r"(v));
#endif
    return v;
}

S2DI_INLINE s2di_v4 s2di_v4_splat(float value) {
    return wasm_f32x4_splat(value);
}

S2DI_INLINE s2di_v4 s2di_v4_from_halves(uint64_t low, uint64_t high) {
    return wasm_i64x2_make((int64_t)low, (int64_t)high);
}

S2DI_INLINE float s2di_v4_first(s2di_v4 v) {
    return wasm_f32x4_extract_lane(v, 0);
}

S2DI_INLINE uint32_t s2di_v4_first_bits(s2di_v4 v) {
    return (uint32_t)wasm_i32x4_extract_lane(v, 0);
}

S2DI_INLINE s2di_v4 s2di_v4_add(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_add(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_sub(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_sub(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_mul(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_mul(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_div(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_div(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_sqrt(s2di_v4 v) {
    return wasm_f32x4_sqrt(v);
}

/* The plain min and max take several instructions on x86, to get NaN right. */
S2DI_INLINE s2di_v4 s2di_v4_min(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_pmin(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_max(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_pmax(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_and(s2di_v4 a, s2di_v4 b) {
    return wasm_v128_and(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_or(s2di_v4 a, s2di_v4 b) {
    return wasm_v128_or(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_xor(s2di_v4 a, s2di_v4 b) {
    return wasm_v128_xor(a, b);
}

S2DI_INLINE int s2di_v4_signs(s2di_v4 v) {
    return (int)wasm_i32x4_bitmask(v);
}

S2DI_INLINE s2di_v4 s2di_v4_where_less(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_lt(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_where_equal(s2di_v4 a, s2di_v4 b) {
    return wasm_f32x4_eq(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_truncate(s2di_v4 v) {
    return wasm_i32x4_trunc_sat_f32x4(v);
}

S2DI_INLINE s2di_v4 s2di_v4_to_float(s2di_v4 v) {
    return wasm_f32x4_convert_i32x4(v);
}

S2DI_INLINE s2di_v4 s2di_v4_add_int(s2di_v4 a, s2di_v4 b) {
    return wasm_i32x4_add(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_top_byte(s2di_v4 v) {
    return wasm_u32x4_shr(v, 24);
}

S2DI_INLINE v128_t s2di_scale_words(v128_t words, v128_t shares) {
    const v128_t product = wasm_i16x8_add(wasm_i16x8_mul(words, shares), wasm_i16x8_splat(128));
    return wasm_u16x8_shr(wasm_i16x8_add(product, wasm_u16x8_shr(product, 8)), 8);
}

S2DI_INLINE s2di_v4 s2di_v4_scale_bytes(s2di_v4 v, s2di_v4 shares) {
    const v128_t twice = wasm_v128_or(shares, wasm_i32x4_shl(shares, 16));
    return wasm_v128_or(s2di_scale_words(wasm_v128_and(v, wasm_i16x8_splat(255)), twice),
                        wasm_i16x8_shl(s2di_scale_words(wasm_u16x8_shr(v, 8), twice), 8));
}

S2DI_INLINE s2di_v4 s2di_v4_narrow(s2di_v4 v) {
    return wasm_i16x8_narrow_i32x4(v, v);
}

S2DI_INLINE s2di_v4 s2di_v4_zip_low(s2di_v4 a, s2di_v4 b) {
    return wasm_i32x4_shuffle(a, b, 0, 4, 1, 5);
}

S2DI_INLINE s2di_v4 s2di_v4_zip_high(s2di_v4 a, s2di_v4 b) {
    return wasm_i32x4_shuffle(a, b, 2, 6, 3, 7);
}

#endif
