### Machine-made translation.

### The lessons of lessons.ron. Each has a title (at most 22 letters), one note for each `Ask`
### in its script (at most 130) and a closing word (at most 200). Write so that a child understands.

lesson-classic = Ditt første spill
lesson-classic-1 = Du er Rød. To av brikkene dine står i mål, midt på brettet. Få alle fire dit, så vinner du! Trill terningen.
lesson-classic-2 = En treer! Velg den fremste brikken. Den har gått hele runden, så den svinger inn i det røde sluttpartiet. Der er den trygg.
lesson-classic-3 = Au! Gul landet på den andre brikken din og sendte den hjem til gården. Bare en sekser får den ut igjen. Trill!
lesson-classic-4 = En sekser! Velg brikken i gården din for å sette den på startstreken.
lesson-classic-5 = En sekser gir deg også et nytt kast. Trill igjen!
lesson-classic-6 = Enda en sekser! Brikkene går med klokka rundt brettet. Velg brikken din for å flytte den seks ruter.
lesson-classic-7 = Se, det står en gul brikke fem ruter foran deg. Trill igjen!
lesson-classic-8 = En femmer! Begge brikkene dine kunne brukt den, men én av dem lander på Gul. Velg den.
lesson-classic-9 = Slått ut! Den gule brikken må begynne helt på nytt. Nå er det din tur igjen, så trill.
lesson-classic-10 = En sekser. Kan du flytte, så må du. Velg brikken din.
lesson-classic-11 = Den andre brikken din venter i sluttpartiet, og dit kommer Gul aldri. Trill ekstrakastet ditt.
lesson-classic-12 = Enda en sekser! Skynd deg videre rundt brettet.
lesson-classic-13 = To seksere på rad går fint. Trill en gang til.
lesson-classic-14 = En femmer. Flytt brikken du har på banen, så er den halvveis rundt.
lesson-classic-15 = Ingen rute på banen er trygg, så løp videre. Trill!
lesson-classic-16 = En sekser! Terningen liker deg i dag. Flytt brikken din.
lesson-classic-17 = Det var den første sekseren din denne turen. Trill igjen.
lesson-classic-18 = Og der kom den andre sekseren. Flytt brikken din.
lesson-classic-19 = Forsiktig nå: Tre seksere er én for mye. Trill, og kryss fingrene!
lesson-classic-20 = Tre seksere! Den tredje flyttet ingenting, og turen din var over. Nå har Gul flyttet, så trill.
lesson-classic-21 = Ny tur, så denne sekseren teller. Flytt brikken din. Sluttpartiet nærmer seg!
lesson-classic-22 = Brikken din i sluttpartiet er fem skritt fra mål. Trill igjen.
lesson-classic-23 = Den bakerste brikken kan ikke lande på din egen brikke. Men en femmer tar den fremste i mål. Velg den!
lesson-classic-24 = Tre i mål, og veien er fri for den siste. Trill!
lesson-classic-25 = En femmer. Flytt den siste brikken inn i det trygge sluttpartiet.
lesson-classic-26 = For å komme i mål må du trille akkurat riktig tall. Du trenger en femmer. Trill!
lesson-classic-27 = Seks er for mye, så brikken måtte bli stående. Men en sekser gir deg likevel et nytt kast!
lesson-classic-28 = Akkurat fem! Flytt den siste brikken i mål.
lesson-classic-done = Du vant! En sekser får ut en brikke og gir et nytt kast. Land på andre for å slå dem ut, og trill akkurat riktig tall for å komme i mål. Nå er du klar for et ordentlig spill.

