source: user
rounds: 9
cards:
  rock: {name: Rock, deck: hand, text: Beats Scissors., fields: {beats: scissors}}
  paper: {name: Paper, deck: hand, text: Beats Rock., fields: {beats: rock}}
  scissors: {name: Scissors, deck: hand, text: Beats Paper., fields: {beats: paper}}
