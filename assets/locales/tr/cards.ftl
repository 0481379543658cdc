### Machine-made translation.

## Each card has a name, a line that must fit on the card (at most 50 letters), and its whole rule.
## $number is the effect's parameter.

card-roll_again = Tekrar At
card-roll_again-line = Bu turda bir atış daha.
card-roll_again-rule = Bu turda bir kez daha zar atarsın.

card-speedboost = Turbo
card-speedboost-line = Bu atış { $number } kat uzağa götürür.
card-speedboost-rule = Bu atış, dışarıdaki bir piyonu ileri ya da geri { $number } kat uzağa götürür. Evden çıkan piyon ise fazladan ilerlemez.

card-crossover = Kestirme
card-crossover-line = Evden hedefe çapraz yoldan git.
card-crossover-rule = Bu atış turdaki son atışındır ve bir piyonu evinin çapraz yolunda ilerletir: arka oda, koridor, ön oda, koridor, hapishane, hedef.

card-bomb = Bomba
card-bomb-line = Piyonun ve { $number } kare çevresindekiler eve döner.
card-bomb-rule = Dışarıdaki piyonlarından birini seç. O piyon ve dışarıda olup ona en çok { $number } kare uzaklıkta duran bütün piyonlar, seninkiler de dahil, eve döner.

card-six = Altılı
card-six-line = Zarını çevir, { $number } olsun.
card-six-rule = Zar artık her bakımdan { $number } sayılır. Her atışta bir kez deneyebilirsin.

card-arrest = Tutuklama
card-arrest-line = En çok { $number } kare uzaktaki bir rakibi hapse at.
card-arrest-rule = Dışarıdaki bir piyonuna en çok { $number } kare uzaklıktaki bir rakip piyon, bütün kulesiyle birlikte hapse girer.

card-thief = Hırsız
card-thief-line = Rastgele bir kart çal.
card-thief-rule = Bir rakibinden rastgele bir kart al. Kız kartı alınamaz.

card-suction = Vantuz
card-suction-line = Geçtiğin bir piyon { $number } tur yapışıp kalır.
card-suction-rule = Bu atışla geçtiğin bir piyon { $number } tur yapışıp kalır. Kimseyi geçmezsen vantuz kendi piyonuna yapışır.

card-shoulder = Omuz
card-shoulder-line = Bir rakibi bitiş yolundan dışarı it.
card-shoulder-rule = Bir rakibin bitiş yolunun yanında duran piyonun, o yoldaki piyonları öbür yandaki parkura iter. İtilenler, orada duran piyonları kırar.

card-hop = Zıpla
card-hop-line = Bitiş yolunun üstünden atla, oradakini kır.
card-hop-rule = Bir bitiş yolunun yanındaki piyon, yolun üstünden atlar ve aradaki rakipleri eve gönderir. Kendi bitiş yolunun üstünden başlangıç tarafından atlayamazsın.

card-queen = Kız
card-queen-line = { $number } tane olursa bütün kartların gider.
card-queen-rule = Açık tutulur; takas edilemez, çalınamaz. Elinde { $number } tane olan, bütün kartlarını atar.

card-nope = Olmaz
card-nope-line = Az önce oynanan kartı iptal et.
card-nope-rule = Az önce oynanan kartı, başka bir Olmaz bile olsa, iptal eder.

card-extreme_nope = Asla Olmaz
card-extreme_nope-line = Bir kartı, atışı ya da kart çekmeyi iptal et.
card-extreme_nope-rule = Az önce oynanan kartı, bir atışı ya da kart çekmeyi iptal eder. Ona hiçbir kartla karşılık verilemez.

card-rocket = Roket
card-rocket-line = { $number } kare uç, oradaki herkesi kır.
card-rocket-rule = Parkurdaki bir piyon { $number } kare ileri uçar ve güvenli karede bile olsalar oradaki bütün rakip piyonları kırar.

timing-before = Zar atmadan önce oynanır
timing-instead = Zar atmak yerine oynanır
timing-after-die = Zardan sonra, hamleden önce oynanır
timing-own-turn = Sıra sendeyken, atıştan, hamleden ya da turu bitirmeden önce oynanır
timing-answer = Karşılık olarak oynanır
timing-never = Hiç oynanmaz

