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

## The rules page: one sentence or two for each rule in force

rules-meeting = Piyonlar karşılaşınca
rules-copies = { $name } × { $count }
rules-credit = Extreme Ludo’yu Norveç’te Alfred, Aksel, Ruben, Filip ve Sander icat etti.
rule-aim = { $count ->
    [1] Bir piyonunla tahtayı dolaş, bitiş yolundan geç ve hedefe ulaş.
    [4] Dört piyonunla da tahtayı dolaş, bitiş yolundan geç ve hedefe ulaş.
   *[other] { $count } piyonunla tahtayı dolaş, bitiş yolundan geç ve hedefe ulaş.
}
rule-play-on = Bunu ilk başaran kazanır, diğerleri sıralama için oynamayı sürdürür.
rule-first-wins = Bunu ilk başaran kazanır ve oyun biter.
rule-who-starts = Herkes zar atar, en büyük atan başlar. Sıra saat yönünde ilerler.
rule-head-start = { $count ->
    [one] Her oyuncunun bir piyonu oyunun başında başlangıç karesinde durur.
   *[other] Her oyuncunun { $count } piyonu oyunun başında başlangıç karesinde durur.
}
rule-turn = Zarı at ve bir piyonu gelen sayı kadar ilerlet. { $faces } gelirse bunun yerine evden başlangıç karene bir piyon çıkarabilirsin. Hamle yapabiliyorsan yapmak zorundasın.
rule-tries = Sıran geldiğinde dışarıda piyonun yoksa en çok { $count } kez deneyebilirsin.
rule-bounce = Zar hedef için fazla gelirse piyon hedefe girer, artan adımlar kadar da geri çıkar.
rule-exact = Hedefe girmek için tam gereken sayıyı atmalısın.
rule-new-lap = Bitiş yoluna girmek yerine parkurda devam edip tahtayı yeniden dolaşabilirsin.
rule-backward = Zarı atmadan önce geriye atmayı seçebilirsin. En çok başlangıç karene kadar geri gidebilirsin.
rule-jumps = Yıldızda, merdivenin dibinde ya da yılanın başında duran piyon atlar. Kendi bitiş yolunun hemen önündeki böyle bir kareden ise hedefe atlar.
rule-capture-yard = Bir rakip piyonun üstünde durursan onu kırarsın; piyon avlusuna döner.
rule-capture-bed = Bir rakip piyonun üstünde durursan onu kırarsın; piyon yatağa gider. Odayı, sıra kimdeyse o seçer.
rule-prison = Hapisteki piyon zarla önce bir odaya, sonra dışarı çıkmalıdır.
rule-sharing = Kendi piyonların aynı karede durup kule olabilir.
rule-no-sharing = Her piyonu geçebilirsin ama kendi piyonunun üstünde duramazsın.
rule-towers-move = Kulenin bir piyonunu da tamamını da oynayabilirsin.
rule-towers-captured = Kule kimsenin yolunu kesmez, kırılınca da bütün piyonları birlikte gider.
rule-towers-safe = Kule kırılamaz, karesini gelenlerle paylaşır.
rule-towers-repel = Başkasının kulesinin üstünde duran piyon eve döner.
rule-towers-block = Parkurdaki kule bir barikattır: başka hiçbir renk onu geçemez, üstünde de duramaz.
rule-own-start = Kendi başlangıç karende hiçbir hamle seni kıramaz.
rule-safe-squares = Kalkanlı karede kimse kırılmaz, renkler kareyi paylaşır.
rule-globes = Küredeki piyon, üstüne geleni eve gönderir.
rule-entry-captures = Evden çıkan piyon, başlangıç karesindeki bütün rakipleri kırar.
rule-six = 6 atan, hamle yapamasa bile bir kez daha atar.
rule-six-or-card = 6 attıktan sonra seçim senin: ya tekrar at ya da kart çek.
rule-no-entry-bonus = Ama piyon çıkaran 6, başka bir şey kazandırmaz.
rule-capture-bonus = Piyon kıran bir kez daha atar.
rule-goal-bonus = Hedefe varan bir kez daha atar.
rule-third-six-ends = Üst üste üçüncü 6 ile hamle yapılmaz ve sıran biter.
rule-third-six-punishes = Üst üste üçüncü 6 sıranı bitirir ve yoldaki bütün piyonlarını eve gönderir.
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
editor-save = Kaydet ve kullan
editor-add = Ekle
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
lab-unfinished = { $games } oyundan { $count } tanesi hiç bitmedi.

