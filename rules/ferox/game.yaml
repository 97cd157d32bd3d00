format: 1
id: ferox
title: Ferox
description: >-
  A film crew fights its way across an island while four tribes defend it. Every card is paid for in
  rage, and every payment goes to your opponent.
notice: A satire of 1980s exploitation films, with violence, drugs and swearing. Mild card names are an option.
seats:
  - {id: film_crew, name: Film Crew}
  - {id: natives, name: Natives}
