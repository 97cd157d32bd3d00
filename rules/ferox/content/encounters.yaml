# The rulebook names the first and the last encounter. It prints no skull count and no scenario.
source: stand-in

encounters:
  crash_site:
    name: Crash Site
    place: first
    skulls: 3
    glyph: airplane
    color: "#c9772b"
    source: {name: rulebook, place: rulebook}
  river_bend: {name: River Bend, place: middle, skulls: 4, glyph: waves, color: "#3f8fb0"}
  rope_bridge: {name: Rope Bridge, place: middle, skulls: 4, glyph: bridge, color: "#e07b2a"}
  old_camp: {name: Old Camp, place: middle, skulls: 4, glyph: campfire, color: "#4f9a62"}
  cliff_path: {name: Cliff Path, place: middle, skulls: 4, glyph: terrain, color: "#6f86a8"}
  rescue_point:
    name: Rescue Point
    place: last
    skulls: 10
    glyph: helicopter
    color: "#8d62b8"
    source: {name: rulebook, place: rulebook}

  monsoon:
    name: Monsoon
    place: scenario
    skulls: 3
    attack_cost: 1
    text: Attack cards cost 1 more, for both sides.
    glyph: weather-pouring
    color: "#4a7fa8"
  blood_moon:
    name: Blood Moon
    place: scenario
    skulls: 4
    attack_cost: -1
    text: Attack cards cost 1 less, for both sides.
    glyph: moon-waning-crescent
    color: "#b8352c"
  thick_fog:
    name: Thick Fog
    place: scenario
    skulls: 3
    no_responses: true
    text: Nobody may play a response.
    glyph: weather-fog
    color: "#7d8f94"
  old_mission:
    name: Old Mission
    place: scenario
    skulls: 4
    healing: 1
    text: Every living crew member regains 1 health as it begins.
    glyph: church
    color: "#b89a4a"
  sacred_ground:
    name: Sacred Ground
    place: scenario
    skulls: 3
    no_flees: true
    text: The tribes ignore every flee that they roll.
    glyph: pillar
    color: "#3f9a86"
  open_beach:
    name: Open Beach
    place: scenario
    skulls: 3
    no_cover: true
    text: The whole crew starts exposed, with no abilities.
    glyph: beach
    color: "#d9a35c"
  narrow_gorge:
    name: Narrow Gorge
    place: scenario
    skulls: 4
    most_dice: 1
    text: Each attacker, crew member or tribe, rolls only 1 die.
    glyph: image-filter-hdr
    color: "#9a6a4a"
  supply_drop:
    name: Supply Drop
    place: scenario
    skulls: 4
    extra_cards: 3
    text: Both sides draw 3 cards as it begins.
    glyph: parachute
    color: "#7a9a3c"
