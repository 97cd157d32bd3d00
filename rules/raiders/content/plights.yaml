source: stand-in

# The short game deals one of these. Each changes the ambush in journey.yaml.
plights:
  cornered:
    name: Cornered
    text: All five have closed in, a week's walk from the haven. The pack is still full.
    hurt: 9
    dice: {water: 1}
  sleepless:
    name: Three Nights Awake
    text: They have been circling for three nights, and nerves are gone. Another chase would be the end.
    dice: {resolve: -1, luck: -1, food: 1}
    hurt: 7
    distance: 1
    days: 1
  laden:
    name: Rich Pickings
    text: The ruins were generous, and the raiders have noticed. It is hard to be quick under such a load.
    hurt: 13
    dice: {luck: -2, gear: 1, battery: 1, food: 1, water: 1}
    kit: [gold_teeth]
  last_light:
    name: The Last Light
    text: The haven's lamps are in sight, and so is the storm. There is not an hour to lose.
    distance: -4
    days: -4
    hurt: 14
    dice: {resolve: 1, luck: -1}
    items: -3
  picked_clean:
    name: Picked Clean
    text: Thieves took the pack last night. There is little left to pay with but supper.
    distance: -1
    days: -1
    hurt: 10
    dice: {resolve: 3, gear: -3, battery: -3, luck: 1}
    items: -4
  mutiny:
    name: After the Mutiny
    text: Tarmac tried for the leadership, and is buried with Marrow. The rest are cut about, and sitting on all the stores.
    hurt: 3
    distance: 1
    days: 2
    dice: {resolve: 1}
    items: -3
    wounds: {tarmac: 99, marrow: 99, fever: 6, empty_hand: 8}
  mined:
    name: Through the Minefield
    text: They took a short cut to get here first, and Pale did not come out of it. The others are bleeding.
    hurt: 3
    distance: 1
    days: 1
    dice: {resolve: 1}
    items: -3
    kit: [machete]
    wounds: {pale: 99, fever: 5, tarmac: 5, marrow: 4, empty_hand: 8}
  armoury:
    name: The Armoury
    text: They have come to a police station, and found somebody already inside it. There was no food in the lockers.
    hurt: 3
    distance: 2
    days: 2
    dice: {food: -1, resolve: 1, gear: 1}
    items: -4
    kit: [crossbow, scrap_plate, firebomb]
  hobbled:
    name: A Bad Fall
    text: A ledge gave way this morning, and it is hard to stand. At the bottom lay a dead prospector, well provided.
    hurt: 16
    dice: {luck: -2, resolve: -1, food: 2, water: 2}
    items: -1
    kit: [gold_teeth]
