# The correspondence ratings of ICCF, by its rules of 2001. Brackets name its
# general rules (G1 to G7) and its working rules (1 to 19). "Assumed" marks what
# the text leaves open.
format: 1
name: iccf-2001
title: ICCF correspondence ratings
method: iccf

# In a book with a federation, the players of any other are opponents only, unless
# they are on the list or marked as members.
foreigners_are_guests: yes

# Dates count from the day after the period's last: first months, then days.
calendar:
  period: half-year                      # or year, quarter, month, week [G5, 12]
  rate_by: game_finish                   # each game in the period that it ends in
  list_valid_from: {months: 3, days: 0}  # 1 October and 1 April [G5]
  reports_due: {months: 1, days: -1}     # 31 July and 31 January [13]

correspondence:
  long_events: yes        # they may last for years, with any pause between results
  pgn_date_is_start: yes  # a PGN's Date is the day on which the game began
  list_names_events: yes  # a printed list says which events it counted

listed_from_games: 12  # also what a start rating must rest on [G3, G4]
fixed_from_games: 30   # with fewer, the rating is a performance [G3, 15]
listed_idle_years: 5   # from the last game to the period's end (assumed) [G7]

# Someone without a listed rating starts an event at their FIDE rating, if one is
# stored (assumed), and else at the default of the event's class. [G4]
start_from_fide: yes

# A class with no default rating is never rated. [G2, 11] An event without a class
# takes the first whose patterns fit its whole name, where * is any text:
#   - {class: master, default_rating: 2200, patterns: ["WS/M/*", "* final"]}
classes:
  - {class: open, default_rating: 1800}
  - {class: women-semifinal, default_rating: 1900}
  - {class: higher, default_rating: 2000}
  - {class: women-final, default_rating: 2100}
  - {class: master, default_rating: 2200}
  - {class: thematic, default_rating: none}
  - {class: ineligible, default_rating: none}

# The terms of F, in a performance of Rc + dp × F. p is rounded first (assumed). [5]
correction: {p_squared: -2, p: 2, constant: 0.5}

# k = r × g. Each is base - x / divisor, held between its lowest and highest. [9]
k:
  r: {base: 70, divisor: 40, lowest: 10, highest: 20}     # x is the rating
  g: {base: 1.4, divisor: 200, lowest: 1, highest: 1.25}  # x is the games (assumed)
  most_times_games: 800  # above it, the period's performance is the rating [16]

# The factor f, which multiplies the period's change.
significance:
  # ASSUMED: ICCF's own formula is not known, so lists can differ from ICCF's. The
  # points are joined by straight lines, and f is level beyond both ends. [10]
  curve:
    - {q: 1.65, f: 1}
    - {q: 2.58, f: 1.5}
  after_a_break: {years: 5, f: 1.5}  # [19]

appeals: none

# Elo's tables, as FIDE's handbook prints them. [3, 4]
tables:
  # dp, the difference that a score stands for: from p = 0.50 to 0.99, ten to a row.
  # A score below one half mirrors it. p is first rounded to hundredths (assumed).
  dp: [
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677]
  dp_of_full_score: 677
  # The largest difference for each expected score P, from 0.50 to 0.99. Past the
  # last, P is 1. The difference is first rounded to a whole number (assumed).
  expected_score: [
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735]
