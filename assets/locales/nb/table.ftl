### Machine-made translation.

## The panel with the die

title-turn = { $name } sin tur
    .you = Din tur
title-answer = { $name } kan svare
    .you = Du kan svare
title-answering = { $name } svarer
    .you = Du svarer
title-over = Spillet er slutt
title-answers = Svarer noen?
title-opening = Hvem begynner?
title-roll-call = Prøv svarknappene
title-deal = Se på kortene
title-best-moment = Det beste øyeblikket
title-everybody-look = Alle kan se!
only-looks = Bare { $name } får se
    .you = Bare du får se
wait-opening = Høyeste kast begynner.
wait-for = Venter på { $name }.
wait-playing = { $name } spiller.
wait-rolling = { $name } triller …
    .you = Du triller …
wait-held = { $name } har stoppet spillet.
    .you = Du har stoppet spillet.
wait-answers = De andre kan svare.
wait-paused = Spillet står på pause.
wait-playing-out = Datamaskinene avgjør de siste plassene.

note-backward = Bakover
note-with-card = Med { $card }
note-try = Forsøk { $number } av { $count }
note-lane-shut = Slå ut en brikke for å åpne sluttpartiet
rolls-for = Triller for { $name }
partner-of = Med { $name }
note-more-throws = { $count } kast til

ask-lesson = Gjør som lappen sier.
ask-roll = Trill terningen: Klikk på den, eller trykk mellomrom.
ask-roll-guest = Trill terningen.
ask-roll-two = Trill terningene: Klikk på dem, eller trykk mellomrom.
ask-roll-two-guest = Trill terningene.
ask-roll-or-look = Trill terningen, eller hold inne svarknappen for å se kortene.
ask-roll-or-card = Trill terningen, eller spill et kort først.
ask-real-die = Trill din egen terning, og velg det den viser.
ask-real-first = Trill dine egne to terninger, og velg det den ene viser.
ask-real-second = Den ene viser { $face }. Velg det den andre viser.
have-rolled = Du trillet { $face }.
have-rolled-worth = Du trillet { $face }, som flytter { $steps }.
have-left = { $face }-eren er igjen.
have-numbers = Du har { $numbers }.
have-owed-capture = Flytt { $steps } fordi du slo ut en brikke.
have-owed-goal = Flytt { $steps } fordi du kom i mål.
ask-move = Velg en brikke å flytte.
ask-move-partner = Velg en av brikkene til { $name }.
ask-where = Velg ruten du vil gå til.
ask-which-die = Begge terningene fører dit. Hvilken bruker du?
ask-count = Én brikke, eller hele tårnet?
ask-pass = Ingen brikke kan bruke { $face }-eren. Stå over, eller spill et kort hvis du kan.
ask-before-aces = Du trillet { $face }. Fortsett, eller spill Sekser hvis du kan.
ask-third-six = Tredje sekser på rad! Bare Extreme Nope kan stoppe den.
ask-third-double = To like for tredje gang på rad! Det flytter ingenting.
ask-bonus = En sekser! Ta et nytt kast, eller trekk et kort.
ask-bed = Velg soverom for brikken til { $name }.
    .you = Velg soverom for brikken din.
ask-cup = Velg brikken som skal få sugekoppen.
ask-end = Avslutt turen, eller spill Skulderpress hvis du kan.
ask-end-only = Avslutt turen.
ask-confirm = { $card }: { $line }
ask-play-card = Spille { $card }?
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
ask-everybody-look = Nå blir et kort spilt.
ask-answer = Svarer du?
ask-window = Trykk to ganger på svarknappen for å svare.
ask-window-confirm = Trykk to ganger på svarknappen for å svare, eller gå videre.
ask-window-guest = Svar, eller la det gå.
ask-buzz-again = Trykk igjen for å si { $card }.
ask-lost-roll = Trykk på svarknappen nå for å spille et kort.
ask-lost-roll-guest = Spill et kort nå, eller la det gå.
ask-roll-call = Alle trykker én gang på sin egen tast.
ask-deal = { $names }: hold inne svarknappen mens de andre ser bort, eller klikk på øyet ved plassen din.

