### Machine-made translation.

## Each card has a name, a line that must fit on the card (at most 50 letters), and its whole rule.
## $number is the effect's parameter.

card-roll_again = Trill igjen
card-roll_again-line = Ett kast til denne turen.
card-roll_again-rule = Du får trille én gang til denne turen.

card-speedboost = Speedboost
card-speedboost-line = Dette kastet flytter { $number } ganger så langt.
card-speedboost-rule = Dette kastet flytter en brikke som er ute, { $number } ganger så langt, framover eller bakover. En brikke som går ut hjemmefra, kommer ikke lenger enn ellers.

card-crossover = Crossover
card-crossover-line = Ta diagonalen hjemmefra til mål.
card-crossover-rule = Dette kastet blir turens siste, og flytter én brikke langs diagonalen i hjemmet ditt: bakre soverom, gang, fremre soverom, gang, fengsel, mål.

card-bomb = Bombe
card-bomb-line = Din brikke og alle innen { $number } { $number ->
    [one] rute
   *[other] ruter
} må hjem.
card-bomb-rule = Velg en av brikkene dine som er ute. Den må hjem sammen med alle brikker som er ute og høyst { $number ->
    [one] 1 rute
   *[other] { $number } ruter
} unna, også dine egne.

card-six = Sekser
card-six-line = Snu terningen til { $number }.
card-six-rule = Terningen viser nå { $number }, akkurat som om du hadde trillet det. Du har ett forsøk per kast.

card-arrest = Arrestasjon
card-arrest-line = Sett en motstander innen { $number ->
    [one] 1 rute
   *[other] { $number } ruter
} i fengsel.
card-arrest-rule = En motstanders brikke som står høyst { $number ->
    [one] 1 rute
   *[other] { $number } ruter
} fra en brikke du har ute, må i fengsel med hele tårnet sitt.

card-thief = Tyv
card-thief-line = Stjel et tilfeldig kort.
card-thief-rule = Ta et tilfeldig kort fra en motstander, men aldri en dame.

card-suction = Sugekopp
card-suction-line = { $number ->
    [one] En brikke du passerer, sitter fast i 1 tur.
   *[other] En brikke du passerer, sitter fast i { $number } turer.
}
card-suction-rule = { $number ->
    [one] En brikke du passerer med dette kastet, sitter fast i 1 tur.
   *[other] En brikke du passerer med dette kastet, sitter fast i { $number } turer.
} Passerer du ingen, havner sugekoppen på din egen brikke.

card-shoulder = Skulderpress
card-shoulder-line = Dytt en motstander ut av sluttpartiet.
card-shoulder-rule = Brikken din ved siden av en motstanders sluttparti dytter brikkene der ut på banen på den andre siden, der de slår ut dem de lander på.

card-hop = Hopp og sprett
card-hop-line = Hopp over et sluttparti og slå ut dem som er der.
card-hop-rule = En brikke ved siden av et sluttparti hopper over det og sender hjem motstandere den hopper over. Du kan ikke hoppe over ditt eget sluttparti fra siden med startstreken.

card-queen = Stuck med ei dame
card-queen-line = Har du { $number }, mister du hele hånden.
card-queen-rule = Ligger åpent, og kan verken byttes eller stjeles. Den som har { $number }, må kaste alle kortene sine.

card-nope = Nope
card-nope-line = Stopp kortet som nettopp ble spilt.
card-nope-rule = Stopper kortet som nettopp ble spilt, til og med en annen Nope.

card-extreme_nope = Extreme Nope
card-extreme_nope-line = Stopp et kort, et kast eller et korttrekk.
card-extreme_nope-rule = Stopper kortet som nettopp ble spilt, et kast eller et korttrekk. Ingen kan svare på det.

card-rocket = Rocket launcher
card-rocket-line = Fly { $number ->
    [one] 1 rute
   *[other] { $number } ruter
} og slå ut alle der.
card-rocket-rule = En brikke på banen flyr { $number ->
    [one] 1 rute
   *[other] { $number } ruter
} fram og slår ut alle andre farger der, selv på en trygg rute.

