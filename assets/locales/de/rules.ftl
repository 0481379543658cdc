### Machine-made translation.

## The shipped rule sets

set-classic = Klassisches Ludo
set-classic-about = Das Spiel, wie es alle kennen.
set-extreme = Extreme Ludo
set-extreme-about = Karten mit Bomben, Dieben und Nopes machen aus Glück Taktik.
set-extreme-short = Extreme Ludo, kurz
set-extreme-short-about = Alle Karten, aber zwei Figuren im Ziel gewinnen.
set-extreme-party = Extreme Ludo, Party
set-extreme-party-about = Das kurze Spiel mit fliegendem Start: Eine Figur ist draußen, und du hast drei Versuche für eine 6.
set-quick = Schnelles Ludo
set-quick-about = Eine Figur beginnt auf der Bahn, und zwei im Ziel genügen.
set-blocks = Ludo mit Blockaden
set-blocks-about = Zwei deiner Figuren auf einem Feld versperren allen anderen den Weg.
set-indian = Indisches Ludo
set-indian-about = Wie auf den meisten Handys: acht sichere Felder und noch ein Wurf fürs Schlagen oder fürs Ziel.
set-norwegian = Norwegisches Ludo
set-norwegian-about = Blockaden und drei Versuche für eine 6, wenn du keine Figur draußen hast.
set-danish = Dänisches Ludo
set-danish-about = Spring von Stern zu Stern und such Schutz auf einem Globus.
set-german = Deutsches Ludo
set-german-about = Mensch ärgere dich nicht: 40 Felder, bei einer 6 muss eine Figur heraus, und alle vier parken in der Zielgeraden.
set-parchis = Parchís
set-parchis-about = Das Spiel aus Spanien: heraus mit einer 5, Blockaden und 20 Felder fürs Schlagen.
set-american = Amerikanisches Ludo
set-american-about = Bekannt als Parcheesi: zwei Würfel, raus mit der 5, Blockaden, und beim Pasch zählen auch die Unterseiten.
set-two-dice = Zwei Würfel
set-two-dice-about = Wie in Westafrika und der Karibik: zwei Würfel, ein Zug für jeden, und Blockaden.
set-teams = Teams
set-teams-about = In Paaren: Partner sitzen sich gegenüber, und wer zuerst fertig ist, würfelt für den anderen.

## The rules page: one sentence or two for each rule in force

