format: 1
id: terrorscape
title: Terrorscape
description: >-
  Three survivors creep about in secret while a killer hunts them by ear. Find five keys or mend the
  radio before one of them dies. Includes Feral Instincts.
notice: The base game's rules are second-hand, from other players' reports. The rules page names the sources.
blurb: {players: 2 to 4 players, minutes: 35, caution: Horror, accent: "#8fd0e8", typeface: classic}
seats:
  - {id: killer, name: Killer, called: the killer, goal: Hunt them down}
  - {id: survivors, name: Survivors, called: the survivors, goal: Escape unheard}
