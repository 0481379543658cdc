### Machine-made translation.

### The lessons of lessons.ron. Each has a title (at most 22 letters), one note for each `Ask`
### in its script (at most 130) and a closing word (at most 200). Write so that a child understands.

lesson-classic = Tu primera partida
lesson-classic-1 = Eres Rojo. Dos de tus fichas ya están en la meta, en el centro. ¡Lleva las cuatro para ganar! Tira el dado.
lesson-classic-2 = ¡Un 3! Elige tu ficha de delante. Ya dio la vuelta al tablero, así que entra en tu pasillo rojo, donde está a salvo.
lesson-classic-3 = ¡Ay! Amarillo cayó en tu otra ficha y la mandó a casa. Solo puede salir con un 6. ¡Tira!
lesson-classic-4 = ¡Un 6! Elige la ficha de tu casa para ponerla en tu salida.
lesson-classic-5 = Un 6 también te da otra tirada. ¡Tira otra vez!
lesson-classic-6 = ¡Otro 6! Las fichas recorren el tablero como las agujas del reloj. Elige tu ficha para avanzar seis casillas.
lesson-classic-7 = Mira, hay una ficha amarilla cinco casillas más adelante. ¡Tira otra vez!
lesson-classic-8 = ¡Un 5! Sirve para tus dos fichas, pero una de ellas cae sobre Amarillo. Elige esa.
lesson-classic-9 = ¡Te la comiste! Esa ficha amarilla tiene que empezar de nuevo. Te toca otra vez, así que tira.
lesson-classic-10 = Un 6. Si puedes mover, debes hacerlo. Elige tu ficha.
lesson-classic-11 = Tu otra ficha espera en el pasillo, donde Amarillo no puede entrar. Te queda otra tirada.
lesson-classic-12 = ¡Otro 6! Sigue corriendo por el tablero.
lesson-classic-13 = Con dos seises seguidos no pasa nada. Tira una vez más.
lesson-classic-14 = Un 5. Mueve tu ficha del circuito y ya llevará media vuelta.
lesson-classic-15 = En el circuito no hay seguros, así que sigue corriendo. ¡Tira!
lesson-classic-16 = ¡Un 6! Hoy el dado te quiere. Mueve tu ficha.
lesson-classic-17 = Ese fue tu primer 6 de este turno. Tira otra vez.
lesson-classic-18 = Y ese es el segundo 6. Mueve tu ficha.
lesson-classic-19 = Cuidado: un tercer 6 ya es demasiado. ¡Tira y cruza los dedos!
lesson-classic-20 = ¡Tres seises! El tercero no movió nada y terminó tu turno. Amarillo ya jugó, así que tira.
lesson-classic-21 = Es un turno nuevo, así que este 6 vale. Mueve tu ficha. ¡Tu pasillo está cerca!
lesson-classic-22 = Tu ficha del pasillo está a cinco pasos de la meta. Tira otra vez.
lesson-classic-23 = Tu ficha de atrás no puede caer en otra tuya. Pero un 5 lleva a la meta a la de delante. ¡Elígela!
lesson-classic-24 = Tres en la meta, y camino libre para la última. ¡Tira!
lesson-classic-25 = Un 5. Pon tu última ficha a salvo en el pasillo.
lesson-classic-26 = A la meta se llega con el número exacto, y necesitas un 5. ¡Tira!
lesson-classic-27 = Un 6 es demasiado, así que tu ficha se queda quieta. ¡Pero un 6 te da otra tirada!
lesson-classic-28 = ¡Justo un 5! Lleva tu última ficha a la meta.
lesson-classic-done = ¡Ganaste! Un 6 saca una ficha y da otra tirada. Cae sobre los demás para comerlos y llega a la meta con el número exacto. Ya puedes jugar una partida de verdad.

