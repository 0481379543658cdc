## Why a guest's message has changed nothing

denial-unreadable = That message cannot be read: { $cause }
denial-version = This table speaks version { $version } of the protocol.
denial-no-hello = Say hello first.
denial-unknown-invite = No table has that link or code.
denial-unknown-token = That seat is no longer yours.
denial-throttled = Too many tries. Wait a minute, and try again.
denial-closed = The table is closed to newcomers.
denial-full = There is no room for more watchers.
denial-seat-taken = That seat is not free.
denial-seated = You already have a seat.
denial-not-seated = You have no seat at this table.
denial-stale = That decision is over.
denial-too-late = Too late! The card stays in your hand.
denial-not-offered = That cannot be done now.
denial-bad-table = That table cannot be made: { $cause }
denial-no-room = The server has no room for more tables.

## Hosting

phones-title = Play with phones
phones-one-screen = Play on one screen
phones-scan = Scan, sit, play
phones-type = or type this in a browser
phones-copy = Copy link
phones-other-address = Other address
phones-play = Play
phones-play-anyway = Play now
phones-stop = Stop hosting
phones-free-seats = Seats that no phone has taken are played at this screen.
phones-closed = Closed to newcomers
phones-watchers = { $count } watching
phones-send-away = Send away
phones-free = Waiting for a phone…
phones-awake = On a phone
phones-asleep = Phone is asleep
phones-here = At this screen
phones-stand-in = A computer stands in
phones-to-phone = Play on a phone
phones-to-screen = Play at this screen
phones-to-computer = Let a computer play
phones-release = Remove this phone, and free the seat for a new one
phones-help-title = Nobody has come yet?
phones-help-wifi = Phones must be on the same Wi-Fi as this computer. A guest network or a VPN often keeps them apart.
phones-help-firewall = If this computer has a firewall, let Ludo accept connections.
phones-help-address = This computer has several addresses. Try another.
phones-cannot-listen = The table cannot be opened to phones: { $cause }

## Joining

join-title = Join a table
join-about = Paste the table’s link, or type the address that its host shows.
join-go = Join
join-calling = Calling { $place }…
join-unreachable = { $place } does not answer. Still trying…
join-name = What is your name?
join-sit = Sit as { $colour }
join-watch = Just watch
join-broken = The connection is lost. Trying again…
join-seat-free = A seat is free.
join-take-seat = Sit down
join-stand-in = A computer is playing for you.
join-back = I am back
join-waiting = Waiting for { $names } to sit down.
join-rematch-asked = Waiting for the others to ask for a rematch.
join-replaced = Your seat has been opened elsewhere.
join-play-here = Play here
join-removed = The host has removed you from the table.
join-closed = The host has closed the table.
join-lobby = This link leads to a lobby. Open it in a browser, make a table, and join by the table’s link.
join-refused = The host did not let you in.
join-garbled = The host sent something that cannot be shown. It may have another version of Ludo.
