# The rulebook fixes 48 warriors and 8 dice in all, and 3 dice for the green tribe.
# The tribes that hit hardest are the smallest, so they are worth holding back.
# Every die has a flee, so that attacking ends an encounter even if the crew cannot kill.
source: {default: stand-in, name: rulebook}

tribes:
  red:
    name: Moxweti
    warriors: 6
    dice: 2
    die: [hit, hit, hit, hit, hit, flee]
    glyph: triangle
    color: "#d4452f"
  yellow:
    name: Jumtxe
    warriors: 5
    dice: 1
    die: [hit, hit, hit, hit, miss, flee]
    glyph: rhombus
    color: "#e9b52c"
  blue:
    name: Kaypálo
    warriors: 25
    dice: 2
    die: [hit, hit, hit, miss, flee, flee]
    glyph: waves
    color: "#3c8fdc"
  green:
    name: Tukhua
    warriors: 12
    dice: 3
    die: [hit, hit, hit, hit, miss, flee]
    glyph: clover
    color: "#4fae55"
    source: {dice: rulebook}