problem-no-entry-face = Zarın en az bir yüzü piyon çıkarmalı.
problem-crowded-start = Başlangıç karesinde birden çok piyonla başlamak için piyonlar aynı karede durabilmeli.
problem-safe-globe = { $square } hem güvenli kare hem de küre olamaz.
problem-jump = { $square } karesinde yalnızca bir atlama olabilir, o da başka bir kareye gitmeli.
problem-stranded = Bu atlamalarla { $square } karesindeki bir piyon hedefe asla varamaz.
problem-deal-over-limit = Dağıtılan kart sayısı el sınırını aşıyor.
problem-deck-too-small = Dağıtmak için { $needed } kart gerekiyor ama destede { $deck } kart var.
problem-crossover = Kestirme için evlerde yatak odası olmalı.

group-race = Yarış
group-entering = Evden çıkma
group-rolls = Altılar ve ek atışlar
group-moving = İlerleme
group-towers = Kuleler
group-squares = Kareler
group-cards = Kartlar
group-deck = Deste

option-home = Evler
option-home-about = Yatak odalı evde koridor ve hapishane de olur; yatağı, piyonu kıran seçer.
option-home-Yard = Avlu
option-home-Bedrooms = Yatak odaları
option-pieces_out_at_start = Hızlı başlangıç
option-pieces_out_at_start-about = Kaç piyonun başlangıç karesinde başlayacağı.
option-pieces_to_finish = Bitirmek için gereken piyon
option-pieces_to_finish-about = Kaç piyonun hedefe varması gerektiği.
option-play_on = Sıralama için devam et
option-play_on-about = Kapalıysa biri kazanınca oyun biter.
option-entry_faces = Piyon çıkaran zarlar
option-entry_faces-about = Ne kadar çok olursa o kadar az beklenir.
option-tries = Deneme hakkı
option-tries-about = Sıran geldiğinde dışarıda piyonun yoksa kaç kez zar atacağın.
option-entry_captures_all = Çıkan piyon başlangıç karesini boşaltır
option-entry_captures_all-about = Orada korunan piyonları bile kırar.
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
option-third_six-SendsHome = Eve gönderir
option-sixes_carry_over = Altılar devreder
option-sixes_carry_over-about = Üst üste gelen altılar sonraki turunda da sayılmaya devam eder.
option-bounce = Hedeften geri sekme
option-bounce-about = Kapalıysa hedefe tam gereken sayıyla girilir.
option-backward_rolls = Geriye atış
option-backward_rolls-about = Zarı atmadan önce geri gitmeyi seçebilirsin.
option-new_lap = Yeniden dolaşma
option-new_lap-about = Piyon, bitiş yoluna girmeyip tahtayı yeniden dolaşabilir.
option-sharing = Piyonların aynı karede durabilir
option-sharing-about = İki ya da daha çok piyon kule olur. Aşağıdaki seçenekler için bu gerekir.
option-towers_move = Kuleler tek parça ilerler
option-towers_move-about = Kapalıysa her seferinde tek piyon ilerler.
option-towers = Başka bir renk kuleye rastlayınca
option-towers-about = Parkurda aynı karedeki iki ya da daha çok piyonun ne işe yaradığı.
option-towers-Captured = Kule kırılır
option-towers-Safe = Kule güvendedir
option-towers-Repel = Kule geleni kırar
option-towers-Block = Kule yolu keser
option-own_start_safe = Kendi başlangıç karen güvenlidir
option-own_start_safe-about = Ama kartlardan korumaz.
option-safe_squares = Güvenli kareler
option-safe_squares-about = Renkler bu kareleri paylaşır, orada kimse kırılmaz.
option-globes = Küreler
option-globes-about = Küredeki piyon, üstüne geleni eve gönderir.
option-jumps = Atlamalar
option-jumps-about = İlk karede duran piyon ikinci kareye atlar.
option-deal = Dağıtılan kartlar
option-deal-about = Her oyuncunun kaç kartla başlayacağı. Bu seçenekleri kullanmak için desteye kart koy.
option-hand_limit = El sınırı
option-hand_limit-about = Elde en çok kaç kart tutulabileceği.
option-trade_price = Takas bedeli
option-trade_price-about = Bir kart almak için kaç kart verileceği.
option-ace_before_move = Atışa hamleden önce karşılık verilir
option-ace_before_move-about = Kapalıysa Asla Olmaz için hamlenin seçilmesi beklenebilir.
option-cancelled_card_loses_throw = İptal edilen kart atışı da yakar
option-cancelled_card_loses_throw-about = Zar atmak yerine oynanan kartlar için.
