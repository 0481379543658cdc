### Machine-made translation.

## Chances and hints. A point is one percentage point of the chance to win.

chances = Kazanma şansı
hint = İpucu: { $action }. { $reason } (+{ $gain } puan)
hint-close = İpucu: { $action }. { $reason } (fark çok az)
hint-only = İpucu: { $action }. Başka seçenek yok.
hint-unavailable = İpucu için seçim sırası sende, kartların da açık olmalı.

do-move = { $piece } piyonu oyna
do-move-all = { $piece } kuleyi oyna
do-move-by = { $order }, { $face } ile
piece-at-home = Evdeki
piece-from-goal = Hedefe { $steps } adım uzaklıktaki
piece-from-end = Yolun sonuna { $steps } adım uzaklıktaki
do-play = { $card } kartını oyna
do-play-on = { $name } adlı oyuncuya { $card } kartını oyna
do-trade = Takasta { $cards } ver
do-bed = { $bedroom ->
    [rear] Arka
    [front] Ön
    [left] Sol
   *[right] Sağ
} odayı seç
do-cup = Vantuzu { $name } adlı oyuncunun piyonuna yapıştır

reason-finishes = Böylece yarışı bitirirsin.
reason-captures = Böylece { $name } eve döner.
reason-goal = Böylece hedefe varırsın.
reason-escapes = Böylece kaçarsın; yoksa { $name } bu piyonu { $faces ->
    [1] altıda bir
    [2] üçte bir
    [3] yüzde elli
   *[other] 6’da { $faces }
} olasılıkla kırar.
reason-enters = Böylece bir piyon çıkarırsın.
reason-lane = Böylece bitiş yoluna girersin.
reason-tower = Böylece kule kurarsın.
reason-aims = Böylece { $name } menziline girer: zarın 6 yüzünden { $faces } tanesi onu kırar.
reason-escapes-two = Böylece kaçarsın; yoksa { $name } bu piyonu 36 atıştan { $rolls } tanesiyle kırar.
reason-aims-two = Böylece { $name } menziline girer: 36 atıştan { $rolls } tanesi onu kırar.
reason-prepares = Böylece bu atışın kalanıyla { $name } kırılabilir.
reason-stops = Böylece { $name } durdurulur.
reason-hinders = Böylece { $name } yavaşlar.
reason-card = Böylece yeni bir kart alırsın.
reason-throw = Böylece bir atış daha kazanırsın.
reason-advances = Böylece { $steps } kare ilerlersin.
reason-saves-card = Böylece kartlarını daha iyi bir zamana saklarsın.
reason-best = En yüksek şansı bu verir.

## The review

review-game = Oyun
review-working = Koç oyunu inceliyor: { $share }
review-about = Yalnızca senin gördüklerini gören koç açıkça daha iyisini bulamazsa hamle en iyi sayılır.
review-thinking = Not veriliyor: { $share }
review-best-moves = { $share } en iyi hamle
review-no-choice = Hiç seçim şansı olmadı
review-turns = Oyun nasıl döndü
grade-daring = Gözü pek
grade-promising = Umut verici
grade-solid = Sağlam
grade-sharp = Keskin
grade-masterly = Usta işi
luck-awful = Çok şanssız
luck-bad = Şanssız
luck-ordinary = Olağan şans
luck-good = Şanslı
luck-great = Çok şanslı
review-swing = { $name } için kazanma şansı { $before } iken { $after } oldu.
review-show = Göster
review-mistakes = { $count ->
    [0] Koç kayda değer bir hata bulamadı.
    [one] Tek gerçek hata:
   *[other] En büyük { $count } hata:
}
review-loss = Kazanma şansından { $points } puan götürdü
review-roll = Zar { $face } gelmişti.
review-better = Oynanan: { $played }. Daha iyisi: { $better }.
story-turning-point = Dönüm noktası: { $what }
