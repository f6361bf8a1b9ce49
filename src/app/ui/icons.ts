// Paths for `icon`, stroked in a 24 px box.
export const BACK = 'M15 5l-7 7 7 7';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const CHEVRON_RIGHT = 'M9 6l6 6-6 6';
export const TROPHY = 'M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5m9-5h3q0 5-4 5m-4 3v6m-4 0h8';
export const SLIDERS = 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6m-4 4v6';
export const QUESTION = 'M8.5 8a3.5 3.5 0 115.3 3c-1.3.8-1.8 1.5-1.8 3m0 5v.1';
export const TARGET = 'M12 5a7 7 0 10.01 0M12 2v5m0 10v5M2 12h5m10 0h5';
export const SCREEN = 'M3 5h18v14H3zM10 9v6l5-3z';
export const DOWNLOAD = 'M12 4v11m-5-4l5 5 5-5M5 20h14';
export const SHARE = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const FOLDER = 'M3 5h6l2 3h10v11H3z';
