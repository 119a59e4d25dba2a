#include "office/forecast.h"

#include "office/publish.h"

bool forecast_until(struct office *office, day until, struct forecast *forecast)
{
    *forecast = (struct forecast){.view = viewpoint_now(office, office->list)};
    struct viewpoint *view = &forecast->view;
    forecast->published = viewpoint_before(view, LAST_DAY);
    struct period period;
    while (first_open_period(view, &period) && period.first <= until) {
        struct calculation calculation;
        if (!calculate(view, &period, &calculation, office->arena))
            return false;
        viewpoint_put(view, calculation.edition);
        PUSH(office->arena, &forecast->periods, calculation);
    }
    return true;
}
