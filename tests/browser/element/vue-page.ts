import { createApp, h, ref } from 'vue';
import type { PacmanEventMap } from '../../../src/index.ts';

const score = ref(0);
const isOpen = ref(true);

const game = () =>
  h('pacman-game', {
    lives: 5,
    muted: false,
    preferences: { hand: 'left' },
    onPacmanScore: ({ detail }: PacmanEventMap['pacman-score']) => (score.value = detail.score),
  });

createApp(() => [
  h('output', score.value),
  h('button', { onClick: () => (isOpen.value = false) }, 'Close'),
  isOpen.value && game(),
]).mount('#app');
