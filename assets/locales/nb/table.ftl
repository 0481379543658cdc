### Machine-made translation.

## The panel with the die

title-turn = { $name } sin tur
title-your-turn = Din tur
title-answer = { $name } kan svare
title-your-answer = Du kan svare
title-over = Spillet er slutt
title-answers = Svarer noen?
title-opening = Hvem begynner?
title-roll-call = Prøv svarknappene
title-everybody-look = Alle kan se!
only-looks = Bare { $name } får se
wait-opening = Høyeste kast begynner.
wait-for = Venter på { $name }.
wait-playing = { $name } spiller.
wait-rolling = { $name } triller …
wait-held = { $name } har stoppet spillet.
wait-answers = De andre kan svare.
wait-paused = Spillet står på pause.

note-backward = Bakover
note-more-throws = { $count } kast til

ask-lesson = Gjør som lappen sier.
ask-roll = Trill terningen: Klikk på den, eller trykk mellomrom.
ask-roll-guest = Trill terningen.
ask-roll-or-look = Trill terningen, eller hold inne svarknappen for å se kortene.
ask-roll-or-card = Trill terningen, eller spill et kort først.
ask-real-die = Trill din egen terning, og velg det den viser.
ask-move = Du trillet { $face }. Velg en brikke å flytte.
ask-where = Velg ruten du vil gå til.
ask-count = Én brikke, eller hele tårnet?
ask-pass = Ingen brikke kan bruke { $face }-eren. Stå over, eller spill et kort hvis du kan.
ask-before-aces = Du trillet { $face }. Fortsett, eller spill Sekser hvis du kan.
ask-third-six = Tredje sekser på rad! Bare Extreme Nope kan stoppe den.
ask-bonus = En sekser! Trill igjen, eller trekk et kort.
ask-bed = Velg soverom for brikken til { $name }.
ask-cup = Velg brikken som skal få sugekoppen.
ask-end = Avslutt turen, eller spill Skulderpress hvis du kan.
ask-confirm = { $card }: { $line }
ask-card-piece = Velg brikken som skal bruke { $card }.
ask-arrest = Velg brikken du vil arrestere.
ask-rob = Velg hvem du vil stjele fra.
ask-trade = { $count ->
    [0] Bytte disse mot et kort fra stokken?
    [one] Velg enda 1 kort å bytte bort.
   *[other] Velg { $count } kort å bytte bort.
}
ask-pick-or-hide = Velg et kort å spille, eller skjul kortene.
ask-look-away = Alle andre ser bort!
ask-looking = Skjul kortene når du har sett på dem.
ask-answer = Svarer du?
ask-window = Trykk to ganger på svarknappen for å svare.
ask-window-confirm = Trykk to ganger på svarknappen for å svare, eller gå videre.
ask-window-guest = Svar, eller la det gå.
ask-buzz-again = Trykk igjen for å si { $card }.
ask-lost-roll = Trykk på svarknappen nå for å spille et kort.
ask-lost-roll-guest = Spill et kort nå, eller la det gå.
ask-roll-call = Alle trykker én gang på sin egen tast.

pending-card = { $name } spiller { $card }.
pending-card-on = { $name } spiller { $card } mot { $victim }.
pending-card-on-you = { $name } spiller { $card } mot deg!
pending-nope-nope = { $name } sier Nope til Nope, så { $card } fra { $player } står.
pending-nope = { $name } sier Nope til { $card } fra { $player }.
pending-draw = { $name } trekker et kort.
pending-move = { $name } flytter på en { $face }-er.
pending-throw = { $name } har trillet { $face }.
recap-stole = { $name } stjal { $card } fra deg.
recap-stole-hidden = { $name } stjal et kort fra deg.
recap-captured = { $name } slo deg hjem.
recap-arrested = { $name } satte deg i fengsel.
recap-bombed = { $name } bombet deg.
recap-cupped = { $name } satte en sugekopp på deg.
recap-shouldered = { $name } dyttet deg ut av sluttpartiet.

