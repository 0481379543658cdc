### Machine-made translation.

## The phone’s page

phone-calling = टेबल ढूँढ रहे हैं…
phone-reconnecting = टेबल से कनेक्शन नहीं है. कोशिश जारी है…
phone-ask-code = टेबल का कोड क्या है?
phone-join = टेबल पर जाएँ
phone-try-again = फिर कोशिश करें
phone-gone = होस्ट ने यह टेबल बंद कर दी है. नई टेबल खुली, तो उसका कोड नया होगा.
phone-replaced = कहीं और खुली है
phone-replaced-about = आपकी सीट अब दूसरे टैब या फ़ोन पर है.
phone-play-here = यहाँ खेलें
phone-removed = होस्ट ने आपकी सीट खाली कर दी
phone-ask-name = आपका नाम क्या है?
phone-watch = बस देखें
phone-watching = आप देख रहे हैं.
phone-watching-free-seat = आप देख रहे हैं. खाली सीट चाहिए, तो टेबल के मालिक से उसका लिंक माँगें.
phone-take-seat = सीट लें
phone-change-seat = नाम या सीट बदलें
phone-waiting = बाकी लोगों का इंतज़ार
phone-waiting-for-host = होस्ट का इंतज़ार
phone-code = कोड:
phone-you = आप
phone-board = बोर्ड
phone-players = खिलाड़ी
phone-hand = आपके कार्ड
phone-no-cards = आपके पास कार्ड नहीं हैं.
phone-next = अगला ऑप्शन
phone-wait = रुकिए!
phone-back = मैं हाज़िर हूँ
phone-log = क्या हुआ
phone-pieces = गोटियाँ
phone-seats = सीटें
phone-each-card = एक-एक कार्ड
phone-last-table = पिछली टेबल
phone-gave-up = सीट छोड़ दी
phone-lobby = टेबलें
phone-new-table = नई टेबल
phone-timer = सोचने का समय
phone-make = टेबल बनाएँ
phone-pass-on = यह लिंक खिलाड़ियों को भेजें.
phone-manage = टेबल सँभालें
phone-close-table = नए लोगों को रोकें
phone-open-table = नए लोगों को आने दें
phone-forget = इस लिस्ट से हटाएँ

phone-no-timer = कोई टाइमर नहीं
phone-timer-of = हर फ़ैसले के लिए { $seconds } सेकंड
phone-release = सीट खाली करें: { $colour }
phone-sit = { $name } बनकर बैठें
phone-taken = { $colour } सीट भरी है
phone-you-win = आप जीते!
phone-cup-gain = इस खेल में { $place } स्थान: +{ $points }
phone-you-both-win = आप और { $name } जीते!
phone-move = चलें
phone-only-move-coming = एक ही चाल है, अभी खुद चल जाएगी.
phone-only-move-or-card = या कार्ड टैप करें.
phone-tap-or-hold = टैप करके चलें, या दबाए रखकर पहले देखें.
phone-tap-to-play = इसे चलने के लिए बड़ा बटन दबाएँ.
phone-card-quoted = कार्ड: “{ $line }”
phone-answer = { $card }!
# Words in the cards’ names that may be too long for a narrow card, with a hyphen where each can break.
phone-long-words = शॉर्ट-कट हथ-कड़ी
phone-stand-in = आपके लौटने तक कंप्यूटर खेलेगा.
phone-cards = { $count ->
    [one] { $count } कार्ड
   *[other] { $count } कार्ड
}
phone-piece = { $name }: { $place }
phone-piece-why = { $name }: { $place } ({ $why })
phone-from-goal = मंज़िल से { $steps } कदम दूर
phone-from-end = गली के छोर से { $steps } कदम दूर
phone-place = { $place ->
    [rear] पिछला कमरा
    [front] अगला कमरा
    [left] बायाँ कमरा
    [right] दायाँ कमरा
    [hall1] अंदर का आँगन
    [hall2] बाहर का आँगन
    [prison] जेल में
    [goal] मंज़िल पर
    [yard] घर में
   *[other] रास्ते पर
}

