# Invented games for numbered_decks.py. They are model-written, by a model that had not seen pnpress.
- rules.md: |
    # Silent Fathoms
    A cooperative trick-taking game for 3–5 divers, ages 10 and up. 20 minutes a dive.

    ## Contents
    - 40 playing cards
      - 36 colour cards in four suits (Kelp, Coral, Sand and Ink), each with the values 1–9
      - 4 Submarine cards with the values 1–4
    - 5 sonar tokens
    - 1 logbook with 32 dives

    ## Before the dive
    Deal out all the cards. With 3 divers, one of you has 14 and the others 13.
    Whoever holds the Submarine 4 is the skipper and leads.

    ## Tricks
    Follow suit if you can. The highest card of the suit led wins, unless a Submarine is played.
    Once per dive you may spend your sonar token to show 1 card.

    ## Result
    Meet the logbook's goal on the first try for 3 points, or on a later try for 1 point.
  cards.csv: |
    Suit,Rank,Art
    Kelp,1,kelp_1.png
    Kelp,2,kelp_2.png
    Kelp,3,kelp_3.png
    Kelp,4,kelp_4.png
    Kelp,5,kelp_5.png
    Kelp,6,kelp_6.png
    Kelp,7,kelp_7.png
    Kelp,8,kelp_8.png
    Kelp,9,kelp_9.png
    Coral,1,coral_1.png
    Coral,2,coral_2.png
    Coral,3,coral_3.png
    Coral,4,coral_4.png
    Coral,5,coral_5.png
    Coral,6,coral_6.png
    Coral,7,coral_7.png
    Coral,8,coral_8.png
    Coral,9,coral_9.png
    Sand,1,sand_1.png
    Sand,2,sand_2.png
    Sand,3,sand_3.png
    Sand,4,sand_4.png
    Sand,5,sand_5.png
    Sand,6,sand_6.png
    Sand,7,sand_7.png
    Sand,8,sand_8.png
    Sand,9,sand_9.png
    Ink,1,ink_1.png
    Ink,2,ink_2.png
    Ink,3,ink_3.png
    Ink,4,ink_4.png
    Ink,5,ink_5.png
    Ink,6,ink_6.png
    Ink,7,ink_7.png
    Ink,8,ink_8.png
    Ink,9,ink_9.png
    Submarine,1,sub_1.png
    Submarine,2,sub_2.png
    Submarine,3,sub_3.png
    Submarine,4,sub_4.png
  drifts:
  - {file: rules.md, old: values 1–9, new: values 1–10}
  - {file: cards.csv, old: 'Coral,7,', new: 'Coral,8,'}
  - {file: rules.md, old: values 1–4, new: values 2–5}
- rules.md: |
    # Lantern Night
    *2 to 5 players · 8+ · about 25 minutes*

    ## What's in the box
    50 lantern cards, 8 whisper tokens and 3 rain tokens.

    The lanterns come in five colours: white, red, blue, yellow and green. In every colour there are three 1s, two 2s, two 3s, two 4s and just one 5.

    ## Getting ready
    Deal 5 cards each with 2 or 3 players, 4 cards each with 4 or 5.
    Hold your cards facing away from you.

    ## Your turn
    1. Spend a whisper to point out a colour or a number in a friend's hand, or
    2. discard 1 card to regain a whisper, or
    3. hang a lantern. Each string must run from 1 to 5 in order.

    ## Dawn
    The third mistake ends the game. Otherwise add the top card of each string; 25 is perfect.
  cards.csv: |
    Colour,Number,Copies
    White,1,3
    White,2,2
    White,3,2
    White,4,2
    White,5,1
    Red,1,3
    Red,2,2
    Red,3,2
    Red,4,2
    Red,5,1
    Blue,1,3
    Blue,2,2
    Blue,3,2
    Blue,4,2
    Blue,5,1
    Yellow,1,3
    Yellow,2,2
    Yellow,3,2
    Yellow,4,2
    Yellow,5,1
    Green,1,3
    Green,2,2
    Green,3,2
    Green,4,2
    Green,5,1
  drifts:
  - file: cards.csv
    old: "Blue,1,3\nBlue,2,2"
    new: "Blue,1,2\nBlue,2,3"
  - {file: rules.md, old: two 4s, new: three 4s}
  - {file: cards.csv, old: 'Green,5,1', new: 'Green,6,1'}
- rules.md: |
    # Mind the Jam!

    Players: 2–9
    Age: 8 and over
    Components: 96 cards, numbered from 1 to 96, and a score pad

    ## Idea
    Every card shows between 1 and 7 wasps. You do not want wasps.

    ## Set-up
    Shuffle and give everybody 10 cards. Turn up 4 more to begin four rows.

    ## Play
    All choose a card and reveal together. From lowest to highest, each goes on the row whose last card is closest below it.
    A row holds 5 cards. Whoever adds the sixth takes the other five.

    ## Scoring
    After 10 turns, write down your wasps. When somebody passes 60, the lowest total wins.
  cards.csv: |
    Card,Wasps
    1,1
    2,1
    3,1
    4,1
    5,2
    6,1
    7,1
    8,1
    9,1
    10,3
    11,5
    12,1
    13,1
    14,1
    15,2
    16,1
    17,1
    18,1
    19,1
    20,3
    21,1
    22,5
    23,1
    24,1
    25,2
    26,1
    27,1
    28,1
    29,1
    30,3
    31,1
    32,1
    33,5
    34,1
    35,2
    36,1
    37,1
    38,1
    39,1
    40,3
    41,1
    42,1
    43,1
    44,5
    45,2
    46,1
    47,1
    48,1
    49,1
    50,3
    51,1
    52,1
    53,1
    54,1
    55,7
    56,1
    57,1
    58,1
    59,1
    60,3
    61,1
    62,1
    63,1
    64,1
    65,2
    66,5
    67,1
    68,1
    69,1
    70,3
    71,1
    72,1
    73,1
    74,1
    75,2
    76,1
    77,5
    78,1
    79,1
    80,3
    81,1
    82,1
    83,1
    84,1
    85,2
    86,1
    87,1
    88,5
    89,1
    90,3
    91,1
    92,1
    93,1
    94,1
    95,2
    96,1
  drifts:
  - {file: rules.md, old: from 1 to 96, new: from 1 to 98}
  - file: cards.csv
    old: "\n47,1\n"
    new: "\n74,1\n"
  - file: cards.csv
    old: "\n96,1\n"
    new: "\n97,1\n"
- rules.md: |
    # One More Ledge
    Push your luck with 3 or more climbers, ages 8+.

    ## The deck (75 cards)
    There are 67 number cards: eleven 11s, ten 10s, nine 9s and so on, down to one 1. There is also a single 0.

    Mixed in with them are 8 action cards:
    * 3 Frostbite
    * 3 Three More
    * 2 Safety Rope

    ## Set-up
    Shuffle and deal 1 card face up to each climber.

    ## Climbing
    On your turn, take a card or make camp. If you get a number you already have, you fall and score 0.
    Frostbite forces a climber to camp. Three More makes them take 3 cards. A Safety Rope cancels one fall.

    ## Scoring
    Campers score the sum of their numbers. Six different numbers earn 15 extra points. First to 200 wins.
  cards.csv: |
    Name,Type,Qty
    0,Number,1
    1,Number,1
    2,Number,2
    3,Number,3
    4,Number,4
    5,Number,5
    6,Number,6
    7,Number,7
    8,Number,8
    9,Number,9
    10,Number,10
    11,Number,11
    Frostbite,Action,3
    Three More,Action,3
    Safety Rope,Action,2
  drifts:
  - file: cards.csv
    old: "8,Number,8\n9,Number,9"
    new: "8,Number,9\n9,Number,8"
  - {file: rules.md, old: a single 0, new: a pair of 0s}
  - {file: cards.csv, old: '11,Number,11', new: '12,Number,11'}
