# The pack for stories. It is fixed, for the worked examples depend on its numbers.

dice:
  white: 1S 2A 3S 4A 5M 6M
  yellow: 1S 2S 3S 4A 4A 5M
  red: 1S 2S 2S 3S 4A 4A

formulas:
  - {name: Mend, level: 1, stones: 1, difficulty: 13, heals: 3}
  - {name: Brambles, level: 2, stones: 2, difficulty: 14, harms: 1, drains: true}
  - {name: Tailwind, level: 1, stones: 1, difficulty: 13, hastens: true}
  - {name: Shards, level: 2, stones: 2, difficulty: 14, harms: 4}

profiles:
  - {name: Garlan, hero: true, points: 50, ap: 4, combat: 6, defence: 10, mind: 7, reflexes: 4,
     life: [3, 4, 4], damage: [3, 3, 4, 5, 6, 8]}
  - {name: Priest, points: 32, ap: 3, combat: 2, defence: 10, mind: 7, reflexes: 3,
     life: [3, 3, 3], damage: [1, 1, 2, 2, 3, 3], formulas: [Mend, Brambles]}
  - {name: Recruit, points: 10, ap: 2, combat: 3, defence: 9, mind: 6, reflexes: 2,
     life: [3, 2, 2], damage: [2, 2, 3, 3, 4, 4]}
  - {name: Crossbowman, points: 19, ap: 2, combat: 3, defence: 9, mind: 6, reflexes: 2,
     life: [3, 2, 2], damage: [1, 1, 2, 2, 2, 3],
     shoot: 3, range: 20, shot_damage: [2, 3, 3, 3, 4, 5]}
  - {name: Lee Ping, hero: true, points: 41, ap: 4, combat: 5, defence: 11, mind: 8, reflexes: 5,
     life: [3, 4, 3], damage: [2, 2, 3, 3, 4, 4]}
  - {name: Alchemist, points: 30, ap: 3, combat: 2, defence: 11, mind: 7, reflexes: 4,
     life: [3, 3, 2], damage: [1, 1, 2, 2, 2, 3], formulas: [Tailwind, Shards]}
  - {name: Spearman, points: 15, ap: 2, combat: 3, defence: 10, mind: 6, reflexes: 2,
     life: [3, 2, 2], damage: [2, 2, 3, 3, 3, 4]}
  - {name: Archer, points: 17, ap: 2, combat: 2, defence: 10, mind: 6, reflexes: 2,
     life: [2, 2, 2], damage: [1, 1, 1, 2, 2, 2],
     shoot: 3, range: 30, shot_damage: [1, 2, 2, 3, 3, 3]}
  - {name: Giant, hero: true, points: 50, ap: 4, combat: 6, defence: 10, mind: 7, reflexes: 4,
     size: 3, life: [3, 4, 4], damage: [3, 3, 4, 5, 6, 8]}
  - {name: Dervish, points: 1, ap: 6, combat: 3, defence: 9, mind: 6, reflexes: 2,
     life: [3, 2, 2], damage: [2, 2, 3, 3, 4, 4]}
  - {name: Imp, points: 10, ap: 2, combat: 3, defence: 10, mind: 6, reflexes: 2,
     size: 1, life: [3, 2, 2], damage: [2, 2, 3, 3, 4, 4]}

forces:
  - {name: Oddities, cards: [{name: Giant}, {name: Imp, count: 2}]}
  - {name: Champion, cards: [{name: Lee Ping}]}
  - name: Avalon
    cards:
      - {name: Garlan, at: [[12, 1.91]]}
      - {name: Priest, at: [[12, 22.09]]}
      - {name: Recruit, count: 2, at: [[4, 1.91], [4, 22.09]]}
      - {name: Crossbowman, plural: Crossbowmen, count: 2, at: [[20, 1.91], [20, 22.09]]}
  - name: Jade Triad
    cards:
      - {name: Lee Ping, at: [[12, 1.91]]}
      - {name: Alchemist, at: [[12, 22.09]]}
      - {name: Spearman, plural: Spearmen, count: 2, at: [[4, 1.91], [4, 22.09]]}
      - {name: Archer, count: 2, at: [[20, 1.91], [20, 22.09]]}

tables:
  - name: Dyers' Square
    scenery:
      - {name: the dyeworks, size: 3, from: [6.5, 14.5], to: [9.5, 17.5]}
      - {name: the granary, size: 3, from: [14.5, 6.5], to: [17.5, 9.5]}
      - {name: the trough, size: 1, from: [7.5, 3], to: [8.5, 5.25]}
      - {name: the woodpile, size: 1, from: [3, 7.5], to: [5.25, 8.5]}
      - {name: the hedge, size: 1, from: [15.5, 18.75], to: [16.5, 21]}
      - {name: the stall, size: 1, from: [18.75, 15.5], to: [21, 16.5]}
    green_components: [[8, 4], [20, 16], [15, 7]]
    yellow_components: [[4, 8], [16, 20], [7, 15]]

scenarios:
  - {name: manhole, title: The Manhole, table: Dyers' Square, green: Avalon, yellow: Jade Triad}
