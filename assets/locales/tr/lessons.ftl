### Machine-made translation.

### The lessons of lessons.ron. Each has a title (at most 22 letters), one note for each `Ask`
### in its script (at most 130) and a closing word (at most 200). Write so that a child understands.

lesson-classic = İlk oyunun
lesson-classic-1 = Sen Kırmızı’sın. İki piyonun ortadaki hedefte duruyor. Kazanmak için dördünü de oraya götür! Zarı at.
lesson-classic-2 = 3 geldi! Öndeki piyonunu seç. Tahtayı dolaştığı için kırmızı bitiş yoluna girecek. Orada güvende olur.
lesson-classic-3 = Ah! Sarı, senin öbür piyonunun üstüne geldi ve onu avluna geri gönderdi. Oradan yalnızca 6 ile çıkabilir. Zarı at!
lesson-classic-4 = 6 geldi! Avludaki piyonunu seç, başlangıç karene çıksın.
lesson-classic-5 = 6 sana bir atış daha kazandırır. Tekrar at!
lesson-classic-6 = Yine 6! Piyonlar tahtayı saat yönünde dolaşır. Piyonunu seç, altı kare ilerlesin.
lesson-classic-7 = Bak, beş kare önünde sarı bir piyon var. Tekrar at!
lesson-classic-8 = 5 geldi! İki piyonun da oynayabilirdi ama biri Sarı’nın üstüne geliyor. Onu seç.
lesson-classic-9 = Onu kırdın! O sarı piyon en baştan başlayacak. Sıra yine sende, zarı at.
lesson-classic-10 = 6 geldi. Hamle yapabiliyorsan yapmak zorundasın. Piyonunu seç.
lesson-classic-11 = Öbür piyonun bitiş yolunda bekliyor. Sarı oraya asla giremez. Kazandığın atışı kullan.
lesson-classic-12 = Yine 6! Haydi, koşmaya devam.
lesson-classic-13 = Üst üste iki kez 6 atmak sorun değil. Bir daha at.
lesson-classic-14 = 5 geldi. Parkurdaki piyonunu ilerlet, yolu yarılasın.
lesson-classic-15 = Parkurda hiçbir kare güvenli değil, o yüzden durma. Zarı at!
lesson-classic-16 = 6 geldi! Zar bugün seni seviyor. Piyonunu ilerlet.
lesson-classic-17 = Bu turda attığın ilk 6 buydu. Tekrar at.
lesson-classic-18 = Bu da ikinci 6. Piyonunu ilerlet.
lesson-classic-19 = Şimdi dikkat: üçüncü 6 fazla gelir. Zarı at, bol şans!
lesson-classic-20 = Üç kez 6! Üçüncüsüyle ilerleyemedin ve sıran bitti. Sarı da oynadı, şimdi zarı at.
lesson-classic-21 = Yeni bir tur başladı, yani bu 6 geçerli. Piyonunu ilerlet. Bitiş yoluna az kaldı!
lesson-classic-22 = Bitiş yolundaki piyonun hedefe beş adım uzakta. Tekrar at.
lesson-classic-23 = Arkadaki piyonun kendi piyonunun üstüne gelemez. Ama 5, öndekini hedefe götürür. Onu seç!
lesson-classic-24 = Üç piyon hedefte, sonuncunun da yolu açık. Zarı at!
lesson-classic-25 = 5 geldi. Son piyonunu güvenli bitiş yoluna götür.
lesson-classic-26 = Hedefe girmek için tam gereken sayıyı atmalısın. Sana 5 lazım. Zarı at!
lesson-classic-27 = 6 fazla geldi, piyonun yerinde kaldı. Ama 6 yine de bir atış daha kazandırır!
lesson-classic-28 = Tam 5! Son piyonunu hedefe götür.
lesson-classic-done = Kazandın! 6, bir piyon çıkarır ve bir atış daha kazandırır. Rakiplerin üstüne gelerek onları kır, hedefe de tam gereken sayıyla gir. Artık gerçek bir oyuna hazırsın.

