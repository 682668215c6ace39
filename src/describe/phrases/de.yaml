# The sheet's own words, in German.
language: de
decimal: ","
lower-case-names: no
sheet:
  untitled: Karte
  size: {one: "{place} mit einem Raum", many: "{place} mit {count} Räumen"}
  size-alone: {one: Ein Raum, many: "{count} Räume"}
  loops: {one: ein Rundweg, many: "{count} Rundwege"}
  entrances: {none: kein Eingang, one: ein Eingang, many: "{count} Eingänge"}
  levels: {one: eine Ebene, many: "{count} Ebenen"}
  separator: "\u2002·\u2002"
  level: Ebene {number}
  continued: "{level}, Fortsetzung"
  scale: Ein Feld misst {length}
  length: "{size} {unit}"
  north: N
  first-made: "Zuerst erstellt mit rollmap {version}: {arguments}"
  description: "Karte: {title}. {subtitle}."
  description-alone: "Karte: {title}."
  legend: Legende
places: {a castle: eine Burg, a monastery: ein Kloster, a manor house: ein Herrenhaus,
  a tavern: eine Schenke, a monster’s lair: ein Monsterbau, a space station: eine Raumstation,
  a wild land: eine Wildnis, a dungeon: ein Verlies, a tomb: eine Gruft, a mine: ein Bergwerk,
  a sewer: eine Kanalisation, a ruin: eine Ruine, a cottage: eine Kate, a smithy: eine Schmiede,
  a shop: ein Laden, a chapel: eine Kapelle, a mill: eine Mühle, a tower: ein Turm,
  a warehouse: ein Lagerhaus, a guardhouse: ein Wachhaus, a town: eine Stadt}
storeys: {Ground floor: Erdgeschoss, First floor: Erster Stock, Second floor: Zweiter Stock,
  Third floor: Dritter Stock, Fourth floor: Vierter Stock, Fifth floor: Fünfter Stock,
  Sixth floor: Sechster Stock, Cellar: Keller, Lower cellar: Tiefkeller}
town:
  size: {one: "{place} mit einem Gebäude", many: "{place} mit {count} Gebäuden"}
  building: Gebäude
  rooms: {one: "Raum {first}.", many: "Räume {first} bis {last}."}
