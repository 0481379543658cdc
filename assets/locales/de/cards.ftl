### Machine-made translation.

## Each card has a name, a line that must fit on the card (at most 50 letters), and its whole rule.
## $number is the effect's parameter.

card-roll_again = Extrawurf
card-roll_again-line = Ein Wurf mehr in diesem Zug.
card-roll_again-rule = Du hast in diesem Zug einen Wurf mehr.

card-speedboost = Turbo
card-speedboost-line = Dieser Wurf bringt dich { $number }-mal so weit.
card-speedboost-rule = Mit diesem Wurf zieht eine Figur, die draußen ist, { $number }-mal so weit, vorwärts oder rückwärts. Eine Figur aus dem Haus kommt damit nicht weiter als sonst.

card-crossover = Abkürzung
card-crossover-line = Nimm die Diagonale vom Haus zum Ziel.
card-crossover-rule = Mit diesem Wurf, deinem letzten im Zug, zieht eine Figur auf der Diagonale deines Hauses: hinteres Zimmer, Flur, vorderes Zimmer, Flur, Gefängnis, Ziel.

card-bomb = Bombe
card-bomb-line = Trifft dich und alle im Umkreis von { $number ->
    [one] 1 Feld
   *[other] { $number } Feldern
}.
card-bomb-rule = Wähle eine deiner Figuren, die draußen ist. Sie und alle Figuren draußen im Umkreis von { $number } müssen nach Hause, auch deine.

card-six = Sechs
card-six-line = Dreh deinen Würfel auf die { $number }.
card-six-rule = Der Würfel zeigt jetzt eine { $number }, mit allem, was dazugehört. Du hast pro Wurf einen Versuch.

card-arrest = Festnahme
card-arrest-line = Sperre einen Gegner ein, bis zu { $number ->
    [one] 1 Feld
   *[other] { $number } Felder
} weit.
card-arrest-rule = Eine gegnerische Figur im Umkreis von { $number } um eine deiner Figuren draußen muss ins Gefängnis, mit ihrem ganzen Turm.

card-thief = Dieb
card-thief-line = Stiehl eine zufällige Karte.
card-thief-rule = Nimm einem Gegner eine zufällige Karte weg, aber nie eine Dame.

card-suction = Saugnapf
card-suction-line = { $number ->
    [one] Wen du überholst, klebt 1 Zug lang fest.
   *[other] Wen du überholst, klebt { $number } Züge lang fest.
}
card-suction-rule = { $number ->
    [one] Eine Figur, die du mit diesem Wurf überholst, klebt 1 Zug lang fest.
   *[other] Eine Figur, die du mit diesem Wurf überholst, klebt { $number } Züge lang fest.
} Überholst du niemanden, bekommt deine eigene Figur den Saugnapf.

card-shoulder = Rempler
card-shoulder-line = Stoß einen Gegner aus seiner Zielgeraden.
card-shoulder-rule = Steht deine Figur neben der Zielgeraden eines Gegners, stößt sie seine Figuren zur anderen Seite auf die Bahn. Wer dort steht, wird geschlagen.

card-hop = Hüpfer
card-hop-line = Hüpf über eine Zielgerade und triff, wer da steht.
card-hop-rule = Eine Figur neben einer Zielgeraden hüpft hinüber und schickt Gegner dazwischen nach Hause. Über deine eigene geht das nicht von der Startseite aus.

card-queen = Dame
card-queen-line = Mit { $number } Damen verlierst du alle Karten.
card-queen-rule = Sie liegt offen und wird nie getauscht oder gestohlen. Wer { $number } Damen hat, wirft alle Karten ab.

card-nope = Nope
card-nope-line = Stoppe die eben gespielte Karte.
card-nope-rule = Stoppt die eben gespielte Karte, sogar ein anderes Nope.

card-extreme_nope = Extreme Nope
card-extreme_nope-line = Stoppe Karte, Wurf oder Nachziehen.
card-extreme_nope-rule = Stoppt die eben gespielte Karte, einen Wurf oder das Nachziehen. Darauf gibt es keine Antwort.

card-rocket = Rakete
card-rocket-line = Flieg { $number ->
    [one] 1 Feld
   *[other] { $number } Felder
} weit und schlag dort alle.
card-rocket-rule = Eine Figur auf der Bahn fliegt { $number ->
    [one] 1 Feld
   *[other] { $number } Felder
} weiter und schlägt dort alle anderen Farben, sogar auf einem sicheren Feld.

