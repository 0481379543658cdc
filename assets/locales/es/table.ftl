### Machine-made translation.

### `.you` is said to the player `$name`, and `.to-you` to the other player in the message.

## The panel with the die

title-turn = Turno de { $name }
    .you = Te toca
title-answer = { $name } puede responder
    .you = Puedes responder
title-answering = { $name } responde
    .you = Respondes
title-over = Fin de la partida
title-answers = ¿Alguien responde?
title-opening = ¿Quién empieza?
title-roll-call = Prueba tu timbre
title-deal = Mira tus cartas
title-best-moment = El mejor momento
title-everybody-look = ¡Todos a mirar!
only-looks = Solo mira { $name }
    .you = Solo miras tú
wait-opening = Empieza quien saque más.
wait-for = Esperando a { $name }.
wait-playing = Juega { $name }.
wait-rolling = { $name } tira…
    .you = Tiras…
wait-held = { $name } detiene el juego.
    .you = Detienes el juego.
wait-answers = Los demás pueden responder.
wait-paused = La partida está en pausa.
wait-playing-out = Las máquinas se disputan los últimos puestos.

note-backward = Hacia atrás
note-with-card = Con { $card }
note-try = Intento { $number } de { $count }
note-lane-shut = El pasillo se abre al comer
rolls-for = Tira por { $name }
partner-of = Con { $name }
note-more-throws = { $count ->
    [one] 1 tirada más
   *[other] { $count } tiradas más
}

ask-lesson = Haz lo que dice la nota.
ask-roll = Tira el dado: haz clic en él o pulsa Espacio.
ask-roll-guest = Tira el dado.
ask-roll-two = Tira los dados: haz clic en ellos o pulsa Espacio.
ask-roll-two-guest = Tira los dados.
ask-roll-or-look = Tira el dado, o mantén tu timbre para ver tus cartas.
ask-roll-or-card = Tira el dado, o juega antes una carta.
ask-real-die = Tira tu propio dado y elige lo que marca.
ask-real-first = Tira tus dos dados y elige lo que marca uno de ellos.
ask-real-second = Uno marca { $face }. Elige lo que marca el otro.
have-rolled = Sacas { $face }.
have-rolled-worth = Sacas { $face }, que vale { $steps }.
have-left = Queda el { $face }.
have-numbers = Tienes { $numbers }.
have-owed-capture = Cuenta { $steps } por comer.
have-owed-goal = Cuenta { $steps } por llegar a la meta.
ask-move = Elige qué ficha mover.
ask-move-partner = Elige una ficha de { $name }.
ask-where = Elige a qué casilla ir.
ask-which-die = Los dos dados llevan ahí. ¿Cuál usas?
ask-count = ¿Una ficha o toda la torre?
ask-pass = Ninguna ficha puede usar el { $face }. Pasa, o juega una carta si puedes.
ask-before-aces = Sacas { $face }. Sigue, o juega un Seis si puedes.
ask-third-six = ¡El tercer 6 seguido! Solo un Nope extremo puede pararlo.
ask-third-double = ¡El tercer doble seguido! No mueve nada.
ask-bonus = ¡Un 6! Tira otra vez o toma una carta.
ask-bed = Elige un cuarto para la ficha de { $name }.
    .you = Elige un cuarto para tu ficha.
ask-cup = Elige a qué ficha poner la ventosa.
ask-end = Termina tu turno, o juega un Codazo si puedes.
ask-end-only = Termina tu turno.
ask-confirm = { $card }: { $line }
ask-play-card = ¿Jugar { $card }?
ask-card-piece = Elige tu ficha para { $card }.
ask-arrest = Elige qué ficha arrestar.
ask-rob = Elige a quién robar.
ask-trade = { $count ->
    [0] ¿Las cambias por una carta del mazo?
    [one] Elige 1 carta más para entregar.
   *[other] Elige { $count } cartas para entregar.
}
ask-pick-or-hide = Elige una carta para jugar, u oculta tu mano.
ask-look-away = ¡Que nadie más mire!
ask-looking = Oculta tus cartas cuando las hayas visto.
ask-everybody-look = Se va a jugar una carta.
ask-answer = ¿Respondes?
ask-window = Toca el timbre dos veces para responder.
ask-window-confirm = Toca el timbre dos veces para responder, o sigue.
ask-window-guest = Responde o déjalo pasar.
ask-buzz-again = Toca otra vez para decir { $card }.
ask-lost-roll = Toca el timbre ya para jugar una carta.
ask-lost-roll-guest = Juega una carta ya o déjalo pasar.
ask-roll-call = Que cada quien pulse su tecla una vez.
ask-deal = { $names }: mantén tu timbre cuando nadie más mire, o haz clic en el ojo de tu asiento.