- rules.md: |
    # Low Tide
    For 2–8 players aged 7 to 99.

    ## Game material
    130 playing cards:

    | Value | Cards |
    |---|---|
    | -2 | 5 |
    | -1 | 10 |
    | 0 | 15 |
    | 1 to 10 | 10 of each |

    ## Preparation
    Each player lays 12 cards face down in 3 rows of 4, then turns up any 2.

    ## How to play
    Take the top card of either pile and swap it into your grid, or discard it and turn one of yours up.
    A column of three equal cards washes away.

    ## Scoring
    When one grid is all face up, add your values. The game stops at 100 points; lowest wins.
  cards.csv: |
    Value,Count,Back colour
    -2,5,navy
    -1,10,navy
    0,15,navy
    1,10,navy
    2,10,navy
    3,10,navy
    4,10,navy
    5,10,navy
    6,10,navy
    7,10,navy
    8,10,navy
    9,10,navy
    10,10,navy
  drifts:
  - {file: rules.md, old: '| 1 to 10 |', new: '| 1 to 12 |'}
  - file: cards.csv
    old: "-1,10,navy\n0,15"
    new: "-1,12,navy\n0,13"
  - {file: cards.csv, old: '-2,5,', new: '-3,5,'}
- rules.md: |
    # Hedge Hex
    A game of exact predictions for three to six players.

    ## Components
    The sixty cards are divided into four suits of thirteen (Owls, Foxes, Hares and Toads), running from one up to thirteen, along with four Witches and four Scarecrows. You will need a pencil.

    ## Dealing
    In round 1 deal one card each, in round 2 two cards each, and so on. Turn up the next card for trumps.

    ## Bidding and play
    Say how many tricks you will take. Follow suit where possible.
    The first Witch played takes the trick. A Scarecrow always loses.

    ## Scoring
    A correct bid earns 20 points plus 10 per trick.
    A wrong bid costs 10 points for each trick over or under.
    Four players play 15 rounds; five play 12.
  cards.csv: |
    id,name,suit,value
    HH001,Owls 1,Owls,1
    HH002,Owls 2,Owls,2
    HH003,Owls 3,Owls,3
    HH004,Owls 4,Owls,4
    HH005,Owls 5,Owls,5
    HH006,Owls 6,Owls,6
    HH007,Owls 7,Owls,7
    HH008,Owls 8,Owls,8
    HH009,Owls 9,Owls,9
    HH010,Owls 10,Owls,10
    HH011,Owls 11,Owls,11
    HH012,Owls 12,Owls,12
    HH013,Owls 13,Owls,13
    HH014,Foxes 1,Foxes,1
    HH015,Foxes 2,Foxes,2
    HH016,Foxes 3,Foxes,3
    HH017,Foxes 4,Foxes,4
    HH018,Foxes 5,Foxes,5
    HH019,Foxes 6,Foxes,6
    HH020,Foxes 7,Foxes,7
    HH021,Foxes 8,Foxes,8
    HH022,Foxes 9,Foxes,9
    HH023,Foxes 10,Foxes,10
    HH024,Foxes 11,Foxes,11
    HH025,Foxes 12,Foxes,12
    HH026,Foxes 13,Foxes,13
    HH027,Hares 1,Hares,1
    HH028,Hares 2,Hares,2
    HH029,Hares 3,Hares,3
    HH030,Hares 4,Hares,4
    HH031,Hares 5,Hares,5
    HH032,Hares 6,Hares,6
    HH033,Hares 7,Hares,7
    HH034,Hares 8,Hares,8
    HH035,Hares 9,Hares,9
    HH036,Hares 10,Hares,10
    HH037,Hares 11,Hares,11
    HH038,Hares 12,Hares,12
    HH039,Hares 13,Hares,13
    HH040,Toads 1,Toads,1
    HH041,Toads 2,Toads,2
    HH042,Toads 3,Toads,3
    HH043,Toads 4,Toads,4
    HH044,Toads 5,Toads,5
    HH045,Toads 6,Toads,6
    HH046,Toads 7,Toads,7
    HH047,Toads 8,Toads,8
    HH048,Toads 9,Toads,9
    HH049,Toads 10,Toads,10
    HH050,Toads 11,Toads,11
    HH051,Toads 12,Toads,12
    HH052,Toads 13,Toads,13
    HH053,Witch,,
    HH054,Witch,,
    HH055,Witch,,
    HH056,Witch,,
    HH057,Scarecrow,,
    HH058,Scarecrow,,
    HH059,Scarecrow,,
    HH060,Scarecrow,,
  drifts:
  - {file: rules.md, old: up to thirteen, new: up to twelve}
  - {file: cards.csv, old: 'Hares 11,Hares,11', new: 'Hares 12,Hares,12'}
  - {file: cards.csv, old: 'HH056,Witch', new: 'HH056,Scarecrow'}
- rules.md: |
    # Last Sock
    Ages 6+ | 2-10 players

    ## Contents
    88 cards as follows:
    - 17 Orange cards - one 0 and two each of 1 to 8
    - 17 Teal cards - one 0 and two each of 1 to 8
    - 17 Purple cards - one 0 and two each of 1 to 8
    - 17 Lime cards - one 0 and two each of 1 to 8
    - 8 Nap cards - 2 in each color
    - 8 U-Turn cards - 2 in each color
    - 4 Chameleon cards

    ## Setup
    Deal 7 cards apiece and flip 1 to start the laundry pile.

    ## Play
    Match the top card by color or number, or draw 1. Nap skips a player, U-Turn reverses play, and a Chameleon matches anything.
    Shout "Sock!" at your last card or draw 2.

    ## Scoring
    The first player out scores all other hands: numbers at face value, Nap and U-Turn 20, Chameleon 50. Play to 500.
  cards.csv: |
    Color,Face,Quantity,Points
    Orange,0,1,0
    Orange,1,2,1
    Orange,2,2,2
    Orange,3,2,3
    Orange,4,2,4
    Orange,5,2,5
    Orange,6,2,6
    Orange,7,2,7
    Orange,8,2,8
    Orange,Nap,2,20
    Orange,U-Turn,2,20
    Teal,0,1,0
    Teal,1,2,1
    Teal,2,2,2
    Teal,3,2,3
    Teal,4,2,4
    Teal,5,2,5
    Teal,6,2,6
    Teal,7,2,7
    Teal,8,2,8
    Teal,Nap,2,20
    Teal,U-Turn,2,20
    Purple,0,1,0
    Purple,1,2,1
    Purple,2,2,2
    Purple,3,2,3
    Purple,4,2,4
    Purple,5,2,5
    Purple,6,2,6
    Purple,7,2,7
    Purple,8,2,8
    Purple,Nap,2,20
    Purple,U-Turn,2,20
    Lime,0,1,0
    Lime,1,2,1
    Lime,2,2,2
    Lime,3,2,3
    Lime,4,2,4
    Lime,5,2,5
    Lime,6,2,6
    Lime,7,2,7
    Lime,8,2,8
    Lime,Nap,2,20
    Lime,U-Turn,2,20
    ,Chameleon,4,50
  drifts:
  - {file: rules.md, old: Purple cards - one 0 and two each of 1 to 8, new: Purple cards - one 0 and two each of 1 to 9}
  - file: cards.csv
    old: "Teal,0,1,0\nTeal,1,2"
    new: "Teal,0,2,0\nTeal,1,1"
  - {file: rules.md, old: 8 Nap cards - 2 in, new: 8 Nap cards - 3 in}
