source: user
cards:
  penny: {name: Penny, copies: 5, kind: Coin, deck: library, fields: {fame: 1}}
  hut: {name: Hut, copies: 2, kind: Land, deck: library, fields: {fame: 0}}
  smith: {name: Smith, copies: 7, kind: Guild, deck: supply, fields: {fame: 2}}
  mason: {name: Mason, copies: 6, kind: Guild, deck: supply, fields: {fame: 3}}
  knight: {name: Knight, copies: 5, kind: Guild, deck: supply, fields: {fame: 4}}
  queen: {name: Queen, copies: 2, kind: Guild, deck: supply, fields: {fame: 7}}
