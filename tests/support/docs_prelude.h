/* What a code block in the docs may use without including it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simple2d/simple2d.h>
