### Machine-made translation.

### `.you` is said to the player `$name`, and `.to-you` to the other player in the message.

## The panel with the die

title-turn = { $name } ist dran
    .you = Du bist dran
title-answer = { $name } darf antworten
    .you = Du darfst antworten
title-answering = { $name } antwortet
    .you = Du antwortest
title-over = Spielende
title-answers = Antwortet jemand?
title-opening = Wer beginnt?
title-roll-call = Testet eure Buzzer
title-deal = Seht eure Karten an
title-best-moment = Der beste Moment
title-everybody-look = Alle hersehen!
only-looks = Nur { $name } sieht hin
    .you = Nur du siehst hin
wait-opening = Der höchste Wurf beginnt.
wait-for = Warten auf { $name }.
wait-playing = { $name } spielt.
wait-rolling = { $name } würfelt…
    .you = Du würfelst…
wait-held = { $name } hält das Spiel an.
    .you = Du hältst das Spiel an.
wait-answers = Die anderen dürfen antworten.
wait-paused = Das Spiel macht Pause.
wait-playing-out = Die Computer spielen die letzten Plätze aus.

note-backward = Rückwärts
note-with-card = Mit { $card }
note-try = Versuch { $number } von { $count }
note-lane-shut = Erst Schlagen öffnet die Zielgerade
rolls-for = Würfelt für { $name }
partner-of = Mit { $name }
note-more-throws = { $count ->
    [one] Noch 1 Wurf
   *[other] Noch { $count } Würfe
}

ask-lesson = Tu, was auf dem Zettel steht.
ask-roll = Klick auf den Würfel oder drück die Leertaste.
ask-roll-guest = Würfle.
ask-roll-two = Klick auf die Würfel oder drück die Leertaste.
ask-roll-two-guest = Würfle mit beiden Würfeln.
ask-roll-or-look = Würfle oder halte den Buzzer, um deine Karten zu sehen.
ask-roll-or-card = Würfle oder spiel erst eine Karte.
ask-real-die = Wirf deinen eigenen Würfel und wähle, was er zeigt.
ask-real-first = Wirf deine beiden Würfel und wähle, was einer davon zeigt.
ask-real-second = Einer zeigt { $face }. Wähle, was der andere zeigt.
have-rolled = Du hast { $face } gewürfelt.
have-rolled-worth = Deine { $face } zählt { $steps }.
have-left = Die { $face } ist noch übrig.
have-numbers = Du hast { $numbers }.
have-owed-capture = Zieh { $steps } fürs Schlagen.
have-owed-goal = Zieh { $steps } fürs Ziel.
ask-move = Wähle eine Figur.
ask-move-partner = Wähle eine Figur von { $name }.
ask-where = Wähle, auf welches Feld sie zieht.
ask-which-die = Beide Würfel führen dorthin. Welchen nimmst du?
ask-count = Eine Figur oder der ganze Turm?
ask-pass = Keine Figur kann die { $face } nutzen. Passe oder spiel eine Karte, wenn du kannst.
ask-before-aces = Du hast { $face } gewürfelt. Mach weiter oder spiel eine Sechs, wenn du kannst.
ask-third-six = Die dritte 6 in Folge! Da hilft nur ein Extreme Nope.
ask-third-double = Der dritte Pasch in Folge! Er verfällt.
ask-bonus = Eine 6! Würfle noch einmal oder zieh eine Karte.
ask-bed = Wähle ein Zimmer für die Figur von { $name }.
    .you = Wähle ein Zimmer für deine Figur.
