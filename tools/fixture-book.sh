#!/bin/sh
# fixture-book.sh PROGRAM FOLDER: makes FOLDER/format-N.db, a book in the program's format N that
# every later version must open. Once a format is released, its book is never made again.
# Everyone in it is made up. tests/scenarios/test_format.c says what it must hold.
set -eu

program=$1
demo=$(dirname "$0")/../fixtures/demo
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

standard() {
    "$program" --db "$scratch/book" --officer fixture --list standard "$@" >/dev/null
}

club() {
    standard "$@" --list club
}

standard init --rules eso-2003
standard players import "$demo/players.csv"
standard takeover "$demo/list-2001.csv" --period 2001
standard outside import "$demo/outside.csv"
standard import "$demo"/2002/* "$demo"/2003/*
standard close 2003 --published 2004-02-02
standard appeal open 1020 2003 --filed 2004-03-08 --fee-paid --evidence "$demo/appeal-letter.txt" \
    --claim "A win in round 3 was typed as a loss"
standard correct result "Club League 2003" 1020 1022 1-0 --appeal 1 --cause data-entry \
    --reason "The match card"
standard appeal decide 1 --uphold
standard republish --published 2004-04-05

club init --rules club-elo
club takeover - --period 2023-12 <<'END'
id,name,rating
9001,Ann Madeup,1600
9002,Bob Invented,1500
9003,Cleo Fictive,1500
END
club import - <<'END'
event,date,white,black,result
Ladder,2024-01-10,9001,9002,0-1
Ladder,2024-01-17,9002,9003,1/2-1/2
Ladder,2024-01-24,9003,9001,0-1
END
club close 2024-01 --published 2024-02-05
club correct result Ladder 9002 9003 1-0 --cause organiser --reason "The score sheet"
club republish --published 2024-02-12
club players erase 9003 --yes

book=$2/format-$(sqlite3 "$scratch/book" 'PRAGMA user_version').db
mkdir -p "$2"
rm -f "$book"
standard backup "$book"
echo "Made $book"
