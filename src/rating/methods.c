/* The table of methods. */
#include "rating/method.h"

extern const struct method eso_method;

const struct method *const rating_methods[] = {
    &eso_method,
    NULL,
};
