### Machine-made translation.

## Words that many screens share

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
percent = { $number } %
decimal-mark = ,
seconds = { $count } s
place = { $place }.

back = Zurück
cancel = Abbrechen
close = Schließen
delete = Löschen
delete-for-good = Für immer löschen
dismiss = OK
read-rules = Regeln lesen
replay = Wiederholung
review = Analyse

## A colour is also the name of a player who has typed none.

colour-red = Rot
colour-green = Grün
colour-yellow = Gelb
colour-blue = Blau
colour-purple = Lila
colour-orange = Orange

seat-empty = Leer
seat-human = Mensch
seat-machine = Computer
seat-add = Spieler dazu
seat-grow = Noch ein Platz. Das Brett wächst.
seat-profile = Name und Gesicht
seat-computer = Computer · { $level }
level-random = Zufall
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = Profi
creature-name = { $who ->
    [bear] Brummel
    [rabbit] Flitz
    [cat] Kralle
    [fox] Rotpelz
    [robot] Ritzel
   *[owl] Schuhu
}
creature-style = { $who ->
    [bear] Sanft. Tut keinem weh, wenn es anders geht.
    [rabbit] Rennt zum Ziel und schaut nie zurück.
    [cat] Jagt deine Figuren, koste es, was es wolle.
    [fox] Spielt klug und hortet Karten für später.
    [robot] Meidet jedes unnötige Risiko.
   *[owl] Denkt am weitesten voraus. Die härteste Nuss.
}
creature-hat = { $who ->
    [bear] Pudelmütze
    [rabbit] Rennhelm
    [cat] Piratenhut
    [fox] Räuberhut
    [robot] Propellermütze
   *[owl] Zauberhut
}
creature-die = { $who ->
    [bear] Honigwürfel
    [rabbit] Möhrenwürfel
    [cat] Katzenwürfel
    [fox] Kupferwürfel
    [robot] Stahlwürfel
   *[owl] Sternenwürfel
}
creature-board = { $who ->
    [bear] Honighöhle
    [rabbit] Frühlingswiese
    [cat] Hausdächer
    [fox] Herbstwald
    [robot] Werkstatt
   *[owl] Nachtbibliothek
}
creature-starts = { $who ->
    [bear] Oh, ich zuerst?
    [rabbit] Fangt mich doch!
    [cat] Jetzt komme ich.
    [fox] Nur keine Eile.
    [robot] Fahre hoch.
   *[owl] Lasst uns beginnen.
}
creature-hits = { $who ->
    [bear] Oje, tut mir leid!
    [rabbit] Hoppla, Platz da!
    [cat] Hab dich!
    [fox] Nichts für ungut.
    [robot] Wie berechnet.
   *[owl] Das sah ich kommen.
}
creature-is-hit = { $who ->
    [bear] Dann schlaf ich halt.
    [rabbit] Bin gleich zurück!
    [cat] Guter Sprung!
    [fox] Gut gespielt.
    [robot] Berechne neu.
   *[owl] Weise gewählt.
}
creature-finishes = { $who ->
    [bear] Lasst euch drücken!
    [rabbit] Was für ein Rennen!
    [cat] Schnurr.
    [fox] Geduld zahlt sich aus.
    [robot] Auftrag erledigt.
   *[owl] Ein feines Spiel.
}

## The name that comes with a face, for somebody who types none.

face-curls = Locke
face-cap = Käppi
face-plaits = Zöpfchen
face-quiff = Tolle
face-bob = Pony
face-beard = Bärtchen
face-scarf = Sonne
face-granny = Oma
face-cat = Katze
face-fox = Fuchs
face-owl = Eule
face-bear = Bär
face-rabbit = Hase
face-robot = Roboter

## When there can be no window

start-no-display = Ludo kann sein Fenster nicht öffnen, weil es keinen Bildschirm findet.
start-no-graphics = Ludo kann nichts anzeigen, weil es keinen Grafiktreiber für Vulkan, Metal, DirectX 12 oder OpenGL findet.
start-failed = Ludo kann sein Fenster nicht öffnen: { $cause }
failure-graphics-lost = Ludo muss beendet werden, weil die Grafik ausgefallen ist. Spiele werden laufend gespeichert: Starte Ludo neu und wähle „Weiterspielen“.
failure-bug = In Ludo ist etwas schiefgegangen. Spiele werden laufend gespeichert: Starte Ludo neu und wähle „Weiterspielen“.
failure-log = Wenn du das meldest, schicke bitte das Protokoll mit: { $path }

## Notes about files

notice-unreadable = Eine Datei lässt sich nicht lesen. Sie bleibt, wie sie ist.
notice-not-playable = Diese Datei enthält weder ein gespeichertes Spiel noch spielbare Regeln.
notice-set-aside = Eine Datei lässt sich nicht lesen, darum legt Ludo daneben eine neue an. Repariere die alte, um sie zurückzubekommen, oder lösche sie.
notice-partly-opened = Der heile Teil dieses Spiels ist geöffnet. Die Datei bleibt, wie sie ist.
notice-unwritable = Ludo kann nicht speichern. Du kannst weiterspielen, und was schon gespeichert war, ist sicher.
notice-unsaved = Der letzte Teil des Spiels konnte nicht gespeichert werden.
notice-rules-changed = Die Datei dieser Regeln wurde geändert. Dieses Spiel behält die Regeln, mit denen es begann.
notice-rules-broken = Die Datei dieser Regeln hat einen Fehler. Dieses Spiel behält die Regeln, mit denen es begann.
notice-teams-need-all = Diese Regeln spielt man in Paaren, also zu viert oder zu sechst.
notice-copied = Die Stellung liegt in der Zwischenablage.
restart-with-new-rules = Mit den neuen Regeln neu starten
