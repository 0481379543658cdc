### Machine-made translation.

## The title screen

tagline = Clásico, Extreme y el de tu familia
menu-continue = Continuar
menu-new = Nueva partida
menu-learn = Aprende a jugar
menu-saves = Mis partidas
menu-statistics = Estadísticas
menu-open = Abrir archivo…
open-title = Abrir una partida guardada, un archivo de reglas o un mod
menu-settings = Ajustes
menu-quit = Salir

## The set-up

setup-too-few = Hacen falta al menos dos jugadores.
setup-start = Empezar partida
setup-more-rules = Más reglas
setup-sets = { $count ->
    [one] 1 variante
   *[other] { $count } variantes
}
setup-minutes = unos { $minutes } min
setup-pieces = { $count ->
    [one] 1 ficha cada uno
   *[other] { $count } fichas cada uno
}
setup-shorten = Acortar a { $minutes } min, con { $count } por color
setup-undo = Deshacer: { $mode }
house-rules = Reglas caseras
house-rules-about = Cambia cualquier regla, o el mazo, para jugar como en tu familia.
house-rules-in-play = Las nuevas reglas caseras valen desde la próxima partida. Esta se guarda y se puede continuar.
profile-title = ¿Quién juega con { $colour }?
profile-name = Tu nombre
profile-about = La próxima vez te sientas con un clic. Tus partidas cuentan en las estadísticas.
profile-forget = Olvidar a esta persona
profile-rename = Renombrar
profile-new = Otra persona
profile-add = Añadir persona
profile-renaming = “Renombrar” conserva todo lo que ganó { $name }. “Otra persona” deja a { $name } como estaba.
profile-nameless = Escribe un nombre, o te llamarás { $name }.
profile-forget-title = ¿Olvidar a { $name }?
profile-forget-about = Se pierden la cara, la ayuda y los premios elegidos. Las estadísticas y los trofeos vuelven con el nombre.
profile-who = ¿Quién juega?
profile-help = Ayuda extra
profile-prizes = Premios
profile-hat = Gorro
profile-die = Dado
profile-board = Tablero
profile-usual = El de siempre
profile-locked = Vence a { $name } para ganarlo.
profile-prizes-about = Cada rival al que vences te da un gorro, un dado y un tablero. Toda la mesa los ve.
help-about = Vale desde tu próxima partida. Los demás ven que tienes ayuda, y los dados son iguales para todos.
help-is-on = Ayuda: { $kinds }
help-more-time = Más tiempo
help-more-time-about = El doble de tiempo para responder a una carta o una jugada.
help-hints = Pistas
help-hints-about = Siempre se marca una buena jugada.
help-open-hand = Mano abierta
help-open-hand-about = En una pantalla compartida, tus cartas quedan a la vista de todos.
help-head-start = Ventaja
help-head-start-about = Empiezas con una ficha más en el circuito.
welcome-title = ¡Hola! ¿Quién juega?
welcome-about = Escribe tu nombre y elige una cara. Los demás pueden unirse antes de cada partida.
welcome-next = Seguir
welcome-not-now = Ahora no
welcome-ask = ¿Ya sabes jugar al ludo?
welcome-learn = No, enséñame
welcome-learn-cards = Sí, pero no con cartas
welcome-play = Sí, ¡a jugar!
welcome-lesson = Una lección corta
setup-phones-are-best = Con cartas secretas, lo mejor es jugar con teléfonos.
setup-rival = ¿Qué rival juega con { $colour }?
setup-no-rival = Una máquina sin más
undo-off = No
undo-off-about = Lo jugado, jugado está.
undo-fair = Justo
undo-fair-about = Deshaz un clic equivocado, pero nunca una tirada, una carta tomada ni una respuesta.
undo-free = Libre
undo-free-about = Vuelve atrás cuanto quieras. Salen los mismos dados, y la partida no cuenta en las estadísticas.

## The pause menu

pause-title = Pausa
pause-resume = Volver a la mesa
pause-result = Ver el resultado
pause-back-to-game = Volver a la partida
pause-copy = Copiar posición
pause-show-hand = Descubrir mi mano
pause-finish = Terminar ya
pause-finish-about = La partida termina aquí. Los puestos se deciden por las fichas en la meta y luego por el camino recorrido.
pause-finish-no-trophy = Ir por delante no vence a un rival ni da premios. Para eso tienes que terminar la carrera.
pause-save-and-leave = Guardar y salir
pause-leave = Menú principal

skip = Ir al resultado

## The result