- rules.md: |
    # Boatyard Bids
    3–4 players, 15 minutes, ages 10+

    ## You should have
    * 20 Boat cards (numbered 1–20)
    * 20 Cheque cards (two each of $2,000 to $10,000 in steps of $1,000, and two Void cheques worth nothing)
    * 48 coins

    ## Set-up
    Shuffle the two decks separately. Everyone takes 12 coins. With 3 players, remove 2 cards from each deck unseen.

    ## Buying
    Turn up one Boat per player. Raise the bid or drop out, taking the lowest Boat and half your bid back.

    ## Selling
    Turn up one Cheque per player. All reveal a Boat; the best Boat takes the best Cheque.

    ## Winning
    Add your Cheques and $1,000 per leftover coin. The richest player wins.
  cards.csv: |
    Deck,Title,Amount
    Boat,Plank,1
    Boat,Barrel,2
    Boat,Raft,3
    Boat,Coracle,4
    Boat,Canoe,5
    Boat,Punt,6
    Boat,Dinghy,7
    Boat,Skiff,8
    Boat,Gondola,9
    Boat,Dory,10
    Boat,Launch,11
    Boat,Tug,12
    Boat,Sloop,13
    Boat,Ketch,14
    Boat,Yawl,15
    Boat,Trawler,16
    Boat,Ferry,17
    Boat,Schooner,18
    Boat,Clipper,19
    Boat,Liner,20
    Cheque,"$2,000",2000
    Cheque,"$2,000",2000
    Cheque,"$3,000",3000
    Cheque,"$3,000",3000
    Cheque,"$4,000",4000
    Cheque,"$4,000",4000
    Cheque,"$5,000",5000
    Cheque,"$5,000",5000
    Cheque,"$6,000",6000
    Cheque,"$6,000",6000
    Cheque,"$7,000",7000
    Cheque,"$7,000",7000
    Cheque,"$8,000",8000
    Cheque,"$8,000",8000
    Cheque,"$9,000",9000
    Cheque,"$9,000",9000
    Cheque,"$10,000",10000
    Cheque,"$10,000",10000
    Cheque,Void,0
    Cheque,Void,0
  drifts:
  - {file: rules.md, old: 'to $10,000', new: 'to $12,000'}
  - {file: cards.csv, old: 'Liner,20', new: 'Liner,21'}
  - file: cards.csv
    old: "\"$4,000\",4000\nCheque,\"$5,000\",5000"
    new: "\"$5,000\",5000\nCheque,\"$5,000\",5000"
- rules.md: |
    # The Sealed Note
    Deduction for 2–4 players in 20 minutes.

    ## The 17 cards
    The number in front is the card's rank; the number in brackets is how many there are.

    - 8 – Heir (×1): discard this and you are out.
    - 7 – Dowager (×1): must be played if you also hold a 5 or 6.
    - 6 – Steward (×1): trade hands.
    - 5 – Herald (×2): a player discards and redraws.
    - 4 – Nurse (×2): you are safe for 1 turn.
    - 3 – Duellist (×2): compare hands; the lower is out.
    - 2 – Gossip (×2): look at a hand.
    - 1 – Porter (×6): guess a hand.

    ## Set-up
    Put 1 card aside and deal 1 to each player. Keep the 13 wax seals nearby.

    ## Play and scoring
    Draw 1 card, then play 1. When the deck runs out, the highest rank left earns a seal.
    You need 7 seals with 2 players, 5 with 3 and 4 with 4.
  cards.csv: |
    Rank,Character,# in deck
    1,Porter,6
    2,Gossip,2
    3,Duellist,2
    4,Nurse,2
    5,Herald,2
    6,Steward,1
    7,Dowager,1
    8,Heir,1
  drifts:
  - file: cards.csv
    old: "Porter,6\n2,Gossip,2"
    new: "Porter,5\n2,Gossip,3"
  - {file: cards.csv, old: '8,Heir', new: '9,Heir'}
  - {file: rules.md, old: Steward (×1), new: Steward (×2)}
- rules.md: |
    # Temple Stairs
    A climbing game for two teams of two.

    ## The pack
    There are 56 cards. Each of the four suits (Jade, Drums, Kites, Bells) has 13 cards, ranking from low to high 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A.
    The other four are special cards: the Cricket, the Ox, the Crane and the Tiger.

    ## The deal
    Deal 14 cards each. Pass 1 card to every other player.

    ## The play
    The holder of the Cricket leads a single, a pair, a triple or a run of at least 5 cards.
    Beat it with a higher combination of the same shape, or pass. Four of a kind beats anything.
    The Ox gives your partner the lead, the Crane is wild, and the Tiger is the highest single.

    ## The score
    Each 5 you capture is worth 5 points, each 10 and K 10 points. The first team to 1,000 wins.
  cards.csv: |
    Suit,Rank
    Jade,2
    Jade,3
    Jade,4
    Jade,5
    Jade,6
    Jade,7
    Jade,8
    Jade,9
    Jade,10
    Jade,J
    Jade,Q
    Jade,K
    Jade,A
    Drums,2
    Drums,3
    Drums,4
    Drums,5
    Drums,6
    Drums,7
    Drums,8
    Drums,9
    Drums,10
    Drums,J
    Drums,Q
    Drums,K
    Drums,A
    Kites,2
    Kites,3
    Kites,4
    Kites,5
    Kites,6
    Kites,7
    Kites,8
    Kites,9
    Kites,10
    Kites,J
    Kites,Q
    Kites,K
    Kites,A
    Bells,2
    Bells,3
    Bells,4
    Bells,5
    Bells,6
    Bells,7
    Bells,8
    Bells,9
    Bells,10
    Bells,J
    Bells,Q
    Bells,K
    Bells,A
    Special,Cricket
    Special,Ox
    Special,Crane
    Special,Tiger
  drifts:
  - {file: cards.csv, old: 'Kites,A', new: 'Kites,1'}
  - {file: rules.md, old: has 13 cards, new: has 14 cards}
  - {file: rules.md, old: 'high 2, 3, 4', new: 'high 3, 4'}
- rules.md: |
    # Scaffold
    2 to 6 builders, ages 7 and up

    ## Equipment
    A deck of 134 cards, made up of twelve each of the numbers 1 through 4, ten each of 5 through 8, eight each of 9 through 12, and 14 wild Crane Lift cards.

    ## Setting up
    Deal each builder a stockpile of 20 cards (15 with five or more players). Turn the top one up.

    ## Playing
    Draw until you hold 5 cards.
    Play onto up to 4 shared towers, each built from 1 to 12.
    Finish by discarding to one of your 4 side piles.

    ## Scoring
    The first to empty their stockpile scores 25 points, plus 5 for each card in rival stockpiles.
    A match is 500 points.
  cards.csv: |
    Card name,Print qty,Notes
    1,12,
    2,12,
    3,12,
    4,12,
    5,10,
    6,10,underline
    7,10,
    8,10,
    9,8,underline
    10,8,
    11,8,
    12,8,
    Crane Lift,14,wild
  drifts:
  - file: cards.csv
    old: "\n4,12,\n5,10,"
    new: "\n4,10,\n5,12,"
  - {file: rules.md, old: 9 through 12, new: 9 through 13}
  - {file: rules.md, old: ten each of, new: nine each of}
- rules.md: |
    # Far Postcards
    For exactly 2 players. 30 minutes.

    ## Components
    1. One board with five routes: Desert, Glacier, Jungle, Reef and Volcano
    2. 60 cards
        - 45 Journey cards (values 2–10, once in each of the 5 routes)
        - 15 Sponsor cards (3 per route)

    ## Set-up
    Deal 8 cards to each player and put the rest beside the board.

    ## A turn
    Play or discard 1 card, then draw 1. Cards on a route must rise in value.
    Sponsors can only be played before the first number on that route.

    ## Scoring
    Add up each route you began and subtract 20. Multiply by 2, 3 or 4 for one, two or three Sponsors.
    A route of 8 or more cards earns 20 more. Play 3 rounds.
  cards.csv: |
    Route,Kind,Value,Copies
    Desert,Sponsor,,3
    Desert,Journey,2,1
    Desert,Journey,3,1
    Desert,Journey,4,1
    Desert,Journey,5,1
    Desert,Journey,6,1
    Desert,Journey,7,1
    Desert,Journey,8,1
    Desert,Journey,9,1
    Desert,Journey,10,1
    Glacier,Sponsor,,3
    Glacier,Journey,2,1
    Glacier,Journey,3,1
    Glacier,Journey,4,1
    Glacier,Journey,5,1
    Glacier,Journey,6,1
    Glacier,Journey,7,1
    Glacier,Journey,8,1
    Glacier,Journey,9,1
    Glacier,Journey,10,1
    Jungle,Sponsor,,3
    Jungle,Journey,2,1
    Jungle,Journey,3,1
    Jungle,Journey,4,1
    Jungle,Journey,5,1
    Jungle,Journey,6,1
    Jungle,Journey,7,1
    Jungle,Journey,8,1
    Jungle,Journey,9,1
    Jungle,Journey,10,1
    Reef,Sponsor,,3
    Reef,Journey,2,1
    Reef,Journey,3,1
    Reef,Journey,4,1
    Reef,Journey,5,1
    Reef,Journey,6,1
    Reef,Journey,7,1
    Reef,Journey,8,1
    Reef,Journey,9,1
    Reef,Journey,10,1
    Volcano,Sponsor,,3
    Volcano,Journey,2,1
    Volcano,Journey,3,1
    Volcano,Journey,4,1
    Volcano,Journey,5,1
    Volcano,Journey,6,1
    Volcano,Journey,7,1
    Volcano,Journey,8,1
    Volcano,Journey,9,1
    Volcano,Journey,10,1
  drifts:
  - {file: rules.md, old: values 2–10, new: values 1–9}
  - {file: rules.md, old: (3 per route), new: (2 per route)}
  - {file: cards.csv, old: 'Reef,Journey,2,', new: 'Reef,Journey,1,'}
