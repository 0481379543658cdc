### Machine-made translation.

### `.you` is said to the player `$name`, and `.to-you` to the other player in the message.

## The panel with the die

title-turn = { $name } की बारी
    .you = आपकी बारी
title-answer = { $name } को जवाब का मौका
    .you = आपको जवाब का मौका
title-answering = { $name } का जवाब
    .you = आपका जवाब
title-over = खेल खत्म
title-answers = कोई जवाब?
title-opening = पहले कौन?
title-roll-call = अपने बज़र आज़माएँ
title-deal = अपने कार्ड देखें
title-best-moment = सबसे खास पल
title-everybody-look = सब देखें!
only-looks = सिर्फ़ { $name } देखें
    .you = सिर्फ़ आप देखें
wait-opening = सबसे बड़े नंबर वाला शुरू करेगा.
wait-for = { $name } का इंतज़ार है.
wait-playing = { $name } की बारी चल रही है.
wait-rolling = { $name } का दाँव…
    .you = आपका दाँव…
wait-held = { $name } ने खेल रोका है.
    .you = आपने खेल रोका है.
wait-answers = बाकी लोग जवाब दे सकते हैं.
wait-paused = खेल रुका हुआ है.
wait-playing-out = कंप्यूटर बचे हुए स्थानों के लिए खेल रहे हैं.

note-backward = उलटा
note-with-card = “{ $card }” के साथ
note-try = { $count } में से मौका { $number }
note-lane-shut = गोटी काटने पर गली खुलेगी
rolls-for = { $name } के लिए दाँव
partner-of = { $name } के साथ
note-more-throws = { $count ->
    [one] { $count } दाँव और
   *[other] { $count } दाँव और
}

ask-lesson = पर्ची में जो लिखा है, वही करें.
ask-roll = पासा फेंकें: उस पर क्लिक करें, या Space दबाएँ.
ask-roll-guest = पासा फेंकें.
ask-roll-two = पासे फेंकें: उन पर क्लिक करें, या Space दबाएँ.
ask-roll-two-guest = पासे फेंकें.
ask-roll-or-look = पासा फेंकें, या बज़र दबाए रखकर कार्ड देखें.
ask-roll-or-card = पासा फेंकें, या पहले कार्ड खेलें.
ask-real-die = अपना पासा फेंकें, और जो नंबर आए वह चुनें.
ask-real-first = अपने दोनों पासे फेंकें, और एक का नंबर चुनें.
ask-real-second = एक पर { $face } है. दूसरे का नंबर चुनें.
have-rolled = आपका { $face } आया.
have-rolled-worth = आपका { $face } आया, चाल { $steps } की है.
have-left = { $face } बाकी है.
have-numbers = आपके पास { $numbers } हैं.
have-owed-capture = गोटी काटने पर { $steps } कदम चलें.
have-owed-goal = मंज़िल पहुँचने पर { $steps } कदम चलें.
ask-move = चलने के लिए गोटी चुनें.
ask-move-partner = { $name } की एक गोटी चुनें.
ask-where = जिस खाने पर जाना है, उसे चुनें.
ask-which-die = दोनों पासे वहाँ पहुँचाते हैं. कौन-सा लें?
ask-count = एक गोटी, या पूरा टावर?
ask-pass = { $face } से कोई गोटी नहीं चलती. पास करें, या हो सके तो कार्ड खेलें.
ask-before-aces = आपका { $face } आया. आगे बढ़ें, या हो सके तो “छक्का” खेलें.
ask-third-six = लगातार तीसरा 6! अब सिर्फ़ “सुपर नो” बचा सकता है.
ask-third-double = लगातार तीसरा डबल! कोई चाल नहीं.
ask-bonus = छक्का! एक और दाँव लें, या कार्ड उठाएँ.
ask-bed = { $name } की गोटी के लिए कमरा चुनें.
    .you = अपनी गोटी के लिए कमरा चुनें.
