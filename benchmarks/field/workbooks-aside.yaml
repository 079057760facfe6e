# Published card workbooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.

- repository: SafetyMollusc/Imporium
  commit: 2401e0a1917c3d380e54de76b59ff499e0e663f7
  path: imporium-cards/res/imporium_recipe_cards.xlsx
  language: en
  made_for: squib
  total: 54
  names: [Bouquet of Bemusement, Sword of Suffering, Gassy Giant]
  printed: [You cut me deep, destroy target laboratory component, Add two imps per player]
  not_printed: [.png, ../Graphics/Cards/, res/art]
  pictures: 34
- repository: SafetyMollusc/Imporium
  commit: 2401e0a1917c3d380e54de76b59ff499e0e663f7
  path: imporium-cards/res/imporium_event_cards.xlsx
  language: en
  made_for: squib
  total: 6
  names: [Reversed Polarity, Rubber Shortage, Gassy Giant]
  printed: [Two imps escape, return to the portal, loses one tube card]
  not_printed: [Event_Card_Name, Event_Description]
- repository: davidoliviersaban/pokemon-cardgame
  commit: 958d6f08114e530ac5185b29585193e380016efa
  path: src/resources/Boss.xlsx
  language: fr
  made_for: squib
  total: 14
  names: [Racaillou, Voltorbe, Grotadmorv]
  printed: [Boul'Armure, Acidarmure, Puredpois]
  not_printed: [.png, -RFVF]
  pictures: 13
- repository: darioturco/cart-game
  commit: 69fc28e06fc5d48b8a6f4999e17aa014c94a0fb5
  path: Cartas.xlsx
  language: es
  made_for: app
  total: 745
  names: [Paladin del dragon blanco, Defensor de roca, Exodia]
  printed: [descartar toda tu mano, duplica su poder, vos votas 3 cartas]
  not_printed: [youtube.com, Lugar 399]
