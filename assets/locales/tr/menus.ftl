### Machine-made translation.

## The title screen

tagline = Klasik, Extreme ve ailenin kendi kuralları
menu-continue = Devam et
menu-new = Yeni oyun
menu-learn = Oynamayı öğren
menu-saves = Kayıtlı oyunlar
menu-statistics = İstatistikler
menu-open = Dosya aç…
open-title = Kayıtlı bir oyun, kural dosyası ya da mod aç
menu-settings = Ayarlar
menu-quit = Çıkış

## The set-up

setup-too-few = Oyun için en az iki oyuncu gerekir.
setup-start = Oyunu başlat
setup-more-rules = Başka kurallar
setup-sets = { $count } kural seti
setup-minutes = yaklaşık { $minutes } dk
setup-pieces = Herkese { $count } piyon
setup-shorten = { $count } piyonla { $minutes } dakikaya indir
setup-undo = Geri alma: { $mode }
house-rules = Ev kuralları
house-rules-about = Ailenizin oynadığı gibi oynamak için bir kuralı ya da desteyi değiştirin.
house-rules-in-play = Yeni ev kuralları sonraki oyundan itibaren geçerlidir. Bu oyun kaydedilir ve sürdürülebilir.
profile-title = { $colour } kim oynuyor?
profile-name = Adın
profile-about = Bir dahaki sefere tek tıkla oturursun. Oyunların istatistiklere sayılır.
profile-forget = Bu kişiyi unut
profile-rename = Adı değiştir
profile-new = Yeni oyuncu
profile-add = Kişi ekle
profile-renaming = "Adı değiştir" { $name } adlı oyuncunun kazandığı her şeyi korur. "Yeni oyuncu" onu olduğu gibi bırakır.
profile-nameless = Bir ad yaz, yoksa adın { $name } olur.
profile-forget-title = { $name } unutulsun mu?
profile-forget-about = Yüz, yardım ve ödül seçimi silinir. İstatistikler ve kupalar adla birlikte geri gelir.
profile-who = Kim oynuyor?
profile-help = Ek yardım
profile-prizes = Ödüller
profile-hat = Şapka
profile-die = Zar
profile-board = Tahta
profile-usual = Her zamanki
profile-locked = Bunu kazanmak için şu rakibi yen: { $name }.
profile-prizes-about = Yendiğin her rakip sana bir şapka, bir zar ve bir tahta verir. Masadaki herkes onları görür.
help-about = Sonraki oyunundan itibaren geçerlidir. Diğerleri yardım aldığını görür; zarlar herkes için aynıdır.
help-is-on = Yardım: { $kinds }
help-more-time = Daha çok süre
help-more-time-about = Bir karta ya da hamleye yanıt vermek için iki kat süre.
help-hints = İpuçları
help-hints-about = İyi bir seçenek her zaman işaretlidir.
help-open-hand = Açık el
help-open-hand-about = Ortak ekranda kartların herkesin göreceği şekilde açık durur.
help-head-start = Avans
help-head-start-about = Piyonlarından biri daha yolda başlar.
welcome-title = Hoş geldin! Kim oynuyor?
welcome-about = Adını yaz ve bir yüz seç. Diğerleri her oyundan önce katılabilir.
welcome-next = İleri
welcome-not-now = Şimdi değil
welcome-ask = Daha önce Ludo oynadın mı?
welcome-learn = Hayır, göster
welcome-learn-cards = Evet, ama kartla değil
welcome-play = Evet, oynayalım
welcome-lesson = Kısa bir ders
setup-phones-are-best = Gizli kartlarla oynamanın en iyi yolu telefonlardır.
setup-rival = Hangi rakip oynasın: { $colour }?
setup-no-rival = Sıradan bilgisayar
undo-off = Kapalı
undo-off-about = Yapılan seçim geri alınmaz.
undo-fair = Adil
undo-fair-about = Yanlış bir tıklamayı geri alabilirsin ama atışı, çekilen kartı ya da verilen karşılığı alamazsın.
undo-free = Serbest
undo-free-about = İstediğin kadar geri git. Aynı zarlar yeniden gelir ve oyun istatistiklere katılmaz.