ask-cup = जिस गोटी पर चिपकू लगाना है, उसे चुनें.
ask-end = बारी खत्म करें, या हो सके तो “कंधा” खेलें.
ask-end-only = बारी खत्म करें.
ask-confirm = { $card }: { $line }
ask-play-card = “{ $card }” खेलें?
ask-card-piece = “{ $card }” के लिए अपनी गोटी चुनें.
ask-arrest = जिस गोटी को जेल भेजना है, उसे चुनें.
ask-rob = जिसका कार्ड चुराना है, उसे चुनें.
ask-trade = { $count ->
    [0] इनके बदले गड्डी से एक कार्ड लें?
    [one] देने के लिए 1 कार्ड और चुनें.
   *[other] देने के लिए { $count } कार्ड चुनें.
}
ask-pick-or-hide = खेलने के लिए कार्ड चुनें, या कार्ड छिपाएँ.
ask-look-away = बाकी सब नज़र हटा लें!
ask-looking = देख लें, फिर कार्ड छिपा दें.
ask-everybody-look = एक कार्ड खेला जाने वाला है.
ask-answer = जवाब देना है?
ask-window = जवाब के लिए बज़र दो बार दबाएँ.
ask-window-confirm = जवाब के लिए बज़र दो बार दबाएँ, या आगे बढ़ें.
ask-window-guest = जवाब दें, या जाने दें.
ask-buzz-again = “{ $card }” कहने के लिए बज़र फिर दबाएँ.
ask-lost-roll = कार्ड खेलना है, तो अभी बज़र दबाएँ.
ask-lost-roll-guest = अभी कार्ड खेलें, या जाने दें.
ask-roll-call = सब अपना-अपना बटन एक बार दबाएँ.
ask-deal = { $names }: बाकी नज़र हटा लें तो बज़र दबाए रखें, या अपनी सीट की आँख पर क्लिक करें.

pending-card = { $name } ने “{ $card }” खेला.
    .you = आपने “{ $card }” खेला.
pending-card-on = { $name } ने { $victim } पर “{ $card }” खेला.
    .you = आपने { $victim } पर “{ $card }” खेला.
    .to-you = { $name } ने आप पर “{ $card }” खेला!
pending-nope-nope = { $name } ने “नो” पर “नो” कहा, तो { $player } का “{ $card }” कार्ड चलेगा.
    .you = आपने “नो” पर “नो” कहा, तो { $player } का “{ $card }” कार्ड चलेगा.
    .to-you = { $name } ने “नो” पर “नो” कहा, तो आपका “{ $card }” कार्ड चलेगा.
pending-own-nope = { $name } ने “नो” कहा, तो “{ $card }” रद्द.
    .you = आपने “नो” कहा, तो आपका “{ $card }” कार्ड रद्द.
pending-own-nope-nope = { $name } ने “नो” पर “नो” कहा, तो “{ $card }” कार्ड चलेगा.
    .you = आपने “नो” पर “नो” कहा, तो आपका “{ $card }” कार्ड चलेगा.
pending-nope = { $name } ने { $player } के “{ $card }” कार्ड पर “नो” कहा.
    .you = आपने { $player } के “{ $card }” कार्ड पर “नो” कहा.
    .to-you = { $name } ने आपके “{ $card }” कार्ड पर “नो” कहा.
pending-draw = { $name } ने कार्ड उठाया.
    .you = आपने कार्ड उठाया.
pending-move = { $name } की गोटी { $face } से चल रही है.
    .you = आपकी गोटी { $face } से चल रही है.
pending-throw = { $name } का { $face } आया है.
    .you = आपका { $face } आया है.
