### Machine-made translation.

## The shipped rule sets

set-classic = क्लासिक लूडो
set-classic-about = वही खेल, जो सब जानते हैं.
set-extreme = एक्सट्रीम लूडो
set-extreme-about = बम, चोर और “नो” के कार्ड किस्मत के खेल को दिमाग का खेल बना देते हैं.
set-extreme-short = एक्सट्रीम लूडो, छोटा
set-extreme-short-about = कार्ड सारे, पर दो गोटियाँ मंज़िल पहुँचते ही जीत.
set-extreme-party = एक्सट्रीम लूडो, पार्टी
set-extreme-party-about = छोटा खेल, तेज़ शुरुआत: एक गोटी पहले से खुली, और 6 लाने के तीन मौके.
set-quick = झटपट लूडो
set-quick-about = एक गोटी पहले से खुली, और दो मंज़िल पहुँचीं तो रेस पूरी.
set-blocks = दीवार वाला लूडो
set-blocks-about = एक खाने पर आपकी दो गोटियाँ बाकी सबका रास्ता रोक देती हैं.
set-indian = भारतीय लूडो
set-indian-about = जैसा ज़्यादातर फ़ोन पर: आठ सेफ़ खाने, और काटने या मंज़िल पहुँचने पर एक और दाँव.
set-norwegian = नॉर्वे का लूडो
set-norwegian-about = दीवारें, और कोई गोटी खुली न हो तो 6 लाने के तीन मौके.
set-danish = डेनमार्क का लूडो
set-danish-about = तारे से तारे पर कूदें, और ग्लोब पर बचे रहें.
set-german = जर्मन लूडो
set-german-about = Mensch ärgere dich nicht: 40 खाने, 6 पर गोटी खोलना ज़रूरी, और चारों गोटियाँ गली में रुकती हैं.
set-parchis = पारचीस
set-parchis-about = स्पेन का खेल: 5 से गोटी खुले, दीवारें बनें, और काटने पर 20 खाने मिलें.
set-american = अमेरिकी लूडो
set-american-about = पारचीज़ी नाम से मशहूर: दो पासे, 5 पर गोटी खुलती है, दीवारें, और डबल पर नीचे के नंबर भी मिलते हैं.
set-two-dice = दो पासों का लूडो
set-two-dice-about = जैसा पश्चिम अफ़्रीका और कैरिबियन में: दो पासे, हर एक की अलग चाल, और दीवारें.
set-teams = टीम लूडो
set-teams-about = जोड़ियों में: साथी आमने-सामने बैठते हैं, और जिसकी रेस पहले पूरी हो, वह दूसरे के लिए फेंकता है.

## The rules page: one sentence or two for each rule in force