ask-cup = Wähle die Figur, die den Saugnapf bekommt.
ask-end = Beende deinen Zug oder spiel einen Rempler, wenn du kannst.
ask-end-only = Beende deinen Zug.
ask-confirm = { $card }: { $line }
ask-play-card = { $card } spielen?
ask-card-piece = { $card }: Wähle deine Figur.
ask-arrest = Welche Figur nimmst du fest?
ask-rob = Wen willst du bestehlen?
ask-trade = { $count ->
    [0] Diese gegen eine Karte vom Stapel tauschen?
    [one] Wähle noch 1 Karte zum Abgeben.
   *[other] Wähle { $count } Karten zum Abgeben.
}
ask-pick-or-hide = Spiel eine Karte oder verdecke deine Karten.
ask-look-away = Alle anderen: wegsehen!
ask-looking = Verdecke deine Karten, wenn du sie gesehen hast.
ask-everybody-look = Gleich wird eine Karte gespielt.
ask-answer = Antwortest du?
ask-window = Zum Antworten zweimal buzzern.
ask-window-confirm = Zum Antworten zweimal buzzern, sonst weiter.
ask-window-guest = Antworte oder lass es zu.
ask-buzz-again = Für { $card } noch einmal buzzern.
ask-lost-roll = Jetzt buzzern, um eine Karte zu spielen.
ask-lost-roll-guest = Spiel jetzt eine Karte oder lass es.
ask-roll-call = Drückt alle einmal eure eigene Taste.
ask-deal = { $names }: Buzzer halten, während die anderen wegsehen, oder auf das Auge am Platz klicken.

pending-card = { $name } spielt { $card }.
    .you = Du spielst { $card }.
pending-card-on = { $name } spielt { $card } gegen { $victim }.
    .you = Du spielst { $card } gegen { $victim }.
    .to-you = { $name } spielt { $card } gegen dich!
pending-nope-nope = { $name } sagt Nope zum Nope: { $card } von { $player } gilt.
    .you = Du sagst Nope zum Nope: { $card } von { $player } gilt.
    .to-you = { $name } sagt Nope zum Nope: Deine Karte { $card } gilt.
pending-own-nope = { $name } sagt Nope: { $card } gilt nicht.
    .you = Du sagst Nope: Deine Karte { $card } gilt nicht.
pending-own-nope-nope = { $name } sagt Nope zum Nope: { $card } gilt.
    .you = Du sagst Nope zum Nope: Deine Karte { $card } gilt.
pending-nope = { $name } sagt Nope zur Karte { $card } von { $player }.
    .you = Du sagst Nope zur Karte { $card } von { $player }.
    .to-you = { $name } sagt Nope zu deiner Karte { $card }.
pending-draw = { $name } zieht eine Karte.
    .you = Du ziehst eine Karte.
pending-move = { $name } zieht mit einer { $face }.
    .you = Du ziehst mit einer { $face }.
pending-throw = { $name } hat { $face } gewürfelt.
    .you = Du hast { $face } gewürfelt.
recap-stole = { $name } hat dir die Karte { $card } gestohlen.
recap-stole-hidden = { $name } hat dir eine Karte gestohlen.
recap-captured = { $name } hat dich nach Hause geschickt.
recap-arrested = { $name } hat dich ins Gefängnis gesteckt.
recap-bombed = { $name } hat dich mit der Bombe getroffen.
recap-cupped = { $name } hat dir einen Saugnapf verpasst.
recap-shouldered = { $name } hat dich aus der Zielgeraden gestoßen.

button-roll = Würfeln
button-roll-back = Rückwärtswurf
button-pass = Passen
button-use = Die { $face }
button-again = Noch ein Wurf
button-draw = Karte ziehen
button-end = Zug beenden
button-anywhere = Egal wohin
button-play = Spielen
button-trade = Tauschen
button-look = Meine Karten
button-show = Aufdecken
button-hide = Verdecken
button-allow = Zulassen
button-never-mind = Doch nicht
button-go-on = Weiter
button-skip = Auslassen
button-nope = Nope
button-extreme-nope = Extreme Nope
count-one = Eine
count-all = Alle
lane-locked = Diese Zielgerade öffnet sich, sobald { $name } eine Figur geschlagen hat.

