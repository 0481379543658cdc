### Machine-made translation.

## The title screen

tagline = Klassisch, Extreme und wie bei euch zu Hause
menu-continue = Weiterspielen
menu-new = Neues Spiel
menu-learn = Spielen lernen
menu-saves = Spielstände
menu-statistics = Statistik
menu-open = Datei öffnen…
open-title = Spielstand, Regeldatei oder Mod öffnen
menu-settings = Optionen
menu-quit = Beenden

## The set-up

setup-too-few = Ein Spiel braucht mindestens zwei Spieler.
setup-start = Spiel starten
setup-more-rules = Mehr Regeln
setup-sets = { $count ->
    [one] 1 Variante
   *[other] { $count } Varianten
}
setup-minutes = etwa { $minutes } Min.
setup-pieces = { $count ->
    [one] Je 1 Figur
   *[other] Je { $count } Figuren
}
setup-shorten = Auf { $minutes } Min. kürzen, mit je { $count }
setup-undo = Rückgängig: { $mode }
house-rules = Hausregeln
house-rules-about = Ändere jede Regel oder den Stapel und spiel wie bei euch zu Hause.
house-rules-in-play = Neue Hausregeln gelten ab dem nächsten Spiel. Dieses ist gespeichert und lässt sich weiterspielen.
profile-title = Wer spielt { $colour }?
profile-name = Dein Name
profile-about = Nächstes Mal sitzt du mit einem Klick am Tisch. Deine Spiele zählen für die Statistik.
profile-forget = Person vergessen
profile-rename = Umbenennen
profile-new = Neue Person
profile-add = Person dazu
profile-renaming = „Umbenennen“ behält alles, was { $name } gewonnen hat. Mit „Neue Person“ bleibt { $name } wie bisher.
profile-nameless = Gib einen Namen ein, sonst heißt du { $name }.
profile-forget-title = { $name } vergessen?
profile-forget-about = Gesicht, Hilfen und die Auswahl der Preise gehen verloren. Statistik und Trophäen kommen mit dem Namen zurück.
profile-who = Wer spielt?
profile-help = Hilfen
profile-prizes = Preise
profile-hat = Hut
profile-die = Würfel
profile-board = Brett
profile-usual = Wie immer
profile-locked = Besiege { $name }, um das zu gewinnen.
profile-prizes-about = Jeder Rivale, den du besiegst, schenkt dir einen Hut, einen Würfel und ein Brett. Alle am Tisch sehen sie.
help-about = Das gilt ab deinem nächsten Spiel. Die anderen sehen, dass du Hilfe hast, und die Würfel sind für alle gleich.
help-is-on = Hilfe: { $kinds }
help-more-time = Mehr Zeit
help-more-time-about = Doppelt so lange, um auf eine Karte oder einen Zug zu antworten.
help-hints = Tipps
help-hints-about = Eine gute Wahl ist immer markiert.
help-open-hand = Offene Karten
help-open-hand-about = Am gemeinsamen Bildschirm liegen deine Karten für alle offen.
help-head-start = Vorsprung
help-head-start-about = Bei dir beginnt eine Figur mehr auf der Bahn.
welcome-title = Willkommen! Wer spielt?
welcome-about = Gib deinen Namen ein und wähle ein Gesicht. Andere können vor jedem Spiel dazukommen.
welcome-next = Weiter
welcome-not-now = Jetzt nicht
welcome-ask = Hast du schon einmal Ludo gespielt?
welcome-learn = Nein, zeig es mir
welcome-learn-cards = Ja, aber ohne Karten
welcome-play = Ja, los geht’s
welcome-lesson = Eine kurze Lektion
setup-phones-are-best = Mit geheimen Karten spielt es sich am besten mit Handys.
setup-rival = Welcher Rivale spielt { $colour }?
setup-no-rival = Einfacher Computer
undo-off = Aus
undo-off-about = Gewählt ist gewählt.
undo-fair = Fair
undo-fair-about = Nimm einen falschen Klick zurück, aber nie einen Wurf, eine gezogene Karte oder eine Antwort.
undo-free = Frei
undo-free-about = Geh zurück, so weit du willst. Es kommen dieselben Würfe wieder, und das Spiel zählt nicht für die Statistik.

