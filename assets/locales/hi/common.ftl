### Machine-made translation.
### Sentences end in a full stop, not a danda, because the code adds and trims that mark.

## Words that many screens share

list-and = { $first } और { $last }
list-or = { $first } या { $last }
percent = { $number }%
decimal-mark = .
seconds = { $count } सेकंड
place = { $place ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [5] पाँचवाँ
   *[other] छठा
}

back = वापस
cancel = रद्द करें
close = बंद करें
delete = मिटाएँ
delete-for-good = हमेशा के लिए मिटाएँ
dismiss = ठीक है
read-rules = नियम पढ़ें
replay = रीप्ले
review = रिव्यू

## A colour is also the name of a player who has typed none.
## They are feminine, to go with गोटी, because that form stays the same before ने, को and की.

colour-red = लाल
colour-green = हरी
colour-yellow = पीली
colour-blue = नीली
colour-purple = बैंगनी
colour-orange = नारंगी

seat-empty = खाली
seat-human = इंसान
seat-machine = कंप्यूटर
seat-add = खिलाड़ी जोड़ें
seat-grow = एक सीट और. बोर्ड बड़ा हो जाएगा.
seat-profile = नाम और चेहरा
seat-computer = कंप्यूटर · { $level }
level-random = तुक्का
level-easy = आसान
level-medium = मीडियम
level-hard = मुश्किल
level-expert = माहिर
creature-name = { $who ->
    [bear] गोलू
    [rabbit] सरपट
    [cat] झपटू
    [fox] भूरी
    [robot] टिकटिक
   *[owl] ज्ञानी
}
creature-style = { $who ->
    [bear] भोला-भाला. बस चले तो किसी को न काटे.
    [rabbit] मंज़िल की ओर दौड़ता है, पीछे मुड़कर नहीं देखता.
    [cat] कुछ भी हो जाए, आपकी गोटियों का शिकार करती है.
    [fox] सोचकर खेलती है, और कार्ड बचाकर रखती है.
    [robot] जहाँ तक हो सके, कोई खतरा नहीं उठाता.
   *[owl] सबसे दूर की सोचता है. इसे हराएँ तो जानें.
}
creature-hat = { $who ->
    [bear] ऊनी टोपी
    [rabbit] रेसिंग हेलमेट
    [cat] समुद्री डाकू की टोपी
    [fox] बागी की टोपी
    [robot] पंखे वाली टोपी
   *[owl] जादूगर की टोपी
}
creature-die = { $who ->
    [bear] शहद का पासा
    [rabbit] गाजर का पासा
    [cat] काली बिल्ली का पासा
    [fox] ताँबे का पासा
    [robot] स्टील का पासा
   *[owl] तारों वाला पासा
}
creature-board = { $who ->
    [bear] शहद की गुफा
    [rabbit] बसंती मैदान
    [cat] छतें
    [fox] पतझड़ का जंगल
    [robot] कारखाना
   *[owl] चाँदनी में लाइब्रेरी
}
creature-starts = { $who ->
    [bear] अरे, पहले मैं?
    [rabbit] पकड़कर दिखाइए!
    [cat] लो, मैं आई.
    [fox] कोई जल्दी नहीं.
    [robot] पावर चालू.
   *[owl] चलिए, शुरू करें.
}
creature-hits = { $who ->
    [bear] अरे रे, सॉरी!
    [rabbit] हटो, बचो!
    [cat] पकड़ लिया!
    [fox] बुरा मत मानिए.
    [robot] हिसाब सही निकला.
   *[owl] यह तो होना ही था.
}
creature-is-hit = { $who ->
    [bear] चलो, झपकी ले लूँ.
    [rabbit] मैं फिर आऊँगा!
    [cat] क्या झपट्टा मारा!
    [fox] खूब खेले.
    [robot] हिसाब दोबारा चालू.
   *[owl] समझदारी की चाल.
}
creature-finishes = { $who ->
    [bear] सबको झप्पी!
    [rabbit] क्या रेस थी!
    [cat] म्याऊँ.
    [fox] सब्र का फल मीठा.
    [robot] काम पूरा हुआ.
   *[owl] बढ़िया खेल रहा.
}

## The name that comes with a face, for somebody who types none.

face-curls = घुँघरू
face-cap = चैंपियन
face-plaits = गुड़िया
face-quiff = हीरो
face-bob = बॉबी
face-beard = दढ़ियल
face-scarf = किरन
face-granny = दादी
face-cat = बिल्ली
face-fox = लोमड़ी
face-owl = उल्लू जी
face-bear = भालू
face-rabbit = खरगोश
face-robot = रोबोट

## When there can be no window

start-no-display = लूडो की विंडो नहीं खुल सकती, क्योंकि कोई डिस्प्ले नहीं मिला.
start-no-graphics = लूडो कुछ दिखा नहीं सकता, क्योंकि Vulkan, Metal, DirectX 12 या OpenGL का कोई ग्राफ़िक्स ड्राइवर नहीं मिला.
start-failed = लूडो की विंडो नहीं खुल सकती: { $cause }
failure-graphics-lost = ग्राफ़िक्स रुक गए हैं, इसलिए लूडो बंद करना होगा. खेल साथ-साथ सेव होते रहते हैं: लूडो फिर खोलें और “जारी रखें” चुनें.
failure-bug = लूडो में कुछ गड़बड़ हो गई. खेल साथ-साथ सेव होते रहते हैं: लूडो फिर खोलें और “जारी रखें” चुनें.
failure-log = इसकी शिकायत करें, तो लॉग भी भेजें: { $path }

## Notes about files

notice-unreadable = एक फ़ाइल पढ़ी नहीं जा रही. उसे वैसा ही रखा गया है.
notice-not-playable = इस फ़ाइल में न सेव किया खेल है, न खेलने लायक नियम.
notice-set-aside = एक फ़ाइल पढ़ी नहीं जा रही, इसलिए लूडो ने उसके पास नई बना ली है. पुरानी चाहिए तो उसे ठीक करें, वरना मिटा दें.
notice-partly-opened = इस खेल का सही हिस्सा खुल गया है. फ़ाइल को वैसा ही रखा गया है.
notice-unwritable = लूडो सेव नहीं कर पा रहा. आप खेलते रहें, पहले का सेव सलामत है.
notice-unsaved = उस खेल का आखिरी हिस्सा सेव नहीं हो पाया.
notice-rules-changed = इन नियमों की फ़ाइल बदल गई है. यह खेल अपने पुराने नियमों से ही चलेगा.
notice-rules-broken = इन नियमों की फ़ाइल में गड़बड़ है. यह खेल अपने पुराने नियमों से ही चलेगा.
notice-teams-need-all = ये नियम जोड़ियों में खेले जाते हैं, इसलिए चार या छह खिलाड़ी चाहिए.
notice-copied = पोज़िशन कॉपी हो गई.
restart-with-new-rules = नए नियमों से फिर शुरू करें
