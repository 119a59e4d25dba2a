# Plain Elo for a club, a league or a ladder: both ratings move after every game.
# Games are rated in order of date, round and row. Ratings keep their fractions,
# and lists round them.
format: 1
name: club-ladder
title: Elo for a club, game by game
method: ladder

# In a book with a federation, a player of another is an opponent only, unless marked as
# a member or on the list already.
foreigners_are_guests: yes

# Dates count from the day after the period's last: first months, then days. A
# list is only a snapshot, and the period's length changes no rating.
calendar:
  period: month                          # or year, half-year, quarter, week
  rate_by: game_date
  list_valid_from: {months: 0, days: 0}
  reports_due: {months: 0, days: 6}      # a week after the period (assumed)

starting_rating: 1500     # for a newcomer with no outside rating
enter_from_outside_at: 1  # a newcomer starts at any outside rating from this up

# The expected score is 1 / (1 + 10^((opponent - own) / scale)).
scale: 400

# A game moves a rating by K × (score - expected score). For several bands, give all
# but the last an up_to: a highest rating.
k_bands:
  - {k: 32}

inactive_after_months: 12

appeals: none