lesson-extreme = İlk Extreme oyunun
lesson-extreme-1 = Sen Kırmızı’sın ve hedefteki iki piyon oyunu kazanır. Biri orada bile. Kartların önünde. Zarı at!
lesson-extreme-2 = 4 geldi! İşaretli piyonu seç. Piyonlar klasik oyundaki gibi ilerler.
lesson-extreme-3 = Yeşil hemen yanında. Tutuklama kartını, sonra yeşil piyonu seç.
lesson-extreme-4 = Doğru hapse! Böyle bir kart zardan önce oynanır, yani zar hakkın duruyor.
lesson-extreme-5 = 6 bir piyonu uyandırır. Yataktakini seç.
lesson-extreme-6 = 6’dan sonra yeniden zar atabilir ya da kart çekebilirsin. Bir kart çek!
lesson-extreme-7 = Yeşil seni soymak istiyor! Elinde bir yanıt olduğu için oyun durdu. Olmaz de.
lesson-extreme-8 = Sarı seni kırmak üzere. Çektiğin kart bir zarı bile iptal eder. Oyna!
lesson-extreme-9 = Kurtuldun! Sarı’nın zarı gitti. Sıra sende: zarı at!
lesson-extreme-10 = İşaretli piyonu ilerlet, sonra öteki ikisinin birbirine ne yaptığını izle.
lesson-extreme-11 = Bum! Hedefe 12 kare var. Son kartını oyna: zarını üçe katlar.
lesson-extreme-12 = Şimdi 4 gerekiyor. Zarı at!
lesson-extreme-13 = Üç kere 4, 12 eder. Hedefe git ve kazan!
lesson-extreme-done = İşte Extreme Ludo! Zardan önce kart oyna, başkalarının kartlarına Olmaz de. Her kartın kendi dersi var.

lesson-bedrooms = Odalar ve hapishane
lesson-bedrooms-1 = Evinde dört yatak odası, çevrelerinde de bir hapishane var. Piyonlarından biri hapiste! 6 atmaya çalış.
lesson-bedrooms-2 = 6 onu kurtarır ama yalnızca bir odaya kadar götürür. Önce hapisteki piyonu, sonra işaretli odayı seç.
lesson-bedrooms-3 = Bir 6 daha gelirse yataktan başlangıç karene çıkar. “Bir atış daha” düğmesini seç.
lesson-bedrooms-4 = Dört kare önünde sarı bir piyon var. Zarı at!
lesson-bedrooms-5 = 4 geldi! Sarı’yı kırmak için parkurdaki piyonunu seç.
lesson-bedrooms-6 = Sarı’nın nerede uyuyacağına sen karar verirsin. İşaretli yan odayı seç: oradan hedefe kestirme yok.
lesson-bedrooms-done = Odayı, piyonu kıran seçer. Ön ve arka odalar Kestirme kartının yolu üstündedir, o yüzden rakiplerine yan odaları ver. Hapisten parkura çıkmak için iki kez 6 atmak gerekir.

lesson-towers = Kuleler
lesson-towers-1 = Extreme Ludo’da piyonların aynı karede durabilir. Şu an biri öbürünün üç kare gerisinde. Zarı at!
lesson-towers-2 = 3 geldi! Arkadaki piyonunu öndekinin üstüne getir ve bir kule kur.
lesson-towers-3 = Kule tek parça hâlinde ilerleyebilir. Seninki hedefe beş adım uzakta. Zarı at!
lesson-towers-4 = 5 geldi! Önce kuleni, sonra “Hepsi” düğmesini seç. İki piyon hedefe birlikte girsin.
lesson-towers-done = Tek atışla iki piyon! Kulenin bir piyonunu da tamamını da oynayabilirsin. Ama dikkat et: kule kimsenin yolunu kesmez, kırılınca da bütün piyonları birlikte gider.

lesson-bounce = Geri sekme
lesson-bounce-1 = Son piyonun hedefe yalnızca iki adım uzakta. Zarı at!
lesson-bounce-2 = 5 fazla geldi. Piyonunu seç: iki adımda hedefe girecek, sonra üç adım geri sekecek.
lesson-bounce-3 = Hop! Şimdi hedefe üç adım uzaktasın. Tekrar at.
lesson-bounce-4 = Tam 3! Piyonunu seç. Bu kez içeride kalacak.
lesson-bounce-done = Zar fazla gelirse piyonun hedefe girer, artan adımlar kadar da geri çıkar. Hedefte kalması için tam gereken sayıyı atmalısın.

