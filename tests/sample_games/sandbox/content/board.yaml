source: stand-in
size: 5