recap-stole = { $name } ने आपका “{ $card }” कार्ड चुराया.
recap-stole-hidden = { $name } ने आपका एक कार्ड चुराया.
recap-captured = { $name } ने आपको घर भेजा.
recap-arrested = { $name } ने आपको जेल भेजा.
recap-bombed = { $name } ने आप पर बम फोड़ा.
recap-cupped = { $name } ने आप पर चिपकू लगाया.
recap-shouldered = { $name } ने आपको गली से बाहर धकेला.

button-roll = फेंकें
button-roll-back = उलटा दाँव
button-pass = पास
button-use = { $face } वाला
button-again = एक और दाँव
button-draw = कार्ड उठाएँ
button-end = बारी खत्म
button-anywhere = कहीं भी
button-play = खेलें
button-trade = बदलें
button-look = मेरे कार्ड
button-show = कार्ड दिखाएँ
button-hide = कार्ड छिपाएँ
button-allow = जाने दें
button-never-mind = रहने दें
button-go-on = आगे बढ़ें
button-skip = छोड़ें
button-nope = नो
button-extreme-nope = सुपर नो
count-one = एक
count-all = सब
lane-locked = { $name } के एक गोटी काटने पर यह गली खुलेगी.

buzzer-tip = आपका बज़र. कार्ड देखने के लिए दबाए रखें. “नो” कहने के लिए दो बार दबाएँ.
eye-tip = बिना कुछ दबाए रखे अपने कार्ड देखें.
roll-call-how = कार्ड देखने के लिए अपना बज़र दबाए रखें. “नो” कहने के लिए दो बार दबाएँ.
hand-hold = { $key } दबाए रखकर देखें
hand-key = बटन { $key }
plate-you = आप
plate-chance = जीत का चांस: { $chance }
bubble-wait = रुकिए!
bubble-nothing-to-answer = जवाब किसका दूँ?
bubble-here = तैयार!
bubble-starts = पहले मैं!
bubble-tie = बराबरी!
bubble-needs = मुझे { $faces } चाहिए!
bubble-no-move = कोई चाल नहीं!
bubble-third-six = हाय, तीन छक्के!
bubble-again = एक और दाँव!
bubble-owed = { $steps } कदम और!
bubble-obliged = मजबूरी है!
bubble-trade = नया कार्ड दीजिए!
bubble-empty = चुराने को कुछ नहीं!
bubble-robbed = चोर, चोर!
bubble-hit = उई!
bubble-arrested = मैं बेकसूर हूँ!
bubble-cupped = अरे, चिपक गई!
bubble-queens = इतनी रानियाँ!
bubble-finished = पहुँच गए!
bubble-bluff = बस झाँसा था!
bubble-late = देर हो गई!
bubble-undo = मेरी चाल वापस.
stamp-nope = { $card }!
stamp-stands = चलेगा!
recap-title = आपकी बारी से पहले
recap-title-named = { $name }, आपकी बारी से पहले
tool-hint = हिंट
tool-undo = अनडू
tool-rules = नियम
tool-menu = मेन्यू
tool-key = बटन: { $key }

## What a choice would do. Several of these may follow each other.

would-finish = रेस पूरी होगी!
would-reach-goal = मंज़िल पहुँचेगी.
would-promote = सीधे मंज़िल पहुँचेगी.
would-owe = { $steps } की चाल मिलेगी.
would-bounce = मंज़िल से टकराकर लौटेगी.
would-jump = वहाँ से आगे कूदेगी.
would-lap = नया चक्कर लगाएगी.
would-enter = गोटी खुलेगी.
would-enter-lane = गली में जाएगी.
would-push = { $name } की गोटी गली से बाहर होगी.
    .you = आपकी गोटी गली से बाहर होगी.
would-arrest = { $name } की गोटी जेल जाएगी.
    .you = आपकी गोटी जेल जाएगी.
would-lose = { $count ->
    [one] आपकी गोटी कटेगी.
   *[other] आपकी { $count } गोटियाँ कटेंगी.
}
would-capture = { $count ->
    [one] { $name } की गोटी कटेगी.
   *[other] { $name } की { $count } गोटियाँ कटेंगी.
}
would-capture-several = { $names } की गोटियाँ कटेंगी.
several-pieces = { $name } (×{ $count })

