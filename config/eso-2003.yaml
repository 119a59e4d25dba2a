# The national ratings of the Greek Chess Federation, by its regulation of 2003.
# Brackets name its paragraphs. "Assumed" marks what the regulation leaves open.
format: 1
name: eso-2003
title: Greek Chess Federation, national ratings
method: eso

# Players of any other federation are foreigners, unless they are on the list. [Γ.1]
federation: GRE

# Dates count from the day after the period's last: first months, then days.
calendar:
  period: year                           # or half-year, quarter, month, week [Α.1.δ]
  rate_by: event_end                     # an event is rated whole (assumed)
  list_valid_from: {months: 0, days: 0}  # 1 January (assumed)
  reports_due: {months: 1, days: -1}     # 31 January (assumed)

# A player's time for sixty moves. An import mentions a report outside it (assumed).
time_control:
  shortest_seconds: 3600
  longest_seconds: none

# Anything up to this figure means unrated. [Β.2.α, β]
rated_above: 1000

# The report's rating stands for a foreigner's FIDE rating, if none is stored
# (assumed). [Γ.1]
foreigners_from_report: yes

# A member who was never rated enters with a stored outside rating. [Γ.2]
newcomers_from_outside: yes

# For a rated player, other ratings are brought to within this of their own.
# [Β.2.γβ, Β.5.βα.iv]
difference_cap: 350

round_robin:
  least_percent_rated: 25  # with fewer, the event is not rated [Β.2.δα]
  zero_score_counts: yes   # for an unrated player (assumed) [Α.5]

first_rating:
  games: 9                    # within one period [Β.3.αβ]
  at_least: 1002.5            # before rounding [Β.3.αβ]
  bonus_per_half_point: 12.5  # above an even score [Β.4.αγ, Β.5.γ]

# K goes by the rating at the start of the period. [Β.3.ββ]
k:
  bands:
    - {up_to: 1400, k: 35}
    - {up_to: 1800, k: 25}
    - {up_to: 2400, k: 15}
    - {k: 10}
  last_band_for_good: yes  # whoever reaches the last band keeps its K

most_gain: 700  # in one period [Β.3.βγ]
round_to: 5     # the published rating, halves up (assumed)

appeals:
  paragraph: Δ
  deadline: {months: 3, days: -1}  # 31 March; a late appeal is rejected (assumed)
  fee: 30 euros                    # an unpaid appeal is rejected (assumed)
  needs_evidence: yes
  gain_over_k_times: 2             # "gain" below; a first rating also meets it [Δ3]
  # The first ground that is met decides. The organiser's error is in none.
  grounds:
    - {ground: Δ1, causes: [omitted], upheld: reported_in_time}
    - {ground: Δ2, causes: [software, rule-reading, data-entry], upheld: always}
    - {ground: Δ3, causes: [other, omitted], upheld: gain}  # omitted: assumed

# Elo's tables, as FIDE's handbook prints them. [Α.3, Α.4]
tables:
  # dp, the difference that a score stands for: from p = 0.50 to 0.99, ten to a row.
  # A score below one half mirrors it. p is first rounded to hundredths (assumed).
  dp: [
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677]
  dp_of_full_score: 677  # assumed [Α.5]
  # The largest difference for each expected score P, from 0.50 to 0.99. Past the
  # last, P is 1. The difference is first rounded to a whole number (assumed).
  expected_score: [
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735]
