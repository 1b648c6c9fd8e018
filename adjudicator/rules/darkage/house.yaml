# The house pack for Dark Age. The quick start has no unit cards, table or scenario, so all this is
# house content, but for the few facts that docs/darkage.md lists.

units:
  - name: Mandible
    size: large
    ap: 3
    df: 6
    ar: 14
    mv: 3
    ps: 14
    hp: 3
    pv: 100
    regeneration: 2
    abilities: [Broodmere, Fearsome]
    weapons:
      - {name: Pincers, attacks: 2, as: 6, pw: 5, knock_prone: 8}
      - {name: Ram, as: 6, pw: 6, dice: 2, rf: 1, knock_back: 12}
  - name: Lasher
    ap: 3
    df: 3
    ar: 13
    mv: 4
    ps: 12
    hp: 2
    pv: 75
    regeneration: 1
    abilities: [Broodmere, Infiltrate]
    weapons:
      - {name: Barbs, attacks: 2, as: 6, pw: 3, poison: true}
  - name: Gazelle
    ap: 3
    df: 2
    ar: 12
    mv: 5
    ps: 12
    hp: 2
    pv: 75
    regeneration: 1
    abilities: [Broodmere, Vault, Elusive, Scout]
    weapons:
      - {name: Talons, attacks: 2, as: 6, pw: 4}
  - name: Broodhound
    size: small
    ap: 3
    df: 3
    ar: 12
    mv: 4
    ps: 10
    hp: 1
    pv: 50
    regeneration: 1
    abilities: [Broodmere, Spotter]
    weapons:
      - {name: Claws, attacks: 2, as: 5, pw: 2, latch_on: Bite}
      - {name: Bite, as: 5, pw: 5}
  - name: Ratchet
    ap: 3
    df: 4
    ar: 14
    mv: 3
    ps: 12
    hp: 1
    pv: 50
    regeneration: 1
    abilities: [Broodmere]
    weapons:
      - {name: Blade, as: 7, pw: 5}
      - {name: Spit, as: 4, pw: 4, rf: 1, rn: 8, mal: 19}

  - name: Warchief
    ap: 3
    df: 3
    ar: 17
    mv: 4
    ps: 16
    hp: 3
    pv: 100
    abilities: [Fearsome]
    weapons:
      - {name: Halberd, as: 9, pw: 5, dice: 2}
  - name: Bully
    ap: 3
    df: 4
    ar: 16
    mv: 4
    ps: 12
    hp: 2
    pv: 75
    weapons:
      - {name: Club, as: 6, pw: 5}
      - {name: Slug gun, as: 8, pw: 6, rf: 2, rn: 14, mal: 18}
  - name: Wasteland Warrior
    ap: 3
    df: 3
    ar: 15
    mv: 4
    ps: 12
    hp: 1
    pv: 50
    weapons:
      - {name: Machete, as: 7, pw: 5}
      - {name: Pistol, as: 6, pw: 5, rf: 1, rn: 8, mal: 20}
  - name: Scavenger
    ap: 3
    df: 3
    ar: 14
    mv: 4
    ps: 12
    hp: 1
    pv: 45
    abilities: [Infiltrate]
    weapons:
      - {name: Hook, as: 7, pw: 5}
      - {name: Pistol, as: 6, pw: 5, rf: 1, rn: 8, mal: 20}

forces:
  - name: Brood
    groups:
      - {name: Mandible, at: [12, 3]}
      - {name: Lasher, at: [20.5, 5]}
      - {name: Gazelle, at: [21, 3]}
      - {name: Hounds, unit: Broodhound, count: 3, at: [6, 3]}
      - {name: Ratchets, unit: Ratchet, count: 2, at: [15, 3]}
  - name: Outcasts
    groups:
      - {name: Warchief, at: [12, 3]}
      - {name: Brick, unit: Bully, at: [9.5, 3]}
      - {name: Ox, unit: Bully, at: [14.5, 3]}
      - {name: Drifters, unit: Wasteland Warrior, count: 3, at: [17, 3]}
      - {name: Scavengers, unit: Scavenger, count: 2, at: [2, 11.5]}

tables:
  - name: The Pumping Station
    width: 24
    depth: 24
    terrain:
      - {name: the pump house, kind: solid, from: [3, 8], to: [7, 11], height: 5}
      - {name: the silo, kind: solid, from: [17, 13], to: [21, 16], height: 5}
      - {name: the altar stone, kind: solid, from: [10.5, 11], to: [13.5, 13], height: 3}
      - {name: the slag heap, kind: solid, from: [19, 6], to: [22, 8], height: 3}
      - {name: the crag, kind: solid, from: [2, 16], to: [5, 18], height: 3}
      - {name: the pipeline, kind: barrier, from: [10, 6.5], to: [15, 7], height: 1}
      - {name: the barricade, kind: barrier, from: [9, 17], to: [14, 17.5], height: 1}

scenarios:
  - name: skirmish
    title: Skirmish at the Pumping Station
    table: The Pumping Station
    south: Brood
    north: Outcasts
