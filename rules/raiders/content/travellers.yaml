source: stand-in

# The first is the default. HP, dice and carry are changes to what the difficulty gives.
travellers:
  traveller:
    name: Traveller
    note: A bit of everything
    text: No knack and no weakness. Any answer to the raiders may be the right one.
  scout:
    name: Scout
    note: Outruns them
    text: Takes {amount} free step after an escape, and sleeps soundly even when hunted.
    knack: fleet
    knack_name: Fleet
    amount: 1
    hp: -3
    dice: {gear: -1}
    carry: -1
    kit: [boots]
  veteran:
    name: Veteran
    note: Outfights them
    text: Spare stars in defense wound the raider who struck, by up to {amount} HP. This never kills.
    knack: riposte
    knack_name: Riposte
    amount: 2
    hp: 1
    dice: {luck: -1, resolve: -1, gear: 1}
    kit: [machete]
  tinker:
    name: Tinker
    note: Outwits them
    text: Pays in fouled fuel. For {amount} days after a payment, entering Territory does not wake them.
    knack: sabotage
    knack_name: Sabotage
    amount: 4
    hp: -2
    dice: {resolve: -1, battery: 1}
    carry: 1
    kit: [toolkit]
