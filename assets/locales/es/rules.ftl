### Machine-made translation.

## The shipped rule sets

set-classic = Ludo clásico
set-classic-about = El juego de toda la vida.
set-extreme = Extreme Ludo
set-extreme-about = Un mazo de bombas, ladrones y Nopes convierte la suerte en táctica.
set-extreme-short = Extreme Ludo, corto
set-extreme-short-about = Todas las cartas, pero se gana con dos fichas en la meta.
set-extreme-party = Extreme Ludo, fiesta
set-extreme-party-about = El corto, con arranque rápido: una ficha ya en juego y tres intentos para sacar un 6.
set-quick = Ludo rápido
set-quick-about = Una ficha empieza en el circuito, y bastan dos en la meta.
set-blocks = Ludo con barreras
set-blocks-about = Dos fichas tuyas en una casilla cierran el paso a los demás.
set-indian = Ludo indio
set-indian-about = Como en casi todos los teléfonos: ocho seguros, y otra tirada al comer o llegar a la meta.
set-norwegian = Ludo noruego
set-norwegian-about = Barreras, y tres intentos para sacar un 6 si no tienes fichas en juego.
set-danish = Ludo danés
set-danish-about = Salta de estrella en estrella y refúgiate en los globos.
set-german = Ludo alemán
set-german-about = Mensch ärgere dich nicht: 40 casillas, el 6 obliga a sacar ficha y las cuatro se quedan en el pasillo.
set-parchis = Parchís
set-parchis-about = El juego español: se sale con un 5, hay barreras y al comer se cuentan 20.
set-american = Ludo americano
set-american-about = Conocido como Parcheesi: dos dados, se sale con un 5, barreras, y los dobles dan también sus caras ocultas.
set-two-dice = Dos dados
set-two-dice-about = Como en África Occidental y el Caribe: dos dados, una jugada con cada uno, y barreras.
set-teams = Parejas
set-teams-about = Por parejas: tu pareja se sienta enfrente, y quien termina antes tira por el otro.

## The rules page: one sentence or two for each rule in force

