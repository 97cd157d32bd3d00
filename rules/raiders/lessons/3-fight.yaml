title: Fight the raiders
summary: Pick a target, stake dice, and weather their answer.
drawing: choice-fight
seat: traveller
seed: 23
options: {start: encounter, events: none}
moves: 30
steps:
  - id: fight
    when: encounter
    answer: fight
    practice: true
    say: A fight goes in rounds. You attack one raider, and then every living raider strikes back. You may still run later, but you can no longer pay.
  - id: cards
    when: attack
    point: raiders
    say: Each raider's card shows their HP, the stars that they block, the damage that they deal, and an ability. Kill all {raiders} for a rich reward. The dead stay dead, even if you run.
  - id: aim
    when: attack
    after: cards
    needs: [aim, not their_defense]
    move: true
    say: Your attack deals its stars, less those that the target blocks. {aim} has {their_hp} HP, and blocks none.
  - when: attack
    after: aim
    needs: [die, not staked]
    optional: true
    move: true
    say: Stake {die} for more stars. As always, a die that you stake is tested, and may shrink.
  - id: roll
    when: attack
    answer: roll
    needs: [staked]
    move: true
    say: You attack {raider} with {rolled}. The panel beside your dice shows what to expect.
  - id: defend
    when: stake
    answer: roll for all
    needs: [for_defense]
    move: true
    say: Now they answer. {raider} strikes for {need}, and each star that you roll stops 1 damage. This button rolls against each raider in turn.
  - when: attack
    after: defend
    point: traveller
    say: That was one round, and you have {hp} HP. Before each attack, ask whether you can stand another. If you escape while Marrow lives, every living raider heals fully.
  - when: attack
    after: defend
    point: traveller
    needs: [bleeding]
    optional: true
    say: You are Bleeding, which costs {bleeding} HP each night. The Bandage action stops it, and so do some Items.
closing: A fight is long and costly, so come to it with weapons and large dice. Paying or running is often the wiser choice.
