### Machine-made translation.

## Words that many screens share

list-and = { $first } og { $last }
list-or = { $first } eller { $last }
percent = { $number } %
decimal-mark = ,
seconds = { $count } s
place = { $place }.

back = Tilbake
cancel = Avbryt
close = Lukk
delete = Slett
delete-for-good = Slett for godt
dismiss = OK
read-rules = Les reglene
replay = Reprise
review = Analyse

## A colour is also the name of a player who has typed none.

colour-red = Rød
colour-green = Grønn
colour-yellow = Gul
colour-blue = Blå
colour-purple = Lilla
colour-orange = Oransje

seat-empty = Ledig
seat-human = Menneske
seat-machine = Datamaskin
seat-add = Legg til spiller
seat-grow = Legg til en plass. Brettet vokser.
seat-profile = Navn og ansikt
seat-computer = Datamaskin · { $level }
level-random = tilfeldig
level-easy = lett
level-medium = middels
level-hard = vanskelig
level-expert = ekspert
creature-name = { $who ->
    [bear] Brumle
    [rabbit] Spretten
    [cat] Klo
    [fox] Mikkel
    [robot] Tannhjul
   *[owl] Vismann
}
creature-style = { $who ->
    [bear] Snill. Gjør ingen noe hvis det kan unngås.
    [rabbit] Løper mot mål, og ser seg aldri tilbake.
    [cat] Jakter på brikkene dine, koste hva det vil.
    [fox] Spiller fornuftig, og sparer på kortene.
    [robot] Tar ingen sjanser som kan unngås.
   *[owl] Tenker lengst fram. Den store prøven.
}
creature-hat = { $who ->
    [bear] Topplue
    [rabbit] Racerhjelm
    [cat] Sjørøverhatt
    [fox] Røverhatt
    [robot] Propellcaps
   *[owl] Trollmannshatt
}
creature-die = { $who ->
    [bear] Honningterning
    [rabbit] Gulrotterning
    [cat] Katteterning
    [fox] Kobberterning
    [robot] Stålterning
   *[owl] Stjerneterning
}
creature-board = { $who ->
    [bear] Honninghiet
    [rabbit] Vårenga
    [cat] Hustakene
    [fox] Høstskogen
    [robot] Verkstedet
   *[owl] Nattbiblioteket
}
creature-starts = { $who ->
    [bear] Å, jeg først?
    [rabbit] Ta meg igjen!
    [cat] Her kommer jeg.
    [fox] Ingen hast.
    [robot] Starter opp.
   *[owl] La oss begynne.
}
creature-hits = { $who ->
    [bear] Å nei, unnskyld!
    [rabbit] Oi, flytt deg!
    [cat] Tok deg!
    [fox] Ikke personlig.
    [robot] Som beregnet.
   *[owl] Det så jeg komme.
}
creature-is-hit = { $who ->
    [bear] Da tar jeg en lur.
    [rabbit] Jeg kommer igjen!
    [cat] Fint sprang!
    [fox] Godt spilt.
    [robot] Regner på nytt.
   *[owl] Klokt gjort.
}
creature-finishes = { $who ->
    [bear] Klem til alle!
    [rabbit] For et løp!
    [cat] Mjau.
    [fox] Verdt å vente på.
    [robot] Oppdrag utført.
   *[owl] Et godt spill.
}

## The name that comes with a face, for somebody who types none.

face-curls = Krølle
face-cap = Caps
face-plaits = Flette
face-quiff = Sveis
face-bob = Lugg
face-beard = Skjegg
face-scarf = Solstråle
face-granny = Bestemor
face-cat = Pus
face-fox = Rev
face-owl = Ugle
face-bear = Bamse
face-rabbit = Kanin
face-robot = Robot

## When there can be no window

start-no-display = Ludo kan ikke åpne vinduet sitt, fordi det ikke finner noen skjerm.
start-no-graphics = Ludo kan ikke tegne, fordi det ikke finner noen grafikkdriver for Vulkan, Metal, DirectX 12 eller OpenGL.
start-failed = Ludo kan ikke åpne vinduet sitt: { $cause }
failure-graphics-lost = Ludo må lukkes fordi grafikken har sluttet å virke. Spill lagres underveis: start Ludo på nytt og velg «Fortsett».
failure-bug = Noe har gått galt i Ludo. Spill lagres underveis: start Ludo på nytt og velg «Fortsett».
failure-log = Hvis du melder fra om dette, legg ved loggen: { $path }

## Notes about files

notice-unreadable = En fil kan ikke leses. Den blir liggende som den er.
notice-not-playable = Denne filen er verken et lagret spill eller regler som kan spilles.
notice-set-aside = En fil kan ikke leses, så Ludo bruker en ny ved siden av. Rett den for å få den tilbake, eller slett den.
notice-partly-opened = Den uskadde delen av spillet er åpnet. Filen blir liggende som den er.
notice-unwritable = Ludo får ikke lagret. Du kan spille videre, og det som er lagret fra før, er trygt.
notice-unsaved = Den siste delen av spillet kunne ikke lagres.
notice-rules-changed = Filen med disse reglene er endret. Dette spillet beholder reglene det begynte med.
notice-rules-broken = Filen med disse reglene har en feil. Dette spillet beholder reglene det begynte med.
notice-teams-need-all = Disse reglene spilles i par, så de trenger fire eller seks spillere.
notice-copied = Stillingen er kopiert til utklippstavlen.
restart-with-new-rules = Start på nytt med de nye reglene