pending-card = { $name } juega { $card }.
    .you = Juegas { $card }.
pending-card-on = { $name } juega { $card } contra { $victim }.
    .you = Juegas { $card } contra { $victim }.
    .to-you = ¡{ $name } juega { $card } contra ti!
pending-nope-nope = { $name } dice Nope al Nope: vale la carta { $card } de { $player }.
    .you = Dices Nope al Nope: vale la carta { $card } de { $player }.
    .to-you = { $name } dice Nope al Nope: vale tu { $card }.
pending-own-nope = { $name } dice Nope: se anula { $card }.
    .you = Dices Nope: se anula tu { $card }.
pending-own-nope-nope = { $name } dice Nope al Nope: vale su { $card }.
    .you = Dices Nope al Nope: vale tu { $card }.
pending-nope = { $name } dice Nope a la carta { $card } de { $player }.
    .you = Dices Nope a la carta { $card } de { $player }.
    .to-you = { $name } dice Nope a tu { $card }.
pending-draw = { $name } toma una carta.
    .you = Tomas una carta.
pending-move = { $name } mueve con un { $face }.
    .you = Mueves con un { $face }.
pending-throw = { $name } saca { $face }.
    .you = Sacas { $face }.
recap-stole = { $name } te robó la carta { $card }.
recap-stole-hidden = { $name } te robó una carta.
recap-captured = { $name } te mandó a casa.
recap-arrested = { $name } te metió en la cárcel.
recap-bombed = { $name } te alcanzó con una bomba.
recap-cupped = { $name } te puso una ventosa.
recap-shouldered = { $name } te echó de tu pasillo.

button-roll = Tirar
button-roll-back = Tirar atrás
button-pass = Pasar
button-use = El { $face }
button-again = Otra tirada
button-draw = Tomar carta
button-end = Terminar
button-anywhere = Donde sea
button-play = Jugar
button-trade = Cambiar
button-look = Mis cartas
button-show = Ver cartas
button-hide = Ocultar
button-allow = Dejar pasar
button-never-mind = Mejor no
button-go-on = Seguir
button-skip = Omitir
button-nope = Nope
button-extreme-nope = Nope extremo
count-one = Una
count-all = Todas
lane-locked = Este pasillo se abre cuando { $name } coma una ficha.