phone-threat-bomb = आप पर { $name } का बम!
phone-threat-arrest = आप पर { $name } की हथकड़ी!
phone-threat-theft = आप पर { $name } का चोर!
phone-threat-capture = { $name } से आपकी गोटी कट रही है!
phone-threat-other = आप पर { $name } का वार!

## Settings and reactions

phone-react = रिएक्शन दें
phone-settings = सेटिंग
phone-sound = आवाज़
phone-sound-about = सिर्फ़ उसकी, जो सबको दिखता है. किसी कार्ड का राज़ नहीं खुलता.
phone-reactions = रिएक्शन
phone-reactions-about = दूसरों की हँसी, आहें और तालियाँ देखें-सुनें. रिएक्शन देने के लिए अपना चेहरा टैप करें.
phone-only-move = अपने आप चाल
phone-only-move-about = एक ही चाल हो, तो पल भर में खुद चल जाती है. छूते ही रुक जाती है.
phone-laugh = हँसी
phone-groan = आह
phone-applause = तालियाँ
phone-reacted = { $name }: { $reaction }

## The lobby

phone-read-rules = नियम पढ़ें
phone-share = लिंक शेयर करें
phone-copied = लिंक कॉपी हो गया. मैसेज में पेस्ट करके खिलाड़ियों को भेजें.
phone-which-game = कौन-सा खेल?
phone-who-plays = कौन खेलेगा?
phone-needs-person = कम से कम एक सीट इंसान की होनी चाहिए.
phone-add-seat = एक सीट और
phone-needs-players = इस खेल में { $count } खिलाड़ी चाहिए.
phone-length = { $players } खिलाड़ी, करीब { $minutes } मिनट
phone-answer-time = कार्ड के जवाब के लिए सबको { $seconds } सेकंड मिलते हैं.
phone-person = इंसान
phone-person-about = आप, या जिसे आप लिंक भेजें.
phone-nobody = कोई नहीं
phone-nobody-about = यह रंग नहीं खेलेगा.
phone-random-about = बिना सोचे चलता है. छोटे बच्चों के लिए अच्छा.
phone-easy-about = मौका मिले तो काटता है, पर खतरा नहीं देखता. पहले खेल के लिए अच्छा.
phone-medium-about = आपसे बचकर रहता है, और सबसे आगे वाले के पीछे पड़ता है.
phone-hard-about = ढेरों खेलों से सीखा है, और कम ही चूकता है.
phone-expert-about = सबसे तगड़ा. कई दाँव आगे की सोचता है.
phone-no-timer-about = सब जितना चाहें सोच सकते हैं.
phone-timer-about = जो देर करे, उसके लौटने तक कंप्यूटर खेलता है.
phone-table-waits = खिलाड़ियों का इंतज़ार
phone-table-begun = खेल जारी
phone-table-over = खेल खत्म

## A table in the browser

browser-play = खेलें
browser-game = खेल
browser-not-stored = यह ब्राउज़र सहेज नहीं पा रहा है. आप खेलते रह सकते हैं, और खेल रखने के लिए उसे मेन्यू से एक्सपोर्ट कर सकते हैं.
browser-open-elsewhere = लूडो दूसरे टैब में खुला है, और आपके सारे खेल वहीं हैं.
browser-no-network = कंप्यूटरों ने इन नियमों के बारे में जो सीखा है, वह डाउनलोड नहीं हो सका. वे सरल ढंग से खेलेंगे, और हिंट नहीं मिलेंगे.
browser-open-hands = इस स्क्रीन पर साथ खेलने वाले खुले कार्ड से खेलते हैं.
browser-person-about = इस स्क्रीन पर कोई व्यक्ति, जिसे उसके रंग से बुलाया जाता है.
browser-people-about = नाम और चेहरे के साथ आपकी जीत और इनाम याद रखे जाते हैं.
browser-name-taken = यह नाम पहले से किसी का है.
browser-export-about = एक फ़ाइल, जिसे लूडो डेस्कटॉप पर या दूसरे ब्राउज़र में खोलता है.
browser-delete-mod-about = ये नियम इस ब्राउज़र से हटा दिए जाएँगे. सहेजे गए खेलों के नियम बने रहेंगे.
