## Why a guest's message has changed nothing

denial-unreadable = Meldingen kan ikke leses: { $cause }
denial-version = Dette bordet bruker versjon { $version } av protokollen.
denial-no-hello = Si hei først.
denial-unknown-invite = Ingen bord har den lenken eller koden.
denial-unknown-token = Den plassen er ikke din lenger.
denial-throttled = For mange forsøk. Vent et minutt, og prøv igjen.
denial-closed = Bordet er stengt for nye.
denial-full = Det er ikke plass til flere tilskuere.
denial-seat-taken = Den plassen er ikke ledig.
denial-seated = Du har allerede en plass.
denial-not-seated = Du har ingen plass ved dette bordet.
denial-stale = Det valget er forbi.
denial-too-late = For sent! Kortet blir på hånden din.
denial-not-offered = Det går ikke nå.
denial-needs-seat-link = Den plassen har hemmelige kort. Be bordets eier om plassens egen lenke.
denial-still-waiting = En datamaskin kan bare være vikar på en ledig plass, eller for noen som har vært borte en stund.
denial-not-owner = Bare den som laget bordet, og serverens eier, kan styre det.
denial-bad-table = Det bordet kan ikke lages: { $cause }
denial-too-many-reactions = Vent litt før neste reaksjon.
denial-no-such-rules = Denne tjeneren har ingen slike regler.
denial-no-room = Tjeneren har ikke plass til flere bord.

## Hosting

phones-title = Spill med telefoner
phones-one-screen = Spill på én skjerm
phones-scan = Skann, sett deg, spill
phones-type = eller skriv dette i en nettleser
phones-copy = Kopier lenke
phones-other-address = Annen adresse
phones-play = Spill
phones-play-anyway = Spill nå
phones-stop = Slutt å være vert
phones-free-seats = Plasser som ingen telefon har tatt, spilles på denne skjermen.
phones-closed = Stengt for nye
phones-watchers = { $count } ser på
phones-send-away = Send bort
phones-seats = Plasser og telefoner
phones-scan-seat = Bare for { $name }
phones-scan-to-watch = Skann for å se på
phones-show-code = Vis koden
phones-call-stand-in = La en datamaskin spille
phones-to-phone = Telefon
phones-to-screen = Skjerm
phones-to-computer = Maskin
phones-release = Frigjør
phones-move-here = Spill på denne skjermen
phones-move-here-about = Ingen telefon får plassen til { $name }, og alle ved denne skjermen kan se på kortene.
phones-stop-about = Alle telefoner sendes bort. Spillet fortsetter på denne skjermen.
phones-host-again = Vær vert igjen
phones-host-again-about = Dette spillet ble spilt med telefoner. Vær vert igjen, så finner de plassene sine selv.
phones-host-again-note = Som vert åpner du bordet for nettverket denne maskinen er på nå.
phones-one-screen-note = På én skjerm spiller en datamaskin som var vikar, videre til du endrer det i pausemenyen.
phones-help-title = Har ingen kommet ennå?
phones-help-wifi = Telefonene må være på samme wifi som denne maskinen. Et gjestenett eller en VPN holder dem ofte adskilt.
phones-help-firewall = Har maskinen en brannmur, må Ludo få ta imot tilkoblinger.
phones-help-address = Denne maskinen har flere adresser. Prøv en annen.
phones-cannot-listen = Bordet kan ikke åpnes for telefoner: { $cause }

## Joining

join-title = Bli med ved et bord
join-about = Lim inn lenken til bordet, eller skriv adressen som verten viser.
join-go = Bli med
join-calling = Kobler til { $place } …
join-unreachable = { $place } svarer ikke. Prøver fortsatt …
join-local-network = Hvis det er på dette nettverket, slå på Ludo i Systeminnstillinger, under Personvern og sikkerhet, Lokalt nettverk.
join-name = Hva heter du?
join-sit = Sitt som { $colour }
join-watch = Bare se på
join-broken = Forbindelsen er brutt. Prøver igjen …
join-seat-free = En plass er ledig.
join-take-seat = Sett deg
join-stand-in = En datamaskin spiller for deg.
join-back = Jeg er tilbake
join-replaced = Plassen din er åpnet et annet sted.
join-play-here = Spill her
join-removed = Verten har fjernet deg fra bordet.
join-closed = Verten har stengt bordet.
join-lobby = Denne lenken går til en lobby. Åpne den i en nettleser, lag et bord, og bli med via bordets lenke.
join-refused = Verten slapp deg ikke inn.
join-garbled = Verten sendte noe som ikke kan vises. Den har kanskje en annen versjon av Ludo.

## Seats

seat-state-here = Her
seat-state-away = Borte
seat-state-stand-in = Vikar
seat-state-free = Ledig
seat-state-computer = Maskin
seat-waits-away = { $name } er borte.
seat-waits-soon = Blir de borte, kan en datamaskin spille for dem.
seat-waits-free = Ingen sitter på { $name }.
seat-call-stand-in = La en datamaskin spille for { $name }
seat-call-stand-in-about = Spillet venter ikke på denne plassen. Den som kommer senere, kan trenge en lenke fra bordets eier.
seat-timer = En maskin tar over om { $seconds } s
seat-free = Frigjør plassen
seat-free-about = { $name } mister plassen, og en annen enhet kan ta den.
seat-link-about = Denne lenken virker én gang, og gir plassen med kortene.
seat-give-up = Gi fra meg plassen
seat-give-up-about = En datamaskin spiller plassen din fra nå av, og du kan ikke ta den tilbake.
seat-rematch-asked = Klar for omkamp: { $names }
log-went-away = { $name } ble borte
    .you = Du ble borte
log-came-back = { $name } kom tilbake
    .you = Du kom tilbake
log-stand-in = En datamaskin er vikar for { $name }
    .you = En datamaskin er vikar for deg
log-taken-back = { $name } tok plassen tilbake
    .you = Du tok plassen tilbake
log-seat-taken = En ny enhet tok plassen til { $colour }
log-seat-freed = Plassen til { $colour } ble frigjort
log-seat-given-up = Plassen til { $colour } ble gitt til en datamaskin
log-seat-moved = Plassen til { $colour } ble flyttet til vertens skjerm
log-last-game = Rekkefølgen i forrige spill var { $names }
away-title = Mens du var borte
away-moves = { $count ->
    [0] En datamaskin var vikar for deg.
   *[other] En datamaskin gjorde { $count } trekk for deg.
}
away-hits = { $count ->
    [one] Den slo 1 brikke.
   *[other] Den slo { $count } brikker.
}
away-goals = { $count ->
    [one] Den fikk 1 brikke i mål.
   *[other] Den fikk { $count } brikker i mål.
}
away-played = Den spilte { $cards }.
away-given-up = Den ga fra seg { $cards }.
away-gained = Den fikk { $cards }.