## The pause menu

pause-title = Mola
pause-resume = Masaya dön
pause-result = Sonucu göster
pause-back-to-game = Oyuna dön
pause-copy = Konumu kopyala
pause-show-hand = Elimi açık koy
pause-finish = Şimdi bitir
pause-finish-about = Oyun burada biter. Oyuncular önce hedefteki piyon sayısına, sonra ne kadar ilerlediklerine göre sıralanır.
pause-finish-no-trophy = Önde olmak rakibi yenmez ve ödül kazandırmaz. Bunun için yarışı bitirmelisin.
pause-save-and-leave = Kaydet ve çık
pause-leave = Ana menü

skip = Sonuca geç

## The result

result-wins = { $name } kazandı!
result-win-together = { $names } kazandı!
result-board = Tahtayı gör
result-rematch = Rövanş
result-in-goal = { $count } piyon hedefte
result-in-lane = { $count } piyon bitiş yolunda
result-tonight = Bu akşam { $count } galibiyet
award-ruthless = En acımasız
award-ruthless-for = { $count } piyonu eve yolladı
award-unlucky = En şanssız
award-unlucky-for = { $count } kez eve yollandı
award-thief = Usta hırsız
award-thief-for = { $count } kart çaldı
award-naysayer = Oyunbozan
award-naysayer-for = { $count } kez Olmaz dedi
award-sixes = Altın el
award-sixes-for = { $count } kez altı attı
award-stuck = En sabırlı
award-stuck-for = { $count } zarı kullanamadı
award-traveller = Gezgin
award-traveller-for = { $count } kare gitti
award-good-sport = Centilmen oyuncu

## Lessons

learn-classic = Oynayarak öğren
learn-extreme = Kural kural Extreme Ludo
learn-cards = Kart kart
learn-all = Bütün dersler
learn-again = Bir daha
learn-next = Sonraki ders
learn-real-game = Gerçek bir oyun oyna

## Saved games and statistics

saves-none = Her oyun, sen oynarken buraya kaydedilir. Henüz kayıtlı oyun yok.
saves-unfinished = bitmedi
saves-open = Aç
saves-export = Dışa aktar
saves-more = Eski oyunları göster
saves-delete-title = Bu oyun silinsin mi?
saves-exported = Oyun şuraya aktarıldı: { $path }
saves-not-exported = Klasör seçilmedi. Oyunun kendi dosyası: { $path }

statistics-more = Daha fazla oyuncu göster
statistics-about = Oyunu kurarken bir ad ve yüz seç; bitirdiğin oyunlar burada sayılır.
statistics-games = { $count ->
   *[other] oyun
}
statistics-wins = { $count ->
   *[other] galibiyet
}
statistics-cups = { $count ->
   *[other] kupa
}
statistics-captures = { $count ->
   *[other] kırılan taş
}
statistics-duels = Kim kimi yeniyor
statistics-dice = Zarlar
statistics-fair = Çizgi hilesiz bir zarı gösterir: her yüz yaklaşık { $fair } kez gelir; bu sayı 20 durumun 19’unda { $low } ile { $high } arasında kalır.

## Settings

