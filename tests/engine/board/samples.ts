// One small board in each format.
export const JPACMAN = '#######\n#P..#G#\n  .#   \n#.....#\n#######';
export const LAY = '%%%%%%%\n%P..%G%\n% .%  %\n%o....%\n%%%%%%%';
export const THIN = '+-+-+-+\n|P . o|\n+ +-+ +\n|. . G|\n+-+-+-+';

export const CONFIGURATION = {
  width: 3,
  height: 2,
  board: [
    { x: 0, y: 0, walls: ['up', 'left'] },
    { x: 1, y: 0, walls: ['up', 'down'] },
    { x: 2, y: 0, walls: ['up', 'right'] },
    { x: 0, y: 1, walls: ['down', 'left'] },
    { x: 1, y: 1, walls: [] },
    { x: 2, y: 1, walls: ['down', 'right'] },
  ],
  start: { x: 0, y: 0 },
  dots: [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: 1, y: 1 },
  ],
  powers: [{ x: 2, y: 0 }],
  ghostStarts: [{ x: 2, y: 1 }],
};
export const JSON_TEXT = JSON.stringify(CONFIGURATION, null, 2);

export const RACKET = `#lang htdp/isl+
(require 2htdp/image)
(provide pond)
(define-struct pair [fst snd]) ; an unmatched ) in a comment
#| (define pond 1) #| nested |# ( |#
(define HOME (make-posn 0 0))
(define (grow c) (make-configuration (* 2 (width c)) #\\( "a ) b"))
#;(define old (make-configuration 1 1 empty HOME empty empty))
(define CELLS
  (list (make-pair HOME (list "up" "left"))
        (make-pair (make-posn 1 0) '("up" "down"))
        (make-pair (make-posn 2 0) '(up right))
        (make-pair (make-posn 0 1) (cons "down" (cons "left" empty)))
        (make-pair (make-posn 1 1) '())
        (make-pair (make-posn 2 1) (quote ("down" "right")))))
(define pond
  (make-configuration 3 2 CELLS HOME
    (cons (make-posn 1 0) (list (make-posn 0 1) #;(make-posn 9 9) (make-posn 1 1)))
    [list (make-posn 2 0)]
    (list (make-posn 2 1))))`;

export const SAMPLES = { JPACMAN, LAY, THIN, JSON_TEXT, RACKET };
