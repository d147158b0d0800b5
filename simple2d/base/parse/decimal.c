#include "base/parse/decimal.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *after_sign(const char *text) {
    return text + (*text == '+' || *text == '-');
}

/* Digits past a double's precision only count towards the exponent. */
static const char *read_digits(const char *text, double *value, double *dropped) {
    for (; is_digit(*text); text++) {
        if (*value < 1e18)
            *value = *value * 10 + (*text - '0');
        else
            ++*dropped;
    }
    return text;
}

/* Exact up to 10^22. In a browser, pow would add 6 KB of tables to every program. */
static double power_of_ten(double exponent) {
    double power = 1;
    for (int done = 0; done < exponent && power < HUGE_VAL; done++)
        power *= 10;
    return power;
}

const char *s2di_read_decimal(const char *text, double *out) {
    const char *next = after_sign(text);
    if (!is_digit(next[*next == '.']))
        return NULL;
    double value = 0;
    double exponent = 0;
    next = read_digits(next, &value, &exponent);
    if (*next == '.') {
        const char *fraction = next + 1;
        next = read_digits(fraction, &value, &exponent);
        exponent -= (double)(next - fraction);
    }
    if ((*next == 'e' || *next == 'E') && is_digit(*after_sign(next + 1))) {
        const double sign = next[1] == '-' ? -1 : 1;
        double written = 0;
        next = read_digits(after_sign(next + 1), &written, &(double){0});
        exponent += sign * written;
    }
    if (exponent != 0 && value != 0) /* a negative power of ten is not exact */
        value = exponent > 0 ? value * power_of_ten(exponent) : value / power_of_ten(-exponent);
    *out = *text == '-' ? -value : value;
    return next;
}

double s2di_decimal_of(const char *text) {
    double number = 0;
    const char *rest = text ? s2di_read_decimal(text + strspn(text, " \t"), &number) : NULL;
    return rest && rest[strspn(rest, " \t")] == '\0' ? number : (double)NAN;
}