## Why a piece cannot be chosen. These also end the log's line about a lost roll.

why-in-goal = मंज़िल पहुँच चुकी है
why-third-six = तीसरे 6 पर चाल नहीं
why-third-double = तीसरे डबल पर चाल नहीं
why-off-diagonal = तिरछी लाइन पर नहीं है
why-backward-from-home = उलटे दाँव से गोटी नहीं खुलती
why-needs-entry = खुलने के लिए { $faces } चाहिए
why-stuck = { $turns ->
    [one] { $turns } बारी और चिपकी रहेगी
   *[other] { $turns } बारियाँ और चिपकी रहेगी
}
why-behind-start = स्टार्ट से पीछे नहीं जा सकती
why-needs-exactly = ठीक { $steps } चाहिए
why-own-piece = अपनी ही गोटी आड़े है
why-blocked = आगे दीवार है
why-not-out = यह चाल सिर्फ़ खुली गोटी की है
why-beyond-lane = गली में इतनी जगह नहीं
why-full = वहाँ पहले से दो गोटियाँ हैं
why-passes-in-lane = गली में पार नहीं कर सकते
why-safe-square-held = उस सुरक्षित खाने पर विरोधी है
why-block-must-part = दीवार उसी दाँव में फिर नहीं बन सकती
why-no-move = कोई गोटी नहीं चल सकती
why-no-target = इस पर “{ $card }” नहीं खेल सकते.
why-own-piece-first = पहले अपनी गोटी चुनें.
why-not-passed = चिपकू यहाँ नहीं लग सकता
why-not-yours = { $name } की गोटी
why-roll-first = पहले पासा फेंकें
why-not-now = अभी नहीं चुन सकते
why-must-clear-start = पहले अपना स्टार्ट खाली करना होगा
why-must-enter = गोटी खोलनी होगी
why-must-open-block = 6 पर अपनी दीवार तोड़नी होगी
why-must-capture = गोटी कट सके, तो काटनी होगी
why-must-use-both = ऐसे चलना होगा कि दोनों नंबर लगें
why-must-use-most = ऐसे चलना होगा कि सबसे ज़्यादा नंबर लगें

## Why a card cannot be played

why-never-played = रानी कभी खेली नहीं जाती.
why-not-traded = रानी बदली नहीं जा सकती.
why-not-your-turn = अपनी बारी आने दें.
why-nothing-to-answer = अभी जवाब देने को कुछ नहीं है.
why-throw-has-card = इस दाँव का कार्ड आप खेल चुके हैं.
why-same-face = पासे पर पहले से यही नंबर है.
why-after-crossover = “शॉर्टकट” के बाद “कंधा” नहीं खेल सकते.
why-no-diagonal = तिरछी लाइन पर आपकी कोई चलने लायक गोटी नहीं है.
why-nobody-near = कोई विरोधी आपकी गोटियों के इतने पास नहीं है.
why-nothing-to-steal = किसी के पास चुराने लायक कार्ड नहीं है.
why-nobody-to-push = आपकी कोई गोटी गली में खड़े विरोधी के बगल में नहीं है.
why-not-beside-lane = आपकी कोई गोटी गली नहीं लाँघ सकती.
why-no-piece-out = इसके लायक आपकी कोई खुली गोटी नहीं है.
why-wrong-moment = अभी नहीं. इसे { $timing }.

undo-is-off = इस खेल में अनडू बंद है.
undo-nothing = वापस लेने को कुछ नहीं है.
undo-past-die = ईमानदार अनडू में फेंका हुआ पासा वापस नहीं होता.
undo-past-card = ईमानदार अनडू में उठाया या चुराया कार्ड वापस नहीं होता.
undo-past-answer = ईमानदार अनडू में दिया हुआ जवाब वापस नहीं होता.

