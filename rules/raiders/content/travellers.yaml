source: stand-in

# The first is the default. HP, dice and carry are changes to what the difficulty gives.
travellers:
  traveller:
    name: Traveller
    text: No knack and no weakness. Any answer to the raiders may be the right one.
  scout:
    name: Scout
    text: After you escape, take {amount} free step more, and being hunted never costs you sleep.
    knack: fleet
    knack_name: Fleet
    amount: 1
    hp: -3
    dice: {luck: 1, gear: -2}
    carry: -1
    kit: [boots]
  veteran:
    name: Veteran
    text: When you defend, each spare star wounds the raider who struck, by up to {amount} HP.
    knack: riposte
    knack_name: Riposte
    amount: 2
    dice: {luck: -1, food: -1, battery: -1}
    kit: [machete]
  tinker:
    name: Tinker
    text: What you pay fouls their engines. Nothing in Territory wakes the raiders for {amount} days.
    knack: sabotage
    knack_name: Sabotage
    amount: 4
    hp: -2
    dice: {resolve: -2, battery: 1}
    carry: 1
    kit: [toolkit]
