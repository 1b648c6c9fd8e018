# A sample pack for Alkemy: a new formula, two new profiles, a force, a larger table and a scenario.
# All of it is house content.
#
#   pennypost new alkemy --pack tanners-yard.yaml --player one@example.org --player auto --out a.game

extends: alkemy

formulas:
  - {name: Quicklime, level: 1, stones: 1, difficulty: 13, range: 10, harms: 2}

profiles:
  - {name: Marrow, hero: true, points: 55, ap: 4, combat: 5, defence: 10, mind: 7, reflexes: 3,
     size: 3, life: [4, 5, 4], damage: [3, 3, 4, 4, 5, 6]}
  - {name: Limeburner, points: 32, ap: 3, combat: 2, defence: 10, mind: 7, reflexes: 3,
     life: [3, 3, 2], damage: [1, 1, 2, 2, 2, 3], formulas: [Quicklime, Mend], stones: 3}

forces:
  - name: Tanners
    cards:
      - {name: Marrow, at: [[15, 1.91]]}
      - {name: Limeburner, at: [[15, 28.09]]}
      - {name: Skinner, profile: Spearman, count: 4, at: [[6, 1.91], [24, 1.91], [6, 28.09], [24, 28.09]]}

tables:
  - name: Tanners' Yard
    side: 30
    scenery:
      - {name: the bark mill, size: 4, from: [7.5, 18], to: [11.5, 22]}
      - {name: the drying shed, size: 3, from: [18, 7.5], to: [22, 11.5]}
      - {name: the lime pit, size: 1, from: [8, 8], to: [11, 11]}
      - {name: the vats, size: 1, from: [19, 19], to: [22, 22]}
      - {name: the cart, size: 2, from: [8.5, 3], to: [10.5, 4]}
      - {name: the bales, size: 2, from: [19.5, 26], to: [21.5, 27]}
    green_components: [[9.5, 3.5], [8, 20], [20, 8]]
    yellow_components: [[20.5, 26.5], [8.5, 10.5], [21.5, 19.5]]

scenarios:
  - {name: tanners-yard, title: Tanners' Yard, table: Tanners' Yard, green: Avalon, yellow: Tanners,
     rounds: 4}