lesson-extreme = Tu primer Extreme
lesson-extreme-1 = Eres Rojo, y se gana con dos fichas en la meta. Ya tienes una allí. Tus cartas están delante de ti. ¡Tira el dado!
lesson-extreme-2 = ¡Un 4! Elige la ficha marcada. Las fichas se mueven igual que en el ludo clásico.
lesson-extreme-3 = Verde está justo a tu lado. Elige la carta Arresto y luego la ficha verde.
lesson-extreme-4 = ¡A la cárcel! Una carta así se juega antes de tirar, de modo que aún puedes tirar.
lesson-extreme-5 = Un 6 despierta a una ficha. Elige la que está en la cama.
lesson-extreme-6 = Después de un 6 puedes tirar otra vez o tomar una carta. ¡Toma una!
lesson-extreme-7 = ¡Verde quiere robarte! El juego se detiene porque tienes una respuesta. Di Nope.
lesson-extreme-8 = Amarillo está a punto de comerte. La carta que tomaste puede anular hasta una tirada. ¡Juégala!
lesson-extreme-9 = ¡Te salvaste! Amarillo se queda sin su tirada. Ahora te toca: ¡tira!
lesson-extreme-10 = Mueve la ficha marcada y luego mira lo que se hacen los otros dos.
lesson-extreme-11 = ¡Bum! Estás a 12 casillas de la meta. Juega Turbo: triplica tu tirada.
lesson-extreme-12 = Ahora necesitas un 4. ¡Tira!
lesson-extreme-13 = Tres por 4 son 12. ¡Ve a la meta y gana!
lesson-extreme-done = ¡Así es Extreme Ludo! Juega cartas antes de tirar y di Nope a las de los demás. Cada carta tiene su propia lección.

lesson-bedrooms = Cuartos y cárcel
lesson-bedrooms-1 = Tu casa tiene cuatro cuartos, con una cárcel alrededor. ¡Una de tus fichas está en la cárcel! Intenta sacar un 6.
lesson-bedrooms-2 = Un 6 la libera, pero solo hasta un cuarto. Elige a la prisionera y luego el cuarto marcado.
lesson-bedrooms-3 = Otro 6 la llevaría de la cama a tu salida. Elige “Otra tirada”.
lesson-bedrooms-4 = Hay una ficha amarilla cuatro casillas más adelante. ¡Tira!
lesson-bedrooms-5 = ¡Un 4! Elige tu ficha del circuito para comer a Amarillo.
lesson-bedrooms-6 = Tú decides dónde duerme Amarillo. Elige el cuarto lateral marcado: no tiene atajo a la meta.
lesson-bedrooms-done = Quien come elige el cuarto. El del frente y el del fondo están en el camino de la carta Atajo, así que da a los demás uno lateral. De la cárcel al circuito hacen falta dos seises.

lesson-towers = Torres
lesson-towers-1 = En Extreme Ludo tus fichas pueden compartir casilla. Las tuyas están a tres casillas una de otra. ¡Tira!
lesson-towers-2 = ¡Un 3! Pon tu ficha de atrás sobre la de delante para formar una torre.
lesson-towers-3 = Una torre puede moverse entera. La tuya está a cinco pasos de la meta. ¡Tira!
lesson-towers-4 = ¡Un 5! Elige tu torre y luego “Todas”, y las dos fichas entrarán juntas.
lesson-towers-done = ¡Dos fichas con una tirada! Puedes mover una ficha de la torre, o la torre entera. Pero cuidado: una torre no cierra el paso a nadie, y se come entera.

lesson-bounce = El rebote
lesson-bounce-1 = Tu última ficha está a solo dos pasos de la meta. ¡Tira!
lesson-bounce-2 = Un 5 es demasiado. Elige tu ficha: avanza dos pasos y rebota tres hacia atrás.
lesson-bounce-3 = ¡Boing! Ahora estás a tres pasos de la meta. Tira otra vez.
lesson-bounce-4 = ¡Justo un 3! Elige tu ficha. Esta vez se queda dentro.
lesson-bounce-done = Si sacas de más, tu ficha entra en la meta y retrocede los pasos que sobran. Solo se queda allí con el número exacto.

