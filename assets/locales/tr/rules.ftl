### Machine-made translation.

## The shipped rule sets

set-classic = Klasik Ludo
set-classic-about = Herkesin bildiği oyun.
set-extreme = Extreme Ludo
set-extreme-about = Bombalar, hırsızlar ve Olmaz kartlarıyla dolu bir deste, şansı taktiğe çevirir.
set-extreme-short = Extreme Ludo, kısa
set-extreme-short-about = Bütün kartlar var ama kazanmak için hedefte iki piyon yeter.
set-extreme-party = Extreme Ludo, parti
set-extreme-party-about = Hızlı başlayan kısa oyun: bir piyon dışarıda başlar, 6 atmak için de üç hakkın var.
set-quick = Hızlı Ludo
set-quick-about = Bir piyon parkurda başlar, bitirmek için hedefte iki piyon yeter.
set-blocks = Barikatlı Ludo
set-blocks-about = Aynı karedeki iki piyonun, başka herkesin yolunu keser.
set-indian = Hint usulü Ludo
set-indian-about = Çoğu telefondaki gibi: sekiz güvenli kare; piyon kırana ve hedefe varana bir atış daha.
set-norwegian = Norveç usulü Ludo
set-norwegian-about = Barikatlar var; dışarıda piyonun yoksa 6 atmak için üç hakkın olur.
set-danish = Danimarka usulü Ludo
set-danish-about = Yıldızdan yıldıza atla, kürelere sığın.
set-german = Kızma Birader
set-german-about = Almanya’daki adıyla Mensch ärgere dich nicht: 40 kare, 6 atan piyon çıkarır, dört piyon da bitiş yoluna dizilir.
set-parchis = Parchís
set-parchis-about = İspanyol oyunu: 5 ile çıkılır, barikatlar var, piyon kıran 20 kare ilerler.
set-two-dice = Çift zar
set-two-dice-about = Batı Afrika ve Karayipler’deki gibi: iki zar, her biri için bir hamle ve barikatlar.
set-teams = Eşli Ludo
set-teams-about = İkiye iki: eşler karşılıklı oturur, önce bitiren eşi için zar atar.

## The rules page: one sentence or two for each rule in force