pending-card = { $name } spiller { $card }.
    .you = Du spiller { $card }.
pending-card-on = { $name } spiller { $card } mot { $victim }.
    .you = Du spiller { $card } mot { $victim }.
    .to-you = { $name } spiller { $card } mot deg!
pending-nope-nope = { $name } sier Nope til Nope, så { $card } fra { $player } står.
    .you = Du sier Nope til Nope, så { $card } fra { $player } står.
    .to-you = { $name } sier Nope til Nope, så { $card } fra deg står.
pending-own-nope = { $name } sier Nope, så { $card } er stoppet.
    .you = Du sier Nope, så { $card } er stoppet.
pending-own-nope-nope = { $name } sier Nope til Nope, så { $card } står.
    .you = Du sier Nope til Nope, så { $card } står.
pending-nope = { $name } sier Nope til { $card } fra { $player }.
    .you = Du sier Nope til { $card } fra { $player }.
    .to-you = { $name } sier Nope til { $card } fra deg.
pending-draw = { $name } trekker et kort.
    .you = Du trekker et kort.
pending-move = { $name } flytter på en { $face }-er.
    .you = Du flytter på en { $face }-er.
pending-throw = { $name } har trillet { $face }.
    .you = Du har trillet { $face }.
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
button-use = { $face }-eren
button-again = Nytt kast
button-draw = Trekk kort
button-end = Avslutt tur
button-anywhere = Hvor som helst
button-play = Spill
button-trade = Bytt
button-look = Mine kort
button-show = Vis kort
button-hide = Skjul kort
button-allow = La det gå
button-never-mind = Glem det
button-go-on = Fortsett
button-skip = Hopp over
button-nope = Nope
button-extreme-nope = Extreme Nope
count-one = Én
count-all = Alle
lane-locked = Dette oppløpet åpnes når { $name } har slått ut en brikke.

buzzer-tip = Svarknappen din. Hold den inne for å se kortene dine. Trykk to ganger for å si Nope.
eye-tip = Se kortene dine uten å holde noe inne.
roll-call-how = Hold din inne for å se kortene dine. Trykk to ganger for å si Nope.
hand-hold = Hold inne { $key } for å se
hand-key = Tast { $key }
plate-you = Du
plate-chance = Vinnersjanse: { $chance }
bubble-wait = Vent!
bubble-nothing-to-answer = Ingenting å svare på
bubble-here = Klar!
bubble-starts = Jeg begynner!
bubble-tie = Likt!
bubble-needs = Jeg må ha { $faces }!
bubble-no-move = Jeg kan ikke flytte!
bubble-third-six = Å nei, tre seksere!
bubble-again = Ett kast til!
bubble-owed = { $steps } skritt til!
bubble-obliged = Jeg har ikke noe valg!
bubble-trade = Nytt kort, takk!
bubble-empty = Ingenting å stjele!
bubble-robbed = Stopp tyven!
bubble-hit = Au!
bubble-arrested = Jeg er uskyldig!
bubble-cupped = Jeg sitter fast!
bubble-queens = For mange damer!
bubble-finished = Jeg klarte det!
bubble-bluff = Bare bløff!
bubble-late = Jeg var for sen!
bubble-undo = Jeg angrer.
stamp-nope = { $card }!
stamp-stands = Det står!
recap-title = Før turen din
recap-title-named = { $name }, før turen din
tool-hint = Tips
tool-undo = Angre
tool-rules = Regler
tool-menu = Meny
tool-key = Tast: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = Fullfører løpet!
would-reach-goal = Går i mål.
would-promote = Går rett i mål.
would-owe = Gir et flytt på { $steps }.
would-bounce = Spretter tilbake fra mål.
would-jump = Hopper videre derfra.
would-lap = Tar en ny runde.
would-enter = Får ut en brikke.
would-enter-lane = Går inn i sluttpartiet.
would-push = Dytter { $name } ut av sluttpartiet.
    .you = Dytter deg ut av sluttpartiet.
