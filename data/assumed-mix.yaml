# ASSUMED. No source says which hours stand on which card, or which tile values repeat.
# Only advice and practice games use this; scorekeeping never does.
# To match your box, copy this file into the app's folder (beside settings.json) and edit the copy.

# The values of each colour's tiles.
tiles:
  white: [2, 3, 3, 4, 4, 5, 6]
  grey: [2, 3, 3, 4, 4, 5, 6]
  black: [2, 3, 3, 4, 4, 5, 6]
  blue: [2, 3, 3, 4, 4, 5, 6]
  red: [2, 3, 3, 4, 4, 5, 6]
  orange: [2, 3, 3, 4, 4, 5, 6]

# The hours on each monk's and each building's cards.
cards:
  white: [1, 2, 3, 4]
  grey: [1, 2, 3, 4]
  black: [1, 2, 3, 4]
  blue: [1, 2, 3, 4]
  red: [1, 2, 3, 4]
  orange: [1, 2, 3, 4]
  church: [0, 5]
  library: [1, 4]
  scriptorium: [2, 3]
  gate: [0, 5]
  baths: [1, 4]
  refectory: [2, 3]
  stable: [0, 5]
  infirmary: [1, 4]
  workshop: [2, 3]
  garden: [0, 5]
  kitchen: [1, 4]
  dormitory: [2, 3]
  chapter: [1, 4]
  pigsty: [2, 3]

william_adso_cards: 8
