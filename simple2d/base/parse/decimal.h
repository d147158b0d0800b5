/* Numbers in files. strtod would expect a decimal comma in half the world's locales. */
#ifndef S2DI_DECIMAL_H
#define S2DI_DECIMAL_H

/* Reads a sign, digits, a fraction and an exponent, all optional but for one digit. Returns what follows them, or NULL
 * if `text` does not start with a number. A very large number gives infinity. */
const char *s2di_read_decimal(const char *text, double *out);

/* NaN unless `text` is one number, with or without blanks around it. `text` may be NULL. */
double s2di_decimal_of(const char *text);

#endif
