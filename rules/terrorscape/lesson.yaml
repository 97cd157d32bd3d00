seat: survivors
seed: 1
options: {killer: butcher}
steps: []
closing: x