lesson-draw = Tomar y cambiar
lesson-draw-1 = Antes de tu primera tirada puedes cambiar dos cartas por una nueva. Elige “Cambiar”, las dos cartas y otra vez “Cambiar”.
lesson-draw-2 = ¡Te salió Arresto, y Amarillo está justo a tu lado! Elige la carta y luego la ficha amarilla.
lesson-draw-3 = ¡A la cárcel! Pero ya no tienes cartas. Un 6 puede arreglarlo, así que tira.
lesson-draw-4 = ¡Un 6! Elige la ficha marcada para sacarla de la cama.
lesson-draw-5 = Después de un 6 puedes tirar otra vez o tomar una carta. Elige “Tomar carta”.
lesson-draw-done = ¡Un Cohete! Después de un 6 puedes tomar una carta en vez de tirar otra vez, y antes de tu primera tirada puedes cambiar dos cartas por una. En tu mano caben cinco.

lesson-backward = Tirar hacia atrás
lesson-backward-1 = Amarillo se acerca en silencio, tres casillas detrás de ti. ¡Dale una sorpresa! Elige “Tirar atrás”.
lesson-backward-2 = ¡Un 3! Elige tu ficha y caminará hacia atrás, justo hasta Amarillo.
lesson-backward-3 = ¡Te la comiste! Elige el cuarto marcado para mandar a Amarillo a la cama.
lesson-backward-done = Antes de tirar eliges si vas hacia delante o hacia atrás. Una ficha puede retroceder hasta su propia salida, y come igual que siempre.

lesson-three_sixes = Tres seises
lesson-three_sixes-1 = Tu última tirada fue un 6, y los seises seguidos cuentan de un turno a otro. ¡Tira!
lesson-three_sixes-2 = Es tu segundo 6 seguido. Mueve tu ficha del circuito.
lesson-three_sixes-3 = Un tercer 6 mandaría tu ficha a la cama. ¿Te atreves? Elige “Otra tirada”.
lesson-three_sixes-4 = Sirve cualquier número menos el 6. ¡Tira!
lesson-three_sixes-5 = ¡Ay, tres seises! Tu ficha se va a la cama. Elige el cuarto marcado.
lesson-three_sixes-done = Tres seises seguidos, aunque sea en varios turnos, mandan a la cama todas tus fichas del circuito, del pasillo y de la sala. Con cualquier otro número, la cuenta empieza de nuevo.

lesson-new_lap = Otra vuelta
lesson-new_lap-1 = Ya casi llegas a tu pasillo. Pero mira: justo después hay una torre amarilla. ¡Tira!
lesson-new_lap-2 = Puedes pasar de largo y dar otra vuelta. Elige tu ficha y luego la casilla de la torre.
lesson-new_lap-3 = ¡Te comiste las dos! Pon toda la torre en el cuarto marcado.
lesson-new_lap-done = Al llegar a tu pasillo puedes entrar o dar otra vuelta. El camino es largo, pero un buen bocado puede valer la pena.

lesson-roll_again = Tirada extra
lesson-roll_again-1 = Amarillo está a siete casillas, muy lejos para una sola tirada. Elige tu carta Tirada extra y luego “Jugar”.
lesson-roll_again-2 = Ahora tienes dos tiradas en este turno. ¡Haz la primera!
lesson-roll_again-3 = Un 4. Acerca tu ficha.
lesson-roll_again-4 = Faltan tres casillas, y todavía te toca. ¡Tira!
lesson-roll_again-5 = ¡Un 3! Elige tu ficha para comer a Amarillo.
lesson-roll_again-6 = Amarillo no tuvo tiempo de huir. Elige el cuarto marcado.
lesson-roll_again-done = Juega Tirada extra antes de tirar y tendrás una tirada más en ese turno. Sirve para atrapar una ficha que se te escapa por poco.

lesson-speedboost = Turbo
lesson-speedboost-1 = Amarillo te pisa los talones, y la meta está a 15 pasos. Elige Turbo y luego “Jugar”.
lesson-speedboost-2 = Esta tirada vale el triple. ¡Tira!
lesson-speedboost-3 = ¡Tres por 5 son 15! Elige tu ficha y mira cómo corre.
lesson-speedboost-done = Juega Turbo antes de tirar y tu ficha recorrerá el triple, hacia delante o hacia atrás.

