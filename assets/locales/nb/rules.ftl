### Machine-made translation.

## The shipped rule sets

set-classic = Klassisk ludo
set-classic-about = Spillet slik alle kjenner det.
set-extreme = Extreme Ludo
set-extreme-about = En kortstokk med bomber, tyver og Nope gjør flaks om til taktikk.
set-extreme-short = Extreme Ludo, kortversjon
set-extreme-short-about = Alle kortene er med, men to brikker i mål er nok til å vinne.
set-extreme-party = Extreme Ludo, festversjon
set-extreme-party-about = Kortversjonen med flying start: én brikke er ute, og du får tre forsøk på en sekser.
set-quick = Lynludo
set-quick-about = Én brikke begynner på banen, og det holder med to i mål.
set-blocks = Ludo med sperrer
set-blocks-about = To av brikkene dine på samme rute sperrer veien for alle andre.
set-indian = Indisk ludo
set-indian-about = Som på de fleste mobiler: åtte trygge ruter, og nytt kast når du slår ut noen eller går i mål.
set-norwegian = Norsk ludo
set-norwegian-about = Sperrer, og tre forsøk på å få en sekser når du ikke har noen brikke ute.
set-danish = Dansk ludo
set-danish-about = Hopp fra stjerne til stjerne, og søk ly på globusene.
set-german = Tysk ludo
set-german-about = Mensch ärgere dich nicht: 40 ruter, en sekser må få ut en brikke, og alle fire parkerer i sluttpartiet.
set-parchis = Parchís
set-parchis-about = Det spanske spillet: ut på en femmer, sperrer, og 20 ruter når du slår ut noen.
set-american = Amerikansk ludo
set-american-about = Kjent som Parcheesi: to terninger, ut på 5, sperrer, og to like gir undersidene også.
set-two-dice = To terninger
set-two-dice-about = Som i Vest-Afrika og Karibia: to terninger, ett flytt for hver, og sperrer.
set-teams = Lagspill
set-teams-about = I par: Makkere sitter overfor hverandre, og den som blir ferdig først, triller for den andre.

## The rules page: one sentence or two for each rule in force

