source: {default: community, at: stand-in, glyph: stand-in, indoors: stand-in, walls: stand-in, water: stand-in}

# A room's zone is the first letter of its id. `at`, `walls` and `water` place our drawing on a 940 by 518 field.
maps:
  cabin:
    name: The Cabin
    rooms:
      source: {name: community}
      R1: {name: Reception, at: [290, 470], glyph: desk, indoors: true, features: [main_exit]}
      R2: {name: Conference Centre, at: [478, 440], glyph: presentation, indoors: true}
      R3: {name: Game Room, at: [544, 250], glyph: billiards-rack, indoors: true, features: [search]}
      R4: {name: Room 102, at: [378, 276], glyph: bed, indoors: true, features: [suitcase], source: {name: rulebook, features: rulebook}}
      R5: {name: Room 101, at: [378, 170], glyph: bed, indoors: true, features: [book], source: {name: rulebook, features: rulebook}}
      B1: {name: East Campground, at: [672, 458], glyph: tent}
      B2: {name: Lakeview House, at: [864, 456], glyph: home-variant, indoors: true, features: [search]}
      B3: {name: Lakeside, at: [842, 316], glyph: radio-tower, features: [radio]}
      B4: {name: Bonfire Area, at: [722, 200], glyph: campfire, features: [spiral], source: {features: rulebook}}
      B5: {name: Pinetum Trail, at: [604, 72], glyph: pine-tree, features: [hidden_exit], source: {features: rulebook}}
      G1: {name: West Campground, at: [130, 364], glyph: tent}
      G2: {name: Forest Track, at: [104, 250], glyph: shoe-print, source: {name: rulebook}}
      G3: {name: Old Quarry, at: [76, 62], glyph: pickaxe, features: [hammer], source: {features: rulebook}}
      G4: {name: Cabin, at: [226, 140], glyph: home-variant, indoors: true, features: [search]}
      G5: {name: North Trail, at: [392, 48], glyph: sign-direction}
    doors: [G3-G4, G2-G4, G4-G5, G5-B5, R3-R5, R3-R4, R3-B4, R2-R3, R2-G1, R1-G1, R1-R2, R2-B1, B2-B3]
    paths: [G3-G5, G2-G3, G1-G2, B4-B5, B3-B4, B1-B4, B1-B3]
    passages: [R5-B2, G3-B1]
    killer_passages: [R5-G2]
    walls: [[304, 124], [454, 124], [454, 204], [618, 204], [618, 298], [556, 298], [556, 512], [216, 512], [216, 426], [404, 426], [404, 322], [304, 322]]
    water: [922, 236, 96, 112]
    source: {name: rulebook, killer_passages: rulebook}
  mansion:
    name: The Mansion
    rooms:
      R1: {name: Main Hall, at: [92, 196], glyph: chandelier, indoors: true, features: [main_exit]}
      R2: {name: Gallery, at: [106, 338], glyph: image-frame, indoors: true, features: [search]}
      R3: {name: Hallway, at: [304, 190], glyph: stairs, indoors: true}
      # One source has the book in the Library.
      R4: {name: Den, at: [432, 280], glyph: fireplace, indoors: true, features: [book]}
      R5: {name: Library, at: [306, 372], glyph: bookshelf, indoors: true}
      B1: {name: Living Room, at: [92, 60], glyph: sofa, indoors: true, features: [radio]}
      B2: {name: Dining Room, at: [284, 76], glyph: silverware-fork-knife, indoors: true}
      B3: {name: Kitchen, at: [470, 54], glyph: stove, indoors: true}
      B4: {name: Storage, at: [650, 60], glyph: archive, indoors: true, features: [search]}
      B5: {name: Banquet Hall, at: [540, 170], glyph: glass-wine, indoors: true}
      G1: {name: Trail, at: [150, 476], glyph: shoe-print}
      G2: {name: Graveyard, at: [452, 474], glyph: grave-stone, features: [spiral]}
      G3: {name: Shed, at: [804, 450], glyph: shovel, indoors: true, features: [hammer]}
      G4: {name: Greenhouse, at: [612, 376], glyph: greenhouse, indoors: true, features: [search]}
      G5: {name: Garden, at: [806, 250], glyph: flower, features: [hidden_exit]}
    doors: [B1-B2, B2-B3, B3-B4, B1-R1, B2-R1, B2-B5, R1-R2, R1-R3, R2-R3, R2-R5, R2-G1, R3-B5, R4-B5, R4-R5, R5-G4, G3-G4, B4-G5]
    paths: [G1-G2, G2-G3, G3-G5]
    passages: [B1-G2, B5-G5]
    walls: [[16, 10], [724, 10], [724, 106], [618, 106], [618, 218], [510, 218], [510, 328], [384, 328], [384, 418], [226, 418], [226, 386], [16, 386]]
    water: [690, 268, 40, 26]
