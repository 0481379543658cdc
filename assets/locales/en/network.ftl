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