rules-meeting = Wenn Figuren sich treffen
rules-copies = { $name } × { $count }
rules-credit = Extreme Ludo wurde in Norwegen von Alfred, Aksel, Ruben, Filip und Sander erfunden.
rule-aim = { $count ->
    [1] Bring eine Figur rund ums Brett und über deine Zielgerade ins Ziel.
    [4] Bring alle vier Figuren rund ums Brett und über deine Zielgerade ins Ziel.
   *[other] Bring { $count } Figuren rund ums Brett und über deine Zielgerade ins Ziel.
}
rule-aim-lane = { $count ->
    [1] Bring eine Figur rund ums Brett in deine Zielgerade.
    [4] Bring alle vier Figuren rund ums Brett in deine Zielgerade, jede auf ein eigenes Feld.
   *[other] Bring { $count } Figuren rund ums Brett in deine Zielgerade, jede auf ein eigenes Feld.
}
rule-play-on = Wer das zuerst schafft, gewinnt. Die anderen spielen um die Plätze weiter.
rule-first-wins = Wer das zuerst schafft, gewinnt, und das Spiel ist aus.
rule-team-wins = Das erste Team, in dem beide das schaffen, gewinnt, und das Spiel ist aus.
rule-who-starts = Alle werfen einen Würfel, und der höchste Wurf beginnt. Gespielt wird im Uhrzeigersinn.
rule-pieces = { $count ->
    [one] Alle haben eine Figur.
   *[other] Alle haben { $count } Figuren.
}
rule-arms = Das Brett hat { $count } Arme und die Bahn { $squares } Felder.
rule-arms-reach = Karten reichen so weit wie auf einem Brett mit vier Armen. Die Markierung zeigt die Felder genau.
rule-head-start = { $count ->
    [one] Eine Figur jeder Farbe beginnt auf ihrem Startfeld.
   *[other] { $count } Figuren jeder Farbe beginnen auf ihrem Startfeld.
}
rule-teams = Wer sich gegenübersitzt, spielt zusammen.
rule-partners-share = Partner schlagen und blockieren sich nie und dürfen sich ein Feld teilen.
rule-partners-capture = Partner schlagen sich wie alle anderen, blockieren sich aber nie.
rule-partners-cards = Karten gegen andere verschonen deinen Partner, aber eine Bombe trifft alle. Deine Karten sind auch vor deinem Partner geheim.
rule-partner-plays-on = Bist du fertig, kommst du weiter dran und ziehst die Figuren deines Partners.
rule-turn = Würfle und zieh eine Figur um so viele Felder. Wenn du ziehen kannst, musst du es tun.
rule-turn-two-dice = Wirf beide Würfel. Jede Zahl wird für sich gezogen, in beliebiger Reihenfolge, mit derselben Figur oder einer anderen.
rule-enter = Mit einer { $faces } darfst du stattdessen eine Figur aus dem Haus auf dein Startfeld stellen.
rule-enter-two-dice = Zeigt ein Würfel eine { $faces }, darfst du stattdessen eine Figur aus dem Haus auf dein Startfeld stellen. Eine Summe zählt dafür nie.
rule-enter-by-sum = Mit einer { $faces } darfst du stattdessen eine Figur auf dein Startfeld setzen. Auch mit zwei Würfeln, die das zusammen ergeben; dann sind beide verbraucht.
rule-both-numbers = Du musst beide Zahlen nutzen, wenn es in irgendeiner Reihenfolge geht, und sonst eine, wenn du kannst.
rule-most-numbers = Du musst so viele Zahlen nutzen, wie es irgendeine Reihenfolge erlaubt.
rule-undersides = Ist dein Haus leer, zählen beim Pasch auch die Unterseiten: Zwei Einsen sind 1, 1, 6 und 6.
rule-tries = Hast du zu Beginn deines Zugs keine Figur draußen, hast du bis zu { $count } Versuche.
rule-tries-lane = Figuren in deiner Zielgeraden, die nicht weiterkönnen, zählen nicht als draußen.
rule-six-moves-seven = Hast du keine Figur mehr im Haus, ziehst du mit einer 6 sieben Felder.
rule-bounce = Ist der Wurf zu hoch fürs Ziel, zieht die Figur hinein und mit dem Rest wieder heraus.
rule-exact = Ins Ziel geht es nur mit der genauen Zahl.
rule-lane-end = Ein Wurf, der über das letzte Feld deiner Zielgeraden hinausführt, lässt sich nicht nutzen.
rule-lane-passing = In deiner Zielgeraden dürfen sich Figuren überholen.
rule-no-lane-passing = In der Zielgeraden überholt keine Figur eine andere, auch nicht von der Bahn aus.
rule-capture-before-lane = Bis du eine Figur geschlagen hast, ziehen deine an der Zielgeraden vorbei und drehen noch eine Runde.
rule-new-lap = An deiner Zielgeraden darfst du auch auf der Bahn bleiben und eine neue Runde drehen.
rule-backward = Vor dem Würfeln darfst du einen Rückwärtswurf wählen. Zurück geht es höchstens bis zu deinem Startfeld.
rule-jumps = Wer auf einem Stern, am Fuß einer Leiter oder auf dem Kopf einer Schlange landet, springt weiter.
rule-jump-to-goal = Von so einem Feld direkt vor deiner Zielgeraden springst du ins Ziel, wenn sie für dich offen ist.
rule-goal-move = Erreicht eine Figur das Ziel, muss eine andere, die draußen ist, { $steps ->
    [one] 1 Feld
   *[other] { $steps } Felder
} ziehen, wenn eine so weit kommt.
rule-must-clear-start = Solange du eine Figur im Haus hast, musst du dein Startfeld räumen, wenn es geht.
rule-must-enter = Kann ein Wurf eine Figur herausbringen, musst du ihn dafür nutzen.
rule-must-open-block = Mit einer 6 musst du eine Figur deiner Blockade ziehen, wenn es geht.
rule-must-capture = Wenn du einen Gegner schlagen kannst, musst du es tun.
rule-duties-order = Treffen diese Pflichten zusammen, geht die zuerst genannte vor.
rule-capture-yard = Landest du auf einer gegnerischen Figur, muss sie zurück in ihr Haus.
rule-capture-bed = Landest du auf einer gegnerischen Figur, muss sie ins Bett. Wer dran ist, wählt das Zimmer.
rule-capturer-finishes = Eine Figur, die mit einem Wurf schlägt, kommt direkt ins Ziel.
rule-capture-move = Nach dem Schlagen muss eine deiner Figuren, die draußen sind, { $steps ->
    [one] 1 Feld
   *[other] { $steps } Felder
} ziehen, wenn eine so weit kommt.
rule-prison = Eine Figur im Gefängnis muss sich erst in ein Zimmer würfeln und dann hinaus.
rule-sharing = Deine Figuren dürfen als Turm auf einem Feld stehen.
rule-sharing-track = Auf der Bahn dürfen deine Figuren als Turm auf einem Feld stehen.
rule-no-sharing = Du darfst jede Figur überholen, aber nicht auf einer eigenen landen.
rule-towers-move = Du darfst eine Figur eines Turms ziehen oder den ganzen Turm.
rule-towers-captured = Ein Turm blockiert niemanden und wird als Ganzes geschlagen.
rule-towers-safe = Ein Turm kann nicht geschlagen werden und teilt sein Feld.
rule-towers-repel = Wer auf einem gegnerischen Turm landet, muss nach Hause.
rule-towers-block = Ein Turm auf der Bahn ist eine Blockade: Kein Gegner darf vorbei oder darauf landen.
rule-blocks-stop-owner = Auch an deiner eigenen Blockade kommst du nicht vorbei.
rule-blocks-in-lane = Zwei Figuren auf einem Feld deiner Zielgeraden halten die dahinter auf.
rule-blocks-must-part = Die zwei Figuren einer Blockade dürfen im selben Wurf nicht wieder zusammenkommen.
rule-two-to-a-square = Auf ein Feld passen höchstens zwei Figuren. Kommt eine Figur auf ein volles Startfeld heraus, schlägt sie dort einen Gegner, außer bei einer Blockade.
rule-own-start = Auf deinem eigenen Startfeld kann dich kein Zug schlagen.
rule-safe-squares = Auf einem Schild wird niemand geschlagen, und die Farben teilen sich das Feld.
rule-safe-squares-close = Auf einem sicheren Feld, wo ein Gegner steht, darf niemand landen, außer beim Einsetzen auf das eigene Startfeld.
rule-globes = Eine Figur auf einem Globus schickt jeden nach Hause, der auf ihr landet.
rule-entry-captures = Eine Figur, die herauskommt, schlägt alle Gegner auf ihrem Startfeld.
rule-entry-captures-last = Von zwei Gegnern dort schlägt sie den, der zuletzt kam.
rule-six = Eine 6 bringt noch einen Wurf, auch wenn du nicht ziehen konntest.
rule-double-six = Nur ein Sechserpasch bringt noch einen Wurf, auch wenn du nicht ziehen konntest.
rule-any-double = Jeder Pasch bringt noch einen Wurf, auch wenn du nicht ziehen konntest.
rule-either-six = Eine 6 auf einem der Würfel bringt noch einen Wurf, auch wenn du nicht ziehen konntest.
rule-six-or-card = Nach einer 6 hast du die Wahl: noch einmal würfeln oder eine Karte ziehen.
rule-no-entry-bonus = Aber nicht, wenn du damit eine Figur herausgebracht hast.
rule-capture-bonus = Wer schlägt, würfelt noch einmal.
rule-goal-bonus = Wer das Ziel erreicht, würfelt noch einmal.
run-of-sixes = Die dritte 6
run-of-double-sixes = Der dritte Sechserpasch
run-of-doubles = Der dritte Pasch
rule-third-six-ends = { $third } in Folge verfällt und beendet deinen Zug.
rule-third-six-punishes = { $third } in Folge beendet deinen Zug und schickt alle deine Figuren nach Hause, die unterwegs sind.
rule-third-six-takes-last = { $third } in Folge beendet deinen Zug und schickt die Figur nach Hause, die du darin zuletzt gezogen hast, wenn sie noch auf der Bahn ist.
rule-third-six-takes-leader = { $third } in Folge beendet deinen Zug und schickt deine vorderste Figur nach Hause, die noch unterwegs ist.
rule-sixes-carry = Deine Sechsen in Folge zählen von Zug zu Zug weiter, bis du etwas anderes würfelst.
rule-hand = Alle bekommen { $deal ->
    [one] 1 Karte
   *[other] { $deal } Karten
}, und niemand darf mehr als { $limit } haben. Die Karten sind geheim, bis auf ihre Anzahl und die Damen.
rule-trade = Vor dem ersten Wurf deines Zugs darfst du { $price } Karten gegen eine vom Stapel tauschen, so oft du willst.
rule-one-card = Pro Wurf darfst du eine Karte spielen, davor oder stattdessen. Wird sie gestoppt, würfelst du trotzdem.
rule-one-card-loses = Pro Wurf darfst du eine Karte spielen, davor oder stattdessen. Wird eine Karte gestoppt, die den Wurf ersetzt, ist der Wurf verloren.
rule-ace-after = Die anderen dürfen auf jede Karte antworten. Ein Extreme Nope stoppt auch das Nachziehen oder einen Wurf, sobald der Zug dazu gewählt ist.
rule-ace-before = Die anderen dürfen auf jede Karte antworten. Ein Extreme Nope stoppt auch das Nachziehen oder einen Wurf, bevor der Zug dazu gewählt ist.

