id: stairs
title: Stairs
description: Outclimb your rival, with no luck at all.
seats:
  - {id: north, name: North}
  - {id: south, name: South}
