### Machine-made translation.

### The lessons of lessons.ron. Each has a title (at most 22 letters), one note for each `Ask`
### in its script (at most 130) and a closing word (at most 200). Write so that a child understands.

lesson-classic = Dein erstes Spiel
lesson-classic-1 = Du bist Rot. Zwei deiner Figuren sind schon im Ziel in der Mitte. Bring alle vier dorthin, dann gewinnst du! Würfle.
lesson-classic-2 = Eine 3! Wähle deine vordere Figur. Sie war schon rund ums Brett und biegt in deine rote Zielgerade ein. Dort ist sie sicher.
lesson-classic-3 = Autsch! Gelb ist auf deiner anderen Figur gelandet und hat sie nach Hause geschickt. Nur eine 6 bringt sie heraus. Würfle!
lesson-classic-4 = Eine 6! Wähle die Figur in deinem Haus und stell sie auf dein Startfeld.
lesson-classic-5 = Eine 6 bringt dir auch noch einen Wurf. Würfle noch einmal!
lesson-classic-6 = Wieder eine 6! Die Figuren laufen im Uhrzeigersinn ums Brett. Wähle deine Figur, dann zieht sie sechs Felder.
lesson-classic-7 = Schau, fünf Felder vor dir steht eine gelbe Figur. Würfle noch einmal!
lesson-classic-8 = Eine 5! Deine beiden Figuren könnten ziehen, aber eine landet auf Gelb. Wähle diese.
lesson-classic-9 = Geschlagen! Die gelbe Figur muss von vorn anfangen. Jetzt bist du wieder dran, also würfle.
lesson-classic-10 = Eine 6. Wenn du ziehen kannst, musst du es tun. Wähle deine Figur.
lesson-classic-11 = Deine andere Figur wartet in der Zielgeraden, da kommt Gelb nie hin. Du darfst noch einmal würfeln.
lesson-classic-12 = Wieder eine 6! Schnell weiter ums Brett.
lesson-classic-13 = Zwei Sechsen hintereinander sind erlaubt. Würfle noch einmal.
lesson-classic-14 = Eine 5. Zieh deine Figur auf der Bahn, dann hat sie die halbe Runde geschafft.
lesson-classic-15 = Auf der Bahn ist kein Feld sicher, also lauf weiter. Würfle!
lesson-classic-16 = Eine 6! Der Würfel mag dich heute. Zieh deine Figur.
lesson-classic-17 = Das war deine erste 6 in diesem Zug. Würfle noch einmal.
lesson-classic-18 = Und das ist die zweite 6. Zieh deine Figur.
lesson-classic-19 = Jetzt Vorsicht: Eine dritte 6 ist eine zu viel. Würfle und drück die Daumen!
lesson-classic-20 = Drei Sechsen! Die dritte ist verfallen und hat deinen Zug beendet. Jetzt hat Gelb gezogen, also würfle.
lesson-classic-21 = Ein neuer Zug, also zählt diese 6. Zieh deine Figur. Deine Zielgerade ist ganz nah!
lesson-classic-22 = Deine Figur in der Zielgeraden steht fünf Schritte vor dem Ziel. Würfle noch einmal.
lesson-classic-23 = Deine hintere Figur darf nicht auf deiner eigenen landen. Aber die 5 bringt die vordere ins Ziel. Wähle sie!
lesson-classic-24 = Drei sind im Ziel, und der Weg für die letzte ist frei. Würfle!
lesson-classic-25 = Eine 5. Zieh deine letzte Figur in die sichere Zielgerade.
lesson-classic-26 = Ins Ziel geht es nur mit der genauen Zahl, und du brauchst eine 5. Würfle!
lesson-classic-27 = Eine 6 ist zu viel, deine Figur musste stehen bleiben. Aber noch einmal würfeln darfst du trotzdem!
lesson-classic-28 = Genau 5! Zieh deine letzte Figur ins Ziel.
lesson-classic-done = Gewonnen! Eine 6 bringt eine Figur heraus und noch einen Wurf. Lande auf anderen, um sie zu schlagen, und triff das Ziel mit der genauen Zahl. Jetzt bist du bereit für ein richtiges Spiel.