## The list of rule sets

variants-title = Wähle die Regeln
variants-done = Fertig
variants-folder = Regelordner öffnen
variants-folder-is = Der Regelordner ist { $path }
variants-installed-in = Installiert im Ordner { $folder }
variants-edit = Ändern
variants-duplicate = Kopieren
variants-copy-name = { $name } (Kopie)
variants-broken = Diese Datei hat einen Fehler. Behebe ihn und speichere, dann wird sie neu gelesen.
variants-delete-title = { $name } löschen?
variants-dependents = { $count ->
    [one] { $names } baut darauf auf und funktioniert dann nicht mehr.
   *[other] { $names } bauen darauf auf und funktionieren dann nicht mehr.
}

## The editor

editor-title = Regeln nach „{ $base }“
editor-name = Ein Name für diese Regeln
editor-new-name = { $name } bei uns
editor-reset = Zurücksetzen
editor-reset-all = Alles zurücksetzen
editor-reset-all-about = Alle Regeln und der Stapel werden wieder wie zuvor. Karten, die du hier erfunden hast, werden gelöscht.
drafts-title = Entwürfe, nicht gespeichert
drafts-others = Spielbereit
draft-nameless = Regeln ohne Namen
draft-go-on = Weitermachen
draft-throw-away = Verwerfen
draft-throw-away-title = Entwurf verwerfen?
draft-throw-away-about = { $name }: Änderungen und Karten, die nicht gespeichert sind, gehen verloren.
draft-resumed = Das ist dein Entwurf. Speichere ihn, um damit zu spielen.
draft-kept = Deine Änderungen bleiben als Entwurf. Speichere ihn, um damit zu spielen.
editor-save = Speichern und nutzen
editor-add = Neu
editor-search = Suchen
editor-nothing-found = Keine Hausregel enthält diese Wörter.
editor-idle = Mit diesem Brett, diesem Stapel und diesen Regeln ohne Wirkung: { $options }
board-classic = Klassisches Brett
board-german = Deutsches Brett
board-spanish = Spanisches Brett
board-measures = Größer oder kleiner
board-arm = Länge eines Arms in Feldern
board-start = Felder von der Zielgeraden zum Start
board-corners = Felder an den Innenecken
board-goal = Ein Ziel in der Mitte
board-goal-about = Sonst endet der Weg in der Zielgeraden.
finder-title = Welches Ludo spielt ihr?
finder-count = Frage { $number } von { $count }
finder-spanish-board = Spanisch oder amerikanisch
finder-board = Was liegt bei euch auf dem Tisch?
finder-cards = Zimmer und Karten
finder-marks = Was ist auf die Bahn gedruckt?
finder-plain = Nichts Besonderes
finder-stars = Sterne und Globen
finder-dice = Mit wie vielen Würfeln spielt ihr?
finder-one-die = Ein Würfel
finder-either-six = Was bringt noch einen Wurf?
finder-double-six = Nur ein Sechserpasch
finder-any-six = Eine 6 auf einem Würfel
finder-lane = Darf eine Figur in der Zielgeraden eine andere überspringen?
finder-may-pass = Überspringen erlaubt
finder-no-passing = Kein Überspringen
finder-full-start = Du setzt ein, und zwei Gegner stehen auf deinem Startfeld. Wer fliegt?
finder-came-last = Wer zuletzt kam
finder-less-far = Wer weniger weit ist
finder-pair = Zwei deiner Figuren treffen sich auf einem Feld. Was dann?
finder-no-pair = Das dürfen sie nicht
finder-block = Ein Paar blockiert
finder-safe = Ein Paar ist sicher
finder-repel = Ein Paar schlägt zurück
finder-tries = Wie viele Versuche hast du, wenn keine Figur draußen ist?
finder-one-try = Einen Versuch
finder-three-tries = Drei Versuche
finder-teams = Wer spielt gegen wen?
finder-alone = Alle gegen alle
finder-changes = Mit euren Hausregeln
finder-use = So spielen
editor-click-square = Ein Klick auf ein Feld macht es sicher. Beim zweiten schlägt es zurück, beim dritten ist es wieder normal.
editor-deck-size = { $count ->
    [0] Der Stapel ist leer, also wird ohne Karten gespielt.
    [one] Der Stapel hat 1 Karte.
   *[other] Der Stapel hat { $count } Karten.
}

