### Machine-made translation.

## The panel with the die

title-turn = Sıra: { $name }
    .you = Sıra sende
title-answer = { $name } karşılık verebilir
    .you = Karşılık verebilirsin
title-answering = { $name } karşılık veriyor
    .you = Karşılık veriyorsun
title-over = Oyun bitti
title-answers = Karşılık var mı?
title-opening = Kim başlıyor?
title-roll-call = Zillerinizi deneyin
title-deal = Kartlarınıza bakın
title-best-moment = En iyi an
title-everybody-look = Herkes baksın!
only-looks = Yalnızca { $name } baksın
    .you = Yalnızca sen bak
wait-opening = En yüksek atan başlar.
wait-for = { $name } bekleniyor.
wait-playing = { $name } oynuyor.
wait-rolling = { $name } zar atıyor…
    .you = Zar atıyorsun…
wait-held = { $name } oyunu durdurdu.
    .you = Oyunu durdurdun.
wait-answers = Diğerleri karşılık verebilir.
wait-paused = Oyun duraklatıldı.
wait-playing-out = Bilgisayarlar kalan sıraları belirliyor.

note-backward = Geriye
note-with-card = { $card } ile
note-try = Deneme { $number }/{ $count }
note-lane-shut = Bitiş yolu piyon kırınca açılır
rolls-for = { $name } için atıyor
partner-of = Eşi: { $name }
note-more-throws = { $count } atış daha

ask-lesson = Notta yazanı yap.
ask-roll = Zarı at: üstüne tıkla ya da Boşluk tuşuna bas.
ask-roll-guest = Zarı at.
ask-roll-two = Zarları at: üstlerine tıkla ya da Boşluk tuşuna bas.
ask-roll-two-guest = Zarları at.
ask-roll-or-look = Zarı at ya da kartlarını görmek için zilini basılı tut.
ask-roll-or-card = Zarı at ya da önce bir kart oyna.
ask-real-die = Kendi zarını at ve gelen sayıyı seç.
ask-real-first = Kendi iki zarını at ve birinde gelen sayıyı seç.
ask-real-second = Biri { $face } geldi. Diğerinde gelen sayıyı seç.
have-rolled = { $face } attın.
have-rolled-worth = { $face } attın, { $steps } kare ilerler.
have-left = Geriye { $face } kaldı.
have-numbers = Elinde { $numbers } var.
have-owed-capture = Piyon kırdığın için { $steps } kare ilerle.
have-owed-goal = Hedefe vardığın için { $steps } kare ilerle.
ask-move = Oynayacağın piyonu seç.
ask-move-partner = { $name } adlı eşinin bir piyonunu seç.
ask-where = Gideceğin kareyi seç.
ask-which-die = İki zar da oraya götürür. Hangisini kullanıyorsun?
ask-count = Tek piyon mu, bütün kule mi?
ask-pass = Hiçbir piyon { $face } ile oynayamıyor. Pas geç ya da oynayabiliyorsan bir kart oyna.
ask-before-aces = { $face } attın. Devam et ya da oynayabiliyorsan Altılı oyna.
ask-third-six = Üst üste üçüncü 6! Bunu yalnızca Asla Olmaz durdurabilir.
ask-third-double = Üst üste üçüncü çift! Hamle yapılmaz.
ask-bonus = 6 geldi! Bir atış daha al ya da kart çek.
ask-bed = { $name } için bir yatak odası seç.
    .you = Piyonun için bir yatak odası seç.
ask-cup = Vantuzun yapışacağı piyonu seç.
ask-end = Turu bitir ya da oynayabiliyorsan Omuz oyna.
ask-end-only = Turu bitir.
ask-confirm = { $card }: { $line }
ask-play-card = { $card } oynansın mı?
ask-card-piece = { $card } kartı için piyonunu seç.
ask-arrest = Tutuklanacak piyonu seç.
ask-rob = Kimden çalacağını seç.
ask-trade = { $count ->
    [0] Bunları desteden bir kartla takas edelim mi?
    [one] Vermek için 1 kart daha seç.
   *[other] Vermek için { $count } kart seç.
}
ask-pick-or-hide = Oynayacağın kartı seç ya da kartlarını gizle.
ask-look-away = Diğer herkes başka yere baksın!
ask-looking = Baktıktan sonra kartlarını gizle.
ask-everybody-look = Birazdan bir kart oynanacak.
ask-answer = Yanıt veriyor musun?
ask-window = Yanıtlamak için ziline iki kez bas.
ask-window-confirm = Yanıtlamak için ziline iki kez bas ya da devam et.
ask-window-guest = Yanıtla ya da bırak geçsin.
ask-buzz-again = { $card } demek için yeniden bas.
ask-lost-roll = Kart oynamak için şimdi ziline bas.
ask-lost-roll-guest = Şimdi bir kart oyna ya da bırak geçsin.
ask-roll-call = Herkes kendi tuşuna bir kez bassın.
ask-deal = { $names }: diğerleri bakmazken zilinizi basılı tutun ya da yerinizdeki göze tıklayın.

