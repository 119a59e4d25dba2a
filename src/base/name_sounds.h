/* How name_parse() finds a word's sound, for a program elsewhere that must find the same. */
#ifndef RATEBOOK_BASE_NAME_SOUNDS_H
#define RATEBOOK_BASE_NAME_SOUNDS_H

struct rewriting {
    const char *from;
    const char *to;
};

/* The rule after `previous`, or the first if that is NULL; NULL after the last. */
const struct rewriting *name_sound_rule(const struct rewriting *previous);

#endif
