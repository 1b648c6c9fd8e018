# A small table and two small gangs with some of everything, so that random play meets every rule.
extends: necromunda

gangs:
  - name: Moths
    card: Borrowed Plate
    fighters:
      - {name: Ann, rank: Leader, cost: 100, weapons: [power sword, stub gun],
         gear: [flak, refractor field]}
      - {name: Amos, rank: Champion, cost: 50, weapons: [flamer, smoke], gear: [bio-scanner]}
      - {name: Ada, rank: Ganger, cost: 50, weapons: [autogun, knife]}
      - {name: Alf, rank: Juve, cost: 50, weapons: [frag, stub gun]}
      - {name: Abe, rank: Hanger-on, cost: 10, weapons: [stub gun]}
  - name: Newts
    card: Borrowed Plate
    fighters:
      - {name: Bob, rank: Leader, cost: 100, weapons: [knife, stub gun],
         gear: [holochromatic field]}
      - {name: Bea, rank: Champion, cost: 50, weapons: [launcher, smoke], gear: [bio-scanner]}
      - {name: Ben, rank: Ganger, cost: 50, weapons: [scrap cannon, flamer]}
      - {name: Bud, rank: Juve, cost: 50, weapons: [lasgun], gear: [photo-lumens]}
      - {name: Bo, rank: Hanger-on, cost: 10, weapons: [stub gun]}

characters:
  - {name: Civilian, stats: {t: 1}}

tables:
  - name: Cellar
    width: 14
    depth: 14
    terrain:
      - {name: the floor, kind: ground, from: [4, 4], to: [10, 10]}
      - {kind: solid, from: [2, 6.75], to: [5, 7.25]}
      - {name: the hatch, kind: door, from: [5, 6.75], to: [8, 7.25]}
      - {name: the gate, kind: door, from: [8, 6.75], to: [11, 7.25]}
      - {name: the bench, kind: barrier, from: [1, 10], to: [3, 10.5]}
      - {name: the drain, kind: hazard, from: [12, 5], to: [14, 9]}

scenarios:
  - name: murk
    table: Cellar
    first: Moths
    second: Newts
    rules:
      - {rule: Pitch Black, x: 6}
      - {rule: Fog of War, x: 2}
      - {rule: Reinforcements, x: 1}
      - {rule: On The Clock, x: 3}
    sides:
      - {side: seat 1, crew: 3, to_come: 1, places: [[6, 5.5], [10, 5.5]]}
      - {side: seat 2, crew: 3, to_come: 1, places: [[6, 8.5], [10, 8.5]]}
    npcs:
      - {character: Scavenger, at: [1, 7], deployed_by: seat 1}
    loot:
      - {name: the keg, at: [7, 5]}
      - {name: the sack, at: [7, 9]}
    locked: [the gate]
    scoring:
      - {each: loot}

  - name: brawl
    table: Cellar
    first: Moths
    second: Newts
    second_away: 300
    rules:
      - {rule: Attacker and Defender, by: Gang Rating}
      - {rule: Home Turf Advantage}
      - {rule: Something to Prove}
      - {rule: Reinforcements, side: attacker, when: first casualty}
    rounds: 4
    sides:
      - {side: attacker, crew: 3, to_come: 1, places: [[9, 5.5], [8, 5], [8, 3.9]]}
      - {side: defender, crew: 3, places: [[4, 4], [3, 3], [4, 2]]}
    npcs:
      - {character: Civilian, at: [11, 3]}
      - {character: Civilian, at: [7, 1.5]}
      - {character: Civilian, at: [5.8, 5.9]}
    locked: [the gate]
    scoring:
      - {each: escorted, of: Civilian}
      - {each: holding, of: the floor}

  - name: scrum
    table: Cellar
    first: Moths
    second: Newts
    rounds: 3
    sides:
      - {side: seat 1, crew: 2, places: [[6, 3], [1, 1]]}
      - {side: seat 2, crew: 2, places: [[8.5, 3], [13, 1]]}
    npcs:
      - {character: Civilian, at: [3.5, 2]}
      - {character: Civilian, at: [10.8, 2]}
    scoring:
      - {each: put out, of: Civilian, points: 5}
      - {each: put out}