lab-measuring = Messung läuft…
lab-length = { $minutes ->
    [one] Etwa 1 Minute
   *[other] Etwa { $minutes } Minuten
}
lab-skill = Wer stark spielt, gewinnt { $share }
lab-all-luck = nur Glück
lab-all-skill = nur Können
lab-about = Aus { $games } Spielen mit { $players } Computern: einer stark, die anderen schwach.
lab-about-teams = Aus { $games } Spielen mit { $players } Computern: ein Paar stark, die anderen schwach.
lab-unfinished = Ohne Ende geblieben: { $count } von { $games } Spielen.

problem-no-entry-face = Mindestens eine Augenzahl muss eine Figur herausbringen.
problem-crowded-start = Mehrere Figuren können nur auf dem Startfeld beginnen, wenn sich Figuren ein Feld teilen dürfen.
problem-safe-globe = { $square } kann nicht zugleich sicheres Feld und Globus sein.
problem-jump = { $square } kann nur einen Sprung haben, und der muss auf ein anderes Feld führen.
problem-stranded = Mit diesen Sprüngen käme eine Figur auf { $square } nie an.
problem-deal-over-limit = Es werden mehr Karten ausgeteilt, als das Handlimit erlaubt.
problem-deck-too-small = Zum Austeilen braucht es { $needed } Karten, aber der Stapel hat { $deck }.
problem-crossover = Eine Abkürzung braucht Häuser mit Zimmern.
problem-too-many-kinds = Ein Stapel hat höchstens { $most } Kartenarten.
problem-needs-goal = „{ $option }“ braucht ein Ziel, aber auf diesem Brett endet der Weg in der Zielgeraden.
problem-cards-board = Mit Karten wird nur auf dem klassischen Brett gespielt.
problem-cards-dice = Mit Karten wird nur mit einem Würfel gespielt.
problem-not-with-cards = „{ $option }“ lässt sich nicht mit Karten spielen.
problem-bedrooms = Nur das klassische Brett hat Platz für Zimmer.
problem-off-board = Dieses Brett hat kein Feld { $square }.
problem-overfull-start = { $pieces } Figuren können nicht auf einem Feld beginnen, auf das höchstens zwei passen.
problem-no-capture = Erst Schlagen öffnet die Zielgerade, aber auf keinem Feld kann eine Figur geschlagen werden.
problem-teams-even = Partner sitzen sich gegenüber, also brauchen Teams vier oder sechs Arme.
problem-uneven = Dieses Brett kann nicht wachsen: „{ $option }“ ist nicht auf jedem Arm gleich.

