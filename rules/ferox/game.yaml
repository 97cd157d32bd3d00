format: 1
id: ferox
title: Ferox
description: >-
  A film crew fights its way across an island while four tribes defend it. Every card is paid for in rage.
notice: A satire of 1980s exploitation films, with violence, drugs and swearing. Mild card names are an option.
blurb: {minutes: 45, caution: Mature themes, accent: "#ff7a35"}
seats:
  - {id: film_crew, name: Film Crew, called: the Film Crew, goal: Get out alive}
  - {id: natives, name: Natives, called: the Natives, goal: Defend the island}
