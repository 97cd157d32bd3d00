# Stand-in values that the game once had. They are used only for a variant or a challenge that needs them.
source: stand-in

numbers:
  crew_die: [kill, kill, kill, miss, miss, injury]

crew:
  camera_man: {hp: 5, dice: 2}
  journalist: {hp: 5, dice: 2}
  script_girl: {hp: 4}
  drug_runner: {hp: 6}
  guide: {hp: 6}
  pilot: {hp: 6}

tribes:
  red: {warriors: 12, die: [hit, hit, hit, hit, flee, flee]}
  yellow: {warriors: 12}
  blue: {warriors: 12, die: [hit, hit, hit, miss, miss, flee]}
  green: {die: [hit, hit, miss, miss, miss, flee]}

encounters:
  crash_site: {skulls: 4}
  rope_bridge: {skulls: 5}
  old_camp: {skulls: 5}
  cliff_path: {skulls: 5}
  rescue_point: {skulls: 7}
  monsoon: {skulls: 4}
  blood_moon: {skulls: 6}
  thick_fog: {skulls: 5}
  old_mission: {skulls: 6}
  sacred_ground: {skulls: 4}
  supply_drop: {skulls: 5}

cards:
  dress_the_wound: {copies: 2}
  give_blood: {cost: 2}
  jimmy_rig: {starter: 1}
  local_cuisine: {cost: 3}
  waste_good_liquor: {cost: 5}
  fight: {copies: 4}
  brawl: {cost: 5}
  charge: {cost: 6, copies: 2}
  ambush: {copies: 1, starter: 0}
  mainline_that_shit: {cost: 4}
  mania: {cost: 5}
  thrill_of_the_kill: {cost: 5}
  first_aid_kit: {cost: 1}
  fuckin_ludes: {cost: 1}
  hatchet: {starter: 1}
  hunting_knife: {cost: 1}
  machete: {starter: 0}
  pistol: {cost: 1}
  be_a_hero: {cost: 1}
  cry_and_beg: {cost: 3}
  dodge: {cost: 1}
  ricochet: {cost: 5}
  fortify: {cost: 2}
  javelin: {copies: 2, starter: 1}
  play_with_your_food: {cost: 4, tribal_cost: 3}
  ravenous: {cost: 4}
  reverse_engineering: {cost: 2}
  ritual: {cost: 2}
  sacrifice: {cost: 2}
  smoke_them_out: {cost: 0}
  what_have_they_done: {starter: 1}
  engage: {copies: 4}
  assault: {cost: 4, starter: 2}
  onslaught: {copies: 3}
  total_war: {copies: 2}
  make_them_die_slowly: {cost: 5, tribal_cost: 3, copies: 1, starter: 0}
  overrun: {cost: 4}
  jumtxe_machinist: {cost: 2}
  kaypalo_shaman: {cost: 2}
  moxweti_warlord: {cost: 2}
  snare: {cost: 1}
  disarm: {cost: 3}
  refuse_to_die: {cost: 2, copies: 2}
  retribution: {cost: 2}
  strike_fear: {cost: 4}
