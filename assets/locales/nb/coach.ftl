### Machine-made translation.

## Chances and hints. A point is one percentage point of the chance to win.

chances = Vinnersjanse
hint = Tips: { $action }. { $reason } (+{ $gain } poeng)
hint-close = Tips: { $action }. { $reason } (liten forskjell)
hint-only = Tips: { $action }. Du har ikke noe annet valg.
hint-unavailable = Du kan få tips når du har et valg å ta og kortene dine vises.

do-move = Flytt brikken { $piece }
do-move-all = Flytt tårnet { $piece }
piece-at-home = som står hjemme
piece-from-goal = som står { $steps } skritt fra mål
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
review-luck = Flaks { $points }
review-skill = Dyktighet { $points }
review-about = Målt i prosentpoeng i vinnersjanse. Flaks er det terning og kort ga utover gjennomsnittet. Dyktighet er det valgene kostet i forhold til de beste, så 0 er feilfritt.
review-swing = { $what }. { $name } gikk fra { $before } til { $after }.
review-show = Vis
review-mistakes = { $count ->
    [0] Treneren fant ingen feil å snakke om.
    [one] Den eneste ordentlige feilen:
   *[other] De { $count } største feilene:
}
review-loss = Ga bort { $points } poeng
review-roll = Terningen viste { $face }.
review-better = Valgt: { $played }. Bedre: { $better }.
story-luck = { $name } hadde flaksen på sin side: +{ $points } prosentpoeng i vinnersjanse.
story-bad-luck = { $name } hadde uflaks: −{ $points } prosentpoeng i vinnersjanse.
story-turning-point = Vendepunktet: { $what }