rules-meeting = Cuando las fichas se encuentran
rules-copies = { $name } × { $count }
rules-credit = Extreme Ludo lo inventaron en Noruega Alfred, Aksel, Ruben, Filip y Sander.
rule-aim = { $count ->
    [1] Da la vuelta al tablero con una ficha y llévala por tu pasillo hasta la meta.
    [4] Da la vuelta al tablero con tus cuatro fichas y llévalas por tu pasillo hasta la meta.
   *[other] Da la vuelta al tablero con { $count } fichas y llévalas por tu pasillo hasta la meta.
}
rule-aim-lane = { $count ->
    [1] Da la vuelta al tablero con una ficha y métela en tu pasillo.
    [4] Da la vuelta al tablero con tus cuatro fichas y mételas en tu pasillo, cada una en su casilla.
   *[other] Da la vuelta al tablero con { $count } fichas y mételas en tu pasillo, cada una en su casilla.
}
rule-play-on = Gana quien lo logre primero, y los demás siguen jugando por los otros puestos.
rule-first-wins = Gana quien lo logre primero, y la partida termina.
rule-team-wins = Gana la primera pareja en la que ambos lo logren, y la partida termina.
rule-who-starts = Todos tiran un dado y empieza quien saque más. Se juega en el sentido del reloj.
rule-pieces = { $count ->
    [one] Cada jugador tiene una ficha.
   *[other] Cada jugador tiene { $count } fichas.
}
rule-arms = El tablero tiene { $count } brazos, y el circuito { $squares } casillas.
rule-arms-reach = Las cartas llegan tan lejos como en un tablero de cuatro brazos. Las marcas muestran a qué casillas.
rule-head-start = { $count ->
    [one] Una ficha de cada jugador empieza en su salida.
   *[other] { $count } fichas de cada jugador empiezan en su salida.
}
rule-teams = Quienes se sientan enfrente forman pareja.
rule-partners-share = Las fichas de una pareja nunca se comen ni se cierran el paso, y pueden compartir casilla.
rule-partners-capture = Las fichas de una pareja se comen como las demás, pero nunca se cierran el paso.
rule-partners-cards = Las cartas que apuntan a otros respetan a tu pareja, pero una bomba alcanza a todos. Tu mano también es secreta para tu pareja.
rule-partner-plays-on = Cuando terminas, conservas tus turnos y mueves las fichas de tu pareja.
rule-turn = Tira el dado y avanza con una ficha tantas casillas como marque. Si puedes mover, debes hacerlo.
rule-turn-two-dice = Tira los dos dados. Cada número es una jugada aparte, en el orden que quieras, con la misma ficha o con otra.
rule-enter = Con un { $faces }, en vez de avanzar puedes sacar una ficha de casa a tu salida.
rule-enter-two-dice = Con un { $faces } en un dado, en vez de avanzar puedes sacar una ficha de casa a tu salida. La suma no sirve.
rule-enter-by-sum = Un { $faces } puede sacar una ficha de casa a tu salida. También dos dados que lo sumen, y entonces se gastan los dos.
rule-both-numbers = Debes usar los dos números si algún orden lo permite, y si no, uno si puedes.
rule-most-numbers = Debes usar tantos números como permita algún orden.
rule-undersides = Si no te quedan fichas en casa, los dobles dan también sus caras ocultas: el 1 doble es 1, 1, 6 y 6.
rule-tries = Si empiezas tu turno sin fichas en juego, tienes hasta { $count } intentos.
rule-tries-lane = Las fichas de tu pasillo que ya no pueden avanzar no cuentan como fichas en juego.
rule-six-moves-seven = Cuando no te quedan fichas en casa, un 6 vale 7 casillas.
rule-bounce = Si sacas de más para la meta, la ficha entra y retrocede lo que sobra.
rule-exact = A la meta se llega con el número exacto.
rule-lane-end = No se puede usar una tirada que vaya más allá de la última casilla de tu pasillo.
rule-lane-passing = En tu pasillo las fichas pueden pasarse unas a otras.
rule-no-lane-passing = Ninguna ficha puede pasar a otra en su pasillo, tampoco si viene del circuito.
rule-capture-before-lane = Hasta que comas una ficha, las tuyas pasan de largo por su pasillo y dan otra vuelta.
rule-new-lap = Al llegar a tu pasillo puedes seguir por el circuito y dar otra vuelta.
rule-backward = Antes de tirar puedes elegir tirar hacia atrás, como mucho hasta tu salida.
rule-jumps = La ficha que cae en una estrella, al pie de una escalera o en la cabeza de una serpiente da un salto.
rule-jump-to-goal = Si el salto empieza justo antes de tu pasillo, lleva a la meta, siempre que tengas el pasillo abierto.
rule-goal-move = Cuando una ficha llega a la meta, otra en juego debe contar { $steps ->
    [one] 1 casilla
   *[other] { $steps } casillas
}, si alguna puede.
rule-must-clear-start = Mientras tengas una ficha en casa, la que esté en tu salida debe moverse si puede.
rule-must-enter = Si con la tirada puedes sacar una ficha, debes sacarla.
rule-must-open-block = Con un 6 debes mover una ficha de tu barrera, si alguna puede moverse.
rule-must-capture = Si puedes comer a un rival, debes hacerlo.
rule-duties-order = Si coinciden varias, manda la que está antes.
rule-capture-yard = Si caes en una ficha rival, te la comes y vuelve a su casa.
rule-capture-bed = Si caes en una ficha rival, te la comes y se va a la cama. Elige el cuarto quien tenga el turno.
rule-capturer-finishes = La ficha que come con una tirada va directo a la meta.
rule-capture-move = Después de comer, una de tus fichas en juego debe contar { $steps ->
    [one] 1 casilla
   *[other] { $steps } casillas
}, si alguna puede.
rule-prison = Una ficha en la cárcel necesita una tirada para ir a un cuarto, y otra para salir.
rule-sharing = Tus fichas pueden compartir casilla y formar una torre.
rule-sharing-track = En el circuito, tus fichas pueden compartir casilla y formar una torre.
rule-no-sharing = Puedes pasar a cualquier ficha, pero no caer en una tuya.
rule-towers-move = Puedes mover una ficha de una torre, o la torre entera.
rule-towers-captured = Una torre no cierra el paso a nadie, y se come entera.
rule-towers-safe = Una torre no se puede comer, y comparte su casilla.
rule-towers-repel = Quien cae en una torre rival se va a casa.
rule-towers-block = Una torre en el circuito es una barrera: ningún rival puede pasarla ni caer en ella.
rule-blocks-stop-owner = Tampoco puedes pasar tu propia barrera.
rule-blocks-in-lane = Dos fichas en una casilla de tu pasillo cierran el paso a las de atrás.
rule-blocks-must-part = Las dos fichas de una barrera no pueden volver a juntarse en la misma tirada.
rule-two-to-a-square = En una casilla caben dos fichas como mucho. La ficha que sale a una salida llena come allí a un rival, salvo que una barrera lo impida.
rule-own-start = En tu propia salida nadie puede comerte al mover.
rule-safe-squares = En un seguro, marcado con un escudo, no se come a nadie y los colores comparten casilla.
rule-safe-squares-close = Nadie puede terminar en un seguro donde hay un rival, salvo para sacar ficha a su propia salida.
rule-globes = Una ficha en un globo manda a casa a quien caiga en él.
rule-entry-captures = La ficha que sale de casa come a todos los rivales que haya en su salida.
rule-entry-captures-last = De dos rivales que haya allí, come al que llegó último.
rule-six = Un 6 da otra tirada, aunque no mueva nada.
rule-double-six = Solo un 6 doble da otra tirada, aunque no mueva nada.
rule-any-double = Cualquier doble da otra tirada, aunque no mueva nada.
rule-either-six = Un 6 en cualquiera de los dados da otra tirada, aunque no mueva nada.
rule-six-or-card = Después de un 6 eliges: tirar otra vez o tomar una carta.
rule-no-entry-bonus = Pero no si sirvió para sacar una ficha.
rule-capture-bonus = Comer da otra tirada.
rule-goal-bonus = Llegar a la meta da otra tirada.
run-of-sixes = 6
run-of-double-sixes = 6 doble
run-of-doubles = doble
rule-third-six-ends = El tercer { $third } seguido no mueve nada y termina tu turno.
rule-third-six-punishes = El tercer { $third } seguido termina tu turno y manda a casa todas tus fichas que estén en camino.
rule-third-six-takes-last = El tercer { $third } seguido termina tu turno y manda a casa la última ficha que moviste en él, si sigue en el circuito.
rule-third-six-takes-leader = El tercer { $third } seguido termina tu turno y manda a casa tu ficha más avanzada que siga en camino.
rule-sixes-carry = Tu racha de seises sigue de un turno a otro, hasta que saques otro número.
rule-hand = Cada jugador recibe { $deal ->
    [one] 1 carta
   *[other] { $deal } cartas
}, y el máximo en la mano es { $limit }. Las manos son secretas, salvo su tamaño y las Reinas.
rule-trade = Antes de la primera tirada de tu turno puedes cambiar { $price } cartas por una del mazo, las veces que quieras.
rule-one-card = Cada tirada admite una carta, que se juega antes o en su lugar. Si te la anulan, tiras de todos modos.
rule-one-card-loses = Cada tirada admite una carta, que se juega antes o en su lugar. Si la juegas en su lugar y te la anulan, pierdes la tirada.
rule-ace-after = Los demás pueden responder a cualquier carta. Un Nope extremo también responde a una carta tomada del mazo, o a una tirada una vez elegida la jugada.
rule-ace-before = Los demás pueden responder a cualquier carta. Un Nope extremo también responde a una carta tomada del mazo, o a una tirada antes de elegir la jugada.

