title: Lead the Natives
summary: Send warriors out, attack with tribes and place your hits.
drawing: onslaught
seat: natives
seed: 23
options: {names: mild}
moves: 25
steps:
  - id: goal
    point: "crew:"
    say: Now you are the Natives. You win by killing the whole film crew before it gets through {encounters} encounters. Its wounds last from one encounter to the next, so every hit counts.
  - id: banner
    when: muster
    point: "tribe:"
    move: true
    say: As an encounter starts, you expose warriors by sending them out of the reserve. An attacking tribe rolls a die for each of its exposed warriors, up to a limit. For the {tribe} that is {most_dice}.
  - when: muster
    after: banner
    point: "button:#one-per-die"
    optional: true
    move: true
    say: This button sends out enough warriors for every tribe to roll all its dice. More would add no dice, and the crew likes to kill those who hit most often.
  - when: muster
    after: banner
    point: "button:#largest-tribe"
    optional: true
    move: true
    say: "{encounter} ends after {kills_left}, or as soon as you have nobody exposed. Some warriors will run away, so you need spares. The {tribe} are many, and can make up the numbers."
  - when: muster
    after: banner
    answer: no more
    needs: [enough_warriors]
    optional: true
    move: true
    say: "{warriors} warriors will do. Once the encounter starts, only a card can expose more. Few cards bring back the dead, so keep some of your best in reserve."
  - id: rage
    when: turn
    point: rope
    say: You have {rage} of the {all_rage} rage. Whatever you pay for a card goes to the crew, and whatever it pays comes to you.
  - id: dice
    when: turn
    after: rage
    point: dice tray
    say: A tribe's die shows a hit, a miss or a flee. A flee sends one of its warriors back to the reserve, so attacking can leave you fewer.
  - id: attack
    when: turn
    after: dice
    answer: play
    needs: [attack]
    practice: true
    say: "Each turn you play one card or draw one. {card} costs {price}. “{effect}”"
  - when: assign hit
    needs: [weakest]
    move: true
    say: You choose which exposed crew member takes each hit, and loses 1 health. The wounded fight as well as ever, so put your hits on whoever has the least health. {piece} has {health}.
  - when: turn
    answer: play
    needs: [item]
    practice: true
    say: "Your items are not given to a warrior. You may have {item_slots} on the table, until the encounter ends. {card} costs {price}. “{effect}”"
  - when: spare
    needs: [tribe]
    optional: true
    move: true
    say: The crew is about to kill a warrior. Give up your item now, and that warrior lives and covers no skull.
  - when: respond
    needs: [response]
    optional: true
    move: true
    say: "You can answer the crew, once in each of its turns. {card} costs {price}. “{effect}”"
closing: That is the Natives' game. Wear the crew down, but hold your best warriors back until you have the rage to attack with them. You also lose if every warrior dies. Die faces, health and most costs here are our stand-ins, not the published game's.