lesson-extreme = Din første Extreme
lesson-extreme-1 = Du er Rød, og to brikker i mål vinner. Én er der allerede. Kortene dine ligger foran deg. Trill terningen!
lesson-extreme-2 = En firer! Velg den markerte brikken. Brikkene flytter som i vanlig ludo.
lesson-extreme-3 = Grønn står rett ved deg. Velg kortet Arrestasjon, og så den grønne brikken.
lesson-extreme-4 = Rett i fengsel! Et slikt kort spilles før kastet, så du får fortsatt trille.
lesson-extreme-5 = En sekser vekker en brikke. Velg den som ligger i senga.
lesson-extreme-6 = Etter en sekser kan du trille igjen eller trekke et kort. Trekk et!
lesson-extreme-7 = Grønn vil stjele fra deg! Spillet stopper, for du har et svar. Si Nope.
lesson-extreme-8 = Gul er i ferd med å slå deg ut. Kortet du trakk, kan stoppe selv et kast. Spill det!
lesson-extreme-9 = Reddet! Guls kast er borte. Nå er det din tur: Trill!
lesson-extreme-10 = Flytt den markerte brikken, og se så hva de to andre gjør med hverandre.
lesson-extreme-11 = Pang! Du er 12 ruter fra mål. Spill Speedboost: Det tredobler kastet.
lesson-extreme-12 = Nå trenger du en firer. Trill!
lesson-extreme-13 = Tre ganger 4 er 12. Flytt til mål, og vinn!
lesson-extreme-done = Det er Extreme Ludo! Spill kort før du triller, og si Nope til de andres. Hvert kort har sin egen leksjon.

lesson-bedrooms = Soverom og fengsel
lesson-bedrooms-1 = Hjemmet ditt har fire soverom, med et fengsel rundt. En av brikkene dine sitter i fengsel! Prøv å trille en sekser.
lesson-bedrooms-2 = En sekser slipper den fri, men bare til et soverom. Velg fangen, og så det markerte soverommet.
lesson-bedrooms-3 = En sekser til ville tatt den fra senga til startstreken. Velg «Nytt kast».
lesson-bedrooms-4 = Det står en gul brikke fire ruter foran deg. Trill!
lesson-bedrooms-5 = En firer! Velg brikken du har på banen, og slå ut Gul.
lesson-bedrooms-6 = Du bestemmer hvor Gul skal sove. Velg det markerte soverommet på siden: Derfra går det ingen snarvei til mål.
lesson-bedrooms-done = Den som slår ut, velger soverom. Det fremre og det bakre ligger på snarveien til Crossover-kortet, så gi de andre et på siden. Fra fengselet trengs det to seksere for å komme ut på banen.

lesson-towers = Tårn
lesson-towers-1 = I Extreme Ludo kan brikkene dine dele rute. Nå står de tre ruter fra hverandre. Trill!
lesson-towers-2 = En treer! Flytt den bakerste brikken oppå den fremste, så bygger du et tårn.
lesson-towers-3 = Et tårn kan flytte samlet. Ditt er fem skritt fra mål. Trill!
lesson-towers-4 = En femmer! Velg tårnet ditt og så «Alle», så går begge brikkene i mål sammen.
lesson-towers-done = To brikker på ett kast! Du kan flytte én brikke fra et tårn, eller hele tårnet. Men pass på: Et tårn sperrer ikke for noen, og hele tårnet blir slått ut på én gang.

lesson-bounce = Sprette tilbake
lesson-bounce-1 = Den siste brikken din er bare to skritt fra mål. Trill!
lesson-bounce-2 = Fem er for mye. Velg brikken din: Den går to skritt inn og spretter tre skritt tilbake.
lesson-bounce-3 = Boing! Nå er du tre skritt fra mål. Trill igjen.
lesson-bounce-4 = Akkurat tre! Velg brikken din. Denne gangen blir den i mål.
lesson-bounce-done = Triller du for høyt, går brikken inn i mål og ut igjen med skrittene som er til overs. Bare med akkurat riktig tall blir den stående der.

