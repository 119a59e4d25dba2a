/* A change, from its form through its preview to its outcome. */
#ifndef RATEBOOK_DESK_JOB_H
#define RATEBOOK_DESK_JOB_H

#include "desk/visit.h"

/* Answers a GET with the form and any preview, or with the outcome. It changes nothing. */
void job_show(struct visit *visit);

/* Answers a POST: keeps what was sent, and does the job if that confirms the very preview that the
 * book and the form would give now. */
void job_take(struct visit *visit, struct uploads *uploads);

/* Does the job with the visit's form and uploads, unseen. */
bool job_do(struct visit *visit);

#endif