would-arrest = Setter { $name } i fengsel.
    .you = Setter deg i fengsel.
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
why-third-double = tredje kast med to like flytter ingenting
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
why-not-out = bare en brikke som er ute, kan ta det
why-beyond-lane = for langt for sluttpartiet
why-full = det står to brikker der allerede
why-passes-in-lane = ingen passering i sluttpartiet
why-safe-square-held = en motstander står på den trygge ruten
why-block-must-part = en sperre kan ikke dannes igjen i samme kast
why-no-move = ingen brikke kan flytte
why-no-target = Ikke et mål for { $card }.
why-own-piece-first = Velg din egen brikke først.
why-not-passed = sugekoppen kan ikke settes her
why-not-yours = brikken til { $name }
why-roll-first = trill terningen først
why-not-now = kan ikke velges nå
why-must-clear-start = Du må først flytte bort fra startruten
why-must-enter = Du må sette ut en brikke
why-must-open-block = En sekser må åpne sperren din
why-must-capture = Du må slå ut når du kan
why-must-use-both = Du må flytte slik at begge tallene blir brukt
why-must-use-most = Du må flytte slik at flest mulig tall blir brukt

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
    .you = Du trillet { $face } om å begynne
log-tie = Likt: { $names } triller igjen
    .you = Likt: Du triller igjen mot { $names }
log-starts = { $name } begynner
    .you = Du begynner
log-rolled = { $name } trillet { $face }
    .you = Du trillet { $face }
log-rolled-back = { $name } trillet { $face } bakover
    .you = Du trillet { $face } bakover
log-die-turned = { $name } snudde terningen til { $face }
    .you = Du snudde terningen til { $face }
log-roll-lost = { $name } kan ikke bruke { $face }-eren: { $why }
    .you = Du kan ikke bruke { $face }-eren: { $why }
log-both-lost = { $name } kan ikke bruke { $faces }: { $why }
    .you = Du kan ikke bruke { $faces }: { $why }
log-owed-capture = { $name } får flytte { $steps } for å ha slått ut
    .you = Du får flytte { $steps } for å ha slått ut
log-owed-goal = { $name } får flytte { $steps } for å ha kommet i mål
    .you = Du får flytte { $steps } for å ha kommet i mål
log-steps-lost = { $name } mister flyttet på { $steps }: { $why }
    .you = Du mister flyttet på { $steps }: { $why }
log-must-clear-start = { $name } må flytte bort fra startruten
    .you = Du må flytte bort fra startruten
log-must-enter = { $name } må sette ut en brikke
    .you = Du må sette ut en brikke
log-must-open-block = { $name } må åpne sperren
    .you = Du må åpne sperren
log-must-capture = { $name } må slå ut
    .you = Du må slå ut
log-must-use-both = { $name } må bruke begge tallene
    .you = Du må bruke begge tallene
log-must-use-most = { $name } må bruke flest mulig tall
    .you = Du må bruke flest mulig tall
log-third-double-six = { $name } trillet sin tredje dobbeltsekser og mister turen
    .you = Du trillet din tredje dobbeltsekser og mister turen
log-third-double = { $name } trillet to like for tredje gang og mister turen
    .you = Du trillet to like for tredje gang og mister turen
log-undersides = { $name } får også undersidene: { $face } og { $face }
    .you = Du får også undersidene: { $face } og { $face }
log-third-six = { $name } trillet sin tredje sekser og mister turen
    .you = Du trillet din tredje sekser og mister turen
log-throw-cancelled = Kastet til { $name } ble stoppet
    .you = Kastet ditt ble stoppet
log-another-throw = { $name } får et nytt kast
    .you = Du får et nytt kast
log-moved = { $count ->
    [one] { $name } flyttet { $steps } skritt
   *[other] { $name } flyttet et tårn { $steps } skritt
}
    .you = { $count ->
        [one] Du flyttet { $steps } skritt
       *[other] Du flyttet et tårn { $steps } skritt
    }
log-moved-back = { $name } flyttet { $steps } skritt bakover
    .you = Du flyttet { $steps } skritt bakover
