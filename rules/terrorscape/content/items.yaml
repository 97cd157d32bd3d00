source: {default: community, glyph: stand-in}

items:
  key:
    name: Key
    search: 5
    at_bottom: 1
    discover: 2
    noisy: true
    effect: key
    short: "Goes on the key rack"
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
    short: "Makes {amount} repairs to the radio"
    text: At the radio, make {amount} repairs and make noise. This is the team's one repair of the round.
    glyph: toolbox
  hatchet:
    name: Hatchet
    search: 1
    discover: 3
    defence: 1
    effect: unblock
    short: "Adds {defence} to a defence, or removes a block"
    text: Add {defence} to a defence, or remove a block from a door of your room.
    glyph: axe
  whiskey:
    name: Whiskey Bottle
    search: 1
    discover: 3
    effect: throw
    short: "Makes a noise in a room next door"
    text: Make noise in an adjoining room, even past a block.
    glyph: bottle-wine
  herbs:
    name: Herbal Medicine
    search: 1
    discover: 3
    effect: heal
    action: main
    short: "Heals a wound, but makes a noise"
    text: Heal yourself or somebody in your room, and make noise.
    glyph: sprout
  lime:
    name: Lime Powder
    search: 1
    discover: 1
    defence: 2
    short: "Adds {defence} to a defence"
    text: Add {defence} to a defence.
    glyph: shaker
  ammo:
    name: Ammo
    discover: 3
    defence: 4
    needs: revolver
    short: "Adds {defence} to a defence, with a Revolver"
    text: If you hold a Revolver, add {defence} to a defence. The two count as one item.
    glyph: ammunition
  revolver:
    name: Revolver
    discover: 2
    reusable: true
    short: "Fires Ammo or Silver Bullets"
    text: Fires Ammo or Silver Bullets. It adds nothing by itself.
    glyph: pistol
    source: {name: rulebook}
  adrenaline:
    name: Adrenaline
    discover: 3
    effect: dash
    # One source allows 4 steps.
    amount: 1
    short: "Lets you move {amount} steps more"
    text: Move up to {amount} steps, as well as taking your main action.
    glyph: needle
  tranquilizer:
    name: Tranquilizer
    discover: 3
    effect: calm
    short: "Removes all of your fear"
    text: Shed all of your fear.
    glyph: pill
  shortsword:
    name: Shortsword
    discover: 1
    reusable: true
    defence: 1
    short: "Adds {defence} to a defence"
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
    short: "Adds {defence} to a defence. The killer draws {killer_draws} cards"
    text: Add {defence} to a defence. The killer then draws {killer_draws} cards.
    glyph: sword
  amulet:
    name: Ancient Amulet
    discover: 1
    noisy: true
    effect: ward
    short: "Stops a wound, except in an encounter"
    text: Stops the next damage that you take outside an encounter. It is no help against Death Blossom.
    glyph: necklace
  firecracker:
    name: Firecracker
    discover: 1
    effect: firecracker
    short: "Makes a noise in every room"
    text: Every room counts as noisy this round, which hides the real noise.
    glyph: firework
    source: {name: rulebook}
  flashlight:
    name: Flashlight
    discover: 1
    reusable: true
    effect: passage
    action: main
    short: "Lets you cross a secret passage"
    text: Cross a secret passage.
    glyph: flashlight
  secret_map:
    name: Secret Map
    discover: 1
    reusable: true
    effect: map
    short: "Lets the team use the hidden exit"
    text: While one of you holds it, the hidden exit is a second way for the team to escape.
    glyph: map
  trap_parts:
    name: Trap Parts
    discover: 1
    effect: snare
    action: main
    amount: 2
    short: "Rigs a room: its next defence gains {amount}"
    text: Rig your room in secret, before any encounter. The next defence there gains {amount}.
    glyph: cogs
  med_kit:
    name: Med-Kit
    owner: marco
    # Two sources let him keep it.
    reusable: false
    effect: treat
    action: main
    short: "Marco heals one wound and all fear"
    text: Marco only. Heal himself or somebody in his room, and clear their fear.
    glyph: medical-bag
  camera:
    name: Camera
    owner: sophia
    # One source lets her keep it, and use it once a round.
    reusable: false
    effect: flash
    short: "Sophia makes a noise in her room"
    text: Sophia only. Make noise in her room.
    glyph: camera
  silver_dagger:
    name: Silver Dagger
    treasure: 3
    # One source lets it be kept.
    reusable: false
    defence: 5
    short: "Adds {defence} to a defence"
    text: Add {defence} to a defence.
    glyph: knife
    source: {name: rulebook, treasure: rulebook}
  silver_bullets:
    name: Silver Bullets
    treasure: 1
    needs: revolver
    converts: [1, 3]
    amount: 5
    short: "With a Revolver, dice of 1 or 3 score {amount}"
    text: If you hold a Revolver, each 1 or 3 in your defence roll is worth {amount}.
    glyph: bullet
    source: {default: rulebook, reusable: community, noisy: community, glyph: stand-in}