lesson-extreme = Dein erstes Extreme
lesson-extreme-1 = Du bist Rot, und zwei Figuren im Ziel gewinnen. Eine ist schon dort. Deine Karten liegen vor dir. Würfle!
lesson-extreme-2 = Eine 4! Wähle die markierte Figur. Gezogen wird wie im klassischen Ludo.
lesson-extreme-3 = Grün steht direkt neben dir. Wähle die Karte Festnahme und dann die grüne Figur.
lesson-extreme-4 = Ab ins Gefängnis! So eine Karte kommt vor deinem Wurf, also darfst du noch würfeln.
lesson-extreme-5 = Eine 6 weckt eine Figur. Wähle die im Bett.
lesson-extreme-6 = Nach einer 6 darfst du noch einmal würfeln oder eine Karte ziehen. Zieh eine!
lesson-extreme-7 = Grün will dich bestehlen! Das Spiel hält an, denn du hast eine Antwort auf der Hand. Sag Nope.
lesson-extreme-8 = Gleich schlägt dich Gelb. Deine neue Karte kann sogar einen Wurf stoppen. Spiel sie!
lesson-extreme-9 = Gerettet! Der Wurf von Gelb ist weg. Jetzt bist du dran: Würfle!
lesson-extreme-10 = Zieh die markierte Figur und schau dann, was die beiden anderen miteinander anstellen.
lesson-extreme-11 = Bumm! Du stehst 12 Felder vor dem Ziel. Spiel den Turbo: Er verdreifacht deinen Wurf.
lesson-extreme-12 = Jetzt brauchst du eine 4. Würfle!
lesson-extreme-13 = Drei mal 4 ist 12. Zieh ins Ziel und gewinne!
lesson-extreme-done = Das ist Extreme Ludo! Spiel Karten, bevor du würfelst, und sag Nope zu denen der anderen. Für jede Karte gibt es eine eigene Lektion.

lesson-bedrooms = Zimmer und Gefängnis
lesson-bedrooms-1 = Dein Haus hat vier Zimmer, und rundherum liegt das Gefängnis. Eine deiner Figuren sitzt darin! Würfle eine 6.
lesson-bedrooms-2 = Eine 6 befreit sie, aber nur bis in ein Zimmer. Wähle die gefangene Figur und dann das markierte Zimmer.
lesson-bedrooms-3 = Noch eine 6 würde sie vom Bett aufs Startfeld bringen. Wähle „Noch ein Wurf“.
lesson-bedrooms-4 = Vier Felder vor dir steht eine gelbe Figur. Würfle!
lesson-bedrooms-5 = Eine 4! Wähle deine Figur auf der Bahn und schlag Gelb.
lesson-bedrooms-6 = Du bestimmst, wo Gelb schläft. Wähle das markierte Zimmer an der Seite: Von dort gibt es keine Abkürzung zum Ziel.
lesson-bedrooms-done = Wer schlägt, wählt das Zimmer. Das vordere und das hintere liegen auf dem Weg der Karte Abkürzung, also gib anderen eins an der Seite. Vom Gefängnis auf die Bahn braucht es zwei Sechsen.

lesson-towers = Türme
lesson-towers-1 = In Extreme Ludo dürfen sich deine Figuren ein Feld teilen. Deine stehen drei Felder auseinander. Würfle!
lesson-towers-2 = Eine 3! Zieh deine hintere Figur auf die vordere und bau einen Turm.
lesson-towers-3 = Ein Turm kann als Ganzes ziehen. Deiner steht fünf Schritte vor dem Ziel. Würfle!
lesson-towers-4 = Eine 5! Wähle deinen Turm, dann „Alle“, und beide Figuren ziehen zusammen ins Ziel.
lesson-towers-done = Zwei Figuren mit einem Wurf! Du darfst eine Figur eines Turms ziehen oder alle. Aber pass auf: Ein Turm blockiert niemanden und wird als Ganzes geschlagen.

