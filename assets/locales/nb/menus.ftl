### Machine-made translation.

## The title screen

tagline = Klassisk, Extreme og familiens egen
menu-continue = Fortsett
menu-new = Nytt spill
menu-learn = Lær å spille
menu-saves = Lagrede spill
menu-statistics = Statistikk
menu-open = Åpne en fil …
open-title = Åpne et lagret spill, en regelfil eller en mod
menu-settings = Innstillinger
menu-quit = Avslutt

## The set-up

setup-too-few = Det må være minst to spillere.
setup-start = Start spillet
setup-more-rules = Flere regler
setup-sets = { $count } regelsett
setup-minutes = ca. { $minutes } min
setup-pieces = { $count ->
    [one] 1 brikke hver
   *[other] { $count } brikker hver
}
setup-shorten = Kort ned til { $minutes } min, med { $count } hver
setup-undo = Angre: { $mode }
house-rules = Husregler
house-rules-about = Endre en regel eller kortstokken, og spill slik dere gjør hjemme.
house-rules-in-play = Nye husregler gjelder fra neste spill. Dette blir lagret, og kan fortsettes.
profile-title = Hvem spiller { $colour }?
profile-name = Navnet ditt
profile-about = Neste gang holder det med ett klikk. Spillene dine teller i statistikken.
profile-forget = Glem denne personen
profile-rename = Bytt navn
profile-new = Ny spiller
profile-add = Legg til en person
profile-renaming = «Bytt navn» beholder alt { $name } har vunnet. «Ny spiller» lar { $name } være som før.
profile-nameless = Skriv et navn, eller bli kalt { $name }.
profile-forget-title = Glemme { $name }?
profile-forget-about = Ansiktet, hjelpen og valget av premier går tapt. Statistikk og trofeer kommer tilbake med navnet.
profile-who = Hvem spiller?
profile-help = Ekstra hjelp
profile-prizes = Premier
profile-hat = Hatt
profile-die = Terning
profile-board = Brett
profile-usual = Som vanlig
profile-locked = Slå { $name } for å vinne denne.
profile-prizes-about = Hver rival du slår, gir deg en hatt, en terning og et brett. Alle ved bordet ser dem.
help-about = Den gjelder fra neste spill. De andre ser at du har hjelp, og terningene er like for alle.
help-is-on = Hjelp: { $kinds }
help-more-time = Mer tid
help-more-time-about = Dobbelt så lang tid til å svare på et kort eller et trekk.
help-hints = Hint
help-hints-about = Et godt valg er alltid markert.
help-open-hand = Åpen hånd
help-open-hand-about = På en delt skjerm ligger kortene dine åpne, så alle kan se dem.
help-head-start = Forsprang
help-head-start-about = Én ekstra av brikkene dine begynner ute på banen.
welcome-title = Velkommen! Hvem spiller?
welcome-about = Skriv navnet ditt, og velg et ansikt. Andre kan bli med før hvert spill.
welcome-next = Neste
welcome-not-now = Ikke nå
welcome-ask = Har du spilt ludo før?
welcome-learn = Nei, vis meg
welcome-learn-cards = Ja, men ikke med kort
welcome-play = Ja, la oss spille
welcome-lesson = En kort leksjon
setup-phones-are-best = Med hemmelige kort er det best å spille med mobiler.
setup-rival = Hvilken rival spiller { $colour }?
setup-no-rival = En vanlig datamaskin
undo-off = Av
undo-off-about = Valgt er valgt.
undo-fair = Rettferdig
undo-fair-about = Angre et feilklikk, men aldri et kast, et trukket kort eller et svar.
undo-free = Fritt
undo-free-about = Gå så langt tilbake du vil. De samme kastene kommer igjen, og spillet teller ikke i statistikken.

## The pause menu

pause-title = Pause
pause-resume = Tilbake til bordet
pause-result = Vis resultatet
pause-back-to-game = Tilbake til spillet
pause-copy = Kopier stillingen
pause-show-hand = Legg hånden min åpen
pause-finish = Avgjør nå
pause-finish-about = Spillet slutter her. Spillerne rangeres etter brikker i mål, og deretter etter hvor langt de har kommet.
pause-finish-no-trophy = En ledelse slår ingen rival, og gir ingen premier. Da må du fullføre løpet.
pause-save-and-leave = Lagre og gå ut
pause-leave = Hovedmeny

skip = Hopp til resultatet

## The result