buzzer-tip = Tu timbre. Mantenlo pulsado para ver tus cartas. Tócalo dos veces para decir Nope.
eye-tip = Mira tus cartas sin mantener nada pulsado.
roll-call-how = Mantén el tuyo para ver tus cartas. Tócalo dos veces para decir Nope.
hand-hold = Mantén { $key } para ver
hand-key = Tecla { $key }
plate-you = Tú
plate-chance = Opciones de ganar: { $chance }
bubble-wait = ¡Alto!
bubble-nothing-to-answer = Nada que responder
bubble-here = ¡Aquí estoy!
bubble-starts = ¡Empiezo yo!
bubble-tie = ¡Empate!
bubble-needs = ¡Necesito un { $faces }!
bubble-no-move = ¡No puedo mover!
bubble-third-six = ¡Ay, tres seises!
bubble-again = ¡Tiro otra vez!
bubble-owed = ¡Cuento { $steps }!
bubble-obliged = ¡No tengo opción!
bubble-trade = ¡Otra carta, por favor!
bubble-empty = ¡Nada que robar!
bubble-robbed = ¡Al ladrón!
bubble-hit = ¡Ay!
bubble-arrested = ¡Soy inocente!
bubble-cupped = ¡No me despego!
bubble-queens = ¡Demasiadas Reinas!
bubble-finished = ¡Llegué!
bubble-bluff = ¡Era broma!
bubble-late = ¡Llegué tarde!
bubble-undo = Me arrepiento.
stamp-nope = ¡{ $card }!
stamp-stands = ¡Sí vale!
recap-title = Antes de tu turno
recap-title-named = { $name }, antes de tu turno
tool-hint = Pista
tool-undo = Deshacer
tool-rules = Reglas
tool-menu = Menú
tool-key = Tecla: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = ¡Termina la carrera!
would-reach-goal = Llega a la meta.
would-promote = Va directo a la meta.
would-owe = Permite contar { $steps }.
would-bounce = Rebota en la meta.
would-jump = Salta desde ahí.
would-lap = Da otra vuelta.
would-enter = Saca una ficha.
would-enter-lane = Entra en el pasillo.
would-push = Echa a { $name } del pasillo.
    .you = Te echa del pasillo.
would-arrest = Mete a { $name } en la cárcel.
    .you = Te mete en la cárcel.
would-lose = { $count ->
    [one] Manda tu ficha a casa.
   *[other] Manda a casa { $count } fichas tuyas.
}
would-capture = { $count ->
    [one] Manda a { $name } a casa.
   *[other] Manda a casa { $count } fichas de { $name }.
}
would-capture-several = Manda a casa a { $names }.
several-pieces = { $name } (×{ $count })

## Why a piece cannot be chosen. These also end the log's line about a lost roll.

why-in-goal = ya está en la meta
why-third-six = el tercer 6 no mueve nada
why-third-double = el tercer doble no mueve nada
why-off-diagonal = no está en la diagonal
why-backward-from-home = no se sale de casa hacia atrás
why-needs-entry = hace falta un { $faces } para salir
why-stuck = { $turns ->
    [one] ficha pegada 1 turno más
   *[other] ficha pegada { $turns } turnos más
}
why-behind-start = no se retrocede más allá de la salida
why-needs-exactly = hace falta un { $steps } exacto
why-own-piece = estorba una ficha propia
why-blocked = una barrera cierra el paso
why-not-out = solo sirve para una ficha en juego
why-beyond-lane = se pasa del pasillo
why-full = ahí ya hay dos fichas
why-passes-in-lane = no se adelanta en el pasillo
why-safe-square-held = hay un rival en ese seguro
why-block-must-part = la barrera no puede rehacerse en la misma tirada
why-no-move = ninguna ficha puede moverse
why-no-target = No es un objetivo para { $card }.
why-own-piece-first = Elige primero tu ficha.
why-not-passed = la ventosa no puede ir aquí
why-not-yours = ficha de { $name }
why-roll-first = tira primero el dado
why-not-now = ahora no se puede elegir
why-must-clear-start = Primero debes despejar tu salida
why-must-enter = Debes sacar una ficha
why-must-open-block = Con un 6 debes abrir tu barrera
why-must-capture = Si puedes comer, debes comer
why-must-use-both = Debes jugar de modo que uses los dos números
why-must-use-most = Debes jugar de modo que uses más números

## Why a card cannot be played

why-never-played = Una Reina nunca se juega.
why-not-traded = Una Reina no se puede cambiar.
why-not-your-turn = Espera tu turno.
why-nothing-to-answer = Ahora no hay nada a lo que responder.
why-throw-has-card = Ya jugaste una carta para esta tirada.
why-same-face = El dado ya marca eso.
why-after-crossover = No hay Codazo después de un Atajo.
why-no-diagonal = No tienes ninguna ficha libre en la diagonal.
why-nobody-near = Ningún rival está lo bastante cerca de tus fichas.
why-nothing-to-steal = Nadie tiene cartas que robar.
why-nobody-to-push = No tienes fichas junto a un rival que esté en su pasillo.
why-not-beside-lane = Ninguna ficha tuya puede saltar un pasillo.
why-no-piece-out = No tienes ninguna ficha en juego que pueda usarla.
why-wrong-moment = Ahora no. { $timing }.

