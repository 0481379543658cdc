### Machine-made translation.

## Each card has a name, a line that must fit on the card (at most 50 letters), and its whole rule.
## $number is the effect's parameter.

card-roll_again = फिर फेंको
card-roll_again-line = इस बारी में एक और दाँव.
card-roll_again-rule = इस बारी में आपको एक और दाँव मिलता है.

card-speedboost = रफ़्तार
card-speedboost-line = इस दाँव में { $number } गुना चाल.
card-speedboost-rule = इस दाँव में खुली गोटी { $number } गुना चलती है, आगे या पीछे. घर से निकलने वाली गोटी को इसका फ़ायदा नहीं मिलता.

card-crossover = शॉर्टकट
card-crossover-line = तिरछी लाइन पर घर से मंज़िल तक.
card-crossover-rule = यह बारी का आखिरी दाँव है. इसमें एक गोटी आपके घर की तिरछी लाइन पर चलती है: पिछला कमरा, आँगन, अगला कमरा, आँगन, जेल, मंज़िल.

card-bomb = बम
card-bomb-line = आपकी गोटी और { $number ->
    [one] { $number } खाने
   *[other] { $number } खानों
} तक की सब घर जाएँगी.
card-bomb-rule = अपनी एक खुली गोटी चुनें. वह और उससे { $number } की दूरी तक की हर खुली गोटी घर जाती है, आपकी भी.

card-six = छक्का
card-six-line = पासा पलटकर { $number } कर लें.
card-six-rule = अब पासे पर { $number } है, बिल्कुल असली जैसा. हर दाँव में एक ही मौका मिलता है.

card-arrest = हथकड़ी
card-arrest-line = { $number ->
    [one] { $number } खाने
   *[other] { $number } खानों
} तक के विरोधी को जेल भेजें.
card-arrest-rule = आपकी खुली गोटी से { $number } की दूरी तक खड़ी विरोधी की एक गोटी जेल जाती है, अपने पूरे टावर के साथ.

card-thief = चोर
card-thief-line = बिना देखे एक कार्ड चुराएँ.
card-thief-rule = किसी विरोधी का एक कार्ड बिना देखे ले लें. रानी कभी नहीं मिलती.

card-suction = चिपकू
card-suction-line = { $number ->
    [one] जिसे पार करें, वह गोटी { $number } बारी चिपकी रहेगी.
   *[other] जिसे पार करें, वह गोटी { $number } बारियाँ चिपकी रहेगी.
}
card-suction-rule = { $number ->
    [one] इस दाँव में पार की गई एक गोटी { $number } बारी तक चिपकी रहती है.
   *[other] इस दाँव में पार की गई एक गोटी { $number } बारियों तक चिपकी रहती है.
} किसी को पार न किया, तो चिपकू आपकी ही गोटी पर लगेगा.

card-shoulder = कंधा
card-shoulder-line = विरोधी को उसकी गली से बाहर धकेलें.
card-shoulder-rule = विरोधी की गली के बगल में खड़ी आपकी गोटी उसकी गोटियों को दूसरी तरफ़ रास्ते पर धकेल देती है. वहाँ जो मिले, उसे वे काट देती हैं.

card-hop = छलाँग
card-hop-line = गली लाँघें, और बीच वाले को काटें.
card-hop-rule = गली के बगल की गोटी उसे लाँघ जाती है, और बीच के विरोधियों को घर भेजती है. अपनी गली को स्टार्ट की तरफ़ से नहीं लाँघ सकते.

card-queen = रानी
card-queen-line = { $number } रानियाँ आईं, तो सारे कार्ड गए.
card-queen-rule = यह सबको दिखती है, और न बदली जाती है, न चुराई. जिसके पास { $number } रानियाँ हों, उसके सारे कार्ड चले जाते हैं.

card-nope = नो
card-nope-line = अभी खेला गया कार्ड रद्द करें.
card-nope-rule = अभी खेले गए कार्ड को रद्द करता है, दूसरे “नो” को भी.

card-extreme_nope = सुपर नो
card-extreme_nope-line = कार्ड, दाँव या कार्ड उठाना रद्द करें.
card-extreme_nope-rule = अभी खेला गया कार्ड, दाँव या कार्ड उठाना रद्द करता है. इसका कोई जवाब नहीं.

card-rocket = रॉकेट
card-rocket-line = { $number ->
    [one] { $number } खाना
   *[other] { $number } खाने
} उड़ें, और वहाँ सबको काटें.
card-rocket-rule = रास्ते की एक गोटी { $number ->
    [one] { $number } खाना
   *[other] { $number } खाने
} आगे उड़ती है, और वहाँ हर दूसरे रंग को काट देती है, सेफ़ खाने पर भी.

timing-before = दाँव से पहले खेलते हैं
timing-instead = दाँव की जगह खेलते हैं
timing-after-die = पासे के बाद, चाल से पहले खेलते हैं
timing-own-turn = अपनी बारी में खेलते हैं: दाँव, चाल या बारी के अंत से पहले
timing-answer = जवाब में खेलते हैं
timing-never = कभी नहीं खेलते