result-wins = ¡Gana { $name }!
result-win-together = ¡Ganan { $names }!
result-board = Ver el tablero
result-rematch = Revancha
result-in-goal = { $count } en la meta
result-in-lane = { $count } en el pasillo
result-tonight = { $count ->
    [one] 1 victoria hoy
   *[other] { $count } victorias hoy
}
award-ruthless = Sin piedad
award-ruthless-for = { $count ->
    [one] mandó 1 ficha a casa
   *[other] mandó { $count } fichas a casa
}
award-unlucky = La peor suerte
award-unlucky-for = { $count ->
    [one] volvió a casa 1 vez
   *[other] volvió a casa { $count } veces
}
award-thief = Guante blanco
award-thief-for = { $count ->
    [one] robó 1 carta
   *[other] robó { $count } cartas
}
award-naysayer = Aguafiestas
award-naysayer-for = { $count ->
    [one] dijo Nope 1 vez
   *[other] dijo Nope { $count } veces
}
award-sixes = Mano de oro
award-sixes-for = { $count ->
    [one] sacó 1 seis
   *[other] sacó { $count } seises
}
award-stuck = Santa paciencia
award-stuck-for = { $count ->
    [one] 1 tirada perdida
   *[other] { $count } tiradas perdidas
}
award-traveller = Trotamundos
award-traveller-for = { $count ->
    [one] recorrió 1 casilla
   *[other] recorrió { $count } casillas
}
award-good-sport = Juego limpio

## Lessons

learn-classic = Aprende jugando
learn-extreme = Extreme Ludo, regla a regla
learn-cards = Carta a carta
learn-all = Lecciones
learn-again = Otra vez
learn-next = Siguiente
learn-real-game = Jugar de verdad

## Saved games and statistics

saves-none = Cada partida se guarda aquí mientras juegas. Aún no hay ninguna.
saves-unfinished = sin terminar
saves-open = Abrir
saves-export = Exportar
saves-more = Ver más antiguas
saves-delete-title = ¿Borrar esta partida?
saves-exported = La partida se exportó a { $path }
saves-not-exported = No elegiste ninguna carpeta. El archivo de la partida es { $path }

statistics-more = Ver más jugadores
statistics-about = Ponte un nombre y una cara al preparar la partida, y aquí se contarán las que termines.
statistics-games = { $count ->
    [one] partida
   *[other] partidas
}
statistics-wins = { $count ->
    [one] victoria
   *[other] victorias
}
statistics-cups = { $count ->
    [one] copa
   *[other] copas
}
statistics-captures = { $count ->
    [one] ficha comida
   *[other] fichas comidas
}
statistics-duels = Quién gana a quién
statistics-dice = Los dados
statistics-fair = La línea es un dado justo: cada cara sale cerca de { $fair } veces, y entre { $low } y { $high } en 19 de cada 20 casos.

## Settings

settings-play = Juego y sonido
settings-look = Aspecto e idioma
setting-speed = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Máxima
setting-auto-roll = Tirar por mí
setting-auto-roll-about = Cuando no hay nada más que hacer.
setting-auto-move = Mover por mí si no hay opción
setting-auto-move-about = Cuando solo hay una jugada posible.
setting-real-dice = Dados de verdad
setting-real-dice-about = Cada persona tira su propio dado e indica lo que sale.
setting-chances = Ver las opciones de ganar
setting-chances-about = Con varias personas, solo usa lo que todos pueden ver.
setting-volume = Volumen
setting-mute = Silencio
setting-reactions = Reacciones
setting-reactions-about = Ver y oír las risas, quejas y aplausos de los teléfonos.
setting-language = Idioma
language-system = El del sistema
setting-theme = Tema
setting-theme-about = Un tablero que hayas ganado tiene preferencia. Se elige en Premios, en tu perfil.
theme-dark = Pizarra y fieltro
theme-light = Papel y lino
theme-wood = Madera
setting-flat-view = Tablero plano
setting-flat-view-about = El tablero, visto justo desde arriba.
setting-text-scale = Tamaño del texto
setting-colour-blind = Paleta para daltonismo
setting-colour-blind-about = Colores que también se distinguen por su claridad.
setting-reduced-motion = Menos movimiento
setting-reduced-motion-about = Sin volteretas, saltos, cartas voladoras ni confeti.
setting-full-screen = Pantalla completa
setting-open-hands = Manos abiertas
setting-open-hands-about = Todos ven todas las cartas. Ideal para niños y para aprender.
setting-stops = Parar para que responda
setting-stops-about = Cuando tu mano está a la vista y tienes un Nope.
stops-never = Nunca
stops-what-matters = Si importa
stops-always = Siempre
setting-ring = Tiempo para el timbre
setting-ring-about = Para lo que daña a otro jugador o puede llegar a la meta.
ring-until-confirmed = Hasta confirmar
setting-move-window = Tiempo para todo lo demás
setting-move-window-about = Como mínimo, sea cual sea la velocidad.
setting-buzzers-about = Elige un color para darle otra tecla.
setting-buzzers-press = Pulsa la nueva tecla de { $colour }. No valen la H, los números ni otras teclas que use la mesa.

