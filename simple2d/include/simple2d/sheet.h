#ifndef S2D_SHEET_H
#define S2D_SHEET_H

#include <simple2d/types.h>

#endif
