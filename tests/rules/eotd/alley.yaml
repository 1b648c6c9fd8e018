# The pack on which the rules' stories are told. Bases are an inch across, to keep the sums easy.
profiles:
  - {name: Ripper, movement: 6, combat: 6, marksmanship: 3, strength: 5, fortitude: 5, attacks: 3,
     wounds: 2, bravado: 7, arcane: 6, base: 1,
     weapon: knives, gun: {name: pistol, range: 12, strength: 4}, mesmerise: true}
  - {name: Holmes, movement: 4, combat: 5, marksmanship: 4, strength: 4, fortitude: 4, attacks: 2,
     wounds: 2, bravado: 7, arcane: 5, base: 1,
     gun: {name: pistol, range: 12, strength: 4}, pugilist: true}
  - {name: Watson, movement: 3, combat: 6, marksmanship: 4, strength: 3, fortitude: 4, attacks: 2,
     wounds: 2, bravado: 6, arcane: 4, base: 1,
     weapon: sword stick, gun: {name: pistol, range: 12, strength: 4}, apothecary: true}
  - {name: Peeler, movement: 4, combat: 3, marksmanship: 2, strength: 4, fortitude: 3, attacks: 1,
     wounds: 1, bravado: 5, arcane: 3, base: 1, weapon: truncheon}
  - {name: Public, movement: 4, combat: 2, marksmanship: 1, strength: 2, fortitude: 2, attacks: 1,
     wounds: 1, bravado: 3, arcane: 2, base: 1}

charts:
  wounding: # 6 + Fortitude - Strength, from 2 to 10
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
  - name: Alley
    width: 48
    depth: 48
    terrain:
      - {name: the monument, kind: solid, from: [30, 20], to: [36, 26]}
      - {name: the cart, kind: low, from: [8, 30], to: [12, 31]}

scenarios:
  - name: alley
    table: Alley
    influence: 0
    cast:
      - {name: Ripper, full_name: Jack the Ripper, role: ripper, profile: Ripper, at: [24, 5]}
      - {name: Holmes, role: sleuth, profile: Holmes, at: [23, 43]}
      - {name: Watson, role: companion, profile: Watson, at: [25, 43]}
      - {name: Bobby, full_name: the Bobby, role: peeler, profile: Peeler, at: [24, 20]}
      - {name: Sergeant, full_name: the Sergeant, role: peeler, profile: Peeler, at: [14, 27]}
      - {name: Inspector, role: peeler, profile: Peeler, at: [28, 34]}
      - {name: Coster, full_name: the Coster, role: public, profile: Public, at: [24, 12]}
      - {name: Docker, full_name: the Docker, role: public, profile: Public, at: [16, 18]}
      - {name: Fishwife, role: public, profile: Public, at: [32, 14], pronoun: she}
      - {name: Nurse, role: public, profile: Public, at: [21, 29], pronoun: she}
