/* The table of methods. */
#include "rating/method.h"

extern const struct method elo_method, eso_method, glicko_method, iccf_method, icu_method,
    ladder_method, us_chess_method;

const struct method *const rating_methods[] = {
    &elo_method, &eso_method,    &glicko_method,   &iccf_method,
    &icu_method, &ladder_method, &us_chess_method, NULL,
};
