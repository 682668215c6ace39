# The rooms of a space station. The prefix keeps them from other themes' rooms of the same name.
interiors:
  station-cabin:
    floor: tiles
    groups: [cabin-corner>berth-along-wall, steel-locker, couch-by-wall, steel-sink,
             centre-mat, steel-desk-and-seat, crew-corner, planter, 0-1 cafe-pair, uniform-rails]
    clutter: [1 warm-wall-light, 1-2 wall-screen|amber-wall-light,
              2-3 kit-bag|boots|data-slate|meal-tray, 1 waste-bin, 1-2 crew-shelf,
              1 scuffs|cargo-case]
  station-great-module:           # what any great hall gets besides its own
    groups: [lounge-island, 2 locker-bank, 2 manned-console, 2 parts-shelving]
  station-bunk-room:
    floor: tiles
    grand: station-dormitory
    groups: [berths-on-rug, 4 berth-and-locker>berth-along-wall, 2 locker-bank,
             lounge-island|cafe-table-and-stools, many bunk|berth-along-wall, 2 crew-corner]
    clutter: [1 warm-wall-light, 1 amber-wall-light, 2-3 kit-bag|boots|playing-cards,
              1-2 crew-shelf, 1 scuffs|cargo-case]
  station-cantina:
    floor: tiles
    grand: station-great-cantina
    groups: [cantina-bar>snack-bar, 1-2 cantina-booth, 2-3 cafe-table-and-stools>cafe-pair,
             vending-machine, many cantina-booth]
    clutter: [1 neon-sign, 1 planter, 1-2 wall-screen, 1-2 oil-stain|meal-tray|mug, 0-1 waste-bin,
              1 service-panel, 1 scuffs]
  station-lounge:
    floor: tiles
    groups: [cantina-bar>snack-bar, 2-3 couch-by-wall, 1-2 cafe-table-and-stools, 2 planter,
             lounge-island, many couch-by-wall]
    clutter: [1 neon-sign, 2 wall-screen|wall-light, 1 mug|data-slate, 1-2 crew-shelf,
              1 scuffs|cargo-case]
  station-mess-hall:
    floor: tiles
    groups: [2 mess-table, snack-bar, 1-2 vending-machine, many mess-table>cantina-booth]
    clutter: [1 warm-wall-light, 1-2 wall-light, 1 waste-bin, 1 meal-tray|oil-stain,
              1 service-panel, 1 scuffs]
  station-galley:
    floor: tiles
    groups: [galley-line, galley-island, cooking-range, locker-bank, steel-drum,
             many parts-shelving|cargo-row]
    clutter: [1 warm-wall-light, 1 extinguisher, 1 waste-bin, 1-2 oil-stain|meal-tray,
              1-2 crew-shelf, 1 scuffs|cargo-case]
  station-washroom:
    floor: tiles
    groups: [vacuum-toilet, steel-sink, shower-stall, many vacuum-toilet|steel-sink]
    clutter: [1-2 wall-light, 1-2 puddle|floor-vent, 1 waste-bin, 1 service-panel, 1 scuffs]
  station-laundry:
    floor: tiles
    grand: station-great-laundry
    groups: [washer-row, folding-table>laundry-cart, pressing-place, washer-island>sorting-place,
             steel-tub, uniform-rails, linen-shelves, sorting-place,
             many washer-row|uniform-rails|linen-shelves]
    clutter: [1 warm-wall-light, 1 soap-drums, 2 wash-heap, 1 folded-wash|basket,
              1 puddle|soap-suds, 1 conduit, 1 service-panel, 1 scuffs]
  station-clinic:
    floor: tiles
    grand: station-ward
    groups: [operating-theatre>lone-surgical-bed, surgery>surgical-bed, manned-console, steel-sink,
             0-1 ward-island, lab-bench-and-stool, medicine-trolley, steel-locker, ward-centre,
             2 specimen-tank|locker-bank]
    clutter: [1 mint-wall-light, 2 wall-light|wall-screen, 1 gas-bottle, 1 vital-monitor,
              1 medicine-trolley, 1 drip-stand, 1 waste-bin, 1 service-panel, 1 scuffs]
  station-quarantine:
    floor: tiles
    groups: [2-3 isolation-tent, spray-arch, medicine-trolley, space-suit, gas-bottles, ward-island,
             many isolation-tent]
    clutter: [1 status-sign, 1-2 hazard-stripe, 2 wall-light, 1 waste-bin, 1 service-panel,
              1 scuffs]
  station-xenology-lab:
    floor: tiles
    groups: [2-3 specimen-tank, lab-bench-and-stool, steel-cage, manned-console, operating-theatre,
             many specimen-tank|lab-bench-and-stool]
    clutter: [1-2 wall-screen, 1-2 puddle|data-slate, 1 service-panel, 1 scuffs]
  station-hydroponics:
    floor: plating
    grand: station-farm
    groups: [grow-wheel, 2 crop-plot|grow-bed, 3 crop-strip, algae-pair, 1-2 grow-trays,
             1-2 spares-corner]
    clutter: [2 grow-tray, 1 gas-bottle|planter, 1 puddle|bucket, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-atrium:
    floor: tiles
    groups: [atrium-garden>planter, 2-3 planter, 1-2 couch-by-wall, vending-machine, lounge-island,
             many grow-trays|couch-by-wall]
    clutter: [1 warm-wall-light, 2 wall-light, 0-1 cleaning-robot, 1 waste-bin, 1 service-panel,
              1 scuffs]
  station-pawnshop:
    floor: plain
    grand: station-bazaar
    groups: [service-counter>guard-desk, oddments-table, display-case, space-suit|robot, safe,
             many parts-shelving]
    clutter: [1 neon-sign, 2-3 space-helmet|toolbox|kit-bag, 1 wall-screen, 1-2 crew-shelf,
              1 scuffs|cargo-case]
  station-junk-shop:
    floor: plating
    groups: [service-counter>guard-desk, 2 scrap-heap, robot|hover-scooter, cargo-island,
             many parts-shelving|cargo-row, 1-2 spares-corner]
    clutter: [1 neon-sign, 3-4 space-helmet|toolbox|loose-cable|spanner, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-kiosk:
    floor: tiles
    groups: [guard-desk|display-case, 2 vending-machine, cafe-table-and-stools, many parts-shelving]
    clutter: [1 neon-sign, 2 wall-screen, 1 waste-bin, 1-2 papers|meal-tray, 1-2 crew-shelf,
              1 scuffs|cargo-case]
  station-games-room:
    floor: tiles
    grand: station-casino
    groups: [gaming-pit>gaming-table, console, 3-4 arcade-machine,
             1-2 cafe-pair, 2 planter, many arcade-machine|couch-by-wall]
    clutter: [1 violet-wall-light, 1 wall-screen, 2 credit-chips|playing-cards, 1 service-panel,
              1 scuffs]
  station-star-lounge:
    floor: tiles
    grand: station-observatory
    groups: [star-circle, 2 lounge-island|fish-and-seats, 2 cafe-pair, 2 coin-telescope]
    clutter: [2 planter, 2 couch, 2 violet-wall-light, 1 mug|data-slate, 1 service-panel, 1 scuffs]
  station-zero-g-court:
    floor: plain
    formal: yes
    groups: [ball-court, 2 steel-bench-by-wall, 2 locker-bank]
    clutter: [2-4 wall-light, 2 wall-screen, 1-2 space-helmet|kit-bag, 1 service-panel, 1 scuffs]
  station-office:
    floor: tiles
    groups: [boss-desk>steel-desk-and-seat, locker-bank, planter, parts-shelving, couch-by-wall,
             lounge-island]
    clutter: [1 warm-wall-light, 1-2 wall-screen, 2 papers|data-slate, 1 waste-bin, 1-2 crew-shelf,
              1 scuffs|cargo-case]
  station-archive:
    floor: plain
    groups: [filing-island, steel-desk-and-seat, 2 locker-bank, server-row, cargo-case,
             many parts-shelving|locker-bank]
    clutter: [1 warm-wall-light, 2 wall-light, 3 papers|data-slate, 1-2 crew-shelf,
              1 scuffs|cargo-case]

  station-cargo-bay:
    floor: plating
    grand: station-freight-hall
    groups: [cargo-island, container-by-wall, 0-1 cargo-loader, cargo-row,
             container-stack|pallet-island, many container-by-wall|cargo-row, 1-2 spares-corner]
    clutter: [1 warning-beacon, 1-2 amber-wall-light, 1 hazard-stripe, 1 floor-vent|loose-cable,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-loading-dock:
    floor: plating
    grand: station-freight-hall
    groups: [cargo-loader, luggage-belt, 2 cargo-row, console, pallet-island|cargo-island,
             many container-by-wall|cargo-row, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2 hazard-stripe, 1-2 wall-light, 1 data-slate|oil-stain,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-dock:
    floor: plating
    groups: [docking-collar, manned-console, suit-row, cargo-sled, fuel-drums, 2 cargo-row,
             cargo-island, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2 wall-light, 1 extinguisher, 1-2 loose-cable|oil-stain,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-hangar:
    floor: plating
    groups: [shuttle-on-doors>shuttle-on-pad, fuel-drums, machinists-corner, cargo-sled,
             manned-console, gas-bottles, 2 cargo-row|tank-by-wall, engine-repair>bench-island,
             2 stores-strip, 1-2 pallet-island|loader-at-work|container-stack, 1-2 spares-corner]
    clutter: [1 warning-beacon, 1 wall-light, 1 extinguisher|toolbox, 1-2 loose-cable|oil-stain,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-empty-hangar:
    floor: plating
    groups: [scorched-pad, fuel-drums, machinists-corner, cargo-sled, manned-console,
             2 cargo-row|tank-by-wall, engine-repair>bench-island, 2 stores-strip,
             1-2 pallet-island|loader-at-work|container-stack, 1-2 spares-corner]
    clutter: [1 warning-beacon, 1 wall-light, 1 extinguisher|toolbox, 1-2 loose-cable|scorch-mark,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-yacht-berth:
    floor: plating
    groups: [star-yacht, console, fuel-drums, suitcases, couch-by-wall, 1-2 planter, lounge-island,
             1-2 spares-corner]
    clutter: [2 wall-light, 1-2 hazard-stripe, 1 loose-cable, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-customs-post:
    floor: tiles
    groups: [body-scanner, guard-desk, luggage-belt, manned-console, suitcases, steel-bench-by-wall,
             oddments-table]
    clutter: [1 status-sign, 2 wall-screen, 1-2 kit-bag|papers, 1 hazard-stripe, 1 service-panel,
              1 scuffs]
  station-suit-room:
    floor: plating
    groups: [2 suit-row, steel-bench-by-wall, gas-bottles, 1-2 suit-bench, stores-strip,
             filing-island, many suit-row|locker-bank, 1-2 spares-corner]
    clutter: [1 status-sign, 2 space-suit, 2 gas-bottle, 2 space-helmet|boots, 1-2 amber-wall-light,
              1 floor-vent, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-pod-bay:
    floor: plating
    groups: [2 escape-pod-row, console, pod-on-hatch, suit-row, suit-bench, stores-strip,
             cargo-island, many escape-pod-row, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2 hazard-stripe, 2 red-wall-light, 1 extinguisher,
              2 kit-bag|space-helmet|cargo-case, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-traffic-control:
    floor: plating
    grand: station-control-hall
    groups: [radar-table, 3 manned-console, many manned-console]
    clutter: [3 wall-screen, 1-2 mug|data-slate, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-navigation:
    floor: plating
    groups: [plotting-table, 2 flight-station>manned-console, server-rack, many manned-console]
    clutter: [2 wall-screen, 1 data-slate|floor-vent, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-brig:
    floor: plating
    groups: [2 holding-cell, steel-desk-and-seat, gun-rack, steel-locker, steel-bench-by-wall,
             oddments-table]
    clutter: [1 warning-beacon, 1 red-wall-light, 1 wall-light, 1-2 meal-tray|floor-vent,
              1 wall-screen, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-fuel-store:
    floor: plating
    groups: [fuel-drums, tank-by-wall, valved-main>valve-island, 1-2 plant-island, many fuel-drums,
             1-2 spares-corner]
    clutter: [1 warning-beacon, 1-2 extinguisher, 2 oil-stain, 1 conduit, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-lost-property:
    floor: plain
    groups: [2 suitcases, parts-shelving, uniform-rails, oddments-table,
             many parts-shelving|suitcases]
    clutter: [2 warm-wall-light, 2 open-umbrella, 2 suitcases, 3 kit-bag|space-helmet|boots,
              1-2 crew-shelf, 1 scuffs|cargo-case]
  station-vault:
    floor: plating
    formal: yes
    groups: [2 safe, lockbox-row, console, many lockbox-row|locker-bank]
    clutter: [1 status-sign, 2 wall-light, 1-2 credit-chips, 1 hazard-stripe, 1 service-panel,
              1-2 deck-grime|scuffs]

  station-workshop:
    floor: plating
    groups: [machinists-corner, fabricator, engine-repair>bench-island, robot-arm, gas-bottles,
             parts-shelving, 0-1 scrap-heap, many machinists-corner|cargo-row, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2-3 toolbox|spanner|loose-cable, 1 oil-stain,
              1 extinguisher|wall-light, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-reactor:
    floor: plating
    grand: station-reactor-hall
    groups: [reactor-and-coils, reactor-aside, 1-2 manned-console, vessel-line,
             2 power-pair>exchanger-island, coolant-pipes, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2 console, 1 pressure-vessel, 1 conduit, 1 extinguisher|loose-cable,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-engine-room:
    floor: plating
    groups: [turbine-bed, manned-console, vessel-line>valve-island, machine, tank-by-wall,
             1-2 exchanger-bay|plant-island, many coolant-pipes, 1-2 spares-corner]
    clutter: [1 warning-beacon, 1-2 conduit, 2 oil-stain|spanner|toolbox, 1 extinguisher,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-air-plant:
    floor: plating
    grand: station-air-hall
    groups: [1-2 great-fan, 2 air-fan, filter-banks, gas-bottles, algae-line>algae-pair,
             1-2 pump-and-vessel|plant-island, many filter-banks|air-fan|gas-bottles,
             1-2 spares-corner]
    clutter: [1 status-sign, 1-2 conduit, 2 floor-vent, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-waterworks:
    floor: plating
    grand: station-water-hall
    groups: [ringed-cistern, vessel-line>valve-island, 2 pump-and-vessel>pump-island,
             settling-works>settling-bay, valved-main, manned-console, many coolant-pipes,
             1-2 spares-corner]
    clutter: [1 warning-beacon, 1 puddle, 1 conduit, 1 wall-light|bucket, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-tank-room:
    floor: plating
    groups: [2 tank-by-wall, vessel-line>valve-island,
             1-2 settling-works>pump-and-vessel>plant-island, many vessel-line|coolant-pipes,
             1-2 spares-corner]
    clutter: [1 status-sign, 1-2 conduit, 2 puddle|floor-vent, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-utility-room:
    floor: plating
    groups: [valved-main, breaker-wall, steel-sink, grate, steel-locker, 1-2 plant-island,
             coolant-pipes, 1-2 spares-corner]
    clutter: [1 status-sign, 1 cleaning-robot, 2 bucket|broom|toolbox, 1 conduit, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-recycler:
    floor: plating
    grand: station-scrapyard
    groups: [shredding-line, 2 skip-and-spill, robot-arm, 2 scrap-heap, stores-strip, machine,
             0-1 container-by-wall, 2 steel-drum, 1-2 spares-corner]
    clutter: [1 warning-beacon, 3 loose-cable|oil-stain|fallen-plate, 1 conduit, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-data-hall:
    floor: plating
    groups: [console-bank, server-row, manned-console, 2 server-island, many server-row,
             1-2 spares-corner]
    clutter: [2-3 loose-cable|floor-vent, 2 mint-wall-light, 1 extinguisher, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-fuse-room:
    floor: plating
    groups: [breaker-wall, transformer, power-pair>exchanger-island, many breaker-wall|transformer,
             1-2 spares-corner]
    clutter: [1 warning-beacon, 2 loose-cable, 1-2 conduit, 1 extinguisher|toolbox, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-robot-depot:
    floor: plating
    groups: [2 robot-docks, robot-arm|robot, console, machinists-corner, engine-repair>bench-island,
             bench-island, parts-shelving, many robot-docks, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2 cleaning-robot, 1-2 loose-cable|spanner, 1 conduit,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-gravity-plant:
    floor: plating
    groups: [gravity-engine, console, 2 manned-console, transformer, 2 spares-corner]
    clutter: [4 field-coil, 2 violet-wall-light, 1 loose-cable, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]

  station-checkpoint:
    floor: plating
    groups: [scanner-lane, 2 crash-barrier, guard-desk, oddments-table, gun-rack, manned-console,
             steel-locker, steel-bench-by-wall, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2 wall-light|wall-screen, 1-2 hazard-stripe, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-sentry-post:
    floor: plating
    formal: yes
    groups: [gun-emplacement, 2 barricade-strip, 2 gun-rack, 2 cargo-case]
    clutter: [1 warning-beacon, 2 gun-rack|steel-locker, 2 red-wall-light, 1 scorch-mark,
              1 service-panel, 1-2 deck-grime|scuffs]
  station-switch-room:
    floor: plating
    groups: [2 transformer, 2 breaker-wall, 3-4 power-pair|server-island,
             many breaker-wall|server-row, 1-2 spares-corner]
    clutter: [1 warning-beacon, 2 conduit, 3 loose-cable, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-valve-gallery:
    floor: plating
    groups: [2 valve-manifold>valve-island, grate, vessel-line, 1-2 exchanger-bay|plant-island,
             2 pump-line>pump-and-vessel, many coolant-pipes, 1-2 spares-corner]
    clutter: [1 warning-beacon, 1 puddle, 1-2 conduit, 1 spanner, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-sleeper-bay:
    floor: tiles
    groups: [sleeper-ring, server-island, lab-bench-and-stool]
    clutter: [2 gas-bottle, 1 medicine-trolley, 2 server-rack, 2 mint-wall-light, 1 service-panel,
              1 scuffs]
  station-decoy-vault:
    floor: plating
    formal: yes
    groups: [2 lockbox-row, 2 safe, many locker-bank]
    clutter: [1 status-sign, 2 wall-light, 2 wall-screen, 2 credit-chips, 1 service-panel,
              1-2 deck-grime|scuffs]
  station-wash-down-bay:
    floor: tiles
    groups: [2 spray-arches, 2 grate, pressure-vessel, many spray-arches]
    clutter: [1 status-sign, 1 puddle, 2 hazard-stripe, 1 service-panel, 1 scuffs]
  station-meeting-room:
    floor: tiles
    groups: [meeting-table, console-bank, fish-and-seats, 2 planter, vending-machine, couch-by-wall]
    clutter: [1 warm-wall-light, 2 wall-screen, 1 waste-bin, 1 service-panel, 1 scuffs]
  station-command-deck:
    floor: plating
    formal: yes
    groups: [command-platform, 2 chart-station>desk-island, 4 flight-station, 2 server-rack,
             many manned-console]
    clutter: [2 wall-screen, 2 wall-light, 1 floor-vent, 1 service-panel, 1-2 deck-grime|scuffs]
  station-core:
    floor: plating
    formal: yes
    groups: [core-and-coils, 2 exchanger-island]
    clutter: [2 console|server-rack, 1 conduit|pressure-vessel, 1 wall-light, 1 service-panel,
              1-2 deck-grime|scuffs]
  station-auction-hall:
    floor: tiles
    formal: yes
    groups: [auction-stage, bidders-seats, 2 display-case, 2 planter, 2 lockbox-row]
    clutter: [1 neon-sign, 2 amber-wall-light, 1 data-slate|credit-chips, 1 service-panel, 1 scuffs]
  station-strongroom:
    floor: plating
    groups: [lockbox-row, 2 safe, display-case, cargo-island, many lockbox-row|parts-shelving,
             1-2 spares-corner]
    clutter: [3-4 credit-chips, 2 amber-wall-light, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-private-berth:
    floor: plating
    groups: [racing-pod, manned-console, engine-repair, cargo-row, fuel-drums, suit-row, suitcases,
             couch-by-wall, 1-2 spares-corner]
    clutter: [2 wall-light, 1-2 hazard-stripe, 1 toolbox, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-back-office:
    floor: tiles
    groups: [boss-desk, safe, lockbox, locker-bank, couch-by-wall, planter, display-case]
    clutter: [1 warm-wall-light, 1-2 wall-screen, 2-3 papers|credit-chips, 1-2 crew-shelf,
              1 scuffs|cargo-case]

  # In a hall most of the floor is far from a wall, and few walls are straight.
  station-dormitory:
    floor: tiles
    groups: [crew-lounge, 6 berth-island>berth-nook, 4 berth-nook>berth-along-wall,
             billiards|dining-deck, 2 cafe-pair, 3 locker-bank, vending-machine,
             couch-and-lamp, many berth-along-wall, 2 crew-corner]
    clutter: [1 amber-wall-light, 1 kit-bag|boots|folded-wash, 0-1 planter, 1-2 crew-shelf,
              1 scuffs|cargo-case]
  station-great-cantina:
    floor: tiles
    groups: [round-bar, cantina-bar>snack-bar, 3 dining-deck|dancing-place|billiards,
             4 cafe-table-and-stools, 3 cafe-pair, 2 vending-machine, many cantina-booth]
    clutter: [1 neon-sign, 1 planter, 0-1 meal-tray|mug, 1 service-panel, 1 scuffs]
  station-farm:
    floor: plating
    groups: [garden-round>grow-wheel, 8 crop-plot|crop-plot|grow-bed, 2 algae-pair, settling-bay,
             5 crop-strip, 3 grow-trays]
    clutter: [1 grow-tray, 1 bucket|basket|puddle, 0-1 warm-wall-light, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-observatory:
    floor: tiles
    groups: [star-theatre>star-circle, 4 lounge-island, 2 fish-and-seats,
             6 cafe-pair, snack-bar, 3 coin-telescope]
    clutter: [1 planter, 1 violet-wall-light, 1 service-panel, 1 scuffs]
  station-casino:
    floor: tiles
    groups: [gaming-pit, 3 billiards, dancing-place, 3 cafe-table-and-stools, snack-bar, console,
             8 arcade-machine]
    clutter: [1 violet-wall-light|neon-sign, 1 credit-chips|playing-cards, 0-1 planter,
              1 service-panel, 1 scuffs]
  station-ward:
    floor: tiles
    groups: [ward-centre, surgery>surgical-bed, 7 ward-island, manned-console,
             3 lab-bench-and-stool, 2 specimen-tank, steel-sink, 2 locker-bank]
    clutter: [1 mint-wall-light, 1 wall-screen, 0-1 planter|waste-bin, 1 service-panel, 1 scuffs]
  station-great-laundry:
    floor: tiles
    groups: [washer-row, 4 washer-island, 4 folding-table, 2 pressing-place, 3 steel-tub,
             3 sorting-place, many washer-row|uniform-rails|linen-shelves]
    clutter: [1 warm-wall-light, 1 soap-drums, 2 wash-heap|basket, 1 puddle|soap-suds,
              1 service-panel, 1 scuffs]
  station-bazaar:
    floor: plain
    groups: [crew-lounge, service-counter>guard-desk, 8 oddments-table, 3 display-case,
             2 cargo-island, 2 space-suit|robot, safe, many parts-shelving]
    clutter: [1 neon-sign, 1-2 space-helmet|toolbox|kit-bag, 1 service-panel, 1 scuffs]
  station-freight-hall:
    floor: plating
    groups: [crane-bay, 3 container-stack, loader-at-work, 4 cargo-island|pallet-island,
             luggage-belt, manned-console, many container-by-wall|cargo-row|fuel-drums]
    clutter: [1 warning-beacon, 1 loose-cable|oil-stain|drag-marks, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-reactor-hall:
    floor: plating
    groups: [reactor-in-ring>reactor-and-coils, 2 power-line>power-pair, 3 exchanger-bay,
             2 desk-island, 2 pump-and-vessel, 2 manned-console, vessel-line, 2 coolant-pipes]
    clutter: [1 warning-beacon, 1 pressure-vessel|console, 0-1 extinguisher|loose-cable,
              1 service-panel, 1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-water-hall:
    floor: plating
    groups: [cistern-in-ring>ringed-cistern, settling-line>settling-works,
             2 settling-works>plant-island, 2 pump-line>pump-and-vessel, algae-line>algae-pair,
             vessel-line>valve-island, manned-console, plant-island, many coolant-pipes]
    clutter: [1 warm-wall-light, 1 puddle, 0-1 bucket, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-air-hall:
    floor: plating
    groups: [garden-round, 4 fan-well, 3 algae-line>algae-pair, 2 pump-line>pump-and-vessel,
             2 air-fan, filter-banks, gas-bottles, many filter-banks|air-fan]
    clutter: [1 mint-wall-light, 1 floor-vent, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
  station-scrapyard:
    floor: plating
    groups: [smelter-bay, shredding-line, 5 skip-and-spill, loader-at-work, engine-repair,
             2 robot-arm, 6 scrap-heap, 2 container-by-wall]
    clutter: [1 warning-beacon, 2 loose-cable|scorch-mark|fallen-plate, 1 service-panel,
              1-2 deck-grime|scuffs, 1 cargo-case|gas-bottle|steel-drum]
  station-control-hall:
    floor: plating
    groups: [radar-table, 2 chart-station, 5 desk-island, 2 server-island, many manned-console]
    clutter: [1 wall-screen, 1 mug|data-slate, 1 service-panel, 1-2 deck-grime|scuffs,
              1 cargo-case|gas-bottle|steel-drum]
