source: stand-in
life: 6
cards:
  jab: {name: Jab, power: 1, copies: 4}
  lunge: {name: Lunge, power: 2, copies: 3}
  parry: {name: Parry, power: 0, copies: 3}
