// The engine's board errors in French, by code. Model-made, and not checked by a native speaker.
import type { BoardErrorCode } from '../texts.ts';
import app from './app.ts';

// Faults that few players meet share a text. Their place says the rest.
const UNKNOWN = 'Le sens de {mark} est inconnu ici.';
const STRAY_LINE = 'Cette ligne ne ressemble pas aux autres. Corrige-la ou supprime-la.';
const SYNTAX = 'Lecture impossible. Vérifie les parenthèses, les crochets, les virgules et les guillemets.';
const NOT_DATA = 'Impossible de lire «\u00a0{word}\u00a0» comme un élément de plateau.';
const BAD_KEY = '«\u00a0{key}\u00a0» est inconnu ou figure deux fois.';
const BAD_FIELD = 'La valeur de {path} est absente ou incorrecte.';
const NO_MAZE = 'Il n’y a pas de labyrinthe dans ce texte.';
const TOO_MANY = 'Il y a ici trop de plateaux, de terriers ou de dormeurs. La limite est de {most}.';
const BURROW = 'Chaque terrier a besoin de deux cases bien à lui.';

export default {
  'not-text': NO_MAZE,
  'too-large': 'Le fichier dépasse {megabytes}\u00a0Mo, la limite pour un plateau.',
  'empty-file': app['This file is empty.'],
  'too-many-lines': 'Le fichier compte plus de {lines, number} lignes.',
  'too-many-tiles': 'Le labyrinthe est trop grand\u00a0: chaque côté peut avoir {most} cases au plus.',
  'not-utf-8':
    'Ce signe est perdu, car le fichier a un encodage comme Windows-1252 (ANSI). Enregistre-le en UTF-8.',
  'no-maze': NO_MAZE,

  'unknown-mark': UNKNOWN,
  'unknown-marks': 'Le sens des signes {marks} est inconnu.',
  'misplaced-mark': UNKNOWN,
  'needs-version': 'Le signe {mark} exige la ligne «\u00a0frillwater: 2\u00a0» au-dessus du labyrinthe.',
  'no-wall-mark': 'Impossible de savoir quels signes sont des murs.',
  'not-a-row': STRAY_LINE,
  'tab-in-row': 'Cette tabulation peut valoir un nombre quelconque de cases. Remplace-la par des espaces.',
  'blank-line': STRAY_LINE,
  'text-in-maze': STRAY_LINE,
  'second-maze': 'Un second labyrinthe semble commencer ici. N’en garde qu’un par fichier.',
  'packed-layer':
    'Cette carte Tiled est compressée ou infinie. Enregistre-la à taille fixe, avec CSV comme format de calque.',
  'not-a-grid': NO_MAZE,
  'bad-kind': UNKNOWN,
  'unknown-setting': BAD_KEY,
  'unknown-scenery': NOT_DATA,
  'bad-stage': NOT_DATA,
  'unknown-version': app['This was made by a newer version of the game. Update, then try again.'],
  'not-a-tile': NOT_DATA,

  'bad-json': SYNTAX,
  'never-closed': SYNTAX,
  'comment-never-closed': SYNTAX,
  'unmatched-bracket': SYNTAX,
  'too-deep': SYNTAX,
  'repeated-key': BAD_KEY,
  'racket-pictures':
    'DrRacket a enregistré ce fichier avec des images. Sauvegarde les définitions au format texte («\u00a0Save Definitions As Text\u00a0»).',
  'too-many-prefixes': SYNTAX,
  'not-data': NOT_DATA,
  'bad-parts': NOT_DATA,
  'configuration-parts': SYNTAX,
  'no-configuration': NO_MAZE,
  'too-many-boards': TOO_MANY,

  'not-a-configuration': NO_MAZE,
  'not-a-whole-number': BAD_FIELD,
  'not-a-list': BAD_FIELD,
  'not-a-position': BAD_FIELD,
  'not-a-wall': BAD_FIELD,
  'too-many-items': BAD_FIELD,
  'position-outside': BAD_FIELD,
  'repeated-cell': BAD_FIELD,

  'bad-size': 'Le plateau fait {width}×{height} cases\u00a0; chaque côté doit en compter de 1 à {most}.',
  'tile-outside': '({x}, {y}) n’est pas une case de ce plateau.',
  'burrow-ends': BURROW,
  'burrows-overlap': BURROW,
  'too-many-burrows': TOO_MANY,
  'too-many-sleepers': TOO_MANY,
  'several-fruit-spots': 'Le plateau a plus d’une case à trésor.',

  'no-start': 'Le plateau n’a pas de départ pour le joueur.',
  'start-on-door': 'Un joueur démarre sur une porte, que seuls les chasseurs peuvent franchir.',
  'no-food': 'Le plateau n’a ni perles ni nénuphars à manger.',
  trap: 'Un joueur pourrait rester coincé, sans moyen de revenir au départ.',
  'gate-order': 'Les vannes ne s’ouvrent jamais dans le bon ordre pour arriver ici.',
  'no-food-in-reach': 'Aucune perle ni aucun nénuphar n’est accessible depuis le départ.',
  'food-out-of-reach':
    '{count, plural, one {# perle ou nénuphar est inaccessible.} other {# perles ou nénuphars sont inaccessibles.}}',
  'ghosts-walled-in': '{count, plural, one {# chasseur est emmuré.} other {# chasseurs sont emmurés.}}',
  'sleepers-out-of-reach':
    '{count, plural, one {# dormeur est inaccessible.} other {# dormeurs sont inaccessibles.}}',
  'no-switch': 'Aucun levier n’est accessible, les vannes ne bougent donc jamais.',
  'crowded-pen': '{count} chasseurs démarrent côte à côte, et tous sont en jeu.',
  'extra-starts': 'Le plateau a {count} départs de joueur, mais seuls quatre sont utilisés.',
  'second-start-cut-off': 'Un départ est coupé du premier, son joueur partage donc un départ précédent.',
  'fruit-out-of-reach': 'La case à trésor est inaccessible.',
} satisfies Record<BoardErrorCode, string>;
