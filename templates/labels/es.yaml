# The labels that pnpress prints, from English to Spanish. The translations are model-written.
labels:
  # Cards
  "Cost **{cost}**": "Coste **{cost}**"
  "{part} of {parts}": "{part} de {parts}"

  # Sheet margins
  "Sheet {number} of {total}": "Hoja {number} de {total}"
  "Sheet {number} of {total}, fronts": "Hoja {number} de {total}, anversos"
  "Sheet {number} of {total}, backs": "Hoja {number} de {total}, reversos"
  "Print at 100%": "Imprimir al 100 %"
  "Print at 100%, flip on the long edge": "Imprimir al 100 %, voltear por el borde largo"
  "Print at 100%, flip on the short edge": "Imprimir al 100 %, voltear por el borde corto"
  "Fold on the dashed line, glue, then cut from the front":
    "Doblar por la línea discontinua, pegar y cortar por el anverso"

  # Posters
  "{count} board": "{count} tablero"
  "{count} boards": "{count} tableros"
  "Board": "Tablero"
  "{name}, back": "{name}, reverso"
  "Glue {name} over this flap": "Pega {name} sobre esta solapa"
  "{size}, on {count} sheets": "{size}, en {count} hojas"
  "Cut each sheet from mark to mark, and leave its flaps on.":
    "Corta cada hoja de marca a marca, sin quitar las solapas."
  "Start with A1, and work along each row in turn.": "Empieza por A1 y avanza fila por fila."
  "Glue each sheet over the flaps beside it, with its edge at the tips of the arrows.":
    "Pega cada hoja sobre las solapas vecinas, con el borde en la punta de las flechas."

  # Amounts
  "{count} card": "{count} carta"
  "{count} cards": "{count} cartas"
  "{count} sleeved card": "{count} carta con funda"
  "{count} sleeved cards": "{count} cartas con funda"
  "{count} tuck box": "{count} caja"
  "{count} tuck boxes": "{count} cajas"
  "{count} token": "{count} ficha"
  "{count} tokens": "{count} fichas"
  "{count} tile": "{count} loseta"
  "{count} tiles": "{count} losetas"
  "{count} marker": "{count} marcador"
  "{count} markers": "{count} marcadores"
  "{count} counter": "{count} contador"
  "{count} counters": "{count} contadores"
  "{count} piece": "{count} pieza"
  "{count} pieces": "{count} piezas"
  "{count} player": "{count} jugador"
  "{count} players": "{count} jugadores"

  # The guide
  "What to print": "Qué imprimir"
  "File": "Archivo"
  "Holds": "Contenido"
  "Sheets": "Hojas"
  "Sides": "Caras"
  "Print on": "Soporte"
  "Both": "Dos"
  "One": "Una"
  "Card stock": "Cartulina"
  "Paper": "Papel"
  "In all": "En total"
  "{card} card, {paper} paper": "{card} de cartulina, {paper} de papel"
  "long edge": "borde largo"
  "short edge": "borde corto"
  "Check the scale": "Comprobar la escala"
  "Print on {paper} at **Actual size** (100%), never Fit to page. Start with this page, and measure the ruler: it must be `50 mm` long.":
    "Imprime en {paper} a **tamaño real** (100 %), sin ajustar a la página. Empieza por esta página y mide la regla: debe medir `50 mm`."
  "A 50 mm ruler": "Una regla de 50 mm"
  "Test both sides": "Probar las dos caras"
  "Print pages 1 and 2 of **{file}** on one sheet of plain paper, double-sided, flipping on the **{edge}**.":
    "Imprime las páginas 1 y 2 de **{file}** a doble cara en una hoja normal, volteando por el **{edge}**."
  "Hold it up to a light. The marks on the two sides should meet, to within a millimetre.":
    "Mírala al trasluz. Las marcas de las dos caras deben coincidir, con un milímetro de margen."
  "Backs upside down? Change the flip edge. Shifted? Print the page from `pnpress calibrate`, and build again with the `--back-offset` that it gives.":
    "¿Reversos al revés? Cambia el borde de volteo. ¿Desplazados? Imprime la página de `pnpress calibrate` y vuelve a generar todo con el `--back-offset` que indique."
  "Fold and glue": "Doblar y pegar"
  "Score each sheet on its fold line, fold it with the print outwards, and glue it. Let it dry under a weight before you cut.":
    "Marca cada hoja por la línea de pliegue, dóblala con lo impreso hacia fuera y pégala. Déjala secar bajo un peso antes de cortar."
  "Fold the booklet": "Doblar el cuadernillo"
  "Print **{files}** on both sides, flipping on the **{edge}**. Stack the sheets in order, fold them down the middle, and staple the fold.":
    "Imprime **{files}** a doble cara, volteando por el **{edge}**. Apila las hojas en orden, dóblalas por la mitad y grapa el pliegue."
  "Stock and sleeves": "Cartulina y fundas"
  "Stock": "Cartulina"
  "Use matt **card stock of 250–300 g/m²**, or the heaviest that your printer takes. Tokens and boards last longer glued to thick card.":
    "Usa **cartulina mate de 250–300 g/m²**, o la más gruesa que admita tu impresora. Las fichas y los tableros duran más pegados sobre cartón."
  "**Sleeves:** {count} for cards of {size} mm.": "**Fundas:** {count} para cartas de {size} mm."
  "With a spare playing card in each, plain paper will do.":
    "Con un naipe de sobra en cada una, basta con papel normal."
  "Cut in this order": "Cortar en este orden"
  "A sheet cut along its length, then across, into cards":
    "Una hoja cortada en cartas, a lo largo y luego a lo ancho"
  "Work from the fronts, with a steel ruler and a sharp knife. Line the ruler up on a pair of marks.":
    "Trabaja por el anverso, con una regla de acero y una cuchilla afilada. Alinea la regla con un par de marcas."
  "Make the **long cuts** first, from mark to mark. Stop short of the paper’s edge, so that the margin holds the sheet together.":
    "Haz primero los **cortes a lo largo**, de marca a marca. Detente antes del borde, para que el margen mantenga unida la hoja."
  "Make the **cross cuts** next, the inner ones first and the two outer ones last.":
    "Haz después los **cortes a lo ancho**, primero los interiores y al final los dos exteriores."
  "With a guillotine, make the inner long cuts, then cut the outer strips across by their marks and the middle one against them. Trim the outer edges last.":
    "Con guillotina, haz los cortes largos interiores; luego corta las tiras exteriores por sus marcas y la central guiándote por ellas. Recorta los bordes al final."
  "Credits": "Créditos"

  # Rulebooks and score pads
  "Contents": "Índice"
  "Notes": "Notas"
  "page {page}": "página {page}"
  "Total": "Total"
  "Name": "Nombre"
  "Count": "Cantidad"
  "Text": "Texto"
  "Type": "Tipo"
  "Cost": "Coste"

  # Certificates
  "Date": "Fecha"
  "Secretary": "Secretaría"
  "Award": "Premio"
  "Goes to": "Se concede a"
  "Presented to": "Entregado a"
  "Named below": "Véase abajo"
  "Most awards": "Más premios"
  "{names}, with {count}": "{names}, con {count}"
  "Ballot": "Papeleta"
  "Write a name under each award. The most votes wins it.":
    "Escribe un nombre bajo cada premio. Gana el más votado."

  # Tuck boxes
  "Box {number} of {total}: {contents}": "Caja {number} de {total}: {contents}"
  "Print on card at 100%. Score the dashed lines, cut round the solid one, and fold each crease away from the print. Glue the long tab inside the far side. Fold in the two white flaps, then the hatched panel, and glue the base over it.":
    "Imprimir en cartulina al 100 %. Marcar las líneas discontinuas, cortar por la continua y doblar hacia atrás. Pegar la pestaña larga dentro del lado opuesto. Plegar las dos solapas blancas y el panel rayado, y pegar la base encima."
  "cut": "corte"
  "fold": "pliegue"
  "This must measure 50 mm": "Esto debe medir 50 mm"
  "Cards": "Cartas"
  "GLUE": "PEGAR"
  "Version {version}": "Versión {version}"

  # Virtual tables
  "Your hand": "Tu mano"
  "Draw": "Robar"
  "Deal": "Repartir"
  "Discard": "Descarte"
  "Shuffle": "Barajar"
  "Reshuffle": "Rebarajar"
  "Recall": "Recoger"
  "Turn over": "Voltear"
  "Lay out": "Desplegar"
  "Clear": "Quitar"

common words:
  # Common titles of decks and documents
  "Deck": "Mazo"
  "Tokens": "Fichas"
  "Tiles": "Losetas"
  "Rules": "Reglas"
  "Rulebook": "Reglamento"
  "Reference": "Ayuda de juego"
  "Guide": "Guía"
  "Awards": "Premios"
  "Certificates": "Diplomas"
  "Score pad": "Hoja de puntuación"
  "Errata": "Fe de erratas"

  # Common headings of stats and tables
  "Attack": "Ataque"
  "Defence": "Defensa"
  "Defense": "Defensa"
  "Health": "Vida"
  "Power": "Poder"
  "Strength": "Fuerza"
  "Damage": "Daño"
  "Armour": "Armadura"
  "Armor": "Armadura"
  "Speed": "Velocidad"
  "Range": "Alcance"
  "Level": "Nivel"
  "Points": "Puntos"
  "Value": "Valor"
  "Weight": "Peso"
  "Rarity": "Rareza"
  "Duration": "Duración"
  "Effect": "Efecto"
  "Players": "Jugadores"
  "Roll": "Tirada"
  "Result": "Resultado"
