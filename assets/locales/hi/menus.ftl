### Machine-made translation.

## The title screen

tagline = क्लासिक, एक्सट्रीम, और आपके परिवार वाला
menu-continue = जारी रखें
menu-new = नया खेल
menu-learn = खेलना सीखें
menu-saves = सेव किए खेल
menu-statistics = आँकड़े
menu-open = फ़ाइल खोलें…
open-title = सेव किया खेल, नियमों की फ़ाइल या मॉड खोलें
menu-settings = सेटिंग
menu-quit = बंद करें

## The set-up

setup-too-few = खेल के लिए कम से कम दो खिलाड़ी चाहिए.
setup-start = खेल शुरू करें
setup-more-rules = और नियम
setup-sets = { $count ->
    [one] { $count } तरह का लूडो
   *[other] { $count } तरह के लूडो
}
setup-minutes = करीब { $minutes } मिनट
setup-pieces = { $count ->
    [one] सबकी 1 गोटी
   *[other] सबकी { $count } गोटियाँ
}
setup-shorten = { $count } गोटी से { $minutes } मिनट में खेलें
setup-undo = अनडू: { $mode }
house-rules = अपने नियम
house-rules-about = कोई भी नियम या गड्डी बदलें, और अपने परिवार के ढंग से खेलें.
house-rules-in-play = नए नियम अगले खेल से लागू होंगे. यह खेल सेव है, और आगे खेला जा सकता है.
profile-title = { $colour } गोटियाँ किसकी?
profile-name = आपका नाम
profile-about = अगली बार एक क्लिक में सीट मिलेगी. आपके खेल आँकड़ों में गिने जाएँगे.
profile-forget = इन्हें भूल जाएँ
profile-rename = नाम बदलें
profile-new = नया खिलाड़ी
profile-add = किसी को जोड़ें
profile-renaming = “नाम बदलें” से { $name } का जीता सब कुछ बना रहेगा. “नया खिलाड़ी” से { $name } का कुछ नहीं बदलेगा.
profile-nameless = नाम लिखें, वरना आप { $name } कहलाएँगे.
profile-forget-title = { $name } को भूल जाएँ?
profile-forget-about = चेहरा, मदद और इनामों की पसंद मिट जाएगी. आँकड़े और ट्रॉफ़ियाँ नाम के साथ लौट आएँगे.
profile-who = कौन खेल रहा है?
profile-help = थोड़ी मदद
profile-prizes = इनाम
profile-hat = टोपी
profile-die = पासा
profile-board = बोर्ड
profile-usual = हमेशा वाला
profile-locked = इसे जीतने के लिए { $name } को हराएँ.
profile-prizes-about = हर उस्ताद को हराने पर एक टोपी, एक पासा और एक बोर्ड मिलता है. ये टेबल पर सबको दिखते हैं.
help-about = यह आपके अगले खेल से मिलेगी. दूसरों को दिखेगा कि आपको मदद है, और पासा सबके लिए बराबर रहेगा.
help-is-on = मदद: { $kinds }
help-more-time = ज़्यादा समय
help-more-time-about = कार्ड या चाल के जवाब के लिए दुगना समय.
help-hints = हिंट
help-hints-about = एक अच्छी चाल पर हमेशा निशान रहेगा.
help-open-hand = खुले कार्ड
help-open-hand-about = साझा स्क्रीन पर आपके कार्ड खुले रहेंगे, और सबको दिखेंगे.
help-head-start = शुरुआती बढ़त
help-head-start-about = आपकी एक और गोटी शुरू से खुली होगी.
welcome-title = आइए! कौन खेल रहा है?
welcome-about = अपना नाम लिखें, और चेहरा चुनें. बाकी लोग हर खेल से पहले जुड़ सकते हैं.
welcome-next = आगे
welcome-not-now = अभी नहीं
welcome-ask = आपने पहले लूडो खेला है?
welcome-learn = नहीं, सिखाइए
welcome-learn-cards = हाँ, पर कार्ड वाला नहीं
welcome-play = हाँ, चलिए खेलें
welcome-lesson = एक छोटा पाठ
setup-phones-are-best = छिपे कार्ड हों, तो फ़ोन से खेलना सबसे अच्छा है.
setup-rival = { $colour } गोटियाँ किस उस्ताद की?
setup-no-rival = सादा कंप्यूटर
undo-off = बंद
undo-off-about = जो चुन लिया, वह पक्का.
undo-fair = ईमानदार
undo-fair-about = गलत क्लिक वापस लें, पर फेंका पासा, उठाया कार्ड या जवाब कभी नहीं.
undo-free = खुली छूट
undo-free-about = जितना चाहें पीछे जाएँ. पासे पर वही नंबर फिर आएँगे, और खेल आँकड़ों में नहीं गिना जाएगा.

