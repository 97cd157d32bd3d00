title: Catalysts and Divine Skills
summary: Hatch a creature early, use a skill, and stop an attack.
drawing: sunlance
seat: player_1
seed: 112
options: {deck_1: gilmora, deck_2: valkun}
start: {when: main, turn: 5, needs: [incubating, catalysts, ready_skill]}
moves: 30
steps:
  - id: catalysts
    point: "catalyst:0"
    say: These are your Catalysts. Each takes its value off one of your counters, at once. Then it is spent, so the {catalysts} that you have must last.
  - id: hatch
    when: main
    after: catalysts
    answer: catalyst
    needs: [hatches]
    practice: true
    say: "{hurried}'s counter shows {counter}. Catalyst {catalyst} brings that to 0, so it hatches in this very turn."
  - id: skills
    when: main
    after: hatch
    point: "thing:{skill_handle}"
    say: Beside your Incubator are your Divine Skills, such as {piece}. They count down as creatures do. One that is ready can be used even in your opponent's turn, and then charges again.
  - after: skills
    answer: skill
    needs: [not cancels]
    practice: true
    say: "{skill} is ready: “{effect}” It will be back in {recharge}."
  - after: skills
    answer: skill
    needs: [cancels, their_attacker]
    practice: true
    say: "{their_attacker} is attacking. The attack waits on the stack, where the last thing added happens first. Answer with {skill}: “{effect}”"
  - {aside: true, answer: end, needs: [attackers], say: "No attack is worth its risk just now, and none is compulsory. End your turn, and let your skills charge."}
  - {aside: true, answer: end, say: "End your turn. Your skills charge as your next one starts."}
closing: Skills come back, so use them freely. Catalysts seldom do, so keep one for a turn that matters. A Catalyst can charge a skill, too.
