/* The SSE2 back end. Include simd.h, not this. */
#ifndef S2DI_SIMD_SSE2_H
#define S2DI_SIMD_SSE2_H

#include <emmintrin.h>

typedef __m128 s2di_v4;

#define S2DI_V4_SHUFFLE(a, b, i, j, k, l) _mm_shuffle_ps(a, b, _MM_SHUFFLE(l, k, j, i))

S2DI_INLINE s2di_v4 s2di_v4_load(const void *from) {
    return _mm_loadu_ps(from);
}

S2DI_INLINE void s2di_v4_store(void *to, s2di_v4 v) {
    _mm_storeu_ps(to, v);
}

S2DI_INLINE s2di_v4 s2di_v4_load_low(const void *from) {
    return _mm_castsi128_ps(_mm_loadl_epi64(from));
}

S2DI_INLINE s2di_v4 s2di_v4_load_argument(const void *from) {
    double low = 0;
    double high = 0;
    memcpy(&low, from, sizeof low);
    memcpy(&high, (const char *)from + sizeof low, sizeof high);
#if defined(__GNUC__)
    __asm__("" : "+x"(low), "+x"(high)); /* or gcc stores the halves and loads them as one, which stalls */
#endif
    return _mm_castpd_ps(_mm_setr_pd(low, high));
}

S2DI_INLINE s2di_v4 s2di_v4_load_one(const float *from) {
    s2di_v4 v = _mm_load_ss(from);
#if defined(__GNUC__)
    __asm__("" : "+x"(v)); /* or the compiler may merge it with its neighbours, which is what callers are avoiding */
#endif
    return v;
}

S2DI_INLINE s2di_v4 s2di_v4_set(float x, float y, float z, float w) {
    return _mm_setr_ps(x, y, z, w);
}

S2DI_INLINE s2di_v4 s2di_v4_splat(float value) {
    return _mm_set1_ps(value);
}

S2DI_INLINE s2di_v4 s2di_v4_from_halves(uint64_t low, uint64_t high) {
    return _mm_castsi128_ps(_mm_set_epi64x((int64_t)high, (int64_t)low));
}

S2DI_INLINE float s2di_v4_first(s2di_v4 v) {
    return _mm_cvtss_f32(v);
}

S2DI_INLINE uint32_t s2di_v4_first_bits(s2di_v4 v) {
    return (uint32_t)_mm_cvtsi128_si32(_mm_castps_si128(v));
}

S2DI_INLINE s2di_v4 s2di_v4_add(s2di_v4 a, s2di_v4 b) {
    return _mm_add_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_sub(s2di_v4 a, s2di_v4 b) {
    return _mm_sub_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_mul(s2di_v4 a, s2di_v4 b) {
    return _mm_mul_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_div(s2di_v4 a, s2di_v4 b) {
    return _mm_div_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_sqrt(s2di_v4 v) {
    return _mm_sqrt_ps(v);
}

S2DI_INLINE s2di_v4 s2di_v4_min(s2di_v4 a, s2di_v4 b) {
    return _mm_min_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_max(s2di_v4 a, s2di_v4 b) {
    return _mm_max_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_and(s2di_v4 a, s2di_v4 b) {
    return _mm_and_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_or(s2di_v4 a, s2di_v4 b) {
    return _mm_or_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_xor(s2di_v4 a, s2di_v4 b) {
    return _mm_xor_ps(a, b);
}

S2DI_INLINE int s2di_v4_signs(s2di_v4 v) {
    return _mm_movemask_ps(v);
}

S2DI_INLINE s2di_v4 s2di_v4_where_less(s2di_v4 a, s2di_v4 b) {
    return _mm_cmplt_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_where_equal(s2di_v4 a, s2di_v4 b) {
    return _mm_cmpeq_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_truncate(s2di_v4 v) {
    return _mm_castsi128_ps(_mm_cvttps_epi32(v));
}

S2DI_INLINE s2di_v4 s2di_v4_to_float(s2di_v4 v) {
    return _mm_cvtepi32_ps(_mm_castps_si128(v));
}

S2DI_INLINE s2di_v4 s2di_v4_add_int(s2di_v4 a, s2di_v4 b) {
    return _mm_castsi128_ps(_mm_add_epi32(_mm_castps_si128(a), _mm_castps_si128(b)));
}

S2DI_INLINE s2di_v4 s2di_v4_top_byte(s2di_v4 v) {
    return _mm_castsi128_ps(_mm_srli_epi32(_mm_castps_si128(v), 24));
}

S2DI_INLINE __m128i s2di_scale_words(__m128i words, __m128i shares) {
    return _mm_mulhi_epu16(_mm_add_epi16(_mm_mullo_epi16(words, shares), _mm_set1_epi16(128)), _mm_set1_epi16(257));
}

S2DI_INLINE s2di_v4 s2di_v4_scale_bytes(s2di_v4 v, s2di_v4 shares) {
    const __m128i twice = _mm_or_si128(_mm_castps_si128(shares), _mm_slli_epi32(_mm_castps_si128(shares), 16));
    const __m128i even = s2di_scale_words(_mm_and_si128(_mm_castps_si128(v), _mm_set1_epi16(255)), twice);
    const __m128i odd = s2di_scale_words(_mm_srli_epi16(_mm_castps_si128(v), 8), twice);
    return _mm_castsi128_ps(_mm_or_si128(even, _mm_slli_epi16(odd, 8)));
}

S2DI_INLINE s2di_v4 s2di_v4_narrow(s2di_v4 v) {
    return _mm_castsi128_ps(_mm_packs_epi32(_mm_castps_si128(v), _mm_castps_si128(v)));
}

S2DI_INLINE s2di_v4 s2di_v4_zip_low(s2di_v4 a, s2di_v4 b) {
    return _mm_unpacklo_ps(a, b);
}

S2DI_INLINE s2di_v4 s2di_v4_zip_high(s2di_v4 a, s2di_v4 b) {
    return _mm_unpackhi_ps(a, b);
}

#endif
