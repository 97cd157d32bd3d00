source: stand-in

# The short game deals one of these. Each changes the ambush in journey.yaml.
plights:
  cornered:
    name: Cornered
    text: All five have found you, one long walk from the haven.
