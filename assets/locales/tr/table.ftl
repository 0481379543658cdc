### Machine-made translation.

## The panel with the die

title-turn = Sıra: { $name }
title-your-turn = Sıra sende
title-answer = { $name } karşılık verebilir
title-your-answer = Karşılık verebilirsin
title-over = Oyun bitti
title-answers = Karşılık var mı?
title-opening = Kim başlıyor?
title-roll-call = Zillerinizi deneyin
title-everybody-look = Herkes baksın!
only-looks = Yalnızca { $name } baksın
wait-opening = En yüksek atan başlar.
wait-for = { $name } bekleniyor.
wait-playing = { $name } oynuyor.
wait-rolling = { $name } zar atıyor…
wait-held = { $name } oyunu durdurdu.
wait-answers = Diğerleri karşılık verebilir.
wait-paused = Oyun duraklatıldı.

note-backward = Geriye
note-more-throws = { $count } atış daha

ask-lesson = Notta yazanı yap.
ask-roll = Zarı at: üstüne tıkla ya da Boşluk tuşuna bas.
ask-roll-guest = Zarı at.
ask-roll-or-look = Zarı at ya da kartlarını görmek için zilini basılı tut.
ask-roll-or-card = Zarı at ya da önce bir kart oyna.
ask-real-die = Kendi zarını at ve gelen sayıyı seç.
ask-move = { $face } attın. Oynayacağın piyonu seç.
ask-where = Gideceğin kareyi seç.
ask-count = Tek piyon mu, bütün kule mi?
ask-pass = Hiçbir piyon { $face } ile oynayamıyor. Pas geç ya da oynayabiliyorsan bir kart oyna.
ask-before-aces = { $face } attın. Devam et ya da oynayabiliyorsan Altılı oyna.
ask-third-six = Üst üste üçüncü 6! Bunu yalnızca Asla Olmaz durdurabilir.
ask-bonus = 6 geldi! Tekrar at ya da kart çek.
ask-bed = { $name } için bir yatak odası seç.
ask-cup = Vantuzun yapışacağı piyonu seç.
ask-end = Turu bitir ya da oynayabiliyorsan Omuz oyna.
ask-confirm = { $card }: { $line }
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
ask-answer = Yanıt veriyor musun?
ask-window = Yanıtlamak için ziline iki kez bas.
ask-window-confirm = Yanıtlamak için ziline iki kez bas ya da devam et.
ask-window-guest = Yanıtla ya da bırak geçsin.
ask-buzz-again = { $card } demek için yeniden bas.
ask-lost-roll = Kart oynamak için şimdi ziline bas.
ask-lost-roll-guest = Şimdi bir kart oyna ya da bırak geçsin.
ask-roll-call = Herkes kendi tuşuna bir kez bassın.

pending-card = { $name }, { $card } kartını oynuyor.
pending-card-on = { $name }, { $victim } oyuncusuna { $card } oynuyor.
pending-card-on-you = { $name } sana { $card } oynuyor!
pending-nope-nope = { $name } Olmaz’a Olmaz diyor: { $player } oyuncusunun { $card } kartı geçerli.
pending-nope = { $name }, { $player } oyuncusunun { $card } kartına Olmaz diyor.
pending-draw = { $name } kart çekiyor.
pending-move = { $name } { $face } ile ilerliyor.
pending-throw = { $name } { $face } attı.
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
button-again = Tekrar at
button-draw = Kart çek
button-end = Turu bitir
button-play = Oyna
button-trade = Takas
button-look = Kartlarım
button-show = Kartları göster
button-hide = Kartları gizle
button-allow = Bırak geçsin
button-never-mind = Vazgeç
button-go-on = Devam et
button-buzz = Bas
button-skip = Atla
button-nope = Olmaz
button-extreme-nope = Asla Olmaz
count-one = Biri
count-all = Hepsi