lesson-crossover = Atajo
lesson-crossover-1 = Un camino secreto va de la esquina de tu casa a la meta. Elige Atajo y luego “Jugar”.
lesson-crossover-2 = Desde el cuarto del frente son tres pasos: la sala, la cárcel y la meta. ¡Tira!
lesson-crossover-3 = ¡Un 3! Elige la ficha marcada y se ahorrará todo el circuito.
lesson-crossover-done = Atajo mueve una ficha por la diagonal de tu casa. Desde el cuarto del frente necesitas un 3, y desde el del fondo, un 5. ¡Si te falta un paso, caes en la cárcel!

lesson-bomb = Bomba
lesson-bomb-1 = Hay tres fichas amarillas casi en la meta, y cerca de ti. Elige Bomba y luego tu ficha del circuito.
lesson-bomb-2 = ¡Bum! Toda ficha en juego a dos casillas o menos se va a la cama, y la tuya también. Elige para ella el cuarto marcado.
lesson-bomb-3 = Ahora acuesta a las fichas amarillas. Elige el cuarto marcado para la primera.
lesson-bomb-4 = Ni en el pasillo estaban a salvo. Elige el cuarto marcado para la segunda.
lesson-bomb-5 = Solo falta una. ¡Buenas noches, Amarillo!
lesson-bomb-done = ¡Una ficha por tres! Juega Bomba en vez de tirar. Tu ficha y todas las que estén a dos casillas o menos, en el circuito o en un pasillo, se van a la cama.

lesson-six = Seis
lesson-six-1 = Todas tus fichas están en la cama, y Amarillo está en tu salida. Necesitas un 6. ¡Tira!
lesson-six-2 = Solo un 2. ¡Pero puedes cambiarlo! Elige tu carta Seis y luego “Jugar”.
lesson-six-3 = Ahora el dado marca 6. Elige la ficha marcada y caerá justo sobre Amarillo.
lesson-six-4 = ¡Sales de la cama y además comes! Elige el cuarto marcado para Amarillo.
lesson-six-done = Juega Seis después de ver el dado. Es un 6 de verdad: te da otra tirada o una carta, y cuenta para los tres seises.

lesson-arrest = Arresto
lesson-arrest-1 = La última ficha de Amarillo está en su pasillo, a punto de ganar. Tienes que acercarte. ¡Tira!
lesson-arrest-2 = Un 4. Lleva tu ficha junto al pasillo de Amarillo.
lesson-arrest-3 = Amarillo está a un paso de ganar, ¡pero su casilla toca la tuya! Elige Arresto y luego la ficha amarilla.
lesson-arrest-done = Arresto manda a la cárcel a un rival que esté junto a tu ficha, incluso en un pasillo o en diagonal. Juégalo antes de tirar: no pierdes la tirada.

lesson-thief = Ladrón
lesson-thief-1 = Amarillo tiene dos cartas. ¡Quédate con una! Elige Ladrón y luego el nombre de Amarillo.
lesson-thief-2 = Robaste una carta Seis, y tu última ficha está a seis pasos de la meta. ¡Tira!
lesson-thief-3 = Solo un 1. ¡Es hora de usar tu botín! Elige Seis y luego “Jugar”.
lesson-thief-4 = ¡Gracias, Amarillo! Lleva tu ficha a la meta.
lesson-thief-done = Juega Ladrón antes de tirar para robarle a otro jugador una carta al azar. Solo la Reina no se puede robar.

lesson-suction = Ventosa
lesson-suction-1 = Si pasas a Amarillo, podría comerte desde atrás. Elige Ventosa y luego “Jugar”.
lesson-suction-2 = Puedes poner la ventosa a una ficha a la que pases. ¡Tira!
lesson-suction-3 = ¡Un 5! Pasa a Amarillo con tu ficha.
lesson-suction-4 = Elige la ficha amarilla para dejarla pegada. ¡Luego mira cómo intenta atraparte!
lesson-suction-done = Amarillo sacó el 3 que necesitaba, ¡pero no pudo mover! Una ficha con ventosa queda pegada dos turnos. Cuidado: si no pasas a nadie, la ventosa es para tu propia ficha.

