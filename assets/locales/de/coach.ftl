### Machine-made translation.

## Chances and hints. A point is one percentage point of the chance to win.

chances = Siegchance
hint = Tipp: { $action }. { $reason } (+{ $gain } Punkte)
hint-close = Tipp: { $action }. { $reason } (knappe Sache)
hint-only = Tipp: { $action }. Es gibt keine andere Wahl.
hint-unavailable = Einen Tipp gibt es, wenn du die Wahl hast und deine Karten zu sehen sind.

do-move = Die Figur { $piece } ziehen
do-move-all = Den Turm { $piece } ziehen
do-move-by = { $order }, mit der { $face }
piece-at-home = im Haus
piece-from-goal = (noch { $steps } bis zum Ziel)
piece-from-end = (noch { $steps } bis zum Ende der Zielgeraden)
do-play = { $card } spielen
do-play-on = { $card } gegen { $name } spielen
do-trade = { $cards } eintauschen
do-bed = Das { $bedroom ->
    [rear] hintere
    [front] vordere
    [left] linke
   *[right] rechte
} Zimmer wählen
do-cup = Den Saugnapf auf { $name } setzen

reason-finishes = Damit beendest du das Rennen.
reason-captures = Das schickt { $name } nach Hause.
reason-goal = So kommst du ins Ziel.
reason-escapes = So entkommst du: { $name } schlägt diese Figur sonst in { $faces ->
    [1] 1 von 6
    [2] 1 von 3
    [3] 1 von 2
   *[other] { $faces } von 6
} Fällen.
reason-enters = Das bringt eine Figur heraus.
reason-lane = So kommst du in die Zielgerade.
reason-tower = So baust du einen Turm.
reason-aims = Dann schlägst du { $name } mit { $faces } von 6 Augenzahlen.
reason-escapes-two = So entkommst du: { $name } schlägt diese Figur sonst mit { $rolls } von 36 Würfen.
reason-aims-two = Dann schlägst du { $name } mit { $rolls } von 36 Würfen.
reason-prepares = Mit dem Rest des Wurfs kannst du dann { $name } schlagen.
reason-stops = Das stoppt { $name }.
reason-hinders = Das hält { $name } auf.
reason-card = Das bringt eine neue Karte.
reason-throw = Das bringt noch einen Wurf.
reason-advances = { $steps ->
    [one] Das bringt dich 1 Feld weiter.
   *[other] Das bringt dich { $steps } Felder weiter.
}
reason-saves-card = So sparst du deine Karten für einen besseren Moment.
reason-best = So hast du die beste Chance.

## The review

review-game = Das Spiel
review-working = Der Coach geht das Spiel durch: { $share }
review-about = Ein Zug gilt als bester, wenn der Coach keinen deutlich besseren findet. Er sieht nur, was du gesehen hast.
review-thinking = Bewertung: { $share }
review-best-moves = { $share } beste Züge
review-no-choice = Hatte nie die Wahl
review-turns = Wie sich das Blatt wendete
grade-daring = Mutig
grade-promising = Begabt
grade-solid = Solide
grade-sharp = Gewitzt
grade-masterly = Meisterhaft
luck-awful = Riesenpech
luck-bad = Pech gehabt
luck-ordinary = Normales Glück
luck-good = Glück gehabt
luck-great = Riesenglück
review-swing = { $name }: von { $before } auf { $after }.
review-show = Zeigen
review-mistakes = { $count ->
    [0] Der Coach hat keinen nennenswerten Fehler gefunden.
    [one] Der einzige echte Fehler:
   *[other] Die { $count } größten Fehler:
}
review-loss = Das kostete { $points } Punkte Siegchance
review-roll = Der Würfel zeigte eine { $face }.
review-better = Gewählt: { $played }. Besser: { $better }.
story-turning-point = Der Wendepunkt: { $what }