button-roll = Trill
button-roll-back = Trill bakover
button-pass = Stå over
button-again = Trill igjen
button-draw = Trekk kort
button-end = Avslutt tur
button-play = Spill
button-trade = Bytt
button-look = Mine kort
button-show = Vis kort
button-hide = Skjul kort
button-allow = La det gå
button-never-mind = Glem det
button-go-on = Fortsett
button-buzz = Trykk
button-skip = Hopp over
button-nope = Nope
button-extreme-nope = Extreme Nope
count-one = Én
count-all = Alle

buzzer-tip = Svarknappen din. Hold den inne for å se kortene dine. Trykk to ganger for å si Nope.
roll-call-how = Hold din inne for å se kortene dine. Trykk to ganger for å si Nope.
hand-hold = Hold inne { $key } for å se
bubble-wait = Vent!
bubble-here = Klar!
stamp-nope = { $card }!
stamp-stands = Det står!
recap-title = Siden forrige tur
recap-title-named = { $name }, siden forrige tur
tool-hint = Tips
tool-undo = Angre
tool-rules = Regler
tool-menu = Meny
tool-key = Tast: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = Fullfører løpet!
would-reach-goal = Går i mål.
would-bounce = Spretter tilbake fra mål.
would-jump = Hopper videre derfra.
would-lap = Tar en ny runde.
would-enter = Får ut en brikke.
would-enter-lane = Går inn i sluttpartiet.
would-push = Dytter { $name } ut av sluttpartiet.
would-arrest = Setter { $name } i fengsel.
would-lose = { $count ->
    [one] Sender brikken din hjem.
   *[other] Sender { $count } av brikkene dine hjem.
}
would-capture = { $count ->
    [one] Sender { $name } hjem.
   *[other] Sender { $count } av brikkene til { $name } hjem.
}
would-capture-several = Slår hjem { $names }.
several-pieces = { $name } (×{ $count })

## Why a piece cannot be chosen. These also end the log's line about a lost roll.

why-in-goal = allerede i mål
why-third-six = tredje sekser flytter ingenting
why-off-diagonal = ikke på diagonalen
why-backward-from-home = ingen brikke kommer ut baklengs
why-needs-entry = må ha { $faces } for å komme ut
why-stuck = { $turns ->
    [one] sitter fast i 1 tur til
   *[other] sitter fast i { $turns } turer til
}
why-behind-start = kan ikke rygge forbi startstreken
why-needs-exactly = må ha akkurat { $steps }
why-own-piece = egen brikke i veien
why-blocked = en sperre er i veien
why-no-move = ingen brikke kan flytte
why-no-target = dette kortet kan ikke spilles her
why-not-passed = sugekoppen kan ikke settes her
why-not-yours = brikken til { $name }
why-roll-first = trill terningen først
why-not-now = kan ikke velges nå

## Why a card cannot be played

why-never-played = En dame kan aldri spilles.
why-not-traded = En dame kan ikke byttes.
why-not-your-turn = Vent til det er din tur.
why-nothing-to-answer = Det er ingenting å svare på nå.
why-throw-has-card = Du har allerede spilt et kort til dette kastet.
why-same-face = Terningen viser det allerede.
why-after-crossover = Skulderpress kan ikke spilles etter Crossover.
why-no-diagonal = Du har ingen fri brikke på diagonalen.
why-nobody-near = Ingen motstander er nær nok brikkene dine.
why-nothing-to-steal = Ingen har et kort du kan stjele.
why-nobody-to-push = Ingen av brikkene dine står ved siden av en motstander i et sluttparti.
why-not-beside-lane = Ingen av brikkene dine kan hoppe over et sluttparti.
why-no-piece-out = Du har ingen brikke ute som kan bruke det.
why-wrong-moment = Ikke nå. { $timing }.

undo-is-off = Angring er slått av i dette spillet.
undo-nothing = Det er ingen valg å angre.
undo-past-die = Rettferdig angring går ikke forbi et kast.
undo-past-card = Rettferdig angring går ikke forbi et kort som er trukket eller stjålet.
undo-past-answer = Rettferdig angring går ikke forbi et svar.

