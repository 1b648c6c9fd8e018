# The cards and the table of the stories. Each story adds its own forces.
units:
  - &man
    name: Man
    ap: 3
    df: 3
    ar: 14
    mv: 4
    ps: 12
    hp: 3
    pv: 10
    weapons: [{name: Sword, as: 6, pw: 4}]
  - {<<: *man, name: Grunt, hp: 1}
  - {<<: *man, name: Captain, hp: 1, ps: 15}
  - {<<: *man, name: Rat, size: small}
  - {<<: *man, name: Giant, size: huge}
  - {<<: *man, name: Buzzblade, df: 4, hp: 9}
  - {<<: *man, name: Troll, regeneration: 1}
  - {<<: *man, name: Hydra, regeneration: 2}
  - {<<: *man, name: Robot, abilities: [Nonliving, Never Panic]}
  - {<<: *man, name: Monk, abilities: [Immunity to Poison, Never Fear]}
  - {<<: *man, name: Horror, ps: 14, abilities: [Fearsome]}
  - {<<: *man, name: Sneak, abilities: [Infiltrate]}
  - {<<: *man, name: Guide, abilities: [Scout]}
  - {<<: *man, name: Chief, weapons: [{name: Halberd, as: 9, pw: 5, dice: 2}]}
  - {<<: *man, name: Asp, weapons: [{name: Fangs, attacks: 2, as: 6, pw: 4, poison: true}]}
  - <<: *man
    name: Gunner
    weapons:
      - {name: Sword, as: 6, pw: 4}
      - {name: Gun, as: 8, pw: 6, rf: 2, rn: 14, mal: 18}
  - <<: *man
    name: Ogre
    size: large
    weapons:
      - {name: Maul, attacks: 2, as: 6, pw: 4, knock_prone: 8}
      - {name: Ram, as: 6, pw: 6, rf: 1, knock_back: 12}
  - <<: *man
    name: Leaper
    abilities: [Vault, Elusive]
    weapons:
      - {name: Sword, as: 6, pw: 4}
      - {name: Boot, as: 1, pw: 1, knock_back: 10}
  - <<: *man
    name: Hound
    size: small
    ps: 10
    hp: 1
    regeneration: 1
    abilities: [Broodmere, Spotter]
    weapons:
      - {name: Claws, attacks: 2, as: 5, pw: 2, latch_on: Bite}
      - {name: Bite, as: 5, pw: 5}

tables:
  - name: Waste
    width: 48
    depth: 48
    terrain:
      - {name: the wall, kind: barrier, from: [24, 20], to: [46, 20.5], height: 1}
      - {name: the ruin, kind: solid, from: [28, 30], to: [36, 31], height: 5}
      - {name: the rock, kind: solid, from: [38, 30], to: [46, 31], height: 3}
  - name: Pit
    width: 16
    depth: 14
    terrain:
      - {name: the stump, kind: solid, from: [2, 5], to: [6, 6.5], height: 3}
      - {name: the ditch, kind: barrier, from: [8, 6], to: [12, 6.5], height: 1}
