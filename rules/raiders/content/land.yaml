source: stand-in

map:
  columns: 10
  rows: 9
  # The hexes of Raiders Territory round each mast, and round the middle of the map.
  territory_at_masts: 5
  territory_in_middle: 6

terrains:
  open: {name: Open ground}
  scrub: {name: Scrub, glyph: cactus, stars: 2, raises: food, amount: 1}
  spring: {name: Spring, glyph: water, stars: 2, raises: water, amount: 1}
  wreck: {name: Wreck, glyph: car-off, stars: 2, raises: gear, amount: 1}
  pylons: {name: Pylons, glyph: solar-power-variant, stars: 2, raises: battery, amount: 1}
  shrine: {name: Shrine, glyph: candle, stars: 1, raises: luck, amount: 1}
  ruins: {name: Ruins, glyph: home-city, stars: 3, items: 1}
  dunes: {name: Dunes, glyph: waves, toll: water}
  ridge: {name: Ridge, glyph: image-filter-hdr, climb: 2}
  chasm: {name: Chasm, glyph: close-thick, impassable: true}

# Each Region's hexes are dealt from its mix.
regions:
  scrubland:
    name: Scrubland
    color: "#a3ad6a"
    mix: {open: 5, scrub: 6, spring: 2, wreck: 2, shrine: 1, ruins: 1, ridge: 2, chasm: 2}
  salt_flats:
    name: Salt Flats
    color: "#ddd2b0"
    mix: {open: 5, dunes: 6, spring: 2, scrub: 1, wreck: 2, pylons: 2, ruins: 1, chasm: 2}
  red_mesa:
    name: Red Mesa
    color: "#cf8a5b"
    mix: {open: 4, ridge: 7, spring: 2, scrub: 2, shrine: 2, ruins: 1, chasm: 3}
  dead_city:
    name: Dead City
    color: "#a2a4a8"
    mix: {open: 4, ruins: 6, wreck: 2, pylons: 3, spring: 1, scrub: 1, ridge: 2, chasm: 2}
