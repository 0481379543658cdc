### Machine-made translation.

## The phone’s page

phone-calling = Leter etter bordet …
phone-reconnecting = Ingen kontakt med bordet. Prøver igjen …
phone-ask-code = Hva er koden til bordet?
phone-join = Gå til bordet
phone-try-again = Prøv igjen
phone-gone = Verten har stengt dette bordet. Åpner de et nytt, får det en ny kode.
phone-replaced = Åpnet et annet sted
phone-replaced-about = Plassen din spilles nå fra en annen fane eller telefon.
phone-play-here = Spill her
phone-removed = Verten har frigjort plassen din
phone-ask-name = Hva heter du?
phone-watch = Bare se på
phone-watching = Du ser på.
phone-watching-free-seat = Du ser på. Be bordets eier om lenken til den ledige plassen.
phone-take-seat = Sett deg
phone-change-seat = Bytt navn eller plass
phone-waiting = Venter på de andre
phone-waiting-for-host = Venter på verten
phone-code = Kode:
phone-you = Deg
phone-board = Brettet
phone-players = Spillerne
phone-hand = Kortene dine
phone-no-cards = Du har ingen kort.
phone-next = Neste valg
phone-wait = Vent!
phone-back = Jeg er tilbake
phone-log = Logg
phone-pieces = Brikker
phone-seats = Plasser
phone-each-card = Kort for kort
phone-last-table = Forrige bord
phone-gave-up = Ga fra seg plassen
phone-lobby = Bord
phone-new-table = Et nytt bord
phone-timer = Tid til et valg
phone-make = Lag bordet
phone-pass-on = Send denne lenken til spillerne.
phone-manage = Styr bordet
phone-close-table = Steng for nye
phone-open-table = Åpne for nye
phone-forget = Fjern det fra listen

phone-no-timer = Ingen tidsfrist
phone-timer-of = { $seconds } s til hvert valg
phone-release = Frigjør plassen: { $colour }
phone-sit = Spill som { $name }
phone-taken = { $colour } er opptatt
phone-you-win = Du vant!
phone-cup-gain = { $place } i dette spillet: +{ $points }
phone-you-both-win = Du og { $name } vant!
phone-move = Flytt
phone-only-move-coming = Ditt eneste trekk gjøres om et øyeblikk.
phone-only-move-or-card = Eller trykk på et kort.
phone-tap-or-hold = Trykk for å flytte, eller hold for å se først.
phone-tap-to-play = Trykk på den store knappen for å spille det.
phone-card-quoted = Kortet: «{ $line }»
phone-answer = { $card }!
phone-long-words = Speed-boost Cross-over Arres-tasjon Suge-kopp Skulder-press
phone-stand-in = En datamaskin spiller for deg til du er tilbake.
phone-cards = { $count } kort
phone-piece = { $name }: { $place }
phone-piece-why = { $name }: { $place } ({ $why })
phone-from-goal = { $steps } fra mål
phone-from-end = { $steps } fra enden av sluttpartiet
phone-place = { $place ->
    [rear] bakre soverom
    [front] fremre soverom
    [left] venstre soverom
    [right] høyre soverom
    [hall1] indre gang
    [hall2] ytre gang
    [prison] i fengsel
    [goal] i mål
    [yard] hjemme
   *[other] på banen
}

phone-threat-bomb = { $name } bomber deg!
phone-threat-arrest = { $name } arresterer deg!
phone-threat-theft = { $name } stjeler fra deg!
phone-threat-capture = { $name } slår deg ut!
phone-threat-other = { $name } er ute etter deg!

## Settings and reactions

phone-react = Reager
phone-settings = Innstillinger
phone-sound = Lyd
phone-sound-about = Bare for det alle kan se, så den røper ingen kort.
phone-reactions = Reaksjoner
phone-reactions-about = Se og hør de andre le, stønne og klappe. Trykk på ditt eget ansikt for å reagere.
phone-only-move = Flytt for meg
phone-only-move-about = Når det bare finnes ett trekk, gjøres det etter et øyeblikk. En berøring stopper det.
phone-laugh = Latter
phone-groan = Stønn
phone-applause = Applaus
phone-reacted = { $name }: { $reaction }

## The lobby

phone-read-rules = Les reglene
phone-share = Del lenken
phone-copied = Lenken er kopiert. Lim den inn i en melding til spillerne.
phone-which-game = Hvilket spill?
phone-who-plays = Hvem spiller?
phone-needs-person = Minst én plass må være til en person.
phone-add-seat = Legg til en plass
phone-needs-players = Dette spillet trenger { $count } spillere.
phone-length = Ca. { $minutes } min for { $players } spillere
phone-answer-time = Alle har { $seconds } s til å svare på et kort.
phone-person = En person
phone-person-about = Du, eller noen du sender lenken til.
phone-nobody = Ingen
phone-nobody-about = Denne fargen er ikke med.
phone-random-about = Har ingen plan. Passer for små barn.
phone-easy-about = Slår ut når den kan, men ser ingen fare. Passer til et første spill.
phone-medium-about = Holder seg unna deg, og går etter den som leder.
phone-hard-about = Har lært av mange spill, og gjør få feil.
phone-expert-about = Den sterkeste. Tenker flere kast fram.
phone-no-timer-about = Alle kan tenke så lenge de vil.
phone-timer-about = En datamaskin spiller for den som bruker lenger tid, til de er tilbake.
phone-table-waits = Venter på spillere
phone-table-begun = I gang
phone-table-over = Ferdig

## A table in the browser

browser-play = Spill
browser-game = Spill
browser-not-stored = Denne nettleseren kan ikke lagre. Du kan spille videre, og eksportere spillet fra menyen for å ta vare på det.
browser-open-elsewhere = Ludo er åpent i en annen fane, som har alle spillene dine.
browser-no-network = Det datamaskinene har lært om disse reglene, kunne ikke hentes. De spiller enklere, og det gis ingen tips.
browser-open-hands = De som deler denne skjermen, spiller med åpne kort.
browser-person-about = Noen ved denne skjermen, som kalles ved fargen.
browser-people-about = Med navn og ansikt huskes seirene og premiene dine.
browser-name-taken = Noen har det navnet allerede.
browser-export-about = En fil som Ludo åpner på en datamaskin eller i en annen nettleser.
browser-delete-mod-about = Disse reglene fjernes fra nettleseren. Lagrede spill beholder sine.
