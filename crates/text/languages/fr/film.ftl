## The film

film-why = Pourquoi ?
film-time = Temps
film-previous = Chapitre précédent
film-next = Chapitre suivant
film-making = Recherche du plus court chemin…
film-watch = Regarder
film-replay = Revoir
film-improper = Il n’y a pas de film de cette grille, car elle n’a pas de solution unique.
film-own = Votre partie
film-own-caption = Coup par coup, comme vous l’avez jouée.
film-own-run = { $digits } chiffre{ S($digits) } en { $time }.
film-own-think = Celui-ci a pris { $time }.
film-own-pause = Une longue réflexion
film-own-end = Il a fallu { $time }.
film-computer = Comment fait un ordinateur
film-full-sets = Chaque case vide part avec les neuf chiffres.
film-full-house = Huit chiffres sont déjà là. Le { $digit } est le dernier.
film-few-rules = Il connaît peu de règles, et tâtonne pour le reste.
film-purge = Un chiffre placé quitte le reste de sa ligne, de sa colonne et de son bloc.
film-guess = Aucune règle n’aide. Il fait donc un essai, et retient où.
film-dead-end = Plus rien ne peut aller ici. Un essai était faux.
film-rewind = Il revient au dernier essai, et le barre.
film-guessed = { $guesses ->
    [0] Cette grille n’a demandé aucun essai.
   *[other] Essais : { $guesses }. Ratés : { $wrong }. La logique va plus vite, car elle ne recule jamais.
}
film-backtracking = Retour en arrière
film-search = Essayer, échouer, reculer, de plus en plus vite. L’arbre montre chaque essai.
film-pile-up = Les essais s’empilent les uns sur les autres.
film-two-rules = Tenue des comptes
film-last-digit = Une case qui n’a plus qu’un chiffre le prend.
film-start = { $open } case{ S($open) } à remplir
film-start-caption = Regardez la grille céder, sans un seul essai.
film-end-caption = { $hard ->
    [0] Les singletons ont suffi.
    [1] Il a fallu une étape au-delà des singletons.
   *[other] Il a fallu { $hard } étapes au-delà des singletons.
}
film-end = Résolue
film-singles = Singletons
film-digits-follow = { $digits ->
    [0] Aucun chiffre n’en découle.
    [1] Un chiffre en découle.
   *[other] { $digits } chiffres en découlent.
}
film-groundwork = Préparatifs
film-steps-follow = { $minor ->
    [1] Une petite étape ouvre
   *[other] { $minor } petites étapes ouvrent
} la voie.
film-naked-single = Ici, tous les chiffres sont exclus, sauf le { $digit }.
film-hidden-single = Ici, le { $digit } n’a plus qu’une place.
film-intersection = Le { $digit } va au croisement du bloc et de la rangée : il quitte donc le reste.
film-subset = Ces chiffres ont besoin de toutes ces cases. Aucun autre n’y a sa place.
film-fish = Ces rangées prennent les { $digit } des rangées qui les croisent.
film-uniqueness = Sinon, ces chiffres pourraient s’échanger, et il y aurait deux solutions.
film-forced = Tout autre choix enfreint les règles : c’est donc un { $digit }.
film-single-digit = L’une des extrémités est un { $digit }. Une case qui voit les deux n’en est pas un.
film-wing = Dans tous les cas, l’une de ces cases est un { $digit }. Une case qui les voit n’en est pas un.
film-colouring = L’une des couleurs est vraie partout. Dans les deux cas, le { $digit } rouge est éliminé.
film-chain = Si une extrémité est fausse, l’autre est vraie. Dans les deux cas, le { $digit } rouge est éliminé.
film-tridagon = Trois chiffres ne peuvent pas remplir ces douze cases. Il en faut un autre dans l’une d’elles.
film-contradiction = Le { $digit } rouge enfreindrait les règles plus loin : il est éliminé.

## Clips

clip-making = Création du clip
clip-cancel = Annuler
clip-save = Créer un clip
clip-upright = Vertical, pour téléphone
clip-no-encoder = Ce navigateur n’a pas d’encodeur vidéo. Envoyez plutôt l’adresse du film.
clip-failed = Le clip n’a pas pu être créé. Envoyez plutôt l’adresse du film.
