#include "book/filled_details.h"

#include "book/internal.h"

bool filled_details_add(struct book *book, uint32_t player, uint32_t event,
                        const struct filled_details *filled)
{
    return RUN(book->db, SQL_add_filled_details, INT(player), INT(event), TEXT(filled->spelling),
               INT(filled->fide_id), INT(filled->birth_date), INT(filled->birth_year),
               INT(filled->sex));
}

bool filled_details_take(struct book *book, uint32_t player, uint32_t event,
                         struct filled_details *filled, struct arena *arena)
{
    struct query *q = QUERY(book->db, SQL_filled_details, INT(player), INT(event));
    if (!db_next(q))
        return false;
    *filled = (struct filled_details){.spelling = db_text(q, 1, arena),
                                      .fide_id = db_int(q, 2),
                                      .birth_date = db_int32(q, 3),
                                      .birth_year = (int16_t)db_code(q, 4, INT16_MAX),
                                      .sex = (char)db_code(q, 5, INT8_MAX)};
    return RUN(book->db, SQL_drop_filled_row, INT(db_int(q, 0)));
}
