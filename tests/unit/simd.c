/* Every vector operation against plain C. It needs no library, so that it can run on another processor's emulator. */
#include <stdio.h>

#include "base/rotation.h"
#include "support/random.h"

typedef union {
    float f[4];
    uint32_t u[4];
    uint64_t halves[2];
} lanes;

static int passed, failed;

static void check(bool holds, const char *what) {
    passed += holds;
    if (!holds && failed++ < 20)
        printf("wrong: %s\n", what);
}

static lanes lanes_of(s2di_v4 v) {
    lanes result;
    s2di_v4_store(&result, v);
    return result;
}

#define CHECK(condition) check(condition, #condition)
#define CHECK_LANES(operation, member, expected)                                                                       \
    for (int i = 0; i < 4; i++)                                                                                        \
    check(lanes_of(operation).member[i] == (expected), #operation)
#define CHECK_MASK(operation, expected)                                                                                \
    for (int i = 0; i < 4; i++)                                                                                        \
    check((operation) >> 4 == 0 && ((operation) >> i & 1) == (int)(expected), #operation)

static void check_floats(lanes a, lanes b) {
    const s2di_v4 x = s2di_v4_load(&a), y = s2di_v4_load(&b);
    CHECK_LANES(s2di_v4_set(a.f[0], a.f[1], a.f[2], a.f[3]), f, a.f[i]);
    CHECK_LANES(s2di_v4_splat(a.f[1]), f, a.f[1]);
    CHECK(s2di_v4_first(x) == a.f[0]);
    CHECK_LANES(s2di_v4_add(x, y), f, a.f[i] + b.f[i]);
    CHECK_LANES(s2di_v4_sub(x, y), f, a.f[i] - b.f[i]);
    CHECK_LANES(s2di_v4_mul(x, y), f, a.f[i] * b.f[i]);
    CHECK_LANES(s2di_v4_div(x, s2di_v4_splat(3)), f, a.f[i] / 3);
    CHECK_LANES(s2di_v4_sqrt(s2di_v4_abs(x)), f, sqrtf(fabsf(a.f[i])));
    CHECK_LANES(s2di_v4_load_one(&a.f[1]), f, i == 0 ? a.f[1] : 0);
    CHECK_LANES(s2di_v4_min(x, y), f, fminf(a.f[i], b.f[i]));
    CHECK_LANES(s2di_v4_max(x, y), f, fmaxf(a.f[i], b.f[i]));
    CHECK_LANES(s2di_v4_abs(x), f, fabsf(a.f[i]));
    CHECK_LANES(s2di_v4_truncate(x), u, (uint32_t)(int32_t)a.f[i]);
    const volatile lanes product = lanes_of(s2di_v4_mul(x, y)); /* so that it is rounded before the sum */
    CHECK_LANES(s2di_v4_mul_add(x, y, x), f, product.f[i] + a.f[i]);
}

/* Any bits will do here, NaN among them. */
static void check_bits(lanes a, lanes b) {
    const s2di_v4 x = s2di_v4_load(&a), y = s2di_v4_load(&b);
    CHECK_LANES(s2di_v4_from_halves(a.halves[0], a.halves[1]), u, a.u[i]);
    CHECK_LANES(s2di_v4_splat_bits(a.u[2]), u, a.u[2]);
    CHECK(s2di_v4_first_bits(x) == a.u[0]);
    CHECK_LANES(s2di_v4_and(x, y), u, a.u[i] & b.u[i]);
    CHECK_LANES(s2di_v4_or(x, y), u, a.u[i] | b.u[i]);
    CHECK_LANES(s2di_v4_xor(x, y), u, a.u[i] ^ b.u[i]);
    CHECK_LANES(s2di_v4_add_int(x, y), u, a.u[i] + b.u[i]);
    CHECK_LANES(s2di_v4_top_byte(x), u, a.u[i] >> 24);
    for (int shift = 0; shift < 32; shift += 8)
        for (int i = 0; i < 4; i++)
            CHECK((lanes_of(s2di_v4_scale_bytes(x, s2di_v4_top_byte(y))).u[i] >> shift & 255) ==
                  ((a.u[i] >> shift & 255) * (b.u[i] >> 24) + 127) / 255);
    CHECK_LANES(s2di_v4_to_float(x), f, (float)(int32_t)a.u[i]);
    CHECK_MASK(s2di_v4_signs(x), a.u[i] >> 31);
    CHECK_MASK(s2di_v4_less(x, y), a.f[i] < b.f[i]);
    CHECK_MASK(s2di_v4_equal(x, y), a.f[i] == b.f[i]);
    CHECK_LANES(s2di_v4_zip_low(x, y), u, (i % 2 ? b : a).u[i / 2]);
    CHECK_LANES(s2di_v4_zip_high(x, y), u, (i % 2 ? b : a).u[2 + i / 2]);
    CHECK_LANES(S2DI_V4_SHUFFLE(x, y, 3, 2, 1, 0), u, (i < 2 ? a : b).u[3 - i]);
    CHECK_LANES(S2DI_V4_SWIZZLE(x, 1, 2, 3, 0), u, a.u[(i + 1) % 4]);
    CHECK_LANES(s2di_v4_narrow(s2di_v4_and(x, s2di_v4_splat_bits(0x7FFF))), u,
                (a.u[i * 2 % 4] & 0x7FFF) | (a.u[i * 2 % 4 + 1] & 0x7FFF) << 16);

    uint8_t unaligned[sizeof a + 1];
    s2di_v4_store(unaligned + 1, x);
    CHECK_LANES(s2di_v4_load(unaligned + 1), u, a.u[i]);
    CHECK_LANES(s2di_v4_load_low(unaligned + 1), u, i < 2 ? a.u[i] : 0);
    CHECK_LANES(s2di_v4_load_pair(unaligned + 1), u, a.u[i % 2]);
}

static void check_rotations(random_source *random) {
    static s2di_rotation_table table;
    s2di_rotation_table_fill(&table);
    const float reaches[] = {0.01F, 7, 100, 4096, 1e9F};
    for (size_t i = 0; i < 20000; i++) {
        const float reach = reaches[i % S2DI_COUNT(reaches)], radians = random_between(random, -reach, reach);
        const lanes turn = lanes_of(s2di_rotation(&table, radians)),
                    exact = lanes_of(s2di_exact_rotation((double)radians));
        /* A large angle is itself known only to its last bit. */
        const float tolerance = 1e-6F + (fabsf(radians) < 4096 ? fabsf(radians) * 1.2e-7F : 0);
        for (int lane = 0; lane < 4; lane++)
            CHECK(fabsf(turn.f[lane] - exact.f[lane]) <= tolerance);
    }
    CHECK_LANES(s2di_rotation(&table, 0), f, i % 3 == 0 ? 1.0F : 0.0F);
    CHECK(isnan(s2di_v4_first(s2di_rotation(&table, NAN))) && isnan(s2di_v4_first(s2di_rotation(&table, INFINITY))));
}

int main(void) {
    random_source random = {1};
    for (int round = 0; round < 1000; round++) {
        lanes a, b;
        for (int i = 0; i < 4; i++) {
            a.f[i] = random_between(&random, -1000, 1000);
            b.f[i] = random_below(&random, 4) == 0 ? a.f[i] : random_between(&random, -1000, 1000);
        }
        check_floats(a, b);
        check_bits(a, b);
        for (int i = 0; i < 4; i++)
            a.u[i] = random_bits(&random);
        check_bits(a, b);
    }
    check_bits((lanes){.f = {NAN, -0.0F, INFINITY, -INFINITY}}, (lanes){.f = {NAN, 0, NAN, 1}});
    check_rotations(&random);
    printf("%d checks held and %d did not\n", passed, failed);
    return failed != 0;
}