timing-before = Spilles før du triller
timing-instead = Spilles i stedet for å trille
timing-after-die = Spilles etter at du har trillet, før du flytter
timing-own-turn = Spilles på din tur, før du triller, flytter eller avslutter
timing-answer = Spilles som svar
timing-never = Spilles aldri

parameter-factor = Hvor mange ganger så langt
parameter-reach = Rekkevidde i ruter
parameter-face = Tallet terningen får
parameter-turns = Turer brikken sitter fast
parameter-limit = Damer som koster hele hånden
parameter-distance = Ruter brikken flyr

## Composed cards. $who is one of the whom- phrases, and $distance a number or a range.

card-loaded-die = Falsk terning
card-swap = Bytte
card-whirlwind = Virvelvind
card-shield = Skjold
card-push = Dytt
card-quake = Jordskjelv
card-jailbreak = Rømning
card-nap = Lur
card-rummage = Roting
card-tiptoe = På tå
card-gamble = Sjansespill
card-alarm = Vekker
card-tailwind = Medvind
choose-mine = Velg en av brikkene dine som er ute.
choose-opponent = Velg en motstander.
choose-theirs = Velg en motstanders brikke på banen.
choose-theirs-near = Velg en motstanders brikke høyst { $within } fra en av dine.
choose-both = Velg en av brikkene dine, og en motstanders på banen.
choose-both-near = Velg en av brikkene dine, og en motstanders høyst { $within } fra den.
choose-number = Velg en av brikkene dine, og et tall fra 1 til { $most }.
whom-mine = Brikken din
whom-theirs = En motstanders brikke
whom-theirs-near = En motstander innen { $within }
whom-theirs-chosen = Den brikken
whom-my-leader = Din fremste brikke
whom-their-leaders = Hver motstanders fremste brikke
whom-leaders = Alles fremste brikke
whom-opponent = En motstander
step-on = På { $faces }: { $deed }
step-forward = { $who } går { $distance } fram.
step-back = { $who } går { $distance } tilbake.
step-swap = Bytt plass med en motstander.
step-swap-near = Bytt plass med en motstander innen { $within }.
step-swap-chosen = De to bytter plass.
step-send-home = { $who } må hjem.
step-shield = { $who } kan ikke sendes hjem på { $count ->
    [one] 1 tur
   *[other] { $count } turer
}.
step-stick = { $who } sitter fast i { $count ->
    [one] 1 tur
   *[other] { $count } turer
}.
step-bring-out = Få ut en brikke på startruten din.
step-jailbreak = Brikkene dine i fengsel går til startruten din.
step-lose-own-turn = Du står over en tur.
step-lose-turn = { $who } står over en tur.
step-throw-again = Trill en gang til.
step-draw = Trekk { $count ->
    [one] et kort
   *[other] { $count } kort
}.
step-discard = Kast { $count ->
    [one] et kort
   *[other] { $count } kort
}.
step-steal = { $who } mister et tilfeldig kort til deg.
step-pass-hands = Alle sender hånden sin til venstre.
verb-forward = Fram
verb-back = Bakover
verb-send-home = Send hjem
verb-stick = Lim fast
verb-bring-out = Få ut
verb-lose-turn = Stå over
verb-throw-again = Trill igjen
verb-draw = Trekk
verb-discard = Kast
verb-steal = Stjel
verb-pass-hands = Send hendene
card-banana = Bananskall
card-shell = Skall
card-pickpocket = Lommetyv
card-revenge = Hevn
whom-capturer = Brikken som slo
whom-that-opponent = Den motstanderen
whom-race-leader = Den som leder
whom-race-leaders-piece = Lederens fremste brikke
coins = { $count ->
        [one] 1 mynt
       *[other] { $count } mynter
    }
step-gain = Få { $coins }.
step-lose-own = Du mister { $coins }.
step-lose = { $who } mister { $coins }.
step-pay = Betal { $coins } for dette:
step-leave = { $who } legger en felle. For den som lander på den:
verb-gain = Få mynter
verb-lose = Miste mynter
verb-pay = Betale
verb-leave = Legge en felle
trigger-round = { $count ->
        [one] I hver runde
       *[other] Hver { $count }. runde
    }
