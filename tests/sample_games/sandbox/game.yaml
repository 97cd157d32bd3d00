format: 1
id: sandbox
title: Sandbox
description: Either seat puts a token anywhere, for ever.
seats:
  - {id: north, name: North}
  - {id: south, name: South}
