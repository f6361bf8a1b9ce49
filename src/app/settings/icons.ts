// Paths for `icon`, stroked in a 24 px box.
export const SWIPE = 'M5 19v-6a5 5 0 015-5h10m-4-4l4 4-4 4';
export const DPAD = 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z';
export const KEYBOARD = 'M2 6h20v12H2zM7 10h.1m4.9 0h.1m4.9 0h.1M8 14h8';
export const EYE = 'M2 12q10-14 20 0-10 14-20 0m10-2.5a2.5 2.5 0 10.01 0';
export const CODE = 'M8 7l-5 5 5 5m8-10l5 5-5 5';