buzzer-tip = Dein Buzzer. Halte ihn, um deine Karten zu sehen. Drück zweimal für Nope.
eye-tip = Sieh deine Karten an, ohne etwas zu halten.
roll-call-how = Halte deinen, um deine Karten zu sehen. Drück zweimal für Nope.
hand-hold = Ansehen: { $key } halten
hand-key = Taste { $key }
plate-you = Du
plate-chance = Siegchance: { $chance }
bubble-wait = Halt!
bubble-nothing-to-answer = Nichts zu antworten
bubble-here = Bereit!
bubble-starts = Ich fange an!
bubble-tie = Gleichstand!
bubble-needs = Ich brauche eine { $faces }!
bubble-no-move = Nichts geht!
bubble-third-six = Oje, drei Sechsen!
bubble-again = Noch ein Wurf!
bubble-owed = Noch { $steps } vor!
bubble-obliged = Ich muss ja!
bubble-trade = Neue Karte, bitte!
bubble-empty = Nichts zu holen!
bubble-robbed = Haltet den Dieb!
bubble-hit = Autsch!
bubble-arrested = Ich war’s nicht!
bubble-cupped = Ich klebe fest!
bubble-queens = Zu viele Damen!
bubble-finished = Geschafft!
bubble-bluff = Nur geblufft!
bubble-late = Ich war zu spät!
bubble-undo = Das nehme ich zurück.
stamp-nope = { $card }!
stamp-stands = Gilt!
recap-title = Vor deinem Zug
recap-title-named = { $name }, vor deinem Zug
tool-hint = Tipp
tool-undo = Rückgängig
tool-rules = Regeln
tool-menu = Menü
tool-key = Taste: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = Beendet das Rennen!
would-reach-goal = Erreicht das Ziel.
would-promote = Kommt direkt ins Ziel.
would-owe = Bringt einen Bonuszug von { $steps }.
would-bounce = Prallt vom Ziel zurück.
would-jump = Springt von dort weiter.
would-lap = Dreht eine neue Runde.
would-enter = Bringt eine Figur heraus.
would-enter-lane = Biegt in die Zielgerade ein.
would-push = Stößt { $name } aus der Zielgeraden.
    .you = Stößt dich aus der Zielgeraden.
would-arrest = Steckt { $name } ins Gefängnis.
    .you = Steckt dich ins Gefängnis.
would-lose = { $count ->
    [one] Schickt deine Figur nach Hause.
   *[other] Schickt { $count } deiner Figuren nach Hause.
}
would-capture = { $count ->
    [one] Schickt { $name } nach Hause.
   *[other] Schickt { $count } Figuren von { $name } nach Hause.
}
would-capture-several = Schickt { $names } nach Hause.
several-pieces = { $name } (×{ $count })

## Why a piece cannot be chosen. These also end the log's line about a lost roll.

why-in-goal = schon im Ziel
why-third-six = die dritte 6 verfällt
why-third-double = der dritte Pasch verfällt
why-off-diagonal = nicht auf der Diagonale
why-backward-from-home = rückwärts kommt keine Figur heraus
why-needs-entry = heraus geht es nur mit einer { $faces }
why-stuck = { $turns ->
    [one] noch 1 Zug festgeklebt
   *[other] noch { $turns } Züge festgeklebt
}
why-behind-start = hinter das Startfeld geht es nicht zurück
why-needs-exactly = es muss genau eine { $steps } sein
why-own-piece = eigene Figur im Weg
why-blocked = Blockade im Weg
why-not-out = das geht nur mit einer Figur, die draußen ist
why-beyond-lane = zu weit für die Zielgerade
why-full = dort stehen schon zwei Figuren
why-passes-in-lane = kein Überholen in der Zielgeraden
why-safe-square-held = auf dem sicheren Feld steht ein Gegner
why-block-must-part = eine Blockade darf im selben Wurf nicht neu entstehen
why-no-move = keine Figur kann ziehen
why-no-target = Hier geht { $card } nicht.
why-own-piece-first = Wähle zuerst deine eigene Figur.
why-not-passed = hier hält der Saugnapf nicht
why-not-yours = Figur von { $name }
why-roll-first = erst würfeln
why-not-now = gerade nicht wählbar
why-must-clear-start = Du musst erst dein Startfeld räumen
why-must-enter = Du musst eine Figur herausbringen
why-must-open-block = Mit einer 6 musst du deine Blockade öffnen
why-must-capture = Du musst schlagen, wenn du kannst
why-must-use-both = Du musst so ziehen, dass du beide Zahlen nutzt
why-must-use-most = Du musst so ziehen, dass du möglichst viele Zahlen nutzt

