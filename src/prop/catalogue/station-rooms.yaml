# The rooms of a space station. The prefix keeps them from other themes' rooms of the same name.
interiors:
  station-cabin:
    floor: plain
    groups: [cabin-corner>berth-along-wall, steel-locker, couch-by-wall, shower-stall|steel-sink,
             0-1 cafe-table-and-stools, 0-1 planter]
    clutter: [1-2 wall-screen|wall-light, 2-3 kit-bag|boots|data-slate|meal-tray, 1 waste-bin]
  station-great-module:           # what any great hall gets besides its own
    groups: [2 locker-bank, 2 manned-console, 2 cargo-island, 2 parts-shelving]
  station-bunk-room:
    floor: plain
    groups: [4 berth-and-locker>berth-along-wall, 2 locker-bank, 0-1 cafe-table-and-stools,
             many bunk|berth-along-wall]
    clutter: [2 wall-light, 2-3 kit-bag|boots|playing-cards]
  station-cantina:
    floor: tiles
    groups: [cantina-bar>snack-bar, 1-2 cantina-booth, 2-3 cafe-table-and-stools, vending-machine,
             many cantina-booth]
    clutter: [1-2 wall-screen, 1-2 oil-stain|meal-tray|mug, 0-1 waste-bin]
  station-lounge:
    floor: tiles
    groups: [cantina-bar>snack-bar, 2-3 couch-by-wall, 1-2 cafe-table-and-stools, 2 planter,
             many couch-by-wall]
    clutter: [2 wall-screen|wall-light, 1 mug|data-slate]
  station-mess-hall:
    floor: plain
    groups: [2 mess-table, snack-bar, 1-2 vending-machine, many mess-table>cantina-booth]
    clutter: [1-2 wall-light, 1 waste-bin, 1 meal-tray|oil-stain]
  station-galley:
    floor: tiles
    groups: [galley-line, galley-island, cooking-range, locker-bank, steel-drum,
             many parts-shelving|cargo-row]
    clutter: [1 extinguisher, 1 waste-bin, 1-2 oil-stain|meal-tray]
  station-washroom:
    floor: tiles
    groups: [vacuum-toilet, steel-sink, shower-stall, many vacuum-toilet|steel-sink]
    clutter: [1-2 wall-light, 1-2 puddle|floor-vent, 1 waste-bin]
  station-laundry:
    floor: tiles
    groups: [washer-row, steel-tub, uniform-rails, many washer-row|uniform-rails]
    clutter: [2 kit-bag|basket, 1 puddle, 1 conduit]
  station-clinic:
    floor: plain
    groups: [surgery>surgical-bed, manned-console, steel-sink, 0-1 surgical-bed,
             lab-bench-and-stool, medicine-trolley, steel-locker]
    clutter: [2 wall-light|wall-screen, 1 gas-bottle, 1 waste-bin]
  station-quarantine:
    floor: plain
    groups: [2-3 isolation-tent, spray-arch, medicine-trolley, space-suit, gas-bottles,
             many isolation-tent]
    clutter: [1-2 hazard-stripe, 2 wall-light, 1 waste-bin]
  station-xenology-lab:
    floor: plain
    groups: [2-3 specimen-tank, lab-bench-and-stool, steel-cage, manned-console,
             many specimen-tank|lab-bench-and-stool]
    clutter: [1-2 wall-screen, 1-2 puddle|data-slate]
  station-hydroponics:
    floor: plating
    groups: [grow-wheel, 2 grow-bed, 1-2 grow-trays]
    clutter: [5 grow-tray, 1 gas-bottle|planter, 1 puddle|bucket]
  station-atrium:
    floor: tiles
    groups: [atrium-garden>planter, 2-3 planter, 1-2 couch-by-wall, vending-machine,
             many grow-trays|couch-by-wall]
    clutter: [2 wall-light, 0-1 cleaning-robot, 1 waste-bin]
  station-pawnshop:
    floor: plain
    groups: [service-counter>guard-desk, display-case, space-suit|robot, safe, many parts-shelving]
    clutter: [2-3 space-helmet|toolbox|kit-bag, 1 wall-screen]
  station-junk-shop:
    floor: plating
    groups: [service-counter>guard-desk, 2 scrap-heap, robot|hover-scooter,
             many parts-shelving|cargo-row]
    clutter: [3-4 space-helmet|toolbox|loose-cable|spanner]
  station-kiosk:
    floor: tiles
    groups: [guard-desk|display-case, 2 vending-machine, cafe-table-and-stools, many parts-shelving]
    clutter: [2 wall-screen, 1 waste-bin, 1-2 papers|meal-tray]
  station-games-room:
    floor: tiles
    groups: [gaming-table, console, 3-4 arcade-machine, many arcade-machine|couch-by-wall]
    clutter: [2 wall-screen, 2 credit-chips|playing-cards]
  station-star-lounge:
    floor: tiles
    groups: [star-circle]
    clutter: [2 planter, 2 couch, 2 wall-light, 1 mug|data-slate]
  station-zero-g-court:
    floor: plain
    formal: yes
    groups: [ball-court, 2 steel-bench-by-wall, 2 locker-bank]
    clutter: [2-4 wall-light, 2 wall-screen, 1-2 space-helmet|kit-bag]
  station-office:
    floor: plain
    groups: [boss-desk>steel-desk-and-seat, locker-bank, planter, parts-shelving, couch-by-wall]
    clutter: [1-2 wall-screen, 2 papers|data-slate, 1 waste-bin]
  station-archive:
    floor: plain
    groups: [filing-island, steel-desk-and-seat, 2 locker-bank, server-row, cargo-case,
             many parts-shelving|locker-bank]
    clutter: [2 wall-light, 3 papers|data-slate]

  station-cargo-bay:
    floor: plating
    groups: [cargo-island, container-by-wall, 0-1 cargo-loader, cargo-row,
             many container-by-wall|cargo-row]
    clutter: [1-2 wall-light, 1 hazard-stripe, 1 floor-vent|loose-cable]
  station-loading-dock:
    floor: plating
    groups: [cargo-loader, luggage-belt, 2 cargo-row, console, many container-by-wall|cargo-row]
    clutter: [2 hazard-stripe, 1-2 wall-light, 1 data-slate|oil-stain]
  station-dock:
    floor: plating
    groups: [docking-collar, manned-console, suit-row, cargo-sled, fuel-drums, 2 cargo-row]
    clutter: [2 wall-light, 1 extinguisher, 1-2 loose-cable|oil-stain]
  station-hangar:
    floor: plating
    groups: [shuttle-on-pad, fuel-drums, machinists-corner, cargo-sled, manned-console, gas-bottles,
             2 cargo-row|tank-by-wall]
    clutter: [1 wall-light, 1 extinguisher|toolbox, 1-2 loose-cable|oil-stain]
  station-empty-hangar:
    floor: plating
    groups: [scorched-pad, fuel-drums, machinists-corner, cargo-sled, manned-console,
             2 cargo-row|tank-by-wall]
    clutter: [1 wall-light, 1 extinguisher|toolbox, 1-2 loose-cable|scorch-mark]
  station-yacht-berth:
    floor: plating
    groups: [star-yacht, console, fuel-drums, suitcases, couch-by-wall, 1-2 planter]
    clutter: [2 wall-light, 1-2 hazard-stripe, 1 loose-cable]
  station-customs-post:
    floor: plain
    groups: [body-scanner, guard-desk, luggage-belt, manned-console, suitcases, steel-bench-by-wall]
    clutter: [2 wall-screen, 1-2 kit-bag|papers, 1 hazard-stripe]
  station-suit-room:
    floor: plating
    groups: [2 suit-row, steel-bench-by-wall, gas-bottles, many suit-row|locker-bank]
    clutter: [2 space-helmet|boots, 1-2 wall-light, 1 floor-vent]
  station-pod-bay:
    floor: plating
    groups: [2 escape-pod-row, console, many escape-pod-row]
    clutter: [2 hazard-stripe, 2 wall-light, 1 extinguisher]
  station-traffic-control:
    floor: plating
    groups: [radar-table, 3 manned-console, many manned-console]
    clutter: [3 wall-screen, 1-2 mug|data-slate]
  station-navigation:
    floor: plating
    groups: [plotting-table, 2 flight-station>manned-console, server-rack, many manned-console]
    clutter: [2 wall-screen, 1 data-slate|floor-vent]
  station-brig:
    floor: plating
    groups: [2 holding-cell, steel-desk-and-seat, gun-rack, steel-locker, steel-bench-by-wall]
    clutter: [2 wall-light, 1-2 meal-tray|floor-vent, 1 wall-screen]
  station-fuel-store:
    floor: plating
    groups: [fuel-drums, tank-by-wall, valve, many fuel-drums]
    clutter: [1-2 extinguisher, 2 oil-stain, 1 conduit]
  station-lost-property:
    floor: plain
    groups: [2 suitcases, parts-shelving, uniform-rails, many parts-shelving|suitcases]
    clutter: [2 open-umbrella, 3 kit-bag|space-helmet|boots]
  station-vault:
    floor: plating
    formal: yes
    groups: [2 safe, lockbox-row, console, many lockbox-row|locker-bank]
    clutter: [2 wall-light, 1-2 credit-chips, 1 hazard-stripe]

  station-workshop:
    floor: plating
    groups: [machinists-corner, fabricator, robot-arm, gas-bottles, parts-shelving, 0-1 scrap-heap,
             many machinists-corner|cargo-row]
    clutter: [2-3 toolbox|spanner|loose-cable, 1 oil-stain, 1 extinguisher|wall-light]
  station-reactor:
    floor: plating
    groups: [reactor-and-coils, reactor-aside, 1-2 manned-console]
    clutter: [2 console, 2 pressure-vessel, 2 coolant-pipe, 1 extinguisher|loose-cable]
  station-engine-room:
    floor: plating
    groups: [turbine-bed, manned-console, valve, machine, tank-by-wall, many coolant-pipes]
    clutter: [1-2 conduit, 2 oil-stain|spanner|toolbox, 1 extinguisher]
  station-air-plant:
    floor: plating
    groups: [1-2 great-fan, 2 air-fan, filter-banks, gas-bottles,
             many filter-banks|air-fan|gas-bottles]
    clutter: [1-2 conduit, 2 floor-vent]
  station-waterworks:
    floor: plating
    groups: [water-cistern, 2 valve, 2 pressure-vessel, many coolant-pipes]
    clutter: [1 puddle, 1 conduit, 1 wall-light|bucket]
  station-tank-room:
    floor: plating
    groups: [2 tank-by-wall, 2 pressure-vessel, valve, many pressure-vessel|coolant-pipes]
    clutter: [1-2 conduit, 2 puddle|floor-vent]
  station-utility-room:
    floor: plating
    groups: [coolant-pipes, valve, breaker-wall, steel-sink, grate, steel-locker]
    clutter: [1 cleaning-robot, 2 bucket|broom|toolbox, 1 conduit]
  station-recycler:
    floor: plating
    groups: [shredding-line, 4-6 scrap-heap, robot-arm, 2 steel-drum, machine,
             0-1 container-by-wall]
    clutter: [3 loose-cable|oil-stain|fallen-plate, 1 conduit]
  station-data-hall:
    floor: plating
    groups: [console-bank, server-row, manned-console, many server-row]
    clutter: [2-3 loose-cable|floor-vent, 2 wall-light, 1 extinguisher]
  station-fuse-room:
    floor: plating
    groups: [breaker-wall, transformer, many breaker-wall|transformer]
    clutter: [2 loose-cable, 1-2 conduit, 1 extinguisher|toolbox]
  station-robot-depot:
    floor: plating
    groups: [2 robot-docks, robot-arm|robot, console, machinists-corner, many robot-docks]
    clutter: [2 cleaning-robot, 1-2 loose-cable|spanner, 1 conduit]
  station-gravity-plant:
    floor: plating
    groups: [gravity-engine, console]
    clutter: [4 field-coil, 2 wall-light, 1 loose-cable]

  station-checkpoint:
    floor: plating
    groups: [scanner-lane, 2 crash-barrier, guard-desk, gun-rack, manned-console, steel-locker,
             steel-bench-by-wall]
    clutter: [2 wall-light|wall-screen, 1-2 hazard-stripe]
  station-sentry-post:
    floor: plating
    formal: yes
    groups: [gun-emplacement, 2 gun-rack, 2 cargo-case]
    clutter: [2 gun-rack|steel-locker, 2 wall-light, 2 scorch-mark]
  station-switch-room:
    floor: plating
    groups: [2 transformer, 2 breaker-wall, many breaker-wall|server-row]
    clutter: [2 conduit, 3 loose-cable]
  station-valve-gallery:
    floor: plating
    groups: [4 valve, grate, pressure-vessel, many coolant-pipes]
    clutter: [1 puddle, 1-2 conduit, 1 spanner]
  station-sleeper-bay:
    floor: plain
    groups: [sleeper-ring]
    clutter: [2 gas-bottle, 1 medicine-trolley, 2 server-rack, 2 wall-light]
  station-decoy-vault:
    floor: plating
    formal: yes
    groups: [2 lockbox-row, 2 safe, many locker-bank]
    clutter: [2 wall-light, 2 wall-screen, 2 credit-chips]
  station-wash-down-bay:
    floor: tiles
    groups: [2 spray-arches, 2 grate, pressure-vessel, many spray-arches]
    clutter: [1 puddle, 2 hazard-stripe]
  station-meeting-room:
    floor: plain
    groups: [meeting-table, console-bank, 2 planter, vending-machine, couch-by-wall]
    clutter: [2 wall-screen, 1 waste-bin]
  station-command-deck:
    floor: plating
    formal: yes
    groups: [command-platform, 4 flight-station, 2 server-rack, many manned-console]
    clutter: [2 wall-screen, 2 wall-light, 1 floor-vent]
  station-core:
    floor: plating
    formal: yes
    groups: [core-and-coils]
    clutter: [2 console|server-rack, 1 coolant-pipe|pressure-vessel, 1 wall-light]
  station-auction-hall:
    floor: tiles
    formal: yes
    groups: [auction-stage, bidders-seats, 2 display-case, 2 planter, 2 lockbox-row]
    clutter: [2 wall-screen, 1 data-slate|credit-chips]
  station-strongroom:
    floor: plating
    groups: [lockbox-row, 2 safe, display-case, many lockbox-row|parts-shelving]
    clutter: [3-4 credit-chips, 2 wall-light]
  station-private-berth:
    floor: plating
    groups: [racing-pod, manned-console, cargo-row, fuel-drums, suit-row, suitcases, couch-by-wall]
    clutter: [2 wall-light, 1-2 hazard-stripe, 1 toolbox]
  station-back-office:
    floor: plain
    groups: [boss-desk, safe, lockbox, locker-bank, couch-by-wall, planter, display-case]
    clutter: [1-2 wall-screen, 2-3 papers|credit-chips]
