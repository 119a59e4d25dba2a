# Turns the "-- name: x" statements of sql/*.sql into C.
# With part=h it prints an enum of SQL_x; with part=c, their texts.

BEGIN {
    if (part == "h")
        print "#ifndef RATEBOOK_STATEMENTS_H\n#define RATEBOOK_STATEMENTS_H\nenum statement {"
    else
        print "#include \"statements.h\"\nconst char *const statement_texts[] = {\"\""
}

/^-- name: / {
    if (part == "h")
        print "    SQL_" $3 ","
    else
        print (count++ ? "," : "") "\"-- " $3 "\\n\""
    next
}

part == "c" && !/^--/ && NF {
    gsub(/[\\"]/, "\\\\&")
    print "\"" $0 "\\n\""
}

END {
    if (part == "h")
        print "    STATEMENT_COUNT\n};\nextern const char *const statement_texts[];\n#endif"
    else
        print "};"
}
