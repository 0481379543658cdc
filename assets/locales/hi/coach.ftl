### Machine-made translation.

## Chances and hints. A point is one percentage point of the chance to win.

chances = जीत का चांस
hint = हिंट: { $action }. { $reason } (+{ $gain } पॉइंट)
hint-close = हिंट: { $action }. { $reason } (फ़र्क मामूली है)
hint-only = हिंट: { $action }. और कोई चारा नहीं.
hint-unavailable = हिंट तब मिलता है, जब आपको कुछ चुनना हो और आपके कार्ड दिख रहे हों.

do-move = { $piece } गोटी चलें
do-move-all = { $piece } गोटियों का टावर चलें
do-move-by = { $face } का नंबर लेकर { $order }
piece-at-home = घर वाली
piece-from-goal = मंज़िल से { $steps } कदम दूर वाली
piece-from-end = गली के छोर से { $steps } कदम दूर वाली
do-play = “{ $card }” खेलें
do-play-on = { $name } पर “{ $card }” खेलें
do-trade = { $cards } बदलें
do-bed = { $bedroom ->
    [rear] पिछला
    [front] अगला
    [left] बायाँ
   *[right] दायाँ
} कमरा चुनें
do-cup = { $name } पर चिपकू लगाएँ

reason-finishes = इससे रेस पूरी होगी.
reason-captures = इससे { $name } की गोटी कटेगी.
reason-goal = गोटी मंज़िल पहुँचेगी.
reason-escapes = यह गोटी { $name } से बचेगी, वरना { $faces ->
    [1] 6 में से 1 बार
    [2] 3 में से 1 बार
    [3] 2 में से 1 बार
   *[other] 6 में से { $faces } बार
} कट सकती है.
reason-enters = इससे एक गोटी खुलेगी.
reason-lane = गोटी गली में पहुँचेगी.
reason-tower = इससे टावर बनेगा.
reason-aims = फिर 6 में से { $faces } नंबर पर { $name } की गोटी कटेगी.
reason-escapes-two = यह गोटी { $name } से बचेगी, वरना 36 में से { $rolls } दाँव में कट सकती है.
reason-aims-two = फिर 36 में से { $rolls } दाँव में { $name } की गोटी कटेगी.
reason-prepares = फिर बचे हुए नंबर से { $name } की गोटी कट सकती है.
reason-stops = इससे { $name } पर रोक लगेगी.
reason-hinders = इससे { $name } को अड़चन होगी.
reason-card = नया कार्ड मिलेगा.
reason-throw = एक और दाँव मिलेगा.
reason-advances = { $steps ->
    [one] गोटी { $steps } खाना आगे बढ़ेगी.
   *[other] गोटी { $steps } खाने आगे बढ़ेगी.
}
reason-saves-card = आपके कार्ड सही मौके के लिए बचे रहेंगे.
reason-best = इसी में सबसे अच्छा चांस है.

## The review

review-game = खेल
review-working = कोच खेल को परख रहे हैं: { $share }
review-about = कोच को वही दिखता है जो आपको दिखा था. उन्हें साफ़ तौर पर बेहतर चाल न मिले, तो आपकी चाल सबसे अच्छी मानी जाती है.
review-thinking = जाँच जारी: { $share }
review-best-moves = { $share } सबसे अच्छी चालें
review-no-choice = चुनने का मौका ही नहीं मिला
review-turns = खेल कैसे पलटा
grade-daring = दिलेर
grade-promising = होनहार
grade-solid = दमदार
grade-sharp = तेज़
grade-masterly = लाजवाब
luck-awful = बहुत खराब किस्मत
luck-bad = खराब किस्मत
luck-ordinary = ठीक-ठाक किस्मत
luck-good = अच्छी किस्मत
luck-great = गज़ब की किस्मत
review-swing = { $name } का चांस { $before } से { $after } हो गया.
review-show = दिखाएँ
review-mistakes = { $count ->
    [0] कोच को कोई खास गलती नहीं मिली.
    [one] बस एक असली गलती:
   *[other] { $count } सबसे बड़ी गलतियाँ:
}
review-loss = इससे जीत का चांस { $points } पॉइंट घटा
review-roll = पासे पर { $face } था.
review-better = चुना: { $played }. बेहतर था: { $better }.
story-turning-point = यहाँ पलटी बाज़ी: { $what }
