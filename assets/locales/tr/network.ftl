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

## Hosting

phones-title = Telefonlarla oyna
phones-one-screen = Tek ekranda oyna
phones-scan = Tara, otur, oyna
phones-type = ya da bunu bir tarayıcıya yaz
phones-copy = Bağlantıyı kopyala
phones-other-address = Başka adres
phones-play = Oyna
phones-play-anyway = Şimdi oyna
phones-stop = Masayı kapat
phones-free-seats = Hiçbir telefonun almadığı koltuklar bu ekranda oynanır.
phones-closed = Yeni gelenlere kapalı
phones-watchers = { $count } kişi izliyor
phones-send-away = Gönder
phones-free = Telefon bekleniyor…
phones-awake = Telefonda
phones-asleep = Telefon uykuda
phones-here = Bu ekranda
phones-stand-in = Yerine bilgisayar oynuyor
phones-to-phone = Telefonda oyna
phones-to-screen = Bu ekranda oyna
phones-to-computer = Bilgisayar oynasın
phones-release = Bu telefonu çıkar ve koltuğu yenisi için boşalt
phones-help-title = Henüz kimse gelmedi mi?
phones-help-wifi = Telefonlar bu bilgisayarla aynı Wi-Fi ağında olmalı. Misafir ağı ya da VPN çoğu zaman onları ayırır.
phones-help-firewall = Bu bilgisayarda güvenlik duvarı varsa Ludo’nun bağlantı kabul etmesine izin ver.
phones-help-address = Bu bilgisayarın birkaç adresi var. Başka birini dene.
phones-cannot-listen = Masa telefonlara açılamıyor: { $cause }

## Joining

join-title = Bir masaya katıl
join-about = Masanın bağlantısını yapıştır ya da ev sahibinin gösterdiği adresi yaz.
join-go = Katıl
join-calling = { $place } aranıyor…
join-unreachable = { $place } yanıt vermiyor. Denemeye devam ediliyor…
join-name = Adın ne?
join-sit = { $colour } olarak otur
join-watch = Sadece izle
join-broken = Bağlantı koptu. Yeniden deneniyor…
join-seat-free = Boş bir koltuk var.
join-take-seat = Otur
join-stand-in = Senin yerine bir bilgisayar oynuyor.
join-back = Geri döndüm
join-waiting = Oturması beklenenler: { $names }.
join-rematch-asked = Diğerlerinin rövanş istemesi bekleniyor.
join-replaced = Koltuğun başka bir yerde açıldı.
join-play-here = Burada oyna
join-removed = Ev sahibi seni masadan çıkardı.
join-closed = Ev sahibi masayı kapattı.
join-lobby = Bu bağlantı bir lobiye gidiyor. Tarayıcıda aç, bir masa kur ve masanın bağlantısıyla katıl.
join-refused = Ev sahibi seni içeri almadı.
join-garbled = Ev sahibi gösterilemeyen bir şey gönderdi. Ludo’nun başka bir sürümünü kullanıyor olabilir.