lesson-draw = Trekke og bytte
lesson-draw-1 = Før det første kastet kan du bytte to kort mot ett nytt. Velg «Bytt», begge kortene og så «Bytt» igjen.
lesson-draw-2 = Du fikk Arrestasjon, og Gul står rett ved siden av deg! Velg kortet, og så den gule brikken.
lesson-draw-3 = Rett i fengsel! Men nå er du tom for kort. Det kan en sekser hjelpe på, så trill.
lesson-draw-4 = En sekser! Velg den markerte brikken for å få den ut av senga.
lesson-draw-5 = Etter en sekser kan du trille igjen eller ta et kort. Velg «Trekk kort».
lesson-draw-done = En Rocket launcher! Etter en sekser kan du trekke et kort i stedet for å trille igjen, og før det første kastet kan du bytte to kort mot ett nytt. Du kan ha høyst fem kort på hånden.

lesson-backward = Trille bakover
lesson-backward-1 = Gul sniker seg innpå, tre ruter bak deg. På tide med en overraskelse! Velg «Trill bakover».
lesson-backward-2 = En treer! Velg brikken din, så rygger den rett på Gul.
lesson-backward-3 = Der satt den! Velg det markerte soverommet for å sende Gul til sengs.
lesson-backward-done = Du velger framover eller bakover før du triller. En brikke kan gå bakover helt til sin egen startstrek, og den slår ut andre akkurat som ellers.

lesson-three_sixes = Tre seksere
lesson-three_sixes-1 = Den forrige turen din sluttet med en sekser, og seksere på rad telles videre fra tur til tur. Trill!
lesson-three_sixes-2 = Det er den andre sekseren din på rad. Flytt brikken du har på banen.
lesson-three_sixes-3 = En tredje sekser sender brikken din til sengs. Tør du? Velg «Nytt kast».
lesson-three_sixes-4 = Alt annet enn en sekser går bra. Trill!
lesson-three_sixes-5 = Å nei, tre seksere! Brikken din må gå og legge seg. Velg det markerte soverommet.
lesson-three_sixes-done = Tre seksere på rad, selv over flere turer, sender alle brikkene du har på banen, i sluttpartiet eller i gangen, til sengs. Triller du noe annet, begynner tellingen på nytt.

lesson-new_lap = En ny runde
lesson-new_lap-1 = Du er nesten ved sluttpartiet. Men se: Det står et gult tårn like etter. Trill!
lesson-new_lap-2 = Du kan gå forbi sluttpartiet og ta en ny runde. Velg brikken din, og så ruten med tårnet.
lesson-new_lap-3 = Du tok begge to! Legg hele tårnet på det markerte soverommet.
lesson-new_lap-done = Ved sluttpartiet kan du svinge inn eller gå rundt en gang til. En ny runde er lang, men en stor fangst kan være verdt det.

lesson-roll_again = Trill igjen
lesson-roll_again-1 = Gul er sju ruter foran deg, for langt for ett kast. Velg kortet Trill igjen, og så «Spill».
lesson-roll_again-2 = Nå har du to kast denne turen. Trill det første!
lesson-roll_again-3 = En firer. Flytt brikken din nærmere.
lesson-roll_again-4 = Tre ruter igjen, og det er fortsatt din tur. Trill!
lesson-roll_again-5 = En treer! Velg brikken din for å slå ut Gul.
lesson-roll_again-6 = Gul rakk aldri å stikke av. Velg det markerte soverommet.
lesson-roll_again-done = Spill Trill igjen før du triller, så får du ett kast til den turen. Det er fint når du vil ta en brikke som er like utenfor rekkevidde.

lesson-speedboost = Speedboost
lesson-speedboost-1 = Gul er like i hælene på deg, og det er 15 skritt til mål. Velg Speedboost, og så «Spill».
lesson-speedboost-2 = Dette kastet teller tredobbelt. Trill!
lesson-speedboost-3 = Tre ganger 5 er 15! Velg brikken din, og se den suse av sted.
lesson-speedboost-done = Spill Speedboost før du triller, så går brikken din tre ganger så langt, framover eller bakover.