## Why a card cannot be played

why-never-played = Eine Dame wird nie gespielt.
why-not-traded = Eine Dame kannst du nicht tauschen.
why-not-your-turn = Warte, bis du dran bist.
why-nothing-to-answer = Damit gibt es gerade nichts zu stoppen.
why-throw-has-card = Für diesen Wurf hast du schon eine Karte gespielt.
why-same-face = Das zeigt der Würfel schon.
why-after-crossover = Nach einer Abkürzung ist kein Rempler erlaubt.
why-no-diagonal = Du hast keine freie Figur auf der Diagonale.
why-nobody-near = Kein Gegner ist nah genug an deinen Figuren.
why-nothing-to-steal = Bei niemandem gibt es eine Karte zu stehlen.
why-nobody-to-push = Keine deiner Figuren steht neben einem Gegner in seiner Zielgeraden.
why-not-beside-lane = Keine deiner Figuren kann über eine Zielgerade hüpfen.
why-no-piece-out = Du hast keine Figur draußen, die das nutzen kann.
why-wrong-moment = Jetzt nicht. { $timing }.

undo-is-off = „Rückgängig“ ist in diesem Spiel aus.
undo-nothing = Es gibt nichts zurückzunehmen.
undo-past-die = Fair bleibt fair: Ein Wurf wird nicht zurückgenommen.
undo-past-card = Fair bleibt fair: Eine gezogene oder gestohlene Karte wird nicht zurückgenommen.
undo-past-answer = Fair bleibt fair: Eine Antwort wird nicht zurückgenommen.

## The cards in the middle

pile-deck = Stapel { $count }
pile-discard = Ablage { $count }

## The log

log-title = Was geschah
log-opening = { $name } würfelt um den Start: { $face }
    .you = Du würfelst um den Start: { $face }
log-tie = Gleichstand: { $names } würfeln noch einmal
    .you = Gleichstand: Du würfelst noch einmal gegen { $names }
log-starts = { $name } beginnt
    .you = Du beginnst
log-rolled = { $name } würfelt { $face }
    .you = Du würfelst { $face }
log-rolled-back = { $name } würfelt { $face } rückwärts
    .you = Du würfelst { $face } rückwärts
log-die-turned = { $name } dreht den Würfel auf die { $face }
    .you = Du drehst den Würfel auf die { $face }
log-roll-lost = { $name } kann die { $face } nicht nutzen: { $why }
    .you = Du kannst die { $face } nicht nutzen: { $why }
log-both-lost = { $name } kann { $faces } nicht nutzen: { $why }
    .you = Du kannst { $faces } nicht nutzen: { $why }
log-owed-capture = { $name } darf fürs Schlagen { $steps } vorziehen
    .you = Du darfst fürs Schlagen { $steps } vorziehen
log-owed-goal = { $name } darf fürs Ziel { $steps } vorziehen
    .you = Du darfst fürs Ziel { $steps } vorziehen
log-steps-lost = { $name } kann die { $steps } nicht ziehen: { $why }
    .you = Du kannst die { $steps } nicht ziehen: { $why }
log-must-clear-start = { $name } muss das Startfeld räumen
    .you = Du musst das Startfeld räumen
log-must-enter = { $name } muss eine Figur herausbringen
    .you = Du musst eine Figur herausbringen