group-race = Rennen
group-common = Häufig
group-teams = Teams
group-entering = Herauskommen
group-rolls = Würfel und Sechsen
group-moving = Ziehen
group-duties = Züge, die man machen muss
group-towers = Türme
group-squares = Felder
group-cards = Karten

option-home = Häuser
option-home-about = Zu den Zimmern gehören Flur und Gefängnis, und wer schlägt, wählt das Bett.
option-home-Yard = Einfach
option-home-Bedrooms = Mit Zimmern
option-board = Das Brett
option-board-about = Klassisch, deutsch, spanisch oder nach eigenen Maßen.
option-arms = Arme des Bretts
option-arms-about = Einer pro Farbe. Zu fünft oder zu sechst wächst das Brett von selbst.
option-pieces = Figuren pro Person
option-pieces-about = Mit weniger wird das Spiel kürzer.
option-pieces_out_at_start = Vorsprung
option-pieces_out_at_start-about = Wie viele Figuren auf dem Startfeld beginnen.
option-pieces_to_finish = Figuren zum Sieg
option-pieces_to_finish-about = Wie viele deiner Figuren ankommen müssen.
option-play_on = Um die Plätze weiterspielen
option-play_on-about = Sonst endet das Spiel, sobald jemand gewinnt.
option-teams = In Paaren
option-teams-about = Wer sich gegenübersitzt, spielt zusammen. Zu viert oder zu sechst.
option-partners_capture = Partner schlagen sich
option-partners_capture-about = Sonst teilen sie sich das Feld.
option-entry_faces = Zahlen zum Herauskommen
option-entry_faces-about = Je mehr es sind, desto kürzer das Warten.
option-tries = Versuche
option-tries-about = Wie oft du würfeln darfst, wenn zu Beginn deines Zugs keine Figur draußen ist.
option-entry_captures_all = Herauskommen räumt das Startfeld
option-entry_captures_all-about = Es schlägt sogar Figuren, die dort geschützt sind.
option-entry_captures_last = Einsetzen schlägt den Letzten
option-entry_captures_last-about = Von zwei Gegnern auf deinem Startfeld. Sonst trifft es den, der weniger weit ist.
option-entry_by_sum = Die Summe bringt eine Figur raus
option-entry_by_sum-about = Etwa 2 und 3 für eine 5. Das verbraucht beide Würfel.
option-dice = Anzahl der Würfel
option-dice-about = Bei zwei Würfeln wird jede Zahl für sich gezogen, und nur ein Sechserpasch bringt noch einen Wurf.
option-any_double = Jeder Pasch bringt einen Wurf
option-any_double-about = Und der dritte in Folge kostet, was die dritte 6 kostet.
option-bonus_for_either_six = Eine einzelne 6 bringt einen Wurf
option-bonus_for_either_six-about = Wie bei Uckers. Sonst braucht es einen Pasch.
option-undersides = Beim Pasch zählen die Unterseiten
option-undersides-about = Bei leerem Haus sind zwei Einsen 1, 1, 6 und 6.
option-bonus_for_entering = Eine 6 zum Herauskommen bringt einen Wurf
option-bonus_for_entering-about = Wie jede andere 6.
option-bonus_for_capture = Schlagen bringt einen Wurf
option-bonus_for_capture-about = Ein Wurf bringt nie mehr als einen neuen.
option-bonus_for_goal = Das Ziel bringt einen Wurf
option-bonus_for_goal-about = Ein Wurf bringt nie mehr als einen neuen.
option-third_six = Die dritte 6 in Folge
option-third_six-about = Was zu viel Glück kostet.
option-third_six-Counts = Zählt wie immer
option-third_six-EndsTurn = Beendet den Zug
option-third_six-SendsHome = Alle nach Hause
option-third_six-SendsLastHome = Zuletzt gezogene nach Hause
option-third_six-SendsLeaderHome = Die vorderste nach Hause
option-sixes_carry_over = Sechsen zählen weiter
option-sixes_carry_over-about = Sechsen in Folge zählen in deinem nächsten Zug weiter.
option-bounce = Vom Ziel zurückprallen
option-bounce-about = Sonst geht es nur mit der genauen Zahl ins Ziel.
option-backward_rolls = Rückwärtswürfe
option-backward_rolls-about = Vor dem Würfeln darfst du wählen, rückwärts zu ziehen.
option-new_lap = Eine neue Runde
option-new_lap-about = Eine Figur darf an ihrer Zielgeraden vorbei und noch eine Runde drehen.
option-lane_passing = Überholen in der Zielgeraden
option-lane_passing-about = Sonst überspringt dort keine Figur eine andere, wie in vielen Familien.
option-six_moves_seven = Eine 6 zählt 7
option-six_moves_seven-about = Sobald du keine Figur mehr im Haus hast.
option-capture_move = Bonusfelder fürs Schlagen
option-capture_move-about = Eine deiner Figuren zieht sie am Stück. Bei Parchís sind es 20.
option-goal_move = Bonusfelder fürs Ziel
option-goal_move-about = Eine andere deiner Figuren zieht sie am Stück. Bei Parchís sind es 10.
option-capture_before_lane = Erst Schlagen öffnet die Zielgerade
option-capture_before_lane-about = Bis du eine Figur geschlagen hast, drehen deine weiter Runden.
option-capturer_finishes = Schlagen bringt dich ins Ziel
option-capturer_finishes-about = Die Figur, die schlägt, ist fertig, wie in Nigeria.
option-must_clear_start = Du musst dein Startfeld räumen
option-must_clear_start-about = Solange du eine Figur im Haus hast, zieht zuerst die auf deinem Startfeld.
option-must_enter = Du musst heraus, wenn du kannst
option-must_enter-about = Kann ein Wurf eine Figur herausbringen, darf keine andere damit ziehen.
option-must_open_block = Eine 6 muss deine Blockade öffnen
option-must_open_block-about = Wenn eine ihrer Figuren ziehen kann.
option-must_capture = Du musst schlagen, wenn du kannst
option-must_capture-about = Keine Gnade: Zur Wahl stehen nur Züge, die schlagen.
option-sharing = Deine Figuren dürfen ein Feld teilen
option-sharing-about = Zwei oder mehr bilden einen Turm. Er kann sicher oder eine Blockade sein.
option-towers_move = Türme ziehen als Ganzes
option-towers_move-about = Sonst zieht immer nur eine Figur.
option-towers = Wenn eine andere Farbe auf einen Turm trifft
option-towers-about = Was zwei oder mehr Figuren auf einem Feld der Bahn wert sind.
option-towers-Captured = Er wird geschlagen
option-towers-Safe = Er ist sicher
option-towers-Repel = Er schlägt zurück
option-towers-Block = Er blockiert
option-blocks_stop_owner = Blockaden gelten auch für die eigene Farbe
option-blocks_stop_owner-about = Deine anderen Figuren dürfen dazu, aber nicht vorbei.
option-blocks_in_lane = Blockaden in der Zielgeraden
option-blocks_in_lane-about = Zwei auf einem Feld der Zielgeraden halten deine Figuren dahinter auf.
option-blocks_must_part = Eine Blockade zieht nicht gemeinsam
option-blocks_must_part-about = Ihre zwei Figuren dürfen sich im selben Wurf nicht wieder treffen.
option-two_to_a_square = Höchstens zwei pro Feld
option-two_to_a_square-about = Kommt eine Figur auf ein volles Feld heraus, schlägt sie dort einen Gegner.
option-own_start_safe = Dein Startfeld ist sicher
option-own_start_safe-about = Nur nicht vor Karten.
option-safe_squares = Sichere Felder
option-safe_squares-about = Die Farben teilen sie sich, und niemand wird dort geschlagen.
option-safe_squares_close = Sichere Felder werden nicht geteilt
option-safe_squares_close-about = Wo ein Gegner steht, darf niemand landen, außer beim Einsetzen.
option-globes = Felder, die zurückschlagen (Globen)
option-globes-about = Eine Figur auf einem Globus schickt jeden nach Hause, der auf ihr landet.
option-jumps = Sprünge
option-jumps-about = Wer auf dem ersten Feld landet, springt weiter zum zweiten.
option-deal = Startkarten
option-deal-about = Mit wie vielen Karten alle beginnen.
option-hand_limit = Handlimit
option-hand_limit-about = Wie viele Karten du höchstens haben darfst.
option-trade_price = Tauschpreis
option-trade_price-about = Wie viele Karten du für eine neue abgibst.
option-ace_before_move = Würfe vor dem Ziehen stoppen
option-ace_before_move-about = Sonst darf ein Extreme Nope warten, bis der Zug gewählt ist.
option-cancelled_card_loses_throw = Eine gestoppte Karte kostet den Wurf
option-cancelled_card_loses_throw-about = Gilt für Karten, die statt eines Wurfs gespielt werden.