rules-meeting = Når brikker møtes
rules-copies = { $name } × { $count }
rules-credit = Extreme Ludo ble funnet opp i Norge av Alfred, Aksel, Ruben, Filip og Sander. Kortet Bombe kaller de «Selvmordsbomber».
rule-aim = { $count ->
    [1] Få én brikke rundt brettet, opp sluttpartiet og inn i mål.
    [4] Få alle de fire brikkene rundt brettet, opp sluttpartiet og inn i mål.
   *[other] Få { $count } brikker rundt brettet, opp sluttpartiet og inn i mål.
}
rule-aim-lane = { $count ->
    [1] Få én brikke rundt brettet og inn i sluttpartiet ditt.
    [4] Få alle de fire brikkene rundt brettet og inn i sluttpartiet ditt, på hver sin rute.
   *[other] Få { $count } brikker rundt brettet og inn i sluttpartiet ditt, på hver sin rute.
}
rule-play-on = Den første som klarer det, vinner, og de andre spiller videre om plassene.
rule-first-wins = Den første som klarer det, vinner, og da er spillet slutt.
rule-team-wins = Det første laget der begge har klart det, vinner, og da er spillet slutt.
rule-who-starts = Alle triller én terning, og den som får høyest, begynner. Turen går med klokka.
rule-pieces = { $count ->
    [one] Hver spiller har én brikke.
   *[other] Hver spiller har { $count } brikker.
}
rule-arms = Brettet har { $count } armer, og banen { $squares } ruter.
rule-arms-reach = Kortene rekker like langt som på et brett med fire armer. Merkene viser nøyaktig hvilke ruter.
rule-head-start = { $count ->
    [one] Hver spiller begynner med én brikke på startstreken.
   *[other] Hver spiller begynner med { $count } brikker på startstreken.
}
rule-teams = De som sitter overfor hverandre, er makkere.
rule-partners-share = Makkere slår aldri ut eller sperrer for hverandre, og kan dele rute.
rule-partners-capture = Makkere slår ut hverandre som alle andre, men sperrer aldri for hverandre.
rule-partners-cards = Kort som rettes mot andre, skåner makkeren din, men en bombe rammer alle. Kortene dine er hemmelige for makkeren også.
rule-partner-plays-on = Når du er ferdig, beholder du turene dine og flytter makkerens brikker.
rule-turn = Trill terningen, og flytt en brikke så mange ruter som den viser. Kan du flytte, så må du.
rule-turn-two-dice = Trill begge terningene. Hvert tall er et eget flytt, i den rekkefølgen du vil, med samme brikke eller en annen.
rule-enter = Får du { $faces }, kan du i stedet sette en brikke hjemmefra ut på startstreken.
rule-enter-two-dice = Viser én terning { $faces }, kan du i stedet sette en brikke ut på startstreken, men summen teller aldri.
rule-enter-by-sum = { $faces } kan i stedet sette en brikke ut på startruten din. Det kan også to terninger som gir det til sammen, og da er begge brukt.
rule-both-numbers = Du må bruke begge tallene hvis det går i en eller annen rekkefølge, og ellers ett hvis du kan.
rule-most-numbers = Du må bruke så mange av tallene som en rekkefølge tillater.
rule-undersides = Når du ikke har brikker hjemme, gir to like også undersidene: To enere er 1, 1, 6 og 6.
rule-tries = Har du ingen brikke ute når turen din begynner, får du inntil { $count } forsøk.
rule-tries-lane = Brikker i sluttpartiet som ikke kan komme lenger, regnes ikke som ute.
rule-six-moves-seven = Når du ikke har noen brikke hjemme, flytter en sekser 7 ruter.
rule-bounce = Triller du for høyt til å treffe mål, går brikken inn og ut igjen med det som er til overs.
rule-exact = For å komme i mål må du trille akkurat riktig tall.
rule-lane-end = Et kast som går forbi den siste ruten i sluttpartiet, kan ikke brukes.
rule-lane-passing = I sluttpartiet kan brikkene passere hverandre.
rule-no-lane-passing = Ingen brikke kan passere en annen i sluttpartiet, heller ikke når den kommer fra banen.
rule-capture-before-lane = Før du har slått ut en brikke, går brikkene dine forbi sluttpartiet og tar en ny runde.
rule-new-lap = Ved sluttpartiet kan du velge å fortsette på banen og ta en ny runde.
rule-backward = Før du triller, kan du velge å trille bakover, men ikke lenger enn til startstreken din.
rule-jumps = En brikke som lander på en stjerne, foten av en stige eller et slangehode, hopper videre.
rule-jump-to-goal = Fra en slik rute rett før ditt eget sluttparti hopper den i mål, hvis sluttpartiet er åpent for deg.
rule-goal-move = Når en brikke går i mål, må en annen som er ute, flytte { $steps ->
    [one] 1 rute
   *[other] { $steps } ruter
}, hvis noen kan gå så langt.
rule-must-clear-start = Så lenge du har en brikke hjemme, må brikken på startstreken din flyttes hvis den kan.
rule-must-enter = Et kast som kan få ut en brikke, må brukes til det.
rule-must-open-block = En sekser må flytte en brikke fra sperren din, hvis en av dem kan flyttes.
rule-must-capture = Kan du slå ut en motstander, så må du.
rule-duties-order = Der disse kolliderer, går den første foran.
rule-capture-yard = Lander du på en motstanders brikke, blir den slått ut og må hjem til gården sin.
rule-capture-bed = Lander du på en motstanders brikke, blir den slått ut og må til sengs. Den som har turen, velger soverom.
rule-capturer-finishes = En brikke som slår ut noen med et kast, går rett i mål.
rule-capture-move = Når du har slått ut noen, må en av brikkene du har ute, flytte { $steps ->
    [one] 1 rute
   *[other] { $steps } ruter
}, hvis noen kan gå så langt.
rule-prison = En brikke i fengsel må først trilles til et soverom, og så ut.
rule-sharing = Dine egne brikker kan dele rute, som et tårn.
rule-sharing-track = På banen kan dine egne brikker dele rute, som et tårn.
rule-no-sharing = Du kan passere alle brikker, men ikke lande på en av dine egne.
rule-towers-move = Du kan flytte én brikke fra et tårn, eller hele tårnet.
rule-towers-captured = Et tårn sperrer ikke for noen, og hele tårnet blir slått ut på én gang.
rule-towers-safe = Et tårn kan ikke slås ut, og deler ruten med andre.
rule-towers-repel = Den som lander på en motstanders tårn, blir sendt hjem.
rule-towers-block = Et tårn på banen er en sperre: Ingen motstander kan passere det eller lande på det.
rule-blocks-stop-owner = Du kan heller ikke passere din egen sperre.
rule-blocks-in-lane = To brikker på samme rute i sluttpartiet stopper dem som kommer bak.
rule-blocks-must-part = De to brikkene i en sperre kan ikke havne sammen igjen i samme kast.
rule-two-to-a-square = En rute har plass til høyst to brikker. En brikke som kommer ut på en full startstrek, slår ut en motstander der, med mindre en sperre står i veien.
rule-own-start = På din egen startstrek kan ingen slå deg ut med et vanlig flytt.
rule-safe-squares = På et skjold blir ingen slått ut, og fargene deler ruten.
rule-safe-squares-close = Ingen kan stanse på en trygg rute der en motstander står, unntatt for å komme ut på sin egen startrute.
rule-globes = En brikke på en globus sender hjem den som lander på den.
rule-entry-captures = En brikke som kommer ut, slår ut alt som står på startstreken.
rule-entry-captures-last = Av to motstandere der slår den ut den som kom sist.
rule-six = En sekser gir et nytt kast, selv om du ikke fikk flyttet.
rule-double-six = Bare to seksere gir et nytt kast, selv om du ikke fikk flyttet.
rule-any-double = To like gir alltid et nytt kast, selv om du ikke fikk flyttet.
rule-either-six = En sekser på en av terningene gir et nytt kast, selv om du ikke fikk flyttet.
rule-six-or-card = Etter en sekser velger du: Trill igjen, eller trekk et kort.
rule-no-entry-bonus = Men ikke hvis kastet fikk ut en brikke.
rule-capture-bonus = Slår du ut noen, får du et nytt kast.
rule-goal-bonus = Går du i mål, får du et nytt kast.
run-of-sixes = Den tredje sekseren
run-of-double-sixes = Det tredje kastet med to seksere
run-of-doubles = Det tredje kastet med to like
rule-third-six-ends = { $third } på rad flytter ingenting, og turen din er over.
rule-third-six-punishes = { $third } på rad avslutter turen din og sender hjem alle brikkene du har underveis.
rule-third-six-takes-last = { $third } på rad avslutter turen din og sender hjem brikken du flyttet sist i turen, hvis den ennå står på banen.
rule-third-six-takes-leader = { $third } på rad avslutter turen din og sender hjem brikken din som har kommet lengst uten å være ferdig.
rule-sixes-carry = Seksere på rad telles videre fra tur til tur, helt til du triller noe annet.
rule-hand = Alle får utdelt { $deal } kort, og du kan ha høyst { $limit } på hånden. Kortene er hemmelige, men alle ser damene og hvor mange kort du har.
rule-trade = Før turens første kast kan du bytte { $price } kort mot ett fra stokken, så mange ganger du vil.
rule-one-card = Til hvert kast kan du spille ett kort, før kastet eller i stedet for det. Blir kortet stoppet, får du trille likevel.
rule-one-card-loses = Til hvert kast kan du spille ett kort, før kastet eller i stedet for det. Spiller du et kort i stedet for å trille og det blir stoppet, mister du kastet.
rule-ace-after = De andre kan svare på alle kort. Extreme Nope kan også svare på et korttrekk, eller på et kast når flyttet er valgt.
rule-ace-before = De andre kan svare på alle kort. Extreme Nope kan også svare på et korttrekk, eller på et kast før flyttet er valgt.

