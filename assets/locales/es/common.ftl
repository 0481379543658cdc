### Machine-made translation.

## Words that many screens share

list-and = { $first } y { $last }
list-or = { $first } o { $last }
percent = { $number } %
decimal-mark = ,
seconds = { $count } s
place = { $place }.º

back = Volver
cancel = Cancelar
close = Cerrar
delete = Borrar
delete-for-good = Borrar del todo
dismiss = OK
read-rules = Leer las reglas
replay = Repetición
review = Análisis

## A colour is also the name of a player who has typed none.

colour-red = Rojo
colour-green = Verde
colour-yellow = Amarillo
colour-blue = Azul
colour-purple = Morado
colour-orange = Naranja

seat-empty = Vacío
seat-human = Persona
seat-machine = Máquina
seat-add = Añadir jugador
seat-grow = Añade un asiento. El tablero crece.
seat-profile = Nombre y cara
seat-computer = Máquina · { $level }
level-random = al azar
level-easy = fácil
level-medium = normal
level-hard = difícil
level-expert = experta
creature-name = { $who ->
    [bear] Meloso
    [rabbit] Flecha
    [cat] Zarpas
    [fox] Canela
    [robot] Tuerca
   *[owl] Sabio
}
creature-style = { $who ->
    [bear] Un buenazo. No hace daño si puede evitarlo.
    [rabbit] Corre a la meta sin mirar atrás.
    [cat] Caza tus fichas, cueste lo que cueste.
    [fox] Juega con cabeza y se guarda las cartas.
    [robot] No corre riesgos si puede evitarlos.
   *[owl] Ve más lejos que nadie. El gran rival.
}
creature-hat = { $who ->
    [bear] Gorro de pompón
    [rabbit] Casco de carreras
    [cat] Sombrero pirata
    [fox] Gorro de bandido
    [robot] Gorra de hélice
   *[owl] Gorro de mago
}
creature-die = { $who ->
    [bear] Dado de miel
    [rabbit] Dado zanahoria
    [cat] Dado gato negro
    [fox] Dado de cobre
    [robot] Dado de acero
   *[owl] Dado estrellado
}
creature-board = { $who ->
    [bear] Cueva de miel
    [rabbit] Prado en flor
    [cat] Tejados
    [fox] Bosque de otoño
    [robot] Taller
   *[owl] Biblioteca lunar
}
creature-starts = { $who ->
    [bear] Oh, ¿empiezo yo?
    [rabbit] ¡Atrápame!
    [cat] Allá voy.
    [fox] Sin prisa.
    [robot] Encendiendo.
   *[owl] Comencemos.
}
creature-hits = { $who ->
    [bear] ¡Ay, perdón!
    [rabbit] ¡Uy, que voy!
    [cat] ¡Te tengo!
    [fox] Nada personal.
    [robot] Según lo calculado.
   *[owl] Lo veía venir.
}
creature-is-hit = { $who ->
    [bear] Hora de la siesta.
    [rabbit] ¡Volveré!
    [cat] ¡Buen zarpazo!
    [fox] Bien jugado.
    [robot] Recalculando.
   *[owl] Sabia jugada.
}
creature-finishes = { $who ->
    [bear] ¡Abrazos para todos!
    [rabbit] ¡Qué carrera!
    [cat] Rrrr, miau.
    [fox] Valió la espera.
    [robot] Tarea completada.
   *[owl] Una gran partida.
}

## The name that comes with a face, for somebody who types none.

face-curls = Rizos
face-cap = Crack
face-plaits = Trenzas
face-quiff = Dandi
face-bob = Melenita
face-beard = Barbas
face-scarf = Sol
face-granny = Abu
face-cat = Gato
face-fox = Zorro
face-owl = Búho
face-bear = Oso
face-rabbit = Conejo
face-robot = Robot

## When there can be no window

start-no-display = Ludo no puede abrir su ventana porque no encuentra ninguna pantalla.
start-no-graphics = Ludo no puede dibujar porque no encuentra un controlador gráfico de Vulkan, Metal, DirectX 12 ni OpenGL.
start-failed = Ludo no puede abrir su ventana: { $cause }
failure-graphics-lost = Ludo tiene que cerrarse porque los gráficos dejaron de funcionar. Las partidas se guardan mientras juegas: abre Ludo otra vez y elige “Continuar”.
failure-bug = Algo salió mal dentro de Ludo. Las partidas se guardan mientras juegas: abre Ludo otra vez y elige “Continuar”.
failure-log = Si avisas de este error, envía el registro, por favor: { $path }

## Notes about files

notice-unreadable = No se puede leer un archivo. Se conserva tal como está.
notice-not-playable = Este archivo no es una partida guardada ni unas reglas con las que se pueda jugar.
notice-set-aside = No se puede leer un archivo, así que Ludo usa uno nuevo a su lado. Arréglalo para recuperarlo, o bórralo.
notice-partly-opened = Se abrió la parte de la partida que está bien. Su archivo se conserva tal como está.
notice-unwritable = Ludo no puede guardar. Puedes seguir jugando, y lo ya guardado está a salvo.
notice-unsaved = No se pudo guardar la última parte de esa partida.
notice-rules-changed = El archivo de estas reglas cambió. Esta partida sigue con las reglas con las que empezó.
notice-rules-broken = El archivo de estas reglas tiene un error. Esta partida sigue con las reglas con las que empezó.
notice-teams-need-all = Estas reglas se juegan por parejas: hacen falta cuatro o seis jugadores.
notice-copied = La posición está en el portapapeles.
restart-with-new-rules = Reiniciar con las reglas nuevas
