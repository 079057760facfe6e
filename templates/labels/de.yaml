# The labels that pnpress prints, from English to German. The translations are model-written.
labels:
  # Cards
  "Cost **{cost}**": "Kosten **{cost}**"
  "{part} of {parts}": "{part} von {parts}"

  # Sheet margins
  "Sheet {number} of {total}": "Bogen {number} von {total}"
  "Sheet {number} of {total}, fronts": "Bogen {number} von {total}, Vorderseiten"
  "Sheet {number} of {total}, backs": "Bogen {number} von {total}, Rückseiten"
  "Print at 100%": "Mit 100 % drucken"
  "Print at 100%, flip on the long edge": "Mit 100 % drucken, an der langen Kante wenden"
  "Print at 100%, flip on the short edge": "Mit 100 % drucken, an der kurzen Kante wenden"
  "Fold on the dashed line, glue, then cut from the front":
    "An der gestrichelten Linie falten, kleben, dann von vorn schneiden"

  # Posters
  "{count} board": "{count} Spielplan"
  "{count} boards": "{count} Spielpläne"
  "Board": "Spielplan"
  "{name}, back": "{name}, Rückseite"
  "Glue {name} over this flap": "{name} über diese Lasche kleben"
  "{size}, on {count} sheets": "{size}, auf {count} Bögen"
  "Cut each sheet from mark to mark, and leave its flaps on.":
    "Jeden Bogen von Marke zu Marke schneiden; die Laschen bleiben dran."
  "Start with A1, and work along each row in turn.": "Mit A1 beginnen und Reihe für Reihe vorgehen."
  "Glue each sheet over the flaps beside it, with its edge at the tips of the arrows.":
    "Jeden Bogen auf die Laschen seiner Nachbarn kleben, mit der Kante an den Pfeilspitzen."

  # Amounts
  "{count} card": "{count} Karte"
  "{count} cards": "{count} Karten"
  "{count} sleeved card": "{count} Karte in Hülle"
  "{count} sleeved cards": "{count} Karten in Hüllen"
  "{count} tuck box": "{count} Faltschachtel"
  "{count} tuck boxes": "{count} Faltschachteln"
  "{count} token": "{count} Marker"
  "{count} tokens": "{count} Marker"
  "{count} tile": "{count} Plättchen"
  "{count} tiles": "{count} Plättchen"
  "{count} marker": "{count} Marker"
  "{count} markers": "{count} Marker"
  "{count} counter": "{count} Zählmarker"
  "{count} counters": "{count} Zählmarker"
  "{count} piece": "{count} Teil"
  "{count} pieces": "{count} Teile"
  "{count} player": "{count} Spieler"
  "{count} players": "{count} Spieler"

  # The guide
  "What to print": "Was zu drucken ist"
  "File": "Datei"
  "Holds": "Inhalt"
  "Sheets": "Bögen"
  "Sides": "Seiten"
  "Print on": "Material"
  "Both": "Beidseitig"
  "One": "Einseitig"
  "Card stock": "Karton"
  "Paper": "Papier"
  "In all": "Insgesamt"
  "{card} card, {paper} paper": "{card} Karton, {paper} Papier"
  "long edge": "langen Kante"
  "short edge": "kurzen Kante"
  "Check the scale": "Maßstab prüfen"
  "Print on {paper} at **Actual size** (100%), never Fit to page. Start with this page, and measure the ruler: it must be `50 mm` long.":
    "Drucke auf {paper} in **tatsächlicher Größe** (100 %), nie an die Seite angepasst. Beginne mit dieser Seite und miss das Lineal nach: Es muss `50 mm` lang sein."
  "A 50 mm ruler": "Ein Lineal von 50 mm"
  "Test both sides": "Beide Seiten testen"
  "Print pages 1 and 2 of **{file}** on one sheet of plain paper, double-sided, flipping on the **{edge}**.":
    "Drucke die Seiten 1 und 2 von **{file}** beidseitig auf ein Blatt Normalpapier, gewendet an der **{edge}**."
  "Hold it up to a light. The marks on the two sides should meet, to within a millimetre.":
    "Halte das Blatt gegen das Licht. Die Marken beider Seiten sollten sich auf einen Millimeter genau decken."
  "Backs upside down? Change the flip edge. Shifted? Print the page from `pnpress calibrate`, and build again with the `--back-offset` that it gives.":
    "Stehen die Rückseiten kopf? Wende an der anderen Kante. Sind sie verschoben? Drucke die Seite von `pnpress calibrate` und erstelle alles neu mit dem `--back-offset`, den sie angibt."
  "Fold and glue": "Falten und kleben"
  "Score each sheet on its fold line, fold it with the print outwards, and glue it. Let it dry under a weight before you cut.":
    "Rille jeden Bogen an der Falzlinie, falte ihn mit dem Druck nach außen und klebe ihn. Lass ihn vor dem Schneiden beschwert trocknen."
  "Fold the booklet": "Das Heft falten"
  "Print **{files}** on both sides, flipping on the **{edge}**. Stack the sheets in order, fold them down the middle, and staple the fold.":
    "Drucke **{files}** beidseitig, gewendet an der **{edge}**. Lege die Bögen der Reihe nach aufeinander, falte sie in der Mitte und hefte den Falz."
  "Stock and sleeves": "Karton und Hüllen"
  "Stock": "Karton"
  "Use matt **card stock of 250–300 g/m²**, or the heaviest that your printer takes. Tokens and boards last longer glued to thick card.":
    "Nimm matten **Karton mit 250–300 g/m²** oder den schwersten, den dein Drucker einzieht. Marker und Spielpläne halten auf dicke Pappe geklebt länger."
  "**Sleeves:** {count} for cards of {size} mm.": "**Hüllen:** {count} für Karten mit {size} mm."
  "With a spare playing card in each, plain paper will do.":
    "Mit einer übrigen Spielkarte in jeder Hülle genügt Normalpapier."
  "Cut in this order": "In dieser Reihenfolge schneiden"
  "A sheet cut along its length, then across, into cards":
    "Ein Bogen, erst längs und dann quer in Karten geschnitten"
  "Work from the fronts, with a steel ruler and a sharp knife. Line the ruler up on a pair of marks.":
    "Schneide von der Vorderseite, mit Stahllineal und scharfem Messer. Lege das Lineal an einem Markenpaar an."
  "Make the **long cuts** first, from mark to mark. Stop short of the paper’s edge, so that the margin holds the sheet together.":
    "Mache zuerst die **Längsschnitte**, von Marke zu Marke. Höre vor der Papierkante auf, damit der Rand den Bogen zusammenhält."
  "Make the **cross cuts** next, the inner ones first and the two outer ones last.":
    "Mache dann die **Querschnitte**, zuerst die inneren und zuletzt die beiden äußeren."
  "With a guillotine, make the inner long cuts, then cut the outer strips across by their marks and the middle one against them. Trim the outer edges last.":
    "Mit einem Hebelschneider machst du die inneren Längsschnitte, teilst dann die äußeren Streifen an ihren Marken und den mittleren nach ihrem Maß. Die Außenkanten kommen zuletzt."
  "Credits": "Mitwirkende"

  # Rulebooks and score pads
  "Contents": "Inhalt"
  "Notes": "Notizen"
  "page {page}": "Seite {page}"
  "Total": "Summe"
  "Name": "Name"
  "Count": "Anzahl"
  "Text": "Text"
  "Type": "Typ"
  "Cost": "Kosten"

  # Certificates
  "Date": "Datum"
  "Secretary": "Schriftführung"
  "Award": "Auszeichnung"
  "Goes to": "Geht an"
  "Presented to": "Verliehen an"
  "Named below": "Siehe unten"
  "Most awards": "Die meisten Auszeichnungen"
  "{names}, with {count}": "{names}, mit {count}"
  "Ballot": "Stimmzettel"
  "Write a name under each award. The most votes wins it.":
    "Schreibe unter jede Auszeichnung einen Namen. Die meisten Stimmen gewinnen."

  # Tuck boxes
  "Box {number} of {total}: {contents}": "Schachtel {number} von {total}: {contents}"
  "Print on card at 100%. Score the dashed lines, cut round the solid one, and fold each crease away from the print. Glue the long tab inside the far side. Fold in the two white flaps, then the hatched panel, and glue the base over it.":
    "Mit 100 % auf Karton drucken. Gestrichelte Linien rillen, an der durchgezogenen ausschneiden, vom Druck weg falten. Die lange Lasche innen an die Gegenseite kleben. Die zwei weißen Klappen und das schraffierte Feld einfalten, den Boden daraufkleben."
  "cut": "Schnitt"
  "fold": "Falz"
  "This must measure 50 mm": "Dies muss 50 mm lang sein"
  "Cards": "Karten"
  "GLUE": "KLEBEN"
  "Version {version}": "Version {version}"

  # Virtual tables
  "Your hand": "Deine Hand"
  "Draw": "Ziehen"
  "Deal": "Geben"
  "Discard": "Ablage"
  "Shuffle": "Mischen"
  "Reshuffle": "Einmischen"
  "Recall": "Sammeln"
  "Turn over": "Umdrehen"
  "Lay out": "Auslegen"
  "Clear": "Abräumen"

common words:
  # Common titles of decks and documents
  "Deck": "Kartenstapel"
  "Tokens": "Marker"
  "Tiles": "Plättchen"
  "Rules": "Regeln"
  "Rulebook": "Spielanleitung"
  "Reference": "Übersicht"
  "Guide": "Bastelanleitung"
  "Awards": "Auszeichnungen"
  "Certificates": "Urkunden"
  "Score pad": "Wertungsblock"
  "Errata": "Errata"

  # Common headings of stats and tables
  "Attack": "Angriff"
  "Defence": "Verteidigung"
  "Defense": "Verteidigung"
  "Health": "Leben"
  "Power": "Stärke"
  "Strength": "Kraft"
  "Damage": "Schaden"
  "Armour": "Rüstung"
  "Armor": "Rüstung"
  "Speed": "Tempo"
  "Range": "Reichweite"
  "Level": "Stufe"
  "Points": "Punkte"
  "Value": "Wert"
  "Weight": "Gewicht"
  "Rarity": "Seltenheit"
  "Duration": "Dauer"
  "Effect": "Effekt"
  "Players": "Spieler"
  "Roll": "Wurf"
  "Result": "Ergebnis"
