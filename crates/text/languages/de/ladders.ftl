## Ladders

ladder-step = Etappe { $number }: { $title }{ $is_passed ->
    [yes] , geschafft
   *[no] {""}
}
ladder-lesson = Lektion: { CAPITAL($technique) }
ladder-tally = { $count } von { $goal }
ladder-rungs = Etappen
ladder-onward = Weiter: { $title }
ladder-another = Noch eine
ladder-left = Noch { $left }
ladder-not-counted = Das hat nicht auf Anhieb geklappt, also mach noch eine Übung.
ladder-not-seen = Das ist keine Ziffer aus Zeile, Spalte oder Block des markierten Feldes.
ladder-not-twin = Suche ein weiteres Feld, das nur { $digits } hat.
ladder-not-single = Dieses Feld könnte noch { OR($digits) } sein, und nichts hier entscheidet das.
ladder-other-single = In dieses Feld kommt eine { $digit }, aber nach einer anderen Regel.
ladder-not-reached = Das Muster reicht nicht bis zu diesem Feld.
ladder-it-is = Echt
ladder-it-is-not = Nicht echt
ladder-right = Richtig.
ladder-look-again = Sieh noch einmal hin: Nichts stört das Muster.
ladder-count-again = Zähl noch einmal: Es gibt eine Möglichkeit zu viel.
ladder-follow-again = Geh es noch einmal durch: Zwei Teile sind nicht verbunden.
ladder-is-it = { CAPITAL($technique) } oder knapp daneben? Sieh dir die Markierungen an.
ladder-spoilt-house = { CAPITAL($house) } hat in { $cell } noch einen Platz für die { $digit }, also ist nichts erzwungen.
ladder-spoilt-cell = { $cell } könnte auch eine { $digit } sein, also ist nichts erzwungen.
ladder-spoilt-link = { $cells } teilen weder Zeile noch Spalte noch Block, also könnte in beiden eine { $digit } stehen.
ladder-tap-spoiler = Tippe auf das Feld, das stört.
ladder-tap-full = Tippe auf eine Zeile, eine Spalte oder einen Block mit nur einem freien Feld.
ladder-tap-reaching = { CAPITAL($house) } braucht eine { $digit }. Tippe auf jede { $digit }, die dort ein freies Feld sperrt.
ladder-tap-seen = Zähle die Ziffern in Zeile, Spalte und Block des markierten Feldes ab. Tippe jede einmal an.
ladder-tap-rare = Welche Ziffern haben in { $house } höchstens { PLACES($most) }?
ladder-tap-short = Tippe in { $house } auf die Felder mit höchstens { SPELT($most) } Kandidaten.
ladder-tap-twins = Du siehst nur die Felder mit zwei Kandidaten. Tippe auf alle, die dieselben zwei haben wie das markierte.
ladder-tap-partners = Tippe in Zeile, Spalte und Block des markierten Feldes auf die Felder mit zwei Kandidaten, die genau { DIGITS($shared) } mit ihm gemeinsam haben.
ladder-tap-confined = Du siehst nur die Kandidaten der { $digit }. Tippe auf einen in { $kind ->
    [box] jedem Block, in dem sie auf einer Linie liegen
    [row] jeder Zeile, in der sie in einem Block liegen
   *[column] jeder Spalte, in der sie in einem Block liegen
}.
ladder-tap-narrow = Du siehst nur die Kandidaten der { $digit }. Tippe auf einen in { $kind ->
    [row] jeder Zeile
    [column] jeder Spalte
    [box] jedem Block
    [line] jeder Zeile oder Spalte
   *[house] jeder Zeile, jeder Spalte und jedem Block
} mit { $most ->
    [2] genau zwei
   *[other] zwei oder drei
} davon.
ladder-tap-pattern = Finde das Muster { QUOTED($technique) } und tippe auf { $count ->
    [one] sein Feld
   *[other] seine { SPELT($count) } Felder
}.
ladder-tap-removal = Tippe nun auf { $count ->
    [one] das Feld
   *[other] ein Feld
}, in dem das Muster die { OR($digits) } streicht.
ladder-which-digit = Welche Ziffer kommt dorthin?
ladder-tap-result = Tippe auf ein Feld, in dem das gezeichnete Muster einen Kandidaten streicht.
ladder-no-spoiler = Dieses Feld stört das Muster nicht.
ladder-no-place = In dieses Feld passt keine { $digit }.
ladder-no-match = Diese { $digit } passt nicht zum Rest des Musters.
ladder-no-fit = Dieses Feld mit { $digits } passt nicht zum Rest des Musters.
ladder-case-rectangle = Dann nehmen die zwei Ecken daneben die andere Ziffer. Die vierte kann keine von beiden nehmen: Die eine stünde doppelt, mit der anderen ließen sich alle vier vertauschen.
ladder-case-direct = { CAPITAL(THEN-IS($supposed)) }, schließt das { $removed } aus.
ladder-case = { CAPITAL(THEN-IS($supposed)) }, { $forced ->
    [one] folgt daraus der grüne Kandidat
   *[other] folgen daraus die grünen Kandidaten
}. Das schließt { $removed } aus.
ladder-case-result = Das schließt { $removed } aus.
ladder-try = { $digit } in { $cell } probieren
ladder-cases-of-cell = { $cell } muss { OR($digits) } sein. Probiere jede Ziffer und sieh, was passiert.
ladder-cases-of-digit = Die { $digit } { OF($house) } muss in { OR($cells) } stehen. Probiere jeden Platz und sieh, was passiert.
ladder-cases-end = Jeder Fall endet gleich, du musst also nicht wissen, welcher zutrifft.
ladder-blocked = Hier passt keine { $digit }: In { $house } steht schon eine.
ladder-free = Hier spricht nichts gegen eine { $digit }.
ladder-try-places = { CAPITAL($house) } braucht eine { $digit }. Tippe dort auf jedes freie Feld, um sie auszuprobieren.
ladder-try-digit = { $digit } probieren
ladder-try-digits = Das markierte Feld braucht eine Ziffer. Probiere diese drei.
ladder-one-place = Nur ein Platz bleibt übrig, also kommt die { $digit } dorthin.
ladder-one-digit = Jede Ziffer außer der { $digit } ist genauso gesperrt, also kommt die { $digit } dorthin.
ladder-ingredients-end = Das Muster ist grün umrandet.
ladder-yes = Ja.
ladder-many-gaps = Weder seine Zeile noch seine Spalte noch sein Block hat nur ein freies Feld.
ladder-many-places = { CAPITAL($house) } hat { PLACES($count) } für die { $digit }.
ladder-out-of-reach = Diese { $digit } teilt mit keinem freien Feld { OF($house) } eine Zeile, eine Spalte oder einen Block.
ladder-out-of-sight = Dieses Feld teilt mit dem markierten weder Zeile noch Spalte noch Block.
ladder-other-digit = Nur eine { $digit } kann eine { $digit } aussperren.
ladder-digit = { $digit }
ladder-outside = Dieses Feld liegt nicht in { $house }.
ladder-candidate-count = { $count ->
    [0] Dieses Feld ist schon gefüllt.
    [one] Dieses Feld hat einen Kandidaten.
   *[other] Dieses Feld hat { SPELT($count) } Kandidaten.
}
ladder-shares = Dieses Feld hat mit dem markierten { DIGITS($shared) } gemeinsam.
ladder-spread = In { $house } sind die Plätze der { $digit } weiter verstreut.
ladder-idle = Auch in { $house } liegen die Plätze der { $digit } { $house ->
    [box] auf einer Linie
   *[other] in einem Block
}, aber es gibt keine weitere { $digit } zu streichen.
ladder-rung = { $rung ->
    [1] Warum das gilt
    [2] Worauf du achtest
    [3] Das Muster
    [4] Knapp daneben
   *[5] In freier Wildbahn
}
ladder-chain-start = { CAPITAL(THEN-IS-NOT($start)) }, dann { THEN-IS($truth) }. Tippe auf das nächste Feld, das dadurch feststeht.
ladder-chain-on = Tippe auf das nächste.
ladder-chain-link = Ja: Dann { THEN-IS-NOT($gone) }, und somit { THEN-IS($truth) }.
ladder-chain-other = Das folgt auch, wäre aber eine andere Kette. Suche einen anderen Weg.
ladder-chain-ruled-out = Dieser Kandidat entfällt. Suche jetzt ein Feld, dessen Ziffer dadurch feststeht.
ladder-chain-unsettled = Dieses Feld steht nicht fest, wenn { THAT-IS($truth) }.
ladder-nothing-to-take = Dieses Feld hat keine { OR($digits) } zu verlieren.
ladder-spared = { CAPITAL(THEN-IS($supposed)) }, bleibt { $tapped } unberührt. Ein Kandidat entfällt nur, wenn jeder der Fälle ihn ausschließt.
# Counts in the accusative.
-places = { $it ->
    [0] keinen Platz
    [one] einen Platz
   *[other] { SPELT($it) } Plätze
}
-digits = { $it ->
    [0] keine Ziffer
    [one] eine Ziffer
   *[other] { SPELT($it) } Ziffern
}
