id: delve
title: Delve
description: Meet monsters and find treasure.
seats:
  - {id: ash, name: Ash}
  - {id: birch, name: Birch}
  - {id: cedar, name: Cedar}