## The list of rule sets

variants-title = Velg regler
variants-done = Ferdig
variants-folder = Åpne regelmappen
variants-folder-is = Regelmappen er { $path }
variants-installed-in = Installert i mappen { $folder }
variants-edit = Endre
variants-duplicate = Lag kopi
variants-copy-name = { $name } (kopi)
variants-broken = Denne filen har en feil. Rett den og lagre, så leses den på nytt.
variants-delete-title = Slette { $name }?
variants-dependents = { $names } bygger på disse reglene, og { $count ->
    [one] det regelsettet
   *[other] de regelsettene
} vil slutte å virke.

## The editor

editor-title = Regler som bygger på { $base }
editor-name = Et navn på disse reglene
editor-new-name = { $name } på vår måte
editor-reset = Tilbakestill
editor-reset-all = Tilbakestill alt
editor-reset-all-about = Alle regler og kortstokken blir som de var. Kort du har funnet opp her, blir slettet.
drafts-title = Utkast som ikke er lagret
drafts-others = Klare til å spilles
draft-nameless = Regler uten navn
draft-go-on = Fortsett med det
draft-throw-away = Forkast
draft-throw-away-title = Forkaste utkastet?
draft-throw-away-about = { $name }: endringene og kortene som ikke er lagret, går tapt.
draft-resumed = Dette er utkastet ditt. Lagre det for å spille det.
draft-kept = Endringene dine er tatt vare på som et utkast. Lagre det for å spille det.
editor-save = Lagre og bruk
editor-add = Legg til
editor-search = Søk
editor-nothing-found = Ingen husregel har disse ordene.
editor-idle = Disse virker ikke med brettet, kortstokken og reglene som er valgt: { $options }
board-classic = Klassisk brett
board-german = Tysk brett
board-spanish = Spansk brett
board-measures = Større eller mindre
board-arm = Ruter langs en arm
board-start = Ruter fra sluttpartiet til start
board-corners = Ruter i de indre hjørnene
board-goal = Mål i midten
board-goal-about = Ellers blir brikkene stående i sluttpartiet.
finder-title = Hvilken ludo spiller dere?
finder-count = Spørsmål { $number } av { $count }
finder-spanish-board = Spansk eller amerikansk
finder-board = Hva ligger på bordet?
finder-cards = Soverom og kort
finder-marks = Hva er trykt på banen?
finder-plain = Ikke noe spesielt
finder-stars = Stjerner og globuser
finder-dice = Hvor mange terninger kaster dere?
finder-one-die = Én terning
finder-either-six = Hva gir et nytt kast?
finder-double-six = Bare to seksere
finder-any-six = En sekser på én av dem
finder-lane = Kan en brikke hoppe over en annen i sluttpartiet?
finder-may-pass = Brikker kan passere
finder-no-passing = Ingen passering
finder-full-start = Du kommer ut, og to motstandere står på startruten din. Hvem slås ut?
finder-came-last = Den som kom sist
finder-less-far = Den som har kommet kortest
finder-pair = To av brikkene dine møtes på en rute. Hva da?
finder-no-pair = De får ikke dele den
finder-block = Et par sperrer veien
finder-safe = Et par står trygt
finder-repel = Et par slår tilbake
finder-tries = Hvor mange forsøk får du uten noen brikke ute?
finder-one-try = Ett forsøk
finder-three-tries = Tre forsøk
finder-teams = Hvem spiller mot hvem?
finder-alone = Alle mot alle
finder-changes = Med deres husregler
finder-use = Spill denne
editor-click-square = Klikk på en rute for å gjøre den trygg. Klikk igjen, så slår den tilbake. Et tredje klikk gjør den vanlig.
editor-deck-size = { $count ->
    [0] Kortstokken er tom, så dere spiller uten kort.
    [one] Kortstokken har 1 kort.
   *[other] Kortstokken har { $count } kort.
}

