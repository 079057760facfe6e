# Published card files in text formats that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

- repository: blackwood/tern
  commit: bedd96a2a56d52527f5d9a32b1d53bed3f4a7f8f
  path: data.csv
  language: en
  made_for: squib
  total: 61
  names: [Wild Tern, Tern on a Dime, Common Tern]
  printed: [stand in for any card, from your Flock, Burn 3 Terns]
  not_printed: []
- repository: adamkovesdi/bwloveletter
  commit: 1bba7bf38d95cd90ce55af89bec48c374f55a411
  path: data.csv
  language: hu
  made_for: squib
  total: 8
  names: [Kém, Szobalány, Király]
  printed: [Tippeld meg egy játékos, A kisebb kiesik, Önmagadra is alkalmazható]
  not_printed: [.svg, whitehatspy, broadhead-arrow]
  pictures: 8
- repository: anithri/band_apart
  commit: c884c9acbec428516bb1643305e1e53034debc47
  path: primary_cards.csv
  language: en
  made_for: squib
  total: 108
  names: [Ms. Belle Bayer, Seamus Rippin, Helen Vandervort]
  printed: ['Favorite song: Invisible Sun', Score Two victory points, Bank this card after recruiting]
  not_printed: [.svg, avatars/, light_yellow]
  pictures: 40
- repository: avengerpenguin/legacy
  commit: 33722fd70a0da627b932010de7ba15c127dc1b59
  path: data/deck-2-growth.csv
  language: en
  made_for: squib
  total: 108
  names: [Challenge]
  printed: [A challenge appears, 8 or more Strength, must lose 5 Magic]
  not_printed: [.svg, life-in-the-balance, ability_text]
  pictures: 1
- repository: avengerpenguin/legacy
  commit: 33722fd70a0da627b932010de7ba15c127dc1b59
  path: data/agendas.csv
  language: en
  made_for: squib
  total: 30
  names: [Reveal Magic Agenda, Reveal Shadow Agenda, Reveal Wealth Agenda]
  printed: [a secret Magic agenda, known as a Cleric, if you are a Scholar]
  not_printed: [.svg, cloak-dagger, ability_text]
  pictures: 1
- repository: davidoliviersaban/hackNslash
  commit: 39d7cce4d638f6b98669dde6ea85ab924a4a8756
  path: src/resources/bestiary.csv
  language: fr
  made_for: squib
  total: 9
  names: [Goblin, Slime, Wolf Rider]
  printed: [Arrive toujours par paire, Frappe les 3 cases, Invoque 1 gobelin]
  not_printed: []
- repository: duelyst-tcg/duelyst-tcg.github.io
  commit: 29206c12337d71e38fe238d8d4f0adbf1942b021
  path: tools/generator/assets/configs/cards.json
  language: en
  made_for: html
  total: 923
  names: [Argeon Highmayne, Storm Kage, Arcane Devourer]
  printed: [Minion nearby your General, your Spells deals damage, next Minion you summon]
  not_printed: [.png, assets/img, <br/>, '**']
  pictures: 923
- repository: alexsroth/hidz
  commit: 56c014a3871f1f16e0ba23986de2cff3cab07701
  path: card-data.csv
  language: en
  made_for: squib
  total: 5
  names: [Sniffing Keys, Labor Day in LA, Los Angeles]
  printed: [I tell them no, if it never happened, send it to the afterlife]
  not_printed: []
- repository: Timmerman73/Cards
  commit: 177295772e0a08f1860cc966519702d8c92b3573
  path: input/pirategame/pirategame.json
  language: en
  made_for: python
  total: 132
  printed: []
  not_printed: [.png]
  pictures: 13
- repository: vaemendis/hccd
  commit: 0e8cd6c3347e60e80789555f030aa05391790814
  path: examples/example-full/character.csv
  language: en
  made_for: hccd
  total: 20
  names: [Alien, Crying Man, Wolf]
  printed: [Lorem ipsum dolor sit amet, Sed ut perspiciatis, sint occaecat cupidatat]
  not_printed: [.png, alien-stare, wolf-head]
  pictures: 20
- repository: tgrunnagle/playing-card-gen
  commit: 4ae091c5524cfa7736e7be263f77a12767758134
  path: example/local_assets/example.csv
  language: en
  made_for: python
  total: 4
  names: [Druid, Fighter, Cutthroat]
  printed: [Lorem ipsum dolor sit amet, has a different format, sed do eiusmod tempor]
  not_printed: [.png, no_art, '{{']
  pictures: 3
