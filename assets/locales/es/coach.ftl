### Machine-made translation.

## Chances and hints. A point is one percentage point of the chance to win.

chances = Opciones de ganar
hint = Pista: { $action }. { $reason } (+{ $gain } puntos)
hint-close = Pista: { $action }. { $reason } (por muy poco)
hint-only = Pista: { $action }. No hay otra opción.
hint-unavailable = Para una pista, te tiene que tocar elegir y tus cartas deben estar a la vista.

do-move = Mover la ficha { $piece }
do-move-all = Mover la torre { $piece }
do-move-by = { $order }, con el { $face }
piece-at-home = que está en casa
piece-from-goal = que está a { $steps } de la meta
piece-from-end = que está a { $steps } del final de su pasillo
do-play = Jugar { $card }
do-play-on = Jugar { $card } contra { $name }
do-trade = Cambiar { $cards }
do-bed = Elegir el cuarto { $bedroom ->
    [rear] del fondo
    [front] del frente
    [left] izquierdo
   *[right] derecho
}
do-cup = Poner la ventosa a { $name }

reason-finishes = Así terminas la carrera.
reason-captures = Así mandas a { $name } a casa.
reason-goal = Así llegas a la meta.
reason-escapes = Así escapas de { $name }, que come esta ficha { $faces ->
    [1] 1 de cada 6 veces
    [2] 1 de cada 3 veces
    [3] 1 de cada 2 veces
   *[other] { $faces } de cada 6 veces
}.
reason-enters = Así sacas una ficha.
reason-lane = Así llegas al pasillo.
reason-tower = Así formas una torre.
reason-aims = Así puedes comer a { $name } con { $faces } de las 6 caras.
reason-escapes-two = Así escapas de { $name }, que come esta ficha con { $rolls } de las 36 tiradas.
reason-aims-two = Así puedes comer a { $name } con { $rolls } de las 36 tiradas.
reason-prepares = Con el resto de la tirada podrás comer a { $name }.
reason-stops = Así detienes a { $name }.
reason-hinders = Así frenas a { $name }.
reason-card = Así consigues una carta nueva.
reason-throw = Así consigues otra tirada.
reason-advances = { $steps ->
    [one] Así ganas 1 casilla.
   *[other] Así ganas { $steps } casillas.
}
reason-saves-card = Así guardas tus cartas para un momento mejor.
reason-best = Es lo que más opciones te da.

## The review

review-game = La partida
review-working = El entrenador está analizando la partida: { $share }
review-about = Una jugada es óptima si el entrenador, que solo ve lo que tú veías, no encuentra otra claramente mejor.
review-thinking = Evaluando: { $share }
review-best-moves = { $share } de jugadas óptimas
review-no-choice = Nunca pudo elegir
review-turns = Los giros de la partida
grade-daring = Audaz
grade-promising = Promete
grade-solid = Firme
grade-sharp = Brillante
grade-masterly = Magistral
luck-awful = Pésima suerte
luck-bad = Mala suerte
luck-ordinary = Suerte normal
luck-good = Buena suerte
luck-great = Mucha suerte
review-swing = { $name } pasó del { $before } al { $after }.
review-show = Ver
review-mistakes = { $count ->
    [0] El entrenador no encontró ningún error importante.
    [one] El único error de verdad:
   *[other] Los { $count } peores errores:
}
review-loss = Restó { $points } puntos a las opciones de ganar
review-roll = El dado marcaba { $face }.
review-better = Jugada: { $played }. Mejor: { $better }.
story-turning-point = El momento clave: { $what }