## The list of keys

keys = Teclas
keys-confirm = Espacio o Enter
keys-confirm-about = Tira el dado o elige la opción resaltada.
keys-arrows = Flechas y Tab
keys-arrows-about = Cambian la opción resaltada. En una repetición, recorren la partida. Re Pág y Av Pág desplazan una página como esta.
keys-digits = Del 1 al 9
keys-digits-about = Eligen una carta. Tras tocar el timbre con la mano oculta, 1 es Nope y 2 es Nope extremo.
keys-backward = Mayús + Espacio
keys-backward-about = Tira hacia atrás, si las reglas lo permiten.
keys-escape = Esc
keys-escape-about = Cancela una elección o abre el menú.
keys-buzzers = Timbres
keys-buzzers-about = Cada persona tiene una tecla, indicada en su asiento. Tócala dos veces para decir Nope. Para ver tus cartas, mantenla pulsada o haz clic en el ojo de debajo.
keys-look = H
keys-look-about = Deja ver sus cartas a quien le toca, sin mantener ninguna tecla.
keys-tools = F1, F2, Retroceso y F11
keys-tools-about = Las reglas, una pista, deshacer y pantalla completa.
keys-gamepad = Mandos
keys-gamepad-about = La cruceta o la palanca izquierda cambia la opción resaltada. El botón de abajo elige, el derecho cancela, el izquierdo tira hacia atrás, y el de arriba o uno lateral toca el timbre.

## The card workshop, and mods to share