parameter-factor = कितने गुना चाल
parameter-reach = कितने खानों तक असर
parameter-face = कौन-सा नंबर मिले
parameter-turns = कितनी बारियाँ चिपके
parameter-limit = कितनी रानियों पर कार्ड जाएँ
parameter-distance = कितने खाने उड़े

## Composed cards. $who is one of the whom- phrases, and $distance a number or a range.
## Each whom- phrase for a piece is feminine singular, and the verbs of the steps agree with that.

card-loaded-die = जादुई पासा
card-swap = अदला-बदली
card-whirlwind = बवंडर
card-shield = ढाल
card-push = धक्का
card-quake = भूकंप
card-jailbreak = फ़रार
card-nap = झपकी
card-rummage = खोजबीन
card-tiptoe = दबे पाँव
card-gamble = जोखिम
card-alarm = अलार्म
card-tailwind = झोंका
choose-mine = अपनी एक खुली गोटी चुनें.
choose-opponent = एक विरोधी चुनें.
choose-theirs = रास्ते पर विरोधी की एक गोटी चुनें.
choose-theirs-near = अपनी किसी गोटी से { $within } की दूरी तक विरोधी की एक गोटी चुनें.
choose-both = एक गोटी अपनी चुनें, और एक रास्ते पर विरोधी की.
choose-both-near = एक गोटी अपनी चुनें, और उससे { $within } की दूरी तक एक विरोधी की.
choose-number = अपनी एक गोटी चुनें, और 1 से { $most } तक का एक नंबर.
whom-mine = आपकी गोटी
whom-theirs = विरोधी की गोटी
whom-theirs-near = { $within } की दूरी तक की विरोधी गोटी
whom-theirs-chosen = वही गोटी
whom-my-leader = आपकी सबसे आगे की गोटी
whom-their-leaders = हर विरोधी की सबसे आगे की गोटी
whom-leaders = हर किसी की सबसे आगे की गोटी
whom-opponent = एक विरोधी
step-on = { $faces } आने पर: { $deed }
step-forward = { $who } { $distance } कदम आगे जाएगी.
step-back = { $who } { $distance } कदम पीछे जाएगी.
step-swap = किसी विरोधी से जगह बदलें.
step-swap-near = { $within } की दूरी तक के विरोधी से जगह बदलें.
step-swap-chosen = दोनों की जगह बदल जाएगी.
step-send-home = { $who } घर जाएगी.
step-shield = { $who } { $count ->
    [one] { $count } बारी
   *[other] { $count } बारियों
} तक नहीं कटेगी.
step-stick = { $who } { $count ->
    [one] { $count } बारी
   *[other] { $count } बारियों
} तक चिपकी रहेगी.
step-bring-out = एक गोटी खोलकर अपने स्टार्ट पर रखें.
step-jailbreak = जेल में बंद आपकी गोटियाँ स्टार्ट पर आएँगी.
step-lose-own-turn = आपकी एक बारी छूटेगी.
step-lose-turn = { $who } एक बारी छोड़ेगा.
step-throw-again = पासा एक बार और फेंकें.
step-draw = { $count ->
    [one] { $count } कार्ड
   *[other] { $count } कार्ड
} उठाएँ.
step-discard = { $count ->
    [one] { $count } कार्ड
   *[other] { $count } कार्ड
} छोड़ें.
step-steal = { $who } आपको एक कार्ड बिना देखे देगा.
step-pass-hands = सब अपने कार्ड बाईं ओर देंगे.
verb-forward = आगे
verb-back = पीछे
verb-send-home = घर भेजें
verb-stick = चिपकाएँ
verb-bring-out = गोटी खोलें
verb-lose-turn = बारी छूटे
verb-throw-again = फिर फेंकें
verb-draw = कार्ड उठाएँ
verb-discard = कार्ड छोड़ें
verb-steal = चुराएँ
verb-pass-hands = कार्ड घुमाएँ
card-banana = केले का छिलका
card-shell = कवच
card-pickpocket = जेबकतरा
card-revenge = बदला
whom-capturer = काटने वाली गोटी
whom-that-opponent = वही विरोधी
whom-race-leader = सबसे आगे वाला खिलाड़ी
whom-race-leaders-piece = सबसे आगे वाले खिलाड़ी की अगली गोटी
coins = { $count ->
        [one] { $count } सिक्का
       *[other] { $count } सिक्के
    }
step-gain = { $coins } पाएँ.
step-lose-own = आप { $coins } खोएँगे.
step-lose = { $who } { $coins } खोएगा.
step-pay = इसके लिए { $coins } दें:
step-leave = { $who } एक फंदा छोड़ेगी. जो उस पर रुके:
verb-gain = सिक्के पाएँ
verb-lose = सिक्के खोएँ
verb-pay = कीमत दें
verb-leave = फंदा छोड़ें
trigger-round = { $count ->
        [one] हर राउंड में
       *[other] हर { $count } राउंड में एक बार
    }