lesson-bounce = Zurückprallen
lesson-bounce-1 = Deine letzte Figur steht nur zwei Schritte vor dem Ziel. Würfle!
lesson-bounce-2 = Eine 5 ist zu viel. Wähle deine Figur: Sie geht zwei Schritte hinein und prallt drei Schritte zurück.
lesson-bounce-3 = Boing! Jetzt stehst du drei Schritte vor dem Ziel. Würfle noch einmal.
lesson-bounce-4 = Genau 3! Wähle deine Figur. Diesmal bleibt sie drin.
lesson-bounce-done = Ist der Wurf zu hoch, zieht deine Figur ins Ziel und mit den übrigen Schritten wieder heraus. Nur mit der genauen Zahl bleibt sie dort.

lesson-draw = Nachziehen, tauschen
lesson-draw-1 = Vor deinem ersten Wurf darfst du zwei Karten gegen eine neue tauschen. Wähle „Tauschen“, beide Karten und wieder „Tauschen“.
lesson-draw-2 = Du hast die Festnahme bekommen, und Gelb steht direkt neben dir! Wähle die Karte und dann die gelbe Figur.
lesson-draw-3 = Ab ins Gefängnis! Aber jetzt hast du keine Karten mehr. Da hilft eine 6, also würfle.
lesson-draw-4 = Eine 6! Wähle die markierte Figur und hol sie aus dem Bett.
lesson-draw-5 = Nach einer 6 darfst du noch einmal würfeln oder eine Karte nehmen. Wähle „Karte ziehen“.
lesson-draw-done = Eine Rakete! Nach einer 6 darfst du eine Karte ziehen, statt noch einmal zu würfeln. Vor dem ersten Wurf gibt es für zwei Karten eine neue. Mehr als fünf Karten darfst du nicht haben.

lesson-backward = Rückwärts würfeln
lesson-backward-1 = Gelb schleicht sich an, drei Felder hinter dir. Zeit für eine Überraschung! Wähle „Rückwärtswurf“.
lesson-backward-2 = Eine 3! Wähle deine Figur, und sie läuft rückwärts, genau auf Gelb.
lesson-backward-3 = Erwischt! Wähle das markierte Zimmer und bring Gelb ins Bett.
lesson-backward-done = Ob vorwärts oder rückwärts, wählst du vor dem Würfeln. Eine Figur kann bis zu ihrem Startfeld zurück und schlägt dabei ganz normal.

lesson-three_sixes = Drei Sechsen
lesson-three_sixes-1 = Dein letzter Wurf war eine 6, und Sechsen in Folge zählen von Zug zu Zug weiter. Würfle!
lesson-three_sixes-2 = Das ist deine zweite 6 in Folge. Zieh deine Figur auf der Bahn.
lesson-three_sixes-3 = Bei einer dritten 6 müsste deine Figur ins Bett. Traust du dich? Wähle „Noch ein Wurf“.
lesson-three_sixes-4 = Alles ist gut, nur keine 6. Würfle!
lesson-three_sixes-5 = Oje, drei Sechsen! Deine Figur muss ins Bett. Wähle das markierte Zimmer.
lesson-three_sixes-done = Drei Sechsen in Folge, auch über mehrere Züge, schicken all deine Figuren auf der Bahn, in der Zielgeraden und im Flur ins Bett. Nach jeder anderen Zahl wird neu gezählt.

