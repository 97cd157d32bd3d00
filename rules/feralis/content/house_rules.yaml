# Ours, and in play only when their option is chosen.
source: stand-in

house_rules:
  # With four players, what each team starts on.
  team_life: 30
  # With a head start, the extra Catalysts of each player who goes second: in a duel, and on a team.
  head_start: [1, 1]
  team_head_start: [1]
