## Ladders

ladder-step = Palier { $number } : { $title }{ $is_passed ->
    [yes] , réussi
   *[no] {""}
}
ladder-lesson = Leçon : { $technique }
ladder-tally = { $count } sur { $goal }
ladder-rungs = Paliers
ladder-onward = Suite : { $title }
ladder-another = Un autre
ladder-left = Encore { $left }
ladder-not-counted = Il a fallu plus d’une tentative : faites un autre exercice.
ladder-not-seen = Ce n’est pas un chiffre de sa ligne, de sa colonne ou de son bloc.
ladder-not-twin = Cherchez une autre case qui n’a que { $digits }.
ladder-not-single = Cette case peut encore valoir { OR($digits) }, et rien ici ne permet de choisir.
ladder-other-single = Cette case vaut { $digit }, mais par une autre règle.
ladder-not-reached = Le motif n’atteint pas cette case.
ladder-it-is = Motif valide
ladder-it-is-not = Leurre
ladder-right = Exact.
ladder-look-again = Regardez encore : rien ne gâche le motif.
ladder-count-again = Recomptez : il y a une possibilité de trop.
ladder-follow-again = Parcourez de nouveau le motif : deux de ses parties ne sont pas reliées.
ladder-is-it = { CAPITAL($technique) }, ou leurre ? Regardez ce qui est marqué.
ladder-spoilt-house = { CAPITAL($house) } a une place de plus pour le { $digit }, en { $cell } : rien n’est donc forcé.
ladder-spoilt-cell = { $cell } pourrait aussi valoir { $digit } : rien n’est donc forcé.
ladder-spoilt-link = { $cells } ne partagent ni ligne, ni colonne, ni bloc : les deux pourraient valoir { $digit }.
ladder-tap-spoiler = Touchez la case qui gâche le motif.
ladder-tap-full = Touchez une ligne, une colonne ou un bloc qui n’a qu’une case vide.
ladder-tap-reaching = Il faut un { $digit } dans { $house }. Touchez chaque { $digit } qui y bloque une case vide.
ladder-tap-seen = Passez en revue les chiffres de la ligne, de la colonne et du bloc de la case marquée. Touchez-en un de chaque valeur.
ladder-tap-rare = Quels chiffres ont au plus { SPELT-FEMININE($most) } place{ S($most) } dans { $house } ?
ladder-tap-short = Dans { $house }, touchez les cases qui ont au plus { SPELT($most) } candidat{ S($most) }.
ladder-tap-twins = Seules les cases à deux candidats sont affichées. Touchez celles qui ont les deux mêmes que la case marquée.
ladder-tap-partners = Dans la ligne, la colonne et le bloc de la case marquée, touchez les cases à deux candidats qui ont exactement { SPELT($shared) } chiffre{ S($shared) } en commun avec elle.
ladder-tap-confined = Seuls les { $digit } sont affichés. Touchez-en un dans chaque { $kind ->
    [box] bloc où ils sont alignés
    [row] ligne où ils sont dans un même bloc
   *[column] colonne où ils sont dans un même bloc
}.
ladder-tap-narrow = Seuls les { $digit } sont affichés. Touchez-en un dans chaque { $kind ->
    [row] ligne
    [column] colonne
    [box] bloc
    [line] ligne ou colonne
   *[house] ligne, colonne ou bloc
} qui { $most ->
    [2] n’en a que deux
   *[other] en a deux ou trois
}.
ladder-tap-pattern = Trouvez le motif { QUOTED($technique) }, et touchez { $count ->
    [one] sa case
   *[other] ses { SPELT($count) } cases
}.
ladder-tap-removal = Touchez maintenant { $count ->
    [one] la case
   *[other] une case
} où le motif élimine { OR($digits, each: "the") }.
ladder-which-digit = Quel chiffre faut-il y mettre ?
ladder-tap-result = Touchez une case où le motif dessiné élimine un candidat.
ladder-no-spoiler = Cette case ne gêne pas le motif.
ladder-no-place = Le { $digit } ne peut pas aller dans cette case.
ladder-no-match = Ce { $digit } ne s’aligne pas avec le reste du motif.
ladder-no-fit = Cette case, avec { $digits }, ne cadre pas avec le reste du motif.
ladder-case-rectangle = Les deux coins voisins prennent alors l’autre chiffre. Le quatrième ne peut prendre aucun des deux : l’un serait en conflit, et l’autre rendrait les quatre interchangeables.
ladder-case-direct = Si { IS($supposed) }, cela exclut { $removed }.
ladder-case = Si { IS($supposed) }, { $forced ->
    [one] le candidat vert en découle
   *[other] les candidats verts en découlent
}. Cela exclut { $removed }.
ladder-case-result = Cela exclut { $removed }.
ladder-try = Essayer { $digit } en { $cell }
ladder-cases-of-cell = { $cell } vaut forcément { OR($digits) }. Essayez chaque chiffre, et voyez ce qui se passe.
ladder-cases-of-digit = Le { $digit } { OF($house) } est forcément en { OR($cells) }. Essayez chaque case, et voyez ce qui se passe.
ladder-cases-end = Tous les cas finissent de la même façon : inutile de savoir lequel est vrai.
ladder-blocked = Un { $digit } ne peut pas aller ici : { $house } en a déjà un.
ladder-free = Rien n’empêche de placer un { $digit } ici.
ladder-try-places = Il faut un { $digit } dans { $house }. Touchez chacune de ses cases vides pour l’y essayer.
ladder-try-digit = Essayer { $digit }
ladder-try-digits = Il faut un chiffre dans la case marquée. Essayez ces trois-là.
ladder-one-place = Il ne reste qu’une place : le { $digit } y va donc.
ladder-one-digit = Tous les chiffres sauf le { $digit } sont bloqués de la même façon : le { $digit } y va donc.
ladder-ingredients-end = Le motif est encadré de vert.
ladder-yes = Oui.
ladder-many-gaps = Ni sa ligne, ni sa colonne, ni son bloc n’ont exactement une case vide.
ladder-many-places = { CAPITAL($house) } { $count ->
    [0] n’a aucune place
   *[other] a { SPELT-FEMININE($count) } place{ S($count) }
} pour le { $digit }.
ladder-out-of-reach = Ce { $digit } ne partage ni ligne, ni colonne, ni bloc avec une case vide { OF($house) }.
ladder-out-of-sight = Cette case ne partage ni ligne, ni colonne, ni bloc avec la case marquée.
ladder-other-digit = Seul un { $digit } peut bloquer un { $digit }.
ladder-digit = { $digit }
ladder-outside = Cette case n’est pas dans { $house }.
ladder-candidate-count = { $count ->
    [0] Cette case est remplie.
   *[other] Cette case a { SPELT($count) } candidat{ S($count) }.
}
ladder-shares = Cette case { $shared ->
    [0] n’a aucun chiffre
   *[other] a { SPELT($shared) } chiffre{ S($shared) }
} en commun avec la case marquée.
ladder-spread = Dans { $house }, les { $digit } sont plus dispersés.
ladder-idle = Dans { $house } aussi, les { $digit } sont { $house ->
    [box] alignés
   *[other] dans un même bloc
}, mais il n’y a aucun autre { $digit } à éliminer.
ladder-rung = { $rung ->
    [1] Le principe
    [2] Quoi chercher
    [3] Le motif
    [4] Les leurres
   *[5] En situation
}
ladder-chain-start = Supposons que { BE-NOT($start) }. Alors { IS($truth) }. Touchez la prochaine case que cela détermine.
ladder-chain-on = Touchez la suivante.
ladder-chain-link = Oui : { IS-NOT($gone) }, donc { IS($truth) }.
ladder-chain-other = Cela en découle aussi, mais ce serait une autre chaîne. Cherchez une autre suite.
ladder-chain-ruled-out = Ce candidat tombe. Cherchez maintenant une case dont cela détermine le chiffre.
ladder-chain-unsettled = Cette case n’est pas déterminée quand { IS($truth) }.
ladder-nothing-to-take = Cette case n’a pas de { OR($digits) } à perdre.
ladder-spared = Si { IS($supposed) }, rien n’atteint { $tapped }. Un candidat n’est éliminé que s’il tombe dans tous les cas.