## The cards in the middle

pile-deck = गड्डी { $count }
pile-discard = ढेर { $count }

## The log

log-title = क्या हुआ
log-opening = शुरुआत के लिए { $name } का { $face } आया
    .you = शुरुआत के लिए आपका { $face } आया
log-tie = बराबरी: { $names } फिर फेंकेंगे
    .you = बराबरी: { $names } के साथ आप फिर फेंकेंगे
log-starts = पहली बारी { $name } की
    .you = पहली बारी आपकी
log-rolled = { $name } का { $face } आया
    .you = आपका { $face } आया
log-rolled-back = उलटे दाँव में { $name } का { $face } आया
    .you = उलटे दाँव में आपका { $face } आया
log-die-turned = { $name } ने पासा पलटकर { $face } किया
    .you = आपने पासा पलटकर { $face } किया
log-roll-lost = { $name } का { $face } बेकार गया: { $why }
    .you = आपका { $face } बेकार गया: { $why }
log-both-lost = { $name } के { $faces } बेकार गए: { $why }
    .you = आपके { $faces } बेकार गए: { $why }
log-owed-capture = गोटी काटने पर { $name } को { $steps } की चाल मिली
    .you = गोटी काटने पर आपको { $steps } की चाल मिली
log-owed-goal = मंज़िल पहुँचने पर { $name } को { $steps } की चाल मिली
    .you = मंज़िल पहुँचने पर आपको { $steps } की चाल मिली
log-steps-lost = { $name } की { $steps } की चाल बेकार गई: { $why }
    .you = आपकी { $steps } की चाल बेकार गई: { $why }
log-must-clear-start = { $name } को स्टार्ट खाली करना होगा
    .you = आपको स्टार्ट खाली करना होगा
log-must-enter = { $name } को गोटी खोलनी होगी
    .you = आपको गोटी खोलनी होगी
log-must-open-block = { $name } को दीवार तोड़नी होगी
    .you = आपको दीवार तोड़नी होगी
log-must-capture = { $name } को गोटी काटनी होगी
    .you = आपको गोटी काटनी होगी
log-must-use-both = { $name } को दोनों नंबर चलने होंगे
    .you = आपको दोनों नंबर चलने होंगे
log-must-use-most = { $name } को ज़्यादा से ज़्यादा नंबर चलने होंगे
    .you = आपको ज़्यादा से ज़्यादा नंबर चलने होंगे
log-third-double-six = { $name } का तीसरा डबल 6 आया, बारी गई
    .you = आपका तीसरा डबल 6 आया, बारी गई
log-third-double = { $name } का तीसरा डबल आया, बारी गई
    .you = आपका तीसरा डबल आया, बारी गई
log-undersides = { $name } को नीचे के नंबर भी मिले: { $face } और { $face }
    .you = आपको नीचे के नंबर भी मिले: { $face } और { $face }
log-third-six = { $name } का तीसरा 6 आया, बारी गई
    .you = आपका तीसरा 6 आया, बारी गई
log-throw-cancelled = { $name } का दाँव रद्द हुआ
    .you = आपका दाँव रद्द हुआ
log-another-throw = { $name } को एक और दाँव मिला
    .you = आपको एक और दाँव मिला
log-moved = { $count ->
    [one] { $name } की गोटी { $steps } कदम चली
   *[other] { $name } का टावर { $steps } कदम चला
}
    .you = { $count ->
        [one] आपकी गोटी { $steps } कदम चली
       *[other] आपका टावर { $steps } कदम चला
    }
log-moved-back = { $name } की गोटी { $steps } कदम पीछे चली
    .you = आपकी गोटी { $steps } कदम पीछे चली