numbers: ["null", eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
list: {more: "{first}, {next}", last: "{first} und {next}"}
sides: {north: Norden, east: Osten, south: Süden, west: Westen}
units: {ft: Fuß, yd: Schritt, m: m, in: Zoll, cm: cm}

caption:
  down-to: hinab zu Raum {number}
  up-to: hinauf zu Raum {number}
  down-to-level: hinab zu Ebene {number}
  up-to-level: hinauf zu Ebene {number}
  down: hinab
  up: hinauf
  entrance: Eingang
  uncharted: weiter
  between: "{kind}, {upper} nach {lower}"
  flights: {stairs: Treppe, spiral: Wendeltreppe, ladder: Leiter, shaft: Schacht, trapdoor: Falltür}

way:
  room: nach {side} zu {number}
  place: nach {side} ({name})
  passage: nach {side} zum Gang
  outside: nach {side}
  uncharted: nach {side}
far-way:
  room: am Ende des Gangs nach {side} zu {number}
  place: am Ende des Gangs nach {side} ({name})
  passage: weiter hinten im Gang nach {side}
  outside: weiter hinten im Gang nach {side}
  uncharted: weiter hinten im Gang nach {side}
target:
  room: zu Raum {number}
  place: ({name})
  level: zu Ebene {number}
  storey: ({storey})

key:
  room: Raum
  passage: Gang
  roles: {treasure: "Schatz: {text}", clue: "Hinweis: {text}"}
  more-treasure: "Ein weiterer Schatz: {text}"
  only-entrance: Der Eingang liegt im {sides}.
  entrance: {one: "Ein Eingang liegt im {sides}.", many: "Eingänge liegen im {sides}."}
  uncharted: {one: "Ein Weg führt nach {sides} aus der Karte.", many: "Wege führen nach {sides} aus der Karte."}
  unreachable: Kein Weg führt hinein.
  drop: {one: "Im {sides} geht es steil in die Tiefe.", many: "Im {sides} geht es steil in die Tiefe."}
  false-door: {one: "Die Tür im {sides} ist eine Scheintür.", many: "Die Türen im {sides} sind Scheintüren."}
  secret: {one: "Eine Geheimtür führt {ways}.", many: "Geheimtüren führen {ways}."}
  secret-entrance: Ein geheimer Eingang liegt im {sides}.
  portcullis: {one: "Ein Fallgitter versperrt den Weg {ways}.", many: "Fallgitter versperren die Wege {ways}."}
  state: {one: "{door} {ways} ist {state}.", many: "{door} {ways} sind {state}."}
  state-with-key: "{door} {ways} ist {state}; der Schlüssel liegt in {key}."
  trap: {one: "{door} {ways} hat eine Falle: {trap}.", many: "{door} {ways} haben je eine Falle: {trap}."}
  state-and-trap: "{door} {ways} ist {state} und hat eine Falle: {trap}."
  trap-with-key: "{door} {ways} ist {state} und hat eine Falle: {trap}. Der Schlüssel liegt in {key}."
  one-way: "{door} {ways} öffnet sich nur von dieser Seite."
  way-note: "Der Weg {ways}: {note}"
  flight-note: "Der weitere Weg: {note}"
  far-secret: Eine Geheimtür liegt weiter hinten auf dem Weg {ways}.
  far-state: Eine Tür weiter hinten auf dem Weg {ways} ist {state}.
  jump: Ein Abgrund führt {ways}, ohne Weg zurück.
  holds-key: Hier liegt der Schlüssel für den Weg von {from} zu {to}.
  holds-key-of: Hier liegt der Schlüssel für den Weg zwischen {to} und dem Gang.
  opener: "Zum Öffnen braucht es: {opener}."
  opener-with-key: "Zum Öffnen braucht es: {opener}, zu finden in {key}."
  holds-opener: "Hier liegt, was den versiegelten Weg von {from} zu {to} öffnet: {opener}."
  holds-opener-of: "Hier liegt, was den versiegelten Ausgang von {to} öffnet: {opener}."
  door: {one: Die Tür, many: Die Türen}
  gate: {one: Das Fallgitter, many: Die Fallgitter}
  way: {one: Der Weg, many: Die Wege}
  states:
    locked: verschlossen
    heavy: schwer verriegelt
    sealed: versiegelt
    trapped: mit einer Falle gesichert
  beyond:
    river: Im {sides} fließt ein Fluss.
    shore: Im {sides} liegt das Meer.
    cliff: Im {sides} fällt das Land steil ab.
    thicket: Im {sides} wächst meilenweit Dornengestrüpp.
    peaks: Im {sides} erheben sich Berge.
  stairs:
    down: Eine Treppe{side} führt hinab {target}.
    up: Eine Treppe{side} führt hinauf {target}.
    down-off-map: Eine Treppe{side} führt hinab.
    up-off-map: Eine Treppe{side} führt hinauf.
    in: Eine Treppe{side} führt von draußen herein.
  spiral:
    down: Eine Wendeltreppe{side} führt hinab {target}.
    up: Eine Wendeltreppe{side} führt hinauf {target}.
    down-off-map: Eine Wendeltreppe{side} führt hinab.
    up-off-map: Eine Wendeltreppe{side} führt hinauf.
    in: Eine Wendeltreppe{side} führt von draußen herein.
  ladder:
    down: Eine Leiter{side} führt hinab {target}.
    up: Eine Leiter{side} führt hinauf {target}.
    down-off-map: Eine Leiter{side} führt hinab.
    up-off-map: Eine Leiter{side} führt hinauf.
    in: Eine Leiter{side} führt von draußen herein.
  trapdoor:
    down: Unter einer Falltür{side} führt eine Leiter hinab {target}.
    up: Eine Leiter{side} führt durch eine Falltür hinauf {target}.
    down-off-map: Unter einer Falltür{side} führt eine Leiter hinab.
    up-off-map: Eine Leiter{side} führt hinauf zu einer Falltür.
    in: Eine Leiter{side} führt von einer Falltür draußen herein.
  shaft:
    down: Ein Schacht{side} führt hinab {target}.
    up: Ein Schacht{side} führt hinauf {target}.
    down-off-map: Ein Schacht{side} verliert sich in der Tiefe.
    up-off-map: Ein Schacht{side} verliert sich in der Höhe.
    in: Ein Schacht{side} führt von draußen herein.
  flight-side: " im {side}"
  flight-state: Dieser Weg ist {state}.
  flight-key: Der Schlüssel liegt in {key}.
  flight-trap: Dieser Weg birgt {trap}.
  holds-key-out: Hier liegt der Schlüssel zum verschlossenen Ausgang von {to}.
  flight-off-map: "{flight}, über die Karte hinaus."
  trap-elsewhere: Anzeichen und Wirkung stehen bei Raum {number}.
  flight-secret: Dieser Weg ist verborgen.
  flight-one-way: Es gibt keinen Weg zurück.
  flight-no-way: Von dieser Seite ist der Weg nicht begehbar.

courses:
  stream:
    crosses: Ein Bach fließt von {from} nach {to} hindurch.
    covered: Wo der Bach unter den Fels taucht, ist er zu eng für Schwimmer.
  chasm:
    crosses: Eine Kluft spaltet den Boden von {from} nach {to}.
    skirts: Eine Kluft schneidet in den Boden, versperrt aber keinen Weg.
    covered: Wo sich die Kluft zu einem Riss verengt, steigt man einfach darüber.
  channel:
    crosses: Der Kanal fließt von {from} nach {to}.
    returns: Der Kanal kommt von {from} und kehrt dorthin zurück.
    starts: Der Kanal entspringt hier und fließt nach {to}.
    ends: Der Kanal kommt von {from} und läuft hier ab.
    within: In den Boden ist ein Kanal gehauen.
    covered: Wo er abgedeckt ist, geht man auf einem Gitter.
  rails:
    within: Auf dem Boden liegen Gleise.
  joined: "{first}, {next}."
  with-bridges: {one: überspannt von einer Brücke, many: "überspannt von {count} Brücken"}
  with-basin: wobei er ein Becken füllt
  basin: Er füllt ein Becken.
  bridges: {one: Eine Brücke führt hinüber., many: "Hinüber führen {count} Brücken."}
  legend: {stream: Bach unter Fels, chasm: Kluft, channel: Abgedeckter Kanal, rails: Grubenstempel}

story:
  premise: Ausgangslage
  hook: Aufhänger
  foe: Der Gegner
  entrance: {one: "Ein Gang führt von {sides} herein.", many: "Gänge führen von {sides} herein."}
  passages: Die Gänge
  passage-flights: Treppen und Leitern in den Gängen, an denen kein Ziel steht, führen über die Karte hinaus.
  foe-is-in: "Es ist {name}, in Raum {room}."
  weakness: "Dagegen hilft {name}, in Raum {room}."
  holds: {one: "Sie halten Raum {rooms}.", many: "Sie halten die Räume {rooms}."}
  wanderers: Umherziehende
  rumours: Gerüchte
  true-rumour: "{text} (Wahr.)"
  false-rumour: "{text} (Falsch.)"
  table: "{name} (W{sides})"
  shortened: "PDF, Markdown oder HTML ergänzen {details}."
  details: {wishes: die Wünsche der Leute, treasure: die Schätze, clues: die Hinweise}

person:
  someone: Jemand
  wants: "Wunsch von {person}: {text}"
  with-letter: "{person} ({text})"
  with-occupation: "{person}, {text}"
  with-keyword: "{person}: {text}"
  cast: Figuren
  origin: Herkunft
  age: Alter
  look: Aussehen
  strength: Stärke
  flaw: Schwäche
  wish: Wunsch
  secret: Geheimnis
  skills: Fertigkeiten

print:
  map: Karte
  key: Räume
  notes: Notizen
  maps: Karten
  adventure: Das Abenteuer leiten
  contents: Inhalt
  samples: Musterkarten
  tiles: {one: eine Seite, many: "{count} Seiten"}
  assembly: >-
    In Originalgröße drucken, nicht „an Seite anpassen“, und mit den Linealen unten prüfen. Jede Seite
    oben und links entlang der Schnittmarken beschneiden und auf den Rand ihrer Nachbarn kleben.
  walk: >-
    Ein sechsseitiger Würfel wandert über zwei Tabellen. 1 bis 4 wählen aus. 5 und 6 gehen einen
    Schritt, dann wird neu gewürfelt. Ein Schritt zurück oder über den Rand wählt das Feld mit +.
  start: Start
  occupation: Beruf
  occupation-walk: In der Mitte beginnen. 5 geht nach links, 6 nach rechts.
  keyword: Darstellung
  keyword-walk: In der Zeile des letzten Wurfs beginnen; dort gilt + nie. 5 geht nach oben, 6 nach unten.

play:
  outside: Draußen
  present: "Anwesend: {person}."
  success: geschafft
  failure: misslungen
  some-trap: eine Falle
  status: "Wunden: {wounds}. Schlüssel: {keys}."
  by-passage: den Gang entlang und {by}
  heading: {side: "nach {side}", up: nach oben, down: nach unten, in: hinein, in-from: "von {side} hinein"}
  by: {open: durch die Öffnung, door: durch die Tür, double-door: durch die Doppeltür,
    secret: durch die Geheimtür, arch: durch den Torbogen, curtain: durch den Vorhang,
    portcullis: unter dem Fallgitter hindurch, breach: durch die Bresche, drop: über den Absatz,
    trail: auf dem Pfad, ford: durch die Furt, bridge: über die Brücke, stairs: über die Treppe,
    spiral: über die Wendeltreppe, ladder: über die Leiter, shaft: durch den Schacht}
  choices:
    go: Geht {by} {heading}
    force: Brecht das Schloss auf und geht {by} {heading}
    disarm: Entschärft die Falle auf dem Weg {heading}
    talk: Sprecht mit {person}
    search: Sucht
    enter: Geht auf anderem Weg hinein
    leave: Sucht einen langen Weg zurück nach draußen
    face: Stellt euch dem Gegner
    one-of: "{choice}, Nr. {number} von {side}"
    known: "{choice} ({place})"
  events:
    roll: "Nötig waren {target}, erreicht sind {total} (Fertigkeit {skill}, Würfel {die}): {result}."
    locked: Der Weg ist {state}.
    one-way: Von dieser Seite geht es nicht hindurch.
    false-door: Die Tür ist blind. Dahinter ist nur Wand.
    off-map: Der Weg führt aus der Karte, also kehrt ihr um.
    unlocked: Euer Schlüssel passt.
    forced: Das Schloss gibt nach.
    holds: Das Schloss hält. Ihr könnt es noch einmal versuchen.
    sprung: "Ihr löst {text} aus und erleidet eine Wunde. Wunden bisher: {wounds}."
    disarmed: Die Falle ist nun harmlos.
    overlooked: Ihr bemerkt nichts, seid aber nicht sicher.
    nothing: Ihr seid sicher, dass hier nichts verborgen ist.
    secret-way: Ihr findet einen geheimen Weg {heading}.
    trap: Der Weg {heading} birgt {text}.
    key: Ihr findet einen Schlüssel.
    note: "Ihr entdeckt: {text}"
    thing: "Ihr findet etwas Verborgenes: {text}."
    rebuffed: "{person} will noch nicht reden."
    rumour: "{person} verrät euch einen geheimen Weg {heading} ({place})."
    small-talk: "{person} taut auf, weiß aber kein Geheimnis der Orte, die ihr kennt."
    hook: "{text}"
    clue: "Ihr findet einen Hinweis: {text}"
    foe: "Dies ist das Herz des Ortes. Vor euch: {text}."
    armed: "Ihr holt hervor: {text}."
    repulsed: "Ihr werdet zurückgeworfen ({text}) und verwundet. Wunden bisher: {wounds}."
    won: "Bezwungen: {text}. Das Abenteuer ist bestanden. Züge: {turns}. Wunden: {wounds}."
    all-seen: "Ihr wart nun überall. Züge: {turns}. Wunden: {wounds}."

outdoors:
  play: {by: {secret: auf dem verborgenen Pfad}}
  sheet:
    size: {one: "{place} mit einem Gebiet", many: "{place} mit {count} Gebieten"}
    size-alone: {one: Ein Gebiet, many: "{count} Gebiete"}
  key:
    room: Gebiet
    only-entrance: Der Pfad kommt von {sides}.
    entrance: {one: "Ein Pfad kommt von {sides}.", many: "Pfade kommen von {sides}."}
    secret: {one: "Ein Schleichweg führt {ways}.", many: "Schleichwege führen {ways}."}
    secret-entrance: Ein Schleichweg kommt von {sides}.
    way: {one: Der Pfad, many: Die Pfade}
  symbols: {secret: Schleichweg, water: See, entrance: Zugang}

hull:
  sheet:
    levels: {one: ein Deck, many: "{count} Decks"}
    level: Deck {number}
  caption: {down-to-level: "hinab zu Deck {number}", up-to-level: "hinauf zu Deck {number}"}
  target: {level: "zu Deck {number}"}
  key:
    only-entrance: Die Luftschleuse liegt im {sides}.
    entrance: {one: "Eine Luftschleuse liegt im {sides}.", many: "Luftschleusen liegen im {sides}."}
    secret-entrance: Eine geheime Luftschleuse liegt im {sides}.
    ladder: {in: "Eine Leiter{side} führt von einer Luftschleuse herab."}
    shaft:
      down: Ein Aufzug{side} fährt hinab {target}.
      up: Ein Aufzug{side} fährt hinauf {target}.
      down-off-map: Ein Aufzug{side} fährt hinab.
      up-off-map: Ein Aufzug{side} fährt hinauf.
  play: {by: {shaft: mit dem Aufzug}}
  symbols: {shaft: Aufzug}

symbols:
  {entrance: Eingang, open: Öffnung, door: Tür, double-door: Flügeltür, locked: Verschlossen,
   heavy-lock: Verriegelt, sealed: Versiegelt, trapped: Mit Falle, secret: Geheimtür,
   concealed: Verdeckte Tür, one-way: Einweg, arch: Torbogen, curtain: Vorhang, portcullis: Fallgitter,
   breach: Bresche, false-door: Scheintür, window: Fenster, arrow-slit: Schießscharte, drop: Abgrund,
   ledge: Kante, wall: Wand, trail: Pfad, ford: Furt, bridge: Brücke, river: Fluss, shore: Küste,
   cliff: Klippe, thicket: Dickicht, peaks: Gebirge, underpass: Unterführung, hidden: Verborgen,
   stairs: Treppe, spiral: Wendeltreppe, ladder: Leiter, shaft: Schacht, trapdoor: Falltür,
   hatch: Deckenluke, covered-pit: Fallgrube, pit: Offene Grube, trap: Falle, void: Kein Boden,
   water: Wasser, rubble: Schutt, dais: Podest, round-dais: Rundes Podest, rug: Teppich, pillar: Säule,
   statue: Standbild, altar: Altar, throne: Thron, well: Brunnen, fountain: Springbrunnen, hearth: Kamin,
   brazier: Feuerschale, long-table: Tafel, table: Tisch, chair: Stuhl, bench: Bank, bed: Bett,
   chest: Truhe, shelves: Regal, rack: Gestell, barrel: Fass, crate: Kiste, anvil: Amboss,
   latrine: Abort, tub: Zuber, cage: Käfig, stocks: Pranger, chains: Ketten, sarcophagus: Sarkophag,
   screen: Wandschirm, desk: Schreibtisch, lectern: Lesepult, counter: Tresen, cauldron: Kessel,
   bell: Glocke, urn: Urne, plant: Pflanze, locker: Schrank, nest: Nest, bones: Knochen,
   web: Spinnennetz, mushroom: Pilze, cart: Karren, grate: Gitterrost, valve: Ventil, tree: Baum,
   gulf: Abgrund, gantry: Laufsteg, slope: Gefälle (zeigt abwärts), rise: Steigung (zeigt abwärts),
   collapse: Einsturz,
   chasm: Hohlraum, rupture: Riss, accessway: Kriechgang, rib: Strebe, leak: Leck,
   discharge: Entladung, machine: Maschine, console: Steuerpult, pod: Kapsel, relic: Relikt,
   forest: Wald, pines: Nadelwald, grass: Grasland, marsh: Sumpf, hills: Hügel, crags: Felsen,
   fields: Äcker, tent: Zelt, hut: Haus, tower: Turm, menhir: Hinkelstein, cave: Höhle, person: Figur}

specimen:
  title: Symbole
  props: Gegenstände
  groups: Gruppen
  rooms: Räume
  subtitle: Jeweils mit dem Namen darunter
  stairs-up: Treppe hinauf
  stairs-down: Treppe hinab
  spiral-up: Wendel hinauf
  spiral-down: Wendel hinab
  slanting-wall: Schräge Wand
  slanting-door: Schräge Tür
  slanting-ledge: Schräge Kante
  diagonal: Schrägen
  arc: Bögen
  colour: Bodenfarben
shapes:
  {round: Rund, octagon: Achteck, hexagon: Sechseck, half-round: Halbrund, triangle: Dreieck, l: L,
   cross: Kreuz, cave: Höhle}