trigger-turn-start = Når turen din begynner
trigger-face = Etter at du har trillet { $face }
trigger-enter = Når brikken din kommer ut
trigger-capture = Når du slår ut en brikke
trigger-captured = Når brikken din blir slått ut
trigger-goal = Når brikken din er framme
condition-has = Hvis du har { $count ->
        [one] en mynt
       *[other] { $count } mynter
    }
condition-leading = Hvis du leder
condition-last = Hvis du ligger sist
whom-my-pieces = Hver av brikkene dine
whom-their-pieces = Hver motstanderbrikke
whom-all-pieces = Hver brikke
trigger-move = Etter flyttet ditt
condition-safe = Bare på et trygt felt
condition-unsafe = Unntatt på et trygt felt
condition-follows = Bare rett bak en annen brikke
condition-near = Innen { $within } fra brikken din
amount-die = et terningkast
amount-my-coins = myntene dine
amount-their-coins = motstanderens mynter
amount-my-safe-pieces = brikkene dine på trygge felt
amount-chosen = et valgt tall
whom-its-player = Eieren
trigger-roll = Når terningen din har landet
trigger-no-move = Når du ikke kan flytte
trigger-overtake = Når du passerer en brikke
trigger-caught = Når brikken din møter monsteret
condition-at = Bare på { $square }
condition-stacked = Bare i et tårn
condition-arrived = Hvis { $count ->
        [one] en
       *[other] { $count }
    } av brikkene dine er framme
condition-rolled = Hvis kastet er { $face }
condition-from-round = Fra runde { $number }
amount-my-pieces-at-home = brikkene dine hjemme
amount-my-claims = feltene du eier
amount-rolled = siste kast
whom-opponents = Hver motstander
whom-my-last = Din bakerste brikke
whom-owner = Eieren
verb-ambush = Felle for motstandere
verb-claim = Eie et felt
verb-finish = I mål
verb-revive = Komme tilbake
verb-boost = Lengre flytt
verb-slow = Kortere flytt
verb-turn-die = Snu terningen
verb-give = Gi mynter
verb-monster = Monster fram
verb-may = Spør først
verb-stop = Stopp her
step-for-opponents = For en motstander som lander der:
step-ambush = { $who } legger en felle.
step-claim = { $who } gjør feltet til ditt.
step-finish = { $who } går rett i mål.
step-revive = Brikken din kommer tilbake, { $distance } bak der den sto.
step-boost-own = Du får +{ $distance } på flyttet ditt.
step-boost = { $who } får +{ $distance } på neste flytt.
step-slow-own = Du får −{ $distance } på flyttet ditt.
step-slow = { $who } får −{ $distance } på neste flytt.
step-reroll = Trill om.
step-turn-die = Snu terningen til { $face }.
step-give = { $who } får { $coins } av deg.
step-monster = Monsteret går { $distance } fram.
step-may = Hvis du vil:
step-stop = Ikke noe mer skjer.
ask-proposal = Du velger selv. { $deed }
ask-number = Velg et tall.
button-accept = Ja takk
button-decline = Nei takk
plate-boost = Flytt { $boost }
log-boosted = { $name } har { $boost } på et flytt
    .you = Du har { $boost } på et flytt
log-monster = Monsteret har flyttet seg
log-claimed = { $name } tok over et felt
    .you = Du tok over et felt
log-on-claim = { $name } landet på en annens felt
    .you = Du landet på en annens felt
would-meet-claim = Lander på en annens felt.
claim-note = { $name } eier dette feltet.
ambush-note = En felle som { $name } har lagt.
verb-monster-back = Monster tilbake
step-monster-back = Monsteret går { $distance } tilbake.
verb-else = Ellers
step-else = Ellers:
condition-unclaimed = Bare på et felt som ingen eier
condition-opponent-leads = Hvis den motstanderen leder
verb-then = Alt dette, hvis…
step-then = Alt dette:
condition-against = Bare mot { $colour }
