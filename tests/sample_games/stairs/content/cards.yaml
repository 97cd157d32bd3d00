source: user
cards:
  one: {name: One, deck: hand, fields: {height: 1}}
  two: {name: Two, deck: hand, fields: {height: 2}}
  three: {name: Three, deck: hand, fields: {height: 3}}
  four: {name: Four, deck: hand, fields: {height: 4}}
