# The Irish Chess Union's ratings, as its own program calculates them. Brackets
# name the steps of this rule set's page in the manual. "Assumed" marks our own
# choices.
format: 1
name: icu
title: Irish Chess Union
method: icu
federation: IRL

# In a book with a federation, a player of another is an opponent only, unless marked as
# a member or on the list already.
foreigners_are_guests: yes

# Dates count from the day after the period's last: first months, then days. Events
# are rated one after another, by last day, first day and name. A list is only a
# snapshot: here of the calendar month (assumed; the ICU cuts off on the 15th).
calendar:
  period: month
  rate_by: event_end
  list_valid_from: {months: 0, days: 0}  # (assumed)
  reports_due: {months: 0, days: 6}      # a week after the period (assumed)

full_from_games: 20  # with fewer, a rating is provisional [step 6]
lowest_listed: 400   # printed for anyone below it; the true figure is carried on

# A member with no rating enters with a full one if the book has an estimate, a
# national rating or an adopted one of theirs (assumed). A FIDE rating serves only
# for a book's first list.
enter_from_outside: yes
# With no, a member whose date of joining was not taken over is a long-standing one,
# as in the ICU's program. With yes, a newcomer joins with their first rated event.
join_with_first_event: no

# The first that applies, on the event's first day. [K]
k:
  top: {from_rating: 2100, k: 16}
  junior: {under_age: 21, k: 40}  # a bare year of birth is its 1 July (assumed)
  new_member: {under_years: 8, k: 32}
  otherwise: 24
  days_in_a_year: 366             # years = years apart + days of the year apart / this
  taken_over_holds_months: 12     # a list's K stands in for missing dates (assumed)

# The expected score is 1 / (1 + 10^((figure - rating) / scale)). [step 2]
scale: 400

# [steps 1, 5]
performance:
  margin: 400      # a win is worth the opponent's figure plus this
  tolerance: 0.1   # sweeps end when nobody moves by this much
  most_sweeps: 50  # an event that needs more is not rated

# After bonuses, players take their turns in the order of the report: its start
# numbers, or as they first appear in a sheet of games (assumed). [steps 3, 4]
bonus:
  from_k: 32
  from_games: 5
  change_above: 35
  threshold: {points: 32, at_games: 4, more_for_each_game: 3}
  junior_factor: 1.25
  ceiling: 2100

appeals: none