lab-measuring = Måler…
lab-length = { $minutes ->
    [one] Omtrent 1 minutt
   *[other] Omtrent { $minutes } minutter
}
lab-skill = En sterk spiller vinner { $share }
lab-all-luck = bare flaks
lab-all-skill = bare dyktighet
lab-about = Fra { $games } spill mellom { $players } datamaskiner: én sterk og resten svake.
lab-about-teams = Fra { $games } spill mellom { $players } datamaskiner: ett sterkt par og resten svake.
lab-unfinished = { $count } av { $games } spill ble aldri ferdigspilt.

problem-no-entry-face = Minst ett tall på terningen må få ut en brikke.
problem-crowded-start = Flere brikker kan bare begynne på startstreken hvis brikker kan dele rute.
problem-safe-globe = { $square } kan ikke være både trygg rute og globus.
problem-jump = { $square } kan bare ha ett hopp, og det må føre til en annen rute.
problem-stranded = Med disse hoppene kan en brikke på { $square } aldri bli ferdig.
problem-deal-over-limit = Det deles ut flere kort enn det er lov å ha på hånden.
problem-deck-too-small = Utdelingen krever { $needed } kort, men stokken har { $deck }.
problem-crossover = Crossover krever hjem med soverom.
problem-too-many-kinds = En kortstokk kan ha høyst { $most } slags kort.
problem-needs-goal = «{ $option }» krever et mål, men på dette brettet blir brikkene stående i sluttpartiet.
problem-cards-board = Kort kan bare brukes på det klassiske brettet.
problem-cards-dice = Kort kan bare brukes med én terning.
problem-not-with-cards = «{ $option }» kan ikke brukes sammen med kort.
problem-bedrooms = Bare det klassiske brettet har plass til soverom.
problem-off-board = Dette brettet har ingen rute { $square }.
problem-overfull-start = { $pieces } brikker kan ikke begynne på en rute som har plass til høyst to.
problem-no-capture = Sluttpartiet åpnes når du slår ut noen, men det finnes ingen rute der det går an.
problem-teams-even = Makkere sitter overfor hverandre, så lag trenger fire eller seks armer.
problem-uneven = Dette brettet kan ikke vokse: «{ $option }» er ikke likt på alle armene.