- repository: eldstal/cardcinogen
  commit: 67c8bfe7e06306056a7e9675f5c5a3d2841c3004
  path: fluxx/cards/actions.json
  language: en
  made_for: python
  total: 5
  names: [Everybody Gets 1, Take Another Turn, 'Draw 3, play 2 of them']
  printed: [Set your hand aside, You decide who gets what, Discard the third]
  not_printed: []
- repository: eldstal/cardcinogen
  commit: 67c8bfe7e06306056a7e9675f5c5a3d2841c3004
  path: fluxx/cards/keepers.json
  language: en
  made_for: python
  total: 2
  names: [The Toaster, The News]
  printed: [The Toaster, The News]
  not_printed: [.png]
  pictures: 2
- repository: dat-boris/card_maker
  commit: 0e41fd8dce3365534f8aaeba295f35451d946dae
  path: example_game/content.yaml
  language: en
  made_for: html
  total: 65
  names: [Teddy Bear, McDonalds]
  printed: [Makes you secure, Makes you feel hungry, your food diet]
  not_printed: [layout.html, pexels.com, ensure count print]
- repository: encrypt94/mkmunch
  commit: aec5b72308d041db771b208a351316f8d5df513e
  path: deck.example.yml
  language: en
  made_for: html
  total: 2
  names: [Noname, Uber cool name]
  printed: [Everything is awesome, Uber cool name]
  not_printed: [nopic]
- repository: bennidhamma/caf-card-gen
  commit: c47e265eff1f7d582224d649baf91d61711af4d6
  path: src/cards.csv
  language: en
  made_for: svg
  total: 1
  names: [Theater for Climate Justice]
  printed: [use theater and spectacle, 'Through plays, skits', How to practice]
  not_printed: ['#e6e6e6', '##', '**']
- repository: HelloIAmRomain/TimeLine
  commit: ead5ee1980b1984045d158ebc77090ec794b5135
  path: cartes.csv
  language: fr
  made_for: app
  total: 151
  names: [William Wallace, Leonard de Vinci, La Bible]
  printed: [age de Bronze, Traite de Tordesillas, democratie athenienne]
  not_printed: [.jpg, Banque Image]
  pictures: 149
- repository: Aleszp/Sawannopoly
  commit: 9bcc2bbc43a8a0beefbfe068526fad7cd067bb5f
  path: data/karty.csv
  language: pl
  made_for: app
  total: 8
  printed: [chodziło trochę owadów, Twoje stado głoduje, wielki dług wdzięczności]
  not_printed: ['#TYP', '#ŁATWA', '#DLA']
- repository: creepyLANguy/MechsAndMagesPrototype
  commit: fd4b865981df4bac584acf0b5d90768d4b5fac0c
  path: Cards.csv
  language: en
  made_for: app
  total: 57
  names: [Mule, Fawn, Black#50]
  printed: [Neutral, Heal, Shun]
  not_printed: []
- repository: slnovak/cards-against-humanity
  commit: f5678ff2efb34b2c50a3be6bdd6ea233e96d6c4f
  path: data/cards.yml
  language: en
  made_for: app
  total: 632
  printed: [A moment of silence, A time travel paradox, Harry Potter and the Chamber]
  not_printed: [white_card, black_card]
- repository: alinlupu/cards-game-rotales
  commit: 711f5840f71b81d5ea1d9aedca33f8bbfa34adc9
  path: src/cards.csv
  language: ro
  made_for: app
  total: 22
  printed: []
  not_printed: [.png, assets/]
  pictures: 22
- repository: genichiro22/elecla
  commit: 7d528a14fb6b3a591accb2e69fa28d7414b9cb26
  path: src/cards.yaml
  language: en
  made_for: app
  total: 2
  names: [Lhollmach of the Strength, Leyghoulle of the Forgotten]
  printed: [of the Strength, of the Forgotten]
  not_printed: []
- repository: Zentennen/card_game
  commit: 0fcd7cf672c22cd645f21fe417118dc2904b8347
  path: cards.json
  language: en
  made_for: rust
  total: 95
  names: [Sun Spirit, Minotaur Horde, Paracelsus]
  printed: [Damage this card, When an Elemental card uses, ability that spends supply]
  not_printed: [flavor_text]