lesson-draw = Kart çekme ve takas
lesson-draw-1 = İlk atışından önce iki kart verip yeni bir kart alabilirsin. “Takas” düğmesini, iki kartı, sonra yine “Takas” düğmesini seç.
lesson-draw-2 = Tutuklama geldi, Sarı da hemen yanında! Önce kartı, sonra sarı piyonu seç.
lesson-draw-3 = Doğru hapse! Ama elinde kart kalmadı. Bir 6 işine yarar, haydi zarı at.
lesson-draw-4 = 6 geldi! İşaretli piyonu seç, yataktan kalksın.
lesson-draw-5 = 6 attıktan sonra ya tekrar atarsın ya da kart çekersin. “Kart çek” düğmesini seç.
lesson-draw-done = Roket geldi! 6 attıktan sonra tekrar atmak yerine kart çekebilirsin. İlk atışından önce de iki kart verip yeni bir kart alabilirsin. Elinde en çok beş kart olabilir.

lesson-backward = Geriye atış
lesson-backward-1 = Sarı sinsice yaklaşıyor, üç kare arkanda. Onu şaşırt! “Geriye at” düğmesini seç.
lesson-backward-2 = 3 geldi! Piyonunu seç, geri geri gidip tam Sarı’nın üstüne gelsin.
lesson-backward-3 = Yakaladın! Sarı’yı yatırmak için işaretli odayı seç.
lesson-backward-done = İleri mi geri mi gideceğini zarı atmadan önce seçersin. Bir piyon en çok kendi başlangıç karesine kadar geri gidebilir ve geri giderken de rakibini kırabilir.

lesson-three_sixes = Üç kez altı
lesson-three_sixes-1 = Geçen turun 6 ile bitti. Üst üste gelen altılar turdan tura sayılmaya devam eder. Zarı at!
lesson-three_sixes-2 = Üst üste ikinci kez 6 attın. Parkurdaki piyonunu ilerlet.
lesson-three_sixes-3 = Üçüncü 6 piyonunu yatağa gönderir. Cesaretin var mı? “Bir atış daha” düğmesini seç.
lesson-three_sixes-4 = 6 gelmesin de ne gelirse gelsin. Zarı at!
lesson-three_sixes-5 = Eyvah, üç kez 6! Piyonun yatağa gitmek zorunda. İşaretli odayı seç.
lesson-three_sixes-done = Ayrı turlarda bile olsa üst üste üç kez 6 atarsan parkurdaki, bitiş yolundaki ve koridordaki bütün piyonların yatağa gider. Başka bir sayı gelince sayım baştan başlar.

lesson-new_lap = Yeniden dolaşma
lesson-new_lap-1 = Bitiş yoluna varmak üzeresin. Ama bak, hemen ilerisinde sarı bir kule duruyor. Zarı at!
lesson-new_lap-2 = Bitiş yoluna girmeyip tahtayı yeniden dolaşabilirsin. Önce piyonunu, sonra kulenin durduğu kareyi seç.
lesson-new_lap-3 = İkisini de yakaladın! Bütün kuleyi işaretli odaya koy.
lesson-new_lap-done = Bitiş yoluna gelince ister içeri girersin, ister tahtayı yeniden dolaşırsın. Yol uzundur ama büyük bir av için buna değebilir.

lesson-roll_again = Tekrar At
lesson-roll_again-1 = Sarı yedi kare önünde, tek atışla yetişemezsin. Tekrar At kartını, sonra “Oyna” düğmesini seç.
lesson-roll_again-2 = Artık bu turda iki atışın var. İlkini at!
lesson-roll_again-3 = 4 geldi. Piyonunu yaklaştır.
lesson-roll_again-4 = Üç kare kaldı ve sıra hâlâ sende. Zarı at!
lesson-roll_again-5 = 3 geldi! Sarı’yı kırmak için piyonunu seç.
lesson-roll_again-6 = Sarı kaçmaya fırsat bile bulamadı. İşaretli odayı seç.
lesson-roll_again-done = Zarı atmadan önce Tekrar At kartını oynarsan o turda bir atış daha kazanırsın. Az farkla yetişemediğin bir piyonu yakalamak için birebirdir.

lesson-speedboost = Turbo
lesson-speedboost-1 = Sarı ensende, hedefe ise 15 adım var. Turbo kartını, sonra “Oyna” düğmesini seç.
lesson-speedboost-2 = Bu atış üç kat sayılır. Zarı at!
lesson-speedboost-3 = Üç kere 5, 15 eder! Piyonunu seç, bak nasıl fırlıyor.
lesson-speedboost-done = Zarı atmadan önce Turbo kartını oynarsan piyonun ileri ya da geri üç kat uzağa gider.