lesson-new_lap = Eine neue Runde
lesson-new_lap-1 = Du bist fast an deiner Zielgeraden. Aber schau: Gleich dahinter steht ein gelber Turm. Würfle!
lesson-new_lap-2 = Du darfst an der Zielgeraden vorbei und eine neue Runde drehen. Wähle deine Figur und dann das Feld mit dem Turm.
lesson-new_lap-3 = Du hast beide erwischt! Steck den ganzen Turm in das markierte Zimmer.
lesson-new_lap-done = An deiner Zielgeraden darfst du einbiegen oder noch eine Runde drehen. Das ist ein weiter Weg, aber für einen großen Fang kann er sich lohnen.

lesson-roll_again = Extrawurf
lesson-roll_again-1 = Gelb steht sieben Felder vor dir, zu weit für einen Wurf. Wähle deine Karte Extrawurf und dann „Spielen“.
lesson-roll_again-2 = Jetzt hast du in diesem Zug zwei Würfe. Mach den ersten!
lesson-roll_again-3 = Eine 4. Zieh deine Figur näher heran.
lesson-roll_again-4 = Noch drei Felder, und du bist immer noch dran. Würfle!
lesson-roll_again-5 = Eine 3! Wähle deine Figur und schlag Gelb.
lesson-roll_again-6 = Gelb hatte keine Zeit wegzulaufen. Wähle das markierte Zimmer.
lesson-roll_again-done = Spiel den Extrawurf vor dem Würfeln, dann hast du in diesem Zug einen Wurf mehr. So erwischst du eine Figur, die knapp zu weit weg ist.

lesson-speedboost = Turbo
lesson-speedboost-1 = Gelb ist dir auf den Fersen, und bis zum Ziel sind es 15 Schritte. Wähle den Turbo und dann „Spielen“.
lesson-speedboost-2 = Dieser Wurf zählt dreifach. Würfle!
lesson-speedboost-3 = Drei mal 5 ist 15! Wähle deine Figur und schau, wie sie saust.
lesson-speedboost-done = Spiel den Turbo vor dem Würfeln, dann zieht deine Figur dreimal so weit, vorwärts oder rückwärts.

lesson-crossover = Abkürzung
lesson-crossover-1 = Von der Ecke deines Hauses führt ein Geheimweg zum Ziel. Wähle die Abkürzung und dann „Spielen“.
lesson-crossover-2 = Vom vorderen Zimmer sind es drei Schritte: Flur, Gefängnis, Ziel. Würfle!
lesson-crossover-3 = Eine 3! Wähle die markierte Figur, und sie spart sich die ganze Bahn.
lesson-crossover-done = Mit der Abkürzung zieht eine Figur auf der Diagonale deines Hauses. Vom vorderen Zimmer brauchst du eine 3, vom hinteren eine 5. Ein Schritt zu wenig, und du landest im Gefängnis!

lesson-bomb = Bombe
lesson-bomb-1 = Drei gelbe Figuren sind fast im Ziel und ganz in deiner Nähe. Wähle die Bombe und dann deine Figur auf der Bahn.
lesson-bomb-2 = Bumm! Wer draußen bis zu zwei Felder entfernt steht, muss ins Bett, auch deine Figur. Wähle für sie das markierte Zimmer.
lesson-bomb-3 = Jetzt bring die gelben Figuren ins Bett. Wähle für die erste das markierte Zimmer.
lesson-bomb-4 = Nicht einmal die Zielgerade war sicher. Wähle für die zweite das markierte Zimmer.
lesson-bomb-5 = Eine fehlt noch. Gute Nacht, Gelb!
lesson-bomb-done = Eine Figur gegen drei! Spiel die Bombe, statt zu würfeln. Deine Figur und alle im Umkreis von zwei Feldern, auf der Bahn oder in einer Zielgeraden, müssen ins Bett.