pending-card = { $name }, { $card } kartını oynuyor.
    .you = { $card } kartını oynuyorsun.
pending-card-on = { $name }, { $victim } oyuncusuna { $card } oynuyor.
    .you = { $victim } oyuncusuna { $card } oynuyorsun.
    .to-you = { $name } sana { $card } oynuyor!
pending-nope-nope = { $name } Olmaz’a Olmaz diyor: { $player } oyuncusunun { $card } kartı geçerli.
    .you = Olmaz’a Olmaz diyorsun: { $player } oyuncusunun { $card } kartı geçerli.
    .to-you = { $name } Olmaz’a Olmaz diyor: { $card } kartın geçerli.
pending-own-nope = { $name } Olmaz diyor: { $card } kartı iptal.
    .you = Olmaz diyorsun: { $card } kartın iptal.
pending-own-nope-nope = { $name } Olmaz’a Olmaz diyor: { $card } kartı geçerli.
    .you = Olmaz’a Olmaz diyorsun: { $card } kartın geçerli.
pending-nope = { $name }, { $player } oyuncusunun { $card } kartına Olmaz diyor.
    .you = { $player } oyuncusunun { $card } kartına Olmaz diyorsun.
    .to-you = { $name }, { $card } kartına Olmaz diyor.
pending-draw = { $name } kart çekiyor.
    .you = Kart çekiyorsun.
pending-move = { $name } { $face } ile ilerliyor.
    .you = { $face } ile ilerliyorsun.
pending-throw = { $name } { $face } attı.
    .you = { $face } attın.
recap-stole = { $name } { $card } kartını çaldı.
recap-stole-hidden = { $name } senden bir kart çaldı.
recap-captured = { $name } seni eve gönderdi.
recap-arrested = { $name } seni hapse attı.
recap-bombed = { $name } seni bombaladı.
recap-cupped = { $name } sana vantuz yapıştırdı.
recap-shouldered = { $name } seni bitiş yolundan dışarı itti.

button-roll = Zar at
button-roll-back = Geriye at
button-pass = Pas geç
button-use = { $face } ile
button-again = Bir atış daha
button-draw = Kart çek
button-end = Turu bitir
button-anywhere = Fark etmez
button-play = Oyna
button-trade = Takas
button-look = Kartlarım
button-show = Kartları göster
button-hide = Kartları gizle
button-allow = Bırak geçsin
button-never-mind = Vazgeç
button-go-on = Devam et
button-skip = Atla
button-nope = Olmaz
button-extreme-nope = Asla Olmaz
count-one = Biri
count-all = Hepsi
lane-locked = Bu yol, { $name } bir taş kırınca açılır.

buzzer-tip = Senin zilin. Kartlarını görmek için basılı tut. Olmaz demek için iki kez bas.
eye-tip = Hiçbir şeyi basılı tutmadan kartlarına bak.
roll-call-how = Kartlarını görmek için zilini basılı tut. Olmaz demek için iki kez bas.
hand-hold = Bakmak için { $key } tuşunu basılı tut
hand-key = Tuş { $key }
plate-you = Sen
plate-chance = Kazanma şansı: { $chance }
bubble-wait = Dur!
bubble-nothing-to-answer = Yanıtlanacak şey yok
bubble-here = Hazırım!
bubble-starts = Ben başlıyorum!
bubble-tie = Eşitlik!
bubble-needs = Bana { $faces } lazım!
bubble-no-move = Oynayamıyorum!
bubble-third-six = Eyvah, üç kez 6!
bubble-again = Bir atış daha!
bubble-owed = { $steps } kare daha!
bubble-obliged = Başka çarem yok!
bubble-trade = Yeni kart, lütfen!
bubble-empty = Çalacak kart yok!
bubble-robbed = Hırsız var!
bubble-hit = Ah!
bubble-arrested = Ben masumum!
bubble-cupped = Yapıştım!
bubble-queens = Çok fazla Kız!
bubble-finished = Başardım!
bubble-bluff = Blöftü!
bubble-late = Geç kaldım!
bubble-undo = Geri alıyorum.
stamp-nope = { $card }!
stamp-stands = Geçerli!
recap-title = Sırandan önce
recap-title-named = { $name }, sırandan önce
tool-hint = İpucu
tool-undo = Geri al
tool-rules = Kurallar
tool-menu = Menü
tool-key = Tuş: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = Yarışı bitirir!
would-reach-goal = Hedefe varır.
would-promote = Doğruca hedefe gider.
would-owe = { $steps } karelik hamle kazandırır.
would-bounce = Hedeften geri seker.
would-jump = Oradan atlar.
would-lap = Tahtayı yeniden dolaşır.
would-enter = Bir piyon çıkarır.
would-enter-lane = Bitiş yoluna girer.
would-push = { $name } bitiş yolundan dışarı itilir.
    .you = Bitiş yolundan dışarı itilirsin.