lesson-crossover = Kestirme
lesson-crossover-1 = Evinin köşesinden hedefe giden gizli bir yol var. Kestirme kartını, sonra “Oyna” düğmesini seç.
lesson-crossover-2 = Ön odadan yalnızca üç adım: koridor, hapishane, hedef. Zarı at!
lesson-crossover-3 = 3 geldi! İşaretli piyonu seç, parkuru hiç dolaşmadan hedefe varsın.
lesson-crossover-done = Kestirme, bir piyonu evinin çapraz yolunda ilerletir. Ön odadan 3, arka odadan 5 atman gerekir. Bir adım eksik kalırsan hapse düşersin!

lesson-bomb = Bomba
lesson-bomb-1 = Üç sarı piyon hedefe varmak üzere, üstelik sana çok yakınlar. Bomba kartını, sonra parkurdaki piyonunu seç.
lesson-bomb-2 = Bum! İki kare çevredeki herkes yatağa gidiyor, senin piyonun da. Onun için işaretli odayı seç.
lesson-bomb-3 = Şimdi sarı piyonları yatır. İlki için işaretli odayı seç.
lesson-bomb-4 = Bitiş yolu bile güvenli değilmiş. İkincisi için işaretli odayı seç.
lesson-bomb-5 = Bir tane kaldı. İyi geceler, Sarı!
lesson-bomb-done = Bir piyona karşılık üç piyon! Bomba, zar atmak yerine oynanır. Piyonun ve ona en çok iki kare uzaklıktaki herkes, ister parkurda ister bitiş yolunda olsun, yatağa gider.

lesson-six = Altılı
lesson-six-1 = Bütün piyonların yatakta, Sarı da senin başlangıç karende duruyor. Sana 6 lazım. Zarı at!
lesson-six-2 = Yalnızca 2 geldi. Ama bunu değiştirebilirsin! Altılı kartını, sonra “Oyna” düğmesini seç.
lesson-six-3 = Zar artık 6 gösteriyor. İşaretli piyonu seç, tam Sarı’nın üstüne gelsin.
lesson-six-4 = Hem yataktan kalktın hem de piyon kırdın! Sarı için işaretli odayı seç.
lesson-six-done = Altılı kartını zarı gördükten sonra oyna. Her bakımdan gerçek bir 6 olur: bir atış ya da kart kazandırır, üst üste üç altı hesabına da katılır.

lesson-arrest = Tutuklama
lesson-arrest-1 = Sarı’nın son piyonu bitiş yolunda, kazanmak üzere. Ona yaklaşmalısın. Zarı at!
lesson-arrest-2 = 4 geldi. Piyonunu Sarı’nın bitiş yolunun yanına getir.
lesson-arrest-3 = Sarı’nın kazanmasına bir adım kaldı ama karesi seninkine değiyor! Tutuklama kartını, sonra sarı piyonu seç.
lesson-arrest-done = Tutuklama, piyonunun yanındaki bir rakibi, bitiş yolunda ya da çaprazında olsa bile hapse gönderir. Zarı atmadan önce oyna; atış hakkın yine sende kalır.

lesson-thief = Hırsız
lesson-thief-1 = Sarı’nın iki kartı var. Birini alıver! Hırsız kartını, sonra Sarı’nın isimliğini seç.
lesson-thief-2 = Altılı kartını çaldın, son piyonun da hedefe altı adım uzakta. Zarı at!
lesson-thief-3 = Yalnızca 1 geldi. Ganimeti kullanma zamanı! Altılı kartını, sonra “Oyna” düğmesini seç.
lesson-thief-4 = Teşekkürler, Sarı! Piyonunu hedefe götür.
lesson-thief-done = Zarı atmadan önce Hırsız kartını oynarsan başka bir oyuncudan rastgele bir kart alırsın. Çalınamayan tek kart Kız’dır.

lesson-suction = Vantuz
lesson-suction-1 = Sarı’yı geçersen arkadan gelip seni kırabilir. Vantuz kartını, sonra “Oyna” düğmesini seç.
lesson-suction-2 = Vantuzu, geçtiğin bir piyona yapıştırabilirsin. Zarı at!
lesson-suction-3 = 5 geldi! Piyonunla Sarı’yı geç.
lesson-suction-4 = Sarı piyonu seç, yerine yapışsın. Sonra Sarı’nın seni yakalamaya çalışmasını izle!
lesson-suction-done = Sarı tam istediği gibi 3 attı ama kıpırdayamadı! Vantuzun altındaki piyon iki tur yapışıp kalır. Dikkat et: kimseyi geçmezsen vantuz kendi piyonuna yapışır.