lesson-six = Sechs
lesson-six-1 = Alle deine Figuren liegen im Bett, und Gelb steht auf deinem Startfeld. Du brauchst eine 6. Würfle!
lesson-six-2 = Nur eine 2. Aber das kannst du ändern! Wähle deine Karte Sechs und dann „Spielen“.
lesson-six-3 = Jetzt zeigt der Würfel eine 6. Wähle die markierte Figur, und sie landet genau auf Gelb.
lesson-six-4 = Kaum aus dem Bett, und schon schlägst du! Wähle für Gelb das markierte Zimmer.
lesson-six-done = Spiel die Sechs, nachdem du den Würfel gesehen hast. Sie ist eine echte 6: Sie bringt einen Wurf oder eine Karte und zählt bei den drei Sechsen mit.

lesson-arrest = Festnahme
lesson-arrest-1 = Die letzte gelbe Figur steht in der Zielgeraden, kurz vor dem Sieg. Du musst nah an sie heran. Würfle!
lesson-arrest-2 = Eine 4. Zieh deine Figur neben die gelbe Zielgerade.
lesson-arrest-3 = Gelb fehlt nur ein Schritt zum Sieg, aber eure Felder berühren sich! Wähle die Festnahme und dann die gelbe Figur.
lesson-arrest-done = Die Festnahme steckt einen Gegner neben deiner Figur ins Gefängnis, sogar aus der Zielgeraden oder über Eck. Spiel sie vor dem Würfeln, deinen Wurf behältst du.

lesson-thief = Dieb
lesson-thief-1 = Gelb hat zwei Karten. Nimm dir eine! Wähle den Dieb und dann das Namensschild von Gelb.
lesson-thief-2 = Du hast eine Sechs gestohlen, und deine letzte Figur steht sechs Schritte vor dem Ziel. Würfle!
lesson-thief-3 = Nur eine 1. Zeit für deine Beute! Wähle die Sechs und dann „Spielen“.
lesson-thief-4 = Danke, Gelb! Zieh deine Figur ins Ziel.
lesson-thief-done = Spiel den Dieb vor dem Würfeln und nimm jemandem eine zufällige Karte weg. Nur eine Dame lässt sich nie stehlen.

lesson-suction = Saugnapf
lesson-suction-1 = Wenn du Gelb überholst, könntest du von hinten geschlagen werden. Wähle den Saugnapf und dann „Spielen“.
lesson-suction-2 = Du kannst den Saugnapf auf eine Figur setzen, die du überholst. Würfle!
lesson-suction-3 = Eine 5! Zieh deine Figur an Gelb vorbei.
lesson-suction-4 = Wähle die gelbe Figur und kleb sie fest. Dann schau, wie Gelb dich fangen will!
lesson-suction-done = Gelb hat die passende 3 gewürfelt, konnte aber nicht ziehen! Unter dem Saugnapf klebt eine Figur zwei Züge lang fest. Pass auf: Überholst du niemanden, bekommt ihn deine eigene Figur.

lesson-shoulder = Rempler
lesson-shoulder-1 = Die letzte gelbe Figur fühlt sich in ihrer Zielgeraden sicher. Stell dich neben sie. Würfle!
lesson-shoulder-2 = Eine 4! Zieh deine Figur so, dass sie Schulter an Schulter mit Gelb steht.
lesson-shoulder-3 = Jetzt stoß zu! Wähle den Rempler und dann deine Figur neben der Zielgeraden.
lesson-shoulder-done = Gelb muss noch einmal ganz herum! Der Rempler stößt eine Figur auf der anderen Seite aus ihrer Zielgeraden. Du darfst ihn vor oder nach dem Ziehen spielen.

lesson-hop = Hüpfer
lesson-hop-1 = Eine gelbe Figur steht in der Zielgeraden neben dir, eine gleich dahinter. Wähle den Hüpfer und dann deine Figur.
lesson-hop-2 = Auf einer bist du gelandet und hast sie geschlagen. Wähle das markierte Zimmer.
lesson-hop-3 = Die Figur, über die du gehüpft bist, muss auch ins Bett! Wähle das markierte Zimmer.
lesson-hop-done = Spiel den Hüpfer, statt zu würfeln, und hüpf über eine Zielgerade. Das spart Weg, und Gegner, über die du hüpfst oder auf denen du landest, müssen ins Bett.

