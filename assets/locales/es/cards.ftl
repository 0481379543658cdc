### Machine-made translation.

## Each card has a name, a line that must fit on the card (at most 50 letters), and its whole rule.
## $number is the effect's parameter.

card-roll_again = Tirada extra
card-roll_again-line = Una tirada más en este turno.
card-roll_again-rule = Tienes una tirada más en este turno.

card-speedboost = Turbo
card-speedboost-line = Esta tirada se multiplica por { $number }.
card-speedboost-rule = Esta tirada se multiplica por { $number } para una ficha en juego, hacia delante o hacia atrás. Una ficha que sale de casa no llega más lejos por eso.

card-crossover = Atajo
card-crossover-line = Ve de casa a la meta por la diagonal.
card-crossover-rule = Esta tirada, la última de tu turno, mueve una ficha por la diagonal de tu casa: cuarto del fondo, sala, cuarto del frente, sala, cárcel, meta.

card-bomb = Bomba
card-bomb-line = A casa tu ficha y todas a { $number ->
    [one] 1 casilla
   *[other] { $number } casillas
} o menos.
card-bomb-rule = Elige una ficha tuya en juego. Se va a casa con todas las fichas en juego que estén a distancia { $number } o menos, también las tuyas.

card-six = Seis
card-six-line = Cambia tu dado a un { $number }.
card-six-rule = El dado pasa a marcar { $number }, a todos los efectos. Tienes un intento por tirada.

card-arrest = Arresto
card-arrest-line = Encarcela a un rival a { $number ->
    [one] 1 casilla
   *[other] { $number } casillas
} o menos.
card-arrest-rule = Una ficha rival a distancia { $number } o menos de una ficha tuya en juego va a la cárcel, con toda su torre.

card-thief = Ladrón
card-thief-line = Roba una carta al azar.
card-thief-rule = Róbale a un rival una carta al azar, nunca una Reina.

card-suction = Ventosa
card-suction-line = { $number ->
    [one] Pasa una ficha y déjala pegada 1 turno.
   *[other] Pasa una ficha y déjala pegada { $number } turnos.
}
card-suction-rule = { $number ->
    [one] Una ficha a la que pases con esta tirada queda pegada 1 turno.
   *[other] Una ficha a la que pases con esta tirada queda pegada { $number } turnos.
} Si no pasas a nadie, la ventosa es para tu propia ficha.

card-shoulder = Codazo
card-shoulder-line = Echa a un rival de su pasillo.
card-shoulder-rule = Tu ficha, junto al pasillo de un rival, empuja sus fichas al circuito por el otro lado, y allí comen lo que haya.

card-hop = Brinco
card-hop-line = Salta un pasillo y come a quien esté en él.
card-hop-rule = Una ficha junto a un pasillo lo salta y manda a casa a los rivales que haya en medio. No puedes saltar tu propio pasillo desde el lado de la salida.

card-queen = Reina
card-queen-line = Con { $number } Reinas pierdes toda tu mano.
card-queen-rule = Se tiene boca arriba, y nunca se cambia ni se roba. Quien junta { $number } Reinas descarta toda su mano.

card-nope = Nope
card-nope-line = Anula la carta recién jugada.
card-nope-rule = Anula la carta recién jugada, incluso otro Nope.

card-extreme_nope = Nope extremo
card-extreme_nope-line = Anula una tirada o una carta jugada o tomada.
card-extreme_nope-rule = Anula la carta recién jugada, una tirada o una carta tomada del mazo. No admite respuesta.

card-rocket = Cohete
card-rocket-line = Vuela { $number ->
    [one] 1 casilla
   *[other] { $number } casillas
} y come todo al caer.
card-rocket-rule = Una ficha del circuito vuela { $number ->
    [one] 1 casilla
   *[other] { $number } casillas
} hacia delante y come allí a todos los demás colores, incluso en un seguro.

timing-before = Se juega antes de tirar
timing-instead = Se juega en vez de tirar
timing-after-die = Se juega tras tirar, antes de mover
timing-own-turn = Se juega en tu turno, antes de tirar, mover o terminar
timing-answer = Se juega como respuesta
timing-never = Nunca se juega

