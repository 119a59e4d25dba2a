# Plain Elo for a club, a league or a ladder. It is the method of fide-2024, whose
# file shows how to turn on the rules that are "none" here.
format: 1
name: club-elo
title: Plain Elo for a club
method: elo
cite: none

# In a book with a federation, the players of any other are opponents only, unless
# they are on the list or marked as members.
foreigners_are_guests: yes

# Dates count from the day after the period's last: first months, then days.
calendar:
  period: month                          # or year, half-year, quarter, week
  rate_by: game_date                     # or event_end, to rate events whole
  list_valid_from: {months: 0, days: 0}
  reports_due: {months: 0, days: 6}      # a week after the period (assumed)

starting_rating: 1500  # for a newcomer with no outside rating
lowest_rating: none
first_rating: none
enter_from_outside_at: 1  # a newcomer starts at any outside rating from this up
borrow: none

difference_cap: 400  # a larger difference counts as this; or none
uncapped: none
mismatch: none
matches_need_ratings: no

k:
  from_taken_list: no
  top: none
  junior: none
  novice: none
  bands:  # for several, give all but the last an up_to: a highest rating
    - {k: 32}
  most_times_games: none

inactive_after_months: 12

appeals: none

# Elo's tables, as FIDE's handbook prints them.
tables:
  # dp, the difference that a score stands for: from p = 0.50 to 0.99, ten to a row.
  # A score below one half mirrors it. p is first rounded to hundredths (assumed).
  dp: [
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677]
  dp_of_full_score: 800
  # The largest difference for each expected score P, from 0.50 to 0.99. Past the
  # last, P is 1. The difference is first rounded to a whole number (assumed).
  expected_score: [
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735]