log-must-open-block = { $name } muss die Blockade öffnen
    .you = Du musst die Blockade öffnen
log-must-capture = { $name } muss schlagen
    .you = Du musst schlagen
log-must-use-both = { $name } muss beide Zahlen nutzen
    .you = Du musst beide Zahlen nutzen
log-must-use-most = { $name } muss möglichst viele Zahlen nutzen
    .you = Du musst möglichst viele Zahlen nutzen
log-third-double-six = { $name } würfelt den dritten Sechserpasch, der Zug ist vorbei
    .you = Du würfelst den dritten Sechserpasch, dein Zug ist vorbei
log-third-double = { $name } würfelt den dritten Pasch, der Zug ist vorbei
    .you = Du würfelst den dritten Pasch, dein Zug ist vorbei
log-undersides = { $name } bekommt auch die Unterseiten: { $face } und { $face }
    .you = Du bekommst auch die Unterseiten: { $face } und { $face }
log-third-six = { $name } würfelt die dritte 6, der Zug ist vorbei
    .you = Du würfelst die dritte 6, dein Zug ist vorbei
log-throw-cancelled = Der Wurf von { $name } wird gestoppt
    .you = Dein Wurf wird gestoppt
log-another-throw = { $name } darf noch einmal würfeln
    .you = Du darfst noch einmal würfeln
log-moved = { $count ->
    [one] { $name } zieht { $steps } vor
   *[other] { $name } zieht einen Turm { $steps } vor
}
    .you = { $count ->
        [one] Du ziehst { $steps } vor
       *[other] Du ziehst einen Turm { $steps } vor
    }
log-moved-back = { $name } zieht { $steps } zurück
    .you = Du ziehst { $steps } zurück
log-entered = { $count ->
    [one] { $name } bringt eine Figur heraus
   *[other] { $name } bringt { $count } Figuren heraus
}
    .you = { $count ->
        [one] Du bringst eine Figur heraus
       *[other] Du bringst { $count } Figuren heraus
    }
log-left-prison = { $name } kommt aus dem Gefängnis
    .you = Du kommst aus dem Gefängnis
log-reached-goal = { $name } erreicht das Ziel
    .you = Du erreichst das Ziel
log-promoted = { $name } kommt direkt ins Ziel
    .you = Du kommst direkt ins Ziel
log-jumped = { $name } zieht und springt weiter
    .you = Du ziehst und springst weiter
log-bounced = { $name } prallt vom Ziel zurück
    .you = Du prallst vom Ziel zurück
log-lapped = { $name } dreht eine neue Runde
    .you = Du drehst eine neue Runde
log-crossed = { $name } zieht auf der Diagonale
    .you = Du ziehst auf der Diagonale
log-hopped = { $name } hüpft über eine Zielgerade
    .you = Du hüpfst über eine Zielgerade
log-flew = { $name } fliegt quer übers Brett
    .you = Du fliegst quer übers Brett
log-shouldered = { $name } wird aus der Zielgeraden gestoßen
    .you = Du wirst aus der Zielgeraden gestoßen
log-captured = { $count ->
    [one] { $name } schlägt { $victim }
   *[other] { $name } schlägt { $count } Figuren von { $victim }
}
    .you = { $count ->
        [one] Du schlägst { $victim }
       *[other] Du schlägst { $count } Figuren von { $victim }
    }
    .to-you = { $count ->
        [one] { $name } schlägt dich
       *[other] { $name } schlägt { $count } deiner Figuren
    }
log-arrested = { $name } steckt { $victim } ins Gefängnis
    .you = Du steckst { $victim } ins Gefängnis
    .to-you = { $name } steckt dich ins Gefängnis
log-bombed = { $count ->
    [one] Die Bombe trifft { $name }
   *[other] Die Bombe trifft { $count } Figuren von { $name }
}
    .you = { $count ->
        [one] Die Bombe trifft dich
       *[other] Die Bombe trifft { $count } deiner Figuren
    }
