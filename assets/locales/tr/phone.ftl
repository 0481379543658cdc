### Machine-made translation.

## The phone’s page

phone-calling = Masa aranıyor…
phone-reconnecting = Masayla bağlantı yok. Yeniden deneniyor…
phone-ask-code = Masanın kodu ne?
phone-join = Masaya git
phone-try-again = Yeniden dene
phone-gone = Ev sahibi bu masayı kapattı. Yenisini açarsa kodu da yeni olur.
phone-replaced = Başka yerde açıldı
phone-replaced-about = Yerin artık başka bir sekmeden ya da telefondan oynanıyor.
phone-play-here = Burada oyna
phone-removed = Ev sahibi yerini boşalttı
phone-ask-name = Adın ne?
phone-watch = Sadece izle
phone-watching = İzliyorsun.
phone-watching-free-seat = İzliyorsun. Boş yerin bağlantısını masanın sahibinden iste.
phone-take-seat = Masaya otur
phone-change-seat = Adını ya da yerini değiştir
phone-waiting = Diğerleri bekleniyor
phone-waiting-for-host = Ev sahibi bekleniyor
phone-code = Kod:
phone-you = Sen
phone-board = Tahta
phone-players = Oyuncular
phone-hand = Kartların
phone-no-cards = Hiç kartın yok.
phone-next = Sonraki seçenek
phone-wait = Bekle!
phone-back = Geri döndüm
phone-log = Günlük
phone-pieces = Piyonlar
phone-seats = Yerler
phone-each-card = Tek tek kartlar
phone-last-table = Son masa
phone-gave-up = Yerini bıraktı
phone-lobby = Masalar
phone-new-table = Yeni masa
phone-timer = Karar süresi
phone-make = Masayı kur
phone-pass-on = Bu bağlantıyı oyunculara gönder.
phone-manage = Masayı yönet
phone-close-table = Yeni gelenlere kapat
phone-open-table = Yeni gelenlere aç
phone-forget = Bu listeden çıkar

phone-no-timer = Süre sınırı yok
phone-timer-of = Her karar için { $seconds } sn
phone-release = Yeri boşalt: { $colour }
phone-sit = { $name } olarak otur
phone-taken = { $colour } dolu
phone-you-win = Kazandın!
phone-cup-gain = Bu oyunda { $place }: +{ $points }
phone-you-both-win = Sen ve { $name } kazandınız!
phone-move = İlerlet
phone-only-move-coming = Tek hamlen birazdan yapılacak.
phone-only-move-or-card = Ya da bir karta dokun.
phone-tap-or-hold = İlerletmek için dokun, önce görmek için basılı tut.
phone-tap-to-play = Oynamak için büyük düğmeye dokun.
phone-card-quoted = Kart: “{ $line }”
phone-answer = { $card }!
phone-long-words = Tutuk-lama Kes-tirme
phone-stand-in = Sen dönene kadar yerine bilgisayar oynuyor.
phone-cards = { $count } kart
phone-piece = { $name }: { $place }
phone-piece-why = { $name }: { $place } ({ $why })
phone-from-goal = hedefe { $steps } kare
phone-from-end = yolun sonuna { $steps } kare
phone-place = { $place ->
    [rear] arka yatak odası
    [front] ön yatak odası
    [left] sol yatak odası
    [right] sağ yatak odası
    [hall1] iç koridor
    [hall2] dış koridor
    [prison] hapiste
    [goal] hedefte
    [yard] evde
   *[other] yolda
}

phone-threat-bomb = { $name } seni bombalıyor!
phone-threat-arrest = { $name } seni tutukluyor!
phone-threat-theft = { $name } kartını çalıyor!
phone-threat-capture = { $name } seni kırıyor!
phone-threat-other = { $name } peşinde!

## Settings and reactions

phone-react = Tepki ver
phone-settings = Ayarlar
phone-sound = Ses
phone-sound-about = Yalnızca herkesin gördükleri için çalar, kartlarını ele vermez.
phone-reactions = Tepkiler
phone-reactions-about = Diğerlerinin gülmesini, inlemesini ve alkışını gör ve duy. Tepki vermek için kendi yüzüne dokun.
phone-only-move = Benim yerime ilerlet
phone-only-move-about = Tek bir hamle varsa kısa süre sonra yapılır. Herhangi bir dokunuş bunu durdurur.
phone-laugh = Kahkaha
phone-groan = İnleme
phone-applause = Alkış
phone-reacted = { $name }: { $reaction }

## The lobby

phone-read-rules = Kuralları oku
phone-share = Bağlantıyı paylaş
phone-copied = Bağlantı kopyalandı. Oyunculara bir mesajla gönder.
phone-which-game = Hangi oyun?
phone-who-plays = Kimler oynuyor?
phone-needs-person = En az bir yer bir kişiye ayrılmalı.
phone-add-seat = Koltuk ekle
phone-needs-players = Bu oyun için { $count } oyuncu gerekir.
phone-length = { $players } oyuncuyla yaklaşık { $minutes } dk
phone-answer-time = Bir karta yanıt vermek için herkesin { $seconds } sn süresi var.
phone-person = Bir kişi
phone-person-about = Sen ya da bağlantıyı gönderdiğin biri.
phone-nobody = Hiç kimse
phone-nobody-about = Bu renk oynamaz.
phone-random-about = Hiçbir planı yoktur. Küçük çocuklar için uygundur.
phone-easy-about = Fırsat bulunca kırar ama tehlikeyi görmez. İlk oyun için uygundur.
phone-medium-about = Senden uzak durur ve öndekine saldırır.
phone-hard-about = Pek çok oyundan ders almıştır, az hata yapar.
phone-expert-about = En güçlüsü. Birkaç atış sonrasını düşünür.
phone-no-timer-about = Herkes istediği kadar düşünebilir.
phone-timer-about = Daha uzun düşünenin yerine, o dönene kadar bilgisayar oynar.
phone-table-waits = Oyuncular bekleniyor
phone-table-begun = Sürüyor
phone-table-over = Bitti

## A table in the browser

browser-play = Oyna
browser-game = Oyun
browser-not-stored = Bu tarayıcı kaydedemiyor. Oynamaya devam edebilir, oyunu saklamak için menüden dışa aktarabilirsin.
browser-open-elsewhere = Ludo başka bir sekmede açık; bütün oyunların orada.
browser-no-network = Bilgisayarların bu kurallar hakkında öğrendikleri indirilemedi. Daha basit oynayacaklar ve ipucu olmayacak.
browser-open-hands = Bu ekranı paylaşanlar açık elle oynar.
browser-person-about = Bu ekranda, rengiyle anılan biri.
browser-people-about = Bir ad ve yüzle galibiyetlerin ve ödüllerin hatırlanır.
browser-name-taken = Bu ad zaten başkasında.
browser-export-about = Ludo’nun masaüstünde ya da başka bir tarayıcıda açtığı bir dosya.
browser-delete-mod-about = Bu kurallar tarayıcıdan kaldırılır. Kayıtlı oyunlar kendi kurallarını korur.
