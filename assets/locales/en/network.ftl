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
denial-needs-seat-link = That seat holds secret cards. Ask the table’s owner for its own link.
denial-still-waiting = A computer can only stand in at a free seat, or for somebody who has been away for a while.
denial-not-owner = Only the table’s maker and the server’s owner can manage it.
denial-bad-table = That table cannot be made: { $cause }
denial-too-many-reactions = Wait a moment before the next reaction.
denial-no-such-rules = This server has no such rules.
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
phones-seats = Seats and phones
phones-scan-seat = For { $name } only
phones-scan-to-watch = Scan to watch
phones-show-code = Show the code
phones-call-stand-in = Let a computer play
phones-to-phone = Phone
phones-to-screen = Screen
phones-to-computer = Computer
phones-release = Free
phones-move-here = Play at this screen
phones-move-here-about = No phone will have the seat of { $name }, and anybody at this screen can look at its cards.
phones-stop-about = Every phone is sent away. The game goes on at this screen.
phones-host-again = Host again
phones-host-again-about = This game was played with phones. Host it again, and they return to their seats by themselves.
phones-host-again-note = Hosting opens the table to the network that this computer is on now.
phones-one-screen-note = On one screen, a computer that stood in for somebody plays on until you change that in the pause menu.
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
join-local-network = If it is on this network, turn Ludo on in System Settings, under Privacy & Security, Local Network.
join-name = What is your name?
join-sit = Sit as { $colour }
join-watch = Just watch
join-broken = The connection is lost. Trying again…
join-seat-free = A seat is free.
join-take-seat = Sit down
join-stand-in = A computer is playing for you.
join-back = I am back
join-replaced = Your seat has been opened elsewhere.
join-play-here = Play here
join-removed = The host has removed you from the table.
join-closed = The host has closed the table.
join-lobby = This link leads to a lobby. Open it in a browser, make a table, and join by the table’s link.
join-refused = The host did not let you in.
join-garbled = The host sent something that cannot be shown. It may have another version of Ludo.

## Seats

seat-state-here = Here
seat-state-away = Away
seat-state-stand-in = Stand-in
seat-state-free = Free seat
seat-state-computer = Computer
seat-waits-away = { $name } is away.
seat-waits-soon = If they stay away, a computer can play for them.
seat-waits-free = Nobody sits at { $name }.
seat-call-stand-in = Let a computer play for { $name }
seat-call-stand-in-about = The game does not wait for this seat. Whoever comes later may need a link from the table’s owner.
seat-timer = A computer takes over in { $seconds } s
seat-free = Free the seat
seat-free-about = { $name } loses the seat, and another device can take it.
seat-link-about = This link works once, and gives that seat with its cards.
seat-give-up = Give up my seat
seat-give-up-about = A computer plays your seat from now on, and you cannot take it back.
seat-rematch-asked = Ready for a rematch: { $names }
log-went-away = { $name } went away
    .you = You went away
log-came-back = { $name } came back
    .you = You came back
log-stand-in = A computer stands in for { $name }
    .you = A computer stands in for you
log-taken-back = { $name } took the seat back
    .you = You took your seat back
log-seat-taken = A new device took the seat of { $colour }
log-seat-freed = The seat of { $colour } was freed
log-seat-given-up = The seat of { $colour } was given to a computer
log-seat-moved = The seat of { $colour } moved to the host’s screen
log-last-game = The last game’s order was { $names }
away-title = While you were away
away-moves = { $count ->
    [0] A computer stood in for you.
    [one] A computer made 1 move for you.
   *[other] A computer made { $count } moves for you.
}
away-hits = { $count ->
    [one] It hit 1 piece.
   *[other] It hit { $count } pieces.
}
away-goals = { $count ->
    [one] It brought 1 piece to the goal.
   *[other] It brought { $count } pieces to the goal.
}
away-played = It played { $cards }.
away-given-up = It gave up { $cards }.
away-gained = It got { $cards }.
