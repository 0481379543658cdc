### Machine-made translation.

## Why a guest's message has changed nothing

denial-unreadable = Diese Nachricht lässt sich nicht lesen: { $cause }
denial-version = Dieser Tisch spricht Version { $version } des Protokolls.
denial-no-hello = Sag zuerst Hallo.
denial-unknown-invite = Kein Tisch hat diesen Link oder Code.
denial-unknown-token = Das ist nicht mehr dein Platz.
denial-throttled = Zu viele Versuche. Warte eine Minute und versuch es dann wieder.
denial-closed = Der Tisch ist für Neue gesperrt.
denial-full = Mehr Zuschauer haben keinen Platz.
denial-seat-taken = Dieser Platz ist nicht frei.
denial-seated = Du hast schon einen Platz.
denial-not-seated = Du hast keinen Platz an diesem Tisch.
denial-stale = Das ist schon entschieden.
denial-too-late = Zu spät! Du behältst die Karte.
denial-not-offered = Das geht gerade nicht.
denial-needs-seat-link = Zu diesem Platz gehören geheime Karten. Bitte den Besitzer des Tischs um den Link dafür.
denial-still-waiting = Ein Computer springt nur auf einem freien Platz ein oder für jemanden, der schon eine Weile weg ist.
denial-not-owner = Den Tisch verwaltet nur, wer ihn eröffnet hat oder wem der Server gehört.
denial-bad-table = Dieser Tisch lässt sich nicht eröffnen: { $cause }
denial-too-many-reactions = Warte kurz mit der nächsten Reaktion.
denial-no-such-rules = Dieser Server kennt diese Regeln nicht.
denial-no-room = Der Server hat keinen Platz für weitere Tische.

## Hosting

phones-title = Mit Handys spielen
phones-one-screen = An einem Bildschirm
phones-scan = Scannen, setzen, spielen
phones-type = oder das im Browser eingeben
phones-copy = Link kopieren
phones-other-address = Andere Adresse
phones-play = Spielen
phones-play-anyway = Jetzt spielen
phones-stop = Tisch schließen
phones-free-seats = Plätze ohne Handy werden an diesem Bildschirm gespielt.
phones-closed = Für Neue gesperrt
phones-watchers = { $count } Zuschauer
phones-send-away = Wegschicken
phones-seats = Plätze und Handys
phones-scan-seat = Nur für { $name }
phones-scan-to-watch = Zum Zuschauen scannen
phones-show-code = Code zeigen
phones-call-stand-in = Computer einsetzen
phones-to-phone = Handy
phones-to-screen = Bildschirm
phones-to-computer = Computer
phones-release = Freigeben
phones-move-here = Am Bildschirm spielen
phones-move-here-about = Kein Handy hat dann den Platz von { $name }, und alle an diesem Bildschirm können die Karten ansehen.
phones-stop-about = Alle Handys werden weggeschickt. Das Spiel geht an diesem Bildschirm weiter.
phones-host-again = Wieder öffnen
phones-host-again-about = Dieses Spiel wurde mit Handys gespielt. Öffne den Tisch wieder, und sie kehren von selbst an ihre Plätze zurück.
phones-host-again-note = Der Tisch wird für das Netzwerk geöffnet, in dem dieser Computer gerade ist.
phones-one-screen-note = An einem Bildschirm spielt ein Computer, der jemanden vertreten hat, weiter, bis du das im Pausenmenü änderst.
phones-help-title = Noch niemand da?
phones-help-wifi = Die Handys müssen im selben WLAN sein wie dieser Computer. Ein Gastnetz oder ein VPN trennt sie oft.
phones-help-firewall = Hat dieser Computer eine Firewall, erlaube Ludo eingehende Verbindungen.
phones-help-address = Dieser Computer hat mehrere Adressen. Probier eine andere.
phones-cannot-listen = Der Tisch lässt sich nicht für Handys öffnen: { $cause }

## Joining