result-wins = { $name } vinner!
result-win-together = { $names } vinner!
result-board = Se brettet
result-rematch = Omkamp
result-in-goal = { $count } i mål
result-in-lane = { $count } i sluttpartiet
result-tonight = { $count ->
    [one] 1 seier i kveld
   *[other] { $count } seire i kveld
}
award-ruthless = Mest nådeløs
award-ruthless-for = { $count ->
    [one] sendte 1 brikke hjem
   *[other] sendte { $count } brikker hjem
}
award-unlucky = Mest uheldig
award-unlucky-for = { $count ->
    [one] sendt hjem én gang
   *[other] sendt hjem { $count } ganger
}
award-thief = Mestertyv
award-thief-for = stjal { $count } kort
award-naysayer = Gledesdreper
award-naysayer-for = { $count ->
    [one] sa Nope én gang
   *[other] sa Nope { $count } ganger
}
award-sixes = Gullhånd
award-sixes-for = { $count ->
    [one] trillet 1 sekser
   *[other] trillet { $count } seksere
}
award-stuck = Mest tålmodig
award-stuck-for = { $count ->
    [one] 1 ubrukelig kast
   *[other] { $count } ubrukelige kast
}
award-traveller = Langfarer
award-traveller-for = { $count ->
    [one] gikk 1 rute
   *[other] gikk { $count } ruter
}
award-good-sport = God kamerat

## Lessons

learn-classic = Lær ved å spille
learn-extreme = Extreme Ludo, regel for regel
learn-cards = Kort for kort
learn-all = Alle leksjoner
learn-again = En gang til
learn-next = Neste leksjon
learn-real-game = Spill på ordentlig

## Saved games and statistics

saves-none = Alle spill lagres her mens du spiller. Det er ingen her ennå.
saves-unfinished = ikke ferdig
saves-open = Åpne
saves-export = Eksporter
saves-more = Vis eldre spill
saves-delete-title = Slette dette spillet?
saves-exported = Spillet er eksportert til { $path }
saves-not-exported = Ingen mappe ble valgt. Spillets egen fil er { $path }

statistics-more = Vis flere spillere
statistics-about = Velg navn og ansikt når du setter opp et spill, så telles de ferdige spillene dine her.
statistics-games = { $count ->
   *[other] spill
}
statistics-wins = { $count ->
    [one] seier
   *[other] seire
}
statistics-cups = { $count ->
    [one] cup
   *[other] cuper
}
statistics-captures = { $count ->
    [one] brikke slått
   *[other] brikker slått
}
statistics-duels = Hvem slår hvem
statistics-dice = Terningene
statistics-fair = Linjen viser en rettferdig terning: omtrent { $fair } av hvert tall, og mellom { $low } og { $high } i 19 av 20 tilfeller.

## Settings

settings-play = Spill og lyd
settings-look = Utseende og språk
setting-speed = Tempo
speed-slow = Sakte
speed-normal = Vanlig
speed-fast = Raskt
speed-instant = Lynraskt
setting-auto-roll = Trill for meg
setting-auto-roll-about = Når det ikke er noe annet å gjøre.
setting-auto-move = Flytt for meg
setting-auto-move-about = Når bare ett flytt er mulig.
setting-real-dice = Ekte terning
setting-real-dice-about = Dere triller deres egen terning og legger inn det den viser.
setting-chances = Vis vinnersjansen
setting-chances-about = Når flere mennesker spiller, bygger den bare på det alle kan se.
setting-volume = Lydstyrke
setting-mute = Lyd av
setting-reactions = Reaksjoner
setting-reactions-about = Se og hør dem med mobil le, stønne og klappe.
setting-language = Språk
language-system = Som systemet
setting-theme = Tema
setting-theme-about = Et brett du har vunnet, går foran. Det velges under Premier i profilen din.
theme-dark = Skifer og filt
theme-light = Papp og lin
theme-wood = Tre
setting-flat-view = Flatt brett
setting-flat-view-about = Se brettet rett ovenfra.
setting-text-scale = Tekststørrelse
setting-colour-blind = Farger for fargeblinde
setting-colour-blind-about = Farger som også er ulike i lyshet.
setting-reduced-motion = Mindre bevegelse
setting-reduced-motion-about = Ingen rulling, hopping, flygende kort eller konfetti.
setting-full-screen = Fullskjerm
setting-open-hands = Åpne kort
setting-open-hands-about = Alle ser alle kortene. Fint for barn, og for å lære.
setting-stops = Vent så jeg kan svare
setting-stops-about = Når kortene dine vises og du har en Nope.
stops-never = Aldri
stops-what-matters = Når det gjelder
stops-always = Alltid
setting-ring = Svartid
setting-ring-about = For det som skader en annen spiller eller kan nå mål.
ring-until-confirmed = Til det bekreftes
setting-move-window = Svartid for alt annet
setting-move-window-about = Minst så lenge, uansett tempo.
setting-buzzers-about = Velg en farge for å gi den en annen tast.
setting-buzzers-press = Trykk på den nye tasten for { $colour }. H, tall og andre taster som spillet bruker, kan ikke velges.

