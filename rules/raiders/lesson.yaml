seat: traveller
seed: 3
steps:
  - {point: figure, say: "This is you. Signal from the radio masts, then reach the haven in the far corner before the storm."}
  - {point: dice board, say: "Your supplies are dice. Testing one rolls it, and a low roll shrinks it. You test Food and Water every night."}
  - {when: travel, move: true, point: "hex:", say: "Each day you travel one hex. Hover over a hex to see what it costs and what it holds."}
  - {when: action, move: true, point: "tile:scavenge", say: "Then you take one action. Scavenging finds supplies, once in each hex."}
  - {when: stake, move: true, point: "die:", say: "You need stars. Grit is always rolled, free. Each die that you stake adds stars, but is tested too."}
  - {when: stake, move: true, point: "button:#roll", advised: true, say: "Your chance is shown before you roll."}
  - {when: travel, turn: 2, point: status, say: "Five raiders hold the land round the masts. Enter their Territory, and they come for you."}
  - {when: travel, turn: 3, point: forecast, say: "The storm comes on the last day, so do not linger."}
  - {when: action, turn: 3, move: true, say: "Besides scavenging you can recover, signal from a mast, or press on a hex further."}
  - {when: encounter, point: "tile:", say: "The raiders have found you. Paying tests your supplies, running needs stars and sets them hunting you, and fighting is hard but ends it."}
  - {when: encounter, move: true, point: "tile:run", say: "Hover over each choice for its odds. This time, run."}
  - {when: stake, turn: 4, move: true, point: "button:#roll", advised: true, say: "Running is a roll for stars, as scavenging is."}
  - {aside: true, point: "item:", say: "Using an Item takes no action."}
  - {aside: true, when: travel, say: "A new day. Travel on."}
  - {aside: true, when: action, say: "Take the day's action."}
  - {aside: true, when: stake, say: "Stake as many dice as the prize is worth, then roll."}
closing: Only the raiders are from the rulebook. The journey is our stand-in. Play on from here. H gives a hint, and F1 opens the rules.