rules-meeting = जब गोटियाँ मिलें
rules-copies = { $name } × { $count }
rules-credit = एक्सट्रीम लूडो नॉर्वे में आल्फ़्रेड, आक्सेल, रूबेन, फ़िलिप और सांदेर ने बनाया.
rule-aim = { $count ->
    [1] एक गोटी को बोर्ड का चक्कर लगवाकर अपनी गली से मंज़िल तक पहुँचाएँ.
    [4] चारों गोटियों को बोर्ड का चक्कर लगवाकर अपनी गली से मंज़िल तक पहुँचाएँ.
   *[other] { $count } गोटियों को बोर्ड का चक्कर लगवाकर अपनी गली से मंज़िल तक पहुँचाएँ.
}
rule-aim-lane = { $count ->
    [1] एक गोटी को बोर्ड का चक्कर लगवाकर अपनी गली में पहुँचाएँ.
    [4] चारों गोटियों को बोर्ड का चक्कर लगवाकर अपनी गली में पहुँचाएँ, हर एक को अलग खाने पर.
   *[other] { $count } गोटियों को बोर्ड का चक्कर लगवाकर अपनी गली में पहुँचाएँ, हर एक को अलग खाने पर.
}
rule-play-on = जो पहले यह कर ले, वह जीता. बाकी बचे हुए स्थानों के लिए खेलते हैं.
rule-first-wins = जो पहले यह कर ले, वह जीता, और खेल खत्म.
rule-team-wins = जिस टीम के दोनों साथी पहले यह कर लें, वह जीती, और खेल खत्म.
rule-who-starts = सब एक पासा फेंकते हैं, और सबसे बड़े नंबर वाला शुरू करता है. बारी घड़ी की दिशा में घूमती है.
rule-pieces = { $count ->
    [one] हर खिलाड़ी की एक गोटी है.
   *[other] हर खिलाड़ी की { $count } गोटियाँ हैं.
}
rule-arms = बोर्ड की { $count } भुजाएँ हैं, और रास्ते में { $squares } खाने.
rule-arms-reach = कार्ड उतनी ही दूर पहुँचते हैं जितना चार भुजाओं वाले बोर्ड पर. निशान ठीक वही खाने दिखाते हैं.
rule-head-start = { $count ->
    [one] हर खिलाड़ी की { $count } गोटी शुरू से ही स्टार्ट पर होती है.
   *[other] हर खिलाड़ी की { $count } गोटियाँ शुरू से ही स्टार्ट पर होती हैं.
}
rule-teams = आमने-सामने बैठे खिलाड़ी साथी हैं.
rule-partners-share = साथी एक-दूसरे को न काटते हैं, न रोकते हैं, और एक खाने पर साथ रह सकते हैं.
rule-partners-capture = साथी एक-दूसरे को औरों की तरह काटते हैं, पर कभी रोकते नहीं.
rule-partners-cards = दूसरों पर वार करने वाले कार्ड आपके साथी को छोड़ देते हैं, पर बम सबको लगता है. आपके कार्ड साथी से भी छिपे रहते हैं.
rule-partner-plays-on = रेस पूरी होने के बाद भी आपकी बारी आती है, और आप साथी की गोटियाँ चलते हैं.
rule-turn = पासा फेंकें, और एक गोटी उतने खाने चलें. चाल हो, तो चलनी ही होगी.
rule-turn-two-dice = दोनों पासे फेंकें. हर नंबर की अलग चाल है: कोई भी पहले चलें, उसी गोटी से या दूसरी से.
rule-enter = { $faces } आने पर आप चाहें तो घर से गोटी खोलकर स्टार्ट पर रख सकते हैं.
rule-enter-two-dice = एक पासे पर { $faces } आए, तो घर से गोटी खोलकर स्टार्ट पर रख सकते हैं. दोनों के जोड़ से गोटी नहीं खुलती.
rule-enter-by-sum = { $faces } पर आप घर से एक गोटी स्टार्ट पर ला सकते हैं. दो पासों का जोड़ इतना हो तब भी, और तब दोनों पासे लग जाते हैं.
rule-both-numbers = किसी भी तरह हो सके, तो दोनों नंबर चलने होंगे. वरना हो सके तो एक.
rule-most-numbers = किसी भी क्रम में जितने नंबर चल सकें, उतने चलने होंगे.
rule-undersides = घर में गोटी न बची हो, तो डबल पर नीचे के दोनों नंबर भी मिलते हैं: डबल 1 यानी 1, 1, 6 और 6.
rule-tries = बारी की शुरुआत में कोई गोटी खुली न हो, तो आपको { $count } मौके तक मिलते हैं.
rule-tries-lane = गली की जो गोटियाँ और आगे नहीं जा सकतीं, वे खुली नहीं गिनी जातीं.
rule-six-moves-seven = घर में कोई गोटी न बचे, तो 6 पर 7 खाने चलते हैं.
rule-bounce = नंबर ज़रूरत से बड़ा हो, तो गोटी मंज़िल तक जाकर बचे हुए कदम वापस आती है.
rule-exact = मंज़िल के लिए ठीक उतना ही नंबर चाहिए.
rule-lane-end = जो नंबर गली के आखिरी खाने से आगे ले जाए, वह नहीं चल सकते.
rule-lane-passing = आपकी गली में गोटियाँ एक-दूसरे को पार कर सकती हैं.
rule-no-lane-passing = गली में कोई गोटी दूसरी को पार नहीं कर सकती, रास्ते से आते हुए भी नहीं.
rule-capture-before-lane = जब तक आप कोई गोटी न काटें, आपकी गोटियाँ गली छोड़कर फिर चक्कर लगाती हैं.
rule-new-lap = चाहें तो गली में मुड़ने के बजाय रास्ते पर नया चक्कर लगा सकते हैं.
rule-backward = फेंकने से पहले आप उलटा दाँव चुन सकते हैं. गोटी आपके स्टार्ट तक ही पीछे जा सकती है.
rule-jumps = तारे, सीढ़ी के नीचे या साँप के मुँह पर रुकने वाली गोटी वहाँ से कूद जाती है.
rule-jump-to-goal = आपकी गली से ठीक पहले वाले से वह मंज़िल पर कूदती है, बशर्ते गली आपके लिए खुली हो.
rule-goal-move = एक गोटी मंज़िल पहुँचे, तो दूसरी खुली गोटी को { $steps ->
    [one] { $steps } खाना
   *[other] { $steps } खाने
} चलना होगा, अगर कोई इतना चल सके.
rule-must-clear-start = जब तक घर में गोटी है, स्टार्ट पर खड़ी आपकी गोटी चल सके तो वही चलनी होगी.
rule-must-enter = जिस नंबर से गोटी खुल सके, उससे खोलनी ही होगी.
rule-must-open-block = 6 आने पर अपनी दीवार की गोटी चलनी होगी, अगर कोई चल सके.
rule-must-capture = विरोधी की गोटी कट सके, तो काटनी ही होगी.
rule-duties-order = ये नियम आपस में टकराएँ, तो पहले लिखा नियम चलेगा.
rule-capture-yard = विरोधी की गोटी पर रुकें, तो वह कटकर अपने घर लौट जाती है.
rule-capture-bed = विरोधी की गोटी पर रुकें, तो वह कटकर सोने चली जाती है. जिसकी बारी है, वही कमरा चुनता है.
rule-capturer-finishes = पासे की चाल से काटने वाली गोटी सीधे मंज़िल पहुँचती है.
rule-capture-move = काटने के बाद आपकी किसी खुली गोटी को { $steps ->
    [one] { $steps } खाना
   *[other] { $steps } खाने
} चलना होगा, अगर कोई इतना चल सके.
rule-prison = जेल की गोटी पासे से पहले कमरे में आती है, फिर खुलती है.
rule-sharing = आपकी गोटियाँ एक खाने पर टावर बनकर साथ रह सकती हैं.
rule-sharing-track = रास्ते पर आपकी गोटियाँ एक खाने पर टावर बनकर साथ रह सकती हैं.
rule-no-sharing = किसी भी गोटी को पार कर सकते हैं, पर अपनी गोटी पर रुक नहीं सकते.
rule-towers-move = टावर की एक गोटी चल सकते हैं, या पूरा टावर.
rule-towers-captured = टावर किसी को नहीं रोकता, और पूरा का पूरा कटता है.
rule-towers-safe = टावर कटता नहीं, और उसके खाने पर दूसरे भी रुक सकते हैं.
rule-towers-repel = जो विरोधी के टावर पर रुके, वह खुद घर जाता है.
rule-towers-block = रास्ते पर टावर एक दीवार है: विरोधी न उसे पार कर सकता है, न उस पर रुक सकता है.
rule-blocks-stop-owner = अपनी दीवार आप भी पार नहीं कर सकते.
rule-blocks-in-lane = आपकी गली के एक खाने पर दो गोटियाँ पीछे वालियों को रोक देती हैं.
rule-blocks-must-part = दीवार की दोनों गोटियाँ उसी दाँव में फिर एक खाने पर नहीं रुक सकतीं.
rule-two-to-a-square = एक खाने पर दो से ज़्यादा गोटियाँ नहीं रहतीं. भरे हुए स्टार्ट पर खुलने वाली गोटी वहाँ के एक विरोधी को काट देती है, अगर दीवार न रोके.
rule-own-start = अपने स्टार्ट पर आपकी गोटी किसी चाल से नहीं कटती.
rule-safe-squares = ढाल वाले खाने पर कोई नहीं कटता, और सब रंग साथ रह सकते हैं.
rule-safe-squares-close = जिस सुरक्षित खाने पर विरोधी हो, वहाँ कोई नहीं रुक सकता, सिवाय अपने स्टार्ट पर गोटी खोलने के.
rule-globes = ग्लोब पर खड़ी गोटी वहाँ आकर रुकने वाले को घर भेज देती है.
rule-entry-captures = खुलने वाली गोटी अपने स्टार्ट पर खड़े हर विरोधी को काट देती है.
rule-entry-captures-last = वहाँ दो विरोधी हों, तो बाद में आने वाली गोटी कटती है.
rule-six = 6 पर एक और दाँव मिलता है, चाहे कोई गोटी न चली हो.
rule-double-six = सिर्फ़ डबल 6 पर एक और दाँव मिलता है, चाहे कोई गोटी न चली हो.
rule-any-double = हर डबल पर एक और दाँव मिलता है, चाहे कोई गोटी न चली हो.
rule-either-six = किसी भी पासे पर 6 आए तो एक और दाँव मिलता है, चाहे कोई गोटी न चली हो.
rule-six-or-card = 6 के बाद आपकी मर्ज़ी: फिर फेंकें, या कार्ड उठाएँ.
rule-no-entry-bonus = पर उससे गोटी खुली हो, तो नहीं.
rule-capture-bonus = गोटी काटने पर एक और दाँव मिलता है.
rule-goal-bonus = मंज़िल पहुँचने पर एक और दाँव मिलता है.
run-of-sixes = 6
run-of-double-sixes = डबल 6
run-of-doubles = डबल
rule-third-six-ends = लगातार तीसरे { $third } पर कोई चाल नहीं होती, और बारी खत्म हो जाती है.
rule-third-six-punishes = लगातार तीसरे { $third } पर बारी खत्म हो जाती है, और सफ़र पर निकली आपकी सारी गोटियाँ घर लौटती हैं.
rule-third-six-takes-last = लगातार तीसरे { $third } पर बारी खत्म हो जाती है, और उस बारी में आखिर में चली गोटी घर लौटती है, अगर वह अब भी रास्ते पर हो.
rule-third-six-takes-leader = लगातार तीसरे { $third } पर बारी खत्म हो जाती है, और सफ़र में सबसे आगे वाली आपकी गोटी घर लौटती है.
rule-sixes-carry = छक्कों की गिनती अगली बारियों में भी चलती है, जब तक कोई और नंबर न आए.
rule-hand = सबको { $deal ->
    [one] { $deal } कार्ड मिलता है
   *[other] { $deal } कार्ड मिलते हैं
}, और हाथ में { $limit } से ज़्यादा नहीं रह सकते. कार्ड छिपे रहते हैं, बस उनकी गिनती और रानियाँ दिखती हैं.
rule-trade = बारी के पहले दाँव से पहले आप { $price } कार्ड देकर गड्डी से एक ले सकते हैं, जितनी बार चाहें.
rule-one-card = हर दाँव पर एक कार्ड खेल सकते हैं, उससे पहले या उसकी जगह. कार्ड रद्द हो जाए, तब भी दाँव मिलता है.
rule-one-card-loses = हर दाँव पर एक कार्ड खेल सकते हैं, उससे पहले या उसकी जगह. दाँव की जगह खेला कार्ड रद्द हो जाए, तो दाँव भी गया.
rule-ace-after = बाकी लोग हर कार्ड का जवाब दे सकते हैं. “सुपर नो” कार्ड उठाने पर भी चलता है, और चाल चुने जाने के बाद दाँव पर भी.
rule-ace-before = बाकी लोग हर कार्ड का जवाब दे सकते हैं. “सुपर नो” कार्ड उठाने पर भी चलता है, और चाल चुने जाने से पहले दाँव पर भी.

