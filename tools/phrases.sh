#!/bin/sh
# Prints every text that the public reads, as a gettext template. They are the formats of the
# functions below, each [[text]] of the site's templates and scripts, and the rule sets' titles.
set -eu

marked=$(mktemp)
trap 'rm -f "$marked"' EXIT
{
    grep -ho '\[\[[^]]*\]\]' web/*.html web/*.js | sed 's/^\[\[//; s/\]\]$//'
    sed -n 's/ *#.*//; s/^title: //p; s/^  fee: //p' config/*.yaml
} | sed 's/["\\]/\\&/g; s/.*/PHRASE("&");/' >"$marked"

keywords=
for keyword in PHRASE translate:2 say:3 SAY:2 say_plural:4,5 SAY_PLURAL:3,4 ADD_SENTENCE:3 \
    tell:3 TELL:3 TELL_PLURAL:4,5 tell_section:3 TELL_SECTION:2 tell_figure:5 TELL_FIGURE:5 \
    tell_formula:5 TELL_FORMULA:5 tell_assumed:2 TELL_ASSUMED:2; do
    keywords="$keywords --keyword=$keyword"
done

# A formula of symbols alone needs no translation.
# shellcheck disable=SC2046,SC2086 # both are lists of words
xgettext --language=C --from-code=UTF-8 --keyword $keywords --add-comments=Translators \
    --no-location --package-name=Ratebook --output=- \
    $(find src -name '*.c' | LC_ALL=C sort) "$marked" |
    msggrep --msgid --extended-regexp -e '[A-Za-z][a-z]{3}|;|: %s$|^[A-Za-z0-9 .{}/-]+$|^U%d$' \
        -e '(^| )(a|an|and|at|for|from|ID|if|in|is|not?|of|on|or|so|the|to|up)( |$)'
