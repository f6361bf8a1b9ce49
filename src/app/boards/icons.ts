// Paths for `icon`, stroked in a 24 px box.
export const PLUS = 'M12 5v14M5 12h14';
export const MINUS = 'M5 12h14';
export const MORE = 'M5 11.5a.5.5 0 10.01 0M12 11.5a.5.5 0 10.01 0M19 11.5a.5.5 0 10.01 0';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4';
export const LABEL = 'M5 7V5h14v2M12 5v14m-3 0h6';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const TICK = 'M5 13l5 5 9-11';
export const WARNING = 'M12 4l9 16H3zM12 10v4m0 3v.1';