## The list of rule sets

variants-title = Elige las reglas
variants-done = Listo
variants-folder = Abrir carpeta de reglas
variants-folder-is = La carpeta de reglas es { $path }
variants-installed-in = Instalado en la carpeta { $folder }
variants-edit = Cambiar
variants-duplicate = Duplicar
variants-copy-name = { $name } (copia)
variants-broken = Este archivo tiene un error. Arréglalo y guárdalo, y se leerá de nuevo.
variants-delete-title = ¿Borrar { $name }?
variants-dependents = { $count ->
    [one] { $names } se basa en estas reglas y dejará de funcionar.
   *[other] { $names } se basan en estas reglas y dejarán de funcionar.
}

## The editor

editor-title = Reglas basadas en { $base }
editor-name = Nombre de estas reglas
editor-new-name = { $name } de casa
editor-reset = Restaurar
editor-reset-all = Restaurar todo
editor-reset-all-about = Todas las reglas y el mazo vuelven a ser como eran. Se borran las cartas que inventaste aquí.
drafts-title = Borradores sin guardar
drafts-others = Listas para jugar
draft-nameless = Reglas sin nombre
draft-go-on = Continuar
draft-throw-away = Desechar
draft-throw-away-title = ¿Desechar el borrador?
draft-throw-away-about = { $name }: se pierden los cambios y las cartas sin guardar.
draft-resumed = Este es tu borrador. Guárdalo para jugar con él.
draft-kept = Tus cambios quedan como borrador. Guárdalo para jugar con él.
editor-save = Guardar y usar
editor-add = Añadir
editor-search = Buscar
editor-nothing-found = Ninguna regla casera tiene esas palabras.
editor-idle = Sin efecto con el tablero, el mazo y las reglas actuales: { $options }
board-classic = Tablero clásico
board-german = Tablero alemán
board-spanish = Tablero español
board-measures = Más grande o más pequeño
board-arm = Casillas a lo largo de un brazo
board-start = Casillas del pasillo a la salida
board-corners = Casillas en las esquinas interiores
board-goal = Meta en el centro
board-goal-about = Si no, las fichas terminan en el pasillo.
finder-title = ¿A qué ludo juegas?
finder-count = Pregunta { $number } de { $count }
finder-spanish-board = Español o americano
finder-board = ¿Qué hay en tu mesa?
finder-cards = Cuartos y cartas
finder-marks = ¿Qué hay dibujado en el circuito?
finder-plain = Nada especial
finder-stars = Estrellas y globos
finder-dice = ¿Cuántos dados tiras?
finder-one-die = Un dado
finder-either-six = ¿Qué da otra tirada?
finder-double-six = Solo un 6 doble
finder-any-six = Un 6 en cualquier dado
finder-lane = ¿Puede una ficha saltar a otra en el pasillo?
finder-may-pass = Pueden adelantarse
finder-no-passing = No se adelanta
finder-full-start = Sacas ficha y hay dos rivales en tu salida. ¿A cuál comes?
finder-came-last = Al que llegó último
finder-less-far = Al que ha avanzado menos
finder-pair = Dos fichas tuyas se juntan en una casilla. ¿Qué pasa?
finder-no-pair = No pueden juntarse
finder-block = Forman barrera
finder-safe = Están a salvo
finder-repel = Contraatacan
finder-tries = Sin fichas en juego, ¿cuántos intentos tienes?
finder-one-try = Un intento
finder-three-tries = Tres intentos
finder-teams = ¿Quién juega contra quién?
finder-alone = Todos contra todos
finder-changes = Con tus reglas caseras
finder-use = Jugar así
editor-click-square = Haz clic en una casilla para hacerla segura. Con otro clic contraataca, y con el tercero vuelve a ser normal.
editor-deck-size = { $count ->
    [0] El mazo está vacío, así que se juega sin cartas.
    [one] El mazo tiene 1 carta.
   *[other] El mazo tiene { $count } cartas.
}

