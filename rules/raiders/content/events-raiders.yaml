# Events that need the raiders to be on the map. Once they are, these are drawn before the others.
source: stand-in

events:
  wounded_scout:
    name: The Wounded Outrider
    glyph: motorbike
    raiders: [active, inactive, hunting]
    text: >-
      The bike flies the raiders' pennant. The boy who crashed it cannot be more than fifteen. They rode on without
      him two days ago, and he has had time to think about that. His saddlebag is just out of his reach.
    ways:
      help:
        label: Bind his leg and share water
        result: {text: "“I do their cooking,” he says, and limps off after them. “Watch for my flag.”", tests: [water], then: scouts_word}
      rob:
        label: Take the saddlebag
        result: {text: "He does not call out. It would be easier if he did.", draws: 1, dice: {food: 1, resolve: -1}}

  scouts_word:
    name: The Outrider's Word
    glyph: flag-triangle
    after: 2
    omen: The outrider has promised a sign.
    raiders: [active, inactive, hunting]
    text: >-
      His pennant is planted by the road, with a bundle tied to it and a note in charcoal. I CAN SPOIL THEIR STEW OR
      SEND THEM THE WRONG WAY. NOT BOTH. FLAG UP FOR STEW, FLAG DOWN FOR WRONG WAY.
    ways:
      stew:
        label: Leave the flag up
        result: {text: "That night the wind carries the sound of raiders being very ill.", wounds: 9, draws: 1}
      astray:
        label: Lay the flag down
        result: {text: "Their dust goes off after nobody. In the bundle is his own water ration.", raiders: inactive, dice: {water: 1}}

  cold_camp:
    name: The Raiders' Camp
    glyph: campfire
    raiders: [active, inactive, hunting]
    text: >-
      A ring of tyres, a row of spikes, and a fire that is not quite out. They mean to come back: they have left
      their meat hanging, and a full drum of fuel stands right beside their bedding.
    ways:
      trap:
        label: Rig the drum to blow
        result: {text: "At sundown there is a thump, and a black mushroom. They will know who did it.", wounds: 8, then: burnt_tracks}
      steal:
        label: Steal the meat
        commit: scavenge
        stars: 4
        result: {text: "It is probably goat. Every footprint is swept away behind.", dice: {food: 1}}
        failure: {text: "A tripwire sends up a rocket. Far off, engines start.", raiders: hunting}
      leave:
        label: Rest a moment by their fire
        result: {text: "They have a real armchair. It is left exactly as it was.", hp: 2}

  burnt_tracks:
    name: Out of the Smoke
    glyph: car-light-high
    after: 2
    omen: The raiders want revenge for their camp.
    raiders: [active, inactive, hunting]
    text: >-
      They have set the scrub alight to flush out whoever rigged that drum. Now headlamps are coming through the
      smoke, fast. The riders are scorched and bandaged, and there may never be a better time to meet them.
    ways:
      stand:
        label: Stand and wait for them
        result: {text: "There is just time to choose the ground.", dice: {resolve: 1, luck: 1}, raiders: arrive}
      hide:
        label: Lie flat in the ashes
        commit: defense
        stars: 4
        result: {text: "A wheel passes a hand away. They give it up, and go home to lick their burns.", raiders: inactive}
        failure: {text: "The ashes are still hot, and a cry carries.", hp: -2, raiders: hunting}

  toll_gate:
    name: The Toll Gate
    glyph: boom-gate
    raiders: [active, hunting]
    text: >-
      A wall of car doors shuts the road. The mask on the tower has seen the dust behind, and knows whose it is. “One
      price to come through,” it calls. “Another price, and it falls on whoever comes next.”
    ways:
      silence:
        label: Pay to have them stopped
        cost: {items: 1}
        result: {text: "The gate drops on them at full speed. They limp off to mend their bikes.", wounds: 4, raiders: inactive}
      toll:
        label: Pay for the road
        cost: {dice: {battery: 2}}
        result: {text: "One of the car doors swings open. Beyond it the road is still paved.", hexes: 1}
      round:
        label: Scramble round by the rocks
        result: {text: "The keeper watches the whole way, and offers advice.", hp: -1}

  minefield:
    name: The Minefield
    glyph: mine
    raiders: [active, inactive, hunting]
    text: >-
      Beyond the wire the road runs straight and smooth for miles. The wind has uncovered one mine, and buried the
      rest. Tyre marks show where the raiders always swerve, just at the sign with the skull. The sign is loose.
    ways:
      cross:
        label: Walk the straight road
        commit: move
        stars: 4
        result: {text: "Heel to toe, in the prints of a fox. The fox was right.", hexes: 1}
        failure: {text: "A click, and just time enough to dive.", hp: -3}
      sign:
        label: Move the sign
        result: {text: "It is heavy work. Hours later, from far behind, come three flat thuds.", tests: [water], wounds: 7}
      lift:
        label: Lift the bare mine
        commit: scavenge
        stars: 3
        result: {text: "The fuse comes out like a bad tooth. The rest will burn nicely.", item: firebomb, dice: {gear: 1}}
        failure: {text: "Only the detonator goes off, which is plenty.", hp: -2}
