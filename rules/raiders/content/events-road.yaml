# Events that can come anywhere.
source: stand-in

events:
  stray_dog:
    name: The Stray Dog
    glyph: dog-side
    text: >-
      A black dog has kept pace since noon, always one rise behind. Its ribs can be counted from here. It still
      wears somebody's collar, and a small pouch hangs from it.
    ways:
      feed:
        label: Share the rations
        cost: {dice: {food: 1}}
        result: {text: "It eats without once looking down. Then it falls in at heel.", dice: {resolve: 1}, then: dog_warning}
      grab:
        label: Grab for the pouch
        commit: move
        stars: 2
        result: {text: "The strap parts. The dog does not look back.", draws: 1}
        failure: {text: "It has kept that pouch from better thieves.", hp: -1}

  dog_warning:
    name: The Dog's Warning
    glyph: dog
    time: night
    after: 2
    omen: The black dog is following.
    text: >-
      The fire is down to embers when the dog stands up, every hair on end, and barks at the dark. Out there a thief
      stops crawling. The dog looks round for orders.
    ways:
      loose:
        label: Let it go after him
        result: {text: "There is a yell. The dog trots back with the thief's own bag, and by dawn it has gone.", draws: 1, dice: {food: 1}}
      leave:
        label: Slip away behind the dog
        result: {text: "It knows a path in the dark. At the end of the path it turns for home.", hexes: 1}

  pedlar:
    name: The Pedlar
    glyph: cart-variant
    text: >-
      The pans can be heard long before the cart is seen. Its owner is wrapped to the eyes. “Take now, pay later,”
      says the wrapping, pleasantly. “I always find my customers. My nephews help.”
    ways:
      credit:
        label: Take goods on credit
        result: {text: "A name goes into a very thick book.", draws: 2, dice: {battery: 1}, then: pedlars_debt}
      swap:
        label: Swap an Item for a blade
        cost: {items: 1}
        result: {text: "“One careful owner,” says the pedlar, wiping it.", item: machete, dice: {gear: 1}}
      news:
        label: Only pass the time of day
        result: {text: "The gossip is free, and so is the tea.", hp: 2}

  pedlars_debt:
    name: The Pedlar's Debt
    glyph: book-open-variant
    time: night
    after: 3
    omen: The pedlar will come to collect.
    text: >-
      At dusk the cart is standing across the road, though it never went past. The thick book is open at the right
      page. The nephews turn out to be very large, and to have brought a length of pipe each.
    ways:
      goods:
        label: Pay in goods
        cost: {items: 2}
        result: {text: "“Interest,” says the pedlar, and rules a neat line."}
      power:
        label: Pay in cells and tools
        cost: {dice: {battery: 1, gear: 1}}
        result: {text: "The cart rolls away with every lantern blazing."}
      refuse:
        label: Take on the nephews
        commit: attack
        stars: 7
        result: {text: "The pedlar sighs, and writes it off."}
        failure: {text: "They are thorough, and they bear no grudge.", hp: -5}

  pilgrims:
    name: The Pilgrims
    glyph: bell-outline
    text: >-
      Eleven hooded walkers come along the ridge, ringing bells, on their way to meet the storm. Their lips are
      split with thirst. They ask for nothing, but the smallest cannot stop looking at the canteen.
    ways:
      give:
        label: Pass the canteen round
        cost: {dice: {water: 1}}
        result: {text: "“Our sisters walk ahead,” says the eldest. “The bells will tell them.”", dice: {luck: 1}, then: pilgrims_gift}
      bless:
        label: Kneel for their blessing
        result: {text: "A thumb of ash on the forehead. It is oddly steadying.", dice: {resolve: 1}}

  pilgrims_gift:
    name: The Pilgrims' Gift
    glyph: gift-outline
    after: 3
    omen: The pilgrims' bells are passing word ahead.
    text: >-
      A new cairn stands by the way, with a bell on top and a parcel at its foot. Scratched on a slate are the words
      FOR THE ONE WHO GAVE WATER. TAKE THE PARCEL, OR RING AND BE TENDED.
    ways:
      parcel:
        label: Take the parcel
        result: {text: "A full skin and a keepsake, tied up with a bell cord.", dice: {water: 1}, draws: 1}
      ring:
        label: Ring the bell
        result: {text: "Two sisters rise out of the rocks, with needle, thread and salve.", hp: 5, dice: {resolve: 2}, bleeding: stops}

  fallen_drone:
    name: The Fallen Drone
    glyph: quadcopter
    text: >-
      It has ploughed a furrow fifty paces long, and lies with one wing in the air. A lamp is still blinking. “Parcel
      for,” it says, and stops. “Parcel for. Please state the name.”
    ways:
      answer:
        label: Talk the hatch open
        commit: signal
        stars: 3
        result: {text: "“Thank you for waiting,” it says, thirty years late.", draws: 2}
        failure: {text: "“Theft detected,” it says, and the casing goes live.", hp: -1}
      cell:
        label: Pull out its cell
        result: {text: "“Parcel,” it says, and the lamp goes out.", dice: {battery: 1}}

  voice_on_the_air:
    name: A Voice on the Air
    glyph: radio
    time: night
    text: >-
      The radio wakes by itself. A tired woman is reading out numbers. She has one more flight in her, she says, and
      one more crate, for anybody who can give her a position. After that she will play some records.
    ways:
      call:
        label: Call until she answers
        cost: {dice: {battery: 1}}
        result: {text: "“Got it,” she says. “Three days. Look for orange.”", then: the_cache}
      listen:
        label: Lie back and listen
        result: {text: "She plays the same four records until dawn. Sleep comes in the second.", hp: 2, dice: {resolve: 1}}

  the_cache:
    name: The Crate
    glyph: parachute
    after: 3
    omen: A crate is to be dropped on the road ahead.
    text: >-
      An orange parachute is snagged in a dead tree, and only its fraying lines keep the crate from sliding into a
      gully. There is time to cut one end open. One is stencilled RATIONS, and the other ARMS.
    ways:
      rations:
        label: Cut open the rations
        result: {text: "Biscuit, and a note that says KEEP GOING.", dice: {food: 1}, hp: 1}
      arms:
        label: Cut open the arms
        result: {text: "It is packed in straw, with cells to drive it.", item: nail_gun, dice: {battery: 2}}

  vultures:
    name: Vultures
    glyph: bird
    text: >-
      Nine of them are circling, and three have landed. Whatever they are waiting for lies behind a rock, with one
      boot showing. It is a good boot. The birds on the ground are as tall as a gate, and were here first.
    ways:
      drive:
        label: Drive them off the body
        commit: attack
        stars: 3
        result: {text: "He has no more use for any of it, and the boots fit.", item: boots}
        failure: {text: "A beak like tin snips makes the point.", hp: -2}
      bury:
        label: Raise a cairn over him
        result: {text: "It takes the afternoon. Somebody may do the same one day.", tests: [food, water], dice: {luck: 1, resolve: 1}}
      pass:
        label: Leave them to it
        result: {text: "One of them follows for a while, just in case."}

  gamblers_fire:
    name: The Gamblers' Fire
    glyph: dice-multiple
    time: night
    text: >-
      Two masks look up from a burning barrel. They have been playing each other so long that both own half of
      everything, and they are desperate for a third. The dice are carved from back teeth.
    ways:
      play:
        label: Play for supper
        cost: {dice: {luck: 1}}
        result: {text: "Three sixes running. That much luck does not come back.", dice: {food: 1}}
      cheat:
        label: Cheat for the whole pot
        commit: scavenge
        stars: 5
        result: {text: "They are still arguing about it at sunrise.", draws: 2, dice: {luck: 1}}
        failure: {text: "A third die rolls out of a sleeve, in a long silence.", hp: -2}
      watch:
        label: Just share the fire
        result: {text: "It is warm, and nobody asks any questions.", hp: 1}

  night_lights:
    name: Lights in the Night
    glyph: weather-night
    time: night
    text: >-
      The old satellites are coming down, dozens of them, in slow green and gold. It is bright enough to read by, or
      to walk by. One piece lands just over the rise, and lies there ticking as it cools.
    ways:
      walk:
        label: Walk on by their light
        cost: {hp: 2}
        result: {text: "Miles go by, and the feet will pay for every one.", hexes: 1, tests: [food]}
      fetch:
        label: Go after the fallen piece
        commit: scavenge
        stars: 3
        result: {text: "Gold foil, a whole cell, and an aerial as fine as a hair.", item: antenna, dice: {battery: 1}}
        failure: {text: "It has not finished cooling.", hp: -1}
      wish:
        label: Make a wish
        result: {text: "There are enough for several.", dice: {luck: 1}}
