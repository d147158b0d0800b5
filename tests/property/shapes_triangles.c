/* Polygons with many peaks, valleys, holes and ties must become triangles that cover them exactly once. */
#include <math.h>

#include "path/vec2.h"
#include "support/coverage.h"
#include "support/random.h"

enum { SIZE = 256, CELL = 32, HOLE_POINTS = 9, OUTSIDE_POINTS = 24, MAX_CONTOURS = 17 };

static double area_of(s2d_contour contour) {
    double doubled = 0;
    for (size_t i = 2; i < contour.count; i++)
        doubled += s2di_doubled_area(contour.points[0], contour.points[i - 1], contour.points[i]);
    return fabs(doubled) / 2;
}

/* A jagged star. Points on a coarse grid make many of them level with each other, or in line. */
static s2d_contour make_star(random_source *random, s2d_vec2 *points, size_t count, s2d_vec2 center, s2d_vec2 radii,
                             float grid) {
    for (size_t i = 0; i < count; i++) {
        const float angle = 2 * S2DI_PI * (float)i / (float)count;
        const float radius = random_between(random, radii.x, radii.y);
        points[i] = VEC2(center.x + roundf(radius * cosf(angle) / grid) * grid,
                         center.y + roundf(radius * sinf(angle) / grid) * grid);
    }
    return (s2d_contour){points, count};
}

TEST(triangles_cover_a_polygon_with_holes_once) {
    enum { POLYGONS = 200 };
    int tessellated = 0;
    for (uint64_t seed = 0; seed < POLYGONS; seed++) {
        random_source random = {seed};
        const float grid = seed % 2 ? 2 : 0.01F;
        s2d_vec2 points[MAX_CONTOURS][OUTSIDE_POINTS];
        s2d_contour contours[MAX_CONTOURS];
        contours[0] = make_star(&random, points[0], OUTSIDE_POINTS, VEC2(128, 128), VEC2(96, 127), grid);
        double area = area_of(contours[0]);
        size_t count = 1;
        for (int y = 80; y <= 176; y += CELL) {
            for (int x = 80; x <= 176; x += CELL) {
                if (random_below(&random, 4) == 0)
                    continue;
                contours[count] =
                    make_star(&random, points[count], HOLE_POINTS, VEC2((float)x, (float)y), VEC2(6, 14), grid);
                area -= area_of(contours[count++]);
            }
        }
        start_frame(gc, SIZE, SIZE);
        s2d_fill_polygon_with_holes(gc, contours, count, RGBA(255, 255, 255, 85));
        const coverage found = measure_coverage(gc);
        assert_int_equal(found.brightest, 85);
        assert_float_equal((found.area * 3), area, 12);
        tessellated += s2d_get_stats(gc).vertices < 3 * (OUTSIDE_POINTS + count * HOLE_POINTS);
    }
    assert_in_range(tessellated, POLYGONS * 9 / 10, POLYGONS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(triangles_cover_a_polygon_with_holes_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
