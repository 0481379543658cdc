### Machine-made translation.

## The phone’s page

phone-calling = Buscando la mesa…
phone-reconnecting = Sin conexión con la mesa. Reintentando…
phone-ask-code = ¿Cuál es el código de la mesa?
phone-join = Ir a la mesa
phone-try-again = Reintentar
phone-gone = El anfitrión cerró esta mesa. Si abre otra, tendrá un código nuevo.
phone-replaced = Abierto en otro lugar
phone-replaced-about = Tu asiento se juega ahora desde otra pestaña u otro teléfono.
phone-play-here = Jugar aquí
phone-removed = El anfitrión liberó tu asiento
phone-ask-name = ¿Cómo te llamas?
phone-watch = Solo mirar
phone-watching = Estás mirando.
phone-watching-free-seat = Estás mirando. Para ocupar el asiento libre, pide su enlace al dueño de la mesa.
phone-take-seat = Sentarme
phone-change-seat = Cambiar nombre o asiento
phone-waiting = Esperando a los demás
phone-waiting-for-host = Esperando al anfitrión
phone-code = Código:
phone-you = Tú
phone-board = El tablero
phone-players = Los jugadores
phone-hand = Tus cartas
phone-no-cards = No tienes cartas.
phone-next = Otra opción
phone-wait = ¡Alto!
phone-back = Ya estoy aquí
phone-log = Jugadas
phone-pieces = Fichas
phone-seats = Asientos
phone-each-card = Carta a carta
phone-last-table = La última mesa
phone-gave-up = Dejó el asiento
phone-lobby = Mesas
phone-new-table = Nueva mesa
phone-timer = Tiempo para decidir
phone-make = Crear la mesa
phone-pass-on = Envía este enlace a los jugadores.
phone-manage = Administrar mesa
phone-close-table = No admitir a más
phone-open-table = Admitir a más
phone-forget = Quitar de esta lista

phone-no-timer = Sin límite
phone-timer-of = { $seconds } s por decisión
phone-release = Liberar asiento: { $colour }
phone-sit = Ser { $name }
phone-taken = { $colour } está ocupado
phone-you-win = ¡Ganas tú!
phone-cup-gain = { $place } en esta partida: +{ $points }
phone-you-both-win = ¡Ganas con { $name }!
phone-move = Mover
phone-only-move-coming = Tu única jugada se hará enseguida.
phone-only-move-or-card = O toca una carta.
phone-tap-or-hold = Toca para mover o mantén para ver antes.
phone-tap-to-play = Toca el botón grande para jugarla.
phone-card-quoted = La carta: “{ $line }”
phone-answer = ¡{ $card }!
# Words in the cards’ names that may be too long for a narrow card, with a hyphen where each can break.
phone-long-words = Desper-tador Terre-moto Remo-lino
phone-stand-in = Una máquina juega por ti hasta que vuelvas.
phone-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
phone-piece = { $name }: { $place }
phone-piece-why = { $name }: { $place } ({ $why })
phone-from-goal = a { $steps } de la meta
phone-from-end = a { $steps } del final del pasillo
phone-place = { $place ->
    [rear] cuarto del fondo
    [front] cuarto del frente
    [left] cuarto izquierdo
    [right] cuarto derecho
    [hall1] sala interior
    [hall2] sala exterior
    [prison] en la cárcel
    [goal] en la meta
    [yard] en casa
   *[other] en el circuito
}

phone-threat-bomb = ¡{ $name } te bombardea!
phone-threat-arrest = ¡{ $name } te arresta!
phone-threat-theft = ¡{ $name } te roba!
phone-threat-capture = ¡{ $name } te come!
phone-threat-other = ¡{ $name } te ataca!

## Settings and reactions

phone-react = Reaccionar
phone-settings = Ajustes
phone-sound = Sonido
phone-sound-about = Solo suena lo que todos ven, así que no delata ninguna carta.
phone-reactions = Reacciones
phone-reactions-about = Mira y oye las risas, quejas y aplausos de los demás. Toca tu cara para reaccionar.
phone-only-move = Mover por mí
phone-only-move-about = Si solo hay una jugada, se hace tras un momento. Cualquier toque la detiene.
phone-laugh = Risa
phone-groan = Queja
phone-applause = Aplauso
phone-reacted = { $name }: { $reaction }

## The lobby

phone-read-rules = Leer las reglas
phone-share = Compartir enlace
phone-copied = Enlace copiado. Pégalo en un mensaje para los jugadores.
phone-which-game = ¿Qué juego?
phone-who-plays = ¿Quién juega?
phone-needs-person = Al menos un asiento debe ser para una persona.
phone-add-seat = Añadir un asiento
phone-needs-players = Este juego necesita { $count } jugadores.
phone-length = Unos { $minutes } min con { $players } jugadores
phone-answer-time = Todos tienen { $seconds } s para responder a una carta.
phone-person = Una persona
phone-person-about = Tú, o alguien a quien envíes el enlace.
phone-nobody = Nadie
phone-nobody-about = Este color no juega.
phone-random-about = No tiene ningún plan. Ideal para los más pequeños.
phone-easy-about = Come cuando puede, pero no ve el peligro. Ideal para empezar.
phone-medium-about = Se pone fuera de tu alcance y persigue a quien va ganando.
phone-hard-about = Aprendió de muchas partidas y se equivoca poco.
phone-expert-about = La más fuerte. Prevé varias tiradas.
phone-no-timer-about = Todos pueden pensar cuanto quieran.
phone-timer-about = Una máquina juega por quien tarde más, hasta que vuelva.
phone-table-waits = Esperando jugadores
phone-table-begun = En curso
phone-table-over = Terminada

## A table in the browser

browser-play = Jugar
browser-game = Partida
browser-not-stored = Este navegador no puede guardar. Puedes seguir jugando y exportar la partida desde el menú para conservarla.
browser-open-elsewhere = Ludo está abierto en otra pestaña, que tiene todas tus partidas.
browser-no-network = No se pudo descargar lo que las máquinas aprendieron de estas reglas. Jugarán de forma más simple y no habrá pistas.
browser-open-hands = Quienes comparten esta pantalla juegan con las cartas a la vista.
browser-person-about = Alguien en esta pantalla, con el nombre de su color.
browser-people-about = Con un nombre y una cara, se recuerdan tus victorias y premios.
browser-name-taken = Alguien ya tiene ese nombre.
browser-export-about = Un archivo que Ludo abre en una computadora o en otro navegador.
browser-delete-mod-about = Estas reglas se quitan de este navegador. Las partidas guardadas conservan las suyas.
