/* How an upload is to be read. */
#include "desk/pages/pages.h"

void add_reading_fields(struct visit *visit, const struct upload *upload)
{
    const char *const names[] = {upload_field(visit, "encoding", upload),
                                 upload_field(visit, "date-order", upload), NULL};
    begin_more(visit, "How to read it", names);
    add_way_field(visit, WAY_ENCODING, upload);
    add_way_field(visit, WAY_DATE_ORDER, upload);
    end_more(visit);
}

struct dialect typed_dialect(struct visit *visit, const struct upload *upload)
{
    static const char *const orders[] = {
        [DATE_ORDER_YMD] = "ymd", [DATE_ORDER_DMY] = "dmy", [DATE_ORDER_MDY] = "mdy"};
    return (struct dialect){.encoding = typed(visit, upload_field(visit, "encoding", upload)),
                            .date_order = (enum date_order)typed_choice(
                                visit, upload_field(visit, "date-order", upload), orders,
                                COUNT_OF(orders), DATE_ORDER_UNSTATED)};
}
