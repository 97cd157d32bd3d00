source: user
cards:
  rat: {name: Rat, copies: 6, kind: Monster, fields: {gold: -1}}
  wolf: {name: Wolf, copies: 5, kind: Monster, fields: {gold: -2}}
  dragon: {name: Dragon, copies: 3, kind: Monster, fields: {gold: -5}}
  coin: {name: Coin, copies: 6, kind: Treasure, fields: {gold: 1}}
  ring: {name: Ring, copies: 5, kind: Treasure, fields: {gold: 3}}
  crown: {name: Crown, copies: 3, kind: Treasure, fields: {gold: 6}}