lesson-shoulder = Codazo
lesson-shoulder-1 = La última ficha de Amarillo se cree a salvo en su pasillo. Ponte a su lado. ¡Tira!
lesson-shoulder-2 = ¡Un 4! Mueve tu ficha para quedar codo con codo con Amarillo.
lesson-shoulder-3 = ¡Ahora empuja! Elige Codazo y luego tu ficha junto al pasillo.
lesson-shoulder-done = ¡Amarillo tiene que dar toda la vuelta otra vez! Codazo echa a una ficha por el otro lado de su pasillo. Puedes jugarlo antes o después de mover.

lesson-hop = Brinco
lesson-hop-1 = Hay una ficha amarilla en el pasillo, junto a ti, y otra justo al otro lado. Elige Brinco y luego tu ficha.
lesson-hop-2 = Caíste sobre una y te la comiste. Elige el cuarto marcado.
lesson-hop-3 = ¡La ficha que saltaste también se va a la cama! Elige el cuarto marcado.
lesson-hop-done = Juega Brinco en vez de tirar para saltar un pasillo. Acortas camino, y los rivales que saltas o sobre los que caes se van a la cama.

lesson-queen = Reina
lesson-queen-1 = Amarillo tiene muchas cartas, y una es una Reina. Las Reinas traen mala suerte, y todos pueden verlas. ¡Tira!
lesson-queen-2 = ¡Un 6! Mueve tu ficha del circuito.
lesson-queen-3 = Una Reina no hace daño, pero dos sí. Elige “Tomar carta” y luego mira qué le sale a Amarillo.
lesson-queen-done = Te salió una Reina, ¡pero a Amarillo le salió la segunda y perdió todas sus cartas! Una Reina no se juega, no se cambia ni se roba. Si tienes una, piénsalo bien antes de tomar carta.

lesson-nope = Nope
lesson-nope-1 = ¡Amarillo quiere arrestar tu última ficha! Dile que no: elige “Nope”.
lesson-nope-2 = ¡Amarillo dice Nope a tu Nope! Por suerte tienes otro. Elige “Nope” otra vez.
lesson-nope-3 = Tuviste la última palabra, así que tu ficha sigue libre. ¡Tira!
lesson-nope-4 = ¡Un 2! Lleva tu ficha a la meta.
lesson-nope-done = Nope anula la carta recién jugada, incluso otro Nope. Guárdalo para cuando de verdad importe.

lesson-extreme_nope = Nope extremo
lesson-extreme_nope-1 = ¡Amarillo sacó un 3 y está a punto de ganar! Solo una carta puede parar una tirada. Elige “Nope extremo”.
lesson-extreme_nope-2 = Amarillo se queda sin su tirada, y nada puede devolvérsela. Es tu oportunidad. ¡Tira!
lesson-extreme_nope-3 = ¡Un 4! Lleva tu última ficha a la meta y quédate con la victoria.
lesson-extreme_nope-done = Nope extremo anula una carta jugada, una tirada o una carta tomada del mazo, y nadie puede responderle. Es el no más fuerte del juego.

lesson-rocket = Cohete
lesson-rocket-1 = La torre de Amarillo se cree a salvo en su salida, al otro lado del tablero. Elige Cohete y luego tu ficha.
lesson-rocket-2 = ¡En el blanco, y ya llevas media vuelta! Pon toda la torre en el cuarto marcado.
lesson-rocket-done = Juega Cohete en vez de tirar para volar media vuelta. Come donde cae, incluso fichas que estén en su propia salida. ¡Solo hay dos en el mazo!

lesson-german = Ludo alemán
lesson-german-1 = Este tablero no tiene meta. Ganas al meter tus cuatro fichas en tu pasillo rojo. Ya tienes una allí. ¡Tira!
lesson-german-2 = ¡Un 6! Le serviría a tu ficha de delante, pero un 6 obliga a sacar ficha. Elige una de tu casa.
lesson-german-3 = Cada 6 te da otra tirada, saques los que saques. ¡Tira otra vez!
lesson-german-4 = Mientras haya una ficha esperando en tu casa, primero debes despejar tu salida. Mueve la ficha que está en ella.
lesson-german-5 = Tu salida está despejada, así que ya puedes elegir. ¡Tira!
lesson-german-6 = Un 5 mete tu ficha de delante en el pasillo. ¡Elígela!
lesson-german-done = Un 6 obliga a sacar ficha, y luego esa ficha debe dejar la salida. En cada casilla del pasillo cabe una sola ficha, así que hazlas avanzar para que quepan las cuatro.