- rules.md: |
    # Old Money
    An auction game for 3 or 4 spendthrifts, 13+.

    ## Inventory
    **36 Money cards**: four identical purses, each holding one card of 1, 2, 3, 5, 8, 10, 15, 20 and 25 Crowns.

    **10 Lot cards**, valued 1 to 10.

    **3 Mishap cards**: 2 Forgery and 1 Burglar.

    ## Set-up
    Take one purse each. Shuffle the Lots and Mishaps together.

    ## Auctions
    Turn up 1 card and bid by laying down Money. No change is given.
    When a Mishap comes up, the first to pass takes it and everybody else pays.

    ## The reckoning
    The poorest player is out. The rest add their Lots, losing 5 per Forgery and their best Lot to the Burglar.
  cards.csv: |
    Name,Category,Value,Qty
    1 Crowns,Money,1,4
    2 Crowns,Money,2,4
    3 Crowns,Money,3,4
    5 Crowns,Money,5,4
    8 Crowns,Money,8,4
    10 Crowns,Money,10,4
    15 Crowns,Money,15,4
    20 Crowns,Money,20,4
    25 Crowns,Money,25,4
    Hat,Lot,1,1
    Fan,Lot,2,1
    Vase,Lot,3,1
    Clock,Lot,4,1
    Harp,Lot,5,1
    Mirror,Lot,6,1
    Tapestry,Lot,7,1
    Statue,Lot,8,1
    Carriage,Lot,9,1
    Villa,Lot,10,1
    Forgery,Mishap,,2
    Burglar,Mishap,,1
  drifts:
  - {file: cards.csv, old: '8 Crowns,Money,8', new: '6 Crowns,Money,6'}
  - {file: rules.md, old: '15, 20 and 25', new: '15, 20 and 30'}
  - {file: rules.md, old: valued 1 to 10, new: valued 2 to 11}
- rules.md: |
    # Night Porter
    1–5 players work together. Ages 8+.

    ## In the tin
    - 78 Floor cards, one for every number from 2 to 79
    - 4 Lift cards (2 × Going Up, 2 × Going Down)

    ## Set-up
    Lay the Lifts in a column. Deal 6 cards each (7 with two players, 8 when alone).

    ## Play
    Play at least 2 cards on your turn, then refill your hand.
    Upward piles must rise and downward piles must fall.
    You may go backwards by exactly 10: a 37 may be played on a rising 47.
    Never say a number aloud.

    ## How did you do?
    When someone is stuck, count what is unplayed. Fewer than 10 cards is excellent.
  cards.csv: |
    Type,Number,Label
    Floor,2,
    Floor,3,
    Floor,4,
    Floor,5,
    Floor,6,
    Floor,7,
    Floor,8,
    Floor,9,
    Floor,10,
    Floor,11,
    Floor,12,
    Floor,13,
    Floor,14,
    Floor,15,
    Floor,16,
    Floor,17,
    Floor,18,
    Floor,19,
    Floor,20,
    Floor,21,
    Floor,22,
    Floor,23,
    Floor,24,
    Floor,25,
    Floor,26,
    Floor,27,
    Floor,28,
    Floor,29,
    Floor,30,
    Floor,31,
    Floor,32,
    Floor,33,
    Floor,34,
    Floor,35,
    Floor,36,
    Floor,37,
    Floor,38,
    Floor,39,
    Floor,40,
    Floor,41,
    Floor,42,
    Floor,43,
    Floor,44,
    Floor,45,
    Floor,46,
    Floor,47,
    Floor,48,
    Floor,49,
    Floor,50,
    Floor,51,
    Floor,52,
    Floor,53,
    Floor,54,
    Floor,55,
    Floor,56,
    Floor,57,
    Floor,58,
    Floor,59,
    Floor,60,
    Floor,61,
    Floor,62,
    Floor,63,
    Floor,64,
    Floor,65,
    Floor,66,
    Floor,67,
    Floor,68,
    Floor,69,
    Floor,70,
    Floor,71,
    Floor,72,
    Floor,73,
    Floor,74,
    Floor,75,
    Floor,76,
    Floor,77,
    Floor,78,
    Floor,79,
    Lift,,Going Up
    Lift,,Going Up
    Lift,,Going Down
    Lift,,Going Down
  drifts:
  - {file: rules.md, old: from 2 to 79, new: from 2 to 89}
  - {file: cards.csv, old: 'Floor,2,', new: 'Floor,1,'}
  - file: cards.csv
    old: "Floor,58,\n"
    new: ''
- rules.md: |
    # Five Skies Rummy
    2–7 players, ages 8 and up

    ## Contents
    Two identical 53-card decks, shuffled together to make 106 cards.
    Each deck has five suits (Moons, Suns, Comets, Rings and Stars) of ten cards, 3 through 12, plus three Eclipses.

    ## Set-up
    Deal 3 cards each in the first round, 4 in the second, and so on up to 12.

    ## Play
    Draw 1 and discard 1. A run is 3 or more cards in sequence in a suit; a book is 3 or more of a value.
    Eclipses are wild, and so is the value equal to the number of cards dealt.
    When one player melds everything, the others get one last turn.

    ## Scoring
    Unmelded cards count their value, Eclipses 50. The lowest total after 10 rounds wins.
  cards.csv: |
    Suit,Value,Count
    Moons,3,2
    Moons,4,2
    Moons,5,2
    Moons,6,2
    Moons,7,2
    Moons,8,2
    Moons,9,2
    Moons,10,2
    Moons,11,2
    Moons,12,2
    Suns,3,2
    Suns,4,2
    Suns,5,2
    Suns,6,2
    Suns,7,2
    Suns,8,2
    Suns,9,2
    Suns,10,2
    Suns,11,2
    Suns,12,2
    Comets,3,2
    Comets,4,2
    Comets,5,2
    Comets,6,2
    Comets,7,2
    Comets,8,2
    Comets,9,2
    Comets,10,2
    Comets,11,2
    Comets,12,2
    Rings,3,2
    Rings,4,2
    Rings,5,2
    Rings,6,2
    Rings,7,2
    Rings,8,2
    Rings,9,2
    Rings,10,2
    Rings,11,2
    Rings,12,2
    Stars,3,2
    Stars,4,2
    Stars,5,2
    Stars,6,2
    Stars,7,2
    Stars,8,2
    Stars,9,2
    Stars,10,2
    Stars,11,2
    Stars,12,2
    None,Eclipse,6
  drifts:
  - {file: rules.md, old: 3 through 12, new: 3 through 13}
  - file: cards.csv
    old: "Rings,7,2\nRings,8,2"
    new: "Rings,7,3\nRings,8,1"
  - {file: rules.md, old: three Eclipses, new: four Eclipses}