timing-before = Vor einem Wurf spielen
timing-instead = Statt eines Wurfs spielen
timing-after-die = Nach dem Würfeln, vor dem Ziehen spielen
timing-own-turn = Vor dem Würfeln, vor dem Ziehen oder am Ende deines Zugs spielen
timing-answer = Als Antwort spielen
timing-never = Wird nie gespielt

parameter-factor = Wievielmal so weit
parameter-reach = Reichweite in Feldern
parameter-face = Die neue Augenzahl
parameter-turns = Klebedauer in Zügen
parameter-limit = Damen, die alle Karten kosten
parameter-distance = Flugweite in Feldern

## Composed cards. $who is one of the whom- phrases, and $distance a number or a range.

card-loaded-die = Trickwürfel
card-swap = Wechsel
card-whirlwind = Wirbelwind
card-shield = Schild
card-push = Schubser
card-quake = Erdbeben
card-jailbreak = Ausbruch
card-nap = Nickerchen
card-rummage = Stöbern
card-tiptoe = Schleichen
card-gamble = Wagnis
card-alarm = Wecker
card-tailwind = Rückenwind
choose-mine = Wähle eine deiner Figuren, die draußen ist.
choose-opponent = Wähle einen Gegner.
choose-theirs = Wähle eine gegnerische Figur auf der Bahn.
choose-theirs-near = Wähle eine gegnerische Figur im Umkreis von { $within } um eine deiner Figuren.
choose-both = Wähle eine deiner Figuren und eine gegnerische auf der Bahn.
choose-both-near = Wähle eine deiner Figuren und eine gegnerische im Umkreis von { $within }.
choose-number = Wähle eine deiner Figuren und eine Zahl von 1 bis { $most }.
whom-mine = Deine Figur
whom-theirs = Eine gegnerische Figur
whom-theirs-near = Ein Gegner im Umkreis von { $within }
whom-theirs-chosen = Diese Figur
whom-my-leader = Deine vorderste Figur
whom-their-leaders = Die vorderste Figur jedes Gegners
whom-leaders = Die vorderste Figur jeder Farbe
whom-opponent = Ein Gegner
step-on = Bei { $faces }: { $deed }
step-forward = { $who } zieht { $distance } vor.
step-back = { $who } zieht { $distance } zurück.
step-swap = Wechsle den Platz mit einem Gegner.
step-swap-near = Wechsle den Platz mit einem Gegner im Umkreis von { $within }.
step-swap-chosen = Die beiden wechseln die Plätze.
step-send-home = { $who } muss nach Hause.
step-shield = { $who } ist { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
} lang vor dem Schlagen sicher.
step-stick = { $who } klebt { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
} lang fest.
step-bring-out = Bring eine Figur auf dein Startfeld.
step-jailbreak = Deine Figuren im Gefängnis kommen aufs Startfeld.
step-lose-own-turn = Du setzt einmal aus.
step-lose-turn = { $who } setzt einmal aus.
step-throw-again = Würfle noch einmal.
step-draw = Zieh { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}.
step-discard = Wirf { $count ->
    [one] eine Karte
   *[other] { $count } Karten
} ab.
step-steal = { $who } verliert eine zufällige Karte an dich.
step-pass-hands = Alle geben ihre Karten nach links weiter.
verb-forward = Vorwärts
verb-back = Rückwärts
verb-send-home = Nach Hause
verb-stick = Festkleben
verb-bring-out = Herausbringen
verb-lose-turn = Aussetzen
verb-throw-again = Extrawurf
verb-draw = Nachziehen
verb-discard = Abwerfen
verb-steal = Stehlen
verb-pass-hands = Weitergeben
card-banana = Bananenschale
card-shell = Panzer
card-pickpocket = Taschendieb
card-revenge = Rache
whom-capturer = Die schlagende Figur
whom-that-opponent = Dieser Gegner
whom-race-leader = Wer in Führung liegt,
whom-race-leaders-piece = Die vorderste Figur der führenden Farbe
coins = { $count ->
        [one] 1 Münze
       *[other] { $count } Münzen
    }
step-gain = Nimm { $coins }.
step-lose-own = Du verlierst { $coins }.
step-lose = { $who } verliert { $coins }.
step-pay = Zahle { $coins } dafür:
step-leave = { $who } legt eine Falle. Für alle, die darauf landen:
verb-gain = Münzen nehmen
verb-lose = Münzen verlieren
verb-pay = Bezahlen
verb-leave = Falle legen
trigger-round = { $count ->
        [one] In jeder Runde
       *[other] Alle { $count } Runden
    }
