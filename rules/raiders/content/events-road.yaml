source: stand-in

events:
  stray_dog:
    name: The Stray Dog
    text: >-
      A yellow dog has kept pace since noon, always one rise behind. It
      still wears a harness, and the harness still has a pouch.
    ways:
      feed:
        label: Share supper
        cost: {dice: {food: 1}}
        result: {text: "It eats without taking its eyes off the hand. Then it lies down.", dice: {resolve: 1}, then: dog_warning}
      grab:
        label: Grab for the pouch
        commit: move
        stars: 3
        result: {text: The strap parts. The dog does not look back., draws: 1}
        failure: {text: It is quicker than it looks., hp: -2}
  dog_warning:
    name: The Dog's Warning
    time: night
    after: 3
    omen: The yellow dog is following.
    text: >-
      The dog is on its feet at once, barking at the dark beyond the embers.
    ways:
      loose:
        label: Let it go
        result: {text: It comes back dragging a pack., draws: 2}
      leave:
        label: Break camp and follow it
        result: {text: It knows a way., hexes: 2}
  pedlar:
    name: The Pedlar
    text: The pans are heard long before the cart is seen.
    ways:
      swap:
        label: Trade
        cost: {items: 1}
        result: {dice: {water: 2}, item: firebomb, days: 1, tests: [luck]}
      rob:
        label: Rob the cart
        commit: attack
        stars: 4
        result: {draws: 2}
        failure: {hp: -3, bleeding: starts, days: -1}
      hold:
        label: Stand firm
        commit: defense
        stars: 2
        failure: {dice: {gear: -1}}
  cold_camp:
    name: The Cold Camp
    raiders: [active, inactive, hunting]
    text: Tyres, spikes, a fuel drum and a fire not quite out.
    ways:
      burn:
        label: Burn it
        result: {wounds: 3, raiders: arrive}
      hide:
        label: Lay a false trail
        commit: signal
        stars: 3
        result: {raiders: inactive}
        failure: {raiders: hunting}