would-arrest = { $name } hapse girer.
    .you = Hapse girersin.
would-lose = { $count ->
    [one] Senin piyonun eve döner.
   *[other] Senin { $count } piyonun eve döner.
}
would-capture = { $count ->
    [one] { $name } eve döner.
   *[other] { $name }, { $count } piyonuyla eve döner.
}
would-capture-several = Eve gidenler: { $names }.
several-pieces = { $name } (×{ $count })

## Why a piece cannot be chosen. These also end the log's line about a lost roll.

why-in-goal = zaten hedefte
why-third-six = üçüncü 6 ile hamle yapılmaz
why-third-double = üçüncü çiftle hamle yapılmaz
why-off-diagonal = çapraz yolda değil
why-backward-from-home = geriye atışla piyon çıkmaz
why-needs-entry = çıkmak için { $faces } gerekiyor
why-stuck = { $turns } tur daha yapışık
why-behind-start = başlangıçtan geriye gidemez
why-needs-exactly = tam { $steps } gerekiyor
why-own-piece = kendi piyonu engel oluyor
why-blocked = yolda barikat var
why-not-out = yalnızca dışarıdaki bir piyon oynayabilir
why-beyond-lane = bitiş yolunu aşıyor
why-full = orada zaten iki piyon var
why-passes-in-lane = bitiş yolunda geçilmez
why-safe-square-held = o güvenli karede rakip var
why-block-must-part = blok aynı atışta yeniden kurulamaz
why-no-move = hiçbir piyon oynayamıyor
why-no-target = { $card } için hedef değil.
why-own-piece-first = Önce kendi piyonunu seç.
why-not-passed = vantuz buraya yapışamaz
why-not-yours = bu piyonun sahibi { $name }
why-roll-first = önce zarı at
why-not-now = şu an seçilemez
why-must-clear-start = Önce başlangıç kareni boşaltmalısın
why-must-enter = Bir piyon çıkarmalısın
why-must-open-block = 6 ile barikatını açmalısın
why-must-capture = Kırabiliyorsan kırmalısın
why-must-use-both = İki sayıyı da kullanacak şekilde oynamalısın
why-must-use-most = En çok sayıyı kullanacak şekilde oynamalısın

## Why a card cannot be played

why-never-played = Kız kartı hiç oynanmaz.
why-not-traded = Kız kartı takas edilemez.
why-not-your-turn = Sıranı bekle.
why-nothing-to-answer = Şu an karşılık verilecek bir şey yok.
why-throw-has-card = Bu atış için zaten kart oynandı.
why-same-face = Zar zaten bu sayıyı gösteriyor.
why-after-crossover = Kestirme kartından sonra Omuz oynanamaz.
why-no-diagonal = Çapraz yolda serbest piyonun yok.
why-nobody-near = Piyonlarına yeterince yakın bir rakip yok.
why-nothing-to-steal = Kimsede çalınacak kart yok.
why-nobody-to-push = Hiçbir piyonun, bitiş yolundaki bir rakibin yanında durmuyor.
why-not-beside-lane = Hiçbir piyonun bir bitiş yolunun üstünden atlayamıyor.
why-no-piece-out = Dışarıda bunu kullanabilecek piyonun yok.
why-wrong-moment = Şimdi değil. { $timing }.

