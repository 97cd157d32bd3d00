source: user
row_size: 4
rounds: 4
patron_bonus: 2
cards:
  pepper: {name: Pepper, copies: 8, kind: Spice, text: "Worth 1. Noise 0.", fields: {points: 1, noise: 0}}
  saffron: {name: Saffron, copies: 6, kind: Spice, text: "Worth 4. Noise 2.", fields: {points: 4, noise: 2}}
  linen: {name: Linen, copies: 9, kind: Cloth, text: "Worth 2. Noise 1.", fields: {points: 2, noise: 1}}
  brocade: {name: Brocade, copies: 5, kind: Cloth, text: "Worth 3. Noise 1.", fields: {points: 3, noise: 1}}
  finch: {name: Finch, copies: 10, kind: Bird, text: "Worth 2. Noise 1.", fields: {points: 2, noise: 1}}
  peacock: {name: Peacock, copies: 4, kind: Bird, text: "Worth 6. Noise 3.", fields: {points: 6, noise: 3}}
  cook: {name: The Cook, copies: 2, kind: Patron, deck: patrons, text: "Pays extra for each Spice.", fields: {wants: Spice}}
  tailor: {name: The Tailor, copies: 2, kind: Patron, deck: patrons, text: "Pays extra for each Cloth.", fields: {wants: Cloth}}
  widow: {name: The Widow, copies: 2, kind: Patron, deck: patrons, text: "Pays extra for each Bird.", fields: {wants: Bird}}