## The pause menu

pause-title = Pause
pause-resume = Zurück zum Tisch
pause-result = Ergebnis zeigen
pause-back-to-game = Zurück zum Spiel
pause-copy = Stellung kopieren
pause-show-hand = Meine Karten aufdecken
pause-finish = Jetzt beenden
pause-finish-about = Das Spiel endet hier. Es zählen die Figuren im Ziel und danach, wie weit alle gekommen sind.
pause-finish-no-trophy = Eine Führung besiegt keinen Rivalen und bringt keine Preise. Dafür musst du das Rennen zu Ende spielen.
pause-save-and-leave = Speichern und gehen
pause-leave = Hauptmenü

skip = Gleich zum Ergebnis

## The result

result-wins = { $name } gewinnt!
result-win-together = { $names } gewinnen!
result-board = Brett ansehen
result-rematch = Revanche
result-in-goal = { $count } im Ziel
result-in-lane = { $count } in der Zielgeraden
result-tonight = { $count ->
    [one] Heute 1 Sieg
   *[other] Heute { $count } Siege
}
award-ruthless = Gnadenlos
award-ruthless-for = { $count ->
    [one] 1 Figur geschlagen
   *[other] { $count } Figuren geschlagen
}
award-unlucky = Pechvogel
award-unlucky-for = { $count ->
    [one] einmal nach Hause geschickt
   *[other] { $count }-mal nach Hause geschickt
}
award-thief = Langfinger
award-thief-for = { $count ->
    [one] 1 Karte gestohlen
   *[other] { $count } Karten gestohlen
}
award-naysayer = Spaßbremse
award-naysayer-for = { $count ->
    [one] einmal Nope gesagt
   *[other] { $count }-mal Nope gesagt
}
award-sixes = Goldenes Händchen
award-sixes-for = { $count ->
    [one] 1 Sechs gewürfelt
   *[other] { $count } Sechsen gewürfelt
}
award-stuck = Engelsgeduld
award-stuck-for = { $count ->
    [one] 1 nutzloser Wurf
   *[other] { $count } nutzlose Würfe
}
award-traveller = Wandervogel
award-traveller-for = { $count ->
    [one] 1 Feld gelaufen
   *[other] { $count } Felder gelaufen
}
award-good-sport = Sportsgeist

## Lessons

learn-classic = Spielend lernen
learn-extreme = Extreme Ludo, Regel für Regel
learn-cards = Karte für Karte
learn-all = Alle Lektionen
learn-again = Noch einmal
learn-next = Nächste Lektion
learn-real-game = Richtig spielen

## Saved games and statistics

saves-none = Jedes Spiel wird hier laufend gespeichert. Noch gibt es keins.
saves-unfinished = nicht beendet
saves-open = Öffnen
saves-export = Export
saves-more = Ältere Spiele zeigen
saves-delete-title = Dieses Spiel löschen?
saves-exported = Das Spiel wurde exportiert nach { $path }
saves-not-exported = Es wurde kein Ordner gewählt. Die Datei des Spiels ist { $path }

statistics-more = Mehr Spieler zeigen
statistics-about = Gib dir vor dem Spiel einen Namen und ein Gesicht, dann werden deine beendeten Spiele hier gezählt.
statistics-games = { $count ->
    [one] Spiel
   *[other] Spiele
}
statistics-wins = { $count ->
    [one] Sieg
   *[other] Siege
}
statistics-cups = { $count ->
    [one] Pokal
   *[other] Pokale
}
statistics-captures = { $count ->
    [one] Treffer
   *[other] Treffer
}
statistics-duels = Wer besiegt wen
statistics-dice = Die Würfel
statistics-fair = Die Linie zeigt einen fairen Würfel: jede Zahl etwa { $fair }-mal, und in 19 von 20 Fällen zwischen { $low } und { $high }.

## Settings

