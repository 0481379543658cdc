## Why a guest's message has changed nothing

denial-unreadable = Bu ileti okunamıyor: { $cause }
denial-version = Bu masa protokolün { $version }. sürümünü kullanıyor.
denial-no-hello = Önce merhaba de.
denial-unknown-invite = Bu bağlantıya ya da koda sahip bir masa yok.
denial-unknown-token = O koltuk artık senin değil.
denial-throttled = Çok fazla deneme. Bir dakika bekleyip yeniden dene.
denial-closed = Masa yeni gelenlere kapalı.
denial-full = Daha fazla izleyiciye yer yok.
denial-seat-taken = O koltuk boş değil.
denial-seated = Zaten bir koltuğun var.
denial-not-seated = Bu masada koltuğun yok.
denial-stale = O karar geçti.
denial-too-late = Çok geç! Kart elinde kalıyor.
denial-not-offered = Bu şimdi yapılamaz.
denial-bad-table = Bu masa kurulamıyor: { $cause }
denial-no-room = Sunucuda daha fazla masaya yer yok.