parameter-factor = Por cuánto multiplica
parameter-reach = Alcance, en casillas
parameter-face = El número que da
parameter-turns = Turnos que dura
parameter-limit = Reinas para perder la mano
parameter-distance = Casillas de vuelo

## Composed cards. $who is one of the whom- phrases, and $distance a number or a range.

card-loaded-die = Dado trucado
card-swap = Trueque
card-whirlwind = Remolino
card-shield = Escudo
card-push = Empujón
card-quake = Terremoto
card-jailbreak = Fuga
card-nap = Siesta
card-rummage = Rebusca
card-tiptoe = Pasitos
card-gamble = Apuesta
card-alarm = Despertador
card-tailwind = Ráfaga
choose-mine = Elige una ficha tuya en juego.
choose-opponent = Elige un rival.
choose-theirs = Elige una ficha rival del circuito.
choose-theirs-near = Elige una ficha rival a distancia { $within } o menos de una tuya.
choose-both = Elige una ficha tuya y una rival del circuito.
choose-both-near = Elige una ficha tuya y una rival a distancia { $within } o menos de ella.
choose-number = Elige una ficha tuya y un número del 1 al { $most }.
whom-mine = Tu ficha
whom-theirs = Una ficha rival
whom-theirs-near = Una ficha rival a { $within } o menos
whom-theirs-chosen = Esa ficha
whom-my-leader = Tu primera ficha
whom-their-leaders = La primera ficha de cada rival
whom-leaders = La primera ficha de cada color
whom-opponent = Un rival
step-on = Con { $faces }: { $deed }
step-forward = { $who } avanza { $distance }.
step-back = { $who } retrocede { $distance }.
step-swap = Cambia de lugar con un rival.
step-swap-near = Cambia de lugar con un rival a { $within } o menos.
step-swap-chosen = Las dos cambian de lugar.
step-send-home = { $who } se va a casa.
step-shield = { $who } queda a salvo de ir a casa { $count ->
    [one] 1 turno
   *[other] { $count } turnos
}.
step-stick = { $who } queda pegada { $count ->
    [one] 1 turno
   *[other] { $count } turnos
}.
step-bring-out = Saca una ficha a tu salida.
step-jailbreak = Tus fichas de la cárcel van a tu salida.
step-lose-own-turn = Pierdes un turno.
step-lose-turn = { $who } pierde un turno.
step-throw-again = Tira otra vez.
step-draw = Toma { $count ->
    [one] una carta
   *[other] { $count } cartas
}.
step-discard = Descarta { $count ->
    [one] una carta
   *[other] { $count } cartas
}.
step-steal = { $who } te cede una carta al azar.
step-pass-hands = Todos pasan su mano a la izquierda.
verb-forward = Avanzar
verb-back = Retroceder
verb-send-home = Mandar a casa
verb-stick = Pegar
verb-bring-out = Sacar ficha
verb-lose-turn = Perder turno
verb-throw-again = Otra tirada
verb-draw = Tomar
verb-discard = Descartar
verb-steal = Robar
verb-pass-hands = Pasar manos
card-banana = Piel de plátano
card-shell = Caparazón
card-pickpocket = Carterista
card-revenge = Venganza
whom-capturer = La ficha que comió
whom-that-opponent = Ese rival
whom-race-leader = Quien va en cabeza
whom-race-leaders-piece = La primera ficha de quien va en cabeza
coins = { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }
step-gain = Gana { $coins }.
step-lose-own = Pierdes { $coins }.
step-lose = { $who } pierde { $coins }.
step-pay = Paga { $coins } por esto:
step-leave = { $who } deja una trampa. Para quien caiga en ella:
verb-gain = Ganar monedas
verb-lose = Perder monedas
verb-pay = Pagar
verb-leave = Dejar una trampa
trigger-round = { $count ->
        [one] En cada ronda
       *[other] Cada { $count } rondas
    }