## The pause menu

pause-title = खेल रुका है
pause-resume = टेबल पर लौटें
pause-result = नतीजा दिखाएँ
pause-back-to-game = खेल पर लौटें
pause-copy = पोज़िशन कॉपी करें
pause-show-hand = मेरे कार्ड खुले रखें
pause-finish = अभी खत्म करें
pause-finish-about = खेल यहीं खत्म होगा. स्थान पहले मंज़िल पहुँची गोटियों से तय होंगे, फिर इससे कि कौन कितना आगे है.
pause-finish-no-trophy = सिर्फ़ आगे होने से न उस्ताद हारता है, न इनाम मिलता है. उसके लिए रेस पूरी करनी होगी.
pause-save-and-leave = सेव करके निकलें
pause-leave = मेन मेन्यू

skip = सीधे नतीजा देखें

## The result

result-wins = { $name } की जीत!
result-win-together = { $names } की जीत!
result-board = बोर्ड देखें
result-rematch = फिर खेलें
result-in-goal = { $count } मंज़िल पर
result-in-lane = { $count } गली में
result-tonight = { $count ->
    [one] आज { $count } जीत
   *[other] आज { $count } जीतें
}
award-ruthless = सबसे बेरहम
award-ruthless-for = { $count ->
    [one] { $count } गोटी काटी
   *[other] { $count } गोटियाँ काटीं
}
award-unlucky = सबसे बदकिस्मत
award-unlucky-for = { $count ->
    [one] { $count } बार गोटी कटी
   *[other] { $count } बार गोटी कटी
}
award-thief = शातिर चोर
award-thief-for = { $count ->
    [one] { $count } कार्ड चुराया
   *[other] { $count } कार्ड चुराए
}
award-naysayer = रंग में भंग
award-naysayer-for = { $count ->
    [one] { $count } बार “नो” कहा
   *[other] { $count } बार “नो” कहा
}
award-sixes = जादुई हाथ
award-sixes-for = { $count ->
    [one] { $count } छक्का आया
   *[other] { $count } छक्के आए
}
award-stuck = सब्र की मिसाल
award-stuck-for = { $count ->
    [one] { $count } दाँव बेकार गया
   *[other] { $count } दाँव बेकार गए
}
award-traveller = घुमक्कड़
award-traveller-for = { $count ->
    [one] { $count } खाने का सफ़र
   *[other] { $count } खानों का सफ़र
}
award-good-sport = दिलदार खिलाड़ी

## Lessons

learn-classic = खेल-खेल में सीखें
learn-extreme = एक्सट्रीम लूडो, एक-एक नियम
learn-cards = एक-एक कार्ड
learn-all = सारे पाठ
learn-again = एक बार और
learn-next = अगला पाठ
learn-real-game = असली खेल खेलें

## Saved games and statistics

saves-none = हर खेल साथ-साथ यहाँ सेव होता है. अभी कोई नहीं है.
saves-unfinished = अधूरा
saves-open = खोलें
saves-export = एक्सपोर्ट
saves-more = पुराने खेल दिखाएँ
saves-delete-title = यह खेल मिटाएँ?
saves-exported = खेल यहाँ एक्सपोर्ट हुआ: { $path }
saves-not-exported = कोई फ़ोल्डर नहीं चुना गया. खेल की अपनी फ़ाइल यह है: { $path }

statistics-more = और खिलाड़ी दिखाएँ
statistics-about = खेल से पहले अपना नाम और चेहरा चुनें, फिर आपके पूरे किए खेल यहाँ गिने जाएँगे.
statistics-games = { $count ->
    [one] खेल
   *[other] खेल
}
statistics-wins = { $count ->
    [one] जीत
   *[other] जीतें
}
statistics-cups = { $count ->
    [one] कप
   *[other] कप
}
statistics-captures = { $count ->
    [one] गोटी काटी
   *[other] गोटियाँ काटीं
}
statistics-duels = कौन किस पर भारी
statistics-dice = पासे
statistics-fair = लाइन खरे पासे की है: हर नंबर करीब { $fair } बार, और 20 में से 19 बार यह गिनती { $low } से { $high } के बीच.

## Settings

