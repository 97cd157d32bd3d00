source: rulebook

style: {template: playing}

cards:
  ace_of_spades: {name: Ace of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: A}}
  two_of_spades: {name: Two of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 2}}
  three_of_spades: {name: Three of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 3}}
  four_of_spades: {name: Four of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 4}}
  five_of_spades: {name: Five of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 5}}
  six_of_spades: {name: Six of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 6}}
  seven_of_spades: {name: Seven of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 7}}
  eight_of_spades: {name: Eight of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 8}}
  nine_of_spades: {name: Nine of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 9}}
  ten_of_spades: {name: Ten of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: 10}}
  jack_of_spades: {name: Jack of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: J}}
  queen_of_spades: {name: Queen of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: Q}}
  king_of_spades: {name: King of Spades, kind: Spades, color: "#1d1b20", glyph: cards-spade, fields: {rank: K}}
  ace_of_hearts: {name: Ace of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: A}}
  two_of_hearts: {name: Two of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 2}}
  three_of_hearts: {name: Three of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 3}}
  four_of_hearts: {name: Four of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 4}}
  five_of_hearts: {name: Five of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 5}}
  six_of_hearts: {name: Six of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 6}}
  seven_of_hearts: {name: Seven of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 7}}
  eight_of_hearts: {name: Eight of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 8}}
  nine_of_hearts: {name: Nine of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 9}}
  ten_of_hearts: {name: Ten of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: 10}}
  jack_of_hearts: {name: Jack of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: J}}
  queen_of_hearts: {name: Queen of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: Q}}
  king_of_hearts: {name: King of Hearts, kind: Hearts, color: "#c4262e", glyph: cards-heart, fields: {rank: K}}
  ace_of_diamonds: {name: Ace of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: A}}
  two_of_diamonds: {name: Two of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 2}}
  three_of_diamonds: {name: Three of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 3}}
  four_of_diamonds: {name: Four of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 4}}
  five_of_diamonds: {name: Five of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 5}}
  six_of_diamonds: {name: Six of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 6}}
  seven_of_diamonds: {name: Seven of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 7}}
  eight_of_diamonds: {name: Eight of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 8}}
  nine_of_diamonds: {name: Nine of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 9}}
  ten_of_diamonds: {name: Ten of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: 10}}
  jack_of_diamonds: {name: Jack of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: J}}
  queen_of_diamonds: {name: Queen of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: Q}}
  king_of_diamonds: {name: King of Diamonds, kind: Diamonds, color: "#c4262e", glyph: cards-diamond, fields: {rank: K}}
  ace_of_clubs: {name: Ace of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: A}}
  two_of_clubs: {name: Two of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 2}}
  three_of_clubs: {name: Three of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 3}}
  four_of_clubs: {name: Four of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 4}}
  five_of_clubs: {name: Five of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 5}}
  six_of_clubs: {name: Six of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 6}}
  seven_of_clubs: {name: Seven of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 7}}
  eight_of_clubs: {name: Eight of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 8}}
  nine_of_clubs: {name: Nine of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 9}}
  ten_of_clubs: {name: Ten of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: 10}}
  jack_of_clubs: {name: Jack of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: J}}
  queen_of_clubs: {name: Queen of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: Q}}
  king_of_clubs: {name: King of Clubs, kind: Clubs, color: "#1d1b20", glyph: cards-club, fields: {rank: K}}
