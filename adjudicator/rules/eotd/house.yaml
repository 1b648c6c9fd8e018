# Empire of the Dead: the house pack. The profiles, the charts, the table and the nicknames are all
# house content, but for the Ripper's Arcane and who has which weapon and skill. docs/eotd.md has
# the fields.

profiles:
  - {name: Ripper, movement: 6, combat: 6, marksmanship: 3, strength: 4, fortitude: 5,
     attacks: 4, wounds: 2, bravado: 7, arcane: 6,
     weapon: knives, gun: {name: pistol, range: 12, strength: 4}, mesmerise: true}
  - {name: Holmes, movement: 4, combat: 5, marksmanship: 4, strength: 4, fortitude: 4,
     attacks: 2, wounds: 2, bravado: 7, arcane: 5,
     gun: {name: pistol, range: 12, strength: 4}, pugilist: true}
  - {name: Watson, movement: 3, combat: 4, marksmanship: 4, strength: 3, fortitude: 4,
     attacks: 2, wounds: 2, bravado: 6, arcane: 4,
     weapon: sword stick, gun: {name: pistol, range: 12, strength: 4}, apothecary: true}
  - {name: Peeler, movement: 4, combat: 3, marksmanship: 2, strength: 4, fortitude: 3,
     attacks: 1, wounds: 1, bravado: 5, arcane: 3, weapon: truncheon}
  - {name: Public, movement: 4, combat: 2, marksmanship: 1, strength: 2, fortitude: 2,
     attacks: 1, wounds: 1, bravado: 3, arcane: 2}

charts:
  # A row for each Strength, and in it a number for each Fortitude.
  wounding:
    - needs: [6, 7, 8, 9, 10, 10, 10, 10, 10, 10]
    - needs: [5, 6, 7, 8, 9, 10, 10, 10, 10, 10]
    - needs: [4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    - needs: [3, 4, 5, 6, 7, 8, 9, 10, 10, 10]
    - needs: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10]
    - needs: [2, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    - needs: [2, 2, 2, 3, 4, 5, 6, 7, 8, 9]
    - needs: [2, 2, 2, 2, 3, 4, 5, 6, 7, 8]
    - needs: [2, 2, 2, 2, 2, 3, 4, 5, 6, 7]
    - needs: [2, 2, 2, 2, 2, 2, 3, 4, 5, 6]
  discombobulated: 3
  down: 5
  removed: 7
  aimed: 1
  walked: -1
  long_range: -1
  short_range: 6
  cover: -1
  charged: 1
  unarmed: -1

tables:
  - name: Whitechapel
    width: 48
    depth: 48
    terrain:
      - {name: the monument, kind: solid, from: [23, 23], to: [25, 25]}
      - {name: the pawnshop, kind: solid, from: [13, 13], to: [20, 18]}
      - {name: the gin palace, kind: solid, from: [30, 13], to: [35, 20]}
      - {name: the chapel, kind: solid, from: [28, 30], to: [35, 35]}
      - {name: the music hall, kind: solid, from: [13, 28], to: [18, 35]}

      - {name: the brewery, kind: solid, from: [3, 3], to: [11, 10]}
      - {name: the tannery, kind: solid, from: [38, 3], to: [45, 11]}
      - {name: the gasworks, kind: solid, from: [37, 38], to: [45, 45]}
      - {name: the foundry, kind: solid, from: [3, 37], to: [10, 45]}

      - {name: the stables, kind: solid, from: [14, 3], to: [20, 10]}
      - {name: the laundry, kind: solid, from: [38, 14], to: [45, 20]}
      - {name: the school, kind: solid, from: [28, 38], to: [34, 45]}
      - {name: the bakery, kind: solid, from: [3, 28], to: [10, 34]}

      - {name: the rookery, kind: solid, from: [3, 13], to: [10, 20]}
      - {name: the workhouse, kind: solid, from: [28, 3], to: [35, 10]}
      - {name: the almshouse, kind: solid, from: [38, 28], to: [45, 35]}
      - {name: the hospital, kind: solid, from: [13, 38], to: [20, 45]}

      - {name: the dray, kind: low, from: [22, 11], to: [24, 12]}
      - {name: the barrow, kind: low, from: [36, 22], to: [37, 24]}
      - {name: the hansom, kind: low, from: [24, 36], to: [26, 37]}
      - {name: the wagon, kind: low, from: [11, 24], to: [12, 26]}

scenarios:
  - name: ripper
    title: Jack the Ripper
    table: Whitechapel
    cast:
      - {name: Ripper, full_name: Jack the Ripper, role: ripper, profile: Ripper, at: [24, 5]}
      - {name: Holmes, full_name: Sherlock Holmes, role: sleuth, profile: Holmes, at: [23, 43]}
      - {name: Watson, full_name: Dr Watson, role: companion, profile: Watson, at: [25, 43]}

      - {name: Bobby, full_name: the Bobby, role: peeler, profile: Peeler, at: [24, 20]}
      - {name: Sergeant, full_name: the Sergeant, role: peeler, profile: Peeler, at: [14, 27]}
      - {name: Inspector, full_name: the Inspector, role: peeler, profile: Peeler, at: [33, 28.5]}

      - {name: Coster, full_name: the Coster, role: public, profile: Public, at: [24, 14]}
      - {name: Docker, full_name: the Docker, role: public, profile: Public, at: [24, 34]}
      - {name: Fishwife, full_name: the Fishwife, role: public, profile: Public, at: [14, 24],
         pronoun: she}
      - {name: Governess, full_name: the Governess, role: public, profile: Public, at: [34, 24],
         pronoun: she}
      - {name: Lamplighter, full_name: the Lamplighter, role: public, profile: Public, at: [19, 21]}
      - {name: Milliner, full_name: the Milliner, role: public, profile: Public, at: [29, 27],
         pronoun: she}
      - {name: Nurse, full_name: the Nurse, role: public, profile: Public, at: [21, 29],
         pronoun: she}
      - {name: Ostler, full_name: the Ostler, role: public, profile: Public, at: [27, 19]}
      - {name: Pieman, full_name: the Pieman, role: public, profile: Public, at: [17, 11.5]}
      - {name: Tinker, full_name: the Tinker, role: public, profile: Public, at: [31, 36.5]}