lab-measuring = Midiendo…
lab-length = { $minutes ->
    [one] Cerca de 1 minuto
   *[other] Unos { $minutes } minutos
}
lab-skill = Quien juega bien gana el { $share }
lab-all-luck = pura suerte
lab-all-skill = pura destreza
lab-about = Según { $games } partidas entre { $players } máquinas: una fuerte y las demás débiles.
lab-about-teams = Según { $games } partidas entre { $players } máquinas: una pareja fuerte y las demás débiles.
lab-unfinished = Partidas que nunca terminaron: { $count } de { $games }.

problem-no-entry-face = Al menos un número debe servir para sacar ficha.
problem-crowded-start = Solo pueden empezar varias fichas en la salida si pueden compartir casilla.
problem-safe-globe = { $square } no puede ser seguro y globo a la vez.
problem-jump = { $square } solo puede tener un salto, y debe llevar a otra casilla.
problem-stranded = Con estos saltos, una ficha en { $square } nunca podría terminar.
problem-deal-over-limit = Se reparten más cartas de las que caben en la mano.
problem-deck-too-small = Para repartir hacen falta { $needed } cartas, pero el mazo tiene { $deck }.
problem-crossover = El Atajo necesita casas con cuartos.
problem-too-many-kinds = En un mazo caben como mucho { $most } tipos de carta.
problem-needs-goal = “{ $option }” necesita una meta, pero en este tablero las fichas terminan en el pasillo.
problem-cards-board = Con cartas solo se juega en el tablero clásico.
problem-cards-dice = Con cartas solo se juega con un dado.
problem-not-with-cards = “{ $option }” no se puede usar con cartas.
problem-bedrooms = Los cuartos solo caben en el tablero clásico.
problem-off-board = Este tablero no tiene la casilla { $square }.
problem-overfull-start = No pueden empezar { $pieces } fichas en una casilla en la que solo caben dos.
problem-no-capture = El pasillo se abre al comer, pero no hay ninguna casilla donde se pueda comer.
problem-teams-even = Las parejas se sientan enfrente: hacen falta cuatro o seis brazos.
problem-uneven = Este tablero no puede crecer: «{ $option }» no es igual en todos los brazos.

