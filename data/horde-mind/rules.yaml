# Horde Mind's figures and tables. Cards and documents print them; checks.yaml proves them against the rules.

figures:
  small-board: 3                   # tiles along a side
  large-board: 4
  trait-deal: 3
  starter-deal: 2
  spawn-dice: 2
  spawn-die: 6                     # sides
  action-die: 8                    # sides, for searches, hits and noise

  start-hp: 24
  start-ap: 2
  start-movement: 5                # squares
  start-slots: 6                   # of inventory
  death-hp: 0                      # or lower
  action-cost: 1                   # AP
  attracts-per-turn: 1

  critical-success: 8              # the natural roll
  critical-failure: 1
  critical-dmg: 2                  # extra, with Melee and Firearms
  fumble-dmg: 1                    # to yourself, with Melee
  critical-search-cards: 1         # beyond the most that the search could find
  noise-zombies: 2                 # on a failed noise roll

  survival-days: 2
  infected-day: 2                  # Survival: the first dawn with Infected
  sweep-kills: 4                   # Sweep and Clear: this many kills...
  sweep-release: 4                 # ...bring this many out of the reserve
  team-size: 2

  trait-fields: 5                  # the parts of a card that the rules explain
  item-fields: 8

tables:
  # Items found.
  search:
    title: Searching
    key: roll
    covers: d8
    rows:
      - {roll: 1..2, day: 0, night: 0, corpse: 0}
      - {roll: 3..4, day: 1, night: 1, corpse: 0}
      - {roll: 5, day: 1, night: 1, corpse: 1}
      - {roll: 6, day: 1, night: 2, corpse: 1}
      - {roll: 7, day: 2, night: 2, corpse: 1}
      - {roll: 8, day: 2, night: 3, corpse: 1}

  # Rounds of each.
  seasons:
    title: Seasons
    key: season
    rows:
      - {season: Spring, day: 4, night: 4}
      - {season: Summer, day: 5, night: 3}
      - {season: Fall, day: 4, night: 4}
      - {season: Winter, day: 3, night: 5}

  # The most in one inventory slot. Ammo counts rounds; the others count cards.
  stacks:
    title: Stacks
    key: item
    rows:
      - {item: Molotov Cocktail, size: 2}
      - {item: Consumable, size: 2}
      - {item: Handgun Ammo, size: 16}
      - {item: Rifle Ammo, size: 10}
      - {item: Shotgun Shells, size: 8}

  # The figures above, in words, for `pnpress lookup`. A check keeps the two in step.
  criticals:
    title: Criticals
    key: roll
    rows:
      - roll: Melee
        success: +2 DMG.
        failure: Take 1 DMG and drop the weapon. Picking it up costs 1 AP.
      - roll: Firearm
        success: +2 DMG.
        failure: The round is wasted and the gun is jammed until you reload.
      - roll: Search
        success: Draw 1 more than this search's best result.
        failure: The top Item card is out of the game.

  # For each survivor: zombies at the start, at each dusk and in reserve, and Infected.
  modes:
    title: Game modes
    key: mode
    rows:
      - {mode: Survival, start: 3, dusk: 3, reserve: 0, infected: 2}
      - {mode: Sweep and Clear, start: 3, dusk: 0, reserve: 4, infected: 2}
      - {mode: Skirmish, start: 3, dusk: 0, reserve: 3, infected: 1}
      - {mode: Team Skirmish, start: 3, dusk: 0, reserve: 3, infected: 1}

formulas:
  # `board` is the number of tiles along a side. One die counts across, the other down.
  spawn:
    title: Spawn tile
    keys: {roll: 1..spawn-die, board: small-board..large-board}
    value: (roll - 1) % board + 1

  forces:
    title: The Horde's forces
    keys:
      mode: [Survival, Sweep and Clear, Skirmish, Team Skirmish]
      survivors: 1..4
    columns:
      start: modes(mode, "start") * survivors
      dusk: modes(mode, "dusk") * survivors
      reserve: modes(mode, "reserve") * survivors
      infected: modes(mode, "infected") * survivors

errata:
  - topic: Death
    problem: The rules kill a character at 10 HP, though HP is the damage that they can take.
    reading: With this kit, you die at {death-hp} HP.
  - topic: The die
    problem: Only six-sided dice are named, but rolls go up to {action-die}.
    reading: Use a d{action-die} to search, hit, check noise and choose who starts. Use d{spawn-die}s to spawn.
  - topic: Noise
    problem: You must “beat” the number, yet equalling it is also said to be enough.
    reading: Equalling it is safe.
  - topic: Bonuses to hit
    problem: HIT is a target, so adding to it would make things worse.
    reading: Add the bonus to your roll.
  - topic: Modified rolls
    problem: The search table stops at 1 and {action-die}.
    reading: Treat anything lower as 1, and anything higher as {action-die}.
  - topic: Critical searches
    problem: The reward is worded very briefly.
    reading: Draw one more than the best result for that kind of search.
  - topic: Corpses
    problem: Searching one may or may not need a Trait.
    reading: Anyone may search a corpse. Only the disguise needs a Trait.
  - topic: Adjacent
    problem: “Adjacent”, “nearby” and “next to” are never defined.
    reading: All mean sharing a side. Attacks also reach diagonally.
  - topic: Attacks
    problem: You have AP for two, but an attack ends your turn.
    reading: You attack once a turn, unless a card gives you more.
  - topic: Days and nights
    problem: The seasons’ lengths have no unit, and the first phase is not named.
    reading: They are rounds, and the game starts at dawn.
  - topic: New creatures
    problem: One passage spawns at every dawn and dusk; Survival spawns zombies only at dusk.
    reading: Follow the mode. In Survival, Infected may come at each dawn from the second.
  - topic: Where they arrive
    problem: Only the first creatures are given a place.
    reading: Make a new spawn roll for each later group.
  - topic: Sweep and Clear alone
    problem: A lone survivor meets too few zombies ever to release the reserve.
    reading: Also release a group whenever the board is empty.
  - topic: The Skirmish reserve
    problem: Nothing says when it comes on.
    reading: Release it as in Sweep and Clear, zombies first.
  - topic: Squares and tiles
    problem: Spawning counts tiles and movement counts squares, but a tile’s size is not given.
    reading: Use this kit’s grid. A spawn point is a whole tile.
  - topic: The large board
    problem: A d6 favours its first two rows and columns, and both sides can start on one tile.
    reading: Play it as written.
  - topic: The Horde’s turn
    problem: Its place in the round is not given, nor are the creatures’ stats.
    reading: It plays after the last survivor, with this kit’s creature cards.
  - topic: Going first
    problem: The opening roll can tie.
    reading: Those who tie roll again.
  - topic: Healing
    problem: No ceiling is given.
    reading: You cannot pass your maximum HP.
  - topic: Attracting
    problem: The action has no stated effect.
    reading: On its next turn, that creature must move towards you or attack you.
  - topic: Daylight
    problem: Moving is said to be easier by day, with no rule for it.
    reading: Movement is the same by day and by night.
  - topic: The name
    problem: The game has no title, and its Horde Mind is once called the Hive Mind.
    reading: They are one role, and we name the game after it.
