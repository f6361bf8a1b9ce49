import { createElement as h, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { PacmanEventMap } from '../../../src/index.ts';

function App() {
  const [score, setScore] = useState(0);
  const [isOpen, setOpen] = useState(true);
  const game = h('pacman-game', {
    lives: 5,
    muted: false,
    preferences: { hand: 'left' },
    'onpacman-score': ({ detail }: PacmanEventMap['pacman-score']) => setScore(detail.score),
  });
  return h(
    'div',
    null,
    h('output', null, score),
    h('button', { onClick: () => setOpen(false) }, 'Close'),
    isOpen && game,
  );
}

createRoot(document.querySelector('#app')!).render(h(StrictMode, null, h(App)));
