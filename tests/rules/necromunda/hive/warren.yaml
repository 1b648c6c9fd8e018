# The stories' own pack. warren.c fills in the words in capitals, and adds gangs and a scenario.
ranks:
  - name: Leader
    role: leader
    stats: {m: 5, ws: 3, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 2, cl: 5, int: 6}
  - name: Ganger
    stats: {m: 5, ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 4, a: 1, cl: 7, int: 7}

weapons:
  - {name: stub gun, range: [6, 12], accuracy: [2, 0], s: 3, ammo: 4, traits: [Sidearm]}
  - {name: autogun, range: [8, 24], accuracy: [1, 0], s: 3, ammo: 4, traits: [Rapid Fire]}
  - {name: lasgun, range: [18, 24], accuracy: [1, 0], s: 3, ammo: 2}
  - {name: cannon, range: [4, 12], accuracy: [1, 0], s: 5, ammo: 5, traits: [Scarce]}
  - {name: flamer, s: 4, ap: -1, ammo: 5, traits: [Template]}
  - {name: frag, range: [0, 9], s: 3, ammo: 4, traits: [Blast, Grenade]}
  - {name: smoke, range: [0, 9], ammo: 4, traits: [Smoke, Grenade]}
  - {name: knife, ap: -1, traits: [Melee]}

gear:
  - {name: halo, kind: refractor, save: 6} # so that an Imp never hides
  - {name: scanner, kind: scanner, range: 12}

# The south-west quarter is bare.
tables:
  - name: Warren
    width: 48
    depth: 48
    terrain:
      - {name: the hall, kind: ground, from: [30, 11], to: [40, 20]}
      - {name: the hatch, kind: door, from: [34, 10], to: [36, 11]}
      - {kind: solid, from: [30, 10], to: [34, 11]}
      - {kind: solid, from: [36, 10], to: [40, 11]}
      - {kind: solid, from: [29, 10], to: [30, 21]}
      - {kind: solid, from: [40, 10], to: [41, 21]}
      - {kind: solid, from: [30, 20], to: [40, 21]}
      - {name: the puddle, kind: hazard, from: [8, 30], to: [12, 32]}
      - {name: the wall, kind: solid, from: [16, 30], to: [22, 31]}
      - {name: the fence, kind: barrier, from: [2, 40], to: [8, 40.5]}
      # A blind alley, with sludge across its mouth.
      - {name: the sump, kind: hazard, from: [30, 28], to: [34, 30]}
      - {kind: solid, from: [29, 28], to: [30, 38]}
      - {kind: solid, from: [34, 28], to: [35, 38]}
      - {kind: solid, from: [30, 37], to: [34, 38]}
      # A closet, for Yan and Zed.
      - {kind: solid, from: [44, 43], to: [48, 44]}
      - {kind: solid, from: [43, 43], to: [44, 48]}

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
  - {name: Impish, rows: [ROWS]}

characters:
  - name: Civilian
    stats: {m: 5, ws: 5, bs: 5, s: 3, t: 3, w: 1, i: 4, a: 1, cl: 7, int: 7}
    bystander: 2
    conduct:
      behaviour: Amateur
      specials: [{does: Flee, when: calm}, {does: Scream, when: desperate, range: 6}]
    loadouts: [{name: nothing, threat: E}]
  - name: Scavenger
    stats: {m: 5, ws: 4, bs: 4, s: 3, t: 3, w: 2, i: 4, a: 1, cl: 7, int: 9}
    conduct: {behaviour: Raider, specials: [{does: Patch Up}]}
    loadouts:
      - {name: autogun, threat: 4 to 16, weapons: [autogun]}
      - {name: frag, threat: 3 to 9, weapons: [frag, stub gun]}
  - name: Imp
    stats: {m: 5, ws: 4, bs: 4, s: STRENGTH, t: 3, w: 2, i: 4, a: 1, cl: 7, int: 7}
    conduct: {behaviour: Impish, body_mass: 2, specials: [SPECIALS]}
    loadouts: [{name: its own, threat: 4 to 16, weapons: [WEAPONS], gear: [halo]}]
