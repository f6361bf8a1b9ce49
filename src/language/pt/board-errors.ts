// The engine's board errors in Portuguese, by code. Model-made, and not checked by a native speaker.
import type { BoardErrorCode } from '../texts.ts';
import app from './app.ts';

// Faults that few players meet share a text. Their place says the rest.
const UNKNOWN = 'Não se sabe o que {mark} significa aqui.';
const STRAY_LINE = 'Esta linha não é uma fileira como as outras. Corrija-a ou exclua-a.';
const SYNTAX = 'Não foi possível ler isto. Confira colchetes, chaves, vírgulas e aspas.';
const NOT_DATA = 'Não foi possível ler “{word}” como parte de um tabuleiro.';
const BAD_KEY = '“{key}” não é reconhecido ou aparece duas vezes.';
const BAD_FIELD = 'O valor de {path} está faltando ou está errado.';
const NO_MAZE = 'Não há labirinto neste texto.';
const TOO_MANY = 'Há tabuleiros, tocas ou sonecas demais aqui. O limite é {most}.';
const BURROW = 'Cada toca precisa de duas casas só dela.';

export default {
  'not-text': NO_MAZE,
  'too-large': 'O arquivo passa de {megabytes} MB, o limite para um tabuleiro.',
  'empty-file': app['This file is empty.'],
  'too-many-lines': 'O arquivo tem mais de {lines, number} linhas.',
  'too-many-tiles': 'O labirinto é grande demais; cada lado pode ter no máximo {most} casas.',
  'not-utf-8':
    'Este símbolo se perdeu porque o arquivo tem uma codificação como Windows-1252 (ANSI). Salve-o como UTF-8.',
  'no-maze': NO_MAZE,

  'unknown-mark': UNKNOWN,
  'unknown-marks': 'O significado de {marks} é desconhecido.',
  'misplaced-mark': UNKNOWN,
  'needs-version': 'O símbolo {mark} exige a linha “frillwater: 2” acima do labirinto.',
  'no-wall-mark': 'Não se sabe quais símbolos são muros.',
  'not-a-row': STRAY_LINE,
  'tab-in-row': 'Esta tabulação pode valer qualquer número de casas. Troque-a por espaços.',
  'blank-line': STRAY_LINE,
  'text-in-maze': STRAY_LINE,
  'second-maze': 'Parece que outro labirinto começa aqui. Deixe só um por arquivo.',
  'packed-layer':
    'Este mapa do Tiled é compactado ou infinito. Salve-o com tamanho fixo e com CSV como formato de camada.',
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
    'O DrRacket salvou este arquivo com imagens. Use “Save Definitions As Text” (salvar definições como texto).',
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

  'bad-size': 'O tabuleiro tem {width}×{height} casas; cada lado deve ter de 1 a {most}.',
  'tile-outside': '({x}, {y}) não é uma casa deste tabuleiro.',
  'burrow-ends': BURROW,
  'burrows-overlap': BURROW,
  'too-many-burrows': TOO_MANY,
  'too-many-sleepers': TOO_MANY,
  'several-fruit-spots': 'O tabuleiro tem mais de um ponto de tesouro.',

  'no-start': 'O tabuleiro não tem início para o jogador.',
  'start-on-door': 'Um jogador começa em uma porta, que só os caçadores podem cruzar.',
  'no-food': 'O tabuleiro não tem pérolas nem lírios para comer.',
  trap: 'Um jogador pode ficar preso, sem ter como voltar ao início.',
  'gate-order': 'Os portões nunca se abrem na ordem certa para chegar aqui.',
  'no-food-in-reach': 'Do início, não dá para alcançar nenhuma pérola nem lírio.',
  'food-out-of-reach':
    '{count, plural, one {Não dá para alcançar # pérola ou lírio.} other {Não dá para alcançar # pérolas ou lírios.}}',
  'ghosts-walled-in':
    '{count, plural, one {# caçador está preso entre muros.} other {# caçadores estão presos entre muros.}}',
  'sleepers-out-of-reach':
    '{count, plural, one {Não dá para alcançar # soneca.} other {Não dá para alcançar # sonecas.}}',
  'no-switch': 'Não dá para alcançar nenhum botão, então os portões nunca se movem.',
  'crowded-pen': '{count} caçadores começam lado a lado, e todos jogam.',
  'extra-starts': 'O tabuleiro tem {count} inícios de jogador, e só quatro são usados.',
  'second-start-cut-off': 'Um início está isolado do primeiro, então seu jogador divide um início anterior.',
  'fruit-out-of-reach': 'Não dá para alcançar o ponto de tesouro.',
} satisfies Record<BoardErrorCode, string>;