settings-play = Oyun ve ses
settings-look = Görünüm ve dil
setting-speed = Hız
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-instant = Anında
setting-auto-roll = Zarı benim yerime at
setting-auto-roll-about = Yapacak başka bir şey olmadığında.
setting-auto-move = Zorunlu hamleleri benim yerime yap
setting-auto-move-about = Yalnızca tek hamle mümkün olduğunda.
setting-real-dice = Gerçek zar
setting-real-dice-about = Oyuncular kendi zarlarını atar ve gelen sayıyı girer.
setting-chances = Kazanma şansını göster
setting-chances-about = Birden çok insan oynarken yalnızca herkesin görebildiklerine dayanır.
setting-volume = Ses düzeyi
setting-mute = Sesi kapat
setting-reactions = Tepkiler
setting-reactions-about = Telefondakilerin gülmesini, inlemesini ve alkışlamasını gör ve duy.
setting-language = Dil
language-system = Sistem dili
setting-theme = Tema
setting-theme-about = Kazandığın bir tahta önce gelir. Profilinde Ödüller altından seçilir.
theme-dark = Taş ve çuha
theme-light = Karton ve keten
theme-wood = Ahşap
setting-flat-view = Düz tahta
setting-flat-view-about = Tahtayı tam yukarıdan gör.
setting-text-scale = Yazı boyutu
setting-colour-blind = Renk körlüğü paleti
setting-colour-blind-about = Açıklığı koyuluğu da birbirinden farklı renkler.
setting-reduced-motion = Daha az hareket
setting-reduced-motion-about = Yuvarlanma, zıplama, uçan kartlar ve konfeti olmaz.
setting-full-screen = Tam ekran
setting-open-hands = Açık kartlar
setting-open-hands-about = Herkes bütün kartları görür. Çocuklar ve yeni öğrenenler için iyidir.
setting-stops = Karşılık vermem için dur
setting-stops-about = Kartların açıkken ve elinde Olmaz varken.
stops-never = Hiçbir zaman
stops-what-matters = Önemliyse
stops-always = Her zaman
setting-ring = Zile basma süresi
setting-ring-about = Başka bir oyuncuya zarar veren ya da hedefe varabilecek şeyler için.
ring-until-confirmed = Onaylanana kadar
setting-move-window = Diğer her şey için zil süresi
setting-move-window-about = Hız ne olursa olsun en az bu kadar.
setting-buzzers-about = Tuşunu değiştirmek istediğin rengi seç.
setting-buzzers-press = { $colour } için yeni tuşa bas. H, rakamlar ve oyunun kullandığı diğer tuşlar seçilemez.

## The list of keys

keys = Tuşlar
keys-confirm = Boşluk ya da Enter
keys-confirm-about = Zarı atar ya da odaktaki seçeneği seçer.
keys-arrows = Ok tuşları ve Tab
keys-arrows-about = Odağı taşır. Tekrar izlerken oyunda adım adım gezdirir. Page Up ve Page Down, bunun gibi sayfaları kaydırır.
keys-digits = 1–9
keys-digits-about = Kart seçer. Kartların gizliyken zile bastıysan 1 Olmaz, 2 ise Asla Olmaz demektir.
keys-backward = Shift + Boşluk
keys-backward-about = Kurallar izin veriyorsa zarı geriye atar.
keys-escape = Esc
keys-escape-about = Seçimden vazgeçer ya da menüyü açar.
keys-buzzers = Ziller
keys-buzzers-about = Her insanın, yerinde gösterilen bir tuşu var. Olmaz demek için iki kez bas. Kartlarını görmek için basılı tut ya da altındaki göze tıkla.
keys-look = H
keys-look-about = Beklenen oyuncunun, tuşa basılı tutmadan kartlarına bakmasını sağlar.
keys-tools = F1, F2, Backspace ve F11
keys-tools-about = Kurallar, ipucu, geri alma ve tam ekran.
keys-gamepad = Oyun kumandaları
keys-gamepad-about = Yön tuşları ya da sol çubuk odağı taşır. Alt düğme seçer, sağ düğme vazgeçer, sol düğme zarı geriye atar; üst düğme ya da omuz düğmeleri zili çalar.

## The card workshop, and mods to share

