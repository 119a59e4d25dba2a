# Mark Glickman's Glicko-2. Brackets name the steps of his worked example.
format: 1
name: glicko-2
title: Glicko-2
method: glicko-2

# In a book with a federation, the players of any other are opponents only, unless
# they are on the list or marked as members.
foreigners_are_guests: yes

# Dates count from the day after the period's last: first months, then days.
calendar:
  period: month                          # or year, half-year, quarter, week
  rate_by: game_date                     # or event_end, to rate events whole
  list_valid_from: {months: 0, days: 0}
  reports_due: {months: 0, days: 6}      # a week after the period (assumed)

# The deviation is also the most that idleness can bring, and these stand in for
# what a taken-over list does not give. [step 1]
newcomer:
  rating: 1500
  deviation: 350
  volatility: 0.06

# A newcomer starts at any outside rating from this up, with the deviation above.
enter_from_outside_at: 1

# Not Glickman's: many upsets in one period would send a rating off the scale. The
# volatility stays within the first. A rating may move by the second; further, only
# until it is the third above the period's strongest opponent, or below the weakest.
bounds: {volatility: 0.1, change: 600, beyond_opponents: 400}

tau: 0.5  # the smaller, the more slowly a volatility changes [step 1]

provisional_above_deviation: 110

# μ = (rating - centre) / unit, and φ = deviation / unit. [step 2]
scale: {centre: 1500, unit: 173.7178}

tolerance: 0.000001  # of the search for the new volatility [step 5]

appeals: none
