source: rulebook

numbers:
  film_crew_rage: 5
  natives_rage: 6
  deck_size: 60
  starting_deck: 10
  opening_hand: 2
  encounter_draft: 2
  opening_crew: 2
  hand_limit: 5
  item_slots: 3
  crew_dice: 3
  middle_encounters: 4
  # The rulebook names the three results but not how many faces show each.
  crew_die: [kill, kill, kill, kill, miss, injury]
  # For the optional house rule only.
  stalemate_turns: 40
  source: {crew_die: stand-in, stalemate_turns: stand-in}