lesson-crossover = Crossover
lesson-crossover-1 = Det går en hemmelig snarvei fra hjørnet av hjemmet ditt til mål. Velg Crossover, og så «Spill».
lesson-crossover-2 = Fra det fremre soverommet er det tre skritt: gangen, fengselet, mål. Trill!
lesson-crossover-3 = En treer! Velg den markerte brikken, så slipper den å gå rundt hele banen.
lesson-crossover-done = Crossover flytter en brikke langs diagonalen i hjemmet ditt. Fra det fremre soverommet trenger du en treer, fra det bakre en femmer. Ett skritt for lite, så havner du i fengsel!

lesson-bomb = Bombe
lesson-bomb-1 = Tre gule brikker er nesten i mål, og de står nær deg. Velg Bombe, og så brikken du har på banen.
lesson-bomb-2 = Pang! Alle som er høyst to ruter unna, må til sengs, og det må brikken din også. Velg det markerte soverommet til den.
lesson-bomb-3 = Nå skal de gule brikkene legge seg. Velg det markerte soverommet til den første.
lesson-bomb-4 = Ikke engang sluttpartiet var trygt. Velg det markerte soverommet til den andre.
lesson-bomb-5 = Bare én igjen. God natt, Gul!
lesson-bomb-done = Én brikke mot tre! Spill Bombe i stedet for å trille. Brikken din og alle som er høyst to ruter unna, på banen eller i et sluttparti, må til sengs.

lesson-six = Sekser
lesson-six-1 = Alle brikkene dine ligger og sover, og Gul står på startstreken din. Du trenger en sekser. Trill!
lesson-six-2 = Bare en toer. Men det kan du gjøre noe med! Velg kortet Sekser, og så «Spill».
lesson-six-3 = Nå viser terningen 6. Velg den markerte brikken, så lander den rett på Gul.
lesson-six-4 = Opp av senga, og Gul slått ut i samme slengen! Velg det markerte soverommet til Gul.
lesson-six-done = Spill Sekser etter at du har sett terningen. Det er en ekte sekser på alle måter: Den gir et kast eller et kort, og den teller med i tre seksere på rad.

lesson-arrest = Arrestasjon
lesson-arrest-1 = Den siste gule brikken er i sluttpartiet, og Gul holder på å vinne. Du må komme tett innpå. Trill!
lesson-arrest-2 = En firer. Flytt brikken din opp ved siden av det gule sluttpartiet.
lesson-arrest-3 = Gul er ett skritt fra seieren, men står på en rute inntil din! Velg Arrestasjon, og så den gule brikken.
lesson-arrest-done = Arrestasjon sender en motstander ved siden av brikken din i fengsel, også fra et sluttparti eller på skrå. Spill kortet før du triller. Du får trille som vanlig etterpå.

lesson-thief = Tyv
lesson-thief-1 = Gul har to kort. Forsyn deg med ett! Velg Tyv, og så navneskiltet til Gul.
lesson-thief-2 = Du stjal kortet Sekser, og den siste brikken din er seks skritt fra mål. Trill!
lesson-thief-3 = Bare en ener. På tide å bruke tyvegodset! Velg Sekser, og så «Spill».
lesson-thief-4 = Tusen takk, Gul! Flytt brikken din i mål.
lesson-thief-done = Spill Tyv før du triller, så tar du et tilfeldig kort fra en annen spiller. Det er bare damer som aldri kan stjeles.

lesson-suction = Sugekopp
lesson-suction-1 = Går du forbi Gul, kan du bli slått ut bakfra. Velg Sugekopp, og så «Spill».
lesson-suction-2 = Du kan sette sugekoppen på en brikke du passerer. Trill!
lesson-suction-3 = En femmer! Flytt brikken din forbi Gul.
lesson-suction-4 = Velg den gule brikken, så sitter den fast. Se så hvordan det går når Gul prøver å ta deg!
lesson-suction-done = Gul trillet treeren som skulle til, men kunne ikke flytte! En brikke under sugekoppen sitter fast i to turer. Pass på: Passerer du ingen, havner sugekoppen på din egen brikke.