## The list of rule sets

variants-title = नियम चुनें
variants-done = हो गया
variants-folder = नियमों का फ़ोल्डर खोलें
variants-folder-is = नियमों का फ़ोल्डर: { $path }
variants-installed-in = { $folder } फ़ोल्डर में इंस्टॉल हुआ
variants-edit = बदलें
variants-duplicate = कॉपी बनाएँ
variants-copy-name = { $name } (कॉपी)
variants-broken = इस फ़ाइल में गड़बड़ है. ठीक करके सेव करें, यह फिर पढ़ ली जाएगी.
variants-delete-title = { $name } मिटाएँ?
variants-dependents = { $count ->
    [one] { $names } इसी पर बना है, और चलना बंद हो जाएगा.
   *[other] { $names } इसी पर बने हैं, और चलने बंद हो जाएँगे.
}

## The editor

editor-title = { $base } पर बने नियम
editor-name = इन नियमों का नाम
editor-new-name = हमारा { $name }
editor-reset = रीसेट
editor-reset-all = सब रीसेट करें
editor-reset-all-about = सारे नियम और गड्डी पहले जैसे हो जाएँगे. यहाँ आपके बनाए कार्ड मिट जाएँगे.
drafts-title = ड्राफ़्ट, जो सेव नहीं हुए
drafts-others = खेलने को तैयार
draft-nameless = बिना नाम के नियम
draft-go-on = जारी रखें
draft-throw-away = हटा दें
draft-throw-away-title = ड्राफ़्ट हटा दें?
draft-throw-away-about = { $name }: जो बदलाव और कार्ड सेव नहीं हुए, वे मिट जाएँगे.
draft-resumed = यह आपका ड्राफ़्ट है. खेलने के लिए इसे सेव करें.
draft-kept = आपके बदलाव ड्राफ़्ट में रखे हैं. खेलने के लिए उसे सेव करें.
editor-save = सेव करके चुनें
editor-add = जोड़ें
editor-search = खोजें
editor-nothing-found = किसी नियम में ये शब्द नहीं हैं.
editor-idle = अभी के बोर्ड, गड्डी और नियमों में इनका कोई असर नहीं: { $options }
board-classic = क्लासिक बोर्ड
board-german = जर्मन बोर्ड
board-spanish = स्पेनिश बोर्ड
board-measures = बड़ा या छोटा
board-arm = एक बाजू में खाने
board-start = गली से स्टार्ट तक खाने
board-corners = अंदर के कोनों पर खाने
board-goal = बीच में मंज़िल
board-goal-about = वरना रेस गली में पूरी होती है.
finder-title = आप कौन-सा लूडो खेलते हैं?
finder-count = { $count } में से सवाल { $number }
finder-spanish-board = स्पेनी या अमेरिकी
finder-board = आपकी टेबल पर क्या बिछता है?
finder-cards = कमरे और कार्ड
finder-marks = रास्ते पर क्या छपा है?
finder-plain = कुछ खास नहीं
finder-stars = तारे और ग्लोब
finder-dice = आप कितने पासे फेंकते हैं?
finder-one-die = एक पासा
finder-either-six = एक और दाँव किस पर मिलता है?
finder-double-six = सिर्फ़ डबल 6
finder-any-six = किसी भी पासे पर 6
finder-lane = क्या गली में एक गोटी दूसरी को पार कर सकती है?
finder-may-pass = पार कर सकती है
finder-no-passing = गली में पार नहीं
finder-full-start = आप गोटी खोलते हैं और स्टार्ट पर दो विरोधी हैं. कौन कटता है?
finder-came-last = जो बाद में आई
finder-less-far = जो कम चली है
finder-pair = आपकी दो गोटियाँ एक खाने पर आ जाएँ, तो?
finder-no-pair = साथ नहीं रह सकतीं
finder-block = जोड़ी रास्ता रोकती है
finder-safe = जोड़ी सेफ़ है
finder-repel = जोड़ी पलटकर काटती है
finder-tries = कोई गोटी खुली न हो, तो कितने मौके मिलते हैं?
finder-one-try = एक मौका
finder-three-tries = तीन मौके
finder-teams = कौन किसके खिलाफ़ खेलता है?
finder-alone = सब अपने-अपने
finder-changes = आपके अपने नियमों के साथ
finder-use = यही खेलें
editor-click-square = किसी खाने पर क्लिक करें, तो वह सुरक्षित होगा. दूसरे क्लिक से पलटवार वाला, और तीसरे से फिर सादा.
editor-deck-size = { $count ->
    [0] गड्डी खाली है, इसलिए खेल में कार्ड नहीं हैं.
    [one] गड्डी में 1 कार्ड है.
   *[other] गड्डी में { $count } कार्ड हैं.
}

