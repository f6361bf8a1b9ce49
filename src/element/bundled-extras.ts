// The package's entries carry everything, so that an embedded game fetches nothing but its `src`.
import { autopilot, createGame, drawTargets, explainChoice, fetchBoard, ghostNear } from './extras.ts';
import { extrasSource } from './extras-source.ts';

// Named one by one, because a namespace object costs bytes in the script-tag file.
extrasSource.loaded = { autopilot, createGame, drawTargets, explainChoice, fetchBoard, ghostNear };