workshop-new = Inventar carta
workshop-title = Taller de cartas
workshop-name = Nombre de la carta
workshop-copies = En el mazo
workshop-add = Añadir paso
workshop-remove = Quitar
workshop-within = Distancia máxima al rival
workshop-up-to = Número más alto a elegir
workshop-on-die = Con un dado…
workshop-picture = Imagen
workshop-own-picture = La del juego
workshop-pick-picture = Elegir archivo…
workshop-try = Probar
workshop-delete-about = La carta se quita de estas reglas, con sus pasos.
workshop-too-strong = Demasiado fuerte: quien la toma gana { $points } puntos.
workshop-too-weak = Débil: quien la toma pierde { $points } puntos.
workshop-fair = Justa: tomarla cambia las opciones de ganar en { $points } puntos.
workshop-unsure = Aún es pronto para saber si es justa.
workshop-unplayed = Casi nunca se juega: no ayuda o rara vez hay ocasión.
workshop-unclear = Con estas partidas no se puede saber si es justa.
workshop-return = Volver al taller
campaign-title = Rivales
campaign-challenge = Retar a { $name }
campaign-progress = { $name } ya venció a { $count } de { $all }. Cada victoria da un gorro, un dado y un tablero.
campaign-nameless = Di quién juega, y el juego recordará lo que ganes.
campaign-locked = Vence antes a { $name }
campaign-at-stake = Gana y serán tuyos
campaign-prizes = Tus premios
campaign-beaten = ¡{ $name } vence a { $rival }!
campaign-all-beaten = ¡Venciste a todos los rivales!
campaign-wear = Usarlos
campaign-worn = Juegas con estos. En tu perfil están todos tus premios.
campaign-next = Siguiente rival
campaign-again = Reintentar
rival-greets = { $who ->
    [bear] ¡Hola! Pasa, que hay miel. ¿Jugamos una partidita?
    [rabbit] Preparados, listos… ¡tarde! A ver si me alcanzas.
    [cat] Qué fichitas tan tiernas. Sería una pena que alguien les diera un zarpazo.
    [fox] ¿Las cartas sobre la mesa? Ah, no. Yo las guardo en la manga.
    [robot] Dos dados, 36 resultados. Los tengo todos calculados.
   *[owl] Así que llegaste hasta aquí. Muéstrame todo lo que sabes.
}
rival-concedes = { $who ->
    [bear] ¡Qué rato tan bueno! Toma, para que no pases frío.
    [rabbit] ¿Corres más que yo? ¡Nadie corre más que yo!
    [cat] Te dejé ganar. Obviamente. Toma esto y vete.
    [fox] ¡Me ganas en astucia! Toma, antes de que me arrepienta.
    [robot] Error: derrota. Entregando premios.
   *[owl] Ya no tengo nada que enseñarte. Son tuyos.
}
intro-play = ¡A jugar!
cup-title = Copa del domingo
cup-about = Partidas cortas con reglas distintas. Los puestos dan { $points } y 1 puntos, y la final vale doble.
cup-length = { $count } partidas
cup-start = Empezar la copa
under-way-title = Hay una partida a medias
under-way-not-now = Ahora no
cup-game = Partida { $number } de { $count }
cup-final = La final: puntos dobles
cup-short-rules = { $count ->
    [1] En la copa, una ficha empieza en el circuito y gana quien lleve antes una ficha hasta el final.
   *[other] En la copa, una ficha empieza en el circuito y gana quien lleve antes dos fichas hasta el final.
}
cup-standings = Posiciones
cup-after = Tras la partida { $number } de { $count }
cup-ceremony = ¿Quién gana la copa?
cup-next = Siguiente
cup-points = { $count ->
    [one] 1 punto
   *[other] { $count } puntos
}
cup-won = ¡{ $name } gana la Copa del domingo!
cup-tie = Si hay empate a puntos, deciden las victorias y luego la última partida.
cup-champion = As del domingo
cup-another = Otra copa
training-title = Entrenar a la máquina
training-about = Juega contra sí misma con estas reglas. Las máquinas difíciles y expertas usarán lo que aprenda.
training-left = Quedan unos { $minutes } min.
training-done = Los ordenadores usarán lo aprendido.
notice-untrained = Las máquinas juegan sin su entrenamiento.
workshop-plays = Las máquinas la juegan { $plays } veces por partida, en { $games } partidas.
pack-export = Compartir…
pack-exported = El mod está empaquetado en { $path }
pack-title = ¿Instalar { $name }?
pack-files = Tendrá su propia carpeta en tu carpeta de reglas, con estos archivos: { $files }
pack-replaces = Ya tienes un mod con este nombre en la carpeta { $folder }. Reemplázalo solo si esta versión es más nueva. Sus archivos antiguos se conservarán con .old al final.
pack-installed = Ya lo tienes todo.
pack-namesake = Tienes otras reglas con este nombre. Se quedan como están.
pack-install = Instalar
pack-keep-both = Dejar ambos
pack-replace = Reemplazar
notice-stand-in = No se puede usar una imagen o un tema, así que el juego usa los suyos.
tab-race = Ganar
tab-moves = Jugadas
tab-board = Tablero
editor-for-all = Todos
editor-add-event = Añadir un suceso
editor-add-square = Añadir una casilla
editor-every-arm = Igual en cada brazo
editor-cards-of = Cartas de { $name }
editor-credits = Sobre estas reglas
editor-about = Una frase sobre ellas
editor-author = Quién las hizo
editor-version = Versión
mod-author = De { $name }
mod-version = Versión { $version }
changed-on = sí
changed-off = no
variants-based-on = Basado en { $name }
variants-length = Unos { $minutes } min
workshop-earlier = Subir
workshop-later = Bajar
workshop-only-if = Solo si…
workshop-after-event = Se juega cuando pasa algo
workshop-text = Texto
workshop-text-hint = Tus palabras, en lugar de las del juego
workshop-test-table = Mesa de prueba: no se guarda nada. El menú lleva de vuelta al taller.
problem-twice = Hay dos casillas o sucesos iguales. Cambia uno.

# Each line has words that a player may search for, and after `=` the keys of the options that they mean.
search-words =
    tres 3 intentos oportunidades = tries
    más corta corto rápida rápido larga duración tiempo = pieces pieces_to_finish pieces_out_at_start rounds
    matar mata comer capturar = must_capture bonus_for_capture capture_move capture_before_lane capturer_finishes partners_capture entry_captures_all
    otra repetir extra vez = bonus_for_capture bonus_for_goal bonus_for_entering bonus_for_either_six any_double
    obligado obligatorio forzado = must_capture must_enter must_clear_start must_open_block
    salir sacar esperar = entry_faces tries pieces_out_at_start
    seguro estrella refugio = safe_squares own_start_safe
    barrera puente muro bloqueo = towers sharing towers_move
    equipo pareja compañero = teams
    exacto justo rebote = bounce
    serpiente escalera atajo teletransporte = jumps
    puntos dinero oro poderes = events coins_to_win
workshop-varying = Un número variable…
training-no-better = No es mejor, así que los ordenadores juegan como antes.
training-result = En { $games } partidas contra el ordenador anterior, el nuevo mereció el { $share } de las victorias. Uno igual tendría el { $even }.
training-unclear = Puede ser casualidad.
training-stop = Parar ya
training-trying = Probando lo aprendido hasta ahora…
