"""The words with which rulebooks in English, German, French and Spanish list their components.

They are in lower case and without accents. A regular plural need not be listed.
"""


def _words(*groups: str) -> frozenset[str]:
    return frozenset(" ".join(groups).split())


# Kinds of piece.
CARDS = _words("card karte karten spielkarten carte carta tarjeta naipe")
TILES = _words("tile plattchen kachel kacheln tuile loseta")
TOKENS = _words(
    "token chit counter marker chip coin marke marken munze munzen jeton marqueur ficha marcador moneda",
)
OTHER_PIECES = _words(
    "board mat dice cube meeple pawn miniature figure standee disc bag booklet rulebook manual sheet pad",
    "screen track slot space point page player minute round colour color sleeve spielplan tableau tableaus",
    "wurfel figur figuren stein steine anleitung spieler punkt punkte farben plateau pion figurine livret",
    "joueur couleur sac face tablero dado cubo peon peones jugador jugadores punto",
)
HARDWARE = _words("board rulebook pawn meeple spielplan anleitung plateau livret pion tablero")
"""Things that only a list of components would count."""
ACCESSORIES = _words("back sleeve box holder stand tray")
DECKS = _words("deck pack pile stack stapel kartensatz paquet pioche mazo baraja")
BATCHES = _words("pairs paare paires pares parejas dutzend douzaine douzaines docena docenas")
SETS = _words("set satz lot")
COPIES = _words(
    "copy copies pcs piece stk stuck exemplar exemplare mal exemplaire fois copia unidad unidades ejemplar",
)
TOTALS = _words("total altogether overall all sum subtotal insgesamt gesamt summe tout")
DIFFERENT = _words("different unique distinct verschieden unterschiedlich diferente distinto unico")
DESIGNS = _words("designs titles motive disenos")
A_DESIGN = _words("one uno una kind design sorte motiv modele")
"""What follows "each" where a share is of every card by name."""
TYPES = _words("types kinds varieties arten typen sorten sortes tipos clases")

LINKS = {
    "en": _words("the a an of and or by its their"),
    "de": _words("der die das des dem den von vom und oder nach ein eine einem einer"),
    "fr": _words("le la les l de d du des et ou un une a"),
    "es": _words("el la los las de del y e o un una"),
}
"""Words that only join others."""
AND = _words("and plus und sowie et y & +")
HARMLESS = _words(
    "playing custom printed printable illustrated double single sided size sized poker tarot bridge mini",
    "large small square main pool type set exactly full shared beautiful standard doppelseitig gross klein",
    "quadratisch illustriert recto verso illustre grand petit carre jouer ilustrado doble cara grande",
    "pequeno tipo typ composition breakdown distribution playable jouable jugable spielbar original fully",
    "themed colorful beautifully individual assorted various handmade handcrafted crafted colourful",
    "imprimer decouper imprimir recortar ausdrucken ausschneiden also somit donc",
    "gorgeous lovely stunning fun exciting physical paper these shuffled csv json yaml yml xlsx tsv pdf",
)
"""Words that describe cards without picking some of them out."""
SOME_ONLY = _words(
    "starting starter start basic base extra bonus special blank promo spare additional optional advanced",
    "other normal regular more new remaining sonder blanko zusatzlich depart vierge supplementaire inicial",
    "especial",
)
"""Words that pick out part of a deck."""
SPARES = _words("blank spare promo replacement blanko ersatz vierge repuesto")
"""Words for the cards that come in a box but are no part of its decks."""
ABSTRACT = _words("action move resource phase option ability effect aktion rohstoff ressource accion recurso")
"""A few of these are more often steps or kinds than cards, as in "There are three actions"."""
COMPLETE = _words("complete full entire whole standard komplett complet completo")
STARTING = _words("starting starter start initial opening depart inicial")
AIDS = _words(
    "reference aid summary help helper overview rule score scoring cheat ubersicht spielhilfe hilfe regel",
    "aide resume regle ayuda referencia resumen regla tracker reminder",
)
"""Words for the cards that only explain a game, which its data seldom holds."""
DECK_NUMBER = "deck number"
"""Stands for the noun of "Deck 2". No rulebook can have it as one word."""
NUMBERED = _words(
    "level lvl tier age era stage rank value act chapter phase season stufe zeitalter wert niveau valeur",
    "nivel valor fase cost",
) | {DECK_NUMBER}
"""Words that take a number as part of a name."""
STEPS = ("level", "tier", "age", "era", "stufe", "niveau", "nivel")
"""What a deck that is called only by a figure may be."""
NAMES = _words("name title type nom titre nombre titulo titel typ tipo")
GROUPS = _words("side faction player team owner seite fraktion spieler camp joueur bando faccion jugador")
"""Columns that share a deck out among the players."""
KINDS = _words(
    "type category kind class suit colour color faction rarity rank family deck back typ art kategorie",
    "farbe categorie couleur famille tipo categoria clase palo familia subtype subcategory supertype",
    "element pile stapel pioche mazo",
)
"""Columns that sort cards into kinds."""
SORTS = _words(
    "types kinds categories suits colours colors classes sets groups varieties arten typen sorten farben",
    "sortes couleurs familles tipos clases palos colores",
)
"""What is counted in "3 types of cards"."""
FILE_WORDS = _words(
    "data stats list sheet table export final generated master info db feuille feuil tabelle hoja blatt",
    "database liste lista",
)
QUANTITY = _words(
    "qty quantity count number amount no num nr frequency occurrence haufigkeit",
    "anzahl menge quantite qte nombre nb cantidad numero cant",
)
ROW_COPIES = _words("count copies qty quantity anzahl quantite cantidad exemplaires copias nb nbre")

