source: stand-in
army: 6
cards:
  queen: {name: Queen Maud, kind: captain}
  duke: {name: The Duke, kind: captain}
  pike: {name: Pikeman, kind: foot, cost: 1}
  guard: {name: King's Guard, kind: foot, cost: 3}
  lancers: {name: 7 Lancers, kind: horse, cost: 4}
  scout: {name: "Zoë, the Scout", kind: horse, cost: 2}