log-entered = { $count ->
    [one] { $name } fikk ut en brikke
   *[other] { $name } fikk ut { $count } brikker
}
    .you = { $count ->
        [one] Du fikk ut en brikke
       *[other] Du fikk ut { $count } brikker
    }
log-left-prison = { $name } slapp ut av fengselet
    .you = Du slapp ut av fengselet
log-reached-goal = { $name } kom i mål
    .you = Du kom i mål
log-promoted = { $name } gikk rett i mål
    .you = Du gikk rett i mål
log-jumped = { $name } flyttet og hoppet videre
    .you = Du flyttet og hoppet videre
log-bounced = { $name } spratt tilbake fra mål
    .you = Du spratt tilbake fra mål
log-lapped = { $name } tok en ny runde
    .you = Du tok en ny runde
log-crossed = { $name } flyttet langs diagonalen
    .you = Du flyttet langs diagonalen
log-hopped = { $name } hoppet over et sluttparti
    .you = Du hoppet over et sluttparti
log-flew = { $name } fløy over brettet
    .you = Du fløy over brettet
log-shouldered = { $name } ble dyttet ut av sluttpartiet
    .you = Du ble dyttet ut av sluttpartiet
log-captured = { $count ->
    [one] { $name } slo ut { $victim }
   *[other] { $name } slo ut { $count } av brikkene til { $victim }
}
    .you = { $count ->
        [one] Du slo ut { $victim }
       *[other] Du slo ut { $count } av brikkene til { $victim }
    }
    .to-you = { $count ->
        [one] { $name } slo deg ut
       *[other] { $name } slo ut { $count } av brikkene dine
    }
log-arrested = { $name } satte { $victim } i fengsel
    .you = Du satte { $victim } i fengsel
    .to-you = { $name } satte deg i fengsel
log-bombed = { $count ->
    [one] Bomben traff { $name }
   *[other] Bomben traff { $count } av brikkene til { $name }
}
    .you = { $count ->
        [one] Bomben traff deg
       *[other] Bomben traff { $count } av brikkene dine
    }
bombed-several = Bomben traff { $names }
bombed-you = deg
log-repelled = { $name } krasjet i { $other } og må hjem
    .you = Du krasjet i { $other } og må hjem
    .to-you = { $name } krasjet i deg og må hjem
log-punished = { $name } må hjem etter tre seksere
    .you = Du må hjem etter tre seksere
log-played = { $name } spilte { $card }
    .you = Du spilte { $card }
log-played-on = { $name } spilte { $card } mot { $victim }
    .you = Du spilte { $card } mot { $victim }
    .to-you = { $name } spilte { $card } mot deg
log-answered = { $name } sa { $card }!
    .you = Du sa { $card }!
log-cancelled = { $card } ble stoppet
log-cupped = { $name } sitter fast under en sugekopp
    .you = Du sitter fast under en sugekopp
log-traded = { $name } byttet bort { $cards }
    .you = Du byttet bort { $cards }
log-drew = { $name } trakk { $card }
    .you = Du trakk { $card }
log-drew-hidden = { $name } trakk et kort
    .you = Du trakk et kort
log-draw-cancelled = { $name } trakk { $card }, men mistet kortet
    .you = Du trakk { $card }, men mistet kortet
log-stole = { $name } stjal { $card } fra { $victim }
    .you = Du stjal { $card } fra { $victim }
    .to-you = { $name } stjal { $card } fra deg
log-stole-hidden = { $name } stjal et kort fra { $victim }
    .you = Du stjal et kort fra { $victim }
    .to-you = { $name } stjal et kort fra deg
log-nothing-to-steal = Det var ikke mer å stjele fra { $name }
    .you = Det var ikke mer å stjele fra deg
log-hand-lost = { $name } har for mange damer og mister alle kortene
    .you = Du har for mange damer og mister alle kortene
log-reshuffled = De brukte kortene er blitt ny kortstokk
log-won = { $name } vant
    .you = Du vant
log-finished = { $name } kom på { $place } plass
    .you = Du kom på { $place } plass
log-finished-in-team = { $name } er ferdig
    .you = Du er ferdig