rules-meeting = Piyonlar karşılaşınca
rules-copies = { $name } × { $count }
rules-credit = Extreme Ludo’yu Norveç’te Alfred, Aksel, Ruben, Filip ve Sander icat etti.
rule-aim = { $count ->
    [1] Bir piyonunla tahtayı dolaş, bitiş yolundan geç ve hedefe ulaş.
    [4] Dört piyonunla da tahtayı dolaş, bitiş yolundan geç ve hedefe ulaş.
   *[other] { $count } piyonunla tahtayı dolaş, bitiş yolundan geç ve hedefe ulaş.
}
rule-aim-lane = { $count ->
    [1] Bir piyonunla tahtayı dolaş ve bitiş yoluna gir.
    [4] Dört piyonunla da tahtayı dolaş ve her birini bitiş yolunun ayrı bir karesine yerleştir.
   *[other] { $count } piyonunla tahtayı dolaş ve her birini bitiş yolunun ayrı bir karesine yerleştir.
}
rule-play-on = Bunu ilk başaran kazanır, diğerleri sıralama için oynamayı sürdürür.
rule-first-wins = Bunu ilk başaran kazanır ve oyun biter.
rule-team-wins = İki oyuncusu da bunu ilk başaran takım kazanır ve oyun biter.
rule-who-starts = Herkes bir zar atar, en büyük atan başlar. Sıra saat yönünde ilerler.
rule-head-start = { $count ->
    [one] Her oyuncunun bir piyonu oyunun başında başlangıç karesinde durur.
   *[other] Her oyuncunun { $count } piyonu oyunun başında başlangıç karesinde durur.
}
rule-teams = Kırmızı ile sarı, yeşil ile maviye karşı oynar.
rule-partners-share = Eşler birbirini kırmaz, birbirinin yolunu kesmez ve aynı karede durabilir.
rule-partners-capture = Eşler de birbirini kırar ama birbirinin yolunu kesmez.
rule-partners-cards = Başkalarına yönelen kartlar eşine dokunmaz ama bomba herkesi vurur. Elin eşinden de gizlidir.
rule-partner-plays-on = Bitirdikten sonra da sıra sana gelir ve eşinin piyonlarını oynarsın.
rule-turn = Zarı at ve bir piyonu gelen sayı kadar ilerlet. Hamle yapabiliyorsan yapmak zorundasın.
rule-turn-two-dice = İki zarı da at. Her sayı ayrı bir hamledir; istediğin sırayla, aynı piyonla ya da başkasıyla oynanır.
rule-enter = { $faces } gelirse bunun yerine evden başlangıç karene bir piyon çıkarabilirsin.
rule-enter-two-dice = Zarlardan biri { $faces } gelirse bunun yerine bir piyon çıkarabilirsin; toplamla çıkılmaz.
rule-both-numbers = Bir sırayla oynanabiliyorsa iki sayıyı da, yoksa oynanabilen birini oynamak zorundasın.
rule-tries = Sıran geldiğinde dışarıda piyonun yoksa en çok { $count } kez deneyebilirsin.
rule-tries-lane = Bitiş yolunda artık ilerleyemeyen piyonlar dışarıda sayılmaz.
rule-six-moves-seven = Evde piyonun kalmadıysa 6 ile 7 kare gidersin.
rule-bounce = Zar hedef için fazla gelirse piyon hedefe girer, artan adımlar kadar da geri çıkar.
rule-exact = Hedefe girmek için tam gereken sayıyı atmalısın.
rule-lane-end = Bitiş yolunda piyonlar birbirini geçebilir. Son kareyi aşan zar oynanamaz.
rule-capture-before-lane = Bir piyon kırana kadar piyonların bitiş yoluna giremez, tahtayı yeniden dolaşır.
rule-new-lap = Bitiş yoluna girmek yerine parkurda devam edip tahtayı yeniden dolaşabilirsin.
rule-backward = Zarı atmadan önce geriye atmayı seçebilirsin. En çok başlangıç karene kadar geri gidebilirsin.
rule-jumps = Yıldızda, merdivenin dibinde ya da yılanın başında duran piyon atlar.
rule-jump-to-goal = Bitiş yolun sana açıksa, hemen önündeki böyle bir kareden hedefe atlar.
rule-goal-move = Bir piyon hedefe varınca, o kadar gidebilen varsa dışarıdaki bir piyonun { $steps } kare ilerler.
rule-must-clear-start = Evde piyonun varken, başlangıç karendeki piyonun oynayabiliyorsa onu oynamak zorundasın.
rule-must-enter = Piyon çıkarabilen zarla piyon çıkarmak zorundasın.
rule-must-open-block = 6 gelince, oynayabiliyorsa barikatındaki bir piyonu oynamak zorundasın.
rule-must-capture = Bir rakibi kırabiliyorsan kırmak zorundasın.
rule-duties-order = Bunlar çakışırsa önce yazılan önce gelir.
rule-capture-yard = Bir rakip piyonun üstünde durursan onu kırarsın; piyon avlusuna döner.
rule-capture-bed = Bir rakip piyonun üstünde durursan onu kırarsın; piyon yatağa gider. Odayı, sıra kimdeyse o seçer.
rule-capturer-finishes = Zarla piyon kıran piyon doğruca hedefe gider.
rule-capture-move = Piyon kırınca, o kadar gidebilen varsa dışarıdaki bir piyonun { $steps } kare ilerler.
rule-prison = Hapisteki piyon zarla önce bir odaya, sonra dışarı çıkmalıdır.
rule-sharing = Kendi piyonların aynı karede durup kule olabilir.
rule-sharing-track = Parkurda kendi piyonların aynı karede durup kule olabilir.
rule-no-sharing = Her piyonu geçebilirsin ama kendi piyonunun üstünde duramazsın.
rule-towers-move = Kulenin bir piyonunu da tamamını da oynayabilirsin.
rule-towers-captured = Kule kimsenin yolunu kesmez, kırılınca da bütün piyonları birlikte gider.
rule-towers-safe = Kule kırılamaz, karesini gelenlerle paylaşır.
rule-towers-repel = Rakibin kulesinin üstünde duran piyon eve döner.
rule-towers-block = Parkurdaki kule bir barikattır: hiçbir rakip onu geçemez, üstünde de duramaz.
rule-blocks-stop-owner = Kendi barikatını sen de geçemezsin.
rule-blocks-in-lane = Bitiş yolunda aynı karedeki iki piyon, arkadakileri durdurur.
rule-two-to-a-square = Bir karede en çok iki piyon durur. Dolu başlangıç karesine çıkan piyon, barikat yoksa oradaki bir rakibi kırar.
rule-own-start = Kendi başlangıç karende hiçbir hamle seni kıramaz.
rule-safe-squares = Kalkanlı karede kimse kırılmaz, renkler kareyi paylaşır.
rule-globes = Küredeki piyon, üstüne geleni eve gönderir.
rule-entry-captures = Evden çıkan piyon, başlangıç karesindeki bütün rakipleri kırar.
rule-six = 6 atan, hamle yapamasa bile bir kez daha atar.
rule-double-six = Yalnızca düşeş atan, hamle yapamasa bile bir kez daha atar.
rule-six-or-card = 6 attıktan sonra seçim senin: ya tekrar at ya da kart çek.
rule-no-entry-bonus = Ama o atışla piyon çıkardıysa bu hak yoktur.
rule-capture-bonus = Piyon kıran bir kez daha atar.
rule-goal-bonus = Hedefe varan bir kez daha atar.
rule-third-six-ends = Üst üste üçüncü { $dice ->
    [2] düşeş
   *[other] 6
} ile hamle yapılmaz ve sıran biter.
rule-third-six-punishes = Üst üste üçüncü { $dice ->
    [2] düşeş
   *[other] 6
} sıranı bitirir ve yoldaki bütün piyonlarını eve gönderir.
rule-third-six-takes-last = Üst üste üçüncü { $dice ->
    [2] düşeş
   *[other] 6
} sıranı bitirir ve o turda son oynadığın piyon hâlâ parkurdaysa onu eve gönderir.
rule-sixes-carry = Üst üste attığın altılar, başka bir sayı atana kadar turdan tura sayılmaya devam eder.
rule-hand = Herkese { $deal } kart dağıtılır; elde en çok { $limit } kart tutulur. Kartlar gizlidir, yalnızca sayıları ve Kız kartları görünür.
rule-trade = Turdaki ilk atışından önce { $price } kart verip desteden bir kart alabilirsin. Bu takası istediğin kadar yapabilirsin.
rule-one-card = Her atış için, atıştan önce ya da atış yerine bir kart oynanabilir. O kart iptal edilirse yine de zar atarsın.
rule-one-card-loses = Her atış için, atıştan önce ya da atış yerine bir kart oynanabilir. Atış yerine oynanan kart iptal edilirse atış hakkın yanar.
rule-ace-after = Diğer oyuncular her karta karşılık verebilir. Asla Olmaz, kart çekmeye ya da hamlesi seçilmiş bir atışa karşı da oynanır.
rule-ace-before = Diğer oyuncular her karta karşılık verebilir. Asla Olmaz, kart çekmeye ya da hamlesi henüz seçilmemiş bir atışa karşı da oynanır.