group-race = La carrera
group-common = Habituales
group-teams = Parejas
group-entering = Salir de casa
group-rolls = Dados y seises
group-moving = Mover
group-duties = Jugadas obligatorias
group-towers = Torres
group-squares = Casillas
group-cards = Cartas

option-home = Casas
option-home-about = Los cuartos vienen con sala y cárcel, y quien come elige la cama.
option-home-Yard = Sencillas
option-home-Bedrooms = Con cuartos
option-board = El tablero
option-board-about = Clásico, alemán, español o a tu medida.
option-arms = Brazos del tablero
option-arms-about = Uno por color. El tablero crece solo cuando se sientan cinco o seis.
option-pieces = Fichas por jugador
option-pieces-about = Con menos, la partida es más corta.
option-pieces_out_at_start = Ventaja
option-pieces_out_at_start-about = Cuántas fichas empiezan en la salida.
option-pieces_to_finish = Fichas para terminar
option-pieces_to_finish-about = Cuántas fichas tuyas deben completar la carrera.
option-play_on = Seguir por los puestos
option-play_on-about = Si no, la partida termina en cuanto alguien gana.
option-teams = Por parejas
option-teams-about = Quienes se sientan enfrente forman pareja. Hacen falta cuatro o seis.
option-partners_capture = Se puede comer a la pareja
option-partners_capture-about = Si no, las fichas comparten la casilla.
option-entry_faces = Números para sacar ficha
option-entry_faces-about = Cuantos más haya, menos se espera.
option-tries = Intentos
option-tries-about = Cuántas tiradas tienes si empiezas tu turno sin fichas en juego.
option-entry_captures_all = Salir despeja la salida
option-entry_captures_all-about = Se comen incluso las fichas protegidas allí.
option-entry_captures_last = Al salir se come al último
option-entry_captures_last-about = De dos rivales en tu salida. Si no, al que ha avanzado menos.
option-entry_by_sum = La suma saca ficha
option-entry_by_sum-about = Como 2 y 3 para un 5. Gasta los dos dados.
option-dice = Número de dados
option-dice-about = Con dos dados, cada número es una jugada y solo un 6 doble da otra tirada.
option-any_double = Todo doble da tirada
option-any_double-about = Y el tercero seguido cuesta lo mismo que un tercer 6.
option-bonus_for_either_six = Un 6 en un dado da tirada
option-bonus_for_either_six-about = Como en el Uckers. Si no, hace falta un doble.
option-undersides = El doble da sus caras ocultas
option-undersides-about = Sin fichas en casa, el 1 doble es 1, 1, 6 y 6.
option-bonus_for_entering = El 6 que saca ficha da otra tirada
option-bonus_for_entering-about = Como cualquier otro 6.
option-bonus_for_capture = Comer da otra tirada
option-bonus_for_capture-about = Una tirada nunca da más de una.
option-bonus_for_goal = Llegar a la meta da otra tirada
option-bonus_for_goal-about = Una tirada nunca da más de una.
option-third_six = El tercer 6 seguido
option-third_six-about = Lo que cuesta tener demasiada suerte.
option-third_six-Counts = Vale igual
option-third_six-EndsTurn = Termina el turno
option-third_six-SendsHome = Todas a casa
option-third_six-SendsLastHome = La última movida, a casa
option-third_six-SendsLeaderHome = La más avanzada, a casa
option-sixes_carry_over = Los seises se acumulan
option-sixes_carry_over-about = Una racha de seises sigue en tu próximo turno.
option-bounce = Rebotar en la meta
option-bounce-about = Si no, a la meta se llega con el número exacto.
option-backward_rolls = Tiradas hacia atrás
option-backward_rolls-about = Antes de tirar, puedes elegir mover hacia atrás.
option-new_lap = Otra vuelta
option-new_lap-about = Una ficha puede pasar de largo por su pasillo y dar otra vuelta.
option-lane_passing = Adelantar en el pasillo
option-lane_passing-about = Si no, allí ninguna ficha pasa a otra, como en muchas casas alemanas.
option-six_moves_seven = Un 6 vale 7
option-six_moves_seven-about = Cuando no te quedan fichas en casa.
option-capture_move = Casillas extra por comer
option-capture_move-about = Una ficha tuya las cuenta todas de una vez. En el parchís son 20.
option-goal_move = Casillas extra por la meta
option-goal_move-about = Otra ficha tuya las cuenta todas de una vez. En el parchís son 10.
option-capture_before_lane = Comer abre tu pasillo
option-capture_before_lane-about = Hasta que comas una ficha, las tuyas dan otra vuelta.
option-capturer_finishes = Comer te lleva a la meta
option-capturer_finishes-about = La ficha que come termina su carrera, como en Nigeria.
option-must_clear_start = Debes despejar tu salida
option-must_clear_start-about = Mientras tengas una ficha en casa, se mueve primero la de tu salida.
option-must_enter = Debes salir si puedes
option-must_enter-about = Una tirada que puede sacar una ficha no puede mover otra.
option-must_open_block = Un 6 obliga a abrir tu barrera
option-must_open_block-about = Si alguna de sus fichas puede moverse.
option-must_capture = Debes comer si puedes
option-must_capture-about = Sin piedad: solo se ofrecen las jugadas que comen.
option-sharing = Tus fichas pueden compartir casilla
option-sharing-about = Dos o más forman una torre, que puede estar a salvo o ser barrera.
option-towers_move = Las torres se mueven enteras
option-towers_move-about = Si no, solo se mueve una ficha cada vez.
option-towers = Si otro color llega a una torre
option-towers-about = Lo que valen dos o más fichas en una casilla del circuito.
option-towers-Captured = Se la come
option-towers-Safe = Está a salvo
option-towers-Repel = Contraataca
option-towers-Block = Es barrera
option-blocks_stop_owner = La barrera frena también a su dueño
option-blocks_stop_owner-about = Tus otras fichas pueden unirse a ella, pero no pasarla.
option-blocks_in_lane = Barreras en el pasillo
option-blocks_in_lane-about = Dos en una casilla del pasillo cierran el paso a tus fichas de atrás.
option-blocks_must_part = La barrera no avanza entera
option-blocks_must_part-about = Sus dos fichas no pueden volver a juntarse en una tirada.
option-two_to_a_square = Máximo dos por casilla
option-two_to_a_square-about = La ficha que sale a una casilla llena come allí a un rival.
option-own_start_safe = Tu propia salida es un seguro
option-own_start_safe-about = Salvo contra las cartas.
option-safe_squares = Seguros
option-safe_squares-about = Los colores los comparten, y allí no se come a nadie.
option-safe_squares_close = Los seguros no se comparten
option-safe_squares_close-about = Nadie puede terminar donde hay un rival, salvo al salir.
option-globes = Casillas que contraatacan (globos)
option-globes-about = Una ficha en un globo manda a casa a quien caiga en él.
option-jumps = Saltos
option-jumps-about = La ficha que cae en la primera casilla salta a la segunda.
option-deal = El reparto
option-deal-about = Con cuántas cartas empieza cada jugador.
option-hand_limit = Límite de la mano
option-hand_limit-about = Cuántas cartas caben en una mano.
option-trade_price = El precio de un cambio
option-trade_price-about = Cuántas cartas se entregan por una.
option-ace_before_move = Responder a la tirada antes de mover
option-ace_before_move-about = Si no, un Nope extremo puede esperar a que se elija la jugada.
option-cancelled_card_loses_throw = Carta anulada, tirada perdida
option-cancelled_card_loses_throw-about = Para las cartas que se juegan en vez de tirar.