lesson-shoulder = Omuz
lesson-shoulder-1 = Sarı’nın son piyonu bitiş yolunda kendini güvende sanıyor. Yanına sokul. Zarı at!
lesson-shoulder-2 = 4 geldi! Piyonunu ilerlet, Sarı’yla omuz omuza dursun.
lesson-shoulder-3 = Şimdi it! Omuz kartını, sonra bitiş yolunun yanındaki piyonunu seç.
lesson-shoulder-done = Sarı bütün tahtayı yeniden dolaşacak! Omuz, bir piyonu bitiş yolunun öbür yanından dışarı iter. Bu kartı hamlenden önce de sonra da oynayabilirsin.

lesson-hop = Zıpla
lesson-hop-1 = Yanındaki bitiş yolunda bir sarı piyon, hemen ötesinde de bir tane daha var. Zıpla kartını, sonra piyonunu seç.
lesson-hop-2 = Birinin üstüne indin ve onu kırdın. İşaretli odayı seç.
lesson-hop-3 = Üstünden atladığın piyon da yatağa gidiyor! İşaretli odayı seç.
lesson-hop-done = Zar atmak yerine Zıpla kartını oynarsan bir bitiş yolunun üstünden atlarsın. Hem yolun kısalır hem de üstünden atladığın ya da üstüne indiğin rakipler yatağa gider.

lesson-queen = Kız kartı
lesson-queen-1 = Sarı’nın bir sürü kartı var, biri de Kız. Bu kart şanssızlık getirir ve onu herkes görür. Zarı at!
lesson-queen-2 = 6 geldi! Parkurdaki piyonunu ilerlet.
lesson-queen-3 = Bir Kız kartından zarar gelmez ama ikisinden gelir. “Kart çek” düğmesini seç, sonra Sarı’nın ne çektiğine bak.
lesson-queen-done = Sana bir Kız geldi, Sarı ise ikincisini çekip bütün kartlarını kaybetti! Kız kartı oynanamaz, takas edilemez, çalınamaz. Elinde bir tane varsa kart çekmeden önce iyi düşün.

lesson-nope = Olmaz
lesson-nope-1 = Sarı, senin son piyonunu tutuklamak istiyor! Karşı çık: “Olmaz” kartını seç.
lesson-nope-2 = Sen Olmaz dedin, Sarı da buna Olmaz dedi! Neyse ki bir tane daha var. Yine “Olmaz” kartını seç.
lesson-nope-3 = Son sözü sen söyledin, piyonun hâlâ özgür. Zarı at!
lesson-nope-4 = 2 geldi! Piyonunu hedefe götür.
lesson-nope-done = Olmaz, az önce oynanan kartı, başka bir Olmaz bile olsa, iptal eder. Onu gerçekten gerekeceği ana sakla.

lesson-extreme_nope = Asla Olmaz
lesson-extreme_nope-1 = Sarı 3 attı, kazanmak üzere! Bir atışı durdurabilen tek bir kart var. “Asla Olmaz” kartını seç.
lesson-extreme_nope-2 = Sarı’nın atışı yandı, onu hiçbir şey geri getiremez. Şimdi fırsat senin. Zarı at!
lesson-extreme_nope-3 = 4 geldi! Son piyonunu hedefe götür ve zaferi kap.
lesson-extreme_nope-done = Asla Olmaz; bir kartı, atışı ya da kart çekmeyi iptal eder ve kimse ona karşılık veremez. Oyunda hayır demenin en güçlü yolu budur.

lesson-rocket = Roket
lesson-rocket-1 = Sarı’nın kulesi tam karşıda, kendi başlangıç karesinde kendini güvende sanıyor. Roket kartını, sonra piyonunu seç.
lesson-rocket-2 = Tam isabet, üstelik yolu da yarıladın! Bütün kuleyi işaretli odaya koy.
lesson-rocket-done = Zar atmak yerine Roket kartını oynarsan parkurun yarısını uçarak geçersin. İndiğin yerdeki rakipleri, kendi başlangıç karelerinde bile kırarsın. Destede yalnızca iki tane var!

