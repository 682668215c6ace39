# What stands together in the caves of dungeons and tombs.
groups:
  beasts-bed:
    place: centre
    size: 1x1
    pieces:
      - cloak-bed vary 90
  four-bedrolls:
    place: centre
    size: 3x3
    pieces:
      - campfire
      - bedroll at -1.05 0.12 turn -8 vary 12
      - bedroll at 1.05 -0.1 turn 172 vary 12
      - bedroll at -0.12 -1.05 turn 82 vary 12
      - bedroll at 0.12 1.05 turn -98 vary 12
      - bowl|mug|bone ring 4 0.68 turn 45 vary 90 chance 70
  shored-wall:
    size: 2x1
    pieces:
      - shoring at 0 0.4 span 0.2
      - planks at -0.3 0.68 vary 8 chance 60 dressing
      - lantern at 0.42 0.74 chance 50 dressing
  stone-circle:
    place: centre
    size: 3x3
    pieces:
      - barrow-stone vary 40
      - kerb-stone ring 9 1.25 vary 20
      - blue-lamp|green-lamp at 0 0.8 dressing
  pouring-sand:
    place: centre
    size: 3x3
    pieces: [hourglass-pavement dressing, grate]
  sanded-grate:
    place: centre
    size: 2x1
    pieces: [drifted-sand at -0.4 0 turn 90 dressing, grate at 0.5 0]
  buried-statue:
    place: centre
    size: 3x3
    pieces:
      - sand-cone
      - bust vary 40
      - lantern at 1.1 -1 dressing
  # A pool takes what floor it can, so these stand first and keep it a shore.
  mossy-shore:
    place: honour
    size: 3x1
    pieces:
      - moss at 0.6 0.7 mirror vary 60
      - ringing-column at 0 0.5 vary 90
      - stalagmite|crystals at 1.05 0.5 mirror vary 180
  mud-bank:
    place: honour
    size: 3x1
    pieces:
      - cask at -1 0.5 turn 60 vary 40
      - planks at 0 0.5 vary 60
      - flotsam at 0.3 0.6 vary 90
      - bones|small-crate at 1 0.5 vary 40
  wrecked-camp:
    place: honour
    size: 3x1
    pieces:
      - boulder at -1 0.5 vary 180
      - crate at 0 0.5 turn 30 vary 20
      - barrel|sack at 1 0.5 vary 90
      - rope|lantern at 0.55 0.8 vary 90
  stony-shore:
    place: honour
    size: 3x1
    pieces:
      - flat-stone every 1 at 0 0.5 vary 180 jitter 0.08
  shore-shrine:
    place: honour
    size: 3x1
    pieces:
      - winged-statue at 0 0.5
      - candles at 0.7 0.7 mirror vary 90
      - offering-bowl at 1.2 0.5 mirror
  barge-afloat:
    place: water
    size: 3x2
    pieces:
      - funeral-barge vary 12
  column-grove:
    place: centre
    size: 3x3
    pieces:
      - rimstone-pools at 0.2 0.5 vary 25
      - great-column at -0.55 -0.55 vary 180
      - stalagmite at 0.9 -0.95 vary 180 jitter 0.1
      - stalagmite at -1.1 1 vary 180 chance 70
      - crystals at 1.15 1.1 vary 180 chance 70 dressing
      - stones at 0.3 -1.2 vary 180 chance 60
  gnawed-kill:
    place: floor
    size: 3x2
    pieces:
      - small-ribcage at 0 -0.2 vary 14
      - stain at 0.5 0.55 vary 180 dressing
      - horned-skull|bones at -0.9 0.6 vary 60 dressing
      - bone at 1.1 0.7 vary 180 dressing
  bone-midden:
    place: floor
    size: 2x2
    pieces:
      - bone-pile at -0.4 -0.4 vary 180
      - straw|stain at 0.3 0.3 vary 180 dressing
      - bones at 0.5 -0.3 vary 180 dressing
      - lost-pack|shield|horned-skull at -0.35 0.55 vary 180 dressing
      - skull|helmet at 0.6 0.6 vary 180 dressing
  pitched-tent:                   # with a row of clear floor before its flap
    place: floor
    size: 2x3
    pieces:
      - ridge-tent at 0 -0.5 vary 8
      - lantern at 0.72 0.4 dressing
      - boots|lost-pack at -0.62 0.75 vary 60 chance 70 dressing
  camp-stores:
    place: floor
    size: 2x2
    pieces:
      - crate at -0.45 -0.45 vary 15
      - barrel at 0.42 -0.48 vary 180
      - sack at -0.5 0.4 vary 180 dressing
      - lost-pack|basket|rope at 0.3 0.4 vary 180 dressing
      - lantern on 0.6 at -0.45 -0.45 dressing
  camp-kitchen:
    place: floor
    size: 2x2
    pieces:
      - roasting-spit at 0 -0.45 vary 8
      - log at -0.35 0.55 vary 20 dressing
      - basket|bucket at 0.55 0.35 vary 180 dressing
      - bowl at 0.4 0.78 dressing
  spoil-and-barrow:
    place: floor
    size: 3x2
    pieces:
      - spoil-heap at -0.5 0 vary 180
      - ore-barrow at 0.95 -0.3 vary 30
      - shovel|pick at 0.85 0.6 turn 70 vary 30 dressing
  sorted-ore:
    place: floor
    size: 2x2
    pieces:
      - ore-heap at -0.45 -0.4 vary 180
      - ore-barrow|crate at 0.5 -0.4 vary 25
      - pick at -0.3 0.5 turn 80 vary 30 dressing
      - lantern|bucket at 0.5 0.55 dressing
  glowing-terraces:
    place: floor
    size: 3x2
    pieces:
      - rimstone-pools at -0.2 0 vary 15
      - glowcaps at 1.05 0.55 vary 180 dressing
      - fern at 1.1 -0.55 vary 180 chance 70 dressing
  fouled-column:
    place: floor
    size: 2x2
    pieces:
      - great-column|great-boulder at -0.1 -0.1 vary 180
      - bat-droppings at 0.55 0.6 vary 180 dressing
      - toadstools at -0.7 0.7 vary 180 dressing
      - bat at 0.65 -0.7 vary 180 dressing
  fern-bank:
    place: floor
    size: 2x2
    pieces:
      - boulder at -0.4 -0.4 vary 180
      - moss at 0.1 0.1 vary 180 dressing
      - fern at 0.45 -0.35 vary 180 dressing
      - fern|brown-caps at -0.35 0.5 vary 180 dressing
      - glowcaps|toadstools at 0.5 0.5 vary 180 dressing
  crystal-outcrop:
    place: floor
    size: 2x2
    pieces:
      - great-crystal vary 180
      - stones at 0.75 0.75 vary 180 dressing