undo-is-off = En esta partida no se puede deshacer.
undo-nothing = No hay nada que deshacer.
undo-past-die = En el modo justo no se deshace una tirada.
undo-past-card = En el modo justo no se deshace una carta tomada o robada.
undo-past-answer = En el modo justo no se deshace una respuesta.

## The cards in the middle

pile-deck = Mazo { $count }
pile-discard = Descarte { $count }

## The log

log-title = Jugadas
log-opening = { $name } saca { $face } en el sorteo
    .you = Sacas { $face } en el sorteo
log-tie = Empate: { $names } tiran otra vez
    .you = Empate: tiras otra vez con { $names }
log-starts = Empieza { $name }
    .you = Empiezas tú
log-rolled = { $name } saca { $face }
    .you = Sacas { $face }
log-rolled-back = { $name } saca { $face } hacia atrás
    .you = Sacas { $face } hacia atrás
log-die-turned = { $name } cambia el dado a { $face }
    .you = Cambias el dado a { $face }
log-roll-lost = { $name } no puede usar el { $face }: { $why }
    .you = No puedes usar el { $face }: { $why }
log-both-lost = { $name } no puede usar { $faces }: { $why }
    .you = No puedes usar { $faces }: { $why }
log-owed-capture = { $name } cuenta { $steps } por comer
    .you = Cuentas { $steps } por comer
log-owed-goal = { $name } cuenta { $steps } por llegar a la meta
    .you = Cuentas { $steps } por llegar a la meta
log-steps-lost = { $name } no puede contar { $steps }: { $why }
    .you = No puedes contar { $steps }: { $why }
log-must-clear-start = { $name } debe despejar la salida
    .you = Debes despejar la salida
log-must-enter = { $name } debe sacar una ficha
    .you = Debes sacar una ficha
log-must-open-block = { $name } debe abrir la barrera
    .you = Debes abrir la barrera
log-must-capture = { $name } debe comer
    .you = Debes comer
log-must-use-both = { $name } debe usar los dos números
    .you = Debes usar los dos números
log-must-use-most = { $name } debe usar todos los números que pueda
    .you = Debes usar todos los números que puedas
log-third-double-six = { $name } saca el tercer 6 doble y pierde el turno
    .you = Sacas el tercer 6 doble y pierdes el turno
log-third-double = { $name } saca el tercer doble y pierde el turno
    .you = Sacas el tercer doble y pierdes el turno
log-undersides = { $name } juega también las caras ocultas: { $face } y { $face }
    .you = Juegas también las caras ocultas: { $face } y { $face }
log-third-six = { $name } saca el tercer 6 y pierde el turno
    .you = Sacas el tercer 6 y pierdes el turno
log-throw-cancelled = Se anula la tirada de { $name }
    .you = Se anula tu tirada
log-another-throw = { $name } gana otra tirada
    .you = Ganas otra tirada
log-moved = { $count ->
    [one] { $name } avanza { $steps }
   *[other] { $name } avanza { $steps } con una torre
}
    .you = { $count ->
        [one] Avanzas { $steps }
       *[other] Avanzas { $steps } con una torre
    }
log-moved-back = { $name } retrocede { $steps }
    .you = Retrocedes { $steps }
log-entered = { $count ->
    [one] { $name } saca una ficha
   *[other] { $name } saca { $count } fichas
}
    .you = { $count ->
        [one] Sacas una ficha
       *[other] Sacas { $count } fichas
    }
log-left-prison = { $name } sale de la cárcel
    .you = Sales de la cárcel
log-reached-goal = { $name } llega a la meta
    .you = Llegas a la meta
log-promoted = { $name } va directo a la meta
    .you = Vas directo a la meta
log-jumped = { $name } avanza y salta
    .you = Avanzas y saltas
log-bounced = { $name } rebota en la meta
    .you = Rebotas en la meta
