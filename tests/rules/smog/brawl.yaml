# For random play: all eight characters in one small yard, with decks in which the rare cards are
# common. The halves, factions and characters are the house pack's.

cards:
  - {copies: 3, action: High Attack, reaction: High Parry}
  - {copies: 3, action: High Attack, reaction: High Riposte}
  - {copies: 4, action: High Attack, reaction: High Enraged Riposte}
  - {copies: 3, action: High Attack, reaction: Low Counter-attack}
  - {copies: 2, action: Low Attack, reaction: High Counter-attack}
  - {copies: 2, action: Low Attack, reaction: Low Enraged Riposte}
  - {copies: 1, action: Straight Attack, reaction: Low Riposte}
  - {copies: 4, action: Perfect Attack, reaction: Perfect Parry}

  - {copies: 5, action: "Fire, range 3", reaction: Defensive Fire}
  - {copies: 6, action: "Fire, range 4", reaction: Ambushed Fire}
  - {copies: 6, action: "Fire, range 5", reaction: Malfunction}
  - {copies: 7, action: "Fire, range 6", reaction: "Empty!"}
  - {copies: 2, action: Perfect Fire, reaction: Perfect Dodge}

  - {copies: 5, action: Deadly Curls of Smog, reaction: Objection}
  - {copies: 3, action: Opiate Torpor, reaction: Elixir of the Faeries}
  - {copies: 3, action: Distortion, reaction: Elixir of the Faeries}
  - {copies: 4, action: Fortune Telling, reaction: Objection}
  - {copies: 3, action: Chimaera's Vivacity, reaction: Objection}
  - {copies: 3, action: Vigour of Absinthe, reaction: Queen of Hearts' Ring}
  - {copies: 3, action: Aegis of Absinthe, reaction: Queen of Hearts' Ring}
  - {copies: 3, action: Phantasmagoric Alley, reaction: Queen of Hearts' Ring}
  - {copies: 3, action: Mother Mercy's Cordial, reaction: Objection}
  - {copies: 2, action: Perfect Spell, reaction: Perfect Counterspell}

maps:
  - name: The Yard
    drawing: |
      . . . . . . . .

      . . . . . . . .

      . . . . . . . .
           #/#
      . . .o. . . . .

      . . . . . . . .

      . . . . . . . .

      . . . . . . . .

      . . . . . . . .
    landmarks:
      - {name: the shed, from: d4, to: d4, indoors: true}
      - {name: the gutter, from: a5, to: h5}

scenarios:
  - name: brawl
    title: A Brawl
    map: The Yard
    prestige_limit: 300
    leagues:
      - members:
          - name: Ticklenott
          - name: Honk
          - name: Sawbone
          - name: Divio
      - members:
          - {name: Jack, kin_to: Cult}
          - name: Piotr
          - name: Proteus
          - name: Cornelius

  # Equal Leagues, so that ties are common.
  - name: riot
    map: The Yard
    secret_leagues: true
    traitor: true
    round_limit: 3
    corners: 0
    leagues:
      - {members: [{name: Ticklenott}, {name: Sawbone}], deploys: any border}
      - {members: [{name: Ticklenott}, {name: Sawbone}], deploys: inland}
      - {members: [{name: Ticklenott}, {name: Sawbone}, {name: Piotr}], areas: [{from: a1, to: h2}]}

  - name: chase
    map: The Yard
    round_limit: 4
    prestige_limit: 300
    leagues:
      - {members: [{name: Piotr}], hunted: true, wins_by: [wipe out]}
      - {members: [{name: Ticklenott}, {name: Jack}, {name: Proteus}], wins_by: [capture]}
