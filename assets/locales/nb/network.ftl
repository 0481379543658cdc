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
denial-bad-table = Det bordet kan ikke lages: { $cause }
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
phones-free = Venter på en telefon …
phones-awake = På telefon
phones-asleep = Telefonen sover
phones-here = På denne skjermen
phones-stand-in = En datamaskin er vikar
phones-to-phone = Spill på en telefon
phones-to-screen = Spill på denne skjermen
phones-to-computer = La en datamaskin spille
phones-release = Fjern denne telefonen, og gjør plassen ledig for en ny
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
join-name = Hva heter du?
join-sit = Sitt som { $colour }
join-watch = Bare se på
join-broken = Forbindelsen er brutt. Prøver igjen …
join-seat-free = En plass er ledig.
join-take-seat = Sett deg
join-stand-in = En datamaskin spiller for deg.
join-back = Jeg er tilbake
join-waiting = Venter på at { $names } setter seg.
join-rematch-asked = Venter på at de andre ber om omkamp.
join-replaced = Plassen din er åpnet et annet sted.
join-play-here = Spill her
join-removed = Verten har fjernet deg fra bordet.
join-closed = Verten har stengt bordet.
join-lobby = Denne lenken går til en lobby. Åpne den i en nettleser, lag et bord, og bli med via bordets lenke.
join-refused = Verten slapp deg ikke inn.
join-garbled = Verten sendte noe som ikke kan vises. Den har kanskje en annen versjon av Ludo.