trigger-turn-start = Wenn dein Zug beginnt
trigger-face = Nach einer gewürfelten { $face }
trigger-enter = Wenn deine Figur herauskommt
trigger-capture = Wenn du schlägst
trigger-captured = Wenn deine Figur geschlagen wird
trigger-goal = Wenn deine Figur ankommt
condition-has = Wenn du { $count ->
        [one] eine Münze
       *[other] { $count } Münzen
    } hast
condition-leading = Wenn du führst
condition-last = Wenn du hinten liegst
whom-my-pieces = Jede deiner Figuren
whom-their-pieces = Jede gegnerische Figur
whom-all-pieces = Jede Figur
trigger-move = Nach deinem Zug
condition-safe = Nur auf einem sicheren Feld
condition-unsafe = Außer auf einem sicheren Feld
condition-follows = Nur direkt hinter einer anderen Figur
condition-near = Bis Abstand { $within } von deiner Figur
amount-die = ein Würfelwurf
amount-my-coins = deine Münzen
amount-their-coins = die Münzen des Gegners
amount-my-safe-pieces = deine Figuren auf sicheren Feldern
amount-chosen = eine gewählte Zahl
whom-its-player = Ihre Farbe
trigger-roll = Wenn dein Würfel gefallen ist
trigger-no-move = Wenn du nicht ziehen kannst
trigger-overtake = Wenn du eine Figur überholst
trigger-caught = Wenn deine Figur das Monster trifft
condition-at = Nur auf { $square }
condition-stacked = Nur in einem Turm
condition-arrived = Wenn { $count ->
        [one] eine deiner Figuren angekommen ist
       *[other] { $count } deiner Figuren angekommen sind
    }
condition-rolled = Wenn eine { $face } gefallen ist
condition-from-round = Ab Runde { $number }
amount-my-pieces-at-home = deine Figuren zu Hause
amount-my-claims = die Felder, die dir gehören
amount-rolled = der letzte Wurf
whom-opponents = Jeder Gegner
whom-my-last = Deine hinterste Figur
whom-owner = Wem das gehört,
verb-ambush = Falle für Gegner
verb-claim = Feld besetzen
verb-finish = Ins Ziel
verb-revive = Zurückkehren
verb-boost = Weiter ziehen
verb-slow = Kürzer ziehen
verb-turn-die = Würfel drehen
verb-give = Münzen geben
verb-monster = Monster vor
verb-may = Erst fragen
verb-stop = Hier aufhören
step-for-opponents = Für Gegner, die dort landen:
step-ambush = { $who } legt eine Falle.
step-claim = { $who } macht ihr Feld zu deinem.
step-finish = { $who } zieht direkt ins Ziel.
step-revive = Deine Figur kehrt zurück, { $distance } hinter ihrem Feld.
step-boost-own = Du bekommst +{ $distance } auf deinen Zug.
step-boost = { $who } bekommt +{ $distance } auf den nächsten Zug.
step-slow-own = Du bekommst −{ $distance } auf deinen Zug.
step-slow = { $who } bekommt −{ $distance } auf den nächsten Zug.
step-reroll = Würfle neu.
step-turn-die = Drehe den Würfel auf { $face }.
step-give = { $who } bekommt { $coins } von dir.
step-monster = Das Monster zieht { $distance } vor.
step-may = Wenn du willst:
step-stop = Weiter geschieht nichts.
ask-proposal = Du hast die Wahl. { $deed }
ask-number = Wähle eine Zahl.
button-accept = Ja, gern
button-decline = Nein, danke
plate-boost = Zug { $boost }
log-boosted = { $name } hat { $boost } für einen Zug
    .you = Du hast { $boost } für einen Zug
log-monster = Das Monster ist gezogen
log-claimed = { $name } besetzt ein Feld
    .you = Du besetzt ein Feld
log-on-claim = { $name } landet auf einem fremden Feld
    .you = Du landest auf einem fremden Feld
would-meet-claim = Landet auf einem fremden Feld.
claim-note = Dieses Feld gehört { $name }.
ambush-note = Eine Falle von { $name }.
verb-monster-back = Monster zurück
step-monster-back = Das Monster zieht { $distance } zurück.
verb-else = Andernfalls
step-else = Andernfalls:
condition-unclaimed = Nur auf einem Feld, das niemandem gehört
condition-opponent-leads = Wenn dieser Gegner führt
verb-then = All das, wenn…
step-then = All das:
condition-against = Nur gegen { $colour }