settings-play = Spiel und Ton
settings-look = Bild und Sprache
setting-speed = Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
setting-auto-roll = Für mich würfeln
setting-auto-roll-about = Wenn es sonst nichts zu tun gibt.
setting-auto-move = Für mich ziehen
setting-auto-move-about = Wenn nur ein Zug möglich ist.
setting-real-dice = Echte Würfel
setting-real-dice-about = Menschen werfen einen eigenen Würfel und geben ein, was er zeigt.
setting-chances = Siegchance zeigen
setting-chances-about = Bei mehreren Menschen zählt dafür nur, was alle sehen.
setting-volume = Lautstärke
setting-mute = Ton aus
setting-reactions = Reaktionen
setting-reactions-about = Sieh und hör, wie an den Handys gelacht, gestöhnt und geklatscht wird.
setting-language = Sprache
language-system = Wie das System
setting-theme = Design
setting-theme-about = Ein gewonnenes Brett geht vor. Du wählst es in deinem Profil unter „Preise“.
theme-dark = Schiefer und Filz
theme-light = Papier und Leinen
theme-wood = Holz
setting-flat-view = Flaches Brett
setting-flat-view-about = Sieh das Brett genau von oben.
setting-text-scale = Textgröße
setting-colour-blind = Farben bei Farbsehschwäche
setting-colour-blind-about = Farben, die sich auch in der Helligkeit unterscheiden.
setting-reduced-motion = Weniger Bewegung
setting-reduced-motion-about = Kein Purzeln, kein Hüpfen, keine fliegenden Karten, kein Konfetti.
setting-full-screen = Vollbild
setting-open-hands = Offene Karten
setting-open-hands-about = Alle sehen alle Karten. Gut für Kinder und zum Lernen.
setting-stops = Für meine Antwort anhalten
setting-stops-about = Wenn deine Karten zu sehen sind und ein Nope dabei ist.
stops-never = Nie
stops-what-matters = Wenn es zählt
stops-always = Immer
setting-ring = Zeit zum Buzzern
setting-ring-about = Bei allem, was anderen schadet oder ins Ziel führen kann.
ring-until-confirmed = Bis zur Bestätigung
setting-move-window = Zeit zum Buzzern bei allem anderen
setting-move-window-about = Mindestens so lange, bei jedem Tempo.
setting-buzzers-about = Wähle eine Farbe, um ihr eine andere Taste zu geben.
setting-buzzers-press = Drück die neue Taste für { $colour }. H, Ziffern und andere Tasten, die das Spiel braucht, gehen nicht.

## The list of keys

keys = Tasten
keys-confirm = Leertaste oder Enter
keys-confirm-about = Würfelt oder wählt, was den Fokus hat.
keys-arrows = Pfeile und Tab
keys-arrows-about = Bewegen den Fokus. In einer Wiederholung gehen sie Schritt für Schritt durchs Spiel. Bild auf und Bild ab blättern auf Seiten wie dieser.
keys-digits = 1 bis 9
keys-digits-about = Wählen eine Karte. Nach dem Buzzern mit verdeckten Karten ist 1 Nope und 2 Extreme Nope.
keys-backward = Umschalt + Leertaste
keys-backward-about = Würfelt rückwärts, wenn die Regeln es erlauben.
keys-escape = Esc
keys-escape-about = Bricht eine Wahl ab oder öffnet das Menü.
keys-buzzers = Buzzer
keys-buzzers-about = Jeder Mensch hat eine Taste, sie steht an seinem Platz. Drück sie zweimal für Nope. Halte sie, um deine Karten zu sehen, oder klick auf das Auge darunter.
keys-look = H
keys-look-about = Wer an der Reihe ist, sieht damit die eigenen Karten, ohne eine Taste zu halten.
keys-tools = F1, F2, Rücktaste und F11
keys-tools-about = Regeln, Tipp, Rückgängig und Vollbild.
keys-gamepad = Gamepads
keys-gamepad-about = Steuerkreuz oder linker Stick bewegen den Fokus. Die untere Taste wählt, die rechte bricht ab, die linke würfelt rückwärts, und die obere oder eine Schultertaste ist der Buzzer.

## The card workshop, and mods to share

