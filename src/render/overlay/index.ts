// "Show targets". The element loads this when it is wanted.
export { explainChoice, ghostNear } from './explain.ts';
export { drawTargets } from './targets.ts';
