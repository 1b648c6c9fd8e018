# The house pack for Smog.
#
# This is house content. The published rules name most of these cards and all eight characters, but
# give almost none of their numbers, and no map. So the pairing and the count of the cards, the
# ranges, the profiles, six of the talents, the Club's bonus and the maps are pennypost's own.
#
# To play with other values, copy this file, change it, and give it to `pennypost new --pack`.
# docs/smog-packs.md explains every field.

name: The house pack

# Every card has an action on its top half and a reaction on its bottom half.
halves:
  # Combat
  - {name: High Attack, effect: attack, height: high}
  - {name: Straight Attack, effect: attack, height: straight}
  - {name: Low Attack, effect: attack, height: low}
  - {name: Perfect Attack, effect: perfect attack}

  - {name: High Parry, effect: parry, height: high}
  - {name: Straight Parry, effect: parry, height: straight}
  - {name: Low Parry, effect: parry, height: low}
  - {name: High Riposte, effect: riposte, height: high}
  - {name: Straight Riposte, effect: riposte, height: straight}
  - {name: Low Riposte, effect: riposte, height: low}
  - {name: High Counter-attack, effect: counter-attack, height: high}
  - {name: Straight Counter-attack, effect: counter-attack, height: straight}
  - {name: Low Counter-attack, effect: counter-attack, height: low}
  - {name: High Enraged Riposte, effect: enraged riposte, height: high}
  - {name: Straight Enraged Riposte, effect: enraged riposte, height: straight}
  - {name: Low Enraged Riposte, effect: enraged riposte, height: low}
  - {name: Perfect Parry, effect: perfect parry}

  # Marksmanship
  - {name: "Fire, range 3", effect: fire, range: 3}
  - {name: "Fire, range 4", effect: fire, range: 4}
  - {name: "Fire, range 5", effect: fire, range: 5}
  - {name: "Fire, range 6", effect: fire, range: 6}
  - {name: Perfect Fire, effect: perfect fire}

  - {name: Dodge, effect: dodge}
  - {name: Ambushed Fire, effect: ambush}
  - {name: Defensive Fire, effect: defensive fire}
  - {name: Malfunction, effect: malfunction}
  - {name: "Empty!", effect: empty}
  - {name: Perfect Dodge, effect: perfect dodge}

  # Ether. Mother Mercy's Cordial is a house spell.
  - {name: Deadly Curls of Smog, effect: harm, on: enemy}
  - {name: Opiate Torpor, effect: torpor, on: enemy}
  - {name: Distortion, effect: distortion, on: enemy}
  - {name: Fortune Telling, effect: fortune}
  - {name: Chimaera's Vivacity, effect: vivacity}
  - {name: Vigour of Absinthe, effect: vigour}
  - {name: Aegis of Absinthe, effect: aegis}
  - {name: Phantasmagoric Alley, effect: ethereal}
  - {name: Mother Mercy's Cordial, effect: heal}
  - {name: Perfect Spell, effect: perfect spell}

  - {name: Objection, effect: counterspell}
  - {name: Elixir of the Faeries, effect: elixir}
  - {name: Queen of Hearts' Ring, effect: ring}
  - {name: Perfect Counterspell, effect: perfect counterspell}

cards:
  # 36 combat cards. Each height is as common as the others, in attack and in defence.
  - {copies: 3, action: High Attack, reaction: Low Parry}
  - {copies: 2, action: High Attack, reaction: Straight Parry}
  - {copies: 2, action: High Attack, reaction: Straight Riposte}
  - {copies: 1, action: High Attack, reaction: High Riposte}
  - {copies: 2, action: High Attack, reaction: Low Counter-attack}
  - {copies: 1, action: High Attack, reaction: High Enraged Riposte}

  - {copies: 3, action: Straight Attack, reaction: High Parry}
  - {copies: 2, action: Straight Attack, reaction: Low Parry}
  - {copies: 2, action: Straight Attack, reaction: Low Riposte}
  - {copies: 1, action: Straight Attack, reaction: Straight Riposte}
  - {copies: 2, action: Straight Attack, reaction: High Counter-attack}
  - {copies: 1, action: Straight Attack, reaction: Straight Enraged Riposte}

  - {copies: 3, action: Low Attack, reaction: Straight Parry}
  - {copies: 2, action: Low Attack, reaction: High Parry}
  - {copies: 2, action: Low Attack, reaction: High Riposte}
  - {copies: 1, action: Low Attack, reaction: Low Riposte}
  - {copies: 2, action: Low Attack, reaction: Straight Counter-attack}
  - {copies: 1, action: Low Attack, reaction: Low Enraged Riposte}

  - {copies: 3, action: Perfect Attack, reaction: Perfect Parry}

  # 26 marksmanship cards
  - {copies: 2, action: "Fire, range 3", reaction: Dodge}
  - {copies: 2, action: "Fire, range 3", reaction: Defensive Fire}
  - {copies: 2, action: "Fire, range 3", reaction: Malfunction}
  - {copies: 4, action: "Fire, range 4", reaction: Dodge}
  - {copies: 2, action: "Fire, range 4", reaction: Ambushed Fire}
  - {copies: 2, action: "Fire, range 4", reaction: Defensive Fire}
  - {copies: 3, action: "Fire, range 5", reaction: Dodge}
  - {copies: 3, action: "Fire, range 5", reaction: Ambushed Fire}
  - {copies: 2, action: "Fire, range 6", reaction: Dodge}
  - {copies: 2, action: "Fire, range 6", reaction: "Empty!"}
  - {copies: 2, action: Perfect Fire, reaction: Perfect Dodge}

  # 26 ether cards
  - {copies: 5, action: Deadly Curls of Smog, reaction: Objection}
  - {copies: 1, action: Deadly Curls of Smog, reaction: Elixir of the Faeries}
  - {copies: 2, action: Opiate Torpor, reaction: Objection}
  - {copies: 1, action: Opiate Torpor, reaction: Queen of Hearts' Ring}
  - {copies: 1, action: Distortion, reaction: Elixir of the Faeries}
  - {copies: 1, action: Fortune Telling, reaction: Objection}
  - {copies: 1, action: Fortune Telling, reaction: Queen of Hearts' Ring}
  - {copies: 2, action: Chimaera's Vivacity, reaction: Objection}
  - {copies: 2, action: Vigour of Absinthe, reaction: Objection}
  - {copies: 1, action: Vigour of Absinthe, reaction: Elixir of the Faeries}
  - {copies: 1, action: Aegis of Absinthe, reaction: Objection}
  - {copies: 1, action: Aegis of Absinthe, reaction: Queen of Hearts' Ring}
  - {copies: 1, action: Phantasmagoric Alley, reaction: Elixir of the Faeries}
  - {copies: 1, action: Phantasmagoric Alley, reaction: Queen of Hearts' Ring}
  - {copies: 2, action: Mother Mercy's Cordial, reaction: Objection}
  - {copies: 1, action: Mother Mercy's Cordial, reaction: Elixir of the Faeries}
  - {copies: 2, action: Perfect Spell, reaction: Perfect Counterspell}

factions:
  - name: Club
    bonus: {name: Stiff Upper Lip, effect: resolve}
  - name: Cult
  - name: Mekazylum
  - name: Pit
  - name: Wheel
  - name: Dragon
  - name: Embassy

characters:
  - name: Ticklenott
    full_name: Miss Ticklenott
    pronoun: she
    faction: Club
    actions: 5
    combat: 1
    marksmanship: 3
    ether: 0
    life: 6
    inspiration: 3
    prestige: 60
    talent: {name: Vitriol Rounds, effect: corrosion}

  - name: Honk
    full_name: Mister Honk
    pronoun: he
    faction: Club
    actions: 5
    combat: 3
    marksmanship: 0
    ether: 0
    life: 9
    inspiration: 3
    prestige: 70
    talent: {name: Great Leap, effect: leap}

  - name: Cornelius
    full_name: Cornelius Fauchelevent
    pronoun: he
    faction: Club
    actions: 4
    combat: 2
    marksmanship: 2
    ether: 0
    life: 6
    inspiration: 2
    prestige: 50
    talent: {name: Steady Hand, effect: long shot, amount: 2}

  - name: Sawbone
    full_name: Professor Sawbone
    pronoun: he
    faction: Club
    actions: 4
    combat: 2
    marksmanship: 0
    ether: 2
    life: 6
    inspiration: 2
    prestige: 50
    talent: {name: Cabinet of Curiosities, effect: antiquarian}

  - name: Jack
    full_name: Jack Mk4
    pronoun: he
    faction: Mekazylum
    actions: 6
    combat: 4
    marksmanship: 0
    ether: 0
    life: 9
    inspiration: 3
    prestige: 100
    talent: {name: Clockwork Mekanism, effect: clockwork, amount: 3}

  - name: Piotr
    full_name: Piotr Goodenough
    pronoun: he
    faction: Cult
    actions: 3
    combat: 2
    marksmanship: 0
    ether: 2
    life: 6
    inspiration: 3
    prestige: 30
    talent: {name: Restless Dead, effect: regeneration, needs_kin: true}

  - name: Proteus
    full_name: Doctor Proteus Treves
    pronoun: he
    faction: Pit
    actions: 6
    combat: 2
    marksmanship: 0
    ether: 3
    life: 8
    inspiration: 3
    prestige: 80
    talent: {name: Transfusion, effect: leech}

  - name: Divio
    full_name: Divio Juckal
    pronoun: he
    faction: Wheel
    actions: 6
    combat: 3
    marksmanship: 0
    ether: 0
    life: 7
    inspiration: 4
    prestige: 60
    talent: {name: Blood Moon, effect: frenzy}

maps:
  # It is the same when turned upside down, so opposite borders are equally good.
  # A dot is a square. Between the dots, # is a wall, / a door and o a window.
  - name: Whitechapel
    drawing: |
      . . . . . . . . . . . . . .
       #o###/### ###o#   ###o#/#
      .#. .#. .#./. .o. ./. . .#.
       #   #   # #   #   #     #
      ./. . . ./.#. .#. .o. . .o.
       #       # #o#/#   #o#/###
      .#. . . .o. . . . . . . .#.
       #o#/###o#         ##### #
      . . . . . . . . . . . . . .
                 #####
      . . . . . . . . . . . . . .
       # #####         #o###/#o#
      .#. . . . . . . .o. . . .#.
       ###/#o#   #/#o# #       #
      .o. . .o. .#. .#./. . . ./.
       #     #   #   # #   #   #
      .#. . ./. .o. ./.#. .#. .#.
       #/#o###   #o### ###/###o#
      . . . . . . . . . . . . . .
    landmarks:
      - {name: the Ten Bells, from: b2, to: e4, indoors: true}
      - {name: the pawnshop, from: g2, to: h3, indoors: true}
      - {name: the doss-house, from: k2, to: m3, indoors: true}
      - {name: the slaughterhouse, from: b8, to: d9, indoors: true}
      - {name: the chandlery, from: g8, to: h9, indoors: true}
      - {name: the bell foundry, from: j7, to: m9, indoors: true}
      - {name: Miller's Court, from: k4, to: m4}
      - {name: Dutfield's Yard, from: b7, to: d7}
      - {name: Angel Alley, from: f2, to: f3}
      - {name: Gunthorpe Passage, from: i8, to: i9}
      - {name: Commercial Street, from: i2, to: j4}
      - {name: Goulston Street, from: e7, to: f9}
      - {name: the market, from: f4, to: i7}
      - {name: Dorset Street, from: b5, to: e6}
      - {name: Fashion Street, from: j5, to: m6}
      - {name: Hanbury Street, from: a1, to: n1}
      - {name: Wentworth Street, from: a10, to: n10}
      - {name: Crispin Street, from: a2, to: a9}
      - {name: Brick Lane, from: n2, to: n9}

  # For the Hunt: the only way is to and fro, past windows. It too is the same upside down.
  - name: Wapping
    drawing: |
      . . . . . . . . . . . .
      ##/#######o#####
      . . . .#. . . .#. . . .
      ####o#######/###
      . . . . . . . . . . . .

      . . . . . . . . . . . .
             ###/#######o####
      . . . .#. . . .o. . . .
             #       #
      . . . .#. . . .#. . . .
             ###o#o#####/####
      . . . . . . . . . . . .

      . . . . . . . . . . . .
      ####/#####o#o###
      . . . .#. . . .#. . . .
             #       #
      . . . .o. . . .#. . . .
      ####o#######/###
      . . . . . . . . . . . .

      . . . . . . . . . . . .
             ###/#######o####
      . . . .#. . . .#. . . .
             #####o#######/##
      . . . . . . . . . . . .
    landmarks:
      - {name: the sugar warehouse, from: a2, to: h2, indoors: true}
      - {name: the rope walk, from: e13, to: l13, indoors: true}
      - {name: the Town of Ramsgate, from: e5, to: h6, indoors: true}
      - {name: the bonded store, from: i5, to: l6, indoors: true}
      - {name: the cooperage, from: a9, to: d10, indoors: true}
      - {name: the Turk's Head, from: e9, to: h10, indoors: true}
      - {name: Ratcliff Highway, from: a1, to: l1}
      - {name: Old Gravel Lane, from: i2, to: l2}
      - {name: Pennington Street, from: a3, to: l4}
      - {name: Nightingale Lane, from: a5, to: d6}
      - {name: Cinnamon Street, from: a7, to: l8}
      - {name: Pearl Alley, from: i9, to: l10}
      - {name: Wapping High Street, from: a11, to: l12}
      - {name: Pelican Stairs, from: a13, to: d13}
      - {name: Execution Dock, from: a14, to: l14}

  # For Trapped by the Spirits: a chapel to hold, and a few tombs to run behind.
  - name: The churchyard
    drawing: |
      . . . . . . . . . . . . .
                           #
      . . . . . . . . . . .#. .
       #######         #####
      . . . . . . . . . . . . .

      . . . . . . . . . . . . .
             ###o#/#o###
      . . . .o. . . . .#. . . .
             #         #
      . . . ./. . . . ./. . . .
             #         #
      . . . .#. . . . .o. . . .
             ###o#/#o###
      . . . . . . . . . . . . .

      . . . . . . . . . . . . .
         #####         #######
      . .#. . . . . . . . . . .
         #
      . . . . . . . . . . . . .
    landmarks:
      - {name: the chapel, from: e5, to: i7, indoors: true}
      - {name: the north walk, from: a1, to: m4}
      - {name: the paupers' ground, from: a8, to: m11}
      - {name: the lychgate, from: a5, to: d7}
      - {name: the yew walk, from: j5, to: m7}

scenarios:
  # The third and fourth Leagues, and every area, are house content.
  - name: thirteen-strokes
    title: The Thirteen Strokes of Midnight
    map: Whitechapel
    least_players: 2
    prestige_limit: 200
    leagues:
      - members: [{name: Ticklenott}, {name: Honk}]
        least_figures: 2
        areas: [{players: 3, from: a5, to: a10}, {players: 4, from: j1, to: n1}]
      - members: [{name: Jack, kin_to: Cult}, {name: Piotr}]
        least_figures: 2
        areas: [{players: 3, from: e1, to: j1}, {players: 4, from: a1, to: e1}]
      - members: [{name: Proteus}, {name: Divio}]
        least_figures: 2
        areas: [{players: 3, from: n5, to: n10}, {players: 4, from: a10, to: e10}]
      - members: [{name: Cornelius}, {name: Sawbone}]
        least_figures: 2
        areas: [{players: 4, from: j10, to: n10}]

  - name: hunt
    title: The Thrill of the Hunt
    map: Wapping
    short_borders: true
    corners: 0
    leagues:
      - members: [{name: Divio}]
        most_figures: 1
        deploys_first: true
        hunted: true
        wins_by: [escape, wipe out]
      - members: [{name: Ticklenott}, {name: Cornelius}, {name: Honk}]
        most_figures: 8
        prestige_times: 3
        wins_by: [capture]

  - name: trapped
    title: Trapped by the Spirits
    map: The churchyard
    corners: 0
    spacing: 3
    cover: true
    leagues:
      - members: [{name: Sawbone}, {name: Honk}]
        most_figures: 2
        deploys: inland
        wins_by: [survival, wipe out]
        survives: 4
      - members: [{name: Jack}, {name: Divio}, {name: Proteus}]
        most_figures: 8
        prestige_times: 2
        deploys: any border
        wins_by: [wipe out]

  - name: assault
    title: The Assault
    map: Whitechapel
    prestige_floor: 200
    prestige_limit: 300
    traitor: true
    corners: 0
    leagues:
      - members: [{name: Ticklenott}, {name: Cornelius}, {name: Sawbone}, {name: Honk}]
        least_figures: 4
        most_figures: 8
        wins_by: [wipe out]
      - members: [{name: Jack}, {name: Proteus}, {name: Divio}, {name: Piotr, traitor: true}]
        least_figures: 4
        most_figures: 8
        wins_by: [wipe out]