lesson-queen = Dame
lesson-queen-1 = Gelb hat viele Karten, und eine ist eine Dame. Damen bringen Pech, und alle können sie sehen. Würfle!
lesson-queen-2 = Eine 6! Zieh deine Figur auf der Bahn.
lesson-queen-3 = Eine Dame schadet nicht, zwei schon. Wähle „Karte ziehen“ und schau dann, was Gelb zieht.
lesson-queen-done = Du hast eine Dame bekommen, Gelb aber die zweite und damit alle Karten verloren! Eine Dame kann man nicht spielen, tauschen oder stehlen. Hast du eine, überleg dir das Nachziehen gut.

lesson-nope = Nope
lesson-nope-1 = Gelb will deine letzte Figur festnehmen! Sag Nein: Wähle „Nope“.
lesson-nope-2 = Gelb sagt Nope zu deinem Nope! Zum Glück hast du noch eins. Wähle wieder „Nope“.
lesson-nope-3 = Du hattest das letzte Wort, also bleibt deine Figur frei. Würfle!
lesson-nope-4 = Eine 2! Zieh deine Figur ins Ziel.
lesson-nope-done = Nope stoppt die eben gespielte Karte, sogar ein anderes Nope. Heb es dir auf, bis es wirklich zählt.

lesson-extreme_nope = Extreme Nope
lesson-extreme_nope-1 = Gelb hat eine 3 gewürfelt und gewinnt gleich! Nur eine Karte kann einen Wurf stoppen. Wähle „Extreme Nope“.
lesson-extreme_nope-2 = Der Wurf von Gelb ist weg, und nichts bringt ihn zurück. Das ist deine Chance. Würfle!
lesson-extreme_nope-3 = Eine 4! Zieh deine letzte Figur ins Ziel und schnapp dir den Sieg.
lesson-extreme_nope-done = Extreme Nope stoppt eine Karte, einen Wurf oder das Nachziehen, und niemand kann darauf antworten. Es ist das stärkste Nein im Spiel.

lesson-rocket = Rakete
lesson-rocket-1 = Der gelbe Turm fühlt sich auf seinem Startfeld sicher, genau gegenüber. Wähle die Rakete und dann deine Figur.
lesson-rocket-2 = Volltreffer, und die halbe Runde ist geschafft! Steck den ganzen Turm in das markierte Zimmer.
lesson-rocket-done = Spiel die Rakete, statt zu würfeln, und flieg eine halbe Runde. Sie schlägt, wo sie landet, sogar Figuren auf deren eigenem Startfeld. Im Stapel gibt es nur zwei!

lesson-german = Deutsches Ludo
lesson-german-1 = Dieses Brett hat kein Ziel. Du gewinnst, wenn alle vier Figuren in deiner roten Zielgeraden parken. Eine ist schon da. Würfle!
lesson-german-2 = Eine 6! Deine vordere Figur könnte ziehen, aber bei einer 6 muss eine Figur heraus. Wähle eine in deinem Haus.
lesson-german-3 = Jede 6 bringt noch einen Wurf, egal wie viele es werden. Würfle noch einmal!
lesson-german-4 = Solange eine Figur im Haus wartet, musst du zuerst dein Startfeld räumen. Zieh die Figur, die darauf steht.
lesson-german-5 = Dein Startfeld ist geräumt, jetzt hast du freie Wahl. Würfle!
lesson-german-6 = Mit der 5 parkt deine vordere Figur in der Zielgeraden. Wähle sie!
lesson-german-done = Bei einer 6 muss eine Figur heraus, und die muss dann das Startfeld räumen. Auf jedes Feld der Zielgeraden passt eine Figur, also rück auf, damit alle vier Platz haben.