## Squares and cards that have steps

set-mischief = Schabernack
set-mischief-about = Unser zweiter Kartenstapel: Wechsel, Schubser, Schild und Wagnis auf dem Brett von Extreme Ludo.
option-squares = Aktionsfelder
option-squares-about = Sie wirken auf eine Figur, die mit einem Wurf dort landet.
rule-square = Endet ein Wurf auf einem Feld mit diesem Bild: { $deed }
problem-squares = Aktionsfelder gibt es nur, wenn ein Wurf genau ein Zug ist.
problem-too-many-choices = Mit voller Hand gäbe es zu viele Möglichkeiten. Senke das Handlimit.
problem-no-deck = Ein Schritt mit Karten braucht einen Stapel.
problem-no-prison = Ein Ausbruch braucht Häuser mit Gefängnis.
problem-no-steps = Eine Karte, ein Feld oder ein Ereignis braucht mindestens einen Schritt.
problem-not-chosen = Ein Schritt betrifft eine Figur, einen Gegner oder eine Zahl, die dort nicht bekannt sind.
set-gold-rush = Goldrausch
set-gold-rush-about = Schnapp dir 20 Münzen vor den anderen, mit Bananenschalen, Panzern und Rache.
group-events = Ereignisse und Münzen
option-rounds = Runden
option-rounds-about = Das Spiel endet nach so vielen Runden, und wer am weitesten ist, gewinnt. 0 heißt ohne Grenze.
option-events = Ereignisse
option-events-about = Was nach einem Schlag, einem Wurf oder zu Beginn eines Zugs geschieht, für alle oder für eine Farbe.
option-coins_at_start = Münzen zu Beginn
option-coins_at_start-about = Damit beginnt jeder.
option-coins_to_win = Münzen zum Sieg
option-coins_to_win-about = Wer so viele hat, gewinnt sofort. Bei 0 gewinnt man nicht mit Münzen.
option-rank_by_coins = Münzen entscheiden die Plätze
option-rank_by_coins-about = Wer am reichsten ist, führt und gewinnt nach der letzten Runde.
rule-coins-win = Wer { $coins } hat, gewinnt sofort.
rule-rounds = Nach Runde { $count } gewinnt, wessen Figuren die meisten Felder geschafft haben.
rule-rounds-coins = Nach Runde { $count } gewinnt, wer die meisten Münzen hat.
rule-rank-by-coins = Wer am reichsten ist, führt. Bei Gleichstand führt, wer weiter ist.
rule-coins-at-start = Alle beginnen mit { $coins }.
rule-for-colour = Nur { $colour }. { $rule }
problem-nothing-follows = „{ $verb }“ braucht einen Schritt danach.
problem-leaves-twice = Eine Falle kann keine weitere Falle legen.
problem-not-own-turn = Geschlagen wird man im Zug eines anderen, also kann man dann nicht noch einmal würfeln.
problem-needs-one-move = Dafür braucht es einen Würfel und keine Extrazüge fürs Schlagen oder Ankommen.
problem-won-at-start = Die Münzen zu Beginn reichen schon zum Sieg.
problem-step-no-goal = „{ $verb }“ braucht ein Brett mit Ziel.
problem-step-no-square = Ein Schritt nennt ein Feld, das dieses Brett nicht hat.
problem-needs-event = „{ $verb }“ geht nur in diesem Moment: { $event }.
option-card_for_six = Eine Karte für die 6
option-card_for_six-about = Nach einer 6 darfst du eine Karte ziehen, statt noch einmal zu würfeln.
