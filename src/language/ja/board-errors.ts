// The engine's board errors in Japanese, by code. Model-made, and not checked by a native speaker.
import type { BoardErrorCode } from '../texts.ts';
import app from './app.ts';

// Faults that few players meet share a text. Their place says the rest.
const UNKNOWN = '記号{mark}の意味がわかりません。';
const STRAY_LINE = 'この行はほかの行と形式が違います。直すか削除してください。';
const SYNTAX = '読み取れません。かっこ、カンマ、引用符を確認してください。';
const NOT_DATA = '「{word}」は迷路の一部として読み取れません。';
const BAD_KEY = '「{key}」は不明な項目か、2回指定されています。';
const BAD_FIELD = '{path}の値がないか、正しくありません。';
const NO_MAZE = 'このテキストには迷路がありません。';
const TOO_MANY = '迷路、巣穴、またはねぼすけが多すぎます。上限は{most}です。';
const BURROW = '巣穴には、1組ごとに専用のマスが2つ必要です。';

export default {
  'not-text': NO_MAZE,
  'too-large': 'ファイルが迷路の上限の{megabytes} MBを超えています。',
  'empty-file': app['This file is empty.'],
  'too-many-lines': 'ファイルが{lines, number}行を超えています。',
  'too-many-tiles': '迷路が大きすぎます。1辺は{most}マスまでです。',
  'not-utf-8':
    'ファイルの文字コードがShift_JISやWindows-1252などのため、この記号を読めません。UTF-8で保存してください。',
  'no-maze': NO_MAZE,

  'unknown-mark': UNKNOWN,
  'unknown-marks': '記号{marks}の意味がわかりません。',
  'misplaced-mark': UNKNOWN,
  'needs-version': '記号{mark}を使うには、迷路の上に「frillwater: 2」という行が必要です。',
  'no-wall-mark': 'どの記号が壁なのかわかりません。',
  'not-a-row': STRAY_LINE,
  'tab-in-row': 'このタブが何マス分なのかわかりません。スペースに置き換えてください。',
  'blank-line': STRAY_LINE,
  'text-in-maze': STRAY_LINE,
  'second-maze': 'ここから2つ目の迷路が始まっているようです。迷路は1ファイルに1つにしてください。',
  'packed-layer':
    'このTiledマップは、圧縮されているか無限マップです。サイズを固定し、レイヤー形式をCSVにして保存してください。',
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
    'このファイルはDrRacketで画像付きで保存されています。「Save Definitions As Text」で保存してください。',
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

  'bad-size': 'この迷路は{width}×{height}マスです。縦横とも1～{most}マスにしてください。',
  'tile-outside': '({x}, {y})はこの迷路のマスではありません。',
  'burrow-ends': BURROW,
  'burrows-overlap': BURROW,
  'too-many-burrows': TOO_MANY,
  'too-many-sleepers': TOO_MANY,
  'several-fruit-spots': 'お宝の出現場所が2つ以上あります。',

  'no-start': 'プレイヤーのスタート地点がありません。',
  'start-on-door': 'プレイヤーのスタート地点が、オニしか通れないドアの上にあります。',
  'no-food': '食べられる真珠もスイレンもありません。',
  trap: 'プレイヤーが閉じ込められ、スタート地点に戻れなくなるおそれがあります。',
  'gate-order': '水門の開く順番が合わず、ここにはたどり着けません。',
  'no-food-in-reach': 'スタート地点からたどり着ける真珠やスイレンがありません。',
  'food-out-of-reach': 'たどり着けない真珠やスイレンが{count, number}個あります。',
  'ghosts-walled-in': 'オニが{count, number}匹、壁に閉じ込められています。',
  'sleepers-out-of-reach': 'たどり着けない場所にねぼすけが{count, number}匹います。',
  'no-switch': 'どのスイッチにもたどり着けないため、水門が動きません。',
  'crowded-pen': 'オニが{count}匹並んでスタートし、全員がゲームに登場します。',
  'extra-starts': 'プレイヤーのスタート地点が{count}か所ありますが、使うのは4か所だけです。',
  'second-start-cut-off':
    '1つ目とつながっていないスタート地点があるため、そのプレイヤーは前の番号のスタート地点から始めます。',
  'fruit-out-of-reach': 'お宝の出現場所にたどり着けません。',
} satisfies Record<BoardErrorCode, string>;