undo-is-off = Bu oyunda geri alma kapalı.
undo-nothing = Geri alınacak bir seçim yok.
undo-past-die = Adil geri almada bir atışın öncesine dönülemez.
undo-past-card = Adil geri almada çekilen ya da çalınan bir kartın öncesine dönülemez.
undo-past-answer = Adil geri almada verilen bir karşılığın öncesine dönülemez.

## The cards in the middle

pile-deck = Deste { $count }
pile-discard = Atılan { $count }

## The log

log-title = Neler oldu
log-opening = { $name } başlamak için { $face } attı
    .you = Başlamak için { $face } attın
log-tie = Eşitlik: { $names } tekrar atıyor
    .you = Eşitlik: { $names } ile tekrar atıyorsun
log-starts = { $name } başlıyor
    .you = Sen başlıyorsun
log-rolled = { $name } { $face } attı
    .you = { $face } attın
log-rolled-back = { $name } geriye { $face } attı
    .you = Geriye { $face } attın
log-die-turned = { $name } zarı çevirip { $face } yaptı
    .you = Zarı çevirip { $face } yaptın
log-roll-lost = { $name }, { $face } ile oynayamıyor: { $why }
    .you = { $face } ile oynayamıyorsun: { $why }
log-both-lost = { $name }, { $faces } ile oynayamıyor: { $why }
    .you = { $faces } ile oynayamıyorsun: { $why }
log-owed-capture = { $name } piyon kırdığı için { $steps } kare kazandı
    .you = Piyon kırdığın için { $steps } kare kazandın
log-owed-goal = { $name } hedefe vardığı için { $steps } kare kazandı
    .you = Hedefe vardığın için { $steps } kare kazandın
log-steps-lost = { $name }, { $steps } karelik hamleyi kaybetti: { $why }
    .you = { $steps } karelik hamleyi kaybettin: { $why }
log-must-clear-start = { $name } başlangıç karesini boşaltmak zorunda
    .you = Başlangıç karesini boşaltmak zorundasın
log-must-enter = { $name } piyon çıkarmak zorunda
    .you = Piyon çıkarmak zorundasın
log-must-open-block = { $name } barikatı açmak zorunda
    .you = Barikatı açmak zorundasın
log-must-capture = { $name } kırmak zorunda
    .you = Kırmak zorundasın
log-must-use-both = { $name } iki sayıyı da kullanmak zorunda
    .you = İki sayıyı da kullanmak zorundasın
log-must-use-most = { $name } olabildiğince çok sayı kullanmak zorunda
    .you = Olabildiğince çok sayı kullanmak zorundasın
log-third-double-six = { $name } üçüncü kez düşeş attı, sırası yandı
    .you = Üçüncü kez düşeş attın, sıran yandı
log-third-double = { $name } üçüncü kez çift attı, sırası yandı
    .you = Üçüncü kez çift attın, sıran yandı
log-undersides = { $name } zarların altını da oynar: { $face } ve { $face }
    .you = Zarların altını da oynarsın: { $face } ve { $face }
log-third-six = { $name } üçüncü kez 6 attı, sırası yandı
    .you = Üçüncü kez 6 attın, sıran yandı
log-throw-cancelled = { $name } zar attı ama atışı iptal edildi
    .you = Atışın iptal edildi
log-another-throw = { $name } bir atış daha kazandı
    .you = Bir atış daha kazandın
log-moved = { $count ->
    [one] { $name } { $steps } kare ilerledi
   *[other] { $name } kulesiyle { $steps } kare ilerledi
}
    .you = { $count ->
        [one] { $steps } kare ilerledin
       *[other] Kulenle { $steps } kare ilerledin
    }
log-moved-back = { $name } { $steps } kare geri gitti
    .you = { $steps } kare geri gittin
log-entered = { $count ->
    [one] { $name } bir piyon çıkardı
   *[other] { $name } { $count } piyon çıkardı
}
    .you = { $count ->
        [one] Bir piyon çıkardın
       *[other] { $count } piyon çıkardın
    }
log-left-prison = { $name } hapisten çıktı
    .you = Hapisten çıktın
log-reached-goal = { $name } hedefe vardı
    .you = Hedefe vardın
log-promoted = { $name } doğruca hedefe gitti
    .you = Doğruca hedefe gittin
log-jumped = { $name } ilerledi ve atladı
    .you = İlerledin ve atladın
log-bounced = { $name } hedeften geri sekti
    .you = Hedeften geri sektin
log-lapped = { $name } tahtayı yeniden dolaşmaya başladı
    .you = Tahtayı yeniden dolaşmaya başladın
