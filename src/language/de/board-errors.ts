// The engine's board errors in German, by code. Model-made, and not checked by a native speaker.
import type { BoardErrorCode } from '../texts.ts';
import app from './app.ts';

// Faults that few players meet share a text. Their place says the rest.
const UNKNOWN = 'Die Bedeutung von {mark} ist hier unbekannt.';
const STRAY_LINE = 'Diese Zeile passt nicht zu den anderen. Korrigiere oder lösche sie.';
const SYNTAX = 'Das lässt sich nicht lesen. Prüfe Klammern, Kommas und Anführungszeichen.';
const NOT_DATA = '„{word}“ lässt sich nicht als Teil eines Spielfelds lesen.';
const BAD_KEY = '„{key}“ ist unbekannt oder doppelt angegeben.';
const BAD_FIELD = 'Der Wert von {path} fehlt oder ist falsch.';
const NO_MAZE = 'Dieser Text enthält kein Labyrinth.';
const TOO_MANY = 'Hier gibt es zu viele Spielfelder, Höhlen oder Schläfer. Erlaubt sind {most}.';
const BURROW = 'Jede Höhle braucht zwei eigene Felder.';

export default {
  'not-text': NO_MAZE,
  'too-large': 'Die Datei ist größer als {megabytes}\u00a0MB, das Limit für ein Spielfeld.',
  'empty-file': app['This file is empty.'],
  'too-many-lines': 'Die Datei hat über {lines, number} Zeilen.',
  'too-many-tiles': 'Das Labyrinth ist zu groß; pro Seite sind höchstens {most} Felder erlaubt.',
  'not-utf-8':
    'Dieses Zeichen ging verloren, weil die Datei eine Kodierung wie Windows-1252 (ANSI) hat. Sichere sie als UTF-8.',
  'no-maze': NO_MAZE,

  'unknown-mark': UNKNOWN,
  'unknown-marks': 'Die Bedeutungen von {marks} sind unbekannt.',
  'misplaced-mark': UNKNOWN,
  'needs-version': 'Für das Zeichen {mark} muss über dem Labyrinth die Zeile „frillwater: 2“ stehen.',
  'no-wall-mark': 'Es ist unklar, welche Zeichen Wände sind.',
  'not-a-row': STRAY_LINE,
  'tab-in-row': 'Dieser Tabulator könnte für beliebig viele Felder stehen. Ersetze ihn durch Leerzeichen.',
  'blank-line': STRAY_LINE,
  'text-in-maze': STRAY_LINE,
  'second-maze': 'Hier scheint ein zweites Labyrinth zu beginnen. Eine Datei sollte nur eines enthalten.',
  'packed-layer':
    'Diese Tiled-Karte ist komprimiert oder unendlich. Sichere sie mit fester Größe und CSV als Ebenenformat.',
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
    'DrRacket hat diese Datei mit Bildern gespeichert. Nutze „Definitionen als Text speichern“.',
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

  'bad-size': 'Das Spielfeld hat {width}×{height} Felder; pro Seite sind 1 bis {most} erlaubt.',
  'tile-outside': '({x}, {y}) liegt nicht auf diesem Spielfeld.',
  'burrow-ends': BURROW,
  'burrows-overlap': BURROW,
  'too-many-burrows': TOO_MANY,
  'too-many-sleepers': TOO_MANY,
  'several-fruit-spots': 'Das Spielfeld hat mehr als einen Schatzplatz.',

  'no-start': 'Das Spielfeld hat keinen Start für die Spielfigur.',
  'start-on-door': 'Eine Spielfigur startet auf einer Tür, durch die nur Jäger kommen.',
  'no-food': 'Das Spielfeld hat weder Perlen noch Seerosen zum Fressen.',
  trap: 'Eine Spielfigur könnte festsitzen, ohne Weg zurück zum Start.',
  'gate-order': 'Die Tore öffnen sich nie in der richtigen Reihenfolge, um hierher zu kommen.',
  'no-food-in-reach': 'Vom Start aus ist keine Perle oder Seerose erreichbar.',
  'food-out-of-reach':
    '{count, plural, one {# Perle oder Seerose ist nicht erreichbar.} other {# Perlen oder Seerosen sind nicht erreichbar.}}',
  'ghosts-walled-in': '{count, plural, one {# Jäger ist eingemauert.} other {# Jäger sind eingemauert.}}',
  'sleepers-out-of-reach':
    '{count, plural, one {# Schläfer ist nicht erreichbar.} other {# Schläfer sind nicht erreichbar.}}',
  'no-switch': 'Kein Schalter ist erreichbar, also bewegen sich die Tore nie.',
  'crowded-pen': '{count} Jäger starten nebeneinander, und alle spielen mit.',
  'extra-starts': 'Das Spielfeld hat {count} Starts für Spielfiguren, genutzt werden nur vier.',
  'second-start-cut-off':
    'Ein Start ist vom ersten abgeschnitten, also beginnt seine Spielfigur an einem früheren.',
  'fruit-out-of-reach': 'Der Schatzplatz ist nicht erreichbar.',
} satisfies Record<BoardErrorCode, string>;
