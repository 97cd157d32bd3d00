title: Events on the way
summary: Weigh a choice, and watch for what follows from it.
drawing: event-stray_dog
seat: traveller
seed: 6
start: {when: event, needs: [can_foretell]}
moves: 10
steps:
  - id: scene
    when: event
    point: "way:"
    say: Every few days something happens on the way. Each choice says what it costs and gives. One that needs a roll shows two chances, for Grit alone and for staking every die.
  - id: choose
    when: event
    after: scene
    needs: [has_sequel, not rolls]
    practice: true
    say: Some choices have a later consequence. “{way}” is one of them, so choose it.
  - id: omen
    after: choose
    point: "omen:"
    say: "{omen} is now on its way, and its picture waits here with the day that it is due. Point at it to read more."
  - after: omen
    point: storm
    say: Some events gain or lose you days. The storm's dust crosses the map as it nears, but it does no harm until day {last_day} is over.
  - after: omen
    move: true
    say: An event takes no action, so your journey goes on from where it was.
closing: That is an event. In a game of your own you can also pick a traveller, each with a knack that suits one answer to the raiders.
