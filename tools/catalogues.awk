# Prints the C for the .po files that it is given, as src/base/catalogue.h declares it. Their
# strings and their Plural-Forms are C already. A fuzzy translation is left out.

function end_entry() {
    if (english == "\"\"")
        header = forms
    else if (english != "" && !fuzzy)
        print "{" english ", {" forms "}},"
    if (english != "")
        fuzzy = 0
    english = forms = part = ""
}

function end_file() {
    end_entry()
    if (code == "")
        return
    print "{0}};"
    gsub(/" *"/, "", header)
    formula = match(header, /plural=[^;\\]*/) ? substr(header, RSTART + 7, RLENGTH - 7) : "n != 1"
    print "static uint64_t form_" count "(uint64_t n) { (void)n; return " formula "; }"
    all = all "{\"" code "\", form_" count ", translations_" count "},\n"
}

function quoted() {
    return substr($0, index($0, "\""))
}

BEGIN { print "#include \"base/catalogue.h\"" }
{ sub(/\r$/, "") }

FNR == 1 {
    end_file()
    code = FILENAME
    gsub(/^.*\/|\.po$/, "", code)
    print "static const struct translation translations_" ++count "[] = {"
}

/^#/ && forms != "" { end_entry() }
/^#,.*fuzzy/        { fuzzy = 1 }
/^#~/               { fuzzy = 0 }
/^msgid /           { end_entry(); english = quoted(); part = "english" }
/^msgid_plural /    { part = "" }
/^msgstr/           { forms = forms (forms == "" ? "" : ", ") quoted(); part = "forms" }
/^"/                { if (part == "english") english = english $0; else if (part) forms = forms $0 }

END {
    end_file()
    print "const struct catalogue catalogues[] = {\n" all "{0}};"
}
