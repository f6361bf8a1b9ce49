// What a plain game on the classic board does not need. The package carries it; the app loads it on demand.
export { autopilot, createGame } from '../engine/index.ts';
export { drawTargets, explainChoice, ghostNear } from '../render/overlay/index.ts';
export { fetchBoard } from './fetch-board.ts';