lesson-shoulder = Skulderpress
lesson-shoulder-1 = Den siste gule brikken føler seg trygg i sluttpartiet. Kom deg opp ved siden av den. Trill!
lesson-shoulder-2 = En firer! Flytt brikken din slik at den står skulder ved skulder med Gul.
lesson-shoulder-3 = Dytt til! Velg Skulderpress, og så brikken din ved siden av sluttpartiet.
lesson-shoulder-done = Gul må gå hele runden på nytt! Skulderpress dytter en brikke ut på den andre siden av sluttpartiet. Du kan spille kortet før eller etter at du flytter.

lesson-hop = Hopp og sprett
lesson-hop-1 = Én gul brikke står i sluttpartiet ved siden av deg, og én rett på andre siden. Velg Hopp og sprett, og så brikken din.
lesson-hop-2 = Du landet på den ene og slo den ut. Velg det markerte soverommet.
lesson-hop-3 = Brikken du hoppet over, må også til sengs! Velg det markerte soverommet.
lesson-hop-done = Spill Hopp og sprett i stedet for å trille, så hopper du over et sluttparti. Det er en snarvei, og motstandere du hopper over eller lander på, må til sengs.

lesson-queen = Stuck med ei dame
lesson-queen-1 = Gul har mange kort, og ett av dem er en dame. Damekort betyr uflaks, og alle kan se dem. Trill!
lesson-queen-2 = En sekser! Flytt brikken du har på banen.
lesson-queen-3 = Én dame gjør ingen skade, men det gjør to. Velg «Trekk kort», og se hva Gul trekker etterpå.
lesson-queen-done = Du fikk én dame, men Gul fikk sin andre og mistet alle kortene! En dame kan ikke spilles, byttes eller stjeles. Er du stuck med ei dame, bør du tenke deg om før du trekker.

lesson-nope = Nope
lesson-nope-1 = Gul vil arrestere den siste brikken din! Si nei: Velg «Nope».
lesson-nope-2 = Gul sa Nope til din Nope! Heldigvis har du en til. Velg «Nope» igjen.
lesson-nope-3 = Du fikk siste ord, så brikken din er fortsatt fri. Trill!
lesson-nope-4 = En toer! Flytt brikken din i mål.
lesson-nope-done = Nope stopper kortet som nettopp ble spilt, til og med en annen Nope. Spar det til det virkelig gjelder.

lesson-extreme_nope = Extreme Nope
lesson-extreme_nope-1 = Gul trillet en treer og holder på å vinne! Bare ett kort kan stoppe et kast. Velg «Extreme Nope».
lesson-extreme_nope-2 = Kastet til Gul er borte, og ingenting kan få det tilbake. Nå har du sjansen. Trill!
lesson-extreme_nope-3 = En firer! Flytt den siste brikken din i mål, og snapp seieren.
lesson-extreme_nope-done = Extreme Nope stopper et kort, et kast eller et korttrekk, og ingen kan svare på det. Det er spillets sterkeste nei.

lesson-rocket = Rocket launcher
lesson-rocket-1 = Det gule tårnet føler seg trygt på sin egen startstrek, tvers over brettet. Velg Rocket launcher, og så brikken din.
lesson-rocket-2 = Fulltreffer, og du er halvveis rundt! Legg hele tårnet på det markerte soverommet.
lesson-rocket-done = Spill Rocket launcher i stedet for å trille, så flyr du en halv runde. Du slår ut dem du lander på, selv på deres egen startstrek. Det er bare to slike kort i stokken!