log-crossed = { $name } çapraz yolda ilerledi
    .you = Çapraz yolda ilerledin
log-hopped = { $name } bir bitiş yolunun üstünden atladı
    .you = Bir bitiş yolunun üstünden atladın
log-flew = { $name } tahtanın karşısına uçtu
    .you = Tahtanın karşısına uçtun
log-shouldered = { $name } bitiş yolundan dışarı itildi
    .you = Bitiş yolundan dışarı itildin
log-captured = { $count ->
    [one] { $name } piyon kırdı, { $victim } eve döndü
   *[other] { $name } { $count } piyon kırdı, { $victim } eve döndü
}
    .you = { $count ->
        [one] Piyon kırdın, { $victim } eve döndü
       *[other] { $count } piyon kırdın, { $victim } eve döndü
    }
    .to-you = { $count ->
        [one] { $name } piyonunu kırdı
       *[other] { $name } { $count } piyonunu kırdı
    }
log-arrested = { $name }, { $victim } adlı oyuncuyu hapse attı
    .you = { $victim } adlı oyuncuyu hapse attın
    .to-you = { $name } seni hapse attı
log-bombed = { $count ->
    [one] { $name } bombaya yakalandı
   *[other] { $name }, { $count } piyonuyla bombaya yakalandı
}
    .you = { $count ->
        [one] Bombaya yakalandın
       *[other] { $count } piyonunla bombaya yakalandın
    }
bombed-several = Bombaya yakalananlar: { $names }
bombed-you = sen
log-repelled = { $name }, { $other } ile çarpışıp eve döndü
    .you = { $other } ile çarpışıp eve döndün
    .to-you = { $name } seninle çarpışıp eve döndü
log-punished = { $name } üç kez 6 attığı için eve döndü
    .you = Üç kez 6 attığın için eve döndün
log-played = { $name }, { $card } kartını oynadı
    .you = { $card } kartını oynadın
log-played-on = { $name }, { $victim } adlı oyuncuya { $card } kartını oynadı
    .you = { $victim } adlı oyuncuya { $card } kartını oynadın
    .to-you = { $name } sana { $card } kartını oynadı
log-answered = { $name } “{ $card }!” dedi
    .you = “{ $card }!” dedin
log-cancelled = { $card } kartı iptal edildi
log-cupped = { $name } vantuza yapışıp kaldı
    .you = Vantuza yapışıp kaldın
log-traded = { $name } takasta { $cards } verdi
    .you = Takasta { $cards } verdin
log-drew = { $name }, { $card } kartını çekti
    .you = { $card } kartını çektin
log-drew-hidden = { $name } bir kart çekti
    .you = Bir kart çektin
log-draw-cancelled = { $name }, çektiği { $card } kartını kaybetti
    .you = Çektiğin { $card } kartını kaybettin
log-stole = { $name }, { $victim } adlı oyuncudan { $card } kartını çaldı
    .you = { $victim } adlı oyuncudan { $card } kartını çaldın
    .to-you = { $name } senden { $card } kartını çaldı
log-stole-hidden = { $name }, { $victim } adlı oyuncudan bir kart çaldı
    .you = { $victim } adlı oyuncudan bir kart çaldın
    .to-you = { $name } senden bir kart çaldı
log-nothing-to-steal = { $name } adlı oyuncuda çalınacak kart kalmamıştı
    .you = Sende çalınacak kart kalmamıştı
log-hand-lost = { $name }, Kız kartları fazla gelince bütün elini kaybetti
    .you = Kız kartları fazla gelince bütün elini kaybettin
log-reshuffled = Atılan kartlar yeni deste oldu
log-won = { $name } kazandı
    .you = Kazandın
log-finished = { $name } { $place } oldu
    .you = { $place } oldun
log-finished-in-team = { $name } bitirdi
    .you = Bitirdin
log-team-won = { $names } kazandı
    .you = Sen ve { $names } kazandınız
log-undone = { $name } bir seçimini geri aldı
    .you = Bir seçimini geri aldın
log-bluffed = { $name } { $card } dedi ama blöf yapıyordu
    .you = { $card } dedin ama blöf yapıyordun
log-too-late = { $name } yanıt için geç kaldı, kart kaybetmiyor
    .you = Yanıt için geç kaldın, kart kaybetmiyorsun
log-hand-shown = { $name } oyuncusunun eli açıldı
    .you = Elin açıldı