trigger-turn-start = जब आपकी बारी शुरू हो
trigger-face = { $face } आने के बाद
trigger-enter = जब आपकी गोटी बाहर निकले
trigger-capture = जब आप गोटी काटें
trigger-captured = जब आपकी गोटी कटे
trigger-goal = जब आपकी गोटी पहुँच जाए
condition-has = अगर आपके पास { $count ->
        [one] एक सिक्का हो
       *[other] { $count } सिक्के हों
    }
condition-leading = अगर आप सबसे आगे हों
condition-last = अगर आप सबसे पीछे हों
whom-my-pieces = आपकी हर गोटी
whom-their-pieces = विरोधियों की हर गोटी
whom-all-pieces = हर गोटी
trigger-move = आपकी चाल के बाद
condition-safe = सिर्फ़ सुरक्षित खाने पर
condition-unsafe = सुरक्षित खानों को छोड़कर
condition-follows = सिर्फ़ किसी गोटी के ठीक पीछे
condition-near = आपकी गोटी से { $within } की दूरी तक
amount-die = पासे का अंक
amount-my-coins = आपके सिक्के
amount-their-coins = विरोधी के सिक्के
amount-my-safe-pieces = सुरक्षित खानों पर आपकी गोटियाँ
amount-chosen = खिलाड़ी की चुनी संख्या
whom-its-player = उसका खिलाड़ी
trigger-roll = जब आपका पासा गिर जाए
trigger-no-move = जब आप चाल न चल सकें
trigger-overtake = जब आप किसी गोटी से आगे निकलें
trigger-caught = जब आपकी गोटी राक्षस से मिले
condition-at = सिर्फ़ { $square } पर
condition-stacked = सिर्फ़ मीनार में
condition-arrived = अगर आपकी { $count ->
        [one] एक गोटी पहुँच चुकी हो
       *[other] { $count } गोटियाँ पहुँच चुकी हों
    }
condition-rolled = अगर { $face } आया हो
condition-from-round = राउंड { $number } से
amount-my-pieces-at-home = घर में आपकी गोटियाँ
amount-my-claims = आपके कब्ज़े के खाने
amount-rolled = पिछली बार आया अंक
whom-opponents = हर विरोधी
whom-my-last = आपकी सबसे पीछे की गोटी
whom-owner = उसका मालिक
verb-ambush = विरोधियों के लिए फंदा
verb-claim = खाने पर कब्ज़ा
verb-finish = मंज़िल तक
verb-revive = वापसी
verb-boost = लंबी चाल
verb-slow = छोटी चाल
verb-turn-die = पासा पलटें
verb-give = सिक्के दें
verb-monster = राक्षस आगे
verb-may = पहले पूछें
verb-stop = यहीं रुकें
step-for-opponents = जो विरोधी वहाँ रुके:
step-ambush = { $who } एक फंदा छोड़ेगी.
step-claim = { $who } अपना खाना आपके नाम करेगी.
step-finish = { $who } सीधे मंज़िल पर जाएगी.
step-revive = आपकी गोटी अपनी जगह से { $distance } कदम पीछे लौटेगी.
step-boost-own = आपकी चाल में +{ $distance } जुड़ेगा.
step-boost = { $who } अगली चाल में +{ $distance } पाएगा.
step-slow-own = आपकी चाल से { $distance } घटेगा.
step-slow = { $who } अगली चाल में −{ $distance } पाएगा.
step-reroll = पासा दोबारा फेंकें.
step-turn-die = पासे को { $face } पर पलटें.
step-give = { $who } आपसे { $coins } पाएगा.
step-monster = राक्षस { $distance } कदम आगे जाएगा.
step-may = अगर आप चाहें:
step-stop = और कुछ नहीं होगा.
ask-proposal = फ़ैसला आपका है. { $deed }
ask-number = एक संख्या चुनें.
button-accept = हाँ
button-decline = नहीं
plate-boost = चाल { $boost }
log-boosted = { $name } को एक चाल के लिए { $boost } मिला
    .you = आपको एक चाल के लिए { $boost } मिला
log-monster = राक्षस चला
log-claimed = { $name } ने एक खाने पर कब्ज़ा किया
    .you = आपने एक खाने पर कब्ज़ा किया
log-on-claim = { $name } की गोटी किसी और के खाने पर रुकी
    .you = आपकी गोटी किसी और के खाने पर रुकी
would-meet-claim = किसी और के खाने पर रुकेगी.
claim-note = यह खाना { $name } का है.
ambush-note = { $name } का छोड़ा फंदा.
verb-monster-back = राक्षस पीछे
step-monster-back = राक्षस { $distance } कदम पीछे जाएगा.
verb-else = वरना
step-else = वरना:
condition-unclaimed = सिर्फ़ उस खाने पर जो किसी का न हो
condition-opponent-leads = अगर वह विरोधी सबसे आगे हो
verb-then = यह सब, अगर…
step-then = यह सब:
condition-against = सिर्फ़ { $colour } के ख़िलाफ़