workshop-new = Kart icat et
workshop-title = Kart atölyesi
workshop-name = Kartın adı
workshop-copies = Destede
workshop-add = Adım ekle
workshop-remove = Kaldır
workshop-within = Rakip ne kadar yakın olmalı
workshop-up-to = Seçilebilecek en büyük sayı
workshop-on-die = Zara bağlı…
workshop-picture = Resim
workshop-own-picture = Oyunun kendi resmi
workshop-pick-picture = Dosya seç…
workshop-try = Dene
workshop-delete-about = Kart, adımlarıyla birlikte bu kurallardan çıkarılır.
workshop-too-strong = Çok güçlü: çeken { $points } puan kazanır.
workshop-too-weak = Zayıf: çeken { $points } puan kaybeder.
workshop-fair = Dengeli: çekmek kazanma şansını { $points } puan değiştirir.
workshop-unsure = Dengeli olup olmadığını söylemek için erken.
workshop-unplayed = Neredeyse hiç oynanmıyor: işe yaramıyor ya da nadiren fırsatı oluyor.
workshop-unclear = Bu oyunlar dengeli olup olmadığını göstermiyor.
workshop-return = Atölyeye dön
campaign-title = Rakipler
campaign-challenge = Meydan oku: { $name }
campaign-progress = { $name }, { $all } rakipten { $count } tanesini yendi. Her galibiyet bir şapka, bir zar ve bir tahta verir.
campaign-nameless = Kimin oynadığını söyle, oyun kazandıklarını hatırlasın.
campaign-locked = Önce yen: { $name }
campaign-at-stake = Kazan, bunlar senin olsun
campaign-prizes = Ödüllerin
campaign-beaten = { $name } yendi: { $rival }!
campaign-all-beaten = Bütün rakipleri yendin!
campaign-wear = Bunları kullan
campaign-worn = Bunlarla oynuyorsun. Kazandığın her şey profilinde.
campaign-next = Sonraki rakip
campaign-again = Yeniden dene
rival-greets = { $who ->
    [bear] Merhaba! Gel, bal var. Kısa bir el oynayalım mı?
    [rabbit] Hazır, başla… çok yavaşsın! Yetişmeye çalış.
    [cat] Ne tatlı piyonlar. Biri üstlerine atlasa yazık olur.
    [fox] Kartlar masaya mı? Yok canım. Benimkiler kolumda.
    [robot] İki zar, 36 sonuç. Hepsini hesapladım.
   *[owl] Demek buraya kadar geldin. Öğrendiğin her şeyi göster.
}
rival-concedes = { $who ->
    [bear] Çok güzeldi! Bunları al, seni sıcak tutar.
    [rabbit] Benden hızlı mısın? Kimse benden hızlı değildir!
    [cat] Kazanmana izin verdim. Tabii ki. Al ve git.
    [fox] Beni alt ettin! Fikrimi değiştirmeden al.
    [robot] Hata: kaybettim. Ödüller veriliyor.
   *[owl] Sana öğretecek bir şeyim kalmadı. Hepsi senin.
}
intro-play = Oynayalım
cup-title = Pazar kupası
cup-about = Farklı kurallarla kısa oyunlar. Sıralar { $points } ve 1 puan verir; final iki kat sayılır.
cup-length = { $count } oyun
cup-start = Kupayı başlat
under-way-title = Devam eden bir oyun var
under-way-not-now = Şimdi değil
cup-game = Oyun { $number }/{ $count }
cup-final = Final: iki kat puan
cup-short-rules = { $count ->
    [1] Kupada bir piyon yolda başlar ve bir piyonunu sona ilk ulaştıran kazanır.
   *[other] Kupada bir piyon yolda başlar ve iki piyonunu sona ilk ulaştıran kazanır.
}
cup-standings = Puan durumu
cup-after = { $number }/{ $count }. oyundan sonra
cup-ceremony = Kupayı kim kazandı?
cup-next = Sonraki oyun
cup-points = { $count } puan
cup-won = Pazar kupasını { $name } kazandı!
cup-tie = Puanlar eşitse en çok galibiyet, sonra da son oyun belirler.
cup-champion = Pazar şampiyonu
cup-another = Bir kupa daha
training-title = Bilgisayarı eğit
training-about = Bu kuralları kendine karşı oynar. Zor ve uzman bilgisayarlar öğrendiklerini kullanır.
training-left = Yaklaşık { $minutes } dk kaldı.
training-done = Bilgisayarlar artık öğrendiklerini kullanacak.
notice-untrained = Bilgisayarlar eğitimleri olmadan oynuyor.
workshop-plays = Bilgisayarlar { $games } oyunda, oyun başına { $plays } kez oynadı.
pack-export = Paylaş…
pack-exported = Mod şuraya paketlendi: { $path }
pack-title = { $name } yüklensin mi?
pack-files = Kural klasöründe kendi klasörünü alır; içinde şu dosyalar olur: { $files }
pack-replaces = { $folder } klasöründe bu adda bir modun var. Yalnızca bu daha yeni bir sürümse değiştir. Eski dosyaları, sonuna .old eklenerek saklanır.
pack-installed = Hepsi sende zaten var.
pack-namesake = Bu adda başka kuralların var. Onlar olduğu gibi kalır.
pack-install = Yükle
pack-keep-both = İkisini de tut
pack-replace = Değiştir
notice-stand-in = Bir resim ya da tema kullanılamıyor; yerine oyunun kendisininki gösteriliyor.
tab-race = Kazanma
tab-moves = Hamleler
tab-board = Tahta
editor-for-all = Herkes
editor-add-event = Olay ekle
editor-add-square = Kare ekle
editor-every-arm = Her kolda aynısı
editor-cards-of = { $name } kartları
editor-credits = Bu kurallar hakkında
editor-about = Kısa bir açıklama
editor-author = Kim yaptı
editor-version = Sürüm
mod-author = Yapan: { $name }
mod-version = Sürüm { $version }
changed-on = evet
changed-off = hayır
variants-based-on = Temel: { $name }
variants-length = Yaklaşık { $minutes } dk
workshop-earlier = Yukarı al
workshop-later = Aşağı al
workshop-only-if = Koşula bağlı…
workshop-after-event = Bir şey olunca oynanır
workshop-text = Metin
workshop-text-hint = Oyununkilerin yerine kendi sözlerin
workshop-test-table = Deneme masası: hiçbir şey kaydedilmez. Menüden atölyeye dönersin.
problem-twice = İki kare ya da olay aynı. Birini değiştir.