log-open-hands = Bütün eller açıldı
log-past-shown = Oyunun gizli kartları gösterildi
log-stepped-over = Bir tur yüklenemedi ve atlandı

## Replay

replay-step = Tekrar: adım { $step } / { $last }
replay-play = Oynat
replay-pause = Duraklat
replay-play-on = Buradan devam et
warning-title = Gizli kartlar gösterilsin mi?
warning-hand = Bu ekranda kalan tek insan { $name }. Eli bundan sonra açık durabilir ve buradaki herkes görebilir.
warning-open-hands = Açık ellerle bundan sonra herkes herkesin kartlarını görür.
warning-past = Bu, herkesin kartlarını gösterir. Oyun burada ya da başka bir kayıttan sürdürülürse kartlar artık gizli olmaz.
warning-show = Göster
warning-keep = Gizli kalsın

## Composed cards, and squares that do things

ask-discard = Atacağın kartı seç.
ask-look-and-discard = Kartlarına bak ve birini at.
ask-card-opponent = { $card }: bir rakip seç.
ask-card-theirs = { $card }: bir rakip piyonu seç.
ask-card-number = { $card }: bir sayı seç.
do-discard = { $card } kartını at
why-turn-is-full = Bu turda yeterince böyle kart oynandı.
why-no-effect = Şu an hiçbir etkisi olmaz.
square-steps = Bir atışla burada duran için: { $deed }
plate-skips = { $count } tur bekler
would-use-roll = Zar hakkını harcar.
would-roll-back = Oynadığın piyon geriye gider.
would-fill-hand = Elinde yalnızca { $count } kartlık yer var.
would-fire = Kareyi tetikler.
would-shield = Kalkan verir.
would-be-shielded = Kalkan korur.
would-skip = { $name } bir tur bekler.
    .you = Bir tur beklersin.
would-go-back = { $name } { $steps } kare geriler.
    .you = { $steps } kare gerilersin.
would-gain = { $name } { $steps } kare kazanır.
    .you = { $steps } kare kazanırsın.
log-banished = { $name } eve yollandı
    .you = Eve yollandın
log-square = { $name } şu kareye geldi: “{ $deed }”
    .you = Şu kareye geldin: “{ $deed }”
log-shielded = { $name } bir kalkan aldı.
    .you = Bir kalkan aldın.
log-shield-held = { $name } kalkanla kurtuldu
    .you = Kalkanla kurtuldun
log-must-skip = { $name } bir tur bekleyecek
    .you = Bir tur bekleyeceksin
log-skipped = { $name } bir tur uyudu
    .you = Bir tur uyudun
log-hands-passed = Bütün eller sola geçti
log-discarded = { $name } { $card } kartını attı
    .you = { $card } kartını attın
log-pushed = { $name } { $steps } kare geri itildi
    .you = { $steps } kare geri itildin
log-swapped = { $name } yer değiştirdi
    .you = Yer değiştirdin
recap-skipped = { $name } sana bir tur kaybettirdi.
recap-swapped = { $name } seninle yer değiştirdi.
recap-pushed = { $name } seni { $steps } kare geri itti.
bubble-skipped = Zzz…
bubble-shielded = Dokunamazsın!
phone-shielded = { $place }, kalkanlı
round = { $number }. devir
round-of = Devir { $number } / { $count }
result-squares = { $count } kare
ask-after-event = { $event } buna uygun bir kart oynayabilirsin. Oyna ya da pas geç.
trap-note = Bir atışla burada duran ilk piyon için tuzak: { $deed }
would-spring = Bir tuzağı tetikler.
would-gain-coins = { $name } { $coins } kazanır.
    .you = { $coins } kazanırsın.
would-lose-coins = { $name } { $coins } verir.
    .you = { $coins } verirsin.
log-event = { $name } şunu tetikledi: “{ $rule }”
    .you = Şunu tetikledin: “{ $rule }”
log-gained-coins = { $name } { $coins } kazandı
    .you = { $coins } kazandın
log-lost-coins = { $name } { $coins } verdi
    .you = { $coins } verdin
log-trap-left = { $name } bir tuzak bıraktı
    .you = Bir tuzak bıraktın
log-trap-sprung = { $name } tuzağa bastı
    .you = Tuzağa bastın
log-rounds-ended = Son devir bitti
recap-coins = { $name } yüzünden { $coins } kaybettin.
ask-after-captured = { $name } piyonunu kırdı. Bunun için bir kart oyna ya da pas geç.
note-coin-goal = Hedef: { $coins }
