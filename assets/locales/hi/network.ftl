### Machine-made translation.

## Why a guest's message has changed nothing

denial-unreadable = यह मैसेज पढ़ा नहीं जा रहा: { $cause }
denial-version = यह टेबल प्रोटोकॉल के वर्ज़न { $version } पर चलती है.
denial-no-hello = पहले हैलो कहें.
denial-unknown-invite = इस लिंक या कोड की कोई टेबल नहीं है.
denial-unknown-token = वह सीट अब आपकी नहीं है.
denial-throttled = बहुत कोशिशें हो गईं. एक मिनट रुककर फिर कोशिश करें.
denial-closed = टेबल नए लोगों के लिए बंद है.
denial-full = और दर्शकों के लिए जगह नहीं है.
denial-seat-taken = वह सीट खाली नहीं है.
denial-seated = आपके पास पहले से सीट है.
denial-not-seated = इस टेबल पर आपकी सीट नहीं है.
denial-stale = वह फ़ैसला हो चुका.
denial-too-late = देर हो गई! कार्ड आपके पास ही रहेगा.
denial-not-offered = यह अभी नहीं हो सकता.
denial-needs-seat-link = उस सीट पर छिपे कार्ड हैं. टेबल के मालिक से उसी सीट का लिंक माँगें.
denial-still-waiting = कंप्यूटर सिर्फ़ खाली सीट पर खेल सकता है, या उसकी जगह जो कुछ देर से गायब हो.
denial-not-owner = टेबल को सिर्फ़ उसे बनाने वाला और सर्वर का मालिक सँभाल सकते हैं.
denial-bad-table = यह टेबल नहीं बन सकती: { $cause }
denial-too-many-reactions = अगले रिएक्शन से पहले ज़रा रुकें.
denial-no-such-rules = इस सर्वर पर ये नियम नहीं हैं.
denial-no-room = सर्वर पर और टेबलों के लिए जगह नहीं है.

## Hosting

phones-title = फ़ोन से खेलें
phones-one-screen = एक स्क्रीन पर खेलें
phones-scan = स्कैन करें, बैठें, खेलें
phones-type = या ब्राउज़र में यह लिखें
phones-copy = लिंक कॉपी करें
phones-other-address = दूसरा पता
phones-play = खेलें
phones-play-anyway = अभी खेलें
phones-stop = होस्टिंग रोकें
phones-free-seats = जो सीटें किसी फ़ोन ने नहीं लीं, वे इसी स्क्रीन से खेलेंगी.
phones-closed = नए लोगों के लिए बंद
phones-watchers = { $count } दर्शक
phones-send-away = हटाएँ
phones-seats = सीटें और फ़ोन
phones-scan-seat = सिर्फ़ { $name } के लिए
phones-scan-to-watch = देखने के लिए स्कैन करें
phones-show-code = कोड दिखाएँ
phones-call-stand-in = कंप्यूटर को खेलने दें
phones-to-phone = फ़ोन
phones-to-screen = स्क्रीन
phones-to-computer = कंप्यूटर
phones-release = खाली करें
phones-move-here = इस स्क्रीन पर खेलें
phones-move-here-about = { $name } की सीट किसी फ़ोन पर नहीं रहेगी, और इस स्क्रीन पर कोई भी उसके कार्ड देख सकेगा.
phones-stop-about = सारे फ़ोन हट जाएँगे. खेल इस स्क्रीन पर चलता रहेगा.
phones-host-again = फिर होस्ट करें
phones-host-again-about = यह खेल फ़ोन से खेला गया था. फिर होस्ट करें, तो फ़ोन खुद अपनी सीटों पर लौट आएँगे.
phones-host-again-note = होस्ट करने से टेबल उस नेटवर्क पर खुल जाती है, जिससे यह कंप्यूटर अभी जुड़ा है.
phones-one-screen-note = एक स्क्रीन पर, किसी की जगह बैठा कंप्यूटर तब तक खेलेगा, जब तक आप पॉज़ मेन्यू में इसे न बदलें.
phones-help-title = अभी तक कोई नहीं आया?
phones-help-wifi = फ़ोन और यह कंप्यूटर एक ही वाई-फ़ाई पर होने चाहिए. गेस्ट नेटवर्क या VPN अक्सर इन्हें जुड़ने नहीं देता.
phones-help-firewall = इस कंप्यूटर में फ़ायरवॉल हो, तो लूडो को कनेक्शन लेने दें.
phones-help-address = इस कंप्यूटर के कई पते हैं. दूसरा आज़माएँ.
phones-cannot-listen = टेबल फ़ोन के लिए नहीं खुल पा रही: { $cause }