## Squares and cards that have steps

set-mischief = Travesuras
set-mischief-about = Nuestro segundo mazo: trueques, empujones, escudos y apuestas, en el tablero de Extreme Ludo.
option-squares = Casillas especiales
option-squares-about = Actúan sobre la ficha que cae en ellas con una tirada.
rule-square = Si una tirada termina en una casilla con su dibujo: { $deed }
problem-squares = Las casillas especiales solo funcionan si cada tirada es una sola jugada.
problem-too-many-choices = Una mano llena tendría demasiadas formas de jugarse. Baja el límite de la mano.
problem-no-deck = Un paso que usa cartas necesita un mazo.
problem-no-prison = Una fuga necesita casas con cárcel.
problem-no-steps = Una carta, una casilla o un suceso necesita al menos un paso.
problem-not-chosen = Un paso se refiere a una ficha, un rival o un número que ahí no se conoce.
set-gold-rush = Fiebre del oro
set-gold-rush-about = Reúne 20 monedas antes que nadie, con pieles de plátano, caparazones y venganzas.
group-events = Sucesos y monedas
option-rounds = Rondas
option-rounds-about = La partida acaba tras tantas rondas, y gana quien más haya avanzado. Con 0 no hay límite.
option-events = Sucesos
option-events-about = Cosas que pasan al comer, al tirar o al empezar un turno, para todos o para un color.
option-coins_at_start = Monedas al empezar
option-coins_at_start-about = Con ellas empieza cada jugador.
option-coins_to_win = Monedas para ganar
option-coins_to_win-about = Quien tenga tantas gana al instante. Con 0, las monedas no dan la victoria.
option-rank_by_coins = Las monedas deciden los puestos
option-rank_by_coins-about = Quien más tiene va en cabeza, y gana tras la última ronda.
rule-coins-win = Quien tenga { $coins } gana al instante.
rule-rounds = Tras la ronda { $count }, gana quien más casillas haya recorrido con sus fichas.
rule-rounds-coins = Tras la ronda { $count }, gana quien tenga más monedas.
rule-rank-by-coins = Quien más monedas tiene va en cabeza. Si hay empate, quien más ha avanzado.
rule-coins-at-start = Todos empiezan con { $coins }.
rule-for-colour = Solo { $colour }. { $rule }
problem-nothing-follows = “{ $verb }” necesita un paso después.
problem-leaves-twice = Una trampa no puede dejar otra trampa.
problem-not-own-turn = Te comen en el turno de otro, así que entonces no puedes volver a tirar.
problem-needs-one-move = Esto necesita un solo dado, y ningún avance extra por comer o llegar.
problem-won-at-start = Las monedas iniciales ya bastan para ganar.
problem-step-no-goal = «{ $verb }» necesita un tablero con meta.
problem-step-no-square = Un paso nombra una casilla que este tablero no tiene.
problem-needs-event = «{ $verb }» solo funciona en este momento: { $event }.
option-card_for_six = Un 6 puede ser una carta
option-card_for_six-about = Tras un 6 puedes tomar una carta en vez de tirar otra vez.
