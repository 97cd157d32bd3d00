# Events that belong to a Region or a terrain.
source: stand-in

events:
  dry_well:
    name: The Dry Well
    glyph: water-well
    regions: [scrubland, salt_flats]
    text: >-
      The windlass has snapped, but the rope is sound. A dropped stone clicks off the wall twice, and after a long
      wait there is a sound that might be mud. The old pump is still bolted to the rim.
    ways:
      descend:
        label: Climb down the rope
        commit: move
        stars: 4
        result: {text: "Under a skin of dust lies a hand's depth of cold, sweet water.", dice: {water: 2}}
        failure: {text: "The rope ends a long way above the bottom, which is dry.", hp: -3}
      strip:
        label: Strip the pump for parts
        result: {text: "Brass, and not a spot of rust. Nobody will draw water here again.", dice: {gear: 1}}

  rope_bridge:
    name: The Rope Bridge
    glyph: bridge
    regions: [red_mesa]
    text: >-
      Forty planks once crossed this gorge, and about half of them still do. It would save a day's walk. One hand
      rope has worn down to three strands, and they are humming in the wind.
    ways:
      dash:
        label: Cross it as it is
        commit: move
        stars: 4
        result: {text: "The last plank drops away a moment after it is needed.", hexes: 1}
        failure: {text: "The rope parts, and the bridge swings back into the cliff.", hp: -3}
      mend:
        label: Splice it first
        cost: {dice: {gear: 1}}
        result: {text: "It takes every spare cord and buckle, and it holds.", hexes: 1}
      cut:
        label: Cut it down for the rope
        result: {text: "The bridge falls with a noise like applause.", item: rope}

  buried_bus:
    name: The Buried Bus
    glyph: bus
    terrains: [dunes, wreck]
    text: >-
      The number 14 has gone nose first into a dune, and its back door is high in the air. Inside, the aisle drops away like
      a shaft. The luggage has all slid down to the driver's end, and sand is hissing in after it.
    ways:
      dive:
        label: Go down for the luggage
        commit: scavenge
        stars: 3
        result: {text: "Two cases come up, just before the windows give way.", draws: 2}
        failure: {text: "The windows give way. It is a long swim up through the sand.", hp: -2, tests: [water]}
      battery:
        label: Take the engine's battery
        result: {text: "The engine is at the back, high and dry. There is a spark in it yet.", dice: {battery: 1}}
      nap:
        label: Doze on the back seat
        result: {text: "Shade, and springs. It is the best bed for a hundred miles.", hp: 2}

  bunker_door:
    name: The Bunker Door
    glyph: door-closed-lock
    terrains: [ridge, ruins]
    text: >-
      There is a steel hatch in the hillside, with a thread of electric light round its rim. A speaker crackles. “We
      don't open,” says a child's voice. “But there's a drawer, if there's anything to trade.”
    ways:
      power:
        label: Trade power for arms
        cost: {dice: {battery: 1}}
        result: {text: "The drawer slides back, heavy. “That was Grandad's,” says the voice.", item: crossbow, dice: {gear: 1}}
      goods:
        label: Trade an Item for stores
        cost: {items: 1}
        result: {text: "The tins are older than the child, and have never been dented.", dice: {food: 1}}
      talk:
        label: Tell the child about the sky
        result: {text: "The questions go on for an hour. It is good to be asked.", dice: {resolve: 1}}

  bitter_pool:
    name: The Bitter Pool
    glyph: water-alert
    regions: [salt_flats, scrubland]
    text: >-
      The pool is a bright, even green, and nothing skates on it. A horned skull lies at the edge with its muzzle
      still in the water. It may have died of old age.
    ways:
      drink:
        label: Drink, and fill up
        result: {text: "It tastes of coins. For now, it is wonderful.", dice: {water: 2}, then: sweats}
      boil:
        label: Boil some first
        cost: {dice: {battery: 1}}
        result: {text: "The coil glows for an hour, for one clear bottle.", dice: {water: 1}}
      pass:
        label: Walk on
        result: {text: "The green stays in sight for a long time."}

  sweats:
    name: The Sweats
    glyph: thermometer-alert
    after: 3
    omen: The green water is not sitting well.
    text: >-
      There are two suns this morning, and both of them are swimming. The canteen has been knocked over by somebody,
      and there is nobody else here. The pool has sent in its bill.
    ways:
      lie:
        label: Lie up until it breaks
        cost: {days: 1}
        result: {text: "A day goes missing. At the end of it there is only one sun."}
      march:
        label: March through it
        commit: defense
        stars: 4
        result: {text: "It comes out through the skin, mile by mile."}
        failure: {text: "Some of those miles are done on hands and knees.", hp: -4}

  wild_hive:
    name: The Wild Hive
    glyph: beehive-outline
    regions: [scrubland, red_mesa]
    text: >-
      The dead tree is humming. A comb as long as an arm hangs in the fork, and drips on the stones below. Nothing
      has flowered here in years, so it is best not to wonder what they make it from.
    ways:
      grab:
        label: Grab the comb and run
        cost: {hp: 2}
        result: {text: "They give up after a mile. It is worth every sting.", dice: {food: 2}}
      smoke:
        label: Smoke them out
        commit: scavenge
        stars: 3
        result: {text: "They grow drowsy, and let a corner go.", dice: {food: 1}}
        failure: {text: "The wind turns, and so do the bees.", hp: -1}
      salve:
        label: Scrape up the drips
        result: {text: "It is too gritty to eat, but it closes a cut.", hp: 1, bleeding: stops}

  snake:
    name: The Snake
    glyph: snake
    regions: [scrubland, red_mesa]
    text: >-
      The pack was on the ground for no longer than it takes to shake out a boot. Now there is a rattlesnake coiled
      on top of it, as thick as a wrist, and in no hurry at all.
    ways:
      kill:
        label: Pin it and kill it
        commit: attack
        stars: 6
        result: {text: "There is a surprising amount of meat on a snake.", dice: {food: 1}}
        failure: {text: "It is faster, and the bite will not close.", hp: -3, bleeding: starts}
      drag:
        label: Snatch the pack away
        cost: {items: 1}
        result: {text: "Something falls out of it, and the snake settles on that instead."}
      wait:
        label: Keep very still
        result: {text: "It leaves when it is ready, after two hours of being stared at.", tests: [resolve]}

  greenhouse:
    name: The Greenhouse
    glyph: greenhouse
    regions: [dead_city, scrubland]
    text: >-
      Every pane is broken but one. Under that one, fed by a drip from a cracked tank, stands a tomato plant with
      ripe tomatoes on it. It may be the only one left anywhere.
    ways:
      eat:
        label: Pick them all
        result: {text: "They are warm, and taste exactly as they used to.", dice: {food: 1}}
      drain:
        label: Drain the tank
        result: {text: "The drip slows, and stops. It is hard not to look back.", dice: {water: 2, resolve: -1}}
      tend:
        label: Mend the tank
        cost: {dice: {gear: 1}}
        result: {text: "It will outlive everybody now. The road seems shorter afterwards.", dice: {resolve: 2, luck: 1}}

  old_mechanic:
    name: The Old Mechanic
    glyph: wrench
    regions: [dead_city, red_mesa]
    text: >-
      One door in the whole street has a light behind it. The welder does not lift her mask. “I do armour and I do
      repairs,” she says, “and I don't do credit. Or there's a floor wants sweeping.”
    ways:
      armour:
        label: Buy armour with power
        cost: {dice: {battery: 1}}
        result: {text: "It was a road sign once. Across the chest it still says GIVE WAY.", item: scrap_plate, dice: {gear: 1}}
      repair:
        label: Trade an Item for repairs
        cost: {items: 1}
        result: {text: "She tuts at every strap and cell, and puts them right.", dice: {gear: 2}}
      sweep:
        label: Sweep the floor
        result: {text: "Thirsty work, but whatever is in the sweepings may be kept.", tests: [water], draws: 1}

  salt_ship:
    name: The Ship on the Salt
    glyph: ferry
    regions: [salt_flats]
    text: >-
      A freighter stands upright on the salt, two hundred miles from any sea, with her anchor down. A ladder goes up
      to the bridge. A rent in her side goes into the hold, where something drips.
    ways:
      hold:
        label: Search the hold
        commit: scavenge
        stars: 3
        result: {text: "The lifeboat's locker has never been opened.", dice: {food: 1, water: 1}}
        failure: {text: "The deck plates are rust all the way through.", hp: -1, bleeding: starts}
      bridge:
        label: Climb to the bridge
        commit: move
        stars: 2
        result: {text: "From up here the firm ground shows, like a road.", hexes: 1}
        failure: {text: "The ladder comes away at the twelfth rung.", hp: -2}

  sandsail:
    name: The Sand Yacht
    glyph: sail-boat
    regions: [salt_flats, scrubland]
    text: >-
      It has rolled to a stop all by itself: three wheels, a mast and a seat from a cinema. The sail is
      torn from top to bottom. There is no sign of the pilot, and the wind is getting up.
    ways:
      patch:
        label: Rebuild it properly
        cost: {dice: {gear: 2, battery: 1}}
        result: {text: "For one whole hour the wasteland is beautiful. Then the axle goes.", hexes: 2}
      ride:
        label: Hold the tear shut by hand
        commit: move
        stars: 3
        result: {text: "It runs for as long as the fingers last.", hexes: 1}
        failure: {text: "It goes over in the first gust.", hp: -2}
      canvas:
        label: Cut up the sail for bedding
        result: {text: "It is stiff with salt, but it keeps out the wind.", item: bedroll, tests: [gear]}