parameter-factor = Kaç kat uzağa
parameter-reach = Menzil (kare)
parameter-face = Zarın göstereceği sayı
parameter-turns = Yapışık kalınan tur
parameter-limit = Eli yakan Kız sayısı
parameter-distance = Uçulan kare sayısı

## Composed cards. $who is one of the whom- phrases, and $distance a number or a range.

card-loaded-die = Hileli zar
card-swap = Yer değiştir
card-whirlwind = Hortum
card-shield = Kalkan
card-push = İtekle
card-quake = Deprem
card-jailbreak = Firar
card-nap = Şekerleme
card-rummage = Karıştır
card-tiptoe = Parmak ucu
card-gamble = Kumar
card-alarm = Çalar saat
card-tailwind = Rüzgâr
choose-mine = Dışarıdaki bir piyonunu seç.
choose-opponent = Bir rakip seç.
choose-theirs = Parkurdaki bir rakip piyonunu seç.
choose-theirs-near = Piyonlarından birine en çok { $within } uzaklıktaki bir rakip piyonunu seç.
choose-both = Bir piyonunu ve parkurdaki bir rakip piyonunu seç.
choose-both-near = Bir piyonunu ve ona en çok { $within } uzaklıktaki bir rakip piyonunu seç.
choose-number = Bir piyonunu ve 1 ile { $most } arasında bir sayı seç.
whom-mine = Piyonun
whom-theirs = Bir rakip piyon
whom-theirs-near = { $within } kare içindeki bir rakip
whom-theirs-chosen = O piyon
whom-my-leader = En öndeki piyonun
whom-their-leaders = Her rakibin en öndeki piyonu
whom-leaders = Herkesin en öndeki piyonu
whom-opponent = Bir rakip
step-on = { $faces } gelirse: { $deed }
step-forward = { $who } { $distance } kare ilerler.
step-back = { $who } { $distance } kare geri gider.
step-swap = Bir rakiple yer değiştir.
step-swap-near = { $within } kare içindeki bir rakiple yer değiştir.
step-swap-chosen = İkisi yer değiştirir.
step-send-home = { $who } eve döner.
step-shield = { $who } { $count } tur boyunca eve yollanamaz.
step-stick = { $who } { $count } tur yapışıp kalır.
step-bring-out = Bir piyonunu başlangıç karene çıkar.
step-jailbreak = Hapisteki piyonların başlangıç karene gider.
step-lose-own-turn = Bir tur beklersin.
step-lose-turn = { $who } bir tur bekler.
step-throw-again = Bir kez daha at.
step-draw = { $count } kart çek.
step-discard = { $count } kart at.
step-steal = { $who } sana rastgele bir kart verir.
step-pass-hands = Herkes elini solundakine verir.
verb-forward = İleri
verb-back = Geriye
verb-send-home = Eve yolla
verb-stick = Yapıştır
verb-bring-out = Çıkar
verb-lose-turn = Tur bekle
verb-throw-again = Tekrar at
verb-draw = Kart çek
verb-discard = Kart at
verb-steal = Çal
verb-pass-hands = Elleri devret
card-banana = Muz kabuğu
card-shell = Kabuk
card-pickpocket = Yankesici
card-revenge = İntikam
whom-capturer = Kıran piyon
whom-that-opponent = O rakip
whom-race-leader = Yarışın lideri
whom-race-leaders-piece = Liderin en öndeki piyonu
coins = { $count } altın
step-gain = { $coins } kazan.
step-lose-own = { $coins } kaybedersin.
step-lose = { $who } { $coins } kaybeder.
step-pay = Bunun için { $coins } öde:
step-leave = { $who } bir tuzak bırakır. Üstüne gelen için:
verb-gain = Altın kazan
verb-lose = Altın kaybet
verb-pay = Öde
verb-leave = Tuzak bırak
trigger-round = { $count ->
        [one] Her devirde
       *[other] { $count } devirde bir
    }