join-title = Tisch beitreten
join-about = Füge den Link des Tischs ein oder tippe die Adresse ab, die der Gastgeber zeigt.
join-go = Beitreten
join-calling = Verbinde mit { $place }…
join-unreachable = { $place } antwortet nicht. Neuer Versuch…
join-local-network = Ist der Tisch in diesem Netzwerk, schalte Ludo in den Systemeinstellungen ein, unter Datenschutz & Sicherheit, Lokales Netzwerk.
join-name = Wie heißt du?
join-sit = Als { $colour } spielen
join-watch = Zuschauen
join-broken = Die Verbindung ist weg. Neuer Versuch…
join-seat-free = Ein Platz ist frei.
join-take-seat = Platz nehmen
join-stand-in = Ein Computer spielt für dich.
join-back = Bin zurück
join-replaced = Dein Platz wurde woanders geöffnet.
join-play-here = Hier spielen
join-removed = Der Gastgeber hat dich vom Tisch genommen.
join-closed = Der Gastgeber hat den Tisch geschlossen.
join-lobby = Dieser Link führt zu einer Lobby. Öffne ihn im Browser, eröffne einen Tisch und tritt mit dessen Link bei.
join-refused = Der Gastgeber hat dich nicht hereingelassen.
join-garbled = Der Gastgeber hat etwas gesendet, das sich nicht anzeigen lässt. Vielleicht läuft dort eine andere Version von Ludo.

## Seats

seat-state-here = Da
seat-state-away = Weg
seat-state-stand-in = Vertretung
seat-state-free = Platz frei
seat-state-computer = Computer
seat-waits-away = { $name } ist weg.
seat-waits-soon = Dauert es länger, kann ein Computer einspringen.
seat-waits-free = Der Platz von { $name } ist leer.
seat-call-stand-in = Computer für { $name } einsetzen
seat-call-stand-in-about = Das Spiel wartet nicht auf diesen Platz. Wer später kommt, braucht vielleicht einen Link vom Besitzer des Tischs.
seat-timer = Ein Computer übernimmt in { $seconds } s
seat-free = Platz freigeben
seat-free-about = { $name } verliert den Platz, und ein anderes Gerät kann ihn nehmen.
seat-link-about = Dieser Link gilt nur einmal und vergibt den Platz samt Karten.
seat-give-up = Platz aufgeben
seat-give-up-about = Ab jetzt spielt ein Computer auf deinem Platz, und du bekommst ihn nicht zurück.
seat-rematch-asked = Bereit zur Revanche: { $names }
log-went-away = { $name } ist weg
    .you = Du bist weg
log-came-back = { $name } ist zurück
    .you = Du bist zurück
log-stand-in = Ein Computer vertritt { $name }
    .you = Ein Computer vertritt dich
log-taken-back = { $name } spielt wieder selbst
    .you = Du spielst wieder selbst
log-seat-taken = Ein neues Gerät übernimmt den Platz von { $colour }
log-seat-freed = Der Platz von { $colour } wird frei
log-seat-given-up = Der Platz von { $colour } geht an einen Computer
log-seat-moved = Der Platz von { $colour } wechselt an den Bildschirm des Gastgebers
log-last-game = Die Reihenfolge im letzten Spiel: { $names }
away-title = Während du weg warst
away-moves = { $count ->
    [0] Ein Computer hat dich vertreten.
    [one] Ein Computer hat 1 Zug für dich gemacht.
   *[other] Ein Computer hat { $count } Züge für dich gemacht.
}
away-hits = { $count ->
    [one] Er hat 1 Figur geschlagen.
   *[other] Er hat { $count } Figuren geschlagen.
}
away-goals = { $count ->
    [one] Er hat 1 Figur ins Ziel gebracht.
   *[other] Er hat { $count } Figuren ins Ziel gebracht.
}
away-played = Er hat { $cards } gespielt.
away-given-up = Er hat { $cards } abgegeben.
away-gained = Er hat { $cards } bekommen.