lesson-german = Tysk ludo
lesson-german-1 = Dette brettet har ikke noe mål. Du vinner ved å parkere alle fire brikkene i det røde sluttpartiet. Én står der alt. Trill!
lesson-german-2 = En sekser! Den fremste brikken kunne brukt den, men en sekser må sette ut en brikke. Velg en i gården din.
lesson-german-3 = Hver sekser gir et nytt kast, uansett hvor mange du får. Trill igjen!
lesson-german-4 = Så lenge en brikke venter i gården, må du først flytte bort fra startruten. Flytt brikken som står der.
lesson-german-5 = Startruten er ledig, så nå kan du velge fritt. Trill!
lesson-german-6 = En femmer parkerer den fremste brikken i sluttpartiet. Velg den!
lesson-german-done = En sekser må sette ut en brikke, og den må så videre fra startruten. Hver rute i sluttpartiet har plass til én brikke, så flytt dem innover til alle fire får plass.

lesson-parchis = Parchís
lesson-parchis-1 = I Spania er det en femmer som setter ut en brikke, ikke en sekser. Trill!
lesson-parchis-2 = En femmer! Kan den sette ut en brikke, så må den. Velg brikken i gården din.
lesson-parchis-3 = Gul står tre ruter foran deg, og ikke på en trygg rute. Trill!
lesson-parchis-4 = En treer! Velg brikken din for å slå ut Gul.
lesson-parchis-5 = Når du slår ut, får du flytte 20 med én brikke. Gi flyttet til brikken på startruten.
lesson-parchis-6 = Gården din er tom, og da er en sekser verdt 7. Trill!
lesson-parchis-7 = En sekser! Velg den markerte brikken, og tell de sju skrittene.
lesson-parchis-8 = En sekser gir fortsatt et nytt kast. Brikken i sluttpartiet trenger en firer.
lesson-parchis-9 = Akkurat 4! Flytt den i mål.
lesson-parchis-10 = Når du går i mål, får du flytte 10. Da lander den bakerste brikken hos den fremste, og de to blir en sperre.
lesson-parchis-done = Ut på femmer, 20 for å slå ut og 10 for mål. Ingen kommer forbi en sperre, ikke du heller, og neste sekser må åpne den. Tredje sekser sender hjem brikken du flyttet sist.

lesson-two-dice = To terninger
lesson-two-dice-1 = Her triller du to terninger samtidig, og hvert tall er et eget flytt. Trill!
lesson-two-dice-2 = En firer og en sekser. Velg den markerte brikken, og så ruten der Gul står. Da bruker du fireren.
lesson-two-dice-3 = Terningen du brukte, er blitt blass, og sekseren er igjen. Den setter ut en brikke: Velg en i gården din.
lesson-two-dice-4 = Bare to seksere gir nytt kast, så Gul har hatt sin tur og er like bak deg. Trill!
lesson-two-dice-5 = Én brikke kan ta begge tallene. Velg den markerte brikken, og så ruten fem skritt fram.
lesson-two-dice-6 = Fireren er igjen. Flytt samme brikke videre, så blir de to en sperre. Følg med på Gul etterpå!
lesson-two-dice-done = Gul kommer ikke forbi sperren! Bruk tallene i den rekkefølgen du vil, på én brikke eller to, og bruk begge hvis du kan. Bare en terning som viser 6, setter ut en brikke, aldri summen.

lesson-teams = To mot to
lesson-teams-1 = Du og Gul spiller mot Grønn og Blå. Dere vinner sammen når alle åtte brikkene er i mål. Trill!
lesson-teams-2 = En treer! Flytt den siste brikken din i mål.
lesson-teams-3 = Du er ferdig, men beholder turene dine. Fra nå av triller du for Gul!
lesson-teams-4 = En treer! Velg den gule brikken, og slå ut Grønn med den.
lesson-teams-5 = I dette spillet får du et nytt kast når du slår ut noen. Trill igjen!
lesson-teams-6 = En sekser! Flytt den gule brikken inn i sluttpartiet.
lesson-teams-7 = Fire skritt til, så har laget ditt vunnet. Trill!
lesson-teams-8 = Akkurat 4! Få den siste brikken til Gul i mål.
lesson-teams-done = Dere vant sammen! Makkere sitter overfor hverandre, og slår aldri ut eller sperrer for hverandre. Den som blir først ferdig, flytter for den andre. Alle regler kan spilles i lag.