- rules.md: |
    # Deeper Still
    3 to 8 explorers · 30 min · 8+

    ## Components
    - 30 cave cards:
      - 15 Treasure cards (1, 2, 3, 4, 5, 5, 7, 7, 9, 11, 11, 13, 14, 15 and 17 gems)
      - 15 Hazard cards (3 each of Bats, Flood, Gas, Rockfall and Scorpions)
    - 8 pawns
    - 100 glass gems

    ## Set-up
    Shuffle the cave and take a pawn each.

    ## Exploring
    Turn up a card. Share Treasure equally and leave the remainder on it: 3 explorers finding 11 gems take 3 each.
    Then all decide at once whether to go home. A second Hazard of one kind robs everybody still inside.

    ## Winning
    After 5 expeditions each gem carried home is 1 point.
  cards.csv: |
    No.,Card Type,Gems,Title
    1,Treasure,1,Hoard of 1
    2,Treasure,2,Hoard of 2
    3,Treasure,3,Hoard of 3
    4,Treasure,4,Hoard of 4
    5,Treasure,5,Hoard of 5
    6,Treasure,5,Hoard of 5
    7,Treasure,7,Hoard of 7
    8,Treasure,7,Hoard of 7
    9,Treasure,9,Hoard of 9
    10,Treasure,11,Hoard of 11
    11,Treasure,11,Hoard of 11
    12,Treasure,13,Hoard of 13
    13,Treasure,14,Hoard of 14
    14,Treasure,15,Hoard of 15
    15,Treasure,17,Hoard of 17
    16,Hazard,,Bats
    17,Hazard,,Bats
    18,Hazard,,Bats
    19,Hazard,,Flood
    20,Hazard,,Flood
    21,Hazard,,Flood
    22,Hazard,,Gas
    23,Hazard,,Gas
    24,Hazard,,Gas
    25,Hazard,,Rockfall
    26,Hazard,,Rockfall
    27,Hazard,,Rockfall
    28,Hazard,,Scorpions
    29,Hazard,,Scorpions
    30,Hazard,,Scorpions
  drifts:
  - {file: rules.md, old: '7, 7, 9, 11', new: '7, 9, 9, 11'}
  - {file: cards.csv, old: '17,Hoard of 17', new: '16,Hoard of 16'}
  - {file: rules.md, old: 3 each of Bats, new: 4 each of Bats}
- rules.md: |
    # Uneven Ground
    Trick-taking for 3–4 players, 12 and older.

    ## Cards
    The 38 cards are in four colours of different lengths. No card appears twice.

    | Colour | Ranks | Number of cards |
    |:--|:-:|--:|
    | Grey | 1–8 | 8 |
    | Green | 3–11 | 9 |
    | Blue | 5–14 | 10 |
    | Gold | 7–17 | 11 |

    ## Set-up
    Deal 12 cards each to three players or 9 each to four. The 2 left over stay hidden.

    ## Play
    Follow colour if you can. Grey is always trumps. The winner of a trick leads the next.

    ## Scoring
    Your first 3 tricks score 2 points each and any more cost 1 each. Play to 21.
  cards.csv: |
    colour,rank,qty
    Grey,1,1
    Grey,2,1
    Grey,3,1
    Grey,4,1
    Grey,5,1
    Grey,6,1
    Grey,7,1
    Grey,8,1
    Green,3,1
    Green,4,1
    Green,5,1
    Green,6,1
    Green,7,1
    Green,8,1
    Green,9,1
    Green,10,1
    Green,11,1
    Blue,5,1
    Blue,6,1
    Blue,7,1
    Blue,8,1
    Blue,9,1
    Blue,10,1
    Blue,11,1
    Blue,12,1
    Blue,13,1
    Blue,14,1
    Gold,7,1
    Gold,8,1
    Gold,9,1
    Gold,10,1
    Gold,11,1
    Gold,12,1
    Gold,13,1
    Gold,14,1
    Gold,15,1
    Gold,16,1
    Gold,17,1
  drifts:
  - {file: rules.md, old: '| 3–11 |', new: '| 4–12 |'}
  - {file: cards.csv, old: 'Blue,14,', new: 'Green,14,'}
  - {file: cards.csv, old: 'Gold,17,', new: 'Gold,18,'}
- rules.md: |
    # Mice in the Attic
    A memory game for 2 to 6 players, ages 6 and up.

    ## What you get
    A deck of 54 cards. Forty-five are number cards: four of each number from zero to eight, and nine 9s.
    The remaining nine are power cards, three apiece of Peek, Swap and Dig Twice.

    ## Starting
    Everyone gets 4 cards in a face-down row and looks at the outer 2.

    ## On your turn
    Draw a card and either replace one of yours with it or throw it away. Power cards do what they say.
    If you think you have the lowest row, knock. Everybody else has 1 more turn.

    ## Counting up
    Add your four cards, replacing any power card from the deck.
    The lowest total after 5 rounds wins.
  cards.csv: |
    Card,How many,Effect
    0,4,
    1,4,
    2,4,
    3,4,
    4,4,
    5,4,
    6,4,
    7,4,
    8,4,
    9,9,
    Peek,3,Look at 1 of your cards
    Swap,3,Trade 1 card unseen
    Dig Twice,3,Draw up to 2 times
  drifts:
  - file: cards.csv
    old: "8,4,\n9,9,"
    new: "8,5,\n9,8,"
  - {file: rules.md, old: zero to eight, new: one to eight}
  - {file: rules.md, old: nine 9s, new: seven 9s}
- rules.md: |
    # Pantry Raid
    Players 2–5 / Age 7+ / Time 15 min

    ## Components
    60 bid cards (a set numbered 1–12 in each of the 5 player colours: Red, Blue, Green, Yellow, Black)

    12 Prize cards (8 Cheeses worth +1 to +8 and 4 Traps worth -1 to -4)

    ## Set-up
    Take the set in your colour. Shuffle the Prizes face down.

    ## Play
    Reveal 1 Prize. Everyone secretly picks 1 bid, and all are shown together.
    The highest bid takes a Cheese; the lowest takes a Trap. Equal bids cancel each other.

    ## End
    After 12 rounds, total your Prizes. The highest score wins.
  cards.csv: |
    Name,Set,Value
    Red 1,Red,1
    Red 2,Red,2
    Red 3,Red,3
    Red 4,Red,4
    Red 5,Red,5
    Red 6,Red,6
    Red 7,Red,7
    Red 8,Red,8
    Red 9,Red,9
    Red 10,Red,10
    Red 11,Red,11
    Red 12,Red,12
    Blue 1,Blue,1
    Blue 2,Blue,2
    Blue 3,Blue,3
    Blue 4,Blue,4
    Blue 5,Blue,5
    Blue 6,Blue,6
    Blue 7,Blue,7
    Blue 8,Blue,8
    Blue 9,Blue,9
    Blue 10,Blue,10
    Blue 11,Blue,11
    Blue 12,Blue,12
    Green 1,Green,1
    Green 2,Green,2
    Green 3,Green,3
    Green 4,Green,4
    Green 5,Green,5
    Green 6,Green,6
    Green 7,Green,7
    Green 8,Green,8
    Green 9,Green,9
    Green 10,Green,10
    Green 11,Green,11
    Green 12,Green,12
    Yellow 1,Yellow,1
    Yellow 2,Yellow,2
    Yellow 3,Yellow,3
    Yellow 4,Yellow,4
    Yellow 5,Yellow,5
    Yellow 6,Yellow,6
    Yellow 7,Yellow,7
    Yellow 8,Yellow,8
    Yellow 9,Yellow,9
    Yellow 10,Yellow,10
    Yellow 11,Yellow,11
    Yellow 12,Yellow,12
    Black 1,Black,1
    Black 2,Black,2
    Black 3,Black,3
    Black 4,Black,4
    Black 5,Black,5
    Black 6,Black,6
    Black 7,Black,7
    Black 8,Black,8
    Black 9,Black,9
    Black 10,Black,10
    Black 11,Black,11
    Black 12,Black,12
    Cheese +1,Prize,1
    Cheese +2,Prize,2
    Cheese +3,Prize,3
    Cheese +4,Prize,4
    Cheese +5,Prize,5
    Cheese +6,Prize,6
    Cheese +7,Prize,7
    Cheese +8,Prize,8
    Trap -1,Prize,-1
    Trap -2,Prize,-2
    Trap -3,Prize,-3
    Trap -4,Prize,-4
  drifts:
  - {file: rules.md, old: numbered 1–12, new: numbered 1–15}
  - {file: cards.csv, old: 'Trap -4,Prize,-4', new: 'Trap -5,Prize,-5'}
  - {file: cards.csv, old: 'Green 6,Green,6', new: 'Green 9,Green,9'}