buzzer-tip = Senin zilin. Kartlarını görmek için basılı tut. Olmaz demek için iki kez bas.
roll-call-how = Kartlarını görmek için zilini basılı tut. Olmaz demek için iki kez bas.
hand-hold = Bakmak için { $key } tuşunu basılı tut
bubble-wait = Dur!
bubble-here = Hazırım!
stamp-nope = { $card }!
stamp-stands = Geçerli!
recap-title = Son sırandan beri
recap-title-named = { $name }, son sırandan beri
tool-hint = İpucu
tool-undo = Geri al
tool-rules = Kurallar
tool-menu = Menü
tool-key = Tuş: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = Yarışı bitirir!
would-reach-goal = Hedefe varır.
would-bounce = Hedeften geri seker.
would-jump = Oradan atlar.
would-lap = Tahtayı yeniden dolaşır.
would-enter = Bir piyon çıkarır.
would-enter-lane = Bitiş yoluna girer.
would-push = { $name } bitiş yolundan dışarı itilir.
would-arrest = { $name } hapse girer.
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
why-off-diagonal = çapraz yolda değil
why-backward-from-home = geriye atışla piyon çıkmaz
why-needs-entry = çıkmak için { $faces } gerekiyor
why-stuck = { $turns } tur daha yapışık
why-behind-start = başlangıçtan geriye gidemez
why-needs-exactly = tam { $steps } gerekiyor
why-own-piece = kendi piyonu engel oluyor
why-blocked = yolda barikat var
why-no-move = hiçbir piyon oynayamıyor
why-no-target = bu kart burada oynanamaz
why-not-passed = vantuz buraya yapışamaz
why-not-yours = bu piyonun sahibi { $name }
why-roll-first = önce zarı at
why-not-now = şu an seçilemez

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
log-tie = Eşitlik: { $names } tekrar atıyor
log-starts = { $name } başlıyor
log-rolled = { $name } { $face } attı
log-rolled-back = { $name } geriye { $face } attı
log-die-turned = { $name } zarı çevirip { $face } yaptı
log-roll-lost = { $name }, { $face } ile oynayamıyor: { $why }
log-third-six = { $name } üçüncü kez 6 attı, sırası yandı
log-throw-cancelled = { $name } zar attı ama atışı iptal edildi
log-another-throw = { $name } bir atış daha kazandı
log-moved = { $count ->
    [one] { $name } { $steps } kare ilerledi
   *[other] { $name } kulesiyle { $steps } kare ilerledi
}
log-moved-back = { $name } { $steps } kare geri gitti
log-entered = { $count ->
    [one] { $name } bir piyon çıkardı
   *[other] { $name } { $count } piyon çıkardı
}
log-left-prison = { $name } hapisten çıktı
log-reached-goal = { $name } hedefe vardı
log-jumped = { $name } ilerledi ve atladı
log-bounced = { $name } hedeften geri sekti
log-lapped = { $name } tahtayı yeniden dolaşmaya başladı
log-crossed = { $name } çapraz yolda ilerledi
log-hopped = { $name } bir bitiş yolunun üstünden atladı
log-flew = { $name } tahtanın karşısına uçtu
log-shouldered = { $name } bitiş yolundan dışarı itildi
log-captured = { $count ->
    [one] { $name } piyon kırdı, { $victim } eve döndü
   *[other] { $name } { $count } piyon kırdı, { $victim } eve döndü
}
log-arrested = { $name }, { $victim } adlı oyuncuyu hapse attı
log-bombed = { $count ->
    [one] { $name } bombaya yakalandı
   *[other] { $name }, { $count } piyonuyla bombaya yakalandı
}
log-repelled = { $name }, { $other } ile çarpışıp eve döndü
log-punished = { $name } üç kez 6 attığı için eve döndü
log-played = { $name }, { $card } kartını oynadı
log-played-on = { $name }, { $victim } adlı oyuncuya { $card } kartını oynadı
log-answered = { $name } “{ $card }!” dedi
log-cancelled = { $card } kartı iptal edildi
log-cupped = { $name } vantuza yapışıp kaldı
log-traded = { $name } takasta { $cards } verdi
log-drew = { $name }, { $card } kartını çekti
log-drew-hidden = { $name } bir kart çekti
log-draw-cancelled = { $name }, çektiği { $card } kartını kaybetti
log-stole = { $name }, { $victim } adlı oyuncudan { $card } kartını çaldı
log-stole-hidden = { $name }, { $victim } adlı oyuncudan bir kart çaldı
log-nothing-to-steal = { $name } adlı oyuncuda çalınacak kart kalmamıştı
log-hand-lost = { $name }, Kız kartları fazla gelince bütün elini kaybetti
log-reshuffled = Atılan kartlar yeni deste oldu
log-won = { $name } kazandı
log-finished = { $name } { $place } oldu
log-undone = { $name } bir seçimini geri aldı
log-bluffed = { $name } { $card } dedi ama blöf yapıyordu
log-too-late = { $name } yanıt için geç kaldı, kart kaybetmiyor
log-hand-shown = { $name } oyuncusunun eli açıldı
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