## The list of keys

keys = Taster
keys-confirm = Mellomrom eller Enter
keys-confirm-about = Triller, eller velger det som har fokus.
keys-arrows = Piltaster og Tab
keys-arrows-about = Flytter fokus. I en reprise går de gjennom spillet steg for steg. Page Up og Page Down ruller en side som denne.
keys-digits = 1 til 9
keys-digits-about = Velger et kort. Har du trykket på svarknappen med skjulte kort, er 1 Nope og 2 Extreme Nope.
keys-backward = Shift + mellomrom
keys-backward-about = Triller bakover, der reglene tillater det.
keys-escape = Esc
keys-escape-about = Avbryter et valg, eller åpner menyen.
keys-buzzers = Svarknapper
keys-buzzers-about = Hvert menneske har en tast, som vises ved plassen. Trykk to ganger for å si Nope. Hold den inne for å se kortene, eller klikk på øyet under den.
keys-look = H
keys-look-about = Lar spilleren det ventes på, se kortene sine uten å holde en tast inne.
keys-tools = F1, F2, Backspace og F11
keys-tools-about = Regler, tips, angre og fullskjerm.
keys-gamepad = Spillkontroller
keys-gamepad-about = Styrekrysset eller venstre spak flytter fokus. Nederste knapp velger, høyre avbryter, venstre triller bakover, og øverste knapp eller en skulderknapp er svarknapp.

## The card workshop, and mods to share

