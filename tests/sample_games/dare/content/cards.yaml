source: stand-in
prizes: [cake, crown, medal, ribbon, rose, ring]
forfeits: [dance, hop, joke, rhyme, sing, whistle]