workshop-new = Karte erfinden
workshop-title = Kartenwerkstatt
workshop-name = Name der Karte
workshop-copies = Im Stapel
workshop-add = Neuer Schritt
workshop-remove = Entfernen
workshop-within = Wie nah der Gegner sein muss
workshop-up-to = Die höchste wählbare Zahl
workshop-on-die = Mit Würfel…
workshop-picture = Bild
workshop-own-picture = Aus dem Spiel
workshop-pick-picture = Datei wählen…
workshop-try = Testen
workshop-delete-about = Die Karte wird samt ihren Schritten aus diesen Regeln entfernt.
workshop-too-strong = Zu stark: Wer sie zieht, gewinnt { $points } Punkte.
workshop-too-weak = Schwach: Wer sie zieht, verliert { $points } Punkte.
workshop-fair = Fair: Sie zu ziehen, ändert die Siegchance um { $points } Punkte.
workshop-unsure = Noch ist nicht klar, ob sie fair ist.
workshop-unplayed = Kaum gespielt: Sie hilft nicht oder passt nur selten.
workshop-unclear = Diese Spiele zeigen nicht, ob sie fair ist.
workshop-return = Zurück zur Werkstatt
campaign-title = Rivalen
campaign-challenge = { $name } herausfordern
campaign-progress = { $name } hat { $count } von { $all } besiegt. Jeder Sieg bringt einen Hut, einen Würfel und ein Brett.
campaign-nameless = Sag, wer spielt, dann merkt sich das Spiel, was du gewinnst.
campaign-locked = Besiege erst { $name }
campaign-at-stake = Gewinne, und das gehört dir
campaign-prizes = Deine Preise
campaign-beaten = { $name } hat { $rival } besiegt!
campaign-all-beaten = Du hast alle Rivalen besiegt!
campaign-wear = Benutzen
campaign-worn = Damit spielst du. In deinem Profil ist alles, was du gewonnen hast.
campaign-next = Nächster Rivale
campaign-again = Noch einmal
rival-greets = { $who ->
    [bear] Hallo! Komm rein, es gibt Honig. Wie wär’s mit einem Spielchen?
    [rabbit] Auf die Plätze, fertig… zu langsam! Komm erst mal hinterher.
    [cat] So süße kleine Figuren. Wäre doch schade, wenn sie jemand fängt.
    [fox] Karten auf den Tisch? O nein. Meine bleiben im Ärmel.
    [robot] Zwei Würfel, 36 Möglichkeiten. Ich habe alle berechnet.
   *[owl] So weit bist du also gekommen. Zeig mir alles, was du gelernt hast.
}
rival-concedes = { $who ->
    [bear] Das war schön! Nimm das hier, es hält dich warm.
    [rabbit] Du bist schneller als ich? Niemand ist schneller als ich!
    [cat] Ich habe dich gewinnen lassen. Versteht sich. Nimm das und geh.
    [fox] Ganz schön ausgefuchst! Hier, bevor ich es mir anders überlege.
    [robot] Fehler: Ich habe verloren. Preise werden ausgegeben.
   *[owl] Ich kann dich nichts mehr lehren. Das gehört nun dir.
}
intro-play = Los geht’s
cup-title = Sonntagspokal
cup-about = Kurze Spiele mit wechselnden Regeln. Die Plätze bringen { $points } und 1 Punkt, und das Finale zählt doppelt.
cup-length = { $count } Spiele
cup-start = Pokal starten
under-way-title = Ein Spiel läuft noch
under-way-not-now = Jetzt nicht
cup-game = Spiel { $number } von { $count }
cup-final = Finale: doppelte Punkte
cup-short-rules = { $count ->
    [1] Im Pokal beginnt eine Figur auf der Bahn, und wer zuerst eine Figur ganz durchbringt, gewinnt.
   *[other] Im Pokal beginnt eine Figur auf der Bahn, und wer zuerst zwei Figuren ganz durchbringt, gewinnt.
}
cup-standings = Tabelle
cup-after = Nach Spiel { $number } von { $count }
cup-ceremony = Wer holt den Pokal?
cup-next = Nächstes Spiel
cup-points = { $count ->
    [one] 1 Punkt
   *[other] { $count } Punkte
}
cup-won = { $name } holt den Sonntagspokal!
cup-tie = Bei gleichen Punkten entscheiden die meisten Siege, danach das letzte Spiel.
cup-champion = Sonntagschampion
cup-another = Neuer Pokal
training-title = Computer trainieren
training-about = Er spielt mit diesen Regeln gegen sich selbst. Die Stufen „schwer“ und „Profi“ nutzen, was er lernt.
training-left = Noch etwa { $minutes } Min.
training-done = Die Computer nutzen nun das Gelernte.
notice-untrained = Die Computer spielen ohne ihr Training.
workshop-plays = Computer spielen sie { $plays }-mal pro Spiel, gezählt in { $games } Spielen.
pack-export = Teilen…
pack-exported = Die Mod ist verpackt in { $path }
pack-title = { $name } installieren?
pack-files = Die Mod bekommt einen eigenen Ordner in deinem Regelordner, mit diesen Dateien: { $files }
pack-replaces = Im Ordner { $folder } hast du schon eine Mod mit diesem Namen. Ersetze sie nur, wenn dies eine neuere Version ist. Die alten Dateien bleiben dann mit der Endung .old erhalten.
pack-installed = Das hast du schon alles.
pack-namesake = Du hast andere Regeln mit diesem Namen. Sie bleiben, wie sie sind.
pack-install = Installieren
pack-keep-both = Beide behalten
pack-replace = Ersetzen
notice-stand-in = Ein Bild oder Design lässt sich nicht nutzen, darum nimmt das Spiel sein eigenes.
tab-race = Sieg
tab-moves = Züge
tab-board = Brett
editor-for-all = Alle
editor-add-event = Ereignis hinzufügen
editor-add-square = Feld hinzufügen
editor-every-arm = Auf jedem Arm gleich
editor-cards-of = Karten aus { $name }
editor-credits = Über diese Regeln
editor-about = Ein Satz dazu
editor-author = Von wem sie sind
editor-version = Version
mod-author = Von { $name }
mod-version = Version { $version }
changed-on = ja
changed-off = nein
variants-based-on = Nach { $name }
variants-length = Etwa { $minutes } Min.
workshop-earlier = Nach oben
workshop-later = Nach unten
workshop-only-if = Nur wenn…
workshop-after-event = Spielen, wenn etwas geschieht
workshop-text = Text
workshop-text-hint = Deine eigenen Worte statt der des Spiels
workshop-test-table = Testtisch: Nichts wird gespeichert. Das Menü führt zurück zur Werkstatt.
problem-twice = Zwei Felder oder Ereignisse sind gleich. Ändere eines davon.