bombed-several = Die Bombe trifft { $names }
bombed-you = dich
log-repelled = { $name } läuft gegen { $other } und muss nach Hause
    .you = Du läufst gegen { $other } und musst nach Hause
    .to-you = { $name } läuft gegen dich und muss nach Hause
log-punished = { $name } muss nach drei Sechsen nach Hause
    .you = Du musst nach drei Sechsen nach Hause
log-played = { $name } spielt { $card }
    .you = Du spielst { $card }
log-played-on = { $name } spielt { $card } gegen { $victim }
    .you = Du spielst { $card } gegen { $victim }
    .to-you = { $name } spielt { $card } gegen dich
log-answered = { $name } sagt { $card }!
    .you = Du sagst { $card }!
log-cancelled = { $card } wird gestoppt
log-cupped = { $name } klebt unter einem Saugnapf fest
    .you = Du klebst unter einem Saugnapf fest
log-traded = { $name } tauscht { $cards } ein
    .you = Du tauschst { $cards } ein
log-drew = { $name } zieht die Karte { $card }
    .you = Du ziehst die Karte { $card }
log-drew-hidden = { $name } zieht eine Karte
    .you = Du ziehst eine Karte
log-draw-cancelled = { $name } verliert die gezogene Karte { $card }
    .you = Du verlierst die gezogene Karte { $card }
log-stole = { $name } stiehlt { $victim } die Karte { $card }
    .you = Du stiehlst { $victim } die Karte { $card }
    .to-you = { $name } stiehlt dir die Karte { $card }
log-stole-hidden = { $name } stiehlt { $victim } eine Karte
    .you = Du stiehlst { $victim } eine Karte
    .to-you = { $name } stiehlt dir eine Karte
log-nothing-to-steal = Bei { $name } ist nichts mehr zu holen
    .you = Bei dir ist nichts mehr zu holen
log-hand-lost = { $name } hat zu viele Damen und verliert alle Karten
    .you = Du hast zu viele Damen und verlierst alle Karten
log-reshuffled = Die Ablage wird zum neuen Stapel
log-won = { $name } gewinnt
    .you = Du gewinnst
log-finished = { $name } belegt den { $place } Platz
    .you = Du belegst den { $place } Platz
log-finished-in-team = { $name } ist fertig
    .you = Du bist fertig
log-team-won = { $names } gewinnen
    .you = Du gewinnst mit { $names }
log-undone = { $name } nimmt eine Wahl zurück
    .you = Du nimmst eine Wahl zurück
log-bluffed = { $name } sagt { $card }, blufft aber nur
    .you = Du sagst { $card }, bluffst aber nur
log-too-late = { $name } antwortet zu spät und verliert keine Karte
    .you = Du antwortest zu spät und verlierst keine Karte
log-hand-shown = Die Karten von { $name } werden aufgedeckt
    .you = Deine Karten werden aufgedeckt
log-open-hands = Alle Handkarten werden aufgedeckt
log-past-shown = Die geheimen Karten des Spiels wurden gezeigt
log-stepped-over = Ein Zug ließ sich nicht laden und wurde ausgelassen

## Replay

replay-step = Wiederholung: Schritt { $step } von { $last }
replay-play = Start
replay-pause = Pause
replay-play-on = Ab hier spielen
warning-title = Geheime Karten zeigen?
warning-hand = { $name } ist der letzte Mensch an diesem Bildschirm. Die Karten können ab jetzt offen liegen, sichtbar für alle hier.
warning-open-hands = Mit offenen Karten sehen ab jetzt alle, was die anderen haben.
warning-past = Das zeigt die Karten aller Spieler. Wird hier oder von einem anderen Spielstand aus weitergespielt, sind sie nicht mehr geheim.
warning-show = Zeigen
warning-keep = Verdeckt lassen

## Composed cards, and squares that do things

