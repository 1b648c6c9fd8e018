# A sample pack: one more character, card, map and set-up for Smog. All of it is house content.
#
#   pennypost pack check samples/packs/limehouse.yaml
#   pennypost new smog --pack samples/packs/limehouse.yaml \
#       --player you@example.org --player auto --out wharf.game

extends: smog
name: Limehouse

halves:
  - {name: Harpoon, effect: fire, range: 8}

cards:
  - {copies: 2, action: Harpoon, reaction: Dodge}

characters:
  - name: Maud
    full_name: Mudlark Maud
    pronoun: she
    actions: 5
    combat: 3
    marksmanship: 2
    life: 7
    inspiration: 3
    prestige: 60
    talent: {name: Slippery as an Eel, effect: leap}

maps:
  - name: Limehouse Wharf
    drawing: |
      . . . . . . . .
         ###o#
      . .#. ./. . . .
         #   #
      . .o. .#. . . .
         #/###
      . . . . . . . .
               ###/#
      . . . . .#. .o.
               #   #
      . . . . ./. .#.
               #o###
      . . . . . . . .
    landmarks:
      - {name: the rope shed, from: c2, to: d3, indoors: true}
      - {name: the customs house, from: f5, to: g6, indoors: true}
      - {name: the quay, from: a4, to: h4}

scenarios:
  - name: low-tide
    title: Low Tide at Limehouse
    map: Limehouse Wharf
    prestige_limit: 250
    leagues:
      - members: [{name: Maud}, {name: Cornelius}]
      - members: [{name: Divio}, {name: Sawbone}]