settings-play = खेल और आवाज़
settings-look = रूप और भाषा
setting-speed = स्पीड
speed-slow = धीमी
speed-normal = नॉर्मल
speed-fast = तेज़
speed-instant = तुरंत
setting-auto-roll = पासा अपने आप
setting-auto-roll-about = जब और कुछ करने को न हो.
setting-auto-move = अकेली चाल अपने आप
setting-auto-move-about = जब एक ही चाल हो सकती हो.
setting-real-dice = असली पासे
setting-real-dice-about = खिलाड़ी अपना पासा फेंकते हैं, और उसका नंबर डालते हैं.
setting-chances = जीत का चांस दिखाएँ
setting-chances-about = कई लोग खेलें, तो हिसाब सिर्फ़ उसी से लगता है जो सबको दिखता है.
setting-volume = आवाज़
setting-mute = आवाज़ बंद
setting-reactions = रिएक्शन
setting-reactions-about = फ़ोन वालों की हँसी, आहें और तालियाँ देखें-सुनें.
setting-language = भाषा
language-system = सिस्टम वाली
setting-theme = थीम
setting-theme-about = आपका जीता बोर्ड इससे पहले आता है. उसे अपनी प्रोफ़ाइल में “इनाम” से चुनें.
theme-dark = स्लेट और मखमल
theme-light = कागज़ और कपड़ा
theme-wood = लकड़ी
setting-flat-view = सपाट बोर्ड
setting-flat-view-about = बोर्ड को ठीक ऊपर से देखें.
setting-text-scale = अक्षरों का साइज़
setting-colour-blind = कलर-ब्लाइंड के लिए रंग
setting-colour-blind-about = ऐसे रंग, जिनमें हल्के-गहरे का भी फ़र्क हो.
setting-reduced-motion = कम हलचल
setting-reduced-motion-about = न लुढ़कना, न उछलना, न उड़ते कार्ड, न रंगीन कतरनें.
setting-full-screen = फ़ुल स्क्रीन
setting-open-hands = खुले कार्ड
setting-open-hands-about = सबको सबके कार्ड दिखते हैं. बच्चों के लिए और सीखने के लिए अच्छा.
setting-stops = मेरे जवाब के लिए रुकें
setting-stops-about = जब आपके कार्ड दिख रहे हों, और उनमें “नो” हो.
stops-never = कभी नहीं
stops-what-matters = ज़रूरत पर
stops-always = हमेशा
setting-ring = बज़र का समय
setting-ring-about = जब किसी का नुकसान हो रहा हो, या गोटी मंज़िल पहुँच सकती हो.
ring-until-confirmed = हाँ कहने तक
setting-move-window = बाकी मौकों पर बज़र का समय
setting-move-window-about = कम से कम इतना, स्पीड चाहे जो हो.
setting-buzzers-about = बटन बदलने के लिए रंग चुनें.
setting-buzzers-press = { $colour } के लिए नया बटन दबाएँ. H, अंक और खेल में लगने वाले दूसरे बटन नहीं ले सकते.

## The list of keys

keys = बटन
keys-confirm = Space या Enter
keys-confirm-about = पासा फेंकें, या जिस पर फ़ोकस है उसे चुनें.
keys-arrows = तीर और Tab
keys-arrows-about = फ़ोकस खिसकाएँ. रीप्ले में इनसे खेल आगे-पीछे होता है. Page Up और Page Down से ऐसा पेज स्क्रॉल होता है.
keys-digits = 1 से 9
keys-digits-about = कार्ड चुनें. कार्ड छिपे हों, तो बज़र के बाद 1 है “नो” और 2 है “सुपर नो”.
keys-backward = Shift + Space
keys-backward-about = उलटा दाँव, जहाँ नियमों में इसकी छूट हो.
keys-escape = Esc
keys-escape-about = चुना हुआ रद्द करें, या मेन्यू खोलें.
keys-buzzers = बज़र
keys-buzzers-about = हर इंसान का एक बटन है, जो उसकी सीट पर दिखता है. “नो” कहने के लिए उसे दो बार दबाएँ. कार्ड देखने के लिए दबाए रखें, या उसके नीचे की आँख पर क्लिक करें.
keys-look = H
keys-look-about = जिसका इंतज़ार हो रहा है, वह बिना बटन दबाए रखे अपने कार्ड देख सकता है.
keys-tools = F1, F2, Backspace और F11
keys-tools-about = नियम, हिंट, अनडू और फ़ुल स्क्रीन.
keys-gamepad = गेमपैड
keys-gamepad-about = पैड या बाईं स्टिक से फ़ोकस खिसकता है. नीचे का बटन चुनता है, दायाँ वापस ले जाता है, बायाँ उलटा दाँव है, और ऊपर का या शोल्डर बटन बज़र है.

## The card workshop, and mods to share