log-entered = { $count ->
    [one] { $name } ने गोटी खोली
   *[other] { $name } ने { $count } गोटियाँ खोलीं
}
    .you = { $count ->
        [one] आपने गोटी खोली
       *[other] आपने { $count } गोटियाँ खोलीं
    }
log-left-prison = { $name } की गोटी जेल से छूटी
    .you = आपकी गोटी जेल से छूटी
log-reached-goal = { $name } की गोटी मंज़िल पहुँची
    .you = आपकी गोटी मंज़िल पहुँची
log-promoted = { $name } की गोटी सीधे मंज़िल पहुँची
    .you = आपकी गोटी सीधे मंज़िल पहुँची
log-jumped = { $name } की गोटी चलकर आगे कूदी
    .you = आपकी गोटी चलकर आगे कूदी
log-bounced = { $name } की गोटी मंज़िल से टकराकर लौटी
    .you = आपकी गोटी मंज़िल से टकराकर लौटी
log-lapped = { $name } ने नया चक्कर शुरू किया
    .you = आपने नया चक्कर शुरू किया
log-crossed = { $name } की गोटी तिरछी लाइन पर चली
    .you = आपकी गोटी तिरछी लाइन पर चली
log-hopped = { $name } ने गली लाँघी
    .you = आपने गली लाँघी
log-flew = { $name } की गोटी बोर्ड के पार उड़ी
    .you = आपकी गोटी बोर्ड के पार उड़ी
log-shouldered = { $name } को गली से बाहर धकेला गया
    .you = आपको गली से बाहर धकेला गया
log-captured = { $count ->
    [one] { $name } ने { $victim } की गोटी काटी
   *[other] { $name } ने { $victim } की { $count } गोटियाँ काटीं
}
    .you = { $count ->
        [one] आपने { $victim } की गोटी काटी
       *[other] आपने { $victim } की { $count } गोटियाँ काटीं
    }
    .to-you = { $count ->
        [one] { $name } ने आपकी गोटी काटी
       *[other] { $name } ने आपकी { $count } गोटियाँ काटीं
    }
log-arrested = { $name } ने { $victim } को जेल भेजा
    .you = आपने { $victim } को जेल भेजा
    .to-you = { $name } ने आपको जेल भेजा
log-bombed = { $count ->
    [one] बम से { $name } की गोटी कटी
   *[other] बम से { $name } की { $count } गोटियाँ कटीं
}
    .you = { $count ->
        [one] बम से आपकी गोटी कटी
       *[other] बम से आपकी { $count } गोटियाँ कटीं
    }
bombed-several = बम की चपेट में आए { $names }
bombed-you = आप
log-repelled = { $name } की गोटी { $other } से टकराकर घर गई
    .you = आपकी गोटी { $other } से टकराकर घर गई
    .to-you = { $name } की गोटी आपसे टकराकर घर गई
log-punished = तीन छक्कों पर { $name } को घर भेजा गया
    .you = तीन छक्कों पर आपको घर भेजा गया
log-played = { $name } ने “{ $card }” खेला
    .you = आपने “{ $card }” खेला
log-played-on = { $name } ने { $victim } पर “{ $card }” खेला
    .you = आपने { $victim } पर “{ $card }” खेला
    .to-you = { $name } ने आप पर “{ $card }” खेला
log-answered = { $name } ने कहा: { $card }!
    .you = आपने कहा: { $card }!
log-cancelled = “{ $card }” कार्ड रद्द हुआ
log-cupped = { $name } की गोटी पर चिपकू लगा
    .you = आपकी गोटी पर चिपकू लगा
log-traded = { $name } ने कार्ड बदले: { $cards }
    .you = आपने कार्ड बदले: { $cards }
log-drew = { $name } ने “{ $card }” कार्ड उठाया
    .you = आपने “{ $card }” कार्ड उठाया
log-drew-hidden = { $name } ने कार्ड उठाया
    .you = आपने कार्ड उठाया
