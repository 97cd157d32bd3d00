title: Meet the raiders
summary: Enter their land, run from them, and pay them off.
drawing: fever
seat: traveller
seed: 19
options: {events: none}
start: {when: travel, needs: [near_territory, unseen]}
moves: 30
steps:
  - id: land
    point: "hex:{territory_hex}"
    needs: [unseen]
    say: The red, striped land is Raiders Territory, and the masts stand in it. Step in, and {raiders} raiders appear beside you, or right on you. Each night they come a hex closer, while you are in their Region, one of the map's four quarters.
  - id: choices
    after: land
    point: figure
    say: When they reach your hex, an encounter starts, and you have three choices. Pay with your supplies, Run for {escape_stars} stars, or Fight them all.
  - when: travel
    after: choices
    needs: [into_territory, unseen]
    optional: true
    move: true
    say: You cannot win without going in, so step into their Territory.
  - when: travel
    answer: stay
    needs: [active, coming]
    optional: true
    move: true
    say: The raiders are on the map. For this lesson, stay where you are and let them come.
  - id: run
    when: encounter
    answer: run
    practice: true
    say: They have found you. Each choice shows its price or its odds. Running costs little if it works, but if it fails, every raider strikes.
  - when: stake
    needs: [for_escape, better_chance]
    advised: true
    optional: true
    move: true
    say: You need {stars} to escape, and your chance is {chance}. Staking {die} makes that {better_chance}.
  - id: away
    when: escape to
    move: true
    say: You are away, and flee one hex. But now they are Hunting, and will follow you across the whole map.
  - when: travel
    after: away
    answer: stay
    needs: [hunting]
    optional: true
    move: true
    say: While they hunt you, each night tests your {nightly}. That ends only when you pay them or beat them, so wait here.
  - when: encounter
    after: run
    answer: give
    needs: [not offered]
    optional: true
    move: true
    say: This time, pay. That takes {rolls_to_pay} tests of your supplies, or only {rolls_after} if you give up an Item, such as the {give}.
  - id: pay
    when: encounter
    after: run
    answer: pay
    practice: true
    say: Pay them, with {rolls_to_pay} tests. They then go Inactive, and leave you alone until you next step into Territory.
  - when: pay with
    after: pay
    answer: largest
    optional: true
    move: true
    say: You choose which dice to test, though not the same one twice running. A large die is the least likely to shrink.
  - {aside: true, when: attack, answer: run, insists: true, say: "Fighting is for the next lesson. You can still run, which leads back to this one."}
closing: You have run, and you have paid. Items that you pay stay under the raiders' cards, and you get them back if you ever kill them all.
