title: Lead the Natives
summary: Send warriors out, attack with tribes and place your hits.
drawing: onslaught
seat: natives
seed: 13
options: {names: mild}
moves: 25
steps:
  - id: goal
    point: "crew:"
    say: Now you are the Natives. You win by killing the whole film crew before it gets through {encounters} encounters. Its wounds carry over, so every hit counts.
  - id: banner
    when: muster
    point: "tribe:"
    move: true
    say: As an encounter starts, you choose how many warriors to expose. An attacking tribe rolls a die for each of its own, up to a limit. For the {tribe} that is {most_dice}.
  - id: spread
    when: muster
    after: banner
    point: "button:#one-of-each"
    needs: [not enough_warriors]
    optional: true
    move: true
    say: "{encounter} ends after {kills_left}, or as soon as you have nobody exposed. So send out plenty."
  - when: muster
    after: spread
    point: "button:#one-of-each"
    needs: [warriors, not enough_warriors]
    optional: true
    move: true
    say: Flees and kills will thin your line, so it pays to have some to spare. Add to your {warriors}.
  - when: muster
    after: banner
    answer: no more
    needs: [enough_warriors]
    optional: true
    move: true
    say: "{warriors} warriors will do. You cannot add more at will later, and the dead are gone for the rest of the game."
  - id: rage
    when: turn
    point: rope
    say: You have {rage} of the {all_rage} rage. Whatever you pay for a card goes to the crew, and whatever it pays comes to you.
  - id: dice
    when: turn
    after: rage
    point: dice tray
    say: A tribe's die shows a hit, a miss or a flee. A flee sends one of its warriors back to the reserve, so attacking thins your own line.
  - id: attack
    when: turn
    after: dice
    answer: play
    needs: [attack]
    practice: true
    say: "Each turn you play one card or draw one. {card} costs {cost} rage. “{effect}”"
  - when: assign hit
    needs: [weakest]
    move: true
    say: You place each hit on an exposed crew member. Gang up on one. Nobody exposed is weaker than {piece}, who has {health} health.
  - when: turn
    answer: play
    needs: [item]
    practice: true
    say: "Your items belong to no one warrior. You may have {item_slots} out, until the encounter ends. {card} costs {cost} rage. “{effect}”"
  - when: spare
    needs: [tribe]
    optional: true
    move: true
    say: The crew has rolled a kill. Give up your item now, and that warrior lives and covers no skull.
  - when: respond
    needs: [response]
    optional: true
    move: true
    say: "You can answer the crew, once in each of its turns. {card} costs {cost} rage. “{effect}”"
closing: That is the Natives' game. Wear the crew down, but spare your warriors. You also lose if every one of them dies.
