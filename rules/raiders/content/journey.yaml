source: stand-in

dice:
  ladder: [4, 6, 8, 10, 12]
  # A tested die shrinks on this or less.
  shrinks_on: 2
  # The stars for a roll of 1, 2, 3 and so on.
  stars: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
  # The sides of Grit, which joins every Commit for nothing and never shrinks.
  grit: 8

# The dice that each kind of Commit may stake.
stakes:
  attack: [luck, resolve, gear, battery]
  defense: [luck, resolve, gear, food]
  move: [luck, resolve, food, water]
  scavenge: [luck, resolve, gear, battery]
  signal: [luck, resolve, gear, battery]

journey:
  carry: 4
  nightly: [food, water]
  # Tested at night too, while the raiders are Hunting.
  hunted: [resolve]
  press_on: [water, food]
  # HP lost for a test of a die that is used up.
  want: 5
  bleeding: 1
  recovery: 2
  signal_stars: 4
  # A Signal brings Active raiders from other Regions to a neighbouring hex.
  signals_lure: true
  # The days from one drawn event to the next. One of these is picked each time.
  event_gaps: [1, 2, 2, 3, 3]

score:
  haven: 30
  hp: 1
  die_size: 1
  spare_day: 2
  mast: 5
  raider: 3
  keyword: 30

# The first is the default.
difficulties:
  medium:
    name: Hard road
    hp: 26
    dice: {luck: 12, resolve: 8, gear: 10, food: 8, water: 8, battery: 6}
    items: 2
    masts: 3
    days: 20
  easy:
    name: Kind road
    hp: 30
    dice: {luck: 12, resolve: 10, gear: 10, food: 10, water: 10, battery: 8}
    items: 3
    masts: 3
    days: 22
  hard:
    name: Cruel road
    hp: 24
    dice: {luck: 10, resolve: 6, gear: 8, food: 8, water: 8, battery: 6}
    items: 2
    masts: 3
    days: 20

# The short game, which starts at the encounter with the haven's gate already open.
ambush:
  distance: 9
  days: 7
  extra_items: 2
  # The sizes that the way there has already cost.
  worn: {luck: 2, resolve: 2, gear: 1, food: 1, water: 2}