# Each line has words that a player may search for, and after `=` the keys of the options that they mean.
search-words =
    drei dreimal 3 versuche = tries
    kürzer kurz schneller schnell länger dauer zeit = pieces pieces_to_finish pieces_out_at_start rounds
    rauswerfen rausschmeißen schmeißen werfen fressen töten schlagen = must_capture bonus_for_capture capture_move capture_before_lane capturer_finishes partners_capture entry_captures_all
    nochmal erneut extra bonus = bonus_for_capture bonus_for_goal bonus_for_entering bonus_for_either_six any_double
    muss zwang pflicht = must_capture must_enter must_clear_start must_open_block
    rauskommen starten warten = entry_faces tries pieces_out_at_start
    sicher stern geschützt = safe_squares own_start_safe
    blockade mauer sperre stapeln = towers sharing towers_move
    team partner zusammen mannschaft = teams
    genau exakt passend = bounce
    schlange leiter teleport abkürzung = jumps
    punkte geld gold kräfte = events coins_to_win
    schlagzwang = must_capture
workshop-varying = Wechselnde Zahl…
training-no-better = Er ist nicht besser, also spielen die Computer wie bisher.
training-result = In { $games } Partien gegen den alten Computer holte der neue { $share } der Siege. Ein gleich starker käme auf { $even }.
training-unclear = Das kann Zufall sein.
training-stop = Jetzt beenden
training-trying = Das bisher Gelernte wird erprobt…