trigger-turn-start = Al empezar tu turno
trigger-face = Después de sacar un { $face }
trigger-enter = Cuando sale tu ficha
trigger-capture = Cuando comes una ficha
trigger-captured = Cuando te comen una ficha
trigger-goal = Cuando llega tu ficha
condition-has = Si tienes { $count ->
        [one] una moneda
       *[other] { $count } monedas
    }
condition-leading = Si vas en cabeza
condition-last = Si vas en último lugar
whom-my-pieces = Cada ficha tuya
whom-their-pieces = Cada ficha rival
whom-all-pieces = Cada ficha
trigger-move = Después de mover
condition-safe = Solo en una casilla segura
condition-unsafe = Salvo en una casilla segura
condition-follows = Solo justo detrás de otra ficha
condition-near = A { $within } o menos de tu ficha
amount-die = una tirada del dado
amount-my-coins = tus monedas
amount-their-coins = las monedas del rival
amount-my-safe-pieces = tus fichas en casillas seguras
amount-chosen = un número a elegir
whom-its-player = Su dueño
trigger-roll = Cuando cae tu dado
trigger-no-move = Cuando no puedes mover
trigger-overtake = Cuando adelantas una ficha
trigger-caught = Cuando tu ficha se topa con el monstruo
condition-at = Solo en { $square }
condition-stacked = Solo en una torre
condition-arrived = Si { $count ->
        [one] ha llegado una ficha tuya
       *[other] han llegado { $count } fichas tuyas
    }
condition-rolled = Si la tirada es { $face }
condition-from-round = Desde la ronda { $number }
amount-my-pieces-at-home = tus fichas en casa
amount-my-claims = las casillas que son tuyas
amount-rolled = la última tirada
whom-opponents = Cada rival
whom-my-last = Tu última ficha
whom-owner = Su dueño
verb-ambush = Trampa para rivales
verb-claim = Ocupar una casilla
verb-finish = A la meta
verb-revive = Volver al juego
verb-boost = Mover más
verb-slow = Mover menos
verb-turn-die = Girar el dado
verb-give = Dar monedas
verb-monster = Avanza el monstruo
verb-may = Preguntar antes
verb-stop = Parar aquí
step-for-opponents = Para el rival que caiga allí:
step-ambush = { $who } deja una trampa.
step-claim = { $who } hace tuya su casilla.
step-finish = { $who } va directa a la meta.
step-revive = Tu ficha vuelve, { $distance } por detrás de donde estaba.
step-boost-own = Sumas { $distance } a tu movimiento.
step-boost = { $who } suma { $distance } a su próximo movimiento.
step-slow-own = Restas { $distance } a tu movimiento.
step-slow = { $who } resta { $distance } a su próximo movimiento.
step-reroll = Repite la tirada.
step-turn-die = Gira el dado a { $face }.
step-give = { $who } recibe de ti { $coins }.
step-monster = El monstruo avanza { $distance }.
step-may = Si quieres:
step-stop = No pasa nada más.
ask-proposal = Tú decides. { $deed }
ask-number = Elige un número.
button-accept = Sí
button-decline = No, gracias
plate-boost = Movimiento { $boost }
log-boosted = { $name } tiene { $boost } para un movimiento
    .you = Tienes { $boost } para un movimiento
log-monster = El monstruo se ha movido
log-claimed = { $name } ocupa una casilla
    .you = Ocupas una casilla
log-on-claim = { $name } cae en una casilla ajena
    .you = Caes en una casilla ajena
would-meet-claim = Cae en una casilla ajena.
claim-note = Esta casilla es de { $name }.
ambush-note = Una trampa de { $name }.
verb-monster-back = Retrocede el monstruo
step-monster-back = El monstruo retrocede { $distance }.
verb-else = Si no
step-else = Si no:
condition-unclaimed = Solo en una casilla sin dueño
condition-opponent-leads = Si ese rival va en cabeza
verb-then = Todo esto, si…
step-then = Todo esto:
condition-against = Solo contra { $colour }
