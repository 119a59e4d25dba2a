# FIDE's rules for rapid chess since March 2024. Brackets name paragraphs of its
# handbook, B.02. "Assumed" marks what could not be confirmed there.
# A rule can be turned off by writing "none" as its value.
format: 1
name: fide-2024-rapid
title: FIDE rapid ratings
method: elo
cite: fide-rapid-and-blitz  # the paragraph numbers in explanations

# In a book with a federation, the players of any other are opponents only, unless
# they are on the list or marked as members.
foreigners_are_guests: yes

# Dates count from the day after the period's last: first months, then days.
calendar:
  period: month                          # or year, half-year, quarter, week [6.1]
  rate_by: event_end                     # or game_date, for leagues and ladders
  list_valid_from: {months: 0, days: 0}
  reports_due: {months: 0, days: -1}     # the period's last day (assumed)
  closing_days: 2      # an event that ends in the last two goes into the next period [6.1.3]
  long_event_days: 30  # a longer event is rated period by period [3]
  most_lists: 3        # a report that is too late for the third is not rated [8.1]

# A player's time for sixty moves. [1.1]
time_control:
  shortest_seconds: 601
  longest_seconds: 3599

# A game whose stated clock is outside that is not rated. With "none" here, an import
# only mentions it.
clocks:
  unequal: not_rated  # [1.2]
  longer: none

lowest_rating: 1400    # whoever falls below it is unrated [6.2.1]
starting_rating: none  # a figure here gives it to every newcomer at once

first_rating:
  games: 5              # against rated opponents [6.1.4]
  pool_months: 26
  drop_first_zero: yes  # a score of zero in the first event [7.2.2]
  added_draws: 2        # [7.2.3]
  added_opponent: 1800
  highest: 2200         # [7.2.4]

# For a national list, and not FIDE's own: someone who was never on the list enters
# as an established player, with a stored outside rating of at least this.
enter_from_outside_at: 1400

# Someone unrated here counts at their rating on this list of the book. [7.2.1]
borrow: {list: standard, k: 40}  # that K is assumed

difference_cap: 400  # [7.3.1]
uncapped: none

# A game is not rated from this difference, if either player is above that rating.
# The date is taken to be the event's start (assumed). [7.3.1]
mismatch: {difference: 600, rating_above: 2600, events_from: 2024-12-01}

matches_need_ratings: yes  # a match with an unrated player is not rated [5.1]
matches_end_when_won: yes  # nor are its games after one side has won it [5.2]

# The first line that applies, on the list that the rating is from (assumed). [7.3.3]
k:
  from_taken_list: yes  # a taken-over list's own K holds for that list
  top: {from_peak: 2400, k: 10}
  junior: {under_peak: 2300, until_age: 18, k: 40}
  novice: {under_games: 30, k: 40}
  bands:  # all but the last need an up_to: a highest rating
    - {k: 20}
  most_times_games: 700  # K is lowered to keep K × the period's games within it

inactive_after_months: 12  # [6.2.2]

appeals: none

# Elo's tables. [7.1]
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