log-draw-cancelled = { $name } का उठाया “{ $card }” कार्ड गया
    .you = आपका उठाया “{ $card }” कार्ड गया
log-stole = { $name } ने { $victim } का “{ $card }” कार्ड चुराया
    .you = आपने { $victim } का “{ $card }” कार्ड चुराया
    .to-you = { $name } ने आपका “{ $card }” कार्ड चुराया
log-stole-hidden = { $name } ने { $victim } का एक कार्ड चुराया
    .you = आपने { $victim } का एक कार्ड चुराया
    .to-you = { $name } ने आपका एक कार्ड चुराया
log-nothing-to-steal = { $name } के पास चुराने लायक कुछ नहीं बचा था
    .you = आपके पास चुराने लायक कुछ नहीं बचा था
log-hand-lost = { $name } के पास ज़्यादा रानियाँ हुईं, सारे कार्ड गए
    .you = आपके पास ज़्यादा रानियाँ हुईं, सारे कार्ड गए
log-reshuffled = ढेर से नई गड्डी बनी
log-won = { $name } की जीत हुई
    .you = आपकी जीत हुई
log-finished = { $name } को { $place } स्थान मिला
    .you = आपको { $place } स्थान मिला
log-finished-in-team = { $name } ने रेस पूरी की
    .you = आपने रेस पूरी की
log-team-won = { $names } की जीत हुई
    .you = आपकी और { $names } की जीत हुई
log-undone = { $name } ने फ़ैसला वापस लिया
    .you = आपने फ़ैसला वापस लिया
log-bluffed = { $name } ने “{ $card }” कहा, पर वह झाँसा था
    .you = आपने “{ $card }” कहा, पर वह झाँसा था
log-too-late = { $name } का जवाब देर से आया, कोई कार्ड नहीं गया
    .you = आपका जवाब देर से आया, कोई कार्ड नहीं गया
log-hand-shown = { $name } के कार्ड खोल दिए गए
    .you = आपके कार्ड खोल दिए गए
log-open-hands = सबके कार्ड खोल दिए गए
log-past-shown = खेल के छिपे कार्ड दिखाए गए
log-stepped-over = एक बारी लोड नहीं हुई, उसे छोड़ दिया गया

## Replay

replay-step = रीप्ले: { $last } में से स्टेप { $step }
replay-play = चलाएँ
replay-pause = रोकें
replay-play-on = यहाँ से खेलें
warning-title = छिपे कार्ड दिखाएँ?
warning-hand = इस स्क्रीन पर कंप्यूटर के अलावा अब सिर्फ़ { $name } हैं. अब से उनके कार्ड खुले रह सकते हैं, और यहाँ कोई भी उन्हें देख सकेगा.
warning-open-hands = कार्ड खुले रखने पर अब से सबको सबके कार्ड दिखेंगे.
warning-past = इससे सबके कार्ड दिख जाएँगे. खेल यहाँ से या किसी दूसरे सेव से आगे चला, तो वे राज़ नहीं रहेंगे.
warning-show = दिखाएँ
warning-keep = छिपे रहने दें

## Composed cards, and squares that do things

ask-discard = छोड़ने के लिए एक कार्ड चुनें.
ask-look-and-discard = अपने कार्ड देखें, और एक छोड़ें.
ask-card-opponent = { $card }: एक विरोधी चुनें.
ask-card-theirs = { $card }: विरोधी की गोटी चुनें.
ask-card-number = { $card }: एक नंबर चुनें.
do-discard = “{ $card }” छोड़ें
why-turn-is-full = इस बारी में ऐसे और कार्ड नहीं खेल सकते.
why-no-effect = अभी इससे कुछ नहीं होगा.
square-steps = जो पासे की चाल से यहाँ रुके: { $deed }
plate-skips = { $count ->
    [one] बारी छूटेगी
   *[other] { $count } बारियाँ छूटेंगी
}
would-use-roll = आपका दाँव इसी में लग जाएगा.
would-roll-back = जो गोटी चलेंगे, वह पीछे जाएगी.
would-fill-hand = { $count ->
    [one] आपके हाथ में सिर्फ़ { $count } कार्ड की जगह है.
   *[other] आपके हाथ में सिर्फ़ { $count } कार्ड की जगह है.
}
would-fire = खाने का असर होगा.
would-shield = ढाल लगेगी.
would-be-shielded = ढाल बचा लेगी.
would-skip = { $name } की बारी छूटेगी.
    .you = आपकी बारी छूटेगी.