lab-measuring = नाप रहे हैं…
lab-length = { $minutes ->
    [one] करीब { $minutes } मिनट
   *[other] करीब { $minutes } मिनट
}
lab-skill = तगड़ा खिलाड़ी { $share } जीतता है
lab-all-luck = बस किस्मत
lab-all-skill = बस हुनर
lab-about = { $players } कंप्यूटरों के { $games } खेलों से: एक तगड़ा, बाकी कमज़ोर.
lab-about-teams = { $players } कंप्यूटरों के { $games } खेलों से: एक जोड़ी तगड़ी, बाकी कमज़ोर.
lab-unfinished = { $games } में से { $count } खेल अधूरे रहे.

problem-no-entry-face = कम से कम एक नंबर से गोटी खुलनी चाहिए.
problem-crowded-start = स्टार्ट पर कई गोटियाँ तभी रख सकते हैं, जब गोटियाँ एक खाने पर साथ रह सकें.
problem-safe-globe = { $square } सेफ़ खाना और ग्लोब, दोनों नहीं हो सकता.
problem-jump = { $square } से एक ही कूद हो सकती है, और वह किसी दूसरे खाने पर जानी चाहिए.
problem-stranded = इन कूदों के साथ { $square } की गोटी कभी रेस पूरी नहीं कर पाएगी.
problem-deal-over-limit = बाँटे जाने वाले कार्ड हाथ की लिमिट से ज़्यादा हैं.
problem-deck-too-small = बाँटने को { $needed } कार्ड चाहिए, पर गड्डी में { $deck } हैं.
problem-crossover = “शॉर्टकट” के लिए कमरों वाले घर चाहिए.
problem-too-many-kinds = गड्डी में ज़्यादा से ज़्यादा { $most } तरह के कार्ड हो सकते हैं.
problem-needs-goal = “{ $option }” के लिए मंज़िल चाहिए, पर इस बोर्ड पर रेस गली में पूरी होती है.
problem-cards-board = कार्ड सिर्फ़ क्लासिक बोर्ड पर खेले जाते हैं.
problem-cards-dice = कार्ड सिर्फ़ एक पासे के साथ खेले जाते हैं.
problem-not-with-cards = कार्ड के साथ “{ $option }” नहीं खेल सकते.
problem-bedrooms = कमरों की जगह सिर्फ़ क्लासिक बोर्ड पर है.
problem-off-board = इस बोर्ड पर { $square } खाना नहीं है.
problem-overfull-start = जिस खाने पर दो ही गोटियाँ आती हैं, उस पर { $pieces } से शुरुआत नहीं हो सकती.
problem-no-capture = गली काटने पर खुलती है, पर ऐसा कोई खाना नहीं जहाँ गोटी कट सके.
problem-teams-even = साथी आमने-सामने बैठते हैं, इसलिए टीमों को चार या छह भुजाएँ चाहिए.
problem-uneven = यह बोर्ड बड़ा नहीं हो सकता: “{ $option }” हर भुजा पर एक जैसा नहीं है.

