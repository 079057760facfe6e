# Zomboree's figures and tables. Cards and documents print them; checks.yaml proves them against the rulebook.

figures:
  minutes-least: 45                # a whole game, as the cover has it
  minutes-most: 60
  player-minutes-least: 5          # a game's length for each player
  player-minutes-most: 7
  timer-least: 2                   # minutes for a Morning or a Night
  timer-most: 3
  timer-minutes: 3                 # the usual setting

  survivor-deal: 1                 # Survivor cards to each player
  item-deal: 6
  item-keep: 4
  item-discard: 2
  starting-zombies: 2              # Patient Zero and a neighbour
  zombie-hand: 4

  morning-events: 1
  night-attacks: 1                 # for each Zombie, in place of drawing
  night-reds: 1                    # Red cards for each Zombie
  item-uses: 1                     # for each card, each Day
  attack-outcomes: 3               # killed, deflected, or fatal

  beginner-draw: 2                 # the Leader's extra draw each Morning
  beginner-keep: 1
  easiest-draw: 3
  easiest-keep: 2

  scenario-count: 2
  days-to-survive: 7               # the first scenario
  patient-zero-attacks: 2          # the first scenario
  traitor-items: 5                 # the second scenario's starting hands
  traitor-zombie-hand: 4
  traitor-hidden-cards: 1

  news-weekday: Tuesday            # the Daily News's dateline
  news-month: February
  news-day: 25
  news-year: 2014

tables:
  days:
    title: The week
    key: day
    covers: 1..7
    rows:
      - {day: 1, name: Sunday, event: face down}
      - {day: 2, name: Monday, event: face up}
      - {day: 3, name: Tuesday, event: face up}
      - {day: 4, name: Wednesday, event: face up}
      - {day: 5, name: Thursday, event: face up}
      - {day: 6, name: Friday, event: face up}
      - {day: 7, name: Saturday, event: face up}

  # `most` is the most certificates that an award needs: a number, or an expression in `players`.
  awards:
    title: Awards
    key: award
    rows:
      - award: First to Die
        recipients: 2 players
        most: 2
        blurb: You were dead before the snacks came round, and so was the friend who trusted you.
      - award: Good luck Repopulating
        recipients: 1 player
        most: 1
        blurb: A corpse to the left of you, a corpse to the right, and nobody to talk to all week.
      - award: All I got was a bloody T-shirt
        recipients: 1 per winning Survivor
        most: players - starting_zombies
        blurb: You reached the end with a pulse. The stain will never come out.
      - award: Most Likely to be Eaten
        recipients: 1 player
        most: 1
        blurb: Night after night the whole menu was you.
      - award: One Shot, One Kill
        recipients: 1 player
        most: 1
        blurb: Nobody returned more of the dead to their original condition.
      - award: Zombies have brains, too
        recipients: 1 player
        most: 1
        blurb: You plotted better dead than the rest of us did alive.
      - award: Grah, grrr!
        recipients: 1 or 2 players
        most: 2
        blurb: The groaning, the lurching, the dribble. We were moved, mostly away from you.
      - award: At Least I’ve Got the Toys
        recipients: 1 player
        most: 1
        blurb: You saved it all for an emergency, and did not notice one.
      - award: Every Man for Themselves
        recipients: 1 player
        most: 1
        blurb: Friends are precious. You spent yours wisely.
      - award: Good of the Many
        recipients: 1 player
        most: 1
        blurb: You gave away your best cards, and then your better half.

errata:
  - topic: Items at 15 or 16 players
    problem: There are too few Items to deal every Survivor a full hand at once.
    reading: Deal to a few Survivors at a time, and shuffle their discards back in for the rest.
  - topic: Red cards
    problem: One passage allows any number a Night, another a single one.
    reading: Each Zombie plays at most one Red card a Night.
  - topic: Finding Items
    problem: Survivors are said to find Items, yet no step draws any after set-up.
    reading: New Items come from Events and other cards.
  - topic: Discarding Boosts
    problem: It is unclear how many Items a Boost can save.
    reading: Each Boost goes on one Item. For each Item, discard either it or all of its Boosts.
  - topic: Once a Day
    problem: The limit could apply to a card or to its name.
    reading: It applies to the card, so two Handguns can both fire.
  - topic: Range
    problem: Deflects and Pulls reach “nearby”, but no distance is given.
    reading: They reach the number of seats shown on the card.
  - topic: Help from others
    problem: The list of ways to end an attack leaves out another player’s Pull.
    reading: Pulling an attack off someone is allowed, within range, unless its card forbids it.
  - topic: Trading
    problem: Trades go to neighbours only, but an example passes Items round the circle.
    reading: A trade is a gift to a living neighbour, who may pass it on. Zombies break the chain.
  - topic: The dead Survivor’s Items
    problem: It is not said whether the share-out skips over Zombies.
    reading: Only living players in the very next seats inherit.
  - topic: The Leader
    problem: An example calls the Leader elected.
    reading: There is no vote. The Leader is the nearest Survivor on Patient Zero’s left, even after a death.
  - topic: Alive without a card
    problem: Losing your Survivor card means death, yet a scenario spends it to swap seats.
    reading: Spending the card costs you its power, not your life.
  - topic: A Zombie’s hand
    problem: Deflected attacks can take a hand past its usual size.
    reading: The hand size is what you refill to. It is not a limit.
  - topic: Sunday’s Event
    problem: Each Morning has an Event, but the first scenario’s Sunday has none.
    reading: The scenario wins. A card is still used up, face down.
  - topic: No Survivors left
    problem: The first scenario names a winner only at the end of the week.
    reading: The Zombies win at once if everyone is dead. Survivors win one by one, so a lone one can lose.
  - topic: The beginners’ draw
    problem: The Leader’s extra draw names no deck.
    reading: It comes from the Item deck.
  - topic: The second scenario’s deal
    problem: Its starting hand differs from the usual deal and discard.
    reading: Deal that hand directly, with no discards.
  - topic: The second scenario’s teams
    problem: There may be no traitor, the dead have no stated team, and the Events can run out.
    reading: An empty team counts as killed. Your hidden card sets your team, alive or dead. Reshuffle the Events.
  - topic: Playing time
    problem: The cover’s time and the time for each player disagree for big groups.
    reading: Trust the time for each player.
  - topic: First to Die
    problem: The award speaks of Sunday Night, but the first victim falls during set-up.
    reading: It goes to the starting Zombies.
  - topic: Award votes
    problem: Nothing covers a vote with no majority.
    reading: The most votes wins. Vote again between those who tie.
  - topic: Overpowered
    problem: The Boost goes by two names, and Boosts are sometimes called Junk.
    reading: It is one card, Overpowered. Boosts and Junk share a back but are different types.
  - topic: The dateline
    problem: The newspaper calls 25 February 2014 a Monday.
    reading: It was a Tuesday. The date has no effect on play.
