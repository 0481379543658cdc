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
denial-needs-seat-link = O koltukta gizli kartlar var. Masanın sahibinden koltuğun kendi bağlantısını iste.
denial-still-waiting = Bilgisayar yalnızca boş bir koltukta ya da bir süredir uzakta olan birinin yerine oynayabilir.
denial-not-owner = Masayı yalnızca onu kuran kişi ve sunucunun sahibi yönetebilir.
denial-bad-table = Bu masa kurulamıyor: { $cause }
denial-too-many-reactions = Sonraki tepkiden önce biraz bekle.
denial-no-such-rules = Bu sunucuda böyle kurallar yok.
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
phones-seats = Koltuklar ve telefonlar
phones-scan-seat = Yalnızca { $name } için
phones-scan-to-watch = İzlemek için tara
phones-show-code = Kodu göster
phones-call-stand-in = Bilgisayar oynasın
phones-to-phone = Telefon
phones-to-screen = Ekran
phones-to-computer = Bilgisayar
phones-release = Boşalt
phones-move-here = Bu ekranda oyna
phones-move-here-about = { $name } artık telefondan oynanmaz ve bu ekrandaki herkes kartlarına bakabilir.
phones-stop-about = Bütün telefonlar masadan çıkarılır. Oyun bu ekranda sürer.
phones-host-again = Masayı yeniden aç
phones-host-again-about = Bu oyun telefonlarla oynanıyordu. Masayı yeniden açarsan koltuklarına kendiliğinden dönerler.
phones-host-again-note = Masa, bu bilgisayarın şu an bağlı olduğu ağa açılır.
phones-one-screen-note = Tek ekranda, birinin yerine oynayan bilgisayar, duraklatma menüsünden değiştirene kadar oynamayı sürdürür.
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
join-local-network = Bu ağdaysa Sistem Ayarları’nda Gizlilik ve Güvenlik, Yerel Ağ altında Ludo’yu aç.
join-name = Adın ne?
join-sit = { $colour } olarak otur
join-watch = Sadece izle
join-broken = Bağlantı koptu. Yeniden deneniyor…
join-seat-free = Boş bir koltuk var.
join-take-seat = Otur
join-stand-in = Senin yerine bir bilgisayar oynuyor.
join-back = Geri döndüm
join-replaced = Koltuğun başka bir yerde açıldı.
join-play-here = Burada oyna
join-removed = Ev sahibi seni masadan çıkardı.
join-closed = Ev sahibi masayı kapattı.
join-lobby = Bu bağlantı bir lobiye gidiyor. Tarayıcıda aç, bir masa kur ve masanın bağlantısıyla katıl.
join-refused = Ev sahibi seni içeri almadı.
join-garbled = Ev sahibi gösterilemeyen bir şey gönderdi. Ludo’nun başka bir sürümünü kullanıyor olabilir.

## Seats

seat-state-here = Burada
seat-state-away = Uzakta
seat-state-stand-in = Vekil
seat-state-free = Boş yer
seat-state-computer = Bilgisayar
seat-waits-away = { $name } uzakta.
seat-waits-soon = Dönmezse yerine bir bilgisayar oynayabilir.
seat-waits-free = { $name } koltuğunda kimse yok.
seat-call-stand-in = { $name } yerine bilgisayar oynasın
seat-call-stand-in-about = Oyun bu koltuğu beklemez. Sonradan gelen, masanın sahibinden bağlantı istemek zorunda kalabilir.
seat-timer = Bilgisayar { $seconds } sn sonra devralır
seat-free = Yeri boşalt
seat-free-about = { $name } yerini kaybeder ve başka bir cihaz oturabilir.
seat-link-about = Bu bağlantı bir kez çalışır ve koltuğu kartlarıyla birlikte verir.
seat-give-up = Yerimi bırak
seat-give-up-about = Bundan sonra yerine bilgisayar oynar ve yerini geri alamazsın.
seat-rematch-asked = Rövanşa hazır: { $names }
log-went-away = { $name } uzaklaştı
    .you = Uzaklaştın
log-came-back = { $name } geri döndü
    .you = Geri döndün
log-stand-in = { $name } yerine bilgisayar oynuyor
    .you = Senin yerine bilgisayar oynuyor
log-taken-back = { $name } yerini geri aldı
    .you = Yerini geri aldın
log-seat-taken = { $colour } koltuğuna yeni bir cihaz oturdu
log-seat-freed = { $colour } koltuğu boşaltıldı
log-seat-given-up = { $colour } koltuğu bilgisayara bırakıldı
log-seat-moved = { $colour } koltuğu ev sahibinin ekranına taşındı
log-last-game = Önceki oyunun sıralaması: { $names }
away-title = Sen yokken
away-moves = { $count ->
    [0] Senin yerine bilgisayar oynadı.
   *[other] Bilgisayar senin yerine { $count } hamle yaptı.
}
away-hits = { $count } taş vurdu.
away-goals = { $count } taşı hedefe ulaştırdı.
away-played = Oynadığı kartlar: { $cards }.
away-given-up = Elden çıkardığı kartlar: { $cards }.
away-gained = Aldığı kartlar: { $cards }.