ask-discard = Wähle eine Karte zum Abwerfen.
ask-look-and-discard = Sieh deine Karten an und wirf eine ab.
ask-card-opponent = { $card }: Wähle einen Gegner.
ask-card-theirs = { $card }: Wähle eine gegnerische Figur.
ask-card-number = { $card }: Wähle eine Zahl.
do-discard = { $card } abwerfen
why-turn-is-full = In diesem Zug gab es genug solche Karten.
why-no-effect = Das würde jetzt nichts bewirken.
square-steps = Wenn du mit einem Wurf hier landest: { $deed }
plate-skips = { $count ->
    [one] Setzt aus
   *[other] Setzt { $count }-mal aus
}
would-use-roll = Kostet deinen Wurf.
would-roll-back = Deine Figur zieht dann rückwärts.
would-fill-hand = { $count ->
    [one] Auf deine Hand passt nur noch 1 Karte.
   *[other] Auf deine Hand passen nur noch { $count } Karten.
}
would-fire = Löst das Feld aus.
would-shield = Gibt einen Schild.
would-be-shielded = Ein Schild hält stand.
would-skip = { $name } setzt einmal aus.
    .you = Du setzt einmal aus.
would-go-back = { $name } muss { $steps } zurück.
    .you = Du musst { $steps } zurück.
would-gain = { $name } rückt { $steps } vor.
    .you = Du rückst { $steps } vor.
log-banished = { $name } muss nach Hause
    .you = Du musst nach Hause
log-square = { $name } landet auf „{ $deed }“
    .you = Du landest auf „{ $deed }“
log-shielded = { $name } hat einen Schild bekommen.
    .you = Du hast einen Schild bekommen.
log-shield-held = Ein Schild rettet { $name }
    .you = Ein Schild rettet dich
log-must-skip = { $name } muss einmal aussetzen
    .you = Du musst einmal aussetzen
log-skipped = { $name } verschläft einen Zug
    .you = Du verschläfst einen Zug
log-hands-passed = Alle Handkarten wandern nach links
log-discarded = { $name } wirft { $card } ab
    .you = Du wirfst { $card } ab
log-pushed = { $name } wird um { $steps } zurückgeschubst
    .you = Du wirst um { $steps } zurückgeschubst
log-swapped = { $name } wechselt den Platz
    .you = Du wechselst den Platz
recap-skipped = { $name } hat dich aussetzen lassen.
recap-swapped = { $name } hat mit dir den Platz gewechselt.
recap-pushed = { $name } hat dich um { $steps } zurückgeschubst.
bubble-skipped = Zzz…
bubble-shielded = Ätsch, daneben!
phone-shielded = { $place }, mit Schild
round = Runde { $number }
round-of = Runde { $number } von { $count }
result-squares = { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    }
ask-after-event = { $event }, darfst du eine passende Karte spielen. Spiel eine oder passe.
trap-note = Eine Falle für die nächste Figur, die mit einem Wurf hier landet: { $deed }
would-spring = Löst eine Falle aus.
would-gain-coins = { $name } bekommt { $coins }.
    .you = Du bekommst { $coins }.
would-lose-coins = { $name } gibt { $coins } ab.
    .you = Du gibst { $coins } ab.
log-event = { $name } löst „{ $rule }“ aus
    .you = Du löst „{ $rule }“ aus
log-gained-coins = { $name } bekommt { $coins }
    .you = Du bekommst { $coins }
log-lost-coins = { $name } gibt { $coins } ab
    .you = Du gibst { $coins } ab
log-trap-left = { $name } legt eine Falle
    .you = Du legst eine Falle
log-trap-sprung = { $name } tappt in eine Falle
    .you = Du tappst in eine Falle
log-rounds-ended = Die letzte Runde ist vorbei
recap-coins = { $name } hat dich { $coins } gekostet.
ask-after-captured = { $name } hat deine Figur geschlagen. Spiel eine Karte dafür, oder passe.
note-coin-goal = Ziel: { $coins }