## The cards in the middle

pile-deck = Stokk { $count }
pile-discard = Brukt { $count }

## The log

log-title = Dette har skjedd
log-opening = { $name } trillet { $face } om å begynne
log-tie = Likt: { $names } triller igjen
log-starts = { $name } begynner
log-rolled = { $name } trillet { $face }
log-rolled-back = { $name } trillet { $face } bakover
log-die-turned = { $name } snudde terningen til { $face }
log-roll-lost = { $name } kan ikke bruke { $face }-eren: { $why }
log-third-six = { $name } trillet sin tredje sekser og mister turen
log-throw-cancelled = Kastet til { $name } ble stoppet
log-another-throw = { $name } får et nytt kast
log-moved = { $count ->
    [one] { $name } flyttet { $steps } skritt
   *[other] { $name } flyttet et tårn { $steps } skritt
}
log-moved-back = { $name } flyttet { $steps } skritt bakover
log-entered = { $count ->
    [one] { $name } fikk ut en brikke
   *[other] { $name } fikk ut { $count } brikker
}
log-left-prison = { $name } slapp ut av fengselet
log-reached-goal = { $name } kom i mål
log-jumped = { $name } flyttet og hoppet videre
log-bounced = { $name } spratt tilbake fra mål
log-lapped = { $name } tok en ny runde
log-crossed = { $name } flyttet langs diagonalen
log-hopped = { $name } hoppet over et sluttparti
log-flew = { $name } fløy over brettet
log-shouldered = { $name } ble dyttet ut av sluttpartiet
log-captured = { $count ->
    [one] { $name } slo ut { $victim }
   *[other] { $name } slo ut { $count } av brikkene til { $victim }
}
log-arrested = { $name } satte { $victim } i fengsel
log-bombed = { $count ->
    [one] Bomben traff { $name }
   *[other] Bomben traff { $count } av brikkene til { $name }
}
log-repelled = { $name } krasjet i { $other } og må hjem
log-punished = { $name } må hjem etter tre seksere
log-played = { $name } spilte { $card }
log-played-on = { $name } spilte { $card } mot { $victim }
log-answered = { $name } sa { $card }!
log-cancelled = { $card } ble stoppet
log-cupped = { $name } sitter fast under en sugekopp
log-traded = { $name } byttet bort { $cards }
log-drew = { $name } trakk { $card }
log-drew-hidden = { $name } trakk et kort
log-draw-cancelled = { $name } trakk { $card }, men mistet kortet
log-stole = { $name } stjal { $card } fra { $victim }
log-stole-hidden = { $name } stjal et kort fra { $victim }
log-nothing-to-steal = Det var ikke mer å stjele fra { $name }
log-hand-lost = { $name } har for mange damer og mister alle kortene
log-reshuffled = De brukte kortene er blitt ny kortstokk
log-won = { $name } vant
log-finished = { $name } kom på { $place } plass
log-undone = { $name } angret et valg
log-bluffed = { $name } sa { $card }, men bløffet
log-too-late = { $name } svarte for sent, og mister ingen kort
log-hand-shown = Hånden til { $name } ble lagt åpen
log-open-hands = Alle hender ble lagt åpne
log-past-shown = De hemmelige kortene i spillet ble vist
log-stepped-over = En tur kunne ikke lastes inn og ble hoppet over

## Replay

replay-step = Reprise: steg { $step } av { $last }
replay-play = Spill av
replay-pause = Pause
replay-play-on = Spill videre herfra
warning-title = Vise hemmelige kort?
warning-hand = { $name } er det eneste mennesket igjen ved denne skjermen. Den hånden kan ligge åpen fra nå av, så alle her kan se den.
warning-open-hands = Med åpne hender ser alle kortene til alle fra nå av.
warning-past = Dette viser kortene til alle. Hvis spillet fortsetter, her eller fra en annen lagring, er de ikke hemmelige lenger.
warning-show = Vis dem
warning-keep = Hold dem skjult