- rules.md: |
    # Magpie
    The partnership bidding game for four.

    ## The deck
    Magpie uses 45 cards. The suits are Wheat, Rye, Oats and Barley; each contains a 1 and the numbers 5 to 14 (there are no 2s, 3s or 4s). One Magpie card completes the deck.

    ## Dealing
    Deal 10 cards to each player and 5 to the nest.

    ## Bidding
    Bids start at 70 and rise in fives to 120. The high bidder takes the nest, discards 5 cards and names trumps.

    ## Play
    Follow suit if able. The 1 is high, and the Magpie is the top trump.

    ## Scoring
    Each 5 counts 5, each 10 and 14 counts 10, and the Magpie counts 20.
    Bidders who fall short lose their bid. Game is 300.
  cards.csv: |
    Suit,Number,Counter points,Copies
    Wheat,1,0,1
    Wheat,5,5,1
    Wheat,6,0,1
    Wheat,7,0,1
    Wheat,8,0,1
    Wheat,9,0,1
    Wheat,10,10,1
    Wheat,11,0,1
    Wheat,12,0,1
    Wheat,13,0,1
    Wheat,14,10,1
    Rye,1,0,1
    Rye,5,5,1
    Rye,6,0,1
    Rye,7,0,1
    Rye,8,0,1
    Rye,9,0,1
    Rye,10,10,1
    Rye,11,0,1
    Rye,12,0,1
    Rye,13,0,1
    Rye,14,10,1
    Oats,1,0,1
    Oats,5,5,1
    Oats,6,0,1
    Oats,7,0,1
    Oats,8,0,1
    Oats,9,0,1
    Oats,10,10,1
    Oats,11,0,1
    Oats,12,0,1
    Oats,13,0,1
    Oats,14,10,1
    Barley,1,0,1
    Barley,5,5,1
    Barley,6,0,1
    Barley,7,0,1
    Barley,8,0,1
    Barley,9,0,1
    Barley,10,10,1
    Barley,11,0,1
    Barley,12,0,1
    Barley,13,0,1
    Barley,14,10,1
    ,Magpie,20,1
  drifts:
  - {file: rules.md, old: numbers 5 to 14, new: numbers 6 to 14}
  - {file: cards.csv, old: 'Oats,1,0', new: 'Oats,2,0'}
  - file: cards.csv
    old: "Rye,8,0,1\nRye,9,0,1"
    new: "Rye,8,0,2\nRye,9,0,0"
- rules.md: |
    # Yellow Jersey
    A racing card game for 2–4 riders aged 7+.

    ## Card list (66 cards)
    ### Distance cards (44)
    - 10 km: 10 cards
    - 20 km: 10 cards
    - 40 km: 8 cards
    - 60 km: 12 cards
    - 100 km: 4 cards

    ### Trouble cards (8)
    4x Puncture, 4x Headwind

    ### Remedy cards (14)
    7x Patch Kit, 7x Slipstream

    ## Set-up
    Deal 6 cards to each rider.

    ## Racing
    Draw 1, play 1. Trouble stops a rival until they play its Remedy. You may play no more than two 100 km cards in a stage.

    ## Scoring
    The stage ends when somebody reaches exactly 500 km. Score 1 point per km, and 200 for winning.
  cards.csv: |
    Title,Class,Km,Total
    10 km,Distance,10,10
    20 km,Distance,20,10
    40 km,Distance,40,8
    60 km,Distance,60,12
    100 km,Distance,100,4
    Puncture,Trouble,,4
    Headwind,Trouble,,4
    Patch Kit,Remedy,,7
    Slipstream,Remedy,,7
  drifts:
  - file: cards.csv
    old: "40,8\n60 km,Distance,60,12"
    new: "40,10\n60 km,Distance,60,10"
  - {file: cards.csv, old: '60 km,Distance,60', new: '80 km,Distance,80'}
  - {file: rules.md, old: '20 km: 10 cards', new: '20 km: 12 cards'}
- rules.md: |
    # Both Sides of the Street
    A shedding game, 2–4 players, 10 minutes.

    ## Components
    * 43 cards
        * 20 Amber houses: the odd numbers from 1 to 19, twice each
        * 20 Violet houses: the even numbers from 2 to 20, twice each
        * 3 Bridges
    * 24 penalty chips

    ## Set-up
    Deal 8 cards each and turn 1 up.

    ## Play
    Play a house within 3 of the top card, or draw 1. If you play the neighbouring number, go again.
    After a Bridge, anything may be played.

    ## Scoring
    When someone goes out, the others take 1 chip per card held. After 4 rounds the fewest chips wins.
  cards.csv: |
    Card ID,Colour,Value
    C01,Amber,1
    C02,Amber,1
    C03,Amber,3
    C04,Amber,3
    C05,Amber,5
    C06,Amber,5
    C07,Amber,7
    C08,Amber,7
    C09,Amber,9
    C10,Amber,9
    C11,Amber,11
    C12,Amber,11
    C13,Amber,13
    C14,Amber,13
    C15,Amber,15
    C16,Amber,15
    C17,Amber,17
    C18,Amber,17
    C19,Amber,19
    C20,Amber,19
    C21,Violet,2
    C22,Violet,2
    C23,Violet,4
    C24,Violet,4
    C25,Violet,6
    C26,Violet,6
    C27,Violet,8
    C28,Violet,8
    C29,Violet,10
    C30,Violet,10
    C31,Violet,12
    C32,Violet,12
    C33,Violet,14
    C34,Violet,14
    C35,Violet,16
    C36,Violet,16
    C37,Violet,18
    C38,Violet,18
    C39,Violet,20
    C40,Violet,20
    C41,Wild,Bridge
    C42,Wild,Bridge
    C43,Wild,Bridge
  drifts:
  - {file: rules.md, old: from 2 to 20, new: from 2 to 22}
  - {file: cards.csv, old: 'C08,Amber,7', new: 'C08,Amber,9'}
  - {file: rules.md, old: '19, twice each', new: '19, three times each'}