## The list of rule sets

variants-title = Kuralları seç
variants-done = Tamam
variants-folder = Kural klasörünü aç
variants-folder-is = Kural klasörü: { $path }
variants-installed-in = { $folder } klasörüne yüklü
variants-edit = Değiştir
variants-duplicate = Çoğalt
variants-copy-name = { $name } (kopya)
variants-broken = Bu dosyada hata var. Düzeltip kaydedersen yeniden okunur.
variants-delete-title = { $name } silinsin mi?
variants-dependents = { $count ->
    [one] { $names } bu kurallara dayanıyor ve artık çalışmayacak.
   *[other] { $names } bu kurallara dayanıyor ve artık hiçbiri çalışmayacak.
}

## The editor

editor-title = { $base } temelli kurallar
editor-name = Bu kuralların adı
editor-new-name = Bizim { $name }
editor-reset = Sıfırla
editor-reset-all = Hepsini sıfırla
editor-reset-all-about = Bütün kurallar ve deste eski hâline döner. Burada icat ettiğin kartlar silinir.
drafts-title = Henüz kaydedilmemiş taslaklar
drafts-others = Oynamaya hazır
draft-nameless = Adsız kurallar
draft-go-on = Devam et
draft-throw-away = Çöpe at
draft-throw-away-title = Taslak çöpe atılsın mı?
draft-throw-away-about = { $name }: kaydedilmemiş değişiklikler ve kartlar kaybolur.
draft-resumed = Bu senin taslağın. Oynamak için kaydet.
draft-kept = Değişikliklerin taslak olarak saklandı. Oynamak için kaydet.
editor-save = Kaydet ve kullan
editor-add = Ekle
editor-search = Ara
editor-nothing-found = Bu sözcükleri içeren bir ev kuralı yok.
editor-idle = Şunlar seçili tahta, deste ve kurallarla etkisizdir: { $options }
board-classic = Klasik tahta
board-german = Alman tahtası
board-spanish = İspanyol tahtası
board-measures = Kendi ölçülerin
board-arm = Bir koldaki kareler
board-start = Bitiş yolundan başlangıca kareler
board-corners = İç köşelerde kareler
board-goal = Ortada bir hedef
board-goal-about = Yoksa piyonlar bitiş yolunda bitirir.
finder-title = Siz hangi Ludo’yu oynarsınız?
finder-count = Soru { $number } / { $count }
finder-board = Masanızda ne var?
finder-cards = Yatak odaları ve kartlar
finder-marks = Parkurda ne basılı?
finder-plain = Özel bir şey yok
finder-stars = Yıldızlar ve küreler
finder-dice = Kaç zar atarsınız?
finder-one-die = Tek zar
finder-pair = İki piyonun aynı karede buluşursa ne olur?
finder-no-pair = Aynı karede duramazlar
finder-block = İkili yolu kapatır
finder-safe = İkili güvendedir
finder-repel = İkili geri vurur
finder-tries = Dışarıda piyonun yokken kaç hakkın olur?
finder-one-try = Tek hak
finder-three-tries = Üç hak
finder-teams = Kim kime karşı oynar?
finder-alone = Herkes tek başına
finder-changes = Sizin ev kurallarınızla
finder-use = Bunu oyna
editor-click-square = Tahtada bir kareye tıkla: önce güvenli kare, sonra küre, sonra yine düz kare olur.
editor-deck-size = { $count ->
    [0] Deste boş, yani oyun kartsız oynanır.
   *[other] Destede { $count } kart var.
}