workshop-new = नया कार्ड बनाएँ
workshop-title = कार्ड का कारखाना
workshop-name = कार्ड का नाम
workshop-copies = गड्डी में
workshop-add = स्टेप जोड़ें
workshop-remove = निकालें
workshop-within = विरोधी कितना पास हो
workshop-up-to = चुनने का सबसे बड़ा नंबर
workshop-on-die = पासे पर…
workshop-picture = तस्वीर
workshop-own-picture = खेल की अपनी
workshop-pick-picture = फ़ाइल चुनें…
workshop-try = आज़माएँ
workshop-delete-about = यह कार्ड अपने स्टेप समेत इन नियमों से निकल जाएगा.
workshop-too-strong = बहुत तगड़ा: उठाने वाले को { $points } पॉइंट का फ़ायदा.
workshop-too-weak = कमज़ोर: उठाने वाले को { $points } पॉइंट का नुकसान.
workshop-fair = बराबरी का: इसे उठाने से जीत का चांस { $points } पॉइंट बदलता है.
workshop-unsure = अभी कह नहीं सकते कि यह बराबरी का है या नहीं.
workshop-unplayed = कम ही खेला जाता है: या तो काम नहीं आता, या मौका नहीं मिलता.
workshop-unclear = इन खेलों से पता नहीं चलता कि यह बराबरी का है या नहीं.
workshop-return = कारखाने में लौटें
campaign-title = उस्ताद
campaign-challenge = { $name } को ललकारें
campaign-progress = { $name } ने { $all } में से { $count } को हराया है. हर जीत पर एक टोपी, एक पासा और एक बोर्ड मिलता है.
campaign-nameless = बताएँ कौन खेल रहा है, तो खेल आपके इनाम याद रखेगा.
campaign-locked = पहले { $name } को हराएँ
campaign-at-stake = जीतें, और ये आपके
campaign-prizes = आपके इनाम
campaign-beaten = { $name } ने { $rival } को हरा दिया!
campaign-all-beaten = आपने सारे उस्तादों को हरा दिया!
campaign-wear = इन्हें लगाएँ
campaign-worn = आप इन्हीं से खेलेंगे. आपके सारे इनाम आपकी प्रोफ़ाइल में हैं.
campaign-next = अगला उस्ताद
campaign-again = फिर कोशिश करें
rival-greets = { $who ->
    [bear] नमस्ते! अंदर आइए, शहद रखा है. एक छोटी बाज़ी हो जाए?
    [rabbit] एक, दो… रह गए पीछे! साथ दौड़कर दिखाइए.
    [cat] कितनी प्यारी-प्यारी गोटियाँ. कहीं कोई झपट न ले.
    [fox] कार्ड खोल दूँ? ना बाबा. मेरे तो आस्तीन में रहते हैं.
    [robot] दो पासे, 36 नतीजे. मैंने सबका हिसाब लगा लिया है.
   *[owl] तो आप यहाँ तक आ पहुँचे. दिखाइए, क्या-क्या सीखा है.
}
rival-concedes = { $who ->
    [bear] मज़ा आ गया! ये रख लीजिए, ठंड नहीं लगेगी.
    [rabbit] आप मुझसे तेज़? मुझसे तेज़ तो कोई नहीं!
    [cat] मैंने ही जीतने दिया. और क्या. ये लीजिए और जाइए.
    [fox] सेर को सवा सेर! लीजिए, इससे पहले कि मेरा मन बदले.
    [robot] एरर: मैं हार गया. इनाम निकल रहे हैं.
   *[owl] अब सिखाने को कुछ नहीं बचा. ये आपके हुए.
}
intro-play = चलिए खेलें
cup-title = संडे कप
cup-about = अलग-अलग नियमों वाले छोटे खेल. स्थान के हिसाब से { $points } और 1 पॉइंट, और फ़ाइनल में दुगने.
cup-length = { $count } खेल
cup-start = कप शुरू करें
under-way-title = एक खेल चल रहा है
under-way-not-now = अभी नहीं
cup-game = { $count } में से खेल { $number }
cup-final = फ़ाइनल: दुगने पॉइंट
cup-short-rules = { $count ->
    [1] कप में एक गोटी शुरू से खुली होती है, और जिसकी एक गोटी पहले रेस पूरी करे, वह जीता.
   *[other] कप में एक गोटी शुरू से खुली होती है, और जिसकी दो गोटियाँ पहले रेस पूरी करें, वह जीता.
}
cup-standings = कौन कहाँ
cup-after = { $count } में से खेल { $number } के बाद
cup-ceremony = कप किसका होगा?
cup-next = अगला खेल
cup-points = { $count ->
    [one] { $count } पॉइंट
   *[other] { $count } पॉइंट
}
cup-won = { $name } ने संडे कप जीता!
cup-tie = पॉइंट बराबर हों, तो फ़ैसला ज़्यादा जीतों से होता है, फिर आखिरी खेल से.
cup-champion = संडे चैंपियन
cup-another = एक और कप
training-title = कंप्यूटर को सिखाएँ
training-about = यह इन नियमों से अपने ही खिलाफ़ खेलता है. इसकी सीख “मुश्किल” और “माहिर” कंप्यूटरों के काम आएगी.
training-left = करीब { $minutes } मिनट बाकी.
training-done = कंप्यूटर अब यह सीख इस्तेमाल करेंगे.
notice-untrained = कंप्यूटर अपनी सीख के बिना खेल रहे हैं.
workshop-plays = { $games } खेलों में कंप्यूटरों ने इसे हर खेल में औसतन { $plays } बार खेला.
pack-export = शेयर करें…
pack-exported = मॉड यहाँ पैक हुआ: { $path }
pack-title = { $name } इंस्टॉल करें?
pack-files = आपके नियमों के फ़ोल्डर में इसका अलग फ़ोल्डर बनेगा, इन फ़ाइलों के साथ: { $files }
pack-replaces = { $folder } फ़ोल्डर में इसी नाम का मॉड है. उसे तभी बदलें, जब यह नया वर्ज़न हो. तब उसकी पुरानी फ़ाइलें नाम के आखिर में .old लगाकर रखी जाएँगी.
pack-installed = यह पूरा पहले से आपके पास है.
pack-namesake = आपके पास इसी नाम के दूसरे नियम हैं. वे वैसे ही रहेंगे.
pack-install = इंस्टॉल करें
pack-keep-both = दोनों रखें
pack-replace = बदलें
notice-stand-in = एक तस्वीर या थीम चल नहीं रही, इसलिए खेल की अपनी लगा दी गई है.
tab-race = जीत
tab-moves = चालें
tab-board = बोर्ड
editor-for-all = सब
editor-add-event = घटना जोड़ें
editor-add-square = खाना जोड़ें
editor-every-arm = हर भुजा पर यही
editor-cards-of = { $name } के कार्ड
editor-credits = इन नियमों के बारे में
editor-about = इन पर एक पंक्ति
editor-author = किसने बनाए
editor-version = संस्करण
mod-author = बनाया: { $name }
mod-version = संस्करण { $version }
changed-on = हाँ
changed-off = नहीं
variants-based-on = { $name } पर आधारित
variants-length = लगभग { $minutes } मिनट
workshop-earlier = ऊपर करें
workshop-later = नीचे करें
workshop-only-if = तभी जब…
workshop-after-event = कुछ होने पर खेलते हैं
workshop-text = लिखावट
workshop-text-hint = खेल के शब्दों की जगह आपके अपने शब्द
workshop-test-table = आज़माइश की मेज़: कुछ सेव नहीं होगा. मेन्यू से वर्कशॉप में लौटें.
problem-twice = दो खाने या घटनाएँ एक जैसी हैं. एक को बदलें.

