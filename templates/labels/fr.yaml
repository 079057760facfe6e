# The labels that pnpress prints, from English to French. The translations are model-written.
labels:
  # Cards
  "Cost **{cost}**": "Coût **{cost}**"
  "{part} of {parts}": "{part} sur {parts}"

  # Sheet margins
  "Sheet {number} of {total}": "Feuille {number} sur {total}"
  "Sheet {number} of {total}, fronts": "Feuille {number} sur {total}, rectos"
  "Sheet {number} of {total}, backs": "Feuille {number} sur {total}, versos"
  "Print at 100%": "Imprimer à 100 %"
  "Print at 100%, flip on the long edge": "Imprimer à 100 %, retourner sur le bord long"
  "Print at 100%, flip on the short edge": "Imprimer à 100 %, retourner sur le bord court"
  "Fold on the dashed line, glue, then cut from the front":
    "Plier sur les pointillés, coller, puis découper côté recto"

  # Posters
  "{count} board": "{count} plateau"
  "{count} boards": "{count} plateaux"
  "Board": "Plateau"
  "{name}, back": "{name}, verso"
  "Glue {name} over this flap": "Collez {name} sur ce rabat"
  "{size}, on {count} sheets": "{size}, sur {count} feuilles"
  "Cut each sheet from mark to mark, and leave its flaps on.":
    "Coupez chaque feuille de repère à repère, en gardant ses rabats."
  "Start with A1, and work along each row in turn.":
    "Commencez par A1, puis avancez rangée par rangée."
  "Glue each sheet over the flaps beside it, with its edge at the tips of the arrows.":
    "Collez chaque feuille sur les rabats voisins, son bord à la pointe des flèches."

  # Amounts
  "{count} card": "{count} carte"
  "{count} cards": "{count} cartes"
  "{count} sleeved card": "{count} carte sous protège-carte"
  "{count} sleeved cards": "{count} cartes sous protège-cartes"
  "{count} tuck box": "{count} étui"
  "{count} tuck boxes": "{count} étuis"
  "{count} token": "{count} jeton"
  "{count} tokens": "{count} jetons"
  "{count} tile": "{count} tuile"
  "{count} tiles": "{count} tuiles"
  "{count} marker": "{count} marqueur"
  "{count} markers": "{count} marqueurs"
  "{count} counter": "{count} pion"
  "{count} counters": "{count} pions"
  "{count} piece": "{count} pièce"
  "{count} pieces": "{count} pièces"
  "{count} player": "{count} joueur"
  "{count} players": "{count} joueurs"

  # The guide
  "What to print": "Quoi imprimer"
  "File": "Fichier"
  "Holds": "Contenu"
  "Sheets": "Feuilles"
  "Sides": "Faces"
  "Print on": "Support"
  "Both": "Recto verso"
  "One": "Recto"
  "Card stock": "Papier cartonné"
  "Paper": "Papier"
  "In all": "Total"
  "{card} card, {paper} paper": "{card} en carton, {paper} en papier"
  "long edge": "bord long"
  "short edge": "bord court"
  "Check the scale": "Vérifier l’échelle"
  "Print on {paper} at **Actual size** (100%), never Fit to page. Start with this page, and measure the ruler: it must be `50 mm` long.":
    "Imprimez sur {paper} en **taille réelle** (100 %), sans ajuster à la page. Commencez par cette page et mesurez la règle : elle doit faire `50 mm`."
  "A 50 mm ruler": "Une règle de 50 mm"
  "Test both sides": "Tester le recto verso"
  "Print pages 1 and 2 of **{file}** on one sheet of plain paper, double-sided, flipping on the **{edge}**.":
    "Imprimez les pages 1 et 2 de **{file}** recto verso sur une feuille ordinaire, en retournant sur le **{edge}**."
  "Hold it up to a light. The marks on the two sides should meet, to within a millimetre.":
    "Regardez-la à contre-jour. Les repères des deux faces doivent coïncider au millimètre près."
  "Backs upside down? Change the flip edge. Shifted? Print the page from `pnpress calibrate`, and build again with the `--back-offset` that it gives.":
    "Versos à l’envers ? Changez de bord. Décalés ? Imprimez la page de `pnpress calibrate`, puis recommencez avec le `--back-offset` qu’elle indique."
  "Fold and glue": "Plier et coller"
  "Score each sheet on its fold line, fold it with the print outwards, and glue it. Let it dry under a weight before you cut.":
    "Rainez chaque feuille sur sa ligne de pli, pliez-la impression vers l’extérieur et collez-la. Laissez sécher sous un poids avant de découper."
  "Fold the booklet": "Plier le livret"
  "Print **{files}** on both sides, flipping on the **{edge}**. Stack the sheets in order, fold them down the middle, and staple the fold.":
    "Imprimez **{files}** recto verso, en retournant sur le **{edge}**. Empilez les feuilles dans l’ordre, pliez-les au milieu et agrafez le pli."
  "Stock and sleeves": "Carton et protège-cartes"
  "Stock": "Carton"
  "Use matt **card stock of 250–300 g/m²**, or the heaviest that your printer takes. Tokens and boards last longer glued to thick card.":
    "Prenez du **papier cartonné mat de 250–300 g/m²**, ou le plus épais que votre imprimante accepte. Jetons et plateaux durent plus longtemps collés sur du carton épais."
  "**Sleeves:** {count} for cards of {size} mm.": "**Protège-cartes :** {count} pour des cartes de {size} mm."
  "With a spare playing card in each, plain paper will do.":
    "Avec une carte à jouer glissée dans chacun, du papier ordinaire suffit."
  "Cut in this order": "Découper dans cet ordre"
  "A sheet cut along its length, then across, into cards":
    "Une feuille découpée en cartes, en long puis en travers"
  "Work from the fronts, with a steel ruler and a sharp knife. Line the ruler up on a pair of marks.":
    "Travaillez côté recto, avec une règle en acier et une lame affûtée. Alignez la règle sur une paire de repères."
  "Make the **long cuts** first, from mark to mark. Stop short of the paper’s edge, so that the margin holds the sheet together.":
    "Faites d’abord les **coupes en long**, de repère à repère. Arrêtez-vous avant le bord, pour que la marge maintienne la feuille."
  "Make the **cross cuts** next, the inner ones first and the two outer ones last.":
    "Faites ensuite les **coupes en travers**, celles du milieu d’abord et les deux extérieures en dernier."
  "With a guillotine, make the inner long cuts, then cut the outer strips across by their marks and the middle one against them. Trim the outer edges last.":
    "Au massicot, faites les coupes en long intérieures, puis recoupez les bandes extérieures sur leurs repères et celle du milieu d’après elles. Rognez les bords en dernier."
  "Credits": "Crédits"

  # Rulebooks and score pads
  "Contents": "Sommaire"
  "Notes": "Notes"
  "page {page}": "page {page}"
  "Total": "Total"
  "Name": "Nom"
  "Count": "Nombre"
  "Text": "Texte"
  "Type": "Type"
  "Cost": "Coût"

  # Certificates
  "Date": "Date"
  "Secretary": "Secrétaire"
  "Award": "Prix"
  "Goes to": "Décerné à"
  "Presented to": "Remis à"
  "Named below": "Voir ci-dessous"
  "Most awards": "Le plus de prix"
  "{names}, with {count}": "{names}, avec {count}"
  "Ballot": "Bulletin de vote"
  "Write a name under each award. The most votes wins it.":
    "Écrivez un nom sous chaque prix. Le plus cité l’emporte."

  # Tuck boxes
  "Box {number} of {total}: {contents}": "Boîte {number} sur {total} : {contents}"
  "Print on card at 100%. Score the dashed lines, cut round the solid one, and fold each crease away from the print. Glue the long tab inside the far side. Fold in the two white flaps, then the hatched panel, and glue the base over it.":
    "Imprimer sur carton à 100 %. Rainer les pointillés, découper le trait plein, plier vers l’arrière. Coller la longue languette dans le côté opposé. Replier les deux rabats blancs, puis le panneau hachuré, et coller le fond dessus."
  "cut": "coupe"
  "fold": "pli"
  "This must measure 50 mm": "Ceci doit mesurer 50 mm"
  "Cards": "Cartes"
  "GLUE": "COLLE"
  "Version {version}": "Version {version}"

  # Virtual tables
  "Your hand": "Votre main"
  "Draw": "Piocher"
  "Deal": "Donner"
  "Discard": "Défausse"
  "Shuffle": "Mélanger"
  "Reshuffle": "Rebattre"
  "Recall": "Ramasser"
  "Turn over": "Retourner"
  "Lay out": "Étaler"
  "Clear": "Ranger"

common words:
  # Common titles of decks and documents
  "Deck": "Paquet"
  "Tokens": "Jetons"
  "Tiles": "Tuiles"
  "Rules": "Règles"
  "Rulebook": "Livret de règles"
  "Reference": "Aide de jeu"
  "Guide": "Guide"
  "Awards": "Prix"
  "Certificates": "Diplômes"
  "Score pad": "Bloc de score"
  "Errata": "Errata"

  # Common headings of stats and tables
  "Attack": "Attaque"
  "Defence": "Défense"
  "Defense": "Défense"
  "Health": "Vie"
  "Power": "Puissance"
  "Strength": "Force"
  "Damage": "Dégâts"
  "Armour": "Armure"
  "Armor": "Armure"
  "Speed": "Vitesse"
  "Range": "Portée"
  "Level": "Niveau"
  "Points": "Points"
  "Value": "Valeur"
  "Weight": "Poids"
  "Rarity": "Rareté"
  "Duration": "Durée"
  "Effect": "Effet"
  "Players": "Joueurs"
  "Roll": "Jet"
  "Result": "Résultat"