- rules.md: |
    # Kitchen Pecking Order
    Life is unfair for 4–8 players, ages 9+.

    ## Components
    57 cards. The staff are ranked from 1 (the Chef) to 10 (the Rat-catcher), and a card's rank is also the number of copies of it in the deck. Two Critics, which have no rank, make up the rest.

    ## Set-up
    Deal out the whole deck. Last round's loser gives their best 2 cards to the winner and gets any 2 back.

    ## Play
    Lead any number of cards of one rank. Others play the same number of a lower rank, or pass.
    For example, three 9s can be beaten by three 6s.
    Critics are wild.

    ## Scoring
    Score 1 point for every player who goes out after you.
    The first to 15 points wins.
  cards.csv: |
    Rank,Job,Cards
    1,Chef,1
    2,Sous-chef,2
    3,Saucier,3
    4,Baker,4
    5,Butcher,5
    6,Waiter,6
    7,Busser,7
    8,Peeler,8
    9,Dishwasher,9
    10,Rat-catcher,10
    ,Critic,2
  drifts:
  - file: cards.csv
    old: "Waiter,6\n7,Busser,7"
    new: "Waiter,7\n7,Busser,6"
  - {file: rules.md, old: to 10 (the, new: to 11 (the}
  - {file: rules.md, old: Two Critics, new: Three Critics}
- rules.md: |
    # The Archivist's Cat
    A duel of tricks. 2 players, ages 10+, 30 minutes.

    ## Components
    | Item | Quantity |
    |---|---|
    | Game cards (3 suits × 11 cards, strength 1–11) | 33 |
    | Reference cards | 2 |
    | Point tokens | 17 |

    The suits are Keys, Candles and Quills.

    ## Set-up
    Deal 13 cards each. Of the 7 left, turn 1 up to show trumps.

    ## Play
    Follow suit if you can; the higher card wins. The 1s, 5s and 7s have abilities printed on them.

    ## Scoring
    | Tricks won | Points |
    |---|---|
    | 0–3 | 6 |
    | 4–6 | 2 |
    | 7–9 | 6 |
    | 10–13 | 0 |

    The first to 21 points wins.
  cards.csv: |
    Suit,Strength,Ability,Qty
    Keys,1,Lead next,1
    Keys,2,,1
    Keys,3,,1
    Keys,4,,1
    Keys,5,Draw 1 and discard 1,1
    Keys,6,,1
    Keys,7,Worth 1 point,1
    Keys,8,,1
    Keys,9,,1
    Keys,10,,1
    Keys,11,,1
    Candles,1,Lead next,1
    Candles,2,,1
    Candles,3,,1
    Candles,4,,1
    Candles,5,Draw 1 and discard 1,1
    Candles,6,,1
    Candles,7,Worth 1 point,1
    Candles,8,,1
    Candles,9,,1
    Candles,10,,1
    Candles,11,,1
    Quills,1,Lead next,1
    Quills,2,,1
    Quills,3,,1
    Quills,4,,1
    Quills,5,Draw 1 and discard 1,1
    Quills,6,,1
    Quills,7,Worth 1 point,1
    Quills,8,,1
    Quills,9,,1
    Quills,10,,1
    Quills,11,,1
    Reference,,Scoring summary,2
  drifts:
  - {file: rules.md, old: strength 1–11, new: strength 0–10}
  - {file: rules.md, old: × 11 cards, new: × 12 cards}
  - {file: cards.csv, old: 'Quills,10,', new: 'Keys,10,'}
- rules.md: |
    # Stichbeet
    Für 3 bis 6 Personen ab 10 Jahren, Dauer ca. 30 Minuten

    ## Spielmaterial
    - 64 Spielkarten, davon:
      - 60 Zahlenkarten (jeweils mit den Werten 0 bis 11 in den 5 Farben Rot, Gelb, Grün, Blau und Lila)
      - 4 Maulwurf-Karten
    - 1 Wertungsblock

    ## Vorbereitung
    Jeder erhält 10 Karten und legt 1 davon als seine Unkrautfarbe aus.

    ## Spielablauf
    Es gibt keinen Bedienzwang. Jede nicht angespielte Farbe ist Trumpf. Eine 0 gewinnt nie.
    Wer einen Maulwurf spielt, gibt den Stich nach links weiter.

    ## Wertung
    Jede gewonnene Karte bringt 1 Punkt, Karten der Unkrautfarbe zählen ihren Wert minus. Gespielt werden 5 Runden.
  cards.csv: |
    Farbe;Wert;Anzahl
    Rot;0;1
    Rot;1;1
    Rot;2;1
    Rot;3;1
    Rot;4;1
    Rot;5;1
    Rot;6;1
    Rot;7;1
    Rot;8;1
    Rot;9;1
    Rot;10;1
    Rot;11;1
    Gelb;0;1
    Gelb;1;1
    Gelb;2;1
    Gelb;3;1
    Gelb;4;1
    Gelb;5;1
    Gelb;6;1
    Gelb;7;1
    Gelb;8;1
    Gelb;9;1
    Gelb;10;1
    Gelb;11;1
    Grün;0;1
    Grün;1;1
    Grün;2;1
    Grün;3;1
    Grün;4;1
    Grün;5;1
    Grün;6;1
    Grün;7;1
    Grün;8;1
    Grün;9;1
    Grün;10;1
    Grün;11;1
    Blau;0;1
    Blau;1;1
    Blau;2;1
    Blau;3;1
    Blau;4;1
    Blau;5;1
    Blau;6;1
    Blau;7;1
    Blau;8;1
    Blau;9;1
    Blau;10;1
    Blau;11;1
    Lila;0;1
    Lila;1;1
    Lila;2;1
    Lila;3;1
    Lila;4;1
    Lila;5;1
    Lila;6;1
    Lila;7;1
    Lila;8;1
    Lila;9;1
    Lila;10;1
    Lila;11;1
    ;Maulwurf;4
  drifts:
  - {file: rules.md, old: 0 bis 11, new: 1 bis 12}
  - file: cards.csv
    old: "Grün;4;1\nGrün;5;1"
    new: "Grün;4;2\nGrün;5;0"
  - {file: cards.csv, old: Lila;11;, new: Lila;12;}
- rules.md: |
    # Lass gut sein!
    Spieler: 2–6 · Alter: ab 8 Jahren · Dauer: 20 Minuten

    ## Inhalt
    Das Spiel enthält 55 Karten: Die Zahlen von eins bis sieben gibt es je siebenmal, dazu kommen sechs Faultiere. Außerdem liegen 70 Chips bei.

    ## Aufbau
    Mischt die Karten, verteilt an jeden 6 und deckt 1 auf.

    ## So wird gespielt
    Lege eine Karte ab, ziehe eine oder steige aus.
    Du darfst denselben Wert oder einen um 1 höheren legen.
    Ein Faultier passt auf die 7, und darauf folgt wieder die 1.

    ## Abrechnung
    Jeder Wert auf deiner Hand zählt einmal als Minuspunkte, ein Faultier zählt 10.
    Hat jemand 40 Minuspunkte, gewinnt, wer die wenigsten hat.
  cards.csv: |
    Nr,Karte,Minuspunkte
    1,1,1
    2,1,1
    3,1,1
    4,1,1
    5,1,1
    6,1,1
    7,1,1
    8,2,2
    9,2,2
    10,2,2
    11,2,2
    12,2,2
    13,2,2
    14,2,2
    15,3,3
    16,3,3
    17,3,3
    18,3,3
    19,3,3
    20,3,3
    21,3,3
    22,4,4
    23,4,4
    24,4,4
    25,4,4
    26,4,4
    27,4,4
    28,4,4
    29,5,5
    30,5,5
    31,5,5
    32,5,5
    33,5,5
    34,5,5
    35,5,5
    36,6,6
    37,6,6
    38,6,6
    39,6,6
    40,6,6
    41,6,6
    42,6,6
    43,7,7
    44,7,7
    45,7,7
    46,7,7
    47,7,7
    48,7,7
    49,7,7
    50,Faultier,10
    51,Faultier,10
    52,Faultier,10
    53,Faultier,10
    54,Faultier,10
    55,Faultier,10
  drifts:
  - {file: rules.md, old: eins bis sieben, new: eins bis sechs}
  - {file: rules.md, old: je siebenmal, new: je achtmal}
  - file: cards.csv
    old: "\n21,3,3"
    new: "\n21,4,4"
- rules.md: |
    # Le Mistral
    De 3 à 5 joueurs, à partir de 10 ans.

    ## Matériel
    56 cartes :
    - 40 cartes réparties en 4 familles (Vigne, Lavande, Blé, Figue), numérotées de 1 à 10 ;
    - 15 cartes Atout, numérotées de 1 à 15 ;
    - 1 carte Le Mistral.

    ## Mise en place
    À 4 joueurs, distribuez 13 cartes à chacun et laissez-en 4 au talon. À 3 joueurs, donnez-en 17 ; à 5, donnez-en 10.

    ## Déroulement
    Il faut fournir la famille demandée, sinon couper. Le Mistral dispense de fournir mais ne gagne jamais.

    ## Décompte
    Chaque pli vaut 1 point et chaque 10 remporté en vaut 3. La partie se joue en 60 points.
  cards.csv: |
    Nom,Famille,Valeur
    1 de Vigne,Vigne,1
    2 de Vigne,Vigne,2
    3 de Vigne,Vigne,3
    4 de Vigne,Vigne,4
    5 de Vigne,Vigne,5
    6 de Vigne,Vigne,6
    7 de Vigne,Vigne,7
    8 de Vigne,Vigne,8
    9 de Vigne,Vigne,9
    10 de Vigne,Vigne,10
    1 de Lavande,Lavande,1
    2 de Lavande,Lavande,2
    3 de Lavande,Lavande,3
    4 de Lavande,Lavande,4
    5 de Lavande,Lavande,5
    6 de Lavande,Lavande,6
    7 de Lavande,Lavande,7
    8 de Lavande,Lavande,8
    9 de Lavande,Lavande,9
    10 de Lavande,Lavande,10
    1 de Blé,Blé,1
    2 de Blé,Blé,2
    3 de Blé,Blé,3
    4 de Blé,Blé,4
    5 de Blé,Blé,5
    6 de Blé,Blé,6
    7 de Blé,Blé,7
    8 de Blé,Blé,8
    9 de Blé,Blé,9
    10 de Blé,Blé,10
    1 de Figue,Figue,1
    2 de Figue,Figue,2
    3 de Figue,Figue,3
    4 de Figue,Figue,4
    5 de Figue,Figue,5
    6 de Figue,Figue,6
    7 de Figue,Figue,7
    8 de Figue,Figue,8
    9 de Figue,Figue,9
    10 de Figue,Figue,10
    Atout 1,Atout,1
    Atout 2,Atout,2
    Atout 3,Atout,3
    Atout 4,Atout,4
    Atout 5,Atout,5
    Atout 6,Atout,6
    Atout 7,Atout,7
    Atout 8,Atout,8
    Atout 9,Atout,9
    Atout 10,Atout,10
    Atout 11,Atout,11
    Atout 12,Atout,12
    Atout 13,Atout,13
    Atout 14,Atout,14
    Atout 15,Atout,15
    Le Mistral,,
  drifts:
  - {file: rules.md, old: de 1 à 15, new: de 1 à 16}
  - {file: cards.csv, old: '7 de Figue,Figue,7', new: '8 de Figue,Figue,8'}
  - {file: rules.md, old: de 1 à 10, new: de 2 à 11}
- rules.md: |
    # La Marmite déborde
    2 à 8 joueurs – dès 8 ans – 15 minutes

    ## Contenu de la boîte
    Le jeu compte 24 jetons et 49 cartes, dont 40 cartes Nombre : trois exemplaires de chaque valeur de 2 à 9, huit cartes de valeur 10, quatre de valeur 0 et quatre de valeur -10.
    S'y ajoutent 9 cartes Action (5 « Demi-tour » et 4 « Coup double »).

    ## Préparation
    Chacun reçoit 5 cartes et 3 jetons.

    ## Tour de jeu
    Posez 1 carte, annoncez le nouveau total, puis piochez.
    Demi-tour inverse le sens ; Coup double oblige le suivant à poser 2 cartes.

    ## Fin de partie
    Qui annonce 11, 22, 33 ou 44 perd 1 jeton. Qui atteint 55 en perd un aussi et termine la manche.
    Le dernier à posséder un jeton l'emporte.
  cards.csv: |
    Carte;Type;Exemplaires
    2;Nombre;3
    3;Nombre;3
    4;Nombre;3
    5;Nombre;3
    6;Nombre;3
    7;Nombre;3
    8;Nombre;3
    9;Nombre;3
    10;Nombre;8
    -10;Nombre;4
    0;Nombre;4
    Demi-tour;Action;5
    Coup double;Action;4
  drifts:
  - file: cards.csv
    old: "9;Nombre;3\n10;Nombre;8"
    new: "9;Nombre;4\n10;Nombre;7"
  - {file: rules.md, old: de 2 à 9, new: de 1 à 9}
  - {file: cards.csv, old: -10;, new: -5;}
- rules.md: |
    # La Sobremesa
    Para 2 o 4 jugadores, a partir de 8 años.

    ## Componentes
    Una baraja de cuarenta cartas con cuatro palos: Soles, Jarras, Remos y Olivos. Cada palo tiene diez cartas, numeradas del 1 al 7 y del 10 al 12; no hay ochos ni nueves.

    ## Preparación
    Reparte 3 cartas a cada jugador y descubre 1 para marcar el triunfo.

    ## Cómo se juega
    No es obligatorio seguir el palo. Gana el triunfo más alto o, si no hay, la carta más alta del palo de salida.
    Tras cada baza, todos roban 1 carta.

    ## Puntuación
    El 1 vale 11 puntos; el 3, 10; el 12, 4; el 11, 3; y el 10, 2.
    Gana quien reúna al menos 61 de los 120 puntos.
  cards.csv: |
    Palo,Número,Puntos
    Soles,1,11
    Soles,2,0
    Soles,3,10
    Soles,4,0
    Soles,5,0
    Soles,6,0
    Soles,7,0
    Soles,10,2
    Soles,11,3
    Soles,12,4
    Jarras,1,11
    Jarras,2,0
    Jarras,3,10
    Jarras,4,0
    Jarras,5,0
    Jarras,6,0
    Jarras,7,0
    Jarras,10,2
    Jarras,11,3
    Jarras,12,4
    Remos,1,11
    Remos,2,0
    Remos,3,10
    Remos,4,0
    Remos,5,0
    Remos,6,0
    Remos,7,0
    Remos,10,2
    Remos,11,3
    Remos,12,4
    Olivos,1,11
    Olivos,2,0
    Olivos,3,10
    Olivos,4,0
    Olivos,5,0
    Olivos,6,0
    Olivos,7,0
    Olivos,10,2
    Olivos,11,3
    Olivos,12,4
  drifts:
  - {file: rules.md, old: del 1 al 7, new: del 1 al 8}
  - {file: cards.csv, old: 'Remos,7,', new: 'Remos,8,'}
  - {file: rules.md, old: tiene diez cartas, new: tiene doce cartas}
- rules.md: |
    # Rastro de Domingo
    3-5 jugadores | 10+ | 40 minutos

    ## Contenido
    * 28 cartas de Puesto (con valores del 3 al 30, una de cada)
    * 52 cartas de Billete:
      * 10 de valor 0
      * 20 de valor 10
      * 12 de valor 50
      * 6 de valor 100
      * 4 de valor 200

    ## Preparación
    Retira 4 Puestos sin mirarlos. Cada jugador empieza con 2 Billetes de 0, 4 de 10 y 1 de 50; el resto forma la banca.

    ## Subastas
    Descubre 1 Puesto. Todos pujan boca abajo y el mejor postor paga al jugador de su izquierda.
    Cada 6 subastas, quien tenga menos Puestos cobra el Billete más alto de la banca.

    ## Final
    Suma tus Puestos. Cada escalera de 3 o más da 15 puntos extra. Gana el total más alto.
  cards.csv: |
    Nombre,Tipo,Valor,Cantidad
    Puesto 3,Puesto,3,1
    Puesto 4,Puesto,4,1
    Puesto 5,Puesto,5,1
    Puesto 6,Puesto,6,1
    Puesto 7,Puesto,7,1
    Puesto 8,Puesto,8,1
    Puesto 9,Puesto,9,1
    Puesto 10,Puesto,10,1
    Puesto 11,Puesto,11,1
    Puesto 12,Puesto,12,1
    Puesto 13,Puesto,13,1
    Puesto 14,Puesto,14,1
    Puesto 15,Puesto,15,1
    Puesto 16,Puesto,16,1
    Puesto 17,Puesto,17,1
    Puesto 18,Puesto,18,1
    Puesto 19,Puesto,19,1
    Puesto 20,Puesto,20,1
    Puesto 21,Puesto,21,1
    Puesto 22,Puesto,22,1
    Puesto 23,Puesto,23,1
    Puesto 24,Puesto,24,1
    Puesto 25,Puesto,25,1
    Puesto 26,Puesto,26,1
    Puesto 27,Puesto,27,1
    Puesto 28,Puesto,28,1
    Puesto 29,Puesto,29,1
    Puesto 30,Puesto,30,1
    Billete de 0,Billete,0,10
    Billete de 10,Billete,10,20
    Billete de 50,Billete,50,12
    Billete de 100,Billete,100,6
    Billete de 200,Billete,200,4
  drifts:
  - {file: rules.md, old: del 3 al 30, new: del 3 al 32}
  - file: cards.csv
    old: "50,12\nBillete de 100,Billete,100,6"
    new: "50,11\nBillete de 100,Billete,100,7"
  - {file: cards.csv, old: 'de 200,Billete,200', new: 'de 500,Billete,500'}
