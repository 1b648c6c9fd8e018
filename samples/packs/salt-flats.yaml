# A pack for Dark Age that adds two small forces and a table, with placement by mail.
# samples/salt-flats has a whole game of it.
extends: darkage

units:
  - name: Brute
    size: large
    ap: 3
    df: 5
    ar: 15
    mv: 4
    ps: 14
    hp: 3
    pv: 100
    regeneration: 2
    abilities: [Broodmere, Fearsome]
    weapons:
      - {name: Tusks, as: 7, pw: 6, knock_back: 12}
  - name: Crawler
    size: small
    ap: 3
    df: 3
    ar: 12
    mv: 5
    ps: 10
    hp: 1
    pv: 40
    regeneration: 1
    abilities: [Broodmere]
    weapons:
      - {name: Hooks, attacks: 2, as: 6, pw: 2, latch_on: Sting}
      - {name: Sting, as: 5, pw: 5, poison: true}
  - &miner
    name: Miner
    ap: 3
    df: 3
    ar: 14
    mv: 4
    ps: 11
    hp: 1
    pv: 40
    weapons:
      - {name: Pick, as: 7, pw: 5}
  - {<<: *miner, name: Foreman, ps: 14, hp: 2, pv: 60}
  - <<: *miner
    name: Lookout
    hp: 2
    pv: 80
    abilities: [Scout]
    weapons:
      - {name: Rifle, as: 8, pw: 6, rf: 2, rn: 18, mal: 19}

forces:
  - name: Nest
    groups:
      - {name: Brute}
      - {name: Crawlers, unit: Crawler, count: 3}
  - name: Salters
    groups:
      - {name: Lookout}
      - {name: Miners, unit: Miner, leader: Foreman, count: 3}

tables:
  - name: The Salt Flats
    width: 24
    depth: 24
    terrain:
      - {name: the hulk, kind: solid, from: [5, 10], to: [11, 13], height: 6}
      - {name: the brine pool, kind: low, from: [18, 9], radius: 2}
      - {name: the dyke, kind: barrier, from: [12, 17], to: [20, 17.5], height: 1}

scenarios:
  - name: salt-flats
    title: Raid on the Salt Flats
    table: The Salt Flats
    south: Nest
    north: Salters
    points: 300
    rounds: 3
    placement: true
