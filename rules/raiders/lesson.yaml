seat: traveller
seed: 1
steps:
  - {point: figure, say: "This is you. Signal from the radio masts, then reach the haven in the far corner before the storm."}
  - {point: dice board, say: "Your supplies are dice. Testing one rolls it, and a low roll shrinks it. You test Food and Water every night."}
  - {when: travel, move: true, point: "hex:", say: "Each day you travel one hex. Hover over a hex to see what it costs and what it holds."}
  - {when: action, move: true, say: "Then you take one action. Scavenging finds supplies, once in each hex."}
  - {when: stake, move: true, point: "die:", say: "You need stars. Grit is always rolled, free. Each die that you stake adds stars, but is tested too."}
  - {when: stake, move: true, point: "button:Roll", say: "Your chance is shown before you roll."}
  - {when: travel, turn: 2, point: "raider:", say: "These five hold the land round the masts. Enter their Territory, and they come for you."}
  - {when: travel, turn: 3, point: status, say: "The storm comes on the last day, so do not linger."}
  - {when: action, turn: 5, move: true, say: "Besides scavenging you can recover, press on a hex further, or signal from a mast."}
  - {when: encounter, point: "tile:", say: "The raiders have found you. Paying tests your supplies, running needs stars and sets them hunting you, and fighting is hard but ends it."}
  - {when: encounter, move: true, say: "Hover over each choice for its odds."}
closing: Only the raiders are from the rulebook. The journey is our stand-in. Play on from here. H gives a hint, and F1 opens the rules.