lesson-german = Kızma Birader
lesson-german-1 = Bu tahtada hedef yok. Dört piyonunu da kırmızı bitiş yoluna yerleştirirsen kazanırsın. Biri zaten orada. Zarı at!
lesson-german-2 = 6 geldi! Öndeki piyonun da oynayabilirdi ama 6 ile piyon çıkarmak zorunlu. Avlundan birini seç.
lesson-german-3 = Kaç kez gelirse gelsin, her 6 bir atış daha kazandırır. Tekrar at!
lesson-german-4 = Avlunda piyon beklerken önce başlangıç kareni boşaltmalısın. Orada duran piyonu ilerlet.
lesson-german-5 = Başlangıç karen boş, artık istediğini seçebilirsin. Zarı at!
lesson-german-6 = 5, öndeki piyonunu bitiş yoluna yerleştirir. Onu seç!
lesson-german-done = 6 ile piyon çıkarmak zorunludur, çıkan piyon da başlangıç karesini boşaltmalıdır. Bitiş yolunda her kareye tek piyon sığar, dördüne de yer açmak için onları ilerlet.

lesson-parchis = Parchís
lesson-parchis-1 = İspanya’da piyon 6 ile değil, 5 ile çıkar. Zarı at!
lesson-parchis-2 = 5 geldi! Piyon çıkarabiliyorsan çıkarmak zorundasın. Avlundaki piyonu seç.
lesson-parchis-3 = Sarı üç kare önünde ve güvenli bir karede değil. Zarı at!
lesson-parchis-4 = 3 geldi! Sarı’yı kırmak için piyonunu seç.
lesson-parchis-5 = Piyon kıran, tek bir piyonla 20 kare ilerler. Bu hamleyi başlangıç karendeki piyona ver.
lesson-parchis-6 = Avlun boş olduğu için artık 6, 7 sayılır. Zarı at!
lesson-parchis-7 = 6 geldi! İşaretli piyonu seç ve yedi adımını say.
lesson-parchis-8 = 6 yine bir atış daha kazandırır. Bitiş yolundaki piyonuna 4 lazım.
lesson-parchis-9 = Tam 4! Onu hedefe götür.
lesson-parchis-10 = Hedefe varmak 10 kare kazandırır. Böylece arkadaki piyonun öndekinin yanına gelir ve ikisi barikat olur.
lesson-parchis-done = 5 ile çık, kırınca 20, hedefe varınca 10 ilerle. Barikatı kimse geçemez, sen bile. Sonraki 6 ile onu açmalısın. Üçüncü 6, son oynadığın piyonu eve gönderir.

lesson-two-dice = İki zar
lesson-two-dice-1 = Burada iki zarı birlikte atarsın ve her sayı ayrı bir hamledir. Zarları at!
lesson-two-dice-2 = 4 ve 6 geldi. İşaretli piyonu, sonra da Sarı’nın durduğu kareyi seç. Böylece 4’ü kullanırsın.
lesson-two-dice-3 = Kullandığın zar soldu, geriye 6 kaldı. 6 piyon çıkarır: avlundan birini seç.
lesson-two-dice-4 = Yalnızca düşeş yeni atış kazandırır. Bu yüzden Sarı oynadı ve hemen arkanda. Zarları at!
lesson-two-dice-5 = İki sayıyı da aynı piyon oynayabilir. İşaretli piyonu, sonra da beş ilerideki kareyi seç.
lesson-two-dice-6 = Geriye 4 kaldı. Aynı piyonu ilerlet, iki piyonun barikat olsun. Sonra Sarı’yı izle!
lesson-two-dice-done = Sarı barikatını geçemiyor! Sayıları istediğin sırayla, bir ya da iki piyonla oyna. Mümkünse ikisini de kullanmalısın. Piyon yalnızca 6 gelen zarla çıkar, toplamla çıkmaz.

lesson-teams = İkiye iki
lesson-teams-1 = Sen ve Sarı, Yeşil ile Mavi’ye karşı oynuyorsunuz. Sekiz piyon da hedefe varınca birlikte kazanırsınız. Zarı at!
lesson-teams-2 = 3 geldi! Son piyonunu hedefe götür.
lesson-teams-3 = Sen bitirdin ama sıran gelmeye devam eder. Artık Sarı için zar atıyorsun!
lesson-teams-4 = 3 geldi! Sarı piyonu seç ve onunla Yeşil’i kır.
lesson-teams-5 = Bu oyunda piyon kırmak bir atış daha kazandırır. Tekrar at!
lesson-teams-6 = 6 geldi! Sarı piyonu bitiş yoluna sok.
lesson-teams-7 = Dört adım daha, sonra takımın kazanıyor. Zarı at!
lesson-teams-8 = Tam 4! Sarı’nın son piyonunu hedefe götür.
lesson-teams-done = Birlikte kazandınız! Eşler karşılıklı oturur, birbirini kırmaz ve engellemez. Önce bitiren, eşinin piyonlarını oynar. Her kural takımla oynanabilir, Extreme Ludo bile.
