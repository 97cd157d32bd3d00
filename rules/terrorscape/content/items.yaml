source: {default: community, glyph: stand-in}

items:
  key:
    name: Key
    search: 5
    at_bottom: 1
    discover: 2
    noisy: true
    effect: key
    short: Goes on the rack
    text: Hang it on the key rack, where it takes nobody's slot.
    glyph: key-variant
  toolbox:
    name: Toolbox
    search: 2
    discover: 2
    noisy: true
    effect: repair
    action: main
    amount: 2
    short: "Radio +{amount}"
    text: At the radio, repair {amount} and make noise. This is the team's one repair of the round.
    glyph: toolbox
  hatchet:
    name: Hatchet
    search: 1
    discover: 3
    defence: 1
    effect: unblock
    short: "+{defence}, or break a block"
    text: Add {defence} to a defence, or remove a block from a door of your room.
    glyph: axe
  whiskey:
    name: Whiskey Bottle
    search: 1
    discover: 3
    effect: throw
    short: Noise next door
    text: Make noise in an adjoining room, even past a block.
    glyph: bottle-wine
  herbs:
    name: Herbal Medicine
    search: 1
    discover: 3
    effect: heal
    action: main
    short: Heal, with noise
    text: Heal yourself or somebody in your room, and make noise.
    glyph: sprout
  lime:
    name: Lime Powder
    search: 1
    discover: 1
    defence: 2
    short: "Defence +{defence}"
    text: Add {defence} to a defence.
    glyph: shaker
  ammo:
    name: Ammo
    discover: 3
    defence: 4
    needs: revolver
    short: "+{defence} with a Revolver"
    text: If you hold a Revolver, add {defence} to a defence. The two count as one item.
    glyph: ammunition
  revolver:
    name: Revolver
    discover: 2
    reusable: true
    short: Needs bullets
    text: Fires Ammo or Silver Bullets. It adds nothing by itself.
    glyph: pistol
    source: {name: rulebook}
  adrenaline:
    name: Adrenaline
    discover: 3
    effect: dash
    # One source allows 4 steps.
    amount: 1
    short: "Move {amount} more"
    text: Move up to {amount} further.
    glyph: needle
  tranquilizer:
    name: Tranquilizer
    discover: 3
    effect: calm
    short: Shed fear
    text: Shed all of your fear.
    glyph: pill
  shortsword:
    name: Shortsword
    discover: 1
    reusable: true
    defence: 1
    short: "Defence +{defence}"
    text: Add {defence} to a defence.
    glyph: knife-military
  longsword:
    name: Longsword
    discover: 1
    noisy: true
    reusable: true
    # One source gives 2.
    defence: 3
    killer_draws: 1
    short: "+{defence}; killer draws {killer_draws}"
    text: Add {defence} to a defence. The killer then draws {killer_draws}.
    glyph: sword
  amulet:
    name: Ancient Amulet
    discover: 1
    noisy: true
    effect: ward
    short: Stops one wound
    text: Stops the next damage that you take outside an encounter. It is no help against Death Blossom.
    glyph: necklace
  firecracker:
    name: Firecracker
    discover: 1
    effect: firecracker
    short: Noise all over
    text: Every room counts as noisy this round, which hides the real noise.
    glyph: firework
    source: {name: rulebook}
  flashlight:
    name: Flashlight
    discover: 1
    reusable: true
    effect: passage
    action: main
    short: Use a passage
    text: Cross a secret passage.
    glyph: flashlight
  secret_map:
    name: Secret Map
    discover: 1
    reusable: true
    effect: map
    short: Opens the hidden exit
    text: While one of you holds it, the team can escape by the hidden exit too.
    glyph: map
  trap_parts:
    name: Trap Parts
    discover: 1
    effect: snare
    action: main
    amount: 2
    short: "Rig a room: +{amount}"
    text: Rig your room in secret. The next defence there gains {amount}.
    glyph: cogs
  med_kit:
    name: Med-Kit
    owner: marco
    # Two sources let him keep it.
    reusable: false
    effect: treat
    action: main
    short: Heal and calm
    text: Marco only. Heal himself or somebody in his room, and clear their fear.
    glyph: medical-bag
  camera:
    name: Camera
    owner: sophia
    # One source lets her keep it, and use it once a round.
    reusable: false
    effect: flash
    short: Noise here
    text: Sophia only. Make noise in her room.
    glyph: camera
  silver_dagger:
    name: Silver Dagger
    treasure: 3
    # One source lets it be kept.
    reusable: false
    defence: 5
    short: "Defence +{defence}"
    text: Add {defence} to a defence.
    glyph: knife
    source: {name: rulebook, treasure: rulebook}
  silver_bullets:
    name: Silver Bullets
    treasure: 1
    needs: revolver
    converts: [1, 3]
    amount: 5
    short: "1s and 3s count {amount}"
    text: If you hold a Revolver, each 1 or 3 in your defence roll is worth {amount}.
    glyph: bullet
    source: {default: rulebook, reusable: community, noisy: community, glyph: stand-in}