lesson-parchis = Parchís
lesson-parchis-1 = En España las fichas salen con un 5, no con un 6. ¡Tira!
lesson-parchis-2 = ¡Un 5! Si puedes sacar una ficha, debes sacarla. Elige la de tu casa.
lesson-parchis-3 = Amarillo está tres casillas más adelante, y no está en un seguro. ¡Tira!
lesson-parchis-4 = ¡Un 3! Elige tu ficha para comer a Amarillo.
lesson-parchis-5 = Al comer cuentas 20, todas con una misma ficha. Cuéntalas con la que está en tu salida.
lesson-parchis-6 = Tu casa está vacía, y entonces un 6 vale 7. ¡Tira!
lesson-parchis-7 = ¡Un 6! Elige la ficha marcada y cuenta sus siete pasos.
lesson-parchis-8 = Un 6 te sigue dando otra tirada. Tu ficha del pasillo necesita un 4.
lesson-parchis-9 = ¡Justo un 4! Llévala a la meta.
lesson-parchis-10 = Al llegar a la meta cuentas 10. Así tu ficha de atrás alcanza a la de delante, y las dos forman una barrera.
lesson-parchis-done = Sales con un 5, y cuentas 20 al comer y 10 en la meta. Nadie pasa una barrera, ni siquiera tú, y tu próximo 6 te obliga a abrirla. El tercer 6 manda a casa la última ficha que moviste.

lesson-two-dice = Dos dados
lesson-two-dice-1 = Aquí tiras dos dados a la vez, y cada número es una jugada aparte. ¡Tira!
lesson-two-dice-2 = Un 4 y un 6. Elige la ficha marcada y luego la casilla donde está Amarillo. Así usas el 4.
lesson-two-dice-3 = El dado que usaste se apaga, y queda el 6. Sirve para sacar una ficha: elige una de tu casa.
lesson-two-dice-4 = Solo un 6 doble da otra tirada, así que Amarillo ya jugó y te sigue de cerca. ¡Tira!
lesson-two-dice-5 = Una misma ficha puede usar los dos números. Elige la ficha marcada y luego la casilla que está cinco más adelante.
lesson-two-dice-6 = Queda el 4. Sigue con la misma ficha, y las dos tuyas formarán una barrera. ¡Luego mira a Amarillo!
lesson-two-dice-done = ¡Amarillo no puede pasar tu barrera! Usa los números en cualquier orden, con una ficha o con dos, y usa ambos si puedes. Solo un dado que marque 6 saca ficha, nunca la suma.

lesson-teams = Dos contra dos
lesson-teams-1 = Juegas con Amarillo contra Verde y Azul. Gana la pareja que lleve sus ocho fichas a la meta. ¡Tira!
lesson-teams-2 = ¡Un 3! Lleva tu última ficha a la meta.
lesson-teams-3 = Ya terminaste, pero conservas tus turnos. ¡Desde ahora tiras por Amarillo!
lesson-teams-4 = ¡Un 3! Elige la ficha amarilla y come a Verde con ella.
lesson-teams-5 = En este juego, comer da otra tirada. ¡Tira otra vez!
lesson-teams-6 = ¡Un 6! Mete la ficha amarilla en su pasillo.
lesson-teams-7 = Cuatro pasos más y ganas con tu pareja. ¡Tira!
lesson-teams-8 = ¡Justo un 4! Lleva la última ficha de Amarillo a la meta.
lesson-teams-done = ¡Victoria en pareja! Tu pareja se sienta enfrente, y nunca te come ni te cierra el paso. Quien termina antes mueve las fichas del otro. Todo se puede jugar en parejas, hasta Extreme Ludo.