group-race = रेस
group-common = आम
group-teams = टीमें
group-entering = गोटी खोलना
group-rolls = पासे और छक्के
group-moving = चाल
group-duties = ज़रूरी चालें
group-towers = टावर
group-squares = खाने
group-cards = कार्ड

option-home = घर
option-home-about = कमरों के साथ आँगन और जेल भी होते हैं, और काटने वाला कमरा चुनता है.
option-home-Yard = सादा घर
option-home-Bedrooms = कमरे
option-board = बोर्ड
option-board-about = क्लासिक, जर्मन, स्पेनिश, या अपने नाप का.
option-arms = बोर्ड की भुजाएँ
option-arms-about = हर रंग की एक. पाँच या छह लोग बैठें तो बोर्ड अपने आप बड़ा हो जाता है.
option-pieces = हर खिलाड़ी की गोटियाँ
option-pieces-about = कम गोटियों से खेल छोटा होता है.
option-pieces_out_at_start = शुरुआती बढ़त
option-pieces_out_at_start-about = कितनी गोटियाँ शुरू से ही स्टार्ट पर हों.
option-pieces_to_finish = जीत के लिए गोटियाँ
option-pieces_to_finish-about = आपकी कितनी गोटियों को रेस पूरी करनी है.
option-play_on = बाकी स्थानों के लिए खेलें
option-play_on-about = वरना पहली जीत पर खेल खत्म हो जाता है.
option-teams = जोड़ियों में
option-teams-about = आमने-सामने बैठे खिलाड़ी साथी हैं. चार या छह खिलाड़ी चाहिए.
option-partners_capture = साथी एक-दूसरे को काटें
option-partners_capture-about = वरना वे एक खाने पर साथ रहते हैं.
option-entry_faces = गोटी खोलने वाले नंबर
option-entry_faces-about = जितने ज़्यादा नंबर, उतना कम इंतज़ार.
option-tries = मौके
option-tries-about = बारी की शुरुआत में कोई गोटी खुली न हो, तो कितने दाँव मिलें.
option-entry_captures_all = गोटी खुलते ही स्टार्ट साफ़
option-entry_captures_all-about = वहाँ सेफ़ खड़ी गोटियाँ भी कट जाती हैं.
option-entry_captures_last = खुलने पर बाद वाली कटती है
option-entry_captures_last-about = आपके स्टार्ट पर खड़े दो विरोधियों में से. वरना जो कम चली हो, वह कटती है.
option-entry_by_sum = जोड़ से गोटी खुलती है
option-entry_by_sum-about = जैसे 5 के लिए 2 और 3. दोनों पासे लग जाते हैं.
option-dice = कितने पासे
option-dice-about = दो पासों में हर नंबर एक चाल है, और सिर्फ़ डबल 6 पर एक और दाँव मिलता है.
option-any_double = हर डबल पर एक और दाँव
option-any_double-about = और लगातार तीसरे पर वही होता है जो तीसरे 6 पर.
option-bonus_for_either_six = किसी भी पासे के 6 पर दाँव
option-bonus_for_either_six-about = जैसे उकर्स में. वरना डबल चाहिए.
option-undersides = डबल पर नीचे के नंबर भी
option-undersides-about = घर में गोटी न हो, तो डबल 1 यानी 1, 1, 6 और 6.
option-bonus_for_entering = गोटी खोलने वाले 6 पर एक और दाँव
option-bonus_for_entering-about = बाकी हर 6 की तरह.
option-bonus_for_capture = काटने पर एक और दाँव
option-bonus_for_capture-about = एक दाँव से एक ही और दाँव मिल सकता है.
option-bonus_for_goal = मंज़िल पहुँचने पर एक और दाँव
option-bonus_for_goal-about = एक दाँव से एक ही और दाँव मिल सकता है.
option-third_six = लगातार तीसरा 6
option-third_six-about = ज़्यादा किस्मत की कीमत.
option-third_six-Counts = हमेशा की तरह चले
option-third_six-EndsTurn = बारी खत्म
option-third_six-SendsHome = सारी गोटियाँ घर
option-third_six-SendsLastHome = आखिर में चली गोटी घर
option-third_six-SendsLeaderHome = सबसे आगे वाली गोटी घर
option-sixes_carry_over = छक्कों की गिनती जारी रहे
option-sixes_carry_over-about = लगातार छक्के आपकी अगली बारी में भी गिने जाते हैं.
option-bounce = मंज़िल से टकराकर लौटना
option-bounce-about = वरना मंज़िल के लिए ठीक उतना ही नंबर चाहिए.
option-backward_rolls = उलटे दाँव
option-backward_rolls-about = फेंकने से पहले आप पीछे चलना चुन सकते हैं.
option-new_lap = नया चक्कर
option-new_lap-about = गोटी अपनी गली छोड़कर फिर चक्कर लगा सकती है.
option-lane_passing = गली में पार करना
option-lane_passing-about = वरना वहाँ कोई गोटी दूसरी को पार नहीं करती, जैसे कई जर्मन घरों में.
option-six_moves_seven = 6 पर 7 की चाल
option-six_moves_seven-about = जब घर में कोई गोटी न बचे.
option-capture_move = काटने पर बोनस खाने
option-capture_move-about = आपकी एक गोटी सारे एक साथ चलती है. पारचीस में ये 20 हैं.
option-goal_move = मंज़िल पर बोनस खाने
option-goal_move-about = आपकी दूसरी गोटी सारे एक साथ चलती है. पारचीस में ये 10 हैं.
option-capture_before_lane = काटने पर ही गली खुले
option-capture_before_lane-about = जब तक आप कोई गोटी न काटें, आपकी गोटियाँ चक्कर लगाती रहेंगी.
option-capturer_finishes = काटते ही मंज़िल
option-capturer_finishes-about = काटने वाली गोटी की रेस पूरी, जैसे नाइजीरिया में.
option-must_clear_start = स्टार्ट खाली करना ज़रूरी
option-must_clear_start-about = जब तक घर में गोटी है, पहले स्टार्ट वाली गोटी चलेगी.
option-must_enter = गोटी खुल सके, तो खोलना ज़रूरी
option-must_enter-about = जिस नंबर से गोटी खुल सके, उससे दूसरी गोटी नहीं चल सकते.
option-must_open_block = 6 पर दीवार तोड़ना ज़रूरी
option-must_open_block-about = अगर उसकी कोई गोटी चल सके.
option-must_capture = गोटी कट सके, तो काटना ज़रूरी
option-must_capture-about = कोई रहम नहीं: सिर्फ़ काटने वाली चालें मिलती हैं.
option-sharing = अपनी गोटियाँ एक खाने पर रह सकें
option-sharing-about = दो या ज़्यादा से टावर बनता है, जो सेफ़ या दीवार हो सकता है.
option-towers_move = टावर एक साथ चले
option-towers_move-about = वरना एक बार में एक ही गोटी चलती है.
option-towers = जब दूसरा रंग टावर से मिले
option-towers-about = रास्ते के एक खाने पर दो या ज़्यादा गोटियों में कितना दम है.
option-towers-Captured = टावर कटे
option-towers-Safe = टावर सेफ़ रहे
option-towers-Repel = पलटकर काटे
option-towers-Block = रास्ता रोके
option-blocks_stop_owner = दीवार अपनों को भी रोके
option-blocks_stop_owner-about = आपकी बाकी गोटियाँ उसमें जुड़ सकती हैं, पर उसे पार नहीं कर सकतीं.
option-blocks_in_lane = गली में दीवार
option-blocks_in_lane-about = गली के एक खाने पर दो गोटियाँ आपकी पीछे वाली गोटियों को रोकती हैं.
option-blocks_must_part = दीवार साथ नहीं चल सकती
option-blocks_must_part-about = उसकी दोनों गोटियाँ एक दाँव में फिर नहीं मिल सकतीं.
option-two_to_a_square = एक खाने पर बस दो
option-two_to_a_square-about = भरे खाने पर खुलने वाली गोटी वहाँ के एक विरोधी को काट देती है.
option-own_start_safe = अपना स्टार्ट सेफ़ है
option-own_start_safe-about = पर कार्ड से नहीं.
option-safe_squares = सेफ़ खाने
option-safe_squares-about = इन पर सब रंग साथ रहते हैं, और कोई नहीं कटता.
option-safe_squares_close = सुरक्षित खाने साझा नहीं
option-safe_squares_close-about = जहाँ विरोधी हो वहाँ कोई नहीं रुक सकता, सिवाय गोटी खोलने के.
option-globes = पलटवार वाले खाने (ग्लोब)
option-globes-about = ग्लोब पर खड़ी गोटी वहाँ आकर रुकने वाले को घर भेज देती है.
option-jumps = कूद
option-jumps-about = पहले खाने पर रुकने वाली गोटी दूसरे पर कूद जाती है.
option-deal = शुरू के कार्ड
option-deal-about = शुरू में हर खिलाड़ी को कितने कार्ड मिलें.
option-hand_limit = हाथ की लिमिट
option-hand_limit-about = हाथ में ज़्यादा से ज़्यादा कितने कार्ड रहें.
option-trade_price = कार्ड बदलने की कीमत
option-trade_price-about = एक के बदले कितने कार्ड देने हैं.
option-ace_before_move = दाँव का जवाब चाल से पहले
option-ace_before_move-about = वरना “सुपर नो” चाल चुने जाने तक रुक सकता है.
option-cancelled_card_loses_throw = कार्ड रद्द, तो दाँव भी गया
option-cancelled_card_loses_throw-about = दाँव की जगह खेले जाने वाले कार्ड के लिए.