group-race = Løpet
group-common = Vanlige
group-teams = Lag
group-entering = Å komme ut
group-rolls = Terninger og seksere
group-moving = Å flytte
group-duties = Trekk du må gjøre
group-towers = Tårn
group-squares = Ruter
group-cards = Kort

option-home = Hjem
option-home-about = Med soverom følger gang og fengsel, og den som slår ut, velger seng.
option-home-Yard = En gård
option-home-Bedrooms = Soverom
option-board = Brettet
option-board-about = Klassisk, tysk, spansk eller et du måler opp selv.
option-arms = Armer på brettet
option-arms-about = Én for hver farge. Brettet vokser av seg selv når fem eller seks setter seg.
option-pieces = Brikker per spiller
option-pieces-about = Færre gir et kortere spill.
option-pieces_out_at_start = Flygende start
option-pieces_out_at_start-about = Hvor mange brikker som begynner på startstreken.
option-pieces_to_finish = Brikker som må fram
option-pieces_to_finish-about = Hvor mange av brikkene dine som må fullføre løpet.
option-play_on = Spill videre om plassene
option-play_on-about = Ellers er spillet slutt når noen har vunnet.
option-teams = I par
option-teams-about = De som sitter overfor hverandre, er makkere. Det trengs fire eller seks spillere.
option-partners_capture = Makkere slår ut hverandre
option-partners_capture-about = Ellers deler de ruten.
option-entry_faces = Tall som får ut en brikke
option-entry_faces-about = Jo flere, desto mindre venting.
option-tries = Forsøk
option-tries-about = Hvor mange kast du får når du begynner turen uten noen brikke ute.
option-entry_captures_all = Den som kommer ut, rydder startstreken
option-entry_captures_all-about = Den slår ut selv brikker som er beskyttet der.
option-entry_captures_last = Den som kom sist, slås ut
option-entry_captures_last-about = Av to motstandere på startruten din. Ellers er det den som har kommet kortest.
option-entry_by_sum = En sum setter ut en brikke
option-entry_by_sum-about = Som 2 og 3 for en femmer. Begge terningene blir brukt.
option-dice = Antall terninger
option-dice-about = Med to terninger er hvert tall et flytt, og bare to seksere gir nytt kast.
option-any_double = To like gir et nytt kast
option-any_double-about = Og det tredje på rad koster det samme som en tredje sekser.
option-bonus_for_either_six = En sekser på én terning gir nytt kast
option-bonus_for_either_six-about = Som i Uckers. Ellers trengs to like.
option-undersides = To like gir undersidene
option-undersides-about = Uten brikker hjemme er to enere 1, 1, 6 og 6.
option-bonus_for_entering = En sekser som får ut en brikke, gir nytt kast
option-bonus_for_entering-about = Som alle andre seksere.
option-bonus_for_capture = Nytt kast når du slår ut noen
option-bonus_for_capture-about = Ett kast gir aldri mer enn ett nytt.
option-bonus_for_goal = Nytt kast når du går i mål
option-bonus_for_goal-about = Ett kast gir aldri mer enn ett nytt.
option-third_six = Den tredje sekseren på rad
option-third_six-about = Hva for mye flaks koster.
option-third_six-Counts = Teller som vanlig
option-third_six-EndsTurn = Avslutter turen
option-third_six-SendsHome = Sender alle hjem
option-third_six-SendsLastHome = Sender sist flyttede hjem
option-third_six-SendsLeaderHome = Sender den fremste hjem
option-sixes_carry_over = Seksere telles videre
option-sixes_carry_over-about = Seksere på rad blir med over til neste tur.
option-bounce = Sprett tilbake fra mål
option-bounce-about = Ellers må du trille akkurat riktig tall for å komme i mål.
option-backward_rolls = Trille bakover
option-backward_rolls-about = Før du triller, kan du velge å flytte bakover.
option-new_lap = En ny runde
option-new_lap-about = En brikke kan gå forbi sluttpartiet sitt og ta en runde til.
option-lane_passing = Passering i sluttpartiet
option-lane_passing-about = Ellers passerer ingen brikke en annen der, som i mange tyske hjem.
option-six_moves_seven = En sekser flytter 7
option-six_moves_seven-about = Når du ikke har noen brikke hjemme.
option-capture_move = Ekstra ruter når du slår ut noen
option-capture_move-about = Én av brikkene dine flytter alle på én gang. I Parchís er det 20.
option-goal_move = Ekstra ruter når du går i mål
option-goal_move-about = En annen av brikkene dine flytter alle på én gang. I Parchís er det 10.
option-capture_before_lane = Du må slå ut noen før sluttpartiet
option-capture_before_lane-about = Før du har slått ut en brikke, må dine ta en ny runde.
option-capturer_finishes = Den som slår ut, går rett i mål
option-capturer_finishes-about = Brikken som slår ut noen, er ferdig, som i Nigeria.
option-must_clear_start = Du må flytte fra startstreken
option-must_clear_start-about = Så lenge du har en brikke hjemme, flyttes den på startstreken først.
option-must_enter = Du må sette ut hvis du kan
option-must_enter-about = Et kast som kan få ut en brikke, kan ikke flytte en annen.
option-must_open_block = En sekser må åpne sperren din
option-must_open_block-about = Hvis en av brikkene i den kan flyttes.
option-must_capture = Du må slå ut hvis du kan
option-must_capture-about = Ingen nåde: Du får bare velge flytt som slår ut noen.
option-sharing = Brikkene dine kan dele rute
option-sharing-about = To eller flere blir et tårn, som kan være trygt eller en sperre.
option-towers_move = Tårn flytter samlet
option-towers_move-about = Ellers flytter bare én brikke om gangen.
option-towers = Når en annen farge møter et tårn
option-towers-about = Hva to eller flere brikker på samme rute på banen er verdt.
option-towers-Captured = Det slås ut
option-towers-Safe = Det er trygt
option-towers-Repel = Det slår tilbake
option-towers-Block = Det sperrer veien
option-blocks_stop_owner = En sperre stopper eieren også
option-blocks_stop_owner-about = De andre brikkene dine kan lande på den, men ikke passere.
option-blocks_in_lane = Sperrer i sluttpartiet
option-blocks_in_lane-about = To på samme rute der stopper brikkene dine som kommer bak.
option-blocks_must_part = En sperre kan ikke flyttes samlet
option-blocks_must_part-about = De to brikkene kan ikke møtes igjen i samme kast.
option-two_to_a_square = Høyst to på en rute
option-two_to_a_square-about = En brikke som kommer ut på en full rute, slår ut en motstander der.
option-own_start_safe = Din egen startstrek er trygg
option-own_start_safe-about = Men ikke mot kort.
option-safe_squares = Trygge ruter
option-safe_squares-about = Fargene deler dem, og ingen blir slått ut der.
option-safe_squares_close = Trygge ruter deles ikke
option-safe_squares_close-about = Ingen kan stanse der en motstander står, unntatt for å komme ut.
option-globes = Ruter som slår tilbake (globuser)
option-globes-about = En brikke på en globus sender hjem den som lander på den.
option-jumps = Hopp
option-jumps-about = En brikke som lander på den første ruten, hopper videre til den andre.
option-deal = Utdeling
option-deal-about = Hvor mange kort hver spiller begynner med.
option-hand_limit = Kort på hånden
option-hand_limit-about = Hvor mange kort du høyst kan ha.
option-trade_price = Prisen for et bytte
option-trade_price-about = Hvor mange kort du gir fra deg for å få ett.
option-ace_before_move = Svar på et kast før flyttet
option-ace_before_move-about = Ellers kan Extreme Nope vente til flyttet er valgt.
option-cancelled_card_loses_throw = Et stoppet kort koster kastet
option-cancelled_card_loses_throw-about = Gjelder kort som spilles i stedet for å trille.