IN_ENGLISH = {
    word: names[0]
    for names in map(
        str.split,
        [
            *(
                "red rot rouge rojo",
                "blue blau bleu azul",
                "green grun vert verde",
                "yellow gelb jaune amarillo",
            ),
            *("black schwarz noir negro", "white weiss blanc blanco", "purple lila violett violet morado"),
            *("event ereignis evenement evento", "action aktion accion", "attack angriff attaque ataque"),
            *(
                "defense verteidigung defensa",
                "character charakter personnage personaje",
                "hero held heros heroe",
            ),
            *("item gegenstand objet objeto", "monster monstre monstruo", "spell zauber sort hechizo"),
            *("weapon waffe arme arma", "resource rohstoff ressource recurso", "role rolle rol"),
            *(
                "building gebaude batiment edificio",
                "treasure schatz tresor tesoro",
                "enemy gegner ennemi enemigo",
            ),
            *("quest quete", "mission auftrag mision", "location ort lieu lugar", "question frage pregunta"),
            *("trap falle piege trampa", "threat bedrohung menace amenaza", "power pouvoir poder"),
            *("answer antwort reponse respuesta", "goal ziel objectif objetivo", "unit einheit unite unidad"),
            *("creature kreatur criatura", "equipment ausrustung equipement equipo", "number zahl numero"),
            *("challenge herausforderung defi desafio reto", "skill fahigkeit competence habilidad"),
            *(
                "artifact artefakt artefact artefacto",
                "potion trank pocion",
                "curse fluch malediction maldicion",
            ),
            *("ally verbundeter verbundete allie aliado", "armor rustung armure armadura"),
            *(
                "contract vertrag contrat contrato",
                "order bestellung commande pedido",
                "tool werkzeug outil herramienta",
            ),
            *("ingredient zutat ingrediente", "recipe rezept recette receta", "clue hinweis indice pista"),
            *(
                "suspect verdachtiger verdachtige sospechoso",
                "ship schiff navire barco",
                "room raum salle sala",
            ),
            *("money geld argent dinero", "weather wetter meteo clima", "reaction reaktion reaccion"),
            *("movement bewegung mouvement deplacement movimiento", "technology technologie tecnologia"),
            *("project projekt projet proyecto", "disaster katastrophe catastrophe desastre"),
            *("leader anfuhrer lider", "loot beute butin botin", "encounter begegnung rencontre encuentro"),
            *("reward belohnung recompense recompensa", "upgrade verbesserung amelioration mejora"),
            *("relic relikt relique reliquia", "support unterstutzung soutien apoyo", "healing heilung soin"),
        ],
    )
    for word in names[1:]
}
"""The commonest names of kinds of card."""
ONLY_NUMBERED = _words(
    "number numbered numeric numerical zahl nummeriert numero numerote numerotee numerado numerada numerica"
)
"""What a rulebook or its data calls the cards that only have a number."""
SYNONYMS = tuple(
    map(
        _words,
        [
            "level lvl tier stufe niveau nivel",
            "goal objective",
            "starting starter",
            "enemy foe",
            "aid reference",
            "joker wild comodin",
            "item object",
            " ".join(ONLY_NUMBERED),
        ],
    )
)
SUITS = _words("suit color farbe couleur palo")
FACE_VALUES = _words("value rank number wert zahl valeur rang valor numero nom nombre")
COLOURS = _words("red blue green yellow black white purple orange brown pink gray")
FACES = _words("side face seite cara lado")
"""Columns in which a piece may have a row for each of its two faces."""
BACK_ROWS = _words("back backs backface backside cardback ruckseite kartenruckseite verso reverso dorso")
"""Types of the rows that only hold the design of the cards' backs."""
BACKS = _words("back reverse rear upgraded flipped ruckseite verso dos reverso dorso")