# Each line has words that a player may search for, and after `=` the keys of the options that they mean.
search-words =
    üç 3 hak hakkı deneme = tries
    kısa hızlı çabuk uzun süre = pieces pieces_to_finish pieces_out_at_start rounds
    yemek yiyince yeme öldürmek vurmak kırmak kırınca = must_capture bonus_for_capture capture_move capture_before_lane capturer_finishes partners_capture entry_captures_all
    tekrar yeniden ekstra = bonus_for_capture bonus_for_goal bonus_for_entering bonus_for_either_six any_double
    mecburi zorunlu mecbur = must_capture must_enter must_clear_start must_open_block
    çıkmak başlamak beklemek = entry_faces tries pieces_out_at_start
    güvenli yıldız = safe_squares own_start_safe
    kapı duvar blok engel = towers sharing towers_move
    takım eş ortak = teams
    tam = bounce
    yılan merdiven kestirme = jumps
    puan para güç = events coins_to_win
workshop-varying = Değişen bir sayı…
training-no-better = Daha iyi değil, bu yüzden bilgisayarlar eskisi gibi oynayacak.
training-result = Eski bilgisayara karşı { $games } oyunda yenisinin galibiyet payı { $share } oldu. Denk bir rakibin payı { $even } olurdu.
training-unclear = Bu bir rastlantı olabilir.
training-stop = Şimdi durdur
training-trying = Şimdiye kadar öğrendikleri deneniyor…