would-go-back = { $name } की गोटी { $steps } कदम पीछे जाएगी.
    .you = आपकी गोटी { $steps } कदम पीछे जाएगी.
would-gain = { $name } को { $steps } कदम का फ़ायदा.
    .you = आपको { $steps } कदम का फ़ायदा.
log-banished = { $name } को घर भेजा गया
    .you = आपको घर भेजा गया
log-square = { $name } की गोटी “{ $deed }” पर रुकी
    .you = आपकी गोटी “{ $deed }” पर रुकी
log-shielded = { $name } को ढाल मिली.
    .you = आपको ढाल मिली.
log-shield-held = ढाल ने { $name } को बचाया
    .you = ढाल ने आपको बचाया
log-must-skip = { $name } की एक बारी छूटेगी
    .you = आपकी एक बारी छूटेगी
log-skipped = { $name } की बारी नींद में निकल गई
    .you = आपकी बारी नींद में निकल गई
log-hands-passed = सबके कार्ड बाईं ओर गए
log-discarded = { $name } ने “{ $card }” कार्ड छोड़ा
    .you = आपने “{ $card }” कार्ड छोड़ा
log-pushed = { $name } को { $steps } कदम पीछे धकेला गया
    .you = आपको { $steps } कदम पीछे धकेला गया
log-swapped = { $name } की जगह बदली
    .you = आपकी जगह बदली
recap-skipped = { $name } की वजह से आपकी बारी छूटी.
recap-swapped = { $name } ने आपसे जगह बदली.
recap-pushed = { $name } ने आपको { $steps } कदम पीछे धकेला.
bubble-skipped = खर्र…
bubble-shielded = छूकर दिखाइए!
phone-shielded = { $place }, ढाल के साथ
round = राउंड { $number }
round-of = राउंड { $number } / { $count }
result-squares = { $count } कदम
ask-after-event = { $event }, आप उसका कार्ड खेल सकते हैं. कार्ड खेलें या पास करें.
trap-note = फंदा, उस अगली गोटी के लिए जो पासे की चाल से यहाँ रुके: { $deed }
would-spring = फंदा चल जाएगा.
would-gain-coins = { $name } को { $coins } का फ़ायदा.
    .you = आपको { $coins } का फ़ायदा.
would-lose-coins = { $name } को { $coins } का नुकसान.
    .you = आपको { $coins } का नुकसान.
log-event = { $name } पर “{ $rule }” लागू हुआ
    .you = आप पर “{ $rule }” लागू हुआ
log-gained-coins = { $name } को { $coins } का फ़ायदा हुआ
    .you = आपको { $coins } का फ़ायदा हुआ
log-lost-coins = { $name } को { $coins } का नुकसान हुआ
    .you = आपको { $coins } का नुकसान हुआ
log-trap-left = { $name } ने फंदा छोड़ा
    .you = आपने फंदा छोड़ा
log-trap-sprung = { $name } की गोटी फंदे पर रुकी
    .you = आपकी गोटी फंदे पर रुकी
log-rounds-ended = आखिरी राउंड खत्म हुआ
recap-coins = { $name } ने आपका { $coins } का नुकसान किया.
ask-after-captured = { $name } ने आपकी गोटी काटी. इसके लिए कार्ड खेलें, या पास करें.
note-coin-goal = लक्ष्य: { $coins }
