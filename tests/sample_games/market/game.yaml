id: market
title: Night Market
description: Fill your basket for a secret patron, and leave before the watch comes.
seats:
  - {id: ash, name: Ash}
  - {id: birch, name: Birch}
  - {id: cedar, name: Cedar}
