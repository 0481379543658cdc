### Machine-made translation.

## Why a guest's message has changed nothing

denial-unreadable = No se puede leer ese mensaje: { $cause }
denial-version = Esta mesa usa la versión { $version } del protocolo.
denial-no-hello = Saluda primero.
denial-unknown-invite = Ninguna mesa tiene ese enlace o código.
denial-unknown-token = Ese asiento ya no es tuyo.
denial-throttled = Demasiados intentos. Espera un minuto y prueba otra vez.
denial-closed = La mesa no admite a nadie más.
denial-full = No caben más espectadores.
denial-seat-taken = Ese asiento no está libre.
denial-seated = Ya tienes asiento.
denial-not-seated = No tienes asiento en esta mesa.
denial-stale = Esa decisión ya pasó.
denial-too-late = ¡Muy tarde! La carta se queda en tu mano.
denial-not-offered = Eso no se puede hacer ahora.
denial-needs-seat-link = Ese asiento tiene cartas secretas. Pide su enlace al dueño de la mesa.
denial-still-waiting = Una máquina solo puede jugar en un asiento libre, o por alguien que lleve un rato ausente.
denial-not-owner = Solo pueden administrar la mesa quien la creó y el dueño del servidor.
denial-bad-table = No se puede crear esa mesa: { $cause }
denial-too-many-reactions = Espera un momento antes de reaccionar otra vez.
denial-no-such-rules = Este servidor no tiene esas reglas.
denial-no-room = En el servidor no caben más mesas.

## Hosting

phones-title = Jugar con teléfonos
phones-one-screen = Jugar en una pantalla
phones-scan = Escanea y a jugar
phones-type = o escribe esto en un navegador
phones-copy = Copiar enlace
phones-other-address = Otra dirección
phones-play = Jugar
phones-play-anyway = Jugar ya
phones-stop = Cerrar la mesa
phones-free-seats = Los asientos sin teléfono se juegan en esta pantalla.
phones-closed = No admitir a nadie más
phones-watchers = { $count } mirando
phones-send-away = Echar
phones-seats = Asientos y teléfonos
phones-scan-seat = Solo para { $name }
phones-scan-to-watch = Escanea para mirar
phones-show-code = Ver el código
phones-call-stand-in = Que juegue la máquina
phones-to-phone = Teléfono
phones-to-screen = Pantalla
phones-to-computer = Máquina
phones-release = Liberar
phones-move-here = Jugar en esta pantalla
phones-move-here-about = Ningún teléfono tendrá el asiento de { $name }, y cualquiera podrá ver sus cartas en esta pantalla.
phones-stop-about = Se desconectan todos los teléfonos. La partida sigue en esta pantalla.
phones-host-again = Reabrir la mesa
phones-host-again-about = Esta partida se jugaba con teléfonos. Reabre la mesa y volverán solos a sus asientos.
phones-host-again-note = La mesa se abre a la red en la que está ahora este equipo.
phones-one-screen-note = En una sola pantalla, la máquina que sustituía a alguien sigue jugando hasta que lo cambies en el menú de pausa.
phones-help-title = ¿Aún no llega nadie?
phones-help-wifi = Los teléfonos deben estar en la misma red wifi que este equipo. Una red de invitados o una VPN suele separarlos.
phones-help-firewall = Si este equipo tiene un firewall, permite que Ludo acepte conexiones.
phones-help-address = Este equipo tiene varias direcciones. Prueba con otra.
phones-cannot-listen = No se puede abrir la mesa a los teléfonos: { $cause }

## Joining

join-title = Unirse a una mesa
join-about = Pega el enlace de la mesa o escribe la dirección que muestra su anfitrión.
join-go = Unirse
join-calling = Llamando a { $place }…
join-unreachable = { $place } no responde. Seguimos intentándolo…
join-local-network = Si está en esta red, activa Ludo en Ajustes del Sistema, en Privacidad y seguridad, Red local.
join-name = ¿Cómo te llamas?
join-sit = Ser { $colour }
join-watch = Solo mirar
join-broken = Se perdió la conexión. Reintentando…
join-seat-free = Hay un asiento libre.
join-take-seat = Sentarme
join-stand-in = Una máquina está jugando por ti.
join-back = Ya estoy aquí
join-replaced = Tu asiento se abrió en otro lugar.
join-play-here = Jugar aquí
join-removed = El anfitrión te quitó de la mesa.
join-closed = El anfitrión cerró la mesa.
join-lobby = Este enlace lleva a una lista de mesas. Ábrelo en un navegador, crea una mesa y únete con el enlace de esa mesa.
join-refused = El anfitrión no te dejó entrar.
join-garbled = El anfitrión envió algo que no se puede mostrar. Quizá tenga otra versión de Ludo.

## Seats

seat-state-here = Aquí
seat-state-away = Ausente
seat-state-stand-in = Suplente
seat-state-free = Libre
seat-state-computer = Máquina
seat-waits-away = { $name } está ausente.
seat-waits-soon = Si no vuelve, una máquina puede jugar en su lugar.
seat-waits-free = Nadie ocupa el asiento de { $name }.
seat-call-stand-in = Que la máquina juegue por { $name }
seat-call-stand-in-about = La partida no espera a este asiento. Quien llegue después quizá necesite un enlace del dueño de la mesa.
seat-timer = Una máquina jugará en { $seconds } s
seat-free = Liberar asiento
seat-free-about = { $name } pierde el asiento, y otro dispositivo puede ocuparlo.
seat-link-about = Este enlace sirve una sola vez y da ese asiento con sus cartas.
seat-give-up = Dejar mi asiento
seat-give-up-about = Desde ahora una máquina juega en tu asiento, y no podrás recuperarlo.
seat-rematch-asked = Por la revancha: { $names }
log-went-away = { $name } se ausenta
    .you = Te ausentas
log-came-back = { $name } vuelve
    .you = Vuelves
log-stand-in = Una máquina juega por { $name }
    .you = Una máquina juega por ti
log-taken-back = { $name } recupera su asiento
    .you = Recuperas tu asiento
log-seat-taken = Un nuevo dispositivo ocupa el asiento de { $colour }
log-seat-freed = El asiento de { $colour } queda libre
log-seat-given-up = El asiento de { $colour } pasa a una máquina
log-seat-moved = El asiento de { $colour } pasa a la pantalla del anfitrión
log-last-game = El orden de la última partida fue { $names }
away-title = Mientras no estabas
away-moves = { $count ->
    [0] Una máquina ocupó tu lugar.
    [one] Una máquina hizo 1 jugada por ti.
   *[other] Una máquina hizo { $count } jugadas por ti.
}
away-hits = { $count ->
    [one] Comió 1 ficha.
   *[other] Comió { $count } fichas.
}
away-goals = { $count ->
    [one] Llevó 1 ficha a la meta.
   *[other] Llevó { $count } fichas a la meta.
}
away-played = Jugó { $cards }.
away-given-up = Entregó { $cards }.
away-gained = Consiguió { $cards }.
