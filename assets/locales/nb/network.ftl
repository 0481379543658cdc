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