workshop-new = Finn opp et kort
workshop-title = Kortverksted
workshop-name = Kortets navn
workshop-copies = I kortstokken
workshop-add = Legg til et steg
workshop-remove = Ta bort
workshop-within = Hvor nær motstanderen må være
workshop-up-to = Høyeste tall å velge
workshop-on-die = Med terning…
workshop-picture = Bilde
workshop-own-picture = Spillets eget
workshop-pick-picture = Velg en fil…
workshop-try = Prøv det
workshop-delete-about = Kortet tas ut av disse reglene, med alle trinnene.
workshop-too-strong = For sterkt: den som trekker det, tjener { $points } poeng.
workshop-too-weak = Svakt: den som trekker det, taper { $points } poeng.
workshop-fair = Rettferdig: å trekke det endrer vinnersjansen med { $points } poeng.
workshop-unsure = For tidlig å si om det er rettferdig.
workshop-unplayed = Spilles nesten aldri: det hjelper ikke, eller får sjelden sjansen.
workshop-unclear = Disse spillene viser ikke om det er rettferdig.
workshop-return = Tilbake til verkstedet
campaign-title = Rivaler
campaign-challenge = Utfordre { $name }
campaign-progress = { $name } har slått { $count } av { $all }. Hver seier gir en hatt, en terning og et brett.
campaign-nameless = Si hvem som spiller, så husker spillet hva du vinner.
campaign-locked = Slå { $name } først
campaign-at-stake = Vinn, så blir disse dine
campaign-prizes = Premiene dine
campaign-beaten = { $name } har slått { $rival }!
campaign-all-beaten = Du har slått alle rivalene!
campaign-wear = Bruk disse
campaign-worn = Du spiller med disse. Profilen din har alt du har vunnet.
campaign-next = Neste rival
campaign-again = Prøv igjen
rival-greets = { $who ->
    [bear] Hei! Kom inn, jeg har honning. Skal vi ta et lite spill?
    [rabbit] Klar, ferdig … for treg! Prøv å henge med.
    [cat] For noen søte, små brikker. Synd om noen skulle kaste seg over dem.
    [fox] Kortene på bordet? Å nei. Mine har jeg i ermet.
    [robot] To terninger, 36 utfall. Jeg har regnet på alle.
   *[owl] Så du har kommet helt hit. Vis meg alt du har lært.
}
rival-concedes = { $who ->
    [bear] Så hyggelig det var! Ta disse, de holder deg varm.
    [rabbit] Er du raskere enn meg? Ingen er raskere enn meg!
    [cat] Jeg lot deg vinne. Selvsagt. Ta dem og gå.
    [fox] Overlistet! Her, før jeg ombestemmer meg.
    [robot] Feil: Jeg har tapt. Deler ut premier.
   *[owl] Jeg har ikke mer å lære deg. De er dine.
}
intro-play = La oss spille
cup-title = Søndagscupen
cup-about = Korte spill med ulike regler. Plassene gir { $points } og 1 poeng, og finalen teller dobbelt.
cup-length = { $count } spill
cup-start = Start cupen
under-way-title = Et spill er i gang
under-way-not-now = Ikke nå
cup-game = Spill { $number } av { $count }
cup-final = Finalen: doble poeng
cup-short-rules = { $count ->
    [1] I cupen begynner én brikke ute på banen, og den første som får én brikke helt fram, vinner.
   *[other] I cupen begynner én brikke ute på banen, og den første som får to brikker helt fram, vinner.
}
cup-standings = Stillingen
cup-after = Etter spill { $number } av { $count }
cup-ceremony = Hvem vinner cupen?
cup-next = Neste spill
cup-points = { $count } poeng
cup-won = { $name } vinner Søndagscupen!
cup-tie = Ved likt poengtall avgjør flest seire, og så siste spill.
cup-champion = Søndagens mester
cup-another = Ny cup
training-title = Tren en datamaskin
training-about = Den spiller disse reglene mot seg selv. Nivåene vanskelig og ekspert bruker det den lærer.
training-left = Omtrent { $minutes } min igjen.
training-done = Datamaskinene vil bruke det den har lært.
notice-untrained = Datamaskinene spiller uten treningen sin.
workshop-plays = Datamaskiner spiller det { $plays } ganger per spill, over { $games } spill.
pack-export = Del…
pack-exported = Modden er pakket i { $path }
pack-title = Installere { $name }?
pack-files = Den får sin egen mappe i regelmappen din, med disse filene: { $files }
pack-replaces = Du har en mod med dette navnet i mappen { $folder }. Erstatt den bare hvis dette er en nyere versjon. De gamle filene beholdes da med .old til slutt.
pack-installed = Du har alt dette fra før.
pack-namesake = Du har andre regler med dette navnet. De blir som de er.
pack-install = Installer
pack-keep-both = Behold begge
pack-replace = Erstatt
notice-stand-in = Et bilde eller et tema kan ikke brukes, så spillets eget vises i stedet.
tab-race = Seier
tab-moves = Trekk
tab-board = Brett
editor-for-all = Alle
editor-add-event = Legg til en hendelse
editor-add-square = Legg til en rute
editor-every-arm = Likt på hver arm
editor-cards-of = Kort fra { $name }
editor-credits = Om disse reglene
editor-about = En linje om dem
editor-author = Hvem som lagde dem
editor-version = Versjon
mod-author = Av { $name }
mod-version = Versjon { $version }
changed-on = ja
changed-off = nei
variants-based-on = Bygger på { $name }
variants-length = Omtrent { $minutes } min
workshop-earlier = Flytt opp
workshop-later = Flytt ned
workshop-only-if = Bare hvis…
workshop-after-event = Spilles når noe skjer
workshop-text = Tekst
workshop-text-hint = Dine egne ord, i stedet for spillets
workshop-test-table = Prøvebord: ingenting lagres. Menyen fører tilbake til verkstedet.
problem-twice = To ruter eller hendelser er like. Endre en av dem.

# Each line has words that a player may search for, and after `=` the keys of the options that they mean.
search-words =
    tre 3 forsøk sjanser = tries
    kortere raskere fortere lengre tid leggetid = pieces pieces_to_finish pieces_out_at_start rounds
    drepe dreper spise slå slår ta = must_capture bonus_for_capture capture_move capture_before_lane capturer_finishes partners_capture entry_captures_all
    igjen nytt ekstra omkast = bonus_for_capture bonus_for_goal bonus_for_entering bonus_for_either_six any_double
    må tvang plikt = must_capture must_enter must_clear_start must_open_block
    starte vente = entry_faces tries pieces_out_at_start
    trygg stjerne fri friplass = safe_squares own_start_safe
    sperre blokk mur stable = towers sharing towers_move
    lag makker sammen = teams
    nøyaktig akkurat = bounce
    slange stige snarvei = jumps
    poeng penger gull krefter = events coins_to_win
workshop-varying = Et tall som varierer…
training-no-better = Den er ikke bedre, så datamaskinene spiller som før.
training-result = I { $games } spill mot den gamle datamaskinen tok den nye { $share } av seirene. En jevngod ville tatt { $even }.
training-unclear = Det kan være tilfeldig.
training-stop = Stopp nå
training-trying = Prøver ut det den har lært så langt…
