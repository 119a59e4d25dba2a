# US Chess's Blitz ratings, over the board, by Glickman and Doan. Brackets name
# the steps of this rule set's page in the manual. "Assumed" marks our own choices,
# and "unchecked" a rule that no published result has tested.
format: 1
name: us-chess-blitz
title: US Chess, Blitz
method: us-chess

# In a book with a federation, a player of another is an opponent only, unless marked as
# a member or on the list already.
foreigners_are_guests: yes

# Dates count from the day after the period's last: first months, then days. Sections
# are rated one after another, by last day, first day and the book's event number
# (assumed). A list is only a snapshot: here of the calendar month (assumed; US Chess
# takes it on the third Wednesday).
calendar:
  period: month
  rate_by: event_end
  list_valid_from: {months: 0, days: 0}  # (assumed)
  reports_due: {months: 0, days: 6}      # a week after the period (assumed)

# A player's time for sixty moves: minutes plus seconds of increment or delay, of 5
# to 10.
time_control:
  shortest_seconds: 300
  longest_seconds: 600

established_above_games: 25

# An unrated player's R0 (unchecked). [step 1]
start:
  for_each_year: 50  # of age at the event's end, rounded to a whole rating (assumed)
  days_in_a_year: 365.25
  from_age: 3        # a bare year of birth is its 1 July (assumed)
  highest: 1300
  age_unknown: 750
  # A rating from elsewhere is the start instead, and counts as so many games (assumed).
  games_of_outside_rating: {fide: 5, national: 10, estimate: 0, report: 10}
  from_fide:
    - {up_to: 2000, times: 1.5667, plus: -1073}
    - {times: 1.02, plus: 20}

# N* = most / √(base + weight × (centre - R0)²), or `most` above most_above. [step 2]
effective_games: {most: 50, most_above: 2355, base: 0.662, weight: 0.00000739, centre: 2569}

# The expected score is 1 / (1 + 10^((opponent - R0) / scale)).
scale: 400

# For more earlier games than these, unless all were won or all lost: K = k_numerator /
# (N′ + m). [steps 4, 5]
standard: {above_games: 8, k_numerator: 800}

# max(0, G - B × √max(m, root_of_at_least)).
bonus:
  from_games: 3
  root_of_at_least: 4
  most_meetings: 2                    # with one opponent (unchecked)
  most_meetings_with_fewest_games: 1  # (unchecked)
  thresholds:                         # by the event's first day (assumed)
    - {events_from: 2025-01-01, b: 10}
    - {events_from: 2023-02-01, b: 12}
    - {events_from: 2017-06-01, b: 14}  # the day is assumed
    - {b: 12}

dual_rated: none  # only the Regular list has a rule for such sections

# For everyone else. The expected score is a straight line from 0 to 1, between `margin`
# below the opponent and as much above. [steps 3 to 5]
special: {margin: 400, highest: 2700, tolerance: 0.0000001, games_in_first_estimate: 1}

# The highest applies. A floor set by the office is the column `floor` of a taken-over
# list, and wins, draws and events count from the first such list (assumed). [step 6]
floors:
  lowest: 100
  earned: {win: 4, draw: 2, event: 1, event_from_games: 3, highest: 150}
  from_peak: {below: 200, down_to_multiple_of: 100, lowest: 1200, highest: 2100}  # (assumed)

appeals: none
