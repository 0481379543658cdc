### Machine-made translation.

## The phone’s page

phone-calling = Suche den Tisch…
phone-reconnecting = Kein Kontakt zum Tisch. Neuer Versuch…
phone-ask-code = Wie lautet der Tischcode?
phone-join = Zum Tisch
phone-try-again = Noch einmal
phone-gone = Der Gastgeber hat diesen Tisch geschlossen. Ein neuer Tisch hat einen neuen Code.
phone-replaced = Woanders geöffnet
phone-replaced-about = Dein Platz wird jetzt in einem anderen Tab oder an einem anderen Handy gespielt.
phone-play-here = Hier spielen
phone-removed = Der Gastgeber hat deinen Platz freigegeben
phone-ask-name = Wie heißt du?
phone-watch = Zuschauen
phone-watching = Du schaust zu.
phone-watching-free-seat = Du schaust zu. Für den freien Platz bitte den Besitzer des Tischs um den Link.
phone-take-seat = Platz nehmen
phone-change-seat = Name oder Platz ändern
phone-waiting = Warten auf die anderen
phone-waiting-for-host = Warten auf den Gastgeber
phone-code = Code:
phone-you = Du
phone-board = Das Brett
phone-players = Die Spieler
phone-hand = Deine Karten
phone-no-cards = Du hast keine Karten.
phone-next = Nächste Wahl
phone-wait = Halt!
phone-back = Bin zurück
phone-log = Verlauf
phone-pieces = Figuren
phone-seats = Plätze
phone-each-card = Karte für Karte
phone-last-table = Der letzte Tisch
phone-gave-up = Platz aufgegeben
phone-lobby = Tische
phone-new-table = Neuer Tisch
phone-timer = Bedenkzeit
phone-make = Tisch eröffnen
phone-pass-on = Schicke diesen Link an alle, die mitspielen.
phone-manage = Tisch verwalten
phone-close-table = Für Neue sperren
phone-open-table = Für Neue öffnen
phone-forget = Aus der Liste nehmen

phone-no-timer = Ohne Zeitlimit
phone-timer-of = { $seconds } s pro Entscheidung
phone-release = Platz freigeben: { $colour }
phone-sit = Als { $name } spielen
phone-taken = { $colour } ist besetzt
phone-you-win = Du gewinnst!
phone-cup-gain = { $place } Platz im Spiel: +{ $points }
phone-you-both-win = Du gewinnst mit { $name }!
phone-move = Ziehen
phone-only-move-coming = Dein einziger Zug folgt gleich.
phone-only-move-or-card = Oder tippe auf eine Karte.
phone-tap-or-hold = Tippen zum Ziehen, halten zum Ansehen.
phone-tap-to-play = Tippe zum Ausspielen auf die große Taste.
phone-card-quoted = Die Karte: „{ $line }“
phone-answer = { $card }!
# Words in the cards’ names that may be too long for a narrow card, with a hyphen where each can break.
phone-long-words = Extra-wurf Abkür-zung Fest-nahme Saug-napf Trick-würfel Wirbel-wind Schub-ser Erd-beben Aus-bruch Nicker-chen Schlei-chen Rücken-wind
phone-stand-in = Ein Computer spielt für dich, bis du zurück bist.
phone-cards = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}
phone-piece = { $name }: { $place }
phone-piece-why = { $name }: { $place } ({ $why })
phone-from-goal = { $steps } bis zum Ziel
phone-from-end = { $steps } bis zum letzten Feld
phone-place = { $place ->
    [rear] hinteres Zimmer
    [front] vorderes Zimmer
    [left] linkes Zimmer
    [right] rechtes Zimmer
    [hall1] innerer Flur
    [hall2] äußerer Flur
    [prison] im Gefängnis
    [goal] im Ziel
    [yard] im Haus
   *[other] auf der Bahn
}

phone-threat-bomb = { $name } sprengt dich!
phone-threat-arrest = { $name } nimmt dich fest!
phone-threat-theft = { $name } bestiehlt dich!
phone-threat-capture = { $name } schlägt dich!
phone-threat-other = { $name } greift dich an!

## Settings and reactions

phone-react = Reagieren
phone-settings = Optionen
phone-sound = Ton
phone-sound-about = Nur zu dem, was alle sehen. So verrät er keine Karte.
phone-reactions = Reaktionen
phone-reactions-about = Sieh und hör die anderen lachen, stöhnen und klatschen. Tippe auf dein Gesicht, um zu reagieren.
phone-only-move = Für mich ziehen
phone-only-move-about = Gibt es nur einen Zug, wird er nach kurzer Zeit gemacht. Jede Berührung hält ihn auf.
phone-laugh = Lachen
phone-groan = Stöhnen
phone-applause = Applaus
phone-reacted = { $name }: { $reaction }

## The lobby

phone-read-rules = Regeln lesen
phone-share = Link teilen
phone-copied = Der Link ist kopiert. Füge ihn in eine Nachricht an die anderen ein.
phone-which-game = Welches Spiel?
phone-who-plays = Wer spielt mit?
phone-needs-person = Mindestens ein Platz muss für einen Menschen sein.
phone-add-seat = Noch ein Platz
phone-needs-players = Dieses Spiel braucht { $count } Spieler.
phone-length = Etwa { $minutes } Min. bei { $players } Spielern
phone-answer-time = Alle haben { $seconds } s, um auf eine Karte zu antworten.
phone-person = Ein Mensch
phone-person-about = Du oder jemand, dem du den Link schickst.
phone-nobody = Niemand
phone-nobody-about = Diese Farbe spielt nicht mit.
phone-random-about = Hat überhaupt keinen Plan. Gut für kleine Kinder.
phone-easy-about = Schlägt, wo es geht, sieht aber keine Gefahr. Gut fürs erste Spiel.
phone-medium-about = Hält Abstand zu dir und jagt, wer vorn liegt.
phone-hard-about = Hat aus vielen Spielen gelernt und macht kaum Fehler.
phone-expert-about = Der Stärkste. Denkt mehrere Würfe voraus.
phone-no-timer-about = Alle dürfen überlegen, so lange sie wollen.
phone-timer-about = Wer länger braucht, wird bis zur Rückkehr vom Computer vertreten.
phone-table-waits = Wartet auf Spieler
phone-table-begun = Läuft
phone-table-over = Beendet

## A table in the browser

browser-play = Spielen
browser-game = Spiel
browser-not-stored = Dieser Browser kann nicht speichern. Du kannst weiterspielen und das Spiel im Menü exportieren, um es zu behalten.
browser-open-elsewhere = Ludo ist in einem anderen Tab geöffnet. Dort sind alle deine Spiele.
browser-no-network = Was die Computer über diese Regeln gelernt haben, ließ sich nicht laden. Sie spielen einfacher, und es gibt keine Tipps.
browser-open-hands = Wer sich diesen Bildschirm teilt, spielt mit offenen Karten.
browser-person-about = Jemand an diesem Bildschirm, benannt nach der Farbe.
browser-people-about = Mit Name und Gesicht bleiben deine Siege und Preise erhalten.
browser-name-taken = Diesen Namen hat schon jemand.
browser-export-about = Eine Datei, die Ludo am Computer oder in einem anderen Browser öffnet.
browser-delete-mod-about = Diese Regeln werden aus dem Browser entfernt. Gespeicherte Spiele behalten ihre.
