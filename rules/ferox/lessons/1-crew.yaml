title: Lead the Film Crew
summary: Step out of cover, pay rage and attack.
drawing: fight
seat: film_crew
seed: 3
options: {names: mild}
moves: 25
steps:
  - point: film
    say: You lead a film crew through {encounters} fights, called encounters. You win if any of your crew lives through the last. The computer plays the Natives, who win by killing your whole crew.
  - id: opening
    when: opening crew
    move: true
    say: Your crew waits in cover. Those who step out are called exposed. They do the attacking, and the Natives' attacks fall on them. Let {piece} go first.
  - id: warriors
    when: turn
    point: "line:"
    say: The Natives have four tribes. The discs by their banners are the exposed warriors, {warriors} in all. They can attack you, and you can kill them. A long row is stacked, so go by the number beside it.
  - id: goal
    when: turn
    after: warriors
    point: encounter
    say: Each warrior that you kill covers a skull on this card. {encounter} ends after {kills_left}, or once no warrior is left exposed. Skull counts and most card costs are our stand-ins, not the published game's.
  - id: rage
    when: turn
    after: goal
    point: rope
    say: Cards cost rage, the number in their corner. You have {rage}, and the Natives have {their_rage}. Whatever you pay goes to them, so a costly card gives them more to spend.
  - id: attack
    when: turn
    after: rage
    answer: play
    needs: [attack]
    practice: true
    say: "Each turn you play one card or draw one. {card} costs {price}. “{effect}”"
  - when: attacker
    optional: true
    move: true
    needs: [dice]
    say: Choose who attacks. {piece} rolls {dice}. A die that shows a skull kills a warrior. One that shows a drop of blood costs the attacker 1 health.
  - when: victim
    optional: true
    move: true
    say: You rolled a kill, and you choose who dies. Each banner shows how often its tribe hits. Wear down those that hit most, for few cards bring back the dead.
  - id: expose
    after: rage
    answer: expose
    needs: [between_plays]
    practice: true
    say: "On your turn you may also expose more crew, for free. Each has an ability that works as they step out. {piece}: “{ability}.”"
  - when: rest of turn
    answer: end
    move: true
    say: You have played or drawn your one card. End your turn, and watch what the Natives do with their rage.
  - when: turn
    after: attack
    answer: draw
    practice: true
    say: In place of playing a card you may draw one. It costs nothing, so the Natives gain no rage by it.
  - when: respond
    optional: true
    move: true
    say: You hold a response, a card that you play in the other side's turn. The next lesson is about these.
  - {aside: true, when: opening crew, say: "An encounter starts with two of the crew exposed. Send {piece} out."}
closing: That is a turn of Ferox. Your best fighters have the least health, so leave them in cover until you need them. Hover over anything to enlarge it, and to see which of its values are stand-ins. Hint, Undo and Rules are in the top bar.
