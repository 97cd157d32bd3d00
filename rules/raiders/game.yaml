format: 1
id: raiders
title: Raiders
description: >-
  Cross a wasteland alone, ahead of the storm. Signal from its radio masts and reach the haven. Five raiders
  hold the land between: pay them, fight them or run.
notice: Only the raiders and their encounter are from the rulebook. The journey round them is our stand-in.
blurb: {minutes: 20, accent: "#f0a35a"}
seats:
  - {id: traveller, name: Traveller, called: the traveller}
