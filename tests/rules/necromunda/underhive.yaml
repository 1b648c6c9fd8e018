# The stories' own pack, so that tuning the house's breaks none. underhive.c adds to its end.
ranks:
  - name: Leader
    role: leader
    stats: {m: 5, ws: 3, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 2, cl: 5, int: 6}
  - name: Champion
    role: champion
    stats: {m: 5, ws: 4, bs: 3, s: 3, t: 3, w: 2, i: 4, a: 1, cl: 6, int: 7}
  - name: Ganger
    stats: {m: 5, ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, cl: 7, int: 7}
  - name: Juve
    stats: {m: 6, ws: 5, bs: 5, s: 3, t: 3, w: 1, i: 3, a: 1, cl: 8, int: 8}
  - name: Hanger-on
    role: hanger-on
    stats: {m: 4, ws: 5, bs: 5, s: 3, t: 3, w: 1, i: 5, a: 1, cl: 8, int: 6}

weapons:
  - {name: stub gun, range: [6, 12], accuracy: [2, 0], s: 3, ammo: 4, traits: [Sidearm]}
  - {name: autogun, range: [8, 24], accuracy: [1, 0], s: 3, ammo: 4, traits: [Rapid Fire]}
  - {name: lasgun, range: [18, 24], accuracy: [1, 0], s: 3, ammo: 2}
  - {name: scrap cannon, range: [4, 12], accuracy: [1, 0], s: 5, ap: -1, d: 2, ammo: 5,
     traits: [Scarce]}
  - {name: flamer, s: 4, ap: -1, ammo: 5, traits: [Template, Blaze]}
  - {name: launcher, range: [6, 24], accuracy: [-1, 0], s: 3, ammo: 6, traits: [Blast]}
  - {name: frag, range: [0, 9], s: 3, ammo: 4, traits: [Blast, Grenade]}
  - {name: smoke, range: [0, 9], ammo: 4, traits: [Smoke, Grenade]}
  - {name: knife, ap: -1, traits: [Melee]}
  - {name: power sword, s: 1, ap: -2, traits: [Melee, Power]}
  - {name: shock stave, traits: [Melee, Power]} # like the bulwark, it is in no gang

gear:
  - {name: flak, kind: armour, save: 6, blast_save: 5}
  - {name: mesh, kind: armour, save: 5}
  - {name: bulwark, kind: armour, save: 1}
  - {name: refractor field, kind: refractor, save: 5}
  - {name: holochromatic field, kind: holochromatic}
  - {name: photo-lumens, kind: lumens, range: 9}
  - {name: bio-scanner, kind: scanner, range: 12}

cards:
  - {name: Borrowed Plate, gives: mesh}
  - {name: Spare Vest, gives: flak}

behaviours:
  - name: Amateur
    rows:
      - {roll: 2, if: Any, do: [Special, Wander]}
      - {roll: 3, if: Bloodied, do: [Take-Cover, Special]}
      - {roll: 4, if: Engaged (non-melee), do: [Retreat, Defensive]}
      - {roll: 5, if: Within Threat, do: [Attack, Retreat]}
      - {roll: 6, if: Open, do: [Special, Defensive]}
      - {roll: 7-8, if: Too Far, do: [Take-Cover, Special]}
      - {roll: 9, if: Hidden, do: [Re-Group, Wander]}
      - {roll: 10-11, if: Any, do: [Wander, Special]}
      - {roll: 12, if: Any, do: [Re-Group, Special]}
  - name: Raider
    rows:
      - {roll: 2, if: Any, do: [Wander, Attack]}
      - {roll: 3, if: Bloodied, do: [Special, Take-Cover]}
      - {roll: 4, if: Engaged (non-melee), do: [Retreat, Attack]}
      - {roll: 5, if: Too Close, do: [Defensive, Attack]}
      - {roll: 6, if: Open, do: [Attack, Take-Cover]}
      - {roll: 7-8, if: Within Threat, do: [Aim, Attack]}
      - {roll: 9, if: Too Far, do: [Aggressive, Attack]}
      - {roll: 10-11, if: Hidden, do: [Re-Group, Aggressive]}
      - {roll: 12, if: Any, do: [Aggressive, Attack]}

characters:
  - name: Civilian
    stats: {m: 5, ws: 5, bs: 5, s: 3, t: 3, w: 1, i: 4, a: 1, cl: 7, int: 7}
    bystander: 2
    conduct:
      behaviour: Amateur
      specials:
        - {does: Flee, when: calm}
        - {does: Scream, when: desperate, range: 6}
    loadouts:
      - {name: nothing, threat: E}
  - name: Scavenger
    stats: {m: 5, ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 1, cl: 7, int: 9}
    conduct:
      behaviour: Raider
      specials:
        - {does: Patch Up}
    loadouts:
      - {name: autogun, threat: 4 to 16, weapons: [autogun]}
      - {name: frag, threat: 3 to 9, weapons: [frag, stub gun]}