# Sections.
COMPONENTS = _words(
    "component content material spielmaterial inhalt spielinhalt komponenten bestandteile zubehor",
    "lieferumfang materiel contenu composant componente contenido materiales",
)
SUPPLIES = _words(
    "equipment piece part box included need needed inventory composition distribution breakdown count",
    "manifest structure requirement schachtel verteilung zusammensetzung element boite repartition pieza",
    "elemento caja composicion distribucion",
)
"""These head a list of components only among general words, as in "What is in the box"."""
MAKE_UP = _words("composition distribution breakdown zusammensetzung verteilung composicion distribucion")
"""With a noun for cards, these head a list of components whatever else the heading says."""
PRICES = _words("cost price kosten preis cout prix coste precio")
WORTH = PRICES | _words(
    "point score scoring worth value reward income recipe crafting goal win hand starting money damage",
    "punkte wertung valeur puntos puntuacion",
)
"""Near one of these, a figure beside a card's name is more likely its worth, or what a player needs."""
ABOUT_CARDS = _words(
    "game type list overview summary in what s is you will ll to play inside base full spiel arten typen",
    "ubersicht jeu liste dans juego tipo lista en management system",
)
"""General words in a heading about the cards."""
EXPANSIONS = _words("expansion erweiterung extension")
ASIDES = EXPANSIONS | _words(
    "example variant changelog history faq errata todo roadmap sample beispiel variante wishlist exemple",
    "ejemplo",
)
FEATURES = _words("feature highlight glance")
"""Headings under which a README sums its game up."""
CHAPTERS = _words(
    "rule basic instruction note detail mechanic concept feature stat statistic regel regle regla",
    "file number spec specification download asset status content",
)
"""Plural headings that name no cards."""
PLAY = _words(
    "setup setting up preparation preparing turn round phase scoring score winning victory end hand",
    "gameplay playing dealing starting cost reward limit aufbau spielaufbau vorbereitung spielvorbereitung",
    "spielablauf ablauf zug runde wertung spielende place installation deroulement tour manche decompte fin",
    "preparacion turno ronda puntuacion desarrollo final combo combination strategy tip",
    "deckbuilding",
)
ON_THE_TABLE = _words(
    "market area zone markt marche mercado scenario difficulty trading combat started start layout shop"
)
"""Headings of a part of the table or of play, unless they are in the list of components."""
DECK_BUILDING = _words("building construction constructing suggested recommended your rules restrictions")
MODES = _words("solo mode booster modus modo")
OPENING = _words(
    "introduction overview goal objective aim object credit story einleitung spielziel ziel spielidee but",
    "objectif presentation apercu introduccion objetivo",
)