## Joining

join-title = टेबल से जुड़ें
join-about = टेबल का लिंक पेस्ट करें, या होस्ट की स्क्रीन पर दिख रहा पता लिखें.
join-go = जुड़ें
join-calling = { $place } से जुड़ रहे हैं…
join-unreachable = { $place } से जवाब नहीं आ रहा. कोशिश जारी है…
join-local-network = अगर वह इसी नेटवर्क पर है, तो System Settings में Privacy & Security, Local Network में जाकर Ludo चालू करें.
join-name = आपका नाम क्या है?
join-sit = { $colour } गोटियाँ लें
join-watch = बस देखें
join-broken = कनेक्शन टूट गया. फिर कोशिश जारी है…
join-seat-free = एक सीट खाली है.
join-take-seat = बैठें
join-stand-in = आपकी जगह कंप्यूटर खेल रहा है.
join-back = मैं हाज़िर हूँ
join-replaced = आपकी सीट कहीं और खुल गई है.
join-play-here = यहाँ खेलें
join-removed = होस्ट ने आपको टेबल से हटा दिया है.
join-closed = होस्ट ने टेबल बंद कर दी है.
join-lobby = यह लॉबी का लिंक है. इसे ब्राउज़र में खोलें, टेबल बनाएँ, और टेबल के लिंक से जुड़ें.
join-refused = होस्ट ने आपको आने नहीं दिया.
join-garbled = होस्ट ने जो भेजा, वह दिखाया नहीं जा सकता. शायद वहाँ लूडो का दूसरा वर्ज़न है.

## Seats

seat-state-here = हाज़िर
seat-state-away = गायब
seat-state-stand-in = बदले में कंप्यूटर
seat-state-free = खाली सीट
seat-state-computer = कंप्यूटर
seat-waits-away = { $name } अभी यहाँ नहीं हैं.
seat-waits-soon = वे न लौटें, तो उनकी जगह कंप्यूटर खेल सकता है.
seat-waits-free = { $name } की सीट पर कोई नहीं है.
seat-call-stand-in = { $name } की जगह कंप्यूटर खेले
seat-call-stand-in-about = खेल इस सीट के लिए नहीं रुकेगा. बाद में आने वाले को टेबल के मालिक से लिंक लेना पड़ सकता है.
seat-timer = { $seconds } सेकंड में कंप्यूटर खेलेगा
seat-free = सीट खाली करें
seat-free-about = { $name } की सीट चली जाएगी, और कोई दूसरा डिवाइस उसे ले सकेगा.
seat-link-about = यह लिंक एक बार चलता है, और इससे वह सीट कार्ड समेत मिलती है.
seat-give-up = अपनी सीट छोड़ें
seat-give-up-about = अब से आपकी सीट पर कंप्यूटर खेलेगा, और सीट वापस नहीं मिलेगी.
seat-rematch-asked = फिर खेलने को तैयार: { $names }
log-went-away = { $name } का कनेक्शन गया
    .you = आपका कनेक्शन गया
log-came-back = { $name } की वापसी हुई
    .you = आपकी वापसी हुई
log-stand-in = { $name } की जगह कंप्यूटर खेल रहा है
    .you = आपकी जगह कंप्यूटर खेल रहा है
log-taken-back = { $name } ने सीट वापस ली
    .you = आपने अपनी सीट वापस ली
log-seat-taken = { $colour } की सीट नए डिवाइस ने ली
log-seat-freed = { $colour } की सीट खाली की गई
log-seat-given-up = { $colour } की सीट कंप्यूटर को दी गई
log-seat-moved = { $colour } की सीट होस्ट की स्क्रीन पर गई
log-last-game = पिछले खेल का नतीजा: { $names }
away-title = जब आप नहीं थे
away-moves = { $count ->
    [0] आपकी जगह कंप्यूटर बैठा था.
    [one] कंप्यूटर ने आपकी जगह 1 चाल चली.
   *[other] कंप्यूटर ने आपकी जगह { $count } चालें चलीं.
}
away-hits = { $count ->
    [one] उसने { $count } गोटी काटी.
   *[other] उसने { $count } गोटियाँ काटीं.
}
away-goals = { $count ->
    [one] उसने { $count } गोटी मंज़िल पहुँचाई.
   *[other] उसने { $count } गोटियाँ मंज़िल पहुँचाईं.
}
away-played = उसने खेले: { $cards }.
away-given-up = उसने छोड़े: { $cards }.
away-gained = उसे मिले: { $cards }.