log-lapped = { $name } da otra vuelta
    .you = Das otra vuelta
log-crossed = { $name } avanza por la diagonal
    .you = Avanzas por la diagonal
log-hopped = { $name } salta un pasillo
    .you = Saltas un pasillo
log-flew = { $name } cruza el tablero volando
    .you = Cruzas el tablero volando
log-shouldered = Echan a { $name } del pasillo
    .you = Te echan del pasillo
log-captured = { $count ->
    [one] { $name } come a { $victim }
   *[other] { $name } come { $count } fichas de { $victim }
}
    .you = { $count ->
        [one] Comes a { $victim }
       *[other] Comes { $count } fichas de { $victim }
    }
    .to-you = { $count ->
        [one] { $name } te come una ficha
       *[other] { $name } te come { $count } fichas
    }
log-arrested = { $name } mete a { $victim } en la cárcel
    .you = Metes a { $victim } en la cárcel
    .to-you = { $name } te mete en la cárcel
log-bombed = { $count ->
    [one] La bomba alcanza a { $name }
   *[other] La bomba alcanza { $count } fichas de { $name }
}
    .you = { $count ->
        [one] La bomba te alcanza
       *[other] La bomba alcanza { $count } fichas tuyas
    }
bombed-several = Con la bomba caen: { $names }
bombed-you = tú
log-repelled = { $name } choca con { $other } y se va a casa
    .you = Chocas con { $other } y te vas a casa
    .to-you = { $name } choca contigo y se va a casa
log-punished = { $name } se va a casa por sacar tres seises
    .you = Te vas a casa por sacar tres seises
log-played = { $name } juega { $card }
    .you = Juegas { $card }
log-played-on = { $name } juega { $card } contra { $victim }
    .you = Juegas { $card } contra { $victim }
    .to-you = { $name } juega { $card } contra ti
log-answered = ¡{ $name } dice { $card }!
    .you = ¡Dices { $card }!
log-cancelled = Se anula { $card }
log-cupped = Una ventosa atrapa a { $name }
    .you = Una ventosa te atrapa
log-traded = { $name } cambia { $cards }
    .you = Cambias { $cards }
log-drew = { $name } toma { $card }
    .you = Tomas { $card }
log-drew-hidden = { $name } toma una carta
    .you = Tomas una carta
log-draw-cancelled = { $name } pierde la carta tomada: { $card }
    .you = Pierdes la carta tomada: { $card }
log-stole = { $name } le roba { $card } a { $victim }
    .you = Le robas { $card } a { $victim }
    .to-you = { $name } te roba { $card }
log-stole-hidden = { $name } le roba una carta a { $victim }
    .you = Le robas una carta a { $victim }
    .to-you = { $name } te roba una carta
log-nothing-to-steal = No queda nada que robarle a { $name }
    .you = No queda nada que robarte
log-hand-lost = { $name } tiene demasiadas Reinas y pierde su mano
    .you = Tienes demasiadas Reinas y pierdes tu mano
log-reshuffled = El descarte pasa a ser el nuevo mazo
log-won = Gana { $name }
    .you = Ganas tú
log-finished = { $name } termina en el puesto { $place }
    .you = Terminas en el puesto { $place }
log-finished-in-team = { $name } termina
    .you = Terminas
log-team-won = Ganan { $names }
    .you = Ganas con { $names }
log-undone = { $name } deshace una jugada
    .you = Deshaces una jugada
log-bluffed = { $name } dice { $card }, pero era broma
    .you = Dices { $card }, pero era broma
log-too-late = { $name } responde tarde y no pierde ninguna carta
    .you = Respondes tarde y no pierdes ninguna carta
log-hand-shown = Se descubre la mano de { $name }
    .you = Se descubre tu mano
log-open-hands = Se descubren todas las manos
log-past-shown = Se muestran las cartas secretas de la partida
log-stepped-over = Se omite un turno que no se pudo cargar

## Replay

