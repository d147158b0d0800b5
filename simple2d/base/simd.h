/* Four 32-bit lanes over SSE2, NEON, WebAssembly's SIMD or plain C. One type serves floats and integers; the operation
 * says which. */
#ifndef S2DI_SIMD_H
#define S2DI_SIMD_H

#include <stdint.h>
#include <string.h>

#include "base/compiler.h"

/* Each back end gives:
 *   load, store            16 bytes, at any alignment
 *   load_argument          the same load, of four floats that were passed by value
 *   load_low               8 bytes into lanes 0 and 1, and zero above
 *   load_one               one float into lane 0, and zero above
 *   set, splat             from floats
 *   from_halves            from two 64-bit words, low then high
 *   first, first_bits      lane 0 as a float, and as an integer
 *   add, sub, mul, div     on floats
 *   sqrt                   on floats
 *   min, max               on floats; NaN gives an unspecified lane
 *   and, or, xor           on bits
 *   where_less             all bits set in each lane where a < b
 *   where_equal            the same for a == b; both compare floats, and are false for NaN
 *   truncate, to_float     between floats that fit and int32
 *   add_int                on int32, wrapping
 *   signs                  the top bit of each lane, as a 4-bit mask, lane 0 lowest
 *   top_byte               of each lane, as an int32
 *   scale_bytes            each byte times its lane's share, an int32 out of 255, rounded
 *   narrow                 four int32 from -32768 to 32767 as four int16 in lanes 0 and 1, and again in 2 and 3
 *   zip_low, zip_high      (a0, b0, a1, b1) and (a2, b2, a3, b3)
 *   S2DI_V4_SHUFFLE        (a[i], a[j], b[k], b[l]) for constant lanes */
#if !defined(S2DI_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include "base/simd/sse2.h"
#elif !defined(S2DI_NO_SIMD) && (defined(__aarch64__) || defined(_M_ARM64))
#include "base/simd/neon.h"
#elif !defined(S2DI_NO_SIMD) && defined(__wasm_simd128__)
#include "base/simd/wasm.h"
#else
#include "base/simd/scalar.h"
#endif

enum { S2DI_ALL_LANES = 15 };

#define S2DI_V4_SWIZZLE(v, i, j, k, l) S2DI_V4_SHUFFLE(v, v, i, j, k, l)

S2DI_INLINE int s2di_v4_equal(s2di_v4 a, s2di_v4 b) {
    return s2di_v4_signs(s2di_v4_where_equal(a, b));
}

S2DI_INLINE int s2di_v4_less(s2di_v4 a, s2di_v4 b) {
    return s2di_v4_signs(s2di_v4_where_less(a, b));
}

S2DI_INLINE s2di_v4 s2di_v4_splat_bits(uint32_t bits) {
    const uint64_t pair = (uint64_t)bits << 32 | bits;
    return s2di_v4_from_halves(pair, pair);
}

S2DI_INLINE s2di_v4 s2di_v4_abs(s2di_v4 v) {
    return s2di_v4_and(v, s2di_v4_splat_bits(0x7FFFFFFFU));
}

/* Two floats, as (x, y, x, y). */
S2DI_INLINE s2di_v4 s2di_v4_load_pair(const void *pair) {
    const s2di_v4 low = s2di_v4_load_low(pair);
    return S2DI_V4_SWIZZLE(low, 0, 1, 0, 1);
}

/* a b + c, rounded twice on every machine. */
S2DI_INLINE s2di_v4 s2di_v4_mul_add(s2di_v4 a, s2di_v4 b, s2di_v4 c) {
    return s2di_v4_add(s2di_v4_mul(a, b), c);
}

#endif