tables:
  # The south-west quarter is bare.
  - name: Underhive
    width: 48
    depth: 48
    terrain:
      - {name: the hall, kind: ground, from: [30, 11], to: [40, 20]}
      - {name: the hatch, kind: door, from: [34, 10], to: [36, 11]}
      - {name: the gate, kind: door, from: [34, 20], to: [36, 21]}
      - {kind: solid, from: [30, 10], to: [34, 11]}
      - {kind: solid, from: [36, 10], to: [40, 11]}
      - {kind: solid, from: [30, 20], to: [34, 21]}
      - {kind: solid, from: [36, 20], to: [40, 21]}
      - {kind: solid, from: [29, 10], to: [30, 21]}
      - {kind: solid, from: [40, 10], to: [41, 21]}
      - {name: the fence, kind: barrier, from: [0, 30], to: [12, 30.5]}
      - {name: the wall, kind: solid, from: [18, 30], to: [24, 31]}
      - {name: the sludge, kind: hazard, from: [32, 30], to: [44, 32]}
      # The closets of Yan and Zed.
      - {kind: solid, from: [42, 45], to: [48, 46]}
      - {kind: solid, from: [42, 46], to: [43, 48]}
      - {kind: solid, from: [45, 46], to: [46, 48]}
  - name: Tunnels
    width: 24
    depth: 24
    terrain:
      - {kind: solid, from: [4, 7], to: [10, 8]}
      - {kind: solid, from: [14, 7], to: [20, 8]}
      - {kind: solid, from: [4, 16], to: [10, 17]}
      - {kind: solid, from: [14, 16], to: [20, 17]}
      - {name: the west pillar, kind: solid, from: [7, 10], to: [8, 14]}
      - {name: the east pillar, kind: solid, from: [16, 10], to: [17, 14]}
      - {name: the south door, kind: door, from: [10, 7], to: [14, 8]}
      - {name: the north door, kind: door, from: [10, 16], to: [14, 17]}
      - {name: the west barricade, kind: barrier, from: [1, 9], to: [3, 9.5]}
      - {name: the east barricade, kind: barrier, from: [21, 14.5], to: [23, 15]}
  - name: Market
    width: 24
    depth: 24
    terrain:
      - {name: the hut, kind: ground, from: [8.5, 10], to: [15.5, 14]}
      - {kind: solid, from: [8, 9], to: [11, 10]}
      - {kind: solid, from: [13, 9], to: [16, 10]}
      - {kind: solid, from: [8, 14], to: [11, 15]}
      - {kind: solid, from: [13, 14], to: [16, 15]}
      - {kind: solid, from: [2, 6], to: [6, 7]}
      - {kind: solid, from: [18, 6], to: [22, 7]}
      - {kind: solid, from: [2, 17], to: [6, 18]}
      - {kind: solid, from: [18, 17], to: [22, 18]}
      - {name: the south door, kind: door, from: [11, 9], to: [13, 10]}
      - {name: the north door, kind: door, from: [11, 14], to: [13, 15]}
      - {kind: barrier, from: [8, 10], to: [8.5, 14]}
      - {kind: barrier, from: [15.5, 10], to: [16, 14]}
      - {name: the south stalls, kind: barrier, from: [9, 5.5], to: [15, 6]}
      - {name: the north stalls, kind: barrier, from: [9, 18], to: [15, 18.5]}
      - {name: the west sludge, kind: hazard, from: [0, 10], to: [3, 14]}
      - {name: the east sludge, kind: hazard, from: [21, 10], to: [24, 14]}

gangs:
  - name: Lamplighters
    card: Borrowed Plate
    fighters:
      - &Vesna
        {name: Vesna, rank: Leader, cost: 230, pronoun: she, weapons: [power sword, stub gun],
         gear: [mesh, refractor field]}
      - &Orrin
        {name: Orrin, rank: Champion, cost: 220, pronoun: he, weapons: [flamer, stub gun],
         gear: [flak]}
      - &Pike
        {name: Pike, rank: Ganger, cost: 100, pronoun: he, weapons: [autogun],
         gear: [photo-lumens, flak]}
      - &Gull
        {name: Gull, rank: Ganger, cost: 100, pronoun: she, weapons: [lasgun],
         gear: [bio-scanner, flak]}
      - &Dace
        {name: Dace, rank: Ganger, cost: 90, pronoun: he, weapons: [lasgun, smoke], gear: [flak]}
      - &Wick
        {name: Wick, rank: Juve, cost: 40, pronoun: she, weapons: [stub gun, knife]}
      - &Tallow
        {name: Tallow, rank: Hanger-on, cost: 40, pronoun: he, weapons: [stub gun]}
  - name: Sump Rats
    card: Borrowed Plate
    fighters:
      - &Marrow
        {name: Marrow, rank: Leader, cost: 260, pronoun: he, weapons: [power sword, stub gun],
         gear: [mesh, holochromatic field]}
      - &Hesk
        {name: Hesk, rank: Champion, cost: 180, pronoun: she, weapons: [launcher, stub gun],
         gear: [flak]}
      - &Brine
        {name: Brine, rank: Ganger, cost: 110, pronoun: she, weapons: [autogun],
         gear: [bio-scanner, flak]}
      - &Creel
        {name: Creel, rank: Ganger, cost: 100, pronoun: he, weapons: [lasgun, frag], gear: [flak]}
      - &Ketch
        {name: Ketch, rank: Ganger, cost: 90, pronoun: he, weapons: [scrap cannon, stub gun]}
      - &Nit
        {name: Nit, rank: Juve, cost: 40, pronoun: he, weapons: [stub gun, knife]}
      - &Fenn
        {name: Fenn, rank: Hanger-on, cost: 40, pronoun: she, weapons: [stub gun]}
