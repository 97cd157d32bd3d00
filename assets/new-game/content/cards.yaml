source: user

cards:
  mouse: {name: Mouse, copies: 6, kind: Small, glyph: rodent, fields: {power: 1}}
  hare: {name: Hare, copies: 6, kind: Small, glyph: rabbit, fields: {power: 2}}
  owl: {name: Owl, copies: 6, kind: Quick, glyph: owl, fields: {power: 3}}
  hound: {name: Hound, copies: 6, kind: Quick, glyph: dog-side, fields: {power: 4}}
  horse: {name: Horse, copies: 5, kind: Great, glyph: horse, fields: {power: 5}}
  elephant: {name: Elephant, copies: 3, kind: Great, glyph: elephant, fields: {power: 7}}