# Sentences.
INSTRUCTIONS = _words(
    "draw drawn deal dealt take play discard keep get gain receive reveal pass choose pick select place",
    "placed put pay spend give collect remove removed return flip add lay make build form create start",
    "construct assemble bring",
    "begin lose look use draws deals takes plays discards keeps gets gains receives reveals chooses picks",
    "places puts pays starts zieht ziehe ziehen erhalt erhalten bekommt nimmt nimm nehmen legt lege legen",
    "verteilt verteile verteilen bildet piochez piochent recoit recoivent prend prenez distribuez distribue",
    "distribuer placez placer posez retirez formez roba roban robar recibe reciben toma tomar reparte",
    "reparten repartir coloca colocar descarta retira forma",
)
ALTERS = _words(
    "make build form create construct assemble bring choose select remove removed add bildet formez retirez",
    "retira forma",
)
"""After one of these, a deck is what the players have made of it."""
SUPPOSING = _words(
    "if when whenever unless until after once instead example suppose wenn falls sobald beispiel si lorsque",
    "quand exemple cuando ejemplo",
)
MODALS = _words("may can must should could darf kann muss peut doit puede debe")
BOUNDS = _words(
    "least most than maximum minimum max min about approximately around roughly typically usually mindestens",
    "hochstens maximal etwa moins environ menos maximo minimo aproximadamente",
)
LEFT_OVER = _words("hand remaining left remain ubrig reste restante mano queda quedan")
CONDITIONS = SUPPOSING | MODALS | BOUNDS | LEFT_OVER
NOT_THIS_GAME = _words("originally previously formerly inspired unlike would eventually planned someday")
"""A sentence with one of these is about another game, or about this one at another time."""
SHORTER = _words("short shorter quick quicker longer solo first beginner introductory player")
"""As in "for a short game" and "in a 2-player game"."""
EACH = _words(
    "each per every apiece je pro jede jeder jedem jedes jeweils par chaque chacun chacune por cada",
)
LABEL_ENDS = _words(
    "that which with for to in on at from are is were used showing numbered divided split representing",
    "including as not across worth so mit fur zu zum im auf aus sind werden davon avec pour en dans sur qui",
    "about along together you they where whose can",
    "sont dont numerotees reparties representant au con para que son numeradas divididas repartidas sin",
)
CONTAINS = _words(
    "contain containing include including consist consisting comprise comprising composed made come feature",
    "has have hold use find played enthalt enthalten besteht bestehend umfasst beinhaltet hat gespielt",
    "contient comprend comporte compose composee constitue joue contiene incluye consta compone",
    "compuesto compuesta tiene juega trae formado formada cuenta comprised using featuring compte",
    "offers provides ships consisted umfassen bestehen gibt contiennent contienen incluyen dispone",
)
ARE = _words("is are were ist sind wird werden est sont se son esta estan")
SHUFFLES = _words(
    "shuffle shuffling mischt mische mischen melangez melanger melange baraja barajar barajad barajan mezcla",
    "mezclar mezclan",
)
SHUFFLED = _words("shuffled gemischt melangees")
DIVIDED = _words(
    "divided split break broken aufgeteilt unterteilt reparties divisees divididas repartidas dividen"
)
EXCLUDING = _words("no without excluding except counting minus ohne sans sin")
NEGATIONS = EXCLUDING | _words("non not anti nicht kein keine hors sauf excepto")
ONLY = _words("only just nur seulement solo")
THESE = _words("this these them davon ces estas ellas")
OF_WHICH = _words(
    "which including into namely davon darunter dont cuales entre incluyendo divididas reparties"
)
BEFORE_A_FIGURE = _words("exactly currently now also only just up with aus mit in en au avec con por")
NEEDS = _words("need requires require gehoren benotigt braucht faut necessite necesitan necesita")
IN = _words("in on im auf dans sur en")
BEFORE_A_PLACE = _words("the a your their play front der dem la le les el las los")
IN_PLAY = _words("hand mano remaining left ubrig restantes face more fewer less")
LIMITS = _words("maximum minimum max min maximal maximo minimo")
OWN = _words("own eigen propre propio")
SHARED = _words("share shared single common communal gemeinsam commun compartido")
ROLES = _words("character hero role faction class leader")
PLAYERS = _words("player spieler joueur jugador")
THERE_ARE = (
    *("there are", "there is", "il y a", "il existe"),
    *("you will find", "you ll find", "findest du", "findet ihr", "vous trouverez", "encontraras"),
    *("es gibt", "gibt es", "im spiel sind", "enthalten sind"),
    *("hay", "existen", "se tienen", "se usan", "se utilizan"),
)
WHOLE_GAME = _words(
    "game kartenspiel grundspiel basisspiel microgame nanogame box kit set edition spiel schachtel jeu boite",
    "juego caja",
)
COLLECTIONS = _words("collection repo repository project pdf prototype sammlung coleccion")
DEFINITE = _words("the die den der les las los")
EVERY = _words("all alle these diese ces estas")
RESULTS = _words("making giving producing totalling totaling soit ergibt")
FROM = _words("from vom von aus")
SOME_OF_THEM = _words(
    "you they that from highest lowest most best dealt drawn remaining left played chosen revealed top"
)
"""After one of these, "the 3 Fish cards" are only three that play has picked out."""
