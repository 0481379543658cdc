### Machine-made translation.

## Chances and hints. A point is one percentage point of the chance to win.

chances = Vinnersjanse
hint = Tips: { $action }. { $reason } (+{ $gain } poeng)
hint-close = Tips: { $action }. { $reason } (liten forskjell)
hint-only = Tips: { $action }. Du har ikke noe annet valg.
hint-unavailable = Du kan få tips når du har et valg å ta og kortene dine vises.

do-move = Flytt brikken { $piece }
do-move-all = Flytt tårnet { $piece }
do-move-by = { $order }, med { $face }-eren
piece-at-home = som står hjemme
piece-from-goal = som står { $steps } skritt fra mål
piece-from-end = som står { $steps } skritt fra enden av sluttpartiet
do-play = Spill { $card }
do-play-on = Spill { $card } mot { $name }
do-trade = Bytt bort { $cards }
do-bed = Velg { $bedroom ->
    [rear] bakre
    [front] fremre
    [left] venstre
   *[right] høyre
} soverom
do-cup = Sett sugekoppen på { $name }

reason-finishes = Da fullfører du løpet.
reason-captures = Da sender du { $name } hjem.
reason-goal = Da kommer du i mål.
reason-escapes = Da slipper du unna { $name }, som treffer denne brikken { $faces ->
    [1] 1 av 6 ganger
    [2] 1 av 3 ganger
    [3] annenhver gang
   *[other] { $faces } av 6 ganger
}.
reason-enters = Da får du ut en brikke.
reason-lane = Da kommer du inn i sluttpartiet.
reason-tower = Da bygger du et tårn.
reason-aims = Da kan du treffe { $name } med { $faces } av terningens 6 sider.
reason-escapes-two = Da slipper du unna { $name }, som treffer denne brikken med { $rolls } av 36 kast.
reason-aims-two = Da kan du treffe { $name } med { $rolls } av 36 kast.
reason-prepares = Da kan resten av kastet slå ut { $name }.
reason-stops = Da stopper du { $name }.
reason-hinders = Da sinker du { $name }.
reason-card = Da får du et nytt kort.
reason-throw = Da får du ett kast til.
reason-advances = { $steps ->
    [one] Da kommer du 1 rute fram.
   *[other] Da kommer du { $steps } ruter fram.
}
reason-saves-card = Da sparer du kortene til en bedre anledning.
reason-best = Det gir størst sjanse.

## The review

review-game = Spillet
review-working = Treneren går gjennom spillet: { $share }
review-about = Et trekk regnes som det beste når treneren, som bare ser det du så, ikke finner et som er klart bedre.
review-thinking = Vurderer: { $share }
review-best-moves = { $share } beste trekk
review-no-choice = Hadde aldri noe valg
review-turns = Slik snudde spillet
grade-daring = Dristig
grade-promising = Lovende
grade-solid = Stødig
grade-sharp = Skarp
grade-masterly = Mesterlig
luck-awful = Skikkelig uflaks
luck-bad = Uflaks
luck-ordinary = Vanlig flaks
luck-good = Flaks
luck-great = Griseflaks
review-swing = { $name } gikk fra { $before } til { $after }.
review-show = Vis
review-mistakes = { $count ->
    [0] Treneren fant ingen feil å snakke om.
    [one] Den eneste ordentlige feilen:
   *[other] De { $count } største feilene:
}
review-loss = Det kostet { $points } prosentpoeng av vinnersjansen
review-roll = Terningen viste { $face }.
review-better = Valgt: { $played }. Bedre: { $better }.
story-turning-point = Vendepunktet: { $what }