lab-measuring = Ölçülüyor…
lab-length = Yaklaşık { $minutes } dakika
lab-skill = Güçlü oyuncu { $share } oranında kazanır
lab-all-luck = sırf şans
lab-all-skill = sırf beceri
lab-about = Dört bilgisayarın oynadığı { $games } oyuna göre. Güçlü olan, üç zayıf rakiple oynar.
lab-about-teams = Dört bilgisayarın oynadığı { $games } oyuna göre. Güçlü takım, zayıf takımla oynar.
lab-unfinished = { $games } oyundan { $count } tanesi hiç bitmedi.

problem-no-entry-face = Zarın en az bir yüzü piyon çıkarmalı.
problem-crowded-start = Başlangıç karesinde birden çok piyonla başlamak için piyonlar aynı karede durabilmeli.
problem-safe-globe = { $square } hem güvenli kare hem de küre olamaz.
problem-jump = { $square } karesinde yalnızca bir atlama olabilir, o da başka bir kareye gitmeli.
problem-stranded = Bu atlamalarla { $square } karesindeki bir piyon yarışı asla bitiremez.
problem-deal-over-limit = Dağıtılan kart sayısı el sınırını aşıyor.
problem-deck-too-small = Dağıtmak için { $needed } kart gerekiyor ama destede { $deck } kart var.
problem-crossover = Kestirme için evlerde yatak odası olmalı.
problem-too-many-kinds = Bir destede en çok { $most } çeşit kart olur.
problem-needs-goal = “{ $option }” için hedef gerekir ama bu tahtada piyonlar bitiş yolunda kalır.
problem-cards-board = Kartlar yalnızca klasik tahtada oynanır.
problem-cards-dice = Kartlar yalnızca tek zarla oynanır.
problem-not-with-cards = “{ $option }” kartlarla birlikte oynanamaz.
problem-bedrooms = Yatak odalarına yalnızca klasik tahtada yer var.
problem-off-board = Bu tahtada { $square } diye bir kare yok.
problem-overfull-start = En çok iki piyon alan bir karede { $pieces } piyonla başlanamaz.
problem-no-capture = Bitiş yolu piyon kırınca açılıyor ama piyon kırılabilecek hiçbir kare yok.