replay-step = Repetición: paso { $step } de { $last }
replay-play = Ver
replay-pause = Pausa
replay-play-on = Jugar desde aquí
warning-title = ¿Mostrar cartas secretas?
warning-hand = { $name } es la única persona que queda en esta pantalla. Desde ahora su mano puede quedar a la vista de cualquiera que esté aquí.
warning-open-hands = Con las manos abiertas, desde ahora todos ven las cartas de todos.
warning-past = Se verán las cartas de todos. Si la partida continúa, aquí o desde otra copia guardada, ya no serán secretas.
warning-show = Mostrarlas
warning-keep = No mostrarlas

## Composed cards, and squares that do things

ask-discard = Elige qué carta descartar.
ask-look-and-discard = Mira tus cartas y descarta una.
ask-card-opponent = { $card }: elige un rival.
ask-card-theirs = { $card }: elige una ficha rival.
ask-card-number = { $card }: elige un número.
do-discard = Descartar { $card }
why-turn-is-full = Ya van bastantes cartas así en este turno.
why-no-effect = Ahora no haría nada.
square-steps = Para quien caiga aquí con una tirada: { $deed }
plate-skips = { $count ->
    [one] Pierde un turno
   *[other] Pierde { $count } turnos
}
would-use-roll = Gasta tu tirada.
would-roll-back = La ficha que muevas irá hacia atrás.
would-fill-hand = { $count ->
    [one] En tu mano solo cabe 1 carta.
   *[other] En tu mano solo caben { $count } cartas.
}
would-fire = Activa la casilla.
would-shield = Levanta un escudo.
would-be-shielded = Un escudo resiste.
would-skip = { $name } pierde un turno.
    .you = Pierdes un turno.
would-go-back = { $name } retrocede { $steps }.
    .you = Retrocedes { $steps }.
would-gain = { $name } avanza { $steps }.
    .you = Avanzas { $steps }.
log-banished = Mandan a { $name } a casa
    .you = Te mandan a casa
log-square = { $name } cae en “{ $deed }”
    .you = Caes en “{ $deed }”
log-shielded = { $name } recibió un escudo.
    .you = Recibiste un escudo.
log-shield-held = Un escudo salva a { $name }
    .you = Un escudo te salva
log-must-skip = { $name } perderá un turno
    .you = Perderás un turno
log-skipped = { $name } se pasa el turno durmiendo
    .you = Te pasas el turno durmiendo
log-hands-passed = Todas las manos pasan a la izquierda
log-discarded = { $name } descarta { $card }
    .you = Descartas { $card }
log-pushed = Hacen retroceder { $steps } a { $name }
    .you = Te hacen retroceder { $steps }
log-swapped = { $name } cambia de lugar
    .you = Cambias de lugar
recap-skipped = { $name } te hizo perder un turno.
recap-swapped = { $name } cambió de lugar contigo.
recap-pushed = { $name } te hizo retroceder { $steps }.
bubble-skipped = Zzz…
bubble-shielded = ¡Soy intocable!
phone-shielded = { $place }, con escudo
round = Ronda { $number }
round-of = Ronda { $number } de { $count }
result-squares = { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
ask-after-event = { $event }, puedes jugar una carta para ello. Juega una o pasa.
trap-note = Una trampa para la próxima ficha que caiga aquí con una tirada: { $deed }
would-spring = Activa una trampa.
would-gain-coins = { $name } gana { $coins }.
    .you = Ganas { $coins }.
would-lose-coins = { $name } pierde { $coins }.
    .you = Pierdes { $coins }.
log-event = { $name } activa “{ $rule }”
    .you = Activas “{ $rule }”
log-gained-coins = { $name } gana { $coins }
    .you = Ganas { $coins }
log-lost-coins = { $name } pierde { $coins }
    .you = Pierdes { $coins }
log-trap-left = { $name } deja una trampa
    .you = Dejas una trampa
log-trap-sprung = { $name } cae en una trampa
    .you = Caes en una trampa
log-rounds-ended = Se acabó la última ronda
recap-coins = { $name } te ha costado { $coins }.
ask-after-captured = { $name } ha comido tu ficha. Juega una carta para eso, o pasa.
note-coin-goal = Meta: { $coins }