log-team-won = { $names } vant
    .you = Du og { $names } vant
log-undone = { $name } angret et valg
    .you = Du angret et valg
log-bluffed = { $name } sa { $card }, men bløffet
    .you = Du sa { $card }, men bløffet
log-too-late = { $name } svarte for sent, og mister ingen kort
    .you = Du svarte for sent, og mister ingen kort
log-hand-shown = Hånden til { $name } ble lagt åpen
    .you = Hånden din ble lagt åpen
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

## Composed cards, and squares that do things

ask-discard = Velg et kort å kaste.
ask-look-and-discard = Se på kortene dine, og kast ett.
ask-card-opponent = { $card }: velg en motstander.
ask-card-theirs = { $card }: velg en motstanders brikke.
ask-card-number = { $card }: velg et tall.
do-discard = Kast { $card }
why-turn-is-full = Denne turen har hatt nok slike kort.
why-no-effect = Det ville ikke gjort noe nå.
square-steps = For den som lander her med et kast: { $deed }
plate-skips = { $count ->
    [one] Står over en tur
   *[other] Står over { $count } turer
}
would-use-roll = Bruker opp kastet ditt.
would-roll-back = Brikken du flytter, går bakover.
would-fill-hand = Du har bare plass til { $count } kort på hånden.
would-fire = Utløser ruten.
would-shield = Gir et skjold.
would-be-shielded = Et skjold holder.
would-skip = { $name } står over en tur.
    .you = Du står over en tur.
would-go-back = { $name } går { $steps } tilbake.
    .you = Du går { $steps } tilbake.
would-gain = { $name } tjener { $steps }.
    .you = Du tjener { $steps }.
log-banished = { $name } ble sendt hjem
    .you = Du ble sendt hjem
log-square = { $name } landet på «{ $deed }»
    .you = Du landet på «{ $deed }»
log-shielded = { $name } fikk et skjold.
    .you = Du fikk et skjold.
log-shield-held = Et skjold reddet { $name }
    .you = Et skjold reddet deg
log-must-skip = { $name } må stå over en tur
    .you = Du må stå over en tur
log-skipped = { $name } sov seg gjennom en tur
    .you = Du sov deg gjennom en tur
log-hands-passed = Alle hender gikk til venstre
log-discarded = { $name } kastet { $card }
    .you = Du kastet { $card }
log-pushed = { $name } ble dyttet { $steps } tilbake
    .you = Du ble dyttet { $steps } tilbake
log-swapped = { $name } byttet plass
    .you = Du byttet plass
recap-skipped = { $name } fikk deg til å stå over en tur.
recap-swapped = { $name } byttet plass med deg.
recap-pushed = { $name } dyttet deg { $steps } tilbake.
bubble-skipped = Zzz…
bubble-shielded = Bare prøv!
phone-shielded = { $place }, under skjold
round = Runde { $number }
round-of = Runde { $number } av { $count }
result-squares = { $count ->
        [one] 1 rute
       *[other] { $count } ruter
    }
ask-after-event = { $event }, kan du spille et kort for det. Spill ett, eller stå over.
trap-note = En felle for neste brikke som lander her med et kast: { $deed }
would-spring = Utløser en felle.
would-gain-coins = { $name } får { $coins }.
    .you = Du får { $coins }.
would-lose-coins = { $name } gir fra seg { $coins }.
    .you = Du gir fra deg { $coins }.
log-event = { $name } utløste «{ $rule }»
    .you = Du utløste «{ $rule }»
log-gained-coins = { $name } fikk { $coins }
    .you = Du fikk { $coins }
log-lost-coins = { $name } ga fra seg { $coins }
    .you = Du ga fra deg { $coins }
log-trap-left = { $name } la en felle
    .you = Du la en felle
log-trap-sprung = { $name } gikk i en felle
    .you = Du gikk i en felle
log-rounds-ended = Siste runde er over
recap-coins = { $name } kostet deg { $coins }.
ask-after-captured = { $name } har slått brikken din. Spill et kort for det, eller si pass.
note-coin-goal = Først til { $coins }
