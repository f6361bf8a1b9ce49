// The engine's board errors in Spanish, by code. Model-made, and not checked by a native speaker.
import type { BoardErrorCode } from '../texts.ts';
import app from './app.ts';

// Faults that few players meet share a text. Their place says the rest.
const UNKNOWN = 'No se sabe qué significa {mark} aquí.';
const STRAY_LINE = 'Esta línea no es una fila como las demás. Corrígela o elimínala.';
const SYNTAX = 'Esto no se puede leer. Revisa los corchetes, las llaves, las comas y las comillas.';
const NOT_DATA = '«{word}» no se puede leer como parte de un tablero.';
const BAD_KEY = '«{key}» no se reconoce o aparece dos veces.';
const BAD_FIELD = 'El valor de {path} falta o es incorrecto.';
const NO_MAZE = 'No hay ningún laberinto en este texto.';
const TOO_MANY = 'Aquí hay demasiados tableros, cuevas o dormilones. El límite es {most}.';
const BURROW = 'Cada cueva necesita dos casillas propias.';

export default {
  'not-text': NO_MAZE,
  'too-large': 'El archivo supera los {megabytes} MB, el límite para un tablero.',
  'empty-file': app['This file is empty.'],
  'too-many-lines': 'El archivo tiene más de {lines, number} líneas.',
  'too-many-tiles': 'El laberinto es demasiado grande; cada lado puede tener {most} casillas como máximo.',
  'not-utf-8':
    'Este símbolo se ha perdido porque el archivo tiene una codificación como Windows-1252 (ANSI). Guárdalo como UTF-8.',
  'no-maze': NO_MAZE,

  'unknown-mark': UNKNOWN,
  'unknown-marks': 'Se desconoce el significado de {marks}.',
  'misplaced-mark': UNKNOWN,
  'needs-version': 'El símbolo {mark} necesita la línea «frillwater: 2» encima del laberinto.',
  'no-wall-mark': 'No se sabe qué símbolos son muros.',
  'not-a-row': STRAY_LINE,
  'tab-in-row': 'Este tabulador podría valer por cualquier número de casillas. Cámbialo por espacios.',
  'blank-line': STRAY_LINE,
  'text-in-maze': STRAY_LINE,
  'second-maze': 'Parece que aquí empieza otro laberinto. Deja solo uno por archivo.',
  'packed-layer':
    'Este mapa de Tiled está comprimido o es infinito. Guárdalo con tamaño fijo y con CSV como formato de capa.',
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
    'DrRacket guardó este archivo con imágenes. Usa «Save Definitions As Text» (guardar definiciones como texto).',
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

  'bad-size': 'El tablero mide {width}×{height} casillas; cada lado debe tener entre 1 y {most}.',
  'tile-outside': '({x}, {y}) no es una casilla de este tablero.',
  'burrow-ends': BURROW,
  'burrows-overlap': BURROW,
  'too-many-burrows': TOO_MANY,
  'too-many-sleepers': TOO_MANY,
  'several-fruit-spots': 'El tablero tiene más de una casilla de tesoro.',

  'no-start': 'El tablero no tiene inicio para el jugador.',
  'start-on-door': 'Un jugador empieza en una puerta, y solo los cazadores pueden cruzarla.',
  'no-food': 'El tablero no tiene perlas ni nenúfares que comer.',
  trap: 'Un jugador podría quedar encerrado, sin poder volver al inicio.',
  'gate-order': 'Las rejas nunca se abren en el orden necesario para llegar aquí.',
  'no-food-in-reach': 'Desde el inicio no se llega a ninguna perla ni a ningún nenúfar.',
  'food-out-of-reach':
    '{count, plural, one {No se puede llegar a # perla o nenúfar.} other {No se puede llegar a # perlas o nenúfares.}}',
  'ghosts-walled-in': '{count, plural, one {Hay # cazador encerrado.} other {Hay # cazadores encerrados.}}',
  'sleepers-out-of-reach':
    '{count, plural, one {No se puede llegar a # dormilón.} other {No se puede llegar a # dormilones.}}',
  'no-switch': 'No se puede llegar a ningún botón, así que las rejas nunca se mueven.',
  'crowded-pen': '{count} cazadores empiezan juntos, y todos juegan.',
  'extra-starts': 'El tablero tiene {count} inicios de jugador, y solo se usan cuatro.',
  'second-start-cut-off': 'Un inicio está aislado del primero, así que su jugador comparte uno anterior.',
  'fruit-out-of-reach': 'No se puede llegar a la casilla de tesoro.',
} satisfies Record<BoardErrorCode, string>;
