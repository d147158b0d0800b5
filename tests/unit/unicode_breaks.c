/* Unicode's own test files, in full. Debian's unicode-data has them. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

#include "support/harness.h"
#include "text/unicode/breaks.h"

enum { MAX_CODES = 256 };

typedef struct {
    uint32_t codes[MAX_CODES];
    bool breaks[MAX_CODES + 1]; /* before each */
    size_t count;
    char line[1 << 13];
} break_case;

static FILE *open_cases(const char *name) {
    char path[128];
    snprintf(path, sizeof path, "/usr/share/unicode/auxiliary/%s.txt", name);
    FILE *file = fopen(path, "r");
    char heading[128] = "";
    if (file && fgets(heading, sizeof heading, file) && strstr(heading, "-15.0."))
        return file;
    if (file)
        fclose(file);
    print_message("%s is missing, or not of the tables' version.\n", path);
    skip();
    return NULL;
}

/* A case reads "÷ 0061 × 0308 ÷ # comment". */
static bool read_case(FILE *file, break_case *out) {
    do
        if (!fgets(out->line, sizeof out->line, file))
            return false;
    while (out->line[0] == '#');
    out->line[strcspn(out->line, "\t")] = 0;
    char *next = out->line;
    for (out->count = 0; next[strlen("÷")] == ' '; out->count++, next++) {
        assert_true(out->count < MAX_CODES);
        out->breaks[out->count] = strncmp(next, "÷", strlen("÷")) == 0;
        out->codes[out->count] = (uint32_t)strtoul(next + strlen("÷"), &next, 16);
    }
    return true;
}

static void every_grapheme_break_is_right(void **state) {
    (void)state;
    FILE *file = open_cases("GraphemeBreakTest");
    int cases = 0;
    for (break_case test; read_case(file, &test); cases++) {
        s2di_grapheme_reader reader = {0};
        for (size_t i = 0; i < test.count; i++)
            if (s2di_continues_grapheme(&reader, s2di_properties_of(test.codes[i])) == test.breaks[i])
                fail_msg("before code %zu of %s", i, test.line);
    }
    fclose(file);
    assert_int_equal(cases, 602);
}

/* False for a case that a C string of UTF-8 cannot hold. */
static bool encode(const break_case *test, char *out, size_t offsets[MAX_CODES + 1]) {
    mbstate_t state = {0};
    offsets[0] = 0;
    for (size_t i = 0; i < test->count; i++) {
        const size_t bytes = c32rtomb(out + offsets[i], test->codes[i], &state);
        if (test->codes[i] == 0 || bytes == (size_t)-1)
            return false;
        offsets[i + 1] = offsets[i] + bytes;
    }
    out[offsets[test->count]] = 0;
    return true;
}

TEST(the_caret_steps_from_each_grapheme_break_to_the_next) {
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    FILE *file = open_cases("GraphemeBreakTest");
    int cases = 0;
    for (break_case test; read_case(file, &test);) {
        char text[4 * MAX_CODES + 1];
        size_t offsets[MAX_CODES + 1] = {0};
        if (!encode(&test, text, offsets))
            continue;
        cases++;
        for (size_t i = 0; i < test.count; i++)
            if ((s2d_text_step(gc, text, NULL, offsets[i], 0) == offsets[i]) != test.breaks[i])
                fail_msg("before code %zu of %s", i, test.line);
    }
    fclose(file);
    assert_int_equal(cases, 602);
}

static void every_line_break_is_right(void **state) {
    (void)state;
    FILE *file = open_cases("LineBreakTest");
    int cases = 0;
    for (break_case test; read_case(file, &test); cases++) {
        s2di_line_reader reader = {0};
        for (size_t i = 0; i < test.count; i++)
            if (s2di_may_start_line(&reader, test.codes + i, test.codes + test.count) != test.breaks[i])
                fail_msg("before code %zu of %s", i, test.line);
    }
    fclose(file);
    assert_int_equal(cases, 7654);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_grapheme_break_is_right),
        ENTRY(the_caret_steps_from_each_grapheme_break_to_the_next),
        cmocka_unit_test(every_line_break_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
