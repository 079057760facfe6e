# The figures and tables of the Zombies!!! fan variant. The sheets print them; checks.yaml proves them
# against the summary.

figures:
  summary-version: "1.1"           # of the summary that this aid follows
  summary-month: Nov
  summary-year: 2007
  game-year: 2001

  bottom-tile-count: 10
  start-events: 3
  start-bullets: 3
  start-life: 3
  restart-events: 3                # after falling
  restart-bullets: 3
  restart-life: 3

  turn-steps: 6
  event-draw-to: 3
  event-discards: 1                # optional, at the end of a turn
  event-hand-limit: 3
  events-per-round: 1

  zombies-per-space: 1
  tokens-per-space: 1
  move-bonus: 2                    # spaces, on top of one for each Life
  square-bullets: 1                # for ending a turn in the middle of the Town Square
  square-life: 1
  life-limit: 5

  kill-roll: 4                     # or more
  fall-share: half                 # of your kills, lost when you fall
  struggle-kills: 1                # lost when you struggle on
  zombies-moved: 3
  zombie-move: 1                   # spaces each
  bid-raise: 1                     # at least
  ways-to-win: 2

tables:
  kills-to-win:
    title: Kills to win
    key: players
    covers: players
    rows:
      - {players: 2, kills: 25}
      - {players: 3, kills: 22}
      - {players: 4, kills: 20}
      - {players: 5, kills: 17}
      - {players: 6, kills: 15}

  # On a miss, pay either the Life or the bullets.
  combat:
    title: Combat
    key: roll
    covers: d6
    rows:
      - {roll: 1, result: Lose life, life: 1, bullets: 3}
      - {roll: 2, result: Lose life, life: 1, bullets: 2}
      - {roll: 3, result: Lose life, life: 1, bullets: 1}
      - {roll: 4..6, result: Kill, life: 0, bullets: 0}

  # `marked` is the shop sign that tells the copies apart.
  bottom-tiles:
    title: Tiles for the bottom of the stack
    key: tile
    rows:
      - {tile: Helipad, copies: 1, marked: ""}
      - {tile: Toy Store, copies: 1, marked: ""}
      - {tile: Right angle bend, copies: 2, marked: The Warehouse}
      - {tile: Straight street, copies: 2, marked: Theatre 6}
      - {tile: T Junction, copies: 2, marked: Media Buy}
      - {tile: Crossroads, copies: 2, marked: ""}

  removed-events:
    title: Events left in the box
    key: event
    rows:
      - {event: Where Did Everybody Go, copies: 1}
      - {event: Bad Sense of Direction, copies: 1}
      - {event: Hysterical Paralysis, copies: 1}
      - {event: The Keys Are Still In It, copies: 1}
      - {event: We’re Screwed, copies: 1}
      - {event: Fear, copies: 1}
      - {event: Brain Cramp, copies: 1}
      - {event: All the Marbles, copies: 2}

  # One zombie for each road that leaves the tile.
  street-zombies:
    title: Zombies on a street tile
    key: tile
    rows:
      - {tile: Straight street, zombies: 2}
      - {tile: Right angle bend, zombies: 2}
      - {tile: T Junction, zombies: 3}
      - {tile: Crossroads, zombies: 4}

formulas:
  movement:
    title: Spaces of movement
    keys: {life: 0..life-limit}
    value: life + move_bonus

errata:
  - topic: The Helipad
    problem: It has a name, but is no building.
    reading: Stock it as its tile says, not by its roads. It is also called the Heliport.
  - topic: Shop signs
    problem: Three street tiles are picked out by a building.
    reading: They count as having no name.
  - topic: Crowded spaces
    problem: The limit can be read two ways.
    reading: It holds for zombies, and for tokens too.
  - topic: Gaps
    problem: The variant says nothing on the other points marked †.
    reading: Those rulings are ours; agree on others if you like.