# Each line has words that a player may search for, and after `=` the keys of the options that they mean.
search-words =
    तीन 3 मौके मौका कोशिश = tries
    छोटा छोटी जल्दी तेज़ लंबा समय = pieces pieces_to_finish pieces_out_at_start rounds
    मारना मारने मारो काटना काटने = must_capture bonus_for_capture capture_move capture_before_lane capturer_finishes partners_capture entry_captures_all
    दोबारा फिर बोनस = bonus_for_capture bonus_for_goal bonus_for_entering bonus_for_either_six any_double
    ज़रूरी जरूरी मजबूरी = must_capture must_enter must_clear_start must_open_block
    खोलना निकलना इंतज़ार = entry_faces tries pieces_out_at_start
    सुरक्षित सितारा स्टार = safe_squares own_start_safe
    दीवार जोड़ी रोक ब्लॉक = towers sharing towers_move
    टीम साथी = teams
    सटीक ठीक = bounce
    साँप सीढ़ी = jumps
    अंक पैसे सोना शक्ति = events coins_to_win
workshop-varying = बदलती संख्या…
training-no-better = यह बेहतर नहीं है, इसलिए कंप्यूटर पहले जैसा खेलेंगे.
training-result = पुराने कंप्यूटर से { $games } खेलों में नए ने { $share } जीत कमाई. बराबरी वाला { $even } कमाता.
training-unclear = यह संयोग भी हो सकता है.
training-stop = अभी रोकें
training-trying = अब तक की सीख परखी जा रही है…
