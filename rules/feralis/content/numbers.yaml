source: rulebook

numbers:
  life: 20
  opening_hand: 4
  mulligan: 3
  hand_limit: 4
  incubator_slots: 4
  battlefield: 7
  defender_tokens: 3
  deck_size: 20
  sideboard: 10
  copies: 3
  breeds: 2
  uncommon: 16
  rare: 8
  legendary: 4
