id: crypt
title: Crypt
description: Sort a box into monsters and treasure.
seats:
  - {id: ash, name: Ash}
  - {id: birch, name: Birch}
  - {id: cedar, name: Cedar}