lesson-parchis = Parchís
lesson-parchis-1 = In Spanien kommt eine Figur mit einer 5 heraus, nicht mit einer 6. Würfle!
lesson-parchis-2 = Eine 5! Wenn damit eine Figur herauskann, muss sie heraus. Wähle die in deinem Haus.
lesson-parchis-3 = Gelb steht drei Felder vor dir, und nicht auf einem sicheren Feld. Würfle!
lesson-parchis-4 = Eine 3! Wähle deine Figur und schlag Gelb.
lesson-parchis-5 = Fürs Schlagen gibt es 20 Bonusfelder, alle für eine Figur. Gib sie der auf deinem Startfeld.
lesson-parchis-6 = Dein Haus ist leer, und dann zählt eine 6 als 7. Würfle!
lesson-parchis-7 = Eine 6! Wähle die markierte Figur und zähl ihre sieben Schritte mit.
lesson-parchis-8 = Die 6 bringt trotzdem noch einen Wurf. Deine Figur in der Zielgeraden braucht eine 4.
lesson-parchis-9 = Genau 4! Zieh sie ins Ziel.
lesson-parchis-10 = Fürs Ziel gibt es 10 Bonusfelder. Damit kommt deine hintere Figur zur vorderen, und die beiden bilden eine Blockade.
lesson-parchis-done = Heraus mit einer 5, dann 20 fürs Schlagen und 10 fürs Ziel. An einer Blockade kommst nicht mal du vorbei, und deine nächste 6 muss sie öffnen. Die dritte 6 schickt die zuletzt gezogene Figur heim.

lesson-two-dice = Zwei Würfel
lesson-two-dice-1 = Hier wirfst du zwei Würfel auf einmal, und jede Zahl wird für sich gezogen. Würfle!
lesson-two-dice-2 = Eine 4 und eine 6. Wähle die markierte Figur und dann das Feld, auf dem Gelb steht. Das verbraucht die 4.
lesson-two-dice-3 = Der benutzte Würfel ist jetzt blass, die 6 ist noch übrig. Sie bringt eine Figur heraus: Wähle eine in deinem Haus.
lesson-two-dice-4 = Nur zwei Sechsen zugleich bringen noch einen Wurf. Also war Gelb dran und ist jetzt dicht hinter dir. Würfle!
lesson-two-dice-5 = Eine Figur darf auch beide Zahlen nehmen. Wähle die markierte Figur und dann das Feld fünf Schritte weiter.
lesson-two-dice-6 = Die 4 ist noch übrig. Zieh dieselbe Figur weiter, und deine beiden bilden eine Blockade. Dann achte auf Gelb!
lesson-two-dice-done = Gelb kommt an deiner Blockade nicht vorbei! Nutze möglichst beide Zahlen, in beliebiger Reihenfolge, für eine Figur oder zwei. Heraus geht es nur mit einer 6 auf einem Würfel, nie mit einer Summe.

lesson-teams = Zwei gegen zwei
lesson-teams-1 = Du spielst mit Gelb gegen Grün und Blau. Ihr gewinnt zusammen, wenn alle acht Figuren im Ziel sind. Würfle!
lesson-teams-2 = Eine 3! Zieh deine letzte Figur ins Ziel.
lesson-teams-3 = Du bist fertig, kommst aber weiter dran. Ab jetzt würfelst du für Gelb!
lesson-teams-4 = Eine 3! Wähle die gelbe Figur und schlag damit Grün.
lesson-teams-5 = In diesem Spiel bringt Schlagen noch einen Wurf. Würfle noch einmal!
lesson-teams-6 = Eine 6! Zieh die gelbe Figur in ihre Zielgerade.
lesson-teams-7 = Noch vier Schritte, dann hat dein Team gewonnen. Würfle!
lesson-teams-8 = Genau 4! Bring die letzte gelbe Figur ins Ziel.
lesson-teams-done = Zusammen gewonnen! Partner sitzen sich gegenüber und schlagen oder blockieren sich nie. Wer zuerst fertig ist, zieht die Figuren des anderen. Im Team geht jede Variante, sogar Extreme Ludo.
