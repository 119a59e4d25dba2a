#include "cli/amend.h"

#include "cli/notices.h"
#include "office/appeals/case.h"

const struct option_spec appeal_option[] = {
    {"appeal", "N", "hold it as that appeal's claim, until the decision"},
    {0},
};

bool call_amend(struct call *call, const struct amendment *amendment,
                struct amendment_account *account)
{
    struct office *office = call->office;
    const char *appeal = option_text(call, "appeal");
    if (failed(office->err) || !amendment_submit(office, amendment, appeal, account))
        return false;
    if (!appeal)
        notice_stale_editions(call);
    if (!account->held)
        return true;
    for (size_t i = 0; i < account->import.differences.count; i++)
        call_caption(call, "%s\n", account->import.differences.items[i]);
    call_caption(call,
                 "Held for appeal %s: %s.\nNo list changes yet; `ratebook appeal assess %s` shows "
                 "what it would do.\n",
                 appeal, account->description, appeal);
    return true;
}
