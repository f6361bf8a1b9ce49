import { expect, test } from 'vitest';
import { minifyCss, minifyHtml } from '../../scripts/build/minify-templates.ts';

test.each([
  ['a {\n  margin: 0.5em  0; /* it’s {why} */\n}\n', 'a{margin:.5em 0}'],
  ['a :hover,\nb > c {}', 'a :hover,b>c{}'],
  ['a { width: calc(10.5px + (2px - 1em) * 2) }', 'a{width:calc(10.5px + (2px - 1em) * 2)}'],
  ['@media (width > 1px) and (hover) {}', '@media (width>1px) and (hover){}'],
  [
    `a { content: ' /* 0.5 ; */ ' "" ''; mask: url(a/*b) }`,
    `a{content:' /* 0.5 ; */ ' "" '';mask:url(a/*b)}`,
  ],
])('CSS keeps its meaning: %j', (text, minified) => {
  expect(minifyCss(text)).toBe(minified);
});

test.each([
  ['<b>a</b>\n   <i\n  title="x  y"\n  >b</i\n>', '<b>a</b> <i title="x  y">b</i>'],
  ['<pre>\n  a\n</pre>', '<pre>\n  a\n</pre>'],
])('HTML keeps its meaning: %j', (text, minified) => {
  expect(minifyHtml(text)).toBe(minified);
});