trigger-turn-start = Turun başlarken
trigger-face = { $face } attıktan sonra
trigger-enter = Piyonun oyuna girince
trigger-capture = Bir piyon kırınca
trigger-captured = Piyonun kırılınca
trigger-goal = Piyonun varınca
condition-has = { $count } altının varsa
condition-leading = Öndeysen
condition-last = Sonuncuysan
whom-my-pieces = Her piyonun
whom-their-pieces = Her rakip piyon
whom-all-pieces = Her piyon
trigger-move = Hamlenden sonra
condition-safe = Yalnızca güvenli karede
condition-unsafe = Güvenli kareler dışında
condition-follows = Yalnızca bir piyonun hemen arkasında
condition-near = Piyonuna en çok { $within } uzaklıkta
amount-die = bir zar atışı
amount-my-coins = senin altınların
amount-their-coins = rakibin altınları
amount-my-safe-pieces = güvenli karelerdeki piyonların
amount-chosen = oyuncunun seçimi
whom-its-player = Sahibi
trigger-roll = Zarın düşünce
trigger-no-move = Hamle yapamayınca
trigger-overtake = Bir piyonu geçince
trigger-caught = Piyonun canavarla karşılaşınca
condition-at = Yalnızca { $square } karesinde
condition-stacked = Yalnızca kulede
condition-arrived = { $count ->
        [one] Bir
       *[other] { $count }
    } piyonun vardıysa
condition-rolled = Zar { $face } ise
condition-from-round = { $number }. devirden sonra
amount-my-pieces-at-home = evdeki piyonların
amount-my-claims = sana ait kareler
amount-rolled = son zar
whom-opponents = Her rakip
whom-my-last = En gerideki piyonun
whom-owner = Sahibi
verb-ambush = Rakiplere tuzak
verb-claim = Kareyi sahiplen
verb-finish = Hedefe git
verb-revive = Geri dön
verb-boost = Uzun hamle
verb-slow = Kısa hamle
verb-turn-die = Zarı çevir
verb-give = Altın ver
verb-monster = Canavar ileri
verb-may = Önce sor
verb-stop = Burada dur
step-for-opponents = Oraya gelen rakip için:
step-ambush = { $who } bir tuzak bırakır.
step-claim = { $who } karesini senin yapar.
step-finish = { $who } doğruca hedefe gider.
step-revive = Piyonun, durduğu yerin { $distance } kare gerisine döner.
step-boost-own = Hamlene +{ $distance } eklenir.
step-boost = { $who } sonraki hamlesinde +{ $distance } alır.
step-slow-own = Hamlenden { $distance } düşülür.
step-slow = { $who } sonraki hamlesinde −{ $distance } alır.
step-reroll = Zarı yeniden at.
step-turn-die = Zarı { $face } yap.
step-give = { $who } senden { $coins } alır.
step-monster = Canavar { $distance } kare ilerler.
step-may = İstersen:
step-stop = Başka bir şey olmaz.
ask-proposal = Karar senin. { $deed }
ask-number = Bir sayı seç.
button-accept = Evet
button-decline = Hayır
plate-boost = Hamle { $boost }
log-boosted = { $name } bir hamle için { $boost } aldı
    .you = Bir hamle için { $boost } aldın
log-monster = Canavar yer değiştirdi
log-claimed = { $name } bir kareyi sahiplendi
    .you = Bir kareyi sahiplendin
log-on-claim = { $name } başkasının karesine geldi
    .you = Başkasının karesine geldin
would-meet-claim = Başkasının karesine gelir.
claim-note = Bu karenin sahibi: { $name }.
ambush-note = Bu tuzağı { $name } bıraktı.
verb-monster-back = Canavar geri
step-monster-back = Canavar { $distance } kare geri gider.
verb-else = Yoksa
step-else = Yoksa:
condition-unclaimed = Yalnızca sahipsiz karede
condition-opponent-leads = O rakip öndeyse
verb-then = Hepsi, eğer…
step-then = Bunların hepsi:
condition-against = Yalnızca rakip { $colour } ise
