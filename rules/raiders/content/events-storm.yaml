# Events that come ahead of the storm. Once it is near enough, they are drawn before the others.
source: stand-in

events:
  dust_devil:
    name: The Dust Devil
    glyph: weather-tornado
    storm: 10
    regions: [salt_flats, scrubland]
    text: >-
      The storm has sent a child on ahead. It comes wandering over the flats as tall as a mast, with half a scrapyard
      going round in it: roofing, a pram, and a kitbag that comes by low on every turn.
    ways:
      snatch:
        label: Jump for the kitbag
        commit: move
        stars: 5
        result: {text: "On the third pass, the strap comes to hand.", draws: 1, dice: {gear: 1}}
        failure: {text: "The roofing comes by first.", hp: -2}
      shelter:
        label: Lie on the pack until it goes
        result: {text: "It passes over, and leaves grit in everything.", tests: [gear]}

  dry_lightning:
    name: Dry Lightning
    glyph: weather-lightning
    storm: 8
    time: night
    text: >-
      The storm is a wall across the sky now, and it has started throwing things. Every few minutes a bolt walks out
      of it and strikes the same pylon. Hair lifts, buckles hum, and no rain falls at all.
    ways:
      tap:
        label: Run a wire to the pylon
        commit: signal
        stars: 4
        result: {text: "One white instant, and every cell is too hot to hold.", dice: {battery: 3}}
        failure: {text: "The wire was not quite long enough.", hp: -3}
      shed:
        label: Throw away everything metal
        cost: {dice: {gear: 1}}
        result: {text: "The next bolt hits the heap, and the night is quiet after that.", hp: 2}
      crouch:
        label: Crouch, and count the seconds
        result: {text: "Five. Four. Four. Two. Nobody could sleep through it.", tests: [resolve]}

  flash_flood:
    name: The Flash Flood
    glyph: waves-arrow-right
    storm: 9
    regions: [red_mesa, dead_city]
    text: >-
      It is already raining, back under the storm. The news comes down the cutting as a cold wind, then a rumble,
      then a brown wall with whole trees in it. It is going the right way, and very fast.
    ways:
      ride:
        label: Grab a tree and ride it
        cost: {hp: 3}
        result: {text: "Every rock on the way is introduced in person.", hexes: 1, dice: {water: 1}}
      climb:
        label: Climb for it
        commit: move
        stars: 3
        result: {text: "It goes by just below, and leaves clear pools behind.", dice: {water: 1}}
        failure: {text: "The ledge is one hold too far.", hp: -2}
      wait:
        label: Go back and wait it out
        cost: {days: 1}
        result: {text: "By the time that it drops, there is water in every hollow.", dice: {water: 2}}

  ash_fall:
    name: Ash Fall
    glyph: weather-dust
    storm: 6
    text: >-
      The sun is a red coin at noon. Ash is coming down, soft and warm, and it is all that is left of the places
      where the storm has been. Some flakes still have print on them. It is getting hard to breathe.
    ways:
      mask:
        label: Wet a cloth for a mask
        cost: {dice: {water: 1}}
        result: {text: "It has to be rinsed every mile, but it works."}
      cellar:
        label: Shelter until it thins
        cost: {days: 1}
        result: {text: "A long sleep under a floor, while the storm walks closer.", hp: 2}
      push:
        label: Keep walking
        result: {text: "The cough brings up grey, and then red.", hp: -2}
