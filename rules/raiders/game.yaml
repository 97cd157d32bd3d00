format: 1
id: raiders
title: Raiders
description: >-
  Cross a wasteland alone, signal from its radio masts, and reach the haven before the storm. Five raiders
  hold the land between: pay them, fight them or run.
notice: Only the raiders and their encounter are from the rulebook. The journey round them is our stand-in.
seats:
  - {id: traveller, name: Traveller}