## Squares and cards that have steps

set-mischief = शरारती लूडो
set-mischief-about = हमारी दूसरी गड्डी: अदला-बदली, धक्का, ढाल और जोखिम, एक्सट्रीम लूडो के बोर्ड पर.
option-squares = असर वाले खाने
option-squares-about = इनका असर उस गोटी पर होता है, जो पासे की चाल से वहाँ रुके.
rule-square = पासे की चाल इस तस्वीर वाले खाने पर रुके, तो: { $deed }
problem-squares = खानों का असर तभी होता है, जब एक दाँव में एक ही चाल हो.
problem-too-many-choices = भरे हाथ से खेलने के तरीके बहुत ज़्यादा हो जाएँगे. हाथ की लिमिट घटाएँ.
problem-no-deck = कार्ड वाले स्टेप के लिए गड्डी चाहिए.
problem-no-prison = “फ़रार” के लिए जेल वाले घर चाहिए.
problem-no-steps = कार्ड, खाने या घटना में कम से कम एक स्टेप चाहिए.
problem-not-chosen = कोई स्टेप ऐसी गोटी, विरोधी या संख्या के बारे में है, जो वहाँ तय नहीं है.
set-gold-rush = सोने की दौड़
set-gold-rush-about = दूसरों से पहले 20 सिक्के जुटाएँ, केले के छिलकों, कवच और बदले के साथ.
group-events = घटनाएँ और सिक्के
option-rounds = राउंड
option-rounds-about = इतने राउंड के बाद खेल खत्म होता है, और सबसे आगे वाला जीतता है. 0 यानी कोई सीमा नहीं.
option-events = घटनाएँ
option-events-about = गोटी काटने, पासा फेंकने या बारी शुरू होने पर जो होता है, सबके लिए या एक रंग के लिए.
option-coins_at_start = शुरू में सिक्के
option-coins_at_start-about = हर खिलाड़ी इतने से शुरू करता है.
option-coins_to_win = जीत के लिए सिक्के
option-coins_to_win-about = जिसके पास इतने हों, वह तुरंत जीतता है. 0 हो, तो सिक्कों से जीत नहीं होती.
option-rank_by_coins = स्थान सिक्कों से तय हों
option-rank_by_coins-about = सबसे अमीर खिलाड़ी आगे रहता है, और आखिरी राउंड के बाद जीतता है.
rule-coins-win = जिसके पास { $coins } हों, वह तुरंत जीतता है.
rule-rounds = राउंड { $count } के बाद वह जीतता है, जिसकी गोटियाँ सबसे ज़्यादा कदम चली हों.
rule-rounds-coins = राउंड { $count } के बाद सबसे ज़्यादा सिक्कों वाला जीतता है.
rule-rank-by-coins = सबसे अमीर खिलाड़ी रेस में आगे है. बराबरी हो, तो जो ज़्यादा चला हो.
rule-coins-at-start = शुरू में सबके पास: { $coins }.
rule-for-colour = सिर्फ़ { $colour }. { $rule }
problem-nothing-follows = “{ $verb }” के बाद एक स्टेप चाहिए.
problem-leaves-twice = एक फंदा दूसरा फंदा नहीं छोड़ सकता.
problem-not-own-turn = गोटी दूसरे की बारी में कटती है, इसलिए तब फिर से पासा नहीं फेंक सकते.
problem-needs-one-move = इसके लिए एक ही पासा चाहिए, और काटने या पहुँचने पर कोई अतिरिक्त चाल नहीं.
problem-won-at-start = शुरू के सिक्कों से ही जीत हो जाती है.
problem-step-no-goal = “{ $verb }” के लिए मंज़िल वाला बोर्ड चाहिए.
problem-step-no-square = एक कदम में ऐसा खाना है जो इस बोर्ड पर नहीं है.
problem-needs-event = “{ $verb }” सिर्फ़ इस समय चलता है: { $event }.
option-card_for_six = 6 पर कार्ड मिल सकता है
option-card_for_six-about = 6 के बाद दोबारा फेंकने की जगह आप कार्ड उठा सकते हैं.
