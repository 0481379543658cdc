### Machine-made translation.

## Words that many screens share

list-and = { $first } ve { $last }
list-or = { $first } ya da { $last }
percent = %{ $number }
decimal-mark = ,
seconds = { $count } sn
place = { $place }.

back = Geri
cancel = İptal
close = Kapat
delete = Sil
delete-for-good = Kalıcı olarak sil
dismiss = Tamam
read-rules = Kuralları oku
replay = Tekrar izle
review = Analiz

## A colour is also the name of a player who has typed none.

colour-red = Kırmızı
colour-green = Yeşil
colour-yellow = Sarı
colour-blue = Mavi
colour-purple = Mor
colour-orange = Turuncu

seat-empty = Boş
seat-human = İnsan
seat-machine = Bilgisayar
seat-add = Oyuncu ekle
seat-grow = Koltuk ekle. Tahta büyür.
seat-profile = Ad ve yüz
seat-computer = Bilgisayar · { $level }
level-random = rastgele
level-easy = kolay
level-medium = orta
level-hard = zor
level-expert = uzman
creature-name = { $who ->
    [bear] Tombik
    [rabbit] Zıpzıp
    [cat] Pençe
    [fox] Kurnaz
    [robot] Dişli
   *[owl] Bilge
}
creature-style = { $who ->
    [bear] Naziktir. Başka yolu varsa kimseyi üzmez.
    [rabbit] Hedefe koşar, arkasına hiç bakmaz.
    [cat] Ne pahasına olursa olsun piyonlarını avlar.
    [fox] Akıllıca oynar, kartlarını sonraya saklar.
    [robot] Kaçınabileceği hiçbir riske girmez.
   *[owl] En ileriyi o düşünür. Asıl sınav.
}
creature-hat = { $who ->
    [bear] Ponponlu bere
    [rabbit] Yarış kaskı
    [cat] Korsan şapkası
    [fox] Okçu şapkası
    [robot] Pervaneli şapka
   *[owl] Büyücü şapkası
}
creature-die = { $who ->
    [bear] Bal zarı
    [rabbit] Havuç zarı
    [cat] Kara kedi zarı
    [fox] Bakır zar
    [robot] Çelik zar
   *[owl] Yıldızlı zar
}
creature-board = { $who ->
    [bear] Ballı in
    [rabbit] Bahar çayırı
    [cat] Çatılar
    [fox] Güz ormanı
    [robot] Atölye
   *[owl] Mehtaplı kütüphane
}
creature-starts = { $who ->
    [bear] Aa, önce ben mi?
    [rabbit] Yakala beni!
    [cat] Geliyorum.
    [fox] Acelem yok.
    [robot] Açılıyorum.
   *[owl] Başlayalım.
}
creature-hits = { $who ->
    [bear] Eyvah, özür dilerim!
    [rabbit] Hop, yol verin!
    [cat] Yakaladım!
    [fox] Kişisel değil.
    [robot] Hesapladığım gibi.
   *[owl] Bunu görmüştüm.
}
creature-is-hit = { $who ->
    [bear] Biraz kestireyim.
    [rabbit] Geri döneceğim!
    [cat] Güzel atıldın!
    [fox] İyi oynadın.
    [robot] Yeniden hesaplıyorum.
   *[owl] Bilgece.
}
creature-finishes = { $who ->
    [bear] Herkese sarılırım!
    [rabbit] Ne yarıştı!
    [cat] Mırr.
    [fox] Beklemeye değdi.
    [robot] Görev tamam.
   *[owl] Güzel oyundu.
}

## The name that comes with a face, for somebody who types none.

face-curls = Kıvırcık
face-cap = Şapkalı
face-plaits = Örgülü
face-quiff = Perçemli
face-bob = Kâküllü
face-beard = Sakallı
face-scarf = Güneş
face-granny = Nine
face-cat = Kedi
face-fox = Tilki
face-owl = Baykuş
face-bear = Ayıcık
face-rabbit = Tavşan
face-robot = Robot

## When there can be no window

start-no-display = Ludo, ekran bulamadığı için penceresini açamıyor.
start-no-graphics = Ludo; Vulkan, Metal, DirectX 12 ya da OpenGL için grafik sürücüsü bulamadığından çizim yapamıyor.
start-failed = Ludo penceresini açamıyor: { $cause }
failure-graphics-lost = Grafikler çalışmayı durdurduğu için Ludo kapanmak zorunda. Oyunlar oynandıkça kaydedilir: Ludo’yu yeniden başlat ve “Devam et”i seç.
failure-bug = Ludo’da bir şeyler ters gitti. Oyunlar oynandıkça kaydedilir: Ludo’yu yeniden başlat ve “Devam et”i seç.
failure-log = Bunu bildirirsen lütfen günlüğü de gönder: { $path }

## Notes about files

notice-unreadable = Bir dosya okunamıyor. Dosya olduğu gibi bırakıldı.
notice-not-playable = Bu dosya ne kayıtlı bir oyun ne de oynanabilir bir kural dosyası.
notice-set-aside = Bir dosya okunamıyor; Ludo onun yanında yeni bir dosya kullanıyor. Geri almak için dosyayı düzelt ya da sil.
notice-partly-opened = Bu oyunun sağlam kısmı açıldı. Dosyası olduğu gibi bırakıldı.
notice-unwritable = Ludo kayıt yapamıyor. Oynamaya devam edebilirsin; önceki kayıtlar güvende.
notice-unsaved = Oyunun son bölümü kaydedilemedi.
notice-rules-changed = Bu kuralların dosyası değişti. Bu oyun, başladığı kurallarla sürüyor.
notice-rules-broken = Bu kuralların dosyasında hata var. Bu oyun, başladığı kurallarla sürüyor.
notice-teams-need-all = Bu kurallar eşli oynanır; dört ya da altı oyuncu gerekir.
notice-copied = Konum panoya kopyalandı.
restart-with-new-rules = Yeni kurallarla baştan başla