group-race = Yarış
group-common = Yaygın
group-teams = Takımlar
group-entering = Evden çıkma
group-rolls = Zarlar ve altılar
group-moving = İlerleme
group-duties = Zorunluluklar
group-towers = Kuleler
group-squares = Kareler
group-cards = Kartlar
group-deck = Deste

option-home = Evler
option-home-about = Yatak odalı evde koridor ve hapishane de olur; yatağı, piyonu kıran seçer.
option-home-Yard = Avlu
option-home-Bedrooms = Yatak odaları
option-board = Tahta
option-board-about = Klasik, Alman, İspanyol ya da kendi ölçülerinle bir tahta.
option-pieces_out_at_start = Hızlı başlangıç
option-pieces_out_at_start-about = Kaç piyonun başlangıç karesinde başlayacağı.
option-pieces_to_finish = Bitirmek için gereken piyon
option-pieces_to_finish-about = Piyonlarından kaçının yarışı tamamlaması gerektiği.
option-play_on = Sıralama için devam et
option-play_on-about = Kapalıysa biri kazanınca oyun biter.
option-teams = İkiye iki
option-teams-about = Kırmızı ile sarı eş olur, yeşil ile maviye karşı oynar. Dört oyuncu gerekir.
option-partners_capture = Eşler birbirini kırar
option-partners_capture-about = Kapalıysa aynı kareyi paylaşırlar.
option-entry_faces = Piyon çıkaran zarlar
option-entry_faces-about = Ne kadar çok olursa o kadar az beklenir.
option-tries = Deneme hakkı
option-tries-about = Sıran geldiğinde dışarıda piyonun yoksa kaç kez zar atacağın.
option-entry_captures_all = Çıkan piyon başlangıç karesini boşaltır
option-entry_captures_all-about = Orada korunan piyonları bile kırar.
option-dice = Zar sayısı
option-dice-about = Çift zarda her sayı bir hamledir; yalnızca düşeş ek atış kazandırır.
option-bonus_for_entering = Piyon çıkaran 6 ek atış kazandırır
option-bonus_for_entering-about = Diğer altılar gibi.
option-bonus_for_capture = Piyon kırmak ek atış kazandırır
option-bonus_for_capture-about = Bir atış en çok bir ek atış kazandırır.
option-bonus_for_goal = Hedefe varmak ek atış kazandırır
option-bonus_for_goal-about = Bir atış en çok bir ek atış kazandırır.
option-third_six = Üst üste üçüncü 6
option-third_six-about = Fazla şansın bedeli.
option-third_six-Counts = Normal sayılır
option-third_six-EndsTurn = Sırayı bitirir
option-third_six-SendsHome = Hepsini eve gönderir
option-third_six-SendsLastHome = Son oynananı eve gönderir
option-sixes_carry_over = Altılar devreder
option-sixes_carry_over-about = Üst üste gelen altılar sonraki turunda da sayılmaya devam eder.
option-bounce = Hedeften geri sekme
option-bounce-about = Kapalıysa hedefe tam gereken sayıyla girilir.
option-backward_rolls = Geriye atış
option-backward_rolls-about = Zarı atmadan önce geri gitmeyi seçebilirsin.
option-new_lap = Yeniden dolaşma
option-new_lap-about = Piyon, bitiş yoluna girmeyip tahtayı yeniden dolaşabilir.
option-six_moves_seven = 6 ile 7 kare gidilir
option-six_moves_seven-about = Evde piyonun kalmadığında.
option-capture_move = Piyon kırana ek kare
option-capture_move-about = Bir piyonun hepsini tek seferde gider. Parchís’te 20’dir.
option-goal_move = Hedefe varana ek kare
option-goal_move-about = Başka bir piyonun hepsini tek seferde gider. Parchís’te 10’dur.
option-capture_before_lane = Bitiş yolu piyon kırınca açılır
option-capture_before_lane-about = Bir piyon kırana kadar piyonların tahtayı yeniden dolaşır.
option-capturer_finishes = Kıran piyon hedefe gider
option-capturer_finishes-about = Nijerya’daki gibi, kıran piyon yarışı bitirmiş olur.
option-must_clear_start = Başlangıç karesini boşaltmak zorunlu
option-must_clear_start-about = Evde piyonun varken önce başlangıç karesindeki piyon oynanır.
option-must_enter = Piyon çıkarmak zorunlu
option-must_enter-about = Piyon çıkarabilen zarla başka piyon oynanamaz.
option-must_open_block = 6 ile barikatı açmak zorunlu
option-must_open_block-about = Barikattaki piyonlardan biri oynayabiliyorsa.
option-must_capture = Kırmak zorunlu
option-must_capture-about = Acımak yok: yalnızca piyon kıran hamleler sunulur.
option-sharing = Piyonların aynı karede durabilir
option-sharing-about = İki ya da daha çok piyon kule olur; kule güvenli ya da barikat olabilir.
option-towers_move = Kuleler tek parça ilerler
option-towers_move-about = Kapalıysa her seferinde tek piyon ilerler.
option-towers = Başka bir renk kuleye rastlayınca
option-towers-about = Parkurda aynı karedeki iki ya da daha çok piyonun ne işe yaradığı.
option-towers-Captured = Kule kırılır
option-towers-Safe = Kule güvendedir
option-towers-Repel = Kule geleni kırar
option-towers-Block = Kule yolu keser
option-blocks_stop_owner = Barikat sahibini de durdurur
option-blocks_stop_owner-about = Diğer piyonların ona katılabilir ama onu geçemez.
option-blocks_in_lane = Bitiş yolunda barikat
option-blocks_in_lane-about = Orada aynı karedeki iki piyon, arkadaki piyonlarını durdurur.
option-two_to_a_square = Bir karede en çok iki piyon
option-two_to_a_square-about = Dolu kareye çıkan piyon oradaki bir rakibi kırar.
option-own_start_safe = Kendi başlangıç karen güvenlidir
option-own_start_safe-about = Ama kartlardan korumaz.
option-safe_squares = Güvenli kareler
option-safe_squares-about = Renkler bu kareleri paylaşır, orada kimse kırılmaz.
option-globes = Küreler
option-globes-about = Küredeki piyon, üstüne geleni eve gönderir.
option-jumps = Atlamalar
option-jumps-about = İlk karede duran piyon ikinci kareye atlar.
option-deal = Dağıtılan kartlar
option-deal-about = Her oyuncunun kaç kartla başlayacağı.
option-hand_limit = El sınırı
option-hand_limit-about = Elde en çok kaç kart tutulabileceği.
option-trade_price = Takas bedeli
option-trade_price-about = Bir kart almak için kaç kart verileceği.
option-ace_before_move = Atışa hamleden önce karşılık verilir
option-ace_before_move-about = Kapalıysa Asla Olmaz için hamlenin seçilmesi beklenebilir.
option-cancelled_card_loses_throw = İptal edilen kart atışı da yakar
option-cancelled_card_loses_throw-about = Zar atmak yerine oynanan kartlar için.

## Squares and cards that have steps

set-mischief = Yaramazlık
set-mischief-about = İkinci destemiz: Extreme Ludo tahtasında yer değiştir, it, korun ve şansını dene.
option-squares = Bir şey yapan kareler
option-squares-about = Atışla üstüne gelen piyonu etkilerler.
rule-square = Atış, resmi olan karede biterse: { $deed }
problem-squares = Kareler yalnızca bir atışın tek hamle olduğu oyunlarda iş görür.
problem-too-many-choices = Dolu bir elde çok fazla seçenek olur. El sınırını düşür.
problem-no-deck = Kartlarla ilgili bir adım için deste gerekir.
problem-no-prison = Firar için evlerde hapishane olmalı.
problem-no-steps = Bir kartın en az bir adımı olmalı.
problem-not-chosen = Sayı seçtiren bir kart bir rakibi de hedef alamaz.