## Squares and cards that have steps

set-mischief = Rampestreker
set-mischief-about = Vår andre kortstokk: bytt, dytt, skjerm og ta sjanser, på brettet til Extreme Ludo.
option-squares = Ruter som gjør noe
option-squares-about = De virker på en brikke som et kast fører dit.
rule-square = Når et kast ender på en rute med bildet for det: { $deed }
problem-squares = Ruter gjør bare noe der et kast er ett flytt.
problem-too-many-choices = En full hånd ville gitt for mange valg. Senk grensen for hånden.
problem-no-deck = Et steg som gjelder kort, trenger en kortstokk.
problem-no-prison = Rømning trenger hjem med fengsel.
problem-no-steps = Et kort, en rute eller en hendelse trenger minst ett trinn.
problem-not-chosen = Et trinn gjelder en brikke, en motstander eller et tall som ikke er kjent der.
set-gold-rush = Gullrush
set-gold-rush-about = Samle 20 mynter før de andre, med bananskall, skall og hevn.
group-events = Hendelser og mynter
option-rounds = Runder
option-rounds-about = Spillet slutter etter så mange runder, og den som har kommet lengst, vinner. 0 betyr ingen grense.
option-events = Hendelser
option-events-about = Ting som skjer etter et slag eller et kast, eller når en tur begynner, for alle eller for én farge.
option-coins_at_start = Mynter ved start
option-coins_at_start-about = Det hver spiller begynner med.
option-coins_to_win = Mynter for å vinne
option-coins_to_win-about = Den som har så mange, vinner straks. Med 0 vinner ingen på mynter.
option-rank_by_coins = Mynter avgjør plassene
option-rank_by_coins-about = Den rikeste leder, og vinner etter siste runde.
rule-coins-win = Den som har { $coins }, vinner straks.
rule-rounds = Etter runde { $count } vinner den som har kommet flest ruter med brikkene sine.
rule-rounds-coins = Etter runde { $count } vinner den som har flest mynter.
rule-rank-by-coins = Den rikeste leder løpet. Står det likt, leder den som har kommet lengst.
rule-coins-at-start = Alle begynner med { $coins }.
rule-for-colour = Bare { $colour }. { $rule }
problem-nothing-follows = «{ $verb }» trenger et trinn etter seg.
problem-leaves-twice = En felle kan ikke legge en ny felle.
problem-not-own-turn = En brikke blir slått ut i en annens tur, så da kan du ikke trille igjen.
problem-needs-one-move = Dette krever én terning, og ingen ekstra flytt for å slå eller komme i mål.
problem-won-at-start = Myntene ved start er allerede nok til å vinne.
problem-step-no-goal = «{ $verb }» trenger et brett med mål.
problem-step-no-square = Et trinn nevner et felt som dette brettet ikke har.
problem-needs-event = «{ $verb }» virker bare i dette øyeblikket: { $event }.
option-card_for_six = En sekser kan gi et kort
option-card_for_six-about = Etter en sekser kan du trekke et kort i stedet for å trille igjen.
