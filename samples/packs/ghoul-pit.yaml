# A pack for Necromunda that adds a non-player character, with its behaviour table, and a scenario
# that is made of special rules. The gangs are the house's.
extends: necromunda

weapons:
  - {name: claws, s: 1, traits: [Melee]}

behaviours:
  - name: Predator
    rows:
      - {roll: 2-3, if: Any, do: [Wander, Attack]}
      - {roll: 4, if: Bloodied, do: [Special, Take-Cover]}
      - {roll: 5, if: Hidden, do: [Re-Group, Aggressive]}
      - {roll: 6-8, if: Too Far, do: [Aggressive, Attack, Aggressive]}
      - {roll: 9-10, if: Within Threat, do: [Attack, Aggressive, Attack]}
      - {roll: 11-12, if: Any, do: [Special, Aggressive]}

characters:
  - name: Ghoul
    stats: {m: 6, ws: 4, bs: 6, s: 3, t: 3, w: 1, i: 3, a: 2, cl: 6, int: 10}
    conduct:
      behaviour: Predator
      body_mass: 2
      specials:
        - {name: Feed, does: Patch Up, heals: 2}
        - {name: Howl, does: Scream, range: 4}
    loadouts:
      - {name: claws, threat: E to 3, weapons: [claws]}

tables:
  - name: The Pit
    width: 24
    depth: 24
    terrain:
      - {name: the pit, kind: ground, from: [8, 9], to: [16, 15]}
      - {name: the south tank, kind: solid, from: [12, 6.5], radius: 1.5}
      - {name: the north tank, kind: solid, from: [12, 17.5], radius: 1.5}
      - {name: the west pipe, kind: barrier, from: [5, 9], to: [5.5, 15]}
      - {name: the east pipe, kind: barrier, from: [18.5, 9], to: [19, 15]}
      - {name: the drain, kind: hazard, from: [12, 12], radius: 1}

scenarios:
  - name: ghoul-pit
    title: The Ghoul Pit
    table: The Pit
    first: Lamplighters
    second: Sump Rats
    rules:
      - {rule: Pitch Black, x: 10}
      - {rule: Fog of War, x: 2}
      - {rule: Reinforcements, x: 2}
      - {rule: On The Clock, x: 4}
    sides:
      - {side: seat 1, crew: 4, to_come: 2, places: [[6, 1], [18, 1]]}
      - {side: seat 2, crew: 4, to_come: 2, places: [[6, 23], [18, 23]]}
    npcs:
      - {character: Ghoul, at: [9, 12]}
      - {character: Ghoul, at: [15, 12]}
    loot:
      - {name: the west cache, at: [2, 12]}
      - {name: the east cache, at: [22, 12]}
    scoring:
      - {each: loot, points: 2}
      - {each: put out, of: Ghoul, points: 2}
      - {each: holding, of: the pit}
      - {each: enemy out}
